from tests.suppliers.fixtures import duffel, liteapi  # noqa: F401
