"""Countering, swapping and showing cards, and what the panel says during a vote."""

from bot.games.ti4.typing import deals
from bot.panels.screen import Tone
from bot.panels.sketch import Sketch
from engine.core.command import ASIDE
from engine.core.dealing import redeal
from engine.simulation.secrecy import Twins
from engine.ti4.deals import Goods
from engine.ti4.game import RULES
from tests.bot.panels.hands_on import HandsOn
from tests.bot.typing.keyboard import Keyboard


def dealing(scene, seat):
    return HandsOn(scene, seat, Sketch(opening=ASIDE))


def haggling(scene):
    hacan = scene.seat("hacan", commodities=4)
    sol = scene.seat("sol", trade_goods=5)
    hacan.aside({"offer/sol": 1}, {"commodity": 3, "ceasefire/hacan": 1}, {"trade_good": 4})
    return sol


def test_a_counter_offer_starts_from_theirs_and_replaces_it(scene):
    haggling(scene)
    sol = dealing(scene, "sol")
    sol.press("Counter the offer from Hacan")
    assert "4 × Trade goods" in sol.screen.body

    sol.pick("✓ 4 × Trade goods")
    sol.pick("2 × Trade goods")
    sol.press("Confirm all")

    [offer] = scene.game.offers
    assert (offer.proposer, offer.gives) == ("sol", Goods(trade_goods=2))
    assert offer.takes == Goods(commodities=3, notes=["ceasefire/hacan"])


def test_a_side_of_a_counter_offer_can_be_emptied_without_a_warning(scene):
    haggling(scene)
    sol = dealing(scene, "sol")
    for label in ("Counter the offer from Hacan", "Clear", "Nothing"):
        sol.press(label)
    assert "⚠" not in sol.screen.body

    sol.press("Confirm")
    assert scene.game.offers[0].gives == Goods()


def test_a_typed_counter_offer_keeps_the_side_that_is_left_out(scene):
    Keyboard(haggling(scene)).type(deals.trade, "counter", "3 tg").confirm()

    [offer] = scene.game.offers
    assert (offer.gives, offer.takes) == (Goods(trade_goods=3), Goods(commodities=3, notes=["ceasefire/hacan"]))


def test_an_offer_that_is_not_legal_yet_says_why_it_waits(scene):
    sol = scene.seat("sol", commodities=2)
    scene.seat("letnev")
    sol.aside({"offer/letnev": 1}, {"commodity": 2}, {})

    letnev = dealing(scene, "letnev")
    assert "It cannot be accepted now: You two are not neighbors." in letnev.screen.body
    assert "Accept the offer from Sol" not in letnev.buttons
    assert letnev.buttons["Decline the offer from Sol"].tone is Tone.FINAL


def test_a_faction_is_not_taken_for_the_planet_of_its_name(scene):
    scene.seat("sol", commodities=1)
    scene.seat("muaat")

    sol = dealing(scene, "sol")
    assert not any(item.description for item in sol.menus[0].items)

    sol.pick("Make Muaat")
    assert "4/1" not in sol.screen.body


def test_a_shown_card_is_known_to_its_viewer_alone(scene):
    scene.seat("sol")
    hacan = scene.seat("hacan", hand=["Plague", "Spy"])
    scene.seat("letnev")

    Keyboard(hacan).type(deals.show, "letnev", "plague").confirm()

    game = scene.game
    assert "Plague" in scene.log("letnev")
    assert "Plague" not in scene.log("sol")
    assert "plague" in game.view("letnev").save()
    assert "spy" not in game.view("letnev").save()
    assert all("plague" not in game.view(observer).save() for observer in ("sol", None))

    def still_held(observer):
        return ["plague" in redeal(game, observer, seed).players["hacan"].action_cards for seed in range(4)]

    assert all(still_held("letnev"))
    assert not all(still_held("sol"))
    assert all(Twins(RULES, game, observer, 1).compare(2) for observer in ("sol", "letnev"))
