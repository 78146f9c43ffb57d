"""Fixed palettes: mapping to one is many times faster than choosing colours for each picture."""

from collections.abc import Iterable
from io import BytesIO

from PIL import Image

from render.colours import Colour

PALETTE_SIZE = 256
COMPRESSION = 3


class Palette:
    """Every pinned colour exactly, filled up with the colours that best cover a specimen."""

    def __init__(self, pinned: Iterable[Colour], specimen: Image.Image | None = None) -> None:
        channels = [channel for colour in dict.fromkeys(pinned) for channel in colour]
        if specimen is not None:
            free = PALETTE_SIZE - len(channels) // 3
            chosen = specimen.quantize(free, Image.Quantize.MAXCOVERAGE, kmeans=1)
            channels += (chosen.getpalette() or [])[: 3 * free]

        self._image = Image.new("P", (1, 1))
        self._image.putpalette(channels)

    def encode(self, image: Image.Image) -> bytes:
        indexed = image.quantize(palette=self._image, dither=Image.Dither.NONE)
        png = BytesIO()
        indexed.save(png, "PNG", compress_level=COMPRESSION)
        return png.getvalue()
