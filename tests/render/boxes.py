"""Checks on the boxes that a laid-out picture records."""

from render.galactic.hexes import HEX
from render.layout import Block
from render.ti4.tiles import Tile


def faults(picture):
    """Every item that touches another, leaves its hex or the picture, or strays onto a hex."""
    items = sorted(picture.items(), key=lambda item: item.box.top)
    found = []
    for number, item in enumerate(items):
        left, top, right, bottom = item.box
        if left < 0 or top < 0 or right > picture.width or bottom > picture.height:
            found.append(f"{item.name} leaves the picture")

        for other in items[number + 1 :]:
            if other.box.top >= bottom:
                break

            if item.box.overlaps(other.box):
                found.append(f"{item.name} overlaps {other.name} at {item.box}")

    loose = Block(0, 0, [piece for piece in picture.pieces if not isinstance(piece.art, Tile)]).items()
    for place, tile, _name in picture.pieces:
        if isinstance(tile, Tile):
            label = tile.system.label
            found += [f"{item.name} leaves {label}" for item in tile.content().items() if not HEX.holds(item.box)]
            found += [f"{item.name} lies on {label}" for item in loose if _on_hex(item.box, place)]

    return found


def _on_hex(box, place):
    """The point of a box that is nearest to the middle of a hex decides whether the two meet."""
    left, top, right, bottom = box.moved(-place.left, -place.top)
    return HEX.contains((min(max(HEX.width / 2, left), right), min(max(HEX.height / 2, top), bottom)))


def words(picture):
    return [item.name for item in picture.items()]
