"""What can be looked up in TI4 without an expansion."""

from bot.games.ti4.lookup.library import library_of
from engine.ti4.editions import BASE_EDITION

LIBRARY = library_of(BASE_EDITION)
