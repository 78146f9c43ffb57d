"""Format 1 saved only the step that comes next, so a step inserted before that one would be left out."""

import json
from importlib.resources import files

from engine.core.formats import Json

STEP_BEFORE: dict[str, dict[str, str]] = {
    procedure: group["step_before"]
    for group in json.loads((files(__package__) / "steps_of_format_1.json").read_bytes())
    for procedure in group["procedures"]
}
"""The order of steps in format 1, without those that a procedure could also jump to."""


def note_completed_steps(position: Json) -> None:
    *outer, _asking = position["stack"] or [None]
    for running in outer:
        is_interrupted = running["asking"] or running["replies"] or running.get("branches")
        if not is_interrupted:
            running["completed"] = STEP_BEFORE.get(running["procedure"], {}).get(running["at"], "")
