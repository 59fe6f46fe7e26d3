# Two years of another fictional client's conversations, written and labelled by a language model
# that saw neither the code nor travel_history.yaml, whose format this is.
today: 2026-12-20
conversations:
- day: 2025-01-17
  talk:
  - client: "добрый день, мне вас посоветовала соседка по даче, Велта. меня Глеб зовут, сам я больше ничего бронировать не хочу, наигрался"
    asked:
    - "Откуда клиент узнал о нашем агентстве?"
  - agent: "Здравствуйте, Глеб! Буду рад помочь. Расскажите немного о себе и о том, с кем обычно ездите."
  - client: "живём в Риге, в Агенскалнсе. я, жена Инга, дочка Тася (13) и Мирон, ему в сентябре шесть будет. ездим то все вместе то как получится"
    asked:
    - "What are the names and ages of his children?"
  - client: "я лифты налаживаю, там дежурства, поэтому даты знаю максимум за пару месяцев. Инга вообще весь день людям пломбы ставит и каналы чистит, у неё запись до лета"
    asked:
    - "Кто его супруга по профессии?"
    - "What jobs has Gleb held?"
  - agent: "Спасибо, записал. Есть ли пожелания по перелётам и жилью?"
  - client: "во мне 197 см так что только у прохода, а лучше у аварийного выхода. и кровати без спинки в ногах пожалуйста, иначе сплю по диагонали"
    asked:
    - "Какое место в самолёте ему брать?"
  - client: "по деньгам: за ночь на всех до 160 евро, выше уже жаба душит"
    asked:
    - "Как менялся его потолок цены за ночь?"
  - agent: "Принято, буду учитывать при подборе."
  - client: "ок, напишу как созреем"
- day: 2025-02-11
  talk:
  - client: "Hi, Gleb here. Work laptop, no Cyrillic on it, so English today. They are sending me to a course in Tampere, 3 to 6 March."
    asked:
    - "Куда его отправляли на учёбу в марте 2025?"
  - agent: "English is fine. Shall I look for flights and a hotel?"
  - client: "yes pls. invoice must go to SIA Vertikal Serviss, with cost centre 4417 on it or accounting throws it back at me"
    asked:
    - "cost centre 4417"
    - "На какие компании мы выставляли счета за его командировки?"
  - agent: "Noted. Here are three hotels near the station: Koskiranta, Tehdas Inn and Pikku Torni."
  - client: "whichever has a real sauna. also I don't eat in the morning, just black coffee, so when I travel alone never pay extra for breakfast"
    asked:
    - "Нужен ли ему завтрак в одиночных поездках?"
  - agent: "Booked Tehdas Inn in Tampere, three nights, 327 euros. Confirmation TMP-58213."
    asked:
    - "TMP-58213"
  - client: "great. add my airBaltic Club number to the ticket, 7304418826, I always forget"
    asked:
    - "frequent flyer number"
  - agent: "Done. The documents are in your inbox."
- day: 2025-03-23
  talk:
  - client: "здрасьте. думаем про июнь, море, все вчетвером. только не огромный комбинат с браслетиками и аниматорами, я там на второй день зверею"
    asked:
    - "How has his attitude to all-inclusive resorts changed?"
  - agent: "Понял вас. Есть ли ограничения по питанию или здоровью?"
  - client: "у Мирона от кешью и фисташек отекает горло, возим с собой шприц-ручку. это серьёзно, один раз уже скорую вызывали"
    asked:
    - "Does anyone in the family have a food allergy?"
    - "Почему рискованно угощать сына пахлавой?"
  - agent: "Советую запад Крита, посёлок Каливес: песок, пологий вход в воду, а до больницы в Ханье около получаса."
    asked:
    - "Чем мы обосновали выбор Каливеса?"
  - client: "звучит норм. Инга просит чтоб была стиралка, она отказывается тащить четыре чемодана шмоток"
    asked:
    - "Which household appliance does his wife want in a rental?"
  - agent: "Вот три варианта апартаментов, ссылки отправил на почту."
  - client: "берём вторые, с лимоном во дворе"
  - agent: "Забронировал Lemonia House на Крите, 10–21 июня, 1540 евро за весь срок. Номер брони LH-90462."
    asked:
    - "Сколько стоило жильё на Крите?"
  - client: "спасибо!!"
- day: 2025-05-06
  talk:
  - client: "а машину там надо брать? если да то только автомат, у Инги в правах отметка что на механике нельзя, а рулить будет она"
    asked:
    - "Can we book them a stick shift?"
  - agent: "Машина пригодится. Берите у местной конторы Kriti Wheels с полной страховкой без франшизы: у них покрыты шины и днище, а дороги к пляжам каменистые."
    asked:
    - "Какой прокат авто мы рекомендовали и почему?"
  - client: "давайте. я-то сам за руль не сажусь, так и не сдал, три попытки и плюнул"
    asked:
    - "Есть ли у Глеба водительские права?"
  - agent: "Хорошо, оформляю. Детское кресло нужно?"
  - client: "бустер свой привезём. Кекса (это наш бигль) как всегда закинем тёще в Цесис, он там толстеет на кило в неделю"
    asked:
    - "Who looks after the dog while they are away?"
    - "Какие у них домашние животные?"
  - agent: "Записал. Ваучер придёт в течение дня."
  - client: "и ещё, не звоните мне пожалуйста, я в шахте всё равно не слышу. только текстом. голосовые тоже не надо"
    asked:
    - "preferred way to contact him"
  - agent: "Конечно, запомню."
- day: 2025-06-24
  talk:
  - client: "вернулись! отчитываюсь. Lemonia House твёрдая четвёрка: хозяйка Деспина каждое утро оставляла под дверью помидоры и яйца, но соседский петух начинал в 4:40 и не затыкался"
    asked:
    - "Что мешало им высыпаться в Греции?"
  - agent: "С возвращением! Спасибо за отзыв. Как всё остальное?"
  - client: "Тася на третий день наступила на морского ежа, иголки вынимали в частной клинике, отдали 140 евро. чек есть"
    asked:
    - "What injuries have family members had on holiday?"
  - agent: "Сочувствую. Пришлите чек и выписку, я передам документы."
  - client: "скину вечером. а лучшее за всю поездку это когда я один в пять утра уехал на велике к озеру с биноклем. два часа в камышах, малая выпь, рыжая цапля, счастье"
    asked:
    - "Is he into birdwatching?"
  - client: "а вот Кносс зря. жара, очередь, бетон крашеный. дети ныли, я тоже. больше никаких развалин с гидом"
    asked:
    - "Стоит ли предлагать ему археологические экскурсии?"
  - agent: "Понял, учту на будущее."
  - client: "фотки потом пришлю если разберу"
- day: 2025-08-12
  talk:
  - client: "привет. страховая за ежа перевела 105, остальное франшиза. ну хоть так"
    asked:
    - "Сколько возместили за лечение дочери?"
  - agent: "Хорошо, что выплата дошла. Чем ещё помочь?"
  - client: "хочу маму свозить на воды в октябре. Зоя Павловна, 74 года, зимой ей поставили титановое бедро, лестницы и ванна с бортиком отпадают"
    asked:
    - "Does his mother have mobility limits?"
    - "Как зовут маму клиента?"
  - client: "и она в самолёт не сядет ни за что, последний раз летала в 89м и до сих пор рассказывает как прощалась с жизнью"
    asked:
    - "У кого из родственников аэрофобия?"
  - agent: "Тогда рекомендую Бирштонас, санаторий Nemuno Slėnis: тише Друскининкая, а процедуры в том же корпусе, выходить на улицу не придётся. Из Риги довезёт водитель."
    asked:
    - "Which health resort did we suggest for his mother?"
  - client: "годится. только два отдельных номера, я её люблю но телевизор до часу ночи не вынесу"
    asked:
    - "Почему он не захотел жить с мамой в одной комнате?"
  - agent: "Готово: 6–13 октября, два одноместных номера, бронь BRS-7731."
    asked:
    - "BRS-7731"
  - client: "супер, оплачу завтра"
  - agent: "Спасибо, счёт действителен три дня."
- day: 2025-09-09
  talk:
  - client: "Hello again from the work laptop. My daughter qualified for a cadet tournament in Wroclaw, 15-16 November. She does epee, did I ever say? Inga goes with her."
    asked:
    - "Каким спортом занимается дочь?"
  - agent: "Congratulations to her! Any special luggage?"
  - client: "one long bag with the blades, 125 cm, about 14 kg. last time the club booked it as a normal suitcase and we paid a 90 euro penalty at the desk"
    asked:
    - "Размеры и вес негабаритного багажа Таси"
  - agent: "I'd go through Warsaw on one ticket and declare the bag as sports equipment in advance. Skip the 35-minute connection: outsize bags often miss it."
    asked:
    - "What did we advise about the connection on the way to the tournament?"
  - client: "ok. careful with the names, my wife kept her own, she is Inga Ozola. The kids and I are Jarcevs / Jarceva in the passports"
    asked:
    - "Какая фамилия у жены?"
  - agent: "Noted, I'll remember that."
  - client: "hotel anything walkable to the hall, they will only sleep there"
  - agent: "Here are three hotels within walking distance. Let me know which you prefer."
  - client: "first one. thx"
- day: 2025-10-15
  talk:
  - client: "ну что, мама от санатория в восторге, особенно от соляной комнаты и танцев по четвергам. завела там кавалера, бывший капитан из Клайпеды, теперь переписываются"
    asked:
    - "Что понравилось маме в санатории?"
    - "Who did his mother meet at the spa?"
  - agent: "Очень приятно слышать! А вам как?"
  - client: "мне скучно, но я переживу. а вот водитель ваш это кошмар. опоздал на 50 минут, всю дорогу дымил в окно и смотрел ролики на телефоне. на трассе!"
    asked:
    - "complaint about a transfer"
  - agent: "Приношу извинения, так быть не должно. Сегодня же разберусь."
  - agent: "Перевозчик Baltvia Transfer возвращает 85 евро за ту поездку. Больше я их вам ставить не буду."
    asked:
    - "Какого перевозчика мы обещали больше не заказывать?"
  - client: "ладно. деньги не переводите, пусть полежат у вас в счёт следующего раза"
    asked:
    - "Did he want the refund paid out or kept as credit?"
  - agent: "Хорошо, так и сделаем."
  - client: "всё, побежал, у меня люди между этажами сидят"
- day: 2025-11-27
  talk:
  - client: "секретное дело. 14 марта у нас с Ингой 15 лет как расписались, хочу увезти её на три дня без детей. она ничего не знает"
    asked:
    - "When is their wedding anniversary?"
  - agent: "Прекрасная идея. Что она любит?"
  - client: "она по выходным пропадает за гончарным кругом, весь балкон в кривых мисках. в любом городе фоткает плитку на стенах. шопинг и спа мимо"
    asked:
    - "Какое хобби у Инги?"
  - client: "думал Венецию, но она там была с первым мужем так что нет))"
    asked:
    - "Which Italian city is off the table, and why?"
  - agent: "Предлагаю на годовщину Порту: фасады в азулежу, и можно записаться на занятие по росписи изразцов. Остановиться советую в Casa das Andorinhas."
    asked:
    - "Что мы предложили на годовщину свадьбы?"
  - client: "о. да. только дегустаций не надо, я с 2019 года ни капли, а одна она не пойдёт"
    asked:
    - "Does he drink alcohol?"
    - "Уместно ли заказать ему шампанское в номер?"
  - agent: "Принято. Забронировал Порту на 13–16 марта, код перелёта Q7XK2D."
    asked:
    - "код брони на рейс в Порту"
  - client: "и всё по этой поездке шлите на gleb.j@example.org, семейный ящик она читает"
    asked:
    - "На какую почту отправлять документы по сюрпризу?"
  - agent: "Понял, так и сделаю."
- day: 2025-12-18
  talk:
  - client: "с наступающим! мы никуда не едем, 31го всегда топим баню на даче в Саулкрасты, это святое, так что новогодние туры можно мне не слать"
    asked:
    - "How does the family spend New Year's Eve?"
  - agent: "С наступающим! Хорошо, отметил."
  - client: "хотел спросить, у вас сертификаты бывают? тесть Айвар уходит на пенсию, 40 лет водил электрички. хотим скинуться, евро 400"
    asked:
    - "Кем работал отец жены?"
  - agent: "Да. Оформил подарочный сертификат GV-2025-318 на 400 евро, действует до 30 июня 2027 года."
    asked:
    - "When does the gift voucher expire?"
  - client: "отлично. кстати полез в документы, у Мирона паспорт кончается 9 мая 2026, пните меня весной"
    asked:
    - "До какого числа действовал старый паспорт сына и до какого действует новый?"
  - agent: "Обязательно напомню."
  - client: "спасибо вам за этот год вообще"
  - agent: "И вам спасибо! Хороших праздников."
- day: 2026-01-20
  talk:
  - client: "Hi! News: I quit the lifts. Since January I service wind turbines for a Danish firm, two weeks on, two weeks off. Practising my English on you, sorry."
    asked:
    - "What jobs has Gleb held?"
    - "Какой у него график на новой работе?"
  - agent: "Congratulations! Does anything change for your bookings?"
  - client: "work trips are now billed to Havvind Service ApS, attention Mette Krogh. forget the old company"
    asked:
    - "На какие компании мы выставляли счета за его командировки?"
    - "Mette Krogh"
  - client: "and the pay is better, so for family holidays you can go up to 240 a night now"
    asked:
    - "Как менялся его потолок цены за ночь?"
  - agent: "Noted, I've updated your profile."
  - client: "first thing is safety training in Esbjerg, 2-6 February. they drop you in a pool upside down in a fake helicopter, can't wait"
  - agent: "For Esbjerg, fly to Billund and take the direct bus, about an hour. It saves roughly two hours over Copenhagen and the train."
    asked:
    - "Как мы советовали добираться до Эсбьерга?"
  - client: "fine, do that. any cheap hotel"
  - agent: "All booked. You'll get the itinerary shortly."
- day: 2026-02-08
  talk:
  - client: "Back from Denmark. Never put me in Hotel Fyrlys again. Black mould in the shower, and the window was over a loading bay with fish trucks beeping all night."
    asked:
    - "В какую датскую гостиницу он просил больше не селить?"
    - "плесень в номере"
  - agent: "I'm sorry to hear that. Thank you for telling me."
  - client: "colleagues stayed at Pension Marsk, I went over for dinner. quiet, drying room for work clothes, owner bakes her own bread. next time there please"
    asked:
    - "Where does he want to stay on his next Esbjerg trip?"
  - agent: "Noted, I'll remember that."
  - client: "also my suitcase went to Oslo without me and came on day three. from now on harness and boots go in the cabin, so always get me a fare with the big carry-on"
    asked:
    - "Терялся ли у него когда-нибудь багаж?"
  - agent: "Understood. Is there anything else I can do?"
  - client: "oh and the company medical found I stop breathing at night. now I sleep with a mask and a little pump, so I need a socket right by the bed"
    asked:
    - "CPAP sleep apnea"
    - "Зачем ему розетка у кровати?"
  - agent: "Thanks, I'll add that to your requests."
- day: 2026-03-18
  talk:
  - client: "Порту это попадание в десятку. Инга до самого гейта думала что мы летим к моему начальнику на юбилей, потом ревела"
    asked:
    - "Как жена отреагировала на сюрприз?"
  - agent: "Как здорово! А гостиница понравилась?"
  - client: "Casa das Andorinhas лучшее где мы жили вообще. терраса на реку, пол тёплый, и кровать 220 см, я впервые в отеле вытянул ноги"
    asked:
    - "What is his favourite hotel of all?"
  - client: "из минусов: в старом трамвае у меня вытащили кошелёк. там было евро 60 и проездной, документы слава богу в сейфе лежали"
    asked:
    - "Has he ever been a victim of theft abroad?"
  - agent: "Очень жаль. Если понадобится помощь, пишите."
  - client: "да ерунда. ещё ходили вечером слушать этих тёток в чёрных шалях, которые под гитару про тоску поют. думал усну, а в итоге купил две пластинки"
    asked:
    - "Понравилось ли ему фаду?"
  - agent: "Рад, что поездка удалась. Напоминаю, как вы просили, про паспорт Мирона."
  - client: "уже сделали! новый до 2 марта 2031"
    asked:
    - "До какого числа действовал старый паспорт сына и до какого действует новый?"
  - agent: "Отлично, данные обновил."
- day: 2026-04-07
  talk:
  - client: "так, лето. хотим в июле дом на колёсах и по Норвегии, две недели, фьорды, всё такое"
    asked:
    - "Что стало с идеей поехать на кемпере?"
  - agent: "Отличный план. Посчитаю варианты и вернусь к вам."
  - client: "только учтите Мирона на серпантинах выворачивает минут через двадцать, таблетки не особо помогают"
    asked:
    - "Who gets carsick?"
  - agent: "Спасибо, учту при составлении маршрута."
  - client: "а Тася с января не ест ни мяса ни рыбы, принципиально. сыр и яйца ест. готовим теперь две кастрюли"
    asked:
    - "Есть ли в семье вегетарианцы?"
  - agent: "По Норвегии выходит около 4900 евро: аренда, топливо, паромы и стоянки, без еды."
    asked:
    - "How much was our estimate for Norway?"
  - client: "ого. ладно, покажу Инге"
  - agent: "Конечно, не тороплю."
- day: 2026-04-26
  talk:
  - client: "всё, отбой с автодомом и Норвегией. Инга сказала что две недели рулить сараем и мыть посуду в тазике это не отпуск"
    asked:
    - "Что стало с идеей поехать на кемпере?"
  - agent: "Понимаю. Что рассматриваем взамен?"
  - client: "не смейтесь. я помню что говорил про браслетики, но после вахт хочу лежать и чтоб кормили. давайте всё включено, я сдаюсь"
    asked:
    - "How has his attitude to all-inclusive resorts changed?"
  - agent: "Вот три отеля на выбор, описания во вложении."
  - client: "а вы бы сами какой взяли"
  - agent: "Я бы взял Borova Gora в Албене: всего 120 номеров, состав каждого блюда подписан, а в июле там не так жарко, как в Турции."
    asked:
    - "Почему мы советовали Болгарию, а не Турцию?"
  - client: "ок берём. платить буду двумя частями, половину сейчас половину после 10 июня, у нас крыша на даче съела все запасы"
    asked:
    - "Why did he ask to pay in instalments?"
  - agent: "Оформил Албену на 8–19 июля, четверо, с перелётом 3860 евро. Заявка ALB-44907."
    asked:
    - "ALB-44907"
    - "Во сколько обошёлся семейный отпуск в июле 2026?"
  - client: "и никаких вылетов раньше девяти утра если с детьми, умоляю"
    asked:
    - "Is a 6 am departure OK when the kids come along?"
  - agent: "Принято, запомню."
- day: 2026-05-12
  talk:
  - client: "привет, срочное. мы с Янисом (друг, за одной партой сидели) хотим 22-24 мая на Сааремаа, там морская форель и сарган пошёл. спиннинги свои"
    asked:
    - "Where did he go fishing last spring?"
    - "Откуда он знает Яниса?"
  - agent: "Добрый день! Какое жильё нужно?"
  - client: "любая изба у воды с коптильней. но две спальни, Янис храпит как дизель"
    asked:
    - "Which of his friends snores?"
  - agent: "Есть хутор Kadaka Talu, 190 евро за две ночи. Билет на паром Виртсу — Куйвасту советую купить заранее на конкретное время: в пятницу в живой очереди можно простоять часа три."
    asked:
    - "Что мы советовали насчёт переправы на остров?"
  - client: "берите и то и то. поедем на его пикапе"
  - agent: "Готово, подтверждения на почте."
  - client: "да, я теперь тоже с правами между прочим! с четвёртого раза, в 44 года. но за границей пока рулить боюсь"
    asked:
    - "Есть ли у Глеба водительские права?"
  - agent: "Поздравляю! Хорошей поездки."
- day: 2026-06-03
  talk:
  - client: "Hi, writing from the boat, bad signal. My brother Stas is getting married on 19 September in Halifax, he has lived there eleven years. I'm the best man."
    asked:
    - "Где живёт его брат?"
  - agent: "Wonderful news. Who is travelling?"
  - client: "me and Tasya only, to Halifax and back. Inga can't close the practice and the little one just starts first grade"
    asked:
    - "Кто из семьи не полетел в Канаду и почему?"
  - agent: "You'll each need an eTA for Canada. Apply only on the government site, it's 7 Canadian dollars. I also recommend carrying a notarised consent letter from Tasya's mother."
    asked:
    - "Какие документы мы советовали оформить для Канады?"
  - client: "ok. over the ocean I'm ready to pay for premium economy, anything longer than six hours my knees don't forgive. business no, that's robbery"
    asked:
    - "Which cabin class does he want on long-haul flights?"
  - agent: "Ticketed: Riga to Halifax via Frankfurt, 16 to 24 September, 2,710 euros for two. Booking reference M4TR8W."
    asked:
    - "M4TR8W"
  - client: "no hotel needed, we sleep at the bride's parents, they have a lobster boat and a spare attic"
    asked:
    - "У кого они собирались ночевать в Галифаксе?"
  - agent: "Noted. Have a safe shift."
- day: 2026-06-22
  talk:
  - client: "вторую половину перевёл, гляньте дошло ли"
  - agent: "Да, платёж получен, спасибо."
  - client: "а страховку каждый раз отдельно брать или как? я что-то часто стал мотаться"
  - agent: "Выгоднее годовой семейный полис: 212 евро, весь мир, окупается с третьей поездки. Работу на высоте он не покрывает, это должен страховать работодатель."
    asked:
    - "What kind of insurance did we recommend?"
  - client: "давайте его"
  - agent: "Полис оформлен, номер FAM-660213, действует по 30 июня 2027 года."
    asked:
    - "номер страхового полиса"
  - client: "и запишите на всякий: если что случится а мы оба недоступны, ищите Ингину сестру Байбу, она в Елгаве и всегда на связи"
    asked:
    - "emergency contact"
  - agent: "Записал. Хорошего Лиго!"
- day: 2026-07-21
  talk:
  - client: "мы дома. Borova Gora: еда хорошая, повар лично водил Мирона вдоль раздачи и показывал что ему можно. за это им всё прощаю"
    asked:
    - "Как в болгарском отеле отнеслись к питанию сына?"
  - agent: "С возвращением! А было что прощать?"
  - client: "ну лежаки. в семь утра уже всё в полотенцах а людей нет. и вайфай только в холле, Тася страдала"
    asked:
    - "What annoyed them about the hotel in Albena?"
  - client: "зато мелкий поплыл! сам, без нарукавников, от бортика до бортика"
    asked:
    - "Умеет ли Мирон плавать?"
  - client: "Инга правда в предпоследний день поскользнулась у бассейна, трещина в запястье, месяц в гипсе"
    asked:
    - "What injuries have family members had on holiday?"
  - agent: "Очень сочувствую, пусть скорее поправляется. Как долетели?"
  - client: "обратно просидели в Варне пять часов, у самолёта что-то с гидравликой. дали по бутылке воды и всё"
    asked:
    - "Сколько они ждали задержанный рейс этим летом?"
  - agent: "За такую задержку вам положена компенсация по регламенту ЕС 261. Сохраните посадочные и не соглашайтесь на ваучеры авиакомпании, претензию я подам сам."
    asked:
    - "What did we tell him to do after the flight delay?"
  - client: "о, давайте"
- day: 2026-08-14
  talk:
  - client: "привет, есть новости от авиакомпании?"
  - agent: "Да, претензию по рейсу из Варны удовлетворили: 1600 евро на четверых, деньги придут в течение двух недель."
    asked:
    - "Сколько в итоге заплатила авиакомпания по претензии?"
  - client: "вот это да. пойдёт в копилку на мечту. я с детства хочу на Хоккайдо зимой, посмотреть как журавли на снегу танцуют. к пятидесяти может соберусь"
    asked:
    - "What's on his bucket list?"
    - "Is he into birdwatching?"
    - "Говорил ли он что-нибудь про Японию?"
  - agent: "Красивая цель. Запомню."
  - client: "ещё мы переехали, теперь Марупе, Лиепу 12. бумажное если что туда. до аэропорта десять минут, такси больше заказывать не надо"
    asked:
    - "current home address"
  - agent: "Спасибо, данные обновил. С новосельем!"
  - client: "к дому прилагалась кошка, прежние хозяева оставили. назвали Ипотека"
    asked:
    - "Какие у них домашние животные?"
  - agent: "Отличное имя. Пишите, если что-то понадобится."
- day: 2026-09-27
  talk:
  - client: "Home from Canada, and my head is still in English. The party was great, I only forgot half of my speech."
  - agent: "Welcome back! How was the trip?"
  - client: "best day was on a zodiac off Brier Island, a humpback came up ten metres from us. Tasya now says she will study marine biology"
    asked:
    - "Где они видели китов?"
    - "Кем хочет стать дочь?"
  - client: "but Frankfurt, never again. 70 minutes, bus, passport queue, we ran like idiots and got in as the door closed. route me through Helsinki or Copenhagen even if it costs more"
    asked:
    - "Через какой аэропорт не делать ему пересадку?"
  - agent: "Understood, I'll keep that in mind."
  - client: "also I left my Zeiss binoculars in the seat pocket on the way home. they were my late father's. can anything be done?"
    asked:
    - "Что он забыл в самолёте?"
  - agent: "I've filed a lost property report, case LF-208855. I'll write as soon as I hear."
    asked:
    - "lost property case number"
  - client: "thank you, really"
  - agent: "You're welcome."
- day: 2026-10-09
  talk:
  - agent: "Глеб, хорошая новость: бинокль нашёлся. Его можно забрать в рижском аэропорту до конца месяца."
    asked:
    - "Were the binoculars ever found?"
  - client: "ааа спасибо!!! завтра же поеду"
  - client: "раз уж вы тут. тесть надумал куда деть сертификат: хочет в мае по Швейцарии на этом красном поезде с окнами до потолка. с тёщей вдвоём"
    asked:
    - "На что Айвар решил потратить подарок?"
  - agent: "Советую им Бернина-экспресс от Кура до Тирано: четыре часа вместо восьми у Ледникового, пожилым людям это легче."
    asked:
    - "Which scenic railway did we recommend for the in-laws?"
  - client: "передам. только они по-английски ни слова, латышский русский и у тёщи школьный немецкий. и всё им надо на бумаге, телефоны кнопочные"
    asked:
    - "На каких языках говорят родители Инги?"
    - "Can his wife's parents use mobile tickets?"
  - agent: "Понял, учту."
  - client: "даты скажут после рождества"
  - agent: "Хорошо, буду ждать."
- day: 2026-10-28
  talk:
  - client: "я быстро. курсы по редукторам в Гамбурге, 9-12 ноября, счёт как обычно"
    asked:
    - "Куда он ездил по работе в прошлом месяце?"
  - agent: "Конечно. Вот три отеля рядом с учебным центром."
  - client: "только не тот где стеклянная стена в ванной, кто это придумывает. и чтоб окно открывалось, от закупоренных комнат с кондеем у меня башка трещит"
    asked:
    - "От чего у него в гостиницах болит голова?"
  - agent: "Забронировал Elbkontor в Гамбурге, три ночи, подтверждение HH-31906. Бесплатная отмена до 6 ноября."
    asked:
    - "What was the cancellation deadline for the Hamburg hotel?"
  - client: "есть там чем заняться после учёбы? не бары"
  - agent: "Загляните в Miniatur Wunderland, это огромный макет железной дороги. Берите поздний сеанс, когда школьные группы уже уйдут."
    asked:
    - "Куда мы посоветовали сходить вечером в Гамбурге?"
  - client: "ха, ладно. спс"
  - agent: "Пожалуйста. Хорошей поездки."
- day: 2026-11-16
  talk:
  - client: "думаем про февраль, хочется снега. на горных лыжах никто из нас не стоит и не собирается, мы по равнине, классикой, с термосом"
    asked:
    - "Downhill or cross-country?"
  - agent: "Понял. Что ещё важно?"
  - client: "Инга ни разу не видела как небо зелёным полыхает, очень хочет. а я после работы видел уже раз пять и молчу чтоб не бесить"
    asked:
    - "Кто мечтает увидеть северное сияние?"
  - agent: "Рекомендую Юлляс, деревню Якясломполо: около 300 км трасс и мало засветки. В Рованиеми дороже и толпы. Стеклянное иглу не берите, обычный коттедж втрое дешевле."
    asked:
    - "Почему мы отговаривали от Рованиеми?"
  - client: "ок. и без катания на хаски, Тася считает это эксплуатацией, будет скандал на всю Лапландию"
    asked:
    - "Можно ли предложить им собачьи упряжки?"
  - agent: "Принято. Вот три коттеджа, посмотрите."
  - client: "третий, с камином"
  - agent: "Забронировал коттедж Kelo 7 в Юллясе на 13–20 февраля 2027, бронь YL-80154. Внесён аванс 450 евро, остаток 1130 нужно оплатить до 14 января."
    asked:
    - "Сколько осталось доплатить за коттедж и к какому сроку?"
    - "What dates has the Lapland cottage been booked for, originally and now?"
  - client: "принял"
- day: 2026-12-02
  talk:
  - client: "беда, мне вахту передвинули, в феврале я в море до 25го. можно Лапландию сдвинуть?"
    asked:
    - "Из-за чего пришлось переносить зимнюю поездку?"
  - agent: "Сейчас уточню у владельца."
  - agent: "Перенёс коттедж на 6–13 марта 2027, номер брони прежний. Сбор за изменение 40 евро, я закрыл его из ваших средств, которые лежали у нас."
    asked:
    - "What dates has the Lapland cottage been booked for, originally and now?"
    - "сбор за изменение брони"
  - client: "фух. и ещё с нами просится Тасина подружка Элза, родители за неё платят сами. спальных мест хватит?"
    asked:
    - "Кто кроме семьи собирается с ними в Финляндию?"
  - agent: "Да, места хватит. Пришлите её данные, когда будут."
  - client: "пришлю. у неё кстати целиакия, так что узнайте есть ли в местном магазине что-то для таких"
    asked:
    - "Who needs gluten-free food?"
  - agent: "Хорошо, узнаю и напишу."
  - client: "спасибо, вы как всегда"
- day: 2026-12-15
  talk:
  - client: "Hi, last one this year. Mum turns 76 in April and announced she wants to see the tulips in Holland. With her gentleman, imagine."
    asked:
    - "Куда мама хочет поехать следующей весной?"
  - agent: "How lovely. Shall I put some ideas together?"
  - client: "yes but no rush. I'm paying, 2500 tops for both of them, and she must not find out what it costs or she will refuse"
    asked:
    - "Какой бюджет на мамину поездку в Нидерланды?"
  - agent: "For the two of them I'd suggest the overnight ferry from Klaipeda to Kiel, then a private car to Leiden. Mid-April on a weekday is best for Keukenhof."
    asked:
    - "How did we propose getting his mother to the Netherlands?"
  - client: "sounds right. I'm offshore with no phone from 4 to 18 January, anything urgent Inga decides, she can approve payments too"
    asked:
    - "Кто принимает решения, пока он без связи в январе?"
  - agent: "Noted, I'll remember that."
  - client: "happy holidays!"
  - agent: "Happy holidays to you and the family!"
unrelated:
- "Какой у него размер обуви?"
- "виза в Индию"
- "Что он говорил про сафари в Танзании?"
- "За какой футбольный клуб он болеет?"
- "прививка от жёлтой лихорадки"
- "Как им понравился Диснейленд?"
- "Какая у него группа крови?"
- "отзыв об отеле в Дубае"
- "Играет ли кто-нибудь в семье на скрипке?"
- "оплата криптовалютой"
- "Когда он летал на воздушном шаре?"
- "Какой университет окончил Глеб?"
- "golf tee times"
- "Does he have a scuba certificate?"
- "What did we recommend in Buenos Aires?"
- "Has he ever run a marathon?"
- "casino in Las Vegas"
- "Which novels does his wife like?"
- "horse riding lessons"
- "How was the trek to Machu Picchu?"
