import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory.privacy.redaction import REMOVED, redact


@pytest.fixture(autouse=True)
def with_a_trades_own_words(settings, another_project, tmp_path):
    (tmp_path / "words.yaml").write_text(
        "other_number_words: booking, flight, room, брон*", "utf-8"
    )
    settings.MEMORY = settings.MEMORY | {"LEXICON": (tmp_path / "words.yaml",)}


@pytest.mark.parametrize(
    ("text", "secrets"),
    [
        ("My card is 4111 1111 1111 1111", ["4111"]),
        ("4111-1111-1111-1111 12/27 123, thanks", ["4111", "123"]),
        ("карта 2200\u00a01234\u00a05678\u00a09019, срок 05/28, код 737", ["2200", "737"]),
        ("Amex 3782 822463 10005 cid 1234", ["822463", "1234"]),
        ("оплатите с5555555555554444 пожалуйста", ["5555"]),
        ("5555.5555.5555.4444", ["4444"]),
        ("5555 5555\n5555 4444", ["4444"]),
        ("card 55 55 55 55 55 55 44 44", ["44"]),
        ("2 adults 4242 4242 4242 4242 1500 EUR", ["4242"]),
        ("4111 1111 1111 1111 1228 123", ["1228", "123"]),
        ("The 3-digit code is 512", ["512"]),
        ("pass: Qwerty123", ["Qwerty"]),
        ("cvv 987", ["987"]),
        ("CVC:987.", ["987"]),
        ("cvv987", ["987"]),
        ("три цифры на обороте — 321", ["321"]),
        ("321 is the security code", ["321"]),
        ("my password is hunter2 and I want Rome", ["hunter2"]),
        ("password: correct horse battery staple", ["horse", "staple"]),
        ("Пароль от почты — Vesna2024!", ["Vesna"]),
        ("мой пароль ромашка", ["ромашка"]),
        ("логин ivan, пароль qwerty123, зайдите сами", ["qwerty"]),
        ('the password for my airline account is "blue moon"', ["moon"]),
        ("Tr0ub4dor is my password", ["Tr0ub"]),
        ("паспорт 45 12 345678", ["345678", "45 12"]),
        ("Паспорт: серия 4512 номер 345678, выдан в 2019", ["4512", "345678"]),
        ("загран 75 №1234567", ["1234567"]),
        ("номер загранпаспорта 751234567.", ["7512"]),
        ("passport no. C01X00T47", ["C01X"]),
        ("Passport for the booking: AB1234567", ["1234567"]),
        ("533380006 is my passport number", ["5333"]),
        ("Карта 2200 1234 5678 9010, срок 05/29, код 456", ["2200", "9010", "456"]),
        ("my visa card no is 4000123412341235 exp 01/30", ["4000"]),
        ("pay for the ticket 4111111111111111", ["4111"]),
        (
            "PASSPORT\nUnited Kingdom\nSurname: SMITH\nGiven names: JOHN PAUL\n"
            "Nationality: BRITISH CITIZEN\nDate of birth: 04 MAR 1980\nExpires: 12 JAN 2031\n"
            "No. 533380006",
            ["533380006"],
        ),
        ("Фамилия Иванов\nДата рождения 01.02.1985\nВыдан МВД 77001\n75 1234567", ["1234567"]),
        ("P<GBRSMITH<<JOHN<PAUL<<<<<<<<<<<<<<<<<<<<<<<", ["SMITH"]),
        ("here: 5333800068GBR8003046M3101128<<<<<<<<<<<<<<02", ["533380006"]),
        ("L898902C36UTO7408122F1204159ZE184226B1234510", ["L898902C3"]),
        ("our passports are 533380006 and 533380017", ["0006", "0017"]),
    ],
)
def test_secrets_are_removed(text, secrets):
    cleaned = redact(text)
    assert cleaned.kinds
    assert not [secret for secret in secrets if secret in cleaned.text]
    assert redact(cleaned.text).text == cleaned.text


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What is the CVV?", "737"),
        ("Назовите номер паспорта.", "75 1234567"),
        ("Could you give me your passport number?", "sure, it's 533380006"),
        ("Какой у вас пароль?", "ромашка"),
        ("What is your card number?", "2200 1234 5678 9010"),
        ("Tell me which passport you hold.", "75 1234567"),
    ],
)
def test_a_bare_answer_is_known_by_the_question(question, answer):
    assert redact(answer).text == answer
    assert redact(answer, question).text.endswith(REMOVED)


@pytest.mark.parametrize(
    ("question", "answer"),
    [("Never send a security code here.", "1500"), ("Which passport, and what sum?", "150000")],
)
def test_a_warning_or_another_question_asks_for_no_secret(question, answer):
    assert redact(answer, question).text == answer


@pytest.mark.parametrize(
    "text",
    [
        "Budget 1000-1500 EUR, or 150000 рублей",
        "Prices were 4000 4500 5000 5500",
        "с 01.05.2027 по 10.05.2027, или 2027-05-01 2027-05-10",
        "Call +7 916 123-45-67 or 8 916 765 43 21, +4915112345678",
        "booking ABC123, ticket 555-2100000006, order 123456789",
        "I have a Russian passport and 150000 roubles",
        "паспорт российский, бюджет 200000",
        "My passport expires 12.05.2031, my phone is 9161234567",
        "Паспорт действует до 2030, бронь 12345678",
        "У меня паспорт РФ и 1500000 на поездку",
        "My boarding pass is 12A4567",
        "I forgot my password",
        "The password is wrong, can you reset it?",
        "Password reset link does not work",
        "Забыл пароль, помогите",
        "Номер авиабилета 4212400001233",
        "e-ticket no. 421-2400001233",
        "my loyalty card 6011 2222 3333 4441",
        "I paid by card, order 1234567890123",
        "Surname Smith, date of birth 04.03.1980, phone 9161234567",
        "Passport expires in 2031.\nDate of birth 1980.\nBooking no. 533380006",
        "I <<really>> like it",
        "Is the wifi password included? Flight SU2638",
        "Is the room on the back side? It costs 120",
        "Сзади отеля парковка за 500 рублей",
        "The building on the back street, number 221",
    ],
)
def test_ordinary_numbers_and_words_are_left_alone(text):
    assert redact(text) == (text, [])


@given(
    st.text("0123456789", min_size=14, max_size=14),
    st.sampled_from(["", " ", "-", " - ", "\u00a0"]),
)
def test_any_valid_card_is_found_in_any_grouping(middle, gap):
    body = "4" + middle
    doubled = [sum(divmod(int(d) * (2 - i % 2), 10)) for i, d in enumerate(body)]
    number = body + str(-sum(doubled) % 10)
    groups = [number[i : i + 4] for i in range(0, 16, 4)]
    assert redact(f"my card {gap.join(groups)} thanks").text == f"my card {REMOVED} thanks"
