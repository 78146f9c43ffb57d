"""Letting one other player see a card of one's hand."""

from data.ti4 import CardId, Rule
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Seat, named
from engine.core.text import _
from engine.ti4.state import Game, ShownCard


def cards_in_hand(game: Game, player: Seat) -> list[CardId]:
    sheet = game.players[player]
    return [*sheet.secrets, *sheet.action_cards, *sheet.notes]


def ask_what_to_show(asker: Procedure, game: Game, player: Seat) -> "ShowCard":
    card = asker.pick(
        Choose(
            seat=player,
            topic="show_card",
            prompt=_("Which card do you show?"),
            rule=Rule.DEALS,
            options=named(cards_in_hand(game, player)),
            secret=True,
        )
    )
    viewer = asker.pick(
        Choose(
            seat=player,
            topic="show_to",
            prompt=_("Who may see it?"),
            rule=Rule.DEALS,
            options=named(game.others(player)),
            secret=True,
        )
    )
    return ShowCard(shown=ShownCard(card=card, holder=player, viewer=viewer, round=game.round))


class ShowCard(Procedure):
    """The table learns that a card is shown, and not even of which kind."""

    shown: ShownCard

    @step
    def show(self, game: Game) -> Next:
        card, holder, viewer = self.shown.card, self.shown.holder, self.shown.viewer
        game.reveal()
        others = [old for old in game.shown_cards if (old.card, old.holder, old.viewer) != (card, holder, viewer)]
        game.shown_cards = [*others, self.shown]

        game.log(_("{player} shows {partner} a card.", player=holder, partner=viewer))
        game.tell(holder, _("You show {partner} {card}.", partner=viewer, card=card))
        game.tell(viewer, _("{player} shows you {card}.", player=holder, card=card), cards=[card])
        return None
