"""Pictures of a game of Twilight Imperium 4. Their caches are meant for one worker thread."""

from render.ti4.galaxy import draw_galaxy
from render.ti4.sheets import draw_sheets

__all__ = ["draw_galaxy", "draw_sheets"]
