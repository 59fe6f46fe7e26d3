from argparse import ArgumentParser
from collections import defaultdict
from pathlib import Path
from statistics import mean
from typing import Any

import yaml
from django.conf import settings
from django.core.management import BaseCommand, CommandError

from memory import llm
from travel.evaluation import judge, playing, scenarios

Trials = list[playing.Trial]


class Command(BaseCommand):
    help = "Play scenarios against the configured model, or basic mode, on throwaway clients."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("-k", "--trials", type=int, default=3, help="runs of each scenario")
        parser.add_argument("--no-memory", action="store_true", help="turn personalisation off")
        parser.add_argument("--only", default="", help="scenarios with this in their name or kind")
        parser.add_argument("--file", type=Path, default=scenarios.SHIPPED, help="other scenarios")
        parser.add_argument(
            "--sample", type=int, help="instead, judge this many real conversations"
        )

    def handle(self, *args: Any, trials: int, sample: int | None, **options: Any) -> None:
        if trials < 1 or (sample is not None and sample < 1):
            raise CommandError("--trials and --sample must be 1 or more.")
        if sample:
            if not llm.available():
                raise CommandError("The judge is a model. Set ANTHROPIC_API_KEY.")
            self.stdout.write(f"Judged {len(judge.score_sample(sample))}; see Usage in the admin.")
            return
        try:
            known = scenarios.load(options["file"])
        except (OSError, ValueError, yaml.YAMLError) as error:
            raise CommandError(f"Cannot read {options['file']}: {error}") from None
        chosen = [each for each in known if options["only"] in f"{each.kind} {each.name}"]
        if not chosen:
            raise CommandError("No scenario matches.")

        by_kind: dict[str, list[Trials]] = defaultdict(list)
        for scenario in chosen:
            runs = [playing.play(scenario, memory=not options["no_memory"]) for _ in range(trials)]
            by_kind[scenario.kind].append(runs)
            faults = "; ".join(dict.fromkeys(fault for run in runs for fault in run.faults))
            self.stdout.write(f"{'FAIL' if faults else 'pass'}  {scenario.name}  {faults}".rstrip())
        self.report(by_kind, trials, memory=not options["no_memory"])

    def report(self, by_kind: dict[str, list[Trials]], trials: int, memory: bool) -> None:
        agent = settings.WAYMARK_MODEL if llm.available() else "Basic mode"
        everything = [runs for group in by_kind.values() for runs in group]
        self.stdout.write(f"\n{agent}, memory {'on' if memory else 'off'}\n")
        self.stdout.write(f"| Kind | Scenarios | pass^1 | pass^{trials} |\n|---|---|---|---|")
        for kind, group in [*by_kind.items(), ("all", everything)]:
            once = mean(not run.faults for runs in group for run in runs)
            always = mean(not any(run.faults for run in runs) for runs in group)
            self.stdout.write(f"| {kind} | {len(group)} | {once:.2f} | {always:.2f} |")

        played = [run for runs in everything for run in runs]
        self.stdout.write(f"\nCost, without the judge's: {sum(run.cost for run in played):.4f} USD")
        if verdicts := [run.verdict for run in played if run.verdict]:
            self.stdout.write(
                f"Judged in {len(verdicts)} runs: "
                f"helpfulness {mean(each.helpfulness for each in verdicts):.2f}, "
                f"tool use {mean(each.tool_use for each in verdicts):.2f}, of 5"
            )
