"""The painting of each anomaly."""

from data.ti4 import Anomaly
from render.galactic.sky import SIZE, asteroids, nebula, supernova, vortex
from render.layout import Block
from render.textures import Painting

PAINTERS = {
    Anomaly.ASTEROID_FIELD: asteroids,
    Anomaly.NEBULA: nebula,
    Anomaly.SUPERNOVA: supernova,
    Anomaly.GRAVITY_RIFT: vortex,
}


def anomaly_art(anomaly: Anomaly) -> Block:
    return Block.of(Painting(PAINTERS[anomaly], anomaly), *SIZE)
