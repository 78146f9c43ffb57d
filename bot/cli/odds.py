"""`mecatol odds`: the chance to win a typed battle, or each of those in a file."""

import json
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from bot.cli import app
from bot.cli.game_options import GameName, SetNames, chosen_edition
from engine.core.edition import Edition
from engine.core.odds import Odds, Place
from engine.core.question import Refusal
from engine.core.text import Wording
from engine.games import DEFAULT_GAME

if TYPE_CHECKING:
    from bot.odds.calculator import Calculator
    from bot.odds.files import Named

MOST_TRIALS = 100_000
TRIALS_PER_TASK = 250


@app.command(name="odds")
def show_odds(
    attacker: Annotated[str | None, Argument(help='Units, such as "2 dn, cv, 3 ff".')] = None,
    defender: Annotated[str | None, Argument(help='Units, such as "3 ca, pds".')] = None,
    *,
    game: GameName = DEFAULT_GAME,
    sets: SetNames = "",
    attacker_faction: Annotated[str, Option(help="Without one, the units are the common ones.")] = "",
    defender_faction: Annotated[str, Option(help="Likewise.")] = "",
    attacker_tech: Annotated[list[str] | None, Option(help="Technologies, leaders and relics, with commas.")] = None,
    defender_tech: Annotated[list[str] | None, Option(help="Likewise.")] = None,
    place: Annotated[
        Place | None, Option(case_sensitive=False, help="Space, unless the defender has infantry and no ships.")
    ] = None,
    nebula: Annotated[bool, Option("--nebula", help="The battle is in a nebula.")] = False,
    file: Annotated[typer.FileBinaryRead | None, Option(help="Battles as JSON lines. - is standard input.")] = None,
    simulate: Annotated[
        int | None, Option(min=1, max=MOST_TRIALS, help="Fight each battle this often with the engine.")
    ] = None,
    seed: Annotated[int, Option(min=0, help="Other dice for --simulate.")] = 0,
    jobs: Annotated[int | None, Option(min=1, max=60, help="Processes for --simulate. One for each core.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print one line of JSON for each battle.")] = False,
    details: Annotated[bool, Option("--details", help="Add the name and the method to the JSON.")] = False,
) -> None:
    """Work out who is likely to win a battle."""
    from bot.odds.files import MOST_BYTES, Named, read_battles
    from bot.odds.words import outcomes
    from bot.odds.written import WrittenBattle

    module, edition = chosen_edition(game, sets)
    calculator, say = module.odds, Wording(module.rules.glossary(None))
    if calculator is None:
        raise typer.BadParameter(f"{say(module.title)} has no odds.", param_hint="--game")

    def edition_of(own_sets: list[str] | None) -> Edition:
        return edition if own_sets is None else module.rules.offering.read(", ".join(own_sets))

    sides = {
        "attacker": {"units": attacker, "faction": attacker_faction, "technologies": attacker_tech},
        "defender": {"units": defender, "faction": defender_faction, "technologies": defender_tech},
    }
    if file and (place or nebula or any(given for side in sides.values() for given in side.values())):
        raise typer.BadParameter("a file describes its battles itself: give no fleets or details beside it")
    if not file and (attacker is None or defender is None):
        raise typer.BadParameter('give two fleets, as in "2 dn, cv, 3 ff" "3 ca", or --file')

    try:
        if file:
            listed = read_battles(file.read(MOST_BYTES + 1), edition_of, calculator.stage)
        else:
            written = WrittenBattle.model_validate({**sides, "place": place, "nebula": nebula})
            listed = [Named("", calculator.stage(written, edition))]
    except Refusal as refusal:
        typer.echo(say(refusal.reason), err=True)
        raise typer.Exit(2) from None

    if unread := sorted({field for named in listed for field in named.unread}):
        typer.echo(f"These fields have no bearing on the odds: {', '.join(map(json.dumps, unread))}.", err=True)

    battles = [named.battle for named in listed]
    results = _simulated(calculator, battles, simulate, seed, jobs) if simulate else map(calculator.forecast, battles)
    for named, odds in zip(listed, results, strict=True):
        name = "".join(letter if letter.isprintable() else " " for letter in named.name)
        in_words = ": ".join(filter(None, [name, say(outcomes(odds))]))
        typer.echo(_as_json(named, odds, details=details) if as_json or details else in_words)


def _simulated(
    calculator: "Calculator[Any]", battles: Sequence[object], trials: int, seed: int, jobs: int | None
) -> Iterator[Odds]:
    """Each trial has dice of its own, so the result does not depend on how the work is shared."""
    fight = calculator.fight
    shares = -(-trials // TRIALS_PER_TASK)
    pool = ProcessPoolExecutor(min(jobs or os.cpu_count() or 1, shares * len(battles)))
    try:
        tasks = [
            [pool.submit(fight, battle, range(share, trials, shares), f"{seed}/{place}") for share in range(shares)]
            for place, battle in enumerate(battles)
        ]
        for parts in tasks:
            yield Odds.of(sum((part.result() for part in parts), Counter()))
    finally:
        pool.shutdown(cancel_futures=True)


def _as_json(named: "Named[object]", odds: Odds, *, details: bool) -> str:
    chances = {"attacker": round(odds.attacker, 6), "draw": round(odds.draw, 6), "defender": round(odds.defender, 6)}
    method = "exact" if odds.trials is None else "simulated"
    more = {"name": named.name, "method": method, "trials": odds.trials, "because": odds.because} if details else {}
    return json.dumps({**chances, **{key: value for key, value in more.items() if value}})
