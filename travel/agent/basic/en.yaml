# Basic mode's English. Lists are comma-separated, and * stands for the rest of a word.
# Under `words`, a word matches in any form unless it starts with =, ^ is the start of the text,
# and "don't" is "do not".

replies:
  help: >-
    I can find hotels and flights, check visa rules, answer from our guides, and remember how you
    like to travel. Try “Rome, 10–17 June, two adults, up to 2000 EUR”.
  unknown: I don't know, and our guides don't say. You can ask me for a person from the agency.
  quote: "{text} Source: [{source}]({url})"
  sorry: I'm sorry that happened.
  not_saved: Personalisation is off, so I'll use that in this conversation only.
  forgotten: Done. It's gone from my memory, and so are the words that I had it from. If you put it another way elsewhere, that message stays.
  forget_ask: Shall I forget it for good, or only leave it aside for now? Nothing is gone until you press the button.
  forget_what: I found nothing like that, so nothing was forgotten. You can pick it on [your memory page](/memory/).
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
  ask_nights: For how many nights?
  ask_ages: How old are the children?
  ask_origin: For the flights, which city will you leave from?
  visa_where: Which country is the visa for?
  no_bookings: You have no bookings with us yet.
  handed_off: I've passed our conversation to the agency. A person will answer you here.
  greet: Hello! Tell me where and when you would like to go, and I'll find hotels and flights.
  bye: Thank you! Write whenever you need me.
  "yes": Yes, please
  no_thanks: No, thanks
  "no": All right, I'll leave it.
  what_next: Good. What shall I do next?
  noted: I see. I've changed nothing, so tell me if I should.
  unclear: I'm not sure that I follow. Did you mean one of these?
  account: To erase everything or to delete your account, use [your memory page](/memory/).
  saved: "I'll remember this. {facts}."
  retracted: "This no longer holds. {facts}."
  already_known: I have that already.
  not_kept: I could not save that. You can add it on [your memory page](/memory/).
  remember_it: "Shall I remember this for future trips? {facts}."
  ended_too: "Does this no longer hold? {facts}."
  whose: "Is this what you meant? {new}, in place of {old}."
  moved: "Corrected. {facts}."
  from_now_on: "That is for this trip. Shall I remember it for future trips too? {facts}."
  cut_short: That was long, and I read the plan only from its beginning. If I have missed something, send it by itself.
  not_done: "I have done nothing about “{text}”. Send it by itself, and I will."
  instead_of: "Yes, in place of note {number}"
  drop_note: "End note {number}"
  earlier_notes: "Earlier notes:\n\n{lines}"
  note_ended: Does that end an earlier note? Each stands until you say so.
  note_it: I have saved nothing yet. Shall I keep that as a note, in your own words?
  ask_dates: "{place} it is. Which dates?"
  ask_city: "{place}: which city or resort, and when?"
  ask_which_place: Which of them shall I search first?
  ask_real_day: There is no such day as {about}. Which dates did you mean?
  ask_passport: To check the visa, which country's passport do you hold?
  ask_their_passport: Which country's passport does your {who} hold?
  ask_party: How many adults are going, and how old are any children?
  ask_currency: "{about} in which currency?"
  ask_most: I search by the most that you would spend. How much is that?
  buttons_party: 2 adults|2 adults and a child|2 adults and 2 children
  buttons_nights: 3 nights|7 nights|14 nights
  buttons_dates: Next weekend|Next month
  buttons_destination: Somewhere warm|A city break
  assumed: I've assumed these dates.
  up_to_trip: up to {limit}
  up_to_night: up to {limit} a night
  and: " and "
  pick: I would choose {names}.
  unconfirmed: "The supplier does not confirm this: {text}."
  total_hotel: The hotel comes to {total}, with local taxes.
  total_flight: The flights come to {total}.
  total_flight_hotel: Flights and hotel come to {total}, with local taxes.
  no_total: There is nothing to add up yet.
  about_hotels: "*Hotels.* {note}"
  about_flights: "*Flights.* {note}"
  by_date_hotel: "The cheapest hotel that fits, by the first day:\n\n{lines}"
  by_date_flight: "The cheapest flights that fit, by the first day:\n\n{lines}"
  one_city: I search one city at a time, so this leaves out {place}. Give me its dates and I'll add it.
  places: These are in season, each with its cheapest trip that fits. Which shall I open?
  no_places: I found no place in season that fits all that. Other dates or a larger budget may help.
  no_such_offer: I can't see such an offer here. Where and when shall I search?
  which_offer: Which one do you mean?
  drafted_both: Here are the forms for **{name}** and **{other}**. Each is booked only when you confirm it.
  drafted: Here is the form for **{name}**. Nothing is booked until you confirm it.
  not_on_card: I don't know that. This is what the offer does say.
  not_said: the offer does not say
  rated: rated {rating}
  cheapest: The cheapest is **{name}**, at {total}.
  visa: "{country} (passport: {passport}): **{verdict}**."
  rules_change: Rules change, so confirm with the consulate.
  transit: "{country} is a connection. I don't hold transit rules, so ask the airline if you need a transit visa."
  bookings: Here are your bookings, with buttons to change the dates or get a refund quote.
  you_owe: You owe {amount}.
  we_owe: We owe you {amount}.
  refund: You would get {refund} back, after a fee of {fee}. Nothing is cancelled until you press the button.
  refund_set_off: "{refund} would come off your balance, after a fee of {fee}. Nothing is cancelled until you press the button."
  change: Here is the price for {dates}. Nothing changes until you press the button.
  extras: Our staff arrange that. Shall I pass it to them?
  emergency: I've called our staff, and marked this as urgent. A person will answer here. If anyone is in danger, ring the local emergency number first (112 in Europe).
  how_to_pay: "How to pay: {instructions}\n\nYour balance is in [My trips](/trips/#balance)."
  reach_us: "You can also reach us directly: {contact}"
  guess_plan: Search for that
  guess_explore: Suggest where to go
  guess_ask_offer: A question about an offer
  guess_compare: Compare the offers
  guess_choose: Book that offer
  guess_visa: Check a visa
  guess_bookings: Show my trips
  guess_cancel: Quote a cancellation
  guess_change_booking: Change my booking
  guess_refund_rules: What is the refund policy?
  guess_baggage_rules: What is the baggage allowance?
  guess_payment: How do I pay?
  guess_contact: How do I reach the agency?
  guess_question: Look in your guides
  guess_emergency: I need urgent help
  guess_human: I want to talk to a person
  guess_about_me: What do you remember about me?
  no_change: I found nothing in that to change. What shall I alter? You can also edit the trip in the bar above.
  book_hotel: "Book hotel {position}: {name}"
  book_flight: "Book flight {position}: {name}"
  book_destination: "{name}"
  ask_count: "{about} nights, or {about} people?"
  buttons_count: "{about} nights|{about} adults"
  open_a_place: Those are places, so I have no details yet. Which one shall I open?
  not_booked: All right. Nothing is booked unless you confirm its form.
  step_free: I'll look for step-free hotels on this trip.
  none_cheaper: Nothing cheaper fits your wishes.
  more: Here are more that fit, beside the one I recommend.
  no_more: You have seen all that fit.
  show_hidden: Show the ones that don't fit

words:
  "not": not, never, =no, without, nor, neither
  not_after: is not, not needed, not necessary, not required, not important, unnecessary, not matter, not a must, are out, no thanks
  no_longer: no longer, any more, anymore, any longer, gave up, given up, stopped, quit
  past: =was, =were, =had, =did, last time, last year, last summer, last week, last month, ago, used to, =stayed, =loved, =liked, =enjoyed, =hated, =cost, =paid, =spent, =kept, =lost, =went, =visited, =flew, =got, =ruined, could not, yesterday, =woke, =turned out
  someday: thinking, planning to, plan to, =will, going to, want to, hope, =moving, dream, apply*, like to, =soon, =turning, end up
  hypothetical: =looks, =seems, =sounds, =if i, =if we, =if my, suppose, imagine, what if, maybe, perhaps, might, someday, one day, thinking of, thinking about, considering, wish i, should try, joking, kidding, if only, would love to have, dream of
  i_said: =i =said, =i just =said, =i already =said
  hearsay: reviews, review, heard, they say, people say, apparently, never said, did not say, =says, =said, =told me, according to, read that, =recommended
  undecided: not decided, not sure, undecided, not know, =yet
  asks: ^ =is, ^ =are, ^ =does, ^ =do you, ^ =do i, ^ =do we, ^ can you, ^ can i, ^ can we, ^ could you, ^ what, ^ which, ^ where, ^ =when is, ^ how, ^ why, ^ who, ^ =will, ^ should, ^ would you, ^ tell me, ^ =am i, ^ =did
  stranger: boss, colleague, coworker, neighbour, neighbor, everyone, everybody, people, someone, somebody, client, guy, lady, passenger, guide, driver, chef, waiter, receptionist, =ex, =mate, flatmate, roommate, manager
  mine: =mine, =mines
  someone: =he, =she, =they, =his, =her, =their, =you are
  both: both, dual
  we: =we, =us, both, =our
  is: i =am, we =are, i =are, =is, =are, =been, become, =became, =went, =turned, eat, keep, follow, =as a, diet, switched
  is_not: i am not, we are not, =is not
  habit: always, usually, normally, generally, typically, prefer, preference, i =like, we =like, =likes, also =like, ^ =like, really =like, do not =like, i =love, we =love, =loves, ^ =love, =enjoy, =enjoys, favourite, favorite, only ever, only fly, only travel, only stay, only book, only eat, never, every time, every trip, as a rule, a must, essential, important, matters, from now on, tend to, =hotels =only, only quiet, seats only, in general, =value, fan of, only =eat, only =do, =only ever, for future, in future, for the future, whenever, as standard, by default, all my trips, any trip, any hotel, ever, =usual, =normal, from today on, going forward
  emphasis: always, every time
  need: =need, =needs, must, require, have to, has to, =gotta
  want: =want, =wants, would like, give me, book me
  dislike: =hate, =hates, can not stand, can not bear, can not tolerate, not tolerate, can not sleep, can not handle, can not deal, dislike, not =like, detest, =avoid, =avoids, sensitive to, not a fan
  disturbs: =bothers, =annoys, =drives me, =wakes me, =keeps me, deal breaker, dealbreaker, =ruins
  indifferent: not mind, not bother, never bother, not care, not matter, not important, not a problem, no problem, not an issue, fine with, ok with, okay with, sleep through, is fine, can be, not fussed, =are fine, =is ok, =are ok, not bothered, not fussy, =optional, can live without, can do without, not essential, not have to, no longer need, no need
  indispensable: never skip, not skip
  without_breakfast: without breakfast
  skips: skip, never eat, not eat, never have, never take
  avoids: never again, =avoid, never book, never stay, not book, not offer, not suggest, never offer, never suggest, never fly, not fly, no more, never going back, not go back, never go back, not stay, not put me, never put me, stay away, refuse, blacklist, done with, not show, exclude, anything but, ^ =no, never use, not use, never want, not want, never ever, not ever
  praise: =loved, =liked, =enjoyed, =adored, i =love, we =love, i =like, we =like, =like, =enjoy, favourite, favorite, wonderful, great, amazing, fantastic, excellent, perfect, lovely, superb, brilliant, the best
  trouble: awful, terrible, horrible, dreadful, dirty, filthy, rude, =hated, disaster, nightmare, worst, disappoint*, =lost, delayed, =cancelled our, =cancelled my, overbooked, bedbug*, bed bug, cockroach*, mould*, mold*, smelled, smelly, broken, ruined, stolen, bad
  noise: nois*, loud, racket, building work, construction, drilling, thin walls, kept me awake, kept us awake, kept me up, kept us up
  quiet: quiet*, silence, silent, peaceful, peace and
  light_sleeper: light sleeper, sleep lightly, sleep very lightly, slightest sound, slightest noise
  last_time: last time, last trip, last holiday, last stay
  sleep: sleep, slept, night, awake
  breakfast: breakfast
  room: room, view, apartment, balcony, table, suite
  hotel: hotel, hostel, resort, =inn, guesthouse, accommodation, place to stay, =suites, =palace, somewhere to stay, somewhere to sleep, =room, =rooms, =bed, apartment, =stay in
  hotel_brand: hilton, marriott, hyatt, sheraton, radisson, novotel, ibis, mercure, sofitel, ritz, westin, intercontinental, kempinski, rixos, holiday inn, four seasons, best western, melia, barcelo, pullman, praktik
  stayed: =stayed at, =stay at, =staying at, =stayed at the
  flight: flight, plane, airfare, tickets, =fly, =flying, =flts, =flt, one way, =return, =air, airfare, =fares
  airline: =air, airlines, airways
  flies: i =fly, we =fly, =flies, not =fly, never =fly, i =sit, =sits, i =travel, =travels
  journey: flight, airline, luggage, suitcase, bag, baggage, transfer, trip, airport
  one_way: one way
  cheaper: cheap*, less expensive, lowest price
  venue: restaurant, cafe, menu, option, hotel, place, dish, friendly, burger, breakfast, meal
  eats_anything: eat everything, eat anything, omnivore
  eats: eat
  meat: =meat
  plainly: not, never, any, all, more, anymore, longer, no, =now, actually, btw, sorry, still, both, fish, seafood, =kids
  except: except, apart, unless, other than, besides
  meal_of: for breakfast, at breakfast, with breakfast
  resumes: again, =now, =back, =started
  diet.vegan: vegan, plant based, animal products
  diet.vegetarian: vegetarian, =veggie
  diet.pescatarian: pescatarian, pescetarian
  diet.halal: halal
  diet.kosher: kosher
  diet.gluten_free: gluten free, coeliac, celiac, not eat gluten, no gluten, gluten intolerant
  diet.lactose_free: lactose free, dairy free, lactose intolerant, no dairy, no lactose
  diet.keto: keto
  seat.aisle: aisle
  seat.window: window
  cabin.premium_economy: premium economy
  cabin.economy: economy, =coach
  cabin.business: business class, fly business, in business, prefer business, travel business
  cabin.first: first class
  contact: contact, write on, write by, reach me, write to me, message me, email me, text me, call me, prefer, get in touch, send me everything, updates
  speak: speak to me, speak with me, talk to me, write to me, reply, answer, respond, you spoke, you speak, please speak, please write, communicate, switch to, language, prefer
  language.ru: in russian, spoke russian, speak russian, to russian, is russian
  language.en: in english, spoke english, speak english, to english, is english
  loyalty: member, membership, loyalty, frequent flyer, status, miles, points, gold card, silver card
  travels_with: i =travel with, always =travel with, usually =travel with
  home: i =live, we =live, ^ =live, =live in, =living in, =based in, am from, are from, come from, i =moved, we =moved, have =moved, just =moved, ^ =moved, relocated, home is, home city, hometown, home town, home airport, i =fly from, we =fly from, always fly from, usually fly from, =fly out of, always depart, usually depart, resident, =living in, =based out of, =local airport
  moved: =moved, relocated
  lived: =lived, used to, grew up, originally, born
  passport: passport, citizen, citizenship, national, nationality
  visa: visa, =visas
  budget: budget, spend, afford, limit, =max, maximum
  my_budget: my budget, our budget, budget is now, new budget
  spends: i =have, we =have, ^ =have, =got, pay, up to, no more than, not more than, at most, go over, go above, under, range, cap, stay within
  per_night: a night, per night, =nightly, =pn, each night
  no_children: no kids, no children, without kids, without children, without the kids
  together.1: alone, solo, just me, by myself, on my own, only me, just myself, me only
  together.2: a couple, both of us, the pair of us
  this_offer: this hotel, this flight, this room, that one, this one, tomorrow, tonight, for now, =nights
  booking_code: reference, confirmation, pnr, code, booking number, reservation number, booking, reservation
  remember: ^ =remember, please =remember, do =remember, ^ note that, keep in mind, bear in mind, not forget, make a note, can you =remember, could you =remember, also =remember, for the record
  forget: =forget, erase, stop remembering, delete my, delete that, delete the fact, from your memory, remove, wipe, =delete, scrap that, take off my, =scrub, unlearn
  forget_that: =forget that, =forget what, =forget my, =forget i, =forget everything about, from your memory, erase, delete
  visited: =visited, =stayed, =went to, =been to, i =was in, we =were in, =spent, =flew to, honeymoon
  departs: i =fly, we =fly, am =flying, are =flying, i =leave, we =leave, am =leaving, are =leaving, my flight is, my flight leaves
  topic.name: my name
  topic.home_city: where i live, where do i live, home city, my city, my address
  topic.citizenship: citizenship, nationality, passport
  topic.budget: budget
  topic.diet: diet, what i eat, what do i eat, food
  topic.seat: seat, where i sit, sit
  topic.cabin: cabin, class
  topic.quiet: noise, quiet
  topic.breakfast: breakfast
  topic.avoid_airline: airline
  topic.loyalty: loyalty
  topic.health: health, allerg*
  calendar: january, february, march, april, may, june, july, august, september, october, november, december, monday, tuesday, wednesday, thursday, friday, saturday, sunday, christmas, easter, new year, eur, usd, rub
  not_a_name: i, a, the, at, in, we, my, our, last, never, please, not, so, just, here, back, sorry, fine, ok, good, ready, sure, happy, glad, interested, done, on, when, tomorrow, later, today, now, =loved, =liked, =avoid, =stayed, book, find, also, but, and, do, is, was, remember, forget, that, this, =no
  drops: =forget, =drop, =scrap, =remove, =skip, =lose, =ditch, never mind, nevermind, =cancel, take off
  dropped: =is off, can go
  no_hotel: no hotel, not need a hotel, not need hotel, not need accommodation, without a hotel, without hotel, no accommodation, not the hotel, forget the hotel, skip the hotel, not want a hotel
  no_flight: no flight, not need flight, not need a flight, without flight, not flying, not the flight, forget the flight, skip the flight, not want flight, no need for flight, own flight, flight not needed, the train, by train, =driving, by car, eurostar, by bus, the ferry, own way, the coach
  sorted: =sorted, =arranged, already, =covered, taken care, =staying with, not need, not needed, no need
  package: =trip, holiday, package, getaway, break, vacation
  only: only, just
  too: too, also, as well, joining, =plus, add, tag along, tagging along, =coming now, wants to come, =now coming
  both_legs: =both, everything, all of it, the lot, all of them
  or: =or
  each: per person, per head, =each, =pp, a head
  per_trip: total, all in, altogether, overall, whole trip, for everything
  no_limit: no budget, no limit, budget not matter, budget does not matter, money is no object, money no object, forget the budget, ignore the budget, ignore my budget, drop the budget, remove the budget, any price, whatever it costs, price does not matter, scrap the budget, never mind the budget, not an issue
  family: whole family, the family, my family, our family, all of us, a group, some friends, my friends, my mates, the lads, the girls, few of us, bunch of us, family trip, family holiday, =same =lot, =same people, =same group, =same party, =same crew
  a_trip: =trip to, this trip, work trip, business trip, a break, short break, weekend, this time, =nights, honeymoon
  lives: =live, =lives, =living
  relative: wife, husband, son, daughter, mum, mom, mother, dad, father, partner
  asks_for_self: do i, will i, would i, i need, for me, can i, should i, am i
  hand_luggage: hand luggage only, only hand luggage, just hand luggage, carry on only, cabin bag only
  without: without, unless
  never: never, not
  cuisine: food, cuisine, cooking
  only_eats: only, eat, keep, diet
  fish: fish, seafood
  no_fish: or fish, no fish, nor fish, not eat fish
  greeting: good morning, good afternoon, good evening, ^ =morning all
  way_back: =back, =return, =home
  hours.morning: morning, before noon, before lunch, before midday
  hours.afternoon: afternoon, after lunch, daytime, midday, after noon
  hours.evening: evening, after work
  stars.5: luxury
  feature.pool: pool
  feature.gym: gym, fitness, work out, workout
  feature.spa: spa, sauna
  feature.lift: =lift, elevator
  feature.step_free: step free, wheelchair, accessible, no steps, no stairs
  feature.kitchen: kitchen, kitchenette, self catering
  feature.pets: pet, dog, cat, puppy
  feature.parking: =parking, car park, =park the car, somewhere to park, leave the car, for the car, =park
  feature.air_conditioning: air con*, aircon, =ac, a c
  feature.beach: the beach, beachfront, beach front, seafront, sea front, by the sea, beach hotel, beachside, near beach, on beach, near the sea
  feature.central: =central, centre, center, downtown, centrally
  feature.kids_club: kids club, kid s club, childrens club, children s club, mini club
  feature.cot: =cot, crib
  feature.adults_only: adults only, adult only, child free, kid free, no kids hotel
  feature.chain: chain
  feature.casino: casino
  feature.all_inclusive: all inc*, allinclusive, =ai
  feature.half_board: half board
  feature.direct: direct, nonstop, non stop, no stop, no layover, no stopover, no connection, no changes, without stop, without layover, without a stop
  feature.checked_bag: bag, baggage, luggage, suitcase
  feature.overnight: night flight, overnight, red eye, redeye, fly at night, flying at night, at night
  feature.early: early flight, early morning, early departure, early start, too early, crack of dawn, dawn, stupidly early, super early, early ones
  feature.low_cost: low cost, lowcost, budget airline, budget carrier
  feature.refundable: =refundable, free cancel*, =cancellable, flexible fare, can cancel
  feature.quiet: quiet*, peaceful
  feature.breakfast: breakfast, brekkie, brekky, bfast, b b
  holiday.beach: warm, sun, sunny, sunshine, beach, hot, sea, seaside, tropical
  holiday.ski: ski, skiing, snow
  holiday.romantic: romantic, anniversary, honeymoon
  holiday.nightlife: party, nightlife, stag, =hen
  holiday.culture: culture, museum, history, sightseeing
  holiday.food: food, foodie, wine
  holiday.nature: nature, mountain, hiking
  holiday.city: city
  position.1: first, top one, number one
  position.2: second, number two
  position.3: third, number three
  position.4: fourth, number four
  position.last: =last, bottom one
  cheapest: =cheapest, cheap one, cheaper one
  recommended: recommend*, suggest*, your pick
  any_of: which, =any, =all, each, =they, =them, =these, =those
  versus: =or, =vs, versus, between, compare, than, =and
  describe: tell me, more about, details, info, describe, =like
  about.price: how much, price, cost, expensive, cheaper, tax
  about.stars: star
  about.rating: rating, rated, review, score, any good
  about.area: where, area, location, located, neighbourhood, neighborhood, district, part of town
  about.room: what room, room type, kind of room
  about.refund: refund*, cancel*, money back
  about.times: time, when, leave, depart*, land, arrive, how long, duration, take off, get in
  about.stops: stop, layover, stopover, connection, direct, change
  about.bags: bag, baggage, luggage, suitcase
  together.4: two couples, 2 couples
  couple: a couple, couples
  drops_out: not come, not coming, not make it, not going, dropped out, pulled out, bailed, backed out, staying home, staying at home, without, bailed, flaked, pulled out
  own_room: own room, separate room, room of her own, room of his own, a room each
  again: again, refresh, search, redo, retry
  asks_for_all: either of us, both of us, we both, do we, will we, us both, any of us, each of us, =both, me and my, and i
  intolerant: intolerant, coeliac, celiac
  takes: book, take, reserve, go with, go for, choose, pick, grab, lock, =want, let s, =please, =have
  long_ago: last year, last summer, last time, last month, =ago, used to, =went, =visited, =stayed, =flew, =been to, back in 20*, i =was in, we =were in
  for_future: for future, in future, for the future, from now on, going forward, for next time
  that: =that, =it, =this
  lasting: always, never, usually, normally, every, =ever, in general, as a rule, whenever, only ever, =prefer, =hate, =love
  left_behind: staying home, staying at home, staying with grand*, leaving the kids, =leaving them, left at home, staying at grand*, staying with my, staying with their
  cancels: cancel*, get back, money back, refund
  nothing: nothing, nowhere
  all_is_well: no emergency, not an emergency, not urgent, nothing urgent
  busy: at work, =busy, =working
  no_seat: window of, window to, small window, short window, narrow window, tight window, time window, window shop*
  room_each: a room each, own rooms, separate rooms, single rooms, their own room
  distress: =help, stuck, stranded, stolen, nicked, emergency, lost my passport, hospital, police
  old_dates: original dates, old dates, previous dates, first dates, dates as they were, =dates back
  hidden: hidden, hid, not fit, not match, anyway, filtered, left out, excluded, over budget

introductions:
  plain: my name is, my name's, call me, i am called, i'm called, name is
  bare: i am, i'm, this is, it's, im
  command: remember that, remember, note that, keep in mind that, keep in mind, bear in mind that, don't forget that, do not forget that, forget that, forget about, forget everything about, forget what i said about, forget, erase, delete, stop remembering, wipe, remove, delete what, take off

months: {1: "january, jan", 2: "february, feb", 3: "march, mar", 4: "april, apr", 5: may, 6: "june, jun", 7: "july, jul", 8: "august, aug", 9: "september, sept, sep", 10: "october, oct", 11: "november, nov", 12: "december, dec"}
weekdays: {0: "monday, mon", 1: "tuesday, tue, tues", 2: "wednesday, wed, weds", 3: "thursday, thu, thur, thurs", 4: "friday, fri", 5: "saturday, sat", 6: sunday}
holidays:
  1.5-8.5: may holidays, may holiday, may break, may day
  30.12-3.1: new year, new year's
  23.12-27.12: christmas, xmas
  10.4-17.4: in spring, in the spring, this spring, next spring
  10.7-17.7: in summer, in the summer, this summer, next summer
  10.10-17.10: in autumn, in the autumn, this autumn, next autumn, in the fall
  20.1-27.1: in winter, in the winter, this winter, next winter
patterns:
  until: to, till, until, through, thru, and, til, untill
  today: today, tonight
  tomorrow: tomorrow, tmrw, tmr, tomoz, 2moro, tmrow
  day_after_tomorrow: day after tomorrow, day after tmrw, day after tmr, day after tomoz
  from_now: in
  next: next
  weekend: weekend, wknd, weekender
  next_week: next week
  next_month: next month
  during: first half of, second half of, in, for, early, mid, late, next, this, start of, beginning of, middle of, end of, during, of, around, about, sometime
  early: early, start, beginning, first, 1st
  late: late, end, second, last
  nights: night, nights, day, days, nts, nt, nites, nite, n, nigths, nghts
  weeks: week, weeks, wk, wks
  fortnight: fortnight
  thousand: k, thousand, grand
  range: to, and
  adults: adult, adults, grown-ups, adlts, ad, a, grown ups, grownups
  people: people, person, persons, guests, travellers, travelers, passengers, of us, pax, ppl, peeps, mates, friends, colleagues, coworkers, lads, girls, guys
  party_of: for, party of, family of, group of, we are, we're, theres, there's, there are, make that, us, down to, up to us, we'll be, it's, its, there'll be
  child: child, children, kid, kids, kiddo, kiddos, toddler, baby, infant, son, sons, daughter, daughters, boy, boys, twins, teen, teens, teenager, teenagers, little one, little ones, grandson, granddaughter, little girl
  years: year old, years old, year-old, year olds, y.o, y/o, yo, yr, yrs, years
  back: back, return, returning, home, until, till, til, check out, checkout, checking out, coming back, come back, fly back, out on, and leaving, and leave, and departing
  out: leave, go, depart, arrive, fly out, outbound, check in
  same: same, keep, still, unchanged
  later: later, push*, postpone*, forward a, delay*
  earlier: earlier, sooner, bring*, ahead
  longer: longer, more, extra, extend*, another, add, additional
  shorter: shorter, less, fewer, shorten*, cut, knock, drop, reduce
  at: at, around, by, lands, landing
  verb: be, have, need, want, join, come, not, also, go
  long_weekend: long weekend
  hundred: hundred
  million: million, mln, mil
  one_and_a_half: one and a half
  half_a_million: half a million
  at_least: at least, minimum, minimum of, no less than, not less than, starting at, starting from
  replaced: not, instead of, rather than
  other_money: sek, nok, dkk, huf, kr, kronor, krona, kroner, krone, forint*, peso*, rand, zar, nzd, sgd, hkd, mxn, brl, won, dinar*, riyal*
  months_old: months, month old, month-old, mo, mths
  one_year: a year old
  twins: twins, both
  rooms: room, rooms, doubles, bedrooms
  stars: star, stars
  along: with, w, w/, and, n, plus, me, myself, taking, bringing, add
  own: my, our, the, a, her, his, best, both, two, elderly
  comes: and i, and me, n me, & i, & me, coming, joining, comes, wants to come, too, tag along, tagging along, come
  from: from, frm, out of, leaving, departing, ex, depart, leave, start in, starting in, start from
  to: to, in, for, visit
  via: via, through, connection, connecting, layover, stopover, transit, transiting, changing, change, stop, stopping
  connection: layover, stopover, connection, transit
  rejected: not, instead of, rather than, forget, scrap, scratch, erase, cancel, skip, drop, except, but not, sick of, delete, than, no, done, bored of, tired of
  called_off: is off, is out, is too, was, is out, is boring
  instead: instead, rather, actually, what about, how about, make it, change
  opener: i, i'm, i've, i'll, we, we're, my, our, need, want, looking for, find, so, because, cos, but, do i, do we, does, can you, can u, what, whats, how, live in, budget, please, pls, she, she's, he, he's
  glue: and, that, if, when, for, with, w, to, of, on, in, at, from, as, i, we, im, i'm, we're, do, does, can, could, will, would, should, am, are, is, was, not, dont, don't, also, always, never, usually, really, just, only, still, now, about, the, a, my, our, me, wife, husband, son, daughter, mum, dad, partner, she, he, they, so, usual, normal, total, max, no, by, than, remember, forget, think, said, says, i'll, ill, i've, ive, n, what, where, visit, see, taking, bringing, plus, trip, holiday, hotel, nightly, mother, father, sister, brother, new, ever, definitely, actually, generally, you, u
  about_me: what do you remember know about me my preferences tell show list everything all have saved stored got u info information data far file memory notes profile
  tens: twenty, thirty
  children: child, children, kid, kids, kiddos, sons, daughters, boys, teens, teenagers, little ones, toddler, toddlers, baby, infant
  no_cancelling: don't cancel, do not cancel, not cancelling, no need to cancel, don't want to cancel
  please: please, pls, plz, thanks, thx
  myself: me, mine, mines, mine's, myself
  denial: not, isn't
  apology: no, its, it's, thats, that's, oh, ah, wait
  correction: no wait, wait no, actually, sorry, i mean, i meant, or rather, oops, scratch that, make that, no make that, make it, scrap that
  homeward: return, returning, home, check out, checkout, come back, coming back, fly back, flying back, flight back, get back
  end: end, checkout
  beginning: start, front, beginning
  position: one, hotel, option
  to_whom: me
  flying_from: fly from, flying from, fly out, flying out
  from_there: from there, from here, to leave from, to fly from, to go from
  couples: couples
  then: then, after that, and, or
  over: over, above, more than
  and_a_half: and a half
  them: them

days: {14/2: "valentines, valentine's", 24/12: "christmas eve, xmas eve", 25/12: "christmas day, xmas day", 26/12: boxing day, 31/12: "new year's eve, nye"}
ordinals: {1: first, 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: ninth, 10: tenth, 11: eleventh, 12: twelfth, 13: thirteenth, 14: fourteenth, 15: fifteenth, 16: sixteenth, 17: seventeenth, 18: eighteenth, 19: nineteenth, 20: twentieth, 30: thirtieth}
numbers: {1: one, 2: "two, couple, couple of", 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, 11: eleven, 12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 20: twenty, 30: thirty, 40: forty, 50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: ninety}
currencies:
  EUR: eur, euro, euros
  USD: usd, dollar, dollars, bucks
  GBP: gbp, pound, pounds, quid, sterling
  RUB: rub, rouble*, ruble*
  KZT: kzt, tenge
  CHF: chf, franc, francs, swiss francs
  CAD: cad, canadian dollars
  AUD: aud, australian dollars, aussie dollars
  PLN: pln, zloty, zlotys, zl, zł
  CZK: czk, koruna, czech crowns
  TRY: lira, liras, tl
  AED: aed, dirham, dirhams, dhs
  ILS: ils, shekel, shekels, nis
  GEL: gel, lari
  AMD: amd, dram, drams
  UAH: uah, hryvnia, hryvnias
  BYN: byn
  UZS: uzs, soum
  CNY: cny, yuan, rmb
  JPY: jpy, yen
  INR: inr, rupee, rupees
  THB: thb, baht
  IDR: idr, rupiah
spellings:
  common: january, february, april, august, september, october, november, december, hotel, hotels, flight, flights, adults, nights, breakfast, tomorrow, weekend, budget, inclusive, passport, vegetarian, direct
