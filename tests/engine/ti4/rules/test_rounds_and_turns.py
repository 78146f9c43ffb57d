"""Rules 4, 5, 40, 71, 75 and 76."""

import pytest

from data.ti4 import Phase, Rule
from tests.actor import Actor, refused

TABLE = ["hacan", "muaat", "sol", "letnev", "winnu", "sardakk"]


def choose_cards(scene):
    """Everyone takes the lowest card left. Returns who chose, in order."""
    scene.play_on()
    return [entry.text.values["player"] for entry in scene.entries if " chooses " in entry.text.message]


def take_a_turn(player, system):
    player.activate(system)
    player.end_turn()


@pytest.mark.parametrize(("players", "picks", "left"), [(3, 2, 2), (4, 2, 0), (5, 1, 3), (6, 1, 2)])
def test_cards_are_chosen_clockwise_from_the_speaker_and_the_rest_gain_a_trade_good(scene, players, picks, left):
    """75.1, 76.1 and 76.2."""
    for seat in TABLE[:players]:
        scene.seat(seat)
    scene.start(Phase.STRATEGY, speaker="muaat")

    assert choose_cards(scene) == [*TABLE[1:players], "hacan"] * picks
    assert list(scene.game.strategy_cards.values()) == [1] * left


def test_a_card_comes_with_its_trade_goods_and_is_taken_once(scene):
    """75.8 and 76.1."""
    hacan, muaat = scene.seat("hacan"), scene.seat("muaat")
    scene.start(Phase.STRATEGY, prepare=lambda game: game.strategy_cards.update(trade=2, imperial=2))

    hacan.choose("trade")
    with refused(Rule.STRATEGY_PHASE):
        muaat.choose("trade")
    choose_cards(scene)

    assert (hacan.sheet.trade_goods, muaat.sheet.trade_goods) == (2, 0)
    assert scene.game.strategy_cards["imperial"] == 3


def test_turns_follow_the_lower_of_each_players_cards_and_go_round(scene):
    """5.1 to 5.3, 40.2, 40.3 and 75.6."""
    hacan, muaat, sol = map(scene.seat, TABLE[:3])
    scene.start(Phase.STRATEGY)
    cards = ["trade", "imperial", "politics", "warfare", "diplomacy", "technology"]
    for player, card in zip([hacan, muaat, sol] * 2, cards, strict=True):
        player.choose(card)

    order = []
    for system in ("101", "102", "103", "104"):
        order.append(scene.game.active_player)
        take_a_turn(Actor(scene, order[-1]), system)

    assert order == ["muaat", "sol", "hacan", "muaat"]


def test_only_the_active_player_acts_and_only_once(scene):
    """4.1 and 5."""
    hacan, muaat = scene.seat("hacan", strategy_cards=["Leadership"]), scene.seat("muaat")

    with refused(Rule.ACTIVE_PLAYER):
        muaat.activate("101")
    hacan.activate("101")

    for action in ("tactical_action", "leadership", "pass"):
        with refused(Rule.ACTION_PHASE):
            hacan.choose(action)


def test_a_player_who_can_do_nothing_has_to_pass(scene):
    """4.2 and 46.4."""
    hacan = scene.seat("hacan", tokens=(0, 3, 2))

    assert hacan.options == ["pass"]
    with refused(Rule.ACTION_PHASE):
        hacan.decline()
    with refused(Rule.TACTICAL_ACTION):
        hacan.activate("101")


def test_the_last_player_left_takes_turn_after_turn_until_the_status_phase(scene):
    """4.3, 4.5 and 5.3."""
    hacan, muaat = scene.seat("hacan"), scene.seat("muaat")

    hacan.pass_()
    take_a_turn(muaat, "101")
    take_a_turn(muaat, "102")
    assert scene.awaited == {"muaat": "action"}

    muaat.pass_()
    assert (scene.game.phase, scene.game.active_player) == (Phase.STATUS, None)


@pytest.mark.parametrize("used", [[], ["Trade"], ["Trade", "Warfare"]])
def test_passing_needs_every_strategy_card_played(scene, used):
    """4.4 and 74.2."""
    hacan = scene.seat("hacan", strategy_cards=["Trade", "Warfare"], exhausted=used)

    assert ("pass" in hacan.options) is (len(used) == 2)


@pytest.mark.parametrize(("taken", "following"), [(False, Phase.STRATEGY), (True, Phase.AGENDA)])
def test_the_agenda_phase_joins_the_round_once_the_custodians_are_gone(scene, taken, following):
    """36.4 and 71.1."""
    hacan = scene.seat("hacan", units={"101": "carrier, infantry"}, trade_goods=6)
    hacan.attack("000", with_="carrier, infantry")
    hacan.land("infantry" if taken else "")
    if taken:
        hacan.pay()
    hacan.end_turn()
    hacan.pass_()

    while scene.game.phase is Phase.STATUS:
        Actor(scene, next(iter(scene.awaited))).take_suggestion()

    assert scene.game.phase is following


def test_an_effect_of_one_turn_is_gone_in_the_next(scene):
    """71.3."""
    hacan = scene.seat("hacan", units={"201": "2 carriers"}, hand=["Flank Speed"])

    hacan.activate("000")
    hacan.play("Flank Speed")
    hacan.move("carrier")
    hacan.end_turn()
    hacan.activate("102")

    assert hacan.topic == "end_turn"
    assert hacan.units("000") == {"carrier": 1}
