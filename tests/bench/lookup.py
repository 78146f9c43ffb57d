"""How well and how quickly rules are found. The questions are model-labelled."""

import json
import resource
import subprocess
import sys
import time
from pathlib import Path

from bot.lookup.entry import anything
from bot.lookup.search import complete, search
from tests.bench import Figure
from tests.bot.lookup.base_game import LIBRARY

QUESTIONS = Path(__file__).parents[1] / "bot/lookup"


def questions(name):
    return [json.loads(line) for line in (QUESTIONS / f"{name}.jsonl").read_text("utf-8").splitlines()]


def share_found(name, among_first=3, language=None):
    found = [
        any(hit.id in question["right"] for hit in search(LIBRARY, question["question"], most=among_first))
        for question in questions(name)
        if language in (None, question["language"])
    ]
    return sum(found) / len(found)


def milliseconds(text):
    start = time.perf_counter()
    complete(LIBRARY, text, anything, 25)
    return 1000 * (time.perf_counter() - start)


def measure():
    yield Figure("The first autocomplete, which builds the index", milliseconds("ra"), "ms", at_most=2000)

    typed = [each["question"][:end] for each in questions("held_out") for end in range(1, len(each["question"]), 3)]
    yield Figure("The slowest autocomplete after that", max(map(milliseconds, typed)), "ms", at_most=300)

    yield Figure("Tuning questions: right among the first three", 100 * share_found("tuning"), "%", at_least=90)
    yield Figure("Tuning questions: right at once", 100 * share_found("tuning", 1), "%")
    for language in ("en", "de"):
        for among_first, label in ((3, "among the first three"), (1, "at once")):
            share = share_found("held_out", among_first, language)
            yield Figure(f"Held-out questions in {language}: right {label}", 100 * share, "%")

    subprocess.run([sys.executable, "-m", "bot", "rule", "retreat", "--json"], capture_output=True, check=True)
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    yield Figure("CPU time of `mecatol rule`", used.ru_utime + used.ru_stime, "s")
