"""What a travel agent keeps about a client. To add a fact key, add a line here.

The comma-separated words say how a value comes up in talk, so that forgetting can find it.
"""

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from memory.vocabulary import HEALTH, NOTE, Choice, Flag, Key, Prose, Text
from travel.agent.kinds import Brand, Budget, City, ContactChannel, Country, Stars
from travel.suppliers.features import FEATURES

LANGUAGE = Choice(
    {"ru": _("Russian"), "en": _("English")},
    {"ru": "по-русски,in Russian", "en": "по-английски,in English"},
)
DIET = Choice(
    {
        "vegan": _("vegan"),
        "vegetarian": _("vegetarian"),
        "pescatarian": _("pescatarian"),
        "halal": _("halal"),
        "kosher": _("kosher"),
        "gluten_free": _("gluten-free"),
        "lactose_free": _("lactose-free"),
        "keto": _("keto"),
        "none": _("no restrictions"),
    },
    {
        "vegan": "vegan,веган,plant-based,растительное питание",
        "vegetarian": "vegetarian,вегетарианец",
        "pescatarian": "pescatarian,пескетарианец",
        "halal": "halal,халяль",
        "kosher": "kosher,кошер,кашрут",
        "gluten_free": "gluten,глютен,безглютеновый",
        "lactose_free": "lactose,лактоза,безлактозный",
        "keto": "keto,кето",
        "none": "no restrictions,без ограничений",
    },
)
SEAT = Choice(
    {"aisle": _("aisle"), "window": _("window")},
    {"aisle": "aisle,проход", "window": "window,окно,иллюминатор"},
)
CABIN = Choice(
    {
        "economy": _("economy"),
        "premium_economy": _("premium economy"),
        "business": _("business"),
        "first": _("first class"),
    },
    {
        "economy": "economy,эконом",
        "premium_economy": "premium economy,премиум-эконом",
        "business": "business class,fly business,бизнес-класс,летаю бизнесом",
        "first": "first class,первый класс",
    },
)
QUIET = Flag(
    _("needs quiet"),
    _("does not mind noise"),
    "quiet,noise,noisy,loud,тихий,тише,потише,тишина,шум,шумный",
)
FEATURE = Choice(
    {name: row.yes for name, row in FEATURES.items()},
    {name: row.words for name, row in FEATURES.items()},
)
BREAKFAST = Flag(_("wants it included"), _("not needed"), "breakfast,завтрак")


def _judged(
    name: str, label: StrOrPromise, about: str = "", *, importance: int = 8, opposite: str = ""
) -> Key:
    """A list of hotels or airlines on which the client has given a verdict."""
    return Key(
        name, label, Brand(), about, importance, many=True, opposite=opposite, by_reference=True
    )


VOCABULARY = [
    Key("name", _("Name"), Text(), importance=8),
    Key("language", _("Language"), LANGUAGE, "only if asked for"),
    Key("tone", _("Tone"), Text(), "how to talk to them"),
    Key("contact_channel", _("Contact"), ContactChannel()),
    Key("home_city", _("Home city"), City(), "lives in or flies from", importance=7),
    Key("citizenship", _("Citizenship"), Country(), importance=8, many=True),
    Key("budget", _("Budget"), Budget(), importance=8),
    Key("diet", _("Diet"), DIET, "none = no longer on one", importance=8),
    Key("quiet", _("Noise"), QUIET, "true after any complaint of noise", importance=8),
    Key("breakfast", _("Breakfast"), BREAKFAST, importance=6),
    Key("needs", _("Needs"), FEATURE, "of every hotel or flight", 8, many=True, opposite="avoids"),
    Key("avoids", _("Avoids"), FEATURE, importance=8, many=True, opposite="needs"),
    Key("stars", _("Hotel stars"), Stars(), "the fewest that will do", importance=7),
    Key("seat", _("Seat"), SEAT),
    Key("cabin", _("Cabin"), CABIN),
    _judged("liked_hotel", _("Liked hotel"), importance=6, opposite="avoid_hotel"),
    _judged(
        "avoid_hotel", _("Hotel to avoid"), "also one only complained of", opposite="liked_hotel"
    ),
    _judged("noisy_hotel", _("Noisy hotel"), "they liked it but for the noise"),
    _judged("avoid_airline", _("Airline to avoid")),
    Key("loyalty", _("Loyalty programme"), Text(), many=True),
    Key("companion", _("Travels with"), Prose(), importance=6, many=True),
    Key("last_product", _("Last booked"), Prose(), importance=4, rolling=True),
    Key("last_problem", _("Last problem"), Prose(), "latest complaint", importance=7, rolling=True),
    NOTE,
    HEALTH,
]
