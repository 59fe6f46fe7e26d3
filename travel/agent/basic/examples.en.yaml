# What clients write, by intent: one model-written example a line. Add a line to teach a phrasing.

plan: |
  i already said 9 nights
  *august sorry
  oops i meant september
  work wont let me go then, same again but two weeks later
  actually we need to check out on the 12th
  one of the lads has bailed
  need a hotel in lisbon 12-16 may
  Hello, I'd like to arrange a week in Crete for two adults in early June.
  flights manchester to malaga next friday back sunday
  can u sort me a weekend in prague
  hiya so its our anniversary coming up and we've finally got a sitter, thinking venice for 3 nights, nothing too fancy
  lhr-jfk 4 oct one way
  wanna go to bali
  looking for somewhere to stay in porto near the river
  help me find flights
  I'm a manager and need a hotel
  urgent need a hotel tonight
  book me a trip to tokyo
  hotle in barcelona pls
  get me to berlin by tuesday morning
  family of 4, tenerife, half term
  how much are tickets to dubai in feb
  any deals on turkey all inc
  i want to book a holiday
  got a conference in munich on the 9th, need a bed and a way to get there
  rome then florence then home from milan
  madrid
  from leeds
  in september
  5 nights
  2 adults
  just me
  tomorrow
  3rd to the 10th
  around easter
  a fortnight or so
  me and the missus
  kids are 4 and 9
  she'll be 2 by then
  plus a baby
  actually there's 5 of us now
  my mum is coming too so add her
  one less adult, my mate dropped out
  separate rooms please
  can we all go in one family room
  twin beds not a double
  under 150 a night
  budget is 2k all in
  max £600 each
  we can stretch to 1800
  money no object
  forget the budget
  no limit on price this time
  keep it below 900 euros
  bring the cap down to 120
  that 500 was per person not total
  4 star and up
  only 5*
  3 stars is fine too
  rated 8+
  any with a pool?
  direct only
  with a checked bag
  morning flight if poss
  all inclusive
  no chains
  has to have parking
  breakfast included pls
  free cancellation ones only
  walking distance to the beach
  something more central
  are there any that take dogs
  adults only resort
  need step free access for this trip
  somewhere quieter, away from the bars
  got anything with a spa and gym
  no red eyes
  not ryanair
  business class
  landing before 6pm
  evening return would be better
  one stop max
  hand luggage only this time
  an apartment with a kitchen instead
  no hostels
  sea view would be nice
  dont need the pool anymore
  drop the breakfast filter
  stopovers are ok actually
  any time of day works
  stars dont matter
  clear all the filters
  cancel the direct only thing
  never mind about parking
  remove the bag from the search
  any airline will do
  flights too
  just the hotel
  we've got somewhere to stay, only need the plane
  and accommodation as well
  skip the flights we're driving
  add a return
  make it one way
  now find a room for the same dates
  flight + hotel
  what about getting there, find me tickets
  what about Paris
  scrap Rome, Lisbon instead
  try valencia
  no i meant cambridge in england
  same thing but in greece
  change the destination to vienna
  forget athens lets look at split
  can we leave from gatwick rather than luton
  add 2 days in kyoto after
  other way round, dublin to boston
  search again
  refresh the results
  run it one more time
  start over, new trip
  go ahead and search
  make it a week later
  push everything back a day
  stay 2 more nights
  shorten it to 4 days
  sorry typo, 14th not 24th
  lets do july instead
  come back on the monday
  can we go a day earlier
  move the dates to 20-27 aug
  extend the search till sunday
  i'm off work from the 6th so look from then
  this wknd
  over new years
  out thurs back sat
  end of next month for ten days
  my sister lives in paris and i want to visit her in april
  need a ticket for my dad, delhi to toronto
  stag do, 8 lads, budapest, 2 rooms of 4
  honeymoon in the maldives, overwater villa, whats available
  cheap flights to alicante
  cheapest hostel in amsterdam for saturday
  is there anything flying to oslo tonight
  where can i stay in edinburgh during the fringe
  Could you please find a quiet boutique hotel in Seville with a terrace?
  2ad 1ch (7) antalya 10n ai
  same hotel as last time but in october
  we loved corfu last year, find us the same again for may
  travelling for work, need something by the expo centre w good wifi
  room near the airport for one night
  asap flight to glasgow
  ok so ive been going back and forth on this for ages but i think its gonna be mexico, cancun side, sometime in november
  fligths to newyork
  ski week in austria 2 couples
  need 2 b in zurich mon-wed
  show me hotels in nice
  the boy is 12 not 10
  no kids
  2 rooms
  prefer an earlier departure
  something more upmarket
  only ones with a kids club
  half board
  i'd like the old town area
  take us to marrakech
  lets go with lisbon, find me a place there
  hi i need flights and a hotel in barcelona for me and my wife in june
  looking to go to tenerife for a week in october 2 adults 2 kids
  can you find me a hotel in rome from the 3rd to the 7th
  i want to go to paris next weekend with my girlfriend
  we want to book a holiday to turkey in august all inclusive if possible
  need a flight from london to dublin tomorrow morning for work
  hey im trying to plan a trip to japan in april about 2 weeks
  can you look up flights to new york for the first week of december
  thinking of going to lisbon in may what have you got
  me and 3 mates wanna do amsterdam for a long weekend
  got a wedding in naples on the 14th need somewhere to stay for 2 nights
  i have a conference in berlin next month and need a hotel near the centre
  how much would it be to fly to malaga in july for 4 of us
  how much is a week in dubai for two in february
  any cheap flights to alicante this friday coming back monday
  just need a room in edinburgh for saturday night nothing special
  we're planning our honeymoon in the maldives can you show me some options
  id like to take my mum to vienna for her birthday in march
  find me a one way to madrid on the 9th just me
  can u get me to milan on thursday and back the same night
  family of five looking at majorca for half term budget around 3000
  my sister lives in toronto and i want to visit her in september
  got a week off in november and fancy marrakech
  hello do you have any hotels available in athens 10-15 june
  need return tickets to delhi leaving mid jan for about a month
  were going to florence in may already have flights just need the hotel
  staying with friends in porto so only need flights 5th to 12th
  pls search for a 4 star in prague with breakfast for next weekend
  can you help me organise a stag do in budapest theres 8 of us
  i need to be in munich by 10am on tuesday what flights are there
  whats available in cyprus over easter for a couple and a baby
  show me hotels in antalya by the beach with a kids club
  looking for a cheap place to stay in krakow for 3 nights
  we fancy a few days in seville flying from bristol
  want to surprise my husband with a weekend in copenhagen
  can i book a flight to bangkok for the 20th of next month
  is there anything flying to geneva from leeds on saturday
  need accommodation in valencia for a fortnight with the dog
  hi there wanting to get away to corfu end of september 7 nights
  kids are off in july so we were hoping to do orlando
  could you price up a trip to iceland for 2 people 4 nights
  im travelling to singapore for work and need a flight plus 3 nights
  check prices for manchester to faro on the 2nd pls
  trying to get home to warsaw for christmas whats there from luton
  we'd love to spend new year in vienna can you put something together
  any deals on lanzarote for next week its just the two of us
  i need to book my parents a flight to istanbul in may
  ok new trip i want to look at greece for the summer
  my boss is sending me to zurich mon to wed need a hotel
  want to see the match in madrid on the 18th need flights and a bed
  im going to be in chicago for 4 days can you find a hotel downtown
  hoping to go skiing in austria in january 2 adults and a teenager
  last minute i know but can you get us to ibiza this weekend
  need somewhere to sleep near heathrow the night before an early flight
  can we do a beach holiday in egypt for under 1500 in march
  heading to nice with the girls in june we need two rooms
  sort me out a hotel in hamburg for tonight my meeting ran over
  whats the cheapest flight to rome in the next couple of weeks
  i was wondering if you could find us a quiet hotel in madeira
  my dad is ill so i need to fly to belfast this week
  we are 2 adults and a 6 year old wanting 10 days in crete
  looking at flying into venice and staying there five nights
  been dying to see mexico so lets do cancun in november
  hi need 2 tickets glasgow to paris on the 11th hand luggage only
  can you do me a package to gran canaria from birmingham
  actually we're flying from manchester not london
  can we go from gatwick instead its easier for us to get to
  ill be at my mums that week so leaving from newcastle
  sorry should have said we're starting from dublin
  try from stansted as well we dont mind the drive
  change the departure airport to bristol please
  oh and my sister is coming too so make it 3 adults
  its just me now my friend dropped out
  sorry theres 4 of us not 2
  forgot to say we're bringing the baby as well
  add one more person my mum wants to join
  the kids are staying with their nan so only two adults
  we'll need two rooms since my parents are coming
  the kids are 5 and 9
  my son will be 12 by then not 11
  one is 3 and the other one just turned 14
  youngest is only 18 months so she can sit on my lap
  we can go up to 2000 if it gets us something nicer
  just got my bonus so bump the budget to 3500
  need to keep it under 800 the car just broke down
  lower the budget to 1200 thats all we've got
  max 100 a night please work wont cover more
  dont worry about the budget just show me the good ones
  that 1500 was per person not for both of us
  only direct flights please i cant do a layover with the kids
  dont mind a stopover actually if it helps
  it needs to have a pool or the kids will riot
  forget the pool we wont use it anyway
  can you only show ones with breakfast included
  we dont need breakfast take that off
  make it free cancellation only in case my leave isnt approved
  doesnt have to be refundable we're definitely going
  at least 4 stars please its a special occasion
  3 star is fine we'll be out all day
  somewhere closer to the centre as we wont have a car
  needs to be near the beach my dad cant walk far
  we're driving so the hotel has to have parking
  include a checked bag we've got loads of stuff
  no hold luggage needed this time just backpacks
  not ryanair for this trip please
  remove the filters and search again
  can you look for business class instead its a long flight
  morning flight please i have a meeting at 2
  i finish work at 5 so it has to be an evening flight
  nothing before 9am we cant get to the airport that early
  can the flight back be later so we get the whole last day
  any time of day is fine actually
  we need to land before dark with the little one
  can we push it back a week i cant get the time off
  make it a day earlier the wedding got moved
  lets do the 14th to the 21st instead
  add two more nights we might as well stay the weekend
  make it 10 days rather than a week
  need to come back on sunday as im working monday
  cut it down to 3 nights i dont have enough leave
  sorry i meant july not june
  same thing but the following weekend please
  can you look at flights too
  oh and we need flights as well from liverpool
  we'll need a hotel there too for the same dates
  skip the hotel we're going to stay with family
  no flights needed we decided to take the train
  one way is fine i dont know when im coming back
  wife prefers portugal so can we try lisbon instead
  make it a return coming back on the 25th
  Find flights too
  Find a hotel too
  Search again
  Rome, 10–17 June 2027
  Rome for the May holidays, somewhere quiet
  twisted his arm and grandad is coming too
  my brother's decided he's coming after all
  so my flatmate wants in, add her
  hubby cant get the time off so its just me now
  two of the girls have flaked, four of us left
  nan's joining us, she'll want a room to herself
  we broke up lol. make it for one
  grandma cant babysit so the kids are coming, 5 and 9
  my lad's bringing a pal, also 14
  count my dad out, he's having his knee done
  plus one more, my cousin got jealous
  oops forgot to count myself, five of us
  in laws have invited themselves so thats 2 more adults
  the teenager refuses to come, take him off
  her boyfriend's coming as well apparently
  we've lost one, he's skint
  totally forgot the baby, she's 10 months
  just asked my mum and she's in
  another couple are jumping on this so we need a second room
  he snores like a tractor, separate rooms pls
  we'll all squeeze into one room to save a bit
  wife's staying home in the end, only me and the boy
  numbers have gone up, seven now
  my colleague's being sent with me so 2 people 2 rooms
  kids are with their dad that week so redo it for adults only
  sis pulled out, typical
  my niece is coming with, she's 7
  turns out my mate's free so there'll be three of us
  leave got moved, same thing two weeks on
  rota just came out, has to be the 12th to the 16th
  forgot the dentist on the 4th, go on the 5th instead
  schools dont break up till the 22nd so start from then
  argh clashes with a wedding, try the weekend after
  bring it all forward 3 days, ive got a deadline after
  i get paid on the 25th so move it to the 26th
  im an idiot, meant august
  conference got postponed, same days in november
  need to be home by the 9th for mums birthday, change the return
  cant get a sitter friday so we'll go saturday
  misread the calendar, shift it all by a day later
  she's got exams in may so lets do june
  fly back sunday instead, i want a lie in
  what if we went out on the wednesday
  nah put the dates back how they were
  head out two days sooner, same flight home
  wife says the 18th works better so from the 18th
  bump it a month, work's mental
  sorry fat fingers 21st not 12th
  match is on the tuesday now so check in monday
  hang on its half term the week before, use that
  we land after midnight so check in on the 7th really
  only got 4 days leave left so trim it to 4 nights
  stuff it, lets do the full fortnight
  manager laughed at me. 6 nights then
  hardly worth the flight for that, stretch it to ten
  knock a night off, cant leave the cat that long
  chuck an extra night in, we deserve it
  bank holiday! we can stay till tuesday
  a week with my family is too much, 5 days
  got more time off than i thought, add three nights
  meeting finishes early so one night will do
  lose the last two nights, staying with a friend for those
  hmm bit rushed, one more day
  hubby reckons 3 nights is plenty so go with 3
  holiday's approved for longer woo, until the 27th
  just a long weekend actually, money's tight so 3 nights
  might as well hang on through to saturday
  ill be at my parents in newcastle so fly from there
  trains are on strike, try out of bristol
  gatwick's a nightmare for us, from birmingham pls
  my sister lives in dublin and we'll set off from hers
  whoops wrong way round, its rome to london
  we're nearer liverpool tbh so leave from there
  other half's vetoed paris, try vienna
  client's moved it to munich, same dates
  kids are begging for mallorca so switch to that
  just seen the forecast, athens instead
  my mate says porto's nicer, show me there
  duh i said milan i meant venice
  forget prague, the group chat voted budapest
  she's already been to rome so lets look at lisbon
  same again but for krakow out of curiosity
  on second thoughts back to the first city
  bonus came through, up it to 300 a night
  car failed its mot so keep it under 900 total
  yolo, raise the limit to 4k
  wife's seen the prices, 120 a night is the ceiling
  work only covers 150 per night so stick to that
  dad's chipping in so we can go to 2500
  ignore the budget, its our honeymoon
  did the sums and ive only got 700 for the lot
  fine i can stretch another 50 a night
  that 2 grand was each btw not for both
  rent's gone up so drop the cap to 80
  the kids will riot without a pool
  not fussed about breakfast after all, take that off
  kennels are full so the dog's coming, pet friendly only
  we're hiring a car now so parking's a must
  mum's on crutches at the mo so it needs a lift
  ill be working from the room so decent wifi pls
  its her 40th, lets go five star
  scrap the gym, who am i kidding
  cba cooking or hunting for dinner, all inclusive
  dont wanna be trekking miles, central ones only
  plans are a bit wobbly so only free cancellation
  missus wants a spa so filter for that
  3 star's fine, we're only sleeping there
  no changing planes with a toddler, direct only
  dont mind a stop actually if it opens up more
  she packs like she's emigrating, we need hold bags included
  mate's offered his spare room so only the flights
  we'll drive, ditch the flights
  sofa fell through, gonna need a hotel too
  has to be on the beach or he'll sulk
  somewhere quieter, the baby wakes at anything
  pool doesnt matter, it'll be freezing anyway
  no chains this time, want a bit of character
  school run first so nothing before noon
  i clock off at 6, late flights pls
  wanna be there for lunch so early departure
  not getting up at 4am lol, afternoon ones
  ive got a meeting next day so skip the overnight ones
  got the day off now so any time works
  anything leaving after dinner? shift ends late
  she's 6 and he's just turned 10
  big one's 13, wee one's 3
  both 8, twins
  theyre five seven and twelve
  he'll be 2 by then
  my girl's nine going on nineteen
  one's a baby and the other is 4
  oldest 15 middle 11 youngest 6
  sorry he's 12 not 11, had a birthday
  lil man is three
  18 months and 5 yrs
  what have u got in seville for next weekend
  any rooms going in dublin tomorrow night
  whats flying leeds to alicante on the 6th
  got anything in crete for a family of 4 in august?
  where could i kip in hamburg 3-5 may
  is there anything with a pool for those dates
  dont suppose you have flights to oslo on thursday
  what can 800 quid get me in malta for a week
  which hotels do you do in marrakech
  any chance of a 4 star near the centre
  can u get me to geneva monday and back wednesday
  whats available in naples over easter for two
  how about if there were three of us
  save me im going mad here haha, tenerife 2-9 feb for one
  my boss needs me in zurich 8-10 march, find us a bed
  my brother's tagging along as well now, he's 30
  my mum's tagging along now and she'll want her own room
  my friend is coming along too now
  900 quid tops for the lot
  we have 3k dollars for everything
  2500 euros at the very most for the whole thing
  we've got about 1200 pounds in total
  can't get those days off, same again two weeks later
  work said no to that week, try the week after
  nothing urgent, just need a holiday badly
  it's not an emergency, I just want a few days away

explore: |
  somewhere warm
  where can I go without a visa
  ideas for a city break
  no idea where to go tbh
  surprise me
  where's hot in january
  need sun dont care where
  inspire me
  where could we get to for 500 quid
  suggest a destination for a honeymoon
  anywhere with a beach within 4 hrs flight
  whats a good country with a toddler
  i just need to get away, anywhere
  where do people go in october
  recommend me somewhere in europe
  cheapest place to fly this weekend
  we want mountains and lakes but havent picked a country
  visa free countries for an indian passport
  best places for solo travel?
  got a week off and zero plans, thoughts?
  Which destinations would you suggest for a retired couple in spring?
  somewhere not touristy
  where to go skiing
  anywhere direct from bristol
  fancy an island, any island
  good foodie cities?
  wher shud i go
  somewhere like lisbon but new to us
  holiday ideas
  a place with proper snow for christmas
  open to anything as long as its not raining
  help me pick a destination
  girls trip, where's fun and cheap
  where can we see the northern lights
  what are my options for winter sun
  something exotic maybe asia idk
  any other countries worth a look
  somewhere romantic for a couple of days
  where is the sea still warm in november
  been everywhere in spain, where next
  i want to go somewhere hot in november but no idea where
  where would you recommend for a week with two small kids
  got a few days off next month where should i go
  we need a holiday any suggestions not too pricey
  can you suggest somewhere nice for a couple in september
  whats a good place for a weekend away in europe
  looking for a beach holiday dont really mind which country
  where can we go for about 1000 for the two of us
  any ideas for our anniversary we want something romantic
  sick of the rain where is sunny right now
  where can i fly direct from bristol thats warm in march
  not sure where we want to go yet can you help us decide
  where can i travel on an indian passport without needing a visa
  which countries are visa free for me i cant be bothered with paperwork
  give me some ideas for a girls trip in june
  whats a cheap place to go in february
  we've done spain loads of times want to try somewhere different
  somewhere with mountains and good walking where would you send us
  first time travelling alone where would be good
  fancy a city break with good food open to anything
  where do people go for winter sun thats not too far
  me and the lads want somewhere with decent nightlife any recs
  whats good for october half term with teenagers
  i want to go skiing but dont know which country to pick
  need somewhere quiet to switch off for a week
  anywhere cheap this weekend i dont care where
  where should we spend christmas this year want snow
  recommend me an island thats not full of tourists
  taking my elderly parents away where is easy and not too hot
  what destinations do you have within 3 hours of london
  somewhere like bali but a shorter flight
  we want to go abroad in may just havent picked a place
  where is the sea still warm enough to swim in october
  got 600 and 5 days what are my options
  thinking somewhere in asia but not sure which bit
  whats popular for summer holidays this year
  help me pick a destination for my 40th
  any other countries you'd suggest none of those grab me
  where else could we go for the same money
  im into history and museums which city should i visit
  id love to see the northern lights where should we go
  best places to go with a baby in spring
  throw some destinations at me im bored of the usual
  where would you go in april if you wanted sun and cheap beer
  just want an all inclusive anywhere warm in january
  Suggest where to go
  Somewhere warm
  A city break
  need to get away from this grey, where's sunny in april
  chuck some ideas at me for a long weekend
  we've done spain a million times, where else is good with kids
  got a week off in june and zero plans, go
  where do people go for a cheap bit of winter sun
  fancy mountains and good wine, anywhere come to mind
  my wife turns 40 in october, where should i take her
  somewhere like bali but not so far
  dont care where as long as theres a beach and cocktails
  wheres decent for a hen do
  burnt out, want somewhere quiet to read for a week
  where's the sea warm enough in may
  any suggestions for a first solo trip
  1500 for two in september, where would that take us
  cant decide on a country, help me out
  where can we go without faffing with visas
  old towns, cobbles, nice coffee. where
  whats good this time of year
  somewhere the teenagers wont moan about
  honeymoon ideas pls, we're clueless
  anywhere but turkey this time, ideas?
  i wanna eat my way round somewhere
  where would u go in november if u were me
  taking mum away, she likes gardens and galleries, what do you suggest
  short flight, warm, not touristy, does that exist
  escaping christmas this year, where to
  wheres got good nightlife and isnt a fortune
  snow somewhere in feb, open to anything
  pick a place for me im useless
  everyone's going to greece, whats a bit different
  where's easy with a toddler in july
  itchy feet. whats out there for march
  looking for inspo, somewhere with snorkelling
  none of those grab me, other countries?
  city break but with a beach, wheres that

cheaper: |
  too expensive
  anything cheaper
  cheaper pls
  ouch thats a lot
  way over what i wanted to spend
  can you get the price down
  got any budget options
  bit steep
  i cant afford that
  less pricey ones?
  is that the best you can do on price
  lol im not made of money
  Could you find something more affordable?
  cheeper
  any lower cost flights
  these hotels are all so dear
  need it to cost less
  how much?! no way, find something for less
  happy with something more basic if it saves cash
  theres gotta be a better deal
  go lower
  same sort of thing for less money
  thats a bit more than i wanted to pay anything cheaper
  do you have any cheaper options than these
  these are all too expensive for us
  can you find something a bit more budget friendly
  wow thats pricey is there nothing for less
  is there any way to bring the cost down
  we cant really stretch to that what else is there for less
  show me the cheapest youve got
  hmm was hoping to spend less tbh
  any lower priced hotels i only need a bed
  those flights are way too dear find cheaper ones
  my husband will never agree to that price
  thats out of our price range sorry
  how can we save a bit on this trip
  money is tight so something less expensive please
  Show cheaper ones

other_dates: |
  would other dates be cheaper
  I'm flexible
  is it less if we go midweek
  what about a few days either side
  cheapest day to fly?
  dates arent fixed if that helps
  +/- 3 days
  does the price drop a week later
  check nearby dates
  which week that month is the best value
  can move things around if it saves money
  any better fares on different days
  When would this same trip cost the least?
  show me a price calendar
  would leaving a day earlier save anything
  flexi on dates
  dont mind when, whenever is cheapest
  is it just that weekend thats expensive
  would it be any cheaper if we went a different week
  our dates are flexible so when is it cheapest
  can you check a couple of days before and after for better prices
  is it cheaper to fly on a weekday instead
  we dont have to go on those exact days if others cost less
  what are prices like on other dates that month
  which days have the lowest fares im easy either way
  would shifting it a bit save us anything
  Would other dates be cheaper?

show_rest: |
  show more
  the rest
  what else is there
  let me see the hidden ones
  show the ones that don't fit
  more
  is that all of them?
  next page
  list everything you found
  any others
  what did you filter out
  you said 6 more, lets see
  include the ones over budget in the list so i can look
  keep going
  Could I see the remaining options, please?
  moar hotels
  full list
  i'd still like to look at the ones you left out
  can you show me the rest of them
  are there any more options apart from these
  id like to see the others you found too
  is that everything or have you got more
  none of these grab me show me some more
  let me see the full list please
  show the ones you left out as well
  keep going what other hotels came up
  Show the ones that don't fit

ask_offer: |
  does the second one have breakfast
  is there a pool at the first
  how much is the third
  how many stars is it
  whats the rating on number 2
  what area is it in
  how far from the beach is the last one
  is it noisy
  wifi any good?
  is that refundable
  does the fare include a bag
  what time does it land
  is the first flight direct
  which of them has a pool
  tell me about the third
  more info on the hilton
  does the ibis have parking
  how longs the layover
  which airline is that
  what do the reviews say
  is that price per night or total
  per person?
  can i cancel that one for free if i book it
  is #4 near the metro
  do any of these allow pets
  what kind of room is it
  aircon?
  is it ok for kids
  whats check in time at the marriott
  does it have a lift
  which airport does the 7am one go from
  where does it stop
  how many kilos do i get on the lufthansa one
  how long is the flight on option 2
  is a meal served on that one
  when does the return leave
  are taxes in that price
  is the cheap one clean
  Could you tell me whether the first hotel has a gym?
  brekkie included?
  is the top one all inclusive
  how close to the centre
  whats the address of the second
  got photos of it
  does that room have a balcony
  is the pool heated
  which ones are refundable
  are all of these nonstop
  do they do airport transfers at that hotel
  details on 1
  whats the catch with the cheapest
  why is the third so expensive
  is it a chain
  double bed or twins in that
  is the neighbourhood round it safe at night
  wheelchair accessible?
  the one by the park, does it have a restaurant
  can the dates be changed on that fare
  is the easyjet one hand luggage only
  does it arrive the next day
  before i decide, my wife is a really light sleeper, is the second place on a main road
  dose it hav a spa
  and the fourth?
  what about the first one, sea view?
  which of these is on the beach
  how far is it from the airport
  is there a kitchen in the apartment
  what was the name of the second again
  can they put a cot in there
  any resort fee at that one
  until when is cancellation free on option 3
  what do people complain about at casa azul
  is seat choice part of that ticket
  would the novotel do vegan food
  how big is the room
  does the first hotel include breakfast or is that extra
  is there parking at the second one we'll have a hire car
  how far is that hotel from the city centre
  can you tell me a bit more about the third one
  whats the second hotel like
  does that one have a pool the kids will ask
  is that price per night or for the whole stay
  is that for both of us or each
  does the price of the first one include taxes
  how much was the second flight again
  what time does the first flight leave
  when does that one get in i need to arrange a lift
  is the cheap flight direct or is there a stop
  how long is the layover on the second one
  where does that flight stop over
  which airline is the morning one with
  how long does the third flight take
  which airport does that one go from
  do we get a suitcase with that fare
  is hand luggage included on the easyjet one
  how many kilos do i get on the second flight
  does the first option have free cancellation just in case
  is the second one refundable our plans might change
  whats the cancellation policy on that hotel
  are the dates changeable on that fare
  what are the reviews like for the first place
  is the cheapest one actually any good
  what do people say about the last hotel is it clean
  how many stars does the second one have
  is it walking distance to the beach from there
  where exactly is the first hotel
  is number 3 in a decent area
  is there a metro station near that one
  how far is the second hotel from the airport we land late
  does it have wifi i need to work while im there
  has the room got air con its going to be boiling
  is there a lift in that hotel my mum cant do stairs
  is the first one wheelchair accessible
  do they allow dogs at the second place
  is that hotel ok for young kids
  would they have a cot for the baby at that one
  what kind of room is it in the first one
  is it a double bed or two singles
  does the room come with a sea view or balcony
  whats check in time at the third hotel
  how late can we check out from that one
  has number two got a gym or a spa
  is there a restaurant on site at the first one
  is that all inclusive or just bed and breakfast
  whats included in the price for option 2
  is the first place quiet im a really light sleeper
  do they do an airport shuttle at that hotel
  does the apartment have a kitchen we'd like to cook
  got any photos of the second one
  can i get more details on the last flight
  do you get a meal on that flight
  is that one economy or business
  what time is the return on the first option
  is that an overnight flight
  are there any extra fees on top for that hotel
  would all four of us fit in that room
  do any of these come with breakfast
  are there many rooms left at the first one
  before i pick does the hilton have a pool
  wife wants to know if the second one has a hairdryer
  and what about the third does that have parking too
  sorry what was the first hotel called again
  why is the second one so cheap whats the catch
  is the one by the beach adults only
  is reception open all night there we wont arrive till 1am
  and the third?
  what about number 1
  same q for the last one
  n the other one
  and 2
  how about the bottom one, has that got it
  does the first as well
  ok and the cheap one?
  is the top one direct or do u change
  second one, brekkie included or extra
  is that per night or for the whole stay
  is 3 in town or out in the sticks
  first flight morning or evening
  is the last one refundable or am i stuck with it
  hold bag or just cabin on the 2nd
  is it a 4 star or a 5
  has number two got a pool
  what time does the first one land
  how long's the stopover on that
  who's the third flight with
  can u walk to the beach from the second
  any good reviews on the top one
  whats 4 come to
  wifi at the first one
  kids will ask so does the third have a pool
  im a light sleeper, is the second on a loud street
  would the first one let us bring the dog
  mum's asking if number 2 has a lift
  is there anywhere to park at that one
  not booking yet just wondering if the third is free to cancel
  do they feed you at the first place
  whereabouts is the second one exactly
  that last flight isnt overnight is it
  pls tell me the first has a gym
  how early do we take off on number 3
  the pricey one, is it all inclusive
  does that price cover both of us
  tell me a bit more about the middle one
  bottom one looks sus, is it rated ok
  so no breakfast at the second then
  is the first one a chain
  how many hours is the 2nd flight
  do any of these have a spa
  when's the flight home on the top option
  if we bailed on number 1 would we lose the money
  how far out is it
  which airport does the second go from
  i take it bags are extra on that one
  is the third ok for little ones
  wait how many stars was the first
  would the second one refund me if I had to pull out
  just curious, do I get my money back on the third if things change

compare: |
  whats the difference between the first two
  which is better
  compare 1 and 3
  which one is cheaper
  hilton or the marriott?
  2 vs 4
  which would you pick
  pros and cons of each
  is the second worth the extra over the first
  best value out of these?
  put them side by side
  how do those flights differ
  which has the better reviews, first or last
  torn between the top two
  Which of the two would suit a family better?
  why is one 80 more than the other
  is the ba flight better than the klm
  whats the diff
  which is closer to town, 2 or 3
  help me decide between them
  rank these for me
  they look the same to me, what sets them apart
  comapre the hotels
  which gets us there quicker the morning or evening one
  how does it stack up against the previous one
  whats the difference between the first and the second hotel
  which one would you recommend out of those
  can you compare the top two for me i cant decide
  which of these is closest to the beach
  which is better for a family the first or the third
  im torn between 1 and 2 which should i go for
  why is the second one more expensive than the first
  which flight is quicker out of the two
  which of them has the best reviews
  is the first one much nicer than the cheap one
  what do i get with the dearer one that i dont with the other
  which works out cheaper once you add bags
  how does the third one stack up against the first
  they all look the same to me whats different about them
  which hotel is in the better location
  should i take the morning flight or the evening one
  is it worth paying more for the direct over the one with a stop
  give me a quick comparison of all three
  out of the last two which is better value for money
  if it was you which one would you book
  which would be quieter the first or second
  which gets in earlier the ba or the easyjet
  help me decide between those two hotels
  how much more is number 3 than number 1
  first or second whats best for a couple
  Compare the offers
  cant pick between 2 and 3 help
  whats the first got that the second hasnt
  is the third really worth the extra over the first
  top two side by side pls
  she likes 1 i like 4, settle it
  those last two look the same to me, whats different
  first or second, which is better value
  how do the two flights measure up
  pros and cons of 1 v 2
  why's the second dearer than the third
  weigh up the cheap one against the fancy one
  honestly which of those two wins

choose: |
  fine whatever we'll have it
  meh ok we'll take that
  ah well ill take it anyway
  the second one
  book it
  go with the cheapest flight
  ill take the first
  number 3
  option 2 please
  that one
  lets do the hilton
  reserve the last one
  the 7:40 works for me
  first hotel and second flight
  we'll have the one with the pool
  sold, grab it
  lock it in
  I would like to book the third option, please.
  gimme the direct one
  put me on the klm
  #1
  ok the ibis then
  go ahead and book
  talked it over with my husband and we're going for the one by the beach
  bok the 2nd
  i want this one
  top one looks perfect, take it
  actually switch my pick to the third
  not that one, the other one
  choose the best rated for me
  the one for 420
  yes book that flight
  confirm the booking
  get us two seats on the evening one
  i'll go for the refundable rate
  middle one
  casa azul it is
  add that hotel to my trip
  select flight 4
  cheapest is fine, book
  we're happy with your first suggestion
  buy the tickets
  ready to book both
  hold that room for me
  2nd pls
  can i have the four star one
  ill stick with the original choice
  take the morning flight and the apartment
  ok lets go with the second one
  ill take the first hotel please
  the third one looks good can you book that
  we like the first one go ahead and book it
  can i book the cheapest one please
  just spoke to my wife and we want the second
  yeah that one will do book it for us
  i think ill go for option 3
  lets get the morning flight it suits us better
  put me on the direct flight please
  reserve the one by the beach for us
  id like to book the last one you showed
  go for the one with breakfast included
  number 2 is perfect lets do it
  give me the first flight and the third hotel
  we've decided on the marriott
  im happy with the first option lets proceed
  can you hold the second one for me
  lock in that flight before the price goes up
  the cheaper one is fine ill have that
  i pick the second its closer to the centre
  ok i want the 9am one
  sign us up for the first one
  that looks great id like to go ahead with it
  get me two seats on the evening flight
  actually ill take the third instead of the first
  changed my mind lets have the other hotel
  the top one please it has the best reviews
  book the refundable one just to be safe
  kids love the look of the one with the slides so that one
  select the second flight for me
  lets just do the one you recommended
  first one for the hotel and whichever flight is cheapest
  ok im ready to book that one
  we'll stay at the second place
  ill buy the easyjet tickets
  put us down for the 4 star
  go on then the middle one
  please confirm the first hotel for those dates
  i prefer the last one so lets go with that
  can we have the one that leaves at 6
  make the reservation at the second hotel pls
  ill stick with the first one you sent
  lets book both the flight and the hotel
  option one works for us send it through
  Book that offer
  Book the recommended hotel
  Book the recommended flight
  Book Garden House
  yeah go on, the second'll do
  wife likes number 1 so thats that
  stick us on the earlier flight
  top one's calling my name, book it
  sod it we'll have the posh one
  not the first, the one under it pls
  sold. number 4
  grab the third before it goes
  cheapest will do me, reserve that
  kids have voted for the one with the pool, we'll take it
  right lets do flight 2 and worry about the hotel after
  ill have the last one ta
  happy with that, get it booked
  2 looks mint, put me down for it
  hold the first one for me
  we're going with the direct one
  ok youve convinced me, that one
  first hotel second flight pls
  changed my mind, gimme the third
  lock in the bottom one
  boss okayed option 2, go ahead
  bagsy the first
  middle one it is
  noise doesnt bother me, ill take it
  thats the winner, sort the booking
  Book hotel 2: Garden House
  Book flight 3: Air Serbia
  ok go on then i'll have that one

total: |
  how much is it all together
  total?
  whats the damage
  flight plus hotel comes to what
  add it all up
  grand total pls
  so what are we at overall
  What would the full cost of the trip be?
  all in price for the 4 of us
  how much for everything i picked
  sum it up for me moneywise
  whats the final figure
  totl cost
  does the whole lot fit in my budget
  and combined thats how much
  so how much is that altogether with the flights
  whats the total for all of us
  can you add up the hotel and flights for me
  how much will the whole trip cost in the end
  what does it all come to i need to tell my wife
  give me the full price with everything included
  so what am i paying in total
  whats the overall cost for the week
  before i confirm whats the final amount
  how much are we looking at all in

visa: |
  do i need a visa for turkey
  visa for thailand?
  is japan visa free for brits
  i have an indian passport, can i enter georgia without a visa
  does my wife need a visa, she's filipino
  transit visa for doha?
  we change planes in frankfurt, do i need a schengen
  do americans need a visa for vietnam
  will i need a visa
  visa needed?
  can i get into egypt on just my passport
  is it visa on arrival in bali
  my son has a us passport, does he need one for brazil
  do i need an esta for new york
  Is a visa required for Canadian citizens visiting China?
  how long can i stay in spain without a visa
  do we need visas for this trip
  nigerian passport going to kenya, visa or no
  viza for dubai
  what about my mum, shes on a ukrainian passport
  8 hr layover in london and i want to leave the airport, visa?
  do kids need a visa for india too
  im a dual national irish and russian, which gets me into the uk visa free
  can i visit croatia with my schengen visa
  i have uk residence but a pakistani passport, ok for morocco?
  does mexico require a visa
  any visa issues with that connection
  do i need an eta for sri lanka
  and for serbia, visa?
  check visa requirements for me
  we're all german, anything needed to enter tanzania
  is an evisa required for cambodia
  would they let me in to albania without a visa
  my partner isnt an eu citizen will he need a visa for italy
  need visa 4 australia?
  staying airside in istanbul, do i still need one
  green card holder, visa for canada?
  hey before i book anything just wanna make sure i dont need a visa for south africa
  is cyprus visa free
  visa rules for oman with a french passport
  do i need a visa if its only 3 days
  flying via the states to peru, do i need a us visa
  which of us needs a visa
  no visa needed for montenegro right?
  can a chinese national go to singapore visa free
  my friend said you need a visa for jordan, true?
  do we need a visa for portugal after brexit
  what if i use my other passport, still need a visa?
  does grandma need a visa to come to england from india
  entry permit required for korea?
  visa
  two stops, dubai and bangkok, visas for either?
  is my turkish passport enough for bosnia
  must i apply for a visa before going to nepal
  my daughter is travelling alone to japan does she need a visa
  do i need a visa to go to thailand for two weeks
  hi do we need visas for egypt
  quick question will i need a visa for dubai
  before i book do i need a visa to go there
  is a visa required for vietnam
  can i go to morocco without a visa
  whats the visa situation for india
  do i have to apply for a visa in advance for turkey
  can i get a visa on arrival in jordan
  is sri lanka an evisa or do i get it at the airport
  how long can i stay in japan without a visa
  do i need an esta to go to new york
  can you check if i need a visa for china
  will they let me into serbia with just my passport
  never been to mexico do you need a visa for it
  i have a british passport do i need a visa for india
  im on a nigerian passport can i go to turkey without a visa
  im a us citizen do i need a visa for brazil
  russian passport do i need a visa for thailand
  im indian but live in the uk do i need a visa for spain
  i hold a pakistani passport is malaysia visa free for me
  we're both canadian do we need anything to enter vietnam
  travelling on my irish passport so do i still need a visa
  im ukrainian with a biometric passport is a visa needed for italy
  i have a schengen visa already can i get into albania with it
  ive got dual nationality polish and british which one needs a visa for china
  as a south african do i need a visa to visit greece
  im chinese with a green card do i need a visa for mexico
  my wife has a thai passport will she need a visa for france
  does my husband need a visa hes turkish
  do the kids need their own visas for egypt
  my mum is coming too and shes on an indian passport does she need one
  my girlfriend is colombian can she enter portugal visa free
  one of our group is from ghana would he need a visa
  my parents are russian citizens do they need a visa for cyprus
  does a baby need a visa for the states
  im british and my partner is brazilian do either of us need a visa
  and what about my husband would he need one too
  what about for cambodia do i need one there
  and if i use my other passport do i still need a visa
  what if we only stay 5 days is it still visa required
  so no visa needed for us then
  is it the same visa rule for the children
  and with a kazakh passport would i need one
  ok and is georgia visa free as well
  do i need a transit visa if i change planes in london
  we have 9 hours in beijing can we leave the airport without a visa
  only connecting in istanbul do i need a visa for that
  do brits need a visa for europe now after brexit
  what are the entry requirements for kenya on a german passport
  Check a visa
  will they let me into vietnam on a uk passport or is there paperwork
  can i just rock up in morocco without a visa
  and for my wife? she's thai
  what about cambodia, visa there too
  we've got 5 hours in istanbul, need a transit visa or not
  im nigerian, whats the visa deal for dubai
  do us aussies need a visa for bali
  hubby's turkish im german, visas for the uk?
  is it visa on arrival in egypt
  doing peru chile and brazil, any visas needed
  do i need one of them esta things for the states
  oh hang on do we need visas for there
  visa or no visa for serbia
  my mum's on a chinese passport, does she need a visa for japan
  pls say i dont need a visa for mexico
  how long can i stay in thailand visa free
  schengen needed for croatia
  changing planes in toronto, not leaving the airport, visa?
  do the kids need visas for india as well
  same visa question but for qatar
  irish passport, good to go for canada without a visa?
  evisa for sri lanka or is it the embassy
  my mate reckons brits need a visa for turkey, true?
  got two passports, us and italian, which gets me into china visa free
  nearly forgot, visas. kenya. do i need one
  would a south african need a visa for portugal
  flying via dubai to the maldives, visas for either
  is georgia visa free for both of us
  do i have to sort a visa before korea
  never thought about a visa, does jordan want one

bookings: |
  show my trips
  my bookings
  when do i leave
  whats my reference
  what do i owe
  did my booking go through
  which hotel am i booked into
  what time is my flight again
  pull up my reservation
  do i have anything booked
  confirmation number pls
  Could you send me my itinerary?
  is my rome trip confirmed
  how much is left to pay on my booking
  upcoming trips
  remind me what dates we booked
  lost my pnr
  have i paid for it yet
  status of my order
  when do we check out
  whats the address of the hotel i booked
  my bookigns
  list my past trips with you
  when's my balance due
  where are my tickets
  did i book a bag on my flight
  what day do we fly home
  i booked something last week and cant remember the details
  who is on my reservation
  look up booking AB12CD
  cant find the email when's my flight again
  can you show me my booking please
  what have i got booked with you at the moment
  i forgot what dates we booked can you check
  whats my booking reference i need it for check in
  can you resend my confirmation i think i deleted it
  just checking my booking is all confirmed
  i booked yesterday but havent had anything did it work
  remind me which hotel we're staying at
  what time do we fly on saturday
  when is our flight home
  whats the status of my reservation
  can i see my upcoming trips
  send me my flight details my dad is picking us up
  how much have i got left to pay on my holiday
  has my payment gone through for the lisbon trip
  i need the address of the hotel i booked for the taxi
  which airport am i flying from ive forgotten
  where can i find my tickets
  how many nights did i book in rome
  whats my flight number
  can you look up my order from last week
  did i book a return or just one way
  does the hotel i booked include breakfast i cant remember
  list all my reservations pls
  my wife is asking what day we check out
  any update on the booking i made this morning
  do i still have a reservation for june
  how much did i pay for my last booking
  boss needs my travel dates can you pull them up
  who am i flying with next week
  whos down on our booking just want to double check
  when is my next trip
  lost my phone and all the details can you send my itinerary again
  is the hotel confirmed yet or still pending
  Show my trips
  brain like a sieve, what dates did i book
  which hotel did we end up going for again
  wife's asking what time our flight is
  pull up my stuff that i booked
  deleted the confirmation oops, whats my ref
  have i actually got anything booked
  is our rome thing confirmed or not
  when do we check out again
  did i pay for that hotel already
  whats under my name at the mo
  need my booking details for the leave form
  how many nights did i reserve in the end
  just checking my tickets are still there
  what day are we flying home
  any trips coming up for me
  lemme see my reservation
  who am i flying with again
  cant remember if i booked one room or two

cancel: |
  cancel my booking
  delete my reservation
  what would i get back if i cancel
  i want a refund
  can i cancel my hotel for free
  we cant go anymore, call it off
  cancel the rome trip
  Please cancel my reservation for 14 June.
  cancle my flight
  money back please
  booked by mistake, undo it
  how much do i lose if i pull out now
  scrap the hotel i booked but keep the flights
  cancel
  need to cancel asap
  is it too late to cancel my trip
  my dad's been taken ill so sadly we wont be travelling next month, pls cancel everything
  whats the fee to cancel my tickets
  get rid of that booking
  i dont want the room i reserved anymore
  refund my tickets
  cancel ref XK42PL
  can i still back out of my booking
  remove the paris trip from my bookings
  found it cheaper elsewhere so cancel mine
  ive booked twice, kill one of them
  how do i cancel my stay
  will i get my deposit back if we dont go
  void my order
  thinking of cancelling, where would i stand
  drop my booked return flight and refund it
  is my booking refundable
  i'd like to return the tickets i bought
  trip's off. cancel it all
  withdraw my reservation
  i need to cancel my booking please
  hi something has come up and i have to cancel our trip
  can you cancel the hotel i booked for next week
  please cancel my flight to madrid im not going anymore
  my son is ill so we need to cancel the holiday
  how do i cancel my reservation
  i want to cancel and get my money back
  work wont give me the time off so cancel it all
  we wont be able to travel can i get a refund
  id like to cancel the booking i made yesterday
  if i cancel my trip today how much do i get back
  will i be charged if i cancel my hotel now
  is it too late to cancel my booking for friday
  can i still cancel the paris trip without paying a fee
  found it cheaper elsewhere so please cancel mine
  i accidentally booked twice can you remove one
  visa got refused so i need to cancel everything
  we broke up so the venice trip is off cancel it
  dont need the hotel anymore please drop the reservation
  cancel just the flights we're keeping the hotel
  i want to return my tickets
  can you refund my flight i cant make it
  meeting got called off so get rid of my berlin booking
  changed my mind about the trip i booked can you undo it
  we have to pull out of the holiday we paid for
  pls cancel order 48213
  theres been a death in the family we need to cancel
  what would it cost me to cancel our august booking
  thinking of cancelling my trip what would i lose
  go ahead and cancel it i understand theres a fee
  i no longer need the room i reserved
  void my ticket please i bought the wrong one
  take that reservation off we're not coming
  cancel both of my bookings
  i wish to withdraw my booking and be reimbursed
  broke my leg so no skiing for me can you cancel
  need to cancle the hotel asap before the free period ends
  can i get my deposit back we're not going
  scrap the trip we booked we cant afford it now
  hi can u cancel my return flight im staying on
  Quote a cancellation
  we've split up so the hotel needs cancelling
  if i binned the trip now what comes back to me
  work's pulled my leave, gotta cancel the flights
  how much am i out if i drop the booking
  dont do it yet but whats the refund on my hotel
  kid's got chickenpox, we're not going, cancel it
  can i still back out of my lisbon booking
  scrap my reservation pls, found somewhere else
  would i lose the lot if i cancelled tomorrow
  want to hand my tickets back
  might have to bail on the trip i booked, whats the hit
  my toddler hit confirm lol, cancel that booking
  get me out of that hotel booking
  trip's off, money back pls
  say i cancel my flight, do i see any of that 400 again
  whats the penalty on mine if we dont go
  staying with family now so kill the room i booked
  work out my refund would you
  cant afford it anymore, cancel everything ive booked
  is it too late to cancel ours for free
  wedding's been called off so we wont need the booking
  thinking of pulling the plug on my booking, how much do i get
  the trip may be off, how much would i get back if i cancelled now
  if we pull out of the Rome booking today what do we get back

change_booking: |
  move my booking to next week
  can i change the dates on the hotel i booked
  extend my reservation by 2 nights
  i already bought tickets but need to fly a day later
  reschedule my flight
  amend booking
  I need to change the return date on my existing booking.
  rebook me on an earlier flight than the one i paid for
  we've booked till friday, can we stay till sunday
  postpone our booked trip to september
  how much to change my ticket
  shorten my booked stay by a night
  i booked the wrong date help
  chnage my reservation
  swap the hotel in my confirmed trip for another
  push ref XK42PL back 3 days
  bring my booked check in forward to the 5th
  dont want to cancel, just move what i booked
  can my ticket be switched to leave from gatwick
  work moved my leave so the holiday we paid for has to shift
  add another night to the room i reserved
  is it possible to modify a booking after its confirmed, mine is for may
  change my purchased flight to the evening one
  name is spelt wrong on my ticket, fix it pls
  we're at the hotel you booked and want to stay longer
  i need to change the dates on my booking
  can i move my flight to the day after something came up at work
  we already booked but want to stay an extra night
  is it possible to push our booked holiday back a couple of weeks
  i booked for the 12th but meant the 21st can you fix it
  can you switch my ticket to a later flight the same day
  my meeting moved so i need to rebook my flight
  how do i change my reservation to different dates
  can we bring our hotel booking forward by a day
  we're loving it here can you extend our stay till monday
  i have to come home early can you change my return ticket
  whats the fee to move the flight i paid for
  dont want to cancel just reschedule the trip to october
  can i swap the hotel i booked for a different one
  need to modify my booking we're arriving a day late
  can you change the check out date on my reservation
  my daughter has exams so we need to postpone the trip we booked
  id like to exchange my tickets for next month
  can i change my booked flight to leave from manchester
  please knock the last night off our hotel reservation
  Change my booking

extras: |
  add a bag to my booking
  can i pick a seat on the flight i booked
  upgrade my ticket to business
  take my brother off the booking
  need an extra suitcase on my ticket
  we've booked, can we get seats together
  I'd like to upgrade the room I reserved.
  remove one passenger from our reservation
  buy more luggage allowance for my flight
  extra legroom on my booked flight pls
  add breakfast to my existing reservation
  forgot to add hold luggage when i paid
  one of us isnt coming, drop her from the tickets
  put priority boarding on ref AB12CD
  change my seat to a window on tomorrows flight
  can i add a suitcase to the flight ive already booked
  we'd like to choose our seats on our booking
  is it possible to upgrade our booked room to a sea view
  i only paid for hand luggage and now need a hold bag
  can you add an airport transfer to my reservation
  my friend cant come now can you take him off the booking
  id like to order a veggie meal for my booked flight
  can you put priority boarding on our tickets

refund_rules: |
  whats your refund policy
  how long do refunds take
  cancellation policy?
  how do cancellations work with you
  what does non refundable mean
  do refunds go back to the same card
  do you charge a cancellation fee
  is there a 24 hour cooling off period
  Where can I read your cancellation terms?
  cash refund or voucher usually?
  in general can flights be refunded
  what happens if someone gets ill before a trip, do you refund
  how many days till money is returned
  refund rules
  how late can people cancel hotels normally
  are deposits refundable
  what if the airline cancels, do customers get their money back
  do you do partial refunds
  havent booked yet just wondering how easy it is to get money back
  whats the rule on no shows
  are taxes refunded on unused tickets
  refnd policy
  how does free cancellation work
  is your service fee returned on cancellations
  typical wait for a refund?
  whats your cancellation policy if plans change
  before i book how do refunds work with you
  how long does it usually take to get a refund back
  do you give full refunds or do you keep a fee
  how far in advance do you have to cancel to get your money back
  are bookings with you generally refundable
  can you explain what free cancellation actually means
  whats the difference between refundable and non refundable
  do you refund in cash or only as credit
  what happens to the money if the airline cancels a flight
  if someone gets refused a visa do you refund them
  not cancelling anything just want to know the refund rules
  is there a penalty for cancelling last minute normally
  do people get the deposit back when they cancel
  how does the money come back is it to my card
  do you get anything back on a non refundable ticket
  what are the terms for returning plane tickets
  is there a grace period after booking where its free to cancel
  whats the rule if you just dont show up
  are hotel and flight cancellation rules different
  do you refund for illness with a doctors note
  just wondering how strict you are on cancellations
  how many working days should a refund take to show in the bank
  is your service fee refunded too when a trip is cancelled
  can you send me your refund terms and conditions
  What is the refund policy?
  not booked yet, just wondering what happens if people cancel
  roughly how long does money take to come back with you lot
  whats the small print on cancelling
  hypothetically is it cash back or a voucher
  do u keep a cut of refunds
  how late can you normally cancel
  talk me through refunds before i commit
  are your bookings refundable as a rule

baggage_rules: |
  whats the baggage allowance
  hand luggage size?
  can i take liquids
  is a pushchair free
  how heavy can a suitcase be
  can i bring a backpack and a cabin bag
  100ml rule still a thing?
  what happens if a bag is overweight
  are power banks allowed in the hold
  What are the rules for taking skis on a plane?
  do infants get a bag allowance
  can i take the buggy to the gate
  baby milk through security
  luggage rules
  what cant go in carry on
  how much do airlines charge for extra bags usually
  can i fly with a guitar
  razor in hand luggage ok?
  does duty free count as a bag
  can two people pool their weight
  what counts as a personal item
  bagage limits on low cost airlines
  can i carry my insulin in the cabin
  wine in a checked case allowed?
  do car seats fly free
  how much luggage am i allowed to take
  whats the weight limit for a checked bag
  how big can my carry on be
  can i take a handbag as well as a cabin case
  how much do airlines charge if your case is too heavy
  what am i not allowed to pack in hand luggage
  can i bring a full size shampoo in my cabin bag
  do we have to pay to take a pram and a car seat
  do kids get their own luggage allowance
  can i take my golf clubs on the plane
  is it ok to put a laptop in a checked suitcase
  can i bring my medication in my hand luggage
  packing now how many kilos can i have in the cabin
  can we combine our bag allowance into one big case
  am i allowed to bring wine back in my suitcase
  does a guitar count as hand luggage
  can i take a vape on the plane
  whats ryanairs cabin bag size these days
  how many bags do you normally get in economy
  are razors and scissors ok in carry on
  can i take food through security
  does duty free count towards my hand baggage
  what are the rules on flying with a bike
  not flown in years whats the deal with liquids now
  What is the baggage allowance?
  how many kg before they start charging
  does a handbag count as my carry on
  im a chronic overpacker, whats the limit
  how big can the little wheelie case be
  can shampoo go in the cabin bag
  does a 3yo get a case of her own
  whats the usual for hold bags
  what happens if my case is a kilo over

payment: |
  how do i pay
  do you take amex
  can i pay in instalments
  apple pay?
  what cards do you accept
  payment options
  can i pay a deposit now and the rest later
  klarna
  Is a bank transfer possible?
  can we split it over two cards
  do i pay you or at the hotel
  is there a card fee
  paypal ok?
  my card got declined how else can i pay
  can i pay in euros
  when do you take the money
  is paying here secure
  cash accepted?
  can my company pay by invoice
  send me a payment link
  can someone else pay for me
  pay monthy?
  how do i pay for this once ive picked
  can i pay by credit card or does it have to be debit
  do you accept paypal i dont have my card on me
  is it possible to spread the cost monthly
  do i have to pay the full amount up front
  can i book now and pay later i get paid on friday
  how much deposit do you normally need
  what payment methods do you take
  can me and my friend each pay half
  can i use google pay on my phone
  is it ok to pay with someone elses card
  can i pay in cash when i get to the hotel
  will a foreign card work with you
  can you invoice my company for it
  what currency will i be charged in
  when does the money actually get taken
  is it safe to put my card details in here
  where do i go to pay is there a link
  do you charge extra for paying by card
  my card isnt working is there another way to pay
  How do I pay?
  can i whack it on a credit card
  is mastercard ok or cash only
  do u want it all upfront
  can me and my mate split it over two cards
  so how do i actually give you the money
  klarna or anything like that?
  is a visa debit alright
  when does the money get taken

contact: |
  whats your phone number
  email address?
  how can i reach you
  contact details
  is there a number i can ring
  do you have whatsapp
  where is your office
  What is the best way to contact the agency?
  support email pls
  ur number
  where do i send documents to you
  got a hotline?
  how do i get hold of you from abroad
  whats your website
  postal address of the agency
  are you on telegram
  contacts
  who do i email about an invoice
  give me a number to save just in case
  how do i get in touch outside this chat
  no need to call anyone just give me your email
  whats the best number to reach you on
  can i have your email address i want to send something over
  dont transfer me i just want the phone number for later
  how do i contact you if something goes wrong while im away
  do you have an office i can pop into
  whats your address id rather come in person
  are you on whatsapp or telegram
  can you send me your contact details so i can save them
  my mum doesnt do chat is there a number she can ring
  whats the customer service email
  i dont need an agent right now just where to write to you
  is there an out of hours number
  which email should i send my passport scan to
  where are you guys based
  how can i get in touch other than this chat
  insurance form is asking for the agencys phone and address
  dont get anyone to ring me ill call you whats the number
  got a landline i can call tomorrow
  How do I reach the agency?
  dont need anyone now, just whats ur number
  got an email i can send stuff to
  what number do i ring if i need u later
  mum wants to pop in, wheres the shop
  no need to transfer me, just the office details
  drop me your phone and hours
  how do i get hold of you lot outside this chat
  whats the best number and when are u open

question: |
  whats the weather like in rome in march
  what to see in lisbon
  do i need travel insurance
  what documents do i need for a schengen visa
  how much is the visa fee
  what are your opening hours
  can i fly at 30 weeks pregnant
  is cairo safe
  what currency do they use in hungary
  can you drink the tap water in turkey
  best time of year for japan
  how do i get from the airport into town
  do they tip in spain
  what plugs in malta
  any jabs needed for kenya
  how long does a visa take to process
  when does the louvre open
  is barcelona expensive for eating out
  time difference with bangkok
  how early should i be at the airport
  good restaurants in naples?
  do you sell insurance
  do you do car hire
  will my phone work in morocco
  what should i pack for iceland
  is it rainy season in bali now
  do people speak english in prague
  Are shops open on Sundays in Vienna?
  which part of london is nicest
  how do i renew my passport
  where do i apply for the visa
  what size photo for the visa form
  can a 15 year old fly alone
  how does online check in work
  tips for jet lag
  is uber a thing in athens
  whats the dress code in dubai
  are you open on saturday
  how long has your agency been around
  things to do with kids in copenhagen
  who won the football
  tell me a joke
  whats 17 times 23
  write my essay for me
  recipe for pancakes
  should i buy bitcoin
  whats the meaning of life
  my laptop wont turn on any ideas
  recommend a film
  capital of australia
  how do you say thanks in greek
  are you hiring
  whats the exchange rate
  does insurance cover skiing
  what should people do if they lose a passport abroad, just curious
  are there sharks in the red sea
  is 3 days enough for istanbul
  do u sell gift vouchers
  whats the tourist tax in venice
  can i rent a scooter on a uk licence
  whats the weather usually like in tenerife in february
  is it going to be too hot in dubai in june for kids
  when is the rainy season in thailand
  what is there to do in prague for 3 days
  any must see places in istanbul its our first time
  is it safe to go to egypt at the moment
  is marrakech ok for a woman on her own
  do i need any jabs for vietnam
  should i take cash or do they take cards everywhere in portugal
  how much spending money would we need for a week in greece
  what plug adapter do i need for italy
  whats the best way to get from the airport to the centre in rome
  which area of barcelona is best to stay in
  whats the time difference in tokyo
  will my phone work in turkey or should i get a sim
  do people speak english in budapest
  how early should we get to the airport
  how do i check in online
  how long does my passport need to be valid for
  how long does it take to get a schengen visa
  where do i apply for a us visa and what does it cost
  what paperwork do i need to take my grandson abroad
  can my 15 year old fly on her own
  is it worth getting travel insurance for a short trip
  what does travel insurance normally cover
  are you open on sundays
  what time do you close today
  are your holidays atol protected
  do you sell gift vouchers
  can i hire a car in spain with a uk licence
  whats the dress code for women in dubai
  can you drink alcohol in morocco
  how much should i tip in new york
  what food should we try in naples
  is there a tourist tax in venice
  are the beaches in nice sand or pebbles
  what should i pack for iceland in march
  how long is the flight to the maldives roughly
  is an hour enough to change planes in amsterdam
  can i take my cat on a plane and what does she need
  im pregnant is it still ok to fly
  what does half board mean
  is everything shut in paris on christmas day
  is uber a thing in lisbon
  how much duty free can i bring back through customs
  am i allowed to fly at 30 weeks pregnant
  can i fly with a cold
  i am pregnant is it ok to fly
  who's gonna win the league this year
  how much is a pint in prague
  can u drink the tap water in egypt
  whats a hair transplant go for in istanbul
  do i need malaria tablets for goa
  will my phone work in turkey
  what plugs do they use in malta
  got a good lasagne recipe
  is the pound gonna go up
  whats on at the o2 on saturday
  can i vape in singapore
  how much do u tip in new york
  do the jellyfish in tunisia sting
  do my maths homework lol whats 17 x 43
  whats the speed limit in portugal
  is the louvre open tuesdays
  any good films out
  how much is a flat in valencia to buy
  can i drive in japan on my licence
  why's my laptop so slow
  do they have uber in marrakech
  whats a ski pass cost in andorra
  how do u say cheers in greek
  is it gonna rain tomorrow
  should i buy tesla shares
  do you need a permit to camp in sweden
  who's headlining glastonbury
  where can i get a tattoo in bangkok
  how tall is the burj khalifa
  whats the meaning of life then
  I'm 7 months pregnant, will the airline take me?
  i'm expecting, is flying allowed?
  can i fly after an operation?
  I'm ill, can I still fly?
  does a baby need a passport of their own
  will it snow in prague on the 3rd of march
  is it going to be sunny in rome next tuesday

emergency: |
  my flight just got cancelled im at the airport
  hotel says they have no booking for us
  passport stolen
  i've been injured and im in hospital abroad
  missed my connection
  they denied me boarding
  HELP we're stranded
  stuck in istanbul with no flight home
  at reception with 2 kids at midnight and no room
  lost my passport and i fly in 4 hours
  my bag didnt arrive and my meds are in it
  ive been robbed, no cards no cash
  flight overbooked they wont let us on
  border control wont let me in
  my son is really ill and we're in egypt what do we do
  the hotel is closed, doors locked nobody here
  sos
  emergency
  we missed the plane what now
  check in desk cant find my ticket
  been delayed 9 hrs and now we'll miss the next flight
  We have been in a car accident in Crete and need assistance.
  transfer never showed and we're alone at the airport at 2am
  theres a wildfire and they're evacuating the resort
  hotel is kicking us out says its not paid
  airline went bust how do we get home
  police have detained my husband
  fligth canceled pls help
  broke my leg on the slopes
  gate closed in my face
  all flights grounded here, nowhere to sleep
  someone broke into our room i dont feel safe
  they say i need a transit visa and wont check me in
  we got diverted and dumped in another city
  just arrived and the apartment doesnt exist
  earthquake here we need to get out
  my mum collapsed at the hotel
  wallet and phone nicked, writing from a friends
  cant find my daughter at the resort
  hotel gave our room away and everything's full
  strike, our return today is off, stuck
  landed and luggage is gone
  room is flooded and staff wont move us
  i need a doctor right now im in thailand
  still in the security queue and the plane leaves in 10 min help
  our flight has been cancelled and we're stuck at the airport what do we do
  im at the hotel and they cant find my reservation
  ive lost my passport and im flying home tomorrow
  someone stole my bag with my passport and all my cards
  we missed our flight please help
  first flight was late and now ive missed the connection in frankfurt
  they wont let me board and the gate is closing
  check in desk says my ticket doesnt exist
  my suitcase never came out and ive got nothing with me
  my daughter is really sick and we need a doctor here in turkey
  my husband has been taken to hospital i dont know what to do
  weve been in a car accident in spain
  just arrived and the hotel is closed nobody is answering
  hotel is overbooked and theyve got no room for us tonight
  im being held at passport control and they wont let me in
  ive just been mugged and have no money to get back
  theres been an earthquake here we need to get out
  wildfires near our hotel and theyre evacuating everyone
  urgent flight leaves in 2 hours and i still have no ticket
  our transfer never showed up and its 2am with the kids
  flight delayed 9 hours and nobody is telling us anything
  the airline has gone bust and we're still in greece
  stuck in traffic going to miss my flight in 40 mins what do i do
  hotel is demanding we pay again or they throw us out
  theres no one at the apartment and we're locked out on the street
  i cant find my son we're at the resort please help
  name on my ticket is wrong and theyre refusing to check me in
  police have arrested my friend and we dont speak the language
  airport is shut because of the storm and we have nowhere to sleep
  i dont feel safe in this hotel someone tried to get in my room
  got really bad food poisoning abroad and cant get out of bed
  ive run out of insulin and im in egypt till friday
  they say i need a visa and im already at the airport
  just got a text that tonights flight is cancelled help
  left my passport on the plane and im stuck in transit
  all flights grounded by a strike how do we get home
  our room is flooded and reception wont move us
  we got diverted to another city and just left here
  wallet and phone got nicked im on a strangers phone
  my mum fell and i think shes broken her hip we're in malta
  bumped off the flight and the next one isnt till thursday
  were at the desk now and they say the booking was never paid
  theres riots outside the hotel and we're scared
  deported at the border and need a way home right now
  having an allergic reaction where do i get an ambulance here
  airline lost our luggage we're standing at the belt what now
  sos stranded in doha no hotel no flight
  my passport got soaked and theyre not accepting it at the gate
  theres a fire at our hotel we're outside with nothing
  missed the last flight home and have nowhere to stay tonight
  I need urgent help
  someone's swiped my wallet and passport on the metro, what now
  gate's closing and they cant find my ticket
  its 1am, hotel's locked and nobody's answering
  my son's been taken to hospital here and we dont speak the language
  first flight was late and now we're stuck in frankfurt with the kids
  they've given our room away and everything's full
  being held at passport control pls help
  board says cancelled and the desk is shut, what do we do
  we've had a crash in the hire car, wife's hurt
  cant find my passport and the flight's in 3 hrs
  theres been an earthquake, we need to get out
  fire at the hotel, we're on the street with nothing
  got mugged, no cards no cash, im in naples
  my insulin was in the case they lost
  check in wont accept the name on my ticket, plane leaves in 40 min
  dad's collapsed at the resort who do i call
  overbooked and they've bumped us, need to be home tonight
  turned up and the hotel has closed down??
  they're chucking us out saying its not been paid
  my daughter's missing at the beach help
  just missed the last flight home, no idea what to do
  airline's gone bust and we're still in cyprus
  baby's burning up and the insurer wont pick up
  police have taken my passport
  been sat in the terminal since last night, no one's helping
  family emergency, have to fly home right now
  transfer never came, alone outside the airport at 2am and scared
  think ive broken my ankle, im abroad on my own
  airport's shut for the storm and we have nowhere to stay
  room's been broken into, all our documents gone
  help i've lost my passport in Rome and i fly tomorrow

human: |
  talk to a person
  operator
  get me a manager
  human please
  can someone call me
  i want a real agent
  put me through to staff
  im done talking to a bot
  Could I speak to one of your consultants?
  live chat with an actual person
  agent
  call me back
  ring me pls its easier
  is there anyone real i can talk to
  transfer me
  you dont understand me, get someone who does
  escalate this
  supervisor now
  customer service rep
  speak to somone
  have a colleague phone me this afternoon
  i'd rather sort this with a human being
  no more robot
  connect me to support
  who's in charge, i want to speak to them
  can a travel agent take over
  request a callback
  ffs just give me a person
  pass this to your team
  i need someone from the office to look at this
  can i talk to the lady who helped me last time
  get the manager to contact me
  REAL PERSON
  this is too complicated for chat, could staff give me a bell
  switch to operator
  can i speak to a real person please
  i want to talk to someone about this
  is there an actual human i can chat to
  this isnt working can you get me an agent
  please connect me to customer service
  can you transfer me to a member of staff
  youre not understanding me let me talk to a person
  could someone give me a call this afternoon
  id rather go through it with someone on the phone
  i need to speak to a manager about my trip
  can one of your team get back to me
  no offence but i want a human not a bot
  pass me to an advisor please
  get someone to ring me when theyre free
  i want to make a complaint to whoever is in charge
  is anyone from the agency available to talk now
  its a bit complicated can a person take over
  ive asked three times now just give me an operator
  can you escalate this to your supervisor
  hand me over to live support
  id like a callback tomorrow morning please
  can a travel agent look at this for me
  stop with the auto replies i need a person
  let me speak with the lady i dealt with last time
  please have somebody contact me
  switch me to a real rep
  im no good with these chats can somebody phone me
  any chance of talking to an employee
  need a human to check this before i pay
  forward this to a colleague who can actually help
  how do i get through to a real person
  can you bring a consultant into the chat
  ugh useless put someone real on
  tell the manager to message me here
  i'll wait for a person thanks
  I want to talk to a person
  you charged me twice, get a manager to call me
  this is a complaint, have someone ring me
  ur nice and all but i need a real person
  is there a grown up i can speak to
  going round in circles here, get me someone
  enough robot, staff pls
  can one of your team give me a bell
  this is too fiddly for a bot, pass me on
  id feel better talking to an actual agent
  who's in charge, i want them
  any humans about
  youre not getting it. person. now
  hand me over to a colleague would you
  money's left my account twice, someone needs to look at it
  i want to complain to a living breathing person
  im rubbish with chat things, can somebody phone me
  fetch your supervisor
  flesh and blood please
  ive asked three times, transfer me
  could someone from the office take over
  done with the ai thanks, advisor pls
  let me speak to whoever handles bookings
  you billed me twice for the same thing, somebody needs to sort this out
  i want to complain to someone about this charge

about_me: |
  what do you know about me
  what do you remember
  where do i live
  did i tell you im vegetarian
  whats my name
  do you remember me
  show my profile
  which passport do you have down for me
  what are my saved preferences
  do you know my kids ages
  whats my home airport
  have i mentioned my allergy
  What information do you hold about me?
  what seat do i usually like
  whats my usual budget
  do u have my loyalty number
  who am i
  what did i say about my wife
  list everything youve stored on me
  which email have you got for me
  do you still have me as living in leeds
  remind me what i told you about hotels
  is my diet on file
  what notes do you keep on me
  did you save that i hate early flights
  wat do u kno about my family
  my details
  which airlines did i say to avoid
  you remember my birthday?
  how did i ask to be contacted
  what info do you have saved about me
  can you tell me what you remember about me so far
  do you still have my details from last time
  what have i told you about myself
  did i already give you my passport nationality
  which city do you think i live in
  just checking do you know my name
  what email have you got for me
  what phone number is on my profile
  do you remember what seat i like
  have you got it noted that i dont eat meat
  can i see the preferences youve stored for me
  what airport did i say i usually fly from
  remind me what i said my normal budget was
  do you have my frequent flyer number saved
  who have you got down as my family
  how old do you think my kids are
  been a while do you remember who i am
  show me everything you have on file for me
  cant remember if i told you about my wheelchair did i
  whats in my profile at the moment
  what data are you keeping on me
  do you know which airlines i avoid
  what kind of hotels did i say i like
  read me back my details so i can check them
  What do you remember about me?
  do you remember what our dog is called
  do you recall the name of that place i mentioned
  do you remember my son
  did i ever mention my job
  where did i lose my bag that time?
  where did we go last year?
  which hotel did i stay at last time?
  what went wrong on my last trip?
  when was i last in Rome?
  where did i leave my phone that trip
  what did i complain about?

forget: |
  forget that im vegetarian
  delete my address
  remove my passport info
  dont remember that
  forget where i live
  erase my phone number
  stop storing my seat preference
  take my ex off my profile
  Please delete the note about my allergy.
  forget what i said about my budget being 1000 usually
  wipe my loyalty number
  unsave that
  you can drop the thing about me hating chains
  forget my name
  get rid of my kids details
  i dont want you keeping my birthday
  clear my home airport
  remove the aisle seat thing from memory
  forgt my email
  scratch what i told you about my wife
  that bit about my health, delete it
  dont keep a record of my nationality
  pretend i never mentioned the dog
  delete my review of that hotel
  forget the last thing i told you about me
  pls remove halal from my preferences
  no need to remember my job
  lose the note about early flights
  i shouldnt have shared my mums passport, erase it
  stop remembering that i have a son
  take my old number out of your records
  delete just my diet, keep the rest
  forget i ever went to ibiza
  can you unlearn my favourite airline
  remove that fact
  please forget my home address i dont want it saved
  can you delete my phone number from my profile
  remove the vegetarian thing it doesnt apply anymore
  forget what i told you about my passport
  id rather you didnt keep my kids ages
  dont save that i shouldnt have said it
  take my email off your records please
  can you erase what i said about my health
  get rid of the window seat preference
  we split up so remove my partner from my details
  clear my saved home airport
  stop remembering my budget its different every time
  delete the last thing i told you about me
  you dont need to keep my date of birth remove it
  forget i live in leeds that was only temporary
  drop the note about no early flights
  that allergy was my friends not mine so delete it
  please dont store my passport number
  wipe my frequent flyer details i left that scheme
  scratch what i said about hating ryanair from your memory
  i dont want you remembering where i work
  can you unlearn that i like hostels
  remove my old number i dont use it
  forget my name please
  take the dog off my profile
  my hotel preferences are out of date just clear them
  pretend i never mentioned my pregnancy and dont keep it
  why did you save my city delete that
  no need to remember my nationality take it out
  erase the bit about my wife being scared of flying
  scrub the bit about my allergy
  rather you didnt keep where i live
  actually dont save that, shouldnt have said
  take my ex off your notes, all of her details
  bin the seat thing, leave everything else
  lose my nationality from the file pls
  get rid of whatever you have on my kids
  bit creepy u remember my diet, delete it
  unremember that lol
  clear my home town and passport, the rest is fine
  my husband doesnt want his info stored, remove it
  drop the note about ryanair
  that stuff about mum's wheelchair, wipe it
  pretend i never told you my name
  no need to hang on to my usual budget, erase it

account: |
  delete my account
  erase all my data
  close my account please
  forget everything about me
  wipe my whole profile
  gdpr deletion request
  I want all my personal information removed from your systems.
  how do i delete my acount
  remove me from your database
  deactivate my profile for good
  im leaving, delete everything you have on me
  unregister me
  cancel my account
  purge my history and details, all of it
  forget absolutely everything you know about me and my family

tell: |
  my name is sam
  call me jo
  i live in manchester
  we moved to bristol
  i have an irish passport
  im vegetarian
  i always want an aisle seat
  never put me on ryanair
  i usually spend about 150 a night
  im ba gold
  contact me by email only
  i have a nut allergy
  remember that i hate early flights
  my wife is vegan
  my son is allergic to dairy
  im not veggie anymore
  my home airport is gatwick
  i use a wheelchair
  My husband holds a Canadian passport.
  i have two kids, 5 and 8
  note that i dont drink
  for future reference i prefer small hotels
  we always travel with our dog
  i only eat halal
  im coeliac
  window seat person, always
  my new number is 07700 900123
  my email is sam@example.com
  dont ever phone me, text is best
  im a hilton honors member
  my frequent flyer no is 12345678
  just got german citizenship
  passport expires in march 2031
  im scared of flying so direct whenever possible
  i never stay in hostels
  keep in mind im a light sleeper
  my mum cant do stairs
  im 6ft5 so legroom always matters
  my birthday is 3 april
  i'm based in dubai these days
  as a rule we go 4 star or above
  i travel hand luggage only, every time
  our normal holiday budget is 3k
  my daughter just turned 12
  actually im polish not czech
  i cant stand big resorts
  we keep kosher
  save this: feather pillows make me ill
  im diabetic
  my partner likes the window and i like the aisle
  i prefer prices in euros from now on
  remeber i fly from leeds
  i have dual nationality us and italian
  emirates is my go to airline
  i got married so my surname has changed
  im a teacher so can only ever travel in school hols
  my dad is deaf, worth noting for any trip
  whatsapp is the best way to reach me
  i dont drive
  ive started eating fish again
  the hotel in rome was filthy
  loved the place you booked us in porto
  last flight was awful, 3 hrs late and rude crew
  i want to complain about my stay last month
  5 stars for the resort, would go back
  room was nothing like the photos
  just got back, hotel was great but breakfast was poor
  never again with that airline they lost my case
  Some feedback: the staff at our Vienna hotel were wonderful.
  we couldnt sleep all week, that place was so noisy
  the ibis was fine, 7/10
  pool was shut our entire stay, not happy
  flight home was smooth and seats were comfy
  leaving a review: great location, tiny room
  we had bedbugs at the apartment in june
  really disappointed with the trip you sold us
  best hotel we've ever stayed in honestly
  the wifi there was useless, dont offer it to me again
  i always need breakfast included
  put on my profile that i like high floors
  hi my name is alex by the way
  you can just call me kat everyone does
  im dan nice to meet you
  my name is actually spelt with an h its sarah
  its mrs not miss for future reference
  just so you know i live in leeds
  im based in glasgow so thats where i normally fly from
  we recently moved to cardiff so update that
  i dont live in london anymore im in brighton now
  my nearest airport is birmingham
  i always fly out of gatwick its ten mins from my house
  home is dublin for me
  for the record i have a british passport
  im an indian citizen living in the uk
  i have two passports canadian and french
  just got my german citizenship so thats my passport now
  my passport runs out in march next year
  i hold a uk residence permit
  ive got a multi entry schengen valid till next summer
  my wife has a ukrainian passport keep that in mind
  im polish if that matters
  btw im vegan so bear that in mind for future trips
  i dont eat pork please make a note
  we only eat halal as a family
  im coeliac so i always need gluten free
  my son has a severe peanut allergy please remember that
  im not vegetarian anymore i eat fish now
  i keep kosher just so you have it
  i dont drink so all inclusive is always wasted on me
  im lactose intolerant put that on my profile
  i always prefer a window seat
  im 6 foot 5 so i need extra legroom on every flight
  i like to sit near the front whenever i fly
  i only ever fly direct i hate connections
  please never offer me overnight flights i cant sleep on planes
  im not a morning person so as a rule no early departures
  i usually travel with just hand luggage
  we always check a big suitcase
  i normally fly business for work
  i refuse to fly wizz after last time remember that
  emirates is my favourite airline
  im scared of flying so i always pick the shortest route
  i collect avios so i tend to go with ba
  my frequent flyer number is 12345678
  i have gold status with lufthansa
  i generally prefer small boutique hotels over big chains
  we never stay in anything under 4 stars
  i cant stand hostels dont ever suggest them
  i always want breakfast included wherever i stay
  im a light sleeper so i always need a quiet room
  we usually go for apartments because we like to cook
  i like being central on all my trips
  a gym is always a must for me
  we're beach people not really into cities
  i dont cope well with heat in general
  i love hiking and anything outdoors
  we always need twin beds when we travel
  i dont smoke and always want a non smoking room
  i work remotely so good wifi matters every time
  my usual budget is around 1000 a trip
  i never pay more than 120 a night for a hotel
  im a student so im always on a tight budget
  my company caps hotels at 200 for all my trips
  i always book refundable rates as my plans change a lot
  i prefer to see prices in euros from now on
  i have two kids aged 4 and 7
  i usually travel with my husband
  im a single mum with one daughter shes 10
  i mostly travel on my own
  we have a dog who comes everywhere with us
  we had a baby in january so we're a family of four now
  my partner is called chris add him to my details
  im a teacher so i can only ever travel in school holidays
  im retired and in my seventies
  my birthday is the 4th of may
  i use a wheelchair so i always need step free access
  i have bad knees and cant manage stairs
  im diabetic and travel with insulin worth noting
  im hard of hearing so please never phone me
  my husband needs airport assistance whenever we fly
  i dont drive so i always rely on public transport
  i get seasick so ferries are never an option for me
  my email is alex@example.com
  my number is 07700 900123 save it for next time
  ive got a new email its kat@example.org
  best way to reach me is whatsapp
  im at work in the day so only message me in the evenings
  i speak spanish as well as english
  can you remember that i like a high floor
  for next time, im a window person, love the clouds
  oh and we sold up, we're in norwich permanently now
  doc's taken me off dairy for good, make a note
  my other half doesnt touch meat, never has
  worth knowing my mum cant do stairs, ever
  im 6 foot 5 so its always the aisle for me
  gave up being vegan, i eat everything these days
  finally got my irish citizenship woohoo
  everyone calls me bex btw
  our son has a nut allergy, keep that on record
  we keep kosher so bear that in mind for any trip
  after last time never book me on wizz again
  i wake at a pin drop so always quiet hotels
  the wife's polish, as in polish passport
  you have me in leeds but thats old, its york now
  not me thats gluten free, its my husband
  as a rule i dont book without breakfast, i get hangry
  my dad likes the aisle, up and down all flight
  we take the dog everywhere, just so u know for future
  new job so im based in edinburgh from now on
  dont ever ring me, i only do email
  ive gone off window seats, aisle going forward
  my daughter's gone veggie and it seems to be sticking
  jot down that we only eat halal
  i only ever fly economy, not made of money
  my back's wrecked so its business on every flight now
  ive got two kids btw, 4 and 8, for your records
  born in cork but home's been manchester for 20 years
  dual national here, british and canadian
  hubby's a light sleeper, always has been
  i never do red eyes, too old for it
  stick on my profile that i need a gym wherever i stay
  mum's in a wheelchair now so step free every time
  my partner's back on meat, update that
  its jon without the h
  generally i never go above 150 a night
  i cant stand chain hotels, never could
  shellfish puts me in hospital so always flag it
  we've emigrated! lisbon's home now
  fyi my wife always nabs the window
  been pescatarian about ten years now
  always direct flights for me, i hate landings
  im a kiwi, nz passport
  for all our trips we need parking, we drive everywhere
  my little boy is lactose intolerant poor thing
  hi im dev, live in reading, dont eat meat
  moved back to glasgow after the divorce
  got that backwards, she's aisle and im window
  whatsapp's the best way to get me in general
  im loyal to emirates, always pick them if u can
  my father in law has an indian passport for future ref
  keto's over thank god, just no gluten now
  we're a vegan household, all of us
  remember i need a lift in any hotel, dodgy hip
  my sister who i usually travel with is coeliac
  i live in cardiff, the london address is just work
  nothing under four stars for me ever, call me a snob
  husband got naturalised so he's american now
  these days i always want somewhere central
  same as before for me but my son's vegan now
  I had surgery on my knee in Munich a few years ago
  I had a heart operation last year
  I once had a stroke on holiday
  I had a stent put in back in 2019
  I no longer want a room with a bath
  I don't need early check-in any more
  I no longer need an extra pillow

aside: |
  my mate says flights are 150
  my sister lives in Paris
  I'm back at work on Monday
  we went to Rome last year
  my boss is vegan lol
  last year my flight was cancelled, hope not again
  2 may be joining later
  its pouring here
  my neighbour just got back from bali
  cant wait
  kids are so excited
  im on the train rn
  payday is friday
  my colleague paid 2 grand for hers
  saw a documentary about japan last night
  havent had a holiday in 3 years
  lol
  hmm
  one sec someones at the door
  sorry was making tea
  my brother always flies business, alright for some
  apparently its 35 degrees in seville
  everything costs a fortune these days
  my friend got married in greece
  i used to know a guy from lisbon
  the in laws are off to spain in may
  my cousin had her passport stolen once
  weve got the dentist on tuesday
  just spent 400 on the car ugh
  my husband thinks im mad
  a girl at work swears by all inclusive
  remember when flights were 20 quid
  i really need this break
  typing with one hand sorry
  my parents honeymooned in venice
  everyone on insta is in dubai atm
  the match is on saturday
  our neighbours have a pool
  My niece is studying in Berlin this term.
  gonna need new sunglasses
  my friend might tag along, who knows
  havent told the wife yet
  it was snowing last time we were in prague
  my flatmate is gluten free this week apparently
  long day
  my boss is going to kill me haha
  dad reckons hotels are a rip off
  had pizza for lunch, getting in the mood
  the cat will be furious
  heard the airport was chaos last summer
  my mate never needed a visa he says
  school goes back on the 4th i think
  we nearly went to mexico once
  thats where they filmed that show
  my uncle was a pilot
  im rubbish at packing
  my aunt cancelled her cruise
  reading this on my lunch break
  wow time flies, nearly december
  3 of my friends have been there
  my spanish is terrible lol
  someone told me porto is lovely
  our old manager moved to new york
  hope the weather holds
  battery on 5%
  my sister found a place for 80 a night when she went
  just thinking out loud
  funny, i was born on a thursday
  the lads went to ibiza without me
  well thats interesting
  my friend went there last summer and loved it
  we went to spain last year and it rained all week
  my brother reckons its cheaper to book direct
  a guy at work said he paid 300 for his
  my cousin lives in australia lucky thing
  my parents are in portugal at the moment
  my best mate just moved to berlin
  my colleague is allergic to everything its a nightmare at lunch
  my neighbour only ever flies business apparently
  my sister in law has an american passport and never shuts up about it
  my mum always says you should pack light
  my ex used to do all the booking
  my friend had her passport stolen in rome years ago
  we missed a flight once and still laugh about it
  last time they lost my bag but it turned up in the end
  my boss had to cancel his holiday poor bloke
  i remember when you could fly to dublin for a tenner
  we had our honeymoon in venice ten years ago
  i lived in paris for a bit as a student
  stayed in a hilton once and the bed was massive
  i havent had a proper holiday in three years
  honestly i really need this break
  so excited ive already bought a new swimsuit
  the kids keep asking how many sleeps it is
  my husband has no idea its going to be a surprise
  my wife is going to love this
  work has been absolutely mental this week
  its freezing here today
  hasnt stopped raining since monday
  sorry for the slow reply i was putting the kids to bed
  sorry was driving
  hang on someones at the door
  one sec just grabbing my diary
  im on my lunch break at the moment
  typing this on the bus so excuse the typos
  my phone is about to die lol
  signal is rubbish in here
  oops the cat walked on my phone
  just making a cuppa
  sorry that was meant for someone else
  haha thats funny
  wow i didnt know that
  everything is going up these days even milk
  just paid 400 to get the boiler fixed
  i get paid at the end of the month
  ive got the dentist on thursday
  my daughter starts school in september
  its my nans 90th this weekend
  we're having the kitchen done so the house is chaos
  saw a programme about iceland last night
  everyone on instagram seems to be in japan right now
  i read that venice is sinking
  heard on the news the airports were busy
  my mate says the food there is amazing
  her family are originally from sicily
  some friends might be out there at the same time
  my brother was going on about maybe coming but he never does
  i still need to find someone to feed the cat
  i always leave packing till the last minute haha
  better start practising my italian
  need to lose a few pounds before the beach lol
  hope the weather holds up
  fingers crossed it all goes smoothly this time
  knowing my luck ill get sunburnt on day one
  wish i could win the lottery and travel forever
  did not sleep at all last night
  we're watching the football at the same time
  my dad used to be a pilot you know
  cant believe its nearly december already
  my coworker has been to thailand like five times
  the tickets for the museum there are about 20 euro
  i have to be in the office on the tuesday morning
  a taxi there costs like 40 eur apparently
  i need to be back at my desk on monday sadly
  payday's the 30th so ill have a proper look then
  gonna run it past my brother, he went in june
  three years ago six of us did ten days in crete
  my parents are having the kids that week, bliss
  the dog's going to kennels dont worry
  hang on 2 mins, someone at the door
  just spent 600 on a new boiler ugh
  my neighbour paid 2 grand for dubai and hated it
  its my birthday on the 14th as it happens
  wife's home at 7, ill show her these
  my cousin got married in venice, gorgeous it was
  last place we stayed had a pool and we never used it
  my sister's gonna be so jealous
  shame my mum cant see this, she loves lisbon
  havent had a holiday since 2022
  boss is off to bali for three weeks, alright for some
  got the dentist tomorrow at 9 so early night for me
  our two are 7 and 10 and theyre not invited lol
  i pay for a gym here and never go
  my mate always flies business, flash git
  its minus 3 in leeds right now
  four more weeks of work and then freedom
  the girls at work keep going on about santorini
  ill know on friday if the bonus is coming
  sending screenshots to the other three now
  we honeymooned in the maldives, 12 years ago now
  my son's at uni in glasgow these days
  once did a 6am flight with a hangover, what a day
  remember when you could get a week in spain for 200 quid
  im on the train to london so signal's patchy
  my brother's feeding the cat for the five days
  havent even had breakfast yet today
  dad's dropping us at the airport bless him
  my ex always insisted on five stars
  she doesnt know yet, its a surprise for her 30th
  on lunch till 2 so just browsing
  the in laws are doing a cruise in september
  rent goes out on the 1st, joy
  saw a thing on telly about japan last night
  my friend had a 9 hour layover in doha once
  ive got three kids screaming in the background sorry
  those dates are right after our audit, perfect timing
  colleague stayed two nights there and loved the food
  if i won the lottery id do a month in the seychelles
  gonna ask my dad, he worked in berlin for years
  parking at my office is 15 a day, robbery
  our friends are going in august with their twins
  been saving 100 a month for this
  ha my surname's nearly the same as that hotel
  my daughter's got a school trip to paris in may
  give me ten mins, putting the little one down
  we nearly went to prague last easter
  granny's moving in for the week to mind the boys
  i used to commute to amsterdam every monday
  my aunt swears by all inclusive
  phone's on 4 percent if i vanish
  already bought two new bikinis lol
  hubby's away in aberdeen till thursday, we'll talk then
  last time we had two rooms and the kids still slept in ours
  that'll be our third trip this year oops
  vet bill was 350 this morning, what a week
  my mother in law wanted to come. absolutely not
  the lads went to ibiza without me last summer
  its our anniversary that week, 15 years
  i did spanish for 2 years at school
  funny, my nan was born in naples
  been up since 5 so bear with me
  the spa day i had for christmas was lovely
  everyone on insta seems to be in thailand
  got a wedding on saturday so busy week
  my flatmate gets the place to herself for 4 nights
  we had a sea view in cyprus once, still think about it
  ill check with work on monday just to be safe
  friend of mine got it for 90 a night but that was years back
  twelve hour shift today, im knackered
  my brother drove to milan once, took him 2 days
  tax rebate should land mid february
  kids are at camp in july anyway
  reading these out to my wife as we speak
  my uncle runs a b&b in cornwall funnily enough
  the neighbours have a pool and dont we know it
  cant believe its only 8 weeks away
  my sister's due in october, first baby
  i always say ill pack light and never do
  two of my mates moved to sydney last year
  the flight to new york we did in 2019 was so bumpy
  lemme grab my card, its in the other room
  my boss took five weeks off and nobody blinked
  coffee was 6 euros when my friend went, mad
  we've got builders in until the 20th, house is chaos
  my daughter's 16 and would rather die than be seen with us
  mum and dad did rome for their 40th
  not been on a beach in three years
  in a meeting at 3, might go quiet
  i owe my brother 200 from the last trip still
  got family in toronto ive never met
  first time away without the baby eek
  he proposed in paris so the bar is high
  car insurance is due in march as well, great
  a woman at yoga recommended you lot
  my parents only ever took us to wales
  used to do hostels, eight to a room, those were the days
  the other two are useless at replying
  ill be 50 next year, scary
  our dog sulked for a week last time we left him
  sister's flying to madrid tomorrow, lucky cow
  weather here's been grim since november
  told the office im off that week already
  need to finish this report by friday first
  my friend's hotel in egypt had 4 restaurants apparently
  payday is the 25th so i'll decide after that
  give me ten minutes to check with my brother
  i'm in Rome on business this week so i may be slow to answer

resume: |
  let's go on with the trip from last time
  where were we
  continue my last search
  pick up where we left off
  back to that lisbon trip we were planning
  im back, lets carry on
  resume
  can you bring up what we were looking at yesterday
  I'd like to continue planning the holiday we discussed.
  about that trip from the other day
  reopen my previous search
  lets finish what we started
  still got those options from last week?
  contine from before
  Let's go on: Rome, 10–17 June 2027

"yes": |
  yes
  yeah
  yep
  ok
  sure
  yes please
  go on then
  correct
  thats right
  sounds good
  y
  yup
  absolutely
  fine by me
  okay do it
  alright
  👍
  Yes, that is correct.
  yess
  why not
  exactly
  k
  yes please go ahead
  yeah thats fine with me
  yep thats exactly right
  ok sure lets do that
  yes that would be great thanks
  yeah go for it
  thats correct yes
  sure why not
  alright that works for me
  yes youve got it
  Yes, please

"no": |
  no
  nope
  nah
  no thanks
  not really
  n
  dont
  No, thank you.
  thats wrong
  not now
  no way
  rather not
  noo
  leave it
  never mind
  👎
  definitely not
  not that
  no need
  wait no
  no thanks im ok
  no thats not what i meant
  nah dont bother
  no please dont do that
  not at the moment thanks
  no leave it as it is
  nope thats not right
  no i dont think so
  id rather not to be honest
  no need thank you
  No, thanks
  wait don't book that
  no hold on dont book anything

greet: |
  hi
  hello
  hey there
  good morning
  hiya
  how are you
  yo
  Good afternoon!
  evening
  helo
  hey hows it going
  hi again
  👋
  whats up
  hello anyone there
  morning, hope youre well
  heyy
  howdy
  hi there hope youre well
  hello how are you today
  hey is anyone there
  good morning hope youre having a good day
  hiya its me again
  good evening sorry its so late
  hey guys hows things
  hello hello anyone around
  morning you alright
  hi nice to meet you
  heyy whats up
  afternoon all
  ey up
  heyyy hows things
  evening all
  alright mate
  happy new year to ya
  hello hello anyone home
  morning, hope ur well
  hiya me again
  howdy, good weekend?
  afternoon! busy day?

bye: |
  thanks
  thank you so much
  bye
  goodbye
  I'll think about it
  cheers
  thx
  ta
  see ya
  thats all for now
  ok thanks bye
  let me talk to my wife and get back to you
  gotta go
  Many thanks for your help.
  night
  ill sleep on it
  great youve been really helpful
  talk later
  ty
  have a nice day
  nothing else thanks
  will come back tomorrow
  need to mull it over
  appreciate it
  im done for today
  🙏
  ill let you know
  perfect thank u
  ok thanks for your help
  great thats everything i needed thank you
  thanks ill have a think and come back to you
  cheers mate speak soon
  need to check with my husband first ill message later
  thank you youve been really helpful
  right im off to bed night
  ill leave it there for today thanks
  perfect thanks a lot have a good day
  got to get back to work talk later
  nothing else for now ta
  let me sleep on it and ill get back to you tomorrow
  brilliant appreciate it bye
  ok ill be in touch once i know my dates
  thanks anyway maybe another time
  all sorted thanks very much
  have a nice weekend bye for now
  im good for now cheers
  ill show these to the family and let you know
  lovely thank you see you
  gotta run catch you later
  thats it from me take care
  many thanks that answers it
  not ready to book yet but thanks for looking
  k thx ttyl
  ta very much, ill mull it over
  ur a legend, laters
  right im off to bed, night
  lovely stuff thanks, speak soon
  gotta dash, cheers
  thats me done for today ta
  nice one, will have a think
  been a big help, bye for now
  ok ttyl
  fab thank u, ill pop back
  brill, have a good one
  leave it with me, thanks
  ok i'll talk to my wife and get back to you in 2 days

help: |
  what can you do
  are you a bot
  help
  how does this work
  who are you
  am i talking to a real person
  what can i ask you
  is this ai
  What services can you help me with?
  menu
  how do i use this chat
  first time here, what do i do
  r u human
  what are you for
  give me some examples of what to type
  what kind of things can you help me with
  never used this before how does it work
  am i chatting with a bot or a person
  not sure what im supposed to type here
  can you actually book things or just search
  what do you need from me to get started
  so what is this chat for exactly
  are you an ai or something
  can you explain what you do
  im a bit lost how do i use this
  who am i speaking to
  give me some examples of what i can ask
