"""How the game is shown on Discord."""

from collections.abc import Mapping
from functools import partial
from types import MappingProxyType

from bot.games.presenter import Illustration, Presenter, Shortcut
from engine.core.decks import Deck
from engine.core.draft import Draft
from engine.core.question import Seat
from engine.core.table import Entry
from engine.core.text import Text, _
from engine.firestorm import summaries
from engine.firestorm.orders.plans import PassCombat
from engine.firestorm.state import Firestorm
from engine.firestorm.topics import Topic
from render.firestorm.table import draw_hand, draw_table
from render.picture import Picture


def facts_of(view: Firestorm) -> object:
    """All that the pictures show."""
    return view.turn, view.phase, view.points, view.players, view.pieces, view.effects, view.combat, view.absences


def _draw_for(view: Firestorm, names: Mapping[Seat, str], language: str, *, seat: Seat) -> Picture:
    return draw_table(view, names, language, seat=seat).picture


class FirestormPresenter(Presenter[Firestorm]):
    picture_titles = MappingProxyType({"table.png": _("Table")})

    def moment(self, view: Firestorm) -> Text:
        return summaries.moment(view)

    def standing(self, view: Firestorm, seat: Seat) -> Text:
        return summaries.standing(view, seat)

    def hand(self, view: Firestorm, seat: Seat) -> list[Entry]:
        entries = []
        for each in (seat, *view.teammates(seat)):
            cards = sorted(view.players[each].hand)
            line = _("{player} holds {cards}.", player=each, cards=cards or _("nothing"))
            entries.append(Entry(line, seat, cards=tuple(cards)))

        for piece in view.pieces.values():
            if piece.host and not piece.is_known and piece.card in view.cards:
                line = _("Hidden on {host}: {cards}.", host=view.label(piece.host), cards=[piece.card])
                entries.append(Entry(line, seat, cards=(piece.card,)))

            stowed = [each.card for each in piece.underneath if each.card in view.cards]
            stowed += [each.card for each in view.face_down.get(piece.owner, {}).get(piece.id, ())]
            if stowed:
                entries.append(Entry(_("{things}: {change}.", things=view.label(piece), change=stowed), seat))

        return entries

    def situation(self, view: Firestorm) -> list[Text]:
        lines = []
        for use in reversed(view.effects):
            aims = view.labels(thing for targets in use.targets for thing in targets)
            line = _("On the stack: {card} of {player}", card=use.card, player=use.player)
            lines.append(_("{one} → {other}", one=line, other=aims) if aims else line)

        if combat := view.combat:
            lines.append(_("{player} attacks {planet}", player=combat.attacker, planet=view.label(combat.planet)))
            if any(piece.is_face_down for piece in view.pieces.values()):
                lines.append(_("Declared: {cards}.", cards=sorted(combat.declared)))

        return lines

    def cautions(self, present: Firestorm, draft: Draft[Firestorm]) -> list[Text]:
        is_conceding = any(order.order == "Concession" for order in draft.orders or ())
        return [_("This loses the game.")] if is_conceding else []

    def shortcuts(self, view: Firestorm, seat: Seat) -> list[Shortcut]:
        is_asked = any(question.topic is Topic.PRIORITY for question in view.questions)
        is_open = is_asked and view.combat and not PassCombat.given_by(view, seat)
        return [Shortcut(_("Pass this combat"), [{"pass_combat": 1}], at_once=True)] if is_open else []

    def discard_piles(self, view: Firestorm) -> list[tuple[Text, Deck]]:
        return [
            (
                _("Discards of {player}", player=seat),
                Deck(name=seat, cards=player.resources, discards=player.scrap, purged=player.removed),
            )
            for seat, player in view.players.items()
        ]

    def illustration(self, view: Firestorm, seat: Seat, draft: Draft[Firestorm] | None) -> Illustration[Firestorm]:
        return Illustration(facts_of(draft.view if draft else view), partial(_draw_for, seat=seat))

    def home_height(self, view: Firestorm, seat: Seat) -> float:
        return list(view.players).index(seat) / (len(view.players) - 1)

    def pictures(self, view: Firestorm, names: Mapping[Seat, str], language: str) -> list[Picture]:
        return [draw_table(view, names, language).picture]

    def pictured_seats(self, view: Firestorm) -> list[Seat]:
        return view.active or view.seats

    def own_pictures(self, view: Firestorm, names: Mapping[Seat, str], language: str, *, seat: Seat) -> list[Picture]:
        return [draw_hand(view, names, language, seat=seat)]
