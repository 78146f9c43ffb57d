"""Format 1 saved a draft, and a galaxy being built, as a game without players."""

from engine.core.formats import Json

FIELDS = """
    players round phase turns active_player active_system last_move past_scores hyperlanes planets units units_made
    custodians_taken_by strategy_cards objectives unrevealed_objectives retired_objectives scored_in decks laws effects
    offers offers_made rebuffed transactions note_suspects shown_cards debts debts_noted
"""
UNUSED = {"tiles": FIELDS.split(), "milty": [*FIELDS.split(), "speaker", "systems"]}


def drop_empty_game(position: Json) -> None:
    """The fields were empty, or follow from the others."""
    for field in UNUSED.get(position.get("preparing", ""), ()):
        position.pop(field, None)
