"""Turns HTML into an outline, as a reader would see it. Markdown and Word files come this way."""

import re

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString
from django.utils.translation import gettext_noop as _

from memory.formats import limits
from memory.formats.cells import Cell, Row, tidy
from memory.formats.outline import LONGEST_HEADING, Outline

_NOT_CONTENT = {"head", "title", "script", "style", "template", "noscript", "nav"}
_PICTURES = {"img", "svg", "canvas", "video", "iframe", "object", "embed"}
_INLINE = {
    "a", "abbr", "b", "bdi", "big", "br", "cite", "code", "data", "dfn", "em", "font", "i", "ins",
    "kbd", "label", "mark", "nobr", "o:p", "q", "samp", "small", "span", "strong", "sub", "sup",
    "time", "tt", "u", "var", "wbr",
}  # fmt: skip
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_STRUCK = re.compile(r"text-decoration[\w-]*\s*:[^;]*line-through", re.IGNORECASE)
# A short line in bold is how most people type a heading. With a sum in it, it is a statement.
_TITLE_LIKE = re.compile(r"[\d. ]{0,8}\D{1,60}[^\d.!:;,](?: 20\d\d)?")
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def outline_of(html: str, title: str = "") -> Outline:
    page, outline = BeautifulSoup(html, "lxml"), Outline()
    title = title or (page.title.get_text() if page.title else "")
    _drop_unseen(page, outline)
    _Reader(page, outline).walk(page)
    outline.title = outline.title or tidy(title)[:LONGEST_HEADING]
    return outline


def raised(digits: str, before: str) -> str | None:
    """A power or the minutes, as in m² and 10³⁰. None for a footnote's mark."""
    is_power = digits in {"2", "3"} and re.search(r"(?:\b|\d)[cсkк]?[mм]$", before)
    is_minutes = len(digits) == 2 and before[-1:].isdigit()
    return digits.translate(_RAISED) if is_power or is_minutes else None


def _drop_unseen(page: BeautifulSoup, outline: Outline) -> None:
    by_class = _class_styles(page)
    pictures = 0
    for tag in page.find_all(True):
        if tag.decomposed:
            continue
        classes = tag.get_attribute_list("class")
        style = ";".join([str(tag.get("style", "")), *(by_class.get(c, "") for c in classes)])
        if tag.name in {"s", "del", "strike"} or _STRUCK.search(style):
            outline.warn(_("Text that is struck out was left out."))
        elif tag.has_attr("hidden") or _HIDDEN.search(style):
            outline.warn(_("Hidden text was left out."))
        elif tag.name in _PICTURES:
            pictures += 1
        elif tag.name not in _NOT_CONTENT:
            continue
        tag.clear(decompose=True)  # It keeps its place, which matters in a table.
        if tag.name not in {"td", "th", "tr"}:
            tag.name, tag.attrs = "span", {}
    if pictures:
        outline.warn(_("Pictures were not read: %s."), pictures)


def _class_styles(page: BeautifulSoup) -> dict[str, str]:
    """The page's own plain rules for a class. Those under `@media` hold only at times."""
    styles: dict[str, str] = {}
    depth, selectors = 0, ""
    sheet = " ".join(str(tag.string or "") for tag in page("style"))
    for text, brace in re.findall(r"([^{}]*)([{}]|$)", sheet):
        if brace == "}" and depth == 1:
            for selector in selectors.split(","):
                if name := re.fullmatch(r"\w*\.([\w-]+)", selector.strip()):
                    styles[name[1]] = f"{styles.get(name[1], '')};{text}"
        depth, selectors = depth + (1 if brace == "{" else -1), text
    return styles


class _Reader:
    def __init__(self, page: BeautifulSoup, outline: Outline) -> None:
        self.outline = outline
        # A footnote is read where it is cited, or a rule would be quoted without its exception.
        cited = {str(link["href"])[1:] for sup in page("sup") for link in sup("a", href=True)}
        self.notes = {
            f"#{note['id']}": tidy(note.get_text(" ")).rstrip("↑↩︎ ")
            for note in page(["li", "p", "aside"], id=True)
            if note["id"] in cited and note.extract()
        }

    def walk(self, parent: Tag) -> None:
        run: list = []
        for node in parent.children:
            if isinstance(node, Tag) and not _is_inline(node):
                self.outline.paragraph(self._text(run))
                run = []
                self._block(node)
            else:
                run.append(node)
        self.outline.paragraph(self._text(run))

    def _block(self, tag: Tag) -> None:
        if re.fullmatch(r"h[1-6]", tag.name):
            is_title = tag.name == "h1" and "title" in tag.get_attribute_list("class")
            self.outline.heading(0 if is_title else int(tag.name[1]), self._text([tag]))
        elif tag.name == "p" and _is_bold(tag) and _TITLE_LIKE.fullmatch(tidy(tag.get_text())):
            self.outline.heading(7, self._text([tag]))  # Below any real heading.
        elif tag.name == "table" and not _is_layout(tag):
            caption = tag.find("caption", recursive=False)
            self.outline.table(self._grid(tag), self._text([caption]))
        elif tag.name == "dl" and not tag.find(["table", "dl"]):
            term = ""
            for each in tag(["dt", "dd"]):
                if each.name == "dt":
                    term = self._text([each])
                else:
                    self.outline.table([[term, self._text([each])]])
        else:
            self.walk(tag)

    def _text(self, nodes: list) -> str:
        """Footnotes go at the end, so that no mark runs into a number."""
        parts: list[str] = []
        notes: list[str] = []
        for node in nodes:
            self._collect(node, parts, notes)
        return " ".join(["".join(parts), *notes])

    def _collect(self, node: object, parts: list[str], notes: list[str]) -> None:
        if type(node) is NavigableString:  # Not a comment or a doctype.
            parts.append(node)
        elif not isinstance(node, Tag):
            return
        elif node.name == "sup":
            self._superscript(node, parts, notes)
        elif node.name == "table":
            inner = Outline()
            inner.table(self._grid(node))
            lines = (" ".join([block.heading, block.text]).strip() for block in inner.blocks)
            parts.append(f" {inner.title} ({'. '.join(lines)}) ")
        else:
            gap = "" if node.name in _INLINE - {"br"} else " "
            parts.append(gap)
            for child in node.children:
                self._collect(child, parts, notes)
            parts += [_address(node), "," if node.name == "li" and node.find_next_sibling() else ""]
            parts.append(gap)

    def _superscript(self, tag: Tag, parts: list[str], notes: list[str]) -> None:
        text = tidy(tag.get_text())
        cited = [self.notes[href] for a in tag("a") if (href := str(a.get("href"))) in self.notes]
        if cited:
            notes += [f"({note})" for note in cited]
        elif not re.fullmatch(r"[\d,]+", text):
            parts.append(text)
        elif power := raised(text, "".join(parts[-6:])):
            parts.append(power)
        elif "".join(parts).strip():
            notes.append(f"[{text}]")
        else:
            parts.append(f"[{text}] ")

    def _grid(self, table: Tag) -> list[Row]:
        rows = _own_rows(table)
        grid: list[dict[int, Cell]] = [{} for _row in rows]
        places = 0
        for top, row in enumerate(rows):
            left = 0
            for tag in row(["td", "th"], recursive=False):
                while left in grid[top]:
                    left += 1
                cell = Cell(self._text([tag]), _is_marked(tag), _is_bold(tag))
                covered = grid[top : top + _span(tag, "rowspan")]
                columns = range(left, left + _span(tag, "colspan"))
                limits.check_cells(places := places + len(covered) * len(columns))
                for each in covered:
                    each.update(dict.fromkeys(columns, cell))
        return [[row.get(at) or Cell() for at in range(max(row, default=-1) + 1)] for row in grid]


def _is_inline(tag: Tag) -> bool:
    return tag.name in _INLINE and all(each.name in _INLINE for each in tag(True))


def _own_rows(table: Tag) -> list[Tag]:
    parts = [table, *table(["thead", "tbody"], recursive=False), *table("tfoot", recursive=False)]
    return [row for part in parts for row in part("tr", recursive=False)]


def _is_layout(table: Tag) -> bool:
    """A page or a letter that is laid out with a table has its headings inside it."""
    is_a_frame = all(len(row(["td", "th"], recursive=False)) < 2 for row in _own_rows(table))
    return is_a_frame or table.get("role") == "presentation" or bool(table.find(["h1", "h2"]))


def _span(tag: Tag, name: str) -> int:
    stated = re.fullmatch(r"\s*([1-9]\d{0,2})\s*", str(tag.get(name, "")))
    return int(stated[1]) if stated else 1


def _is_marked(cell: Tag) -> bool:
    return cell.name == "th" or getattr(cell.parent and cell.parent.parent, "name", "") == "thead"


def _is_bold(cell: Tag) -> bool:
    bold = "".join(tag.get_text() for tag in cell(["b", "strong"]))
    return bool(bold) and bold.split() == cell.get_text().split()


def _address(tag: Tag) -> str:
    """Where a link leads, unless its text already says so."""
    link = re.fullmatch(r"(?:mailto:|tel:|(?=https?://))(\S+)", str(tag.get("href", "")).strip())
    return f" ({link[1]})" if link and link[1].rstrip("/") not in tag.get_text() else ""
