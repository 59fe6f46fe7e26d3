"""`/mcp`: the API's tokens and limits, in front of `memory`'s MCP server."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from memory import Memory
from memory.models import Conversation
from travel.agency.models import Agency
from travel.chat import imports
from travel.chat.models import ApiToken
from travel.operations.limits import ClientThrottle


class Limited(Memory):
    def add(self, messages: Iterable[Mapping[str, Any]], **options: Any) -> Conversation:
        imports.check_backlog(self.user, len(messages := list(messages)))
        return super().add(messages, **options)


@csrf_exempt  # No cookie opens it.
@require_POST
def serve(request: HttpRequest) -> HttpResponse:
    scheme, _space, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not (client := ApiToken.objects.owner_of(token.strip())):
        detail = "Send a token from your memory page, as `Authorization: Bearer TOKEN`."
        return JsonResponse({"detail": detail}, status=401, headers={"WWW-Authenticate": "Bearer"})
    request.user = client
    if not (throttle := ClientThrottle()).allow_request(request):
        wait = {"Retry-After": str(int(throttle.wait()) + 1)}
        return JsonResponse({"detail": "Too many requests."}, status=429, headers=wait)

    from memory import mcp  # The SDK takes two seconds to load, which most sites never spend.

    return mcp.respond(request, Limited(client), name=Agency.current().name)
