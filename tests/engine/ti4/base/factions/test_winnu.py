import pytest

from data.ti4 import Colour, Phase
from engine.core.command import advance, apply
from engine.core.draft import Draft
from engine.ti4.setup import Setup, new_game


def test_the_winnu_choose_a_basic_technology_while_the_others_choose_their_secrets():
    game = new_game(Setup(colours=dict(zip(["sol", "winnu", "hacan"], Colour, strict=False))), "opening")
    advance(game)

    asked = game.question_for("winnu")
    assert set(asked.by_id) == {"antimass_deflectors", "neural_motivator", "plasma_scoring", "sarween_tools"}
    assert game.question_for("sol").topic == "return_secret"

    for question in list(game.questions):
        draft = Draft.of(game, question.seat, question.id, [{"sarween_tools": 1}] if question is asked else [])
        while draft.question:
            draft.add(draft.question.suggest())
        apply(game, draft.command())

    assert game.players["winnu"].technologies == ["sarween_tools"]
    assert game.phase is Phase.STRATEGY


@pytest.fixture
def winnu_on_rex(scene):
    winnu = scene.seat("winnu", units={"101": "carrier, infantry"}, exhausted=["Winnu"])
    winnu.attack("000", with_="carrier, infantry")
    winnu.land("infantry on Mecatol Rex")
    return winnu


def test_blood_ties_remove_the_custodians_for_nothing(winnu_on_rex):
    assert winnu_on_rex.sheet.points == 1


def test_blood_ties_help_nobody_else(scene):
    sol = scene.seat("sol", units={"101": "carrier, infantry"})
    scene.seat("winnu")

    sol.attack("000", with_="carrier, infantry")

    assert sol.topic == "end_turn"


def test_reclamation_builds_on_mecatol_rex_too_late_to_produce(winnu_on_rex):
    winnu_on_rex.play("Reclamation")

    assert winnu_on_rex.units("Mecatol Rex") == {"infantry": 1, "pds": 1, "space_dock": 1}
    assert winnu_on_rex.topic == "end_turn"


def test_reclamation_is_not_for_a_mecatol_rex_held_before(scene):
    winnu = scene.seat("winnu", planets=["Mecatol Rex"])

    winnu.activate("000")

    assert winnu.topic == "end_turn"


def test_acquiescence_swaps_a_strategy_card_with_the_winnu_alone(scene):
    sol = scene.seat("sol", notes=["acquiescence/winnu"])
    winnu = scene.seat("winnu")
    scene.start(Phase.STRATEGY)
    scene.play_on(until="react")
    (kept, given), theirs = sol.sheet.strategy_cards, winnu.sheet.strategy_cards

    sol.play("Acquiescence")
    assert sol.options == theirs
    sol.play(theirs[0], given)

    assert sol.sheet.strategy_cards == [kept, theirs[0]]
    assert winnu.sheet.strategy_cards == [given, theirs[1]]
    assert "acquiescence/winnu" in winnu.sheet.notes


@pytest.mark.parametrize(
    ("holdings", "topic"),
    [({}, "move"), ({"exhausted": ["Lazax Gate Folding"]}, "move"), ({"planets": ["Mecatol Rex"]}, "end_turn")],
)
@pytest.mark.parametrize("wormhole", [39, 40])
def test_lazax_gate_folding_opens_wormholes_until_mecatol_rex_is_won(scene, wormhole, holdings, topic):
    scene.tiles({"302": wormhole})
    winnu = scene.seat("winnu", units={"302": "carrier"}, technologies=["Lazax Gate Folding"], **holdings)

    winnu.activate("000")

    assert winnu.topic == topic


def test_lazax_gate_folding_opens_nothing_on_the_turns_of_others(scene):
    scene.tiles({"302": 39})
    sol = scene.seat("sol", units={"302": "carrier"})
    scene.seat("winnu", technologies=["Lazax Gate Folding"])

    sol.activate("000")

    assert sol.topic == "end_turn"


def test_lazax_gate_folding_garrisons_mecatol_rex(scene):
    winnu = scene.seat("winnu", planets=["Mecatol Rex"], technologies=["Lazax Gate Folding"])

    winnu.play("Lazax Gate Folding")

    assert winnu.units("Mecatol Rex") == {"infantry": 1}
    assert "lazax_gate_folding" in winnu.sheet.exhausted


def test_lazax_gate_folding_is_no_action_without_mecatol_rex(scene):
    winnu = scene.seat("winnu", technologies=["Lazax Gate Folding"])

    assert not winnu.can_play("Lazax Gate Folding")


def test_hegemonic_trade_policy_swaps_a_planet_for_one_production(scene):
    winnu = scene.seat("winnu", units={"Mecatol Rex": "space dock"}, technologies=["Hegemonic Trade Policy"])

    winnu.activate("000")
    winnu.play("Hegemonic Trade Policy", "Mecatol Rex")
    winnu.pick_units("8 infantry", "produce")
    winnu.pay("Mecatol Rex")

    assert winnu.units("Mecatol Rex") == {"infantry": 8, "space_dock": 1}
    assert scene.game.effects == []


def test_hegemonic_trade_policy_is_not_offered_with_nothing_to_gain(scene):
    scene.tiles({"101": "Lodor"})
    winnu = scene.seat(
        "winnu", units={"Lodor": "space dock"}, exhausted=["Winnu"], technologies=["Hegemonic Trade Policy"]
    )

    winnu.activate("101")

    assert winnu.topic == "produce"


def test_the_salai_sai_corian_rolls_a_die_for_each_enemy_ship_but_fighters(scene):
    winnu = scene.seat("winnu", units={"101": "flagship"})
    sol = scene.seat("sol", units={"102": "2 cruisers, carrier, 2 fighters"})
    scene.dice(7, 7, 7, *[1] * 5)

    winnu.attack("102", with_="flagship")

    assert scene.words(sol.question.prompt) == "Assign 3 hits at 102"
    assert scene.dice_left == []
