"""The Naaz-Rokha Alliance."""

import pytest

CULTURAL, HAZARDOUS, UNKNOWN = (f"{kind}_relic_fragment" for kind in ("cultural", "hazardous", "unknown"))
FORGERY = "black_market_forgery/naaz_rokha"


def settle(scene, troops, **holdings):
    """The Naaz-Rokha land on Quann, which nobody controls."""
    scene.tiles({"101": "Quann"})
    naaz = scene.seat("naaz_rokha", units={"101": f"carrier, {troops}"}, **holdings)
    scene.finds(CULTURAL, "Dyson Sphere", "Paradise World")

    naaz.activate("101")
    naaz.take_suggestion("land")
    return naaz


def test_distant_suns_draws_one_more_card_however_many_mechs_there_are(scene):
    naaz = settle(scene, "2 mechs")

    assert naaz.options == [CULTURAL, "dyson_sphere"]
    naaz.choose("Dyson Sphere")

    assert (naaz.sheet.fragments, scene.game.attachments) == ([], {"dyson_sphere": "quann"})


def test_distant_suns_needs_a_mech(scene):
    naaz = settle(scene, "infantry")

    assert (naaz.sheet.fragments, naaz.topic) == ([CULTURAL], "end_turn")


@pytest.mark.parametrize(("technologies", "exhausted"), [([], ["quann"]), (["Pre-Fab Arcologies"], [])])
def test_pre_fab_arcologies_readies_an_explored_planet(scene, technologies, exhausted):
    assert settle(scene, "infantry", technologies=technologies).exhausted_planets == exhausted


@pytest.mark.parametrize("second", [CULTURAL, UNKNOWN])
def test_fabrication_makes_a_relic_of_two_matching_fragments(scene, second):
    naaz = scene.seat("naaz_rokha", fragments=[CULTURAL, second])
    scene.finds("Dominus Orb")

    naaz.play("Fabrication", "relic")

    assert (naaz.sheet.fragments, naaz.sheet.relics) == ([], ["dominus_orb"])


def test_fabrication_makes_only_a_token_of_fragments_that_do_not_match(scene):
    naaz = scene.seat("naaz_rokha", fragments=[CULTURAL, HAZARDOUS])

    naaz.play("Fabrication", HAZARDOUS, "tactic")

    assert (naaz.sheet.fragments, naaz.tokens) == ([CULTURAL], (4, 3, 2))


def test_black_market_forgery_makes_a_relic_and_goes_back(scene):
    sol = scene.seat("sol", fragments=[CULTURAL, UNKNOWN], notes=[FORGERY])
    naaz = scene.seat("naaz_rokha")
    scene.finds("Dominus Orb")

    sol.play("Black Market Forgery")

    assert (sol.sheet.relics, FORGERY in naaz.sheet.notes) == (["dominus_orb"], True)


def test_black_market_forgery_needs_a_relic_in_the_deck(scene):
    sol = scene.seat("sol", fragments=[CULTURAL, CULTURAL], notes=[FORGERY])
    scene.seat("naaz_rokha")

    assert not sol.can_play("Black Market Forgery")


def test_supercharge_adds_one_to_the_combat_dice_and_not_to_the_barrage(scene):
    naaz = scene.seat("naaz_rokha", units={"101": "destroyer"}, technologies=["Supercharge"])
    hacan = scene.seat("hacan", units={"102": "carrier, fighter"})
    scene.dice(8, 8, 8, 1, 1)

    naaz.attack("102", with_="destroyer")
    naaz.play("Supercharge")

    assert (hacan.units("102"), hacan.topic) == ({"carrier": 1, "fighter": 1}, "assign_hits")
    assert "supercharge" in naaz.sheet.exhausted


def test_an_eidolon_in_space_fights_as_a_ship_without_armour_or_fleet_token(scene):
    naaz = scene.seat("naaz_rokha", units={"101": "carrier, mech"}, tokens=(3, 1, 2))
    scene.seat("hacan", units={"102": "2 cruisers"})
    scene.dice(8, 7, 1, 10, 1)

    naaz.attack("102", with_="carrier, mech")

    assert naaz.options == ["carrier/lose", "mech/lose"]
    assert scene.dice_left == []


def test_an_eidolon_needs_capacity_again_after_the_combat(scene):
    naaz = scene.seat("naaz_rokha", units={"101": "carrier, mech"})
    scene.seat("hacan", units={"102": "cruiser"})
    scene.dice(8, 1, 1, 10)

    naaz.attack("102", with_="carrier, mech")
    naaz.lose("carrier")

    assert "Naaz-Rokha wins the combat" in scene.log()
    assert naaz.units("102") == {}


def test_an_eidolon_on_a_planet_stays_out_of_the_space_combat(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "cruiser"})
    naaz = scene.seat("naaz_rokha", units={"102": "cruiser", "Wellon": "mech"})
    scene.dice(10, 1)

    sol.attack("102", with_="cruiser")

    assert (naaz.units("Wellon"), sol.topic) == ({"mech": 1}, "end_turn")


@pytest.mark.parametrize(
    ("ship", "dice"), [("flagship", (8, 1, 1, 1, 1, 1, 6, 1, 1, 1)), ("carrier", (8, 1, 1, 1, 6, 1, 1))]
)
def test_visz_el_vir_gives_a_mech_another_die_in_space_and_on_the_ground(scene, ship, dice):
    scene.tiles({"102": "Wellon"})
    naaz = scene.seat("naaz_rokha", units={"101": f"{ship}, mech"})
    scene.seat("hacan", units={"102": "cruiser", "Wellon": "infantry"})
    scene.dice(*dice)

    naaz.attack("102", with_=f"{ship}, mech")
    naaz.land("mech on Wellon")

    assert ("wellon" in naaz.planets, scene.dice_left) == (True, [])


@pytest.mark.parametrize(("planets", "fragments"), [(["Quann"], [CULTURAL]), ([], [])])
def test_garv_and_gunn_let_a_player_explore_as_their_turn_ends(scene, planets, fragments):
    scene.tiles({"101": "Quann"})
    sol = scene.seat("sol", planets=planets)
    naaz = scene.seat("naaz_rokha", leaders=["Garv and Gunn"])
    scene.finds(CULTURAL)

    sol.pass_()
    if naaz.can_play("Garv and Gunn"):
        naaz.play("Garv and Gunn")
        sol.choose("Quann")

    assert (sol.sheet.fragments, naaz.topic) == (fragments, "action")


@pytest.mark.parametrize(("leaders", "fragments"), [(["Dart and Tai"], [CULTURAL]), ([], [])])
def test_dart_and_tai_explore_a_planet_taken_from_another_player(scene, leaders, fragments):
    scene.tiles({"101": "Quann"})
    naaz = scene.seat("naaz_rokha", units={"101": "carrier, infantry"}, leaders=leaders)
    scene.seat("sol", planets=["Quann"])
    scene.finds(CULTURAL, CULTURAL)

    naaz.activate("101")
    naaz.take_suggestion("land")

    assert naaz.sheet.fragments == fragments


@pytest.mark.parametrize(("third", "unlocked"), [("Quann", True), ("Rokha", False)])
def test_dart_and_tai_unlock_with_mechs_in_three_systems(scene, third, unlocked):
    scene.tiles({"101": "Quann", "102": "Wellon"})
    naaz = scene.seat("naaz_rokha", units={"Naazir": "mech", "Wellon": "mech", third: "mech"}, locked=["Dart and Tai"])

    naaz.pass_()

    assert ("dart_and_tai" in naaz.sheet.leaders) is unlocked


def test_hesh_and_prit_gain_a_relic_and_follow_two_unused_cards_without_the_strategy_pool(scene):
    naaz = scene.seat("naaz_rokha", leaders=["Hesh and Prit"], tokens=(3, 3, 0))
    scene.seat("sol", strategy_cards=["Trade"])
    scene.finds("Dominus Orb")

    naaz.play("Hesh and Prit")
    assert "leadership" not in naaz.options
    naaz.choose("Trade", "Imperial")
    naaz.choose("Trade")

    assert (naaz.sheet.relics, naaz.sheet.commodities, len(naaz.sheet.secrets)) == (["dominus_orb"], 3, 1)
    assert (naaz.tokens, naaz.topic) == ((3, 3, 0), "end_turn")


def test_hesh_and_prit_take_a_token_from_the_sheet_if_none_is_spare(scene):
    naaz = scene.seat("naaz_rokha", leaders=["Hesh and Prit"], tokens=(8, 8, 0))

    naaz.play("Hesh and Prit", "Imperial", "fleet")

    assert naaz.tokens == (8, 7, 0)
