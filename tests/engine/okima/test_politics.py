"""Governments, advisers, the cabinet, the underworld, laws and the black market."""

import pytest

from data.okima.vocabulary import Perk
from engine.okima.rules.government import political_actions
from engine.okima.rules.income import state_size
from engine.okima.state.empire import Held
from engine.okima.state.politics import Cube
from engine.okima.state.units import Service


def actions(player):
    player.scene.game.now.took_effect = player.scene.took_effect
    return {
        kind.removesuffix("_action"): count
        for kind, count in political_actions(player.scene.game, player.seat).items()
        if count
    }


def test_there_is_one_free_action_and_a_government_takes_effect_as_politics_end(scene, red):
    red.knows("philosophy").lists("change_government", what="junta")
    assert not red.can("draw_advisers")
    assert not red.lists("commission").can("adopt_policy")

    scene.resolve()
    assert (red.empire.government, red.change) == ("junta", "-9C")


@pytest.mark.parametrize(
    ("card", "extra"),
    [
        ("republic", {"law": 1}),
        ("junta", {"government": 1}),
        ("clan_rule", {"institution": 1}),
        ("lobbycracy", {"treaty": 1}),
        ("commonwealth", {"free": 2, "law": 1}),
        ("empire", {"free": 2, "government": 1}),
        ("spymaster", {"institution": 1}),
        ("right_hand", {"free": 2}),
        ("oratory", {"law": 1}),
        ("mediation", {"treaty": 1}),
        ("secret_service", {"institution": 1}),
        ("hybrid_war", {"institution": 1}),
        ("jurisprudence", {"law": 1}),
        ("celestial_law", {"law": 1}),
        ("interportal_community", {"treaty": 1}),
        ("deep_contacts", {"treaty": 1}),
    ],
)
def test_cards_give_political_actions(red, card, extra):
    assert actions(red.has(passing=[card])) == {"free": 1} | extra


@pytest.mark.parametrize(
    ("cards", "surplus"),
    [
        ("homesteads agronomist", "+4F"),
        ("academies scholar", "+4R"),
        ("levy rackets tolls banker endowment", "+4M"),
        ("arts", "+6C"),
        ("tithes", "+6M"),
        ("voice_of_okima", "+4C"),
        ("agronomy rations", "+3F"),
        ("field_trials", "+3R"),
        ("salons propaganda", "+3C"),
        ("patents", "+3M"),
    ],
)
def test_cards_give_income(red, cards, surplus):
    assert {red.has(passing=[card]).surplus for card in cards.split()} == {surplus}


@pytest.mark.parametrize(
    ("card", "action", "wishes", "change"),
    [
        ("arsenals", "build_ships", {"what": "corvette"}, "-1M -1S"),
        ("procurement", "build_ships", {"what": "fighter"}, "-1M -1S"),
        ("arsenals", "build_ships", {"what": "colony_ship"}, "-5F -1S"),
        ("conscription", "raise_troops", {"what": "tank"}, "-1F -1G"),
        ("shortcuts", "research_technology", {"what": "automation"}, "-2R"),
        ("open_science", "research_technology", {"what": "automation"}, "-2R"),
        ("land_grants", "raise_colony", {}, "-7F"),
        ("road_bonds", "build_route", {}, "-3M -1G"),
        ("engineer", "build", {"what": "fortress"}, "-4M -3G"),
        ("standard_parts", "equip", {"unit": "transport", "what": "thrusters"}, "-1M"),
    ],
)
def test_cards_make_purchases_cheaper_but_not_below_one(red, card, action, wishes, change):
    assert red.knows("light_ships defence_groups drives_1").has(passing=[card]).does(action, **wishes).change == change


def test_a_special_government_has_one_holder_and_level_two_needs_vision(red, blue):
    blue.has(government="clan_rule")

    assert red.knows("philosophy").choices("change_government") == {"republic", "junta", "lobbycracy"}


@pytest.mark.parametrize(("government", "policies"), [("empire", ["levy", "arsenals"]), ("commonwealth", ["arsenals"])])
def test_a_tied_policy_goes_on_only_under_the_successor(red, government, policies):
    red.knows("philosophy vision").has(government="junta", policies={"levy": 1, "arsenals": 1})

    assert list(red.does("change_government", what=government).empire.policies) == policies


def test_a_polymorphic_cabinet_changes_at_once_and_without_an_action(red):
    red.knows("philosophy polymorphic_cabinet").lists("change_government", what="junta")

    red.lists("adopt_policy", what="levy").does("adopt_policy", what="arsenals")

    assert (red.change, list(red.empire.policies)) == ("-11C", ["levy", "arsenals"])


def test_a_policy_or_an_adviser_is_given_up_freely(scene, red):
    red.has(policies={"charter": 1}, adviser=["banker"])
    assert state_size(scene.game, "red") == 5

    red.lists("give_up", what="charter").does("give_up", what="banker")

    assert (red.surplus, state_size(scene.game, "red")) == ("", 4)


def test_of_two_advisers_one_is_kept_and_the_display_holds_three(scene, red):
    scene.game.advisers_on_display = ["admiral", "marshal", "engineer"]
    scene.on_top("adviser_deck", "banker", "scholar")
    red.does("draw_advisers")
    assert "Banker" not in scene.said()

    scene.orders()
    red.goes_on(which="scholar").scene.resolve()

    assert (red.empire.adviser_hand, scene.game.advisers_on_display) == (["scholar"], ["marshal", "engineer", "banker"])


@pytest.mark.parametrize(("technology", "change"), [("", "-31C"), ("excellence", "-25C")])
def test_an_adviser_is_recruited_and_promoted_twice_for_two_points(scene, red, technology, change):
    red.knows(f"expert_council {technology}").has(adviser_hand=["banker", "scholar"]).does(
        "recruit_adviser", what="banker"
    )
    assert not red.can("recruit_adviser")
    assert red.choices("promote_adviser") == {"salons", "road_bonds"}

    red.does("promote_adviser", what="salons")
    assert red.points == 0
    red.does("promote_adviser", what="endowment")

    assert (red.change, red.points, red.can("promote_adviser")) == (change, 2, False)


@pytest.mark.parametrize(
    ("action", "wishes", "change"),
    [
        ("sell_action", {}, "+1C"),
        ("analyse_findings", {"what": 2}, "+6R"),
        ("import_parts", {}, "-5M +1G +1S"),
        ("development_aid", {}, "-5C"),
        ("commission", {"which": "law_action"}, "-1C"),
    ],
)
def test_the_cabinet_takes_no_political_action(red, action, wishes, change):
    red.has(government="republic", hand=[Held("lode")] * 2).lists(action, **wishes)
    assert red.can("draw_advisers")

    red.scene.resolve()
    assert red.change == change


def test_there_are_two_commissions_a_round(red):
    assert not red.lists("commission").lists("commission").can("commission")


@pytest.mark.parametrize(("stock", "can"), [("20M 20F 5R 0C", True), ("20M 20F 4R 0C", False)])
def test_45_resources_buy_a_point(red, stock, can):
    assert red.holds(stock).can("council_gift") is can

    if can:
        assert (red.does("council_gift").points, red.change) == (1, "-50M -50F -50R -50C")


def test_a_delegation_takes_diplomats_from_home_to_home(red):
    red.character("301", "diplomat").does("send_delegation")

    assert (red.change, red.at("310")) == ("-3C", {"research_ship": 1})


def test_the_kosme_lend_one_advanced_ship_of_a_class_for_a_round(scene, red):
    red.lists("kosme_protection", what="kosme_destroyer")
    assert "kosme_frigate" not in red.choices("kosme_protection")

    scene.resolve()
    assert (red.change, red.at("301"), red.surplus) == ("-6C", {"kosme_destroyer": 1}, "")
    scene.end_phase()
    assert red.at("301") == {}


@pytest.mark.parametrize(("blamed", "change", "sanctions"), [("no_framing", "-9M", (1, 0)), ("green", "-13M", (0, 1))])
def test_a_contract_killing_of_a_diplomat_brings_sanctions_on_whoever_takes_the_blame(stage, blamed, change, sanctions):
    scene = stage(3)
    scene.blue.character("101", "diplomat").empire.civil[0].known = True

    red = scene.red.has(networks={"101": 2}).does("contract_killing", whom=blamed)

    assert (scene.blue.empire.civil, red.change) == ([], change)
    assert (red.empire.sanctions, scene.green.empire.sanctions) == sanctions


def test_an_unknown_character_cannot_be_killed(red, blue):
    blue.character("101", "agent")

    assert not red.can("contract_killing")


def test_secret_routes_move_a_fleet_now_and_start_no_battle(scene, red):
    scene.neutrals("302", "pirate")
    red.units("301", "cruiser").has(networks={"301": 3})
    assert red.choices("secret_routes", what="fleet/301") == {"318", "201"}

    red.does("secret_routes", where="201")

    assert (red.change, red.at("201"), red.can("move")) == ("-7M", {"cruiser": 1}, False)


def test_hired_pirates_serve_for_a_round_and_shun_danger(scene, red):
    scene.neutrals("301", "2 pirate")
    scene.lay("302", "storm")
    scene.hide("318", "anomaly")
    red.does("hire_pirates")
    assert (red.choices("move", units="2 pirate"), red.can("scrap_unit")) == ({"301", "201"}, False)

    red.moves("2 pirate", "301", "201").scene.resolve()
    scene.end_phase()
    assert (red.change, red.empire.warships, scene.game.fleets) == ("-3M", [], {"201": ["neutral"]})


def test_under_the_clans_nobody_hires_pirates_and_prices_are_theirs(scene, red, blue):
    scene.neutrals("101", "pirate")
    blue.has(government="clan_rule").orders("markup", "red", "+2")

    assert not red.can("hire_pirates")
    assert red.does("lure_pirates").change == "-5M"
    assert "pirate_nest" in scene.game.decks["asteroid_deck"].cards[:2]


@pytest.mark.parametrize(("police", "change"), [("", "-3M"), ("police", "-5M")])
def test_a_smuggling_ring_gives_two_networks_and_police_make_it_dearer(red, blue, police, change):
    blue.character("301", police)
    assert {"310", "301"}.isdisjoint(red.choices("smuggling_ring"))

    red.does("smuggling_ring", where="105")

    assert (red.change, red.empire.networks) == (change, {"301": 1, "105": 1})


def test_witnesses_act_as_an_agent_without_its_technology_but_need_an_action(scene, red, blue):
    blue.knows("automation")
    red.units("310", "transport").lists("hire_witnesses")
    assert not red.can("build_network")

    red.lists("commission").does("build_network")

    assert (red.change, red.empire.networks) == ("-6M -4C", {"310": 1})


def test_a_hidden_yard_builds_a_research_ship_on_a_network(red):
    red.has(networks={"105": 2}).does("hidden_yard")

    assert (red.change, red.at("105")) == ("-4M", {"research_ship": 1})


def vote(scene, **votes):
    """Nobody buys votes, and abstentions earn what is suggested."""
    while (question := scene.game.questions[0]).topic != "list":
        scene.answer(question.seat, votes.get(question.seat, "") if question.topic == "vote" else question.suggest())


@pytest.mark.parametrize(("against", "passes"), [("against/free_trade", True), ("2 against/free_trade", False)])
def test_a_law_is_drawn_proposed_and_needs_more_yes_than_no(scene, red, against, passes):
    scene.on_top("law_deck", "free_trade")
    assert not red.does("draft_law").can("draft_law")

    red.does("propose_law", what="free_trade")
    vote(scene, red="2 for/free_trade", blue=against)

    assert (("free_trade" in scene.game.laws), red.empire.bills) == (passes, [])


def test_laws_wait_until_everyone_is_met(stage):
    assert not stage(3).red.has(met=["blue"]).can("propose_law")


@pytest.mark.parametrize(
    ("law", "change"), [("free_trade", 1), ("disarmament", -1), ("progressive_tax", -4), ("heritage_fund", 1)]
)
def test_a_law_changes_the_income_of_those_whom_it_concerns(scene, red, blue, law, change):
    red.knows("drives_1").colony("201", 3).units("301", "cruiser, frigate").has(gifts=1)
    before = sum(red.income.values())

    scene.game.laws[law] = "blue"

    assert (red.surplus and sum(red.income.values()) - before, blue.surplus) == (change, "")


@pytest.mark.parametrize(
    ("bill", "laws", "sanctions"), [("repeal/settlement_act", {}, 1), ("repeal/red", {"settlement_act": "blue"}, 0)]
)
def test_a_repeal_removes_a_law_or_a_level_of_sanctions(scene, red, bill, laws, sanctions):
    scene.game.laws["settlement_act"] = "blue"
    assert red.has(sanctions=1).surplus == "-2M"

    red.does("propose_law", what=bill)
    assert state_size(scene.game, "blue") == 5
    vote(scene, red=f"for/{bill}")

    assert (scene.game.laws, red.empire.sanctions) == (laws, sanctions)


def test_embassies_and_influence_give_votes_and_sanctions_take_them(scene, red, blue):
    red.built("embassy", "310").has(passing=["arts"], bills=["free_trade"]).knows("interportal_community")
    blue.colony("309", 3).has(sanctions=1)
    scene.game.cubes = [Cube("red", "blue", "free_trade"), Cube("red", "blue", "open_science")]

    red.does("propose_law", what="free_trade")
    assert red.question.prompt.values == {"count": 4}
    for seat in ("red", "blue"):
        scene.answer(seat, 0)

    assert [player.question.by_id["for/free_trade"].most for player in (red, blue)] == [2 + 1 + 1, 5 - 1 - 1]


@pytest.mark.parametrize(("bid", "winner", "changes"), [(4, "red", ("-4M", "")), (5, "blue", ("", "-5M"))])
def test_only_the_highest_sealed_bid_is_paid_and_a_tie_goes_by_turn_order(scene, red, blue, bid, winner, changes):
    scene.game.market = ["relics"]
    red.lists("bid", amount=4)
    blue.does("bid", amount=bid)

    assert ((red.change, blue.change), scene.game.empires[winner].hand) == (changes, [Held("relics")])


def test_the_fixer_gives_an_action(scene, red):
    red.has(hand=[Held("fixer")])
    scene.politics()

    red.lists("sell_action").lists("play_card").does("sell_action")

    assert (red.change, red.empire.actions.get(Perk.FREE_ACTION)) == ("+2C", None)


def test_mercenaries_cost_half_and_double_upkeep(red):
    red.does("hire_mercenaries", units="standard_cruiser, standard_corvette")

    assert (red.change, red.surplus, {ship.service for ship in red.empire.warships}) == (
        "-7M",
        "-3M",
        {Service.MERCENARY},
    )
