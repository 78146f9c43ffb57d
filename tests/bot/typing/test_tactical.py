import pytest

from bot.games.ti4.typing.choices import pass_, play
from bot.games.ti4.typing.tactical import activate, land, move, produce
from bot.typing.errors import Ambiguous, Illegal, Unreadable
from bot.typing.typist import Typist
from engine.ti4.rules.roles import ships_in
from tests.bot.typing.keyboard import Keyboard

HOME = {"301": "2 dreadnoughts, carrier, 3 fighters", "Jord": "4 infantry, space dock"}


@pytest.fixture
def sol(scene):
    """Abyz and Fria are next to Sol's home, and so is Lodor."""
    scene.tiles({"201": "Abyz", "302": "Lodor"})

    def seat(units=None, **holdings):
        actor = scene.seat("sol", units=HOME | (units or {}), **holdings)
        scene.seat("hacan")
        return Keyboard(actor)

    return seat


@pytest.mark.parametrize(
    ("words", "system"),
    [("204", "204"), ("000", "000"), ("mr", "000"), (" LODOR ", "302"), ("fria", "201"), ("home", "301"),
     ("201 Abyz", "201"), ("hacan home", "304"), ("arretze", "304"), ("lodro", "302")],
)  # fmt: skip
def test_a_system_answers_to_its_position_its_planets_and_its_owner(sol, words, system):
    assert sol().type(activate, words).answers == [{"tactical_action": 1}, {system: 1}]


@pytest.mark.parametrize(
    ("words", "error", "cause"),
    [
        ("lodor", Illegal, "You already have a command token in 302 Lodor."),
        ("999", Unreadable, "“999” is not the name of anything here. Your choices: 201 Abyz"),
        ("wellon", Illegal, "Wellon is not a legal choice here."),
        ("201, 202", Illegal, "Choose at most 1."),
        ("", Unreadable, "Type your answer."),
    ],
)
def test_a_system_that_cannot_be_activated(sol, words, error, cause):
    assert cause in sol(activated=["302"]).refused(error, activate, words)


def test_activating_takes_a_token_and_ones_own_turn(sol, scene):
    keyboard = sol(tokens=(0, 3, 2))
    assert "no token in your tactic pool" in keyboard.refused(Illegal, activate, "201")

    keyboard.seat = "hacan"
    assert "The game waits for Sol" in keyboard.refused(Illegal, activate, "201")


def test_a_typed_turn_is_a_draft_until_it_is_confirmed(sol, scene):
    keyboard = sol().type(activate, "lodor").type(move, "2 dn, cv, 3 ff, 2 gf").type(land, "2 gf").type(pass_)
    assert scene.game.planets["lodor"].owner is None

    keyboard.confirm()

    assert len(ships_in(scene.game, "302", "sol")) == 6
    assert len(scene.game.units_on("lodor", "sol")) == 2
    assert scene.awaited == {"hacan": "action"}


def test_a_command_typed_again_replaces_its_answer(sol):
    keyboard = sol().type(activate, "lodor").type(move, "cv, 2 gf").type(land).type(move, "dn")
    assert keyboard.answers[2:] == [{"dreadnought/301": 1}]
    assert "starts anew from: Move into 302 Lodor" in keyboard.remarks

    assert keyboard.type(activate, "201").answers[1:] == [{"201": 1}]


def test_move_activates_the_system_after_the_word_to(sol):
    assert sol().type(move, "cv, 2 gf to lodor").answers[1:] == [{"302": 1}, {"carrier/301": 1, "infantry/301/jord": 2}]


@pytest.mark.parametrize(
    ("fields", "moved"),
    [
        (["dn 202"], {"dreadnought/202": 1}),
        (["dn from home, cv"], {"dreadnought/301": 1, "carrier/301": 1}),
        (["3 dn"], {"dreadnought/301": 2, "dreadnought/202": 1}),
        (["all dn"], {"dreadnought/301": 2, "dreadnought/202": 1}),
        (["all 202"], {"dreadnought/202": 1, "infantry/202": 1}),
        (["cv, gf"], {"carrier/301": 1, "infantry/301/jord": 1}),
        (["dn, dn 202", "jord"], {"dreadnought/301": 1, "dreadnought/202": 1}),
        (["301: 2 dn"], {"dreadnought/301": 2}),
        (["none"], {}),
    ],
)
def test_move_finds_the_origin_where_only_one_is_possible(sol, fields, moved):
    assert sol({"202": "dreadnought, infantry"}).type(activate, "201").type(move, *fields).last == moved


@pytest.mark.parametrize(
    ("words", "error", "cause"),
    [
        ("dn", Ambiguous, "“dn” fits Dreadnought (301 Jord) and Dreadnought (202)."),
        ("4 dn", Illegal, "you can take up to 3"),
        ("ca", Illegal, "You have no such unit: Cruiser"),
        ("dd", Illegal, "Your Destroyer in 104 moves 2, and 201 Abyz is 3 systems away."),
        ("cv 202", Illegal, "You have no such unit: Carrier (202)"),
        ("2 gf", Illegal, "These ships carry 0, and you are loading 2."),
        ("sd", Illegal, "Structures never move."),
        ("2 zeppelins", Unreadable, "Your choices: Dreadnought (202)"),
    ],
)
def test_a_move_that_is_refused_says_why(sol, words, error, cause):
    keyboard = sol({"202": "dreadnought", "104": "destroyer"}).type(activate, "201")

    assert cause in keyboard.refused(error, move, words)


def test_a_system_out_of_range_is_explained_although_the_rules_ask_nothing(sol):
    assert "Your Carrier in 301 Jord moves 1" in sol().type(activate, "mr").refused(Illegal, move, "cv")


def test_move_needs_an_active_system(sol):
    assert "after you `/activate`" in sol().refused(Illegal, move, "cv")


def test_a_fleet_takes_sound_ships_and_troops_in_space_unless_told_otherwise(sol):
    keyboard = sol({"301": "carrier, dreadnought, damaged dreadnought, infantry"}).type(activate, "201")

    assert keyboard.type(move, "dn, cv, 2 gf").last == dict.fromkeys(
        ["dreadnought/301", "carrier/301", "infantry/301", "infantry/301/jord"], 1
    )
    assert keyboard.type(move, "cv damaged dn gf jord").last == dict.fromkeys(
        ["carrier/301", "dreadnought/301/damaged", "infantry/301/jord"], 1
    )


@pytest.mark.parametrize("words", ["", "2 gf", "all", "gf abyz, gf fria", "abyz 1 gf, 1 fria"])
def test_two_infantry_land_on_two_planets(sol, words):
    assert sol().type(move, "cv, 2 gf to 201").type(land, words).last == {"infantry/abyz": 1, "infantry/fria": 1}


def test_land_picks_a_planet_only_if_it_is_obvious(sol, scene):
    keyboard = sol().type(move, "cv, 3 gf to 201")
    assert "Infantry (Abyz) and Infantry (Fria)" in keyboard.refused(Ambiguous, land, "3 gf")

    scene.game.planets["abyz"].owner = "sol"
    assert keyboard.type(land, "3 gf").last == {"infantry/fria": 3}
    assert keyboard.type(land, "gf abyz").last == {"infantry/abyz": 1}


def test_produce_finds_the_only_dock_and_its_planet(sol):
    keyboard = sol(trade_goods=2).type(produce, "dd 2 gf").type(Typist.answer, "2 tg")

    assert keyboard.answers[1:] == [{"301": 1}, {"destroyer": 1, "infantry/jord": 2}, {"trade_good": 2}]


def test_produce_asks_which_of_two_docks_and_says_what_it_skips(sol):
    keyboard = sol({"Lodor": "space dock"})
    assert "You could produce in" in keyboard.refused(Illegal, produce, "2 gf")

    assert keyboard.type(activate, "lodor").type(produce, "2 gf").answers[2:] == [{}, {"infantry/lodor": 2}]
    assert keyboard.remarks == "Skipped: Move into 302 Lodor."


@pytest.mark.parametrize(
    ("words", "cause"), [("ws", "needs its technology"), ("dn, dd", "That costs 5 resources, and you have 4.")]
)
def test_production_that_is_refused_says_why(sol, words, cause):
    assert cause in sol().refused(Illegal, produce, words)


def test_a_card_is_played_at_its_moment_even_if_the_draft_has_passed_it(sol):
    keyboard = sol(hand=["Flank Speed"]).type(move, "cv to 201")
    assert keyboard.remarks == "Not used: Flank Speed."

    assert keyboard.type(play, "flank").answers[2:] == [{"flank_speed": 1}]


@pytest.mark.parametrize(("words", "made"), [("2 gf space", "infantry"), ("2 infantry on ragh", "infantry/ragh")])
def test_a_dock_in_space_has_to_be_told_where_infantry_go(scene, words, made):
    saar = Keyboard(scene.seat("saar", units={"301": "space dock, carrier"}))

    assert "Infantry in space" in saar.refused(Ambiguous, produce, "infantry")
    assert saar.type(produce, words).last == {made: 2}
