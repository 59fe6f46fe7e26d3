import os

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "travel.settings")
django_application = get_asgi_application()

from travel.operations.limits import bounded  # noqa: E402 (It needs the apps loaded.)

application = bounded(django_application)
