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

    def indexed(self, image: Image.Image) -> Image.Image:
        return image.quantize(palette=self._image, dither=Image.Dither.NONE)

    def blank(self, width: int, height: int, colour: Colour) -> Image.Image:
        dot = self.indexed(Image.new("RGB", (1, 1), colour))
        canvas = Image.new("P", (width, height), dot.tobytes()[0])
        canvas.putpalette(dot.getpalette() or [])
        return canvas

    def encode(self, image: Image.Image) -> bytes:
        return png_of(self.indexed(image))


def png_of(image: Image.Image) -> bytes:
    png = BytesIO()
    image.save(png, "PNG", compress_level=COMPRESSION)
    return png.getvalue()
