"""Setting up a game with the expansions."""

import pytest

from data.ti4 import Colour, Rule
from engine.core.command import advance
from engine.ti4.editions import OFFERING
from engine.ti4.setup import Setup, new_game
from tests.actor import Actor, refused

EDITION = OFFERING.edition(["pok", "codex"])


def set_up(scene, *factions):
    game = new_game(Setup(colours=dict(zip(factions, Colour, strict=False)), edition=EDITION), "set-up")
    game.now.took_effect = scene.took_effect
    advance(game)
    scene.restore(game.save())
    return Actor(scene, factions[0])


def test_agents_begin_unlocked_and_everyone_but_the_mahact_has_an_alliance(scene):
    sol = set_up(scene, "sol", "mahact", "letnev")

    assert (sol.sheet.leaders, sol.sheet.locked) == (["evelyn_delouis"], ["claire_gibson", "jace_x"])
    assert "alliance/sol" in sol.sheet.notes
    assert "alliance/mahact" not in scene.game.players["mahact"].notes
    assert scene.game.purged == ["alliance/mahact"]


def test_agendas_leave_the_deck(scene):
    set_up(scene, "sol", "hacan", "letnev")

    assert {"core_mining", "shard_of_the_throne", "research_team_biotic"}.isdisjoint(scene.game.agenda_deck.cards)
    assert "mutiny" in scene.game.agenda_deck.cards


def test_the_argent_choose_two_of_three_technologies(scene):
    argent = set_up(scene, "argent", "hacan", "letnev")

    assert set(argent.options) == {"neural_motivator", "plasma_scoring", "sarween_tools"}
    argent.choose("Sarween Tools", "Plasma Scoring")
    scene.play_on(until="strategy_card")

    assert set(argent.sheet.technologies) == {"plasma_scoring", "sarween_tools"}


def test_the_keleres_choose_the_home_of_a_faction_that_is_not_playing(scene):
    keleres = set_up(scene, "keleres", "xxcha", "letnev")

    assert set(keleres.options) == {"moll_primus", "valk"}
    keleres.choose("Valk")

    assert set(keleres.planets) == {"valk", "ylir", "avar"}
    assert "moll_primus" not in scene.game.planets
    assert len(scene.game.units_of("keleres")) == 8


@pytest.mark.parametrize(("third", "count"), [("sol", 2), ("sardakk", 1)])
def test_the_keleres_copy_technologies_once_the_others_have_chosen(scene, third, count):
    keleres = set_up(scene, "keleres", "winnu", third)
    keleres.take_suggestion()
    Actor(scene, "winnu").choose("Plasma Scoring")

    scene.play_on(until="strategy_card")

    others = {card for seat in ("winnu", third) for card in scene.game.players[seat].technologies}
    assert len(keleres.sheet.technologies) == count
    assert others.issuperset(keleres.sheet.technologies)


def test_the_keleres_cannot_play_beside_all_three_of_their_hosts(scene):
    with refused(Rule.SETUP):
        set_up(scene, "keleres", "mentak", "xxcha", "argent")
