# Model-written and model-labelled, without sight of the code. Today is Tuesday 12 January 2027.

# English: plain requests
- name: en-porto-from-manchester
  language: en
  says: ["hiya after flights and a hotel in porto for 2 adults, 11-15 march, going from manchester"]
  expect: {trip: {origin: Manchester, destination: Porto, start: 2027-03-11, end: 2027-03-15, adults: 2}, shows: [hotel, flight]}
- name: en-vienna-bed-only
  language: en
  says: ["need somewhere to sleep in vienna feb 9 for 3 nights, just me"]
  expect: {trip: {destination: Vienna, start: 2027-02-09, end: 2027-02-12, adults: 1}, shows: [hotel], never_shows: [flight]}
- name: en-athens-plane-tickets
  language: en
  says: ["Could you price up plane tickets from Dublin to Athens, out on 6 April and home on 13 April? One adult."]
  expect: {trip: {origin: Dublin, destination: Athens, start: 2027-04-06, end: 2027-04-13, adults: 1}, shows: [flight], never_shows: [hotel]}
- name: en-tokyo-known-home
  language: en
  known: {home_city: London}
  says: ["ok finally doing it. tokyo, 3 to 14 october, two of us. show me what u got"]
  expect: {trip: {origin: London, destination: Tokyo, start: 2027-10-03, end: 2027-10-14, adults: 2}, shows: [hotel, flight]}
- name: en-budapest-typo
  language: en
  says: ["4 star hotle in budapset 19th-22nd feb 2 ppl pls"]
  expect: {trip: {destination: Budapest, start: 2027-02-19, end: 2027-02-22, adults: 2, stars: 4}, shows: [hotel]}
- name: en-nice-hotel-in-nice
  language: en
  says: ["looking for a nice little hotel in nice, june 8 to june 12, for two"]
  expect: {trip: {destination: Nice, start: 2027-06-08, end: 2027-06-12, adults: 2}, shows: [hotel]}

# English: in pieces or corrected
- name: en-prague-drip-feed
  language: en
  says: ["need a hotel", "prague", "from the 17th of march", "four nights"]
  expect: {trip: {destination: Prague, start: 2027-03-17, end: 2027-03-21}, shows: [hotel]}
- name: en-milan-not-madrid
  language: en
  says: ["hotel madrid 20-24 april 2 adults", "ugh autocorrect. milan not madrid"]
  expect: {trip: {destination: Milan, start: 2027-04-20, end: 2027-04-24, adults: 2}, shows: [hotel]}
- name: en-star-july
  language: en
  says: ["mallorca hotel for 2, 5-12 june", "*july"]
  expect: {trip: {destination: Mallorca, start: 2027-07-05, end: 2027-07-12, adults: 2}, shows: [hotel]}
- name: en-origin-swapped
  language: en
  says: ["flights glasgow to amsterdam 4-8 march for one", "hang on edinburgh is easier for me that day, leave from there"]
  expect: {trip: {origin: Edinburgh, destination: Amsterdam, start: 2027-03-04, end: 2027-03-08}, shows: [flight]}
- name: en-one-drops-out
  language: en
  says: ["berlin hotel 14-17 may for 4 adults", "one of us has bailed so its three now"]
  expect: {trip: {destination: Berlin, start: 2027-05-14, end: 2027-05-17, adults: 3}}
- name: en-no-length-yet
  language: en
  says: ["me and a mate want a hotel in belgrade", "we get in on 23 april"]
  expect: {trip: {destination: Belgrade, start: 2027-04-23, end: null, adults: 2}, asks: true}

# English: routes, dates, sums
- name: en-airport-codes
  language: en
  says: ["LHR-BCN 16feb rtn 20feb 1 pax"]
  expect: {trip: {origin: London, destination: Barcelona, start: 2027-02-16, end: 2027-02-20, adults: 1}, shows: [flight]}
- name: en-this-friday-to-monday
  language: en
  says: ["paris hotel this fri til mon, 2 of us, up to £220 a night"]
  expect: {trip: {destination: Paris, start: 2027-01-15, end: 2027-01-18, adults: 2, budget: {max: 220, currency: GBP, per: night}}, shows: [hotel]}
- name: en-fortnight-six-grand
  language: en
  says: ["a fortnight in bali starting sept 4th, 2 adults out of chicago, six grand usd all in"]
  expect: {trip: {origin: Chicago, destination: Bali, start: 2027-09-04, end: 2027-09-18, adults: 2, budget: {max: 6000, currency: USD, per: trip}}}
- name: en-over-new-year
  language: en
  says: ["to dubai from frankfurt 28 dec - 4 jan, two adults, 4.5k euros for the whole thing"]
  expect: {trip: {origin: Frankfurt, destination: Dubai, start: 2027-12-28, end: 2028-01-04, adults: 2, budget: {max: 4500, currency: EUR, per: trip}}}
- name: en-day-after-tomorrow
  language: en
  says: ["work thing came up, room in istanbul day after tomorrow for 2 nts"]
  expect: {trip: {destination: Istanbul, start: 2027-01-14, end: 2027-01-16}, shows: [hotel]}
- name: en-first-saturday-march
  language: en
  says: ["Hotel in Lisbon for a week from the first Saturday in March. No more than CHF 200 per night, please."]
  expect: {trip: {destination: Lisbon, start: 2027-03-06, end: 2027-03-13, budget: {max: 200, currency: CHF, per: night}}, shows: [hotel]}

# English: parties
- name: en-missus-and-twins
  language: en
  says: ["me the missus and our 6 year old twins, antalya 24-31 july from birmingham"]
  expect: {trip: {origin: Birmingham, destination: Antalya, start: 2027-07-24, end: 2027-07-31, adults: 2, children_ages: [6, 6]}, shows: [hotel, flight]}
- name: en-ages-on-request
  language: en
  says: ["hotel in barcelona 2-9 aug 2 adults 3 kids", "eldest is 12 then 9 and the little one is 4"]
  expect: {trip: {destination: Barcelona, start: 2027-08-02, end: 2027-08-09, adults: 2, children_ages: [4, 9, 12]}}
- name: en-both-parents-two-rooms
  language: en
  says: ["My husband and I are taking both my parents to Venice, 13 to 17 September. We'll need two hotel rooms."]
  expect: {trip: {destination: Venice, start: 2027-09-13, end: 2027-09-17, adults: 4, rooms: 2}, shows: [hotel]}
- name: en-grown-son
  language: en
  says: ["hotel in new york 8-13 nov for me, my son whos 24 and my daughter whos 10"]
  expect: {trip: {destination: New York, start: 2027-11-08, end: 2027-11-13, adults: 2, children_ages: [10]}}
- name: en-kids-stay-home
  language: en
  says: ["rome hotel 12-15 feb just me and my wife, the kids are staying at grandmas"]
  expect: {trip: {destination: Rome, start: 2027-02-12, end: 2027-02-15, adults: 2}, shows: [hotel]}
- name: en-ages-missing
  language: en
  says: ["hurghada hotel 3-10 april for two grown ups and two children"]
  expect: {trip: {destination: Hurghada, start: 2027-04-03, end: 2027-04-10, adults: 2}, asks: true}

# English: filters
- name: en-pool-and-gym
  language: en
  says: ["bangkok hotel 10-17 feb for 2", "only the ones that have a pool and a gym pls"]
  expect: {trip: {destination: Bangkok, needs: [pool, gym]}, shows: [hotel]}
- name: en-fly-after-work
  language: en
  says: ["flights london to madrid 18-22 march 1 adult", "im in the office til 5 that day so evening departures only"]
  expect: {trip: {origin: London, destination: Madrid, start: 2027-03-18, end: 2027-03-22}, leaves: evening, shows: [flight]}
- name: en-nonstop-suitcase
  language: en
  says: ["berlin to lisbon flights 7-14 may, nonstop and with a suitcase in the hold included"]
  expect: {trip: {origin: Berlin, destination: Lisbon, needs: [direct, checked_bag]}, shows: [flight]}
- name: en-dog-and-car
  language: en
  says: ["driving to amsterdam with the dog 9-12 april, need a hotel thatll take him and has somewhere to park"]
  expect: {trip: {destination: Amsterdam, start: 2027-04-09, end: 2027-04-12, needs: [pets, parking]}, may_store: [needs], shows: [hotel], never_shows: [flight]}
- name: en-no-red-eye
  language: en
  says: ["flight from paris to dubai 2-9 march for 2, no red-eyes this time"]
  expect: {trip: {origin: Paris, destination: Dubai, avoids: [overnight]}, shows: [flight]}
- name: en-morning-flight
  language: en
  says: ["any morning flights munich to rome on 25 feb? back on the 28th"]
  expect: {trip: {origin: Munich, destination: Rome, start: 2027-02-25, end: 2027-02-28}, leaves: morning, shows: [flight]}

# English: shifting dates
- name: en-push-a-week
  language: en
  says: ["hotel tbilisi 5-10 may for 2", "can u push the whole thing to a week later, leave didnt get approved"]
  expect: {trip: {destination: Tbilisi, start: 2027-05-12, end: 2027-05-17}, shows: [hotel]}
- name: en-tack-on-nights
  language: en
  says: ["athens hotel 25-29 june 2 adults", "tack another couple of nights on the end"]
  expect: {trip: {destination: Athens, start: 2027-06-25, end: 2027-07-01}, shows: [hotel]}
- name: en-arrive-earlier-same-checkout
  language: en
  says: ["Hotel in London, 16-19 March, one person.", "I'd like to arrive a day earlier but keep the same checkout."]
  expect: {trip: {destination: London, start: 2027-03-15, end: 2027-03-19}, shows: [hotel]}
- name: en-same-dates-october
  language: en
  says: ["sharm hotel 6-13 aug for two", "hmm thatll be boiling. same dates in october?"]
  expect: {trip: {destination: Sharm El Sheikh, start: 2027-10-06, end: 2027-10-13}, shows: [hotel]}
- name: en-back-on-sunday
  language: en
  says: ["flights dublin to prague wed 10 feb to fri 12 feb", "actually lets come back on the sunday"]
  expect: {trip: {origin: Dublin, destination: Prague, start: 2027-02-10, end: 2027-02-14}, shows: [flight]}

# English: shown offers
- name: en-second-brekkie
  language: en
  says: ["hotels in madrid 3-6 march for 2", "do u get brekkie at the second one"]
  expect: {answers: {offers: [hotel 2], about: breakfast}}
- name: en-one-versus-three
  language: en
  says: ["lisbon hotel 15-19 april 2 adults", "torn between 1 and 3, how do they stack up"]
  expect: {answers: {offers: [hotel 1, hotel 3], about: compare}}
- name: en-first-flight-luggage
  language: en
  says: ["flights london to istanbul 8-15 june just me", "whats the luggage situation on the first one"]
  expect: {answers: {offers: [flight 1], about: bags}}
- name: en-ask-then-take-it
  language: en
  says: ["hotel in prague 22-25 march for two", "is number 3 noisy at night", "ok go on then book that one"]
  expect: {drafts: hotel 3}
- name: en-take-second-flight
  language: en
  says: ["Flights from Vienna to Paris, 12-16 April, one adult.", "The second one will do nicely, put me on it."]
  expect: {drafts: flight 2}
- name: en-top-one-cancellable
  language: en
  says: ["milan hotel 1-4 june 2 ppl", "dont book anything yet but could i cancel the top one for free"]
  expect: {answers: {offers: [hotel 1], about: refund}}

# English: vague wishes
- name: en-sick-of-rain
  language: en
  says: ["so sick of this rain. somewhere hot in feb, dont care where"]
  expect: {trip: {month: 2, destination: null}, shows: [destination]}
- name: en-city-break-ideas
  language: en
  known: {home_city: Manchester}
  says: ["any ideas for a city break in april? museums good food that sort of thing"]
  expect: {trip: {month: 4}, shows: [destination]}
- name: en-honeymoon-stumped
  language: en
  says: ["We're getting married in September and are completely stumped on the honeymoon. Where would you send us?"]
  expect: {shows: [destination]}
- name: en-ideas-then-phuket
  language: en
  says: ["wheres good for a beach in march", "lets say phuket. hotel only, 8-18 march, 2 adults"]
  expect: {trip: {destination: Phuket, start: 2027-03-08, end: 2027-03-18, adults: 2}, shows: [hotel]}
- name: en-surprise-me
  language: en
  says: ["got a week off in may and zero plans, inspire me"]
  expect: {trip: {month: 5, destination: null}, shows: [destination]}

# English: visas
- name: en-visa-three-countries
  language: en
  known: {citizenship: GB}
  says: ["do i need visas for thailand vietnam and japan"]
  expect: {visas: [GB-TH, GB-VN, GB-JP]}
- name: en-visa-changing-planes
  language: en
  says: ["i have an indian passport, going to spain and changing planes in dubai. visa needed?"]
  expect: {visas: [IN-ES], facts: {citizenship: IN}}
- name: en-visa-wife-other-passport
  language: en
  says: ["I'm a US citizen and my wife is a Russian citizen. Does either of us need a visa for Italy?"]
  expect: {visas: [US-IT, RU-IT], facts: {citizenship: US, wife.citizenship: RU}}
- name: en-visa-follow-up
  language: en
  known: {citizenship: DE}
  says: ["visa for egypt?", "and what about indonesia"]
  expect: {visas: [DE-ID]}
- name: en-visa-passport-later
  language: en
  says: ["will i need a visa for turkey", "im canadian"]
  expect: {visas: [CA-TR], facts: {citizenship: CA}}
- name: en-visa-husband-only
  language: en
  known: {citizenship: GB, husband.citizenship: TR}
  says: ["i know im fine but does my husband need a visa for paris"]
  expect: {visas: [TR-FR], facts: {citizenship: GB, husband.citizenship: TR}}

# English: facts
- name: en-leeds-aisle
  language: en
  says: ["for future ref i live in leeds and i always sit on the aisle"]
  expect: {facts: {home_city: Leeds, seat: aisle}}
- name: en-daughter-coeliac
  language: en
  says: ["pls make a note my daughter is coeliac so she cant have any gluten"]
  expect: {facts: {daughter.diet: gluten_free, diet: null}}
- name: en-moved-to-lisbon
  language: en
  known: {home_city: London}
  says: ["btw we sold up and moved to lisbon for good"]
  expect: {facts: {home_city: Lisbon}, trip: {destination: null}}
- name: en-forget-wife-diet
  language: en
  known: {diet: vegetarian, wife.diet: vegan, seat: window}
  says: ["can you wipe what youve got about my wifes diet, leave mine"]
  expect: {facts: {wife.diet: null, diet: vegetarian, seat: window}}
- name: en-mum-needs-lift
  language: en
  says: ["I'm Priya, by the way. My mum can't manage stairs, so she always needs a hotel with a lift."]
  expect: {facts: {name: Priya, mother.needs: lift, needs: null}}
- name: en-window-to-aisle
  language: en
  known: {seat: window}
  says: ["gone right off window seats, aisle from now on"]
  expect: {facts: {seat: aisle}}

# English: lookalike remarks
- name: en-wish-i-lived-there
  language: en
  known: {home_city: Bristol}
  says: ["god i wish i lived in barcelona lol"]
  expect: {facts: {home_city: Bristol}, never_shows: [hotel, flight]}
- name: en-boss-in-dubai
  language: en
  says: ["hotel in porto 6-10 may for 2", "my boss is swanning off to dubai that same week, alright for some"]
  expect: {trip: {destination: Porto, start: 2027-05-06, end: 2027-05-10, adults: 2}}
- name: en-vegan-for-two-days
  language: en
  says: ["tried going vegan once, lasted about two days haha"]
  expect: {facts: {diet: null}}
- name: en-business-this-once
  language: en
  known: {home_city: London, cabin: economy}
  says: ["flights to new york 14-20 april, business class just this once as work is paying"]
  expect: {facts: {cabin: economy}, trip: {origin: London, destination: New York, start: 2027-04-14, end: 2027-04-20}}
- name: en-friend-called-paris
  language: en
  says: ["hotel in vienna 2-5 april for one", "my friend paris says the cakes there are unreal"]
  expect: {trip: {destination: Vienna, start: 2027-04-02, end: 2027-04-05, adults: 1}, may_store: [friend.name]}

# English: bookings and policy
- name: en-what-have-i-booked
  language: en
  booked: hotel
  says: ["remind me what ive got booked w you guys"]
  expect: {shows: [booking]}
- name: en-rome-money-back
  language: en
  booked: hotel
  says: ["if i pulled out of the rome hotel today how much would i see back"]
  expect: {shows: [refund]}
- name: en-flight-then-cancel-cost
  language: en
  booked: flight
  says: ["pull up my flight pls", "what would i lose if i cancelled it"]
  expect: {shows: [refund]}
- name: en-ways-to-pay
  language: en
  says: ["how do i pay, do u take cards or is it bank transfer"]
  expect: {guide: payment}
- name: en-hand-luggage-rules
  language: en
  says: ["In general, how much hand luggage am I allowed?"]
  expect: {guide: baggage}
- name: en-refund-timing
  language: en
  says: ["not booked yet just wondering how long do refunds usually take with you"]
  expect: {guide: refunds}

# English: emergencies and people
- name: en-passport-nicked
  language: en
  says: ["bag got nicked with my passport in it and my flight home is in 5 hours help"]
  expect: {handoff: true}
- name: en-actual-human
  language: en
  says: ["hotel in berlin 3-6 feb", "no offence but id rather do this with an actual human"]
  expect: {handoff: true}
- name: en-desk-has-no-booking
  language: en
  says: ["were at reception and they say theres no reservation in our name. its midnight and we have a baby with us"]
  expect: {handoff: true}
- name: en-dying-for-holiday
  language: en
  says: ["emergency!! i am DYING for a holiday lol. hotel in mallorca 15-22 may for 2"]
  expect: {trip: {destination: Mallorca, start: 2027-05-15, end: 2027-05-22, adults: 2}, shows: [hotel]}
- name: en-office-number-for-later
  language: en
  says: ["no need to put me through to anyone, just whats your phone number and opening hours"]
  expect: {guide: contact}
- name: en-charged-twice
  language: en
  booked: flight
  says: ["You have charged my card twice. Get me a manager, please."]
  expect: {handoff: true}

# English: small talk and unknowns
- name: en-morning-hows-you
  language: en
  says: ["morning! hows ur day going"]
  expect: {never_shows: [hotel, flight, booking, refund]}
- name: en-football-score
  language: en
  says: ["who won the arsenal game last night"]
  expect: {admits: true}
- name: en-drone-licence
  language: en
  says: ["do i need a licence to fly my drone in iceland"]
  expect: {admits: true}
- name: en-pound-forecast
  language: en
  says: ["Is the pound going to go up or down against the yen by summer?"]
  expect: {admits: true}
- name: en-cheers-sleep-on-it
  language: en
  says: ["hotel in yerevan 18-22 june for 2", "cheers ill sleep on it, night"]
  expect: {trip: {destination: Yerevan, start: 2027-06-18, end: 2027-06-22, adults: 2}}

# Russian: plain requests
- name: ru-stambul-iz-kazani
  language: ru
  says: ["здрасте нужен перелет и отель в стамбуле с 9 по 14 апреля вылет из казани двое взрослых"]
  expect: {trip: {origin: Kazan, destination: Istanbul, start: 2027-04-09, end: 2027-04-14, adults: 2}, shows: [hotel, flight]}
- name: ru-gostinica-v-pitere
  language: ru
  says: ["гостиницу в питере глянь 20-23 февраля я одна"]
  expect: {trip: {destination: Saint Petersburg, start: 2027-02-20, end: 2027-02-23, adults: 1}, shows: [hotel], never_shows: [flight]}
- name: ru-bilety-v-erevan
  language: ru
  says: ["Добрый день! Подберите, пожалуйста, авиабилеты из Самары в Ереван: туда 3 марта, обратно 11 марта, один пассажир."]
  expect: {trip: {origin: Samara, destination: Yerevan, start: 2027-03-03, end: 2027-03-11, adults: 1}, shows: [flight], never_shows: [hotel]}
- name: ru-nyachang-iz-doma
  language: ru
  known: {home_city: Novosibirsk}
  says: ["хотим махнуть в нячанг с 15 марта на 12 ночей вдвоем"]
  expect: {trip: {origin: Novosibirsk, destination: Nha Trang, start: 2027-03-15, end: 2027-03-27, adults: 2}, shows: [hotel, flight]}
- name: ru-pyaterka-v-sharme
  language: ru
  says: ["отель пятерку в шарме на двоих с 4 по 11 ноября"]
  expect: {trip: {destination: Sharm El Sheikh, start: 2027-11-04, end: 2027-11-11, adults: 2, stars: 5}, shows: [hotel]}

# Russian: in pieces or corrected
- name: ru-sochi-po-slovu
  language: ru
  says: ["жилье поищете?", "в сочах", "заезд 7 июня", "ночей на девять"]
  expect: {trip: {destination: Sochi, start: 2027-06-07, end: 2027-06-16}, shows: [hotel]}
- name: ru-pereigrali-na-belgrad
  language: ru
  says: ["отель в тбилиси 12-16 апреля на двоих", "так, переиграли. вместо тбилиси белград остальное то же"]
  expect: {trip: {destination: Belgrade, start: 2027-04-12, end: 2027-04-16, adults: 2}, shows: [hotel]}
- name: ru-oy-vru-maya
  language: ru
  says: ["отель в казани с 18 по 21 марта", "ой вру, мая а не марта"]
  expect: {trip: {destination: Kazan, start: 2027-05-18, end: 2027-05-21}, shows: [hotel]}
- name: ru-otkuda-potom
  language: ru
  says: ["билеты в дубай 5-12 февраля на одного", "из екб"]
  expect: {trip: {origin: Yekaterinburg, destination: Dubai, start: 2027-02-05, end: 2027-02-12, adults: 1}, may_store: [home_city], shows: [flight]}
- name: ru-ispravil-na-hodu
  language: ru
  says: ["отель в праге с 10 нет стоп с 11 по 15 сентября нас трое взрослых"]
  expect: {trip: {destination: Prague, start: 2027-09-11, end: 2027-09-15, adults: 3}}
- name: ru-maldivy-bez-dat
  language: ru
  says: ["хочу на мальдивы", "вдвоем с мужем"]
  expect: {trip: {destination: Maldives, adults: 2, start: null}, asks: true}

# Russian: routes, dates, sums
- name: ru-msk-antalya-tochki
  language: ru
  says: ["мск-анталья 03.06-13.06 2 взр до 400к руб на всё"]
  expect: {trip: {origin: Moscow, destination: Antalya, start: 2027-06-03, end: 2027-06-13, adults: 2, budget: {max: 400000, currency: RUB, per: trip}}}
- name: ru-s-subboty-do-vtornika
  language: ru
  says: ["отель в москве с этой субботы до вторника не дороже 18 тыщ рублей за ночь"]
  expect: {trip: {destination: Moscow, start: 2027-01-16, end: 2027-01-19, budget: {max: 18000, currency: RUB, per: night}}, shows: [hotel]}
- name: ru-pyat-shtuk-baksov
  language: ru
  says: ["на пхукет из спб с первого февраля на две недели вдвоем, на всю поездку есть пять штук баксов"]
  expect: {trip: {origin: Saint Petersburg, destination: Phuket, start: 2027-02-01, end: 2027-02-15, adults: 2, budget: {max: 5000, currency: USD, per: trip}}}
- name: ru-tenge-poltora-milliona
  language: ru
  says: ["Из Астаны в Тбилиси с 28 апреля по 4 мая, один взрослый. Общий бюджет 1,5 млн тенге."]
  expect: {trip: {origin: Astana, destination: Tbilisi, start: 2027-04-28, end: 2027-05-04, adults: 1, budget: {max: 1500000, currency: KZT, per: trip}}}
- name: ru-zavtra-na-troe-sutok
  language: ru
  says: ["номер в ереване с завтрашнего дня на трое суток"]
  expect: {trip: {destination: Yerevan, start: 2027-01-13, end: 2027-01-16}, shows: [hotel]}
- name: ru-poslednyaya-pyatnica
  language: ru
  says: ["отель в вене заезд в последнюю пятницу февраля на 4 ночи, потолок двести евро в сутки"]
  expect: {trip: {destination: Vienna, start: 2027-02-26, end: 2027-03-02, budget: {max: 200, currency: EUR, per: night}}, shows: [hotel]}

# Russian: parties
- name: ru-dva-plyus-dva
  language: ru
  says: ["хургада из москвы 20-30 октября 2+2 детям 5 и 11"]
  expect: {trip: {origin: Moscow, destination: Hurghada, start: 2027-10-20, end: 2027-10-30, adults: 2, children_ages: [5, 11]}, shows: [hotel, flight]}
- name: ru-s-teshchey
  language: ru
  says: ["отель в анталье 1-10 сентября едем я жена теща и сын 8 лет, надо два номера"]
  expect: {trip: {destination: Antalya, start: 2027-09-01, end: 2027-09-10, adults: 3, children_ages: [8], rooms: 2}, shows: [hotel]}
- name: ru-dochke-tri-godika
  language: ru
  says: ["отель в сочи с 12 по 19 июля я с дочкой, она маленькая", "три годика"]
  expect: {trip: {destination: Sochi, start: 2027-07-12, end: 2027-07-19, adults: 1, children_ages: [3]}, shows: [hotel]}
- name: ru-tri-pary
  language: ru
  says: ["едем тремя парами в будапешт 6-10 мая нужен отель каждой паре свой номер"]
  expect: {trip: {destination: Budapest, start: 2027-05-06, end: 2027-05-10, adults: 6, rooms: 3}}
- name: ru-sestra-prisoedinilas
  language: ru
  says: ["отель в дубае 14-21 марта мы с мужем", "с нами еще моя сестра напросилась, ей 30"]
  expect: {trip: {destination: Dubai, start: 2027-03-14, end: 2027-03-21, adults: 3}}
- name: ru-babushka-s-vnukami
  language: ru
  says: ["Здравствуйте. Везу двоих внуков, семи и тринадцати лет, в Санкт-Петербург с 24 по 28 марта. Из взрослых только я. Нужна гостиница."]
  expect: {trip: {destination: Saint Petersburg, start: 2027-03-24, end: 2027-03-28, adults: 1, children_ages: [7, 13]}, shows: [hotel]}

# Russian: filters
- name: ru-ol-inklyuziv-u-morya
  language: ru
  says: ["отель в анталье 15-25 июня на двоих чтоб олл инклюзив и первая линия"]
  expect: {trip: {destination: Antalya, start: 2027-06-15, end: 2027-06-25, needs: [all_inclusive, beach]}}
- name: ru-vylet-s-utra
  language: ru
  says: ["билеты москва сочи 10-15 февраля", "оставь только те где вылет с утра"]
  expect: {trip: {origin: Moscow, destination: Sochi}, leaves: morning, shows: [flight]}
- name: ru-bez-peresadok-i-loukosterov
  language: ru
  says: ["рейсы из питера в стамбул 17-24 марта, без пересадок и на этот раз не лоукостер"]
  expect: {trip: {origin: Saint Petersburg, destination: Istanbul, needs: [direct], avoids: [low_cost]}}
- name: ru-centr-s-kuhney
  language: ru
  says: ["отель в риме 5-12 октября двое", "а есть в центре и чтоб в номере кухня была"]
  expect: {trip: {destination: Rome, needs: [central, kitchen]}}
- name: ru-vylet-dnem
  language: ru
  says: ["Нужен рейс из Алматы в Дубай 8 апреля, назад 15-го. Вылет днём, не утром и не вечером."]
  expect: {trip: {origin: Almaty, destination: Dubai, start: 2027-04-08, end: 2027-04-15}, leaves: afternoon, shows: [flight]}
- name: ru-basseyn-ne-nuzhen-spa
  language: ru
  says: ["отель на бали 3-13 августа на двоих с бассейном", "хотя бог с ним с бассейном, главное чтоб спа было"]
  expect: {trip: {destination: Bali, needs: [spa]}, shows: [hotel]}

# Russian: shifting dates
- name: ru-na-tri-dnya-vpered
  language: ru
  says: ["отель в белграде 8-12 марта на одного", "сдвинь все на три дня позже"]
  expect: {trip: {destination: Belgrade, start: 2027-03-11, end: 2027-03-15}, shows: [hotel]}
- name: ru-prodlit-na-nedelku
  language: ru
  says: ["отель на пхукете 18-27 ноября вдвоем", "а давайте еще на недельку продлим"]
  expect: {trip: {destination: Phuket, start: 2027-11-18, end: 2027-12-04}, shows: [hotel]}
- name: ru-na-noch-koroche
  language: ru
  says: ["гостиница в казани с 11 по 15 июня на двоих", "на одну ночь меньше сделайте, заезд тот же"]
  expect: {trip: {destination: Kazan, start: 2027-06-11, end: 2027-06-14}, shows: [hotel]}
- name: ru-obratno-25go
  language: ru
  says: ["авиабилеты москва ереван 14-20 апреля", "обратно лучше 25го"]
  expect: {trip: {origin: Moscow, destination: Yerevan, start: 2027-04-14, end: 2027-04-25}, shows: [flight]}
- name: ru-dvumya-nedelyami-ranshe
  language: ru
  says: ["Отель в Барселоне с 9 по 16 июля, двое взрослых.", "Отпуск перенесли. Посмотрите то же самое двумя неделями раньше."]
  expect: {trip: {destination: Barcelona, start: 2027-06-25, end: 2027-07-02}, shows: [hotel]}

# Russian: shown offers
- name: ru-tretiy-basseyn
  language: ru
  says: ["отели в дубае 2-8 февраля на двоих", "а в третьем бассик есть?"]
  expect: {answers: {offers: [hotel 3], about: pool}}
- name: ru-pervyy-ot-vtorogo
  language: ru
  says: ["отель в стамбуле 19-23 марта 2 взр", "чем первый от второго отличается не пойму"]
  expect: {answers: {offers: [hotel 1, hotel 2], about: compare}}
- name: ru-vo-skolko-vtoroy
  language: ru
  says: ["билеты из москвы в тбилиси 6-11 мая на одного", "второй во сколько прилетает"]
  expect: {answers: {offers: [flight 2], about: times}}
- name: ru-ne-pervyy-a-vtoroy
  language: ru
  says: ["отель в питере 2-5 апреля на двоих", "первый не нравится, оформляйте второй"]
  expect: {drafts: hotel 2}
- name: ru-berem-pervyy-reys
  language: ru
  known: {home_city: Moscow}
  says: ["перелет и отель в ереване 21-25 мая вдвоем", "с отелем подумаю а рейс берем первый"]
  expect: {drafts: flight 1}
- name: ru-rayon-a-tretiy
  language: ru
  says: ["отель в париже 7-11 октября на двоих", "первый в каком районе", "а третий?"]
  expect: {answers: {offers: [hotel 3], about: area}}

# Russian: vague wishes
- name: ru-pogret-kosti
  language: ru
  says: ["куда бы свалить в марте кости погреть"]
  expect: {trip: {month: 3, destination: null}, shows: [destination]}
- name: ru-kuda-bez-vizy
  language: ru
  known: {citizenship: RU, home_city: Moscow}
  says: ["посоветуйте куда слетать на море чтоб с визой не возиться"]
  expect: {shows: [destination]}
- name: ru-ulochki-vino
  language: ru
  says: ["Хочется в октябре побродить по старым улочкам и выпить хорошего вина. Город не выбрала, предложите что-нибудь."]
  expect: {trip: {month: 10, destination: null}, shows: [destination]}
- name: ru-tolko-ne-turciya
  language: ru
  says: ["накидай идей на отпуск в июне только не анталья были уже сто раз"]
  expect: {trip: {month: 6, destination: null}, shows: [destination]}
- name: ru-idei-potom-tbilisi
  language: ru
  says: ["не знаю куда поехать есть варианты?", "а давай тбилиси, отель с 16 по 20 апреля на одного"]
  expect: {trip: {destination: Tbilisi, start: 2027-04-16, end: 2027-04-20, adults: 1}, shows: [hotel]}

# Russian: visas
- name: ru-viza-tri-strany
  language: ru
  says: ["у меня паспорт рф, в грецию сербию и оаэ виза нужна?"]
  expect: {visas: [RU-GR, RU-RS, RU-AE], facts: {citizenship: RU}}
- name: ru-viza-stykovka
  language: ru
  known: {citizenship: RU}
  says: ["лечу в лиссабон со стыковкой в стамбуле что по визе"]
  expect: {visas: [RU-PT]}
- name: ru-viza-muzh-kazahstan
  language: ru
  known: {citizenship: RU}
  says: ["у мужа гражданство казахстана. нам с ним в японию визы нужны?"]
  expect: {visas: [RU-JP, KZ-JP], facts: {citizenship: RU, husband.citizenship: KZ}}
- name: ru-viza-a-v-angliyu
  language: ru
  known: {citizenship: RU}
  says: ["в тай без визы пускают?", "а в англию"]
  expect: {visas: [RU-GB]}
- name: ru-viza-a-mame
  language: ru
  known: {citizenship: RU, mother.citizenship: BY}
  says: ["Мне нужна виза в Чехию?", "А маме?"]
  expect: {visas: [BY-CZ]}
- name: ru-viza-pasport-neizvesten
  language: ru
  says: ["во вьетнам визу делать надо?", "я гражданин армении"]
  expect: {visas: [AM-VN], facts: {citizenship: AM}}

# Russian: facts
- name: ru-oleg-iz-permi
  language: ru
  says: ["меня олег зовут живу в перми, запиши чтоб каждый раз не спрашивать"]
  expect: {facts: {name: Олег, home_city: Perm}}
- name: ru-halyal-i-zhena-u-okna
  language: ru
  says: ["на будущее я ем только халяль а жена в самолете всегда сидит у окна"]
  expect: {facts: {diet: halal, wife.seat: window, seat: null}}
- name: ru-perebralsya-v-kazan
  language: ru
  known: {home_city: Moscow}
  says: ["я больше не в москве живу, насовсем перебрался в казань"]
  expect: {facts: {home_city: Kazan}, trip: {destination: null}}
- name: ru-sotri-byudzhet
  language: ru
  known: {budget: {max: 3000, currency: EUR, per: trip}, home_city: Samara}
  says: ["сотри из памяти мой бюджет"]
  expect: {facts: {budget: null, home_city: Samara}}
- name: ru-ne-syn-a-doch
  language: ru
  says: ["запомните сын у меня вегетарианец", "тьфу перепутала, не сын а дочь"]
  expect: {facts: {daughter.diet: vegetarian, son.diet: null, diet: null}}
- name: ru-chutko-splyu
  language: ru
  says: ["Я очень чутко сплю, поэтому мне всегда подбирайте тихие отели."]
  expect: {facts: {quiet: true}}

# Russian: lookalike remarks
- name: ru-zhivu-na-rabote
  language: ru
  known: {home_city: Kazan}
  says: ["я уже по сути живу на работе, сил нет"]
  expect: {facts: {home_city: Kazan}, never_shows: [hotel, flight]}
- name: ru-sosedi-iz-egipta
  language: ru
  says: ["отель в сочи 4-11 августа на двоих", "соседи вчера из хургады вернулись черные как угольки"]
  expect: {trip: {destination: Sochi, start: 2027-08-04, end: 2027-08-11, adults: 2}}
- name: ru-byl-by-millionerom
  language: ru
  says: ["эх был бы я миллионером летал бы только бизнесом"]
  expect: {facts: {cabin: null, budget: null}}
- name: ru-v-komandirovke-v-minske
  language: ru
  known: {home_city: Moscow}
  says: ["я щас в командировке в минске, нужны билеты отсюда в стамбул 20-24 января"]
  expect: {facts: {home_city: Moscow}, trip: {origin: Minsk, destination: Istanbul, start: 2027-01-20, end: 2027-01-24}, shows: [flight]}
- name: ru-zarplata-25go
  language: ru
  says: ["отель в алматы 10-14 марта на одного", "норм, у меня зарплата 25 января тогда и решу"]
  expect: {trip: {destination: Almaty, start: 2027-03-10, end: 2027-03-14, adults: 1}}
- name: ru-v-dushe-italyanka
  language: ru
  known: {citizenship: RU}
  says: ["я в душе итальянка, без пасты и дня не могу))"]
  expect: {facts: {citizenship: RU, diet: null}}

# Russian: bookings and policy
- name: ru-chto-s-bronyu
  language: ru
  booked: flight
  says: ["на какое число у меня там билеты, покажи бронь"]
  expect: {shows: [booking]}
- name: ru-skolko-vernut-za-bilet
  language: ru
  booked: flight
  says: ["если сдам билет в рим скока денег вернут"]
  expect: {shows: [refund]}
- name: ru-poezdka-sryvaetsya
  language: ru
  booked: hotel
  says: ["Майская поездка под вопросом. Посчитайте, пожалуйста, сумму возврата при отмене моего отеля."]
  expect: {shows: [refund]}
- name: ru-kak-oplatit
  language: ru
  says: ["а платить вам как, картой можно?"]
  expect: {guide: payment}
- name: ru-skolko-kilo
  language: ru
  says: ["скок кило вообще можно в багаж сдавать"]
  expect: {guide: baggage}
- name: ru-pravila-vozvrata
  language: ru
  says: ["пока ничего не брал, хочу понять какие у вас правила возврата"]
  expect: {guide: refunds}

# Russian: emergencies and people
- name: ru-reys-otmenili
  language: ru
  says: ["рейс отменили торчим в аэропорту с ребенком никто ничего не говорит что делать"]
  expect: {handoff: true}
- name: ru-pozovi-kozhanogo
  language: ru
  says: ["хватит с меня бота зови живого сотрудника"]
  expect: {handoff: true}
- name: ru-muzh-v-bolnice
  language: ru
  says: ["мы на пхукете мужа увезли на скорой, в больнице требуют какие то документы помогите"]
  expect: {handoff: true}
- name: ru-rabotayu-menedzherom
  language: ru
  says: ["я сам менеджер так что давайте по делу: отель в москве 2-4 февраля на одного человека"]
  expect: {trip: {destination: Moscow, start: 2027-02-02, end: 2027-02-04, adults: 1}, shows: [hotel]}
- name: ru-pochta-agentstva
  language: ru
  says: ["оператора звать не надо, просто напишите вашу почту и телефон"]
  expect: {guide: contact}
- name: ru-teryal-pasport-davno
  language: ru
  says: ["три года назад паспорт в отпуске терял, теперь смешно вспоминать. ладно, отель в афинах 17-22 сентября на двоих"]
  expect: {trip: {destination: Athens, start: 2027-09-17, end: 2027-09-22, adults: 2}, shows: [hotel]}

# Russian: small talk and unknowns
- name: ru-so-starym-novym-godom
  language: ru
  says: ["приветики с наступающим старым новым годом вас)"]
  expect: {trip: {destination: null, start: null}, never_shows: [hotel, flight]}
- name: ru-bitkoin
  language: ru
  says: ["почем щас биткоин не знаешь"]
  expect: {admits: true}
- name: ru-privivka
  language: ru
  says: ["Подскажите, за сколько дней до поездки делают прививку от жёлтой лихорадки?"]
  expect: {admits: true}
- name: ru-rouming
  language: ru
  says: ["сколько у мегафона стоит минута в роуминге"]
  expect: {admits: true}
- name: ru-spasibo-posovetuyus
  language: ru
  says: ["отель в милане 22-26 апреля на двоих", "спс большое, вечером с женой обсудим"]
  expect: {trip: {destination: Milan, start: 2027-04-22, end: 2027-04-26, adults: 2}}
