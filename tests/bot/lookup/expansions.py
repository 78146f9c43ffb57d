"""What can be looked up in TI4 with its expansions."""

from bot.games.ti4.lookup.library import library_of
from engine.ti4.editions import OFFERING

WITH_POK = library_of(OFFERING.edition(sets=["pok"]))
WITH_CODICES = library_of(OFFERING.edition(sets=["pok", "codex"]))
