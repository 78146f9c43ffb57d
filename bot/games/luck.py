"""How a player has fared with the dice."""

from collections.abc import Iterator, Sequence
from typing import cast

from engine.core.dice import SIDES
from engine.core.question import Seat
from engine.core.table import Entry
from engine.core.text import Text, Value, _, _n


def luck_of(log: Sequence[Entry], seat: Seat) -> Text:
    dice = [die for entry in log if entry.text.values.get("player") == seat for die in _dice(entry)]
    if not dice:
        return _("No dice yet")

    hits = sum(face >= needs for needs, face in dice)
    expected = sum(min(SIDES, max(0, SIDES + 1 - needs)) / SIDES for needs, _face in dice)
    luck = round(hits - expected, 1)
    return _n(
        "{count} die: {hits}, {expected} expected ({luck})",
        "{count} dice: {hits}, {expected} expected ({luck})",
        len(dice),
        hits=_n("{count} hit", "{count} hits", hits),
        expected=expected,
        luck=_("+{number}", number=abs(luck)) if luck >= 0 else luck,
    )


def _dice(entry: Entry) -> Iterator[tuple[int, int]]:
    """What each die of a roll for hits or of a reroll needed, and what it showed."""
    return ((needs, face) for _unit, needs, faces in dice_groups(entry) for face in faces)


def dice_groups(entry: Entry) -> Iterator[tuple[Value, int, Sequence[int]]]:
    """Each kind of unit in a roll, what it needed and what it rolled."""
    groups = entry.text.values.get("dice")
    for group in groups if isinstance(groups, list) else []:
        if isinstance(group, Text) and isinstance(needs := group.values.get("needs"), int):
            yield group.values.get("unit", ""), needs, cast("Sequence[int]", group.values["faces"])
