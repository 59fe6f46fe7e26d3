"""LiteAPI's key, errors and rate limit."""

from dataclasses import dataclass, field
from typing import Any

from travel.suppliers import http
from travel.suppliers.base import Busy, Gone, Refused, Uncertain

NO_AVAILABILITY = 2001
OUTDATED = 4040
PREBOOK_TIMED_OUT = 4016
TOO_MANY_REQUESTS = {429, 4290}
# The reference is taken; not confirmed; failed; incomplete; an internal fault.
MAYBE_DONE = {4005, 2010, 2013, 2014, 5000}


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
        # An error may come with a 200.
        status, error = response.status_code, body.get("error") or {}
        code = error.get("code") if isinstance(error, dict) else None
        text = f"LiteAPI answered {status} {code or ''} {error.get('message', '') if code else ''}"
        if status == 200 and body and not error:
            return body
        if TOO_MANY_REQUESTS & {status, code} or code == PREBOOK_TIMED_OUT:
            raise Busy(text, wait=1)
        if not commits and (status == 204 or code == NO_AVAILABILITY):
            return {}
        if code in (NO_AVAILABILITY, OUTDATED):
            raise Gone(text)
        if not commits and status >= 500:
            raise Busy(text, wait=0.5)
        if code in MAYBE_DONE or status in (202, 408, 409) or status >= 500:
            raise Uncertain(text)
        raise Uncertain(text) if status == 200 and not error else Refused(text)
