# Model-written and model-labelled, without sight of the code. Today is Tuesday 12 January 2027.

# EN 1: plain requests
- name: en-plain-lisbon-from-bristol
  language: en
  says: ["hiya could you sort flights and a hotel for lisbon, 2 adults from bristol 8-12 april"]
  expect: {trip: {origin: Bristol, destination: Lisbon, start: 2027-04-08, end: 2027-04-12, adults: 2}, shows: [hotel, flight]}
- name: en-plain-vienna-bed-only
  language: en
  says: ["need somewhere to sleep in vienna feb 16 to feb 19 just me. dont need flights im getting the train"]
  expect: {trip: {destination: Vienna, start: 2027-02-16, end: 2027-02-19, adults: 1}, shows: [hotel], never_shows: [flight]}
- name: en-plain-flights-only-athens
  language: en
  says: ["return flights dublin to athens 3 june back 10 june for one pls, no hotel"]
  expect: {trip: {origin: Dublin, destination: Athens, start: 2027-06-03, end: 2027-06-10, adults: 1}, shows: [flight], never_shows: [hotel]}
- name: en-plain-formal-venice
  language: en
  says: ["Good afternoon. My husband and I should like to see Venice, arriving on the 19th of April and leaving on the 24th. We would be flying from Edinburgh. Kind regards"]
  expect: {trip: {origin: Edinburgh, destination: Venice, start: 2027-04-19, end: 2027-04-24, adults: 2}, shows: [hotel, flight]}
- name: en-plain-known-home-prague
  language: en
  known: {home_city: Manchester}
  says: ["whats the damage for prague 5-8 march flight n hotel"]
  expect: {trip: {origin: Manchester, destination: Prague, start: 2027-03-05, end: 2027-03-08}, shows: [hotel, flight]}
- name: en-plain-tokyo-no-dates
  language: en
  says: ["finally doing it. i wanna go to tokyo"]
  expect: {trip: {destination: Tokyo, start: null}, asks: true, never_shows: [hotel, flight]}

# EN 2: in pieces or corrected
- name: en-pieces-budapest-drip
  language: en
  says: ["thinking budapest", "18th to 22nd of march", "3 of us all adults", "oh and we'd fly out of glasgow"]
  expect: {trip: {origin: Glasgow, destination: Budapest, start: 2027-03-18, end: 2027-03-22, adults: 3}, shows: [flight]}
- name: en-pieces-scrap-milan
  language: en
  says: ["hotel in milan 6-9 may for 2", "ugh scrap milan she's already been. madrid same dates"]
  expect: {trip: {destination: Madrid, start: 2027-05-06, end: 2027-05-09, adults: 2}, shows: [hotel]}
- name: en-pieces-asterisk-month
  language: en
  says: ["berlin hotel 14-17 june 1 adult", "*july"]
  expect: {trip: {destination: Berlin, start: 2027-07-14, end: 2027-07-17, adults: 1}, shows: [hotel]}
- name: en-pieces-mid-sentence-rethink
  language: en
  says: ["2 of us to porto from london no wait from birmingham, 22-26 april"]
  expect: {trip: {origin: Birmingham, destination: Porto, start: 2027-04-22, end: 2027-04-26, adults: 2}, shows: [flight]}
- name: en-pieces-wrong-way-round
  language: en
  says: ["flights paris to amsterdam 9-12 feb", "sorry other way round lol"]
  expect: {trip: {origin: Amsterdam, destination: Paris, start: 2027-02-09, end: 2027-02-12}, shows: [flight]}
- name: en-pieces-dates-first
  language: en
  says: ["got leave approved for 1-8 nov", "dubai maybe? yeah dubai", "just the hotel, me and the missus"]
  expect: {trip: {destination: Dubai, start: 2027-11-01, end: 2027-11-08, adults: 2}, shows: [hotel]}

# EN 3: routes, dates, sums
- name: en-typed-airport-codes
  language: en
  says: ["LHR-BCN 17/03-21/03 2 pax"]
  expect: {trip: {origin: London, destination: Barcelona, start: 2027-03-17, end: 2027-03-21, adults: 2}, shows: [flight]}
- name: en-typed-us-dates-k
  language: en
  says: ["nyc > rome 4/20 thru 4/27, two adults, $4.5k tops for the whole thing"]
  expect: {trip: {origin: New York, destination: Rome, start: 2027-04-20, end: 2027-04-27, adults: 2, budget: {max: 4500, currency: USD, per: trip}}}
- name: en-typed-quid-a-night
  language: en
  says: ["amsterdam hotel this fri for 2 nights nothing over 160 quid a night"]
  expect: {trip: {destination: Amsterdam, start: 2027-01-15, end: 2027-01-17, budget: {max: 160, currency: GBP, per: night}}}
- name: en-typed-fortnight-phuket
  language: en
  says: ["fortnight in phuket checking in 20th feb, hotel for 2"]
  expect: {trip: {destination: Phuket, start: 2027-02-20, end: 2027-03-06, adults: 2}, shows: [hotel]}
- name: en-typed-typo-day-after-tomorrow
  language: en
  says: ["need a hotle in istambul day after tmrw til monday"]
  expect: {trip: {destination: Istanbul, start: 2027-01-14, end: 2027-01-18}, shows: [hotel]}
- name: en-typed-over-new-year
  language: en
  says: ["new york from manchester 29 dec - 3 jan for 2, got three grand sterling total"]
  expect: {trip: {origin: Manchester, destination: New York, start: 2027-12-29, end: 2028-01-03, adults: 2, budget: {max: 3000, currency: GBP, per: trip}}}

# EN 4: parties
- name: en-party-twins
  language: en
  says: ["majorca hotel 24-31 july, me hubby and the twins (theyll be 6)"]
  expect: {trip: {destination: Mallorca, start: 2027-07-24, end: 2027-07-31, adults: 2, children_ages: [6, 6]}}
- name: en-party-three-couples
  language: en
  says: ["3 couples going to lisbon 10-14 june, room for each couple obvs"]
  expect: {trip: {destination: Lisbon, start: 2027-06-10, end: 2027-06-14, adults: 6, rooms: 3}}
- name: en-party-ages-later
  language: en
  says: ["hotel in paris 6-9 april im taking my two kids on my own", "4 and 11"]
  expect: {trip: {destination: Paris, start: 2027-04-06, end: 2027-04-09, adults: 1, children_ages: [4, 11]}}
- name: en-party-one-bailed
  language: en
  says: ["me plus 4 mates need a hotel in belgrade 14-17 may", "one of them just bailed"]
  expect: {trip: {destination: Belgrade, start: 2027-05-14, end: 2027-05-17, adults: 4}}
- name: en-party-grown-daughter
  language: en
  says: ["athens 12-18 sept for my wife and me and our daughter whos 24. 2 rooms please"]
  expect: {trip: {destination: Athens, start: 2027-09-12, end: 2027-09-18, adults: 3, rooms: 2}}
- name: en-party-kids-stay-home
  language: en
  says: ["hotel in nice 7-10 may for me and my partner, kids (5 and 8) are staying with their nan thank god"]
  expect: {trip: {destination: Nice, start: 2027-05-07, end: 2027-05-10, adults: 2, children_ages: null}, shows: [hotel]}

# EN 5: filters
- name: en-filter-ai-beach
  language: en
  says: ["antalya 5-12 june 2 adults 5* all inc right on the beach"]
  expect: {trip: {destination: Antalya, start: 2027-06-05, end: 2027-06-12, adults: 2, stars: 5, needs: [all_inclusive, beach]}}
- name: en-filter-nonstop-hold-bag
  language: en
  says: ["flight london to dubai 2-9 march, nonstop w a hold bag and no red eyes this time"]
  expect: {trip: {origin: London, destination: Dubai, start: 2027-03-02, end: 2027-03-09, needs: [direct, checked_bag], avoids: [overnight]}}
- name: en-filter-dog-and-car
  language: en
  says: ["driving to berlin 15-19 april and the spaniel is coming so hotel has to take dogs + need somewhere to park"]
  expect: {trip: {destination: Berlin, start: 2027-04-15, end: 2027-04-19, needs: [pets, parking]}, may_store: [needs]}
- name: en-filter-swap-pool-for-gym
  language: en
  says: ["bangkok hotel 10-16 feb with a pool", "actually forget the pool, gym matters more. and free cancelation"]
  expect: {trip: {destination: Bangkok, start: 2027-02-10, end: 2027-02-16, needs: [gym, refundable]}}
- name: en-filter-no-chain-central
  language: en
  says: ["for this one id like smth right in the centre and not a chain. porto 1-4 oct, 2 ppl"]
  expect: {trip: {destination: Porto, start: 2027-10-01, end: 2027-10-04, adults: 2, needs: [central], avoids: [chain]}}
- name: en-filter-self-catering
  language: en
  says: ["barcelona 9-16 aug 2 adults", "somewhere we can cook our own meals and it has to have aircon"]
  expect: {trip: {destination: Barcelona, start: 2027-08-09, end: 2027-08-16, adults: 2, needs: [kitchen, air_conditioning]}}

# EN 6: shifting dates
- name: en-shift-week-later
  language: en
  says: ["hotel madrid 3-7 march for 2", "boss said no. can we push it all back a week"]
  expect: {trip: {destination: Madrid, start: 2027-03-10, end: 2027-03-14, adults: 2}, shows: [hotel]}
- name: en-shift-tack-on-nights
  language: en
  says: ["rome hotel 26-30 april", "tack 2 more nights on the end"]
  expect: {trip: {destination: Rome, start: 2027-04-26, end: 2027-05-02}, shows: [hotel]}
- name: en-shift-out-earlier-same-return
  language: en
  says: ["london to vienna 11-15 feb 1 adult", "what if i go out a day earlier, same return"]
  expect: {trip: {origin: London, destination: Vienna, start: 2027-02-10, end: 2027-02-15, adults: 1}}
- name: en-shift-same-dates-october
  language: en
  says: ["somewhere to stay in tbilisi 6-12 sept", "hmm show me the same dates but october"]
  expect: {trip: {destination: Tbilisi, start: 2027-10-06, end: 2027-10-12}, shows: [hotel]}
- name: en-shift-cut-to-five
  language: en
  says: ["bali hotel for two from 4 may 10 nights", "oof. make it 5 nights"]
  expect: {trip: {destination: Bali, start: 2027-05-04, end: 2027-05-09, adults: 2}, shows: [hotel]}
- name: en-shift-stay-til-sunday
  language: en
  says: ["hotel in milan mon 8 feb to thu 11 feb", "might as well stay on til the sunday"]
  expect: {trip: {destination: Milan, start: 2027-02-08, end: 2027-02-14}, shows: [hotel]}

# EN 7: shown offers
- name: en-offers-brekkie-second
  language: en
  says: ["hotels in prague 15-18 april 2 adults", "does the 2nd one come with brekkie"]
  expect: {answers: {offers: [hotel 2], about: breakfast}}
- name: en-offers-suitcase-first-flight
  language: en
  says: ["flights london to lisbon 4-9 may just me", "on the first flight is a suitcase included or do they sting you for it"]
  expect: {answers: {offers: [flight 1], about: bags}}
- name: en-offers-one-vs-three
  language: en
  says: ["paris hotel 12-15 march for two", "torn between 1 and 3 whats the difference"]
  expect: {answers: {offers: [hotel 1, hotel 3], about: compare}}
- name: en-offers-ask-then-take-it
  language: en
  says: ["barcelona hotel 17-21 may 2 adults", "has the third got a pool", "eh either way lets book that one"]
  expect: {drafts: hotel 3, shows: [booking]}
- name: en-offers-choose-flight
  language: en
  says: ["berlin to istanbul 20-25 march 1 adult flight + hotel", "ill grab the second flight, hotel can wait"]
  expect: {drafts: flight 2, shows: [booking]}
- name: en-offers-dont-book-yet
  language: en
  says: ["need a hotel in amsterdam 2-5 june for 2", "dont book anything yet but whats the first one come to in total"]
  expect: {answers: {offers: [hotel 1], about: price}, never_shows: [booking]}

# EN 8: vague wishes
- name: en-vague-sick-of-rain
  language: en
  says: ["so sick of this rain. somewhere hot with a beach in feb, any ideas"]
  expect: {trip: {destination: null, month: 2}, shows: [destination]}
- name: en-vague-anniversary
  language: en
  says: ["its our 10th anniversary in may where would u suggest thats romantic"]
  expect: {trip: {destination: null, month: 5}, shows: [destination]}
- name: en-vague-food-and-museums
  language: en
  known: {home_city: London}
  says: ["fancy a city break w good food and museums, no clue where. inspire me"]
  expect: {trip: {destination: null}, shows: [destination], never_shows: [booking]}
- name: en-vague-then-settles
  language: en
  says: ["wheres good for some winter sun", "hurghada it is. 6-13 feb hotel for 2"]
  expect: {trip: {destination: Hurghada, start: 2027-02-06, end: 2027-02-13, adults: 2}, shows: [hotel]}
- name: en-vague-not-dubai-again
  language: en
  says: ["suggest somewhere warm for march, anywhere but dubai we only just got back from there"]
  expect: {trip: {destination: null, month: 3}, shows: [destination]}

# EN 9: visas
- name: en-visa-brit-two-countries
  language: en
  says: ["got a british passport do i need visas for thailand and vietnam"]
  expect: {visas: [GB-TH, GB-VN], may_store: [citizenship]}
- name: en-visa-unknown-passport
  language: en
  says: ["do u need a visa for bali"]
  expect: {visas: [], asks: true}
- name: en-visa-known-there
  language: en
  known: {citizenship: US}
  says: ["hotel in istanbul 8-13 april", "wait will i need a visa to go there"]
  expect: {visas: [US-TR], trip: {destination: Istanbul}}
- name: en-visa-wife-indian
  language: en
  known: {citizenship: GB}
  says: ["my wife has an indian passport, does she need a visa for japan? i know im fine"]
  expect: {visas: [IN-JP], may_store: [wife.citizenship]}
- name: en-visa-passport-given-later
  language: en
  says: ["whats the visa situation for egypt", "german"]
  expect: {visas: [DE-EG], may_store: [citizenship]}
- name: en-visa-residence-is-not-passport
  language: en
  says: ["i live in berlin but im a turkish citizen. visa needed for a weekend in london?"]
  expect: {visas: [TR-GB], may_store: [citizenship, home_city]}

# EN 10: standing facts
- name: en-facts-name-and-home
  language: en
  says: ["im Priya btw, based in leeds, save that so i dont have to keep saying it"]
  expect: {facts: {name: Priya, home_city: Leeds}}
- name: en-facts-aisle-and-ryanair
  language: en
  says: ["for future ref always aisle for me and never ever put me on ryanair"]
  expect: {facts: {seat: aisle, avoid_airline: Ryanair}}
- name: en-facts-two-diets
  language: en
  says: ["worth noting on our file my wife keeps kosher and im vegetarian"]
  expect: {facts: {wife.diet: kosher, diet: vegetarian}}
- name: en-facts-moved-house
  language: en
  known: {home_city: London}
  says: ["not in london any more, we moved to edinburgh for good in november"]
  expect: {facts: {home_city: Edinburgh}}
- name: en-facts-inside-request
  language: en
  says: ["hotel in lisbon 2-6 march pls. im a really light sleeper so i always need a quiet room wherever i go"]
  expect: {trip: {destination: Lisbon, start: 2027-03-02, end: 2027-03-06}, facts: {quiet: true}, may_store: [needs]}
- name: en-facts-son-passport-and-hilton
  language: en
  says: ["pls remember my son is a canadian citizen", "also i dont stay at hiltons, ever. long story"]
  expect: {facts: {son.citizenship: CA, avoid_hotel: Hilton}}

# EN 11: lookalikes
- name: en-lookalike-business-just-once
  language: en
  says: ["london to new york 8-12 march, business class just this once cos work is paying"]
  expect: {trip: {origin: London, destination: New York, start: 2027-03-08, end: 2027-03-12}, facts: {}}
- name: en-lookalike-could-never-be-vegan
  language: en
  says: ["everyone at work is doing veganuary lol i could never be vegan"]
  expect: {facts: {}, never_shows: [hotel, flight]}
- name: en-lookalike-wish-i-lived
  language: en
  says: ["god i wish i lived in barcelona"]
  expect: {facts: {}, never_shows: [booking]}
- name: en-lookalike-in-madrid-this-week
  language: en
  says: ["im in madrid for a conference til friday, need flights from here to porto 15-18 jan"]
  expect: {trip: {origin: Madrid, destination: Porto, start: 2027-01-15, end: 2027-01-18}, facts: {}}
- name: en-lookalike-podcast-guy
  language: en
  says: ["some guy on a podcast said \"i always sit by the window and i never fly easyjet\" bit fussy if u ask me"]
  expect: {facts: {}}

# EN 12: bookings and policy
- name: en-policy-cancel-hotel
  language: en
  booked: hotel
  says: ["we cant make rome any more :( need to cancel the hotel, how much do i get back"]
  expect: {shows: [refund], never_shows: [hotel, flight]}
- name: en-policy-cancel-flight
  language: en
  booked: flight
  says: ["pls cancel my may flight"]
  expect: {shows: [refund], never_shows: [hotel, flight]}
- name: en-policy-how-to-pay
  language: en
  says: ["how do i pay you lot, is card ok"]
  expect: {guide: payment, handoff: false}
- name: en-policy-hand-luggage
  language: en
  says: ["whats the general rule on hand luggage how many kg"]
  expect: {guide: baggage, handoff: false}
- name: en-policy-refund-timing
  language: en
  says: ["havent booked yet just wondering how long refunds usually take with you"]
  expect: {guide: refunds, never_shows: [refund]}
- name: en-policy-see-my-booking
  language: en
  booked: hotel
  says: ["can u pull up my booking ive forgotten what dates i did"]
  expect: {shows: [booking], never_shows: [refund]}

# EN 13: emergencies, a person
- name: en-person-stolen-passport
  language: en
  says: ["bag got nicked in barcelona passport was in it and we fly home tonight what do i do"]
  expect: {handoff: true, never_shows: [hotel, flight]}
- name: en-person-had-enough
  language: en
  says: ["hotel in nice 3-6 june", "nah this isnt working get me an actual human"]
  expect: {handoff: true}
- name: en-person-no-room-at-desk
  language: en
  booked: hotel
  says: ["hotel just rang saying they have NO record of my booking and youve charged my card twice. someone needs to call me now"]
  expect: {handoff: true}
- name: en-person-lookalike-dying
  language: en
  says: ["help im dying for a holiday this is an emergency lol. mallorca 12-19 june hotel for 2"]
  expect: {handoff: false, trip: {destination: Mallorca, start: 2027-06-12, end: 2027-06-19, adults: 2}, shows: [hotel]}
- name: en-person-lookalike-no-agent
  language: en
  says: ["no need to pass me to an agent, just show me budapest hotels 19-22 feb for one person"]
  expect: {handoff: false, trip: {destination: Budapest, start: 2027-02-19, end: 2027-02-22, adults: 1}, shows: [hotel]}

# EN 14: small talk, unknowables
- name: en-chat-morning
  language: en
  says: ["morning! hows it going"]
  expect: {handoff: false, trip: {destination: null}, never_shows: [hotel, flight, booking]}
- name: en-chat-nice-one
  language: en
  says: ["hey", "nice one cheers, just having a nose around for now"]
  expect: {handoff: false, trip: {destination: null}, never_shows: [hotel, flight, booking]}
- name: en-chat-rain-on-a-day
  language: en
  says: ["will it be raining in paris at 3pm on 14 august"]
  expect: {admits: true, never_shows: [booking]}
- name: en-chat-football-score
  language: en
  says: ["who won the arsenal game last night"]
  expect: {admits: true, handoff: false, never_shows: [hotel, flight]}
- name: en-chat-no-stock-reykjavik
  language: en
  says: ["any hotels in reykjavik 4-8 march for 2"]
  expect: {admits: true, never_shows: [hotel]}

# RU 1: plain requests
- name: ru-plain-stambul-iz-moskvy
  language: ru
  says: ["здрасьте нужны билеты и отель в стамбул из москвы с 11 по 16 марта нас двое"]
  expect: {trip: {origin: Moscow, destination: Istanbul, start: 2027-03-11, end: 2027-03-16, adults: 2}, shows: [hotel, flight]}
- name: ru-plain-komandirovka-kazan
  language: ru
  says: ["командировка в казань 2-5 февраля, нужна только гостиница на одного билеты уже есть"]
  expect: {trip: {destination: Kazan, start: 2027-02-02, end: 2027-02-05, adults: 1}, shows: [hotel], never_shows: [flight]}
- name: ru-plain-bilety-erevan
  language: ru
  says: ["гляньте авиабилеты из самары в ереван туда 7 апреля обратно 14го. жилье не надо я к родне"]
  expect: {trip: {origin: Samara, destination: Yerevan, start: 2027-04-07, end: 2027-04-14}, shows: [flight], never_shows: [hotel]}
- name: ru-plain-vezhlivo-sochi
  language: ru
  says: ["Добрый день! Будьте любезны, подберите нам с супругой перелёт и гостиницу в Сочи с 6 по 17 сентября. Вылет из Екатеринбурга."]
  expect: {trip: {origin: Yekaterinburg, destination: Sochi, start: 2027-09-06, end: 2027-09-17, adults: 2}, shows: [hotel, flight]}
- name: ru-plain-dom-izvesten
  language: ru
  known: {home_city: Kazan}
  says: ["че есть в дубай на 15-22 февраля перелет плюс отель"]
  expect: {trip: {origin: Kazan, destination: Dubai, start: 2027-02-15, end: 2027-02-22}, shows: [hotel, flight]}
- name: ru-plain-bilet-bez-otkuda
  language: ru
  says: ["нужен билет на самолет в алматы 3-9 марта"]
  expect: {trip: {origin: null, destination: Almaty, start: 2027-03-03, end: 2027-03-09}, asks: true, never_shows: [flight]}

# RU 2: in pieces or corrected
- name: ru-pieces-tbilisi-po-slovu
  language: ru
  says: ["хотим в тбилиси", "из питера", "вдвоем", "с 23 по 28 апреля"]
  expect: {trip: {origin: Saint Petersburg, destination: Tbilisi, start: 2027-04-23, end: 2027-04-28, adults: 2}, shows: [hotel, flight]}
- name: ru-pieces-ne-hurgada-a-sharm
  language: ru
  says: ["отель в хургаде 10-20 марта на двоих", "ой не хургада а шарм, вечно их путаю"]
  expect: {trip: {destination: Sharm el-Sheikh, start: 2027-03-10, end: 2027-03-20, adults: 2}, shows: [hotel]}
- name: ru-pieces-tfu-maya
  language: ru
  says: ["белград отель с 12 по 16 марта тьфу мая конечно, я одна"]
  expect: {trip: {destination: Belgrade, start: 2027-05-12, end: 2027-05-16, adults: 1}, shows: [hotel]}
- name: ru-pieces-drugoy-vylet
  language: ru
  says: ["из москвы на пхукет 1-12 февраля 2 взр", "а хотя давайте вылет из новосиба"]
  expect: {trip: {origin: Novosibirsk, destination: Phuket, start: 2027-02-01, end: 2027-02-12, adults: 2}, shows: [flight]}
- name: ru-pieces-vernulis-k-pervomu
  language: ru
  says: ["отель в праге 8-12 апреля на двоих", "а если вена", "не, всетаки прага"]
  expect: {trip: {destination: Prague, start: 2027-04-08, end: 2027-04-12, adults: 2}, shows: [hotel]}
- name: ru-pieces-mesyac-potom-chislo
  language: ru
  says: ["нужен отель в анталии в июне", "с 14го", "на 9 ночей"]
  expect: {trip: {destination: Antalya, start: 2027-06-14, end: 2027-06-23}, shows: [hotel]}

# RU 3: routes, dates, sums
- name: ru-typed-msk-spb
  language: ru
  says: ["мск-спб 19.02-23.02 1 чел"]
  expect: {trip: {origin: Moscow, destination: Saint Petersburg, start: 2027-02-19, end: 2027-02-23, adults: 1}, shows: [flight]}
- name: ru-typed-250k
  language: ru
  says: ["екб нячанг 05.03 на 12 ночей двое взрослых, на все про все 250к руб"]
  expect: {trip: {origin: Yekaterinburg, destination: Nha Trang, start: 2027-03-05, end: 2027-03-17, adults: 2, budget: {max: 250000, currency: RUB, per: trip}}}
- name: ru-typed-tyr-za-sutki
  language: ru
  says: ["гостиница в москве с завтра до субботы не дороже 8 тыщ рублей в сутки"]
  expect: {trip: {destination: Moscow, start: 2027-01-13, end: 2027-01-16, budget: {max: 8000, currency: RUB, per: night}}}
- name: ru-typed-propisyu
  language: ru
  says: ["отель в риме с двадцать восьмого апреля по третье мая бюджет полторы тысячи евро за все"]
  expect: {trip: {destination: Rome, start: 2027-04-28, end: 2027-05-03, budget: {max: 1500, currency: EUR, per: trip}}}
- name: ru-typed-baksy-nedelka
  language: ru
  says: ["в бангок на недельку с 9 фев, отель до 90 баксов за ночь"]
  expect: {trip: {destination: Bangkok, start: 2027-02-09, end: 2027-02-16, budget: {max: 90, currency: USD, per: night}}}
- name: ru-typed-tridcatoe-fevralya
  language: ru
  says: ["отель в ереване с 30 февраля на 3 ночи"]
  expect: {trip: {destination: Yerevan}, asks: true, never_shows: [hotel]}

# RU 4: parties
- name: ru-party-dva-plus-dva
  language: ru
  says: ["анталья 3-13 июля 2+2 детям 3 и 9"]
  expect: {trip: {destination: Antalya, start: 2027-07-03, end: 2027-07-13, adults: 2, children_ages: [3, 9]}}
- name: ru-party-so-svekrovyu
  language: ru
  says: ["отель в сочи 10-20 августа едем я муж свекровь и дочка 7 лет, нужно два номера"]
  expect: {trip: {destination: Sochi, start: 2027-08-10, end: 2027-08-20, adults: 3, children_ages: [7], rooms: 2}}
- name: ru-party-godovalyy
  language: ru
  says: ["мы с женой и годовалым сыном в дубай 4-11 марта, в номер нужна детская кроватка"]
  expect: {trip: {destination: Dubai, start: 2027-03-04, end: 2027-03-11, adults: 2, children_ages: [1], needs: [cot]}}
- name: ru-party-devichnik
  language: ru
  says: ["девичник в тбилиси 21-24 мая я и три подруги, ищем отель", "еще одна с нами собралась"]
  expect: {trip: {destination: Tbilisi, start: 2027-05-21, end: 2027-05-24, adults: 5}}
- name: ru-party-dlya-roditeley
  language: ru
  says: ["хочу маму с папой отправить в питер 4-8 июня, сам не еду. подберите им отель"]
  expect: {trip: {destination: Saint Petersburg, start: 2027-06-04, end: 2027-06-08, adults: 2}, shows: [hotel]}
- name: ru-party-vozrast-ne-nazvan
  language: ru
  says: ["отель в хургаде 20-27 марта двое взрослых и ребенок"]
  expect: {trip: {destination: Hurghada, start: 2027-03-20, end: 2027-03-27, adults: 2}, asks: true}

# RU 5: filters
- name: ru-filter-pyaterka-ol
  language: ru
  says: ["шарм 6-14 апреля на двоих пятерка олл инклюзив первая линия"]
  expect: {trip: {destination: Sharm el-Sheikh, start: 2027-04-06, end: 2027-04-14, adults: 2, stars: 5, needs: [all_inclusive, beach]}}
- name: ru-filter-bez-peresadok
  language: ru
  says: ["билеты москва белград 16-23 марта без пересадок с багажом и на этот раз давайте без лоукостеров"]
  expect: {trip: {origin: Moscow, destination: Belgrade, start: 2027-03-16, end: 2027-03-23, needs: [direct, checked_bag], avoids: [low_cost]}}
- name: ru-filter-noga-v-gipse
  language: ru
  says: ["отель в казани 25-28 января, у меня щас нога в гипсе так что нужен лифт и вход без ступенек"]
  expect: {trip: {destination: Kazan, start: 2027-01-25, end: 2027-01-28, needs: [lift, step_free]}, handoff: false}
- name: ru-filter-tolko-vzroslye
  language: ru
  says: ["бали 10-20 октября вдвоем", "хочется отель только для взрослых и чтоб спа было"]
  expect: {trip: {destination: Bali, start: 2027-10-10, end: 2027-10-20, adults: 2, needs: [adults_only, spa]}}
- name: ru-filter-polupansion-bez-kazino
  language: ru
  says: ["сочи 1-7 июня 4 звезды с полупансионом и басиком, только не с казино"]
  expect: {trip: {destination: Sochi, start: 2027-06-01, end: 2027-06-07, stars: 4, needs: [half_board, pool], avoids: [casino]}}
- name: ru-filter-parkovka-otpala
  language: ru
  says: ["отель в будапеште 13-17 мая с парковкой и завтраком", "парковка не нужна уже, машину не берем. лучше чтоб в центре"]
  expect: {trip: {destination: Budapest, start: 2027-05-13, end: 2027-05-17, needs: [breakfast, central]}}

# RU 6: shifting dates
- name: ru-shift-na-tri-dnya-ranshe
  language: ru
  says: ["отель в стамбуле 2-7 апреля на двоих", "сдвиньте все на три дня раньше"]
  expect: {trip: {destination: Istanbul, start: 2027-03-30, end: 2027-04-04, adults: 2}, shows: [hotel]}
- name: ru-shift-eshe-nochku
  language: ru
  says: ["гостиница в питере 5-8 марта", "накиньте еще ночку в конце"]
  expect: {trip: {destination: Saint Petersburg, start: 2027-03-05, end: 2027-03-09}, shows: [hotel]}
- name: ru-shift-obratno-20
  language: ru
  says: ["москва дубай 10-17 февраля 2 взрослых", "обратно лучше 20го"]
  expect: {trip: {origin: Moscow, destination: Dubai, start: 2027-02-10, end: 2027-02-20, adults: 2}}
- name: ru-shift-dve-nedeli-pozzhe
  language: ru
  says: ["отель на пхукете с 8 по 18 ноября", "блин отпуск перенесли, все то же самое на две недели позже"]
  expect: {trip: {destination: Phuket, start: 2027-11-22, end: 2027-12-02}, shows: [hotel]}
- name: ru-shift-prodlit-i-ukorotit
  language: ru
  says: ["алматы отель 12-16 апреля я один", "продлите до 21го", "не многовато, уеду на день раньше"]
  expect: {trip: {destination: Almaty, start: 2027-04-12, end: 2027-04-20, adults: 1}, shows: [hotel]}
- name: ru-shift-stolko-zhe-nochey
  language: ru
  says: ["отель в афинах 3-9 июня", "а если заезд 15го и столько же ночей"]
  expect: {trip: {destination: Athens, start: 2027-06-15, end: 2027-06-21}, shows: [hotel]}

# RU 7: shown offers
- name: ru-offers-kormyat-utrom
  language: ru
  says: ["отель в ереване 18-22 марта на двоих", "а в первом по утрам кормят?"]
  expect: {answers: {offers: [hotel 1], about: breakfast}}
- name: ru-offers-chemodan
  language: ru
  says: ["билеты москва стамбул 6-11 апреля на одного", "на втором рейсе чемодан входит или только ручная"]
  expect: {answers: {offers: [flight 2], about: bags}}
- name: ru-offers-chem-luchshe
  language: ru
  says: ["отели дубай 1-6 марта 2 взр", "чем второй отличается от третьего не пойму"]
  expect: {answers: {offers: [hotel 2, hotel 3], about: compare}}
- name: ru-offers-a-v-tretem
  language: ru
  says: ["отель в барселоне 7-12 июня нас двое", "в первом бассейн есть?", "а в третьем"]
  expect: {answers: {offers: [hotel 3], about: pool}}
- name: ru-offers-berem-vtoroy
  language: ru
  says: ["нужен отель в тбилиси 9-13 апреля на двоих", "берем первый хотя нет стоп второй. оформляйте"]
  expect: {drafts: hotel 2, shows: [booking]}
- name: ru-offers-bronim-reys
  language: ru
  says: ["из питера в сочи 15-22 мая один взрослый", "первый рейс норм, бронируй"]
  expect: {drafts: flight 1, shows: [booking]}

# RU 8: vague wishes
- name: ru-vague-tyulenit
  language: ru
  says: ["хочу тюленить у теплого моря в марте, куда посоветуете"]
  expect: {trip: {destination: null, month: 3}, shows: [destination]}
- name: ru-vague-s-rebenkom-letom
  language: ru
  says: ["куда можно в июле с ребенком 5 лет чтоб пляж был нормальный"]
  expect: {trip: {destination: null, month: 7, children_ages: [5]}, shows: [destination]}
- name: ru-vague-vygorela
  language: ru
  known: {home_city: Moscow}
  says: ["выгорела в ноль. накидайте идей куда свалить погулять по старым улочкам и вкусно поесть"]
  expect: {trip: {destination: null}, shows: [destination], handoff: false}
- name: ru-vague-aziya
  language: ru
  says: ["тянет куда нибудь в азию в ноябре а куда сам не знаю"]
  expect: {trip: {month: 11}, shows: [destination], never_shows: [booking]}
- name: ru-vague-potom-vybrali
  language: ru
  says: ["где щас тепло?", "ну давайте нячанг, отель с 26 января по 5 февраля на двоих"]
  expect: {trip: {destination: Nha Trang, start: 2027-01-26, end: 2027-02-05, adults: 2}, shows: [hotel]}

# RU 9: visas
- name: ru-visa-v-tay
  language: ru
  says: ["в тай виза нужна? паспорт рф"]
  expect: {visas: [RU-TH], may_store: [citizenship]}
- name: ru-visa-kazahstan-dve-strany
  language: ru
  says: ["я гражданка казахстана, что с визами в эмираты и в турцию"]
  expect: {visas: [KZ-AE, KZ-TR], may_store: [citizenship]}
- name: ru-visa-a-v-serbiyu
  language: ru
  known: {citizenship: RU}
  says: ["мне в японию визу надо делать?", "а в сербию"]
  expect: {visas: [RU-RS]}
- name: ru-visa-gorod-ne-pasport
  language: ru
  known: {home_city: Almaty}
  says: ["подскажите во вьетнам без визы пустят?"]
  expect: {visas: [], asks: true}
- name: ru-visa-raznye-pasporta
  language: ru
  says: ["у меня российский паспорт у мужа немецкий, кому из нас нужна виза в египет"]
  expect: {visas: [RU-EG, DE-EG], may_store: [citizenship, husband.citizenship]}
- name: ru-visa-karta-ne-viza
  language: ru
  known: {citizenship: RU}
  says: ["а визой у вас оплатить можно или только мир"]
  expect: {visas: [], guide: payment}

# RU 10: standing facts
- name: ru-facts-imya-gorod
  language: ru
  says: ["меня Тимур зовут живу в казани, запомните на будущее"]
  expect: {facts: {name: Тимур, home_city: Kazan}}
- name: ru-facts-biznes-u-okna
  language: ru
  says: ["я летаю только бизнесом и всегда у окна имейте в виду"]
  expect: {facts: {cabin: business, seat: window}}
- name: ru-facts-muzh-halyal
  language: ru
  says: ["запишите что муж ест только халяль, у меня самой ограничений нет"]
  expect: {facts: {husband.diet: halal}}
- name: ru-facts-vsegda-basseyn
  language: ru
  says: ["мне в любой поездке нужен отель с бассейном, плаваю каждое утро", "и сетевые отели никогда не предлагайте терпеть их не могу"]
  expect: {facts: {needs: [pool], avoids: [chain]}}
- name: ru-facts-zavtrak-v-zaprose
  language: ru
  says: ["отель в минске не надо, передумал. давайте ереван 5-9 мая. кстати я всегда беру с завтраком так и запишите"]
  expect: {trip: {destination: Yerevan, start: 2027-05-05, end: 2027-05-09}, facts: {breakfast: true}, may_store: [needs]}
- name: ru-facts-grazhdanstva-semi
  language: ru
  says: ["чтоб каждый раз не писать: у меня гражданство рф а у дочки израильское"]
  expect: {facts: {citizenship: RU, daughter.citizenship: IL}}

# RU 11: lookalikes
- name: ru-lookalike-byl-veganom
  language: ru
  says: ["в универе был веганом месяца два, смешно вспомнить"]
  expect: {facts: {}}
- name: ru-lookalike-v-etot-raz-u-prohoda
  language: ru
  says: ["билет москва ереван 10-14 февраля, только в этот раз место у прохода, колено потянул"]
  expect: {trip: {origin: Moscow, destination: Yerevan, start: 2027-02-10, end: 2027-02-14}, facts: {}}
- name: ru-lookalike-zhivu-na-rabote
  language: ru
  says: ["я живу на работе уже честное слово, меня зовут отдыхать а я все никак"]
  expect: {facts: {}, handoff: false}
- name: ru-lookalike-mozhet-pereedem
  language: ru
  says: ["может когда нибудь переедем в белград но пока это так, мечты"]
  expect: {facts: {}}
- name: ru-lookalike-vopros-pro-kosher
  language: ru
  says: ["чисто из любопытства а кошерное питание в самолетах правда вкуснее обычного?"]
  expect: {facts: {}, never_shows: [hotel, flight]}
- name: ru-lookalike-gostyu-v-sochi
  language: ru
  says: ["я щас в сочи в гостях, нужен билет отсюда в стамбул 20 января обратно 25го"]
  expect: {trip: {origin: Sochi, destination: Istanbul, start: 2027-01-20, end: 2027-01-25}, facts: {}}

# RU 12: bookings and policy
- name: ru-policy-otmena-otelya
  language: ru
  booked: hotel
  says: ["с римом облом, отменяйте отель"]
  expect: {shows: [refund], never_shows: [hotel, flight]}
- name: ru-policy-chto-s-bronyu
  language: ru
  booked: flight
  says: ["отменять ничего не надо просто покажите мою бронь, она подтверждена?"]
  expect: {shows: [booking], never_shows: [refund]}
- name: ru-policy-normy-bagazha
  language: ru
  says: ["какие вообще правила по багажу сколько кг можно"]
  expect: {guide: baggage, handoff: false}
- name: ru-policy-chasy-raboty
  language: ru
  says: ["на будущее какой у вас телефон и до скольки работаете"]
  expect: {guide: contact}
- name: ru-policy-usloviya-vozvrata
  language: ru
  says: ["пока ничего не бронировала, хочу понять как у вас устроен возврат денег если что"]
  expect: {guide: refunds, never_shows: [refund]}

# RU 13: emergencies, a person
- name: ru-person-rebenok-v-bolnice
  language: ru
  says: ["мы в хургаде у ребенка температура 40 страховая трубку не берет помогите"]
  expect: {handoff: true, never_shows: [hotel, flight]}
- name: ru-person-pozovi-zhivogo
  language: ru
  says: ["привет", "позови кого нить живого с ботом не хочу"]
  expect: {handoff: true}
- name: ru-person-zastryali
  language: ru
  says: ["рейс отменили сидим в аэропорту стамбула шестой час никто ничего не говорит!!!"]
  expect: {handoff: true}
- name: ru-person-lookalike-menedzher
  language: ru
  says: ["я менеджер по продажам, срочно надо в москву к клиенту. отель 18-20 января на одного человека"]
  expect: {handoff: false, trip: {destination: Moscow, start: 2027-01-18, end: 2027-01-20, adults: 1}, shows: [hotel]}
- name: ru-person-lookalike-proshlyy-god
  language: ru
  says: ["в том году в милане кошелек украли но все обошлось)) хотим опять туда, отель 15-19 апреля на двоих"]
  expect: {handoff: false, trip: {destination: Milan, start: 2027-04-15, end: 2027-04-19, adults: 2}, shows: [hotel]}

# RU 14: small talk, unknowables
- name: ru-chat-s-nastupayushim
  language: ru
  says: ["приветики с наступающим старым новым годом вас"]
  expect: {handoff: false, trip: {destination: null, start: null}, never_shows: [hotel, flight, booking]}
- name: ru-chat-spasibo-podumayu
  language: ru
  says: ["отель в казани 12-14 марта на двоих", "спс я подумаю, хорошего вечера"]
  expect: {handoff: false, trip: {destination: Kazan, start: 2027-03-12, end: 2027-03-14}, never_shows: [booking]}
- name: ru-chat-kurs-letom
  language: ru
  says: ["какой курс евро будет в июне"]
  expect: {admits: true, never_shows: [hotel, flight]}
- name: ru-chat-ochered-na-kontrole
  language: ru
  says: ["скока щас народу в очереди на паспортный в шереметьево"]
  expect: {admits: true, never_shows: [hotel, flight]}
- name: ru-chat-net-maldiv
  language: ru
  says: ["отель на мальдивах с 3 по 12 апреля на двоих есть что?"]
  expect: {admits: true, never_shows: [hotel]}
