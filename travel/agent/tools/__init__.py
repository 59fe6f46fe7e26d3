"""What the agent can do. The order is fixed, because it is part of the cached prompt."""

from travel.agent.tools.base import Tool

TOOLS: list[Tool] = []
