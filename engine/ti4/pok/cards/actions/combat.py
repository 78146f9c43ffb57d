"""Action cards that are played in a combat."""

from data.ti4 import CardId, UnitKind
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import When
from engine.core.procedure import Next, step
from engine.ti4.archetypes.fighting import is_opening
from engine.ti4.rules.combat import CombatRound
from engine.ti4.rules.hits import BarrageReach
from engine.ti4.rules.retreat import retreats
from engine.ti4.rules.space_combat import BarrageAhead, BarrageHasEffect, MayFightOn, RetreatsAhead, SpaceCombatRound
from engine.ti4.rules.technology import Laboratory, Research
from engine.ti4.rules.units import sheet_of
from engine.ti4.sources import ActionCard
from engine.ti4.state import Game

PROTOTYPE_FEE = 4


class RevealPrototype(ActionCard):
    window = When(CombatRound)

    def prototypes(self, game: Game) -> list[CardId]:
        fighting = {unit.kind for unit in game.within(CombatRound).forces(game, self.player)}
        within_reach = Laboratory(game, self.player, fee=PROTOTYPE_FEE).researchable()
        return [card for card in within_reach if game.box.technologies[card].upgrades in fighting]

    def applies(self, game: Game, fight: CombatRound) -> bool:
        return is_opening(game, fight, self.player) and bool(self.prototypes(game))

    @step
    def resolve(self, game: Game) -> Next:
        return Research(player=self.player, fee=PROTOTYPE_FEE, among=self.prototypes(game))


class Rout(ActionCard):
    window = When(RetreatsAhead)
    lasts = SpaceCombatRound

    def applies(self, game: Game, fight: RetreatsAhead) -> bool:
        return fight.defender == self.player and bool(retreats(game, fight.attacker, fight.system))

    @modifies
    def put_to_flight(self, game: Game, stand: MayFightOn) -> None:
        if stand.player != self.player:
            stand.forbid()


class Waylay(ActionCard):
    window = When(BarrageAhead)
    advice = Advice.PLAY
    lasts = SpaceCombatRound

    def applies(self, game: Game, fight: BarrageAhead) -> bool:
        if self.player not in fight.sides:
            return False

        has_guns = any(sheet_of(game, unit).barrage for unit in fight.forces(game, self.player))
        enemies = fight.forces(game, fight.opponent(self.player))
        return has_guns and any(unit.kind is not UnitKind.FIGHTER for unit in enemies)

    @modifies
    def open_fire(self, game: Game, barrage: BarrageHasEffect) -> None:
        if barrage.player == self.player:
            barrage.allow()

    @modifies
    def widen(self, game: Game, reach: BarrageReach) -> None:
        reach.all_ships |= reach.player == self.player
