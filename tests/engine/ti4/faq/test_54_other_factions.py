"""Answers 54 to 69 of the FAQ in the rules reference."""

import pytest

from data.ti4 import Phase, Rule
from engine.ti4.rules.initiative import initiative_order
from tests.actor import refused
from tests.engine.ti4.base.factions.wellon import invade_wellon
from tests.engine.ti4.rules.landmarks import ALPHA, BETA, HIT, MISS, RIFT

CREUSS_HOME = "900"


@pytest.mark.parametrize("proposer", ["sol", "hacan"])
@pytest.mark.parametrize("active", ["sol", "hacan", "letnev"])
def test_faq_54_either_side_may_propose_a_trade_with_the_hacan_on_the_turn_of_either(scene, active, proposer):
    players = {seat: scene.seat(seat, commodities=1) for seat in dict.fromkeys([active, "sol", "hacan"])}
    partner = players["hacan" if proposer == "sol" else "sol"]

    players[proposer].offer(partner, give={"commodity": 1})

    if active == "letnev":
        with refused(Rule.TRANSACTIONS):
            partner.accept(players[proposer])
    else:
        partner.accept(players[proposer])
        assert partner.sheet.trade_goods == 1


@pytest.mark.parametrize(("held", "reaches"), [(["Abyz"], True), ([], False)])
def test_faq_55_peace_accords_reach_another_planet_of_the_same_system(scene, held, reaches):
    scene.tiles({"104": "Abyz"})
    xxcha = scene.seat("xxcha", planets=held, strategy_cards=["Diplomacy"])

    xxcha.play("Diplomacy")
    if reaches:
        xxcha.choose("104")
        xxcha.play("Peace Accords")

    assert not xxcha.can_play("Peace Accords")
    assert ("fria" in xxcha.planets) is reaches


def test_faq_56_creuss_iff_needs_no_wormhole_generator(scene):
    sol = scene.seat("sol", notes=["creuss_iff/creuss"])
    creuss = scene.seat("creuss")

    sol.play("Creuss IFF", "alpha", "101")

    assert creuss.sheet.technologies == []
    assert scene.game.systems["101"].wormhole_tokens == ["alpha"]


@pytest.mark.parametrize("goal", [CREUSS_HOME, "304"], ids=["home", "gate"])
@pytest.mark.parametrize("technologies", [["Light/Wave Deflector"], []])
def test_faq_57_light_wave_deflector_leads_through_the_wormhole_of_hil_colish(scene, technologies, goal):
    sol = scene.seat("sol", units={"105": "cruiser"}, technologies=technologies)
    scene.seat("creuss", units={"106": "flagship"})

    sol.activate(goal)

    assert ("cruiser/105" in sol.options) is bool(technologies)


@pytest.mark.parametrize(("die", "arrived"), [(3, {}), (4, {"flagship": 1, "carrier": 1})])
def test_faq_58_the_wormhole_of_hil_colish_is_lost_with_it_in_a_gravity_rift(scene, die, arrived):
    scene.tiles({"104": RIFT})
    creuss = scene.seat("creuss", units={"104": "flagship", "301": "carrier"})
    scene.dice(die)

    creuss.activate("207")
    creuss.pick_units("flagship", "move_ahead")
    creuss.move("carrier")

    assert creuss.units("207") == arrived


def land_from_the_matriarch(scene, troops, **holdings):
    """The invaders win the first round without a loss."""
    scene.tiles({"102": "Wellon"})
    naalu = scene.seat("naalu", units={"101": "flagship, fighter, infantry"}, **holdings)
    scene.seat("sol", units={"Wellon": "infantry"})
    scene.dice(*[HIT] * len(troops), MISS)

    invade_wellon(naalu, with_="flagship, fighter, infantry", landing=" on Wellon, ".join(troops))
    return naalu


@pytest.mark.parametrize(("troops", "owner"), [(["fighter"], "sol"), (["fighter", "infantry"], "naalu")])
def test_faq_59_fighters_alone_take_no_planet(scene, troops, owner):
    naalu = land_from_the_matriarch(scene, troops)

    assert scene.game.planets["wellon"].owner == owner
    assert naalu.units("102")["fighter"] == 1


@pytest.mark.parametrize(("troops", "garrison"), [(["fighter"], {}), (["fighter", "infantry"], {"infantry": 2})])
def test_faq_60_fighters_alone_win_nothing_for_dacxive_animators(scene, troops, garrison):
    naalu = land_from_the_matriarch(scene, troops, technologies=["Dacxive Animators"])

    assert naalu.units("Wellon") == garrison


@pytest.mark.parametrize(("notes", "first"), [([], "naalu"), (["gift_of_prescience/naalu"], "sol")])
def test_faq_61_the_zero_token_stays_with_its_player_when_their_card_is_swapped(scene, notes, first):
    scene.law("Imperial Arbiter", owner="hacan")
    players = {"sol": scene.seat("sol", notes=notes), "naalu": scene.seat("naalu")}
    hacan = scene.seat("hacan")
    scene.start(Phase.STRATEGY)
    scene.play_on(until="react")

    if notes:
        hacan.decline()
        players["sol"].play("Gift of Prescience")
    taken = players[first].sheet.strategy_cards[0]
    hacan.play("Imperial Arbiter", taken, hacan.sheet.strategy_cards[0])

    assert taken in hacan.sheet.strategy_cards
    assert initiative_order(scene.game)[0] == first
    assert scene.awaited == {first: "action"}


def test_faq_62_chaos_mapping_works_once_in_every_turn(scene):
    saar = scene.seat("saar", units={"101": "space dock"}, technologies=["Chaos Mapping"], trade_goods=9)

    for system in ("207", "208", "209"):
        saar.play("Chaos Mapping")
        saar.produce("destroyer")
        assert not saar.can_play("Chaos Mapping")
        saar.activate(system)
        saar.end_turn()

    assert saar.units("101")["destroyer"] == 3


def test_faq_63_chaos_mapping_works_in_the_turn_of_passing_and_not_after_it(scene):
    saar = scene.seat("saar", units={"101": "space dock"}, technologies=["Chaos Mapping"])
    sol = scene.seat("sol")

    saar.play("Chaos Mapping")
    saar.produce("destroyer")
    saar.pass_()
    sol.activate("207")
    sol.end_turn()

    assert saar.units("101")["destroyer"] == 1
    assert scene.awaited == {"sol": "action"}


@pytest.mark.parametrize("escort", ["", ", cruiser"])
def test_faq_64_a_floating_factory_draws_no_cannon_fire_and_takes_no_hit(scene, escort):
    scene.tiles({"102": "Wellon"})
    saar = scene.seat("saar", units={"101": f"space dock{escort}"})
    sol = scene.seat("sol", units={"Wellon": "2 pds"})
    scene.dice(HIT, HIT)

    saar.attack("102", with_=f"space dock{escort}")
    if escort:
        sol.choose("saar", topic="space_cannon")

    assert scene.awaited == {"saar": "produce"}
    assert saar.units("102") == {"space_dock": 1}


def win_a_salvage(scene, wreck, dice, technologies=()):
    owned = ["Salvage Operations", *technologies]
    mentak = scene.seat("mentak", units={"101": "carrier"}, technologies=owned, trade_goods=12)
    scene.seat("sol", units={"102": f"damaged {wreck}"})
    scene.dice(HIT, *[MISS] * dice)
    mentak.attack("102", with_="carrier")
    return mentak


@pytest.mark.parametrize("technologies", [[], ["war_sun"]])
def test_faq_65_a_salvaged_war_sun_needs_its_technology(scene, technologies):
    mentak = win_a_salvage(scene, "war sun", dice=3, technologies=technologies)

    assert ("war_sun" in mentak.options) is bool(technologies)


def test_faq_66_any_flagship_can_be_salvaged_as_the_fourth_moon(scene):
    mentak = win_a_salvage(scene, "flagship", dice=2)
    assert mentak.options == ["flagship"]

    mentak.produce("flagship")
    assert mentak.units("102") == {"flagship": 1, "carrier": 1}


def test_faq_67_infantry_that_fought_with_the_alastor_cannot_be_salvaged(scene):
    holdings = {"technologies": ["Salvage Operations"], "trade_goods": 12}
    mentak = scene.seat("mentak", units={"101": "2 carriers"}, **holdings)
    nekro = scene.seat("nekro", units={"102": "damaged flagship, infantry"})
    scene.dice(HIT, HIT, MISS, MISS, MISS)

    mentak.attack("102", with_="2 carriers")
    nekro.play("The Alastor")

    assert nekro.units("102") == {}
    assert mentak.options == ["flagship"]


@pytest.mark.parametrize(("faction", "pillaged"), [("creuss", True), ("sol", False)])
def test_faq_68_quantum_entanglement_exposes_the_creuss_to_pillage(scene, faction, pillaged):
    scene.tiles({"201": ALPHA, "210": BETA})
    victim = scene.seat(faction, units={"201": "cruiser"}, strategy_cards=["Trade"])
    mentak = scene.seat("mentak", units={"210": "cruiser"})

    victim.play("Trade")

    assert mentak.can_play("Pillage") is pillaged


@pytest.mark.parametrize("technologies", [["Lazax Gate Folding"], []])
def test_faq_68_lazax_gate_folding_exposes_the_winnu_to_pillage(scene, technologies):
    scene.tiles({"201": "Saudor", "210": BETA})
    scene.law("Minister of Exploration", owner="winnu")
    units = {"000": "cruiser", "301": "carrier, infantry"}
    winnu = scene.seat("winnu", units=units, technologies=technologies, trade_goods=2)
    mentak = scene.seat("mentak", units={"210": "cruiser"})

    winnu.attack("201", with_="carrier, infantry")
    winnu.land("infantry on Saudor")

    assert mentak.can_play("Pillage") is bool(technologies)


@pytest.mark.parametrize(("trade_goods", "pillaged"), [(2, 2), (1, 1), (0, 0)])
def test_faq_69_each_trade_good_that_the_saar_scavenge_can_be_pillaged(scene, trade_goods, pillaged):
    scene.tiles({"102": "Abyz"})
    saar = scene.seat("saar", units={"101": "carrier, 2 infantry"}, trade_goods=trade_goods)
    mentak = scene.seat("mentak", units={"103": "cruiser"})

    saar.attack("102", with_="carrier, 2 infantry")
    saar.land("infantry on Abyz, infantry on Fria")
    while mentak.can_play("Pillage"):
        mentak.play("Pillage")

    assert mentak.sheet.trade_goods == pillaged
