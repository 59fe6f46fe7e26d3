"""What a conversation of 200 turns costs, through the stand-in, against resending it all."""

import argparse
from pathlib import Path

from benchmarks.installation import installation
from tests.standin import StandIn

parser = argparse.ArgumentParser(prog="./run bench context", description=__doc__)
parser.add_argument("--plot", type=Path, help="write the chart to this SVG file")
arguments = parser.parse_args()

with (
    StandIn() as model,
    installation(
        ANTHROPIC_API_KEY=model.key,
        ANTHROPIC_BASE_URL=model.url,
        WAYMARK_DEMO="1",
        WAYMARK_RATE_LIMIT="0",
        WAYMARK_DAILY_USD="0",
    ),
):
    from benchmarks.context import playing, plot

    runs = {language: playing.play(model, language) for language in ("en", "ru")}
    playing.report(runs)
    if arguments.plot:
        arguments.plot.write_text(plot.svg(runs), "utf-8")
