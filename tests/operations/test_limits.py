import httpx
import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from travel.chat import streams
from travel.operations import limits

NOWHERE = "redis://127.0.0.1:9/0"


@pytest.fixture
def three_a_minute(monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_A_MINUTE", 3)
    with time_machine.travel(timezone.now().replace(second=15, microsecond=0), tick=False) as clock:
        yield clock


@pytest.fixture
def redis_down(settings):
    settings.REDIS_URL = NOWHERE
    settings.CACHES = {"default": settings.CACHES["default"] | {"LOCATION": NOWHERE}}
    streams.client.cache_clear()
    yield
    streams.client.cache_clear()


def statuses(api, times):
    return [api.get("/api/v1/memory").status_code for _ in range(times)]


def sign_in(password):
    return Client().post("/accounts/login/", {"login": "anna", "password": password})


def test_the_api_rate_is_counted_for_each_client_and_minute(me, other, three_a_minute):
    assert statuses(me.http, 4) == [200, 200, 200, 429]
    refusal = me.http.get("/api/v1/bookings")
    assert refusal["Retry-After"] == "45" and refusal.json()["detail"]
    assert statuses(other.http, 1) == [200]
    three_a_minute.shift(60)
    assert statuses(me.http, 1) == [200]


def test_zero_turns_the_api_rate_off(me, three_a_minute, settings):
    settings.WAYMARK_RATE_LIMIT = 0
    assert statuses(me.http, 5) == [200] * 5


def test_five_wrong_passwords_pause_an_account(anna):
    for _ in range(5):
        sign_in("a wrong password")
    assert "Too many failed login attempts" in sign_in("a long password").text


def test_the_staff_door_checks_no_password_of_its_own(admin_user, client):
    response = client.post(
        "/admin/login/?next=/admin/", {"username": "admin", "password": "password"}
    )
    assert response.url == "/accounts/login/?next=%2Fadmin%2F"
    assert client.get("/admin/").status_code == 302


def test_sign_ups_are_limited(db):
    answers = [Client().post("/accounts/signup/") for _ in range(21)]
    assert [answer.status_code for answer in answers] == [200] * 20 + [429]
    assert "Too many attempts" in answers[-1].text


def test_the_site_works_while_redis_is_down(me, redis_down, client):
    assert statuses(me.http, 1) == [200]
    assert sign_in("a wrong password").status_code == 200
    assert sign_in("a long password").status_code == 302
    health = client.get("/healthz")
    assert health.status_code == 503
    assert health.json() == {
        "mode": "basic",
        "database": True,
        "redis": False,
        "worker": False,
        "scheduler": False,
        "oldest_waiting_turn_seconds": 0,
    }


@pytest.mark.parametrize("chunked", [False, True])
def test_a_large_body_is_refused_except_on_staff_pages(site, chunked):
    def post(path):
        megabytes = [b"x" * 2**20] * 3
        content = iter(megabytes) if chunked else b"".join(megabytes)
        return httpx.post(site.url + path, content=content, trust_env=False)

    refusal = post("/api/v1/conversations/import")
    assert refusal.status_code == 413
    assert refusal.json() == {"detail": "A request can have at most 2.5 MB."}
    assert post("/admin/memory/document/add/").status_code == 403  # It reached the CSRF check.
