"""What players read of a deal in fragments and captives, and why other things are refused."""

import pytest

from bot.games.ti4.play_area import play_area
from bot.games.ti4.typing.menu import GalaxyMenu
from bot.typing.answers import read_answer
from bot.typing.errors import Illegal
from engine.core.command import ASIDE
from engine.core.draft import Draft


@pytest.fixture
def cabal(scene):
    scene.sets = ["pok"]
    finds = {"fragments": ["Cultural Relic Fragment"] * 2, "relics": ["The Obsidian"]}
    return scene.seat("cabal", units={"101": "cruiser"}, captured={"mahact": "infantry"}, **finds)


@pytest.fixture
def mahact(scene, cabal):
    return scene.seat("mahact", units={"102": "cruiser"}, foreign_tokens=["cabal"])


def test_like_fragments_are_counted(scene, cabal, mahact):
    cabal.offer(mahact, give={"cultural_relic_fragment": 2})
    mahact.accept(cabal)

    assert "offers Mahact 2 × Cultural Relic Fragment for nothing" in scene.log()
    assert "gives Mahact 2 × Cultural Relic Fragment." in scene.log()
    assert len(mahact.sheet.fragments) == 2


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("obsidian", "Relics cannot be traded"),
        ("infantry", "Only captured ships and mechs"),
        ("alliance", "Mahact cannot be given Alliance"),
    ],
)
def test_a_refusal_names_its_cause(scene, mahact, words, reason):
    draft = Draft.of(scene.game, "cabal", ASIDE, [{"offer/mahact": 1}])

    with pytest.raises(Illegal) as refusal:
        read_answer(words, GalaxyMenu(draft.question, draft.view))

    assert reason in scene.words(refusal.value.reason)


def test_a_sheet_says_whose_tokens_lie_in_the_fleet_pool(scene, mahact):
    sections = {scene.words(heading): scene.words(lines) for heading, lines in play_area(scene.game, "mahact")}

    assert sections == {"Others' tokens in the fleet pool": "> Vuil'raith"}
