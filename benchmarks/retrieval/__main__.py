import argparse
from pathlib import Path

from benchmarks.installation import installation

PARTS = ["accuracy", "speed", "knowledge", "knowledge-scale"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench retrieval")
    parser.add_argument("locomo", type=Path, help="LoCoMo's JSON file, or a part of it")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--rows", type=int, default=1_000_000, help="other clients' entries")
    parser.add_argument("--chunks", type=int, default=100_000, help="knowledge chunks")
    arguments = parser.parse_args()
    if not arguments.locomo.is_file():
        parser.error(f"{arguments.locomo} is not a file")

    with installation(OPENBLAS_NUM_THREADS="1"):
        run(arguments)


def run(arguments: argparse.Namespace) -> None:
    # These need Django, which is set up only now.
    from benchmarks.retrieval import accuracy, datasets, knowledge, speed, systems

    pasts = datasets.locomo(arguments.locomo)
    if {"accuracy", "speed"} & set(arguments.only):
        waymark, peers = systems.Waymark(), systems.peers()
        speed.imports([waymark, *peers], pasts)
        if "accuracy" in arguments.only:
            accuracy.report(waymark, peers, pasts)
        if "speed" in arguments.only:
            speed.searches(waymark, peers, pasts)
            speed.growth(waymark, pasts, arguments.rows)
    if "knowledge" in arguments.only:
        knowledge.accuracy()
    if "knowledge-scale" in arguments.only:
        knowledge.scale(pasts, arguments.chunks)


main()
