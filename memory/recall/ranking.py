"""The one ranking: each entry's score is a weighted sum of named signals.

A message is often an answer ("Yes, the blue one") that says little alone, so many signals look at
what surrounds it. `./run bench retrieval` fits the weights and cross-validates them.
"""

from functools import cached_property

import numpy as np

from memory.embedding import word_vectors
from memory.language.lexemes import bm25, rarity
from memory.recall.history import History
from memory.recall.query import Query

FITTED = {
    "meaning": 0.5,
    "word_by_word": 1.2,
    "words": 2.0,
    "answers": 0.35,
    "conversation_meaning": 0.5,
    "conversation_words": 0.35,
    "speaker": 2.8,
    "period": 5.0,
    "dated": 1.5,
    "length": 0.35,
    "question": -0.75,
    "agent": -1.3,
}
# Set by rule: an exact match comes first, and importance and age only part near equals.
WEIGHTS = FITTED | {"code": 20.0, "every_word": 3.0, "importance": 0.5, "recency": 0.2}

SHORTLIST = 60  # Only this many entries are matched word by word.
WORDS_STAND_IN = 2.0  # BM25 takes the place of that signal while the shortlist is drawn up.


def _standard(values: np.ndarray) -> np.ndarray:
    """In standard deviations above this client's mean, which puts unlike measures on one scale."""
    return (values - values.mean()) / (values.std() or 1)


class Ranking:
    """Each signal is the method named in `WEIGHTS`, and gives a number for every entry."""

    def __init__(self, query: Query, history: History, wanted: np.ndarray) -> None:
        self.query, self.history, self.wanted = query, history, wanted
        self.terms = np.array(query.terms, np.int32)
        # "What did Ann say about Rome?" is about Rome. Others say "Ann" far more than she does.
        names_speaker = np.isin(self.terms[::2], history["speaker"])
        self.speakers = self.terms[::2][names_speaker]
        self.topical = np.repeat(~names_speaker | names_speaker.all(), 2)
        self.counts = history.counts[self.topical]
        self.nearest_words = np.zeros((1, len(history)), np.float32)

    def scores(self) -> np.ndarray:
        first = [name for name in WEIGHTS if name != "word_by_word"]
        rough = np.array([WEIGHTS[name] for name in first]) @ self.signals(first)
        rows = np.flatnonzero(self.wanted)
        promise = rough + WORDS_STAND_IN * self._words
        self.match_words(rows[np.argsort(-promise[rows])[:SHORTLIST]])
        return rough + WEIGHTS["word_by_word"] * self.word_by_word()

    def signals(self, names: list[str]) -> np.ndarray:
        return np.array([getattr(self, name)() for name in names], np.float32)

    def match_words(self, rows: np.ndarray) -> None:
        _, asked = word_vectors.of_content(self.query.reading, without=self.speakers.tolist())
        if len(asked):
            self.nearest_words = np.zeros((len(asked), len(self.history)), np.float32)
            self.nearest_words[:, rows] = word_vectors.nearest(
                asked, self.history.word_vectors(rows)
            )

    def matches(self) -> np.ndarray:
        """Which entries really bear on the query. Call it after `scores`.

        A score only compares entries, so this goes by raw closeness. The best of many unrelated
        entries comes closer than the best of a few, so the bar rises with their number.
        """
        if self.query.codes and len(self.query.codes) == len(self.query.terms):
            return self.code()
        closeness = (self.history.cosine + self.word_by_word() / 10) / 2
        closeness += 0.1 * (self._words + self.period() + self.importance())
        rivals = np.bincount(self.history["kind"])[self.history["kind"]]
        bar = np.minimum(0.13 + 0.033 * np.log(rivals), 0.33)
        return (closeness >= bar) | self.code() | (self.every_word() > 0)

    # What the entry says.

    def meaning(self) -> np.ndarray:
        """The cosine between the query and the entry."""
        return self._meaning

    def word_by_word(self) -> np.ndarray:
        """How near each word of the query comes to a word of the entry, or of one beside it."""
        fading = {1: 0.85, 2: 0.7, -1: 0.7}
        beside = [
            self.history.earlier(self.nearest_words, steps) * share
            for steps, share in fading.items()
        ]
        return 10 * np.maximum.reduce([self.nearest_words, *beside]).mean(axis=0)

    def words(self) -> np.ndarray:
        """BM25: the very words, which search phrases are chosen to be."""
        return self._words

    def every_word(self) -> np.ndarray:
        """It holds the whole query, as it does when a name is looked up. By sound alone: half."""
        by_root, by_sound = self.counts[::2].all(axis=0), self.counts[1::2].all(axis=0)
        return np.mean([by_root, by_sound], axis=0) * bool(len(self.counts))

    def code(self) -> np.ndarray:
        """It holds a reference or a number that the query quotes."""
        return self.history.counts[np.isin(self.terms, self.query.codes)].sum(axis=0) > 0

    def length(self) -> np.ndarray:
        """A longer message is likelier to hold something worth recalling."""
        return _standard(np.log1p(self.history["length"]))

    def question(self) -> np.ndarray:
        """A question resembles the query, but it is the answer that is wanted."""
        return self.history["asks"]

    def importance(self) -> np.ndarray:
        return (self.history["importance"] - 5) / 5

    # What surrounds it.

    def answers(self) -> np.ndarray:
        """It follows a question that is like the query."""
        return self.history.earlier(self._meaning * self.history["asks"], 1)

    def conversation_meaning(self) -> np.ndarray:
        """The best cosine in its conversation."""
        return np.maximum.reduceat(self._meaning, self.history.starts)[self.history.thread]

    def conversation_words(self) -> np.ndarray:
        """BM25 of its whole conversation."""
        counts = np.add.reduceat(self.counts, self.history.starts, axis=1)
        lengths = np.add.reduceat(self.history["length"], self.history.starts)
        return _standard(bm25(counts, lengths)[self.history.thread])

    # Who said it, and when.

    def speaker(self) -> np.ndarray:
        """The query names the one who said it."""
        addressed = self.history["by_agent"] & self.query.asks_of_agent
        return np.isin(self.history["speaker"], self.speakers) | addressed

    def agent(self) -> np.ndarray:
        """The agent's own reply, which mostly repeats the client. A named person is no agent."""
        return (
            self.history["by_agent"]
            & (self.history["speaker"] == 0)
            & (not self.query.asks_of_agent)
        )

    def period(self) -> np.ndarray:
        """It speaks of the days that the query names, or was said on them or soon after."""
        history = self.history
        if self.query.period is None:
            return np.zeros(len(history))
        first, last = (day.toordinal() for day in self.query.period)
        overlaps = (history["about_from"] <= last) & (history["about_to"] >= first)
        speaks_of = overlaps & (
            history["about_to"] - history["about_from"] < max(100, last - first + 1)
        )
        days_after = np.maximum(history["said_on"] - last, 0)
        return np.maximum(speaks_of, (history["said_on"] >= first) * np.exp(-days_after / 7))

    def dated(self) -> np.ndarray:
        """The query asks when, and the entry names a time."""
        return (self.history["about_from"] > 0) & self.query.asks_when

    def recency(self) -> np.ndarray:
        """Halves with each year."""
        return 0.5 ** (np.maximum(self.query.today.toordinal() - self.history["said_on"], 0) / 365)

    @cached_property
    def _words(self) -> np.ndarray:
        """BM25, as a share of what all the query's words are worth."""
        weights = rarity(np.count_nonzero(self.counts, axis=1), len(self.history))
        return bm25(self.counts, self.history["length"], weights) / (weights.sum() or 1)

    @cached_property
    def _meaning(self) -> np.ndarray:
        return _standard(self.history.cosine)
