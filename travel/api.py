"""The HTTP API: authentication, errors, and the routers of each app."""

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from ninja import NinjaAPI
from ninja.security import HttpBearer, django_auth

from travel.bookings.api import router as bookings_router
from travel.chat.models import ApiToken
from travel.reference.api import router as knowledge_router


class BearerToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        if client := ApiToken.objects.owner_of(token):
            request.user = client
        return client


# Bearer comes first: a failed CSRF check would end the chain.
api = NinjaAPI(title="Waymark", version="1", auth=[BearerToken(), django_auth])
api.add_router("", knowledge_router)
api.add_router("/bookings", bookings_router)


@api.exception_handler(ValidationError)
def refuse(request: HttpRequest, error: ValidationError) -> HttpResponse:
    return api.create_response(request, {"detail": " ".join(error.messages)}, status=422)
