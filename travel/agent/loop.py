"""The Claude agent: call the model, run the tools that it asks for, and go round again."""

import time
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.utils.translation import gettext as _

from memory import Memory, Prompt, llm
from travel.agent.draft import Draft
from travel.agent.tools import running
from travel.agent.tools.base import Caller, Result

if TYPE_CHECKING:
    from anthropic.types import Message as Response

Block = dict[str, Any]

MAX_STEPS = 8
MAX_CALLS = 12  # In one step.
MAX_TOKENS = 16_000  # Thinking spends these too.
DEADLINE = 240  # Seconds for a whole turn. A thread pool has no time limit of its own.
OFFERS_TOKENS = 2500  # The model chooses among offers, so it gets them whole up to this size.
ATTEMPTS = 3
FIRST_PAUSE = 0.5
LONGEST_PAUSE = 8


def run(prompt: Prompt, caller: Caller, draft: Draft) -> None:
    """Raises `llm.ModelError` if the model gives no usable answer."""
    deadline = time.monotonic() + DEADLINE
    opening, was_silent = draft.text, False
    steps: list[Block] = []
    for _step in range(MAX_STEPS):
        draft.paragraph()
        before = draft.text
        response = _ask(prompt.request(steps), caller, draft, deadline)
        said = {"role": "assistant", "content": _replayable(response)}

        match response.stop_reason:
            case "tool_use" if any(block.type == "tool_use" for block in response.content):
                results = _use_tools(response, caller, draft)
                steps += [said, {"role": "user", "content": results}]
                if not prompt.has_room_for(steps):
                    results[:] = [each | {"content": "No room. Answer now."} for each in results]
            case "pause_turn":
                steps += [said, _from_user("Go on.")]
            case "schema_enforcement_failed":
                draft.rewind(before)
            case "refusal":
                draft.rewind(before)
                return draft.write(_("I can't help with that, but I'm glad to help with a trip."))
            case "max_tokens" | "model_context_window_exceeded" if draft.text != before:
                return draft.paragraph(_("My answer was cut short. Ask me to go on."))
            case _:  # end_turn, stop_sequence, or a reason that the API has added since.
                if draft.text.strip() != opening.strip():
                    return None
                if was_silent:
                    raise llm.BadReply("empty_reply")
                was_silent = True  # The same request would get the same silence.
                steps.append(_from_user("You wrote nothing. Please answer the client now."))
        if not prompt.has_room_for(steps):
            break
    return draft.paragraph(_("That took more steps than I'm allowed. Shall I go on?"))


def _from_user(text: str) -> Block:
    return {"role": "user", "content": [{"type": "text", "text": text}]}


def _ask(request: dict[str, Any], caller: Caller, draft: Draft, deadline: float) -> "Response":
    """One answer from the model. A passing fault is retried, and its half-written text removed."""

    def on_event(text: str) -> None:
        if time.monotonic() > deadline:
            raise llm.Unavailable("deadline")
        draft.write(text)

    request |= {"model": settings.WAYMARK_MODEL, "max_tokens": MAX_TOKENS}
    before, started, attempt = draft.text, time.monotonic(), 1
    while True:
        try:
            return llm.stream(
                request, on_event=on_event, client_id=caller.client.pk, reply_id=draft.reply_id
            )
        except llm.Unavailable as error:
            pause = max(error.retry_after, FIRST_PAUSE * 2 ** (attempt - 1))
            slow = time.monotonic() - started > DEADLINE / 3
            if not error.retryable or attempt == ATTEMPTS or pause > LONGEST_PAUSE or slow:
                raise
        draft.rewind(before)
        time.sleep(pause)
        attempt += 1


def _replayable(response: "Response") -> list[Block]:
    """Thinking goes back exactly as it came. An empty text block would be refused."""
    return [
        {"type": "text", "text": block.text} if block.type == "text" else block.to_dict()
        for block in response.content
        if block.type != "text" or block.text.strip()
    ]


def _use_tools(response: "Response", caller: Caller, draft: Draft) -> list[Block]:
    uses = [block for block in response.content if block.type == "tool_use"]
    calls = [running.Call(use.name, use.input) for use in uses[:MAX_CALLS]]
    answers = [
        (_fitted(each, caller, draft), each.failed) for each in running.run(calls, caller, draft)
    ]
    answers += [("Too many calls at once.", True)] * len(uses[MAX_CALLS:])
    return [
        {"type": "tool_result", "tool_use_id": use.id, "content": text, "is_error": failed}
        for use, (text, failed) in zip(uses, answers, strict=True)
    ]


def _fitted(outcome: running.Outcome, caller: Caller, draft: Draft) -> str:
    if outcome.result.whole:
        return outcome.text
    limit = {"over": OFFERS_TOKENS} if isinstance(outcome.result, Result) else {}
    text, reference = Memory(caller.client).offload(outcome.text, **limit)
    if reference:
        draft.digest.append(f"A tool result is offloaded as {reference}.")
    return text
