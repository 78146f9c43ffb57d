"""Typing the units and the leaders of the expansion."""

import pytest

from bot.games.ti4.typing.choices import play
from bot.games.ti4.typing.deals import trade
from bot.games.ti4.typing.tactical import activate, land, move, produce
from bot.typing.errors import Ambiguous, Illegal, Unreadable
from bot.typing.typist import Typist
from tests.bot.typing.keyboard import Keyboard


@pytest.fixture
def sol(scene):
    scene.sets = ["pok"]
    units = {"301": "carrier", "Jord": "2 mechs, space dock"}
    return scene.seat("sol", units=units, leaders=["Jace X"], activated=["101"])


@pytest.mark.parametrize("words", ["carrier, 2 mechs", "Carrier 2 MECH"])
def test_mechs_are_moved_by_their_name(sol, words):
    keyboard = Keyboard(sol)
    keyboard.type(activate, "201")

    assert keyboard.type(move, words).answers[-1] == {"carrier/301": 1, "mech/301/jord": 2}


def test_a_mech_is_produced_by_its_name(sol):
    keyboard = Keyboard(sol)
    keyboard.type(activate, "home")

    assert {"mech/jord": 1} in keyboard.type(produce, "mech").answers


@pytest.mark.parametrize("words", ["jace", "hero", "Sol Hero", "Held"])
def test_a_hero_is_played_by_its_first_name_or_its_role(sol, words):
    assert Keyboard(sol).type(play, words).answers == [{"jace_x": 1}]


@pytest.mark.parametrize("words", ["hero", "jace"])
def test_a_locked_hero_is_refused(scene, words):
    scene.sets = ["pok"]

    assert "choices: Tactical action, Orbital Drop, and Pass" in Keyboard(scene.seat("sol", locked=["Jace X"])).refused(
        Illegal, play, words
    )


@pytest.mark.parametrize("words", ["mech", "deploy", "deploy mech", "Einsatz", "zs thunderbolt"])
def test_a_mech_is_deployed(scene, words):
    scene.sets = ["pok"]
    keyboard = Keyboard(scene.seat("sol", trade_goods=3))
    keyboard.type(play, "orbital drop")

    assert {"zs_thunderbolt_m2": 1} in keyboard.type(play, words).answers


def test_mechs_land_and_sustain_by_their_name(scene):
    scene.sets = ["pok"]
    scene.tiles({"101": "Wellon"})
    keyboard = Keyboard(scene.seat("sol", units={"101": "carrier, mech, 2 infantry"}))
    scene.seat("hacan", units={"Wellon": "2 infantry"})
    scene.dice(1, 1, 10, 10)
    keyboard.type(activate, "101").type(land, "mech, gf").confirm()

    assert keyboard.type(Typist.say, "sustain mech, lose gf").last == {"mech/sustain": 1, "infantry/lose": 1}


@pytest.mark.parametrize("words", ["nexus", "Wormhole Nexus", "mallice", "901"])
def test_the_nexus_is_activated_by_its_name(sol, words):
    assert Keyboard(sol).type(activate, words).last == {"901": 1}


@pytest.mark.parametrize("words", ["relic", "codex", "Relikt"])
def test_a_relic_is_played_by_its_name_or_its_sort(scene, words):
    scene.sets = ["pok"]
    sol = scene.seat("sol", relics=["The Codex"])
    scene.start(prepare=lambda game: game.action_deck.discards.append(game.action_deck.cards.pop()))

    assert {"the_codex": 1} in Keyboard(sol).type(play, words).answers


BLUE, RED, UNKNOWN = (f"{sort}_relic_fragment" for sort in ("cultural", "hazardous", "unknown"))


@pytest.fixture
def trader(scene):
    scene.sets = ["pok"]
    holdings = {"fragments": [BLUE, BLUE, RED, UNKNOWN], "relics": ["The Codex"], "trade_goods": 2}
    sol = scene.seat("sol", captured={"hacan": "2 cruisers, mech, infantry"}, **holdings)
    scene.seat("hacan", fragments=[RED], captured={"sol": "dreadnought"})
    return Keyboard(sol)


@pytest.mark.parametrize(
    ("words", "goods"),
    [
        ("2 blue frags, tg", {BLUE: 2, "trade_good": 1}),
        ("crf hrf urf", {BLUE: 1, RED: 1, UNKNOWN: 1}),
        ("red fragment, unknown fragment", {RED: 1, UNKNOWN: 1}),
        ("1 hazardous relic fragment 2 tg", {RED: 1, "trade_good": 2}),
        ("2 kulturelle Fragmente", {BLUE: 2}),
        ("all fragments", {BLUE: 2, RED: 1, UNKNOWN: 1}),
        ("2 ca, mech", {"cruiser": 2, "mech": 1}),
        ("2 captured cruisers", {"cruiser": 2}),
        ("erbeuteter Mech", {"mech": 1}),
    ],
)
def test_fragments_and_captured_units_are_offered(trader, words, goods):
    assert goods in trader.type(trade, "hacan", words).answers


def test_fragments_and_captured_units_are_asked_for(trader):
    assert {RED: 1, "dreadnought": 1} in trader.type(trade, "hacan", "", "frag, dn").answers


@pytest.mark.parametrize(("words", "error"), [("fragment", Ambiguous), ("the codex", Illegal), ("gf", Illegal)])
def test_what_cannot_be_traded_or_told_apart_is_refused(trader, words, error):
    trader.refused(error, trade, "hacan", words)


def test_the_base_game_does_not_know_the_words(scene):
    sol = scene.seat("sol", trade_goods=1)
    scene.seat("hacan")

    Keyboard(sol).refused(Unreadable, trade, "hacan", "crf")


@pytest.mark.parametrize("is_own_turn", [True, False])
def test_an_ability_for_any_time_is_played_on_anyones_turn(scene, is_own_turn):
    scene.sets = ["pok"]
    scene.tiles({"101": "Wellon"})
    if not is_own_turn:
        scene.seat("hacan")
    sol = scene.seat("sol", planets=["Wellon"], technologies=["Psychoarchaeology"])
    keyboard = Keyboard(sol)

    keyboard.refused(Illegal, play, "sabotage")
    keyboard.type(play, "psycho").confirm()

    assert (sol.sheet.trade_goods, sol.exhausted_planets) == (1, ["wellon"])
