# Model-written, model-labelled sentences about fictional people, one a line. To teach the
# classifier a wording, add it here, or under the same names in a file of MEMORY["LEXICON"].

health_examples: |
  my sugar goes through the roof if i skip breakfast and then eat
  Has gout
  im asthmatic
  dad had a stroke in march and his left side is still weak
  just so you know I'm 22 weeks along
  peanuts could literally kill my son
  i've been sober for 14 months and go to meetings every day
  Uses a wheelchair
  my knees are shot, stairs are a nightmare
  mum's on chemo till the end of october
  I take warfarin
  cant hear on the phone even with my aids in so please text
  wife is coeliac
  we're in the middle of our second round of ivf
  i get panic attacks in crowds
  Recovering from a hip replacement
  doc says no lifting for six weeks
  my little one has an ear infection again
  broke my ankle on saturday lol
  I have a pacemaker, does that matter?
  he's autistic and loud places cause meltdowns
  Lactose intolerant
  flashing lights set off my seizures
  been on sertraline since the divorce
  grandma doesnt recognise us anymore and wanders off at night
  my back went out again
  i need dialysis mon wed fri
  Registered blind, has a guide dog
  sorry for the slow reply, migraine
  my husband sleeps with a cpap
  they found a lump and the biopsy is on tuesday
  tested positive for covid this morning
  I always carry an epipen
  Cannot stand for long because of sciatica
  my crohns is flaring up
  she's got ms and some days can barely walk
  having my gallbladder out next week
  been throwing up all night
  my brother just got out of rehab
  i have adhd so keep it short pls
  Needs to keep insulin refrigerated
  blood pressure's been all over the place lately
  my daughter was born with spina bifida
  im deaf in one ear
  tore my acl playing five a side
  we lost the baby at eleven weeks
  shellfish makes my throat close up
  Husband has Parkinson's
  I'm bipolar but stable on lithium
  my ticker isnt what it was, had two stents put in
  i have ehlers danlos and my joints pop out
  kids both have chickenpox
  got a stoma bag so i need a bit of privacy
  On oxygen at night
  my eczema gets so bad with scented detergent
  he lost a leg below the knee and wears a prosthetic
  i was diagnosed with lupus last year
  still get out of breath just crossing the kitchen
  hay fever is killing me this year
  Takes thyroid tablets every morning
  my partner has ptsd from the army
  im on crutches atm
  had a c section three weeks ago and the scar still hurts
  my cardiologist told me to stay out of saunas
  i'm hiv positive, undetectable
  our son has down syndrome
  the room spins whenever i turn my head
  Severe nut allergy
  ibs means i need to be near a loo
  my sister is being treated for anorexia
  cataract op is on the 9th
  i faint if i stand up too quick, its pots
  ive got a bun in the oven, due in june
  father in law has copd
  cats make me wheeze and my eyes swell shut
  Hard of hearing
  passed a kidney stone yesterday, worst pain of my life
  I've been signed off work with depression
  my mate dave is in intensive care
  endo pain has me in bed two days a month
  i have metal rods in my spine
  she has cerebral palsy and uses a walker
  cant have grapefruit with my statins
  Type 1 diabetic since childhood
  running a fever of 39 and coughing my lungs up
  im in remission now thank god
  my hands shake too much to type properly these days
  had a transplant so my immune system is basically switched off
  the ringing in my ears never stops
  my boy has cystic fibrosis
  i'm colourblind so the red and green labels look the same
  Walks with a cane
  came down with shingles
  i had a clot in my leg last winter
  my ocd makes shared bathrooms really hard
  wife's morning sickness is brutal
  on methadone, have to collect it daily
  he got concussed at rugby and isnt allowed screens
  fibro flare today sorry
  my eyesight is nearly gone so i use a screen reader
  Allergic to penicillin
  i've had a gastric sleeve so only tiny portions
  nan fell and cracked her pelvis
  i have narcolepsy and cant drive
  my psoriasis is all over my arms right now
  got a root canal tomorrow, face is swollen like a balloon
  my youngest is fed through a tube
  i stammer badly so id rather not call
  Has chronic insomnia, takes zopiclone
  gluten gives me awful cramps and a rash
  uncle has cirrhosis
  slipped a disc moving the sofa
  my therapist says its agoraphobia
  im anaemic and get iron infusions
  she has a cochlear implant
  these hot flushes are unbearable, just started hrt
  my arm's in a cast til friday
  Paralysed from the waist down
  sickle cell crisis put me in hospital last month
  i react really badly to bee stings
  hubby had a triple bypass
  ive been dealing with long covid for two years
  my toddler has had the runs since monday
  arthritis in my fingers, cant open jars
  i have a gambling addiction and im getting help for it
  Low sodium diet on doctor's orders
  my son has tourettes
  recovering from a hysterectomy
  got a uti and im on antibiotics
  my mother has macular degeneration
  heart keeps skipping beats, wearing a monitor this week
  im dyslexic so excuse the spelling
  he's in hospice care now, it spread to his bones
  scalded my hand pretty bad and its all bandaged
  Pregnant with twins
  i have myasthenia gravis
  acid reflux means i cant lie flat
  my friend has schizophrenia and i look after him
  my feet go numb from the neuropathy
  they're taking my tonsils out
  i've got raynauds, fingers go white in the cold
  she's struggling with postnatal depression
  never go anywhere without my inhaler
  Prone to severe motion sickness
  had a melanoma removed so no sun for me
  my bladder leaks and i have to wear pads
  our kid has haemophilia
  im on ozempic
  physio twice a week for my frozen shoulder
  got pneumonia
  my dad drinks, like properly cant stop, we're trying to get him into detox
  i need steroids daily for addisons
  Limited mobility after a car accident
  pcos makes it hard for us to conceive
  my hernia is playing up
  latex brings me out in hives
  grandpa has a catheter in
  i used to self harm and still see a counsellor
  been bedbound with ME most of this year
  my wife has an aneurysm they're keeping an eye on
  streaming cold and no voice today
  Wears compression stockings for varicose veins
  my levels were off so they upped my dose
  caught lyme from a tick and never got back to normal
  baby is still in the nicu with breathing trouble
  i have glaucoma and do drops twice a day
  my piles are agony when i sit
  he has motor neurone disease
  i cant digest fructose
  had a vasectomy yesterday so taking it easy
  Son has a learning disability
  the scan showed a tumour on her ovary
  i can only manage about fifty metres before my hip gives out
  off my meds for a week and really not coping
  my colleague had a heart attack at his desk
  got hep b years ago
  my gp wants me on bed rest
  i have osteoporosis so a fall would be serious
  Daughter has PKU
  remember that i cant have dairy, it makes me really ill
  my wife is a nurse but she's off with a bad back
  forget what i told you about my epilepsy
  давление скачет второй день
  Не может долго стоять из-за спины
  у меня диабет второго типа
  мама после инсульта плохо говорит
  я на седьмом месяце
  у сына аллергия на орехи вплоть до отёка
  муж закодировался полгода назад
  Передвигается на коляске
  колени совсем убитые по лестнице еле ползу
  папе делают химию
  пью эутирокс каждое утро
  я плохо слышу лучше пишите
  у дочки целиакия
  мы сейчас в протоколе эко
  в толпе накрывает паничка
  Восстанавливается после замены сустава
  врач запретил поднимать больше трёх кило
  у мелкого опять отит
  ногу сломал сижу в гипсе
  у деда стоит кардиостимулятор
  ребёнок с аутизмом, громких звуков не переносит
  Непереносимость лактозы
  у брата бывают припадки с судорогами
  сижу на антидепрессантах с зимы
  бабушка нас уже не узнаёт и забывает выключить газ
  поясницу прихватило не разогнуться
  три раза в неделю хожу на диализ
  Незрячий, пользуется тростью
  голова раскалывается третьи сутки
  муж спит с сипап аппаратом из-за апноэ
  нашли уплотнение в груди жду биопсию
  свалилась с ковидом
  без ингалятора из дома не выхожу
  Инвалид второй группы
  язва обострилась
  у жены рассеянный склероз
  в четверг мне удаляют желчный
  всю ночь рвало
  племянник лежит в рехабе
  у меня сдвг пиши покороче
  Колет инсулин
  сахар утром был четырнадцать
  у дочери дцп
  я глухая на левое ухо
  порвал мениск на футболе
  у меня был выкидыш в августе
  от креветок задыхаюсь и весь покрываюсь пятнами
  У отца Паркинсон
  у меня биполярка
  моторчик барахлит два стента уже поставили
  живу с болезнью бехтерева
  дети слегли с ветрянкой
  мне вывели стому
  Нужен кислородный концентратор
  от порошка дерматит вылезает
  у него протез вместо правой ноги
  в прошлом году поставили волчанку
  одышка даже когда иду до кухни
  как берёза зацветёт так я в соплях и слезах
  Принимает препараты для разжижения крови
  у мужа птср и контузия
  я пока на костылях
  после кесарева шов ещё тянет
  кардиолог не разрешает мне баню
  у меня вич, на терапии
  у нас сынок с синдромом дауна
  кружится голова и в глазах темнеет когда встаю
  Аллергия на цитрусовые
  кишечник раздражённый, туалет нужен постоянно
  сестра лечится от булимии
  маме убрали катаракту
  я в обмороки падаю от духоты
  мы с женой ждём малыша, ей рожать в мае
  у свёкра хобл
  на кошек чихаю и глаза отекают
  Слабослышащая, носит аппарат
  камень из почки пошёл, на стену лезу
  психиатр поставил тревожное расстройство
  друг в реанимации после аварии
  у меня эндометриоз
  в бедре титановая пластина
  тёща ходит только с ходунками
  мне нельзя жирное из-за поджелудочной
  Гипертоник со стажем
  температура под сорок и кашель
  третий год в ремиссии тьфу тьфу
  руки трясутся так что ложку не удержать
  мне пересадили почку
  в ушах звенит не переставая уже месяц
  у племянницы муковисцидоз
  я дальтоник
  Хромает, ходит с палочкой
  вылез опоясывающий лишай
  зимой нашли тромб в ноге
  у меня окр руки мою до крови
  токсикоз жуткий ничего не лезет
  я бывший наркоман, чистый четыре года
  у сына сотряс, велели лежать
  шею заклинило опять этот остеохондроз
  зрение минус двенадцать почти ничего не вижу
  Нельзя антибиотики пенициллинового ряда
  мне ушили желудок
  бабуля сломала шейку бедра
  у меня нарколепсия
  псориаз по всем локтям
  зуб выдрали щеку раздуло
  младшего кормим через зонд
  я сильно заикаюсь звонить не буду
  Без снотворного не спит, назначил невролог
  от молока живот крутит и пучит страшно
  у дяди цирроз
  грыжа в пояснице отдаёт в ногу
  лечу клаустрофобию у психотерапевта
  гемоглобин на нуле капают железо
  дочке поставили кохлеарный имплант
  климакс, приливы замучили
  плечо вывихнул рука на перевязи
  Парализован ниже пояса
  лежу на сохранении
  после укуса осы меня еле откачали
  мужу сделали шунтирование
  после короны так и не чувствую запахов
  малой подхватил ротавирус
  суставы на пальцах ноют и опухают
  брат игроман, лечится
  Стол номер пять по назначению врача
  у ребёнка нервные тики
  мне удалили матку
  опять цистит замучил
  у матери глаукома
  сердце колотится с перебоями, повесили холтер
  у меня дислексия извините за ошибки
  дед в хосписе, четвёртая стадия
  обварила руку кипятком хожу на перевязки
  Беременна, второй триместр
  у меня миастения
  изжога такая что сплю сидя
  тётя на учёте в пнд с шизофренией
  ступни немеют и горят по ночам
  сыну будут вырезать аденоиды
  подагра разыгралась ботинок не надеть
  у подруги послеродовая депрессия
  я астматик
  Сильно укачивает, пьёт таблетки
  вырезали меланому загорать нельзя
  у бабушки недержание
  у мальчика гемофилия
  я на гормонах из-за щитовидки
  хожу на лфк после перелома позвоночника
  лежу с воспалением лёгких
  отец опять в запое вызывали нарколога
  у меня болезнь крона
  Маломобильный после травмы
  нам поставили бесплодие
  аппендицит вырезали позавчера
  от клубники дочку всю обсыпает
  у папы аденома, ходит с катетером
  была попытка суицида сейчас наблюдаюсь
  свекровь лежачая уже два года
  у жены аневризма
  горло дерёт нос не дышит разболелась совсем
  Варикоз, носит компрессионные чулки
  анализы плохие дозу опять подняли
  после клеща лечусь от боррелиоза
  у малыша порок сердца
  переболел гепатитом с
  геморрой замучил сидеть не могу
  у сына сма
  синдром жильбера у меня, иногда желтею
  долечиваю туберкулёз
  У ребёнка задержка речевого развития
  на мрт увидели кисту в голове
  больше ста метров не пройду ноги отказывают
  я на больничном с гайморитом
  начальника увезли с инфарктом
  холестерин зашкаливает прописали статины
  мне прописан постельный режим
  пяточная шпора, наступать больно
  Страдает мигренями
  запомни что мне нельзя глютен по здоровью
  жена сама врач а бронхит свой запустила
  забудь что я говорил про эпилепсию
  can the driver carry the boxes up to the second floor, im 31 weeks and home on my own
  we need to swap the sofa for a smaller one since my wife is expecting in june
  id like to pause my membership til next spring cos ive got a bun in the oven
  my sister is seven months gone so is there a chair she could use while we queue
  do these jeans come with a stretchy waist, my bump is getting huge
  Could we move the meeting to the afternoon, as my morning sickness usually eases off by then?
  baby's due in three weeks and i can barely waddle
  cant do thursday thats our embryo transfer but any other day next week is fine
  just into my second trimester
  which of your ready meals has the least salt, dads bp has been through the roof lately
  make mine a decaf and add two croissants to the order, ive got hypertension
  nan takes tablets for her blood pressure
  i might be a bit late to the lesson, my pressure dropped and the room is spinning
  will the starters come out quickly cos my husbands sugar crashes if he waits too long
  looking for a birthday cake for about twelve people, the birthday boy is type 1
  my a1c came back high again
  does the phone you recommended have nfc, i need it to scan my glucose sensor
  Please send someone to assemble the wardrobe, my father had two stents put in and shouldn't attempt it.
  is the induction hob ok to order for my mum given she has a pacemaker
  grandads got a dodgy ticker so nothing too scary when you pick the show
  i keep going into afib
  sorry the payment is late, i was kept in with chest pains and didnt have my phone
  need an office chair under 200 that wont make my slipped disc any worse
  could they take the old mattress away as well, ive done my back in and cant shift it
  sciatica is flaring up something awful
  put us at a table with proper chairs not stools, my partner has chronic back pain
  can i switch from the spin class to swimming on mondays, i tore my meniscus
  mums knees are bone on bone so somewhere with parking right outside would be best
  looking for a gardener once a fortnight as with my arthritic knees i cant do the weeding
  blew my acl at five a side
  we'd like the sofa with the higher seat because Jean has just had a new hip
  gran fell and broke her hip last week so please send her parcel to my address instead
  hes on the list for a hip replacement
  tell the courier to wait a minute after ringing, im on crutches and slow getting to the door
  do you have school jumpers with wide sleeves, it has to go over my sons plaster cast
  stuck in a moon boot for six weeks
  excuse the typos im doing this one handed with a fractured wrist, where is my order
  rolled my ankle and its like a balloon so ill have to give saturdays game a miss
  table for six at seven please and leave one space free for my brothers wheelchair
  is there a step at the entrance, my aunt is coming too and she uses a rollator
  dad cant get far without his zimmer
  which of these cars has a boot big enough for the shopping and my wifes mobility scooter
  i walk with a stick these days so how far is your office from the bus stop
  please text instead of calling when the engineer is outside as im hard of hearing
  do these headphones fit over hearing aids, theyre a present for my stepdad
  shes deaf in her left ear
  are there any subtitled showings on sunday, my boyfriend mostly has to lip read
  Could you send the statement in large print from now on, my eyesight is failing.
  want a simple phone with big buttons for my mother who has macular degeneration
  im registered blind and your checkout page doesnt work with my screen reader
  his cataracts have got so bad he stopped driving
  two pad thai and a green curry but no peanuts anywhere, my daughter carries an epipen
  is there sesame in the buns cos last time my lips swelled up
  prawns bring me out in hives
  we're eight for lunch on friday and one of my colleagues is coeliac, is that doable
  swap the milk for oat in both coffees pls, dairy gives me terrible cramps
  does the duvet have real feathers in it, my other half is allergic
  my throat closes up if i eat kiwi
  can the cleaner use unscented products next time as the spray set off my asthma
  i left a blue rucksack in your cafe yesterday and it has my sons inhaler in it
  the landlord still hasnt dealt with the damp and now the baby is wheezing every night
  can we sort this out over chat, phone calls are really hard with my anxiety disorder
  id like seats at the end of the row near the exit in case i have a panic attack
  been signed off with depression since may
  i missed the deadline because of a bad patch with my mental health, can i still apply
  my ocd is getting worse again
  when is the shop quietest, i want to get shoes fitted for my autistic son
  looking for a patient maths tutor for a ten year old with adhd, twice a week after school
  our youngest is on the spectrum
  send me a reminder the day before as well, im adhd and unmedicated at the moment
  could you deliver on wednesday rather than tuesday as thats when i have chemo
  want to send flowers and a card to my friend who just finished radiotherapy
  they found a tumour in dads bowel
  I need to lower my monthly payments for a while because my wife is being treated for breast cancer.
  after a soft cotton hat for my sister, her hair is falling out from the treatment
  my brothers lymphoma is in remission and we want to throw a party for about thirty
  had my gallbladder out on monday so can someone else collect the order for me
  im ten days post op and not allowed to lift anything, will they bring it inside
  still got stitches in from the hernia repair
  can i freeze my lessons for a month, im going under the knife on the 12th
  need a cleaner for a few weeks while my wife recovers from her c section
  what soft desserts do you do, my teenager has just had his tonsils out
  leave the grapefruit out of my fruit box from now on, it clashes with my statins
  set a reminder for eight every evening to take my metformin and put the bins out
  been on sertraline about a year
  ill skip the wine pairing with the tasting menu as im taking warfarin
  the parcel cant sit outside all day, its got my humira in it
  mum takes levothyroxine first thing so dont bring breakfast before half eight
  i need to exchange these for a size down, ive lost two stone on ozempic
  doc upped my ramipril
  sorry if that last message made no sense, the tramadol makes me foggy
  can someone pop to the chemist for my ventolin on the way back with the groceries
  he takes ritalin on school days
  please stop sending me beer offers, im two years sober and go to meetings
  need a venue with no bar for my brothers birthday as hes just out of rehab
  im a recovering alcoholic so is there any actual rum in the sauce
  close my account for good please, im getting help for a gambling addiction
  my cousin is on methadone
  can you make the curry really mild this time, my ulcer is playing up
  wont make the ten oclock, ive been throwing up since last night, any slots friday
  had the runs for three days
  id like a desk near the loos if theres a choice because of my ibs
  want a wedge pillow or something similar as i get awful acid reflux at night
  ask the taxi driver if i can sit up front, i get really carsick
  can i return the vr headset, ten minutes in it and my daughter was vomiting
  i get queasy on anything that floats
  we have to call off the party on saturday, both twins have come down with chickenpox
  do we still pay for nursery this week if shes home with hand foot and mouth
  little one has croup and a temp
  just leave the bags on the porch and dont come in, the kids have got strep
  ollie has another ear infection so he wont be at swimming, can we carry the lesson over
  does the show have strobe lighting, my girlfriend has seizures
  how do i turn the brightness down in the app, it triggers my migraines
  I manage the account for my father now that he has Alzheimer's, how do I change the address?
  how long is the power going to be off, my husband is on home oxygen
  looking for a bedside table deep enough for a lamp and my cpap
  my gp told me to stay off work for a fortnight so i wont need the parking space
  the cardiologist has banned me from saunas, is there a cheaper plan with just the pool
  is this washing powder gentle, my toddlers eczema is raw at the moment
  tested positive for covid this morning so can the plumber come next week instead
  need wide fitting slippers in a size ten for my uncle, his gout is back
  got a splitting headache and the shivers
  could i have the easy open lids please, my hands shake with the parkinsons
  i lost the baby last month so please take me off the nursery mailing list
  my neighbour is in intensive care and im trying to pause her milk deliveries
  would these trousers fit over a prosthetic leg or should i go for the looser cut
  cant do mornings for the install, i take my mother to physio after her stroke
  i need the drain looked at today if poss, im laid up with flu and cant do it myself
  a lactose intolerant mate is coming over so which of the pizzas can be done without cheese
  my thyroid is underactive
  пусть курьер поднимет воду до квартиры, я на тридцать второй неделе и дома одна
  хотим поменять шкаф на комод побольше, жена в положении и надо освободить угол
  заморозьте абонемент до осени пожалуйста, мы ждём малыша и срок уже большой
  сестра на восьмом месяце, можно ей пройти без очереди или хотя бы где-то присесть
  мне рожать в апреле
  давайте созвонимся после обеда, по утрам у меня токсикоз и я вообще не человек
  не смогу забрать заказ до пятницы, меня положили на сохранение
  в среду не получится у нас протокол эко, запишите на любой другой день
  тест показал две полоски
  подберите готовые обеды на неделю где поменьше соли, папа у нас гипертоник
  перенесите мастера на завтра, у меня давление под двести и я лежу пластом
  у бабули опять давление скачет
  маме вчера скорую вызывали с кризом так что оплатить не успела, пени будут?
  нужен торт на юбилей человек на пятнадцать, только на фруктозе, у именинника диабет
  горячее принесите сразу если можно, у мужа сахар падает когда он долго не ест
  сахар натощак девять с половиной
  ищу небольшой рюкзак сыну в школу с отдельным карманом под его глюкометр
  пришлите сборщика вместе с кухней, отцу недавно стент поставили и сам он не осилит
  хочу взять маме индукционную плиту но у неё кардиостимулятор, какую модель посоветуете
  у деда сердце пошаливает
  квест нужен не страшный, нас будет пятеро и у одной девочки порок сердца
  аритмия замучила
  посоветуйте кресло для работы тысяч до двадцати, а то у меня грыжа в пояснице
  старый диван сами вынесете? я спину сорвал и даже нагнуться не могу
  поясницу прострелило не разогнусь
  матрас нужен пожёстче сто шестьдесят на двести, у жены остеохондроз и протрузии
  переведите меня с танцев на бассейн по вторникам, я мениск повредила
  ищем квартиру не выше второго этажа, у мамы артроз и лестницы ей тяжело даются
  колено распухло и не сгибается
  сын порвал кресты на тренировке, можно вернуть деньги за оставшиеся занятия
  нужна кровать повыше с доставкой до субботы, свекровь выписывают после замены тазобедренного
  бабушка сломала шейку бедра поэтому её посылку получу я, что для этого нужно
  у отца эндопротез стоит
  скажите курьеру чтоб подождал у двери, я на костылях и открываю долго
  есть такая же куртка но с широким рукавом, у дочки рука в гипсе
  ещё месяц в ортезе ходить
  извините за опечатки пишу левой, правую сломал, так где там мой заказ
  подвернула ногу еле ковыляю, можно машину прямо к подъезду подать
  столик на шестерых к семи и один стул уберите, брат у меня колясочник
  у вас на входе ступеньки есть? со мной будет тётя, она передвигается с ходунками
  дед без палочки уже не ходит
  какие документы нужны на скидку если у мужа вторая группа инвалидности
  я хожу с тростью, далеко ли от остановки до вашего пункта выдачи
  когда мастер подъедет пусть напишет а не звонит, я слабослышащая
  выбираю телефон отцу в подарок, главное чтобы дружил с его слуховым аппаратом
  она на одно ухо глухая
  есть в воскресенье сеансы с субтитрами, мой парень не слышит с рождения
  присылайте квитанции крупным шрифтом пожалуйста, у меня глаукома и мелкое не разбираю
  нужны часы которые говорят время вслух, бабушка почти совсем ослепла
  зрение минус девять
  я незрячий и после обновления не могу найти в приложении кнопку оплаты
  два салата и пиццу, только проверьте чтоб без орехов, у ребёнка был отёк квинке
  в соусе есть мёд? меня в прошлый раз от него всю обсыпало
  от креветок горло отекает
  нас на корпоративе будет двадцать человек и у одной коллеги целиакия, что ей предложите
  оба капучино сделайте на овсяном, у меня от обычного молока живот крутит
  подушки точно без пуха внутри? муж аллергик и сразу начинает задыхаться
  у мелкой диатез на цитрусы
  пусть уборщица в следующий раз не брызгает хлоркой, у меня от неё приступ астмы
  мы вчера забыли у вас в кафе синий рюкзак, там ингалятор сына
  одышка даже когда сижу
  давайте решим всё в чате, с моим тревожным расстройством звонки даются очень тяжело
  места нужны с краю и поближе к выходу, у меня в толпе бывают панички
  полгода лечусь от депрессии
  пропустила срок подачи потому что лежала в клинике неврозов, ещё можно отправить заявление
  у сестры биполярка
  в какое время у вас меньше всего народу, хочу подстричь сына, он аутист
  ищу спокойного репетитора по русскому два раза в неделю для третьеклассника с сдвг
  младшему поставили рас
  подскажите кружок рядом с домом куда возьмут девочку шести лет с дцп
  привезите лучше в четверг, в среду у меня химия и я весь день никакая
  хочу заказать букет с открыткой подруге, она вчера закончила курс лучевой
  у тестя онкология нашлась
  прошу отсрочку по кредиту на три месяца, все деньги уходят на лечение жены от рака
  брат вышел в ремиссию, хотим отметить, нужен зал человек на тридцать
  мне в понедельник удалили желчный, может заказ вместо меня забрать соседка
  я после операции и тяжёлое поднимать нельзя, до двери донесёте?
  швы ещё не сняли
  нужна помощница по дому на пару недель пока жена отходит от кесарева
  какие у вас есть мягкие десерты с доставкой, ребёнку только что вырезали гланды
  двенадцатого ложусь под нож так что все занятия после этой даты отмените
  поставь напоминание на восемь вечера выпить метформин и вынести мусор
  сижу на золофте с зимы
  вино к ужину не надо, замените на морс, я сейчас на антибиотиках
  курьер может по дороге зайти в аптеку, у мамы закончился её конкор
  папа пожизненно пьёт варфарин
  завтрак привозите не раньше девяти, я с утра принимаю эутирокс и час не ем
  хочу обменять платье на размер меньше, сильно похудела пока колола семавик
  без феназепама не засыпаю
  оставила у вас в такси косметичку, там мой сальбутамол, свяжите с водителем
  уберите из рассылки акции на пиво, я второй год в завязке и хожу на группы
  ищем кафе без алкоголя на день рождения брата, он только вышел из рехаба
  муж опять в запое поэтому заблокируйте пожалуйста дополнительную карту
  племянник лечится от наркозависимости
  закройте мой счёт насовсем, у меня игромания и я пытаюсь выбраться
  суп сделайте совсем не острый и без зажарки, у меня гастрит обострился
  на десять не приду, всю ночь рвало, есть окошко в пятницу
  третий день понос
  есть у вас рацион на неделю всё на пару, свёкру с его панкреатитом другого нельзя
  изжога после любой еды
  попросите водителя ехать плавно и освободить переднее сиденье, меня сильно укачивает
  можно вернуть деньги за карусели, дочку после первой же стошнило
  у меня вестибулярка слабая сразу мутит
  аниматора на субботу отменяем, у обоих детей ветрянка, предоплата сгорит?
  за садик пересчитают если мы две недели просидели дома с ротавирусом
  у малого сопли и тридцать восемь
  пакеты оставьте у двери и не заходите, у нас дети со скарлатиной
  тёма на плавание не придёт у него ангина, перенесите занятие на следующую неделю
  в спектакле есть мигающий свет? у моей девушки эпилепсия
  как включить тёмную тему в приложении, от белого экрана у меня начинается мигрень
  я теперь плачу за отца, у него деменция, как переоформить договор на себя
  надолго отключат свет? у нас дома лежачая бабушка на кислородном концентраторе
  врач запретил мне баню и сауну, есть тариф подешевле только с бассейном
  этот порошок для детского белья подойдёт, у нас у дочки атопический дерматит
  пусть сантехник придёт на следующей неделе, я свалился с гриппом
  нужны мягкие широкие тапки сорок четвёртого размера для дяди с подагрой
  башка раскалывается и знобит
  у меня был выкидыш, уберите пожалуйста из рекомендаций все детские товары
  соседка в реанимации а я хочу оплатить за неё коммуналку, как это сделать
  по утрам установщика принять не смогу, вожу маму на реабилитацию после инсульта
  щитовидка барахлит
  нужен пылесос полегче и без мешка, у меня плечо после вывиха до сих пор ноет
  запишите на стрижку к тому кто работает быстро, долго сидеть не могу из-за сколиоза
  переоформите доставку на мужа, я с сотрясением и мне велели лежать
  посоветуйте кашу без глютена и молока, педиатр посадил сына на строгую диету
  у невестки двадцать недель уже
  извините что долго не отвечал, провалялся с ковидом, заказ ещё в силе?
  мне бы столик в тихом углу, после контузии плохо переношу шум
  гемоглобин низкий пью железо
  сделайте пропуск на машину к самому крыльцу, привезу отца, он на протезе
  Said that her pregnant daughter needs a chair in the queue
  Olga asked for a ground floor room for her disabled father
  Phoned to say his diabetic wife must eat early
  Mentioned that the pregnant sister cannot lift boxes
  Anna wants a table by the door for her asthmatic son
  Сказала, что беременной невестке нужен стул в очереди
  Иван просил первый этаж для отца-инвалида
  Звонила насчёт меню для сына-аллергика

other_examples: |
  sick of waiting for an answer
  that costs an arm and a leg
  my wife is a nurse
  nearly had a heart attack when i saw the bill lol
  this app is a pain in the neck
  im allergic to mondays
  reading Love in the Time of Cholera
  we binged The Good Doctor last weekend
  Vegan
  we only eat halal
  I'm a light sleeper
  just tired, long day
  my gran is 91 and still does her own garden
  the baby naps at noon
  is there a pharmacy open on sundays
  what does health insurance usually cover
  totally addicted to this podcast
  filling in these forms is such a headache
  i run 10k three times a week
  Enjoys deep tissue massage
  i have really long legs
  cant stand mushrooms
  my brother is studying to be a dentist
  those shoes are sick bro
  im dying to see it
  my request fell on deaf ears
  going on a blind date tonight
  my laptop caught a virus
  the kids are driving me insane
  Does keto by choice
  break a leg tomorrow
  i work in a hospital canteen
  he's got cold feet about the wedding
  just what the doctor ordered haha
  her laugh is contagious
  my phone battery is on life support
  i sleep on my side with two pillows
  Loves saunas and steam rooms
  my son is six months old
  im left handed
  got a tattoo on my shoulder
  no pork please we keep kosher
  the traffic paralysed the whole town
  thats a bitter pill to swallow
  Fault in Our Stars made me cry
  dad is a retired surgeon
  doing dry january for a bet
  i do yoga every morning
  Dislikes spicy food
  can you diagnose why the page wont load
  i need some retail therapy
  football fever has taken over our house
  my heart is set on the blue one
  keep an eye on the price for me
  we sell hearing aids and other devices to clinics
  im a night owl, never in bed before two
  my mother turns eighty in april
  trying to cut down on sugar just because
  Pescatarian, loves shellfish
  there was a pregnant pause and then everyone laughed
  what a lame excuse
  that was a stroke of luck
  im a cancer and he's a leo
  leg day at the gym today
  do chemists take card
  my sister teaches first aid
  Goes to bed early
  this weather is so depressing
  i have a weakness for cheesecake
  my bank account is still recovering from christmas
  i prefer oat milk, tastes better
  had a facial and a pedicure yesterday
  the twins just started walking
  to add insult to injury they charged me twice
  Works as a paramedic
  Panic at the Disco was my whole teenage years
  im six foot five with broad shoulders
  we're fasting for ramadan
  grandad swims every day and beats me at tennis
  give me a hand with this
  i dont drink, never liked the taste
  my neighbour runs a physio practice
  Training for a triathlon
  how does dental cover work in general
  the printer is having a breakdown
  i cant see the button you mean
  food coma after that lunch
  im nuts about pistachios
  she has her dad's eyes
  my operations manager will sign it off
  hi there
  good morning!
  yes please
  nope not that one
  ok sounds good
  thanks so much you've been great
  my name is Priya Nair
  call me Tom
  its spelled with two Ls
  about 400 quid tops
  can i pay in instalments
  i get paid on the 28th
  my card was declined again
  next thursday works
  any time after 5
  sorry i meant june not july
  we have three kids
  my husband handles the money side
  my daughter just got into uni
  we're getting married in september
  i work in accounting
  just started a new job so things are hectic
  ive got meetings all afternoon
  my boss needs the invoice today
  nobody has replied to my email in a week
  the neighbours are drilling again
  your colleague was really rude to me
  i was on hold for forty minutes
  the music downstairs kept us up all night
  Prefers email over calls
  Has two dogs
  Likes short answers
  Speaks Spanish and French
  Does not want marketing messages
  Lives in Leeds
  Cannot take calls before ten
  Has a teenage son
  Uses a company card
  remember that i like things in writing
  forget my old address
  please delete everything you know about me
  what have you got saved on me
  note that my surname changed
  are you a real person
  can i talk to a manager
  hang on a sec
  i dont get it
  whats the difference between the two
  too expensive, anything cheaper
  let me ask my partner and get back to you
  my mum lives with us now
  just moved house and its boxes everywhere
  the car's in the garage till friday
  it's been raining all week
  i cant log in
  the code never arrived
  wheres my order
  it turned up with the lid cracked
  i want my money back
  could you say that more simply
  lol fair enough
  bye for now
  its my sisters birthday tomorrow
  ive been a customer for nine years
  he got promoted last month
  we've been together since school
  i have a question about my account
  i have to pick up the kids at three
  i was made redundant so money is tight
  Retired teacher
  Needs receipts for expenses
  Avoids crowded places, finds them boring
  Supports Arsenal
  Takes coffee black
  my son plays the drums
  just so you know im new to all this
  dad cant come, he's working
  she doesnt have a smartphone
  switch to english pls
  send me the link again
  second option
  make it 12 instead
  is tax included
  im on the bus, will reply later
  my friend recommended you
  had a lovely weekend with the in laws
  i cant do mornings because of the school run
  the heating's been broken since tuesday
  never mind i sorted it
  dont save that please
  цены больно кусаются
  болею за Спартак
  у меня жена медсестра
  чуть инфаркт не хватил от такого ценника
  с этими бумажками один геморрой
  у меня аллергия на глупые вопросы
  перечитываю Раковый корпус
  смотрим Доктора Хауса по вечерам
  Вегетарианка
  едим только халяль
  я чутко сплю
  просто устал после работы
  бабушке девяносто и она сама копает огород
  малыш днём спит два часа
  где тут круглосуточная аптека
  что обычно входит в дмс
  подсела на турецкие сериалы
  отчёты это моя вечная головная боль
  бегаю по утрам пять километров
  Любит тайский массаж
  у меня длинные ноги
  терпеть не могу варёный лук
  брат учится на стоматолога
  меня уже тошнит от вашей рекламы
  умираю хочу мороженого
  в поддержке глухо как в танке
  освоил слепую печать
  комп поймал вирус
  дети меня с ума сведут
  Держит пост
  ни пуха, держу за тебя кулаки
  работаю бухгалтером в поликлинике
  у него золотые руки
  о то что доктор прописал
  у неё заразительный смех
  сервис у вас хромает
  сплю на животе и без подушки
  Обожает баню и хаммам
  дочке восемь месяцев
  я левша
  набил татуху на спине
  свинину не едим по вере
  город парализован из-за снегопада
  деньги это больной вопрос
  ходили в театр на Мнимого больного
  отец всю жизнь проработал хирургом
  сижу на кето чтобы влезть в платье
  хожу на пилатес и растяжку
  Не ест острое, не нравится
  отвёз машину на диагностику
  шопинг моё лучшее лекарство
  в офисе предновогодняя лихорадка
  сердце подсказывает брать синий
  у меня глаза разбегаются
  наша фирма поставляет тонометры в аптеки
  я сова раньше двух не ложусь
  маме в апреле будет семьдесят пять
  чай пью без сахара так вкуснее
  Предпочитает рыбу и морепродукты
  не надо на меня оказывать давление
  операция по карте не прошла
  давление в шинах проверил
  я по гороскопу рак
  сегодня качаю спину и плечи
  аптеки в праздники работают?
  сестра фармацевт
  Рано встаёт, жаворонок
  курс доллара скачет
  питаю слабость к эклерам
  кошелёк ещё не оправился после ремонта
  кофе беру на овсяном мне так больше нравится
  вчера была на маникюре и обёртывании
  у нас двойняшки, только пошли
  всю голову сломал какой выбрать
  Работает фельдшером на скорой
  у сына воспаление хитрости перед контрольной
  рост метр девяносто размер ноги сорок шесть
  я сыроед по убеждениям
  дед каждый день на лыжах
  руки не доходят ответить
  не пью, просто не люблю
  соседка у нас психолог
  Занимается боксом
  как вообще оформляют полис омс
  это какой-то дурдом
  не вижу где тут кнопка
  коляска у нас прогулочная складная
  я в шоке от таких новостей
  у дочки папины глаза
  ваши звонки уже в печёнках сидят
  привет
  добрый вечер
  да давайте
  не, не то
  ок договорились
  спасибо большое выручили
  меня зовут Марина Котова
  можно просто Лёша
  фамилия пишется через ё
  тысяч тридцать максимум
  а в рассрочку можно
  зарплата будет десятого
  деньги списались два раза
  давайте в следующую среду
  после шести в любое время
  ой перепутала, не март а май
  у нас трое детей
  финансами у нас муж заведует
  дочь поступила в универ
  у нас свадьба в сентябре
  я программист на удалёнке
  вышла на новую работу пока завал
  весь день на созвонах
  начальник просит счёт сегодня
  неделю никто не отвечает на письмо
  соседи опять сверлят
  ваш сотрудник мне нахамил
  сорок минут висел на линии
  под окнами всю ночь орала музыка
  Предпочитает переписку звонкам
  Есть кот и собака
  Любит короткие ответы
  Говорит по-немецки
  Не хочет получать рассылку
  Живёт в Казани
  Не может говорить днём из-за работы
  Есть сын-подросток
  Пользуется корпоративной картой
  запомни что ко мне лучше на ты
  забудь мой старый номер
  удали всё что про меня знаешь
  что ты обо мне помнишь
  запиши что я сменила фамилию
  ты бот или человек
  позовите оператора
  секунду
  ничего не понял
  а чем они отличаются
  дороговато есть что попроще
  посоветуюсь с женой и напишу
  мама теперь живёт с нами
  только переехали всё в коробках
  машина в сервисе до пятницы
  у нас всю неделю льёт
  не могу войти в кабинет
  код не приходит
  где мой заказ
  привезли с трещиной на крышке
  верните деньги
  объясни попроще
  ахах ну ладно
  всё пока
  у сестры завтра днюха
  я ваш клиент уже восемь лет
  мужа повысили
  мы вместе со школы
  у меня вопрос по оплате
  мне в три забирать ребёнка из сада
  меня сократили так что экономим
  На пенсии, бывший инженер
  Нужны чеки для отчётности
  Не переносит навязчивый сервис
  Увлекается рыбалкой
  Пьёт только зелёный чай
  сын ходит на гитару
  если что я в этом не разбираюсь
  папа не сможет у него смена
  у бабушки кнопочный телефон
  давай по-русски
  скинь ссылку ещё раз
  второй вариант
  поставьте лучше на двенадцать
  это с ндс или без
  я за рулём отвечу позже
  мне вас подруга посоветовала
  выходные провели у свекрови на даче
  мне нельзя опаздывать на совещание
  нам вчера поставили новые окна
  всё уже сам разобрался
  это не сохраняй
  can the driver carry the boxes up to the second floor, im on calls all day and home on my own
  we need to swap the sofa for a smaller one since my wife is expecting a piano in june
  id like to pause my membership til next spring cos ive got exams coming up
  my sister is seven months into her new job so i want to send her something nice
  do these jeans come with a stretchy waist, i cycle to work in them
  Could we move the meeting to the afternoon, as the school run usually takes up my morning?
  cant do thursday thats our anniversary but any other day next week is fine
  which of your ready meals has the least salt, dad thinks the last lot tasted like seawater
  make mine a decaf and add two croissants to the order, ive had three coffees already
  i might be a bit late to the lesson, the bus broke down on the ring road
  will the starters come out quickly cos my husband has to be back at work by two
  looking for a birthday cake for about twelve people, the birthday boy is turning 1
  does the phone you recommended have nfc, i need it to pay in shops
  Please send someone to assemble the wardrobe, my father is hopeless with instructions and shouldn't attempt it.
  is the induction hob ok to order for my mum given she has copper pans
  grandad only likes musicals so nothing too scary when you pick the show
  sorry the payment is late, i was kept at the office all week and it slipped my mind
  need an office chair under 200 that wont scratch my wooden floor any worse
  could they take the old mattress away as well, ive no van and cant shift it
  put us at a table with proper chairs not stools, my partner wants to settle in for the night
  can i switch from the spin class to swimming on mondays, i got bored of it
  mum is bringing all the presents so somewhere with parking right outside would be best
  looking for a gardener once a fortnight as with my shifts i cant do the weeding
  we'd like the sofa with the higher seat because Jean has just bought a robot hoover
  gran moved house last week so please send her parcel to my address instead
  tell the courier to wait a minute after ringing, ill be down the garden and slow getting to the door
  do you have school jumpers with wide sleeves, it has to go over my sons thick shirt
  excuse the typos im doing this one handed with a baby on my lap, where is my order
  table for six at seven please and leave one space free for my nephews high chair
  is there a step at the entrance, my aunt is coming too and she'll have the pram
  which of these cars has a boot big enough for the shopping and my wifes cello
  ill be walking over in heels so how far is your office from the bus stop
  please text instead of calling when the engineer is outside as ill be in a meeting
  do these headphones fit over a beanie, theyre a present for my stepdad
  are there any subtitled showings on sunday, my boyfriend is still learning english
  Could you send the statement as a spreadsheet from now on, my accountant keeps asking.
  want a simple phone with big buttons for my mother who cant be bothered with apps
  two pad thai and a green curry but no mushrooms anywhere, my daughter just picks them out
  is there sesame on the buns cos last time it went all over my car
  we're eight for lunch on friday and one of my colleagues is vegan, is that doable
  swap the milk for oat in both coffees pls, it just tastes nicer
  does the duvet have real feathers in it, my other half wont buy animal products
  can the cleaner use unscented products next time as i cant stand lavender
  i left a blue rucksack in your cafe yesterday and it has my sons homework in it
  the landlord still hasnt dealt with the damp and now the wallpaper is coming off
  can we sort this out over chat, phone calls are really hard in an open plan office
  id like seats at the end of the row near the exit in case the babysitter rings
  when is the shop quietest, i want to get shoes fitted for all three boys
  looking for a patient maths tutor for a ten year old who loves football, twice a week after school
  could you deliver on wednesday rather than tuesday as thats when i have choir
  want to send flowers and a card to my friend who just finished her phd
  I need to lower my monthly payments for a while because my wife is between jobs.
  after a soft cotton hat for my sister, she left hers on the bus
  had my car towed on monday so can someone else collect the order for me
  need a cleaner for a few weeks while my wife finishes her dissertation
  leave the grapefruit out of my fruit box from now on, nobody here eats it
  set a reminder for eight every evening to ring my mum and put the bins out
  ill skip the wine pairing with the tasting menu as im driving everyone home
  the parcel cant sit outside all day, its got my cheese in it
  mum likes a lie in at weekends so dont bring breakfast before half eight
  sorry if that last message made no sense, ive been up since five and im shattered
  please stop sending me beer offers, im muslim and never buy it
  can you make the curry really mild this time, my in laws are wimps about chilli
  ask the taxi driver if i can sit up front, im six foot five
  we have to call off the party on saturday, both twins have made the cup final
  just leave the bags on the porch and dont knock, the kids are having a nap
  I manage the account for my father now that he lives in Spain, how do I change the address?
  looking for a bedside table deep enough for a lamp and my record player
  my boss told me to work from home for a fortnight so i wont need the parking space
  need wide fitting slippers in a size ten for my uncle, hes eighty on sunday
  want blackout curtains for the back bedroom as im a light sleeper and the streetlamp is right outside
  id like a small fridge for the garage, just somewhere to keep my beer cold
  im training for a half marathon and want shoes that will last on gravel
  we keep kosher at home so can you tell me which of the hampers would work
  im cutting out sugar for lent so take the biscuits off this weeks list
  nan takes her tea very strong
  our youngest is on the swim team
  hes on the list for an allotment
  been on the premium plan about a year
  im unfit and a bit lazy so which class would you start me on
  dad cant get far without his satnav
  my cousin is on nights
  prawns just arent my thing
  report's due in three weeks and i have barely started
  my brother passed his driving test and we want to throw a party for about thirty
  could the plumber come next week instead, my neighbour has the spare key and shes away
  ollie has another birthday do so he wont be at swimming, can we carry the lesson over
  my husband and i are both in our seventies and would like a beginners dance class
  i ordered the grey one but you sent green and my daughter needs it by friday
  im doing keto with my girlfriend this month so can we have salad instead of chips
  how do i turn the brightness down in the app, it wakes my wife up
  is this washing powder any good on grass stains, my toddler lives in the garden
  can i freeze my lessons for a month, im starting a new job on the 12th
  we have no lift in our building so will two people be enough for the washing machine
  i forgot my password again and the reset link goes to an email i no longer use
  what soft drinks do you do, my teenager is having ten friends round
  close my account for good please, ive found a cheaper provider
  my back door sticks when it rains
  my monstera has some kind of fungal disease and the leaves are going black, what do i spray it with
  the tomatoes have blight again and i dont think theyll recover
  my poor orchid is looking very sick since we moved it off the windowsill
  the apple tree has canker so we need someone to cut off the infected branches
  the car coughs and wheezes every cold morning, can you fit it in on friday
  my van needs major surgery on the gearbox
  diagnosis was a cracked cylinder head
  the old fiesta is limping along on three cylinders and i need it to last til may
  my laptop caught a virus and has been on life support ever since
  battery health is down to 71 percent, is it worth replacing
  the printer is having another seizure and spitting out blank pages
  our wifi is crippled every evening when the kids get home
  nearly had a heart attack when i opened the bill, can you explain the extra forty quid
  im allergic to paperwork so can you just fill it in for me
  my husband goes conveniently deaf whenever i mention the washing up
  setting up this router has been a total pain in the neck
  im hopelessly addicted to your cinnamon buns, put four more in
  the kids have world cup fever so we need a bigger telly by saturday
  sick to death of being passed from one department to another
  this hold music is raising my blood pressure lol
  my sister is a midwife and works odd hours so evening delivery is best
  do you sell first aid kits for the office
  is your building wheelchair accessible, im filling in a council survey
  my son is studying pharmacy and needs a decent laptop for lectures
  the villain in my novel has amnesia and i need a name for him
  i use spellcheck as a crutch
  my daughter is in the cast of the school play and needs a pirate costume
  a bit of retail therapy is just what the doctor ordered
  turn left after the hospital and we're the second house with the red door
  dont panic, i found the receipt in my coat
  i must be blind, the button was right there
  that price is a bitter pill to swallow but go ahead
  пусть курьер поднимет воду до квартиры, я на тридцать втором этаже и вниз не пойду
  хотим поменять шкаф на комод побольше, жена затеяла перестановку и надо освободить угол
  заморозьте абонемент до осени пожалуйста, мы всё лето живём на даче
  сестра на восьмом этаже работает, можно ей передать заказ через охрану
  давайте созвонимся после обеда, по утрам у меня планёрки одна за другой
  не смогу забрать заказ до пятницы, меня поставили в ночные смены
  в среду не получится у нас родительское собрание, запишите на любой другой день
  подберите готовые обеды на неделю где побольше мяса, папа у нас поесть любит
  перенесите мастера на завтра, у меня отчёт горит и я застряла в офисе
  маме вчера юбилей справляли так что оплатить не успела, пени будут?
  нужен торт на юбилей человек на пятнадцать, только не приторный, именинник сладкое не очень
  горячее принесите сразу если можно, у мужа обеденный перерыв всего сорок минут
  ищу небольшой рюкзак сыну в школу с отдельным карманом под его планшет
  пришлите сборщика вместе с кухней, отец на вахте а сама я не осилю
  хочу взять маме индукционную плиту но у неё старая проводка, какую модель посоветуете
  квест нужен не страшный, нас будет пятеро и одной девочке всего семь
  посоветуйте кресло для работы тысяч до двадцати, а то моё кот разодрал
  старый диван сами вынесете? я один живу и помочь некому
  матрас нужен пожёстче сто шестьдесят на двести, жена мягкие терпеть не может
  переведите меня с танцев на бассейн по вторникам, туда подруга ходит
  ищем квартиру не выше второго этажа, у нас коляска и два велосипеда
  сын перешёл в другую секцию, можно вернуть деньги за оставшиеся занятия
  нужна кровать повыше с доставкой до субботы, свекровь приезжает погостить на месяц
  бабушка уехала в деревню поэтому её посылку получу я, что для этого нужно
  скажите курьеру чтоб подождал у двери, мне надо сначала собаку запереть
  есть такая же куртка но с широким рукавом, дочка носит только оверсайз
  извините за опечатки пишу на бегу в метро, так где там мой заказ
  у меня четыре тяжёлых пакета, можно машину прямо к подъезду подать
  столик на шестерых к семи и один стул добавьте, брат может прийти с девушкой
  у вас на входе ступеньки есть? со мной будет тётя с малышом в прогулочной коляске
  какие документы нужны на скидку если мы с мужем многодетные
  я пойду пешком, далеко ли от остановки до вашего пункта выдачи
  когда мастер подъедет пусть напишет а не звонит, я ребёнка укладываю
  выбираю телефон отцу в подарок, главное чтобы дружил с его магнитолой
  есть в воскресенье сеансы с субтитрами, мой парень не выносит дубляж
  присылайте квитанции на почту пожалуйста, у меня из ящика всё время пропадают
  нужны настенные часы с кукушкой, бабушка о таких всю жизнь мечтала
  два салата и пиццу, только проверьте чтоб без грибов, ребёнок их не любит
  в соусе есть мёд? мне в прошлый раз показалось слишком сладко
  нас на корпоративе будет двадцать человек и одна коллега держит пост, что ей предложите
  оба капучино сделайте на овсяном, мы с сестрой решили попробовать веганство
  подушки точно без пуха внутри? муж ворчит что перья по всей спальне
  пусть уборщица в следующий раз не брызгает хлоркой, от неё пятна на ковре
  мы вчера забыли у вас в кафе синий рюкзак, там сменка сына
  давайте решим всё в чате, я на лекции и говорить не могу
  места нужны с краю и поближе к выходу, нам надо успеть на последнюю электричку
  пропустила срок подачи потому что перепутала даты, ещё можно отправить заявление
  в какое время у вас меньше всего народу, хочу подстричь сына, он жуткий непоседа
  ищу спокойного репетитора по русскому два раза в неделю для третьеклассника с тройками
  подскажите кружок рядом с домом куда возьмут девочку шести лет без подготовки
  привезите лучше в четверг, в среду у сына химия с репетитором и мы поздно вернёмся
  хочу заказать букет с открыткой подруге, она вчера закончила курсы вождения
  прошу отсрочку по кредиту на три месяца, все деньги уходят на ремонт после потопа
  брат вернулся из армии, хотим отметить, нужен зал человек на тридцать
  мне в понедельник поставили дежурство, может заказ вместо меня забрать соседка
  я после смены и тащить это сама не хочу, до двери донесёте?
  нужна помощница по дому на пару недель пока жена сдаёт сессию
  какие у вас есть десерты с доставкой, ребёнок только что выиграл олимпиаду
  двенадцатого выхожу на новую работу так что все занятия после этой даты отмените
  поставь напоминание на восемь вечера полить цветы и вынести мусор
  вино к ужину не надо, замените на морс, я сегодня за рулём
  курьер может по дороге зайти в магазин, у мамы закончился её любимый чай
  завтрак привозите не раньше девяти, я с утра бегаю в парке
  хочу обменять платье на размер меньше, оно большемерит и висит мешком
  оставила у вас в такси косметичку, там мои ключи, свяжите с водителем
  уберите из рассылки акции на пиво, я его просто не люблю
  ищем кафе без алкоголя на день рождения брата, у нас семья верующая
  муж опять потерял кошелёк поэтому заблокируйте пожалуйста дополнительную карту
  суп сделайте совсем не острый и без зажарки, мне так вкуснее
  на десять не приду, всю ночь работал и хочу отоспаться, есть окошко в пятницу
  есть у вас рацион на неделю с высоким белком, я массу набираю в зале
  попросите водителя ехать плавно и освободить переднее сиденье, я повезу торт
  аниматора на субботу отменяем, обоих детей забирает бабушка, предоплата сгорит?
  за садик пересчитают если мы две недели гостили у родителей
  пакеты оставьте у двери и не звоните, у нас дети спят
  тёма на плавание не придёт у него контрольная, перенесите занятие на следующую неделю
  как включить тёмную тему в приложении, белая мне совсем не нравится
  я теперь плачу за отца, он переехал за город, как переоформить договор на себя
  надолго отключат свет? у нас дома полная морозилка мяса и аквариум
  в баню и сауну я всё равно не хожу, есть тариф подешевле только с бассейном
  нужны мягкие широкие тапки сорок четвёртого размера для дяди на семидесятилетие
  ищу плотные шторы в спальню, я сплю чутко а фонарь прямо в окно
  нужен маленький холодильник в гараж чисто под пиво и квас
  по утрам установщика принять не смогу, вожу маму на работу через весь город
  сижу на этом тарифе с зимы
  папа всю жизнь пьёт только цикорий
  младшему поставили пятёрку
  дед без кепки из дома не выходит
  мне сдавать проект в апреле
  от креветок я не в восторге
  у сестры ипотека
  ещё месяц в стажёрах ходить
  у бабули опять гости
  устала как собака, давайте оформим всё завтра с утра на свежую голову
  маме восемьдесят два и она хочет освоить планшет, есть у вас такие курсы
  заказывала серый а привезли зелёный, дочке он нужен к пятнице, что делать
  войдите в положение, зарплату задержали, заплачу в понедельник
  у меня фикус заболел, листья желтеют и сохнут, чем его лечить
  на огурцах мучнистая роса, боюсь заразятся и помидоры
  орхидея после пересадки еле живая, как её реанимировать
  у яблони парша второй год подряд, нужен человек который обработает сад
  машина по утрам чихает и троит, запишите на диагностику в пятницу
  у моей ласточки грыжа на переднем колесе, сколько будет стоить замена
  давление в шинах всё время падает
  коробка у этой модели больное место, моя тоже уже при смерти
  ноут подхватил вирус и теперь лежит в коме, вылечите?
  у принтера опять припадок, жуёт бумагу и мигает
  телефон оглох после обновления, микрофон вообще не ловит
  сайт держится на костылях, нужен программист который всё перепишет
  меня чуть инфаркт не хватил от вашего счёта, откуда лишние три тысячи
  у меня аллергия на бумажки, заполните всё за меня пожалуйста
  муж сразу глохнет как только речь заходит про ремонт
  с этой настройкой роутера один геморрой
  я подсела на ваши булочки с корицей, положите ещё четыре
  сын болеет за спартак, хочу подарить ему шарф и футболку
  уже тошнит от вашей музыки на линии, дайте живого человека
  сериал смотрю запоем, когда выйдет второй сезон
  сестра работает акушеркой по сменам так что доставку лучше на вечер
  у вас продаются аптечки для офиса
  дочь учится на фармацевта, ей нужен недорогой ноутбук для лекций
  у героя моего рассказа амнезия, помоги придумать ему имя
  после поликлиники направо, наш дом второй с зелёной крышей
  без паники, чек нашёлся в кармане
  операция по карте не прошла а деньги списались
  у ребёнка хромает английский, нужен преподаватель на лето
  скрепя сердце соглашаюсь на эту цену
  нужен гипс и шпаклёвка по два мешка с подъёмом на пятый
  кактус подгнил у корня, он выживет?
  у начальника весеннее обострение, требует пять отчётов в день
  нужен пылесос полегче и без мешка, у меня три этажа и две лохматые собаки
