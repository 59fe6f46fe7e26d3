# How people head a column. A fact key's own label, in either language, is understood as well.
headers:
  full_name: name, full name, client, customer, traveller, traveler, tourist, guest, passenger, contact person, contact name, first and last name, name and surname, surname and name, фио, ф и о, имя, полное имя, клиент, турист, заказчик, покупатель, контактное лицо, имя и фамилия, фамилия имя, фамилия имя отчество, имя отчество, как зовут
  first_name: first name, firstname, given name, forename
  last_name: last name, lastname, surname, family name, фамилия
  middle_name: middle name, patronymic, отчество
  email: email, e mail, mail, почта, эл почта, электронная почта, электронка, электронной почты, эл почты, мейл, мэйл, имейл, емейл, емайл, е мейл, е мэйл, е mail, емэйл, мыло
  phone: phone, telephone, tel, mobile, mob, cell, cell phone, mobile phone, whatsapp, телефон, тел, моб, мобильный, мобильный телефон, моб тел, моб телефон, контакты, сотовый, сотовый телефон, ватсап
  staff_note: note, notes, comment, remark, staff note, internal note, manager note, manager comment, комментарий, коммент, примечание, прим, заметка, пометка, комментарий менеджера
  note: wishes, preferences, special requests, requests, shared note, пожелания, предпочтения, особые пожелания
  currency: currency, budget currency, валюта, валюта бюджета
  home_city: city, town, home town, hometown, city of residence, lives in, based in, location, departure city, flies from, home airport, город, город проживания, город вылета, место жительства, вылет из
  citizenship: nationality, passport country, гражданство
  language: lang, язык, язык общения
  budget: trip budget, max budget, бюджет, бюджет поездки
  diet: dietary, dietary needs, dietary requirements, dietary restrictions, food, meal, диета, питание, еда, ограничения в еде, ограничения по еде
  seat: seat, seating, место, место в самолёте, кресло
  cabin: class, cabin class, flight class, travel class, класс, класс перелёта, класс обслуживания
  quiet: quiet, quiet hotel, quiet room, needs quiet, тишина, тихий отель, тихий номер, нужна тишина
  breakfast: breakfast, завтрак
  stars: stars, star rating, min stars, hotel category, звёзды, звёздность, звёздность отеля, категория отеля
  loyalty: loyalty, loyalty card, frequent flyer, бонусная карта, карта лояльности, мильная карта
  contact_channel: contact by, contact via, contact method, contact channel, channel, способ связи, канал связи, связь
  companion: companions, travelling with, family, kids, children, дети, с кем ездит, спутники, семья, состав семьи
  liked_hotel: favourite hotel, favorite hotel, любимый отель
  avoid_hotel: avoid hotel, hotels to avoid, нежелательный отель
  avoid_airline: avoid airline, airlines to avoid, нежелательная авиакомпания, не летает
  last_product: last trip, last booking, последняя поездка, последний тур
# These add nothing to a header: "Client's phone number" is "phone".
header_filler: client, customer, s, number, no, address, contact, preferred, preference, usual, typical, primary, main, home, per, a, an, the, in, of, for, клиента, туриста, номер, адрес, контактный, предпочтительный, предпочтения, обычный, основной, тип, на, в, за, по
# These may follow "budget", and say how to read its cells.
budget_terms: trip, night, thousand, thousands, k, поездку, тур, ночь, сутки, тыс, тысяч

# Further words for a choice, beyond the vocabulary's own.
values:
  ru: russian, rus, рус, русский
  en: english, eng, англ, английский
  vegan: веганка, веганство, веганский, веганы
  vegetarian: veggie, вегетарианка, вегетарианство, вегетарианский, вегетарианцы, без мяса, no meat, не ест мясо
  pescatarian: pescetarian, пескетарианка
  halal: халал, халяльный
  kosher: кошерный
  gluten_free: gf, no gluten, безглютеновая
  lactose_free: no lactose, dairy free, безлактозная
  none: any, anything, regular, standard, normal, обычное, любое, всё, всеядный, ест всё
  business: бизнес
  economy: econom, экономический
  premium_economy: premium, премиум, комфорт
  first: первый
  window: окошко
boards:
  all_inclusive: all inclusive, ai, uai, всё включено, олл инклюзив
  half_board: half board, hb, полупансион
value_filler: seat, class, diet, food, meal, only, strict, strictly, always, prefers, by, the, a, у, возле, около, место, класс, диета, питание, еда, только, строго, строгий, всегда, язык, по
blank: n/a, na, n, none, null, unknown, tbc, tbd, no, no preference, нет, н/д, нд, не знаю, неизвестно, не указан, не указано, нет данных, без разницы, неважно, не важно
"yes": yes, y, true, 1, +, x, ✓, ✔, да, нужен, нужна, нужно, важно, обязательно, истина
"no": no, n, false, 0, нет, не нужен, не нужна, не нужно, ложь
