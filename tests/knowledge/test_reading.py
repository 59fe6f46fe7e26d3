"""A document is read as its author sees it."""

import docx
import pytest

from memory import formats
from memory.formats import capped
from tests.knowledge import files
from tests.knowledge.files import lines, paragraph, run, warnings, word_of_xml


def test_tracked_changes_are_read_as_accepted():
    data = word_of_xml(
        paragraph(
            "Deposits are ",
            f'<w:ins w:id="1">{run("not ")}</w:ins>',
            "returned. The fee is ",
            '<w:del w:id="2"><w:r><w:delText>15</w:delText></w:r></w:del>',
            f'<w:ins w:id="3">{run("30")}</w:ins>',
            " EUR.",
        )
    )
    assert lines("a.docx", data) == ["Deposits are not returned. The fee is 30 EUR."]
    assert "tracked changes" in warnings("a.docx", data)


@pytest.mark.parametrize("style", ["strike", "dstrike", "vanish"])
def test_words_struck_or_hidden_in_word_are_left_out(style):
    shown = run("70", f'<w:{style} w:val="0"/>')
    data = word_of_xml(paragraph("It is ", run("90", f"<w:{style}/>"), shown, " EUR."))
    assert lines("a.docx", data) == ["It is 70 EUR."]


def test_a_word_files_footer_is_read_once_under_no_heading():
    document = docx.Document()
    document.add_heading("Bags", 2)
    document.add_paragraph("One is free.")
    document.sections[0].header.paragraphs[0].text = "Page 1 of 2"
    document.sections[0].footer.paragraphs[0].text = "Valid until May."
    assert lines("a.docx", files.saved(document.save)) == [
        "Bags » One is free.",
        "Valid until May.",
    ]


def test_nothing_in_a_word_file_vanishes():
    box = f"<w:txbxContent>{paragraph('Towels are free.')}</w:txbxContent>"
    inner = files.word_table([["Scooter", "21 EUR"]])
    data = word_of_xml(
        paragraph("Bond: ", f"<w:sdt><w:sdtContent>{run('600 EUR')}</w:sdtContent></w:sdt>")
        + paragraph("Entry is 5", '<w:r><w:footnoteReference w:id="1"/></w:r>', " EUR.")
        + paragraph(f"<w:r><w:pict><v:shape><v:textbox>{box}</v:textbox></v:shape></w:pict></w:r>")
        + paragraph("Claim ", f'<w:hyperlink r:id="link">{run("here")}</w:hyperlink>')
        + files.word_table([["Island", "Rates"], ["Crete", inner]]),
        footnote="Except in July.",
        link="https://example.com/form",
    )
    assert lines("a.docx", data) == [
        "Bond: 600 EUR",
        "Entry is 5 EUR. (Except in July.)",
        "Towels are free.",
        "Claim here (https://example.com/form)",
        "Island: Crete; Rates: (Scooter: 21 EUR)",
    ]


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("Всего <s>500</s>300 руб.", "Всего 300 руб."),
        ('Всего <span style="text-decoration: line-through">500</span>300', "Всего 300"),
        ("<style>p {} .old, .x {display: none}</style>Now<b class=old> 25</b>", "Now"),
        ("<style>@media print {.web {display: none}}</style><b class=web>Now</b>", "Now"),
        ("Now<p hidden>Then</p>", "Now"),
        ("Всего 60<sup>2</sup> евро.", "Всего 60 евро. [2]"),
        ("25 м<sup>2</sup>, с 10<sup>30</sup>, 1<sup>st</sup>", "25 м², с 10³⁰, 1st"),
        ('<a href="mailto:a@example.com">Write</a>', "Write (a@example.com)"),
        ('<a href="https://example.com/">https://example.com</a>', "https://example.com"),
        ("<dl><dt>Towel<dd>2 EUR</dl>", "Towel: 2 EUR"),
    ],
)
def test_a_page_is_read_as_it_is_shown(markup, text):
    assert lines("a.html", markup) == [text]


def test_markdown_keeps_its_addresses_and_bare_headings_and_takes_any_space():
    text = (
        "#\xa0Help\n\n## Call 112\n\n##\xa0Forms\n\n~~Fax~~ [Send](https://example.com/f)\n\n## Bye"
    )
    assert lines("a.md", text) == ["Call 112", "Forms » Send (https://example.com/f)", "Bye"]


@pytest.mark.parametrize(
    ("first", "second", "text"),
    [
        ("Нужна стра-", "ховка.", "Нужна страховка."),
        ("Отмена из-", "за шторма.", "Отмена из-за шторма."),
        ("Free cancel-", "lation.", "Free cancellation."),
        ("It is non-", "refundable.", "It is non-refundable."),
        ("For 10-", "12 days.", "For 10-12 days."),
    ],
)
def test_a_word_broken_by_a_lines_end_is_mended(first, second, text):
    assert lines("a.pdf", files.pdf((first, 10, 700), (second, 10, 688))) == [text]


@pytest.mark.parametrize("callout", ["No dogs on board.", "No dogs on board"])
def test_large_type_with_nothing_under_it_is_kept(callout):
    body = "Boats leave the harbour at dawn, in calm weather."
    data = files.pdf(("Boats", 20, 740), (body, 10, 700), (callout, 14, 660))
    assert lines("a.pdf", data) == [body, callout]


def test_a_pdf_in_two_columns_is_read_down_each():
    left = ["A cat may fly in the", "cabin for a fee of 60."]
    right = ["A dog must go in the", "hold for a fee of 90."]
    placed = [
        (t, 10, 700 - 12 * n, x) for x, c in [(50, left), (320, right)] for n, t in enumerate(c)
    ]
    assert lines("a.pdf", files.pdf(*placed)) == [" ".join(left), " ".join(right)]


def test_narrow_columns_that_do_not_line_up_are_read_in_turn():
    left = [(f"Left {n}.", 10, 700 - 25 * n, 50) for n in range(3)]
    right = [(f"Right {n}.", 10, 706 - 22 * n, 320) for n in range(3)]
    assert lines("a.pdf", files.pdf(*left, *right)) == [each[0] for each in left + right]


def test_a_running_header_is_no_title_and_a_price_list_with_dots_keeps_its_lines():
    header = ("Our agency", 8, 820)
    first = [
        header,
        ("Extras", 20, 740),
        ("Photos ........ 90", 10, 700),
        ("Guide ........ 35", 10, 688),
    ]
    data = files.pdf_of_pages(first, [header, ("Pay on the day.", 10, 740)])
    assert lines("a.pdf", data) == ["Photos: 90", "Guide: 35", "Pay on the day.", "Our agency"]


def test_a_line_in_bold_is_a_heading_unless_it_states_something():
    page = "<p>Terms.<p><b>1. Cruises</b><p><b>No refunds.</b><p><b>Deposit 200 EUR</b><p>Ask."
    assert lines("a.html", page)[1:] == [
        f"1. Cruises » {text}" for text in ("No refunds.", "Deposit 200 EUR", "Ask.")
    ]


def test_a_struck_price_and_a_footnotes_mark_stay_out_of_a_pdfs_sum():
    line = [
        ("It is 90 70", 10, 700),
        "80 703 m 90 703 l S",
        ("1", 8.3, 703, 105),
        ("EUR.", 10, 700, 113),
    ]
    assert lines("a.pdf", files.pdf(*line)) == ["It is 70 EUR. [1]"]


def test_staff_are_told_what_was_skipped():
    data = files.pdf_of_pages(
        [("Rules.", 10, 700), files.picture(50, 50)], [files.picture(595, 842)]
    )
    assert warnings("a.pdf", data) == (
        "These pages look scanned, and were not read: 2. Pictures were not read: 1."
    )
    assert warnings("a.md", "Rules. ![Prices](a.png)") == "Pictures were not read: 1."


@pytest.mark.parametrize(
    ("text", "is_people"),
    [
        ("ФИО;Город\nАнна;Омск\nОлег;Тверь\nИван;Уфа", True),
        ("Ann Lee,a@example.com\nBo Ray,b@example.com\nCy Fox,+44 20 7946 0000", True),
        (
            "Office,Phone\nLeeds,+44 113 496 0000\nYork,+44 20 7946 0001\nBath,+44 20 7946 0002",
            False,
        ),
        ("Hotel,Price\nOld Mill,80000\nBlue Bay,90000\nRed Rock,70000", False),
    ],
)
def test_a_list_of_people_is_pointed_out(text, is_people):
    assert ("list of people" in warnings("a.csv", text)) == is_people


def test_reading_under_caps_gives_the_same():
    data = files.xls([["Tour", "Price"], ["Hut", "200"]])
    inside, apart = formats.read("a.xls", data), capped.read("a.xls", data)
    assert (apart.title, apart.blocks, apart.warnings) == ("a", inside.blocks, inside.warnings)


@pytest.mark.parametrize(("corner", "cause"), [("CV900000", "MB of memory"), ("XFD99999", "cells")])
def test_a_small_file_that_needs_vast_memory_is_refused(corner, cause):
    def far_corner(workbook):
        workbook["Sheet"][corner] = 1

    with pytest.raises(formats.Unreadable, match=cause):
        capped.read("a.xlsx", files.xlsx({"Sheet": [["Tour"]]}, far_corner))


def test_a_file_that_takes_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(capped, "SECONDS", 1)
    page = [("word " * 18, 10, 760 - 12 * number) for number in range(55)]
    with pytest.raises(formats.Unreadable, match="over 1 seconds"):
        capped.read("a.pdf", files.pdf(*page, pages=300))
