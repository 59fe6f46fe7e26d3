"""What a query asks for, beyond its meaning."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Self

from memory.embedding import Reading
from memory.language.lexemes import QUERY_CHARACTERS, query_terms, terms
from memory.recall.periods import Period, period_in

# An order's reference, a product code or an account number: GD4K7Q, TK414, 7714093352. Not "10th".
_CODE = re.compile(r"\b(?:(?=\w*[^\W\d]\d)\w{4,}|\d{6,})\b")
_ASKS_WHEN = re.compile(r"\b(when|how long|wh(at|ich) (year|month|date)|когда(?!-))\b", re.I)
# The client asks what "you" advised, and the agent itself what "we" did.
_ASKS_OF_AGENT = re.compile(
    r"\byou (\w+ )?(said|say|told|found)"
    r"|\b(you|we|i|was|were) (\w+ )?(recommend|suggest|offer|advis)"
    r"|\b[тв]ы (\w+ )?(по|пред)?(совет|лага|рекоменд|говори|сказа|наш[её]?л)"
    r"|\b((по)?(советовал|рекомендовал)|предл(агал|ожил))",
    re.I,
)


@dataclass(frozen=True)
class Query:
    reading: Reading
    today: date
    terms: list[int]  # Two for each word: see `memory.language.lexemes.terms_of`.
    codes: list[int]
    period: Period | None
    asks_when: bool
    asks_of_agent: bool  # "What did you recommend?"

    @classmethod
    def parse(cls, text: str, reading: Reading, today: date) -> Self:
        text = text[:QUERY_CHARACTERS]
        codes = " ".join(_CODE.findall(text))
        return cls(
            reading=reading,
            today=today,
            terms=query_terms(f"{codes} {text}"),
            codes=terms(codes),
            period=period_in(text, today),
            asks_when=bool(_ASKS_WHEN.search(text)),
            asks_of_agent=bool(_ASKS_OF_AGENT.search(text)),
        )
