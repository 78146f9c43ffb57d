"""3. Assembly, and the political cards in hand that come with it."""

from collections import Counter

from data.ti3 import CardId, PlanetId, Rule
from engine.core.abilities.queries import modifies
from engine.core.drawing import draw_cards
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Answer, Choose, Option, Seat, named
from engine.core.text import _, _n
from engine.ti3.rules.action_cards import DrawActionCards, card_options
from engine.ti3.rules.council import Council
from engine.ti3.rules.exhaustion import exhausted_planets, refresh
from engine.ti3.rules.geography import value_of
from engine.ti3.rules.limits import Corrections, KeepLimits
from engine.ti3.rules.payment import POLITICAL_CARD
from engine.ti3.rules.strategic_action import Primary, Secondary
from engine.ti3.sources import TableRule
from engine.ti3.state import Game
from engine.ti3.topics import Topic

ASSEMBLY = CardId("assembly")
HAND_LIMIT = 5
WORTH_REFRESHED = 6


class DrawPoliticalCards(Procedure):
    player: Seat
    count: int = 1

    @step
    def draw(self, game: Game) -> None:
        if cards := draw_cards(game, self.player, game.political_deck, self.count):
            game.players[self.player].political_cards += cards
            game.log(_("{player} draws {cards}.", player=self.player, cards={POLITICAL_CARD: len(cards)}))


def cards_owed(game: Game, player: Seat) -> int:
    """Those that have been spent, or else those beyond the limit."""
    sheet = game.players[player]
    return max(sheet.political_cards_spent, len(sheet.political_cards) - HAND_LIMIT)


class PoliticalHands(TableRule):
    card = ASSEMBLY

    @modifies
    def collect_discards(self, game: Game, corrections: Corrections) -> None:
        corrections.due += [DiscardPoliticalCards(player=seat) for seat in game.seats if cards_owed(game, seat)]


class DiscardPoliticalCards(Procedure):
    player: Seat

    @step
    def discard(self, game: Game) -> None:
        sheet = game.players[self.player]
        count = min(cards_owed(game, self.player), len(sheet.political_cards))
        question = Allocate(
            seat=self.player,
            topic=Topic.DISCARD,
            about=(POLITICAL_CARD,),
            prompt=_n("Discard {count} political card", "Discard {count} political cards", count),
            rule=Rule.COUNCIL,
            options=card_options(sheet.political_cards),
            least=count,
            most=count,
            secret=count < len(sheet.political_cards),
        )
        cards = list(Counter(self.ask(question)).elements())

        game.reveal()
        sheet.political_cards_spent = 0
        for card in cards:
            sheet.political_cards.remove(card)
        game.political_deck.discards += cards
        game.log(_("{player} discards {cards}.", player=self.player, cards=cards))


class AssemblyPrimary(Primary):
    card = ASSEMBLY

    @step
    def resolve(self, game: Game) -> Next:
        return [DrawPoliticalCards(player=self.player), DrawActionCards(player=self.player, count=2), KeepLimits()]

    @step
    def convene(self, game: Game) -> Next:
        """The speaker's token always moves, and whoever gets it does not propose."""
        others = game.others(self.player)
        options = [
            Option(
                f"speak/{seat}", (self.player, seat), _("You become the speaker, and {player} proposes", player=seat)
            )
            for seat in (others if game.speaker != self.player else ())
        ]
        options += [
            Option(
                f"propose/{seat}", (seat, self.player), _("You propose, and {player} becomes the speaker", player=seat)
            )
            for seat in others
            if seat != game.speaker
        ]
        game.speaker, proposer = self.choose_option(_("Choose one"), options, topic=Topic.MODE)
        game.log(_("{player} is the speaker.", player=game.speaker))
        return ProposeAgenda(player=proposer)


class ProposeAgenda(Procedure):
    """With an empty hand, the top card of the deck."""

    player: Seat

    @step
    def propose(self, game: Game) -> Next:
        hand = game.players[self.player].political_cards
        question = Choose(
            seat=self.player,
            topic=Topic.AGENDA,
            prompt=_("Play a political card"),
            rule=Rule.COUNCIL,
            options=named(hand),
            secret=len(hand) > 1,
        )
        card = self.pick_or_decline(question)
        if card:
            game.reveal()
            hand.remove(card)
            game.on_the_table.append(card)

        return Council(player=self.player, card=card)


class AssemblySecondary(Secondary):
    card = ASSEMBLY

    def is_possible(self, game: Game) -> bool:
        return bool(self._options(game))

    @step
    def resolve(self, game: Game) -> Next:
        options = self._options(game)
        question = Allocate(
            seat=self.player,
            topic=Topic.REFRESH,
            prompt=_("Refresh planets whose resources and influence add up to {most} at most", most=WORTH_REFRESHED),
            rule=Rule.STRATEGIC_ACTION,
            options=options,
            least=0,
            most=WORTH_REFRESHED,
            decline=_("None"),
        )
        richest: Answer = {}
        for option in options:
            if not question.excess(more := {**richest, option.id: 1}):
                richest = more

        question.suggestion = richest
        refresh(game, self.player, self.ask(question))
        return None

    def _options(self, game: Game) -> list[Option[PlanetId]]:
        values = [value_of(game, planet) for planet in exhausted_planets(game, self.player)]
        options = [Option(value.planet, value.planet, worth=value.resources + value.influence) for value in values]
        return [option for option in options if option.worth <= WORTH_REFRESHED]
