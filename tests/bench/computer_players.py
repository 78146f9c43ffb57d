"""How fast one core plays whole six-player games with the checks off, beside an earlier revision.

`SPEED_AGAINST` names that revision, and `SPEED_GAMES` the number of games.
"""

import json
import os
import subprocess
import sys
import tarfile
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench import Figure

ROOT = Path(__file__).parents[2]
FIRST_RELEASE = "b3a9050"
AGAINST = os.environ.get("SPEED_AGAINST", FIRST_RELEASE)
GAMES = int(os.environ.get("SPEED_GAMES", "10"))


@dataclass(frozen=True)
class Run:
    summary: dict
    cpu_seconds: float

    @property
    def games_a_minute(self):
        return 60 * self.summary["finished"] / self.cpu_seconds


def check_out(revision, folder):
    archive = subprocess.run(["git", "archive", revision], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder)


def start(checkout, games):
    command = [sys.executable, "-m", "bot", "simulate", "--no-checks", "--json", "--jobs", "1", "--games", str(games)]
    environment = {**os.environ, "PYTHONPATH": str(checkout), "PYTHONDONTWRITEBYTECODE": ""}
    return subprocess.Popen(command, cwd=checkout, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)


def finish(process):
    before = os.times()
    output, _errors = process.communicate()
    after = os.times()

    spent = after.children_user + after.children_system - before.children_user - before.children_system
    return Run(json.loads(output), spent)


def side_by_side(checkouts, games):
    """All at once, so that a slow spell of the machine is shared."""
    return [finish(process) for process in [start(checkout, games) for checkout in checkouts]]


def measure():
    with TemporaryDirectory() as folder:
        check_out(AGAINST, folder)
        side_by_side([ROOT, folder], games=1)  # Neither is to be timed while Python compiles it.
        present, earlier = side_by_side([ROOT, folder], GAMES)

    target = 3 if AGAINST == FIRST_RELEASE else None
    yield Figure("Six-player games finished in a minute of CPU time", present.games_a_minute, "games", at_least=10)
    yield Figure(f"The same at {AGAINST}", earlier.games_a_minute, "games")
    yield Figure("The one against the other", present.games_a_minute / earlier.games_a_minute, "times", at_least=target)
    yield Figure("Answers given, against there", present.summary["answers"] / earlier.summary["answers"], "times")
    yield Figure("Games won on points", 100 * present.summary["won_on_points"] / GAMES, "%", at_least=80)
