"""Small files of each format, made the way that other programs make them."""

import io

import docx
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from memory.knowledge import documents


def load(name, content, **options):
    data = content.encode() if isinstance(content, str) else content
    document = documents.submit(name, io.BytesIO(data), **options)
    documents.publish(document.pk)
    document.refresh_from_db()
    return document


def pdf(*lines, password=None, pages=1):
    """Each line is its text, its size, and its height on the page."""
    writer = PdfWriter()
    font = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica"}
    font = DictionaryObject({NameObject(key): NameObject(value) for key, value in font.items()})
    for _ in range(pages):
        page = writer.add_blank_page(595, 842)
        fonts = DictionaryObject({NameObject("/F1"): font})
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): fonts})
        content = DecodedStreamObject()
        drawn = (f"BT /F1 {size} Tf 50 {y} Td ({text}) Tj ET" for text, size, y in lines)
        content.set_data("\n".join(drawn).encode())
        page.replace_contents(content)
    if password is not None:
        writer.encrypt(password, "owner", algorithm="AES-256")
    writer.write(file := io.BytesIO())
    return file.getvalue()


def word():
    document = docx.Document()
    document.add_heading("Сборы", 0)
    document.add_heading("Визы", 1)
    document.add_paragraph("Сбор платится заранее.")
    table = document.add_table(2, 2)
    for cell, text in zip(table._cells, ["Страна", "Сбор", "Египет", "25 USD"], strict=True):
        cell.text = text
    document.save(file := io.BytesIO())
    return file.getvalue()
