# Two years of another fictional client's conversations, written and labelled by a language model
# that saw neither the code nor travel_history.yaml, whose format this is.
# Fictional history, model-written and model-labelled.
today: 2026-12-20
conversations:
- day: 2025-01-16
  talk:
  - client: "здравствуйте, мне ваш контакт дала соседка. я Глеб, живем в Алматы, раньше всё бронировал сам и больше не могу, сорок вкладок и ни одного билета"
    asked:
    - "Who referred the client to us?"
  - agent: "Здравствуйте, Глеб! Расскажите немного о себе и о том, с кем обычно путешествуете."
  - client: "нас четверо. жена Асель, дочка Тася 13 лет и Ратмир, ему в декабре исполнилось пять. ездим то всем табором, то я один по работе"
    asked:
    - "Сколько лет детям клиента?"
  - client: "я инженер по лифтам в Вертикаль-Сервисе, так что если в гостинице лифт скрипит я это услышу и вам доложу))"
    asked:
    - "Where has the client worked, and in what roles?"
  - agent: "Спасибо, записала. Есть ли пожелания по перелётам и отелям?"
  - client: "во мне метр девяносто шесть, колени упираются всегда. поэтому проход или аварийный ряд, за это готов доплачивать"
    asked:
    - "Какое место в самолёте ему выбирать?"
  - client: "и важное: у мелкого от кешью и фисташек отекает горло, возим с собой шприц с адреналином. остальные едят всё что не убежало"
    asked:
    - "Does anyone in the family have a nut allergy?"
    - "Какое лекарство они всегда берут в дорогу?"
  - agent: "Принято, буду учитывать при каждом подборе."
  - client: "только не звоните пожалуйста, я полдня в шахте без связи. пишите в телеграм, вечером отвечу"
    asked:
    - "Как с клиентом лучше связываться?"

- day: 2025-02-11
  talk:
  - client: "Добрый вечер. На Наурыз хотим в Самарканд и Бухару, 20-25 марта, вчетвером. Реально ещё или я как всегда проснулся поздно"
    asked:
    - "Куда семья ездила на весенние праздники в 2025 году?"
  - agent: "Вполне реально. Вот три отеля на ваши даты, посмотрите, какой больше нравится."
  - client: "второй, который с двориком. Асель уже смотрит где там миски купить, она из каждой поездки тащит расписную глиняную посуду, шкаф не закрывается"
    asked:
    - "What souvenirs does his wife collect?"
  - client: "а между городами как, машину брать?"
  - agent: "Советую поезд «Афросиаб»: меньше двух часов вместо четырёх по тряской трассе. Билеты разбирают в первые дни продаж, поэтому выкупать нужно сразу."
    asked:
    - "Как мы советовали добираться из Самарканда в Бухару?"
  - client: "о, давайте. тем более Тасю на заднем сиденье зеленит через двадцать минут, особенно на поворотах, ездим с пакетами"
    asked:
    - "Кого из семьи укачивает?"
  - agent: "Готово. Гостевой дом «Анор Ховли» в Бухаре подтверждён, номер брони AH-52817."
    asked:
    - "AH-52817"
  - client: "спасибо, оплачу завтра с утра"

- day: 2025-03-28
  talk:
  - agent: "С возвращением! Как прошла поездка?"
  - client: "Анор Ховли прелесть. хозяйка каждое утро жарила детям лепешки с тыквой, во дворе шелковица, тихо. единственное горячая вода заканчивалась часам к девяти вечера"
    asked:
    - "What did he think of the guesthouse in Bukhara?"
    - "Где были перебои с горячей водой?"
  - client: "а вот гид в Самарканде это что-то. три часа дат наизусть и потом завел в ковровую лавку к своему шурину. больше никаких экскурсий с заездом в магазины, очень прошу"
    asked:
    - "Is he OK with tours that include shopping stops?"
  - agent: "Мне очень жаль, что так вышло. Передам отзыв партнёрам."
  - client: "да ладно, вы-то при чем. зато я залип в обсерватории Улугбека, у меня ж на балконе телескоп стоит, по ночам Сатурн ловлю когда смога нет"
  - client: "Ратмир правда оставил в поезде своего плюшевого ската, ревел до самого дома. проводник обещал поискать но сами понимаете"
    asked:
    - "Какую игрушку потерял сын?"
  - agent: "Спасибо, что поделились впечатлениями. Это поможет при следующем подборе."
  - client: "ну всё, до лета тогда"

- day: 2025-04-22
  talk:
  - client: "Hi! Switching to English if you don't mind, my teacher says I must use it on real people. Lessons every Tuesday and still I am afraid of articles"
    asked:
    - "Почему он иногда пишет по-английски?"
  - agent: "Of course. What can I help you with?"
  - client: "Company sends me to a trade fair in Istanbul, 14 to 17 May. I need a hotel near the expo centre, nothing fancy"
    asked:
    - "Куда он ездил в командировки в 2025 году?"
  - agent: "Here are three hotels that match your dates. All of them include breakfast."
  - client: "First one. Please ask for a room far from the lift. I hear the motor through the wall and start diagnosing it instead of sleeping"
    asked:
    - "Какие у него пожелания к расположению номера в отеле?"
  - agent: "Noted, I'll remember that."
  - client: "also our accountant needs a stamped paper invoice in the company name, she does not believe in PDF. The limit is 110 dollars a night"
    asked:
    - "Какие документы нужны бухгалтерии после командировки?"
  - agent: "All done. The confirmation is in your inbox."

- day: 2025-05-20
  talk:
  - client: "вернулся. гостиница как гостиница, но в Стамбуле таксист накрутил мне 2400 лир за пятнадцать минут и еще купюру подменил. теперь только заранее заказанный трансфер, с табличкой"
    asked:
    - "Has he ever been scammed abroad?"
    - "Нужно ли организовывать ему встречу в аэропорту?"
  - agent: "Неприятная история, сочувствую. Учту на будущее."
  - client: "давайте про лето. море, июль, дней десять. потолок 2,2 миллиона тенге на всех вместе с билетами"
    asked:
    - "Какой был бюджет на море летом 2025?"
  - client: "только не олинклюзив пожалуйста. браслеты, аниматоры, очередь за арбузом, я там зверею на второй день"
    asked:
    - "How does he feel about all-inclusive resorts?"
  - agent: "Тогда рекомендую Чиралы: тихая деревня, семейные пансионы в апельсиновых садах, никаких дискотек. Пляж галечный, так что возьмите детям коралловые тапочки."
    asked:
    - "Which quiet place in Turkey did we recommend?"
  - client: "звучит как надо. Асель спрашивает есть ли там тень, она за полчаса сгорает до волдырей"
    asked:
    - "Кто из них плохо переносит солнце?"
  - agent: "Да, с этим всё в порядке. Отправила вам три варианта с фотографиями."
  - client: "берем Limon Bahce, с 8 по 18 июля"
    asked:
    - "Limon Bahce"
  - agent: "Забронировала. Документы пришлю, как только они будут готовы."

- day: 2025-06-30
  talk:
  - client: "слушайте, открыл билеты и похолодел. у жены фамилия Yartseva, а она же не меняла, она по паспорту Nurlanova!! я вам скан присылал"
    asked:
    - "Какая фамилия у жены по документам?"
    - "Have we ever made a mistake on a ticket?"
  - agent: "Вы правы, я ошиблась в фамилии при выписке. Билет переоформлен, сбор 18 500 тенге агентство взяло на себя."
    asked:
    - "Have we ever made a mistake on a ticket?"
  - client: "фух. ладно, бывает"
  - client: "еще не ваша тема, но вдруг. некуда деть Профессора, это наш бассет, 30 кило печали. обычно его забирает тесть, а он в июле на пасеке"
    asked:
    - "Есть ли у клиента домашние животные?"
    - "Who looks after the dog when they travel?"
  - agent: "Клиенты хвалят зоогостиницу «Тёплый нос» в Талгаре: выгул три раза в день и видеоотчёт каждый вечер."
    asked:
    - "Какую передержку мы рекомендовали?"
  - client: "спасибо, позвоню им. а регистрация на рейс когда открывается?"
  - agent: "За сутки до вылета. Я напомню."
  - client: "👍"

- day: 2025-07-21
  talk:
  - client: "мы дома, облезлые и довольные. Limon Bahce твердая девятка: гамаки, завтрак на двадцать плошек, хозяин Мехмет давал велики бесплатно. балл снимаю за петуха в полпятого"
    asked:
    - "Limon Bahce"
    - "Как ему понравился пансион в Чиралы?"
  - agent: "Очень рада, что отдых удался! Что запомнилось больше всего?"
  - client: "на рассвете видели как здоровенная каретта уползает от гнезда в море. Тася с тех пор твердит что будет морским биологом"
    asked:
    - "Кем хочет стать дочь?"
    - "sea turtles"
  - client: "из плохого, у Ратмира на шестой день стрельнуло ухо, поехали в клинику в Кемер. отдали 190 евро наличными потому что страховая тупо не брала трубку"
    asked:
    - "Приходилось ли им обращаться к врачу за границей?"
  - agent: "Сочувствую. Пришлите, пожалуйста, чеки, я помогу с заявлением."
  - client: "пришлю как разберу чемоданы, то есть к сентябрю"
  - client: "да, и собаку в Теплый нос больше не отдадим, вернулся с клещом и охрипший. договорились что впредь с ним сидит моя племянница Дина"
    asked:
    - "Who looks after the dog when they travel?"
  - agent: "Спасибо, что рассказали. Записала."

- day: 2025-08-19
  talk:
  - client: "Добрый день. Хочу маму отправить подлечиться. Нина Аркадьевна, 74 года, живет в Караганде, всю жизнь преподавала химию и до сих пор всем ставит оценки"
    asked:
    - "Как зовут маму клиента и где она живёт?"
    - "What did his mother do for a living?"
  - agent: "Добрый день! Есть ли ограничения, о которых мне нужно знать?"
  - client: "ей весной поменяли тазобедренный сустав, ходит с палочкой, ступеньки это мучение. нужен первый этаж и душ без бортика"
    asked:
    - "Does any relative need an accessible room?"
  - client: "и в самолет она не сядет, с 89 года, как попала в грозу над Омском. только поезд, нижняя полка"
    asked:
    - "аэрофобия"
  - agent: "Предлагаю санаторий «Сосновый плёс» в Боровом: там сильное отделение реабилитации, а гостей встречают на вокзале. Две недели с лечением стоят 486 000 тенге."
    asked:
    - "Which health resort did we suggest for his mother?"
  - client: "берем с 15 сентября. только цену ей ни в коем случае не говорите, я сказал что это бесплатно от профсоюза"
    asked:
    - "Что нельзя сообщать маме клиента?"
  - agent: "Договорились. Счёт отправила вам."
  - client: "оплатил, проверьте"
  - agent: "Оплата поступила, спасибо."

- day: 2025-10-07
  talk:
  - client: "Hello again. Work trip: two weeks of factory training in Seoul, from 3 November. The hosts arrange the hotel, I only need flights"
    asked:
    - "Куда он ездил в командировки в 2025 году?"
  - agent: "Sure. Here are three flight options, sorted by price."
  - client: "not the one with 55 minutes in Tashkent. Once I slept on the floor in Frankfurt after a missed connection, so two and a half hours minimum between planes, or direct"
    asked:
    - "Какую минимальную стыковку он допускает?"
  - client: "And please add my Nomad Club number, it's in the email. I am saving the points to put Asel in business class one day"
    asked:
    - "На что он копит мили?"
  - agent: "You're booked on the direct flight to Seoul. The reference is K7QW2M."
  - client: "thanks. By the way mum is back from the sanatorium. She gave the mud baths five and the canteen three with a minus, and wants the same place next autumn"
    asked:
    - "Что мама сказала о санатории?"
  - agent: "Thank you for the feedback. I've made a note of it."
  - client: "ok, bye for now"

- day: 2025-11-19
  talk:
  - client: "я прилетел, а чемодан из Сеула нет. привезли на третий день и без колеса. куда ругаться?"
    asked:
    - "Were there ever problems with his luggage?"
  - agent: "Подайте авиакомпании письменную претензию в течение семи дней, приложите багажную бирку и фото повреждений. Шаблон я вам отправила."
  - client: "ок. сама Корея отличная, только я выяснил что острое не могу вообще. две недели плакал над каждым супом, под конец жил на рисе и булках"
    asked:
    - "Would he enjoy a Sichuan food tour, or is chilli a problem?"
  - client: "зато нашел подвальчик с пластинками и вынес оттуда одиннадцать штук, Колтрейн, Монк, Билл Эванс. я их с института собираю"
    asked:
    - "Какую музыку он любит?"
  - agent: "Здорово! Есть ли уже планы на зиму?"
  - client: "есть, хотим в тепло сразу после нового года. думали Гоа, Асель давно хотела"
    asked:
    - "Собирались ли они в Индию и чем это кончилось?"
  - agent: "Хорошо, подготовлю подборку в ближайшие дни."
  - client: "не горит, я пока отсыпаюсь"

- day: 2025-12-02
  talk:
  - client: "отбой по Гоа. почитали, там кешью чуть ли не в каждом соусе, с мелким рисковать не будем. давайте Фукуок, со 2 по 13 января"
    asked:
    - "Does anyone in the family have a nut allergy?"
    - "Собирались ли они в Индию и чем это кончилось?"
    - "Where did they go last winter?"
  - agent: "Поняла. Вот три отеля на ваши даты, все на первой линии."
  - client: "а раньше и не вышло бы, у Асель же своя кондитерская, весь декабрь и неделя перед 8 марта это торты круглые сутки, она невыездная"
    asked:
    - "Чем занимается жена клиента?"
  - client: "и нам теперь нужны две комнаты с дверью между ними. Тася заявила что с братом в одной больше не спит, он пинается"
    asked:
    - "Do they need connecting rooms?"
  - agent: "Подходит Coral Lantern Resort на Фукуоке. Весь тур на четверых стоит 3 140 000 тенге, номер заявки VN-90346."
    asked:
    - "How much did the Vietnam holiday cost?"
  - client: "ох. ладно, живем один раз. можно двумя частями? я вообще всегда бы так платил, половину сразу и половину после десятого, когда зарплата. кредиты и рассрочки не люблю"
    asked:
    - "Как ему удобнее оплачивать туры?"
  - agent: "Да, конечно. Счёт уже у вас на почте."
  - agent: "Во Вьетнаме тоже часто готовят с орехами. Советую распечатать карточку на вьетнамском со списком того, что нельзя ребёнку, и показывать её каждому официанту."
    asked:
    - "What did we advise for explaining the allergy in restaurants?"
  - client: "дельно, сделаем"

- day: 2026-01-15
  talk:
  - client: "ну что, докладываю про Фукуок. Coral Lantern: за забором стройка, с семи утра долбят сваи, в номере пахло сыростью. на сайте об этом ни слова. туда больше ни ногой"
    asked:
    - "Where did they go last winter?"
    - "Какой отель ему больше нельзя предлагать?"
    - "construction noise complaint"
  - agent: "Мне очень жаль. Я свяжусь с туроператором и вернусь с ответом."
  - client: "и знаете что смешно, мы там доплатили за полный пансион с напитками и это оказалось счастье, не надо три раза в день решать чем кормить детей. беру свои слова про олинклюзив назад, с детьми можно"
    asked:
    - "How does he feel about all-inclusive resorts?"
  - client: "Ратмир поплыл без нарукавников!! сам, через весь бассейн. ради одного этого стоило лететь"
    asked:
    - "Умеет ли младший ребёнок плавать?"
  - agent: "Поздравляю, отличная новость!"
  - client: "а на канатку над морем они ходили без меня. да, лифтовик, да, смешно, но когда под ногами пусто и всё видно у меня ладони мокрые и ноги ватные"
    asked:
    - "Стоит ли предлагать ему полёт на воздушном шаре?"
  - agent: "Записала, буду иметь в виду."
  - client: "жду что ответят эти деятели"

- day: 2026-02-09
  talk:
  - agent: "Good news: the tour operator has agreed to refund 215,000 tenge for the problems at Coral Lantern. You can take it in cash or keep it as credit with us."
    asked:
    - "Какую компенсацию удалось получить за вьетнамский отель?"
  - client: "Wow, I didn't believe it would work. Keep it as credit, we'll spend it on the anniversary trip"
  - agent: "Done. Is there anything else I can help with?"
  - client: "Some news: I quit Vertikal after twelve years. From March I'm head of maintenance at Tau Escalators, they look after the metro and malls. More money, more meetings"
    asked:
    - "Where has the client worked, and in what roles?"
    - "Когда он сменил работу?"
  - client: "bad side is no vacation until probation ends on 1 June. And they have own travel desk, so no more business trips through you, only family"
    asked:
    - "Оформляем ли мы по-прежнему его рабочие поездки?"
  - agent: "Congratulations! I've updated your profile."
  - client: "and you can call me now, I sit in an office like a person. After 6 pm is best"
    asked:
    - "Как с клиентом лучше связываться?"
  - agent: "Noted, I'll remember that."

- day: 2026-03-12
  talk:
  - client: "срочное. Тася отобралась на кадетский турнир в Ташкенте, 10-12 апреля, она у нас на рапирах с семи лет. летит с тренером, без нас, первый раз"
    asked:
    - "What sport does the daughter do?"
  - agent: "Поздравляю! Понадобится нотариальное согласие на выезд ребёнка, лучше от обоих родителей. Чехол со снаряжением советую заранее заявить как спортивный багаж."
    asked:
    - "Which paperwork did we advise for a minor travelling without her parents?"
  - client: "понял, сходим в субботу. чехол у нее больше нее самой"
  - client: "если там кормят в самолете, то она с нового года не ест ни мясо ни рыбу. идейно. мы думали пройдет, не проходит"
    asked:
    - "Is anyone in the family vegetarian?"
  - agent: "Принято, отмечу в бронировании."
  - client: "заодно глянул паспорта. у Ратмира кончается 17 февраля 2027, у остальных до тридцать первого года. напомните мне осенью, я точно забуду"
    asked:
    - "Когда истекает паспорт сына?"
  - agent: "Напоминание поставила. Билеты отправила на почту."
  - client: "получил, спасибо"

- day: 2026-04-14
  talk:
  - client: "у нас бронза!!! Тася в Ташкенте третья из сорока шести, я орал на весь офис"
    asked:
    - "How did his daughter do at the tournament?"
  - agent: "Какая молодец! Передавайте мои поздравления."
  - client: "теперь о взрослом. 19 сентября будет пятнадцать лет как мы с Асель расписались. хочу увезти ее вдвоем, без детей, думаю про Японию"
    asked:
    - "Когда у них годовщина свадьбы?"
    - "Почему они не поехали в Японию, хотя собирались?"
  - agent: "В сентябре в Японии душно и часто бывают тайфуны. Я бы советовала перенести её на ноябрь, к красным клёнам, либо выбрать на вашу дату юг Европы."
    asked:
    - "When did we say is the best time to visit Japan?"
    - "Почему они не поехали в Японию, хотя собирались?"
  - client: "хм. надо подумать. вообще у нас свадебного путешествия толком не было, три дня на Капчагае в вагончике и то под дождем"
    asked:
    - "Where did they spend their honeymoon?"
  - client: "если будете что-то в номер заказывать, то не шампанское. я не пью совсем уже шесть лет. и не лилии, у нее от них голова раскалывается, она пионы любит"
    asked:
    - "Should we offer him a wine tasting?"
    - "Какие цветы нравятся жене?"
  - agent: "Всё записала. Напишите, когда определитесь."
  - client: "ага"

- day: 2026-05-06
  talk:
  - client: "Decided. Japan is off, I don't want to move the date or sit in a typhoon. Portugal instead, 16 to 26 September, just us two"
    asked:
    - "Почему они не поехали в Японию, хотя собирались?"
    - "Куда он ездил с женой без детей этой осенью?"
  - agent: "A lovely choice. Do you have any cities in mind?"
  - client: "Porto for sure, my older sister Lida lives there, she restores old tiles in churches. Haven't seen her since 2019. But we will NOT stay at her flat, we start fighting after one day"
    asked:
    - "Есть ли у него родственники в Европе?"
  - client: "one worry. In 2018 the Czech consulate refused me, something about an unconfirmed hotel. Is it still a problem?"
    asked:
    - "Были ли у него отказы в визе?"
  - agent: "It shouldn't be. Apply for the Schengen visa by mid-June, declare your full history honestly, and attach prepaid bookings and a letter from your employer."
    asked:
    - "Что мы советовали по подаче на шенген?"
  - client: "ok. And no rental car please. I never got a licence, Asel is the only driver in the family and she deserves a rest"
    asked:
    - "Кто в семье водит машину?"
  - agent: "Understood. Here are three hotels to start with."
  - client: "will look at the weekend"

- day: 2026-05-27
  talk:
  - client: "тут Ержан, мы с ним с первого класса за одной партой, подбивает на сома на Или. выходные 13-14 июня, четыре мужика. вы такое вообще делаете?"
    asked:
    - "Кто такой Ержан?"
    - "fishing weekend with friends"
  - agent: "Делаем. Какие нужны условия?"
  - client: "лодка, егерь и чтоб розетка ночью работала, а не генератор до одиннадцати. я с весны сплю в маске с аппаратом, врач нашел что у меня дыхание во сне останавливается"
    asked:
    - "CPAP sleep apnoea"
  - agent: "Подойдёт рыболовная база «Жидели-Кош» в дельте Или: 64 000 тенге с человека за двое суток, всё нужное там есть."
    asked:
    - "fishing weekend with friends"
  - client: "норм. счет делите на четверых, а то Ержан мне еще с прошлого раза должен"
  - client: "и никаких палаток, это на будущее тоже. я свое на земле отлежал в армии"
    asked:
    - "Would he go camping?"
  - agent: "Принято. Счета отправлю сегодня."
  - client: "спасибо, вы золото"

- day: 2026-06-18
  talk:
  - client: "сома не поймали, поймали комаров. а я еще и телефон утопил, прямо с лодки, так что все ваучеры пропали"
    asked:
    - "fishing weekend with friends"
    - "Что случилось с его телефоном?"
  - agent: "Ничего страшного, отправила все документы повторно."
  - client: "теперь август. Иссык-Куль, с 3 по 12, мы вчетвером плюс родители Асель, Болат Нурланович и Роза Сериковна"
    asked:
    - "Как зовут тестя и тёщу?"
    - "Who went with them to the lake in Kyrgyzstan?"
  - client: "тесть читает намаз и свинины на кухне быть не должно в принципе, он спросит и проверит"
    asked:
    - "Does anyone need halal food?"
  - agent: "Рекомендую южный берег, коттеджи «Ак-Толкун» возле Тамги: людей там меньше, чем в Чолпон-Ате, а вода чище. Есть дом на шестерых со своей кухней."
    asked:
    - "Какой берег Иссык-Куля мы рекомендовали и почему?"
  - client: "а вайфай есть? хотя не говорите, пусть не будет"
  - client: "берем"
  - agent: "Коттедж в «Ак-Толкуне» за вами, бронь IK-4471. Предоплата возвращается при отмене до 20 июля."
    asked:
    - "IK-4471"
    - "What was the cancellation deadline for the cottage?"

- day: 2026-07-09
  talk:
  - client: "Passports are back! Both got Schengen, multi-entry, valid until 15 September 2027. I was sweating for nothing"
    asked:
    - "До какого числа у него действует шенгенская виза?"
  - agent: "Wonderful news. Shall I confirm the hotels?"
  - client: "yes. The small ones from your list. In general I'll take an old house with ten rooms over any Hilton, in chains I forget which country I'm in"
    asked:
    - "Он предпочитает сетевые отели или бутик-отели?"
  - agent: "Confirmed: Casa das Gaivotas in Porto, reference PT-77120, and Patio do Limoeiro in Lisbon, reference PT-77164."
    asked:
    - "PT-77164"
    - "Номер брони отеля в Порту"
  - client: "Secret part. I booked Asel a class where they teach those little custard tarts, on the 23rd. Don't put it in the itinerary, she reads everything"
    asked:
    - "Какой сюрприз он готовил жене?"
  - agent: "Understood, I'll keep that in mind."
  - client: "and insurance from anybody except Arlan Polis. They still haven't paid me back for last summer"
    asked:
    - "С какой страховой компанией он не хочет иметь дела?"
  - agent: "Noted. I'll send you two quotes tomorrow."

- day: 2026-08-14
  talk:
  - client: "вернулись с озера. Ак-Толкун хорош, пляж пустой, абрикосы падают на крыльцо, ночью Млечный путь во всё небо. но матрасы как гамак, спина отваливается, мне надо чтоб жестко"
    asked:
    - "Отзыв о коттеджах на Иссык-Куле"
    - "Does he like a soft or a firm bed?"
  - agent: "Спасибо за отзыв! Как прошла дорога?"
  - client: "на Кордае простояли пять часов в жару. больше в воскресенье через границу на машине не едем никогда"
    asked:
    - "How long were they stuck at the border?"
  - client: "Ратмира там посадили на лошадь и всё, пропал человек. динозавры забыты, просит седло на день рождения"
    asked:
    - "Чем сейчас увлекается сын?"
  - agent: "Замечательно! Запишу."
  - client: "он кстати первого сентября идет в первый класс, так что с детьми теперь ездим строго в каникулы, отпрашивать не будем"
    asked:
    - "Can the kids travel during term time?"
  - agent: "Поняла, буду учитывать."
  - client: "всё, пошел песок из машины выгребать"

- day: 2026-09-03
  talk:
  - agent: "Глеб, авиакомпания изменила расписание: ваш вылет 16 сентября перенесли на 04:10. Можно согласиться или бесплатно поменять рейс."
  - client: "меняйте. всё что раньше восьми утра это не для нас, ночь не спишь и первый день отпуска в помойку"
    asked:
    - "Is he fine with very early departures?"
  - agent: "Поменяла на дневной рейс через Стамбул. Новый код брони на перелёт в Порту: R3ZD8N."
  - client: "отлично. дети на эти десять дней остаются у тещи, если мы вдруг не на связи и что-то случится, звоните ей, номер скину"
    asked:
    - "С кем оставались дети во время поездки в Португалию?"
    - "emergency contact"
  - client: "и маме санаторий в этом году не бронируйте, ей в октябре меняют хрусталик. перенесем на май"
    asked:
    - "Почему мама не поехала в санаторий в 2026 году?"
  - agent: "Хорошо, записала. Здоровья ей!"
  - client: "спасибо. что-то надо знать перед Лиссабоном?"
  - agent: "В 28-м трамвае много карманников, поэтому лучше ехать с самого утра, а рюкзак держать спереди. И возьмите нескользкую подошву, брусчатка там как лёд."
    asked:
    - "О чём мы предупреждали перед поездкой в Лиссабон?"

- day: 2026-09-29
  talk:
  - client: "Back from Portugal, ten days with only Asel and no kids, I forgot it's possible. Casa das Gaivotas is the best place I ever stayed: river from the window, a record player in the room, and they remembered our date without asking"
    asked:
    - "Какой отель понравился ему больше всех?"
    - "Куда он ездил с женой без детей этой осенью?"
  - agent: "I'm so glad to hear it! And the rest of the trip?"
  - client: "The Lisbon one, so-so. Bar under the window screaming until three, and they charged 38 euros for a minibar we never opened"
    asked:
    - "За что с него несправедливо взяли деньги в отеле?"
    - "Как ему гостиница в Лиссабоне?"
  - agent: "I'm sorry about that. I'll take it up with the hotel."
  - client: "On the anniversary evening we sat in a tiny cellar where a woman in a black shawl sang very sad songs with two guitars. Asel cried, me almost"
    asked:
    - "фаду"
    - "How did they celebrate on the night of their anniversary?"
  - client: "also I tried oysters and spent the next day hugging the toilet. Never again anything from a shell"
    asked:
    - "Было ли у него пищевое отравление в поездке?"
    - "Does he eat mussels or clams?"
  - agent: "Noted, I'll remember that."
  - client: "thank you for everything, really"

- day: 2026-10-20
  talk:
  - agent: "Глеб, добрый день! Вы просили осенью напомнить про документы."
  - client: "точно! спасибо, на той неделе сходим. вот видите, забыл же"
  - client: "мы тут переехали кстати, живем в коробках. курьера теперь не на Жарокова, а в Ремизовку, улица Арайлы 14, калитка зеленая"
    asked:
    - "Куда доставлять бумажные документы?"
    - "Has the client moved house?"
  - agent: "Спасибо, данные обновила."
  - client: "и у нас пополнение, вместе с домом досталась кошка, трехцветная, назвали Лебёдка. пёс в шоке"
    asked:
    - "Есть ли у клиента домашние животные?"
  - client: "из-за ипотеки на следующий год ужимаемся: одна большая поездка и не дороже полутора миллионов"
    asked:
    - "What is the travel budget for 2027?"
  - agent: "Поняла вас. Буду присылать только подходящие предложения."
  - client: "я к вам еще коллегу отправил, Санжар зовут, он хочет на Мальдивы делать предложение. не пугайтесь, он нервный но хороший"
    asked:
    - "Кого он к нам направил?"
  - agent: "Спасибо за рекомендацию, очень приятно!"

- day: 2026-11-11
  talk:
  - client: "hi, a dream question. On 2 August 2027 the Moon covers the Sun for six minutes over Luxor. I have waited for this since I was a student. Can we make it our one big trip?"
    asked:
    - "солнечное затмение"
    - "Какая большая поездка намечена на следующее лето?"
  - agent: "Luxor will be above 40 degrees and hotels are already very expensive for that date. I'd suggest Sfax in Tunisia: nearly as long in the shadow, much cheaper, and on the sea."
    asked:
    - "Какую замену Египту мы предложили?"
  - client: "hmm. I need to ask the family council"
  - client: "someone at work suggested watching from a cruise ship but no way. I was sick for nine hours on a ferry from Aktau to Baku, I don't do open sea"
    asked:
    - "Можно ли предлагать ему круиз?"
    - "Кого из семьи укачивает?"
  - agent: "Understood. I'll put together a few options."
  - client: "no hurry. And please remove me from the hot deals newsletter, it only makes me sad"
    asked:
    - "Хочет ли он получать рекламную рассылку?"
  - agent: "Done. Let me know if you need anything else."
  - client: "that's all, have a good evening"

- day: 2026-11-30
  talk:
  - client: "семейный совет постановил: Тунис, с 29 июля по 7 августа. Луксор отпадает, в такое пекло детей не потащу"
    asked:
    - "Какая большая поездка намечена на следующее лето?"
  - agent: "Отлично! Вот три отеля на ваши даты, у всех бесплатная отмена."
  - client: "нужен такой чтоб пускали на крышу, я повезу трубу со штативом, это 14 кило отдельным местом, хрупкое"
    asked:
    - "Will he bring any special baggage to Tunisia?"
  - agent: "Уточнила: в Dar El Kamar пускают. Поставила бронь TN-20802, депозит 300 000 тенге нужно внести до 15 января."
    asked:
    - "TN-20802"
    - "Какой платёж предстоит клиенту и до какого числа?"
  - client: "ок. новый паспорт Ратмиру получили, теперь до ноября 2036. на фото вылитый бандит"
    asked:
    - "Когда истекает паспорт сына?"
  - agent: "Спасибо, внесла в карточку."
  - client: "а, и Тася снова ест рыбу, тренер уговорил. мясо по-прежнему нет"
    asked:
    - "Is anyone in the family vegetarian?"
  - agent: "Записала, учту."

- day: 2026-12-15
  talk:
  - client: "с наступающим заранее, потом будет некогда. мы на праздники никуда, первый новый год в своем доме, мама приезжает к нам"
    asked:
    - "What are their plans for this New Year?"
  - agent: "И вас с наступающим! Нужна помощь с билетами?"
  - client: "да, ей из Караганды на 27 декабря, обратно 9 января. выкупите купе целиком, в прошлый раз сосед всю ночь смотрел ролики без наушников"
  - agent: "Оформила, билеты у вас на почте."
  - client: "спасибо. Асель передаст вам в офис медовик, не отказывайтесь, обидится"
  - client: "и на будущее, мне 6 марта сорок пять. застолья не хочу, хочу сбежать на пару дней куда-нибудь недалеко, где лежишь в горячей воде под открытым небом а вокруг снег"
    asked:
    - "Когда у клиента день рождения?"
    - "термальные источники"
  - agent: "Посмотрите Чунджу: около четырёх часов от города, бассейны с горячей минеральной водой прямо на улице. В будни там заметно тише и дешевле."
    asked:
    - "термальные источники"
    - "What did we suggest for his birthday getaway?"
  - client: "о. вернемся к этому после праздников"
  - agent: "Договорились. Хороших вам праздников!"

unrelated:
- "Какой у него размер обуви?"
- "Есть ли у клиента сертификат дайвера?"
- "За какой футбольный клуб он болеет?"
- "прививка от жёлтой лихорадки"
- "Что он говорил про сафари в Кении?"
- "прокат горных лыж и ски-пасс"
- "Какая у него группа крови?"
- "Курит ли кто-нибудь в семье?"
- "билеты в Диснейленд"
- "Какой кофе он пьёт?"
- "MX-63095"
- "Как настроить двустороннюю печать на принтере?"
- "Does he play golf?"
- "What did he think of Buenos Aires?"
- "Has he asked about paying in cryptocurrency?"
- "Who is his favourite novelist?"
- "Canadian work permit"
- "Does his wife go on yoga retreats?"
- "casino in Macau"
- "Which dentist does the family use?"
