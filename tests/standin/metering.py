"""Counts tokens and applies the API's prefix-caching rules.

A token is four bytes of a block's compact UTF-8 JSON, so a Cyrillic letter costs half of one.
"""

import hashlib
import json
import math
import time

from tests.standin.rules import bare, prefix

SHORTEST_CACHED = 512
LOOK_BACK = 20
LIFETIME = 300


def count(value):
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return math.ceil(len(text.encode()) / 4)


class Meter:
    def __init__(self):
        self.expiry = {}

    def usage(self, body):
        digest = hashlib.sha256(body["model"].encode())
        keys, sizes, breakpoints, total = [], [], [], 0
        for index, (place, block) in enumerate(prefix(body)):
            if place in {"user", "assistant"}:
                digest.update(json.dumps([body.get("tool_choice"), body.get("thinking")]).encode())
            digest.update(json.dumps([place, bare(block)]).encode())
            total += count(bare(block))
            keys.append(digest.hexdigest())
            sizes.append(total)
            if "cache_control" in block:
                breakpoints.append(index)
        if "cache_control" in body:
            breakpoints.append(len(keys) - 1)

        now = time.monotonic()
        reachable = {i for end in breakpoints for i in range(max(end - LOOK_BACK, 0), end + 1)}
        hits = [index for index in reachable if self.expiry.get(keys[index], 0) > now]
        written = [index for index in breakpoints if sizes[index] >= SHORTEST_CACHED]
        self.expiry |= {keys[index]: now + LIFETIME for index in [*hits, *written]}
        read = max((sizes[index] for index in hits), default=0)
        cached = max([read, *(sizes[index] for index in written)])
        shape = body.get("output_config", {}).get("format")
        return {
            "input_tokens": total - cached + (count(shape) if shape else 0),
            "cache_read_input_tokens": read,
            "cache_creation_input_tokens": cached - read,
        }
