"""Python's own settings, changed for a process that people wait for."""

import gc
import sys

SECONDS_PER_THREAD = 0.001
"""Python's own 5 ms would be added to each step of an answer while another thread works."""
COLLECTION_THRESHOLDS = (150_000, 0, 0)
"""With Python's own, every copy of a game would set off several searches for garbage."""


def tune_for_quick_answers() -> None:
    """Once all is loaded. The rules and the cards stay for good, so no collection need walk through them."""
    sys.setswitchinterval(SECONDS_PER_THREAD)
    gc.freeze()
    gc.set_threshold(*COLLECTION_THRESHOLDS)
