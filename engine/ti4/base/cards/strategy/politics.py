"""Politics: a new speaker, action cards, and a look at the agendas (rule 61)."""

from data.ti4 import CardId, Rule
from engine.core.procedure import Next, step
from engine.core.question import Choose, Option, named
from engine.core.text import _
from engine.ti4.rules.action_cards import DrawActionCards
from engine.ti4.rules.decks import draw
from engine.ti4.rules.sights import tell_of_agendas
from engine.ti4.rules.strategic_action import Primary, Secondary
from engine.ti4.state import Game
from engine.ti4.topics import Topic

POLITICS = CardId("politics")

Arrangement = tuple[tuple[CardId, ...], tuple[CardId, ...]]
"""The cards that go on top and those that go underneath, each from the top down."""


class PoliticsPrimary(Primary):
    card = POLITICS

    @step
    def choose_speaker(self, game: Game) -> Next:
        game.speaker = self.pick(
            Choose(
                seat=self.player,
                topic=Topic.SPEAKER,
                prompt=_("Choose the new speaker"),
                rule=Rule.POLITICS,
                options=named(seat for seat in game.clockwise_from(self.player) if seat != game.speaker),
            )
        )
        game.log(_("{player} becomes the speaker.", player=game.speaker))
        return DrawActionCards(player=self.player, count=2)

    @step
    def look_at_agendas(self, game: Game) -> Next:
        agendas = draw(game, game.agenda_deck, 2, self.player)
        game.agenda_deck.cards[:0] = agendas
        game.players[self.player].looking_at = agendas

        if agendas:
            tell_of_agendas(game, self.player, agendas)
        else:
            self.finish()
        return None

    @step
    def arrange_agendas(self, game: Game) -> Next:
        sheet = game.players[self.player]
        top, bottom = self.pick(
            Choose(
                seat=self.player,
                topic=Topic.ARRANGE_AGENDAS,
                prompt=_("Put each of the agendas on top of the deck or underneath"),
                rule=Rule.POLITICS,
                options=arrangements(sheet.looking_at),
                secret=True,
            )
        )

        deck = game.agenda_deck
        deck.cards = [*top, *deck.cards[len(sheet.looking_at) :], *bottom]
        sheet.looking_at = []
        game.log(
            _(
                "{player} puts {top} of the agendas on top and {bottom} underneath.",
                player=self.player,
                top=len(top),
                bottom=len(bottom),
            )
        )
        return None

    def leave(self, game: Game) -> None:
        """An admin may have skipped the arranging."""
        super().leave(game)
        game.players[self.player].looking_at = []


def arrangements(cards: list[CardId]) -> list[Option[Arrangement]]:
    options: list[Option[Arrangement]] = []
    for on_top in range(len(cards), -1, -1):
        for order in dict.fromkeys([tuple(cards), tuple(reversed(cards))]):
            top, bottom = order[:on_top], order[on_top:]
            if top and bottom:
                label = _("On top: {top}. Underneath: {bottom}", top=top, bottom=bottom)
            else:
                label = _("On top: {top}", top=top) if top else _("Underneath: {bottom}", bottom=bottom)
            options.append(Option(str(len(options) + 1), (top, bottom), label))

    return options


class PoliticsSecondary(Secondary):
    card = POLITICS

    @step
    def draw_cards(self, game: Game) -> Next:
        return DrawActionCards(player=self.player, count=2)
