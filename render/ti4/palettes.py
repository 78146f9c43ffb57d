"""One fixed palette for each picture. Interface colours are pinned, so a ship never changes its colour."""

from functools import cache

from PIL import Image

from data.ti4 import BASE_BOX, Anomaly
from render.colours import BACKGROUND, CHIP, INTERFACE, PANEL, SPACE, TEXT, between
from render.galactic.colours import LIVERY, tint
from render.layout import Block, flow
from render.palette import Palette
from render.ti4.anomalies import anomaly_art
from render.ti4.colours import SIGNALS
from render.ti4.globes import Globe

SPECIMEN_GLOBE = 32
SPECIMEN_WIDTH = 660


@cache
def galaxy_palette() -> Palette:
    globes = [Block.of(Globe(planet), SPECIMEN_GLOBE, SPECIMEN_GLOBE) for planet in BASE_BOX.planets]
    globes += [
        Block.of(Globe(planet, exhausted=True), SPECIMEN_GLOBE, SPECIMEN_GLOBE) for planet in [*BASE_BOX.planets][::5]
    ]
    art = [anomaly_art(anomaly) for anomaly in Anomaly]
    specimen = flow([*art, *globes], SPECIMEN_WIDTH, 0, 0).image(SPACE)
    return palette_for(specimen, shrink=3)


def palette_for(specimen: Image.Image, shrink: int = 8) -> Palette:
    """For a picture that is drawn on request, it pays to choose the colours of its planets afresh."""
    liveries = [shade for livery in LIVERY.values() for shade in livery.shades()]
    pinned = [*INTERFACE, *SIGNALS, *liveries, *between(BACKGROUND, TEXT, 6)]
    size = specimen.width // shrink, specimen.height // shrink
    return Palette(pinned, specimen.resize(size, Image.Resampling.NEAREST))


@cache
def sheets_palette() -> Palette:
    """The sheets hold only flat colours and the soft edges between them."""
    accents = [*(livery.main for livery in LIVERY.values()), *dict.fromkeys(SIGNALS)]
    edges = [step for accent in accents for step in between(PANEL, accent, 5)]
    greys = [*between(BACKGROUND, TEXT, 9), *between(CHIP, TEXT, 6)]
    return Palette([*INTERFACE, *accents, *map(tint, accents), *edges, *greys])
