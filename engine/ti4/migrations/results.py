"""Format 1 knew neither teams nor draws."""

from engine.core.formats import Json


def winner_to_result(position: Json) -> None:
    if winner := position.pop("winner"):
        on_points = position["players"][winner]["points"] >= position["edition"]["options"]["points"]
        position["result"] = {"winners": [winner], "on_points": on_points}
