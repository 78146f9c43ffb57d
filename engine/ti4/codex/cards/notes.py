"""The omega printings of the base game's promissory notes."""

from data.ti4 import CardId, Rule, UnitKind
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.dice import SIDES
from engine.core.procedure import Next, step
from engine.core.question import Choose, Seat, named
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.archetypes.aiming import best_first
from engine.ti4.archetypes.fighting import is_opening
from engine.ti4.base.cards.actions.combat import raging_space_combat
from engine.ti4.rules.command_tokens import PlaceToken
from engine.ti4.rules.ground_combat import GroundCombatRound
from engine.ti4.rules.movement import MoveShips
from engine.ti4.rules.placement import Place
from engine.ti4.rules.reasons import card_at_work
from engine.ti4.rules.roles import is_ground_force, is_ship, ships_in
from engine.ti4.rules.rolls import DiceCast, Exchange, Reroll, Roll, told
from engine.ti4.rules.space_combat import SpaceCombat
from engine.ti4.rules.status_phase import Income, StatusPhase
from engine.ti4.rules.strategic_action import SECONDARIES, FollowTerms, StrategicAction
from engine.ti4.rules.units import Cause, lose, still_there
from engine.ti4.sources import Note
from engine.ti4.state import Game, Unit
from engine.ti4.topics import Topic

DEFENDERS_TO_MUTATE = 2


class StymieOmega(Note):
    card = CardId("stymie")
    window = After(MoveShips)
    ambush = True

    def systems(self, game: Game, victim: Seat) -> list[Position]:
        free = [at for at, system in game.systems.items() if not system.tile.is_home and victim not in system.tokens]
        return best_first(free, lambda system: len(ships_in(game, system, victim)))

    def applies(self, game: Game, move: MoveShips) -> bool:
        has_arrived = any(is_ship(game, unit) for unit in still_there(game, move.arrived))
        return move.player != self.player and has_arrived and bool(game.units_in(move.system, self.player))

    @step
    def resolve(self, game: Game) -> Next:
        victim = game.within(MoveShips).player
        return PlaceToken(player=victim, system=self.choose(_("Choose the system to jam"), self.systems(game, victim)))


class WarFundingOmega(Note):
    card = CardId("war_funding")
    window = After(DiceCast)
    ambush = True

    def applies(self, game: Game, cast: DiceCast) -> bool:
        combat = raging_space_combat(game, self.player)
        return combat is not None and [hits.cause for hits in game.within(Exchange).hits] == [Cause.COMBAT] * 2

    @step
    def resolve(self, game: Game) -> Next:
        combat = game.within(SpaceCombat)
        volleys, combat.volleys = combat.volleys[-2:], combat.volleys[:-2]
        game.within(Exchange).hits = []

        return [
            FundedRoll(
                player=volley.player,
                target=combat.opponent(volley.player),
                cause=Cause.COMBAT,
                units=list(dict.fromkeys(die.unit for die in volley.dice)),
                system=combat.system,
                dice=volley.dice,
                sponsor=self.player,
            )
            for volley in volleys
        ]


class FundedRoll(Roll):
    """Dice that lie on the table already, and are counted afresh. Their windows have passed."""

    sponsor: Seat

    @step
    def when(self, game: Game) -> Next:
        return None

    @step
    def roll(self, game: Game) -> Next:
        """The suggestion has the opponent roll again if they have done better than was to be expected."""
        if self.player == self.sponsor:
            return Reroll(player=self.player)

        expected = sum(SIDES + 1 - die.hits_on + die.bonus for die in self.dice) / SIDES
        question = Choose(
            seat=self.sponsor,
            topic=Topic.REROLL,
            about=(self.player,),
            prompt=_("Have {player} roll all dice again? {dice}", player=self.player, dice=told(self.dice)),
            rule=Rule.REROLLS,
            options=named([self.player]),
            decline=_("Keep them all"),
            suggestion={self.player: 1} if len(self.dice) - len(self.misses) > expected else {},
        )
        if self.ask(question):
            self.reroll(game, self.dice)

        return None

    @step
    def after(self, game: Game) -> Next:
        return None


class CyberneticEnhancementsOmega(Note):
    card = CardId("cybernetic_enhancements")
    window = When(StatusPhase)
    advice = Advice.PLAY
    ambush = True
    lasts = StatusPhase

    @modifies
    def gain_more(self, game: Game, income: Income) -> None:
        if income.player == self.player:
            income.tokens += 1


class AcquiescenceOmega(Note):
    card = CardId("acquiescence")
    window = When(StrategicAction)
    ambush = True
    lasts = StrategicAction

    def applies(self, game: Game, action: StrategicAction) -> bool:
        return action.player == self.owner and SECONDARIES[game.box.printing(action.card)].tokens > 0

    @modifies
    def follow_for_free(self, game: Game, terms: FollowTerms) -> None:
        if terms.player == self.player:
            terms.tokens, terms.places_token = 0, False


class GreyfireMutagenOmega(Note):
    card = CardId("greyfire_mutagen")
    window = When(GroundCombatRound)
    advice = Advice.PLAY

    def converts(self, game: Game, fight: GroundCombatRound) -> list[Unit]:
        opponent = fight.opponent(self.player)
        enemies = [unit for unit in fight.forces(game, opponent) if is_ground_force(game, unit)]
        is_open = opponent != self.owner and len(enemies) >= DEFENDERS_TO_MUTATE
        return [unit for unit in enemies if is_open and unit.kind is UnitKind.INFANTRY]

    def applies(self, game: Game, fight: GroundCombatRound) -> bool:
        return is_opening(game, fight, self.player) and bool(self.converts(game, fight))

    @step
    def resolve(self, game: Game) -> Next:
        convert = self.converts(game, game.within(GroundCombatRound))[0]
        lose(game, [convert], card_at_work(game))
        return Place(player=self.player, kind=UnitKind.INFANTRY, system=convert.system, planet=convert.planet)
