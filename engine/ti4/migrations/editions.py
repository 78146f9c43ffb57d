"""Format 1 knew only the base game, with strict secrecy, and kept each of its two options in a field."""

from engine.core.formats import Json


def gather_edition(saved: Json) -> None:
    """For a position, and for the options of a lobby, which may leave out what is at its default."""
    options = {"points": saved.pop("goal", 10), "revised_diplomacy": saved.pop("revised_diplomacy", False)}
    saved["edition"] = {"sets": ["base"], "rules": "1.2", "options": {**options, "secrecy": "strict"}}
