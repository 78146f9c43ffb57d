"""The pages beside the map: a player's sheet, the objectives, technologies and laws."""

from collections.abc import Iterable
from functools import partial

from bot.games.tabletop import Card, Section
from bot.games.ti4.leader_sheet import leader_lines
from bot.games.ti4.lookup.components import unit_values
from bot.games.ti4.lookup.research import within_reach
from data.ti4 import CardId
from engine.core.question import Seat
from engine.core.text import Text, Value, Verbatim, _, _n
from engine.ti4.glossary import Names
from engine.ti4.rules.objectives import progress, scored_secrets
from engine.ti4.rules.units import sheets_of
from engine.ti4.state import Game
from render.ti4.colours import TECHNOLOGY
from render.ti4.objectives import STAGES
from render.ti4.player_sheet import draw_sheet

SCORED = Verbatim("✓")


def player(view: Game, seat: Seat) -> list[Section]:
    held = view.players[seat]
    units = [Card(sheet.id, list(unit_values(sheet))) for sheet in sheets_of(view, seat).values()]
    return [
        Section(drawing=partial(draw_sheet, seat=seat)),
        Section(_("Abilities"), _cards(view, view.box.factions[seat].abilities)),
        Section(_("Strategy cards"), _cards(view, held.strategy_cards, held.exhausted)),
        Section(_("Technologies"), [_technology(view, card, seat) for card in held.technologies]),
        Section(_("Leaders"), lines=leader_lines(view, seat)),
        Section(_("Units"), units),
    ]


def objectives(view: Game, seat: Seat | None) -> list[Section]:
    secrets = view.players[seat].secrets if seat else []
    scored = [(card, owner) for owner in view.players for card in scored_secrets(view, owner)]
    return [
        Section(_("Public objectives"), [_objective(view, card, view.players) for card in view.objectives]),
        Section(_("Your secret objectives"), [_objective(view, card, filter(None, [seat])) for card in secrets]),
        Section(_("Secret objectives scored"), [_objective(view, card, [owner]) for card, owner in scored]),
    ]


def technologies(view: Game, seat: Seat | None) -> list[Section]:
    def owned(owner: Seat, heading: Text) -> Section:
        return Section(heading, [_technology(view, card, owner) for card in view.players[owner].technologies])

    if seat is None:
        return [owned(owner, _("{player}", player=owner)) for owner in view.players]

    deck = [
        Section(heading, [_technology(view, card, seat, need) for card, need in cards.items()])
        for heading, cards in within_reach(view, seat)
    ]
    return [owned(seat, _("You own")), *deck]


def laws(view: Game) -> list[Section]:
    cards = [
        Card(law.card, _effect(view, law.card), law.owner or law.planet or law.objective or "", is_spent=law.exhausted)
        for law in view.laws
    ]
    if view.custodians_taken_by is None:
        why_none = _("There are no laws yet. Agendas are voted on once the custodians have left Mecatol Rex.")
    else:
        why_none = _("No law is in force.")

    return [Section(_("Laws"), cards, [] if cards else [why_none])]


def _effect(view: Game, card: CardId) -> Value:
    return Names(view).effect(card) or ""


def _cards(view: Game, cards: Iterable[CardId], exhausted: Iterable[CardId] = ()) -> list[Card]:
    return [Card(card, _effect(view, card), is_spent=card in exhausted) for card in cards]


def _technology(view: Game, card: CardId, owner: Seat, need: Text | None = None) -> Card:
    colour = view.box.technologies[card].colour
    is_spent = card in view.players[owner].exhausted
    return Card(card, _effect(view, card), need or "", TECHNOLOGY[colour] if colour else None, is_spent)


def _objective(view: Game, card: CardId, seats: Iterable[Seat]) -> Card:
    printed = view.box.objectives[card]
    points = _n("{count} point", "{count} points", printed.points)
    marks = {seat: _standing(view, seat, card) for seat in seats}
    return Card(card, _effect(view, card), points, STAGES[printed.stage][1], marks=marks)


def _standing(view: Game, seat: Seat, card: CardId) -> Verbatim:
    if card in view.players[seat].scored:
        return SCORED

    standing = progress(view, seat, card)
    return Verbatim(f"{min(standing)}/{standing[1]}" if standing else "–")
