"""Cards about action cards and race abilities."""

from pydantic import Field

from data.ti3 import CardId, Rule
from engine.core.abilities.ability import Advice
from engine.core.abilities.triggers import When
from engine.core.procedure import step
from engine.core.question import Choose, Seat, named
from engine.core.text import _
from engine.core.topics import CoreTopic
from engine.core.visibility import Shown
from engine.ti3.abilities import class_of
from engine.ti3.archetypes.action_cards import IN_THE_STRATEGY_PHASE, AtAnOpponent, StrategyPhaseCard, rivals
from engine.ti3.base.actions.sabotage import Sabotage
from engine.ti3.rules.action_cards import ACTION_CARD, discard, random_cards, show_cards
from engine.ti3.rules.aside import ANY_TIME
from engine.ti3.rules.game_round import GameRound
from engine.ti3.rules.payment import Currency
from engine.ti3.rules.strategy_phase import CardsPicked
from engine.ti3.sources import ActionCard, Aimed, RaceAbility
from engine.ti3.state import Game
from engine.ti3.timing import Event
from engine.ti3.topics import Topic


class Disclosure(AtAnOpponent, ActionCard):
    window = (ANY_TIME, When(CardsPicked))
    advice = Advice.PLAY

    shown: Shown[list[CardId]] = Field(default_factory=list)

    def is_exposed(self, game: Game, opponent: Seat) -> bool:
        return bool(game.players[opponent].action_cards)

    def affect(self, game: Game, opponent: Seat) -> None:
        self.shown = sorted(game.players[opponent].action_cards)
        show_cards(game, opponent, self.player, self.shown)

    @step
    def pick_one(self, game: Game) -> None:
        """A draft cannot see the hand, so the choice is among what was shown. A card may have left it since."""
        assert self.target
        opponent = Seat(self.target)
        if self.shown:
            question = Choose(
                seat=self.player,
                topic=Topic.DISCARD,
                prompt=_("Which card does {player} discard?", player=opponent),
                rule=Rule.ACTION_CARDS,
                options=named(self.shown),
                secret=True,
            )
            card = self.pick(question)
            game.reveal()
            if card not in game.players[opponent].action_cards:
                self.shown.remove(card)
                self.go_to(self.pick_one)
                return

            discard(game, opponent, [card])

        self.shown = []


class SuccessfulSpy(AtAnOpponent, ActionCard):
    def is_exposed(self, game: Game, opponent: Seat) -> bool:
        return bool(game.players[opponent].action_cards)

    def affect(self, game: Game, opponent: Seat) -> None:
        cards = random_cards(game, opponent, 2)
        for card in cards:
            game.players[opponent].action_cards.remove(card)
        hand_over(game, self.player, cards)
        game.tell(opponent, _("{player} takes {cards}.", player=self.player, cards=cards))


def hand_over(game: Game, player: Seat, cards: list[CardId]) -> None:
    """Hidden cards that are not drawn. The table learns only how many."""
    game.players[player].action_cards += cards
    game.hand_grows(player)
    game.log(_("{player} takes {cards}.", player=player, cards={ACTION_CARD: len(cards)}))
    game.tell(player, _("You receive {cards}.", cards=cards), cards=cards)


class Synchronicity(StrategyPhaseCard):
    advice = Advice.PLAY

    def applies(self, game: Game, event: Event) -> bool:
        return bool(game.action_deck.cards)

    @step
    def resolve(self, game: Game) -> None:
        game.reveal()
        game.players[self.player].looking_at, game.action_deck.cards = sorted(game.action_deck.cards), []

    @step
    def search(self, game: Game) -> None:
        player = game.players[self.player]
        question = Choose(
            seat=self.player,
            topic=CoreTopic.TARGET,
            prompt=_("Take an action card"),
            rule=Rule.ACTION_CARDS,
            options=named(player.looking_at),
            suggestion={Sabotage.card: 1},
            secret=True,
        )
        card = self.pick(question)
        player.looking_at.remove(card)
        game.action_deck.shuffle_in(game.reveal(), player.looking_at)
        player.looking_at = []
        hand_over(game, self.player, [card])


class TouchOfGenius(ActionCard):
    """It is offered in the windows of the cards that it can copy."""

    price = (3, Currency.INFLUENCE)


ActionCard.mimics.append(TouchOfGenius)


def transferable_abilities(game: Game, player: Seat) -> list[CardId]:
    kinds = {card: class_of(card, RaceAbility) for card in game.players[player].abilities}
    return [card for card, kind in kinds.items() if not (kind and kind.inborn)]


def restore_abilities(game: Game, player: Seat) -> None:
    game.players[player].abilities = [card.id for card in game.box.abilities.values() if card.race == player]


class CulturalCrisis(Aimed, ActionCard):
    window = IN_THE_STRATEGY_PHASE
    lasts = GameRound
    advice = Advice.ASK
    prompt = _("Name a player")

    def targets(self, game: Game) -> list[Seat]:
        return [seat for seat in (*rivals(game, self.player), self.player) if transferable_abilities(game, seat)]

    def affect(self, game: Game, seat: Seat) -> None:
        lost = transferable_abilities(game, seat)
        game.players[seat].abilities = [card for card in game.players[seat].abilities if card not in lost]

    def expire(self, game: Game) -> None:
        assert self.target
        restore_abilities(game, Seat(self.target))


class Multiculturalism(Aimed, ActionCard):
    window = IN_THE_STRATEGY_PHASE
    lasts = GameRound
    advice = Advice.ASK
    prompt = _("Choose the ability")

    def targets(self, game: Game) -> list[CardId]:
        others = [card for seat in rivals(game, self.player) for card in transferable_abilities(game, seat)]
        return [card for card in others if card not in game.players[self.player].abilities]

    def affect(self, game: Game, ability: CardId) -> None:
        game.players[self.player].abilities.append(ability)

    def expire(self, game: Game) -> None:
        restore_abilities(game, self.player)
