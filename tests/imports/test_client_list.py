import pytest
from allauth.account.models import EmailAddress
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError

from memory import Memory, vocabulary
from memory.models import Change, StaffNote, Statement
from tests.bookings.shop import later
from tests.imports.files import HEADER, ROWS, table, workbook
from tests.staff.pages import soup, text
from travel.accounts import contacts, phones
from travel.imports import running
from travel.imports.clients import applying, columns, rows, values
from travel.imports.clients import table as tables
from travel.imports.models import Import

CLEAN = table([HEADER, *ROWS])
RUSSIAN = ["Ф.И.О.", "Эл. почта", "Моб. телефон", "Город вылета", "Питание", "Бюджет", "Примечание"]


def budget(low, high, currency, per="trip"):
    return {"min": low, "max": high, "currency": currency, "per": per}


EXPECTED = [
    (
        ["Мария", "Иванова", "maria@example.com", "+79161234567"],
        {
            "name": "Мария",
            "home_city": "Москва",
            "diet": "vegan",
            "budget": budget(None, 1500, "EUR"),
        },
    ),
    (
        ["John", "Smith", "john@example.com", "+442079460123"],
        {"name": "John", "home_city": "London", "budget": budget(800, 1200, "GBP")},
    ),
    (
        ["Пётр", "Сидоров", "", "+79210001122"],
        {
            "name": "Пётр",
            "home_city": "Казань",
            "diet": "halal",
            "budget": budget(None, 150000, "RUB"),
        },
    ),
]


@pytest.fixture
def load(command):
    return lambda content, *flags, name="a.csv": command(
        name, content, "import_clients", ..., *flags
    )


def facts(client):
    return {fact.key: fact.value for fact in Memory(client).facts()}


def clients():
    listed = User.objects.filter(is_staff=False).order_by("pk")
    return [(list(contacts.details(each).values()), facts(each)) for each in listed]


def test_a_list_becomes_clients_and_a_second_import_doubles_nothing(load):
    assert "New clients: 3" in load(CLEAN)
    assert clients() == EXPECTED
    assert StaffNote.objects.get().text == "Comments: VIP"
    assert {each.kind for each in Statement.objects.all()} == {"staff"}
    assert not any(each.has_usable_password() for each in User.objects.all())

    counts = [model.objects.count() for model in (User, Statement, StaffNote, Change)]
    assert "Clients with nothing new: 3" in load(table([HEADER, *reversed(ROWS)]))
    assert [model.objects.count() for model in (User, Statement, StaffNote, Change)] == counts


UNTIDY = [
    ["ИВАНОВА МАРИЯ", " Maria@Example.com ", "8 (916) 123 45 67",
     "г. москва", "Веганка", "до 1 500 евро", "VIP"],
    ["Smith, John", "John <john@example.com>", "442079460123",
     "london", "-", "800 – 1200 GBP", "n/a"],
    ["Сидоров Пётр", "нет", "9210001122", "Казань ", "Халяль", "150 тыс. ₽", ""],
]  # fmt: skip
NUMBERS = [[*row[:2], int("".join(filter(str.isdigit, row[2]))), *row[3:]] for row in ROWS]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", table([RUSSIAN, *UNTIDY], "utf-8-sig", delimiter=";")),
        ("a.txt", table([HEADER, *ROWS], "utf-16", delimiter="\t")),
        ("a.CSV", table([["Our clients, 2025"], [], HEADER, ROWS[0], [], HEADER, *ROWS[1:]])),
        ("a.csv", table([["", *row[::-1], ""] for row in [HEADER, *ROWS]])),
        ("a.xlsx", workbook(Clients=[["Clients"], HEADER, *NUMBERS], Rates=[["EUR", 92]])),
        ("a.xlsx", workbook(A=[HEADER, ROWS[0]], B=[row[::-1] for row in [HEADER, *ROWS[1:]]])),
    ],
    ids=["untidy", "unicode text", "titled", "reordered", "workbook", "two sheets"],
)
def test_a_list_as_people_keep_it_gives_the_same_clients(name, content):
    found = tables.read(name, content)
    assert [
        (
            [row.details.get(each, "") for each in contacts.LABELS],
            {key: value for key, [value] in row.facts.items()},
        )
        for row in rows.read(found, found.mapping())
    ] == EXPECTED


def test_bad_rows_and_unknown_columns_are_named_and_the_rest_load(load):
    printed = load(
        table(
            [
                ["Name", "Email", "Diet", "Паспорт", "Manager's email"],
                ["Anna", "anna@example", "", "", "m@example.com"],
                ["Boris", "", "vegan", "4509 123456", "m@example.com"],
                ["Vera", "vera@example.com", "not vegan", "4509 654321", "m@example.com"],
                ["Vera again", "VERA@example.com", "", "", "m@example.com"],
            ]
        )
    )
    assert "Not recognised, and left out: Паспорт; Manager's email" in printed
    assert "Row 2: The cell under “Email” is not an email address." in printed
    assert "Row 3: It has no email and no phone" in printed
    assert "Row 4: The cell under “Diet” goes to a staff-only note." in printed
    assert "Row 5: It has the same address as row 4." in printed
    assert clients() == [(["Vera", "", "vera@example.com", ""], {"name": "Vera"})]
    assert StaffNote.objects.get().text == "Diet: not vegan"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", b"", "empty"),
        ("a.pdf", b"%PDF", "not supported"),
        ("a.xlsx", b"PK broken", "damaged"),
        ("a.csv", b"Name,Email\n", "no rows"),
        ("a.csv", b"Name,City\nAnna,Rome", "No column is an email or a phone"),
        ("a.csv", b"Name,Email\n" + b"A,a@example.com\n" * 25_001, "25000 rows"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_file_that_is_no_client_list_is_refused_with_the_cause(load, name, content, cause):
    with pytest.raises(CommandError, match=cause):
        load(content, name=name)


def test_an_unverified_sign_up_never_receives_a_row(load, client):
    passwords = dict.fromkeys(["password1", "password2"], "a long password")
    client.post("/accounts/signup/", {"username": "eve", "email": "maria@example.com", **passwords})
    eve = User.objects.get()
    assert "Row 2: Someone has signed up with this address" in load(CLEAN)
    assert facts(eve) == {}

    EmailAddress.objects.update(verified=True)
    load(CLEAN)
    assert facts(eve)["diet"] == "vegan"
    assert User.objects.count() == 3


def test_a_match_by_phone_alone_is_asked_about(load):
    load(CLEAN)
    other = table([HEADER, ["Иван Иванов", "", "89161234567", "", "кошер", "", ""]])
    with pytest.raises(CommandError):
        load(other)
    assert clients() == EXPECTED

    load(other, "--same-phone", "separate")
    load(other)
    assert clients()[:3] == EXPECTED
    assert [known["diet"] for _details, known in clients()[3:]] == ["kosher"]


def test_a_list_never_overrules_the_client_or_brings_back_what_they_had_forgotten(load):
    load(CLEAN)
    memory = Memory(maria := User.objects.get(email="maria@example.com"))
    memory.forget(memory.facts().get(key="diet"))
    memory.remember("home_city", "Сочи")
    printed = load(table([HEADER, [*ROWS[0][:3], "Казань", "веган", "2000 €", "VIP"]]))

    assert facts(maria) == {
        "name": "Мария",
        "home_city": "Сочи",
        "budget": budget(None, 2000, "EUR"),
    }
    assert "“Home city” was not kept. The client has told us otherwise." in printed


def test_a_changed_cell_takes_the_place_of_what_it_said(load):
    header = ["Email", "Гражданство", "Пожелания", "Комментарий"]
    load(table([header, ["a@example.com", "РФ, Израиль", "Только прямые рейсы", "Долг 15 000"]]))
    load(table([header, ["a@example.com", "Израиль", "Можно с пересадкой", "Долг погашен"]]))
    held = Memory(User.objects.get()).facts().values_list("value", flat=True)
    assert sorted(held) == ["IL", "Можно с пересадкой"]
    assert StaffNote.objects.get().text == "Комментарий: Долг погашен"


def test_a_list_does_not_bring_back_a_deleted_client(load):
    load(CLEAN)
    User.objects.exclude(first_name="John").delete()
    assert load(CLEAN).count("This client's account was deleted") == 2
    assert clients() == EXPECTED[1:2]


def test_sheets_may_split_a_name_in_different_ways(load):
    one = [["Ф.И.О. туриста", "Контакты"], ["Иванова Мария Петровна", "@masha 89160000001"]]
    two = [["Фамилия", "Имя", "Отчество", "Тел."], ["Морозов", "Иван", "Ильич", "89160000002"]]
    load(workbook(A=one, B=two), name="a.xlsx")
    assert clients() == [
        (["Мария Петровна", "Иванова", "", "+79160000001"], {"name": "Мария"}),
        (["Иван Ильич", "Морозов", "", "+79160000002"], {"name": "Иван"}),
    ]


def test_a_first_list_does_not_bring_back_what_a_known_client_had_forgotten(load, me):
    EmailAddress.objects.create(user=me.user, email=me.user.email, verified=True)
    me.set("diet", "vegan"), me.forget("diet")
    load(b"Email,Diet,Seat\nanna@example.com,vegan,aisle")
    assert me.facts == {"seat": "aisle"}


def test_secrets_and_health_details_in_a_list_are_not_kept(load, everything):
    printed = load(
        b"Email,Notes,Wishes\n"
        b"a@example.com,Card 4111 1111 1111 1111,She has type 1 diabetes; Likes a balcony"
    )
    assert "A health detail under “Wishes” is left out" in printed
    assert StaffNote.objects.filter(text__endswith="Ask them.").exists()
    assert clients()[0][1] == {"note": "Likes a balcony"}
    assert "4111 1111" not in everything()
    assert "diabetes" not in everything()


def test_a_bare_budget_waits_for_its_currency(load):
    bare = b"Email,Budget\na@example.com,1500"
    assert "add --currency" in load(bare)
    assert clients()[0][1] == {}
    load(bare, "--currency", "usd")
    assert clients()[0][1] == {"budget": budget(None, 1500, "USD")}


@pytest.mark.parametrize(
    ("key", "header", "cell", "read"),
    [
        ("budget", "Бюджет, тыс. руб.", "100-150", [budget(100_000, 150_000, "RUB")]),
        ("budget", "Budget per night ($)", "120", [budget(None, 120, "USD", "night")]),
        ("budget", "Бюджет, ₽", "200к", [budget(None, 200_000, "RUB")]),
        ("budget", "Budget, EUR", "$2,500.00", [budget(None, 2500, "USD")]),
        ("budget", "Budget, EUR", "1500 in summer, 900 in winter", None),
        ("budget", "Budget, EUR", "700 pp", None),
        ("budget", "Бюджет", "500 000 р. в год", None),
        ("budget", "Бюджет, руб", "120", None),
        ("citizenship", "", "Russian, UK resident", None),
        ("citizenship", "", "паспорт РФ", ["RU"]),
        ("home_city", "", "LHR", ["London"]),
        ("budget", "Budget, EUR", "9000 quetzals", None),
        ("budget", "Budget, EUR", "от 1000", None),
        ("diet", "", "без глютена", ["gluten_free"]),
        ("diet", "", "Gluten-free", ["gluten_free"]),
        ("diet", "", "нет", []),
        ("diet", "", "жена веган", None),
        ("diet", "", "не вегетарианец", None),
        ("seat", "", "у окна", ["window"]),
        ("seat", "", "not window", None),
        ("cabin", "", "Бизнес-класс", ["business"]),
        ("cabin", "", "premium economy", ["premium_economy"]),
        ("quiet", "", "Да", [True]),
        ("breakfast", "", "no", [False]),
        ("language", "", "Русский", ["ru"]),
        ("citizenship", "", "РФ / Израиль", ["RU", "IL"]),
        ("citizenship", "", "British", ["GB"]),
        ("stars", "", "4-5*", [4]),
        ("needs", "", "бассейн, лифт", ["pool", "lift"]),
        ("home_city", "", "СПб", ["Санкт-Петербург"]),
        ("home_city", "", "Урюпинск", ["Урюпинск"]),
        ("home_city", "", "Moscow / Berlin", None),
    ],
)
def test_a_cell_is_read_whole_or_not_at_all(key, header, cell, read):
    try:
        found = values.read(vocabulary.require(key), cell, header=header)
    except values.ValidationError:
        found = None
    assert found == read


@pytest.mark.parametrize(
    ("header", "target"),
    [
        ("Client's phone number", "phone"),
        ("Телефон 2", "phone"),
        ("Адрес электронной почты", "email"),
        ("homeCity", "home_city"),
        ("Бюджет на поездку (руб)", "budget"),
        ("Preferred seat", "seat"),
        ("Место рождения", ""),
        ("Destination city", ""),
        ("Имя ребёнка", ""),
        ("Health", ""),
        ("№", ""),
    ],
)
def test_a_header_is_recognised_only_whole(header, target):
    assert columns.named_by(header) == target


@pytest.mark.parametrize(
    ("typed", "number"),
    [("0044 20 7946 0123", "+442079460123"), ("020 7946 0123", "02079460123"), ("7,92E+10", "")],
)
def test_a_phones_country_is_never_guessed(typed, number):
    assert phones.read(typed) == number


def upload(browser, content):
    file = SimpleUploadedFile("clients.csv", content)
    return browser.post("/admin/imports/import/add/", {"file": file}).url


def press(browser, address, page, button="apply", **changes):
    form = soup(page).select_one("#content form")
    sent = {each["name"]: each["value"] for each in form.select("input")}
    for field in form.select("select"):
        sent[field["name"]] = (field.select_one("[selected]") or {"value": ""})["value"]
    return browser.post(address, sent | changes | {button: ""}, follow=True)


def test_staff_map_the_columns_preview_answer_and_apply(load, agent, everything):
    load(CLEAN)
    petr = User.objects.get(first_name="Пётр")
    listed = "Кто;Почта;Тел;Где сидит;Бюджет\nПётр;p@example.com;89210001122;у окна;\n"
    listed += ";z@example.com;;;900"
    address = upload(agent, listed.encode("cp1251"))
    page = agent.get(address)
    assert "The same person as Пётр Сидоров" in text(page, "#asked")
    assert "z@example.com" not in everything()

    page = press(agent, address, page, column_3="seat", phone_2=petr.pk)
    assert "Nothing is loaded yet" in text(page)
    assert "Seat: window" in text(page, "#preview")
    assert User.objects.filter(is_staff=False).count() == 3

    assert "New clients: 1 Clients updated: 1" in " ".join(
        li.text for li in soup(press(agent, address, page, currency="EUR")).select("#content li")
    )
    assert (facts(petr)["seat"], User.objects.get(pk=petr.pk).email) == ("window", "p@example.com")
    assert Import.objects.get().content == []


def test_an_import_goes_on_after_its_worker_dies(agent, monkeypatch):
    class Killed(BaseException):
        pass

    def dying(writer, store=applying._RowWriter.store):
        if writer.row.place == "3":
            monkeypatch.undo()
            raise Killed
        store(writer)

    address = upload(agent, CLEAN)
    monkeypatch.setattr(running.IMPORTS.__class__, "queue", lambda *_: None)
    assert "Being loaded" in text(press(agent, address, agent.get(address)))
    monkeypatch.setattr(applying._RowWriter, "store", dying)
    with pytest.raises(Killed):
        running.load(Import.objects.get().pk)
    with later(minutes=2):
        running.sweep()
    assert clients() == EXPECTED


def test_a_file_that_nobody_applies_is_discarded(agent):
    upload(agent, CLEAN)
    with later(days=2):
        running.sweep()
    assert not Import.objects.exists()
