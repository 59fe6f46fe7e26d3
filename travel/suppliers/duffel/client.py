"""Duffel's envelope, errors, rate limit and paging."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime
from typing import Any

import httpx
from django.utils import timezone

from travel.suppliers import http
from travel.suppliers.base import Busy, Gone, Refused, SupplierError, Uncertain
from travel.suppliers.text import one_line

GONE = {
    "offer_no_longer_available",
    "offer_expired",
    "price_changed",
    "order_cancellation_stale",  # Only an order's newest quote can be confirmed.
    "payment_amount_does_not_match_order_amount",
}
MAYBE_DONE = {
    "offer_request_already_booked",
    "order_creation_already_attempted",
    "duplicate_booking",
    "already_cancelled",
}


@dataclass(frozen=True)
class Client:
    url: str
    token: str = field(repr=False)

    def get(self, path: str, **params: Any) -> Any:
        return self._read("GET", path, params=params)["data"]

    def pages(self, path: str, **params: Any) -> Iterator[dict[str, Any]]:
        while True:
            body = self._read("GET", path, params=params)
            yield from body["data"]
            after = (body.get("meta") or {}).get("after")
            if not after or not body["data"]:
                return
            params["after"] = after

    def ask(self, path: str, data: dict[str, Any], **params: Any) -> Any:
        """A POST that commits to nothing: a search or a quote."""
        return self._read("POST", path, params=params, json={"data": data})["data"]

    def commit(self, path: str, data: dict[str, Any] | None = None) -> Any:
        """A POST that moves money. It is sent once, whatever comes back."""
        body = None if data is None else {"data": data}
        return self._send("POST", path, commits=True, json=body)["data"]

    def _read(self, method: str, path: str, **request: Any) -> Any:
        return http.patiently(lambda: self._send(method, path, commits=False, **request))

    def _send(self, method: str, path: str, *, commits: bool, **request: Any) -> Any:
        headers = {
            "Authorization": f"Bearer {self.token}",
            "Duffel-Version": "v2",
            "Accept": "application/json",
            "Content-Type": "application/json",
            "Accept-Encoding": "gzip",
        }
        seconds = http.ORDER_SECONDS if commits else http.READ_SECONDS
        response, body = http.send(
            method, self.url + path, headers=headers, seconds=seconds, **request
        )
        if response.status_code not in (200, 201):
            raise _error(response, body, commits)
        return body


def _error(response: httpx.Response, body: dict[str, Any], commits: bool) -> SupplierError:
    status, first = response.status_code, (body.get("errors") or [{}])[0]
    code, request_id = str(first.get("code", "")), response.headers.get("x-request-id", "unknown")
    cause = one_line(str(first.get("message") or first.get("title") or ""))
    text = f"Duffel answered {status} {code} {cause} (request {request_id})."
    if first.get("type") == "validation_error":
        text += f" Field: {first.get('source')}."
    if status == 429:
        return Busy(text, wait=_seconds_until(response.headers.get("ratelimit-reset", "")))
    if status in (503, 504) and not commits:
        return Busy(text, wait=0.5)
    if code in GONE:
        return Gone(text)
    if 400 <= status < 500 and status != 408 and code not in MAYBE_DONE:
        return Refused(text)
    return Uncertain(text)  # Also 202: accepted, but not finished.


def _seconds_until(http_date: str) -> float:
    try:
        return min(60, max(0, (parsedate_to_datetime(http_date) - timezone.now()).total_seconds()))
    except (TypeError, ValueError):
        return 1
