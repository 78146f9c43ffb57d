import pytest

from data.ti4 import Phase, UnitKind
from engine.core.command import advance
from engine.core.question import Refusal
from engine.ti4.fixes import board, sheets

FOUR = ("sol", "hacan", "xxcha", "letnev")


def fix(scene, change, *arguments):
    change(scene.game, *arguments)
    scene._go_on(advance(scene.game))


def cards_held(scene):
    return [len(sheet.strategy_cards) for sheet in scene.game.players.values()]


@pytest.mark.parametrize(
    ("handed", "held"),
    [
        ({"warfare": "sol"}, [2, 2, 2, 2]),
        ({"warfare": "letnev"}, [2, 2, 2, 2]),
        ({"leadership": None}, [2, 2, 2, 2]),
        ({"leadership": "hacan"}, [2, 2, 2, 2]),
        ({"warfare": "sol", "trade": "sol"}, [3, 1, 2, 2]),
    ],
)
def test_the_picks_go_on_after_a_strategy_card_is_fixed_until_everyone_has_their_share(scene, handed, held):
    sol, *_others = map(scene.seat, FOUR)
    scene.start(Phase.STRATEGY)
    sol.choose("Leadership")

    for card, holder in handed.items():
        fix(scene, sheets.hand_strategy_card, card, holder)
    scene.play_on()

    assert scene.game.phase is Phase.ACTION
    assert sorted(cards_held(scene)) == sorted(held)


def test_a_strategy_card_that_is_fixed_away_as_it_is_chosen_is_chosen_anew(scene):
    scene.auto_pass = False
    sol, hacan = scene.seat("sol"), scene.seat("hacan", hand=["Public Disgrace"])
    scene.start(Phase.STRATEGY)
    scene.play_on("strategy_card")
    sol.choose("Leadership")

    fix(scene, sheets.hand_strategy_card, "leadership", "hacan")
    hacan.decline()

    assert scene.awaited == {"sol": "strategy_card"}
    assert hacan.sheet.strategy_cards == ["leadership"]


def test_infantry_fixed_onto_a_planet_of_nobody_hold_it_against_an_invasion(scene):
    scene.tiles({"101": "Wellon"})
    sol, hacan = scene.seat("sol", units={"101": "carrier, infantry"}), scene.seat("hacan")
    fix(scene, board.add_units, "hacan", UnitKind.INFANTRY, 2, "wellon")
    scene.dice(1, 10, 10)

    sol.activate("101")
    scene.play_on()

    assert scene.dice_left == []
    assert "wellon" in hacan.planets
    assert [unit.owner for unit in scene.game.units_on("wellon")] == ["hacan", "hacan"]


def test_no_fix_leaves_units_on_the_planet_of_another(scene):
    scene.seat("sol", units={"Jord": "2 infantry, space dock"})
    scene.seat("hacan")

    with pytest.raises(Refusal):
        board.add_units(scene.game, "hacan", UnitKind.INFANTRY, 1, "jord")

    fix(scene, board.set_owner, "jord", "hacan")
    assert scene.game.units_on("jord") == []

    fix(scene, board.add_units, "hacan", UnitKind.INFANTRY, 1, "jord")
    assert [unit.owner for unit in scene.game.units_on("jord")] == ["hacan"]
