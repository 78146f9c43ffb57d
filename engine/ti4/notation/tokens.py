"""The single entries of a map string or a slice."""

import re
import unicodedata
from collections.abc import Iterable

from data.ti4 import BASE_BOX, Box, Rule, Tile
from data.ti4.hyperlanes import HYPERLANE_SIDES
from engine.core.question import Refusal
from engine.core.text import Text, Verbatim, _
from engine.ti4.hyperlanes import EDGES, Hyperlane

LONGEST_STRING = 1000
LONGEST_QUOTE = 20
DEGREES_PER_TURN = 60

DASHES = re.compile("[‐-―−]")
WRAPPING = re.compile(r"""[`"'‘’“”„\[\]()]""")
SEPARATORS = re.compile(r"[\s,;|]+")
NUMBER = re.compile(r"[0-9]+")
SIDED = re.compile(r"(?P<side>(?P<number>[0-9]+)(?P<letter>[AB]))(?:-?(?P<turn>[0-9]+))?", re.IGNORECASE)


def cleaned(typed: str) -> str:
    """The text without the quotes, brackets and invisible marks that copying brings along."""
    if len(typed) > LONGEST_STRING:
        reason = _("That has {count} characters, and the most is {most}.", count=len(typed), most=LONGEST_STRING)
        raise Refusal(reason, Rule.SETUP)

    visible = "".join(letter for letter in unicodedata.normalize("NFKC", typed) if unicodedata.category(letter) != "Cf")
    return WRAPPING.sub(" ", DASHES.sub("-", visible))


def tokens_of(text: str) -> list[str]:
    return [token for token in SEPARATORS.split(text) if token]


def fault(token: str, place: Text, problem: Text) -> Refusal:
    """Quotes the token as code, in which Discord formats and mentions nothing."""
    shown = "".join(filter(str.isprintable, token if len(token) <= LONGEST_QUOTE else f"{token[:LONGEST_QUOTE]}…"))
    reason = _("`{token}` {place}: {problem}", token=Verbatim(shown), place=place, problem=problem)
    return Refusal(reason, Rule.SETUP)


def read_tile(box: Box, token: str, place: Text) -> Tile | Hyperlane:
    """A tile in the box, as the side that is named, or a hyperlane."""
    if NUMBER.fullmatch(token):
        if int(token) in box.tiles:
            return box.tiles[int(token)]

        if f"{int(token)}A" in HYPERLANE_SIDES:
            raise fault(token, place, _("a hyperlane needs its side, as in 85A or 85B3."))
    elif sided := SIDED.fullmatch(token):
        if sided["side"].upper() in HYPERLANE_SIDES:
            return Hyperlane(side=sided["side"].upper(), turns=_turns(token, place, int(sided["turn"] or 0)))

        if (tile := box.tiles.get(int(sided["number"]))) and tile.reverse:
            return tile.face(flipped=sided["letter"].upper() == "B")
    else:
        raise fault(token, place, _("that is no tile number."))

    if box.tiles != BASE_BOX.tiles:
        raise fault(token, place, _("the sets in play have no such tile."))

    raise fault(token, place, _("the base game has no such tile, and no expansion is in play."))


def _turns(token: str, place: Text, written: int) -> int:
    """Some write steps and some degrees, and no number but 0 is both."""
    if written < EDGES:
        return written

    turns, odd_degrees = divmod(written, DEGREES_PER_TURN)
    if odd_degrees or turns > EDGES:
        raise fault(token, place, _("a hyperlane is turned by 0 to 5 steps, or by 60, 120, 180, 240 or 300 degrees."))

    return turns % EDGES


def check_unique(tiles: Iterable[tuple[int, Text]]) -> None:
    """Each tile comes with its place."""
    seen: dict[int, Text] = {}
    for number, place in tiles:
        if number in seen:
            raise fault(str(number), place, _("the box has that tile once, and it is {place} too.", place=seen[number]))

        seen[number] = place
