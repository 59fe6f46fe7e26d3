"""LiteAPI's key, errors and rate limit."""

import re
from dataclasses import dataclass, field
from typing import Any

from travel.suppliers import http
from travel.suppliers.base import Busy, Gone, Refused, Uncertain
from travel.suppliers.text import one_line

NO_AVAILABILITY = 2001
SOLD_OUT = {NO_AVAILABILITY, 1008}  # The second is for other dates of a booking.
OUTDATED = 4040
PREBOOK_TIMED_OUT = 4016
TOO_MANY_REQUESTS = {429, 4290}
# The reference is taken; not confirmed; failed; incomplete; an internal fault.
MAYBE_DONE = {4005, 2010, 2013, 2014, 5000}
# These share their codes with faults of unknown outcome, and only the description tells them apart.
_UNPAID = re.compile(r"payment (failed|method|not completed)", re.IGNORECASE)


class NoSuchHotels(Refused):
    """The search names no hotel at all, which is not the same as hotels without rooms."""


@dataclass(frozen=True)
class Client:
    url: str
    key: str = field(repr=False)

    def read(self, method: str, path: str, **request: Any) -> dict[str, Any]:
        """A call that commits to nothing. Nothing found is an empty object."""
        return http.patiently(lambda: self._send(method, path, commits=False, **request))

    def commit(self, method: str, path: str, **request: Any) -> dict[str, Any]:
        """A call that moves money. It is sent once, whatever comes back."""
        return self._send(method, path, commits=True, **request)["data"]

    def _send(self, method: str, path: str, *, commits: bool, **request: Any) -> dict[str, Any]:
        headers = {"X-API-Key": self.key, "Accept": "application/json"}
        seconds = http.ORDER_SECONDS if commits else http.READ_SECONDS
        response, body = http.send(
            method, self.url + path, headers=headers, seconds=seconds, **request
        )
        status, error = response.status_code, body.get("error")
        if status == 200 and body and not error:  # An error may come with a 200.
            return body
        code, cause = _explained(error)
        text = f"LiteAPI answered {status} {code or ''} {cause}".strip()
        if TOO_MANY_REQUESTS & {status, code} or code == PREBOOK_TIMED_OUT:
            raise Busy(text, wait=1)
        if not commits and (status == 204 or code in SOLD_OUT):
            return {}
        if code in SOLD_OUT or code == OUTDATED:
            raise Gone(text)
        if "hotel ids not found" in cause:
            raise NoSuchHotels(text)
        if _UNPAID.search(cause):
            raise Refused(text)
        if not commits and status >= 500:
            raise Busy(text, wait=0.5)
        is_unreadable = status == 200 and not error
        if code in MAYBE_DONE or status in (202, 408, 409) or status >= 500 or is_unreadable:
            raise Uncertain(text)
        raise Refused(text)


def _explained(error: Any) -> tuple[int | None, str]:
    """Its code and its words. `message` is only a label: the cause is in `description`."""
    if not isinstance(error, dict):
        return None, one_line(str(error or ""))
    code = str(error.get("code"))
    words = dict.fromkeys(str(error[key]) for key in ("message", "description") if error.get(key))
    return int(code) if code.isdecimal() else None, one_line(": ".join(words))
