"""The odds in a game: which battles lie ahead, with what, and from public facts alone."""

import pytest

from bot.games.ti4.odds.words import outlook
from engine.core.dealing import redeal
from engine.core.draft import Draft
from engine.ti4.odds.attacks import battles_ahead, battles_for
from engine.ti4.odds.battle import AttackStep
from engine.ti4.odds.forecast import forecast
from engine.ti4.odds.trials import fight
from engine.ti4.rules.roles import ships_in
from tests.engine.ti4.odds.staged import battle, side


def chances(battles):
    return {ahead.planet or "space": pytest.approx(forecast(ahead).attacker) for ahead in battles}


def chance(*sides):
    return forecast(battle(*sides)).attacker


def drafted(scene):
    """The view after activating 201 and taking every suggestion."""
    draft = Draft.of(scene.game, "sol", scene.game.question_for("sol").id, [{"tactical_action": 1}, {"201": 1}])
    while draft.question:
        draft.add(draft.question.suggest())
    return draft.view


@pytest.fixture
def abyz(scene):
    scene.tiles({"201": "Abyz"})
    return scene


def test_an_attack_has_odds_in_space_and_for_each_defended_planet(abyz):
    abyz.seat("sol", units={"301": "dreadnought, carrier, 4 infantry"})
    abyz.seat("hacan", units={"201": "2 cruisers", "Abyz": "2 infantry"}, planets=["Fria"])

    assert chances(battles_ahead(drafted(abyz))) == {
        "space": chance("dn, cv | sol", "2 ca"),
        "abyz": chance("dn, cv, 4 gf | sol", "2 ca, 2 gf", "both"),
    }


def test_an_attack_out_of_a_gravity_rift_has_odds_before_its_dice(abyz):
    abyz.tiles({"101": 41})
    abyz.seat("sol", units={"101": "damaged dreadnought, carrier, cruiser"})
    abyz.seat("hacan", units={"201": "2 cruisers"})
    draft = Draft.of(abyz.game, "sol", abyz.game.question_for("sol").id, [{"tactical_action": 1}, {"201": 1}])
    assert not outlook(draft.view).lines

    draft.add({option.id: 1 for option in draft.question.options if "cruiser" not in option.id})

    assert chances(battles_ahead(draft.view)) == {"space": chance("damaged dn, cv | sol", "2 ca")}
    assert "If the gravity rift swallows no ship" in abyz.words(outlook(draft.view).lines[-1])


def test_so_has_one_in_which_hil_colish_goes_ahead_through_the_rift(abyz):
    abyz.tiles({"101": 41})
    abyz.seat("creuss", units={"101": "flagship, fighter", "301": "cruiser"})
    abyz.seat("hacan", units={"201": "2 cruisers"})
    opening = abyz.game.question_for("creuss").id
    draft = Draft.of(abyz.game, "creuss", opening, [{"tactical_action": 1}, {"201": 1}])
    draft.add({"flagship/101": 1, "fighter/101": 1})
    assert not outlook(draft.view).lines

    draft.add({"cruiser/301": 1})

    assert chances(battles_ahead(draft.view)) == {"space": chance("fs, ff, ca | creuss", "2 ca")}
    assert "If the gravity rift swallows no ship" in abyz.words(outlook(draft.view).lines[-1])


def test_a_defender_who_could_slip_away_sees_the_odds_of_staying(abyz):
    sol = abyz.seat("sol", units={"301": "dreadnought"})
    abyz.seat("naalu", units={"201": "2 cruisers"})

    sol.attack("201", with_="dreadnought")

    assert abyz.awaited == {"naalu": "react"}
    assert chances(battles_ahead(abyz.game.view("naalu"))) == {"space": chance("dn | sol", "2 ca | naalu")}


def test_a_third_players_deep_space_cannon_counts(abyz):
    abyz.tiles({"101": "Wellon"})
    abyz.seat("sol", units={"301": "cruiser"})
    abyz.seat("hacan", units={"201": "destroyer"})
    abyz.seat("xxcha", units={"Wellon": "pds"}, technologies=["PDS II"])

    assert chances(battles_ahead(drafted(abyz))) == {"space": 0.4 * chance("ca", "dd")}


def test_cargo_is_lost_with_a_carrier_that_a_cannon_picks_out(abyz):
    abyz.seat("sol", units={"301": "carrier, 3 fighters"})
    abyz.seat("hacan", units={"201": "cruiser", "Abyz": "pds"}, technologies=["Graviton Laser System"])

    assert chances(battles_ahead(drafted(abyz))) == {"space": 0.5 * chance("cv, 3 ff", "ca")}


def test_a_drafted_landing_counts_the_troops_that_are_sent_to_each_planet(abyz):
    sol = abyz.seat("sol", units={"301": "carrier, 4 infantry"})
    abyz.seat("hacan", units={"Abyz": "2 infantry", "Fria": "infantry"})
    sol.attack("201", with_="carrier, 4 infantry")
    draft = Draft.of(abyz.game, "sol", sol.question.id)
    all_on_one = chances(battles_ahead(draft.view))
    draft.add({"infantry/abyz": 3, "infantry/fria": 1})

    assert all_on_one["fria"] == chance("4 gf | sol", "gf", "ground")
    assert chances(battles_ahead(draft.view)) == {
        "abyz": chance("3 gf | sol", "2 gf", "ground"),
        "fria": chance("gf | sol", "gf", "ground"),
    }


def test_cannons_that_have_fired_do_not_fire_again(abyz):
    sol = abyz.seat("sol", units={"301": "carrier, 2 infantry"}, hand=["Morale Boost"])
    hacan = abyz.seat("hacan", units={"Abyz": "2 infantry, pds"})
    sol.attack("201", with_="carrier, 2 infantry")
    hacan.decline("space_cannon")
    sol.land("2 infantry on Abyz")
    before = chances(battles_ahead(abyz.game.view(None)))
    abyz.dice(1)
    hacan.take_suggestion("space_cannon")

    assert before == {"abyz": chance("2 gf | sol", "2 gf, pds", "ground")}
    assert chances(battles_ahead(abyz.game.view(None))) == {"abyz": chance("2 gf | sol", "2 gf", "ground")}


def test_an_opening_that_the_draft_has_begun_counts_once(abyz):
    abyz.seat("sol", units={"301": "3 cruisers"}, technologies=["Assault Cannon"])
    abyz.seat("hacan", units={"201": "4 cruisers"}, tokens=(3, 4, 2))
    view = drafted(abyz)

    assert len(ships_in(view, "201", "hacan")) == 3
    assert chances(battles_ahead(view)) == {"space": chance("3 ca", "3 ca")}


@pytest.mark.parametrize(
    ("faction", "fleet", "typed"),
    [("mentak", "2 cruisers", "2 ca"), ("nekro", "flagship, 3 infantry", "fs, 3 gf")],
)
def test_a_draft_that_runs_on_to_the_dice_counts_how_the_defender_opens(abyz, faction, fleet, typed):
    abyz.seat("sol", units={"301": "2 dreadnoughts"})
    abyz.seat(faction, units={"201": fleet})

    assert chances(battles_ahead(drafted(abyz))) == {"space": chance("2 dn | sol", f"{typed} | {faction}")}


@pytest.mark.parametrize(("dice", "left"), [((10, 10), "ca"), ((1, 1), "3 ca")])
def test_an_ambush_that_has_been_rolled_counts_as_it_fell(abyz, dice, left):
    sol = abyz.seat("sol", units={"301": "3 cruisers"}, hand=["Morale Boost"])
    mentak = abyz.seat("mentak", units={"201": "2 cruisers"})
    abyz.dice(*dice)

    sol.attack("201", with_="3 cruisers")
    sol.decline()
    mentak.answer({"ambush": 1})

    assert abyz.awaited == {"sol": "react"}
    assert chances(battles_ahead(abyz.game.view("sol"))) == {"space": chance(left, "2 ca")}


def test_later_rounds_have_no_barrage_and_pending_hits_have_no_odds(abyz):
    sol = abyz.seat("sol", units={"301": "2 destroyers", "Jord": "infantry"})
    hacan = abyz.seat("hacan", units={"201": "carrier, 2 fighters"})
    abyz.dice(1, 1, 1, 1)
    sol.attack("201", with_="2 destroyers")
    abyz.dice(10, 1, 1, 1, 1)
    sol.decline("announce_retreat")
    assert not outlook(abyz.game.view(None)).lines

    hacan.lose("fighter")
    assert chances(battles_ahead(abyz.game.view(None))) == {"space": chance("2 cv", "2 cv")}


def test_a_system_is_judged_with_the_suggested_fleet_or_a_named_one(abyz):
    abyz.seat("sol", units={"301": "2 cruisers", "310": "dreadnought"}, technologies=["Cruiser II"])
    abyz.seat("hacan", units={"201": "dreadnought"})
    view = abyz.game.view(None)
    before = view.save()

    assert chances(battles_for(view, "sol", "201")) == {"space": chance("2 ca2", "dn")}
    assert chances(battles_for(view, "sol", "201", side("ca, cv"))) == {"space": chance("ca2, cv", "dn")}
    assert battles_for(view, "sol", "202") == []
    assert view.save() == before


@pytest.mark.parametrize("technologies", [[], ["Duranium Armor"]], ids=["exact", "simulated"])
def test_the_odds_do_not_depend_on_hidden_cards(abyz, technologies, monkeypatch):
    monkeypatch.setattr("engine.ti4.odds.space.MOST_EFFORT", 0)
    abyz.seat("sol", units={"301": "flagship, 3 infantry"}, technologies=technologies, hand=["Direct Hit"])
    abyz.seat("hacan", units={"201": "2 dreadnoughts"}, hand=["Morale Boost", "Shields Holding"])
    lines = outlook(drafted(abyz)).lines
    twin = redeal(abyz.game, "sol", 1)
    assert twin.players["hacan"].action_cards != abyz.game.players["hacan"].action_cards

    twin.chance.seed = "other dice"
    abyz.restore(twin.save())
    assert outlook(drafted(abyz)).lines == lines
    assert ("simulated" in abyz.words(lines)) is bool(technologies)


def test_a_card_that_has_been_played_for_the_action_counts(abyz):
    sol = abyz.seat("sol", units={"301": "dreadnought, infantry"})
    hacan = abyz.seat("hacan", units={"Abyz": "infantry"}, hand=["Bunker"])
    sol.attack("201", with_="dreadnought, infantry")
    assert chances(battles_ahead(abyz.game.view(None))) == {"abyz": chance("dn, gf | sol", "gf", "ground")}

    hacan.play("Bunker")
    unaided = forecast(battle("gf | sol", "gf", "ground")).attacker
    assert chances(battles_ahead(abyz.game.view(None))) == {"abyz": 0.2 + 0.8 * unaided}


def test_a_card_that_looks_up_its_action_works_in_both_methods(abyz, monkeypatch):
    sol = abyz.seat("sol", units={"301": "cruiser"})
    hacan = abyz.seat("hacan", units={"Abyz": "space dock"}, hand=["Experimental Battlestation"])
    sol.attack("201", with_="cruiser")
    hacan.play("Experimental Battlestation")
    (ahead,) = battles_ahead(abyz.game.view(None))
    monkeypatch.undo()

    assert forecast(ahead).attacker == pytest.approx(0.4**3)
    assert fight(ahead, range(50))["attacker"] < 12


@pytest.mark.parametrize(("planet", "defenders"), [("Lodor", "dd"), ("Abyz", "ca, dd")])
def test_dimensional_splicer_fells_the_best_ship_beside_a_wormhole(scene, planet, defenders):
    scene.tiles({"201": planet})
    scene.seat("creuss", technologies=["Dimensional Splicer"])
    scene.seat("hacan", units={"201": "cruiser, destroyer"})

    assert chances(battles_for(scene.game.view(None), "creuss", "201", side("ca"))) == {
        "space": chance("ca", defenders)
    }


def test_troops_that_have_joined_a_space_combat_count_in_its_later_rounds(abyz):
    nekro = abyz.seat("nekro", units={"301": "flagship, 3 infantry", "Mordai II": "infantry"})
    abyz.seat("hacan", units={"201": "2 cruisers"})
    nekro.attack("201", with_="flagship, 3 infantry from 301")
    nekro.play("The Alastor")
    nekro.take_suggestion("join_combat")
    (ahead,) = battles_ahead(abyz.game.view(None))

    assert ahead.stage is AttackStep.LATER_SPACE_ROUNDS
    assert chances([ahead]) == {"space": chance("fs, 3 gf | nekro", "2 ca")}


def test_an_invasion_has_odds_while_its_troops_still_fight_in_space(abyz):
    nekro = abyz.seat("nekro", units={"301": "flagship, 3 infantry"})
    abyz.seat("hacan", units={"201": "2 cruisers", "Abyz": "infantry"})
    nekro.attack("201", with_="flagship, 3 infantry from 301")
    nekro.play("The Alastor")
    nekro.take_suggestion("join_combat")
    _in_space, on_abyz = map(forecast, battles_ahead(abyz.game.view(None)))

    assert on_abyz.attacker == pytest.approx(chance("fs, 3 gf | nekro", "2 ca, gf", "both"))


def test_a_garrison_that_fights_beside_the_alastor_falls_last_and_lands_nowhere(abyz):
    abyz.seat("nekro", units={"301": "flagship, infantry", "Fria": "2 infantry"})
    abyz.seat("hacan", units={"201": "cruiser", "Abyz": "infantry"})
    in_space, on_abyz = map(forecast, battles_for(abyz.game.view(None), "nekro", "201", side("fs, gf | nekro")))
    all_aboard = chance("fs, 3 gf | nekro", "ca, gf", "both")

    assert in_space.attacker == pytest.approx(chance("fs, 3 gf | nekro", "ca"))
    assert 0.9 * chance("gf", "gf", "ground") < on_abyz.attacker < chance("gf", "gf", "ground") < all_aboard


def test_fighters_that_have_landed_fight_but_cannot_take_a_planet(abyz):
    naalu = abyz.seat("naalu", units={"301": "flagship, 3 fighters, infantry"})
    abyz.seat("hacan", units={"Abyz": "2 infantry", "Fria": "infantry"})
    naalu.attack("201", with_="flagship, 3 fighters, infantry")
    draft = Draft.of(abyz.game, "naalu", naalu.question.id)
    draft.add({"infantry/abyz": 1, "fighter/abyz": 2, "fighter/fria": 1})

    assert chances(battles_ahead(draft.view)) == {"abyz": chance("fs, 2 ff, gf | naalu", "2 gf", "ground"), "fria": 0}


@pytest.mark.parametrize(
    ("faction", "defenders", "left"),
    [
        ("hacan", "war sun, destroyer", None),
        ("hacan", "dreadnought, damaged dreadnought, 2 fighters", "2 ff"),
        ("hacan", "war sun, dreadnought", "damaged ws"),
        ("hacan", "war sun, 2 destroyers", "damaged ws, dd"),
        ("yin", "flagship, destroyer", "damaged fs | yin"),
    ],
)
def test_the_splicer_goes_before_the_assault_cannon_where_that_fells_a_ship_more(
    scene, monkeypatch, faction, defenders, left
):
    scene.tiles({"201": "Lodor"})
    scene.seat("creuss", technologies=["Dimensional Splicer", "Assault Cannon"])
    scene.seat(faction, units={"201": defenders})
    (ahead,) = battles_for(scene.game.view(None), "creuss", "201", side("3 dd"))
    monkeypatch.undo()
    expected, trials = chance("3 dd", left) if left else 1, 60

    assert forecast(ahead).attacker == pytest.approx(expected)
    assert fight(ahead, range(trials))["attacker"] / trials == pytest.approx(expected, abs=2 / trials**0.5)


def test_a_draft_that_has_gone_on_past_a_cannon_has_the_odds_from_before_it(abyz):
    abyz.seat("sol", units={"301": "carrier, infantry"})
    abyz.seat("hacan", units={"Fria": "pds"})
    draft = Draft.of(abyz.game, "sol", abyz.game.question_for("sol").id, [{"tactical_action": 1}, {"201": 1}])
    draft.add(draft.question.suggest())
    draft.add({"infantry/abyz": 1})

    assert draft.view.planets["abyz"].owner == "sol"
    assert chances(battles_ahead(draft.view)) == {"space": 0.5, "fria": 0.25}
