import math
from statistics import mean

from benchmarks.context.playing import Run
from benchmarks.context.script import TURNS

LEFT, TOP, WIDTH, HEIGHT = 60, 40, 500, 240
STRETCH = 12  # Turns that are averaged: a whole number of searches and of summaries.
LANGUAGES = {"en": ("English", "none"), "ru": ("Russian", "5 4")}


def svg(runs: dict[str, Run]) -> str:
    lines = [
        (f"{name}, {LANGUAGES[language][0]}", colour, LANGUAGES[language][1], _smooth(values))
        for language, run in runs.items()
        for name, colour, values in [
            ("Whole history", "#b4532a", run.baseline),
            ("Waymark", "#0f6b63", run.ours),
        ]
    ]
    top = math.ceil(max(points[-1][1] for *_, points in lines) / 40_000) * 40_000

    def x(turn: float) -> float:
        return round(LEFT + WIDTH * turn / TURNS, 1)

    def y(tokens: float) -> float:
        return round(TOP + HEIGHT * (1 - tokens / top), 1)

    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 740 320" font-family="sans-serif"'
        ' font-size="12"><rect width="740" height="320" fill="#fff"/>',
        f'<text x="{LEFT}" y="22" font-weight="bold">Input tokens a turn, by the stand-in</text>',
    ]
    for tokens in range(0, top + 1, top // 4):
        parts.append(f'<path d="M{LEFT} {y(tokens)}h{WIDTH}" stroke="#ddd"/>')
        parts.append(
            f'<text x="{LEFT - 6}" y="{y(tokens) + 4}" text-anchor="end">{tokens:,}</text>'
        )
    for turn in range(50, TURNS + 1, 50):
        parts.append(f'<text x="{x(turn)}" y="{y(0) + 20}" text-anchor="middle">turn {turn}</text>')
    for label, colour, dashes, points in lines:
        path = " ".join(f"{x(turn)},{y(tokens)}" for turn, tokens in points)
        style = f'fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}"'
        height = y(points[-1][1]) + (10 if dashes == "none" else -2)
        parts.append(f'<polyline points="{path}" {style}/>')
        parts.append(f'<text x="{x(TURNS)}" y="{height}" fill="{colour}">{label}</text>')
    return "\n".join([*parts, "</svg>\n"])


def _smooth(values: list[int]) -> list[tuple[float, float]]:
    starts = range(0, len(values) - STRETCH + 1, 4)
    return [(start + STRETCH / 2, mean(values[start : start + STRETCH])) for start in starts]
