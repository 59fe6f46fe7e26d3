# Model-written, model-labelled sentences that travel adds to memory/privacy/health_examples.yaml.

health_examples: |
  need a fridge in the room for my insulin
  aisle seat pls, my knee doesnt bend since the op
  can i still fly at 31 weeks pregnant
  Needs wheelchair assistance at airports
  my son has a peanut allergy can the airline be told
  we have to cancel, dad's been taken in with chest pains
  ground floor please as mum cant do stairs with her arthritis
  does my cpap count as hand luggage
  got food poisoning at the resort and ended up on a drip
  Avoids long flights because of past DVT
  will my defibrillator implant set off the airport scanner
  is there a dialysis centre near the hotel, i need three sessions
  no feather pillows, they set off my asthma
  i need diazepam just to get on a plane
  does the insurance cover my heart condition
  empty the minibar please im a recovering alcoholic
  Coeliac, needs gluten-free meals on board
  broke my collarbone skiing and need an earlier flight home
  somewhere quiet for our autistic daughter, no evening shows
  doctor said no altitude so cusco is out
  can i bring my adhd meds into japan
  im deaf so i wont hear gate announcements
  want a beach week to celebrate finishing radiotherapy
  no ferries, i get violently seasick
  Travels with a portable oxygen concentrator
  the hotel mattress made my slipped disc flare up
  trip has to fit around my egg retrieval
  husband is partially sighted, can someone meet him at arrivals
  they lost the bag with my epilepsy tablets in
  need a roll in shower, im paraplegic
  Cannot do walking tours due to a bad hip
  my eardrum burst on the last flight
  nowhere too hot, it makes my ms worse
  going to istanbul for eye surgery, need a hotel by the clinic
  little one came out in spots and a fever can we move the booking
  seat near the toilet please i have colitis
  came back from ghana with malaria
  can the cruise take my mobility scooter
  Wife has dementia, must be seated together
  i cant have the yellow fever jab as im immunosuppressed
  extra legroom because my leg is in plaster
  my ankles swell up terribly on long haul
  tell the hotel eggs make me really ill
  is bali ok with zika, my wife is expecting
  gets panic attacks in lifts so low floor only
  sunburnt so badly on day two that it blistered
  Requests a room near the lift after a stroke
  my blood pressure cant take overnight travel anymore
  only six weeks since my back surgery so short transfers please
  i need to eat on time during the tour or my sugar crashes
  в номере нужен холодильник для инсулина
  место у прохода пожалуйста, нога после операции не сгибается
  пустят ли в самолёт на тридцатой неделе
  Нужно сопровождение в аэропорту, колясочник
  у ребёнка аллергия на рыбу предупредите отель
  отменяем тур мужа положили в больницу
  нам первый этаж у мамы артроз
  можно ли взять в салон мой небулайзер
  в египте отравились всей семьёй лежали под капельницей
  Избегает долгих перелётов из-за тромбоза
  как проходить досмотр если у меня инсулиновая помпа
  ищу санаторий подлечить мой позвоночник, там две грыжи
  уберите перьевые подушки я от них задыхаюсь
  у меня аэрофобия летаю только на феназепаме
  страховка покроет мою аритмию?
  всё включено не надо я в завязке, подшился
  Нужно безглютеновое питание на борту из-за целиакии
  порвала связки на склоне поменяйте обратный билет
  нужен тихий отель у сына рас
  в горы мне врач запретил
  можно ли ввезти в дубай мои антидепрессанты
  я глухой объявления на вокзале не услышу
  хочу на море прийти в себя после лучевой терапии
  только не паром у меня морская болезнь
  Нужна нижняя полка по инвалидности
  после гостиничного матраса радикулит обострился
  поездку надо успеть до подсадки эмбриона
  отец почти слепой его встретят у трапа?
  в потерянном чемодане мои таблетки от давления
  нужен номер с поручнями жена после перелома таза
  Не берёт пешие экскурсии из-за больных ног
  лечу с гайморитом боюсь за уши
  жару нельзя я сердечница
  едем в израиль оперировать дочку нужно жильё у клиники
  ребёнок затемпературил перед вылетом можно перенести
  посадите ближе к туалету у меня простатит
  привёз из таиланда денге
  в автобусе сына всегда рвёт
  У матери деменция, сажать только рядом
  у меня медотвод от прививок из-за лейкоза, визу дадут?
  нужно место попросторнее лечу в корсете после травмы
  в самолёте ноги отекают и болят
  хотим уехать на май от моего поллиноза
  жена в положении куда недалеко слетать
  в лифте у меня приступы паники селите пониже
  на пляже получил тепловой удар увезли на скорой
  Ездит на Мёртвое море лечить псориаз
  найдите отель рядом с диализным центром для папы
  месяц как после инфаркта, поезд лучше чем самолёт?
  в отеле есть диетический стол? у меня гастрит
  looking at a week in tenerife in early march, ill be 26 weeks by then so nothing too far from town
  can you get us two seats together near the front, my wife is five months along
  we want one last quiet break before i give birth in october, maybe the lakes
  somewhere warm in january but no zika countries as we just found out im expecting
  my daughter is heavily pregnant so please make the transfer a private car rather than the coach
  swap the wine tour for a cooking class pls, turns out im eating for two
  ill be in my third trimester on the way home, does easyjet want a letter
  keep the dates flexible if you can because we're in the middle of an ivf round
  aisle for me, the bump and i need the loo every half hour
  we'd love peru but maybe skip the really high bits, my husband has high blood pressure
  is may cooler than june in seville, mums bp goes haywire in the heat
  dad left his blood pressure pills in the room safe, can the hotel send them on
  book the later flight please, i get dizzy spells and faint if im up too early
  half board would suit us best as im diabetic and need to eat at regular times
  two rooms in lisbon for the 9th and one needs a minibar to keep my sons insulin cold
  how long is the gap between meals on that flight, my sugars tend to drop
  is fast track worth it at gatwick, security always takes ages with my insulin pump
  add insurance for both of us, im type 2 and shes got nothing to declare
  find us a flat sort of town on the coast, my father gets angina walking uphill
  we'd like to rebook the cruise for autumn now that Alan has recovered from his heart attack
  leave a good two hours for the connection, i have a heart condition and cant run for gates
  i have an implanted defibrillator so will i need extra time at the scanners
  mum has heart failure but shes set on seeing venice, whats the gentlest way to do it
  how much more is premium economy to singapore, my bad back wont survive thirteen hours in coach
  ask if the beds are firm before you confirm, ive got two bulging discs
  rather take the train than drive as sitting still sets off my sciatica
  will there be a porter at the lodge, my husband put his back out and cant carry the cases
  no jeep safari for me thanks, i had a spinal fusion last year
  ground floor if they have one, my knee is wrecked and stairs are agony
  an aisle on the left side please so i can stretch out the knee i had replaced
  change the ski week to something with a spa, ive torn a ligament
  how many steps down to the beach, my wife has arthritis in both knees
  we need a walk in shower rather than a tub since mum had her hip done
  three nights in bruges somewhere central, im waiting on a new hip so cant go far
  my metal hip always sets the scanner off so get us there early
  could you arrange a buggy to the gate in dubai, dads hips are too painful for that distance
  my son broke his leg on saturday, can he still fly on the 20th in plaster
  is the apartment up any stairs, ill still be on crutches when we arrive
  make the hire car an automatic please as my left foot is in a cast
  need to come home two days early, my girlfriend fractured her collarbone on the slopes
  sprained my ankle at the pool so can you cancel tomorrows walking tour
  four of us to malaga on the 3rd with two bags and my mothers wheelchair
  check the bathroom door width before you pay the deposit, i use a powerchair
  does grandads walking frame count as one of our checked bags
  the transfer needs to be a low car not a minibus, my aunt is unsteady and uses a cane
  we liked the second hotel but is it hilly round there, i get about on a mobility scooter
  my husband can manage a few steps but not the aircraft stairs since his stroke
  book assistance at both ends please, i have ms and cant stand in queues
  ask the driver to hold up a sign instead of calling out because im deaf
  is there a written version of the audio guide, my dad is very hard of hearing
  message me if the gate changes, i cant make out announcements even with my hearing aids
  my mother is flying alone on tuesday and is partially sighted, can someone meet her
  one single to edinburgh on friday morning for me plus room for my guide dog
  a room close to reception would help as my wife has lost most of her sight
  all inclusive in rhodes for four, somewhere that takes my sons nut allergy seriously
  order the gluten free meal on both legs, my partner has coeliac disease
  we'd love the street food tour but shellfish puts me in hospital, can they work round that
  can i keep both my epipens in the cabin bag on ryanair
  tell the guesthouse no eggs at breakfast for the little one, she comes up in a rash
  does the b&b have cats, my eyes swell shut around them
  please ask for foam pillows when you confirm the room, im allergic to down
  self catering is probably easier for us what with my dairy intolerance
  when is the pollen over in provence, my hay fever ruined the last trip
  it has to be a properly non smoking room, my daughter is asthmatic
  is the air in delhi ok in november, i already use my inhaler most days
  can we bring the kids nebuliser as an extra item or does it have to go in the case
  dad has copd and takes a portable oxygen machine, which airlines are ok with that
  direct flights only please, i get panic attacks at takeoff and can only face one
  a cabin with a balcony not an inside one, closed spaces set off my anxiety attacks
  could we land in the daytime, ill have taken diazepam and wont be fit to drive
  somewhere peaceful for ten days, im coming out of a long depression
  avoid the fireworks weekend if you can as my husband has ptsd
  can we board first, my son is autistic and the crush at the gate causes meltdowns
  which of those resorts has a kids club that would cope with a seven year old with adhd
  same hotel and same room as last year please, our daughter has asd and needs the routine
  my brother has downs syndrome and is coming with us so make it a triple room
  want to take mum to the seaside for a few days between her chemo cycles
  i finish radiotherapy on the 6th and would love to be on a beach by the 20th
  we have to cancel the maldives, my husband has been diagnosed with prostate cancer
  will the policy cover me if my leukaemia has been in remission for two years
  need a terrace with good shade since i had a melanoma removed
  push the rome trip back a month, ive just had my appendix out
  im having keyhole surgery on the 2nd so is the 19th too soon for a long flight
  a quiet cottage with no stairs for a fortnight while my wife gets over her hysterectomy
  dad only came out of theatre yesterday so i need the first flight to cork
  cancel the snorkelling but keep the boat, i had laser eye surgery last week
  is my codeine going to be a problem at customs if we stop over in dubai
  i take adderall every day so should we do korea instead of japan
  does the cabin have a fridge, i need somewhere for my mounjaro pens
  the lost suitcase had my lisinopril in it so please chase them today
  im on eliquis so probably best to leave out the quad biking
  with the time difference to sydney when do i take my keppra
  can we stay three more nights, ive just about enough prozac with me to last
  my wife is on methotrexate so pick a country that doesnt need live jabs
  have them empty the minibar before we check in, im in recovery and its early days
  not all inclusive this time, my husband has a drink problem
  are there aa meetings on that ship, i dont like to miss mine
  anywhere but vegas for the stag, the best man is a recovering gambling addict
  one way to phoenix for my son on monday, hes checking into detox
  we've both had diarrhoea since the buffet on tuesday and want to move hotels
  does the coach have a toilet on board, with my crohns i cant risk it otherwise
  can we get a late checkout, my wife has been vomiting all night
  is there plain food at that resort, anything spicy aggravates my gastritis
  i need my own bathroom on the group tour because i have a stoma
  midship and low down please, i get horribly seasick
  is the road to the villa very windy, our eldest throws up on every bend
  forward facing seats on the train if poss or ill get motion sickness
  we'll fly to the island instead, my husband was sick as a dog on the ferry last time
  over the wing is best for my airsickness
  the baby has broken out in chickenpox and we fly on thursday, what are our options
  can you move us to sundays flight, my daughter has an ear infection and a fever
  need two more nights at the hotel as the twins have tonsillitis
  both kids picked up conjunctivitis in that pool and id like to complain
  take one child off tomorrows excursion, hes in bed with a tummy bug
  is there a socket right by the bed, i sleep with a machine for my apnoea
  a room away from the disco please, loud bass brings on my migraines
  my consultant says no flights over four hours so what does that leave for february
  the doctor has told my wife to stay out of the sun so maybe norway this year
  adjoining rooms please, my father has early dementia and wanders at night
  extra legroom on the way back too, i had a blood clot a couple of years ago
  we'll miss the tour today, my friend got sunstroke and is on a drip
  nothing with a glass lift or cliff paths, i suffer from vertigo attacks
  keep the itinerary slow with rest days, i have long covid
  which resorts near the dead sea are good, it really helps my psoriasis
  ive got a kidney infection and wont make the conference, is the room refundable
  Expecting a baby in May, no long-haul
  Needs a lift because of a bad hip
  Travels with a folding wheelchair
  Severe sesame allergy, tell every hotel
  Gets seasick, avoid ferries
  Husband is diabetic and needs regular meals
  Wears hearing aids, prefers text messages
  Recovering from knee surgery, ground floor only
  Son is autistic, needs pre-boarding
  Takes beta blockers, avoids high altitude
  Asthmatic, needs carpet-free rooms
  In recovery from alcoholism, no minibar
  Chronic back pain, needs a firm mattress
  Mother uses a walker
  Undergoing cancer treatment, flexible fares only
  хотим в сочи на неделю в начале мая, я буду на двадцать пятой неделе так что без горок
  посадите нас рядом и поближе к выходу, жена на шестом месяце
  хочется съездить куда-нибудь вдвоём пока я не родила, срок в октябре
  подберите тёплое море без прививок и малярии, мы только узнали что я беременна
  дочь в интересном положении поэтому трансфер лучше индивидуальный а не автобус
  винный тур замените на что-нибудь другое, я жду ребёнка
  обратно полечу уже в третьем триместре, аэрофлот справку попросит?
  тариф берите возвратный, у нас в том месяце может быть подсадка эмбриона
  мне нижнюю полку, с животом на седьмом месяце наверх не залезу
  в дагестан хотим но без высокогорья, у мужа давление высокое
  в анталии в конце сентября уже не жарко? мама с гипертонией жару не выдержит
  папа забыл в номере свои таблетки от давления, отель может их переслать
  возьмите рейс попозже, от ранних подъёмов у меня падает давление до обморока
  нам лучше полный пансион, я диабетик и есть надо по часам
  два номера в казани с девятого, в одном обязательно холодильник под инсулин дочки
  на этом рейсе кормят? у меня сахар проседает если долго без еды
  на досмотр сколько закладывать, у сына помпа и датчик на руке
  страховку оформите на двоих, у меня второй тип а жена здорова
  нужен курорт без подъёмов и лестниц, у отца стенокардия
  круиз переносим на осень, муж ещё восстанавливается после инфаркта
  стыковку делайте часа три, я сердечник и бегать по терминалам не могу
  ищу санаторий в кисловодске на две недели для мамы после шунтирования
  у меня стимулятор стоит, через рамку нельзя, это надо заранее указывать в брони?
  сколько доплатить за бизнес до бангкока, с моей больной спиной девять часов не высижу
  уточните какие там матрасы прежде чем оплачивать, у меня две межпозвоночные грыжи
  лучше поезд чем автобус, там хоть лечь можно а то радикулит замучил
  носильщика на вокзале закажите пожалуйста, мужу спину защемило и чемоданы он не поднимет
  джипы из программы уберите, у меня был перелом позвоночника
  если можно первый этаж, колени болят и по лестнице я еле хожу
  место у прохода слева чтобы вытянуть ногу, она после операции не сгибается
  меняем красную поляну на что-то со спа, я связки порвал
  сколько там ступенек до пляжа, у жены артрит и каждая на счету
  в номере нужен душ а не ванна, маме весной поменяли сустав
  три ночи в питере в самом центре, у меня коксартроз и далеко я не уйду
  у меня в бедре титановый штифт, на досмотре выписку спросят?
  можно заказать электрокар до выхода в стамбуле, папа сильно хромает
  сын в субботу сломал ногу, его пустят двадцатого в самолёт с гипсом
  в апартаментах лифт есть? я к заезду ещё буду на костылях
  машину берите на автомате, у меня левая нога в лангетке
  надо вернуться на два дня раньше, девушка на склоне ключицу сломала
  растянула голеностоп у бассейна так что завтрашнюю пешую экскурсию снимите
  летим вчетвером в минводы третьего, два чемодана и мамина инвалидная коляска
  узнайте ширину двери в санузел до предоплаты, я передвигаюсь на кресле
  дедушкины ходунки считаются за место багажа или их провезут бесплатно
  на трансфер нужна легковая а не микроавтобус, тётя с палочкой и высоко не залезет
  второй отель понравился но есть ли там пандусы, у нас ребёнок инвалид
  муж после инсульта по трапу сам не поднимется, что можно организовать
  сопровождение нужно в обоих аэропортах, у меня рассеянный склероз
  пусть водитель встречает с табличкой и не звонит, мы с женой глухие
  у аудиогида есть текстовая версия, а то папа очень плохо слышит
  если поменяют выход напишите мне, объявления я даже с аппаратом не разбираю
  мама летит одна во вторник, она слабовидящая, её смогут проводить до самолёта
  один билет до самары на пятницу, со мной будет моя собака поводырь
  номер поближе к ресепшену пожалуйста, у жены катаракта и в сумерках она не видит
  всё включено в белеке на четверых, только чтоб блюда подписывали, у сына аллергия на орехи
  закажите спецпитание туда и обратно, у жены непереносимость глютена
  на гастротур хотим но от морепродуктов я покрываюсь пятнами, там есть замена
  шприц с адреналином в салон пропустят, я после анафилаксии всегда его вожу
  передайте в гостевой дом чтобы младшей не давали яйца, её от них сыпет
  у хозяев кошки нет? у меня от шерсти глаза заплывают и нос не дышит
  когда будете подтверждать номер попросите убрать ковёр, я аллергик на пыль
  нам проще с кухней, у ребёнка лактазная недостаточность и готовлю я сама
  куда уехать в мае от берёзы, поллиноз каждый год всё хуже
  номер нужен строго некурящий и подальше от курилки, дочка астматик
  в дели в ноябре сильный смог? я и так с ингалятором не расстаюсь
  небулайзер сына можно взять в салон сверх ручной клади или сдавать
  у папы хобл и ему в полёте нужен кислород, какие авиакомпании это разрешают
  только прямой рейс, на взлёте у меня панические атаки и два раза я не выдержу
  каюту с окном а не внутреннюю, я лечусь от тревожности и в закрытом накрывает
  машину в день прилёта не надо, я перед полётом пью атаракс
  хочу дней на десять в тишину, выбираюсь из затяжной депрессии
  выберите даты без салютов и фестивалей, у мужа птср
  можно нам пройти на посадку первыми, у сына аутизм и в очереди ему плохо
  в каком из этих отелей детский клуб справится с семилеткой с сдвг
  тот же отель и тот же номер что в прошлом году, дочка в спектре и перемен боится
  с нами едет брат с синдромом дауна так что номер нужен трёхместный
  хочу вывезти маму на море на несколько дней между курсами химиотерапии
  шестого заканчиваю облучение и к двадцатому мечтаю оказаться где-нибудь в горах
  мальдивы придётся отменить, у мужа нашли опухоль
  страховка меня покроет если я два года в ремиссии по онкологии
  нужен билет в москву на десятое и гостиница рядом с онкоцентром, везу папу на лечение
  сдвиньте стамбул на месяц, мне только что аппендицит вырезали
  второго у меня лапароскопия, девятнадцатого уже можно лететь или лучше поменять
  тихий домик без лестниц на две недели, жене надо прийти в себя после операции
  отца вчера прооперировали, нужен самый ранний рейс в омск
  снорклинг уберите а катер оставьте, мне неделю назад делали коррекцию зрения
  я принимаю лирику по рецепту, на пересадке в дубае проблем не будет
  мой ципралекс можно ввозить в таиланд или брать бумагу от врача
  в купе есть где держать холодное, я везу свой оземпик
  в потерянном чемодане остался мой лозартан, поторопите их пожалуйста
  я на ксарелто так что квадроциклы наверно лучше вычеркнуть
  с разницей во времени на камчатке когда ребёнку давать его депакин
  продлите нам ещё на три ночи, моих гормонов для щитовидки как раз хватит
  жена на преднизолоне поэтому нужна страна куда не требуют прививок
  пусть до заезда уберут всё из минибара, я зашился и не хочу соблазнов
  в этот раз без всё включено, у мужа проблемы с алкоголем
  в том городе есть группы анонимных алкоголиков, мне нельзя пропускать
  только чтоб рядом не было казино, брат лудоман
  билет в один конец на понедельник для сына, он едет в наркологическую клинику
  мы оба отравились на шведском столе и второй день не встаём, переселите нас
  в автобусе туалет есть? с моим кишечником и колитом иначе никак
  попросите поздний выезд, жену всю ночь тошнило и температура
  в этом пансионате есть диетический стол, у меня язва желудка
  ищу путёвку в ессентуки на октябрь, надо подлечить печень и поджелудочную
  каюту в середине и пониже пожалуйста, у меня морская болезнь
  до отеля серпантин? старшего рвёт на каждом повороте
  в сапсане места по ходу движения, спиной вперёд меня укачивает
  на остров лучше самолётом, мужа на пароме в прошлый раз выворачивало всю дорогу
  дочка без драмины и полчаса в автобусе не выдерживает
  у малыша высыпала ветрянка а вылет в четверг, какие есть варианты
  перекиньте нас на воскресный рейс, у дочки ухо стреляет и жар
  нужны ещё две ночи в отеле, близнецы слегли с бронхитом
  дети подхватили коксаки в этом бассейне, хочу написать претензию
  снимите одного ребёнка с завтрашней экскурсии, у него кишечная инфекция
  розетка у кровати есть? я сплю с сипап аппаратом
  номер подальше от дискотеки пожалуйста, от басов у меня разыгрывается мигрень
  кардиолог не разрешает мне летать дольше четырёх часов, что остаётся на февраль
  жене врачи запретили солнце так что в этом году наверное карелия
  номера нужны смежные, у папы альцгеймер и ночью он может уйти
  на обратный тоже место с пространством для ног, у меня варикоз и был тромбоз
  сегодня на экскурсию не едем, подруга с тепловым ударом под капельницей
  программу сделайте без спешки, я после пневмонии ещё быстро задыхаюсь
  какие отели на мёртвом море посоветуете, оно хорошо помогает от моего псориаза
  меня с почечной коликой увезли, на конференцию не лечу, за номер деньги вернут?
  Ждёт ребёнка, дальние перелёты не предлагать
  Нужен лифт из-за больных коленей
  Путешествует в инвалидном кресле
  Аллергия на рыбу, предупреждать отели
  Укачивает в автобусах
  У мужа диабет, питание по часам
  Плохо слышит, связь только сообщениями
  После операции на бедре, только первый этаж
  У сына аутизм, нужна посадка без очереди
  Гипертоник, жаркие страны не подходят
  Не ест острое из-за гастрита
  Лечился от алкоголизма, минибар освобождать
  Больная спина, нужен жёсткий матрас
  Мать ходит с тростью
  Принимает антикоагулянты, без активных туров
  Проходит химиотерапию, только возвратные тарифы
  need a fridge in the room for my insulin otherwise not fussy
  ill be 26 weeks by then will easyjet still let me on with the bump
  dad cant do stairs since the stroke so ground floor or a lift pls
  Our youngest carries an EpiPen for sesame, so Jordan makes me a bit nervous.
  can we push it to june my wife's last round of chemo got moved
  does my cpap count as hand luggage
  not all inclusive tbh im 14 months sober and dont wanna test it
  pls text dont ring, im deaf
  did my acl at five a side so thats the ski trip binned lol
  my son is autistic and airports are a lot for him is there a quiet lane at gatwick
  somewhere within 20 min of a clinic that can do mum's dialysis mon wed fri
  im coeliac so would italy be a nightmare or ok
  can i take my adderall into japan
  sorry for the slow reply been in bed with a migrane since sunday, yes go with option 2
  Will the security scanners interfere with my husband's pacemaker?
  aisle near the loo please, crohns
  twins have both come out in chickenpox and we fly thursday HELP
  no cable cars or glass lifts i get full on panic attacks in them
  my sister's bringing her guide dog as she has almost no sight left, is the villa ok with that
  we wanted cusco but with my sickle cell the altitude is probably a no
  getting my gallbladder out on the 4th so anything from the 25th on
  grandpa has early alzheimers and wanders at night so we need connecting rooms
  my chair is a powered one 110kg and i cant transfer on my own, which taxis would work
  been throwing up all night at the hotel can u cancel todays boat thing
  is there strobe lighting in that show? ella has seizures
  do i have to tell the insurer about the two stents i had put in last yr
  dairy wrecks me, lactose intolerant, so check the breakfast isnt just cheese and yoghurt
  want to take my best mate somewhere sunny, he's been off work with depression since jan
  id prefer a private pool, still not confident in a swimsuit after the mastectomy
  were mid ivf so it has to be fully refundable
  my back goes into spasm if i sit more than 3 hrs so break the journey up somewhere
  i'm hiv positive, is that an issue for a long stay visa in the uae
  will they let me carry on extra stoma bags and the little scissors i cut mine with
  hubbys gout has flared up again so swap the walking tour for the bus one
  I have Ehlers-Danlos and my shoulders pop out easily, so I'll need someone to lift the cases.
  nans on oxygen 24/7 which cruise lines allow that
  non smoking floor is a must or my athsma kicks off
  perforated my eardrum last week am i ok to fly
  we lost the baby in march and i only got out of hospital recently, just want somewhere quiet
  whats the time difference, need to work out when to take my lithium
  my boyfriend has a prosthetic leg can he go on the slides at siam park
  nothing over 25 degrees, heat makes my MS way worse
  no buffets if poss our daughter is recovering from anorexia
  ever since covid i get out of breath after like 100 metres so how far is the beach really
  we're down to 5 people, raj fell off his bike and broke his collarbone
  does the host have cats? my eyes swell shut around them
  avoid new years eve fireworks pls my brother came back from afghanistan with ptsd
  on warfarin after a clot, is 13 hrs to singapore daft
  left my hearing aid charger in room 412 can you chase them
  id rather not be driving the hire car what with my narcolepsy so put tom as main driver
  нам бы отель без горок и лестниц мама после замены тазобедренного
  я на пятом месяце куда можно слетать недалеко
  у мелкого атопический дерматит врач сказал на море минимум на три недели
  Подскажите, пропустят ли в Эмираты с феназепамом, я его пью по рецепту.
  муж в завязке закодировался весной так что без бесплатного бара пожалуйста
  дочь затемпературила 39 и 2 а вылет завтра что делать
  у меня от креветок отек квинке был, в тае вообще реально без них питаться?
  папа колясочник нужен номер с широкими дверями
  в жару давление под 180 шпарит давайте лучше прибалтику
  сорян что пропал в больничке лежал с аппендицитом, тур еще актуален?
  сыну 7 лет дцп ходит с ходунками, какой там заход в море
  у жены сахар второго типа есть там что то подходящее на шведке
  мне на солнце нельзя меланому удаляли два года назад
  а с гипсом в самолет пускают? ногу сломал блин за неделю до отпуска
  бабушка почти не слышит пусть встречающий будет с табличкой
  сижу на антидепрессантах так что винный тур мимо
  хочу уехать на май куда нибудь где нет березы, поллиноз замучил
  матрас нужен жесткий у меня две грыжи в пояснице
  Свёкор зимой перенёс инфаркт, поэтому перелёт не дольше трёх часов.
  ищу санаторий в ессентуках язву подлечить тыщ до 90
  у ребенка фку везем свою смесь 6 банок, за перевес возьмут?
  подруга не летит у нее нашли опухоль, можно переоформить на другого
  я незрячий, пришлите программу текстом а не картинкой
  у меня титановая пластина в бедре справку на досмотр брать?
  мы тут всей семьей ротавирус словили куда звонить по страховке
  после кесарева шов еще болит чемоданы таскать не смогу нужен носильщик
  у брата шизофрения в ремиссии, в анкете на визу это надо указывать
  мертвое море интересует в основном изза моего псориаза
  есть скидки если у меня вторая группа инвалидности
  забыла дома свой эутирокс его в анталии без рецепта продадут?
  колени совсем убитые артроз, экскурсии только чтоб возили
  племяннику кохлеарный имплант ставили ему через рамку можно?
  сын только вышел из рехаба хочу увезти его подальше от старой компании
  у тети паркинсон руки трясутся поднос сама не донесет, нужен отель с официантами
  наступил на ежа ступня распухла и гноится где тут врач
  жену токсикоз накрыл жуткий переносим круиз
  я с пересаженной почкой так что африку и всякую экзотику сразу нет
  у меня варикоз ноги отекают сильно можно место у аварийного выхода
  младшей 12 апреля вырезают аденоиды значит смотрим конец мая
  у нас девочка с синдромом дауна возьмут ее в мини клуб?
  дайвинг вычеркивайте у меня гаймарит хронический
  Мне раз в 28 дней капают препарат от болезни Бехтерева, поездку надо уместить между капельницами.
  у парня биполярка ему нельзя сбивать сон поэтому ночные рейсы не надо
  в обморок падаю последнее время так что одна ехать боюсь, есть групповые?
  сыну глютен нельзя вообще сразу сыпь и живот, напишите отелю
  дед с катетером поедет ему бы купе поближе к туалету
  зуб разнесло щека как у хомяка сегодня в офис к вам не доеду
  лечился от игромании поэтому отели с казино не предлагайте
  маме неделю назад хрусталик поменяли когда ей можно лететь
  у мужа гемофилия какая страховка такое вообще покрывает
  can we get a short connection, with my pots i cant stand in queues for long
  need a room with a bath pls, my eds means joints pop out in slippery showers
  skip the ice hotel, my raynauds turns my fingers white even in a supermarket
  dad has an lvad so we need two sockets right by the bed
  is there a blender at the apartment, our youngest is tube fed
  wife is t1 so a minibar that actually gets cold is a must
  aisle seat near the loo please, still getting used to the ileostomy
  with my addisons i have to be within an hour of a hospital, which island works
  no ferries if possible, they set off my menieres for days
  could you find a north facing room, sunlight makes my lupus flare
  i wont be hiring a car, lost my licence to narcolepsy, so somewhere with trains
  mum has lewy body and wanders at night so no balcony please
  we need the earliest flight, his myasthenia is much worse by evening
  can the hotel do low protein meals, our daughter has pku
  nothing at altitude please, my son has sickle cell and it brings on a crisis
  does the airline let me carry factor viii in the cabin for my boy
  im due on the 14th of march so whats the latest i can fly home
  please have them empty the minibar, im fourteen months sober and keeping it that way
  three years clean in june and id like to celebrate somewhere far from the party scene
  theyve given dad until about christmas so we want to do venice now
  surgeon says no flying until the gas bubble in my eye is gone, any trains to nice
  find me a resort near a unit that can do my mon wed fri dialysis
  will security be ok with my cochlear implant or should i allow extra time
  extra legroom on the left side please, my prosthetic doesnt bend past ninety
  can we push it to may, my last round of chemo is mid april
  i need a quiet room away from the aircon draft, trigeminal neuralgia is no joke
  half board is wasted on me with gastroparesis, just do room only
  is there a ceiling hoist in that villa, my brother has duchenne
  we need a room without a stocked minibar as our son has prader willi
  book evening tours only, our girl has albinism and burns in minutes
  cancel the dive package, i had a collapsed lung in february
  can i bring my methadone into dubai or should we connect somewhere else
  is there a fridge on the sleeper train for my humira pens
  im on warfarin so scrap the quad biking and put in a cooking class
  need to be home by the 9th for my clozapine bloods
  does japan allow vyvanse, i cant go two weeks without mine
  move the trip a week pls, the embryo transfer landed right on our dates
  we lost the baby last week, please take the cot off the booking
  somewhere adults only, after the ectopic i just cant be around prams
  cant lift cases since the hysterectomy so add a porter at both stations
  my endo is worst in the first week of the month so book the third
  no buffet hotels please, my daughter is only just weight restored after anorexia
  he has arfid and eats about five foods so we need a kitchen
  could we preboard, my son has tourettes and the gate crowd makes his tics worse
  avoid fireworks week, my husband gets flashbacks since his tour in helmand
  i cant cross many time zones, lost sleep tips me into mania
  need a flexible ticket as my sister is still sectioned and we dont know for how long
  a monkey bit me in ubud and i need two more rabies jabs, can you reroute via singapore
  stuck in bangkok with dengue, can you extend the hotel five nights
  keep the walking light, im still wiped out from lyme disease
  my shingles hasnt crusted over yet, will they let me board friday
  anywhere that refuses entry if youre positive, im undetectable but still worried about the visa
  ground floor please, grandad had polio as a kid and wears a caliper
  i need well lit corridors, retinitis pigmentosa leaves me blind at dusk
  please send the itinerary in large print, my macular has got worse
  does the room have a flashing fire alarm, neither of us can hear a normal one
  email me rather than ring, my stammer makes calls hard
  since the laryngectomy i cant use the phone, can you confirm here
  my wife has aphasia so please make sure the driver has the address written down
  can the cruise supply distilled water for my bipap machine
  which airlines accept a portable concentrator, mum needs two litres a minute
  i cant go through the scanner with my spinal cord stimulator, who do i tell
  we need a spare seat for his leg, its in an external fixator till august
  tore my achilles on sunday so swap the ski week for a spa
  need shade by the pool, my skin grafts cant take any sun this year
  no rollercoasters for me after the spinal fusion so just two park tickets
  firm mattress please, ankylosing spondylitis has me awake by four otherwise
  skip the port tasting and the seafood night, my gout wont forgive me
  id like a hotel without scented lobbies, my mcas reacts to everything
  can the kitchen guarantee no broad beans, our son has g6pd deficiency
  no red meat on the flight, i got alpha gal from a tick
  my immune system is flattened since the transplant so private transfers only
  keep it to one activity a day, with me/cfs i crash for a week otherwise
  must have proper aircon, heat makes my ms symptoms go haywire
  we want to go while he can still swallow and talk, the mnd is moving fast
  my husband has huntingtons and people think hes drunk, can you tell the airline
  no shows with strobes please, our daughter has dravet
  need a neurosurgery centre within reach in case her shunt blocks again
  can we take the adapted buggy to the gate, he has sma type 2
  is there a step stool in the bathroom, i have achondroplasia
  we need careful handling at transfers, my niece has brittle bones
  ask if they have silk or very soft sheets, my son has epidermolysis bullosa
  no hot tubs at the lodge please, theyre dangerous with her cystic fibrosis
  id rather not do a beach, my hidradenitis is awful in humid places
  women only spa if possible, im self conscious since the double mastectomy
  i need to wear a sleeve for lymphoedema on flights so nothing over five hours
  dates depend on my next scan, theyre watching a spot on the liver
  rang the bell on the ward yesterday so find us something fabulous for june
  does the insurance cover myeloma if im only on maintenance tablets
  the hospice nurse says a weekend by the sea is doable for mum, whats close
  can we carry her syringe driver and the morphine on the eurostar
  need frequent toilet stops on the coach, ive had my prostate out
  ask for a waterproof sheet discreetly, my twelve year old still wets the bed
  i self catheterise so the plane needs an accessible toilet
  can you find somewhere with plain food, ive just had a diverticulitis attack
  gallbladder comes out on the 3rd, is the 20th too soon for lisbon
  all inclusive is pointless after my gastric sleeve, what about b and b
  soft food only on the flight please, my jaw is wired
  im having a root canal finished thursday so make the flight saturday
  can we go by train, my eardrum is perforated and still healing
  our toddler just had grommets put in so a waterpark isnt much use
  no long haul for me, i had clots on both lungs after the last one
  my cardiologist vetoed cusco, what else is there in peru
  doc says no sun at all while im on roaccutane so maybe iceland
  my consultant wont sign the fit to fly letter, can i get a refund
  ill be 31 weeks by then, does the cruise line still take me
  placenta is lying low and ive been told to stay put, please cancel mallorca
  the twins are still in nicu so we have to postpone everything
  six weeks after a c section is a four hour drive ok or should we fly
  hot flushes are ruining my sleep so i need a room with a real fan
  can you check there are english speaking meetings nearby, my sponsor insists i keep going
  no ships with a casino please, my husband is in treatment for gambling
  he gets out of detox on the 6th, somewhere calm and dry after that
  i havent left the house in two years with agoraphobia so start me somewhere close
  my ocd is about contamination so id need a place with its own washing machine
  she is nonverbal and uses a tablet to talk, can it stay on for takeoff
  could you send voice notes instead, im badly dyslexic and the pdf is hard going
  is there a carer discount, i get the higher rate of pip
  need blue badge parking at the terminal for my wife from the 12th
  im a c6 quad so i need a roll in shower and an aisle chair
  my powerchair has a lithium battery, which airline is least hassle
  ive only got one arm so the hire car has to be automatic
  my guide dog comes too, can you get us the bulkhead row
  since the stroke dad cant use his right side, is there a grab rail on the left
  still relearning to walk after guillain barre so nothing hilly please
  i freeze in doorways when the levodopa wears off, can someone meet us at the gate
  blackout curtains are essential, its cluster headache season for me
  cant have anyone bump my foot because of crps so window seat please
  no bungee for my son, with marfan his aorta is already enlarged
  my icd fired last month so id like to stay somewhere with a good hospital
  had an ablation for afib in jan, do i have to declare it for the policy
  his ankles swell and he sleeps on four pillows with the heart failure, adjustable bed possible
  somewhere with clean air please, the sarcoidosis has got into my lungs
  i need a humid climate, sjogrens dries my eyes out terribly
  cant do the yellow fever jab on methotrexate, which safari countries are left
  book around the 15th, thats when i get my ocrevus infusion
  she needs a transfusion every three weeks for thalassaemia so 18 nights max
  skip the vineyard, my liver is scarred and im on the waiting list
  passing a kidney stone right now lol, can we move tomorrows flight
  have to be back for my radioactive iodine on the 22nd
  where can i dispose of my mounjaro needles on the ship
  my son needs his growth hormone kept cold during the layover
  would the resort mind if i swim in a cap, ive got total alopecia
  looking at the dead sea, my dermatologist thinks itll help the plaques
  the bends put me in a chamber yesterday so i cant fly till monday
  screens still hurt after my concussion so just send your top two
  lost three toes to frostbite so gentle walks only this time
  my fit note runs till the 30th, signed off with depression, can i still travel
  lower bunk and a door that locks please, my teenager sleepwalks
  the baby has a hip harness on, will she fit the airline bassinet
  his cleft repair is in september so we want to go before that
  our daughter has rett and needs her food pureed, can the hotel manage
  i carry midazolam for my sons fits, do i need a letter for turkey
  mum forgets where she is these days, can staff walk her to the connecting gate
  i get about twenty steps before i need to sit and catch my breath, how far is the lift
  they found a lump so hold off paying the balance until i hear more
  my counts are too low for crowds right now, is there a private cabin
  im on tpn overnight and have three boxes of fluids, is that extra baggage
  need a latex free room if thats a thing, last time my throat closed up
  ive got a picc line in so no pool, a nice garden matters more
  no zika countries please, were starting clomid next cycle
  getting the snip on friday so not the cycling weekend, something lazier
  my fibro is flaring so swap the walking tour for a boat
  i have a seizure alert dog, does the ferry allow him in the lounge
  can i keep my cushion on the plane, im healing a pressure sore
  my tb treatment ends in october, will the visa medical be a problem
  no steam rooms or saunas for me, the rosacea goes mad
  with interstitial cystitis i cant do a three hour bus, is there a flight
  i need to sleep propped up because of achalasia, ask for a wedge pillow
  my hands shake too much to carry a tray so table service please
  not a high floor, my son tried to take his life in spring and im being careful
  im having ect on tuesdays till may so weekends only
  plantar fasciitis is killing me, which hotel is closest to the museums
  no driving for me for six months after the tia, add transfers please
  my wife wears a brace for scoliosis, will she have to remove it at security
  need a pharmacy near the hotel that stocks creon, i have no pancreas
  im giving my brother a kidney in july so lets do june
  we missed the flight because my daughter went into dka, can we claim
  tinnitus is worse in silence so a room by the sea would be perfect
  having my second cornea done for keratoconus so no dusty desert tours
  is tamoxifen ok to bring into egypt, ill have a months worth
  this will be her last summer and she wants to see the lavender, what can you do
  my neurologist has banned me from swimming alone so the pool needs a lifeguard
  little one has hand foot and mouth, can we shift the flight a few days
  нужен отель без лестниц, у мужа бехтерева и он почти не сгибается
  зимние туры не предлагайте, у меня рейно и пальцы белеют сразу
  место у прохода поближе к туалету пожалуйста, у меня срк
  у сына сма, можно ли довезти его коляску до самого трапа
  есть ли в номере блендер, дочка питается через гастростому
  у ребенка сд1 так что холодильник в номере обязателен
  подберите город где можно делать гемодиализ три раза в неделю
  паром не подойдет, с моим меньером потом неделю лежу
  нужен номер на теневой стороне, при волчанке мне солнце нельзя
  машину не бронируйте, с нарколепсией мне за руль нельзя
  мама с альцгеймером уходит по ночам, нужен номер без балкона
  давайте утренний рейс, к вечеру из за миастении у меня веки не поднимаются
  сможет ли отель готовить без белка, у дочери фку
  сыну нужно везти фактор в салоне, у него гемофилия, это разрешат
  пдр у меня 14 марта, до какого числа можно слетать
  все включено не надо, муж закодировался и лучше не искушать
  я чистый уже три года, хочу отметить где нибудь без тусовок
  врачи дают папе месяца три, хотим успеть свозить его на байкал
  после отслойки сетчатки летать запретили, посмотрите поезд до сочи
  как проходить рамку с кохлеарным имплантом, нужно ли приехать заранее
  мне место с запасом для ног, протез до конца не сгибается
  перенесите на май пожалуйста, последняя химия в середине апреля
  только не под кондиционером, у меня тройничный нерв опять воспалился
  есть ли на вилле подъемник, у брата дюшенн
  уберите из номера всю еду заранее, у сына прадера вилли
  экскурсии только вечером, у дочки альбинизм и она мгновенно сгорает
  дайвинг вычеркните, в феврале у меня был пневмоторакс
  можно ли ввезти в эмираты прегабалин, я без него не могу ходить
  в поезде найдется холодильник, мне надо довезти свою хумиру
  я на ксарелто так что квадроциклы замените на что то спокойное
  вернуться надо до девятого, у меня укол галоперидола в пнд
  сдвиньте на неделю, криоперенос попал ровно на наши даты
  кроватку из брони уберите, малыша мы потеряли на двадцатой неделе
  хочу отель без детей, после замершей тяжело на них смотреть
  закажите носильщика, после удаления матки мне нельзя поднимать тяжелое
  лучше в конце месяца, в начале я с эндометриозом лежу пластом
  шведский стол не подойдет, дочь только выбирается из булимии
  можно нам на посадку первыми, у сына туретт и в толпе тики сильнее
  нужно место без салютов, муж после контузии плохо переносит хлопки
  без смены часовых поясов пожалуйста, от недосыпа меня уносит в манию
  билет нужен возвратный, сестра пока в психиатрии и выписка непонятно когда
  меня укусила обезьяна, осталось два укола от бешенства, поменяйте обратный билет
  лежу на пхукете с денге, продлите отель на пять ночей
  программу полегче пожалуйста, еще не отошла от боррелиоза
  у меня опоясывающий лишай, пустят ли в самолет в пятницу
  я плюс и на терапии, нагрузка нулевая, в какие страны не пустят
  первый этаж пожалуйста, дедушка после полиомиелита ходит в аппарате
  нужна хорошо освещенная территория, с пигментным ретинитом в сумерках ничего не вижу
  пришлите программу крупным шрифтом, у меня макулодистрофия
  есть ли в номере световая сигнализация, мы оба неслышащие
  лучше пишите а не звоните, я сильно заикаюсь
  после удаления гортани говорить не могу, подтвердите бронь сообщением
  у жены афазия, пусть водитель встретит с табличкой и ничего не спрашивает
  нужна розетка у кровати, я сплю с сипапом
  какая авиакомпания пустит с концентратором, мама постоянно на кислороде
  у меня вшит нейростимулятор, кого предупредить на досмотре
  сыну нужно два кресла, нога в аппарате илизарова до августа
  порвал ахилл в воскресенье, меняем лыжи на термальные источники
  нужен пляж с навесами, после пересадки кожи загорать нельзя год
  на аттракционы мне билет не берите, в позвоночнике титановые винты
  дегустацию вин уберите, подагра мне этого не простит
  попросите убрать ароматизаторы из номера, у меня мастоцитоз
  уточните есть ли в блюдах кунжут, у дочки от него был квинке
  трансфер только индивидуальный, после пересадки почки иммунитета никакого
  не больше одной экскурсии в день, с постковидом сил хватает на час
  жару не предлагайте, у меня рс и в тепле отказывают ноги
  хотим поехать пока муж еще говорит и глотает, бас быстро прогрессирует
  предупредите экипаж что папа не пьяный, у него хорея гентингтона
  шоу со вспышками нам нельзя, у дочки синдром драве
  рядом должна быть нейрохирургия, у ребенка стоит шунт
  попросите подставку в ванную, у меня ахондроплазия и я не достаю до раковины
  нужен очень аккуратный водитель, у племянницы несовершенный остеогенез
  узнайте про мягкое белье, сын бабочка, кожа слезает от любого трения
  ищем сухой морской климат для дочки с муковисцидозом на весь июнь
  хочу виллу со своим бассейном, после мастэктомии стесняюсь общего
  перелет не дольше четырех часов, у меня лимфостаз руки
  даты скажу после пэт кт, у меня что то светится в печени
  вчера сказали что я в ремиссии, найдите что нибудь роскошное на июнь
  покроет ли страховка миелому если я только на поддерживающей
  в хосписе разрешили забрать маму на выходные, что есть у воды поблизости
  какие бумаги нужны чтобы провезти папины пластыри с фентанилом
  автобус часто останавливается, а то у меня аденома и долго терпеть не могу
  попросите непромокаемый наматрасник, у сына в двенадцать лет энурез
  я пользуюсь катетерами, нужен самолет с доступным туалетом
  нужен отель где есть пятый стол, только выписался с панкреатитом
  желчный удаляют третьего, двадцатого уже можно в стамбул
  после резекции желудка ем как котенок, берите только завтраки
  можно заказать на борт жидкое питание, у меня шины на челюсти
  в четверг мне делают синус лифтинг так что вылет сдвиньте
  давайте поездом, у меня перепонка лопнула и еще не заросла
  аквапарк не нужен, малому только что вырезали аденоиды
  дальние рейсы отпадают, после прошлого у меня была тэла
  кардиолог запретил мне горы, что есть в грузии пониже
  пока пью акнекутан на солнце нельзя, может тогда мурманск
  врач не дает мне справку на перелет, деньги вернут
  у меня будет 31 неделя, на лайнер еще возьмут
  положили на сохранение с предлежанием, отменяйте нашу турцию
  двойня родилась раньше срока и пока в кювезах, поездку откладываем
  через полтора месяца после кесарева лучше поезд или самолет, что посоветуете
  приливы замучили и ночью вся мокрая, нужен номер с хорошим кондиционером
  узнайте есть ли там русские группы аа, мне нельзя пропускать
  только без казино рядом, муж лечится от лудомании
  брат выходит из рехаба шестого, нужно тихое место на двоих
  два года не выходила из дома с агорафобией, давайте что то поближе
  из за окр мне нужна своя стиральная машина, посмотрите апартаменты
  у сына рас и он не говорит, можно не выключать планшет на взлете
  отправьте лучше голосовым, у меня дислексия и длинный текст не осилю
  есть ли скидка сопровождающему, у меня первая группа бессрочно
  поездку ставьте после двадцатого, у мужа переосвидетельствование на мсэ
  я шейник, нужен душ без порога и широкие двери
  у моей электроколяски литиевый аккумулятор, с кем проще лететь
  машину только на автомате, у меня нет левой руки
  со мной летит собака поводырь, посадите нас в первый ряд
  у папы после удара правая сторона не работает, есть ли поручни в ванной
  заново учусь ходить после гийена барре, нужен отель без горок
  когда мадопар отпускает я застываю, пусть нас встретят у выхода
  нужны плотные шторы, у меня осенью всегда кластерные боли
  прыжки с тарзанки уберите, у сына марфан и расширена аорта
  у меня искусственный клапан, где там можно сдать мно
  зимой делали абляцию из за мерцалки, это надо указывать в страховке
  дед спит полусидя из за сердечной недостаточности, попросите побольше подушек
  ищу место с чистым воздухом, у меня саркоидоз легких
  в пустыню не поеду, с шегреном и так глаза сухие
  на метотрексате мне нельзя живые прививки, куда на сафари пустят без них
  пятнадцатого у меня капельница окревуса, вылет ставьте после
  дочке каждые три недели переливают кровь, так что максимум восемнадцать ночей
  винодельни пропускаем, у мужа цирроз и он в листе ожидания
  у меня камень из почки пошел, можно перенести завтрашний рейс
  надо вернуться к двадцать второму, ложусь на радиойод
  колю семавик раз в неделю, ручку можно в ручную кладь
  сыну колем гормон роста, где охладить его на пересадке
  в бассейн пустят в платке, у меня тотальная алопеция
  хочу на мертвое море, дерматолог говорит мои бляшки там сойдут
  после кессонки сижу в барокамере, раньше понедельника лететь не смогу
  после сотряса больно смотреть в экран, пришлите только два варианта
  отморозил пальцы и два отняли, так что маршруты попроще
  нижнюю полку пожалуйста, у сына лунатизм и он может упасть
  малышка в стременах из за дисплазии, в люльку самолета поместится
  в сентябре сыну оперируют расщелину неба, хотим съездить до этого
  у дочки ретта, сможет ли кухня все протирать в пюре
  вожу с собой диазепам на случай приступа у сына, в турцию нужен рецепт
  бабушка уже не всегда нас узнает, можно ей сопровождение на пересадке
  прохожу метров двадцать и задыхаюсь, далеко ли там до лифта
  у меня нашли уплотнение в груди, с доплатой пока подождем
  лейкоциты у меня на нуле, в толпу нельзя, выкупите купе целиком
  у меня стоит порт для капельниц, на досмотре будут вопросы
  страны с зикой не предлагайте, мы вступаем в протокол
  мужу в пятницу оперируют варикоцеле, велотур меняем на пляж
  фибромиалгия разыгралась, замените пешую экскурсию на кораблик
  можно взять в салон свою подушку, у меня пролежень заживает
  в тубдиспансере меня снимут с учета в октябре, с визой будут проблемы
  баню из программы уберите, у меня розацеа от пара вспыхивает
  руки трясутся так что поднос не донесу, нужен ресторан с официантами
  этаж пониже пожалуйста, у сына весной была попытка и я боюсь балконов
  с пяточной шпорой далеко не уйду, какой отель ближе к музеям
  дочь носит корсет шено, его заставят снимать в аэропорту
  в июле отдаю брату почку так что давайте в июне
  не улетели потому что дочку увезли с кетоацидозом, страховка это покроет
  у меня постоянный звон в ушах, номер с шумом моря был бы спасением
  после кросслинкинга глазам нельзя пыль, джип сафари уберите
  тамоксифен в египет провозить можно, у меня запас на месяц
  это мамино последнее лето и она мечтает увидеть море, что успеем
  невролог не разрешает мне плавать одной, нужен бассейн со спасателем
  у мелкого коксаки, весь в сыпи, можно сдвинуть вылет
  нужна кухня в номере, у меня целиакия и даже крошки опасны
  калоприемники в ручную кладь пропустят, мне нужен запас на две недели
  у ребенка дцп, ищем отель с пологим входом в море
  у мужа осколок в бедре остался, рамка звенит, какую справку взять
  бабушка сломала шейку бедра, можно организовать перевозку лежа
  мне поменяли тазобедренный, низкая кровать не подойдет, уточните высоту
  в мае у нас береза цветет и я задыхаюсь, куда уехать на месяц
  подберите санаторий с водами, у меня жильбер и билирубин высокий
  без кортефа я не выживу, аптечку точно не заставят сдать в багаж
  у меня крон в обострении, нужен тариф с бесплатной отменой
  сыну с зпрр нужен спокойный детский клуб, такие бывают
  я в завязке с января, экскурсию на пивоварню замените чем нибудь
  у меня паничка в тоннелях, я на золофте, можно маршрут без метро
  глазное давление высокое, капаю каждый день, капли в салон можно
  у папы диабетическая стопа, нужен песок а не галька
  жена лежит с рожистым воспалением ноги, перебронируйте на следующий месяц
  у меня витилиго и пятна обгорают, посоветуйте что то несолнечное
  just found out im expecting!! so is mexico still a good idea or nah
  mum uses a rollator now, are the streets in dubrovnik all cobbles
  can the airline stop serving peanuts on our flight, leo went into anaphylaxis last time
  celebrating 5 years cancer free so i want to go BIG
  My wife has lupus and has to stay out of direct sun, so a shaded terrace matters more than the view.
  how do i get my methadone script sorted for 2 weeks in spain
  slipped by the pool and needed 9 stitches in my head, who do i complain to
  can i scuba with a dexcom on im t1
  my ocd is bad atm so i need to see real photos of the bathroom before i say yes
  the surgeon says no flying for six weeks after my bypass
  we'd need a blender in the apartment as our boy is tube fed
  think ive got a uti, burns like hell, is there a chemist open near the hotel
  one activity a day max, i have ME and crash for days if i overdo it
  could you send that in bigger print my macular degeneration is getting worse
  father in law is terminal and wants to see ireland one more time
  no ferries, ive got menieres and the room spins enough as it is
  do they use bio washing powder on the sheets, babys eczema is raw right now
  waiting on a date for my hysterectomy so cant commit yet
  will my mounjaro pens survive a 10 hr flight out of the cold
  heads up for the guide my nephew has tourettes and may shout stuff
  im on crutches til may can someone meet me at the gate w a buggy
  gf tested positive for flu this morning whats the change fee
  Is there a hoist at the pool? Martin is paralysed from the waist down.
  came back from bali with dengue so im a bit off asia
  my endo is brutal first week of the month so lets go after the 10th
  are there AA meetings on board, i cant go 12 days without mine
  kid has an ear infection and is on amoxicillin till friday, we leave saturday
  i only have one working lung so maybe not la paz
  synthetic pillows pls feathers bring me out in hives
  cant stand in queues for long, POTS, does disney do a pass for that
  my partner's just been discharged from a psych ward and a calm week by a lake might help
  bit embarassing but our 11 yr old still wets the bed and is under the clinic for it, can they put a protector on
  arthritis in both hands so i cant manage those fiddly key safes
  the friend im going with has cystic fibrosis and needs a socket for her nebuliser on the train
  still getting dizzy from the concussion so skip the quad bikes
  had a gastric sleeve and eat like 4 bites a meal so full board is wasted on me
  Please mention to the lodge that I can't have the yellow fever jab because I'm immunosuppressed.
  uncle joe cant speak much since his brain injury so put me as the contact
  iceland in feb sounds lush but my raynauds says no
  i take sertraline and propranolol do i need a letter for customs
  wifes due in september so this is our last trip before the baby, short haul only
  passed a kidney stone in vegas and the bill was 11 grand so yes i want the insurance
  seat me on her left, i lost the hearing in my left ear and wanna be able to chat
  dad's having chest pains and we're in a taxi to the hospital, we wont make the flight
  got alpha gal from a tick so no red meat in my plane meal
  ive had postnatal depresion and this is the first time ive felt like going anywhere
  shingles. again. move everything back a fortnight
  my sciatica wont cope with a camel, is there a jeep option
  we have a blue badge for maisie's spina bifida does it work in france
  my bloods came back and im really anaemic so kilimanjaro will have to wait
  у сына эпилепсия нужен отель чтоб больница была в пределах получаса
  я в положении срок 14 недель страховка обычная подойдет?
  мама еле ходит с палочкой закажите ей сопровождение в шереметьево
  закончила лучевую в августе врачи разрешили ехать но не на юг
  без ковролина номер найдите у мужа аллергия на пылевого клеща
  Я ношу инсулиновую помпу, её придётся снимать в аэропорту?
  мениск порвал на тренировке так что шерегеш отменяется
  у меня тревожное расстройство без таблетки в самолет не зайду, рейс покороче бы
  отец запойный попросите убрать все из минибара до заезда
  ребенок с рас ест только пять продуктов поэтому нужна своя кухня
  обгорела до волдырей знобит, сафари на завтра снимите
  панкреатит у меня жареное и острое нельзя, диетстол там есть?
  мы с женой оба глухие общаемся жестами бывают экскурсии для таких
  у бабули деменция одну не оставишь придется брать с собой
  только выписался после пневмонии хочу куда то в сосны подышать
  нужна розетка у кровати сплю с аппаратом от апноэ
  дочке молочку нельзя лактазная недостаточность, каши на воде сварят?
  друг без ноги после аварии но очень хочет на байкал, реально?
  я на терапии от гепатита с, таблеток на месяц провезти дадут
  спину прострелило разогнуться не могу пусть курьер документы привезет
  У супруги мерцательная аритмия, не вредно ли ей высокогорье?
  лежу на сохранении никуда не летим верните хоть часть
  у старшего сдвг 9 часов в автобусе он не высидит
  мне щитовидку удалили можно ли вообще в радоновые ванны
  сестра с рассеяным склерозом ей нужен стульчик в душе и поручни
  меня тут обезьяна цапнула до крови колют от бешенства, надо продлить отель до последнего укола
  глаукома, в темноте почти не вижу так что заселение нужно засветло
  малой опять с бронхитом кашляет третью неделю может в крым его
  у меня срк поэтому переезды без туалета сразу нет
  мужу в марте шунтирование делали ищем где восстановиться под москвой
  год как чистый после наркотиков, на гоа мне точно не надо
  у дочки сма нужен трансфер куда влезет электрокресло
  пью ксарелто после тромбоза, на куб лететь не опасно столько часов
  коллега слег с ковидом его билет сдаем остальные летят
  я заикаюсь сильно мне проще писать чем по телефону
  от укуса осы задыхаться начинаю, пасеку из программы уберите
  Мы проходим лечение от бесплодия, даты зависят от протокола.
  у меня кисту нашли будут оперировать осенью хочу до этого успеть отдохнуть
  сын башкой об бортик приложился сотряс поставили, обратный рейс менять?
  ингалятор в ручную кладь можно я астматик
  у жены булимия была и щас опять срыв, лучше просто завтраки
  свекровь лежачая после перелома шейки бедра так что уехать можем дня на три максимум
  камни в почках у меня, железноводск или трускавец что лучше
  у меня витилиго пятна сгорают моментально нужны навесы на пляже
  второй день понос и рвота после ихнего ужина хочу написать претензию
  у внука порок сердца ему на аттракционы нельзя подберите что поспокойнее
  психиатр выписал мне кветиапин и посоветовал сменить обстановку
  у брата после контузии голова раскалывается от шума, никаких баров рядом
  с моей миастенией я по трапу не поднимусь там рукав будет?
  дочь в корсете шено из за сколиоза ей нижнюю полку надо

other_examples: |
  find me flights to lisbon for the first week of may
  2 adults 1 child
  anywhere warm in february under 900 each
  one way to berlin tomorrow
  can we shift it to the 14th
  hotel in rome near the station
  is the train quicker than flying
  ten nights all inclusive in crete
  we're flexible by a couple of days
  budget is 3k for the lot
  window seat please
  i need extra legroom, im 6ft4
  aisle pls i hate climbing over people
  can we all sit together
  how much is the exit row
  does the hotel have a lift
  we need a lift because of the pushchair
  ground floor so the kids can run straight out
  high floor with a view if poss
  can i get a firmer pillow
  no feather pillows they go flat
  is the pool heated
  adults only with a decent spa
  is breakfast included
  order me the vegan meal on the flight
  need halal food at the resort
  my son only eats pasta, will the buffet have it
  the club next door was thumping until 4am
  quiet room please im a light sleeper
  aircon rattled all night and i barely slept
  hair in the shower and stains on the sheets
  the room stank of smoke
  there was mould on the bathroom ceiling
  my suitcase never came out in madrid
  they snapped the wheel off my bag
  still no luggage after three days
  do i need a visa for vietnam
  my passport runs out in november is that ok
  how long does an esta take
  add travel insurance please
  does the policy cover skiing
  is medical insurance required for schengen
  when do i get my refund
  flight was cancelled and i want compensation
  have to cancel, work wont give me the time off
  is there a kids club
  need a cot for the baby
  flying with a toddler any tips
  can my dog come in the cabin
  looking for a cottage that takes cats
  we did mexico last year and loved it
  stayed there on our honeymoon
  last cruise was boring tbh
  taking my 80 year old mum to paris, she wants to see everything
  sick of spain, somewhere new please
  that layover is a killer
  ive caught the travel bug
  going to a cardiology conference in vienna for work
  is there a pharmacy in the terminal
  exhausted, just want to lie on a beach
  can i check in early
  need a taxi from the airport at 6
  does my guitar count as hand luggage
  automatic hire car for five days
  missed my connection what now
  my name is wrong on the ticket
  how far is the walk to the beach
  want a hiking week in the dolomites
  book us a couples massage for the first evening
  need a fridge in the room for beers
  can i use my miles
  walk in shower rather than a bath, just prefer it
  my wife cant come so its only me now
  no ferries they take forever
  nowhere too hot, we like sightseeing
  Avoids overnight flights
  Prefers aisle seats
  Travels with hand luggage only
  Likes boutique hotels
  Needs fast wifi for work
  Does not fly budget airlines
  Wants a room away from the lift
  Prefers low floors
  Usually departs from Manchester
  Travels with two young children
  Always requests a vegetarian meal
  Dislikes coach tours
  Needs a gym in the hotel
  Has gold status with Emirates
  Cannot travel in term time
  Prefers a firm mattress and blackout curtains
  No more than one stop
  Takes her spaniel on every trip
  Keeps hotels under 150 a night
  Avoids long walks between terminals, likes quick connections
  remember i always want a sea view
  forget the thing about direct flights only
  can you resend the booking confirmation
  is it rainy season in bali then
  the transfer driver never showed up
  can i bring my bike on the train
  twin beds not a double
  whats the baggage allowance
  business class if its under two grand
  we land at midnight is reception open
  the seats were so cramped never again
  my parents are retired so any dates work
  can you empty the minibar so the kids dont raid it
  which terminal is it
  go ahead and book it
  I found three direct flights for those dates.
  Which city will you be leaving from?
  Your booking is confirmed and the tickets are in your inbox.
  That fare includes one checked bag of 23 kg.
  I've asked the hotel for a quiet room on a lower floor.
  Refunds usually take five to ten working days.
  I'm sorry about the room, I'll raise it with the hotel today.
  Would you like to add insurance with medical cover?
  The property has a lift and step-free access.
  Noted, I'll look for aisle seats from now on.
  How old will the children be on the return date?
  Special meals must be requested 48 hours before departure.
  Nothing fits that budget, shall I try nearby dates?
  Please check the entry requirements with the consulate.
  Have a wonderful trip!
  найди билеты в сочи на майские
  двое взрослых и ребёнок пяти лет
  куда слетать в январе чтоб тепло и недорого
  в один конец до еревана на завтра
  можно сдвинуть вылет на двадцатое
  гостиница в питере рядом с невским
  сапсаном или самолётом что выгоднее
  турция всё включено на десять ночей
  даты плюс минус три дня
  бюджет двести тысяч на всех
  мне у окошка
  нужно место для ног побольше я высокий
  у прохода, не люблю через людей лазить
  посадите нас рядом
  нижняя полка есть?
  в отеле есть лифт
  нужен лифт мы с детской коляской
  первый этаж чтобы сразу в сад выходить
  хочу повыше и с видом на море
  можно попросить вторую подушку
  подушки были как камни
  бассейн с подогревом?
  отель без детей и с хорошим спа
  завтраки входят
  закажите постное питание на борт
  нужен отель с халяльной кухней
  дочка привереда ест одну картошку фри
  дискотека гремела до трёх ночи
  номер потише пожалуйста я от любого шороха просыпаюсь
  кондей тарахтел не выспались вообще
  в номере грязища и тараканы
  бельё не меняли пять дней
  в ванной плесень и воняет канализацией
  чемодан не прилетел
  мне сломали ручку у чемодана
  третий день без багажа куда писать
  нужна ли виза в китай
  загран кончается в марте пустят?
  сколько сейчас делают шенген
  добавьте страховку от невыезда
  страховка покрывает дайвинг?
  медицинская страховка для визы обязательна?
  когда вернут деньги за тур
  рейс задержали на девять часов хочу компенсацию
  отменяем, отпуск не подписали
  есть там детская анимация
  нужна кроватка для малыша
  первый раз летим с грудничком
  можно кота в салон
  ищу базу отдыха куда пускают с собакой
  в прошлом году были в грузии очень зашло
  мы там жили в медовый месяц
  египет надоел
  везу бабушку в казань на её восьмидесятилетие
  я просто болею горами хочу на алтай
  стыковка убийственная конечно
  у меня чемоданная лихорадка уже
  лечу на конгресс стоматологов с докладом
  в аэропорту есть аптека
  вымоталась хочу просто лежать у моря
  ранний заезд возможен?
  нужен трансфер к шести утра
  сноуборд считается за багаж
  машину напрокат на неделю автомат
  опоздал на пересадку что делать
  в билете ошибка в фамилии
  далеко пешком до пляжа
  хотим в поход по кавказу с палатками
  запишите нас на массаж и в термы
  нужен холодильник в номере для фруктов
  милями оплатить можно
  лучше с ванной чем с душем
  муж не летит у него работа
  только не автобусом это долго и скучно
  жару не люблю давайте в октябре
  Не любит высокие этажи
  Предпочитает утренние рейсы
  Летает только с ручной кладью
  Выбирает небольшие семейные отели
  Нужен стол в номере для работы
  Избегает лоукостеров
  Просит номер подальше от лифта
  Всегда берёт нижнюю полку
  Обычно вылетает из Екатеринбурга
  Путешествует с пожилыми родителями
  Заказывает вегетарианское меню в полёте
  Не берёт групповые экскурсии
  Важен тренажёрный зал в отеле
  Есть серебряная карта Аэрофлота
  Не может ездить летом из-за работы
  Любит жёсткий матрас
  Не больше одной пересадки
  Ездит с таксой
  Жильё до восьми тысяч за ночь
  Не переносит шумные курорты
  запомни что нам нужна первая линия
  забудь про бизнес класс
  пришлите ваучер ещё раз
  на пхукете в это время дожди?
  нас никто не встретил в аэропорту
  есть горящие на выходные
  две раздельные кровати
  сколько кг можно в багаж
  купе целиком выкупить можно
  прилетаем ночью нас заселят?
  кресла узкие колени упираются в спинку
  родители на пенсии им любые даты подходят
  нужен песчаный пляж с пологим входом для детей
  из какого терминала вылет
  всё бронируйте
  Нашёл четыре варианта на ваши даты.
  Из какого города планируете вылет?
  Бронь подтверждена, документы отправлены на почту.
  В этот тариф багаж не входит.
  Передал отелю просьбу о тихом номере.
  Возврат займёт до десяти рабочих дней.
  Сожалею, что так вышло, сейчас свяжусь с авиакомпанией.
  Медицинская страховка уже включена в стоимость тура.
  В отеле есть лифт, пандус и крытый бассейн.
  Запомнил: предпочитаете места у окна.
  Уточните, пожалуйста, возраст детей.
  Специальное питание можно заказать за двое суток до рейса.
  Прямых рейсов нет, посмотреть с пересадкой?
  Для поездки до тридцати дней виза не нужна.
  Хорошего отдыха!
  is there parking at the apartment
  we'd like connecting rooms
  left my charger in the room can they post it
  Prefers trains for short distances
  they gave us a view of the bins
  при отеле есть парковка
  нам бы два смежных номера
  забыла куртку в номере как вернуть
  Предпочитает апартаменты с кухней
  обещали вид на горы а там стройка
  looking at a week in tenerife in early march, ill be 26 by then so somewhere with a bit of nightlife
  can you get us two seats together near the front, my wife likes to be first off
  we want one last quiet break before i start teaching in october, maybe the lakes
  somewhere warm in january but nothing too pricey as we just found out the roof needs doing
  my daughter is bringing a surfboard so please make the transfer a private van rather than the coach
  swap the wine tour for a cooking class pls, turns out we did that vineyard already
  ill be on my new passport on the way home, does easyjet need to know
  keep the dates flexible if you can because we're in the middle of selling the house
  we'd love peru but maybe skip the really touristy bits, my husband hates crowds
  is may cooler than june in seville, mum wants to be out sightseeing all day
  dad left his watch and wallet in the room safe, can the hotel send them on
  book the later flight please, i get grumpy if im up too early
  half board would suit us best as im too lazy to hunt for restaurants every night
  two rooms in lisbon for the 9th and one needs a fridge to keep the beer cold
  how long is the gap between meals on that flight, my teenagers are always starving
  is fast track worth it at gatwick, security always takes ages with my camera gear
  add insurance for both of us, im taking a laptop and shes got her golf clubs
  find us a flat sort of town on the coast, my father wants to cycle everywhere
  we'd like to rebook the cruise for autumn now that Alan has finally retired
  leave a good two hours for the connection, i have three kids in tow and cant run for gates
  mum has never been abroad but shes set on seeing venice, whats the nicest way to do it
  how much more is premium economy to singapore, my long legs wont fit in coach
  ask if the beds are firm before you confirm, i hate sinking into a mattress
  rather take the train than drive as i can get some work done on the way
  will there be a porter at the lodge, my husband has packed half the house
  no jeep safari for me thanks, i did one last year and it was dull
  ground floor if they have one, we've got the pram and dont want to fold it every time
  an aisle on the left side please so i can chat to my sister across the way
  change the ski week to something with a spa, theres no snow forecast
  how many steps down to the beach, we'll be lugging a cool box and a paddleboard
  we need a tub rather than a walk in shower since the toddler loves bath time
  three nights in bruges somewhere central, im not hiring a car so cant go far
  could you arrange a meet and greet in dubai, dad doesnt speak a word of english
  my son turns twelve on saturday, can he still fly on the 20th on a child fare
  is the apartment up any stairs, we'll have four heavy bags when we arrive
  make the hire car an automatic please as i never learned on a manual
  need to come home two days early, my girlfriend got called in for an interview
  we stayed out way too late so can you cancel tomorrows walking tour
  four of us to malaga on the 3rd with two bags and my daughters pushchair
  check the garage height before you pay the deposit, i drive a camper
  does grandads fishing rod count as one of our checked bags
  the transfer needs to be a minibus not a car, my aunt and her lot are joining us
  we liked the second hotel but is it hilly round there, i want to run every morning
  ask the driver to hold up a sign instead of calling because i wont have roaming
  is there a polish version of the audio guide, my dad would get more out of it
  message me if the gate changes, ill be in the lounge with my headphones on
  my mother is flying alone on tuesday for the first time, can someone meet her
  one single to edinburgh on friday morning for me plus room for my spaniel
  a room close to reception would help as my wife needs decent wifi for work
  all inclusive in rhodes for four, somewhere that does plain pasta for my fussy son
  order the halal meal on both legs for me and the veggie one for my partner
  we'd love the street food tour but i cant stand shellfish, can they work round that
  can i keep both my drone batteries in the cabin bag on ryanair
  tell the guesthouse no mushrooms at breakfast for me, i just dont like them
  does the b&b have cats, my kids would be over the moon
  please ask for extra pillows when you confirm the room, i like to read in bed
  self catering is probably easier for us what with everyone being vegan now
  when is the lavender over in provence, we just missed it on the last trip
  it has to be a properly non smoking room, the last one stank out all our clothes
  dad plays the accordion and takes it everywhere, which airlines are ok with that
  direct flights only please, i lost a bag on a connection once and never again
  a cabin with a balcony not an inside one, its our silver wedding after all
  somewhere peaceful for ten days, im worn out after a long year at work
  can we board first, my son is two and we have a car seat to strap in
  which of those resorts has a kids club that would suit a seven year old with endless energy
  same hotel and same room as last year please, our daughter loved the bunk beds
  want to take mum to the seaside for a few days between her bowls tournaments
  i finish my finals on the 6th and would love to be on a beach by the 20th
  we have to cancel the maldives, my husband has been made redundant
  need a terrace with good shade since we like to have lunch outside
  push the rome trip back a month, ive just had my leave turned down
  a quiet cottage with no neighbours for a fortnight while my wife gets her book written
  the lost suitcase had my wedding suit in it so please chase them today
  have them empty the minibar before we check in, the kids raid it and it costs a fortune
  not all inclusive this time, my husband would rather try the local bars
  can we get a late checkout, my wife has a video call until noon
  midship and high up please, i want to be near the pool deck
  is the road to the villa very narrow, our eldest is doing the driving
  we'll fly to the island instead, my husband was bored stiff on the ferry last time
  can you move us to sundays flight, my daughter has a dance show and a sleepover
  is there a socket right by the bed, i charge about four things overnight
  a room away from the disco please, we're both light sleepers and turn in early
  my manager says no flights over four hundred quid so what does that leave for february
  keep the itinerary slow with rest days, we're in our seventies and like to linger
  my wife is a doctor and cant get her rota til march so can you hold the fare
  the prices for half term gave me heart palpitations lol, anything cheaper
  im sick of spain, we've been six years running, surprise me
  got the travel bug bad and im itching to go somewhere in may
  two changes with three kids sounds like a headache, is there a direct one
  does the standard policy include medical cover or is that an add on
  are any vaccinations required for entry to tanzania at the moment
  the hire car is coughing and spluttering and i doubt it'll make it to porto
  we're expecting two more friends to join so can the villa sleep eight
  Dislikes high-rise hotels
  Needs a lift
  Prefers the ground floor because of the pram
  Travels with a folding bike
  Does not eat mushrooms
  Finds ferries boring, would rather fly
  Husband is vegetarian
  Prefers text messages to calls
  Likes a firm mattress
  Son is six, needs a kids club
  Avoids very hot destinations
  Wants carpet-free rooms
  Does not drink, no wine tours
  Mother usually comes along
  Flexible fares only, work dates change
  Light sleeper, needs a courtyard room
  Needs a fridge for drinks
  Tall, always pays for extra legroom
  Keeps kosher
  Avoids stairs when carrying camera equipment
  Prefers a walk-in shower
  Cannot stand cigarette smoke
  No departures before nine
  Runs every morning, wants a park nearby
  Retired, can travel midweek
  Wife dislikes long transfers
  Takes the train whenever possible
  Needs a cot for the baby
  Not keen on seafood
  Always asks for late checkout
  Wants to sit near the front of the coach
  Travels with a small dog
  Prefers short walks and a slow pace
  Has twins aged four
  Uses points for upgrades
  Hates buffets
  Needs a desk and fast wifi
  Oat milk at breakfast by preference
  Never books inside cabins
  Must be seated with her daughter
  хотим в сочи на неделю в начале мая, я буду в отпуске с двадцать пятого так что без спешки
  посадите нас рядом и поближе к выходу, у жены короткая стыковка
  хочется съездить куда-нибудь вдвоём пока я не вышла на новую работу в октябре
  подберите тёплое море без визы, мы только узнали что отпуск дают через неделю
  дочь везёт сноуборд поэтому трансфер лучше индивидуальный а не автобус
  винный тур замените на что-нибудь другое, я в вине ничего не понимаю
  обратно полечу уже с новой фамилией, аэрофлот свидетельство попросит?
  тариф берите возвратный, у нас в том месяце может быть сделка по квартире
  мне нижнюю полку, с тремя сумками наверх лезть неохота
  в дагестан хотим но без долгих переездов, муж хочет больше порыбачить
  в анталии в конце сентября уже не жарко? мама любит гулять а не лежать
  папа забыл в номере свою бритву и зарядку, отель может их переслать
  возьмите рейс попозже, я сова и ранние подъёмы ненавижу
  нам лучше полный пансион, я в отпуске готовить не собираюсь
  два номера в казани с девятого, в одном обязательно холодильник под пиво и арбуз
  на этом рейсе кормят? я прямо с работы и поужинать не успею
  на досмотр сколько закладывать, у сына ноутбук и куча техники
  страховку оформите на двоих, у меня загран новый а у жены старый
  нужен курорт без подъёмов и лестниц, мы будем с детской коляской и самокатом
  круиз переносим на осень, муж ещё не закрыл проект
  стыковку делайте часа три, я хочу спокойно поесть и зайти в дьюти фри
  ищу гостиницу в кисловодске на две недели для мамы в подарок на юбилей
  сколько доплатить за бизнес до бангкока, с моим ростом девять часов не высижу
  уточните какие там кровати прежде чем оплачивать, нам нужна одна большая а не сдвинутые
  лучше поезд чем автобус, там хоть лечь можно и выспаться
  носильщика на вокзале закажите пожалуйста, муж приедет позже а чемоданов у нас пять
  джипы из программы уберите, у меня на них бюджета не хватает
  если можно первый этаж, сумки тяжёлые и таскать их по лестнице не хочется
  место у прохода слева чтобы сидеть рядом с коллегой, у него 14с
  меняем красную поляну на что-то со спа, я кататься передумал
  сколько там ступенек до пляжа, мы с надувной лодкой и кучей игрушек
  в номере нужна ванна а не душ, мама обожает полежать в пене
  три ночи в питере в самом центре, у меня всего выходные и тратить их на метро жалко
  можно заказать встречу у выхода в стамбуле, папа по английски ни слова
  сыну в субботу исполняется четырнадцать, его пустят двадцатого в самолёт по свидетельству
  в апартаментах лифт есть? я приеду с велосипедом в чехле
  машину берите на автомате, я на механике со времён автошколы не ездила
  надо вернуться на два дня раньше, девушке экзамен перенесли
  мы вчера нагулялись и хотим поваляться так что завтрашнюю пешую экскурсию снимите
  летим вчетвером в минводы третьего, два чемодана и дочкина коляска трость
  узнайте про парковку до предоплаты, я приеду на машине с прицепом
  дедушкины удочки считаются за место багажа или их провезут бесплатно
  на трансфер нужен микроавтобус а не легковая, тётя с семьёй тоже решила ехать
  второй отель понравился но есть ли там горки, у нас ребёнок из воды не вылезает
  пусть водитель встречает с табличкой и не звонит, мы с женой без роуминга
  у аудиогида есть русская версия, а то папа очень любит историю
  если поменяют выход напишите мне, я буду в наушниках работать в кафе
  мама летит одна во вторник, она впервые за границей, её смогут встретить
  один билет до самары на пятницу, со мной будет моя такса в переноске
  номер поближе к ресепшену пожалуйста, жена говорит там вайфай лучше ловит
  всё включено в белеке на четверых, только чтоб была картошка фри, сын другого не признаёт
  закажите постное питание туда и обратно, жена соблюдает великий пост
  на гастротур хотим но морепродукты я не люблю, там есть замена
  передайте в гостевой дом чтобы младшей не давали кашу, она её всё равно размажет
  у хозяев кошки нет? мы с собакой и она их гоняет
  когда будете подтверждать номер попросите второе одеяло, я люблю спать с открытым окном
  нам проще с кухней, ребёнок привереда и готовлю я сама
  куда уехать в мае от дачи, свекровь каждый год зовёт сажать картошку
  номер нужен строго некурящий и подальше от курилки, терпеть не могу этот запах
  скрипку сына можно взять в салон сверх ручной клади или сдавать
  только прямой рейс, на пересадках у меня вечно теряют багаж
  каюту с окном а не внутреннюю, я ради видов и плыву
  хочу дней на десять в тишину, устала от города и от людей
  можно нам пройти на посадку первыми, сыну полтора года и у нас автокресло
  в каком из этих отелей детский клуб понравится семилетке который помешан на футболе
  тот же отель и тот же номер что в прошлом году, дочка там с аниматорами подружилась
  хочу вывезти маму на море на несколько дней между её сменами
  шестого заканчиваю курсы и к двадцатому мечтаю оказаться где-нибудь в горах
  мальдивы придётся отменить, у мужа нашли долг у приставов
  сдвиньте стамбул на месяц, мне только что командировку поставили
  отца вчера наградили и завтра банкет, нужен самый ранний рейс в омск
  в потерянном чемодане осталось моё вечернее платье, поторопите их пожалуйста
  пусть до заезда уберут всё из минибара, я туда свои йогурты поставлю
  в этот раз без всё включено, мужу интереснее по местным кафешкам ходить
  попросите поздний выезд, у жены до обеда созвон по работе
  до отеля серпантин? старший хочет поснимать виды по дороге
  в сапсане места за столиком, мы с детьми будем в настолки играть
  перекиньте нас на воскресный рейс, у дочки в субботу выпускной
  номер подальше от дискотеки пожалуйста, я просыпаюсь от любого шороха
  начальник не разрешает мне уезжать дольше чем на неделю, что остаётся на февраль
  программу сделайте без спешки, родителям под восемьдесят и они любят посидеть в кафе
  жена у меня врач и график узнает только в марте, можно придержать цену
  от цен на новый год у меня аж сердце прихватило ахах, есть что подешевле
  я заболел алтаем после ваших фоток, что есть на август
  две пересадки с детьми это сплошная головная боль, прямого точно нет?
  меня уже тошнит от турции, шестой год подряд, предложите другое
  медицинская страховка входит в тур или оплачивается отдельно
  для въезда в кению сейчас требуют какие-нибудь прививки
  прокатная машина чихает и глохнет, до батуми она не доживёт
  мы ждём ещё двоих друзей, вилла на восьмерых найдётся?
  Не ест острое
  Нужен лифт
  Первый этаж из-за детской коляски
  Путешествует с горными лыжами
  Не любит рыбу
  Автобусные туры считает скучными
  Муж вегетарианец, питание заказывать заранее
  Связь только сообщениями, днём на совещаниях
  Мягкие кровати не любит
  Сыну пять лет, нужен детский клуб
  Жаркие страны не нравятся
  Просит номер без ковролина
  Не пьёт по религиозным убеждениям
  Мать обычно едет вместе с ней
  Только возвратные тарифы, плавающий график
  Спит чутко, окна во двор
  Нужен холодильник для напитков
  Высокий, берёт места у аварийного выхода
  Ест только халяль
  Избегает лестниц, возит много багажа
  Предпочитает душ, а не ванну
  Не выносит табачный запах
  Вылеты раньше девяти не предлагать
  Бегает по утрам, нужен парк рядом
  На пенсии, даты любые
  Жена не любит долгие трансферы
  По возможности ездит поездом
  Нужна кроватка для младенца
  Не ест свинину
  Всегда просит ранний заезд
  В автобусе садится впереди ради вида
  Ездит с кошкой
  Любит неспешные короткие прогулки
  У неё двойня четырёх лет
  Копит мили на повышение класса
  Терпеть не может шведский стол
  Нужен рабочий стол и быстрый интернет
  Не ест сладкое, следит за фигурой
  Только нижняя полка
  Не селить выше третьего этажа
  aisle for me, i like to get up and wander without climbing over people
  my brother has split up with his girlfriend and is coming with us so make it a triple room
  cancel the snorkelling but keep the boat, i just want to lie on deck with a book
  is my vape going to be a problem at customs if we stop over in dubai
  with the time difference to sydney when do i actually land, monday or tuesday
  can we stay three more nights, ive just about enough clean clothes with me to last
  anywhere but vegas for the stag, the best man has been four times already
  one way to phoenix for my son on monday, hes starting college there
  we've both been waiting since tuesday for the aircon to be fixed and want to move hotels
  does the coach have a toilet on board, six hours is a long way with small children
  i need my own bathroom on the group tour because im too old for sharing with strangers
  forward facing seats on the train if poss so we get the view of the coast
  the baby still hasnt got her passport and we fly on thursday, what are our options
  need two more nights at the hotel as the twins are begging to stay
  both kids were turned away from that pool at five oclock and id like to complain
  take one child off tomorrows excursion, hes made a friend and wants to stay at the club
  adjoining rooms please, my father is babysitting so we can go out at night
  extra legroom on the way back too, it was worth every penny going out
  we'll miss the tour today, my friend left her phone in a taxi and we're chasing it
  nothing with karaoke or foam parties, im forty five and past all that
  which resorts near the dead sea are good, ive always fancied floating in it
  ive got jury service and wont make the conference, is the room refundable
  could we land in the daytime, i dont fancy finding the farmhouse in the dark
  avoid the fireworks weekend if you can as the dog is coming and the prices double
  is the weather in delhi ok in november, my cousin is getting married there
  can we bring the kids scooter as an extra item or does it have to go in the case
  my husband can manage a bit of french but not enough to ring the campsite, could you do it
  is there plain food at that resort, my dad is a meat and two veg man
  are there yoga classes on that ship, i dont like to miss mine
  my nan is ninety and fitter than me so dont leave the hike out on her account
  we're fasting that week so could the riad do dinner after sunset instead of breakfast
  ill be jet lagged and useless the first day so put the museum on the wednesday
  over the wing is no good for photos
  my suitcase came off the belt with a broken handle and a cracked side, who do i claim from
  id like a low floor because the lifts in that place take forever at breakfast time
  put my mum and dad in the room nearest the restaurant, they always want to be first in
  my sister had a great time in crete last month, can you find us the same place
  с нами едет брат с женой и племянником так что номер нужен семейный
  снорклинг уберите а катер оставьте, мне бы просто позагорать на палубе
  я везу квадрокоптер для съёмок, на пересадке в дубае проблем не будет
  в купе есть где держать холодное, я везу родне рыбу и икру
  с разницей во времени на камчатке во сколько мы прилетим по местному
  продлите нам ещё на три ночи, моих отпускных как раз хватит
  только чтоб рядом не было стройки, брат в прошлом году так попал
  билет в один конец на понедельник для сына, он едет поступать в институт
  мы оба второй день ждём когда починят кондиционер, переселите нас
  в автобусе туалет есть? с двумя маленькими детьми шесть часов иначе никак
  в этом пансионате есть вегетарианский стол, я мясо не ем из принципа
  ищу гостиницу в ессентуках на октябрь, надо навестить родню и одноклассников
  каюту в середине и повыше пожалуйста, чтобы до ресторана было недалеко
  на остров лучше самолётом, муж на пароме в прошлый раз извёлся от скуки
  у малыша не готов загранпаспорт а вылет в четверг, какие есть варианты
  нужны ещё две ночи в отеле, близнецы ни в какую не хотят домой
  детей не пустили в этот бассейн хотя на сайте он был, хочу написать претензию
  снимите одного ребёнка с завтрашней экскурсии, у него турнир в мини клубе
  розетка у кровати есть? я засыпаю под аудиокниги с телефона
  жене надоело лежать на солнце так что в этом году наверное карелия
  номера нужны смежные, папа будет сидеть с внуками пока мы гуляем
  на обратный тоже место с пространством для ног, я под два метра
  сегодня на экскурсию не едем, подруга проспала а одна я не хочу
  какие отели на мёртвом море посоветуете, давно мечтаю там полежать на воде
  меня на другой объект перекинули, на конференцию не лечу, за номер деньги вернут?
  машину в день прилёта не надо, я после ночного рейса буду сонный
  выберите даты без салютов и фестивалей, на праздники там всё втридорога
  тихий домик без соседей на две недели, жене надо дописать диссертацию
  второго у меня защита диплома, девятнадцатого уже свободна, посмотрите что есть
  нужен билет в москву на десятое и гостиница рядом с лужниками, везу папу на футбол
  у папы с собой баян в футляре, какие авиакомпании разрешают его в салон
  в дели в ноябре сильные дожди? я туда на свадьбу к другу собираюсь
  в том городе есть приличный спортзал, мне не хочется пропускать тренировки
  дочка без мультиков и полчаса в автобусе не выдерживает
  бабушке восемьдесят пять и она бодрее нас всех так что пешую прогулку оставляйте
  чемодан выдали со сломанной ручкой и трещиной на боку, кому писать заявление
  этаж лучше пониже, там по утрам лифта по десять минут ждёшь
  сестра в прошлом месяце отлично съездила в калининград, найдите нам тот же отель
  я на интервальном голодании так что завтраки из брони можно убрать
  муж после вахты хочет просто лежать у моря, экскурсий нам не предлагайте
  anything to lisbon first weekend of oct under 400 each
  2 adults 2 kids (6 and 9) half board
  can u resend the voucher it went to my old email
  We did Crete last year and loved it, so something similar but not Crete.
  the transfer guy never showed and we paid 60 euro for a cab
  is the 23kg per person or per booking
  its our tenth anniversary so if they can do bubbles in the room thatd be fab
  lemme ask the missus and get back to u tonight
  my passport runs out in feb is that enough for thailand in november
  hate big resorts, give me a little guesthouse with a grumpy owner any day
  can i pay half now half after payday
  whats the wifi like i'll have a couple of zoom calls
  my sisters getting married in puglia on the 14th and we want to tack on a week after
  ugh its been raining here for 9 days straight
  automatic please and a boot big enough for the buggy
  is 55 mins enough to change planes in frankfurt
  you spelt my surname wrong its Mcallister two Ls
  8 lads, prague or krakow, cheap as poss
  Could you find out whether the cottage takes two spaniels?
  sea view turned out to be a view of the bins
  teenagers will mutiny if theres no waterpark
  best month for northern lights in tromso?
  thanks so much you're a star, mum loved the riad
  boss just moved my leave so now its 3rd to 17th aug
  would rather do the sleeper train than fly if its similar money
  do they take cards in zanzibar or shld i bring dollars
  first time going away on my own since the divorce kinda excited
  we land at 6am any chance of early check in
  got about 80k avios sitting there can we use them
  my daughter's at uni in leeds so she'd fly from manchester and meet us there
  why has it gone up 200 quid since yesterday
  twin beds not a double, we're just colleagues
  last time in vietnam we rushed around too much so max 3 stops
  nearly had a heart attack when i saw the price of the overwater villa
  im an icu nurse so my rota only comes out 6 weeks ahead
  we're both vegan for the animals, is georgia doable
  hubby is allergic to spending money so show him the cheap one first
  light sleeper here, room away from the lifts pls
  sick to death of tenerife what else is warm in jan
  Dr. Anita Rao is how it should appear on the invoice.
  want a proper spa with hammam and hot stone massage, treating myself
  gran is 84 and wants to do the zipline with us is there an age limit
  caught the travel bug in peru and now i cant stay home
  running the berlin marathon so a hotel near the start would be ideal
  flights to vienna for the cardiology congress, im presenting on the tuesday
  halal meals for all four of us on both legs
  im 6ft5 so extra legroom is worth it
  that visa form was such a headache lol done now tho
  can you get 2 tickets for the cure while we're in madrid
  knackered after year end, just want a sunbed and a book
  здрасте что есть горящее из екб на ближайшие дни
  бюджет 250 на троих край 270
  а пляж там песок или галька
  Добрый день, оплату отправила, проверьте, пожалуйста.
  в том году были в кемере норм но анимация достала
  загран будет готов только к 20му можно пока без него забронить
  кондей не работает второй день на ресепшене только улыбаются
  теща тоже с нами собралась так что нужен второй номер желательно подальше))
  карта мир во вьетнаме работает?
  хотим на алтай с палатками но чтоб один день в нормальной гостинице
  только не победой умоляю
  ребенку в поездке исполнится два года билет обратно уже платный?
  скиньте еще раз тот вариант с белыми домиками я потеряла
  щас за рулем вечером наберу
  собираюсь сделать девушке предложение в каппадокии поможете организовать
  чемодан улетел в сочи а мы в минводах отлично просто
  нужно ли согласие от бывшего мужа на выезд дочки
  в питер на выходные сапсаном жилье возле невского
  на хайнане в декабре купаться можно или уже холодно
  Нам нужны закрывающие документы для бухгалтерии до пятницы.
  кота не с кем оставить, берем с собой он 5 кг
  чем делюкс от супериора отличается кроме цены
  спасибо огромное долетели заселились все супер
  я на вахте до 15 ноября потом месяц свободен
  мужу рыбалка мне шопинг детям горки вот такая задачка
  шенген щас кто дает быстрее итальянцы или испанцы
  соседи ездили через вас в оман очень хвалили
  а в рассрочку можно месяца на четыре
  с наступающим вас! у нас тут минус тридцать
  нас 11 человек встреча одноклассников нужен дом с мангалом
  гид опоздал на час и полдня возил по магазинам с коврами
  туда в стамбул а обратно хотелось бы из измира
  английского не знаем совсем нужен рускоговорящий персонал
  я просто больна италией готова туда хоть каждый год
  жена стоматолог у нее запись до июля забита раньше не вырвемся
  едем в великий пост, будет там постное меню?
  две пересадки это лишний геморрой давайте прямой
  сплю чутко поэтому окна не на дискотеку
  болеем за спартак хотим на выезд в казань
  от ваших цен у меня щас инсульт будет ахаха
  хочется термальные бассейны и обертывания чисто покайфовать
  родителям по 75 они бодрее нас, им побольше экскурсий
  забрать нас надо от областной больницы мы в доме напротив живем
  сын в меде учится сессия до 28 июня
  мясо не ем по убеждениям рыбу ем
  по гороскопу я рак так что мне только к воде)
  нужен зал со штангой я к соревнованиям готовлюсь
  выбрали отель вслепую и не пожалели
  коляску до трапа можно? малышу 9 месяцев
  море лучшее лекарство от понедельников бронируйте
  nearly had a heart attack when i saw the price, anything cheaper in june
  im allergic to early mornings so nothing before ten please
  im an oncology nurse on shifts so i can only confirm dates next week
  need a hotel near the cardiology congress in vienna, three nights
  our cat is diabetic so we need a sitter before i confirm the dates
  the car has a terminal gearbox problem so well need a train instead
  my spaniel has hip dysplasia, is there a ground floor pet room
  i sell hearing aids and the trade fair is in hanover, find me a room
  two tickets for the vertigo screening in san francisco if you can
  total analysis paralysis here, just pick one of the three for me
  the airline seems to have amnesia about my refund, can you chase them
  im addicted to street food so put us near the night market
  my wallet is still in rehab after the maldives, budget options only
  flying to basel to pitch our insulin pump software, need a flexible return
  my wife is a midwife and has nights until the 8th, book after that
  we want to cross the tropic of cancer on the road trip, is there a marker
  that booking site gives me a migraine, can you just do it for me
  the weather there looks bipolar, should we go in may instead
  is the love in the time of cholera walking tour still running in cartagena
  my laptop caught a virus so please resend the tickets to this chat
  our old horse has cushings so we cant be away more than a week
  im lecturing on malaria in geneva on the 4th, fly me in the night before
  traffic paralysed the whole city last time so book the airport train
  the kids have a severe case of disney fever, what does orlando cost
  i manage a dialysis equipment warehouse, invoice the company for this trip
  can you get seats for the imaginary invalid while were in paris
  my phone battery is on life support so email the voucher to my husband
  the van needs an engine transplant so add a hire car from tuesday
  we need twelve rooms for the epilepsy research symposium in lyon
  my son studies pharmacy and his exam on statins is friday, fly saturday
  i have chronic wanderlust and five days off, surprise me
  the rabbit is on antibiotics till monday so lets leave on tuesday
  this trip needs surgery, cut two cities and add a beach
  im shipping wheelchair samples to the expo, whats the cargo allowance
  there was a pregnant pause when i told him the price, go cheaper
  want a room near the arena for the placebo concert on the 12th
  my brother is a prosthetics engineer and joins us after his conference
  the company is haemorrhaging money so economy for everyone this year
  im writing a thesis on the history of leprosy, can we add spinalonga
  our parrot has anxiety when we leave so three nights is the limit
  that layover is a real pain in the neck, any direct flights
  we are doing a charity ride for leukaemia research, need bike friendly hotels
  my sat nav has dementia so please send proper directions to the villa
  i translate ozempic leaflets for a living so i just need good wifi
  looking for a digital detox cabin somewhere in norway for a week
  the vet says our labrador has arthritis, is there a ramp onto the ferry
  is the danakil depression tour running in november or is it too hot
  blind tasting in bordeaux sounds fun, add it for two people
  my sister teaches first aid and seizure response, shes free only in august
  the hotel wifi had a stroke last time, find one with decent internet
  can we get a late checkout on sunday, our flight isnt till nine
  my passport is due back on the 14th of march so book after that
  need a kitchen with pots and pans as we like to cook
  does the flight leave from t1 or t2, my brother is dropping us off
  grandad is 84 and wants to see the fjords, what cruises go in july
  we need a cot and a high chair for the little one please
  aisle seat please, i like getting off the plane quickly
  my boss has banned business class so find the best premium economy
  ive had a clean licence for ten years, is the car deposit any lower
  this is our last summer before the kids leave home so make it special
  we dont really drink so all inclusive is probably a waste
  ground floor would be handy as we have three surfboards
  is there a fridge in the room, we want to bring cheese back
  move it a week please, the house sale landed right on our dates
  my wife hates boats so take the bridge route if there is one
  somewhere quiet please, i want to finish my novel
  can you add a second bag, im bringing presents for everyone
  we lost the booking number, could you send it again
  skip the museum day, the teenagers would rather go karting
  im six foot five so extra legroom if its under fifty quid
  what is the tipping custom in egypt for drivers and guides
  dad retires in october and we want to surprise him with japan
  vegetarian meals for two of us and a kids meal for the third
  need to be home by the 9th for my driving test
  could the hotel store our skis while we go to milan
  my sister gets out of her contract on the 6th, anything after that works
  blackout curtains would be nice since its midnight sun season
  is the old town walkable from that hotel or do we need taxis
  please put the invoice in my company name with the vat number
  we are celebrating fourteen years married, any chance of an upgrade
  the twins are still in school until the 20th so nothing earlier
  my results come out in august so keep the ticket flexible in case of resits
  can i take a guitar in the cabin or does it need a seat
  we would rather go by train for the scenery even if its slower
  mum only speaks polish, can someone meet her at the gate
  find a villa with a big table, there will be eleven of us
  is the pool heated in april or just in winter
  i run every morning so a hotel by a park would be ideal
  cancel the dive package, we found a cheaper school on the island
  how long does the visa take if i apply on monday
  husband works offshore three weeks at a time so 18 nights max
  no buffet hotels please, we prefer eating out in town
  our neighbour recommended kotor, is it crowded in september
  can i pay half now and the rest after payday
  does the sleeper have sockets, i need to edit photos overnight
  id love a north facing room for the aurora if they have one
  my daughter has a gymnastics final on saturday so fly us out sunday
  we missed the flight because the motorway was shut, can we claim
  any chance of connecting rooms, the in laws are coming too
  book the earliest ferry, we want a full day on the island
  чуть инфаркт не хватил от цены, есть что подешевле на июнь
  у меня аллергия на ранние подъемы, рейсы до десяти не предлагайте
  я работаю медсестрой в онкологии, график дадут на следующей неделе
  нужен отель рядом с конгрессом кардиологов в казани на три ночи
  у кота диабет, сначала найду передержку потом подтвержу даты
  машина в реанимации у механика так что поедем поездом
  у нашей овчарки дисплазия, нужен первый этаж и чтобы пускали с собаками
  я продаю слуховые аппараты, еду на выставку, найдите гостиницу рядом
  возьмите два билета на мнимого больного пока мы в петербурге
  у меня паралич выбора, решите сами какой из трех
  у авиакомпании похоже склероз, напомните им про мой возврат
  я подсела на тайскую еду, поселите поближе к ночному рынку
  кошелек еще на реабилитации после мальдив, давайте бюджетно
  лечу презентовать программу для инсулиновых помп, нужен гибкий обратный билет
  жена акушерка и дежурит до восьмого, бронируйте после
  я по гороскопу рак, мне обязательно надо к воде
  с этими визами такой геморрой, давайте безвизовую страну
  цены там просто шизофрения какая то, посмотрите соседний курорт
  есть экскурсия по местам романа любовь во время холеры
  ноутбук подхватил вирус, пришлите билеты еще раз сюда
  у нашей лошади артрит, больше чем на неделю уехать не можем
  читаю лекцию про малярию четвертого, нужен вылет накануне вечером
  город парализовало пробками, закажите лучше аэроэкспресс вместо такси
  у детей чемоданная лихорадка, можно вылететь на день раньше
  наша фирма поставляет аппараты для диализа, счет выставьте на нее
  хотим на спектакль палата номер шесть, подберите отель рядом с театром
  телефон в коме, отправьте ваучер мужу на почту
  у машины троит движок и диагноз плохой, добавьте аренду со вторника
  нужно двенадцать номеров для участников симпозиума по эпилепсии
  сын учится на фармацевта и в пятницу сдает антибиотики, летим в субботу
  у меня хроническая тяга к путешествиям и пять выходных, удивите
  кролику колем антибиотик до понедельника так что выезд во вторник
  маршруту нужна ампутация, уберите два города и добавьте пляж
  везу образцы протезов на выставку, сколько стоит лишний багаж
  в переговорах наступил перелом так что командировку продлеваем до пятницы
  нужен номер рядом с ареной, идем на концерт плацебо
  брат инженер по кардиостимуляторам, присоединится после своей конференции
  сайт у вас на костылях работает, оформите бронь вручную
  пишу диссертацию по истории туберкулеза, добавьте в маршрут давос
  у попугая без нас депрессия, так что максимум три ночи
  эта пересадка сплошная головная боль, есть прямой рейс
  бежим благотворительный марафон в пользу хосписа, нужен отель у старта
  у навигатора деменция, пришлите нормальную схему проезда к вилле
  я перевожу инструкции к антидепрессантам, для работы нужен хороший вайфай
  хочу цифровой детокс в карелии, домик без связи на неделю
  ветеринар нашел у таксы грыжу, можно взять переноску в салон
  у меня ломка без моря, что есть на ближайшие выходные
  слепая дегустация в кахетии звучит здорово, запишите нас двоих
  сестра преподает неврологию, свободна только в августе
  у меня синдром отличницы, пришлите план поездки по минутам
  можно поздний выезд в воскресенье, у нас рейс только в девять
  паспорт будет готов 14 марта, бронируйте после этого числа
  нужна кухня с посудой, мы любим готовить сами
  из какого терминала вылет, нас брат будет отвозить
  дедушке 84 и он мечтает о волге, какие круизы есть в июле
  нужна кроватка и стульчик для малыша, коляску возьмем свою
  место у прохода пожалуйста, люблю выходить первым
  начальник запретил бизнес класс, посмотрите хороший эконом
  у нас вторая группа на экскурсию, во сколько сбор
  это последнее лето перед институтом сына, хочется чего то особенного
  мы почти не пьем так что все включено нам ни к чему
  первый этаж удобнее, у нас три доски для серфинга
  холодильник в номере есть, хотим привезти домой сыр
  сдвиньте на неделю, сделка по квартире попала на наши даты
  жена не любит корабли, давайте лучше через мост
  хочу тихое место, надо наконец дописать книгу
  добавьте второй чемодан, везу подарки всей родне
  мы потеряли номер брони, пришлите еще раз пожалуйста
  музей уберите, подростки хотят на картинг
  у меня рост два метра, нужно место у аварийного выхода
  сколько принято оставлять чаевых водителям и гидам в египте
  папа в октябре выходит на пенсию, хотим подарить ему японию
  двоим вегетарианское питание а третьему детское меню
  вернуться надо до девятого, у меня экзамен в гаи
  сможет отель подержать наши лыжи пока мы съездим в милан
  у дочки пересдача химии шестого, после этого можем лететь
  нужны плотные шторы, там же будут белые ночи
  до старого города можно дойти пешком или нужно такси
  счет сделайте на ип, реквизиты сейчас пришлю
  у нас четырнадцать лет свадьбы, есть шанс на номер получше
  двойняшки учатся до двадцатого так что раньше никак
  ищу эко отель на алтае с баней и видом на реку
  гитару можно в салон или ей нужен отдельный билет
  поедем поездом ради видов, пусть даже дольше
  мама не знает английского, можно ее встретить на пересадке
  найдите дом с большим столом, нас будет одиннадцать
  бассейн в апреле подогревают или только зимой
  я бегаю по утрам, хорошо бы отель у парка
  дайвинг вычеркните, мы нашли школу дешевле на месте
  сколько делается виза если подать в понедельник
  муж работает вахтой так что максимум восемнадцать ночей
  шведский стол не нужен, любим ужинать в городе
  соседка хвалила котор, в сентябре там много народу
  можно половину сейчас а остальное после зарплаты
  в купе есть розетки, мне ночью надо обработать фото
  после пересадки в стамбуле багаж надо получать заново или нет
  у дочки финал по гимнастике в субботу, вылет ставьте на воскресенье
  не улетели потому что перекрыли трассу, страховка это покроет
  есть смежные номера, с нами еще свекровь едет
  берите самый ранний паром, хотим весь день провести на острове
  hiya looking for winter sun over feb half term from bristol
  3k tops and that has to include spending money
  is the resort fee on top or already in there
  Still no refund, and it has now been seven weeks.
  kyoto 4 nights osaka 2 then fly home from tokyo does that make sense
  my brother might join for the second week he's useless at deciding
  ooh the one with the rooftop pool pls
  do canadians need an eta for the uk now
  we got upgraded on the way to new york once and ive never been the same
  can you add parking at stansted, meet and greet if its not silly money
  hope you had a nice weekend, any news on the safari
  adults only. i teach year 4, i see enough children
  the app wont let me check in keeps saying invalid refrence
  dad's retiring in may and we're all chipping in for a rhine cruise
  is naples ok to walk round at night
  how much to bring a surfboard on tap
  builders were drilling from 7 every morning and nobody warned us
  need a cot and ideally a washing machine
  scrap dubai, she's seen a tiktok about albania
  What time does the last ferry leave Piraeus on a Sunday?
  its a surprise so dont send anything to the house
  we mostly travel for the food tbh, markets and hole in the wall places
  can u hold it till noon tmrw
  will an esim work across all three countries
  my in laws live in perth so we only need a hotel for the sydney bit
  saw the same package cheaper on expedia can you match it
  the kids still talk about the turtles in akumal
  one way is fine no idea when im coming back
  if the french air traffic lot strike again what happens to us
  do i need a jacket for dinner on the ship
  moving house that week so cant do the 9th
  how much do ppl usually tip the driver in sri lanka
  christmas markets but a smaller town, not cologne
  business class costs an arm and a leg so premium economy it is
  my wife's a pharmacist and can only get cover on weekdays
  doing keto for the wedding photos so steak places welcome
  totally addicted to those scenic train videos, can we do the bernina
  got serious post holiday blues lol where next
  i like a really firm mattress and blackout curtains, just how i am
  son is mad on doctor who, anything for that in cardiff
  a day of retail therapy in milan then on to the lakes
  we keep kosher and cant travel friday evening or saturday
  yoga retreat w ice baths and sauna, never tried it and im curious
  my suitcase lost a wheel and the handle needs major surgery, can i claim
  We're both in our seventies and prefer a quieter crowd.
  complaints to that airline just fall on deaf ears
  i sell wheelchairs for a living and the trade fair is in dusseldorf in sept
  my golf handicap is 14 will they let me on the old course
  cant stand mushrooms or olives otherwise ill eat anything
  football fever has hit our house so anywhere with a big screen
  египет на 10 ночей с хорошим рифом что посоветуете
  дороговато чет, а если тройку взять
  вылет перенесли на 5 утра это вообще законно
  Будьте добры, пришлите договор на почту супруга.
  я фамилию сменила после свадьбы а паспорт старый полечу?
  на майские думаем в дагестан или в осетию
  бассейн подогреваемый или как повезет
  дочка закончила школу с медалью обещали ей сеул
  в абхазии были один раз больше не хотим
  ок берем
  сколько вина можно вывезти из грузии на человека
  нас в самолете рассадили по разным рядам сделайте что нибудь
  премию дали так что гуляем, смотрите мальдивы
  российские права на пхукете прокатят для байка?
  а вы сами там были или только по отзывам
  хочу увидеть китов в териберке когда сезон
  депозит за номер так и не вернули 200 баксов
  сестра с мужем прилетят из новосиба на день позже
  полотенца пляжные дают или свои тащить
  на теплоходе до астрахани каюта с балконом почем
  извините это ребенок телефон схватил и стикеров вам наслал
  у нас в дохе 11 часов между рейсами в город выпустят?
  зимовать хотим месяца три, работаем удаленно оба
  Маме на юбилей хочу подарить сертификат, у вас такие бывают?
  главное чтоб красиво было для фоток остальное пофиг
  у меня долг у приставов был 3 тыщи вчера закрыл выпустят?
  дачу закроем в октябре и тогда уже поедем
  в самарканде такой плов был до сих пор вспоминаем
  новогодний ужин обязательный или можно отказатся
  дрон в марокко ввозить можно не знаете
  промокод не срабатывает пишет истек
  от отеля до старого города пешком сколько
  девичник на шестерых минск или калининград
  у меня уже аллергия на слово турция предложите другое
  работаю фельдшером на скорой сутки через трое отвечаю не сразу
  свинину не едим мы мусульмане учтите при выборе
  сервис у них хромает конечно но вид шикарный
  устала как собака хочу неделю лежать и чтоб никто не трогал
  глаза разбегаются голова кругом от вариантов оставьте три
  папа доктор наук едет с лекциями в пекин нужен билет
  я на пп и сахар не ем просто для фигуры, фрукты там есть?
  баня с вениками и чан обязательно мы это дело любим
  муж заразил меня горными лыжами теперь каждую зиму катаем
  банк пишет операция отклонена попробую с другой карты
  люблю ноги вытянуть так что место у прохода
  билеты на мнимого больного в малый театр достанете на субботу?
  у нас чемоданная лихорадка дети уже дни считают
  везу команду пловцов на сборы нужна вода 50 метров
  деду 80 стукнет хотим всем табором отметить в суздале
  город парализовало из за снега стоим в пробке можем опоздать на регистрацию
