from ninja import Router, Schema, Status

from travel.http import ClientRequest
from travel.telegram import linking

router = Router(tags=["telegram"])


class LinkOut(Schema):
    url: str


@router.post("/link", response={201: LinkOut})
def link_telegram(request: ClientRequest) -> Status:
    """A link to open in Telegram. It is good once."""
    return Status(201, {"url": linking.offer(request.user)})


@router.delete("/link", response={204: None})
def unlink_telegram(request: ClientRequest) -> Status:
    linking.unlink(request.user)
    return Status(204, None)
