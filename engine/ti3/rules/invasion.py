"""The fight for a planet. A landing that meets no resistance is an invasion too."""

from dataclasses import dataclass

from pydantic import Field

from data.ti3 import PlanetId, UnitKind
from engine.core.abilities.queries import Permission, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.ti3.rules.battle import Battle, Cause
from engine.ti3.rules.bombardment import Bombardment
from engine.ti3.rules.combat_round import next_round
from engine.ti3.rules.control import ControlChange
from engine.ti3.rules.destruction import destroy
from engine.ti3.rules.rolls import CombatRoll
from engine.ti3.rules.trade import break_agreement
from engine.ti3.rules.units import ids_of, of_kind, troops_on
from engine.ti3.state import NEUTRAL, Feat, FeatKind, Game, Unit, UnitId


@dataclass
class MayDefend(Permission):
    """Whether a PDS fires at those who land on its planet."""

    pds: Unit
    attacker: Seat


def defender_of(game: Game, planet: PlanetId) -> Seat | None:
    return game.planets[planet].owner or (NEUTRAL if game.units_on(planet, NEUTRAL) else None)


class Invasion(Battle):
    planet: PlanetId
    bombarding: list[UnitId] = Field(default_factory=list)

    @step
    def engage(self, game: Game) -> Next:
        self.count_forces(game)
        break_agreement(game, self.attacker, self.defender)
        return Bombardment(player=self.attacker, planet=self.planet, ships=self.bombarding) if self.bombarding else None

    @step
    def defence_fire(self, game: Game) -> Next:
        if not self.defender or not self.forces_of(game, self.attacker):
            return None

        cannons = of_kind(game.units_on(self.planet, self.defender), UnitKind.PDS)
        return CombatRoll(
            player=self.defender,
            purpose=Cause.INVASION_DEFENCE,
            units=ids_of(pds for pds in cannons if settle(game, MayDefend(pds, self.attacker))),
            target=self.attacker,
            system=self.system,
            planet=self.planet,
        )

    @step
    def fight(self, game: Game) -> Next:
        if following := next_round(game, self):
            self.go_to(self.fight)

        return following

    @step
    def conclude(self, game: Game) -> Next:
        """Only troops take a planet. If both sides fall, the defender keeps it."""
        if not troops_on(game, self.planet, self.attacker):
            self.winner = self.defender if self.defender in self.standing(game) else None
            game.log(_("The invasion of {planet} fails.", planet=self.planet))
            return destroy(game.units_on(self.planet, self.attacker), Cause.CONQUEST, self.defender)

        self.winner = self.attacker
        if self.defender and self.defender != NEUTRAL:
            self._note_feats(game, self.defender)

        return ControlChange(player=self.attacker, planet=self.planet)

    def _note_feats(self, game: Game, loser: Seat) -> None:
        is_last_dock = [dock.planet for dock in game.units_of(loser, UnitKind.SPACE_DOCK)] == [self.planet]
        game.feats += [
            Feat(
                kind=kind,
                player=self.attacker,
                against=loser,
                system=self.system,
                planet=self.planet,
                strength=self.strength[loser],
            )
            for kind in (FeatKind.INVASION_WON, *([FeatKind.LAST_DOCK_TAKEN] if is_last_dock else []))
        ]

    def occasion(self, timing: Timing) -> Text:
        if timing is Timing.WHEN:
            return _("The invasion of {planet} begins", planet=self.planet)

        return _("The invasion of {planet} is over", planet=self.planet)
