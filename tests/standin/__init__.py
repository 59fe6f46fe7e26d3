"""A strict stand-in for the Messages API. It is no model: it plays the replies it is given."""

from tests.standin.replies import Fault, Reply, call, data, say
from tests.standin.server import Request, StandIn

__all__ = ["Fault", "Reply", "Request", "StandIn", "call", "data", "say"]
