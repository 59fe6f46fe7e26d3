# Questions on the starter documents, written and labelled by a language model. Each is listed
# under the English heading of the section that answers it, in either language.
barcelona:
  Quiet areas:
  - В каком районе Барселоны не шумно по ночам?
  - Where should a light sleeper stay in Barcelona?
  Hotels we recommend:
  - Сколько стоит ночь в Praktik Bakery?
  - Какую гостиницу посоветуете в Барселоне?
  When to go:
  - Можно ли купаться в Барселоне в начале мая?
  - What is the weather like in Barcelona in August?
  From the airport:
  - Как добраться из Эль-Прата в город?
  - How much is a cab from Barcelona airport?
  Food:
  - Где поесть вегану в Барселоне?
  Sights:
  - Нужно ли заранее покупать билеты в Sagrada Familia?
  Safety:
  - Воруют ли в Барселоне?
  - Is Barcelona safe for tourists?
destinations:
  Madrid, Spain:
  - Когда в Прадо бесплатный вход?
  Mallorca, Spain:
  - Какой пляж на Майорке подойдёт малышу?
  Lisbon, Portugal:
  - Удобно ли в Лиссабоне с коляской?
  Porto, Portugal:
  - Где попробовать портвейн?
  Paris, France:
  - В какой день не работает Лувр?
  Nice, France:
  - Как доехать до Монако?
  Rome, Italy:
  - Какой дресс-код в римских церквях?
  - When is the best time to visit Rome?
  Milan, Italy:
  - Когда скидки в миланских магазинах?
  Venice, Italy:
  - Бывают ли в Венеции наводнения?
  London, United Kingdom:
  - Пустят ли в Англию по шенгену?
  Amsterdam, Netherlands:
  - Когда ехать смотреть на тюльпаны?
  Berlin, Germany:
  - Работают ли магазины в Берлине в воскресенье?
  Vienna, Austria:
  - Как недорого попасть в Венскую оперу?
  Prague, Czechia:
  - Какие деньги в Чехии?
  Budapest, Hungary:
  - Where can I soak in thermal baths in winter?
  Athens, Greece:
  - Откуда отправляются паромы на греческие острова?
  Belgrade, Serbia:
  - Сербия — это Шенген?
  Istanbul, Turkey:
  - Далеко ли друг от друга аэропорты Стамбула?
  Antalya, Turkey:
  - Где в Турции песчаные пляжи?
  Tbilisi, Georgia:
  - Когда в Грузии собирают виноград?
  Yerevan, Armenia:
  - Что посмотреть рядом с Ереваном?
  Dubai, United Arab Emirates:
  - Можно ли везти таблетки в Эмираты?
  - How hot is Dubai in July?
  Hurghada, Egypt:
  - Где покататься на кайте?
  Sharm El Sheikh, Egypt:
  - Где лучше всего плавать с маской?
  Maldives:
  - Можно ли привезти своё вино на Мальдивы?
  Bangkok, Thailand:
  - Можно ли взять вейп в Таиланд?
  Phuket, Thailand:
  - Когда на Пхукете дожди?
  Bali, Indonesia:
  - Куда поехать учиться сёрфингу?
  Nha Trang, Vietnam:
  - Когда во Вьетнаме тайфуны?
  Tokyo, Japan:
  - Когда цветёт сакура?
  - Should I tip in Japan?
  New York, United States:
  - Сколько оставлять на чай в Америке?
  Moscow, Russia:
  - Will my Visa card work in Moscow?
  Saint Petersburg, Russia:
  - Когда в Питере белые ночи?
  Sochi, Russia:
  - Когда лыжный сезон в Красной Поляне?
  Kazan, Russia:
  - На сколько дней ехать в Казань?
  Almaty, Kazakhstan:
  - Есть ли горные лыжи в Казахстане?
visas:
  Who needs a Schengen visa:
  - Нужна ли россиянам виза в Испанию?
  - How many days can I stay in Schengen?
  Schengen visa fee:
  - Сколько стоит шенген?
  - Платят ли дети за визу?
  - How much is a Schengen visa?
  When to apply:
  - Как долго делают визу?
  - How early can I apply for a visa?
  Documents for a Schengen visa:
  - Какие бумаги собрать для консульства?
  - Do I need a bank statement?
  Travel insurance:
  - На какую сумму нужен медицинский полис?
  - Does insurance cover skiing?
  Passport validity:
  - Загранник кончается через четыре месяца, пустят в Таиланд?
  - My passport expires soon. Can I travel?
  If a visa is refused:
  - Вернут ли деньги, если не дадут визу?
  - What if my visa application is denied?
  Travelling with children:
  - Нужно ли разрешение отца, если лечу с дочкой одна?
  Transit:
  - Нужна ли виза для стыковки в Европе?
  - Do I need a visa for a layover?
baggage:
  Hand luggage:
  - Какого размера сумку можно взять в салон?
  - What are the carry-on limits?
  Checked baggage allowance:
  - Сколько килограммов можно сдать в багаж?
  - Входит ли чемодан в тариф Basic?
  Excess baggage:
  - Чемодан весит 27 кг, сколько доплачивать?
  - How much is a second bag?
  Liquids:
  - Можно ли пронести шампунь в самолёт?
  - Can I take baby food through security?
  Batteries:
  - Куда положить пауэрбанк?
  - Можно ли сдать power bank в багаж?
  Lost or damaged baggage:
  - Что делать, если чемодан не прилетел?
  - The airline broke my suitcase
  Sports equipment:
  - Сколько стоит провезти велосипед?
  - Can I bring my snowboard?
  Pets:
  - Можно ли лететь с котом?
  - What does my dog need to fly?
  Pushchairs:
  - Надо ли платить за коляску в самолёте?
  - Can I take a stroller to the gate?
  Special meals:
  - Как заказать кошерную еду в полёте?
  Checking in for a flight:
  - За сколько приезжать в аэропорт?
  - When does online check-in open?
fees:
  Agency service fee:
  - Вы берёте комиссию?
  - Do you charge for your services?
  Changing a flight:
  - Сколько стоит поменять билет на другой день?
  - What does it cost to rebook my flight?
  Changing a hotel stay:
  - Можно ли сдвинуть даты проживания?
  City tax:
  - Какой курортный сбор в Риме?
  - Is the tourist tax included?
  Children's prices:
  - Есть ли скидка на детский билет?
  - Do babies fly free?
  How long a price holds:
  - Что будет, если цена вырастет, пока я думаю?
  Paying safely:
  - Можно прислать вам данные карты?
  - When will I be charged?
  Hotel check-in and check-out:
  - Во сколько заселение?
  - Can I keep the room until the evening?
refunds:
  Refunds for flights:
  - Можно ли сдать авиабилет?
  - Какой штраф за возврат по тарифу Standard?
  - Is a Basic ticket refundable?
  Cancelling a hotel:
  - До какого момента можно отказаться от гостиницы без штрафа?
  - What is the hotel cancellation policy?
  How to ask for a refund:
  - Как мне отменить бронирование?
  When the money arrives:
  - Через сколько дней вернутся деньги?
  - How long does a refund take?
  If the airline cancels or delays:
  - Самолёт опоздал на пять часов, что мне положено?
  - My flight was cancelled by the airline
  Illness:
  - Я попала в больницу и не могу лететь, что с деньгами?
  - What if I get sick before the trip?
  Missing a flight:
  - Что будет с обратным билетом, если я пропущу вылет?
  Complaints about a hotel:
  - В номере грязь, куда жаловаться?
  - The room is nothing like the photos

# The documents do not answer these.
unanswered:
- Привет!
- Спасибо, до свидания
- ok thanks
- Какой сегодня курс биткоина?
- Как решить квадратное уравнение?
- Who won the football world cup?
- Напиши стихотворение про трактор
- How do I reset my router?
- Что такое фотосинтез?
- What is the capital of Peru?
- Как поменять масло в двигателе?
- Есть ли жизнь на Марсе?
- Сколько стоит билет на Луну?
- Какие прививки нужны для Кении?
- Можно ли запускать дрон в Исландии?
- Do you sell gift certificates?
- Какой адрес у вашего офиса?
- Do you have a loyalty programme?
- Нужны ли международные права для аренды машины?
- What is the wifi password at the hotel?
- Can I bring a hunting rifle to Namibia?
- Сколько стоит круиз по Антарктиде?
- Есть ли у вас вакансии?
- Which SIM card should I buy in Brazil?
