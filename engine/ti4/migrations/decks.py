"""Format 1 had a field for each deck."""

from engine.core.formats import Json

FIELDS = {"secret objectives": "secret_deck", "action cards": "action_deck", "agendas": "agenda_deck"}


def gather_decks(position: Json) -> None:
    if "action_deck" not in position:
        return

    decks = {f"stage {stage} objectives": deck for stage, deck in position.pop("objective_decks").items()}
    decks |= {name: position.pop(field) for name, field in FIELDS.items()}
    position["decks"] = {name: {"name": name, **deck} for name, deck in decks.items()}
