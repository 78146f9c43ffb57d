"""Which lines of the log matter to a player: points, attacks on them, their planets, and offers."""

from collections.abc import Iterator, Sequence

from bot.games.presenter import Concern, named_in
from engine.core.question import Seat
from engine.core.table import Entry
from engine.ti4.rules.battle_report import BattleReport
from engine.ti4.rules.combat import Combat
from engine.ti4.state import Game

FOR_EVERYONE = {
    "{player} gains {count} victory point and has {total}.": Concern.GREAT,
    "{player} loses a victory point and has {total}.": Concern.GREAT,
    "{player} has {count} victory point.": Concern.GREAT,
    "{player} is eliminated.": Concern.GREAT,
    "{player} wins the game!": Concern.GREAT,
    "{player} scores {card}.": Concern.SOME,
    "A public objective is revealed: {card}.": Concern.SOME,
    "The outcome of {card} is: {outcome}.": Concern.SOME,
}
LOSS = "{player} loses {lost} ({reason})."
ACTIVATION = "{player} activates {system}."


def concerns(view: Game, seat: Seat, log: Sequence[Entry]) -> list[Concern]:
    others, planets = set(view.players) - {seat}, set(view.planets_of(seat))
    systems = {unit.system for unit in view.units_of(seat)} | {view.planets[planet].system for planet in planets}

    def concern(entry: Entry) -> Concern:
        message, named = entry.text.message, set(named_in(entry.text))
        if entry.audience or (entry.exhibit and seat in _sides(entry.exhibit)):
            return Concern.GREAT

        if named & others and (seat in named or named & planets or (message == ACTIVATION and named & systems)):
            return Concern.GREAT

        if message == LOSS and seat in named:
            return Concern.GREAT

        is_own = not entry.heading and (seat in named or named & planets)
        return FOR_EVERYONE.get(message, Concern.SOME if is_own else Concern.NONE)

    fought = reversed(list(_in_own_combat(view, seat, log)))
    return [
        max(concern(entry), Concern.SOME) if own else concern(entry) for entry, own in zip(log, fought, strict=True)
    ]


def _in_own_combat(view: Game, seat: Seat, log: Sequence[Entry]) -> Iterator[bool]:
    """From the last line to the first, since the log may begin in mid-combat, and only the end has a report."""
    combat = view.find(Combat)
    is_own = combat is not None and seat in combat.sides
    for entry in reversed(log):
        if entry.exhibit:
            is_own = seat in _sides(entry.exhibit)

        is_own = is_own and not entry.heading
        yield is_own
        is_own = is_own and entry.text.message != ACTIVATION


def _sides(exhibit: str) -> tuple[Seat, Seat]:
    report = BattleReport.model_validate_json(exhibit)
    return report.attacker, report.defender
