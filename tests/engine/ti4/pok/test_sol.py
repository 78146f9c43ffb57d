"""The leaders and the mech of the Federation of Sol."""

import pytest

from data.ti4 import Phase


def invade_jord(scene, *, defenders="infantry", attacker=None, **holdings):
    """Hacan land two infantry on Jord, which lies at 304."""
    hacan = scene.seat("hacan", units={"203": "carrier, 2 infantry"}, **attacker or {})
    sol = scene.seat("sol", units={"Jord": defenders}, **holdings)
    hacan.attack("304", with_="carrier, 2 infantry")
    hacan.land("2 infantry on Jord")
    return hacan, sol


def test_evelyn_delouis_gives_one_ground_force_another_die_for_one_round(scene):
    scene.dice(1, 1, 1, 1, 10, 1, 1, 10)
    _hacan, sol = invade_jord(scene, defenders="2 infantry", leaders=["Evelyn DeLouis"])

    sol.play("Evelyn DeLouis", "infantry/sol")

    assert scene.dice_left == []
    assert sol.units("Jord") == {"infantry": 2}
    assert "evelyn_delouis" in sol.sheet.exhausted


def test_an_exhausted_agent_is_not_offered(scene):
    scene.dice(10, 1, 1)
    hacan, _sol = invade_jord(scene, leaders=["Evelyn DeLouis"], exhausted=["Evelyn DeLouis"])

    assert "jord" in hacan.planets


def test_an_agent_readies_in_the_status_phase(scene):
    sol = scene.seat("sol", leaders=["Evelyn DeLouis"], exhausted=["Evelyn DeLouis"])
    scene.start(Phase.STATUS)

    scene.play_on(until="strategy_card")

    assert sol.sheet.exhausted == []


@pytest.mark.parametrize(
    ("holdings", "left"), [({"leaders": ["Claire Gibson"]}, 2), ({"locked": ["Claire Gibson"]}, 1)]
)
def test_claire_gibson_adds_one_defender_once_she_is_unlocked(scene, holdings, left):
    scene.dice(*[1, 1, 10, *[1] * (left - 1)], *[1, 10, *[1] * (left - 1)])

    _hacan, sol = invade_jord(scene, **holdings)

    assert sol.units("Jord") == {"infantry": left}


def test_claire_gibson_does_not_defend_an_empty_planet(scene):
    hacan, _sol = invade_jord(scene, defenders="space dock", leaders=["Claire Gibson"])

    assert "jord" in hacan.planets


@pytest.mark.parametrize(("planet", "unlocked"), [("Lodor", True), ("Wellon", False)])
def test_claire_gibson_unlocks_at_12_resources_and_counts_exhausted_planets(scene, planet, unlocked):
    scene.tiles({"201": planet, "102": "Bereg"})
    sol = scene.seat("sol", units={"301": "carrier, infantry"}, planets=["Bereg", "Lirta IV"], locked=["Claire Gibson"])

    sol.attack("201", with_="carrier, infantry")
    sol.land(f"infantry on {planet}")
    scene.play_on()

    assert ("claire_gibson" in sol.sheet.leaders) is unlocked


def test_jace_takes_back_his_own_tokens_and_is_purged(scene):
    sol = scene.seat("sol", leaders=["Jace X"], activated=["101", "102"])
    scene.seat("hacan", activated=["101"])

    sol.play("Jace X")

    assert [scene.game.systems[system].tokens for system in ("101", "102")] == [["hacan"], []]
    assert (sol.sheet.leaders, scene.game.purged) == ([], ["jace_x"])


def test_a_locked_hero_cannot_be_used(scene):
    sol = scene.seat("sol", locked=["Jace X"], activated=["101"])

    assert not sol.can_play("Jace X")


def test_the_thunderbolt_follows_an_orbital_drop_for_3_resources(scene):
    sol = scene.seat("sol")

    sol.play("Orbital Drop")
    sol.play("ZS Thunderbolt M2")
    scene.play_on()

    assert sol.units("Jord") == {"mech": 1, "infantry": 2}
    assert set(sol.exhausted_planets) == {"jord"}


@pytest.mark.parametrize("holdings", [{"exhausted": ["Jord"]}, {"units": {"Jord": "4 mechs"}}])
def test_a_deploy_needs_its_price_and_a_piece_in_the_reinforcements(scene, holdings):
    sol = scene.seat("sol", **holdings)

    sol.play("Orbital Drop")

    assert sol.topic == "end_turn"
