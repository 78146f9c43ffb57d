"""Offices and disgraces that the council gives to a player."""

from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.core.text import _
from engine.ti3.archetypes.agendas import Honour, Penalty
from engine.ti3.base.politics.points import points_for
from engine.ti3.base.strategy.technology import TECHNOLOGY
from engine.ti3.rules.action_cards import DrawActionCards
from engine.ti3.rules.battle import Battle
from engine.ti3.rules.command_counters import GainCommandCounters
from engine.ti3.rules.council import Abolition, Resolution
from engine.ti3.rules.invasion import Invasion
from engine.ti3.rules.movement import Flight
from engine.ti3.rules.space_battle import SpaceBattle
from engine.ti3.rules.strategic_action import StrategicAction, is_card
from engine.ti3.rules.technology import ResearchTerms
from engine.ti3.rules.trade_goods import GainTradeGoods
from engine.ti3.rules.units import enemy_ships_in
from engine.ti3.rules.victory import ChangePoints
from engine.ti3.sources import Law
from engine.ti3.state import Game


class Title(Honour, abstract=True):
    """It is worth a victory point for as long as it is held."""

    def adopted(self, game: Game) -> Next:
        return ChangePoints(player=self.elected, points=1, card=self.card)


class LossOfTitle(Law, abstract=True):
    window = When(Abolition)
    quiet = True

    def applies(self, game: Game, abolition: Abolition) -> bool:
        return abolition.card == self.card

    @step
    def resolve(self, game: Game) -> Next:
        return ChangePoints(player=self.player, points=-1, card=self.card)


class Emperor(Title):
    pass


class EmperorDeposed(LossOfTitle):
    card = Emperor.card


class TheCrownOfEmphidia(Title):
    pass


class CrownOfEmphidiaAbolished(LossOfTitle):
    card = TheCrownOfEmphidia.card


def conqueror_of(game: Game, battle: Battle, loser: Seat) -> Seat | None:
    """The other player, if they have won."""
    is_beaten = loser in battle.sides and battle.winner != loser and battle.winner in game.seats
    return battle.winner if is_beaten else None


class CrownOfEmphidiaSeized(Law):
    card = TheCrownOfEmphidia.card
    window = After(Invasion)
    quiet = True

    def applies(self, game: Game, invasion: Invasion) -> bool:
        return conqueror_of(game, invasion, self.player) is not None

    @step
    def resolve(self, game: Game) -> Next:
        winner, law = game.within(Invasion).winner, self.enacted(game)
        assert winner
        law.owner, law.elected = winner, (winner,)
        return [*points_for([self.player], -1, self.card), *points_for([winner], 1, self.card)]


class EnemyOfTheThrone(Penalty):
    pass


class EnemyOfTheThroneInForce(Law):
    card = EnemyOfTheThrone.card
    window = After(SpaceBattle)
    quiet = True

    def applies(self, game: Game, battle: SpaceBattle) -> bool:
        return conqueror_of(game, battle, self.player) is not None

    @step
    def resolve(self, game: Game) -> Next:
        winner = game.within(SpaceBattle).winner
        assert winner
        return [
            Abolition(card=self.card),
            GainTradeGoods(player=winner, count=2),
            GainCommandCounters(player=winner, count=1),
            DrawActionCards(player=winner, count=1),
        ]


class ForbiddenResearch(Penalty):
    pass


class ForbiddenResearchInForce(Law):
    card = ForbiddenResearch.card
    window = After(StrategicAction)
    quiet = True

    def applies(self, game: Game, action: StrategicAction) -> bool:
        return is_card(game, action.card, TECHNOLOGY)

    @step
    def resolve(self, game: Game) -> Next:
        return Abolition(card=self.card)

    @modifies
    def ban(self, game: Game, terms: ResearchTerms) -> None:
        if terms.player == self.player and (action := game.find(StrategicAction)) and self.applies(game, action):
            terms.forbidden = True


class MinisterOfPeace(Honour):
    pass


class MinisterOfPeaceInOffice(Law):
    card = MinisterOfPeace.card
    window = When(Flight)
    optional = True
    advice = Advice.ASK

    def applies(self, game: Game, flight: Flight) -> bool:
        defenders = {ship.owner for ship in enemy_ships_in(game, flight.system, flight.player)}
        return bool(defenders) and self.player not in (flight.player, *defenders)

    @step
    def resolve(self, game: Game) -> Next:
        game.within(Flight).cancel()
        return Abolition(card=self.card)


class VetoPower(Honour):
    pass


class VetoPowerInForce(Law):
    card = VetoPower.card
    window = When(Resolution)
    optional = True
    advice = Advice.ASK

    def applies(self, game: Game, resolution: Resolution) -> bool:
        return game.box.political_cards[resolution.card].law

    @step
    def resolve(self, game: Game) -> Next:
        resolution = game.within(Resolution)
        resolution.cancel()
        game.log(_("{card} is cancelled.", card=resolution.card))
        return Abolition(card=self.card)
