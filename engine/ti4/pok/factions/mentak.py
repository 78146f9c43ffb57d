"""The leaders and the mech of the Mentak Coalition."""

from collections import Counter

from data.ti4 import UnitKind
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.ti4.archetypes.fighting import is_opening
from engine.ti4.base.factions.mentak import Pillaged
from engine.ti4.leaders import Agent, Commander, Hero
from engine.ti4.odds.models import Model
from engine.ti4.pok.cards.actions.council import SurrenderNote
from engine.ti4.rules.action_cards import DrawActionCards
from engine.ti4.rules.hits import MaySustain
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.rules.placement import Place
from engine.ti4.rules.roles import is_ground_force
from engine.ti4.rules.space_combat import SpaceCombat, SpaceCombatRound
from engine.ti4.rules.units import Destroy, is_unlocked, sheets_of
from engine.ti4.sources import UnitAbility, Usual
from engine.ti4.state import Game


class SuffiAnOfMentak(Agent):
    window = After(Pillaged)
    advice = Advice.PLAY

    def applies(self, game: Game, robbery: Pillaged) -> bool:
        return robbery.player != self.player

    @step
    def resolve(self, game: Game) -> Next:
        return [DrawActionCards(player=seat, count=1) for seat in (self.player, game.within(Pillaged).player)]


class SulaMentarion(Usual, Commander):
    """It is judged at once, so that a cruiser salvaged from the combat does not unlock it in time."""

    window = After(SpaceCombat)
    at_once = True
    odds = Model.NO_BEARING
    unlocks_at = 4

    @classmethod
    def progress(cls, game: Game, player: Seat) -> int:
        return len(game.units_of(player, UnitKind.CRUISER))

    def applies(self, game: Game, combat: SpaceCombat) -> bool:
        return combat.winner == self.player and bool(game.players[combat.opponent(self.player)].notes)

    @step
    def resolve(self, game: Game) -> Next:
        return SurrenderNote(player=game.within(SpaceCombat).opponent(self.player), receiver=self.player)


class Ipswitch(Hero):
    """A war sun still needs its technology, and a ground force that fights as a ship brings nothing."""

    window = When(SpaceCombatRound)
    lasts = SpaceCombat
    later = After(Destroy)
    advice = Advice.ASK
    odds = Model.DECLINED

    def applies(self, game: Game, fight: SpaceCombatRound) -> bool:
        return is_opening(game, fight, self.player)

    def prizes(self, game: Game, destroy: Destroy) -> Counter[UnitKind]:
        kinds = (unit.kind for unit in destroy.units if unit.owner != self.player)
        sheets = sheets_of(game, self.player)
        return Counter(kind for kind in kinds if sheets[kind].is_ship and is_unlocked(game, self.player, kind))

    def follows_up(self, game: Game, destroy: Destroy) -> bool:
        combat = game.find(SpaceCombat)
        return combat is not None and not combat.decided and bool(self.prizes(game, destroy))

    def follow_up(self, game: Game) -> Next:
        system, prizes = game.within(SpaceCombat).system, self.prizes(game, game.within(Destroy))
        placing = [Place(player=self.player, kind=kind, system=system, count=count) for kind, count in prizes.items()]
        return [*placing, KeepLimits()]


class MollTerminus(UnitAbility):
    odds = Model.ASKED

    @modifies
    def strip_armour(self, game: Game, sustain: MaySustain) -> None:
        unit = sustain.unit
        is_enemy = unit.planet and unit.owner != self.player and is_ground_force(game, unit)
        if is_enemy and any(mech.planet == unit.planet for mech in self.units(game)):
            sustain.forbid()
