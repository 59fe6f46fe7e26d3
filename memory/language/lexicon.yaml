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

# Small talk that is an answer, when a question came before it.
answers: >
  yes, yeah, no, sure, good, great, cool, nice, perfect, fine, awesome, wonderful, да, нет, ага, угу,
  хорошо, отлично, супер, класс

# What is said for one occasion is no standing fact.
one_off: >
  this once, for once, this time, this one time, one-off, as an exception, for this *,
  this * only, only this *, just this *, в этот раз, на этот раз, в виде исключения, разово,
  только сейчас, один раз, на эту *, для этой *

first_person: i, i'm, i'd, i've, we, we're, me, us, both, я, мы, меня, мне, нас, нам, оба

relations:  # A longer name goes before one that it contains.
  mother-in-law: mother-in-law, mother in law, mother-in-law's, тещ*, свекров*
  father-in-law: father-in-law, father in law, father-in-law's, тесть, тестя, тестю, тестем, свекор, свекр*
  wife: wife, wife's, wifes, missus, жена, жены, жене, жену, женой, супруга, супруге, супругу, супругой, супруги
  husband: husband, husband's, husbands, hubby, муж, мужа, мужу, мужем, супруг, супругом
  son: son, son's, сын, сына, сыну, сыном
  daughter: daughter, daughter's, дочь, дочери, дочерью, дочк*
  child: child, kid, kids, children, ребен*, дети, детей, детям, детьми
  mother: mother, mother's, mom, mum, mom's, mum's, mums, mam, мама, мамы, маме, маму, мамой, мать, матери
  father: father, father's, dad, dad's, dads, папа, папы, папе, папу, папой, отец, отца, отцу, отцом
  parents: parents, родител*
  partner: partner, partner's, girlfriend, boyfriend, gf, bf, other half, fiance, fiancee, fiancé, fiancée, spouse, партнер*, девушк*, парень, парня, парню, парнем
  sister: sister, sister's, сестр*
  brother: brother, brother's, брат, брата, брату, братом
  friend: friend, friend's, a mate, my mate, друг, друга, другу, другом, подруг*, подружк*
  grandmother: grandmother, grandmother's, grandma, granny, gran, nan, nana, бабушк*, бабул*
  grandfather: grandfather, grandfather's, grandpa, grandad, granddad, дедушк*, дед, деда, деду, дедом
  grandson: grandson, grandson's, внук, внука, внуку, внуком
  granddaughter: granddaughter, granddaughter's, внучк*
  aunt: aunt, aunt's, auntie, тетя, тети, тете, тетю, тетей
  uncle: uncle, uncle's, дядя, дяди, дяде, дядю, дядей
  niece: niece, niece's, племянниц*
  nephew: nephew, nephew's, племянник*
  cousin: cousin, cousin's, кузен*, кузин*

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

# A sentence with one of these is withheld at once, until the classifier has read it.
health: >
  allerg*, anaphyla*, epipen, intoleran*, coeliac, celiac, diabet*, insulin, asthma*, inhaler,
  epilep*, seizure*, cancer, chemo*, tumor*, tumour*, oncolog*, pregnan*, trimester, ivf,
  wheelchair*, disabilit*, am disabled, i'm disabled, is disabled, crutch*, paraly*, prosthe*,
  amput*, deaf, hard of hearing, hearing aid*, visually impaired, am blind, is blind, i'm blind,
  guide dog, surgery, surgeries, an operation, my operation, medication*, medicine*, pills,
  prescription*, antidepress*, depression, anxiety, panic attack*, *phobia, ptsd, adhd, autis*,
  bipolar, schizo*, dementia, alzheimer*, parkinson*, sclerosis, arthritis, migraine*, insomnia,
  apnea, apnoea, cpap, hypertens*, blood pressure, heart condition, heart attack, heart problem*,
  heart failure, pacemaker, a stroke, dialysis, kidney*, hiv, hepatitis, covid, ulcer*, crohn*,
  colitis, gastritis, ibs, thrombosis, hernia*, diagnos*, disease*, illness*, syndrome, disorder,
  chronic, chronically, injur*, fractur*, broke my, broken leg, broken arm, bad back, bad knee*,
  back pain, knee replacement, hip replacement, my doctor, my therapist, medical condition*,
  health condition*, health problem*, health issue*, am ill, i'm ill, is ill, was ill, got sick,
  food poisoning, motion sickness, seasick*, limited mobility, reduced mobility, eczema, psoriasis,
  thyroid, anemia, anaemia, vertigo, tinnitus, gout, lupus, fibromyalg*, endometriosis, pcos, copd,
  emphysema, bronchitis, pneumonia, tuberculosis, leukaemia, leukemia, lymphoma, melanoma,
  carcinoma, sarcoma, radiotherapy, radiation therapy, remission, biopsy, *ectomy, *ostomy, *plegia,
  *plegic, palsy, angina, arrhythmia, fibrillation, heart bypass, triple bypass, double bypass,
  stent*, heart murmur, weak heart, bad heart, heart valve, aneurysm, embolism, dvt, blood clot*,
  blood thinner*, blood sugar, immunocompromised, autoimmune, transplant*, catheter, incontinen*,
  sciatica, slipped disc, mobility scooter, cataract*, glaucoma, cochlear, tourette*, anorexi*,
  bulimi*, narcolep*, miscarriage, sickle cell, haemophili*, hemophili*, аллерг*, анафилак*,
  непереносимост*, целиаки*, диабет*, инсулин*, астм*, ингалятор*, эпилеп*, онколог*, у меня рак,
  химиотерап*, опухол*, беремен*, триместр*, инвалид*, колясочни*, кресло-коляск*, кресле-коляск*,
  костыл*, паралич*, протез*, ампут*, слабослыш*, слабовид*, незряч*, слуховой аппарат,
  после операции, перенес* операци*, будет операция, была операция, лекарств*, таблетк*,
  антидепресс*, депресси*, тревожн*, паническ*, *фобия, *фобии, *фобией, аутизм*, биполяр*, шизо*,
  деменци*, склероз*, артрит*, артроз*, мигрен*, бессонниц*, апноэ, гипертон*, высокое давление,
  повышенное давление, низкое давление, больное сердце, проблемы с сердцем, аритми*, инфаркт*,
  инсульт*, кардиостимулятор*, диализ*, почечн*, вич, гепатит*, ковид*, язва, язвой, язвы, гастрит*,
  панкреатит*, тромбоз*, варикоз*, грыж*, диагноз*, болезн*, заболе*, болею, болеет, болит, болят,
  больная спина, больное колено, больные колени, синдром*, хроническ*, травм*, перелом*,
  сломал* ногу, сломал* руку, мой врач, врач запретил*, врач сказал*, отравил*, укачивает,
  со здоровьем, маломобильн*, экзем*, псориаз*, щитовид*, анеми*, подагр*, волчанк*, фибромиалг*,
  эндометриоз*, хобл, бронхит*, пневмони*, туберкул*, лейкоз*, лейкеми*, лимфом*, меланом*,
  лучев* терапи*, ремисси*, биопси*, *эктоми*, стенокард*, ишеми*, тахикарди*, шунтирован*, стент*,
  порок сердца, слабое сердце, аневризм*, аутоиммун*, трансплант*, катетер*, радикулит*,
  остеохондроз*, остеопороз*, сколиоз*, эндопротез*, катаракт*, глауком*, сдвг, дцп, птср,
  анорекси*, булими*, выкидыш*, паркинсон*, альцгеймер*, цирроз*, больные, больная, больное

card_words: card, cards, visa, mastercard, amex, карт*, кредитк*

# A long number right after one of these is no payment card, whatever its check digit says.
not_card_words: >
  ticket, tickets, e-ticket, eticket, tracking, invoice, imei, policy, voucher, loyalty card,
  bonus card, club card, membership card, membership, order number, order no, *билет*, трек*,
  накладн*, полис*, ваучер*, бонусн* карт*, карт* лояльности, клубн* карт*, номер заказа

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

# Two of these make a text a copied passport page.
passport_fields: >
  surname, family name, given name*, nationality, date of birth, dob, place of birth, date of issue,
  date of expiry, expiry, expires, issued, authority, sex, фамилия, отчество, гражданство,
  дата рождения, место рождения, дата выдачи, выдан, код подразделения, срок действия, пол

# A number that follows one of these is what that word says it is.
other_number_words: >
  phone, mobile, tel, call, whatsapp, telegram, reference, ref, order, ticket,
  confirmation, budget, price, cost*, total, loyalty, member*, bonus,
  expires, expiry, действ*, телефон*, тел, звон*, ватсап*, заказ*, *билет*, бюджет*, цена, стоит,
  стоимост*, сумм*, бонус*, лояльност*

# The `forget` tool is refused unless the client's message has one of these two lists' phrases.
forget_words: >
  forget, unlearn, don't remember, do not remember, don't keep, do not keep, don't store,
  do not store, don't save, do not save, stop remembering, stop keeping, stop storing,
  you to remember, you to keep, you to know, you remembering, from your memory, from memory,
  from my profile, off my profile, from your notes, забуд*, забыть, забыли это, не запомина*,
  не храни*, не сохраня*, не помни, не помните, не надо помнить, не надо запоминать,
  не надо хранить, не нужно помнить, не нужно запоминать, не нужно хранить, из памяти, из профиля

# These may be about something else than memory.
removal_words: >
  delete, erase, remove, wipe, scrub, purge, scrap, get rid of, drop that, drop my, удал*, сотри*,
  стереть, убери*, убрать, вычеркн*, снеси*

# A clause that opens so, beside the asking, says what is to be forgotten.
object_openers: that, what, where, how, about, что, где, куда, как, кто, про, о, об, насчет

# While a task is in hand, these usually mean "never mind".
never_mind_words: forget about, forget the, forget it, забуд* про, забуд* о, забуд* об

# These leave no doubt that memory is meant.
memory_words: >
  memory, remember*, profile, your notes, what you know, forget that, forget what, forget i,
  i said, i told you, памят*, помн*, запомина*, профил*, что я, что мы, что у меня, что у нас

not_requests: >
  don't forget, do not forget, never forget, won't forget, not forget, can't forget, i forget,
  i always forget, before i forget, i don't remember, i do not remember, i don't keep, не забуд*,
  не забыть, забуду, забудем, удаленн*, удалось

# Removing one of these is not forgetting.
not_memories: account, order, subscription, аккаунт*, учетн*, заказ*, подписк*

# "From today on" gives a start, and no end.
starting_words: from, starting, as of, since, beginning, effective, с, со, начиная с
