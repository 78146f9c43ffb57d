"""Action cards that are played in a combat."""

from dataclasses import dataclass

from data.ti4 import Rule, UnitKind
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import Permission, modifies, settle
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.question import Choose, Option, Seat
from engine.core.text import _, _n
from engine.ti4.abilities import Stake
from engine.ti4.archetypes.aiming import AimedAtUnit
from engine.ti4.base.cards.actions.destruction import DestroysUnit
from engine.ti4.rules.combat import CombatRound
from engine.ti4.rules.fine_points import fine_point
from engine.ti4.rules.hits import AssignHits, SustainDamage, worst_first
from engine.ti4.rules.roles import is_ground_force, is_ship
from engine.ti4.rules.rolls import Gun, Salvo
from engine.ti4.rules.space_combat import SpaceCombat
from engine.ti4.rules.trade_goods import ReceiveGoods
from engine.ti4.rules.units import Cause, Destroy, DestroyOwn, repair, sheet_of
from engine.ti4.sources import ActionCard
from engine.ti4.state import Game, Unit
from engine.ti4.topics import Topic

HITS_SHIELDED = 2


@dataclass
class MayTakeDirectHit(Permission):
    unit: Unit


def raging_space_combat(game: Game, player: Seat) -> SpaceCombat | None:
    combat = game.find(SpaceCombat)
    return combat if combat and not combat.decided and player in combat.sides else None


class DirectHit(DestroysUnit):
    """Finish off a ship that has just sustained one of your hits. Each ship can take a copy of its own."""

    window = After(SustainDamage)
    advice = Advice.PLAY
    repeatable = True

    def candidates(self, game: Game) -> list[Unit]:
        struck = game.within(SustainDamage).struck_by(game, self.player)
        return [unit for unit in struck if is_ship(game, unit) and settle(game, MayTakeDirectHit(unit))]


class Inspiration(ActionCard, abstract=True):
    """Played by one of the sides as a round begins, for that round."""

    window = When(CombatRound)
    lasts = CombatRound

    def applies(self, game: Game, fight: CombatRound) -> bool:
        return self.player in fight.sides and fight.both_remain(game)

    def inspired(self, salvo: Salvo) -> list[Gun]:
        return salvo.guns if salvo.player == self.player and salvo.cause is Cause.COMBAT else []


class MoraleBoost(Inspiration):
    @modifies
    def embolden(self, game: Game, salvo: Salvo) -> None:
        if self.inspired(salvo):
            salvo.bonus += 1


class FighterPrototype(Inspiration):
    def applies(self, game: Game, fight: CombatRound) -> bool:
        is_opening = fight.number == 1 and not fight.planet and super().applies(game, fight)
        return is_opening and any(unit.kind is UnitKind.FIGHTER for unit in fight.forces(game, self.player))

    @modifies
    def sharpen(self, game: Game, salvo: Salvo) -> None:
        for gun in self.inspired(salvo):
            if gun.unit.kind is UnitKind.FIGHTER:
                gun.bonus += 2


class EmergencyRepairs(ActionCard):
    window = (When(CombatRound), After(CombatRound))
    advice = Advice.PLAY
    needs = Stake.REPAIRS

    def repairable(self, game: Game, fight: CombatRound) -> list[Unit]:
        units = game.units_in(fight.system, self.player)
        return [unit for unit in units if unit.damaged and sheet_of(game, unit).sustain_damage]

    def applies(self, game: Game, fight: CombatRound) -> bool:
        return bool(self.repairable(game, fight))

    @step
    def resolve(self, game: Game) -> Next:
        repair(game, self.repairable(game, game.within(CombatRound)))
        return None


class ShieldsHolding(ActionCard):
    """It stops any hits of a space combat, those of abilities too (FAQ)."""

    window = When(AssignHits)
    advice = Advice.PLAY

    def applies(self, game: Game, assigning: AssignHits) -> bool:
        hits = assigning.against(self.player)
        return hits is not None and bool(raging_space_combat(game, self.player) and hits.targets(game))

    @step
    def resolve(self, game: Game) -> Next:
        hits = game.within(AssignHits).against(self.player)
        if hits is None:
            return None

        counts = range(min(HITS_SHIELDED, hits.count), 0, -1)
        question = Choose(
            seat=self.player,
            topic=Topic.FINE_POINT,
            about=(self.card,),
            prompt=_("{card}: how many hits do you cancel?", card=self.card),
            rule=Rule.ABILITIES,
            options=[Option(str(n), n, _n("Cancel {count} hit", "Cancel {count} hits", n)) for n in counts],
            suggestion={str(counts[0]): 1},
        )
        (cancelled,) = fine_point(self, game, question)
        hits.cancel(cancelled)
        return None


class CourageousToTheEnd(AimedAtUnit):
    """Its dice are no combat roll and make no hits, so nothing modifies or sustains them (FAQ)."""

    window = After(Destroy)
    prompt = _("Choose the ship that fights on")

    def candidates(self, game: Game) -> list[Unit]:
        combat = raging_space_combat(game, self.player)
        if combat is None or not combat.forces(game, combat.opponent(self.player)):
            return []

        destroy = game.within(Destroy)
        lost = [unit for unit in destroy.units if unit.owner == self.player and unit.system == combat.system]

        # A ground force that falls in a space combat has fought as a ship (FAQ), unless it was only left behind.
        has_fought = destroy.cause is not Cause.CAPACITY
        return [unit for unit in lost if is_ship(game, unit) or (is_ground_force(game, unit) and has_fought)]

    def affect(self, game: Game, target: str) -> Next:
        shots = sheet_of(game, self.aimed_at(game)[0]).combat
        assert shots
        faces = [game.roll(self.card) for _die in range(2)]
        game.log(_("{player} rolls for {cause}: {dice}.", player=self.player, cause=self.card, dice=faces))

        combat = game.within(SpaceCombat)
        opponent = combat.opponent(self.player)
        ships = [ship.id for ship in worst_first(game, combat.forces(game, opponent))]
        count = sum(face >= shots.hits_on for face in faces)
        return DestroyOwn(player=opponent, among=ships, count=count, by=self.player)


class Salvage(ActionCard):
    window = After(SpaceCombat)
    advice = Advice.PLAY
    yields = Stake.GOODS

    def applies(self, game: Game, combat: SpaceCombat) -> bool:
        return combat.winner == self.player and game.players[combat.opponent(self.player)].commodities > 0

    @step
    def resolve(self, game: Game) -> Next:
        loser = game.within(SpaceCombat).opponent(self.player)
        count = game.players[loser].commodities
        return ReceiveGoods(player=self.player, giver=loser, count=count, commodities=count)
