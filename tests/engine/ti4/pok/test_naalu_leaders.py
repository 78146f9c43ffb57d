"""The leaders and the mech of the Naalu Collective, as first printed."""

import pytest

from data.ti4 import Phase, Rule
from tests.actor import refused
from tests.engine.ti4.council import convene


def test_zeu_sees_the_next_agenda_and_may_show_it_to_one_player(scene):
    naalu = scene.seat("naalu", leaders=["Z'eu"])
    scene.seat("sol")
    convene(scene, "Fleet Regulations", "Mutiny")

    naalu.play("Z'eu", "sol")

    assert ["Mutiny" in scene.log(seat) for seat in ("naalu", "sol", "winnu")] == [True, True, False]
    assert scene.game.agenda_deck.cards[0] == "mutiny"


def test_zeu_looks_past_the_hidden_agenda_of_covert_legislation(scene):
    scene.seat("sol")
    naalu = scene.seat("naalu", leaders=["Z'eu"])
    convene(scene, "Covert Legislation", "Mutiny", "Fleet Regulations")

    naalu.play("Z'eu")

    assert "Fleet Regulations" in scene.log("naalu")
    assert "Mutiny" not in scene.log("naalu")


def at_the_dock(scene, **holdings):
    """Druaa's dock produces five."""
    naalu = scene.seat("naalu", units={"Druaa": "space dock", "301": "2 carriers"}, trade_goods=3, **holdings)
    naalu.activate("301")
    if naalu.topic == "move":
        naalu.decline()

    return naalu


@pytest.mark.parametrize(("fighters", "price"), [(3, 1), (4, 2), (6, 2), (8, 3)])
def test_maban_adds_a_fighter_to_each_payment_outside_the_limit(scene, fighters, price):
    naalu = at_the_dock(scene, leaders=["M'aban"], exhausted=["Druaa", "Maaluuk"])

    naalu.produce(f"{fighters} fighters")

    assert (naalu.units("301")["fighter"], naalu.sheet.trade_goods) == (fighters, 3 - price)


def test_maban_gives_two_for_one_under_regulated_conscription(scene):
    scene.law("Regulated Conscription")
    naalu = at_the_dock(scene, leaders=["M'aban"], exhausted=["Druaa", "Maaluuk"])

    naalu.produce("4 fighters")

    assert naalu.sheet.trade_goods == 1


def test_maban_leaves_the_limit_for_other_units(scene):
    naalu = at_the_dock(scene, leaders=["M'aban"])

    with refused(Rule.PRODUCTION):
        naalu.produce("6 fighters, 2 infantry")


@pytest.mark.parametrize(("fighters", "unlocked"), [(2, True), (1, False)])
def test_maban_unlocks_with_the_twelfth_fighter(scene, fighters, unlocked):
    units = {"Druaa": "space dock", "101": "3 carriers, 10 fighters"}
    naalu = scene.seat("naalu", units=units, locked=["M'aban"])

    naalu.activate("301")
    naalu.produce(f"{fighters} fighters")

    assert ("maban" in naalu.sheet.leaders) is unlocked


def test_the_oracle_takes_a_note_of_their_choice_from_everyone(scene):
    naalu = scene.seat("naalu", leaders=["The Oracle"])
    sol = scene.seat("sol")
    scene.start(Phase.STATUS)
    scene.play_on(until="react")

    naalu.play("The Oracle")
    sol.choose("ceasefire/sol")
    scene.play_on(until="strategy_card")

    assert "ceasefire/sol" in naalu.sheet.notes
    assert any(note.endswith("/winnu") for note in naalu.sheet.notes)
    assert scene.game.purged == ["the_oracle"]


@pytest.mark.parametrize(
    ("holdings", "wins"), [({"fragments": ["Cultural Relic Fragment"]}, True), ({"relics": ["The Obsidian"]}, False)]
)
def test_the_iconoclast_gets_2_against_fragments_and_not_against_relics(scene, holdings, wins):
    naalu = scene.seat("naalu", units={"203": "carrier, damaged mech"})
    scene.seat("sol", units={"Jord": "infantry"}, **holdings)
    scene.dice(4, 1, 1, 10)

    naalu.attack("304", with_="carrier, mech")
    naalu.land("mech on Jord")

    assert ("jord" in naalu.planets) is wins
