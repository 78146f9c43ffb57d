"""Stages written battles, for `mecatol odds`."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from bot.games.ti4.odds.sides import likely_place, read_side
from bot.games.ti4.typing.fleets import Squadron, read_fleet
from bot.odds.calculator import Calculator
from bot.odds.written import WrittenBattle, WrittenSide
from bot.typing.errors import Unreadable
from bot.typing.words import quoted
from data.ti4 import Box
from engine.core.edition import Edition
from engine.core.odds import Odds, Victor
from engine.core.text import _
from engine.ti4.editions import box_of
from engine.ti4.odds.battle import Battle
from engine.ti4.odds.forecast import forecast
from engine.ti4.odds.staging import Side, stage
from engine.ti4.odds.trials import AT_LEISURE, fight


class TI4Calculator(Calculator[Battle]):
    def stage(self, written: WrittenBattle, edition: Edition) -> Battle:
        attacker, defender = (_side(box_of(edition), side) for side in (written.attacker, written.defender))
        place = written.place or likely_place(defender)
        return stage(attacker, defender, place, nebula=written.nebula, edition=edition)

    def forecast(self, battle: Battle) -> Odds:
        return forecast(battle, AT_LEISURE)

    def fight(self, battle: Battle, numbers: Iterable[int], seed: str) -> Counter[Victor]:
        return fight(battle, numbers, seed)


def _side(box: Box, written: WrittenSide) -> Side:
    if isinstance(written.units, str):
        fleet = read_fleet(box, written.units)
    else:
        fleet = [_squadron(box, name, count) for name, count in written.units.items()]

    return read_side(box, fleet, written.faction, [*written.technologies, *written.leaders, *written.relics])


def _squadron(box: Box, name: str, count: int) -> Squadron:
    match read_fleet(box, name):
        case [Squadron(count=1) as squadron]:
            return replace(squadron, count=count)

    raise Unreadable(_("{words} is not the name of one unit.", words=quoted(name.split())))
