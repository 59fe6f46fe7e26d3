# Russian and English words that the checks in `memory` rely on. Write е for ё.
# In a comma-separated list, * stands for the rest of a word.

filler: >
  a an the i m me my mine we us our you your re ve ll d s t he she it its they them his her their
  am is are was were be been being do does did have has had will would can could should to of in on
  at by for from with as and or but so that this these those there here very really just also too
  what which who about if then than client user
  я меня мне мной мой моя мое мои моей моего мы нас нам наш наша вы вас вам ваш ваша ты тебя тебе он
  она оно они его ее их ему ей в во на с со к ко у о об от до из за по для при и а но или что чтобы
  это этот эта то же бы ли был была было были быть есть очень тоже также там тут как так клиент
  клиента клиентка

pleasantries: >
  hi hello hey good morning afternoon evening night day thanks thank thx ty lot much many ok okay
  great cool nice perfect fine bye goodbye see later cheers please yes yeah no sure got all again
  how awesome wonderful sounds help helpful welcome now
  привет здравствуйте здравствуй добрый доброе доброй день утро вечер ночи спасибо большое огромное
  благодарю ок окей хорошо ладно отлично супер класс понятно ясно понял поняла пока свидания встречи
  пожалуйста да нет ага угу все всего доброго дела помощь спс

# What is said for one occasion is no standing fact.
one_off: >
  this once, for once, this time, this one time, one-off, as an exception, for this *,
  this * only, only this *, just this *, в этот раз, на этот раз, в виде исключения, разово,
  только сейчас, один раз, на эту *, для этой *

first_person: i, i'm, i'd, i've, we, we're, me, us, both, я, мы, меня, мне, нас, нам, оба

relations:
  wife: wife, wife's, жена, жены, жене, жену, женой, супруга, супруге, супругу, супругой, супруги
  husband: husband, husband's, муж, мужа, мужу, мужем, супруг, супругом
  son: son, son's, сын, сына, сыну, сыном
  daughter: daughter, daughter's, дочь, дочери, дочерью, дочк*
  child: child, kid, kids, children, ребен*, дети, детей, детям, детьми
  mother: mother, mother's, mom, mum, мама, мамы, маме, маму, мамой, мать, матери
  father: father, father's, dad, папа, папы, папе, папу, папой, отец, отца, отцу, отцом
  parents: parents, родител*
  partner: partner, partner's, girlfriend, boyfriend, fiancé, fiancée, spouse, партнер*, девушк*, парень, парня, парню, парнем
  sister: sister, sister's, сестр*
  brother: brother, brother's, брат, брата, брату, братом
  friend: friend, friend's, друг, друга, другу, подруг*

relative_days:
  -2: day before yesterday, the day before yesterday, позавчера
  2: day after tomorrow, the day after tomorrow, послезавтра
  -1: yesterday, last night, вчера
  0: today, tonight, сегодня
  1: tomorrow, завтра

# Without a digit or one of these, the client gave no date.
time_words: >
  jan*, feb*, march, april, may, june, july, aug*, sept*, october, nov*, december, spring, summer,
  autumn, fall, winter, monday, tuesday, wednesday, thursday, friday, saturday, sunday, week*,
  month*, year*, days, christmas, easter, январ*, феврал*, март*, апрел*, май, мая, мае, майски*,
  июн*, июл*, август*, сентябр*, октябр*, ноябр*, декабр*, весн*, лето*, лет, осен*, зим*,
  понедельник*, вторник*, сред*, четверг*, пятниц*, суббот*, воскресень*, недел*, месяц*, год*, дня,
  дней, выходн*, рождеств*, пасх*

health: >
  allerg*, anaphyla*, epipen, intoleran*, coeliac, celiac, diabet*, insulin, asthma*, inhaler,
  epilep*, seizure*, cancer, chemo*, tumor*, tumour*, oncolog*, pregnan*, trimester, ivf,
  wheelchair*, disabilit*, am disabled, i'm disabled, is disabled,
  crutch*, paraly*, prosthe*, amput*, deaf, hard of hearing, hearing aid*,
  visually impaired, am blind, is blind, i'm blind, guide dog, surgery, surgeries, an operation,
  my operation, medication*, medicine*, pills, prescription*, antidepress*, depression, anxiety,
  panic attack*, *phobia, ptsd, adhd, autis*, bipolar, schizo*, dementia, alzheimer*, parkinson*,
  sclerosis, arthritis, migraine*, insomnia, apnea, apnoea, cpap, hypertens*, blood pressure,
  heart condition, heart attack, heart problem*, heart failure, pacemaker, a stroke, dialysis,
  kidney*, hiv, hepatitis, covid, ulcer*, crohn*, colitis, gastritis, ibs, thrombosis, hernia*,
  diagnos*, disease*, illness*, syndrome, disorder, chronic*, injur*, fractur*, broke my, broken leg,
  broken arm, bad back, bad knee*, back pain, knee replacement, hip replacement, my doctor,
  my therapist, medical condition*, health condition*, health problem*, health issue*, am ill,
  i'm ill, is ill, was ill, got sick, food poisoning, motion sickness, seasick*, limited mobility,
  reduced mobility, eczema, psoriasis, thyroid, anemia, anaemia, vertigo, tinnitus, gout,
  аллерг*, анафилак*, непереносимост*, целиаки*, диабет*, инсулин*, астм*, ингалятор*, эпилеп*,
  онколог*, у меня рак, химиотерап*, опухол*, беремен*, триместр*, инвалид*, колясочни*,
  кресло-коляск*, кресле-коляск*, костыл*, паралич*, протез*, ампут*, слабослыш*, слабовид*, незряч*,
  слуховой аппарат, после операции, перенес* операци*, будет операция, была операция, лекарств*,
  таблетк*, антидепресс*, депресси*, тревожн*, паническ*, *фобия, *фобии, *фобией, аутизм*,
  биполяр*, шизо*, деменци*, склероз*, артрит*, артроз*, мигрен*, бессонниц*, апноэ, гипертон*,
  высокое давление, повышенное давление, низкое давление, больное сердце, проблемы с сердцем,
  аритми*, инфаркт*, инсульт*, кардиостимулятор*, диализ*, почечн*, вич, гепатит*, ковид*, язва,
  язвой, язвы, гастрит*, панкреатит*, тромбоз*, варикоз*, грыж*, диагноз*, болезн*, заболе*, болею,
  болеет, болит, болят, больная спина, больное колено, больные колени, синдром*, хроническ*, травм*,
  перелом*, сломал* ногу, сломал* руку, мой врач, врач запретил*, врач сказал*, отравил*, укачивает,
  со здоровьем, маломобильн*, экзем*, псориаз*, щитовид*, анеми*, подагр*

card_words: card, cards, visa, mastercard, amex, карт*, кредитк*

security_code_words: >
  cvv, cvv2, cvc, cvc2, cid, csc, security code, security number, verification code, card code,
  digits on the back, code on the back, number on the back, back of the card, back of my card,
  three digits, 3 digits, 3-digit, three-digit, трехзначн*, pin, pin code, pin-code, цвв, свв, цвс, сvv, сvc, сиви*,
  код безопасности, защитный код, секретный код, код карты, код с карты, код на карте, на обороте,
  с оборота, обратной сторон*, код сзади, цифры сзади, три цифры, 3 цифры, пин, пин-код*, пинкод*, код из смс, sms code

password_words: password, passwords, passcode, passphrase, passwd, pwd, pw, pass:, пасс, парол*, кодовое слово

# Words that follow "password" in ordinary talk about one.
not_passwords: >
  wrong incorrect invalid not no too still expired lost forgotten required needed reset resets
  recovery change changed link email page field please again broken correct right weak strong long
  short safe secure the a an my your it i what how where why can could and but or to for in on at
  isn doesn didn won works work working failed fails help now today anymore different same being
  thanks here there manager protected saved stored included provided written printed
  не нет неверный неправильный забыл забыла забыт утерян потерян потерял потеряла подходит сбросить
  сменить поменять восстановить изменить нужен устарел истек слишком снова опять пожалуйста как где
  что почему я и а но или от для к в на мой это можно помогите правильный верный тот спасибо дадут

passport_words: >
  passport*, document number, паспорт*, загран*, з/п, серия, серию, серии, номер документа

# A number that follows one of these is what that word says it is.
other_number_words: >
  phone, mobile, tel, call, whatsapp, telegram, reference, ref, order, ticket,
  confirmation, budget, price, cost*, total, loyalty, member*, bonus,
  expires, expiry, действ*, телефон*, тел, звон*, ватсап*, заказ*, билет*, бюджет*, цена, стоит,
  стоимост*, сумм*, бонус*, лояльност*

forget_words: >
  forget*, delete, erase, remove, wipe, scrub, purge, drop, unlearn, don't remember, do not remember,
  don't keep, do not keep, don't store, do not store, don't save, stop remembering, stop keeping,
  don't want you to, from your memory, from my profile, забуд*, забыть, забыл*, удали*, сотри*,
  стереть, убери*, убрать, вычеркн*, не запомина*, не храни*, не сохраня*, не помни*, из памяти
