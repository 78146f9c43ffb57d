"""A longer run of the random players: `python -m tests.bot.promise`. It exits with 1 if a promise is broken."""

import asyncio
import sys
import traceback
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.games.registry import installed
from tests.bot.promise.players import play
from tests.bot.server import SKETCHED


def main():
    parser = ArgumentParser(prog="python -m tests.bot.promise", description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--deeds", type=int, default=200, help="in each game")
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    options = parser.parse_args()

    tally, broken = Counter(), []
    for seed in range(options.seed, options.seed + options.games):
        print(f"Seed {seed}", file=sys.stderr)
        with TemporaryDirectory() as folder:
            try:
                tally += asyncio.run(play(Path(folder) / "games.db", seed, options.deeds))
            except Exception:
                traceback.print_exc(limit=-3)
                broken.append(seed)

    for kind, count in sorted(tally.items()):
        print(f"{count:7,} {kind}")

    if broken:
        sys.exit(f"Failed with the seeds {broken}")


if __name__ == "__main__":
    with installed(SKETCHED):
        main()
