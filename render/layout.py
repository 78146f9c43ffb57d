"""Blocks: things to draw, measured and arranged before a pixel is painted.

Arranging is cheap, so a picture can try several arrangements and paint only the one that fits.
Every item keeps its box, so a test can tell whether two of them collide.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, ParamSpec, Protocol, cast

from PIL import Image

from render.colours import Colour

START, CENTRE, END = 0.0, 0.5, 1.0

Arguments = ParamSpec("Arguments")


class Box(NamedTuple):
    """A rectangle of pixels; `right` and `bottom` lie just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    def moved(self, x: int, y: int) -> "Box":
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def grown(self, margin: int) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def within(self, other: "Box") -> "Box":
        """The part that lies in another box."""
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


def bounds(boxes: Sequence[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


class Art(Protocol):
    """Anything that can paint itself into a box. Two that are equal look the same."""

    def paint(self, canvas: Image.Image, box: Box) -> None: ...


@dataclass(frozen=True)
class Fill:
    colour: Colour

    def paint(self, canvas: Image.Image, box: Box) -> None:
        canvas.paste(self.colour, box)


class Glaze:
    """Marks art that lies on many colours, and is blended with them anew in every picture."""


class Piece(NamedTuple):
    """Art in its place. A named piece is an item that nothing may cover; the rest is backdrop."""

    box: Box
    art: Art
    name: str = ""


@dataclass(eq=False, slots=True)
class Block:
    """Pieces that move together, and the room they ask for. Blocks are shared, and never changed."""

    width: int
    height: int
    parts: Sequence["Piece | Block"] = ()
    x: int = 0
    y: int = 0
    ground: Colour | None = None
    """What the parts lie on, if that is not what the block around them lies on."""

    @classmethod
    def of(cls, art: Art, width: int, height: int, name: str = "") -> "Block":
        return cls(width, height, [Piece(Box(0, 0, width, height), art, name)])

    @property
    def pieces(self) -> list[Piece]:
        """Every piece in its final place, from back to front."""
        found: list[Piece] = []
        self._collect(found, self.x, self.y)
        return found

    def _collect(self, found: list[Piece], x: int, y: int) -> None:
        for part in self.parts:
            if isinstance(part, Block):
                part._collect(found, x + part.x, y + part.y)
            else:
                found.append(Piece(part.box.moved(x, y), part.art, part.name))

    def box_of(self, inner: "Block") -> Box | None:
        """Where a block has come to lie in this one, however it has been moved and wrapped."""
        if self.parts is inner.parts:
            return Box(0, 0, inner.width, inner.height).moved(self.x - inner.x, self.y - inner.y)

        boxes = (part.box_of(inner) for part in self.parts if isinstance(part, Block))
        return next((box.moved(self.x, self.y) for box in boxes if box), None)

    def leaves(self) -> list[Piece]:
        """Every piece, with each assembly and stamp taken apart."""
        found: list[Piece] = []
        for piece in self.pieces:
            if isinstance(piece.art, Composite):
                found += piece.art.content().moved(piece.box.left, piece.box.top).leaves()
            else:
                found.append(piece)

        return found

    def items(self) -> list[Piece]:
        return [piece for piece in self.leaves() if piece.name]

    def moved(self, x: int, y: int) -> "Block":
        return Block(self.width + x, self.height + y, self.parts, self.x + x, self.y + y, self.ground)

    def as_backdrop(self) -> "Block":
        return Block(self.width, self.height, [Piece(piece.box, piece.art) for piece in self.leaves()])

    def paint(self, canvas: Image.Image) -> None:
        for piece in self.pieces:
            piece.art.paint(canvas, piece.box)

    def image(self, background: Colour) -> Image.Image:
        canvas = Image.new("RGB", (self.width, self.height), background)
        self.paint(canvas)
        return canvas


class Composite:
    """Art that is made of a block."""

    def content(self) -> Block:
        raise NotImplementedError

    def paint(self, canvas: Image.Image, box: Box) -> None:
        self.content().moved(box.left, box.top).paint(canvas)


class Assembly(Composite):
    """A composite that seldom recurs, and is printed piece by piece."""


@dataclass(frozen=True, eq=False)
class Stamp(Composite):
    """A composite that recurs from game to game, and is printed as one sprite."""

    block: Block

    def content(self) -> Block:
        return self.block


def stamped(most: int) -> Callable[[Callable[Arguments, Block]], Callable[Arguments, Block]]:
    """Make a function's blocks into stamps, and keep so many of them."""

    def decorate(lay_out: Callable[Arguments, Block]) -> Callable[Arguments, Block]:
        def stamp(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Block:
            block = lay_out(*arguments, **keywords)
            box = bounds([piece.box for piece in block.pieces])
            return Block(block.width, block.height, [Piece(box, Stamp(block.moved(-box.left, -box.top)))])

        return cast("Callable[Arguments, Block]", lru_cache(most)(stamp))

    return decorate


def upon(ground: Colour, block: Block) -> Block:
    """Say what colour a block lies on. Its soft edges are blended with that colour."""
    return Block(block.width, block.height, block.parts, block.x, block.y, block.ground or ground)


def space(width: int = 0, height: int = 0) -> Block:
    return Block(width, height)


def layers(width: int, height: int, blocks: Sequence[Block]) -> Block:
    """Blocks that are already in place, the first at the back."""
    return Block(width, height, blocks)


def row(blocks: Sequence[Block], gap: int = 0, align: float = CENTRE) -> Block:
    height = max((block.height for block in blocks), default=0)
    placed = []
    x = 0
    for block in blocks:
        placed.append(block.moved(x, int((height - block.height) * align)))
        x += block.width + gap

    return layers(max(x - gap, 0), height, placed)


def column(blocks: Sequence[Block], gap: int = 0, align: float = START) -> Block:
    width = max((block.width for block in blocks), default=0)
    placed = []
    y = 0
    for block in blocks:
        placed.append(block.moved(int((width - block.width) * align), y))
        y += block.height + gap

    return layers(width, max(y - gap, 0), placed)


def cell(block: Block, width: int = 0, height: int = 0, align: float = CENTRE) -> Block:
    """Give a block at least this much room. It is centred from top to bottom."""
    width = max(width, block.width)
    height = max(height, block.height)
    x, y = int((width - block.width) * align), (height - block.height) // 2
    return Block(width, height, block.parts, block.x + x, block.y + y, block.ground)


def padded(block: Block, x: int = 0, y: int = 0) -> Block:
    return cell(block, block.width + 2 * x, block.height + 2 * y)


def centred(*blocks: Block) -> Block:
    """Blocks on top of each other, around one centre."""
    width = max(block.width for block in blocks)
    height = max(block.height for block in blocks)
    return layers(width, height, [cell(block, width, height) for block in blocks])


def spread(blocks: Sequence[Block], width: int, align: float = CENTRE) -> Block:
    """A row whose gaps stretch until it fills `width`."""
    slack = width - sum(block.width for block in blocks)
    gap = max(slack // max(len(blocks) - 1, 1), 0)
    return cell(row(blocks, gap, align), width, align=START)


def take_line(blocks: Sequence[Block], width: float, gap: int) -> int:
    """How many of the leading blocks fit side by side. The first always counts."""
    used = -gap
    for count, block in enumerate(blocks):
        used += gap + block.width
        if used > width and count:
            return count

    return len(blocks)


def flow(blocks: Sequence[Block], width: int, gap: int, leading: int, align: float = START) -> Block:
    """Set blocks like words, in as many rows as they need."""
    lines = []
    while blocks:
        count = take_line(blocks, width, gap)
        lines.append(row(blocks[:count], gap))
        blocks = blocks[count:]

    return column(lines, leading, align)
