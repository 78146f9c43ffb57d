"""Where cards meet race abilities, technologies and the variant strategy cards."""

import pytest

from data.ti3 import CARDS, SE, Phase, UnitKind
from engine.ti3.rules.units import sheet_for


def abilities_of(race):
    return [card.id for card in CARDS.values() if card.id.startswith(f"{race}_")]


@pytest.fixture(autouse=True)
def _with_the_expansion(scene):
    scene.sets = [SE]


def test_the_docks_of_saar_stay_afloat_in_a_cultural_crisis(scene):
    sol = scene.seat("sol", hand=["Cultural Crisis"])
    saar = scene.seat("saar", abilities=abilities_of("saar"), units={"304": "space dock"})
    scene.start(Phase.STRATEGY)

    sol.play("Cultural Crisis")

    assert sheet_for(scene.game, "saar", UnitKind.SPACE_DOCK).floats
    assert len(saar.sheet.abilities) < len(abilities_of("saar"))


@pytest.mark.parametrize(("abilities", "playable"), [(abilities_of("winnu"), False), ([], True)])
def test_local_unrest_spares_a_garrisoned_planet_of_the_winnu(scene, abilities, playable):
    sol = scene.seat("sol", hand=["Local Unrest"])
    scene.seat("winnu", abilities=abilities, units={"Mecatol Rex": "ground force"})

    assert sol.can_play("Local Unrest") is playable


@pytest.mark.parametrize(("technologies", "playable"), [(["Nano Technology"], False), ([], True)])
def test_a_lucky_shot_cannot_pick_a_dreadnought_with_nano_technology(scene, technologies, playable):
    sol = scene.seat("sol", hand=["Lucky Shot"])
    scene.seat("hacan", units={"301": "dreadnought"}, technologies=technologies)

    assert sol.can_play("Lucky Shot") is playable


@pytest.mark.parametrize(("options", "dealt"), [([], 4), (["variant_strategy_cards"], 0)])
def test_cards_that_name_an_unused_strategy_card_stay_out(scene, options, dealt):
    scene.options = options
    scene.seat("sol")

    cards = {*scene.game.action_deck.cards, *scene.game.political_deck.cards}

    assert len(cards & {"council_dissolved", "councils_censure", "imperial_academy", "political_focus"}) == dealt


def test_a_discount_in_hand_lets_a_player_follow_technology_ii(scene):
    scene.options = ["technology_ii"]
    hacan = scene.seat("hacan", strategy_cards=["technology_ii"])
    sol = scene.seat("sol", technologies=["Enviro Compensator"], hand=["Corporate Sponsorship"])

    hacan.play("technology_ii", "Antimass Deflectors")
    sol.choose("follow")
    sol.play("Corporate Sponsorship", "Stasis Capsules")

    assert "stasis_capsules" in sol.sheet.technologies
