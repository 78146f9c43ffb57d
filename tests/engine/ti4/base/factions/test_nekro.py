import pytest

from data.ti4 import BASE_BOX, Phase, Rule
from engine.ti4.abilities import abilities_of
from engine.ti4.rules.technology import colours_owned, upgrades_owned
from tests.actor import ids_of, refused

ALPHA = 39
SINGULARITY = "Technological Singularity"


def defeat(scene, victim, technology, *, units=None, **holdings):
    """The Nekro destroy a ship of a player who owns one technology, and take it."""
    nekro = scene.seat("nekro", units={"101": "cruiser", **(units or {})}, **holdings)
    scene.seat(victim, units={"102": "carrier"}, technologies=[technology])
    scene.dice(10, 1)

    nekro.attack("102", with_="cruiser from 101")
    nekro.play(SINGULARITY)
    if nekro.topic == "take_technology":
        nekro.choose(technology)
    return nekro


def debate(scene):
    nekro = scene.seat("nekro", planets=["Mecatol Rex"])
    sol = scene.seat("sol", technologies=["Sarween Tools"])
    hacan = scene.seat("hacan", technologies=["Gravity Drive"])
    scene.start(Phase.AGENDA, agendas=["Fleet Regulations", "Enforced Travel Ban"])
    return nekro, sol, hacan


@pytest.mark.parametrize(("prediction", "gained"), [("for", ["sarween_tools"]), ("against", [])])
def test_galactic_threat_takes_a_technology_from_those_who_voted_as_predicted(scene, prediction, gained):
    nekro, sol, hacan = debate(scene)

    nekro.play("Galactic Threat", prediction)
    sol.vote("for")
    hacan.vote("against", "Kamdorn")

    assert nekro.sheet.technologies == gained
    assert not nekro.can_play("Galactic Threat")


def test_galactic_threat_gains_nothing_from_a_tie_break(scene):
    nekro, sol, hacan = debate(scene)

    nekro.play("Galactic Threat", "for")
    sol.decline("vote")
    hacan.decline("vote")
    nekro.choose("for", topic="break_tie")

    assert nekro.sheet.technologies == []


def test_the_nekro_never_vote_and_may_save_their_prediction(scene):
    nekro, sol, hacan = debate(scene)

    nekro.decline()
    sol.vote("for")
    hacan.decline("vote")

    assert "Nekro casts no votes" in scene.log()
    assert nekro.can_play("Galactic Threat")


def test_propagation_gives_tokens_for_each_research_at_its_price(scene):
    nekro = scene.seat("nekro", strategy_cards=["Technology"], trade_goods=2)

    nekro.play("Technology")
    nekro.answer({"tactic": 3}, "gain_tokens")
    nekro.pay("Mordai II", trade_goods=2)
    nekro.answer({"fleet": 3}, "gain_tokens")

    assert nekro.tokens == (6, 6, 2)
    assert nekro.sheet.technologies == []


def test_propagation_need_not_buy_the_second_research(scene):
    nekro = scene.seat("nekro", strategy_cards=["Technology"], trade_goods=6)

    nekro.play("Technology")
    nekro.answer({"tactic": 3})
    nekro.decline("pay")

    assert (nekro.tokens, nekro.sheet.trade_goods) == ((6, 3, 2), 6)


def test_propagation_follows_technology(scene):
    sol = scene.seat("sol", strategy_cards=["Technology"])
    nekro = scene.seat("nekro")

    sol.play("Technology", "Sarween Tools")
    nekro.choose("follow")
    scene.play_on(until="gain_tokens")
    nekro.answer({"tactic": 3})

    assert nekro.tokens == (6, 3, 1)
    assert nekro.exhausted_planets == ["mordai_ii"]
    assert sol.sheet.technologies == ["sarween_tools"]


def test_technological_singularity_works_once_in_each_combat_and_at_once(scene):
    scene.tiles({"102": "Wellon"})
    nekro = scene.seat("nekro", units={"101": "cruiser, carrier, infantry"})
    scene.seat("sol", units={"102": "2 carriers", "Wellon": "infantry"}, technologies=["Cruiser II", "Sarween Tools"])
    scene.dice(7, 1, 1, 1, 6, 1, 1, 10, 1)

    nekro.attack("102", with_="cruiser, carrier, infantry")
    nekro.play(SINGULARITY, "Cruiser II")
    nekro.land("infantry on Wellon")
    nekro.play(SINGULARITY)

    assert nekro.sheet.technologies == ["cruiser_ii", "sarween_tools"]


def test_bombardment_is_no_combat_for_technological_singularity(scene):
    scene.tiles({"102": "Wellon"})
    nekro = scene.seat("nekro", units={"101": "dreadnought"})
    sol = scene.seat("sol", units={"Wellon": "infantry"}, technologies=["Sarween Tools"])
    scene.dice(10)

    nekro.attack("102", with_="dreadnought")
    nekro.take_suggestion("bombard")

    assert sol.units("Wellon") == {}
    assert nekro.topic == "end_turn"


def test_an_assimilator_copies_a_faction_technology_with_its_colour(scene):
    nekro = defeat(scene, "saar", "Chaos Mapping")

    assert nekro.sheet.technologies == ["chaos_mapping"]
    assert colours_owned(scene.game, "nekro") == {"propulsion": 1}
    assert "Valefar Assimilator X" in scene.log()


def test_a_copied_technology_works_for_the_nekro(scene):
    sol = scene.seat("sol")
    scene.seat("nekro", units={"102": "cruiser"}, technologies=["Neuroglaive"])

    sol.activate("102")

    assert sol.tokens == (2, 2, 2)


def test_a_third_copy_takes_the_token_of_another_and_stays_exhausted(scene):
    copies = ["Mageon Implants", "Neuroglaive"]
    nekro = defeat(scene, "muaat", "Magmus Reactor", technologies=copies, exhausted=["Mageon Implants"])

    nekro.choose("Valefar Assimilator X")

    assert nekro.sheet.technologies == ["magmus_reactor", "neuroglaive"]
    assert "magmus_reactor" in nekro.sheet.exhausted


def test_an_upgrade_of_the_same_unit_takes_over_the_token_and_counts_once(scene):
    nekro = defeat(scene, "sardakk", "Exotrireme II", technologies=["Dreadnought II", "super_dreadnought_ii"])

    assert nekro.sheet.technologies == ids_of(["Dreadnought II", "Exotrireme II"])
    assert upgrades_owned(scene.game, "nekro") == 1


def test_printed_units_cannot_be_copied(scene):
    nekro = scene.seat("nekro", units={"101": "cruiser"})
    scene.seat("muaat", units={"102": "carrier"})
    scene.dice(10, 1)

    nekro.attack("102", with_="cruiser")

    assert nekro.topic == "end_turn"


@pytest.mark.parametrize(("common", "left"), [([], {}), (["war_sun"], {"war_sun": 1})])
def test_war_suns_leave_with_their_technology(scene, common, left):
    technologies = ["Prototype War Sun II", "Neuroglaive", *common]
    nekro = defeat(scene, "saar", "Chaos Mapping", technologies=technologies, units={"207": "war sun"})

    nekro.choose("Valefar Assimilator X")

    assert nekro.units("207") == left


def test_docks_rise_into_space_with_the_floating_factory(scene):
    nekro = defeat(scene, "saar", "Floating Factory II", units={"Mordai II": "space dock"})

    assert nekro.units("301") == {"space_dock": 1}


def test_docks_land_or_leave_without_the_floating_factory(scene):
    docks = {"301": "2 space docks", "207": "space dock"}
    nekro = defeat(scene, "muaat", "Magmus Reactor", technologies=["Floating Factory II"], units=docks)

    nekro.choose("Valefar Assimilator X")

    assert nekro.units("Mordai II") == {"space_dock": 1}
    assert nekro.units("301") == nekro.units("207") == {}


def test_a_copy_outlasts_its_owner(scene):
    scene.tiles({"102": "Wellon"})
    nekro = scene.seat("nekro", units={"101": "carrier, infantry"}, planets=["Muaat"])
    muaat = scene.seat("muaat", units={"Wellon": "infantry"}, technologies=["Magmus Reactor"])
    scene.dice(10, 1)

    nekro.attack("102", with_="carrier, infantry")
    nekro.land("infantry on Wellon")
    nekro.play(SINGULARITY, "Magmus Reactor")

    assert muaat.sheet.eliminated
    assert nekro.sheet.technologies == ["magmus_reactor"]


def test_ground_forces_that_join_the_alastor_fight_on_without_it(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "cruiser"})
    nekro = scene.seat("nekro", units={"102": "damaged flagship", "Wellon": "5 infantry"}, tokens=(3, 1, 2))
    scene.dice(10, 1, 1, 1, 1, 1, 8, 1)

    sol.attack("102", with_="cruiser")
    nekro.play("The Alastor")
    nekro.pick_units("2 infantry")
    nekro.lose("flagship")

    assert sol.units("102") == {}
    assert nekro.units("Wellon") == {"infantry": 5}
    assert "Nekro wins" in scene.log()
    assert scene.dice_left == []


def test_ground_forces_take_hits_only_if_they_have_joined(scene):
    nekro = scene.seat("nekro", units={"101": "flagship, infantry"})
    scene.seat("sol", units={"102": "cruiser"})
    scene.dice(1, 1, 10)

    nekro.attack("102", with_="flagship, infantry")
    nekro.decline("react")

    with refused(Rule.SUSTAIN_DAMAGE):
        nekro.lose("infantry")


def test_a_retreat_ends_the_combat_for_ground_forces_on_planets(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "cruiser"})
    nekro = scene.seat("nekro", units={"102": "flagship", "Wellon": "infantry", "203": "destroyer"})
    scene.dice(1, 1, 1, 1)

    sol.attack("102", with_="cruiser")
    nekro.play("The Alastor")
    nekro.choose("retreat")
    nekro.decline("evacuate")

    assert "Sol wins" in scene.log()
    assert nekro.units("Wellon") == {"infantry": 1}


@pytest.mark.parametrize("played", [True, False])
def test_antivirus_shields_against_technological_singularity(scene, played):
    nekro = scene.seat("nekro", units={"101": "cruiser"})
    sol = scene.seat("sol", units={"102": "carrier"}, technologies=["Sarween Tools"], notes=["antivirus/nekro"])
    scene.dice(10, 1)

    nekro.attack("102", with_="cruiser")
    sol.play("antivirus/nekro") if played else sol.decline()

    assert nekro.can_play(SINGULARITY) is not played


@pytest.mark.parametrize(("system", "returned"), [("304", True), ("101", False)])
def test_antivirus_goes_back_when_its_holder_activates_nekro_units(scene, system, returned):
    sol = scene.seat("sol", notes_in_play=["antivirus/nekro"])
    nekro = scene.seat("nekro", units={"Mordai II": "space dock"})

    sol.activate(system)

    assert ("antivirus/nekro" in nekro.sheet.notes) is returned


def test_infantry_lost_with_the_victim_do_not_roll_for_the_upgrade_it_yields(scene):
    scene.tiles({"102": "Wellon"})
    nekro = scene.seat("nekro", units={"101": "carrier, infantry"})
    scene.seat("sol", units={"Wellon": "infantry"}, technologies=["Spec Ops II"])
    scene.dice(10, 10, 1, 10)

    nekro.attack("102", with_="carrier, infantry")
    nekro.land("infantry on Wellon")
    nekro.play(SINGULARITY, "Spec Ops II")

    assert scene.dice_left == [10]


def test_a_splicer_copied_as_the_combat_begins_is_used_at_once(scene):
    scene.tiles({"102": ALPHA})
    nekro = scene.seat("nekro", units={"101": "3 cruisers"}, technologies=["Assault Cannon"])
    creuss = scene.seat("creuss", units={"102": "2 carriers"}, technologies=["Dimensional Splicer"])

    nekro.attack("102", with_="3 cruisers")
    nekro.play(SINGULARITY, "Dimensional Splicer")
    nekro.play("Dimensional Splicer")
    creuss.decline("react")

    assert "Nekro wins" in scene.log()


def test_ground_forces_with_the_alastor_count_as_ships_for_assault_cannon(scene):
    nekro = scene.seat("nekro", units={"101": "flagship, 2 infantry"}, technologies=["Assault Cannon"])
    sol = scene.seat("sol", units={"102": "cruiser"})

    nekro.attack("102", with_="flagship, 2 infantry")
    nekro.play("The Alastor")
    nekro.take_suggestion("join_combat")

    assert sol.units("102") == {}


def test_ground_forces_with_the_alastor_blockade_a_floating_factory(scene):
    scene.tiles({"102": "Wellon"})
    saar = scene.seat("saar", units={"101": "cruiser, space dock"})
    nekro = scene.seat("nekro", units={"102": "damaged flagship", "Wellon": "infantry"})
    scene.dice(10, 10, 1, 1)

    saar.attack("102", with_="cruiser, space dock")
    nekro.play("The Alastor")
    nekro.lose("flagship")

    assert saar.units("102") == {}


@pytest.mark.parametrize(
    "technology", [card.id for card in BASE_BOX.technologies.values() if card.faction not in (None, "nekro")]
)
def test_every_faction_technology_can_be_copied(scene, technology):
    scene.tiles({"102": "Wellon"})
    nekro = scene.seat("nekro", units={"101": "carrier, 2 infantry"})
    scene.seat("sol", units={"Wellon": "infantry"}, technologies=[technology])
    scene.dice(10, 10, *[1] * 4)

    nekro.attack("102", with_="carrier, 2 infantry")
    nekro.land("2 infantry on Wellon")
    nekro.play(SINGULARITY, technology)

    assert nekro.sheet.technologies == [technology]
    assert all("nekro" in ability.holders(scene.game) for ability in abilities_of(scene.game.box, technology))
