"""Does reading grow in step with a file, and is an oversized one refused cheaply?"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import mean

from django.conf import settings

from benchmarks.retrieval.report import seconds, table
from memory import formats
from memory.formats import capped

SENTENCE = "Bags are weighed at the desk, and a heavy one is charged for by the kilogram."


def main() -> None:
    settings.configure(USE_I18N=False)
    if len(sys.argv) > 1:
        return refuse(Path(sys.argv[1]))
    from tests.knowledge import files

    def rows(count: int) -> list[list[str]]:
        body = ([f"Lodge {n}", str(50 + n), str(90 + n), "Breakfast"] for n in range(count))
        return [["Name", "Single", "Double", "Meals"], *body]

    def prose(count: int) -> bytes:
        return files.word_of_xml(files.paragraph(SENTENCE) * count)

    page = [(SENTENCE, 10, 760 - 12 * line) for line in range(50)]
    growing: dict[str, tuple[int, Callable[[int], bytes]]] = {
        "pages of prose.pdf": (20, lambda n: files.pdf(*page, pages=n)),
        "pages of tables.pdf": (20, lambda n: files.pdf(*files.pdf_table(rows(30)), pages=n)),
        "paragraphs.docx": (2000, prose),
        "paragraphs.md": (2000, lambda n: f"{SENTENCE}\n\n".encode() * n),
        "rows.docx": (500, lambda n: files.word_of_xml(files.word_table(rows(n)))),
        "rows.html": (1000, lambda n: files.html_table(rows(n)).encode()),
        "rows.csv": (2000, lambda n: files.separated(rows(n)).encode()),
        "rows.xlsx": (2000, lambda n: files.xlsx({"Sheet": rows(n)})),
        "rows.xls": (2000, lambda n: files.xls(rows(n))),
        "rows.ods": (2000, lambda n: files.ods(rows(n))),
    }
    grown = []
    for name, (count, make) in growing.items():
        small, large = make(count), make(10 * count)
        # Ten small reads to each large one, so that both meet as much of the machine's noise.
        once = tenfold = 0.0
        for _round in range(3):
            once += mean(seconds(formats.read, name, small) for _ in range(10)) / 3
            tenfold += seconds(formats.read, name, large) / 3
        grown.append([f"{count} {name}", once, tenfold, tenfold / once])
    table(["File", "Seconds", "Ten times as much", "Ratio"], *grown)

    oversized = {
        "unpacks to 99 MB.docx": lambda: files.word_of_xml("<w:p/>" * 17_000_000),
        "too many characters.docx": lambda: prose(30_000),
        "18 MB.csv": lambda: b"Lodge;50;90\n" * 1_600_000,
        "too many characters.csv": lambda: b"Lodge;50;90\n" * 300_000,
        "50,000 rows.csv": lambda: files.separated(rows(50_000)).encode(),
        "50,000 rows.xlsx": lambda: files.xlsx({"Sheet": rows(50_000)}),
        "too long only with its labels.xlsx": lambda: files.xlsx(
            {
                "Sheet": [
                    [f"{name} of the lodge in the hills" for name in rows(0)[0]],
                    *rows(20_000)[1:],
                ]
            }
        ),
        "too many characters.md": lambda: b"word " * 700_000,
        "too many tags.html": lambda: b"<p>a" * 4_000_000,
        "3,000 pages.pdf": lambda: files.pdf(("Text.", 10, 700), pages=3000),
        "300 scanned pages.pdf": lambda: files.pdf(files.picture(595, 842), pages=300),
        "a cell in the far corner.xlsx": lambda: files.xlsx(
            {"Sheet": [["a"]]}, lambda book: book["Sheet"].cell(900_000, 100, 1)
        ),
    }
    refused = []
    with tempfile.TemporaryDirectory() as folder:
        for name, make in oversized.items():
            (path := Path(folder, name)).write_bytes(make())
            # Through a shell, so that this process's own peak is not inherited.
            command = ["sh", "-c", '"$@"; true', "sh", sys.executable, "-m", __spec__.name, path]
            refused.append([name, *json.loads(subprocess.check_output(command))])
    table(["File", "Seconds", "MB", "Cause"], *refused)
    return None


def refuse(path: Path) -> None:
    """In a process of its own, whose peak is added to that of the reader which it starts."""
    started, cause = time.perf_counter(), "NOT REFUSED"
    try:
        capped.read(path.name, path.read_bytes())
    except formats.Unreadable as error:
        cause = error.message
    both = (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
    megabytes = sum(resource.getrusage(who).ru_maxrss for who in both) // 1024
    print(json.dumps([time.perf_counter() - started, megabytes, cause]))


if __name__ == "__main__":
    main()
