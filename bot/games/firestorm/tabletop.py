"""How the game lies on the web table."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from bot.games.firestorm.presenter import facts_of
from bot.games.tabletop import Badge, Card, LiveMap, Section, Sheet, Tabletop, Target
from data.cards import CardId
from engine.core.question import Option, Seat
from engine.core.text import Text, _
from engine.core.topics import BaseTopic
from engine.firestorm.glossary import full_text
from engine.firestorm.pieces import Thing
from engine.firestorm.state import Firestorm
from engine.firestorm.summaries import standing
from engine.firestorm.topics import Topic
from render.firestorm.looks import INKS
from render.firestorm.table import draw_table

HINTS: dict[str, Text] = {
    Topic.MAIN: _("Play cards from your hand. A ship can attack from your next turn on."),
    Topic.PRIORITY: _("You may play an effect now. Your orders say when the game stops for you."),
    Topic.PLANET: _("A planet falls to more damage than its defence, and is worth 2 points. Six points win."),
    Topic.BLOCK: _("One ship is enough to keep a whole group from your planet."),
}


class FirestormTabletop(Tabletop[Firestorm]):
    def map(self, view: Firestorm, seat: Seat | None) -> LiveMap[Firestorm]:
        focus = [use.id for use in view.effects] or (view.combat.attackers if view.combat else [])
        home = next((planet.id for planet in view.planets(seat)), None) if seat else None
        return LiveMap(facts_of(view), partial(draw_table, seat=seat), focus, home)

    def targets(self, view: Firestorm, seat: Seat, topic: BaseTopic, options: Sequence[Option[Any]]) -> list[Target]:
        return [_target(view, option) for option in options]

    def badge(self, view: Firestorm, seat: Seat) -> Badge:
        player = view.players[seat]
        return Badge(INKS[player.colour], view.points_of(seat), is_resting=player.is_out)

    def player_sheet(self, view: Firestorm, seat: Seat) -> list[Section]:
        player = view.players[seat]
        in_play = [piece.card for piece in view.pieces.values() if piece.owner == seat and piece.card in view.cards]
        return [
            Section(lines=[standing(view, seat)]),
            Section(_("In play"), _cards(view, in_play)),
            Section(_("Discards of {player}", player=seat), _cards(view, player.scrap)),
            Section(_("Removed from the game"), _cards(view, player.removed)),
        ]

    def sheets(self, view: Firestorm, seat: Seat | None) -> list[Sheet]:
        return [Sheet("decks", _("Decks"), verb="deck edit")] if seat else []

    def review(self, view: Firestorm) -> list[Section]:
        advice = _("`/rematch` closes this game and begins the next, with the same decks. Then open the table again.")
        return [Section(lines=[advice])]

    def hint(self, topic: BaseTopic) -> Text | None:
        return HINTS.get(topic)


def _target(view: Firestorm, option: Option[Any]) -> Target:
    """An attachment is drawn on its host."""
    first, *rest = option.parts
    if first == "play" or first in view.cards:
        return Target([f"play/{rest[0] if rest else first}"])

    thing = Thing(rest[0] if first in ("use", "show", "spare") else first)
    piece = view.piece(thing)
    goal = rest[-1] if first.isdigit() and rest and rest[-1].isdigit() else None
    return Target([piece.host or piece.id if piece else option.id], goal=goal)


def _cards(view: Firestorm, cards: Iterable[CardId]) -> list[Card]:
    return [
        Card(card, full_text(view.cards[card]), f"× {copies}" if copies > 1 else "", INKS[view.cards[card].colour])
        for card, copies in Counter(cards).items()
    ]
