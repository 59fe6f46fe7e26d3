"""What the real service answers 400 to."""

import hashlib
import json

MODELS = {
    f"claude-{name}"
    for name in "opus-5-6 sonnet-5-6 haiku-5-5 opus-5-5 sonnet-5-5 haiku-4-5".split()  # noqa: SIM905
}
FIELDS = {
    *["model", "max_tokens", "messages", "system", "tools", "tool_choice", "stream", "thinking"],
    *["output_config", "metadata", "stop_sequences", "cache_control"],
}
SCHEMA_KEYWORDS = {
    *["type", "properties", "required", "additionalProperties", "items", "enum", "const"],
    *["anyOf", "allOf", "$ref", "$defs", "description", "title", "format", "minItems", "default"],
}


class Invalid(Exception):
    pass


def require(condition, message):
    if not condition:
        raise Invalid(message)


def blocks(content):
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def prefix(body):
    """Every block in the order in which the service reads them, each with its place."""
    yield from (("tools", tool) for tool in body.get("tools", []))
    yield from (("system", block) for block in blocks(body.get("system", [])))
    for message in body["messages"]:
        yield from ((message["role"], block) for block in blocks(message["content"]))


def bare(block):
    return {key: value for key, value in block.items() if key != "cache_control"}


def signature(body, messages):
    """Binds a thinking block to the tools, system prompt and messages that came before it."""
    before = [(place, bare(block)) for place, block in prefix(body | {"messages": messages})]
    return hashlib.sha256(json.dumps(before).encode()).hexdigest()


def check(body):
    require(not body.keys() - FIELDS, f"Extra inputs are not permitted: {body.keys() - FIELDS}")
    require(0 < body.get("max_tokens", 0) <= 128_000, "max_tokens is out of range")
    _check_options(body)
    _check_messages(body)
    marked = [block for _, block in prefix(body) if "cache_control" in block]
    require(len(marked) + ("cache_control" in body) <= 4, "At most 4 cache_control blocks")
    require(all(b.get("type") != "thinking" for b in marked), "Thinking cannot be a breakpoint")

    tools = body.get("tools", [])
    require(len({tool["name"] for tool in tools}) == len(tools), "Tool names must be unique")
    require(all(t["input_schema"].get("type") == "object" for t in tools), "Bad input_schema")
    strict = [tool["input_schema"] for tool in tools if tool.get("strict")]
    require(len(strict) <= 20, "Too many strict tools")
    if shape := body.get("output_config", {}).get("format"):
        strict.append(shape["schema"])
    nodes = [node for schema in strict for node in _nodes(schema, schema, ())]
    optional = sum(len(n.get("properties", {}).keys() - n.get("required", [])) for n in nodes)
    require(optional <= 24, "Too many optional parameters")
    unions = sum("anyOf" in node or isinstance(node.get("type"), list) for node in nodes)
    require(unions <= 16, "Too many union-typed parameters")


def _check_options(body):
    model, thinking = body["model"], body.get("thinking", {}).get("type")
    old, haiku = model == "claude-haiku-4-5", "haiku" in model
    require(old or thinking != "enabled", "thinking.type.enabled is not supported")
    require(haiku or thinking != "disabled", "Thinking cannot be turned off")
    forced = body.get("tool_choice", {}).get("type") in {"any", "tool"}
    require(haiku or not forced, "This model does not support forced tool use")
    require(not (old and "effort" in body.get("output_config", {})), "effort is not supported")


def _check_messages(body):
    messages = body["messages"]
    require(messages and messages[0]["role"] == "user", "The first message must be the user's")
    require(messages[-1]["role"] != "assistant", "This model does not support prefill")
    for place, block in prefix(body):
        if place != "tools" and block["type"] == "text":
            require(block["text"].strip(), "Text blocks must not be empty")

    awaited, seen, thought = [], set(), False
    for index, message in enumerate(messages):
        content = blocks(message["content"])
        require(content, "Messages must not be empty")
        if message["role"] == "system":
            following = messages[index + 1]["role"] if index + 1 < len(messages) else "assistant"
            require(messages[index - 1]["role"] == "user", "A system message must follow a user's")
            require(following == "assistant", "A system message must precede an assistant's")
        results = [block["tool_use_id"] for block in content if block["type"] == "tool_result"]
        require(sorted(results) == sorted(awaited), "Each tool_use needs its tool_result next")
        leading = content[: len(results)]
        require(all(b["type"] == "tool_result" for b in leading), "tool_result must come first")
        awaited = [block["id"] for block in content if block["type"] == "tool_use"]
        require(not seen & set(awaited), "tool_use ids must be unique")
        seen |= set(awaited)

        thinking = [block for block in content if block["type"] == "thinking"]
        for block in thinking:
            bound = block.get("signature") == signature(body, messages[:index])
            require(bound, "The thinking block is bound to a different conversation")
        if message["role"] == "assistant":
            in_loop = awaited and index == len(messages) - 2
            require(thinking or not (thought or in_loop), "A thinking block was removed")
            thought = thought or bool(thinking)


def _nodes(node, root, path):
    require(not node.keys() - SCHEMA_KEYWORDS, f"Unsupported: {node.keys() - SCHEMA_KEYWORDS}")
    require(node.get("minItems", 0) <= 1, "minItems may be only 0 or 1")
    if reference := node.get("$ref"):
        require(reference.startswith("#/$defs/"), "External $ref is not supported")
        require(reference not in path, "Recursive schemas are not supported")
        yield from _nodes(root["$defs"][reference.split("/")[-1]], root, (*path, reference))
        return
    if node.get("type") == "object":
        require(node.get("additionalProperties") is False, "additionalProperties must be false")
    yield node
    children = [*node.get("properties", {}).values(), *node.get("anyOf", [])]
    for child in [*children, *filter(None, [node.get("items")])]:
        yield from _nodes(child, root, path)
