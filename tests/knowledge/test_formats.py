import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memory import formats
from tests.knowledge import files

ROWS = ["Страна: Египет; Сбор: 25,50 USD", "Страна: Вьетнам; Сбор: 30 USD"]


def read(name, content):
    outline = formats.read(name, content.encode() if isinstance(content, str) else content)
    return outline.title, [(block.heading, block.text) for block in outline.blocks]


def test_markdown_keeps_its_headings_and_loses_its_markup():
    text = (
        "# Fees\n\n## Flights\n\n### Changes\n\nIt **costs** [30 EUR](x).\n\n## Hotels\n\n- Free\n"
    )
    assert read("a.md", text) == (
        "Fees",
        [("Flights › Changes", "It costs 30 EUR."), ("Hotels", "Free")],
    )


def test_front_matter_gives_the_title():
    assert read("a.md", "---\ntitle: Fees\ntags: x\n---\nNone.") == ("Fees", [("", "None.")])


def test_html_keeps_only_what_a_reader_sees():
    page = """<title>Bags</title><style>p {}</style><nav>Home</nav><script>alert(1)</script>
        <div><h2>Cabin</h2>Up to <b>8</b>&nbsp;kg<br>each<!-- draft --></div>
        <table><tr><th>Fare<th>Bags<tr><td>Flex<td>1</table>"""
    assert read("a.html", page) == (
        "Bags",
        [("Cabin", "Up to 8 kg each"), ("Cabin", "Fare: Flex; Bags: 1")],
    )


def test_plain_text_has_headings_too():
    text = "Багаж\n\nРучная кладь\n\nДо 8 кг,\nодно место."
    assert read("a.txt", text) == ("Багаж", [("Ручная кладь", "До 8 кг, одно место.")])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251", "koi8_r", "cp866"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_russian_reads_the_same_however_it_was_saved(encoding, newline):
    text = f"# Визы{newline}{newline}Ёлки нельзя ввозить."
    assert read("a.md", text.encode(encoding)) == ("Визы", [("", "Ёлки нельзя ввозить.")])


def test_one_short_russian_word_in_utf_8_is_not_taken_for_another_encoding():
    assert read("a.txt", "WAYMARK_AGENCY=Ёж\nKEY=sk-ant-XyZ")[1][0][1].startswith(
        "WAYMARK_AGENCY=Ёж"
    )


def test_text_between_two_rules_is_not_lost_as_front_matter():
    assert "Pets fly free" in str(read("a.md", "---\n\nPets fly free.\n\n---\n\nAsk us."))


def test_western_accents_are_not_taken_for_russian():
    assert read("a.txt", "Café in Gràcia – 5 €.".encode("cp1252"))[1] == [
        ("", "Café in Gràcia – 5 €.")
    ]


@pytest.mark.parametrize(
    "table",
    [
        'Страна,Сбор\nЕгипет,"25,50 USD"\nВьетнам,30 USD',
        "Страна;Сбор\nЕгипет;25,50 USD\nВьетнам;30 USD\n",
        "Страна\tСбор\nЕгипет\t25,50 USD\nВьетнам\t30 USD",
        "sep=;\nСтрана;Сбор\nЕгипет;25,50 USD\nВьетнам;30 USD",
        "Визовые сборы, 2027\n\nСтрана;Сбор\nЕгипет;25,50 USD\n;\nВьетнам;30 USD",
        "Визовые сборы;;\n;;\nСтрана;Сбор;\nЕгипет;25,50 USD;\nСтрана;Сбор;\nВьетнам;30 USD;",
    ],
)
def test_each_row_of_a_table_carries_its_column_names(table):
    assert [text for _, text in read("a.csv", table.encode("cp1251"))[1]] == ROWS


def test_a_line_above_the_header_is_the_title():
    assert read("a.csv", "Визовые сборы;\nСтрана;Сбор\nЕгипет;25")[0] == "Визовые сборы"


def test_a_word_file_keeps_its_headings_and_tables():
    assert read("a.DOCX", files.word()) == (
        "Сборы",
        [("Визы", "Сбор платится заранее."), ("Визы", "Страна: Египет; Сбор: 25 USD")],
    )


@pytest.mark.parametrize("password", [None, ""])
def test_larger_type_in_a_pdf_is_a_heading(password):
    data = files.pdf(
        ("Baggage", 20, 800),
        ("Pets", 14, 760),
        ("A cat may fly in the", 10, 740),
        ("cabin for 60 EUR.", 10, 728),
        ("A horse may not.", 10, 690),
        password=password,
    )
    assert read("a.pdf", data) == (
        "Baggage",
        [("Pets", "A cat may fly in the cabin for 60 EUR."), ("Pets", "A horse may not.")],
    )


REFUSED = {
    "scanned": ("a.pdf", files.pdf),
    "encrypted": ("a.pdf", lambda: files.pdf(("Secret", 10, 700), password="secret")),
    "300 pages": ("a.pdf", lambda: files.pdf(pages=301)),
    "damaged": ("a.pdf", lambda: b"<html>Not found</html>"),
    "old .doc": ("a.docx", lambda: b"\xd0\xcf\x11\xe0" + bytes(100)),
    "20 MB": ("a.pdf", lambda: b"a" * (formats.MAX_BYTES + 1)),
    "characters": ("a.md", lambda: b"word " * 500_000),
    "empty": ("a.md", lambda: b" \n"),
    "not a text file": ("a.txt", lambda: b"\x89PNG\0\0\0\rIHDR"),
    "not supported": ("a.pptx", lambda: b"PK"),
    "4 MB": ("a.csv", lambda: b"a;b\n" * 4_500_000),
    "unpacks": ("a.docx", lambda: files.word_of_xml("<w:p/>" * 3_000_000)),
    "rows": ("a.csv", lambda: b"a;1\n" * 26_000),
    "tags": ("a.html", lambda: b"<p>a" * 400_000),
    "cells": ("a.html", lambda: b"<table>" + b"<tr><td colspan=999>a<td>b" * 999),
    "not a .xlsx": ("a.xlsx", lambda: b"Name;Price"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    name, content = REFUSED[cause]
    with pytest.raises(formats.Unreadable, match=cause):
        formats.read(name, content())


@settings(max_examples=200)
@given(st.sampled_from(list(formats.READERS)), st.binary() | st.text().map(str.encode))
def test_any_bytes_are_refused_or_give_text_that_can_be_stored(suffix, data):
    try:
        title, blocks = read(f"a{suffix}", data)
    except formats.Unreadable:
        return
    assert blocks
    assert b"\0" not in "".join([title, *(h + t for h, t in blocks)]).encode()
