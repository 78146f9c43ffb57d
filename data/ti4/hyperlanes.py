"""The hyperlane tiles, 83 to 91. They come with the expansion, and maps for the base game use them too."""

from data.records import Record, read


class HyperlaneSide(Record):
    id: str
    lanes: tuple[tuple[int, int], ...]
    """Each joins two edges, in both directions. Edges count from 0, due north, clockwise."""


HYPERLANE_SIDES = {side.id: side for side in read(HyperlaneSide, "ti4/hyperlanes.json")}
