"""What lies beside a command sheet with the expansion: leaders, relics, fragments, and what is held of others."""

from collections import Counter
from collections.abc import Sequence

from data.ti4 import CardId, Rank, Terrain, UnitKind
from engine.core.question import Seat
from engine.core.text import Value, _
from engine.ti4.finds import legends_of
from engine.ti4.rules.leaders import commanders_of, purged_leaders, unlock_progress
from engine.ti4.state import KeptUnit
from render.colours import CHIP, DIM, SOFT, TEXT, Colour
from render.galactic.colours import RESOURCES, tint
from render.galactic.emblems import command_token, emblem
from render.galactic.labels import chip
from render.layout import Block
from render.text import Style, as_sentence, bold, capitals, struck, text
from render.ti4.chips import SIZE
from render.ti4.contents import Marker, Stack
from render.ti4.forces import stack_block
from render.ti4.icons import fragment_icon, lock_icon, marker_icon, relic_icon
from render.ti4.reading import Reading

RANK_SIZE = 26
STACKS_TO_A_CHIP = 6


def leader_chips(reading: Reading, seat: Seat) -> list[Block]:
    """The player's own by rank, and then the commanders that others share with them."""
    view, sheet = reading.view, reading.view.players[seat]
    own = [*sheet.leaders, *sheet.locked, *purged_leaders(view, seat)]
    own.sort(key=lambda card: list(Rank).index(view.box.leaders[card].rank))
    return [_leader(reading, seat, card) for card in dict.fromkeys([*own, *commanders_of(view, seat)])]


def _leader(reading: Reading, seat: Seat, card: CardId) -> Block:
    view, sheet, leader = reading.view, reading.view.players[seat], reading.view.box.leaders[card]
    is_ready = card not in (*sheet.locked, *sheet.exhausted, *view.purged)
    rank = text(as_sentence(reading.say(leader.rank)), Style(RANK_SIZE, SOFT if is_ready else DIM))
    name = text(reading.say(card), Style(SIZE, TEXT if is_ready else DIM))

    if card in view.purged:
        return chip([rank, struck(name, DIM)], exhausted=True)

    if card in sheet.locked:
        progress = unlock_progress(view, seat, card)
        standing = [capitals(f"{min(progress)}/{progress[1]}", bold(SIZE, SOFT))] if progress else []
        return chip([lock_icon(), rank, name, *standing])

    lender = [emblem(reading.emblem(Seat(leader.faction)), 36)] if card not in sheet.leaders else []
    goods = sheet.stashed_goods.get(card)
    stash = [text(reading.say({"trade_good": goods}), bold(SIZE, RESOURCES))] if goods else []
    return chip([*lender, rank, name, *stash], tint(reading.emblem(seat).main), exhausted=not is_ready)


def find_chips(reading: Reading, seat: Seat) -> list[Block]:
    """Relics, the cards of legendary planets, kept exploration cards and fragments."""
    view, sheet = reading.view, reading.view.players[seat]

    def card_chip(card: CardId, icons: Sequence[Block], fill: Colour) -> Block:
        exhausted = card in sheet.exhausted
        name = text(reading.say(card), Style(SIZE, DIM if exhausted else TEXT))
        return chip([*icons, name], fill, exhausted=exhausted)

    chips = [card_chip(card, [relic_icon()], tint(RESOURCES)) for card in sheet.relics]
    chips += [card_chip(card, [marker_icon(Marker.LEGENDARY, 30)], tint(RESOURCES)) for card in legends_of(view, seat)]
    chips += [card_chip(card, [], CHIP) for card in sheet.finds]

    fragments = Counter(view.box.explorations[card].deck for card in sheet.fragments)
    piles = [
        part
        for terrain in Terrain
        if fragments[terrain]
        for part in (fragment_icon(terrain), capitals(fragments[terrain], bold(SIZE)))
    ]
    return [*chips, _titled(reading, _("Fragments"), piles)] if piles else chips


def held_chips(reading: Reading, seat: Seat) -> list[Block]:
    """Captured units, units that stand on a card, and other players' command tokens."""
    view = reading.view
    groups: dict[tuple[CardId | None, Seat], list[KeptUnit]] = {}
    for unit in (unit for unit in view.kept_units if unit.keeper == seat):
        groups.setdefault((unit.card, unit.owner), []).append(unit)

    chips = []
    for (card, owner), units in groups.items():
        counts, livery = Counter(unit.kind for unit in units), reading.emblem(owner)
        stacks = [stack_block(Stack(kind, counts[kind]), livery, 0.86) for kind in UnitKind if counts[kind]]
        for first in range(0, len(stacks), STACKS_TO_A_CHIP):
            shown = stacks[first : first + STACKS_TO_A_CHIP]
            chips.append(_titled(reading, card or _("Captured"), [emblem(livery, 36), *shown]))

    if tokens := [command_token(reading.emblem(owner), 38) for owner in view.players[seat].foreign_tokens]:
        chips.append(_titled(reading, _("In the fleet pool"), tokens))

    return chips


def _titled(reading: Reading, title: Value, parts: Sequence[Block]) -> Block:
    return chip([text(reading.say(title), Style(SIZE, SOFT)), *parts])
