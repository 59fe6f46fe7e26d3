"""The stand-in has to be strict, or the other tests would prove nothing."""

import anthropic
import pytest

from tests.standin import StandIn, call

HELLO = {"role": "user", "content": "Hello"}
USE = {"type": "tool_use", "id": "t1", "name": "look", "input": {}}
MARKED = {"type": "text", "text": "x", "cache_control": {"type": "ephemeral"}}
TOOLS = [{"name": "look", "input_schema": {"type": "object"}}]


@pytest.fixture
def ask():
    with StandIn() as standin:
        sdk = anthropic.Anthropic(api_key=standin.key, base_url=standin.url, max_retries=0)
        standin.agent.append(call("look"))
        base = {"model": "claude-sonnet-5-6", "max_tokens": 100, "messages": [HELLO]}
        yield lambda **request: sdk.messages.create(**base | request)


def shaped(schema):
    return {"output_config": {"format": {"type": "json_schema", "schema": schema}}}


@pytest.mark.parametrize(
    "request_",
    [
        {"extra_body": {"temperature": 0}},
        {"thinking": {"type": "enabled", "budget_tokens": 2000}},
        {"thinking": {"type": "disabled"}},
        {"tools": TOOLS, "tool_choice": {"type": "any"}},
        {"messages": [HELLO, {"role": "assistant", "content": "Pre"}]},
        {"messages": [{"role": "user", "content": " "}]},
        {"messages": [HELLO, {"role": "assistant", "content": [USE]}, HELLO]},
        {"messages": [{"role": "user", "content": [{"type": "tool_result", "tool_use_id": "t1"}]}]},
        {"messages": [{"role": "user", "content": [MARKED] * 5}]},
        shaped({"type": "object", "properties": {}}),
        shaped({"type": "integer", "minimum": 1}),
        shaped({"oneOf": []}),
    ],
)
def test_it_rejects_what_the_service_rejects(ask, request_):
    with pytest.raises(anthropic.BadRequestError):
        ask(**request_)


def test_a_thinking_block_is_bound_to_what_came_before_it(ask):
    thinking, use = (block.to_dict() for block in ask(tools=TOOLS, system="One").content)
    result = {"role": "user", "content": [{"type": "tool_result", "tool_use_id": use["id"]}]}
    replayed = [HELLO, {"role": "assistant", "content": [thinking, use]}, result]

    assert ask(tools=TOOLS, system="One", messages=replayed).stop_reason == "end_turn"
    with pytest.raises(anthropic.BadRequestError, match="bound to a different"):
        ask(tools=TOOLS, system="Two", messages=replayed)
    with pytest.raises(anthropic.BadRequestError, match="removed"):
        ask(tools=TOOLS, messages=[HELLO, {"role": "assistant", "content": [use]}, result])
