"""Troops going from planet to planet without a ship."""

from collections import Counter
from collections.abc import Mapping

from data.ti3 import PlanetId, Rule
from engine.core.procedure import Procedure, step
from engine.core.question import Allocate, Option, Refusal, Seat
from engine.core.text import _
from engine.ti3.rules.units import Groups, count_kinds, still_there
from engine.ti3.state import Game, UnitId
from engine.ti3.topics import Topic


class Redeployment(Procedure):
    """A player spreads any of these troops over these planets."""

    player: Seat
    troops: list[UnitId]
    planets: list[PlanetId]
    most: int | None = None

    @step
    def redeploy(self, game: Game) -> None:
        groups = Groups(game, still_there(game, self.troops))
        for (name, planet), count in self.ask(self._question(groups)).items():
            party, groups[name] = groups[name][:count], groups[name][count:]
            for unit in party:
                unit.system, unit.planet, unit.aboard = game.planets[planet].system, planet, None

            units = count_kinds(party)
            game.log(_("{player} lands {units} on {planet}.", player=self.player, units=units, planet=planet))

    def _question(self, groups: Groups) -> Allocate[tuple[str, PlanetId]]:
        def too_many(chosen: Mapping[tuple[str, PlanetId], int]) -> Refusal | None:
            for name, count in Counter(name for name, _planet in Counter(chosen).elements()).items():
                if count > len(groups[name]):
                    return Refusal(_("You have only {units} left.", units=count_kinds(groups[name])), Rule.ABILITIES)

            return None

        options = [
            Option(f"{name}/{to}", (name, to), _("{unit} to {planet}", unit=name, planet=to), most=len(units))
            for name, units in groups.items()
            for to in self.planets
            if to != units[0].planet
        ]
        return Allocate(
            seat=self.player,
            topic=Topic.LAND,
            prompt=_("Where do your troops go?"),
            rule=Rule.ABILITIES,
            options=options,
            most=self.most,
            too_much=too_many,
            decline=_("Move nothing"),
        )
