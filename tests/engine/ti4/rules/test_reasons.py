"""The log says why units and goods are lost."""

import pytest

from engine.simulation.match import Match, Style
from engine.simulation.playthrough import Playthrough
from engine.ti4.rules.reasons import NO_CARD
from tests.engine.ti4.council import resolve, seat_council


def test_a_barrage_and_the_combat_after_it_are_told_apart(scene):
    sol = scene.seat("sol", units={"101": "destroyer"})
    scene.seat("hacan", units={"102": "carrier, 2 fighters"})
    scene.dice(10, 10, 10, 1)

    sol.attack("102", with_="destroyer")
    scene.play_on()

    assert "Hacan loses 2 fighters (anti-fighter barrage)." in scene.log()
    assert "Hacan loses 1 carrier (combat)." in scene.log()


def test_cargo_that_outlives_its_carrier_is_lost_for_want_of_capacity(scene):
    sol = scene.seat("sol", units={"101": "cruiser"})
    scene.seat("hacan", units={"102": "carrier, 2 infantry"})
    scene.dice(10, 1)

    sol.attack("102", with_="cruiser")
    scene.play_on()

    assert "Hacan loses 2 infantry (no capacity)." in scene.log()


def test_an_action_card_is_named(scene):
    sol = scene.seat("sol", hand=["Cripple Defenses"])
    scene.seat("hacan", units={"Arretze": "pds"})

    sol.play("Cripple Defenses", "Arretze")

    assert "Hacan loses 1 PDS (Cripple Defenses)." in scene.log()


def test_structures_fall_with_their_planet(scene):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol", units={"101": "carrier, infantry"})
    scene.seat("hacan", units={"Wellon": "space dock"})

    sol.attack("102", with_="carrier, infantry")
    sol.land("infantry")

    assert "Hacan loses 1 space dock (the planet was taken)." in scene.log()


def test_an_agenda_is_named(scene):
    seat_council(scene, {"trade_goods": 9})

    resolve(scene, "Economic Equality", "against")

    assert "Sol gives up 9 trade goods (Economic Equality)." in scene.log()


def test_a_note_that_takes_effect_later_is_named_and_not_the_card_that_set_it_off(scene):
    sol = scene.seat("sol", strategy_cards=["Trade"])
    muaat = scene.seat("muaat", notes=["trade_agreement/sol"])

    sol.play("Trade")
    muaat.play("Trade Agreement")

    assert "Sol gives Muaat 4 commodities (Trade Agreement)." in scene.log()


def test_the_price_of_an_ability_is_logged(scene):
    letnev = scene.seat("letnev", units={"101": "cruiser"}, trade_goods=2)
    scene.seat("hacan", units={"102": "cruiser"})
    scene.dice(10, 1)

    letnev.attack("102", with_="cruiser")
    letnev.play("Munitions Reserves")

    assert "Letnev gives up 2 trade goods (Munitions Reserves)." in scene.log()


@pytest.mark.parametrize("seed", [1, 2])
def test_no_loss_of_a_random_game_is_put_down_to_a_nameless_ability(seed, monkeypatch):
    reasons = []
    playthrough = Playthrough(Match(seed, 3, Style.RANDOM, checks=False))
    monkeypatch.setattr(
        playthrough,
        "_count",
        lambda _command, outcome: reasons.extend(e.text.values.get("reason") for e in outcome.entries),
    )

    for game in playthrough:
        if game.round > 4:
            break

    assert any(reasons)
    assert NO_CARD not in reasons
