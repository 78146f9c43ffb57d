"""The four promissory notes that every player has (rule 85)."""

from data.ti4 import CardId
from engine.core.abilities.ability import Advice, MayUse
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.ti4.archetypes.pacts import PlayedOnReceipt
from engine.ti4.rules.agenda_phase import AgendaRevealed, Debate, MayVote
from engine.ti4.rules.elimination import Elimination
from engine.ti4.rules.invasion import has_reserves
from engine.ti4.rules.movement import MayMoveIn
from engine.ti4.rules.roles import ships_in
from engine.ti4.rules.routes import Navigator
from engine.ti4.rules.tactical_action import Activation, TacticalAction
from engine.ti4.rules.trade_goods import ReceiveGoods, Replenish, commodity_value
from engine.ti4.rules.victory import gain_points, lose_point
from engine.ti4.sources import ActionCard, FactionAbility, Note, NoteInPlay
from engine.ti4.state import Game


class Ceasefire(Note):
    window = After(Activation)
    ambush = True
    lasts = TacticalAction

    def applies(self, game: Game, activation: Activation) -> bool:
        if activation.player != self.owner or not game.units_in(activation.system, self.player):
            return False

        if has_reserves(game, self.owner, activation.system):
            return True

        # A ship that is there already could still go and fetch others (15.3).
        return bool(Navigator(game, self.owner).free_ships() or ships_in(game, activation.system, self.owner))

    @modifies
    def hold_back(self, game: Game, move: MayMoveIn) -> None:
        if move.player == self.owner:
            move.forbid()


class PoliticalSecret(Note):
    """Passive faction abilities and faction technologies go on working (FAQ)."""

    window = When(AgendaRevealed)
    lasts = Debate

    @modifies
    def silence(self, game: Game, suffrage: MayVote) -> None:
        if suffrage.player == self.owner:
            suffrage.forbid()

    @modifies
    def tie_hands(self, game: Game, use: MayUse) -> None:
        ability = use.ability
        if ability.player == self.owner and ability.optional and isinstance(ability, ActionCard | FactionAbility):
            use.forbid()


class TradeAgreement(Note):
    """It is played before the commodities arrive, so that they cannot be traded away in between."""

    window = When(Replenish)
    advice = Advice.PLAY
    ambush = True
    lasts = Replenish
    later = After(Replenish)

    def applies(self, game: Game, replenish: Replenish) -> bool:
        return replenish.player == self.owner

    def follow_up(self, game: Game) -> Next:
        commodities = min(game.players[self.owner].commodities, commodity_value(game, self.owner))
        return ReceiveGoods(player=self.player, giver=self.owner, count=commodities, commodities=commodities)


class SupportForTheThrone(PlayedOnReceipt):
    @step
    def resolve(self, game: Game) -> Next:
        gain_points(game, self.player)
        return None


class SupportWithdrawn(NoteInPlay):
    card = CardId("support_for_the_throne")
    window = (After(Activation), When(Elimination))
    quiet = True
    at_once = True

    def applies(self, game: Game, event: Activation | Elimination) -> bool:
        if isinstance(event, Elimination):
            return event.player == self.owner

        return event.player == self.player and bool(game.units_in(event.system, self.owner))

    @step
    def resolve(self, game: Game) -> Next:
        self.give_back(game)
        lose_point(game, self.player)
        return None
