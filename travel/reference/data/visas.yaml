# Tourist entry rules for the demo destinations and twelve common passports. A starting point:
# `load_visas` and the staff's overrides both take precedence.
#
# Under each destination, a rule lists the passports it applies to. A number is a visa-free stay
# in days. A passport that is not listed is unknown.
as_of: 2026-02-17

destinations:
  schengen:
    90: UA GE IL US GB CA
    visa free: DE
    visa required: RU BY KZ UZ AM
  GB:
    eta: IL US DE CA
    visa required: RU BY KZ UA UZ AM GE
  US:
    180: CA
    eta: IL GB DE
    visa required: RU BY KZ UA UZ AM GE
  RS:
    30: RU BY KZ GE
    90: UA AM IL US GB DE CA
    visa required: UZ
  TR:
    30: BY
    60: RU
    90: KZ UA UZ GE IL US GB DE CA
    e-visa: AM
  GE:
    365: RU BY KZ UA UZ AM IL US GB DE CA
  AM:
    180: RU BY KZ UA UZ GE US GB DE
    visa on arrival: IL CA
  AE:
    30: KZ UA UZ
    90: RU BY AM GE IL US GB DE CA
  EG:
    visa on arrival: RU BY KZ UA AM GE US GB DE CA
    visa required: UZ IL
  MV:
    90: RU
    visa on arrival: BY KZ UA UZ AM GE US GB DE CA
    no admission: IL
  TH:
    60: RU KZ UA UZ GE IL US GB DE CA
    visa on arrival: BY AM
  ID:
    visa on arrival: RU BY KZ UA UZ AM US GB DE CA
    e-visa: GE IL
  VN:
    30: KZ
    45: RU BY GB DE
    e-visa: UA UZ AM GE IL US CA
  JP:
    90: IL US GB DE CA
    visa required: RU BY KZ UA UZ AM GE
  RU:
    90: BY KZ UA UZ AM GE IL
    e-visa: DE
    visa required: US GB CA
  KZ:
    30: UZ IL US GB DE CA
    90: RU BY UA AM GE

# The government's usual fee for an adult, without a visa centre's charges.
fees:
  schengen: {visa required: 90 EUR}
  GB: {visa required: 127 GBP, eta: 16 GBP}
  US: {visa required: 185 USD, eta: 40 USD}
  EG: {visa on arrival: 25 USD}
  ID: {visa on arrival: 500000 IDR}
  TH: {visa on arrival: 2000 THB}
  VN: {e-visa: 25 USD}

# Passports that pay another fee under an agreement.
reduced_fees:
  schengen: {AM: 35 EUR, BY: 35 EUR}
