"""What every supplier must do. A new adapter joins by adding a line to `shop`."""

from decimal import Decimal

import pytest

from tests.bookings.desk import MAY_1, MAY_8, MAY_10, MAY_17
from tests.suppliers.samples import FLIGHT, STAY, purchase
from travel.suppliers.base import Refused
from travel.suppliers.offers import load_offer
from travel.suppliers.registry import supplier_for


@pytest.fixture(params=["demo flight", "demo hotel", "duffel flight", "liteapi hotel"])
def shop(request):
    name, kind = request.param.split()
    if name != "demo":
        request.getfixturevalue(name)
    supplier = supplier_for(kind)
    assert supplier.name == name
    return supplier, supplier.search(FLIGHT if kind == "flight" else STAY)[0]


@pytest.fixture
def order(shop):
    supplier, offer = shop
    return supplier.book(supplier.reprice(offer), purchase())


def test_an_offer_is_for_what_was_asked_and_survives_storage(shop):
    _supplier, offer = shop
    assert (offer.starts_at.date(), offer.ends_at.date()) == (MAY_1, MAY_8)
    assert isinstance(offer.total.amount, Decimal) and offer.total.amount > 0
    assert offer.sample
    assert load_offer(offer.stored()) == offer


def test_an_unchanged_offer_reprices_to_the_same_deal(shop):
    supplier, offer = shop
    for again in (supplier.reprice(offer), supplier.search_again(offer)):
        assert (again.identity, again.total, again.refund) == (
            offer.identity,
            offer.total,
            offer.refund,
        )


def test_an_order_is_found_by_its_key_and_by_no_other(shop):
    supplier, offer = shop
    offer, mine = supplier.reprice(offer), purchase()
    assert supplier.find_booking(offer, mine) is None
    order = supplier.book(offer, mine)
    assert order.reference and not order.warning and order.offer.total == offer.total
    assert supplier.find_booking(offer, mine) == order
    assert supplier.find_booking(offer, purchase()) is None


def test_a_change_takes_effect_only_when_made(shop, order):
    supplier, mine = shop[0], purchase()
    quote = supplier.quote_change(order, MAY_10, MAY_17)
    assert supplier.find_change(order, quote, mine) is None
    changed = supplier.change(order, quote, mine)
    assert (changed.offer.starts_at.date(), changed.offer.ends_at.date()) == (MAY_10, MAY_17)
    assert changed.offer.total == quote.offer.total and not changed.warning
    assert supplier.find_change(order, quote, mine) == changed


def test_a_cancellation_returns_what_was_quoted(shop, order):
    supplier = shop[0]
    quote = supplier.quote_refund(order)
    assert 0 < quote.refund.amount <= order.offer.total.amount
    assert supplier.find_cancellation(order, quote) is None
    assert supplier.cancel(order, quote) == quote.refund
    assert supplier.find_cancellation(order, quote) == quote.refund
    with pytest.raises(Refused, match="already cancelled"):
        supplier.quote_refund(order)
