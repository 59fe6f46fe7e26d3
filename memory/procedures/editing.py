"""Staff's edits of procedures. Each is checked first, and every version is kept."""

import re
from typing import Any

from django.core.exceptions import ValidationError
from django.db import connection, transaction
from django.utils.translation import gettext as _

from memory import audit, signals
from memory.conf import options
from memory.files import BadFile, front_matter
from memory.language.text import storable
from memory.llm import tokens
from memory.models import ProcedureVersion
from memory.procedures import library, situations

NAME = re.compile(r"[a-z][a-z0-9_-]{0,39}")
RESERVED = {"add", situations.NONE}
HEADINGS = {"title", "when", "triggers", "unless"}
LONGEST, LONGEST_WHEN = 20_000, 300  # Characters.


def latest(name: str) -> int:
    """The id of the version that an editor starts from, or 0 for none."""
    return ProcedureVersion.objects.filter(name=name).values_list("pk", flat=True).first() or 0


@transaction.atomic
def save(name: str, text: str, *, by: Any, after: int) -> None:
    """An empty text goes back to the file. `after` is what `latest` gave when the editor opened."""
    with connection.cursor() as cursor:
        cursor.execute(f"LOCK TABLE {ProcedureVersion._meta.db_table} IN EXCLUSIVE MODE")
    if latest(name) != after:
        raise ValidationError(
            _("Someone else has saved it meanwhile. Look at the history, then save again."),
            code="outdated",
        )
    if text := storable(text).replace("\r\n", "\n").strip():
        check(name, text)
    if text == shipped(name):
        text = ""
    if text != library.edits().get(name, ""):
        ProcedureVersion.objects.create(name=name, text=text, author=audit.signature(by))
        situations.request()


def check_new_name(name: str) -> None:
    if not NAME.fullmatch(name) or name in RESERVED:
        raise ValidationError(_("Use small Latin letters, digits and hyphens, as in lost-luggage."))
    if name in library.read_all():
        raise ValidationError(_("There is already a procedure of this name."))


def check(name: str, text: str) -> None:
    if len(text) > LONGEST:
        raise ValidationError(_("The value is longer than %d characters.") % LONGEST)
    try:
        header, body = front_matter(text)
    except BadFile as error:
        line = re.search(r"line (\d+)", str(error))
        problem = _("The header between the --- lines cannot be read, from line %s on.")
        raise ValidationError([problem % (line[1] if line else 1), str(error)]) from None
    procedure, original = library.parse(name, text), shipped(name)
    signals.checking_procedure.send(ProcedureVersion, name=name, text=text)
    if not body:
        raise ValidationError(_("There is no text below the header."))
    # A file without a `when` is one that the project reads by name, and its header is its own.
    if (own := library.parse(name, original)).body and not own.when and not own.error:
        if procedure.when:
            raise ValidationError(_("This one is always in force, so it takes no “when” line."))
        return
    if unknown := header.keys() - HEADINGS:
        problem = _("The header has “%s”. It may have only title, when, triggers and unless.")
        raise ValidationError(problem % min(unknown))
    if not 0 < len(procedure.when) <= LONGEST_WHEN:
        problem = _("Between two --- lines at the top, add “when:” and up to %d characters.")
        raise ValidationError(problem % LONGEST_WHEN)
    if strangers := set(procedure.unless) - (library.offered().keys() - {name}):
        raise ValidationError(_("“unless” names %s, which is no other procedure.") % min(strangers))
    if (excess := tokens.estimate([body]) / (0.9 * options().BUDGET.procedures)) > 1:
        problem = _("It is too long to be given to the model. Cut it to about %d characters.")
        raise ValidationError(problem % round(len(body) / excess - 50, -2))


def shipped(name: str) -> str:
    """A file that cannot be read counts as none, so that an edit can take its place."""
    try:
        return library.shipped(name).strip()
    except (BadFile, OSError):
        return ""
