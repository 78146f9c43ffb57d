"""Showing hidden cards to one other player, which the rules allow at any time (FAQ)."""

from data.ti4 import CardId, Rule
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Seat, named
from engine.core.text import _, _n
from engine.core.visibility import Owners, Shown
from engine.ti4.rules.sights import tell_everyone_of, tell_of_hand
from engine.ti4.state import Game, ShownCard
from engine.ti4.topics import Topic


def hidden_cards(game: Game, player: Seat) -> list[CardId]:
    sheet = game.players[player]
    return [*sheet.secrets, *sheet.action_cards, *sheet.notes]


def show_to_all(game: Game, player: Seat, cards: list[CardId]) -> None:
    game.reveal()
    game.shown_cards = [old for old in game.shown_cards if old.holder != player or old.card not in cards]
    game.shown_cards += [
        ShownCard(card=card, holder=player, viewer=viewer, round=game.round)
        for viewer in game.others(player)
        for card in cards
    ]
    tell_everyone_of(game, player, cards)


def ask_showing(asker: Procedure, game: Game, player: Seat) -> "ShowCards":
    """Have a player, who holds a hidden card, say what they show to whom."""
    viewer = asker.pick(
        Choose(
            seat=player,
            topic=Topic.SHOW_TO,
            prompt=_("Choose who sees your cards"),
            rule=Rule.DEALS,
            options=named(game.others(player)),
            secret=True,
        )
    )

    options = named(hidden_cards(game, player))
    cards = asker.ask(
        Choose(
            seat=player,
            topic=Topic.SHOW_CARDS,
            about=(viewer,),
            prompt=_("Choose the cards to show {player}", player=viewer),
            rule=Rule.DEALS,
            options=options,
            most=len(options),
            secret=True,
        )
    )
    return ShowCards(player=player, viewer=viewer, cards=list(cards))


class ShowCards(Procedure):
    """The table sees that cards are shown, and not which."""

    player: Seat
    viewer: Seat
    cards: Shown[list[CardId]]

    def known_to(self) -> Owners:
        return self.player, self.viewer

    @step
    def show(self, game: Game) -> Next:
        player, viewer, cards = self.player, self.viewer, self.cards
        game.reveal()
        game.shown_cards = [
            *(old for old in game.shown_cards if (old.holder, old.viewer) != (player, viewer) or old.card not in cards),
            *(ShownCard(card=card, holder=player, viewer=viewer, round=game.round) for card in cards),
        ]

        game.log(
            _n(
                "{player} shows {viewer} {count} card.",
                "{player} shows {viewer} {count} cards.",
                len(cards),
                player=player,
                viewer=viewer,
            )
        )
        tell_of_hand(game, viewer, player, cards)
        return None
