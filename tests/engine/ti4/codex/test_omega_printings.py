import pytest

from data.ti4 import Phase, Rule
from tests.actor import refused

X_89 = "x_89_bacterial_weapon"


@pytest.mark.parametrize(("garrison", "left"), [("3 infantry", {"infantry": 1}), ("", {})])
def test_x_89_doubles_the_bombardment_and_exhausts_even_an_empty_planet(scene, garrison, left):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "dreadnought"}, technologies=[X_89])
    hacan = scene.seat("hacan", units={"Wellon": garrison})
    scene.dice(10)
    assert not sol.can_play(X_89)

    sol.attack("102", with_="dreadnought")
    sol.take_suggestion("bombard")

    assert (hacan.units("Wellon"), hacan.exhausted_planets) == (left, ["wellon"])


def test_x_89_doubles_hits_on_the_ground_and_not_in_space(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "carrier, infantry"}, technologies=[X_89])
    scene.seat("hacan", units={"102": "2 cruisers", "Wellon": "2 infantry"})
    scene.dice(10, 1, 1, 10, 1, 10, 1, 1)

    sol.attack("102", with_="carrier, infantry")
    scene.play_on()

    assert ("wellon" in sol.planets, scene.dice_left) == (True, [])


def test_magen_mans_each_structure_whoever_activates(scene):
    sol = scene.seat("sol")
    hacan = scene.seat("hacan", units={"Hercant": "2 pds", "Arretze": "infantry"}, technologies=["Magen Defense Grid"])

    sol.activate("304")

    assert (hacan.units("Hercant"), hacan.units("Arretze")) == ({"pds": 2, "infantry": 2}, {"infantry": 1})


def test_magen_hits_the_chosen_invader_and_no_mech_can_take_that(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "carrier, infantry, mech"})
    hacan = scene.seat("hacan", units={"Wellon": "space dock"}, technologies=["Magen Defense Grid"])
    scene.dice(10, 1)

    sol.attack("102", with_="carrier, infantry, mech")
    sol.land("infantry, mech")
    hacan.choose("infantry")

    assert (sol.units("Wellon"), sol.damaged("102")) == ({"mech": 1}, {})


def test_the_wormhole_generator_is_an_action(scene):
    creuss = scene.seat("creuss", technologies=["Wormhole Generator"])

    creuss.play("Wormhole Generator", "alpha", "101")

    assert (scene.game.systems["101"].wormhole_tokens, creuss.topic) == (["alpha"], "end_turn")


@pytest.mark.parametrize(("tile", "produces"), [(43, True), (42, False)])
def test_the_magmus_reactor_produces_five_in_a_supernova(scene, tile, produces):
    scene.tiles({"201": tile})
    muaat = scene.seat("muaat", units={"301": "2 carriers"}, technologies=["Magmus Reactor"])

    muaat.attack("201", with_="2 carriers")
    assert (muaat.topic == "produce") is produces

    if produces:
        with refused(Rule.PRODUCTION):
            muaat.produce("3 fighters, 3 infantry")
        muaat.produce("5 fighters")
        assert muaat.units("201")["fighter"] == 5


def test_the_yin_spinner_answers_any_production_and_places_anywhere(scene):
    yin = scene.seat(
        "yin", units={"Darien": "space dock", "101": "carrier"}, technologies=["Yin Spinner", "Sling Relay"]
    )

    yin.play("Sling Relay")
    yin.produce("cruiser")
    yin.choose("101")

    assert yin.units("101") == {"carrier": 1, "infantry": 2}


@pytest.mark.parametrize(("fleet", "playable"), [("cruiser", True), ("", False)])
def test_stymie_answers_ships_that_arrive(scene, fleet, playable):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "cruiser"})
    hacan = scene.seat("hacan", units={"Wellon": "infantry"}, notes=["stymie/arborec"])
    arborec = scene.seat("arborec")

    sol.attack("102", with_=fleet)
    assert hacan.can_play("Stymie") is playable

    if playable:
        hacan.play("Stymie")
        assert "301" not in hacan.options
        hacan.choose("000")
        assert (scene.game.systems["000"].tokens, "stymie/arborec" in arborec.sheet.notes) == (["sol"], True)


def test_war_funding_rerolls_both_sides_once_both_have_rolled(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, notes=["war_funding/letnev"])
    hacan = scene.seat("hacan", units={"102": "cruiser"})
    letnev = scene.seat("letnev", trade_goods=2)
    scene.dice(1, 10, 10, 1)

    sol.attack("102", with_="cruiser")
    sol.play("War Funding")
    scene.play_on()

    assert (sol.units("102"), hacan.units("102"), letnev.sheet.trade_goods) == ({"cruiser": 1}, {}, 2)


def test_cybernetic_enhancements_add_a_token_in_the_status_phase(scene):
    sol = scene.seat("sol", notes=["cybernetic_enhancements/l1z1x"])
    l1z1x = scene.seat("l1z1x")
    scene.start(Phase.STATUS)

    sol.play("Cybernetic Enhancements")
    scene.play_on("strategy_card")

    assert (sum(sol.tokens), sum(l1z1x.tokens)) == (8 + 3 + 1, 8 + 2)
    assert "cybernetic_enhancements/l1z1x" in l1z1x.sheet.notes


def test_acquiescence_follows_construction_without_spending_or_placing_a_token(scene):
    winnu = scene.seat("winnu", strategy_cards=["Construction"])
    sol = scene.seat("sol", notes=["acquiescence/winnu"], tokens=(3, 3, 0))

    winnu.play("Construction")
    sol.play("Acquiescence")
    scene.play_on("follow")
    sol.choose("follow")
    scene.play_on()

    assert (sol.units("Jord"), scene.game.systems["301"].tokens) == ({"space_dock": 1}, [])
    assert scene.game.systems["304"].tokens == []


@pytest.mark.parametrize(
    ("defender", "garrison", "playable"), [("hacan", 2, True), ("hacan", 1, False), ("yin", 2, False)]
)
def test_greyfire_mutagen_needs_two_enemies_who_are_not_yin(scene, defender, garrison, playable):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "carrier, infantry"}, notes=["greyfire_mutagen/yin"])
    for seat in ("hacan", "yin"):
        scene.seat(seat, units={"Wellon": f"{garrison} infantry"} if seat == defender else {})
    scene.dice(*((10, 1, 1) if playable else (1, 10, 1)))

    sol.attack("102", with_="carrier, infantry")
    sol.land("infantry")
    assert sol.can_play("Greyfire Mutagen") is playable

    if playable:
        sol.play("Greyfire Mutagen")
        assert sol.units("Wellon") == {"infantry": 2}


@pytest.mark.parametrize(("die", "is_met"), [(10, True), (1, False)])
def test_an_example_is_made_in_the_bombardment_step(scene, die, is_met):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "dreadnought"}, secrets=["Make an Example of Their World"])
    scene.seat("hacan", units={"Wellon": "infantry"})
    scene.dice(die)

    sol.attack("102", with_="dreadnought")
    sol.take_suggestion("bombard")
    assert bool(sol.sheet.claims) is is_met

    if is_met:
        sol.claim("Make an Example of Their World")


@pytest.mark.parametrize(("lost", "is_met"), [("carrier", True), ("fighter", False)])
def test_fleets_turn_to_dust_although_fighters_are_left(scene, lost, is_met):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "carrier, fighter"})
    hacan = scene.seat("hacan", units={"Wellon": "pds"}, secrets=["Turn Their Fleets to Dust"])
    scene.dice(10)

    sol.attack("102", with_="carrier, fighter")
    hacan.take_suggestion("space_cannon")
    sol.lose(lost)
    assert bool(hacan.sheet.claims) is is_met

    if is_met:
        hacan.claim("Turn Their Fleets to Dust")
