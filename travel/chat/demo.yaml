# Fictional people, written as sample data. A fact is [key, value, the words that state it].

demo-marina:
  name: Марина
  conversations:
    - days_ago: 260
      language: ru
      summary: Марина рассказала о своих предпочтениях и выбирала отель в Барселоне.
      messages:
        - client: Здравствуйте! Меня зовут Марина, живу в Москве, паспорт российский.
          facts:
            - [name, Марина, Меня зовут Марина]
            - [home_city, Москва, живу в Москве]
            - [citizenship, RU, паспорт российский]
        - agent: Здравствуйте, Марина! Куда хотите поехать и что для вас важно?
        - client: В Барселону. Я веган, люблю место у прохода, нужен завтрак. Бюджет 1000–1500 евро.
          facts:
            - [diet, vegan, Я веган]
            - [seat, aisle, люблю место у прохода]
            - [breakfast, true, нужен завтрак]
            - [budget, {min: 1000, max: 1500, currency: EUR, per: trip}, Бюджет 1000–1500 евро]
        - agent: Запомню. Подберу отели с веганским завтраком.
    - days_ago: 220
      language: ru
      summary: Марина пожаловалась на шум от стройки в Hilton Diagonal Mar.
      messages:
        - client: В Hilton Diagonal Mar было очень шумно из-за стройки, я не спала всю неделю.
          episode: В Барселоне в Hilton Diagonal Mar было очень шумно из-за стройки, Марина не спала всю неделю.
          facts:
            - [avoid_hotel, Hilton Diagonal Mar, В Hilton Diagonal Mar было очень шумно из-за стройки]
            - [last_problem, В Hilton Diagonal Mar было очень шумно из-за стройки, В Hilton Diagonal Mar было очень шумно из-за стройки]
        - agent: Мне очень жаль. Больше не буду его предлагать.
        - client: Спасибо. Я совсем не переношу шум.
          facts:
            - [quiet, true, Я совсем не переношу шум]
        - agent: Значит, теперь только тихие отели.

demo-oliver:
  name: Oliver
  conversations:
    - days_ago: 400
      language: en
      summary: Oliver introduced himself and told of a trip to Lisbon.
      messages:
        - client: Hi, I'm Oliver. I live in Manchester and I have a British passport.
          facts:
            - [name, Oliver, I'm Oliver]
            - [home_city, Manchester, I live in Manchester]
            - [citizenship, GB, I have a British passport]
        - agent: Good to meet you, Oliver. How do you like to travel?
        - client: I take the aisle, my wife prefers the window. We had our honeymoon in Lisbon and loved the trams.
          episode: Oliver and his wife had their honeymoon in Lisbon and loved the trams.
          facts:
            - [seat, aisle, I take the aisle]
            - [wife.seat, window, my wife prefers the window]
        - agent: Noted, for both of you.
    - days_ago: 12
      language: en
      summary: Oliver has moved to London, and began to plan a trip to Rome.
      trip: {destination: Rome}
      messages:
        - client: I moved to London last month. I never spend more than 200 EUR a night. Thinking about Rome.
          facts:
            - [home_city, London, I moved to London last month]
            - [budget, {max: 200, currency: EUR, per: night}, I never spend more than 200 EUR a night]
        - agent: Rome it is. Which dates do you have in mind?

demo-aigerim:
  name: Айгерим
  conversations:
    - days_ago: 90
      language: ru
      summary: Айгерим путешествует с дочерью и рассказала о потерянном багаже.
      messages:
        - client: Я Айгерим, гражданка Казахстана, летаю из Алматы. Езжу с дочкой, ей 7 лет. Едим только халяль.
          facts:
            - [name, Айгерим, Я Айгерим]
            - [citizenship, KZ, гражданка Казахстана]
            - [home_city, Алматы, летаю из Алматы]
            - [companion, "дочь, 7 лет", "Езжу с дочкой, ей 7 лет"]
            - [diet, halal, Едим только халяль]
        - agent: Спасибо, Айгерим, всё запомню.
        - client: Летом на пересадке в Стамбуле потеряли наш чемодан.
          episode: Летом на пересадке в Стамбуле потеряли чемодан Айгерим.
          facts:
            - [last_problem, На пересадке в Стамбуле потеряли чемодан, на пересадке в Стамбуле потеряли наш чемодан]
        - agent: Сочувствую. Буду в первую очередь смотреть прямые рейсы.

demo-staff:
  name: Staff
  staff: true
