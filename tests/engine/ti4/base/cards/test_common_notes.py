import pytest

from data.ti4 import Phase, Rule
from engine.ti4.rules.promissory_notes import might_hold
from tests.actor import Actor, refused

SUPPORT = "support_for_the_throne"


@pytest.mark.parametrize("played", [True, False])
def test_a_ceasefire_keeps_its_owners_units_out_and_goes_back(scene, played):
    sol = scene.seat("sol", units={"101": "cruiser"})
    muaat = scene.seat("muaat", units={"102": "carrier"}, notes=["ceasefire/sol"])

    sol.activate("102")
    muaat.play("Ceasefire") if played else muaat.decline()

    assert sol.topic == ("end_turn" if played else "move")
    assert ("ceasefire/sol" in sol.sheet.notes) is played


@pytest.mark.parametrize(("system", "playable"), [("102", True), ("201", False), ("106", False)])
def test_a_ceasefire_needs_a_unit_of_any_kind_in_the_system(scene, system, playable):
    scene.tiles({"102": "Saudor", "201": "Wellon"})
    sol = scene.seat("sol", units={"101": "cruiser"})
    muaat = scene.seat("muaat", units={"Saudor": "space dock"}, planets=["Wellon"], notes=["ceasefire/sol"])
    scene.seat("winnu", units={"106": "cruiser"})

    sol.activate(system)

    assert muaat.can_play("Ceasefire") is playable


def test_a_ceasefire_binds_its_owner_alone(scene):
    sol = scene.seat("sol", units={"101": "cruiser"})
    scene.seat("muaat", units={"102": "carrier"}, notes=["ceasefire/winnu"])
    scene.seat("winnu", units={"103": "cruiser"})

    sol.activate("102")

    assert scene.awaited == {"sol": "move"}


def test_a_ceasefire_stops_neither_cannons_nor_production_and_ends_with_the_action(scene):
    sol = scene.seat("sol", units={"201": "cruiser", "Jord": "pds, space dock"}, technologies=["Fleet Logistics"])
    muaat = scene.seat("muaat", units={"301": "carrier"}, notes=["ceasefire/sol"])
    scene.dice(10)

    sol.activate("301")
    muaat.play("Ceasefire")
    sol.choose("muaat", topic="space_cannon")
    sol.produce("destroyer")
    sol.attack("101", with_="cruiser")

    assert (sol.units("301"), sol.units("101")) == ({"destroyer": 1}, {"cruiser": 1})


def debate(scene, seat="sol", **holdings):
    muaat = scene.seat("muaat", notes=[f"political_secret/{seat}"])
    owner = scene.seat(seat, **holdings)
    scene.start(Phase.AGENDA, agendas=["Fleet Regulations", "Mutiny", "Economic Equality"])
    return muaat, owner


@pytest.mark.parametrize("played", [True, False])
def test_a_political_secret_takes_its_owners_action_cards(scene, played):
    muaat, sol = debate(scene, hand=["Trade Rider"])

    muaat.play("Political Secret") if played else muaat.decline()

    assert sol.can_play("Trade Rider") is not played
    assert ("political_secret/sol" in muaat.sheet.notes_in_play) is played


def test_a_political_secret_takes_its_owners_vote_on_one_agenda(scene):
    muaat, sol = debate(scene)

    muaat.play("Political Secret")
    assert scene.awaited == {"winnu": "vote"}

    while not sol.topic:
        Actor(scene, scene.game.questions[0].seat).take_suggestion()
    assert sol.question.key == "vote:mutiny"


def test_a_political_secret_comes_before_a_quash_from_further_round_the_table(scene):
    muaat, xxcha = debate(scene, "xxcha")

    xxcha.play("Quash")
    muaat.play("Political Secret")

    assert xxcha.tokens == (3, 3, 2)
    assert "Mutiny" not in scene.log()


def test_a_political_secret_leaves_faction_technologies_alone(scene):
    muaat = scene.seat("muaat", notes=["political_secret/xxcha"], hand=["Trade Rider"])
    xxcha = scene.seat("xxcha", technologies=["Instinct Training"])
    scene.start(Phase.AGENDA, agendas=["Fleet Regulations"])

    xxcha.decline()
    muaat.play("Political Secret")
    muaat.play("Trade Rider", "for")

    assert xxcha.can_play("Instinct Training")


def test_a_political_secret_leaves_passive_abilities_alone(scene):
    muaat, hacan = debate(scene, "hacan", hand=["Sabotage"])
    muaat.play("Political Secret")

    hacan.offer(muaat, give={"sabotage": 1})
    muaat.accept(hacan)

    assert muaat.hand == ["sabotage"]


def test_a_political_secret_ends_with_an_agenda_that_is_discarded(scene):
    muaat = scene.seat("muaat", notes=["political_secret/sol"], hand=["Veto"])
    sol = scene.seat("sol")
    scene.start(Phase.AGENDA, agendas=["Fleet Regulations", "Mutiny"])

    muaat.play("Political Secret")
    muaat.play("Veto")

    assert sol.question.key == "vote:mutiny"


@pytest.mark.parametrize("commodities", [0, 4])
@pytest.mark.parametrize("played", [True, False])
def test_a_trade_agreement_takes_all_commodities_at_any_distance(scene, commodities, played):
    sol = scene.seat("sol", strategy_cards=["Trade"], commodities=commodities)
    muaat = scene.seat("muaat", notes=["trade_agreement/sol"])

    sol.play("Trade")
    muaat.play("Trade Agreement") if played else muaat.decline()

    assert (sol.sheet.commodities, muaat.sheet.trade_goods) == ((0, 4) if played else (4, 0))
    assert sol.sheet.trade_goods == 3
    assert ("trade_agreement/sol" in sol.sheet.notes) is played


def test_a_trade_agreement_waits_for_its_owner_to_replenish(scene):
    sol = scene.seat("sol", strategy_cards=["Trade"])
    scene.seat("muaat", notes=["trade_agreement/winnu"])
    scene.seat("winnu")

    sol.play("Trade")

    assert scene.awaited == {"sol": "invite"}


def neighbors(scene):
    return scene.seat("sol", units={"101": "cruiser"}), scene.seat("muaat", units={"102": "cruiser"})


def test_support_for_the_throne_goes_face_up_for_a_point_and_cannot_be_passed_on(scene):
    sol, muaat = neighbors(scene)

    muaat.offer(sol, give={f"{SUPPORT}/muaat": 1})
    sol.accept(muaat)

    assert (sol.sheet.points, sol.sheet.notes_in_play) == (1, [f"{SUPPORT}/muaat"])
    assert "ceasefire/muaat" not in might_hold(scene.game, "sol")
    with refused(Rule.TRANSACTIONS):
        sol.offer(muaat, give={f"{SUPPORT}/muaat": 1})


def test_a_note_that_stays_face_down_is_known_to_be_no_support(scene):
    sol, muaat = neighbors(scene)

    muaat.offer(sol, give={"ceasefire/muaat": 1})
    sol.accept(muaat)

    assert sol.sheet.points == 0
    assert f"{SUPPORT}/muaat" not in might_hold(scene.game, "sol")
    assert "trade_agreement/muaat" in might_hold(scene.game, "sol")


@pytest.mark.parametrize(("system", "kept"), [("102", False), ("201", True), ("106", True)])
def test_support_goes_back_on_activating_any_unit_of_its_owner(scene, system, kept):
    scene.tiles({"102": "Saudor", "201": "Wellon"})
    sol = scene.seat("sol", notes_in_play=[f"{SUPPORT}/muaat"], points=1)
    muaat = scene.seat("muaat", units={"Saudor": "space dock"}, planets=["Wellon"])
    scene.seat("winnu", units={"106": "cruiser"})

    sol.activate(system)

    assert sol.sheet.points == kept
    assert (f"{SUPPORT}/muaat" not in muaat.sheet.notes) is kept


def test_support_stays_when_its_owner_is_the_one_who_activates(scene):
    muaat = scene.seat("muaat", units={"102": "cruiser"})
    sol = scene.seat("sol", units={"101": "cruiser"}, notes_in_play=[f"{SUPPORT}/muaat"], points=1)

    muaat.activate("101")

    assert sol.sheet.points == 1


def test_support_stays_when_a_token_is_placed_without_an_activation(scene):
    muaat = scene.seat("muaat", units={"301": "cruiser"}, strategy_cards=["Diplomacy"])
    sol = scene.seat("sol", notes_in_play=[f"{SUPPORT}/muaat"], points=1)

    muaat.play("Diplomacy")
    scene.play_on()

    assert "sol" in scene.game.systems["301"].tokens
    assert sol.sheet.points == 1


def test_support_is_lost_with_its_point_when_its_owner_is_eliminated(scene):
    sol = scene.seat("sol", units={"203": "carrier, infantry"})
    muaat = scene.seat("muaat")
    winnu = scene.seat("winnu", notes_in_play=[f"{SUPPORT}/muaat", f"{SUPPORT}/sol"], points=2)

    sol.attack("304", with_="carrier, infantry")
    sol.land("infantry")

    assert muaat.sheet.eliminated
    assert (winnu.sheet.points, winnu.sheet.notes_in_play) == (1, [f"{SUPPORT}/sol"])
