"""The HTTP API: authentication, errors, and the routers of each app."""

import logging

from django.conf import settings
from django.contrib.auth.models import User
from django.core.exceptions import RequestDataTooBig, ValidationError
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from ninja import NinjaAPI, Swagger
from ninja.security import HttpBearer, django_auth

from travel.bookings.api import balance_router
from travel.bookings.api import router as bookings_router
from travel.chat.api import conversations, memory
from travel.chat.models import ApiToken
from travel.chat.turns import TooFast
from travel.operations.limits import ClientThrottle
from travel.reference.api import router as knowledge_router
from travel.telegram.api import router as telegram_router

logger = logging.getLogger(__name__)


class BearerToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        if client := ApiToken.objects.owner_of(token):
            request.user = client
        return client


# Bearer comes first: a failed CSRF check would end the chain.
api = NinjaAPI(
    title="Waymark",
    version="1",
    auth=[BearerToken(), django_auth],
    throttle=ClientThrottle(),
    docs=Swagger({"validatorUrl": None}),
)
api.add_router("/conversations", conversations.router)
api.add_router("/memory", memory.router)
api.add_router("", knowledge_router)
api.add_router("/bookings", bookings_router)
api.add_router("", balance_router)
api.add_router("/telegram", telegram_router)


@api.exception_handler(ValidationError)
def refuse(request: HttpRequest, error: ValidationError) -> HttpResponse:
    status = 429 if isinstance(error, TooFast) else 422
    return api.create_response(request, {"detail": " ".join(error.messages)}, status=status)


@api.exception_handler(RequestDataTooBig)
def refuse_size(request: HttpRequest, error: RequestDataTooBig) -> HttpResponse:
    detail = f"A request can have at most {settings.DATA_UPLOAD_MAX_MEMORY_SIZE} bytes."
    return api.create_response(request, {"detail": detail}, status=413)


@api.exception_handler(OperationalError)
def wait_for_database(request: HttpRequest, error: OperationalError) -> HttpResponse:
    logger.warning("The database did not serve a request: %s", type(error.__cause__).__name__)
    return api.create_response(request, {"detail": "The database is away. Try again."}, status=503)
