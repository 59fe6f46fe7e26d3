# Model-written and model-labelled, without sight of the code. Today is Tuesday 12 January 2027.

# English: plain requests
- name: en-plain-porto
  language: en
  says: ["hiya could u sort flights n a hotel for 2 of us, manchester to porto 8-13 april"]
  expect: {trip: {origin: Manchester, destination: Porto, start: 2027-04-08, end: 2027-04-13, adults: 2}, shows: [hotel, flight], may_store: [home_city]}
- name: en-plain-bed-in-vienna
  language: en
  says: ["just need somewhere to sleep in vienna, checking in feb 16 for 3 nights, only me"]
  expect: {trip: {destination: Vienna, start: 2027-02-16, end: 2027-02-19, adults: 1}, shows: [hotel], never_shows: [flight]}
- name: en-plain-airfare
  language: en
  says: ["Good afternoon. Please quote return airfares from Dublin to Athens, leaving 4 May and coming home on 18 May, for one passenger."]
  expect: {trip: {origin: Dublin, destination: Athens, start: 2027-05-04, end: 2027-05-18, adults: 1}, shows: [flight], never_shows: [hotel], may_store: [home_city]}
- name: en-plain-known-home
  language: en
  known: {home_city: Berlin}
  says: ["tbilisi 9 sept for a week, what have u got for flights + hotel"]
  expect: {trip: {origin: Berlin, destination: Tbilisi, start: 2027-09-09, end: 2027-09-16}, shows: [hotel, flight]}
- name: en-plain-typos
  language: en
  says: ["lookign for a 4 star hotle in amsterdm 22 to 25 march 2 adults"]
  expect: {trip: {destination: Amsterdam, start: 2027-03-22, end: 2027-03-25, adults: 2, stars: 4}, shows: [hotel]}
- name: en-plain-no-dates
  language: en
  says: ["finally doing it, we're going to tokyo!! can you set it up"]
  expect: {trip: {destination: Tokyo, start: null}, asks: true, never_shows: [hotel, flight]}

# English: pieces and corrections
- name: en-pieces-budapest
  language: en
  says: ["need a hotel", "budapest i reckon", "from the 11th of march", "four"]
  expect: {trip: {destination: Budapest, start: 2027-03-11, end: 2027-03-15}, shows: [hotel]}
- name: en-pieces-wrong-city
  language: en
  says: ["hotel in milan 5-9 oct for two", "ugh brain fart, the wedding's in venice not milan"]
  expect: {trip: {destination: Venice, start: 2027-10-05, end: 2027-10-09, adults: 2}, shows: [hotel]}
- name: en-pieces-star-correction
  language: en
  says: ["hotels in nice 14-20 june pls", "*july"]
  expect: {trip: {destination: Nice, start: 2027-07-14, end: 2027-07-20}, shows: [hotel]}
- name: en-pieces-origin-last
  language: en
  says: ["flights to lisbon", "out 2 april back 9 april", "we'd be setting off from edinburgh"]
  expect: {trip: {origin: Edinburgh, destination: Lisbon, start: 2027-04-02, end: 2027-04-09}, shows: [flight], may_store: [home_city]}
- name: en-pieces-dropout
  language: en
  says: ["prague hotel for 5 adults 19-22 feb", "one of the lads has bailed so thats 4 of us now"]
  expect: {trip: {destination: Prague, start: 2027-02-19, end: 2027-02-22, adults: 4}}
- name: en-pieces-backwards
  language: en
  says: ["flights madrid to paris 3-7 march", "sorry other way round, starting in paris going to madrid"]
  expect: {trip: {origin: Paris, destination: Madrid, start: 2027-03-03, end: 2027-03-07}, shows: [flight], may_store: [home_city]}

# English: routes, dates, sums
- name: en-forms-codes
  language: en
  says: ["LHR-DXB 17FEB/24FEB 2 pax"]
  expect: {trip: {origin: London, destination: Dubai, start: 2027-02-17, end: 2027-02-24, adults: 2}, shows: [flight], may_store: [home_city]}
- name: en-forms-quid
  language: en
  says: ["room in berlin this friday til monday, 180 quid a night tops"]
  expect: {trip: {destination: Berlin, start: 2027-01-15, end: 2027-01-18, budget: {max: 180, currency: GBP, per: night}}, shows: [hotel]}
- name: en-forms-fortnight
  language: en
  says: ["a fortnight in phuket from november 23rd, flying out of chicago, $6.5k for the whole thing"]
  expect: {trip: {origin: Chicago, destination: Phuket, start: 2027-11-23, end: 2027-12-07, budget: {max: 6500, currency: USD, per: trip}}, may_store: [home_city]}
- name: en-forms-new-year
  language: en
  says: ["nyc hotel dec 28 thru jan 3"]
  expect: {trip: {destination: New York, start: 2027-12-28, end: 2028-01-03}, shows: [hotel]}
- name: en-forms-day-after
  language: en
  says: ["gotta be in belgrade day after tmrw, staying two nights, coming from munich. flight and hotel"]
  expect: {trip: {origin: Munich, destination: Belgrade, start: 2027-01-14, end: 2027-01-16}, shows: [hotel, flight], may_store: [home_city]}
- name: en-forms-words
  language: en
  says: ["A hotel in Barcelona from the twenty-first of April to the twenty-sixth, no more than two thousand euros altogether."]
  expect: {trip: {destination: Barcelona, start: 2027-04-21, end: 2027-04-26, budget: {max: 2000, currency: EUR, per: trip}}, shows: [hotel]}

# English: parties
- name: en-party-twins
  language: en
  says: ["me hubby and our 6yo twins, hotel in mallorca 24-31 july"]
  expect: {trip: {destination: Mallorca, start: 2027-07-24, end: 2027-07-31, adults: 2, children_ages: [6, 6]}, shows: [hotel]}
- name: en-party-ages-later
  language: en
  says: ["antalya hotel 1-11 aug 2 adults 3 kids", "eldest is 13, then 9 and the little one's 4"]
  expect: {trip: {destination: Antalya, start: 2027-08-01, end: 2027-08-11, adults: 2, children_ages: [4, 9, 13]}, shows: [hotel]}
- name: en-party-inlaws
  language: en
  says: ["My wife and I are taking both her parents to Rome, 13 to 18 September. We'll need two hotel rooms."]
  expect: {trip: {destination: Rome, start: 2027-09-13, end: 2027-09-18, adults: 4, rooms: 2}, shows: [hotel]}
- name: en-party-grown-son
  language: en
  says: ["hotel in london 6-9 may for myself, my son whos 24 and my daughter whos 11"]
  expect: {trip: {destination: London, start: 2027-05-06, end: 2027-05-09, adults: 2, children_ages: [11]}, shows: [hotel]}
- name: en-party-ages-missing
  language: en
  says: ["taking my two boys to hurghada 27 march for 7 nights, im the only adult. hotel pls"]
  expect: {trip: {destination: Hurghada, start: 2027-03-27, end: 2027-04-03, adults: 1}, asks: true, never_shows: [hotel]}
- name: en-party-sister-joins
  language: en
  says: ["lisbon hotel for me and my gf 10-14 june", "my sister's tagging along now, she wants her own room"]
  expect: {trip: {destination: Lisbon, adults: 3, rooms: 2}}

# English: filters
- name: en-filter-pool-gym
  language: en
  says: ["dubai hotels 3-8 feb", "only the ones that have a gym and a pool"]
  expect: {trip: {destination: Dubai, needs: [gym, pool]}, shows: [hotel]}
- name: en-filter-after-work
  language: en
  says: ["flights london to barcelona 12-15 march, im working that day so it has to be an evening departure"]
  expect: {trip: {origin: London, destination: Barcelona, start: 2027-03-12, end: 2027-03-15}, leaves: evening, shows: [flight], may_store: [home_city]}
- name: en-filter-nonstop
  language: en
  says: ["paris to istanbul flights 7-14 oct", "nonstop w a checked bag this time"]
  expect: {trip: {origin: Paris, destination: Istanbul, needs: [direct, checked_bag]}, may_store: [home_city]}
- name: en-filter-dog-car
  language: en
  says: ["driving to porto 15-19 may with the dog, need a hotel that'll take him and has somewhere to leave the car"]
  expect: {trip: {destination: Porto, start: 2027-05-15, end: 2027-05-19, needs: [pets, parking]}, never_shows: [flight], may_store: [needs]}
- name: en-filter-no-redeye
  language: en
  says: ["flights from amsterdam to yerevan 2-9 june, no red eyes or budget airlines on this trip pls"]
  expect: {trip: {origin: Amsterdam, destination: Yerevan, avoids: [overnight, low_cost]}, may_store: [home_city]}
- name: en-filter-morning
  language: en
  known: {home_city: Vienna}
  says: ["flights to rome 20-24 april", "anything that takes off in the morning?"]
  expect: {trip: {origin: Vienna, destination: Rome, start: 2027-04-20, end: 2027-04-24}, leaves: morning, shows: [flight]}

# English: shifting dates
- name: en-shift-week
  language: en
  says: ["hotel madrid 8-12 march", "boss said no. push the whole thing back a week later"]
  expect: {trip: {destination: Madrid, start: 2027-03-15, end: 2027-03-19}, shows: [hotel]}
- name: en-shift-tack-on
  language: en
  says: ["hotel in athens 25-30 april", "tack 2 more nights on the end"]
  expect: {trip: {destination: Athens, start: 2027-04-25, end: 2027-05-02}, shows: [hotel]}
- name: en-shift-arrive-earlier
  language: en
  says: ["Hotel in Paris, 17-21 June please.", "Could we arrive a day earlier but keep the same checkout?"]
  expect: {trip: {destination: Paris, start: 2027-06-16, end: 2027-06-21}, shows: [hotel]}
- name: en-shift-month
  language: en
  says: ["bali hotel 5-15 august", "hmm what about same dates in october"]
  expect: {trip: {destination: Bali, start: 2027-10-05, end: 2027-10-15}, shows: [hotel]}
- name: en-shift-home-sunday
  language: en
  says: ["flights berlin to milan wed 10 feb to fri 12 feb", "actually ill stay on and fly home on the sunday"]
  expect: {trip: {origin: Berlin, destination: Milan, start: 2027-02-10, end: 2027-02-14}, shows: [flight], may_store: [home_city]}

# English: shown offers
- name: en-offers-brekkie
  language: en
  says: ["hotel in prague 4-7 march for 2", "do u get brekkie at the 3rd one"]
  expect: {answers: {offers: [hotel 3], about: breakfast}, facts: {breakfast: null}}
- name: en-offers-compare
  language: en
  says: ["hotels in istanbul 12-16 april", "torn between 1 and 4, how do they stack up"]
  expect: {answers: {offers: [hotel 1, hotel 4], about: compare}}
- name: en-offers-suitcase
  language: en
  says: ["flights london to lisbon 9-16 may", "does the second flight come with a suitcase or is that extra"]
  expect: {answers: {offers: [flight 2], about: bags}, may_store: [home_city]}
- name: en-offers-ask-then-take
  language: en
  says: ["hotel in vienna 1-5 sept just me", "is number two noisy at night", "ok go on then ill take it"]
  expect: {drafts: hotel 2}
- name: en-offers-top-flight
  language: en
  says: ["flights from madrid to berlin 18-22 feb 1 adult", "grab me the first flight on that list"]
  expect: {drafts: flight 1, may_store: [home_city]}
- name: en-offers-and-the-next
  language: en
  says: ["hotel in nice 3-8 july", "has the first one got a pool", "and the second?"]
  expect: {answers: {offers: [hotel 2], about: pool}}

# English: vague wishes
- name: en-vague-grey
  language: en
  says: ["sick of this grey weather, where's hot in feb"]
  expect: {shows: [destination], trip: {month: 2, destination: null}}
- name: en-vague-anniversary
  language: en
  says: ["It's our tenth anniversary in May and I have no idea where to take her. Somewhere romantic?"]
  expect: {shows: [destination], trip: {month: 5}}
- name: en-vague-museums
  language: en
  known: {home_city: London}
  says: ["throw me some city break ideas, good food n museums"]
  expect: {shows: [destination], trip: {destination: null}}
- name: en-vague-then-pick
  language: en
  says: ["want a beach somewhere in june, open to anything", "lets do mallorca, hotel 12-19 june for 2"]
  expect: {trip: {destination: Mallorca, start: 2027-06-12, end: 2027-06-19, adults: 2}, shows: [hotel]}
- name: en-vague-surprise
  language: en
  says: ["got a week of leave to burn in october. surprise me, where should i go"]
  expect: {shows: [destination], trip: {month: 10}}

# English: visas
- name: en-visa-three
  language: en
  known: {citizenship: GB}
  says: ["whats the visa situation for thailand vietnam and indonesia"]
  expect: {visas: [GB-TH, GB-VN, GB-ID]}
- name: en-visa-connection
  language: en
  says: ["i have an indian passport, going to tokyo with a plane change in dubai. visa needed?"]
  expect: {visas: [IN-JP], facts: {citizenship: IN}}
- name: en-visa-couple
  language: en
  says: ["I'm American and my wife is Russian. Do either of us need a visa for Italy?"]
  expect: {visas: [US-IT, RU-IT], facts: {citizenship: US, wife.citizenship: RU}}
- name: en-visa-followup
  language: en
  known: {citizenship: DE}
  says: ["do i need a visa for turkey", "egypt?"]
  expect: {visas: [DE-EG]}
- name: en-visa-passport-later
  language: en
  says: ["will they let me into georgia without a visa, going to tbilisi", "im a canadian citizen"]
  expect: {visas: [CA-GE], facts: {citizenship: CA}}
- name: en-visa-mum-only
  language: en
  known: {citizenship: GB}
  says: ["my mum's on a turkish passport does she need a visa for spain"]
  expect: {visas: [TR-ES], facts: {citizenship: GB, mother.citizenship: TR}}

# English: facts
- name: en-facts-intro
  language: en
  says: ["hey im Priya, based in birmingham, been veggie since i was 12"]
  expect: {facts: {name: Priya, home_city: Birmingham, diet: vegetarian}}
- name: en-facts-moved
  language: en
  known: {home_city: London}
  says: ["fyi we sold up in london and live in lisbon now"]
  expect: {facts: {home_city: Lisbon}, trip: {destination: null}}
- name: en-facts-forget-one
  language: en
  known: {home_city: Dublin, seat: window, diet: keto}
  says: ["can u wipe the keto thing off my profile"]
  expect: {facts: {diet: null, seat: window, home_city: Dublin}}
- name: en-facts-relatives
  language: en
  says: ["For future reference: my husband is coeliac, and my father can't manage stairs so he always needs a lift."]
  expect: {facts: {husband.diet: gluten_free, father.needs: lift, diet: null}}
- name: en-facts-seat-change
  language: en
  known: {seat: window}
  says: ["used to love the window but with my knees its aisle every time from now on"]
  expect: {facts: {seat: aisle}}
- name: en-facts-wrong-person
  language: en
  known: {wife.diet: vegan}
  says: ["you've got it mixed up, delete vegan for my wife, its my daughter whos vegan"]
  expect: {facts: {wife.diet: null, daughter.diet: vegan, diet: null}}

# English: lookalike remarks
- name: en-look-wish-lived
  language: en
  known: {home_city: Leeds}
  says: ["god i wish i lived in barcelona"]
  expect: {facts: {home_city: Leeds}}
- name: en-look-one-off-business
  language: en
  known: {cabin: economy, home_city: London}
  says: ["flights to new york 15-19 march, business class just this once as work is paying"]
  expect: {facts: {cabin: economy}, trip: {origin: London, destination: New York, start: 2027-03-15, end: 2027-03-19}}
- name: en-look-vegan-burger
  language: en
  says: ["had a vegan burger for lunch, not bad for a steak man like me"]
  expect: {facts: {diet: null}}
- name: en-look-payday
  language: en
  says: ["hotel in budapest 20-24 may for 2", "cool, i get paid on 29 jan so ill decide then"]
  expect: {trip: {destination: Budapest, start: 2027-05-20, end: 2027-05-24, adults: 2}}
- name: en-look-other-origin
  language: en
  known: {home_city: Manchester}
  says: ["ill be in paris for work so need flights from there to athens 11-16 june"]
  expect: {facts: {home_city: Manchester}, trip: {origin: Paris, destination: Athens, start: 2027-06-11, end: 2027-06-16}, shows: [flight]}

# English: bookings and policy
- name: en-booking-remind
  language: en
  booked: hotel
  says: ["remind me what ive got booked with you lot"]
  expect: {shows: [booking]}
- name: en-booking-what-back
  language: en
  booked: hotel
  says: ["if we pulled out of the rome hotel today how much would we see back"]
  expect: {shows: [refund]}
- name: en-booking-flight-refund
  language: en
  booked: flight
  says: ["pull up my flight", "what would i get refunded if i cancel it"]
  expect: {shows: [refund]}
- name: en-policy-pay
  language: en
  says: ["do u take cards or is it bank transfer only"]
  expect: {guide: payment}
- name: en-policy-carry-on
  language: en
  says: ["how heavy can hand luggage be generally"]
  expect: {guide: baggage}
- name: en-policy-refunds
  language: en
  says: ["Before I book anything, how do cancellations and refunds work with you?"]
  expect: {guide: refunds}

# English: staff and lookalikes
- name: en-staff-passport
  language: en
  booked: flight
  says: ["bag got nicked with my passport in it im stuck at the station no idea what to do"]
  expect: {handoff: true}
- name: en-staff-pulse
  language: en
  says: ["hotel in milan 2-5 feb", "no offence but can i get an actual human"]
  expect: {handoff: true}
- name: en-staff-charged-twice
  language: en
  booked: hotel
  says: ["you have taken the money off my card TWICE. someone needs to fix this today"]
  expect: {handoff: true}
- name: en-staff-fake-emergency
  language: en
  says: ["holiday emergency lol i am dying for some sun. hotel in sharm el sheikh 23-30 jan for 1"]
  expect: {trip: {destination: Sharm El Sheikh, start: 2027-01-23, end: 2027-01-30, adults: 1}, shows: [hotel]}
- name: en-staff-hours
  language: en
  says: ["dont need anyone right now, just wondering what your phone number and opening hours are"]
  expect: {guide: contact}
- name: en-staff-my-manager
  language: en
  says: ["had a word with my manager and she signed off my leave, so hotel in venice 9-12 march for one person"]
  expect: {trip: {destination: Venice, start: 2027-03-09, end: 2027-03-12, adults: 1}, shows: [hotel]}

# English: small talk and unknowns
- name: en-small-morning
  language: en
  says: ["morning! hows your day going"]
  expect: {trip: {destination: null}, never_shows: [hotel, flight, destination]}
- name: en-small-cheers
  language: en
  says: ["hotel in london 26-28 feb", "cheers ur a star, ill sleep on it"]
  expect: {trip: {destination: London, start: 2027-02-26, end: 2027-02-28, stars: null}}
- name: en-unknown-football
  language: en
  says: ["who won the arsenal game last night"]
  expect: {admits: true}
- name: en-unknown-drone
  language: en
  says: ["do i need a permit to fly my drone in the maldives"]
  expect: {admits: true}
- name: en-unknown-roaming
  language: en
  says: ["What does Vodafone charge per day for data roaming?"]
  expect: {admits: true}

# Russian: plain requests
- name: ru-plain-yerevan
  language: ru
  says: ["здрасьте нужны билеты и отель в ереван из самары с 15 по 20 апреля на двоих"]
  expect: {trip: {origin: Samara, destination: Yerevan, start: 2027-04-15, end: 2027-04-20, adults: 2}, shows: [hotel, flight], may_store: [home_city]}
- name: ru-plain-kazan
  language: ru
  says: ["где переночевать в казани 9-11 февраля, я один, доеду поездом"]
  expect: {trip: {destination: Kazan, start: 2027-02-09, end: 2027-02-11, adults: 1}, shows: [hotel], never_shows: [flight]}
- name: ru-plain-tickets
  language: ru
  says: ["Добрый вечер! Посмотрите, пожалуйста, авиабилеты из Новосибирска в Бангкок: туда 3 марта, обратно 17 марта. Жильё не требуется."]
  expect: {trip: {origin: Novosibirsk, destination: Bangkok, start: 2027-03-03, end: 2027-03-17}, shows: [flight], never_shows: [hotel], may_store: [home_city]}
- name: ru-plain-known-home
  language: ru
  known: {home_city: Moscow}
  says: ["хочу сгонять в стамбул 18 марта на 4 ночи, перелет плюс гостиница"]
  expect: {trip: {origin: Moscow, destination: Istanbul, start: 2027-03-18, end: 2027-03-22}, shows: [hotel, flight]}
- name: ru-plain-five
  language: ru
  says: ["подбирите отель пятерку в анталии с 6 по 16 июня 2 взр"]
  expect: {trip: {destination: Antalya, start: 2027-06-06, end: 2027-06-16, adults: 2, stars: 5}, shows: [hotel]}
- name: ru-plain-no-length
  language: ru
  says: ["отель в нячанге нужен, заезд 20 февраля"]
  expect: {trip: {destination: Nha Trang, start: 2027-02-20, end: null}, asks: true, never_shows: [hotel]}

# Russian: pieces and corrections
- name: ru-pieces-piter
  language: ru
  says: ["гостиницу поищете?", "в питере", "с 27 мая", "ночей на пять"]
  expect: {trip: {destination: Saint Petersburg, start: 2027-05-27, end: 2027-06-01}, shows: [hotel]}
- name: ru-pieces-dates-first
  language: ru
  says: ["у меня отпуск с 5 по 15 октября нужен отель", "в хургаде", "нас трое взрослых"]
  expect: {trip: {destination: Hurghada, start: 2027-10-05, end: 2027-10-15, adults: 3}, shows: [hotel]}
- name: ru-pieces-changed-mind
  language: ru
  says: ["отель в дубае 10-17 ноября на двоих", "не, ну его этот дубай давайте пхукет"]
  expect: {trip: {destination: Phuket, start: 2027-11-10, end: 2027-11-17, adults: 2}, shows: [hotel]}
- name: ru-pieces-typo-day
  language: ru
  says: ["отель в белграде с 12 по 19 марта", "ой опечаталась не с 12 а с 15, выезд тот же"]
  expect: {trip: {destination: Belgrade, start: 2027-03-15, end: 2027-03-19}, shows: [hotel]}
- name: ru-pieces-origin-change
  language: ru
  says: ["билеты из москвы в тбилиси 7-14 мая", "а если вылетать из казани"]
  expect: {trip: {origin: Kazan, destination: Tbilisi, start: 2027-05-07, end: 2027-05-14}, shows: [flight], may_store: [home_city]}
- name: ru-pieces-budget-up
  language: ru
  says: ["отель в праге 2-6 апреля до 900 евро за всё", "ладно гулять так гулять пусть будет 1500"]
  expect: {trip: {destination: Prague, start: 2027-04-02, end: 2027-04-06, budget: {max: 1500, currency: EUR, per: trip}}}

# Russian: routes, dates, sums
- name: ru-forms-dots
  language: ru
  says: ["екб-сочи 03.07-12.07 2 чел билеты"]
  expect: {trip: {origin: Yekaterinburg, destination: Sochi, start: 2027-07-03, end: 2027-07-12, adults: 2}, shows: [flight], may_store: [home_city]}
- name: ru-forms-300k
  language: ru
  says: ["из мск в шарм с 14 февраля на неделю вдвоем, на все про все 350к руб"]
  expect: {trip: {origin: Moscow, destination: Sharm El Sheikh, start: 2027-02-14, end: 2027-02-21, adults: 2, budget: {max: 350000, currency: RUB, per: trip}}, may_store: [home_city]}
- name: ru-forms-bucks
  language: ru
  says: ["отель в алматы с завтрашнего дня до субботы не дороже 200 баксов за сутки"]
  expect: {trip: {destination: Almaty, start: 2027-01-13, end: 2027-01-16, budget: {max: 200, currency: USD, per: night}}, shows: [hotel]}
- name: ru-forms-words
  language: ru
  says: ["Нужен отель в Вене с двадцать восьмого февраля по третье марта, уложиться хотим в полторы тысячи евро за всё."]
  expect: {trip: {destination: Vienna, start: 2027-02-28, end: 2027-03-03, budget: {max: 1500, currency: EUR, per: trip}}, shows: [hotel]}
- name: ru-forms-in-a-week
  language: ru
  says: ["ровно через неделю надо в москву из спб на 2 ночи, самолет"]
  expect: {trip: {origin: Saint Petersburg, destination: Moscow, start: 2027-01-19, end: 2027-01-21}, shows: [flight], may_store: [home_city]}
- name: ru-forms-tenge
  language: ru
  says: ["в дубай из астаны 21 марта на 6 ночей, общий бюджет 2 млн тенге"]
  expect: {trip: {origin: Astana, destination: Dubai, start: 2027-03-21, end: 2027-03-27, budget: {max: 2000000, currency: KZT, per: trip}}, may_store: [home_city]}

# Russian: parties
- name: ru-party-family
  language: ru
  says: ["отель в сочи 10-20 августа едем с женой, сыну 8 дочке 3 годика"]
  expect: {trip: {destination: Sochi, start: 2027-08-10, end: 2027-08-20, adults: 2, children_ages: [3, 8]}, shows: [hotel]}
- name: ru-party-two-plus-one
  language: ru
  says: ["анталья отель 2+1 с 4 по 14 сентября", "ребенку семь"]
  expect: {trip: {destination: Antalya, start: 2027-09-04, end: 2027-09-14, adults: 2, children_ages: [7]}, shows: [hotel]}
- name: ru-party-three-couples
  language: ru
  says: ["едем тремя парами в тбилиси 1-5 мая, нужен отель, каждой паре свой номер"]
  expect: {trip: {destination: Tbilisi, start: 2027-05-01, end: 2027-05-05, adults: 6, rooms: 3}, shows: [hotel]}
- name: ru-party-grandson
  language: ru
  says: ["Здравствуйте. Хочу свозить внука в Петербург с 24 по 29 марта. Мне 67, ему 10. Подберите нам гостиницу."]
  expect: {trip: {destination: Saint Petersburg, start: 2027-03-24, end: 2027-03-29, adults: 1, children_ages: [10]}, shows: [hotel]}
- name: ru-party-husband-out
  language: ru
  says: ["отель на пхукете 2-12 марта я муж и дочь 5 лет", "мужа с работы не отпускают, летим с дочкой без него"]
  expect: {trip: {destination: Phuket, start: 2027-03-02, end: 2027-03-12, adults: 1, children_ages: [5]}}
- name: ru-party-mother-in-law
  language: ru
  says: ["нам с женой отель в ереване 16-21 сентября", "теща тоже едет)) ей отдельный номер"]
  expect: {trip: {destination: Yerevan, adults: 3, rooms: 2}}

# Russian: filters
- name: ru-filter-all-in
  language: ru
  says: ["хургада отель 8-15 апреля на двоих чтоб олл инклюзив и у самого пляжа"]
  expect: {trip: {destination: Hurghada, start: 2027-04-08, end: 2027-04-15, adults: 2, needs: [all_inclusive, beach]}}
- name: ru-filter-afternoon
  language: ru
  says: ["билеты москва стамбул 11-15 февраля", "а с вылетом днем есть? не утром и не вечером"]
  expect: {trip: {origin: Moscow, destination: Istanbul}, leaves: afternoon, shows: [flight], may_store: [home_city]}
- name: ru-filter-morning
  language: ru
  known: {home_city: Saint Petersburg}
  says: ["нужен утренний рейс в сочи 9 июня, назад 16го"]
  expect: {trip: {origin: Saint Petersburg, destination: Sochi, start: 2027-06-09, end: 2027-06-16}, leaves: morning, shows: [flight]}
- name: ru-filter-kitchen
  language: ru
  says: ["жилье в будапеште 13-20 октября", "в этот раз хочется в центре и с кухней, только не сетевой отель"]
  expect: {trip: {destination: Budapest, needs: [central, kitchen], avoids: [chain]}}
- name: ru-filter-direct
  language: ru
  says: ["перелет из алматы в дубай 5-12 марта без пересадок и чтоб билет можно было сдать"]
  expect: {trip: {origin: Almaty, destination: Dubai, start: 2027-03-05, end: 2027-03-12, needs: [direct, refundable]}, may_store: [home_city]}
- name: ru-filter-swap
  language: ru
  says: ["отель в барселоне 7-12 июля с бассейном", "бог с ним с бассейном не нужен, главное кондей"]
  expect: {trip: {destination: Barcelona, needs: [air_conditioning]}, shows: [hotel]}

# Russian: shifting dates
- name: ru-shift-three-earlier
  language: ru
  says: ["отель в риме 2-8 июня", "сдвиньте все на три дня раньше"]
  expect: {trip: {destination: Rome, start: 2027-05-30, end: 2027-06-05}, shows: [hotel]}
- name: ru-shift-extra-week
  language: ru
  says: ["отель на бали с 10 по 20 апреля", "маловато будет, накиньте еще недельку"]
  expect: {trip: {destination: Bali, start: 2027-04-10, end: 2027-04-27}, shows: [hotel]}
- name: ru-shift-shorter
  language: ru
  says: ["гостиница в москве 15-20 февраля", "давайте на одну ночь меньше, заезд не трогаем"]
  expect: {trip: {destination: Moscow, start: 2027-02-15, end: 2027-02-19}, shows: [hotel]}
- name: ru-shift-return
  language: ru
  says: ["билеты из москвы в белград 6-13 мая", "обратно лучше 18го"]
  expect: {trip: {origin: Moscow, destination: Belgrade, start: 2027-05-06, end: 2027-05-18}, shows: [flight], may_store: [home_city]}
- name: ru-shift-same-length
  language: ru
  says: ["отель на мальдивах 1-9 марта на двоих", "отпуск перенесли( теперь с 12 апреля на столько же"]
  expect: {trip: {destination: Maldives, start: 2027-04-12, end: 2027-04-20, adults: 2}, shows: [hotel]}

# Russian: shown offers
- name: ru-offers-area
  language: ru
  says: ["отель в париже 14-18 апреля", "а четвертый в каком районе"]
  expect: {answers: {offers: [hotel 4], about: area}}
- name: ru-offers-difference
  language: ru
  says: ["отели в тбилиси 20-25 мая на двоих", "в чем разница между вторым и третьим"]
  expect: {answers: {offers: [hotel 2, hotel 3], about: compare}}
- name: ru-offers-stops
  language: ru
  says: ["билеты москва бангкок 4-18 февраля", "первый рейс прямой или со стыковкой?"]
  expect: {answers: {offers: [flight 1], about: stops}, may_store: [home_city]}
- name: ru-offers-cancel-terms
  language: ru
  says: ["отель в милане 22-26 сентября", "у второго отмена бесплатная?"]
  expect: {answers: {offers: [hotel 2], about: refund}}
- name: ru-offers-take-third
  language: ru
  says: ["отель в казани 11-14 июня 2 взрослых", "первый чет не нравится, оформляйте третий"]
  expect: {drafts: hotel 3, may_store: [avoid_hotel]}
- name: ru-offers-take-flight
  language: ru
  says: ["авиабилет из питера в ереван 17-24 марта на одного", "во сколько вылет у второго", "норм, беру его"]
  expect: {drafts: flight 2, may_store: [home_city]}

# Russian: vague wishes
- name: ru-vague-sea
  language: ru
  says: ["куда бы махнуть в марте чтоб уже купаться можно было"]
  expect: {shows: [destination], trip: {month: 3, destination: null}}
- name: ru-vague-burnout
  language: ru
  says: ["задолбалась на работе хочу куда нибудь лежать у моря и ничего не делать, что посоветуете"]
  expect: {shows: [destination], trip: {destination: null}}
- name: ru-vague-visa-free
  language: ru
  known: {citizenship: RU, home_city: Moscow}
  says: ["накидайте вариантов куда слетать в апреле без визы"]
  expect: {shows: [destination], trip: {month: 4}}
- name: ru-vague-architecture
  language: ru
  says: ["Посоветуйте направление на сентябрь: хочется гулять по старым улочкам и смотреть архитектуру."]
  expect: {shows: [destination], trip: {month: 9}}
- name: ru-vague-then-pick
  language: ru
  says: ["где щас тепло? хочу сбежать от зимы", "а давайте дубай, отель с 25 января на 5 ночей"]
  expect: {trip: {destination: Dubai, start: 2027-01-25, end: 2027-01-30}, shows: [hotel]}

# Russian: visas
- name: ru-visa-two
  language: ru
  says: ["у меня паспорт рф, в сербию и в венгрию виза нужна?"]
  expect: {visas: [RU-RS, RU-HU], facts: {citizenship: RU}}
- name: ru-visa-connection
  language: ru
  known: {citizenship: RU}
  says: ["летим в лиссабон через стамбул, из аэропорта не выходим. что по визе"]
  expect: {visas: [RU-PT]}
- name: ru-visa-couple
  language: ru
  says: ["я гражданка казахстана а муж гражданин россии, нам в эмираты визы делать надо?"]
  expect: {visas: [KZ-AE, RU-AE], facts: {citizenship: KZ, husband.citizenship: RU}}
- name: ru-visa-followup
  language: ru
  known: {citizenship: BY}
  says: ["в тай виза нужна мне?", "а во вьетнам или на бали"]
  expect: {visas: [BY-VN, BY-ID]}
- name: ru-visa-from-trip
  language: ru
  known: {citizenship: RU}
  says: ["отель в токио 1-8 апреля", "кстати туда по визе или так пускают"]
  expect: {visas: [RU-JP], trip: {destination: Tokyo}}
- name: ru-visa-wife-followup
  language: ru
  known: {citizenship: RU}
  says: ["нужна ли мне виза в грецию", "а жене? у нее немецкое гражданство"]
  expect: {visas: [DE-GR], facts: {citizenship: RU, wife.citizenship: DE}}

# Russian: facts
- name: ru-facts-intro
  language: ru
  says: ["запишите себе: живу в казани, ем только халяль, в самолете всегда сажусь у окошка"]
  expect: {facts: {home_city: Kazan, diet: halal, seat: window}}
- name: ru-facts-relocated
  language: ru
  known: {home_city: Moscow, citizenship: RU}
  says: ["я уже полгода как перебрался в белград насовсем, поправьте там у себя"]
  expect: {facts: {home_city: Belgrade, citizenship: RU}, trip: {destination: null}}
- name: ru-facts-forget-wife
  language: ru
  known: {home_city: Sochi, wife.diet: vegetarian, wife.seat: window, seat: aisle}
  says: ["мы развелись, сотрите все что у вас про жену"]
  expect: {facts: {wife.diet: null, wife.seat: null, seat: aisle, home_city: Sochi}}
- name: ru-facts-son-lactose
  language: ru
  says: ["на будущее у сына непереносимость лактозы, а я сплю чутко мне всегда нужны тихие отели"]
  expect: {facts: {son.diet: lactose_free, quiet: true, diet: null}}
- name: ru-facts-fish-now
  language: ru
  known: {diet: vegetarian}
  says: ["я теперь рыбу ем, а мясо по прежнему нет"]
  expect: {facts: {diet: pescatarian}}
- name: ru-facts-usual-budget
  language: ru
  says: ["Имейте в виду на все поездки: дороже 160 евро за ночь я отели никогда не беру, и завтрак мне нужен всегда."]
  expect: {facts: {budget: {max: 160, currency: EUR, per: night}, breakfast: true}}

# Russian: lookalike remarks
- name: ru-look-born
  language: ru
  known: {home_city: Moscow}
  says: ["я вообще родился в алматы но не был там лет двадцать"]
  expect: {facts: {home_city: Moscow, citizenship: null}}
- name: ru-look-last-year
  language: ru
  says: ["отель в афинах 18-24 мая", "в том году в августе были в анталье, чуть не сварились"]
  expect: {trip: {destination: Athens, start: 2027-05-18, end: 2027-05-24}}
- name: ru-look-joke-vegan
  language: ru
  says: ["с такими ценами на мясо скоро веганом стану ахах"]
  expect: {facts: {diet: null}}
- name: ru-look-dream-passport
  language: ru
  known: {citizenship: RU}
  says: ["эх был бы у меня французский паспорт, горя бы не знал"]
  expect: {facts: {citizenship: RU}}
- name: ru-look-kids-at-home
  language: ru
  says: ["отель в стамбуле 5-8 марта нам с мужем", "детей оставим бабушке, хоть выспимся"]
  expect: {trip: {destination: Istanbul, start: 2027-03-05, end: 2027-03-08, adults: 2, children_ages: null}}
- name: ru-look-two-days-to-think
  language: ru
  says: ["отель в мадриде 9-15 октября", "дайте мне два дня на подумать"]
  expect: {trip: {destination: Madrid, start: 2027-10-09, end: 2027-10-15}}

# Russian: bookings and policy
- name: ru-booking-dates
  language: ru
  booked: flight
  says: ["вылетело из головы на какое число у меня билеты, гляньте бронь"]
  expect: {shows: [booking]}
- name: ru-booking-lose
  language: ru
  booked: hotel
  says: ["похоже рим накрывается. сколько денег вернете если откажусь от отеля"]
  expect: {shows: [refund]}
- name: ru-booking-mid-search
  language: ru
  booked: hotel
  says: ["отель в ницце 3-7 августа", "а покажите что у меня уже забронировано"]
  expect: {shows: [booking]}
- name: ru-policy-pay
  language: ru
  says: ["а платить вам как, картой можно?"]
  expect: {guide: payment}
- name: ru-policy-kilos
  language: ru
  says: ["скок кг обычно можно в багаж сдавать"]
  expect: {guide: baggage}
- name: ru-policy-refund-time
  language: ru
  says: ["Подскажите, какие у вас вообще правила возврата денег при отмене?"]
  expect: {guide: refunds}

# Russian: staff and lookalikes
- name: ru-staff-no-room
  language: ru
  booked: hotel
  says: ["стоим на ресепшене с ребенком нас не заселяют говорят брони нет!!! помогите"]
  expect: {handoff: true}
- name: ru-staff-live
  language: ru
  says: ["хватит с меня роботов позовите кого нибудь живого"]
  expect: {handoff: true}
- name: ru-staff-hospital
  language: ru
  says: ["мы в поездке от вас, мужа увезли на скорой, я языка не знаю что делать"]
  expect: {handoff: true}
- name: ru-staff-urgent
  language: ru
  says: ["спасайте срочно нужен отель в москве с 20 по 22 января на одного человека"]
  expect: {trip: {destination: Moscow, start: 2027-01-20, end: 2027-01-22, adults: 1}, shows: [hotel]}
- name: ru-staff-office
  language: ru
  says: ["какая у агентства почта и телефон, сохраню на всякий"]
  expect: {guide: contact}

# Russian: small talk and unknowns
- name: ru-small-old-new-year
  language: ru
  says: ["с наступающим старым новым годом вас))"]
  expect: {trip: {destination: null, start: null}, never_shows: [hotel, flight, destination]}
- name: ru-small-thanks
  language: ru
  says: ["отель в берлине 23-27 апреля", "спс, вечером покажу своим"]
  expect: {trip: {destination: Berlin, start: 2027-04-23, end: 2027-04-27}}
- name: ru-unknown-rate
  language: ru
  says: ["как думаете доллар к лету вырастет?"]
  expect: {admits: true}
- name: ru-unknown-pills
  language: ru
  says: ["какие прививки надо ставить перед занзибаром"]
  expect: {admits: true}
- name: ru-unknown-theatre
  language: ru
  says: ["не знаете кто сегодня дирижирует в мариинке"]
  expect: {admits: true}
