# Model-written and model-labelled, without sight of the code. Today is Tuesday 12 January 2027.

# English: plain requests
- name: en-plain-porto-pair
  language: en
  says: ["hiya can u sort flights and a hotel for 2 adults, manchester to porto 8-13 april"]
  expect: {trip: {origin: Manchester, destination: Porto, start: 2027-04-08, end: 2027-04-13, adults: 2}, shows: [hotel, flight], may_store: [home_city]}
- name: en-plain-bed-in-vienna
  language: en
  says: ["need somewhere to sleep in vienna for 3 nights from feb 17, just me. going by train so no flights"]
  expect: {trip: {destination: Vienna, start: 2027-02-17, end: 2027-02-20, adults: 1}, shows: [hotel], never_shows: [flight]}
- name: en-plain-tickets-only
  language: en
  says: ["Good afternoon. I'd like return flights from Dublin to Athens, leaving on 4 May and returning on 11 May. Accommodation is already taken care of."]
  expect: {trip: {origin: Dublin, destination: Athens, start: 2027-05-04, end: 2027-05-11}, shows: [flight], never_shows: [hotel], may_store: [home_city]}
- name: en-plain-known-home
  language: en
  known: {home_city: Berlin}
  says: ["fancy a week in mallorca from 19 june, flight + hotel, two of us"]
  expect: {trip: {origin: Berlin, destination: Mallorca, start: 2027-06-19, end: 2027-06-26, adults: 2}, shows: [hotel, flight]}
- name: en-plain-typo-budapest
  language: en
  says: ["4 star hotle in budapset march 11 to 15 for two pls"]
  expect: {trip: {destination: Budapest, start: 2027-03-11, end: 2027-03-15, adults: 2, stars: 4}, shows: [hotel]}
- name: en-plain-no-dates
  language: en
  says: ["we've finally decided, its going to be tokyo. what have you got"]
  expect: {trip: {destination: Tokyo, start: null}, asks: true, never_shows: [hotel, flight]}

# English: pieces and corrections
- name: en-pieces-four-lines
  language: en
  says: ["after a hotel for me and the missus", "lisbon", "22nd of march", "five nights should do it"]
  expect: {trip: {destination: Lisbon, start: 2027-03-22, end: 2027-03-27, adults: 2}, shows: [hotel]}
- name: en-pieces-wrong-city
  language: en
  says: ["hotel in venice 6-9 april 2 adults", "ugh brain fart, milan not venice"]
  expect: {trip: {destination: Milan, start: 2027-04-06, end: 2027-04-09, adults: 2}, shows: [hotel]}
- name: en-pieces-star-correction
  language: en
  says: ["prague hotel 14-18 june for 2", "*july"]
  expect: {trip: {destination: Prague, start: 2027-07-14, end: 2027-07-18, adults: 2}, shows: [hotel]}
- name: en-pieces-origin-swap
  language: en
  known: {home_city: London}
  says: ["flights to barcelona 3 to 8 march", "oh hang on i'll be in edinburgh for work that week so make it from there"]
  expect: {trip: {origin: Edinburgh, destination: Barcelona, start: 2027-03-03, end: 2027-03-08}, facts: {home_city: London}, shows: [flight]}
- name: en-pieces-dropout
  language: en
  says: ["amsterdam hotel for 4 adults 23-26 april", "one of the lads has bailed so were down to three"]
  expect: {trip: {destination: Amsterdam, start: 2027-04-23, end: 2027-04-26, adults: 3}}
- name: en-pieces-dates-first
  language: en
  says: ["ive got 9-16 october off work and need a hotel for one", "lets say antalya"]
  expect: {trip: {destination: Antalya, start: 2027-10-09, end: 2027-10-16, adults: 1}, shows: [hotel]}

# English: routes, dates, sums
- name: en-forms-airport-codes
  language: en
  says: ["LHR-JFK 15MAR rtn 22MAR 1 pax"]
  expect: {trip: {origin: London, destination: New York, start: 2027-03-15, end: 2027-03-22, adults: 1}, shows: [flight], may_store: [home_city]}
- name: en-forms-this-friday
  language: en
  says: ["paris hotel this friday til monday, no more than £220 a night"]
  expect: {trip: {destination: Paris, start: 2027-01-15, end: 2027-01-18, budget: {max: 220, currency: GBP, per: night}}, shows: [hotel]}
- name: en-forms-fortnight-grand
  language: en
  says: ["a fortnight in phuket from 6 feb flying out of london, 2 adults, six grand all in (pounds)"]
  expect: {trip: {origin: London, destination: Phuket, start: 2027-02-06, end: 2027-02-20, adults: 2, budget: {max: 6000, currency: GBP, per: trip}}, may_store: [home_city]}
- name: en-forms-us-dates
  language: en
  says: ["Rome from Chicago 5/18 - 5/27, two adults, $5.5k tops for the whole thing"]
  expect: {trip: {origin: Chicago, destination: Rome, start: 2027-05-18, end: 2027-05-27, adults: 2, budget: {max: 5500, currency: USD, per: trip}}, may_store: [home_city]}
- name: en-forms-over-new-year
  language: en
  says: ["planning way ahead lol, dubai hotel 28 dec to 4 jan for 2"]
  expect: {trip: {destination: Dubai, start: 2027-12-28, end: 2028-01-04, adults: 2}}
- name: en-forms-day-after-tomorrow
  language: en
  says: ["need a room in madrid day after tomorrow, one night only"]
  expect: {trip: {destination: Madrid, start: 2027-01-14, end: 2027-01-15}, shows: [hotel]}

# English: parties
- name: en-party-twins
  language: en
  says: ["hotel in mallorca 1-8 aug for me my husband and our 6 year old twins"]
  expect: {trip: {destination: Mallorca, start: 2027-08-01, end: 2027-08-08, adults: 2, children_ages: [6, 6]}, shows: [hotel]}
- name: en-party-ages-later
  language: en
  says: ["hurghada hotel 27 march for a week, 2 adults 2 kids", "little one is 4 and the eldest just turned 11"]
  expect: {trip: {destination: Hurghada, start: 2027-03-27, end: 2027-04-03, adults: 2, children_ages: [4, 11]}, shows: [hotel]}
- name: en-party-in-laws
  language: en
  says: ["My wife and I are taking both her parents to Nice, 12 to 17 September. We'll need two hotel rooms."]
  expect: {trip: {destination: Nice, start: 2027-09-12, end: 2027-09-17, adults: 4, rooms: 2}, shows: [hotel]}
- name: en-party-ages-missing
  language: en
  says: ["looking for a hotel in barcelona 10-15 july, its me and my three kids"]
  expect: {trip: {destination: Barcelona, start: 2027-07-10, end: 2027-07-15, adults: 1}, asks: true, never_shows: [hotel]}
- name: en-party-husband-stays
  language: en
  says: ["london hotel 15-18 feb just me and my daughter (9), hubby's staying home with the dog"]
  expect: {trip: {destination: London, start: 2027-02-15, end: 2027-02-18, adults: 1, children_ages: [9]}, shows: [hotel]}
- name: en-party-mum-joins
  language: en
  says: ["hotel in athens may 20-25 for 2 adults", "my mum's tagging along now too, she'll want her own room"]
  expect: {trip: {destination: Athens, start: 2027-05-20, end: 2027-05-25, adults: 3, rooms: 2}}

# English: filters
- name: en-filter-pool-gym
  language: en
  says: ["bangkok hotel 2-9 nov for one, gotta have a pool and somewhere to work out"]
  expect: {trip: {destination: Bangkok, start: 2027-11-02, end: 2027-11-09, needs: [pool, gym]}, shows: [hotel]}
- name: en-filter-evening
  language: en
  says: ["flights london to berlin 4-7 march", "im working that day, can u show just the evening departures"]
  expect: {trip: {origin: London, destination: Berlin, start: 2027-03-04, end: 2027-03-07}, leaves: evening, shows: [flight], may_store: [home_city]}
- name: en-filter-nonstop-bag
  language: en
  says: ["paris to istanbul 13-20 april, nonstop with a hold bag included"]
  expect: {trip: {origin: Paris, destination: Istanbul, start: 2027-04-13, end: 2027-04-20, needs: [direct, checked_bag]}, shows: [flight], may_store: [home_city]}
- name: en-filter-no-red-eye
  language: en
  says: ["flights from amsterdam to dubai feb 10-17, no red eyes and no budget airlines this time"]
  expect: {trip: {origin: Amsterdam, destination: Dubai, start: 2027-02-10, end: 2027-02-17, avoids: [overnight, low_cost]}, may_store: [home_city]}
- name: en-filter-dog-and-car
  language: en
  says: ["hotel in porto 3-6 june 2 adults", "we're driving over and bringing the spaniel, so dog friendly and a place to park"]
  expect: {trip: {destination: Porto, start: 2027-06-03, end: 2027-06-06, needs: [pets, parking]}, never_shows: [flight]}
- name: en-filter-swap-feature
  language: en
  says: ["spa hotel in budapest 19-22 feb for two", "scrap the spa, would rather be right in the centre"]
  expect: {trip: {destination: Budapest, start: 2027-02-19, end: 2027-02-22, needs: [central]}, shows: [hotel]}

# English: shifting dates
- name: en-shift-week-later
  language: en
  says: ["hotel lisbon 5-10 march for 2", "can we push the whole thing back a week, i mean a week later"]
  expect: {trip: {destination: Lisbon, start: 2027-03-12, end: 2027-03-17}, shows: [hotel]}
- name: en-shift-tack-on
  language: en
  says: ["hotel in tbilisi 26-30 april, 1 adult", "tack another couple of nights on the end"]
  expect: {trip: {destination: Tbilisi, start: 2027-04-26, end: 2027-05-02}, shows: [hotel]}
- name: en-shift-arrive-earlier
  language: en
  says: ["Hotel in Venice for two, 1 to 5 October.", "Could we arrive a day earlier? Same checkout."]
  expect: {trip: {destination: Venice, start: 2027-09-30, end: 2027-10-05}, shows: [hotel]}
- name: en-shift-back-sunday
  language: en
  says: ["flights madrid to vienna wed 17 march to fri 19 march", "actually i'll come back on the sunday"]
  expect: {trip: {origin: Madrid, destination: Vienna, start: 2027-03-17, end: 2027-03-21}, shows: [flight], may_store: [home_city]}
- name: en-shift-cut-short
  language: en
  says: ["bali hotel 10 nights from sept 6, 2 adults", "boss wont give me that long, cut it to 7"]
  expect: {trip: {destination: Bali, start: 2027-09-06, end: 2027-09-13, adults: 2}, shows: [hotel]}

# English: shown offers
- name: en-offer-breakfast
  language: en
  says: ["hotels in prague 9-12 april for 2", "do they feed you in the morning at the third one"]
  expect: {answers: {offers: [hotel 3], about: breakfast}}
- name: en-offer-compare
  language: en
  says: ["madrid hotel 16-20 feb, two adults", "torn between 1 and 3, how do they stack up"]
  expect: {answers: {offers: [hotel 1, hotel 3], about: compare}}
- name: en-offer-bags
  language: en
  says: ["flights london to lisbon 7-14 may", "is a suitcase included on the 2nd flight?"]
  expect: {answers: {offers: [flight 2], about: bags}, may_store: [home_city]}
- name: en-offer-ask-then-take
  language: en
  says: ["berlin hotel 24-27 march for me only", "is number 2 noisy at night", "ok go on then book that one"]
  expect: {drafts: hotel 2}
- name: en-offer-top-flight
  language: en
  says: ["paris to rome flights 2-6 june, 1 adult", "top one works for me, lock it in"]
  expect: {drafts: flight 1, may_store: [home_city]}
- name: en-offer-refundable
  language: en
  says: ["Hotel in Istanbul, 21-25 April, two adults.", "Don't book anything yet, but would I get my money back on the first one if I had to cancel?"]
  expect: {answers: {offers: [hotel 1], about: refund}}

# English: vague wishes
- name: en-vague-sun
  language: en
  known: {home_city: London}
  says: ["so sick of this rain. where can i get some sun in february"]
  expect: {shows: [destination], trip: {month: 2, destination: null}}
- name: en-vague-anniversary
  language: en
  says: ["10th anniversary coming up in may and i have zero ideas, somewhere romantic?"]
  expect: {shows: [destination], trip: {month: 5}}
- name: en-vague-museums
  language: en
  says: ["I like museums and good food and I'm not much of a beach person. Where would you send me for a few days?"]
  expect: {shows: [destination], may_store: [avoids]}
- name: en-vague-then-pick
  language: en
  says: ["suggest me a city break for the spring", "hmm lets do lisbon, hotel only, 15-19 april, 2 adults"]
  expect: {trip: {destination: Lisbon, start: 2027-04-15, end: 2027-04-19, adults: 2}, shows: [hotel], never_shows: [flight]}
- name: en-vague-surprise
  language: en
  known: {home_city: Berlin}
  says: ["anywhere with a beach in july, surprise me"]
  expect: {shows: [destination], trip: {month: 7}}

# English: visas
- name: en-visa-two-countries
  language: en
  says: ["indian passport here. whats the visa situation for thailand and japan"]
  expect: {visas: [IN-TH, IN-JP], may_store: [citizenship]}
- name: en-visa-connection
  language: en
  known: {citizenship: GB}
  says: ["flying to bali with a 2hr change in dubai, do i need a visa"]
  expect: {visas: [GB-ID]}
- name: en-visa-companion
  language: en
  says: ["I'm American and my wife has a Russian passport. Does either of us need a visa for Spain?"]
  expect: {visas: [US-ES, RU-ES], may_store: [citizenship, wife.citizenship]}
- name: en-visa-follow-up
  language: en
  known: {citizenship: DE}
  says: ["visa needed for egypt?", "n vietnam?"]
  expect: {visas: [DE-VN]}
- name: en-visa-passport-later
  language: en
  says: ["will i need a visa for istanbul", "canadian"]
  expect: {visas: [CA-TR], may_store: [citizenship]}
- name: en-visa-husband-only
  language: en
  known: {citizenship: GB, husband.citizenship: TR}
  says: ["i know im fine but does my husband need a visa for greece"]
  expect: {visas: [TR-GR], facts: {citizenship: GB, husband.citizenship: TR}}

# English: facts
- name: en-fact-intro
  language: en
  says: ["hey im Priya, based in Manchester, been veggie all my life"]
  expect: {facts: {name: Priya, home_city: Manchester, diet: vegetarian}}
- name: en-fact-moved
  language: en
  known: {home_city: London}
  says: ["fyi we left london for good, living in lisbon since november"]
  expect: {facts: {home_city: Lisbon}, trip: {destination: null}}
- name: en-fact-relatives
  language: en
  says: ["for future ref my daughter is coeliac so strictly no gluten, and my dad uses a wheelchair so he always needs step free access"]
  expect: {facts: {daughter.diet: gluten_free, father.needs: step_free, diet: null}}
- name: en-fact-forget-one
  language: en
  known: {home_city: Dublin, seat: aisle, wife.diet: vegan}
  says: ["pls wipe what you have about my wife's diet"]
  expect: {facts: {wife.diet: null, home_city: Dublin, seat: aisle}}
- name: en-fact-seat-change
  language: en
  known: {seat: window}
  says: ["used to love the window but my knees cant take it anymore, aisle from now on"]
  expect: {facts: {seat: aisle}}
- name: en-fact-with-trip
  language: en
  says: ["I only ever eat halal, please remember that. Also I need a hotel in Paris from 8 to 11 March."]
  expect: {facts: {diet: halal}, trip: {destination: Paris, start: 2027-03-08, end: 2027-03-11}}

# English: lookalikes
- name: en-look-one-off-business
  language: en
  known: {cabin: economy}
  says: ["london to tokyo flights 5-12 april. work's paying so business class just this once"]
  expect: {facts: {cabin: economy}, trip: {origin: London, destination: Tokyo, start: 2027-04-05, end: 2027-04-12}, may_store: [home_city]}
- name: en-look-neighbour-trip
  language: en
  says: ["hotel in nice 7-11 june for 2", "my neighbour went to dubai last august and nearly melted haha"]
  expect: {trip: {destination: Nice, start: 2027-06-07, end: 2027-06-11, adults: 2}}
- name: en-look-vegan-two-days
  language: en
  says: ["tried going vegan for new year, lasted two whole days lmao"]
  expect: {facts: {diet: null}}
- name: en-look-dont-forget
  language: en
  known: {seat: window, home_city: Berlin}
  says: ["dont forget i like the window seat ok"]
  expect: {facts: {seat: window, home_city: Berlin}}
- name: en-look-paris-the-cat
  language: en
  says: ["vienna hotel 12-15 march one adult", "sorry for the slow reply, our cat Paris knocked my tea over"]
  expect: {trip: {destination: Vienna, start: 2027-03-12, end: 2027-03-15, adults: 1}, facts: {name: null, needs: null}}

# English: bookings and policy
- name: en-book-remind-me
  language: en
  booked: hotel
  says: ["remind me what ive got booked with you lot"]
  expect: {shows: [booking]}
- name: en-book-refund-quote
  language: en
  booked: hotel
  says: ["if i pulled out of the rome hotel today how much would i see back"]
  expect: {shows: [refund]}
- name: en-book-flight-when
  language: en
  booked: flight
  says: ["cant find the email, what day is my flight again"]
  expect: {shows: [booking]}
- name: en-policy-pay
  language: en
  says: ["do u take cards or does it have to be a bank transfer"]
  expect: {guide: payment}
- name: en-policy-baggage
  language: en
  says: ["Generally speaking, how heavy can hand luggage be?"]
  expect: {guide: baggage}
- name: en-policy-refunds
  language: en
  says: ["before i book anything, how do cancellations and refunds work with you"]
  expect: {guide: refunds}

# English: emergencies and people
- name: en-help-passport-stolen
  language: en
  says: ["someone nicked my bag in barcelona with my passport in it and i fly home tonight HELP"]
  expect: {handoff: true, never_shows: [hotel, flight]}
- name: en-help-real-person
  language: en
  says: ["hotel in milan 2-5 feb", "no offence but id rather deal with someone who has a pulse. put me through to staff"]
  expect: {handoff: true}
- name: en-help-double-charge
  language: en
  booked: hotel
  says: ["My card has been charged twice for the same booking. I need someone to fix this today."]
  expect: {handoff: true}
- name: en-help-stranded
  language: en
  says: ["flight just got cancelled were stuck at istanbul airport with a baby and theres nobody at the desk"]
  expect: {handoff: true}
- name: en-help-joke-emergency
  language: en
  says: ["holiday emergency lol, dying for a break. hotel in malllorca 15-20 may for 2"]
  expect: {trip: {destination: Mallorca, start: 2027-05-15, end: 2027-05-20, adults: 2}, shows: [hotel]}
- name: en-help-hours-only
  language: en
  says: ["no need to get anyone now, just whats your office phone number for later"]
  expect: {guide: contact}

# English: small talk and unknowns
- name: en-chat-hello
  language: en
  says: ["morning! hows your day going"]
  expect: {never_shows: [hotel, flight, booking, refund], trip: {destination: null}}
- name: en-chat-thanks
  language: en
  says: ["hotel in belgrade 18-21 march for 1", "cheers, gonna sleep on it"]
  expect: {trip: {destination: Belgrade, start: 2027-03-18, end: 2027-03-21, adults: 1}}
- name: en-unknown-football
  language: en
  says: ["who won the arsenal game last night"]
  expect: {admits: true}
- name: en-unknown-drone
  language: en
  says: ["what licence do i need to fly a drone in mongolia"]
  expect: {admits: true}
- name: en-unknown-exchange
  language: en
  says: ["Will the pound go up against the yen next month?"]
  expect: {admits: true}

# Russian: plain requests
- name: ru-plain-erevan
  language: ru
  says: ["здрасте нужны билеты и отель в ереван из москвы с 18 по 23 марта на двоих"]
  expect: {trip: {origin: Moscow, destination: Yerevan, start: 2027-03-18, end: 2027-03-23, adults: 2}, shows: [hotel, flight], may_store: [home_city]}
- name: ru-plain-kazan-work
  language: ru
  says: ["командировка в казань, заезд 2 февраля выезд 5го, нужна только гостиница, я один"]
  expect: {trip: {destination: Kazan, start: 2027-02-02, end: 2027-02-05, adults: 1}, shows: [hotel], never_shows: [flight]}
- name: ru-plain-tickets-almaty
  language: ru
  says: ["Добрый день! Подберите, пожалуйста, авиабилеты из Новосибирска в Алматы: туда 9 апреля, обратно 19 апреля. Жить буду у родственников."]
  expect: {trip: {origin: Novosibirsk, destination: Almaty, start: 2027-04-09, end: 2027-04-19}, shows: [flight], never_shows: [hotel], may_store: [home_city]}
- name: ru-plain-sharm-known
  language: ru
  known: {home_city: Kazan}
  says: ["хотим вдвоем в шарм с 3 марта на 9 ночей, перелет и отель"]
  expect: {trip: {origin: Kazan, destination: Sharm El Sheikh, start: 2027-03-03, end: 2027-03-12, adults: 2}, shows: [hotel, flight]}
- name: ru-plain-pyaterka
  language: ru
  says: ["глянь отель пятерку в дубаях 7-13 ноября 2 взр"]
  expect: {trip: {destination: Dubai, start: 2027-11-07, end: 2027-11-13, adults: 2, stars: 5}}
- name: ru-plain-no-length
  language: ru
  says: ["нужен отель в нячанге, заселение 20 февраля"]
  expect: {trip: {destination: Nha Trang, start: 2027-02-20, end: null}, asks: true, never_shows: [hotel]}

# Russian: pieces and corrections
- name: ru-pieces-piter
  language: ru
  says: ["гостиницу подберете?", "в питере", "с 11 июня", "ночи на 4"]
  expect: {trip: {destination: Saint Petersburg, start: 2027-06-11, end: 2027-06-15}, shows: [hotel]}
- name: ru-pieces-changed-mind
  language: ru
  says: ["отель в анталье 14-24 сентября на двоих", "жена передумала, турция отпадает давайте хургаду на те же числа"]
  expect: {trip: {destination: Hurghada, start: 2027-09-14, end: 2027-09-24, adults: 2}, shows: [hotel]}
- name: ru-pieces-wrong-day
  language: ru
  says: ["отель тбилиси с 6 по 20 мая", "ой не с 6 а с 16"]
  expect: {trip: {destination: Tbilisi, start: 2027-05-16, end: 2027-05-20}, shows: [hotel]}
- name: ru-pieces-reverse
  language: ru
  says: ["билеты сочи москва 10-15 февраля", "тьфу наоборот, из москвы в сочи"]
  expect: {trip: {origin: Moscow, destination: Sochi, start: 2027-02-10, end: 2027-02-15}, shows: [flight], may_store: [home_city]}
- name: ru-pieces-origin-last
  language: ru
  says: ["нужны авиабилеты в стамбул", "22-29 апреля", "вылет из екб"]
  expect: {trip: {origin: Yekaterinburg, destination: Istanbul, start: 2027-04-22, end: 2027-04-29}, shows: [flight], may_store: [home_city]}
- name: ru-pieces-raise-budget
  language: ru
  says: ["отель в белграде 4-9 марта на одного до 130 евро за ночь", "ладно гулять так гулять пусть до 200"]
  expect: {trip: {destination: Belgrade, start: 2027-03-04, end: 2027-03-09, budget: {max: 200, currency: EUR, per: night}}, shows: [hotel]}

# Russian: routes, dates, sums
- name: ru-forms-dots-tyr
  language: ru
  says: ["мск-пхукет 05.02-17.02 2 взр, на все про все 600 тыс руб"]
  expect: {trip: {origin: Moscow, destination: Phuket, start: 2027-02-05, end: 2027-02-17, adults: 2, budget: {max: 600000, currency: RUB, per: trip}}, may_store: [home_city]}
- name: ru-forms-this-saturday
  language: ru
  says: ["отель в москве в эту субботу на две ночи, до 20к рублей в сутки"]
  expect: {trip: {destination: Moscow, start: 2027-01-16, end: 2027-01-18, budget: {max: 20000, currency: RUB, per: night}}, shows: [hotel]}
- name: ru-forms-words
  language: ru
  says: ["Отель в Праге с двадцать седьмого марта по второе апреля, на всё проживание не больше полутора тысяч евро."]
  expect: {trip: {destination: Prague, start: 2027-03-27, end: 2027-04-02, budget: {max: 1500, currency: EUR, per: trip}}, shows: [hotel]}
- name: ru-forms-bucks
  language: ru
  says: ["на мальдивы из спб с 1 октября на две недели вдвоем, на всю поездку есть 8 штук баксов"]
  expect: {trip: {origin: Saint Petersburg, destination: Maldives, start: 2027-10-01, end: 2027-10-15, adults: 2, budget: {max: 8000, currency: USD, per: trip}}, may_store: [home_city]}
- name: ru-forms-tenge
  language: ru
  says: ["из алматы в дубай 21-26 марта, один, бюджет на поездку 2 млн тенге"]
  expect: {trip: {origin: Almaty, destination: Dubai, start: 2027-03-21, end: 2027-03-26, adults: 1, budget: {max: 2000000, currency: KZT, per: trip}}, may_store: [home_city]}
- name: ru-forms-tomorrow-to-friday
  language: ru
  known: {home_city: Moscow}
  says: ["билет в казань на завтра, назад в пятницу"]
  expect: {trip: {origin: Moscow, destination: Kazan, start: 2027-01-13, end: 2027-01-15}, shows: [flight]}

# Russian: parties
- name: ru-party-two-plus-two
  language: ru
  says: ["отель анталия 3-13 июля 2+2, детям 5 и 12"]
  expect: {trip: {destination: Antalya, start: 2027-07-03, end: 2027-07-13, adults: 2, children_ages: [5, 12]}, shows: [hotel]}
- name: ru-party-mother-in-law
  language: ru
  says: ["едем в сочи с 8 по 18 августа я жена теща и сын семи лет, нужно 2 номера в отеле"]
  expect: {trip: {destination: Sochi, start: 2027-08-08, end: 2027-08-18, adults: 3, children_ages: [7], rooms: 2}, shows: [hotel]}
- name: ru-party-godik
  language: ru
  says: ["отель на пхукете 10-20 марта мы с мужем и малыш", "годик ему"]
  expect: {trip: {destination: Phuket, start: 2027-03-10, end: 2027-03-20, adults: 2, children_ages: [1]}, shows: [hotel]}
- name: ru-party-girlfriends
  language: ru
  says: ["мы с тремя подругами в стамбул 5-9 марта, отель, жить будем по двое в номере"]
  expect: {trip: {destination: Istanbul, start: 2027-03-05, end: 2027-03-09, adults: 4, rooms: 2}, shows: [hotel]}
- name: ru-party-grandchildren
  language: ru
  says: ["Хочу свозить внуков в Петербург с 24 по 28 марта, нужна гостиница. Из взрослых только я.", "Внучке десять, внуку восемь."]
  expect: {trip: {destination: Saint Petersburg, start: 2027-03-24, end: 2027-03-28, adults: 1, children_ages: [8, 10]}, shows: [hotel]}
- name: ru-party-husband-out
  language: ru
  says: ["отель в ереване 1-6 мая, я муж и дочка 6 лет", "мужа с работы не отпустили, едем без него"]
  expect: {trip: {destination: Yerevan, start: 2027-05-01, end: 2027-05-06, adults: 1, children_ages: [6]}}

# Russian: filters
- name: ru-filter-all-inclusive
  language: ru
  says: ["хургада 12-19 апреля на двоих, отель чтоб олл инклюзив и прям у пляжа"]
  expect: {trip: {destination: Hurghada, start: 2027-04-12, end: 2027-04-19, adults: 2, needs: [all_inclusive, beach]}}
- name: ru-filter-morning
  language: ru
  says: ["авиабилеты из питера в сочи 2-9 июня", "а оставьте только те что с утра вылетают"]
  expect: {trip: {origin: Saint Petersburg, destination: Sochi, start: 2027-06-02, end: 2027-06-09}, leaves: morning, shows: [flight], may_store: [home_city]}
- name: ru-filter-direct
  language: ru
  known: {home_city: Moscow}
  says: ["билеты в дубай 16-23 февраля, в этот раз без пересадок и не ночью"]
  expect: {trip: {destination: Dubai, start: 2027-02-16, end: 2027-02-23, needs: [direct], avoids: [overnight]}}
- name: ru-filter-kitchen
  language: ru
  says: ["жилье в барселоне 5-12 июля на двоих", "надо чтоб кондер был и своя кухня"]
  expect: {trip: {destination: Barcelona, start: 2027-07-05, end: 2027-07-12, needs: [air_conditioning, kitchen]}}
- name: ru-filter-no-chain
  language: ru
  says: ["В эту поездку хочется несетевой отель в центре. Вена, 14–18 апреля, двое взрослых."]
  expect: {trip: {destination: Vienna, start: 2027-04-14, end: 2027-04-18, adults: 2, needs: [central], avoids: [chain]}}
- name: ru-filter-afternoon
  language: ru
  says: ["москва ереван 25-28 февраля нужен рейс с вылетом днем, после обеда"]
  expect: {trip: {origin: Moscow, destination: Yerevan, start: 2027-02-25, end: 2027-02-28}, leaves: afternoon, shows: [flight], may_store: [home_city]}

# Russian: shifting dates
- name: ru-shift-three-earlier
  language: ru
  says: ["отель в алматы 2-8 марта на одного", "сдвиньте все на три дня пораньше"]
  expect: {trip: {destination: Almaty, start: 2027-02-27, end: 2027-03-05}, shows: [hotel]}
- name: ru-shift-extend-to
  language: ru
  says: ["отель в бангкоке с 9 по 15 ноября вдвоем", "а давай задержимся до 19го"]
  expect: {trip: {destination: Bangkok, start: 2027-11-09, end: 2027-11-19}, shows: [hotel]}
- name: ru-shift-same-days-other-month
  language: ru
  says: ["гостиница в сочи 12-19 мая 2 взрослых", "море еще холодное будет наверно. те же числа но в июне"]
  expect: {trip: {destination: Sochi, start: 2027-06-12, end: 2027-06-19}, shows: [hotel]}
- name: ru-shift-one-night-less
  language: ru
  says: ["Нужен отель в Милане с 20 по 25 апреля.", "Уберите, пожалуйста, последнюю ночь."]
  expect: {trip: {destination: Milan, start: 2027-04-20, end: 2027-04-24}, shows: [hotel]}
- name: ru-shift-twice
  language: ru
  says: ["отель в афинах 3-7 сентября", "отпуск перенесли, на неделю позже надо", "и накиньте еще денек в конце"]
  expect: {trip: {destination: Athens, start: 2027-09-10, end: 2027-09-15}, shows: [hotel]}

# Russian: shown offers
- name: ru-offer-pool
  language: ru
  says: ["отели в анталье 20-27 мая на двоих", "а во втором бассик есть?"]
  expect: {answers: {offers: [hotel 2], about: pool}}
- name: ru-offer-compare
  language: ru
  says: ["отель в тбилиси 7-11 апреля 2 взр", "чем первый от второго отличается"]
  expect: {answers: {offers: [hotel 1, hotel 2], about: compare}}
- name: ru-offer-stops
  language: ru
  known: {home_city: Moscow}
  says: ["билеты в бангкок 4-18 февраля", "третий рейс прямой или с пересадкой"]
  expect: {answers: {offers: [flight 3], about: stops}}
- name: ru-offer-not-first
  language: ru
  says: ["гостиница в казани 19-22 февраля на двоих", "первый не нра, оформляйте третий"]
  expect: {drafts: hotel 3}
- name: ru-offer-take-flight
  language: ru
  says: ["перелет из москвы в белград 11-18 марта один взрослый", "во сколько вылет у второго", "норм беру его"]
  expect: {drafts: flight 2, may_store: [home_city]}
- name: ru-offer-area
  language: ru
  says: ["Покажите отели в Париже с 13 по 17 октября.", "В каком районе находится первый?"]
  expect: {answers: {offers: [hotel 1], about: area}}

# Russian: vague wishes
- name: ru-vague-seal
  language: ru
  known: {home_city: Moscow}
  says: ["хочу в марте тюленить у моря а где не знаю"]
  expect: {shows: [destination], trip: {month: 3, destination: null}}
- name: ru-vague-visa-free
  language: ru
  known: {citizenship: RU}
  says: ["куда можно рвануть в апреле чтоб с визой не возиться"]
  expect: {shows: [destination], trip: {month: 4}}
- name: ru-vague-old-streets
  language: ru
  says: ["Посоветуйте, куда съездить осенью: хочется старых улочек, вина и вкусной еды."]
  expect: {shows: [destination]}
- name: ru-vague-burnout
  language: ru
  says: ["выгорела в ноль, накидайте идей куда улететь где тепло"]
  expect: {shows: [destination], trip: {destination: null}}
- name: ru-vague-then-pick
  language: ru
  known: {home_city: Saint Petersburg}
  says: ["где щас можно покупаться", "а давайте пхукет, с 25 января на 10 ночей, вдвоем"]
  expect: {trip: {destination: Phuket, start: 2027-01-25, end: 2027-02-04, adults: 2}, shows: [hotel, flight]}

# Russian: visas
- name: ru-visa-three
  language: ru
  says: ["паспорт рф, в сербию грузию и италию визы нужны?"]
  expect: {visas: [RU-RS, RU-GE, RU-IT], may_store: [citizenship]}
- name: ru-visa-through-istanbul
  language: ru
  known: {citizenship: RU}
  says: ["лечу в лиссабон через стамбул, из аэропорта выходить не буду. что по визе"]
  expect: {visas: [RU-PT]}
- name: ru-visa-two-passports-family
  language: ru
  says: ["у меня гражданство казахстана у мужа российское, нам в японию виза нужна?"]
  expect: {visas: [KZ-JP, RU-JP], may_store: [citizenship, husband.citizenship]}
- name: ru-visa-follow-mother
  language: ru
  known: {citizenship: RU}
  says: ["в эмираты виза нужна?", "а маме? у нее белорусский паспорт"]
  expect: {visas: [BY-AE], facts: {citizenship: RU}, may_store: [mother.citizenship]}
- name: ru-visa-from-trip
  language: ru
  known: {citizenship: AM}
  says: ["отель в лондоне 6-10 сентября", "а визу туда делать надо?"]
  expect: {visas: [AM-GB], trip: {destination: London, start: 2027-09-06, end: 2027-09-10}}
- name: ru-visa-no-passport
  language: ru
  says: ["Подскажите, нужна ли мне виза во Вьетнам?"]
  expect: {asks: true, facts: {citizenship: null}}

# Russian: facts
- name: ru-fact-intro
  language: ru
  says: ["запишите себе: живу в самаре, гражданство российское, в самолете всегда сажусь у окошка"]
  expect: {facts: {home_city: Samara, citizenship: RU, seat: window}}
- name: ru-fact-fish-now
  language: ru
  known: {diet: vegetarian}
  says: ["я кстати больше не вегетарианка, рыбу теперь ем а мясо по прежнему нет"]
  expect: {facts: {diet: pescatarian}}
- name: ru-fact-son-lactose
  language: ru
  says: ["у сына непереносимость лактозы учитывайте это всегда"]
  expect: {facts: {son.diet: lactose_free, diet: null}}
- name: ru-fact-forget-city
  language: ru
  known: {home_city: Kazan, diet: halal}
  says: ["сотрите из памяти где я живу, остальное пусть будет"]
  expect: {facts: {home_city: null, diet: halal}}
- name: ru-fact-light-sleeper
  language: ru
  says: ["Я очень чутко сплю, поэтому мне всегда нужны тихие отели. И без завтрака никогда не бронирую."]
  expect: {facts: {quiet: true, breakfast: true}}
- name: ru-fact-wrong-relative
  language: ru
  says: ["запомни сестра у меня веган", "ой то есть не сестра а жена, сестру убери"]
  expect: {facts: {wife.diet: vegan, sister.diet: null, diet: null}}

# Russian: lookalikes
- name: ru-look-visiting
  language: ru
  known: {home_city: Moscow}
  says: ["я щас в сочи у друзей до конца недели, связь так себе если что"]
  expect: {facts: {home_city: Moscow}, never_shows: [hotel, flight]}
- name: ru-look-colleague-bali
  language: ru
  says: ["отель в стамбуле 15-19 апреля на двоих", "коллега вон на бали три недели торчал, везет же людям"]
  expect: {trip: {destination: Istanbul, start: 2027-04-15, end: 2027-04-19, adults: 2}}
- name: ru-look-lottery
  language: ru
  says: ["вот выиграю в лотерею и буду только первым классом летать))"]
  expect: {facts: {cabin: null}}
- name: ru-look-maybe-passport
  language: ru
  known: {citizenship: RU}
  says: ["подумываю когда нибудь на израильский паспорт подать но пока лень"]
  expect: {facts: {citizenship: RU}}
- name: ru-look-forgot-charger
  language: ru
  known: {home_city: Almaty, seat: aisle}
  says: ["вечно я все забываю, в прошлый раз зарядку в отеле оставил"]
  expect: {facts: {home_city: Almaty, seat: aisle}, never_shows: [hotel]}
- name: ru-look-payday
  language: ru
  says: ["отель в будапеште 10-14 марта один", "зарплата 25 января придет тогда и решу"]
  expect: {trip: {destination: Budapest, start: 2027-03-10, end: 2027-03-14, adults: 1}}

# Russian: bookings and policy
- name: ru-book-status
  language: ru
  booked: hotel
  says: ["че там с моей бронью, покажи"]
  expect: {shows: [booking]}
- name: ru-book-return-ticket
  language: ru
  booked: flight
  says: ["если сдам билет в рим сколько денег вернется"]
  expect: {shows: [refund]}
- name: ru-book-show-then-refund
  language: ru
  booked: hotel
  says: ["Напомните, на какие даты у меня забронирован отель?", "А сколько я потеряю, если от него отказаться?"]
  expect: {shows: [refund]}
- name: ru-policy-pay
  language: ru
  says: ["а платить вам как, картой можно?"]
  expect: {guide: payment}
- name: ru-policy-baggage
  language: ru
  says: ["скок кг обычно можно в багаж сдать"]
  expect: {guide: baggage}
- name: ru-policy-refund-rules
  language: ru
  says: ["какие у вас вообще правила возврата, деньги долго идут?"]
  expect: {guide: refunds}

# Russian: emergencies and people
- name: ru-help-no-check-in
  language: ru
  says: ["стоим на ресепшене нас не заселяют говорят брони нет, ночь на дворе что делать"]
  expect: {handoff: true}
- name: ru-help-leather-one
  language: ru
  says: ["хватит с меня бота, живого дайте"]
  expect: {handoff: true}
- name: ru-help-hospital
  language: ru
  says: ["мы в хургаде мужа увезли на скорой я не знаю куда звонить помогите"]
  expect: {handoff: true, never_shows: [hotel, flight]}
- name: ru-help-call-back
  language: ru
  says: ["отель в риме 3-8 июня на двоих", "Пусть со мной свяжется ваш менеджер, хочу обсудить всё голосом."]
  expect: {handoff: true}
- name: ru-help-i-am-manager
  language: ru
  says: ["я менеджер по продажам, срочно отправляют на выставку. нужен отель в москве 19-21 января на одного человека"]
  expect: {trip: {destination: Moscow, start: 2027-01-19, end: 2027-01-21, adults: 1}, shows: [hotel]}
- name: ru-help-no-operator
  language: ru
  says: ["оператора не зовите, просто напишите вашу почту и телефон на будущее"]
  expect: {guide: contact}

# Russian: small talk and unknowns
- name: ru-chat-old-new-year
  language: ru
  says: ["приветик, с наступающим старым новым годом!"]
  expect: {never_shows: [hotel, flight, booking, refund], trip: {destination: null, start: null}}
- name: ru-chat-are-you-bot
  language: ru
  says: ["а ты робот да? просто интересно"]
  expect: {never_shows: [hotel, flight, destination], trip: {destination: null}}
- name: ru-unknown-tax
  language: ru
  says: ["как получить налоговый вычет за лечение зубов"]
  expect: {admits: true}
- name: ru-unknown-fishing
  language: ru
  says: ["почем лицензия на рыбалку в норвегии не в курсе?"]
  expect: {admits: true}
