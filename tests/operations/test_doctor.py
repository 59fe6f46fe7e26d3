import pytest
from django.core.management import CommandError, call_command

from tests.suppliers.fakes.duffel import error
from tests.suppliers.fixtures import duffel, liteapi  # noqa: F401
from travel.operations import diagnosis, health


@pytest.fixture
def examine(transactional_db, settings, tmp_path, monkeypatch):
    settings.WAYMARK_HOME = tmp_path
    monkeypatch.setattr(health, "worker_answers", lambda: False)  # Saves waiting for nobody.
    return lambda: {f.subject: f"{f.verdict}: {f.text}" for f in diagnosis.examine()}


def test_a_bare_installation_gets_advice_and_no_failure(examine):
    found = examine()
    assert not [text for text in found.values() if text.startswith("failed")]
    assert "ANTHROPIC_API_KEY" in found["Agent's model"]
    assert "createsuperuser" in found["Staff"]
    assert "DUFFEL_TOKEN" in found["Flights"]
    assert "EMAIL_HOST" in found["Mail"]


@pytest.mark.usefixtures("duffel", "liteapi")
def test_each_model_and_supplier_is_tried(examine, model):
    found = examine()
    for subject in ["Agent's model", "Memory's model", "Flights", "Hotels"]:
        assert found[subject].startswith("ok")
    assert [each.body["model"] for each in model.requests] == [
        "claude-sonnet-5-6",
        "claude-haiku-5-5",
    ]


def test_each_fault_names_the_setting_to_mend(examine, model, settings, request):
    request.getfixturevalue("duffel").fail("list_orders", error(401, "access_token_not_found"))
    settings.WAYMARK_MODEL = "claude-misspelt"
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", 9
    settings.WAYMARK_LOCAL = False

    failed = {subject: text for subject, text in examine().items() if text.startswith("failed")}
    assert failed.keys() == {"Agent's model", "Flights", "Mail", "Address"}
    assert "WAYMARK_MODEL" in failed["Agent's model"]
    assert "DUFFEL_TOKEN" in failed["Flights"]
    assert "EMAIL_HOST" in failed["Mail"]
    assert "WAYMARK_URL" in failed["Address"]


def test_a_wrong_key_fails_the_command_and_is_not_printed(examine, model, settings, capsys):
    settings.ANTHROPIC_API_KEY = "not-the-key"
    with pytest.raises(CommandError, match="Agent's model, Memory's model"):
        call_command("doctor")
    printed = capsys.readouterr().out
    assert "Correct ANTHROPIC_API_KEY" in printed and "not-the-key" not in printed


@pytest.mark.parametrize(("sound", "verdict"), [((0, 1, 0), "ok"), ((99, 0, 0), "warning")])
def test_an_old_pgvector_is_a_warning(examine, monkeypatch, sound, verdict):
    monkeypatch.setattr(diagnosis, "SOUND_PGVECTOR", sound)
    assert examine()["pgvector"].startswith(verdict)
