"""One table gives the same lines in every format. None continues the cell on its left."""

import io
import zipfile
from datetime import date, time
from itertools import count

import pytest
import xlwt
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.styles import Font

from tests.knowledge import files
from tests.knowledge.files import lines, warnings

FORMATS = {
    "a.csv": lambda rows: files.separated(rows).encode("utf-8-sig"),
    "b.csv": lambda rows: files.separated(rows, delimiter=";").encode("cp1251"),
    "c.csv": lambda rows: files.separated(rows, lineterminator="\r\r\n", quoting=1),
    "a.tsv": lambda rows: files.separated(rows, delimiter="\t").encode("utf-16"),
    "a.html": files.html_table,
    "a.docx": lambda rows: files.word_of_xml(files.word_table(rows)),
    "strict.docx": lambda rows: files.word_of_xml(files.word_table(rows), strict=True),
    "a.pdf": lambda rows: files.pdf(*files.pdf_table(rows)),
    "a.xlsx": lambda rows: files.xlsx({"Sheet": rows}),
    "strict.xlsx": lambda rows: files.as_strict(files.xlsx({"Sheet": rows})),
    "a.xls": files.xls,
    "a.ods": files.ods,
}
TABLES = {
    "empty cells": (
        "Lake|Adult|Child|Boots / Bled|45||8 / Como|60|30|",
        ["Lake: Bled; Adult: 45; Boots: 8", "Lake: Como; Adult: 60; Child: 30"],
    ),
    "key and value": (
        "Breakfast|07:30 / Dinner|19:00 / Sauna|12 EUR",
        ["Breakfast: 07:30", "Dinner: 19:00", "Sauna: 12 EUR"],
    ),
    "a key whose value is a name": (
        "Hotel|Old Mill / Rooms|40 / Floors|3",
        ["Hotel: Old Mill", "Rooms: 40", "Floors: 3"],
    ),
    "questions": (
        "Есть парковка?|Да, у входа / Можно с котом?|Нет",
        ["Есть парковка? Да, у входа", "Можно с котом? Нет"],
    ),
    "two titles": (
        "Бани|^ / Лето|^ / Услуга|Цена / Парная|900 руб.",
        ["Лето » Услуга: Парная; Цена: 900 руб."],
    ),
    "a stacked header": (
        "Lodge|May|^|July|^ / |Single|Double|Single|Double / Pine|50|80|95|140",
        ["Lodge: Pine; May, Single: 50; May, Double: 80; July, Single: 95; July, Double: 140"],
    ),
    "a group right under a stacked header": (
        "Lodge|May|^|July|^ / |One|Two|One|Two / Alps|^|^|^|^ / "
        "Pine|5|8|9|14 / Coast|^|^|^|^ / Bay|1|2|3|4",
        [
            "Alps » Lodge: Pine; May, One: 5; May, Two: 8; July, One: 9; July, Two: 14",
            "Coast » Lodge: Bay; May, One: 1; May, Two: 2; July, One: 3; July, Two: 4",
        ],
    ),
    "a ditto and a note": (
        'Land|Town|Tax / Italy|Rome|4 / "|Pisa|2 / Note: per night||',
        ["Land: Italy; Town: Rome; Tax: 4", "Land: Italy; Town: Pisa; Tax: 2", "Note: per night"],
    ),
    "no header": (
        "Bled|45|lake / Como||town / Garda|70|lake",
        ["Bled | 45 | lake", "Como | | town", "Garda | 70 | lake"],
    ),
    "no header, and a word for a price": (
        "Bled|on request|May / Como|60|June",
        ["Bled | on request | May", "Como | 60 | June"],
    ),
    "a row of units": (
        "Tour|Price|Length / |EUR|days / Hut|200|3 / Sail|700|5",
        [
            "Tour: Hut; Price, EUR: 200; Length, days: 3",
            "Tour: Sail; Price, EUR: 700; Length, days: 5",
        ],
    ),
    "years": (
        "Lodge|2026|2027 / Pine|50|55",
        ["Lodge: Pine; 2026: 50; 2027: 55"],
    ),
    "lengths of stay": (
        "|3 nights|7 nights / Pine|150|320 / Oak|180|400",
        ["Pine; 3 nights: 150; 7 nights: 320", "Oak; 3 nights: 180; 7 nights: 400"],
    ),
    "only words": (
        "Страна|Виза|Условия / Оман|на границе|обратный билет",
        ["Страна: Оман; Виза: на границе; Условия: обратный билет"],
    ),
    "groups": (
        "Tour|Days|Price / Alps|^|^ / Hut|3|200 / Coast|^|^ / Sail|5|700",
        ["Alps » Tour: Hut; Days: 3; Price: 200", "Coast » Tour: Sail; Days: 5; Price: 700"],
    ),
    "a row with no values is no group": (
        "Tour|Days|Price / Hut|3|200 / Cave|| / Sail|5|700",
        ["Tour: Hut; Days: 3; Price: 200", "Tour: Cave", "Tour: Sail; Days: 5; Price: 700"],
    ),
}


def rows_of(text):
    return [[None if c == "^" else c for c in row.split("|")] for row in text.split(" / ")]


@pytest.mark.parametrize("table", TABLES)
def test_each_value_keeps_its_own_labels_in_every_format(table):
    text, expected = TABLES[table]
    found = {name: lines(name, write(rows_of(text))) for name, write in FORMATS.items()}
    assert found == dict.fromkeys(FORMATS, expected)


def test_a_cell_that_spans_rows_belongs_to_each():
    page = """<table><tr><th>Line<th>Seat<th>Adult<th>Child
        <tr><td rowspan=2>North<td>Bench<td>20<td>10<tr><td>Berth<td>64<td>32
        <tr><td>South<td>Bench<td colspan=2>free</table>"""
    assert lines("a.html", page)[1:] == [
        "Line: North; Seat: Berth; Adult: 64; Child: 32",
        "Line: South; Seat: Bench; Adult: free; Child: free",
    ]


def test_a_sheet_may_hold_several_tables():
    text = (
        "Agency||2027-01-05 / || / Tour|Days|Price / Hut|3|200 / || / Sail|5|700 / || / Hire|| / "
        "Item|Size|Deposit / Skis|170|50 / || / Opens|09:00| / || / Prices include tax.||"
    )
    assert lines("a.csv", files.separated(rows_of(text))) == [
        "Agency 2027-01-05",
        "Tour: Hut; Days: 3; Price: 200",
        "Tour: Sail; Days: 5; Price: 700",
        "Hire » Item: Skis; Size: 170; Deposit: 50",
        "Opens: 09:00",
        "Prices include tax.",
    ]


def test_staff_are_told_of_a_table_without_labels():
    assert "no clear header" in warnings("a.csv", "Bled,45,lake\nComo,60,town")
    assert warnings("a.csv", "Lake,Price,Kind\nComo,60,town") == ""


def test_a_table_keeps_the_line_that_introduces_it():
    page = "In EUR, for two:\n\n| Tour | May |\n|-|-|\n| Hut | 200 |"
    assert lines("a.md", page)[1] == "In EUR, for two » Tour: Hut; May: 200"


def test_a_workbook_is_read_as_it_is_shown():
    def change(workbook):
        sheet = workbook["Summer"]
        sheet["B2"].number_format, sheet["C2"].number_format = '#,##0.00\\ "руб."', "0%"
        sheet["B3"].font = Font(strike=True)
        sheet.column_dimensions["D"].hidden = sheet.row_dimensions[4].hidden = True
        workbook["Costs"].sheet_state = "hidden"

    header = ["Tour", "Price", "Discount", "Margin"]
    data = files.xlsx(
        {
            "Summer": [header, ["Hut", 100 / 3, 0.07, 9], ["Sail", 70, 5, 9], ["Old", 1, 1, 1]],
            "Winter": [["Tour", "Date", "Time"], ["Ice", date(2027, 1, 5), time(9, 30)]],
            "Costs": [["Hut", 20]],
        },
        change,
    )
    assert lines("a.xlsx", data) == [
        "Summer » Tour: Hut; Price: 33.33 руб.; Discount: 7%",
        "Summer » Tour: Sail; Discount: 5",
        "Winter » Tour: Ice; Date: 2027-01-05; Time: 09:30",
    ]
    assert "“Costs” is hidden" in warnings("a.xlsx", data)
    assert "Hidden or struck cells" in warnings("a.xlsx", data)


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        (r'_-* #,##0.00\ _₽_-;\-* #,##0.00\ _₽_-;_-* "-"??\ _₽_-;_-@_-', "45.00"),
        (r"#,##0\ _€", "45"),
        (r'_-* #,##0.00\ "₽"_-;\-* #,##0.00\ "₽"_-', "45.00 ₽"),
        (r"_-[$€-2]\ * #,##0_-", "45 €"),
        (r'0 "per_day"', "45 per_day"),
    ],
)
def test_a_gap_as_wide_as_a_currency_sign_is_no_currency(code, shown):
    def change(workbook):
        workbook["Sheet"]["B2"].number_format = code

    data = files.xlsx({"Sheet": [["Tour", "Price"], ["Hut", 45]]}, change)
    assert lines("a.xlsx", data) == [f"Tour: Hut; Price: {shown}"]


def test_what_a_workbook_does_not_give_is_named():
    rows = [["Tour", "Price"], ["Hut", "=2*3"], ["Sail", "5"]]
    assert "has no result" in warnings("a.xlsx", files.xlsx({"Sheet": rows}))


def test_an_old_workbook_is_read_as_it_is_shown():
    workbook = xlwt.Workbook()
    sheet = workbook.add_sheet("Sheet")
    looks = [xlwt.easyxf(), xlwt.easyxf("", "0%"), xlwt.easyxf("font: struck_out on")]
    for top, row in enumerate([["Tour", "Discount", "Net"], ["Hut", 0.1, 9], ["Old", 5, 9]]):
        for left, value in enumerate(row):
            sheet.write(top, left, value, looks[top])
    sheet.col(2).hidden = True
    assert lines("a.xls", files.saved(workbook.save)) == ["Tour: Hut; Discount: 10%"]


def test_an_opendocument_workbook_is_read_as_it_is_shown():
    archive = zipfile.ZipFile(
        io.BytesIO(files.ods([["Tour", "Price"], ["Hut", "9"], ["Old", "5"]]))
    )
    parts = {name: archive.read(name).decode() for name in archive.namelist()}
    parts["content.xml"] = "<table:table-row table:visibility='collapse'>".join(
        parts["content.xml"]
        .replace(
            '"string"><text:p>9', '"currency" office:currency="EUR" office:value="9"><text:p>9'
        )
        .rsplit("<table:table-row>", 1)
    )
    assert lines("a.ods", files.zipped(parts)) == ["Tour: Hut; Price: 9 EUR"]


def test_a_cell_of_a_pdf_table_with_no_rules_may_wrap():
    cells = [
        [("Service", 50), ("Plain", 250), ("Urgent", 350)],
        [("A change of", 50), ("35", 250), ("70", 350)],
        [("Surname", 50)],
        [("Seat", 50), ("10", 350)],
        [("Letter", 50), ("20", 250)],
    ]
    heights = [700, 680, 668, 648, 628]
    placed = [(text, 10, y, x) for y, row in zip(heights, cells, strict=True) for text, x in row]
    assert lines("a.pdf", files.pdf(*placed, ("Paid in cash.", 10, 610))) == [
        "Service: A change of Surname; Plain: 35; Urgent: 70",
        "Service: Seat; Urgent: 10",
        "Service: Letter; Plain: 20",
        "Paid in cash.",
    ]


def test_a_merged_cell_goes_on_over_a_pdfs_page_break():
    header = ["Lodge", "Room", "Price"]
    first = [
        *files.pdf_table([header], 200),
        *files.pdf_table([[None, "Twin", "50"], [None, "Suite", "90"]], 182),
        "50 200 m 50 164 l S",
        ("Pine", 10, 187, 54),
    ]
    second = files.pdf_table([header, ["", "Loft", "70"], ["Oak", "Twin", "60"]])
    assert lines("a.pdf", files.pdf_of_pages(first, second))[1:] == [
        "Lodge: Pine; Room: Suite; Price: 90",
        "Lodge: Pine; Room: Loft; Price: 70",
        "Lodge: Oak; Room: Twin; Price: 60",
    ]


def test_a_pdf_table_needs_no_rules_and_may_cross_pages():
    rows = rows_of("Lake|Adult|Child / Bled||20 / Como|60|30")
    data = files.pdf_of_pages(
        [*files.pdf_table(rows, 150, ruled=False), ("1", 10, 30)],
        [*files.pdf_table(rows_of("Garda|70|35 / Iseo|40|15"), 750, ruled=False), ("2", 10, 30)],
    )
    assert lines("a.pdf", data) == [
        "Lake: Bled; Child: 20",
        "Lake: Como; Adult: 60; Child: 30",
        "Lake: Garda; Adult: 70; Child: 35",
        "Lake: Iseo; Adult: 40; Child: 15",
    ]


@settings(max_examples=300, derandomize=True)
@given(st.lists(st.lists(st.sampled_from(["", "", "Price", "word", "7", "sum"]), max_size=5)))
def test_no_sum_is_lost_whatever_the_layout(rows):
    sums = (f"{number} EUR" for number in count(1000))
    rows = [[next(sums) if cell == "sum" else cell for cell in row] for row in [["sum"], *rows]]
    outline = files.read("a.html", files.html_table(rows))
    seen = f"{outline.title} {outline.blocks}"
    assert [cell for row in rows for cell in row if "EUR" in cell and cell not in seen] == []
