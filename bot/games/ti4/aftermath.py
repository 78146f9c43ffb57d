"""How a player's combats stand: the round, and what is left of each side."""

from collections.abc import Iterator, Sequence

from engine.core.question import Seat
from engine.core.table import Entry
from engine.core.text import Text, _
from engine.ti4.rules.battle_report import BattleReport
from engine.ti4.rules.combat import Combat
from engine.ti4.rules.units import count_kinds
from engine.ti4.state import Game, Unit


def aftermath(view: Game, seat: Seat, log: Sequence[Entry]) -> Iterator[Text]:
    """The combat that is going on, or else the last that the log tells of."""
    combat = view.find(Combat)
    if combat and seat in combat.sides and not combat.decided:
        yield _("**Round {number} of the combat at {place}**", number=max(combat.rounds, 1), place=combat.place)
        yield from (_side(side, combat.forces(view, side)) for side in combat.sides)
        return

    reports = [BattleReport.model_validate_json(entry.exhibit) for entry in log if entry.exhibit]
    if report := next((each for each in reversed(reports) if seat in (each.attacker, each.defender)), None):
        rounds = max([1, *(volley.round for volley in report.volleys)])
        place = report.planet or report.system
        yield _("**The combat at {place} ended in round {number}**", place=place, number=rounds)

        for side in (report.attacker, report.defender):
            yield _side(side, [unit for unit in report.survivors if unit.owner == side])


def _side(player: Seat, units: Sequence[Unit]) -> Text:
    if damaged := count_kinds(unit for unit in units if unit.damaged):
        return _("- {player}: {units} (damaged: {damaged})", player=player, units=count_kinds(units), damaged=damaged)

    return _("- {player}: {units}", player=player, units=count_kinds(units) or _("nothing left"))
