import pytest

from travel.local import LaunchError
from travel.operations.home import read_dotenv


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / ".env").write_bytes(text.encode(encoding))
    return read_dotenv(tmp_path / ".env")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_any_editors_file_is_read(tmp_path, encoding, newline):
    text = newline.join(["AGENCY=Путь домой", "# Ключ", "", "KEY=abc", "EMPTY=", ""])
    assert read(tmp_path, text, encoding) == {"AGENCY": "Путь домой", "KEY": "abc"}


@pytest.mark.parametrize(
    "line", ["export KEY=a$b#c", "KEY = 'a$b#c' ", 'KEY="a$b#c" # ours', "  KEY=“a$b#c”"]
)
def test_a_value_is_taken_as_it_was_meant(tmp_path, line):
    assert read(tmp_path, line) == {"KEY": "a$b#c"}


@pytest.mark.parametrize("line", ["KEY: secret", "secret", 'KEY="secret'])
def test_a_bad_line_is_named_but_not_shown(tmp_path, line):
    with pytest.raises(LaunchError, match="line 3: expected NAME=value") as refusal:
        read(tmp_path, f"A=1\n\n{line}\n")
    assert "secret" not in str(refusal.value).replace(str(tmp_path), "")
