"""A live order spends the agency's balance, so it goes out only on credit that staff have given."""

from django.contrib.auth.models import User

from travel.bookings.models import Account, LedgerEntry, Operation
from travel.bookings.models.operations import State
from travel.reference.money import Money, NoRate, Rates


def covers(client: User | None, price: Money) -> bool:
    """Whether the client may owe this too, on top of their balance and their orders under way."""
    account = Account.objects.filter(client=client).first()
    if account is None or account.credit_limit is None:
        return False
    under_way = Operation.objects.open().filter(booking__client=client).exclude(state=State.HELD)
    debts = [
        price,
        *LedgerEntry.objects.filter(client=client).balances(),
        *(operation.due for operation in under_way if operation.due.amount > 0),
    ]
    rates = Rates()
    try:
        owed = sum(rates.convert(debt, account.currency).amount for debt in debts)
    except NoRate:
        return False
    return owed <= account.credit_limit
