"""The cards that are played as an action, or at any time."""

import pytest

from data.ti3 import SE, Phase, Rule
from engine.core.draft import Draft
from engine.ti3.rules.command_counters import spare_counters
from tests.engine.ti3.scene import id_of, refused

NEED_A_TARGET = [
    ["Diplomatic Immunity", "Ghost Ship", "Good Year", "Local Unrest", "Lucky Shot", "Massive Transport", "Patrol"],
    ["Plague", "Privateers", "Secret Industrial Agent", "Spacedock Accident", "Stellar Criminals", "Uprising"],
    ["Influence in the Merchants' Guild", "Strategic Bombardment", "Successful Spy", "Transport", "Unexpected Action"],
    ["Voluntary Annexation", "Equipment Sabotage", "Touch of Genius", "Insubordination"],
]


@pytest.mark.parametrize("hand", NEED_A_TARGET)
def test_a_card_with_nothing_to_act_on_is_no_action(scene, hand):
    scene.sets = [SE]
    sol = scene.seat("sol", hand=hand)

    assert sol.options == ["tactical_action", "pass"]


@pytest.mark.parametrize(("planet", "open_planets"), [("Arnor", ["lor"]), ("Jord", ["arnor", "lor"])])
def test_armistice_keeps_one_opponent_off_one_planet(scene, planet, open_planets):
    scene.tiles({"102": "Arnor"})
    sol = scene.seat("sol", planets=["Arnor"], hand=["Armistice"])
    hacan = scene.seat("hacan", units={"203": "carrier, ground force"})

    sol.play("Armistice", "hacan", planet)
    hacan.attack("102", "carrier")

    assert sorted(option.split("/")[1] for option in hacan.options) == open_planets


def test_civil_defense_is_for_a_planet_without_a_pds(scene):
    scene.tiles({"101": "Wellon"})
    sol = scene.seat("sol", units={"Jord": "pds"}, planets=["Wellon"], hand=["Civil Defense"])

    sol.play("Civil Defense")

    assert (sol.units("Wellon"), sol.units("Jord")) == ({"pds": 2}, {"pds": 1})


def test_diplomatic_immunity_shuts_out_the_others_only(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, hand=["Diplomatic Immunity"])
    hacan = scene.seat("hacan")

    sol.play("Diplomatic Immunity")
    hacan.choose("tactical_action")
    assert "101" not in hacan.options
    hacan.choose("102")
    sol.choose("tactical_action")

    assert "101" in sol.options


def test_ghost_ship_avoids_enemy_ships(scene):
    scene.tiles({"101": "wormhole_alpha", "104": "wormhole_beta"})
    sol = scene.seat("sol", hand=["Ghost Ship"])
    scene.seat("hacan", units={"101": "cruiser"})

    sol.play("Ghost Ship")

    assert (sol.units("104"), sol.units("101")) == ({"destroyer": 1}, {})


def test_good_year_does_not_count_the_home_system(scene):
    scene.tiles({"101": "Arnor"})
    sol = scene.seat("sol", planets=["Arnor", "Lor"], hand=["Good Year"])

    sol.play("Good Year")

    assert sol.sheet.trade_goods == 2


def test_the_merchants_guild_breaks_one_agreement(scene):
    sol = scene.seat("sol", hand=["Influence in the Merchants' Guild"])
    scene.seat("hacan")
    scene.agreement(sol=2, hacan=3)
    scene.agreement(hacan=3, yssaril=1)

    sol.play("Influence in the Merchants' Guild", "hacan", "yssaril")

    assert [set(each.contracts) for each in scene.game.agreements] == [{"sol", "hacan"}]


@pytest.mark.parametrize(
    ("troops", "left", "owner"), [(2, {"space_dock": 1, "pds": 1, "ground_force": 1}, "hacan"), (1, {}, None)]
)
def test_a_planet_that_local_unrest_turns_neutral_loses_its_dock_and_pds(scene, troops, left, owner):
    scene.tiles({"101": "Wellon"})
    sol = scene.seat("sol", hand=["Local Unrest"])
    hacan = scene.seat("hacan", units={"Wellon": f"space dock, pds, {troops} ground forces"})

    sol.play("Local Unrest")

    card = scene.game.planets["wellon"]
    assert (hacan.units("Wellon"), card.owner, card.exhausted) == (left, owner, owner is not None)


def test_lucky_shot_spares_carriers_and_distant_ships(scene):
    sol = scene.seat("sol", hand=["Lucky Shot"])
    hacan = scene.seat("hacan", units={"301": "carrier, cruiser", "101": "dreadnought"})

    sol.play("Lucky Shot")

    assert (hacan.units("301"), hacan.units("101")) == ({"carrier": 1}, {"dreadnought": 1})


@pytest.mark.parametrize("card", ["Massive Transport", "Transport"])
@pytest.mark.parametrize(("blockade", "playable"), [("201", False), ("104", True)])
def test_a_transport_needs_a_route_without_enemy_ships(scene, card, blockade, playable):
    scene.tiles({"101": "Wellon", "302": "supernova", "318": "asteroid_field"})
    sol = scene.seat("sol", units={"Jord": "space dock, 4 ground forces"}, planets=["Wellon"], hand=[card])
    scene.seat("hacan", units={blockade: "fighter, carrier"})

    assert sol.can_play(card) is playable
    if playable:
        sol.play(card)
        if card == "Transport":
            with refused(Rule.ACTION_CARDS):
                sol.pick_units("4 ground forces")
            sol.pick_units("3 ground forces")
        assert sol.units("Wellon") == ({"ground_force": 3} if card == "Transport" else {"space_dock": 1})


def test_patrol_leaves_an_activated_system_only(scene):
    sol = scene.seat("sol", units={"101": "2 cruisers", "104": "destroyer"}, activated=["101"], hand=["Patrol"])

    sol.play("Patrol")
    assert not any("destroyer" in option for option in sol.options)
    sol.choose("cruiser/102", "cruiser/201")

    assert (sol.units("102"), scene.game.systems["201"].counters) == ({"cruiser": 1}, ["sol"])


@pytest.mark.parametrize(("dice", "left"), [((2, 7, 10), {"ground_force": 1}), ((2, 4, 6), {})])
def test_plague_kills_on_even_numbers_and_leaves_the_planet(scene, dice, left):
    sol, hacan = scene.seat("sol", hand=["Plague"]), scene.seat("hacan", units={"Arretze": "3 ground forces"})
    scene.dice(*dice)

    sol.play("Plague")

    assert (hacan.units("Arretze"), "arretze" in hacan.planets) == (left, True)


def test_privateers_keep_half_rounded_down(scene):
    sol, hacan = scene.seat("sol", hand=["Privateers"]), scene.seat("hacan", trade_goods=5)

    sol.play("Privateers")

    assert (sol.sheet.trade_goods, hacan.sheet.trade_goods) == (2, 0)


@pytest.mark.parametrize(("enemy", "playable"), [("301", False), ("201", True)])
def test_rally_of_the_people_is_not_for_a_blockade(scene, enemy, playable):
    sol = scene.seat("sol", hand=["Rally of the People"])
    scene.seat("hacan", units={enemy: "destroyer"})

    assert sol.can_play("Rally of the People") is playable
    if playable:
        sol.play("Rally of the People")
        assert sol.units("301") == {"dreadnought": 1}


def test_the_messiah_puts_nobody_on_a_trade_station(scene):
    scene.sets = [SE]
    scene.tiles({"101": "Tsion"})
    sol = scene.seat("sol", planets=["Tsion", "Mecatol Rex"], hand=["Rise of a Messiah"])

    sol.play("Rise of a Messiah")

    assert [len(sol.units(planet)) for planet in ("Jord", "Mecatol Rex", "Tsion")] == [1, 1, 0]


@pytest.mark.parametrize(("card", "docks"), [("Secret Industrial Agent", 1), ("Spacedock Accident", 2)])
def test_a_dock_at_home_is_safe_from_agents_and_accidents(scene, card, docks):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", hand=[card])
    hacan = scene.seat("hacan", units={"Wellon": "space dock", "Arretze": "space dock"})

    sol.play(card)
    hacan.activate("102")

    assert ("cruiser/102" in hacan.options, len(scene.game.units_of("hacan"))) == (False, docks)


def test_the_victim_of_stellar_criminals_chooses_half_rounded_down(scene):
    sol, hacan = scene.seat("sol", hand=["Stellar Criminals"]), scene.seat("hacan")

    sol.play("Stellar Criminals")
    hacan.choose("Kamdorn", topic="exhaust")

    assert hacan.exhausted_planets == ["kamdorn"]


@pytest.mark.parametrize(("die", "hand"), [(5, []), (6, ["strategic_bombardment"])])
def test_strategic_bombardment_comes_back_on_six(scene, die, hand):
    sol, hacan = scene.seat("sol", units={"304": "war sun"}, hand=["Strategic Bombardment"]), scene.seat("hacan")
    scene.dice(die)

    sol.play("Strategic Bombardment")

    assert (len(hacan.exhausted_planets), sol.sheet.action_cards) == (3, hand)


def test_the_table_does_not_learn_what_the_spy_takes(scene):
    sol = scene.seat("sol", hand=["Successful Spy"])
    hacan = scene.seat("hacan", hand=["Local Unrest"] * 3)

    sol.play("Successful Spy")

    assert (len(sol.sheet.action_cards), len(hacan.sheet.action_cards)) == (2, 1)
    assert ["Local Unrest" in scene.log(seat) for seat in (None, "sol", "hacan")] == [False, True, True]


def test_unexpected_action_returns_the_counter_to_the_reinforcements(scene):
    sol = scene.seat("sol", activated=["101"], hand=["Unexpected Action"])

    sol.play("Unexpected Action")

    assert (scene.game.systems["101"].counters, sol.counters, spare_counters(scene.game, "sol")) == ([], (3, 3, 2), 8)


def test_uprising_exhausts_a_whole_system_and_no_home(scene):
    scene.tiles({"101": "Arnor"})
    sol, hacan = scene.seat("sol", hand=["Uprising"]), scene.seat("hacan", planets=["Arnor", "Lor"])

    sol.play("Uprising")

    assert sorted(hacan.exhausted_planets) == ["arnor", "lor"]


def test_voluntary_annexation_does_not_reach_through_a_wormhole(scene):
    scene.tiles({"201": "Wellon", "208": "Lodor", "212": "wormhole_alpha"})
    sol = scene.seat("sol", hand=["Voluntary Annexation"])
    scene.start(prepare=lambda game: game.systems["301"].wormhole_counters.extend(game.systems["208"].tile.wormholes))

    sol.play("Voluntary Annexation")

    assert (sol.units("Wellon"), sol.exhausted_planets) == ({"ground_force": 3}, ["wellon"])


def test_war_footing_lasts_until_the_round_ends(scene):
    sol = scene.seat("sol", units={"101": "3 cruisers", "201": "3 destroyers"}, hand=["War Footing"])

    sol.play("War Footing", "101")
    sol.activate("101")
    with refused(Rule.FLEET_SUPPLY):
        sol.move("3 destroyers")
    sol.move("2 destroyers")
    sol.choose("pass")
    scene.play_on(until="remove")

    assert (scene.game.phase, sol.question.least) == (Phase.STATUS, 5 - sol.counters[1])


def test_disclosure_shows_the_hand_to_its_player_alone(scene):
    sol = scene.seat("sol", hand=["Disclosure"])
    hacan = scene.seat("hacan", hand=["Plague", "Uprising"])

    sol.aside({"use/disclosure": 1})
    assert (sol.options, "Plague" in scene.log()) == (["plague", "uprising"], False)
    scene.submit(Draft.of(scene.game, "sol", sol.question.id, [{"uprising": 1}]).command())

    assert (hacan.sheet.action_cards, scene.awaited) == (["plague"], {"sol": "action"})


@pytest.mark.parametrize("agreements", [1, 2])
def test_master_of_trade_takes_two_agreements(scene, agreements):
    sol = scene.seat("sol", exhausted=["Jord", "Mecatol Rex"], hand=["Master of Trade"])
    for partner in ("yssaril", "mentak")[:agreements]:
        scene.agreement(sol=2, **{partner: 1})
    scene.start(Phase.STATUS)

    assert sol.can_play("Master of Trade") is (agreements == 2)
    if agreements == 2:
        sol.play("Master of Trade")
        sol.take_suggestion("refresh")
        assert "Sol refreshes Jord and Mecatol Rex" in scene.log()


@pytest.mark.parametrize(("goods", "discarded"), [(1, True), (0, True), (1, False)])
def test_touch_of_genius_copies_a_discarded_card_for_three_influence(scene, goods, discarded):
    sol = scene.seat("sol", hand=["Touch of Genius"], trade_goods=goods)
    scene.start(prepare=discarding("Rally of the People") if discarded else None)

    assert sol.can_play("Rally of the People") is bool(goods and discarded)
    if goods and discarded:
        sol.play("Rally of the People")
        assert (sol.units("301"), sol.sheet.action_cards, sol.sheet.trade_goods) == ({"dreadnought": 1}, [], 0)


def test_touch_of_genius_is_offered_in_the_window_of_the_card_it_copies(scene):
    sol = scene.seat("sol", units={"201": "dreadnought"}, hand=["Touch of Genius"], trade_goods=1)
    scene.start(prepare=discarding("Flank Speed"))

    sol.activate("000")
    sol.play("Flank Speed")

    assert sol.options == ["dreadnought/201"]


def discarding(card):
    def discard(game):
        game.action_deck.cards.remove(id_of(card))
        game.action_deck.discards.append(id_of(card))

    return discard


@pytest.mark.parametrize(("options", "units"), [([], {"ground_force": 2}), (["shock_troops"], {"shock_troop": 1})])
def test_advanced_reinforcements_offer_a_shock_troop_only_with_the_option(scene, options, units):
    scene.sets, scene.options = [SE], options
    sol = scene.seat("sol", units={"Jord": "ground force"}, hand=["Advanced Reinforcements"])

    sol.play("Advanced Reinforcements", *(["shock_troop"] if options else []))

    assert sol.units("Jord") == {**units, "ground_force": 1 + units.get("ground_force", 0)}


@pytest.mark.parametrize("exhausted", [[], ["Jord"]])
def test_nothing_lowers_the_price_of_alien_technology(scene, exhausted):
    scene.sets = [SE]
    scene.tiles({"101": "Lodor"})
    sol = scene.seat(
        "sol", planets=["Lodor"], exhausted=exhausted, technologies=["Enviro Compensator"], hand=["Alien Technology"]
    )

    assert sol.can_play("Alien Technology") is not bool(exhausted)
    if not exhausted:
        sol.play("Alien Technology", "Stasis Capsules")
        assert sol.question.amount == 4


def test_equipment_sabotage_destroys_only_pds(scene):
    scene.sets = [SE]
    sol = scene.seat("sol", hand=["Equipment Sabotage"])
    hacan = scene.seat("hacan", units={"Arretze": "2 pds, space dock"})

    sol.play("Equipment Sabotage")

    assert hacan.units("Arretze") == {"space_dock": 1}


def test_flawless_strategy_plays_a_card_that_nobody_holds_and_is_followed(scene):
    scene.sets = [SE]
    sol, hacan = scene.seat("sol", hand=["Flawless Strategy"]), scene.seat("hacan", trade_goods=8)

    sol.play("Flawless Strategy")
    assert sorted(sol.options) == ["imperial", "technology", "trade", "warfare"]
    sol.play("Technology", "Antimass Deflectors")

    assert (sol.sheet.technologies, hacan.topic) == (["antimass_deflectors"], "follow")


@pytest.mark.parametrize(("races", "dealt"), [(["sol", "hacan", "norr"], 3), (["sol", "hacan", "norr", "xxcha"], 0)])
def test_three_cards_leave_a_game_in_which_every_strategy_card_is_picked(scene, races, dealt):
    scene.sets = [SE]
    for race in races:
        scene.seat(race)

    assert (
        len({"flawless_strategy", "strategic_shift", "strategic_flexibility"} & {*scene.game.action_deck.cards})
        == dealt
    )
