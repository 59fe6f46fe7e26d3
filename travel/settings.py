"""Every setting comes from the environment; docs/deployment.md lists them."""

import warnings
from pathlib import Path
from urllib.parse import urlsplit

import dj_database_url
from csp.constants import NONE, SELF
from django.conf import global_settings
from django.core.exceptions import ImproperlyConfigured

from memory.conf import Budget, Options
from memory.jobs import SCHEDULE, every
from travel import env

PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates, static files and procedures inside the package.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
WAYMARK_HOME = Path(env.text("WAYMARK_HOME", "~/.local/share/waymark")).expanduser()

# The agency

WAYMARK_AGENCY = env.text("WAYMARK_AGENCY", "Waymark")
WAYMARK_CONTACT = env.text("WAYMARK_CONTACT", "")
WAYMARK_DEMO = env.flag("WAYMARK_DEMO", False)
WAYMARK_URL = env.address("WAYMARK_URL", "http://127.0.0.1:8000")
HOST, LOOPBACK = urlsplit(WAYMARK_URL).hostname, ["127.0.0.1", "localhost"]
# Set by `up`. It allows plain HTTP and the demo's entry, so a public address overrules it.
WAYMARK_LOCAL = env.flag("WAYMARK_LOCAL", False) and HOST in LOOPBACK

# The agent

ANTHROPIC_API_KEY = env.text("ANTHROPIC_API_KEY")
ANTHROPIC_BASE_URL = env.text("ANTHROPIC_BASE_URL", "https://api.anthropic.com")
WAYMARK_MODEL = env.text("WAYMARK_MODEL", "claude-sonnet-5-6")
WAYMARK_RATE_LIMIT = env.integer("WAYMARK_RATE_LIMIT", 30)

# Suppliers. Each is switched on by its token or key.

DUFFEL_TOKEN = env.text("DUFFEL_TOKEN")
DUFFEL_URL = env.text("DUFFEL_URL", "https://api.duffel.com").rstrip("/")
LITEAPI_KEY = env.text("LITEAPI_KEY")
LITEAPI_URL = env.text("LITEAPI_URL", "https://api.liteapi.travel/v3.0").rstrip("/")
LITEAPI_BOOK_URL = env.text("LITEAPI_BOOK_URL", "https://book.liteapi.travel/v3.0").rstrip("/")
LITEAPI_CURRENCY = env.text("LITEAPI_CURRENCY", "EUR")
LITEAPI_PAYMENT = env.text("LITEAPI_PAYMENT", "ACC_CREDIT_CARD")

# Telegram is off until its token is set.

TELEGRAM_TOKEN = env.text("TELEGRAM_TOKEN")
TELEGRAM_URL = env.text("TELEGRAM_URL", "https://api.telegram.org").rstrip("/")

# Memory (see memory/conf.py)

MEMORY = {
    "VOCABULARY": "travel.agent.vocabulary.VOCABULARY",
    "MODEL": env.text("WAYMARK_MEMORY_MODEL", "claude-haiku-5-5"),
    "ENCODER": env.text("WAYMARK_ENCODER", Options.ENCODER),
    "CACHE": Path(env.text("WAYMARK_CACHE", str(Options.CACHE))),
    "PROCEDURES": (ASSETS / "procedures", *env.folders("WAYMARK_PROCEDURES")),
    "LEXICON": [PACKAGE / "agent" / name for name in ("lexicon.yaml", "health_examples.yaml")],
    "EXTRACTOR": "travel.agent.basic.extractor.extract",
    "MODEL_TIMEOUT": env.integer("WAYMARK_MODEL_TIMEOUT", Options.MODEL_TIMEOUT),
    "BUDGET": Budget(total=env.integer("WAYMARK_PROMPT_TOKENS", Budget.total)),
    "WHOLE_KNOWLEDGE_TOKENS": env.integer("WAYMARK_WHOLE_KNOWLEDGE_TOKENS", 0),
    "RETENTION_DAYS": env.integer("WAYMARK_RETENTION_DAYS", 30),
    "IDLE_SECONDS": env.integer("WAYMARK_IDLE_SECONDS", 1800),
    "CLIENT_DAILY_USD": env.amount("WAYMARK_DAILY_USD", "5"),
    "SITE_DAILY_USD": env.amount("WAYMARK_SITE_DAILY_USD", "100"),
}

# Django

SECRET_KEY = env.text("SECRET_KEY")
if not SECRET_KEY:
    raise ImproperlyConfigured("Set SECRET_KEY to a long random value.")
SECRET_KEY_FALLBACKS = env.text("SECRET_KEY_FALLBACKS").split()
ALLOWED_HOSTS = [HOST, *LOOPBACK]
CSRF_TRUSTED_ORIGINS = [WAYMARK_URL]
ROOT_URLCONF = "travel.urls"
NINJA_PAGINATION_CLASS = "travel.pagination.Pagination"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "travel.chat",
    "travel.bookings",
    "travel.handoff",
    "travel.outbox",
    "travel.evaluation",
    "travel.operations",
    "travel.reference",
    "travel.agency",
    "travel.accounts",
    "travel.imports",
    "travel.notices",
    "travel.telegram",
    "memory",
    "travel.staff.apps.SiteConfig",  # Django's admin, with our site as its default.
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.postgres",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "django_htmx",
    "ninja",
    "travel.staff.apps.StaffConfig",  # Last, as it builds on the others' permissions and admins.
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "travel.tracing.middleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "travel.chat.context.site",
            ],
            "libraries": {"staff": "travel.released.staff_tags"},
        },
    }
]

DATABASES = {"default": dj_database_url.parse(env.text("DATABASE_URL", "postgres:///waymark"))}
DATABASES["default"]["CONN_HEALTH_CHECKS"] = True
DATABASES["default"].setdefault("OPTIONS", {})["pool"] = {
    "min_size": 2,
    "max_size": 16,
    "timeout": 10,
    # Its retries back off, so by default it would stay away for as long again as the outage lasted.
    "reconnect_timeout": 3,
}

REDIS_URL = env.text("REDIS_URL", "redis://127.0.0.1:6379/0")
CACHES = {"default": {"BACKEND": "travel.operations.cache.ForgivingCache", "LOCATION": REDIS_URL}}

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
WHITENOISE_USE_FINDERS = True
# WhiteNoise reads files synchronously, which suits files this small.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")

MEDIA_ROOT = WAYMARK_HOME / "files"
if bucket := env.text("WAYMARK_S3_BUCKET"):
    # boto3 reads the rest: AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY and AWS_ENDPOINT_URL.
    STORAGES = global_settings.STORAGES | {
        "default": {
            "BACKEND": "storages.backends.s3.S3Storage",
            "OPTIONS": {"bucket_name": bucket, "file_overwrite": False},
        }
    }

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ru", "Русский")]
LOCALE_PATHS = [PACKAGE / "locale"]
TIME_ZONE = env.time_zone("WAYMARK_TIME_ZONE", "UTC")

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

if not WAYMARK_LOCAL:
    # A proxy ends TLS and sets the X-Forwarded headers. A health check goes round it.
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    ALLAUTH_TRUSTED_PROXY_COUNT = env.integer("WAYMARK_PROXIES", 1)
    SECURE_SSL_REDIRECT, SECURE_REDIRECT_EXEMPT = True, ["^healthz$"]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "httpx": {"level": "WARNING"}
    },  # Below that it logs addresses, and so a bot's token.
}

# Accounts

AUTHENTICATION_BACKENDS = ["travel.chat.demo.Backend"]
LOGIN_REDIRECT_URL = "/"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword")
]
ACCOUNT_ADAPTER = "travel.accounts.adapters.Adapter"
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email*", "password1*", "password2*"]
ACCOUNT_SIGNUP_FORM_CLASS = "travel.agency.forms.ConsentForm"
ACCOUNT_EMAIL_VERIFICATION = "optional"  # The adapter sends nothing without a mail server.
ACCOUNT_EMAIL_SUBJECT_PREFIX = f"{WAYMARK_AGENCY}: "
MFA_ADAPTER = "travel.accounts.adapters.SecondFactorAdapter"
MFA_ALLOW_UNVERIFIED_EMAIL = True  # An agency may have no mail server to verify it with.
MFA_TOTP_TOLERANCE = 1
SIGN_IN_LIMITS = {
    "signup": "20/m/ip,200/d/ip",
    "login": "30/m/ip",
    "login_failed": "10/m/ip,5/5m/key",
    "reset_password": "20/m/ip,5/m/key",
}
ACCOUNT_RATE_LIMITS: object = SIGN_IN_LIMITS if WAYMARK_RATE_LIMIT else False

# Mail goes to the log until a server is named.

EMAIL_HOST = env.text("EMAIL_HOST")
EMAIL_BACKEND = f"django.core.mail.backends.{'smtp' if EMAIL_HOST else 'console'}.EmailBackend"
EMAIL_PORT = env.integer("EMAIL_PORT", 587)
EMAIL_HOST_USER = env.text("EMAIL_HOST_USER")
EMAIL_HOST_PASSWORD = env.text("EMAIL_HOST_PASSWORD")
EMAIL_USE_SSL = env.flag("EMAIL_USE_SSL", EMAIL_PORT == 465)
EMAIL_USE_TLS = env.flag("EMAIL_USE_TLS", EMAIL_PORT == 587)
EMAIL_TIMEOUT = 20
DEFAULT_FROM_EMAIL = env.text("EMAIL_FROM", "waymark@localhost")

# Celery. PostgreSQL knows what is due, so a lost task costs one sweep's delay and no more.

CELERY_BROKER_URL = REDIS_URL
# The sweeps queue a lost task again, so Redis need not track acknowledgements. While it does, a
# worker that loses Redis with one outstanding fails in putting it back, and exits.
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, object] = {"ack_emulation": False}
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_DEFAULT_QUEUE = "background"
CELERY_TASK_ROUTES = {
    "travel.chat.tasks.answer": {"queue": "turns"},
    "travel.bookings.tasks.advance": {"queue": "turns"},  # It too waits on the network.
}
# No limit, or a backlog would keep turns from being fetched. On the command line, 0 means unset.
CELERY_WORKER_PREFETCH_MULTIPLIER = 0
CELERY_BEAT_SCHEDULE: dict[str, dict[str, object]] = {
    "chat-rescue": every(5, "travel.chat.tasks.rescue"),
    "bookings-sweep": every(5, "travel.bookings.tasks.sweep"),
    "bookings-heartbeat": every(60, "travel.bookings.tasks.beat"),
    "imports-sweep": every(30, "travel.imports.tasks.sweep"),
    "telegram-upkeep": every(30, "travel.telegram.tasks.upkeep"),
    "outbox-sweep": every(5, "travel.outbox.tasks.sweep"),
    **SCHEDULE,
}
