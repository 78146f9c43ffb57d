"""The table and the card faces."""

from itertools import combinations

import pytest

from data.firestorm.reading import starter_set
from engine.core.text import Wording
from engine.firestorm.game import RULES
from engine.firestorm.topics import Topic
from render.firestorm.faces import FACE_WIDTH, face
from render.firestorm.table import draw_table
from tests.engine.firestorm.scene import Scene


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_face_shows_its_whole_text_and_nothing_overlaps(language):
    say = Wording(RULES.glossary(None), language)

    for design in starter_set():
        block = face(design, say)
        items = block.items()
        assert block.width == FACE_WIDTH
        assert [item.name for item in items if item.name.endswith("…")] == []
        assert not any(one.box.overlaps(other.box) for one, other in combinations(items, 2)), design.name


def test_hidden_cards_make_no_difference_to_what_an_opponent_is_shown():
    def shown(attachment, held, seat):
        scene = Scene()
        alpha = scene.seat(
            ships=[f"Raumlinse + {attachment}", "Far Seer"], planets=["Ore Moon + Shield Dome"], hand=[held]
        )
        beta = scene.seat(ships=["Picket Boat"], hand=["Stun"])
        alpha.attack(beta["Azure Haven"])
        beta.question(Topic.DEFENDERS)
        return draw_table(scene.game.view(seat), {}, "en", seat=seat)

    assert shown("Twin Lasers", "Wreck", "beta") == shown("Deep Antenna", "Far Seer", "beta")
    assert shown("Twin Lasers", "Wreck", "alpha") != shown("Deep Antenna", "Wreck", "alpha")
