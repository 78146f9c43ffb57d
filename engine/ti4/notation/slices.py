"""The slices of a Milty draft in a line: five tile numbers each."""

import re
from collections.abc import Sequence

from data.ti4 import Box, Rule, Tile
from engine.core.question import Refusal
from engine.core.text import Text, _
from engine.ti4.notation.tokens import check_unique, cleaned, fault, read_tile, tokens_of
from engine.ti4.slices import Slice

BETWEEN_SLICES = re.compile(r"[;|\r\n]")
TILES_PER_SLICE = len(Slice._fields)


def read_slices(box: Box, typed: str) -> list[Slice]:
    """Raises a `Refusal` that names the token at fault.

    >>> read_slices(BASE_BOX, "19,20,21,22,23 | 24,25,26,27,28")[1].front
    25
    """
    rows = [tokens for row in BETWEEN_SLICES.split(cleaned(typed)) if (tokens := tokens_of(row))]
    if not rows:
        raise Refusal(_("There are no slices in that. One looks like `19,26,46,35,40`."), Rule.SETUP)

    # Discord turns the line ends of a pasted text into spaces.
    if len(rows) == 1 and len(rows[0]) % TILES_PER_SLICE == 0:
        rows = [rows[0][start : start + TILES_PER_SLICE] for start in range(0, len(rows[0]), TILES_PER_SLICE)]

    slices = [_read_slice(box, row, _in(number)) for number, row in enumerate(rows, start=1)]
    check_unique((tile, _in(number)) for number, tiles in enumerate(slices, start=1) for tile in tiles)
    return slices


def write_slices(slices: Sequence[Slice]) -> str:
    return "|".join(",".join(map(str, tiles)) for tiles in slices)


def _in(number: int) -> Text:
    return _("in slice {number}", number=number)


def _read_slice(box: Box, tokens: list[str], place: Text) -> Slice:
    numbers = []
    for token in tokens:
        tile = read_tile(box, token, place)
        if not isinstance(tile, Tile) or tile.back not in ("blue", "red"):
            raise fault(token, place, _("a slice has only tiles with a blue or a red back."))

        numbers.append(tile.number)

    if len(numbers) != TILES_PER_SLICE:
        problem = _("a slice has five tiles, not {count}. Put `;` between slices.", count=len(numbers))
        raise fault(",".join(tokens), place, problem)

    return Slice(*numbers)
