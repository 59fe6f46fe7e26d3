from django.contrib.auth.models import User
from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails


class ClientRequest(HttpRequest):
    """The type of a request that has passed `login_required` or the API's authentication."""

    user: User
    htmx: HtmxDetails
