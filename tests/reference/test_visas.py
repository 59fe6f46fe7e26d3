from datetime import date

import pytest
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command

from tests.bookings.desk import Desk
from travel.reference import visas
from travel.reference.models import VisaRule
from travel.suppliers import demo

TABLE = "Passport,Destination,Requirement\nNA,ZA,90\nRU,TH,30\nRU,RU,-1\nRU,ES,visa required\n"


@pytest.fixture
def load(db, tmp_path):
    def run(text, encoding="utf-8"):
        (tmp_path / "visas.csv").write_text(text, encoding=encoding)
        call_command("load_visas", str(tmp_path / "visas.csv"), "--as-of=2026-06-01")

    return run


def test_our_own_rules_cover_the_demo_destinations():
    for passport in ("RU", "BY", "KZ", "UA", "UZ", "AM", "GE", "IL", "US", "GB", "DE", "CA"):
        for place in demo.destinations():
            assert visas.shipped(passport, place.country).requirement != "unknown"


def test_the_tool_asks_for_a_passport_until_it_knows_one(anna, outsider):
    desk = Desk(anna)
    Desk(outsider).knows(citizenship="US")
    with pytest.raises(ValidationError, match="passport"):
        desk.call("check_visa", destination="Барселона")
    desk.knows(citizenship="RU")
    card = desk.call("check_visa", destination="Барселона").cards[0]
    assert (card["passport"], card["destination"]) == ("RU", "ES")
    assert (card["requirement"], card["fee"]["amount"]) == ("visa required", "90.00")
    desk.knows(citizenship="IL")
    data = desk.call("check_visa", destination="Spain").data
    assert (data["passport"], data["stay_days"]) == ("IL", 90)


def test_a_missing_pair_is_unknown(anna):
    result = Desk(anna).call("check_visa", destination="Peru", passport="Brazilian")
    assert result.data["requirement"] == "unknown"


def test_a_connection_in_a_third_country_is_flagged(anna):
    desk = Desk(anna)
    desk.knows(citizenship="UZ")
    flights = desk.flights(origin="Moscow", airline="Air Serbia").cards
    warning = "Connection in a third country (Serbia): check whether you need a transit visa."
    assert flights[0]["warnings"] == [warning]
    assert desk.call("check_visa", destination="Spain").data["warnings"] == [warning]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (TABLE, "utf-8"),
        (TABLE.replace(",", "\t").replace("\n", "\r\n"), "utf-16"),
        ("Визы\n\n" + TABLE.replace(",", " ; ").upper() + ";;\n", "cp1251"),
        (TABLE.replace("NA,ZA", "Namibia,South Africa"), "utf-8-sig"),
    ],
)
def test_a_table_loads_however_it_was_saved(load, text, encoding):
    load(text, encoding)
    assert visas.entry("NA", "ZA").stay_days == 90
    assert (visas.entry("RU", "TH").stay_days, visas.entry("RU", "TH").as_of) == (
        30,
        date(2026, 6, 1),
    )
    assert visas.entry("RU", "ES").fee.amount == 90


def test_a_staff_edit_survives_a_reload(load, admin_client):
    load(TABLE)
    rule = VisaRule.objects.get(destination="TH")
    form = {"passport": "RU", "destination": "TH", "requirement": "e-visa"}
    form |= {"fee_currency": "EUR", "as_of": "2026-06-01"}
    admin_client.post(f"/admin/reference/visarule/{rule.pk}/change/", form)
    load(TABLE)
    assert visas.entry("RU", "TH").requirement == "e-visa"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TABLE + "RU,XX,90\n", "Line 6: 'XX' is not a country"),
        (TABLE + "RU,TR,maybe\n", "Line 6: 'maybe'"),
        (TABLE + "RU,TH,60\n", "Line 6 contradicts"),
        ("a,b\n\0", "No header"),
        (TABLE.partition("\n")[0], "no rows"),
    ],
)
def test_a_bad_table_names_its_line_and_changes_nothing(load, text, cause):
    load(TABLE)
    with pytest.raises(CommandError, match=cause):
        load(text)
    assert VisaRule.objects.count() == 4
