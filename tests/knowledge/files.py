"""Small files of each format, made the way that other programs make them."""

import csv
import io
import zipfile
from itertools import takewhile

import docx
import odf.table
import odf.text
import openpyxl
import xlwt
from odf.opendocument import OpenDocumentSpreadsheet
from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    NameObject,
    NumberObject,
    RectangleObject,
)

from memory import formats


def read(name, content):
    return formats.read(name, content.encode() if isinstance(content, str) else content)


def lines(name, content):
    """Each block's text, after its headings."""
    return [" » ".join(filter(None, block[:2])) for block in read(name, content).blocks]


def warnings(name, content):
    return " ".join(map(str, read(name, content).warnings))


def load(name, content, **options):
    from memory.knowledge import documents  # The benchmark of reading has no database.

    data = content.encode() if isinstance(content, str) else content
    document = documents.submit(name, io.BytesIO(data), **options)
    documents.publish(document.pk)
    document.refresh_from_db()
    return document


CYRILLIC = "".join(map(chr, range(0x410, 0x450)))  # In the order of Windows-1251.


def pdf(*lines, password=None, pages=1):
    """Each line is its text, its size and its height on the page, and perhaps its indent."""
    return pdf_of_pages(*[lines] * pages, password=password)


def pdf_of_pages(*pages, password=None):
    """A page is lines, as for `pdf`, and PDF's own operators as text."""
    writer = PdfWriter()
    letters = [NumberObject(192), *(NameObject(f"/uni{ord(each):04X}") for each in CYRILLIC)]
    font = _dictionary(
        Type="/Font",
        Subtype="/Type1",
        BaseFont="/Plain",
        FirstChar=NumberObject(0),
        Widths=ArrayObject([NumberObject(500)] * 256),
        FontDescriptor=_dictionary(
            Descent=NumberObject(-200), FontBBox=RectangleObject([0, -200, 500, 800])
        ),
        Encoding=_dictionary(BaseEncoding="/WinAnsiEncoding", Differences=ArrayObject(letters)),
    )
    for lines in pages:
        page = writer.add_blank_page(595, 842)
        page[NameObject("/Resources")] = _dictionary(Font=_dictionary(F1=font))
        content = DecodedStreamObject()
        drawn = (each if isinstance(each, str) else _line(*each) for each in lines)
        content.set_data("\n".join(drawn).encode("cp1251"))
        page.replace_contents(content)
    if password is not None:
        writer.encrypt(password, "owner", algorithm="AES-256")
    return saved(writer.write)


def picture(width, height):
    return f"q {width} 0 0 {height} 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q"


def pdf_table(rows, top=700, ruled=True):
    """None continues the cell on its left."""
    for number, row in enumerate(rows):
        y = top - 18 * number
        for at, text in enumerate(row):
            if text:
                yield text, 10, y + 5, 54 + 110 * at
            if ruled and text is not None:
                width = 1 + len(list(takewhile(lambda each: each is None, row[at + 1 :])))
                yield f"{50 + 110 * at} {y} {110 * width} 18 re S"


def _line(text, size, y, x=50):
    return f"BT /F1 {size} Tf {x} {y} Td ({text}) Tj ET"


def _dictionary(**entries):
    return DictionaryObject(
        {
            NameObject(f"/{k}"): NameObject(v) if isinstance(v, str) else v
            for k, v in entries.items()
        }
    )


def saved(write):
    write(file := io.BytesIO())
    return file.getvalue()


def word():
    document = docx.Document()
    document.add_heading("Сборы", 0)
    document.add_heading("Визы", 1)
    document.add_paragraph("Сбор платится заранее.")
    table = document.add_table(2, 2)
    for cell, text in zip(table._cells, ["Страна", "Сбор", "Египет", "25 USD"], strict=True):
        cell.text = text
    return saved(document.save)


OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def word_of_xml(body, *, footnote="", link="", strict=False):
    """What python-docx cannot write. The footnote's id is 1, and the link's is "link"."""
    spaces = f'xmlns:w="{WORD}" xmlns:r="{OFFICE}" xmlns:v="urn:schemas-microsoft-com:vml"'
    package = '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">'
    parts = {
        "_rels/.rels": f'{package}<Relationship Id="a" Type="{OFFICE}/officeDocument" '
        'Target="word/document.xml"/></Relationships>',
        "word/_rels/document.xml.rels": f'{package}<Relationship Id="link" Target="{link}" '
        f'Type="{OFFICE}/hyperlink" TargetMode="External"/></Relationships>',
        "word/document.xml": f"<w:document {spaces}><w:body>{body}</w:body></w:document>",
        "word/footnotes.xml": f'<w:footnotes {spaces}><w:footnote w:id="1">{paragraph(footnote)}'
        "</w:footnote></w:footnotes>",
    }
    return as_strict(zipped(parts)) if strict else zipped(parts)


def as_strict(data):
    archive, strict = zipfile.ZipFile(io.BytesIO(data)), "http://purl.oclc.org/ooxml"
    return zipped(
        {
            name: archive.read(name)
            .decode()
            .replace(OFFICE, f"{strict}/officeDocument/relationships")
            .replace(WORD, f"{strict}/wordprocessingml/main")
            .replace(WORD.replace("wordprocessing", "spreadsheet"), f"{strict}/spreadsheetml/main")
            for name in archive.namelist()
        }
    )


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return file.getvalue()


def run(text, style=""):
    return f'<w:r><w:rPr>{style}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*parts):
    return f"<w:p>{''.join(each if each.startswith('<') else run(each) for each in parts)}</w:p>"


def word_table(rows):
    def cell(row, at):
        width = 1 + len(list(takewhile(lambda each: each is None, row[at + 1 :])))
        content = row[at] if row[at].startswith("<") else paragraph(row[at])
        return f'<w:tc><w:tcPr><w:gridSpan w:val="{width}"/></w:tcPr>{content}</w:tc>'

    lines = (
        "".join(cell(row, at) for at in range(len(row)) if row[at] is not None) for row in rows
    )
    return f"<w:tbl>{''.join(f'<w:tr>{line}</w:tr>' for line in lines)}</w:tbl>"


def xlsx(sheets, change=lambda workbook: None):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for top, row in enumerate(rows, 1):
            sheet.append([_typed(each) for each in row])
            for left, right in _merges(row):
                sheet.merge_cells(None, top, left + 1, top, right + 1)
    change(workbook)
    return saved(workbook.save)


def xls(rows):
    workbook = xlwt.Workbook()
    sheet = workbook.add_sheet("Sheet")
    for top, row in enumerate(rows):
        for left, text in enumerate(row):
            if text:
                sheet.write(top, left, _typed(text))
        for left, right in _merges(row):
            sheet.merge(top, top, left, right)
    return saved(workbook.save)


def ods(rows):
    document, sheet = OpenDocumentSpreadsheet(), odf.table.Table(name="Sheet")
    for row in rows:
        sheet.addElement(line := odf.table.TableRow())
        for text in row:
            line.addElement(cell := odf.table.TableCell(**{"valuetype": "string"} if text else {}))
            if text:
                cell.addElement(odf.text.P(text=text))
    document.spreadsheet.addElement(sheet)
    return saved(document.write)


def html_table(rows):
    def cells(row):
        widths = {left: right - left + 1 for left, right in _merges(row)}
        own = [(at, text) for at, text in enumerate(row) if text is not None]
        return "".join(f'<td colspan="{widths.get(at, 1)}">{text}</td>' for at, text in own)

    return f"<table>{''.join(f'<tr>{cells(row)}</tr>' for row in rows)}</table>"


def separated(rows, **dialect):
    csv.writer(file := io.StringIO(), **dialect).writerows(rows)
    return file.getvalue()


def _typed(text):
    return int(text) if isinstance(text, str) and text.isdigit() else text or None


def _merges(row):
    for left, text in enumerate(row):
        more = len(list(takewhile(lambda each: each is None, row[left + 1 :])))
        if text is not None and more:
            yield left, left + more
