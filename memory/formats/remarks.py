"""What a reader tells the person who sent a file: why it was refused, or what was skipped."""

from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext


class Remark(NamedTuple):
    """Stored in English and translated when shown, since it is written in the background."""

    text: str
    detail: str = ""

    def __str__(self) -> str:
        return gettext(self.text).replace("%s", self.detail)


class Unreadable(ValidationError):
    """A file cannot be loaded. The message names the cause, for the person who sent it."""

    remark: Remark


def refusal(text: str, detail: object = "") -> Unreadable:
    remark = Remark(text, str(detail))
    error = Unreadable(str(remark))
    error.remark = remark
    return error
