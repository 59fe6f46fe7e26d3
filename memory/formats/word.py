"""Word files. mammoth makes HTML of them, with tracked changes accepted."""

import io
import re
import zipfile

import mammoth
from django.utils.translation import gettext_noop as _
from lxml import etree

from memory.formats import limits, markup
from memory.formats.outline import PAGE_NUMBER, Outline

_STYLES = "p[style-name='Title'] => h1.title:fresh"
_PARSER = etree.XMLParser(resolve_entities=False)
_OFF = {"0", "false", "off"}


def read_docx(data: bytes) -> Outline:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist() if limits.is_xml(name)}
    body = b"".join(xml for name, xml in parts.items() if re.match(r"word/document\d*\.", name))
    limits.check_characters(sum(map(len, re.findall(r">([^<]+)", body.decode(errors="ignore")))))

    converted = mammoth.convert_to_html(
        _with_hidden_text_struck(parts),
        style_map=_STYLES,
        include_embedded_style_map=False,
        convert_image=mammoth.images.img_element(lambda picture: {}),
    )
    outline = markup.outline_of(converted.value)
    if re.search(rb"<w:(?:ins|del|moveTo) ", body):
        outline.warn(_("The file has tracked changes. They were read as accepted."))
    if re.search(rb"<(?:c:chart|dgm:relIds|o:OLEObject|w:altChunk|m:oMath)\b", body):
        outline.warn(_("A chart, a formula or an embedded file was not read."))
    if re.search(rb"<w:t[ >]", parts.get("word/comments.xml", b"")):
        outline.warn(_("Comments were not read."))
    outline.close()
    for text in _margins(parts):
        outline.paragraph(text, alone=True)
    return outline


def _margins(parts: dict[str, bytes]) -> list[str]:
    """The text of page headers and footers, which mammoth skips. Not the page's number."""
    texts = (
        "".join(each.text or " " for each in paragraph.iter("{*}t", "{*}tab"))
        for name in sorted(parts)
        if re.match(r"word/(header|footer)", name)
        for paragraph in etree.fromstring(parts[name], _PARSER).iter("{*}p")
    )
    return [text for text in dict.fromkeys(texts) if not PAGE_NUMBER.fullmatch(text.strip())]


def _with_hidden_text_struck(parts: dict[str, bytes]) -> io.BytesIO:
    """mammoth knows a single strike, but would show hidden and doubly struck text."""
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, xml in parts.items():
            if re.search(rb":(?:vanish|dstrike)\b", xml):
                tree = etree.fromstring(xml, _PARSER)
                for mark in list(tree.iter("{*}vanish", "{*}dstrike")):
                    if _OFF.isdisjoint(mark.attrib.values()):
                        mark.tag = etree.QName(etree.QName(mark).namespace, "strike").text
                        mark.getparent().insert(0, mark)
                xml = etree.tostring(tree)
            archive.writestr(name, xml)
    return file
