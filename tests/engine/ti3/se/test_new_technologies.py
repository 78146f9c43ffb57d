import pytest

from data.ti3 import Phase, Rule
from engine.core.abilities.queries import settle
from engine.ti3.rules.immunity import may_target
from engine.ti3.rules.mines import MineRisk
from tests.engine.ti3.gunnery import needs
from tests.engine.ti3.scene import refused

with_and_without = pytest.mark.parametrize("has", [True, False])


@pytest.fixture(autouse=True)
def _with_race_technologies(scene):
    scene.sets, scene.options = ("se",), ["race_technologies"]


def seat(scene, race, technology, has=True, **holdings):
    return scene.seat(race, technologies=[technology] * has, **holdings)


@with_and_without
def test_automated_defense_turrets_help_only_the_barrage(scene, has):
    sol = seat(scene, "sol", "Automated Defense Turrets", has, units={"201": "destroyer"})
    scene.seat("norr", units={"101": "carrier, fighter"})
    scene.dice(*[1] * (2 + has), 1, 10, 10)

    sol.attack("101", "destroyer")

    assert (needs(scene, "Sol"), list(scene.dice_left)) == ([[7 if has else 9], [9]], [])


@pytest.mark.parametrize("swaps", [True, False])
def test_hyper_metabolism(scene, swaps):
    norr = seat(scene, "norr", "Hyper Metabolism", hand=["Morale Boost"])
    scene.start(Phase.STATUS, action_deck=["Sabotage"] * 4)

    norr.choose(*["Hyper Metabolism"] * swaps)
    if swaps:
        norr.choose("Morale Boost", topic="discard")

    assert (norr.sheet.action_cards.count("sabotage"), norr.question.most) == (1 + swaps, 11)


@pytest.mark.parametrize(("has", "system", "needed"), [(True, "101", 7), (True, "102", 8), (False, "102", 6)])
def test_maneuvering_jets_dodge_pds_and_mines(scene, has, system, needed):
    scene.tiles({"101": "Wellon"})
    norr = seat(scene, "norr", "Maneuvering Jets", has, units={"201": "cruiser"})
    sol = seat(scene, "sol", "Deep Space Cannon", units={"Wellon": "pds"})
    scene.dice(1)

    norr.attack(system, "cruiser")
    sol.take_suggestion("fire")

    assert (needs(scene, "Sol"), settle(scene.game, MineRisk("norr")).needs) == ([[needed]], 9 + has)


@with_and_without
def test_maneuvering_jets_cross_an_ion_storm(scene, has):
    scene.tiles({"201": "ion_storm"})
    sol = seat(scene, "sol", "Maneuvering Jets", has, units={"301": "cruiser"})

    sol.activate("101")

    assert (sol.topic == "move") is has


@with_and_without
def test_nano_technology(scene, has):
    sol = seat(scene, "sol", "Nano Technology", has, units={"000": "dreadnought, carrier, ground force"})

    sol.activate("000")
    sol.land("ground force on Mecatol Rex")

    dreadnought, carrier, _troops = scene.game.units_of("sol")
    aims = [("yssaril", dreadnought), ("yssaril", carrier), ("sol", dreadnought)]
    assert [may_target(scene.game, player, "direct_hit", ship) for player, ship in aims] == [not has, True, True]
    assert bool(sol.exhausted_planets) is not has


@pytest.mark.parametrize("goods", [5, 6])
def test_production_centers(scene, goods):
    hacan, sol = seat(scene, "hacan", "Production Centers", trade_goods=goods), scene.seat("sol")

    assert hacan.can_play("Production Centers") is (goods < 6)
    if goods < 6:
        hacan.play("Production Centers", "sol")
        assert (hacan.sheet.trade_goods, sol.sheet.trade_goods, hacan.counters[2]) == (9, 2, 1)


@pytest.mark.parametrize("system", ["310", "311"])
def test_the_spatial_conduit_leads_only_to_a_controlled_system(scene, system):
    jolnar = seat(scene, "jolnar", "Spatial Conduit Network", units={"301": "dreadnought", "310": "carrier"})

    jolnar.activate(system)
    assert jolnar.can_play("Spatial Conduit Network") is (system == "310")
    if system == "310":
        jolnar.play("Spatial Conduit Network")
        jolnar.move("dreadnought")
        assert jolnar.units("310") == {"dreadnought": 1, "carrier": 1}


@pytest.mark.parametrize(
    ("race", "technologies", "ship", "room"),
    [
        ("l1z1x", ["Stasis Capsules", "Dreadnought Invasion Pod"], "dreadnought", 2),
        ("l1z1x", ["Stasis Capsules", "Dreadnought Invasion Pod"], "cruiser", 1),
        ("sol", ["Mark II Advanced Carriers"], "carrier", 8),
    ],
)
def test_larger_holds(scene, race, technologies, ship, room):
    player = scene.seat(race, units={"000": ship, "Mecatol Rex": "9 ground forces"}, technologies=technologies)

    player.attack("101", ship)

    assert player.question.room({}, player.question.options[0]) == room


@with_and_without
def test_mark_ii_carriers_sustain_damage(scene, has):
    sol = seat(scene, "sol", "Mark II Advanced Carriers", has, units={"201": "carrier"})
    scene.seat("norr", units={"101": "cruiser"})
    scene.dice(10, 10)

    sol.attack("101", "carrier")

    assert bool(sol.damaged("101")) is has


@with_and_without
def test_l4_disruptors_make_the_munitions_free_and_not_double(scene, has):
    letnev = seat(scene, "letnev", "L4 Disruptors", has, units={"000": "carrier, ground force"}, trade_goods=2)
    scene.seat("sol", units={"Mecatol Rex": "ground force"})
    scene.dice(6, 1)

    letnev.activate("000")
    letnev.land("ground force on Mecatol Rex")
    if not has:
        letnev.play("letnev_munitions")

    assert (needs(scene, "Letnev"), letnev.sheet.trade_goods) == ([[6]], 2 * has)


@pytest.mark.parametrize("wins", [True, False])
def test_salvage_operations(scene, wins):
    mentak = seat(scene, "mentak", "Salvage Operations", units={"201": "carrier"}, exhausted=["moll_primus"])
    scene.seat("sol", units={"101": "cruiser"})
    scene.dice(10, 1 if wins else 10)

    mentak.attack("101", "carrier")
    if wins:
        mentak.produce("cruiser")

    assert (mentak.units("101"), mentak.sheet.trade_goods) == (({"carrier": 1, "cruiser": 1}, 0) if wins else ({}, 2))


@pytest.mark.parametrize(("system", "fleet"), [("101", 2), ("304", 3)])
def test_the_telepathic_mind_weapon_guards_controlled_systems(scene, system, fleet):
    sol = scene.seat("sol")
    seat(scene, "naalu", "Telepathic Mind Weapon", units={"101": "cruiser"})

    sol.activate(system)

    assert sol.counters[1] == fleet


@pytest.mark.parametrize(("dice", "left"), [((1, 10, 1, 10), {}), ((1, 10, 1, 9), {"cruiser": 2})])
def test_the_berserker_genome_strikes_back_on_a_ten(scene, dice, left):
    norr = seat(scene, "norr", "Berserker Genome", units={"201": "cruiser"})
    sol = scene.seat("sol", units={"101": "2 cruisers"})
    scene.dice(*dice)

    norr.attack("101", "cruiser")

    assert (sol.units("101"), list(scene.dice_left)) == (left, [])


def test_the_berserker_genome_is_for_the_first_round_only(scene):
    norr = seat(scene, "norr", "Berserker Genome", units={"201": "cruiser"})
    sol = scene.seat("sol", units={"101": "cruiser"})
    scene.dice(1, 1, 1, 10, 10)

    norr.attack("101", "cruiser")

    assert (sol.units("101"), list(scene.dice_left)) == ({"cruiser": 1}, [10])


def test_diplomats_end_one_action_a_round(scene):
    sol = scene.seat("sol", units={"201": "cruiser"})
    xxcha = seat(scene, "xxcha", "Diplomats", units={"101": "cruiser"}, passed=True)

    sol.activate("101")
    xxcha.play("Diplomats")
    assert (sol.counters[0], scene.game.systems["101"].counters, sol.topic) == (2, [], "action")
    sol.activate("101")

    assert sol.topic == "move"


@pytest.mark.parametrize("blockaded", [True, False])
def test_shuttle_logistics(scene, blockaded):
    scene.tiles({"101": "Wellon"})
    yssaril = seat(scene, "yssaril", "Shuttle Logistics", units={"Wellon": "2 ground forces"}, planets=["Mecatol Rex"])
    scene.seat("sol", units={"000": "cruiser" * blockaded})
    scene.start(Phase.STATUS)

    assert yssaril.can_play("Shuttle Logistics") is not blockaded
    if not blockaded:
        yssaril.play("Shuttle Logistics")
        yssaril.land("2 ground forces to Mecatol Rex")
        assert yssaril.units("Mecatol Rex") == {"ground_force": 2}


@with_and_without
def test_the_magmus_reactor(scene, has):
    units = {"101": "war sun", "muaat": "space dock"}
    technologies = ["war_sun_technology", *["Magmus Reactor"] * has]
    muaat = scene.seat("muaat", units=units, technologies=technologies, exhausted=["muaat"], trade_goods=12)

    muaat.activate("301")
    if has:
        muaat.move("war sun")
    muaat.produce("war sun")

    assert (muaat.units("301"), muaat.sheet.trade_goods) == ({"war_sun": 1 + has}, 2 * has)


def test_the_floating_factory(scene):
    saar = seat(scene, "saar", "Floating Factory", units={"101": "space dock", "301": "space dock"})

    saar.activate("101")
    assert saar.options == ["space_dock/301"]
    saar.move()
    with refused(Rule.PRODUCTION):
        saar.produce("6 fighters")
    saar.produce("5 fighters")

    assert saar.units("101") == {"space_dock": 1, "fighter": 5}


def test_bioptic_recyclers_take_a_card(scene):
    winnu = seat(scene, "winnu", "Bioptic Recyclers", hand=["Morale Boost"])

    winnu.play("Bioptic Recyclers", "trade_good", "Morale Boost")

    assert (winnu.sheet.trade_goods, winnu.can_play("Bioptic Recyclers")) == (2, False)


@with_and_without
def test_fanaticism_gives_a_second_try(scene, has):
    yin = seat(scene, "yin", "Fanaticism", has, units={"000": "carrier, ground force"})
    scene.seat("sol", units={"Mecatol Rex": "ground force"})
    scene.dice(4, 10, 1)

    yin.activate("000")
    yin.land("ground force on Mecatol Rex")

    assert yin.units("Mecatol Rex") == {"ground_force": 1 + has}


@pytest.mark.parametrize(("holder", "price"), [("norr", 5), ("sol", 13)])
def test_the_books_example_of_the_berserker_genomes_price(scene, holder, price):
    first = scene.seat(holder, strategy_cards=["Technology"], exhausted=["quinarra", "trenlak"] * (holder == "norr"))
    norr = first if holder == "norr" else scene.seat("norr", exhausted=["quinarra", "trenlak"])
    scene.start(prepare=lambda game: setattr(game.players["norr"], "trade_goods", 20))

    first.play("Technology")
    if holder == "sol":
        assert not first.can_play("Berserker Genome")
        first.take_suggestion("research")
        norr.choose("follow")
    norr.choose("Berserker Genome")

    assert norr.sheet.trade_goods == 20 - price


@with_and_without
def test_nano_technology_keeps_off_a_direct_hit(scene, has):
    sol = scene.seat("sol", units={"201": "cruiser"}, hand=["Direct Hit"])
    seat(scene, "hacan", "Nano Technology", has, units={"101": "dreadnought"})
    scene.dice(10, 1, *(1, 10))

    sol.attack("101", "cruiser")

    assert sol.can_play("Direct Hit") is not has
