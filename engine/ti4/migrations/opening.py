"""In format 1 nobody chose more than one starting technology."""

from engine.core.formats import Json, procedures_in


def list_chosen_technologies(position: Json) -> None:
    for choices in procedures_in(position, "OpeningChoices"):
        chosen = choices.pop("technology", None)
        choices["technologies"] = [chosen] if chosen else []
