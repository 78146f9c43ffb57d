"""The Nomad."""

import pytest

from data.ti4 import Phase, Rule
from engine.core.question import Refusal
from engine.ti4.rules.leaders import deal_leaders
from engine.ti4.rules.trade_goods import GainTradeGoods, ReceiveGoods
from tests.actor import refused


def test_the_company_deals_three_agents(scene):
    nomad = scene.seat("nomad")

    scene.start(prepare=lambda game: deal_leaders(game, "nomad"))

    assert nomad.sheet.leaders == ["artuno_the_betrayer", "field_marshal_mercer", "the_thundarian"]


@pytest.mark.parametrize(("planets", "goods"), [([], 1), (["Mecatol Rex"], 0)])
def test_future_sight_pays_for_a_vote_that_wins(scene, planets, goods):
    nomad, sol = scene.seat("nomad"), scene.seat("sol", planets=planets)
    scene.seat("hacan", exhausted=["Arretze", "Hercant", "Kamdorn"])
    scene.start(Phase.AGENDA, agendas=["Fleet Regulations"])

    sol.vote("against")
    nomad.vote("for")

    assert nomad.sheet.trade_goods == goods


def test_future_sight_pays_for_a_right_prediction(scene):
    nomad, sol = scene.seat("nomad", hand=["Imperial Rider"]), scene.seat("sol")
    scene.seat("hacan", exhausted=["Arretze", "Hercant", "Kamdorn"])
    scene.start(Phase.AGENDA, agendas=["Fleet Regulations"])

    nomad.play("Imperial Rider", "for")
    sol.vote("for")

    assert nomad.sheet.trade_goods == 1


def test_the_cavalry_lends_one_ship_the_flagship_and_a_plain_one_is_lost_first(scene):
    sol = scene.seat("sol", units={"101": "2 cruisers"}, notes=["the_cavalry/nomad"])
    hacan = scene.seat("hacan", units={"102": "cruiser, carrier, fighter"})
    nomad = scene.seat("nomad", technologies=["Memoria II"])
    scene.dice(5, 1, 1, 1, 1, 1, 10, 10, 5, 5, 1, 1)

    sol.attack("102", with_="2 cruisers")
    sol.play("The Cavalry")
    sol.assign(sustain="cruiser", lose="cruiser")

    assert (hacan.units("102"), sol.damaged("102"), scene.dice_left) == ({}, {"cruiser": 1}, [])
    assert "the_cavalry/nomad" in nomad.sheet.notes


def test_the_cavalry_does_not_ride_against_the_nomad(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, notes=["the_cavalry/nomad"])
    scene.seat("nomad", units={"102": "cruiser"})
    scene.dice(10, 1)

    sol.attack("102", with_="cruiser")

    assert sol.topic == "end_turn"


def test_temporal_command_suite_readies_artuno_who_pays_out_once(scene):
    nomad = scene.seat("nomad", leaders=["Artuno the Betrayer"], technologies=["Temporal Command Suite"])

    scene.interrupt(GainTradeGoods(player="nomad", count=3))
    nomad.play("Artuno the Betrayer")
    nomad.play("Temporal Command Suite")

    assert (nomad.sheet.trade_goods, nomad.sheet.exhausted[-1], nomad.topic) == (6, "temporal_command_suite", "action")


def test_temporal_command_suite_allows_one_transaction_with_a_stranger_out_of_turn(scene):
    sol = scene.seat("sol", strategy_cards=["Trade"])
    cabal = scene.seat("cabal", leaders=["The Stillness of Stars"], trade_goods=2)
    nomad = scene.seat("nomad", technologies=["Temporal Command Suite"])

    sol.play("Trade")
    cabal.play("The Stillness of Stars", "cruiser")
    nomad.play("Temporal Command Suite")
    assert nomad.topic == "negotiate"
    cabal.offer(nomad, give={"trade_good": 1})
    nomad.accept(cabal)
    cabal.offer(nomad, give={"trade_good": 1})

    assert (nomad.sheet.trade_goods, sol.topic) == (1, "invite")
    assert "the_stillness_of_stars" not in cabal.sheet.exhausted
    with refused(Rule.TRANSACTIONS):
        nomad.accept(cabal)


@pytest.mark.parametrize(("technologies", "system"), [([], "104"), (["Memoria II"], "207")])
def test_only_the_memoria_is_adjacent_to_its_mechs(scene, technologies, system):
    scene.tiles({"104": "Wellon"})
    nomad = scene.seat("nomad", units={"301": "flagship, carrier", "Wellon": "mech"}, technologies=technologies)

    nomad.activate(system)

    assert [option for option in nomad.options if "mech" not in option] == ["flagship/301"]


def test_the_memoria_does_not_retreat_to_its_mechs(scene):
    scene.tiles({"104": "Wellon"})
    sol = scene.seat("sol", units={"201": "cruiser"})
    nomad = scene.seat("nomad", units={"101": "flagship", "Wellon": "mech"})
    scene.dice(1, 10, 1)

    sol.attack("101", with_="cruiser")

    assert (sol.units("101"), nomad.topic) == ({}, None)


def test_a_quantum_manipulator_takes_a_hit_for_a_ship_and_no_direct_hit(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, hand=["Direct Hit"])
    nomad = scene.seat("nomad", units={"102": "carrier, mech"})
    scene.dice(10, 10)

    sol.attack("102", with_="cruiser")
    assert nomad.options == ["mech/sustain", "carrier/lose"]
    nomad.sustain("mech")

    assert (nomad.units("102"), sol.topic) == ({"carrier": 1, "mech": 1}, "end_turn")


def test_a_quantum_manipulator_takes_no_hit_of_a_space_cannon(scene):
    scene.tiles({"102": "Wellon"})
    nomad = scene.seat("nomad", units={"101": "carrier, mech"})
    sol = scene.seat("sol", units={"Wellon": "pds"})
    scene.dice(10)

    nomad.attack("102", with_="carrier, mech")
    sol.take_suggestion("space_cannon")

    assert scene.game.units_of("nomad") == []


def test_artuno_pays_out_in_the_status_phase(scene):
    nomad = scene.seat("nomad", leaders=["Artuno the Betrayer"])

    scene.interrupt(GainTradeGoods(player="nomad", count=2))
    nomad.play("Artuno the Betrayer")
    assert nomad.sheet.trade_goods == 2
    nomad.pass_()
    scene.play_on("strategy_card")

    assert (nomad.sheet.trade_goods, nomad.sheet.stashed_goods, nomad.sheet.exhausted) == (4, {}, [])


def test_artuno_doubles_no_goods_of_another_player(scene):
    nomad = scene.seat("nomad", leaders=["Artuno the Betrayer"])
    scene.seat("sol", trade_goods=2)

    scene.interrupt(ReceiveGoods(player="nomad", giver="sol", count=2))

    assert nomad.topic == "action"


def test_artuno_doubles_no_goods_on_a_strategy_card(scene):
    nomad = scene.seat("nomad", leaders=["Artuno the Betrayer"])
    scene.start(Phase.STRATEGY, prepare=lambda game: game.strategy_cards.update(trade=2))

    nomad.choose("Trade")

    assert (nomad.sheet.trade_goods, nomad.topic) == (2, None)


def test_field_marshal_mercer_lets_another_player_bring_troops_from_under_a_token(scene):
    scene.tiles({"101": "Wellon"})
    sol = scene.seat("sol", units={"Jord": "damaged mech, 2 infantry"}, planets=["Wellon"], activated=["301"])
    nomad = scene.seat("nomad", leaders=["Field Marshal Mercer"])

    sol.activate("101")
    sol.end_turn()
    nomad.play("Field Marshal Mercer")
    sol.pick_units("damaged mech, infantry")

    assert (sol.units("Wellon"), sol.damaged("101")) == ({"infantry": 1, "mech": 1}, {"mech": 1})


def test_field_marshal_mercer_needs_an_active_system(scene):
    sol = scene.seat("sol", units={"Jord": "2 infantry"}, planets=["Mecatol Rex"])
    nomad = scene.seat("nomad", leaders=["Field Marshal Mercer"])

    sol.pass_()

    assert nomad.topic == "action"


def test_the_thundarian_has_both_sides_roll_again_with_the_boosts_of_the_round(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, hand=["Morale Boost"])
    hacan = scene.seat("hacan", units={"102": "cruiser"})
    nomad = scene.seat("nomad", leaders=["The Thundarian"])
    scene.dice(1, 10, 6, 1)

    sol.attack("102", with_="cruiser")
    sol.play("Morale Boost")
    nomad.play("The Thundarian")

    assert (sol.units("102"), hacan.units("102")) == ({"cruiser": 1}, {})


def test_the_thundarian_works_on_the_ground_and_again_once_readied(scene):
    scene.tiles({"102": "Wellon"})
    own = {"leaders": ["The Thundarian"], "technologies": ["Temporal Command Suite"]}
    nomad = scene.seat("nomad", units={"101": "carrier, infantry"}, **own)
    scene.seat("hacan", units={"Wellon": "infantry"})
    scene.dice(1, 10, 1, 10, 10, 1)

    nomad.attack("102", with_="carrier, infantry")
    nomad.land("infantry")
    nomad.play("The Thundarian")
    nomad.play("Temporal Command Suite")
    nomad.play("The Thundarian")

    assert "wellon" in nomad.planets


def test_the_thundarian_does_not_undo_a_barrage(scene):
    nomad = scene.seat("nomad", units={"101": "destroyer"}, leaders=["The Thundarian"])
    hacan = scene.seat("hacan", units={"102": "carrier, destroyer, fighter"})
    scene.dice(10, 1, 1, 1, 1)

    nomad.attack("102", with_="destroyer")

    assert ("fighter" in hacan.units("102"), scene.dice_left) == (False, [])


@pytest.mark.parametrize("unlocked", [True, False])
def test_navarch_feng_makes_the_flagship_free(scene, unlocked):
    nomad = scene.seat("nomad", units={"Arcturus": "space dock"}, leaders=["Navarch Feng"] * unlocked)

    nomad.activate("301")
    assert ("flagship" in nomad.options) is unlocked
    if unlocked:
        nomad.produce("flagship")

    assert nomad.exhausted_planets == []


@pytest.mark.parametrize(("objective", "unlocked"), [("Unveil Flagship", True), ("Corner the Market", False)])
def test_navarch_feng_unlocks_with_a_secret_objective(scene, objective, unlocked):
    nomad = scene.seat("nomad", scored=[objective], locked=["Navarch Feng"])

    nomad.activate("101")

    assert bool(nomad.sheet.leaders) is unlocked


def test_ahk_syl_siven_frees_the_flagship_and_only_what_it_carries(scene):
    units = {"301": "flagship, cruiser, fighter", "Arcturus": "3 infantry", "202": "carrier"}
    technologies = ["Fighter II", "Carrier II"]
    nomad = scene.seat("nomad", units=units, activated=["301"], leaders=["Ahk-Syl Siven"], technologies=technologies)

    nomad.play("Ahk-Syl Siven")
    nomad.end_turn()
    nomad.activate("201")
    for fleet in ("cruiser", "fighter", "flagship, carrier, fighter, 3 infantry"):
        with pytest.raises(Refusal):
            nomad.move(fleet)
    nomad.move("flagship, 3 infantry")

    assert nomad.units("201") == {"flagship": 1, "infantry": 3}


def test_ahk_syl_siven_lets_no_other_ship_load_under_a_token(scene):
    units = {"104": "flagship", "Arcturus": "infantry", "302": "carrier"}
    nomad = scene.seat("nomad", units=units, activated=["301"], leaders=["Ahk-Syl Siven"], technologies=["Carrier II"])

    nomad.play("Ahk-Syl Siven")
    nomad.end_turn()
    nomad.activate("318")

    assert nomad.options == ["carrier/302"]


def test_the_goods_of_a_copied_artuno_lie_on_ssruu(scene):
    yssaril = scene.seat("yssaril", leaders=["Ssruu"])
    scene.seat("nomad", leaders=["Artuno the Betrayer"])

    scene.interrupt(GainTradeGoods(player="yssaril", count=2))
    yssaril.play("Artuno the Betrayer")

    assert yssaril.sheet.stashed_goods == {"ssruu": 2}
