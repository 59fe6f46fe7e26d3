# Basic mode's English. Lists are comma-separated, and * stands for the rest of a word.
# Under `words`, a word matches in any form unless it starts with =, ^ is the start of the text,
# and "don't" is "do not".

replies:
  hello: Hello! Tell me where and when you would like to go, and I'll find hotels and flights.
  welcome: You're welcome! Write whenever you need me.
  help: >-
    I can find hotels and flights, check visa rules, answer from our guides, and remember how you
    like to travel. Try “Rome, 10–17 June, two adults, up to 2000 EUR”.
  book: Press **Book** on the card that you like. Nothing is bought until you confirm it.
  unclear: >-
    I didn't quite follow. Without a language model I do best with plain requests, such as
    “Rome, 10–17 June, two adults” or “What is your refund policy?”.
  unknown: I don't know, and our guides don't say. You can ask me for a person from the agency.
  quote: "{text} Source: [{source}]({url})"
  what_next: Where would you like to go?
  sorry: I'm sorry that happened.
  saved: I'll remember that.
  told: Thank you for telling me.
  noted: Noted.
  not_saved: Personalisation is off, so I'll use that in this conversation only.
  forgotten: Done. It's gone from my memory and from our conversations.
  forget_ask: Shall I forget it for good, or only leave it aside for now? Nothing is gone until you press the button.
  forget_what: I found nothing like that, so nothing was forgotten. You can pick it on [your memory page](/memory/).
  erase: To erase everything, use the button on [your memory page](/memory/).
  known: "Here is what I remember:\n\n{lines}"
  nothing_known: I don't know anything about you yet. Tell me how you like to travel.
  memory_off: Personalisation is off, so I don't recall anything. You can turn it on [here](/memory/).
  recalled: "On {day} you told me: “{text}”"
  noted_by_staff: "On {day} our staff noted: “{text}”"
  on_record: "Our records of {day} say: “{text}”"
  by_staff: noted by our staff
  not_recalled: I don't remember you telling me that.
  noisy_hotel: I remember that {hotel} was noisy, so I've left it out and kept to quiet hotels.
  noisy_stay: I remember what you told me (“{text}”), so I've kept to quiet hotels.
  needs_quiet: I remember that noise bothers you, so I've kept to quiet hotels.
  ask_destination: Where would you like to go?
  ask_dates: "{place} it is. Which dates? For example, “10–17 June” or “next weekend”."
  ask_nights: For how many nights?
  ask_ages: How old are the children?
  ask_real_day: There is no such day as {day}. Which dates did you mean?
  ask_passport: To check the visa, tell me which country's passport you hold.
  ask_origin: For the flights, which city will you leave from?
  visa_where: Which country is the visa for?
  heading: "**{place}, {dates}.**"
  assumed: "**{place}, {dates}.** I've assumed these dates; name others if you like."
  hotels: I would choose **{name}**, at {total} for the stay{reasons}.
  flights: The best flight is with **{name}**, at {total}{reasons}.
  offer_flights: Say “flights” and I'll look for those too.
  visa: "Visa for {country}: **{verdict}**. Rules change, so confirm with the consulate."
  bookings: Here are your bookings. Each card has buttons to change the dates or get a refund quote.
  no_bookings: You have no bookings with us yet.
  handed_off: I've passed our conversation to the agency. A person will answer you here.

examples:
  about_me: What do you remember about me? | What do you know about me? | What are my preferences?
  my_trips: Show my trips | What have I booked? | I want my money back | I need to change my dates
  human: I want to talk to a person | Get me a manager | Can I speak to someone real?
  help: What can you do? | How does this work? | Who are you? | Help
  book: Book the first one | I'll take this hotel | Yes, book it
  other: What is the refund policy? | What do you know about Rome? | How much luggage can I take?

words:
  "not": not, never, =no, without, nor, neither
  not_after: is not, not needed, not necessary, not required, not important, unnecessary
  no_longer: no longer, any more, anymore, any longer, gave up, given up, stopped, quit
  past: =was, =were, =had, =did, last time, last year, last summer, last week, last month, ago, used to, =stayed, =loved, =liked, =enjoyed, =hated, =cost, =paid, =spent, =kept, =lost, =went, =visited, =flew, =got, =ruined, could not, yesterday, =woke, =turned out
  someday: thinking, planning to, plan to, =will, going to, want to, hope, =moving, dream, apply*, like to
  hypothetical: =looks, =seems, =sounds, =if i, =if we, =if my, suppose, imagine, what if, maybe, perhaps, might, someday, one day, thinking of, thinking about, considering, wish i, should try, joking, kidding
  hearsay: reviews, review, heard, they say, people say, apparently, never said, did not say, =says, =said, =told me, according to, read that, =recommended
  undecided: not decided, not sure, undecided, not know, =yet
  asks: ^ =is, ^ =are, ^ =does, ^ =do you, ^ =do i, ^ =do we, ^ can you, ^ can i, ^ can we, ^ could you, ^ what, ^ which, ^ where, ^ =when is, ^ how, ^ why, ^ who, ^ =will, ^ should, ^ would you, ^ tell me, ^ =am i, ^ =did
  stranger: boss, colleague, coworker, neighbour, neighbor, everyone, everybody, people, someone, somebody, client, guy, lady, passenger, guide, driver, chef, waiter, receptionist, cousin, aunt, uncle, =ex
  someone: =he, =she, =they, =his, =her, =their, =you are
  both: both, dual
  we: =we, =us, both, =our
  is: i =am, we =are, i =are, =is, =are, =been, become, =became, =went, =turned, eat, keep, follow, =as a, diet, switched
  is_not: i am not, we are not, =is not
  habit: always, usually, normally, generally, typically, prefer, preference, i =like, we =like, =likes, also =like, ^ =like, really =like, do not =like, i =love, we =love, =loves, ^ =love, =enjoy, =enjoys, favourite, favorite, only ever, only fly, only travel, only stay, only book, only eat, never, every time, every trip, as a rule, a must, essential, important, matters, from now on, tend to, hotels only, only quiet, seats only, in general, =value, fan of
  emphasis: always, every time
  need: =need, =needs, must, require, have to, has to
  want: =want, =wants, would like, give me, book me
  dislike: =hate, =hates, can not stand, can not bear, can not tolerate, not tolerate, can not sleep, can not handle, can not deal, dislike, not =like, detest, =avoid, =avoids, sensitive to, not a fan
  disturbs: =bothers, =annoys, =drives me, =wakes me, =keeps me, deal breaker, dealbreaker, =ruins
  indifferent: not mind, not bother, never bother, not care, not matter, not important, not a problem, no problem, not an issue, fine with, ok with, okay with, sleep through, is fine, can be, not fussed
  indispensable: never skip, not skip
  without_breakfast: without breakfast
  skips: skip, never eat, not eat, never have, never take
  avoids: never again, =avoid, never book, never stay, not book, not offer, not suggest, never offer, never suggest, never fly, not fly, no more, never going back, not go back, never go back, not stay, not put me, never put me, stay away, refuse, blacklist, done with, not show, exclude, anything but, ^ =no
  praise: =loved, =liked, =enjoyed, =adored, i =love, we =love, i =like, we =like, =like, =enjoy, favourite, favorite, wonderful, great, amazing, fantastic, excellent, perfect, lovely, superb, brilliant, the best
  trouble: awful, terrible, horrible, dreadful, dirty, filthy, rude, =hated, disaster, nightmare, worst, disappoint*, =lost, delayed, =cancelled our, =cancelled my, overbooked, bedbug*, bed bug, cockroach*, mould*, mold*, smelled, smelly, broken, ruined, stolen, bad
  noise: nois*, loud, racket, building work, construction, drilling, thin walls, kept me awake, kept us awake, kept me up, kept us up
  quiet: quiet*, silence, silent, peaceful, peace and
  light_sleeper: light sleeper, sleep lightly, sleep very lightly, slightest sound, slightest noise
  last_time: last time, last trip, last holiday, last stay
  sleep: sleep, slept, night, awake
  breakfast: breakfast
  room: room, view, apartment, balcony, table, suite
  hotel: hotel, hostel, resort, =inn, guesthouse, accommodation, place to stay, =suites, =palace
  hotel_brand: hilton, marriott, hyatt, sheraton, radisson, novotel, ibis, mercure, sofitel, ritz, westin, intercontinental, kempinski, rixos, holiday inn, four seasons, best western, melia, barcelo, pullman, praktik
  stayed: =stayed at, =stay at, =staying at, =stayed at the
  flight: flight, plane, airfare, tickets
  airline: =air, airlines, airways
  flies: i =fly, we =fly, =flies, not =fly, never =fly, i =sit, =sits, i =travel, =travels
  journey: flight, airline, luggage, suitcase, bag, baggage, transfer, trip, airport
  direct: direct, nonstop, non stop
  one_way: one way
  cheaper: cheap*, less expensive, lowest price
  show_hidden: hidden, show all, show everything, show the rest, anyway
  venue: restaurant, cafe, menu, option, hotel, place, dish, friendly, burger, breakfast, meal
  eats_anything: eat everything, eat anything, eat meat again, eating meat again, omnivore, eat meat now
  no_meat: not eat meat, never eat meat, not eat any meat
  diet.vegan: vegan, plant based, animal products
  diet.vegetarian: vegetarian, =veggie
  diet.pescatarian: pescatarian, pescetarian
  diet.halal: halal
  diet.kosher: kosher
  diet.gluten_free: gluten free
  diet.lactose_free: lactose free, dairy free
  diet.keto: keto
  seat.aisle: aisle
  seat.window: window
  cabin.premium_economy: premium economy
  cabin.economy: economy, =coach
  cabin.business: business class, fly business, in business, prefer business, travel business
  cabin.first: first class
  channel.email: email, e mail
  channel.Telegram: telegram
  channel.WhatsApp: whatsapp
  channel.SMS: sms, text message
  channel.phone: phone
  contact: contact, write on, write by, reach me, write to me, message me, email me, text me, call me, prefer, get in touch, send me everything, updates
  speak: speak to me, speak with me, talk to me, write to me, reply, answer, respond, you spoke, you speak, please speak, please write, communicate, switch to, language, prefer
  language.ru: in russian, spoke russian, speak russian, to russian, is russian
  language.en: in english, spoke english, speak english, to english, is english
  loyalty: member, membership, loyalty, frequent flyer, status, miles, points, gold card, silver card
  travels_with: i =travel with, always =travel with, usually =travel with
  home: i =live, we =live, ^ =live, =live in, =living in, =based in, am from, are from, come from, =moved, relocated, home is, home city, hometown, home town, home airport, i =fly from, we =fly from, always fly from, usually fly from, =fly out of, always depart, usually depart, resident
  moved: =moved, relocated
  lived: =lived, used to, grew up, originally, born
  passport: passport, citizen, citizenship, national, nationality
  visa: visa, =visas
  visa_details: how, fee, cost, price, documents, apply
  budget: budget, spend, afford, limit, =max, maximum
  my_budget: my budget, our budget, budget is now, new budget
  spends: i =have, we =have, ^ =have, =got, pay, up to, no more than, not more than, at most, go over, go above, under, range, cap, stay within
  per_night: a night, per night, nightly, each night
  no_children: no kids, no children, without kids, without children, without the kids
  together.1: alone, solo, just me, by myself, on my own, only me
  together.2: a couple, my wife and i, my husband and i, my partner and i, with my wife, with my husband, with my partner, with my girlfriend, with my boyfriend, with a friend, me and my wife, me and my husband, both of us
  search: find, search, look for, =looking for, show me, want to go, like to go, want to fly, like to fly, want to visit, like to visit, want to travel, go to, =going to, fly to, trip to, a trip, weekend in, holiday in, vacation, getaway, need a holiday, hotel in, need a hotel, flight to, flight from, ^ =flights, ^ =hotels, the flights, any hotels, any flights, let s go, cheaper, hidden
  revises: instead, change, make it, rather, actually, let s, what about, how about, =dates, =adults, =nights, hotel, flight
  what_about: what about, how about, ^ and, anything, instead, can we go, can we do
  this_offer: this hotel, this flight, this room, that one, this one, tomorrow, tonight, for now, =nights
  policy: policy, rules, terms, how do, how does, what happens
  rules: policy, rules, terms, fee, allowance, baggage, luggage, weather, visa, how long, how much is, how do, how does, what happens, best time, insurance, documents
  refundable: refundable, get a refund, be refunded, can i cancel, can we cancel, free cancellation, if i cancel
  existing_booking: ^ =cancel, my booking, my reservation, my trips, my order, my ticket, cancel my, cancel the, change my flight, change my hotel, change my dates, change the dates of, move my, refund my, want a refund, money back, reschedule
  booking_code: reference, confirmation, pnr, code, booking number, reservation number
  human: a human, real person, live agent, an operator, a manager, speak to someone, talk to someone, talk to a person, speak to a person, member of staff, ask staff
  thanks: thank, thx, cheers, bye, goodbye
  remember: ^ =remember, please =remember, do =remember, ^ note that, keep in mind, bear in mind, not forget, make a note, can you =remember, could you =remember, also =remember, for the record
  forget: =forget, erase, stop remembering, delete my, delete that, delete the fact, from your memory
  forget_that: =forget that, =forget what, =forget my, =forget i, =forget everything about, from your memory, erase, delete
  everything: everything, all of it, all my, my memory, my data, all you know, all that you know
  about: about my, about the, about our
  about_me: remember about me, know about me, my preferences, what do you remember
  my_past: do you remember, did i, did we, have i, where do i live, what is my, what s my, what =are my, =am i, do i prefer, do i like, do i usually, does my, =is my, remind me, was the hotel, was my, which hotel was, i told you, i said, i mentioned
  visited: =visited, =stayed, =went to, =been to, i =was in, we =were in, =spent, =flew to, honeymoon
  departs: i =fly, we =fly, am =flying, are =flying, i =leave, we =leave, am =leaving, are =leaving, my flight is, my flight leaves
  topic.name: my name
  topic.home_city: where i live, where do i live, home city, my city, my address
  topic.citizenship: citizenship, nationality, passport
  topic.budget: budget
  topic.diet: diet, what i eat, what do i eat, food
  topic.seat: seat
  topic.cabin: cabin, class
  topic.quiet: noise, quiet
  topic.breakfast: breakfast
  topic.avoid_airline: airline
  topic.loyalty: loyalty
  topic.health: health, allerg*
  calendar: january, february, march, april, may, june, july, august, september, october, november, december, monday, tuesday, wednesday, thursday, friday, saturday, sunday, christmas, easter, new year, eur, usd, rub
  not_a_name: i, a, the, at, in, we, my, our, last, never, please, not, so, just, here, back, sorry, fine, ok, good, ready, sure, happy, glad, interested, done, on, when, tomorrow, later, today, now, =loved, =liked, =avoid, =stayed, book, find, also, but, and, do, is, was, remember, forget, that, this, =no

introductions:
  plain: my name is, my name's, call me, i am called, i'm called, name is
  bare: i am, i'm, this is, it's
  command: remember that, remember, note that, keep in mind that, keep in mind, bear in mind that, don't forget that, do not forget that, forget that, forget about, forget everything about, forget what i said about, forget, erase, delete, stop remembering

months: {1: "january, jan", 2: "february, feb", 3: "march, mar", 4: "april, apr", 5: may, 6: "june, jun", 7: "july, jul", 8: "august, aug", 9: "september, sept, sep", 10: "october, oct", 11: "november, nov", 12: "december, dec"}
weekdays: {0: monday, 1: tuesday, 2: wednesday, 3: thursday, 4: friday, 5: saturday, 6: sunday}
holidays:
  1.5-8.5: may holidays, may holiday, may break, may day
  30.12-3.1: new year, new year's
  23.12-27.12: christmas, xmas
  10.4-17.4: in spring, in the spring, this spring, next spring
  10.7-17.7: in summer, in the summer, this summer, next summer
  10.10-17.10: in autumn, in the autumn, this autumn, next autumn, in the fall
  20.1-27.1: in winter, in the winter, this winter, next winter
time:
  until: to, till, until, through, thru, and
  today: today, tonight
  tomorrow: tomorrow
  day_after_tomorrow: day after tomorrow
  from_now: in
  next: next
  weekend: weekend
  next_week: next week
  next_month: next month
  during: first half of, second half of, in, for, early, mid, late, next, this, start of, beginning of, middle of, end of, during
  early: early, start, beginning, first
  late: late, end, second
  nights: night, nights, day, days
  weeks: week, weeks
  fortnight: fortnight
  people: adult*, people, guests, kids, child*

numbers: {1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, 11: eleven, 12: twelve, 14: fourteen}
currencies:
  EUR: eur, euro, euros
  USD: usd, dollar, dollars, bucks
  GBP: gbp, pound, pounds, quid
  RUB: rub, rouble*, ruble*
  KZT: kzt, tenge
amounts:
  thousand: k, thousand, grand
  range: to, and
  adults: adult, adults, grown-ups
  people: people, person, persons, guests, travellers, travelers, passengers, of us, pax
  party_of: for, party of, family of, group of, we are, we're
  child: child, children, kid, kids, toddler, baby, infant
  aged: aged, age, ages, of
  years: year, years, y.o, yo
  year_old: year old, years old, year-old, y.o
  preposition: in, on, from, to, with, at, for, next, please, up, under
