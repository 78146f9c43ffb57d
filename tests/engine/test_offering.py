from random import Random

import pytest

from engine.core.edition import Edition
from engine.core.offering import Offering
from engine.core.question import Refusal
from engine.core.text import Text, Wording
from engine.core.variants import Choice, GameSet, Number, Preset, Switch, Variant

say = Wording()


def declared(kind, name, label, **terms):
    return kind(id=name, label=Text(label), description=Text(label), **terms)


BASE = declared(GameSet, "base", "Base game", rules="1.2")
SEAS = declared(GameSet, "seas", "The High Seas", rules="2.0", aliases=["ths"])
ISLES = declared(GameSet, "isles", "Isles", needs=[SEAS])
SKIES = declared(GameSet, "skies", "Skies", offered=False)

FOG = declared(Switch, "thick_fog", "Fog")
REEFS = declared(Switch, "reefs", "Reefs", needs=[SEAS, FOG])
SUN = declared(Switch, "sun", "Sunshine", excludes=[FOG])
TEAMS = declared(
    Choice,
    "teams",
    "Teams",
    default="none",
    alternatives={
        "none": Variant(label=Text("No teams")),
        "pairs": Variant(label=Text("Two pairs"), players=range(4, 5)),
        "lone_wolf": Variant(label=Text("All against one"), players=range(3, 7), excludes=[SUN]),
    },
)
SIGNALS = declared(Switch, "signals", "Signals", needs=[TEAMS.at("pairs")])
LUCK = declared(Number, "luck", "Luck", default=1, least=0, most=3)
KITES = declared(Switch, "kites", "Kites", needs=[SKIES])

VOYAGE = declared(Preset, "voyage", "Voyage", sets=["seas"], options={"thick_fog": True, "reefs": True})
FLIGHT = declared(Preset, "flight", "Flight", sets=["skies"])
GAME = Offering([BASE, SEAS, ISLES, SKIES], [FOG, REEFS, SUN, TEAMS, SIGNALS, LUCK, KITES], [VOYAGE, FLIGHT])


@pytest.mark.parametrize(
    "typed", ["seas,isles", " Isles ,SEAS\r\n", "seas isles", "base + THS + isles", "the high seas and Isles; seas"]
)
def test_sets_are_read_however_they_are_typed(typed):
    assert GAME.read(typed).sets == ("base", "seas", "isles")


@pytest.mark.parametrize(("typed", "rules"), [("", "1.2"), ("none", "1.2"), ("base", "1.2"), ("seas, isles", "2.0")])
def test_the_latest_rulebook_among_the_sets_holds(typed, rules):
    assert GAME.read(typed).rules == rules


@pytest.mark.parametrize(
    "typed",
    [
        ["thick_fog", "teams=lone_wolf", "luck=0"],
        ["Thick-Fog = YES", " TEAMS: Lone Wolf ", "luck= 0\r\n", "sun=off"],
        ["fog, teams=all against one; luck=0,", "fog=on"],
        ["thick fog on", "teams  lone wolf", "Luck 0"],
    ],
)
def test_options_are_read_however_they_are_typed(typed):
    edition = GAME.read(options=typed)

    assert (FOG.of(edition), SUN.of(edition), TEAMS.of(edition), LUCK.of(edition)) == (True, False, "lone_wolf", 0)
    assert say(GAME.describe(edition)) == "Fog, Teams: All against one, and Luck: 0"


@pytest.mark.parametrize(
    ("sets", "options", "reason"),
    [
        ("isles", "", "Isles needs The High Seas."),
        ("skies", "", "Skies cannot be played yet."),
        ("seas, moon", "", "There is no set “moon”. This game has base, seas, and isles."),
        ("", "reefs", "Reefs needs The High Seas and Fog."),
        ("", "fog, sun", "Sunshine cannot be combined with Fog."),
        ("", "sun, teams=lone wolf", "All against one cannot be combined with Sunshine."),
        ("", "signals", "Signals needs Teams: Two pairs."),
        ("", "teams=pairs", "Two pairs is for 4 players."),
        ("", "teams=lone wolf", "All against one is for 3 to 6 players."),
        ("", "teams", "Teams takes one of these: none, pairs, and lone_wolf."),
        ("", "fog=maybe", "Fog is either `on` or `off`."),
        ("", "luck=4", "Luck is a number from 0 to 3."),
        ("", "luck=1.5", "Luck is a number from 0 to 3."),
        ("", "fog, fog=no", "Fog is given twice, with different values."),
        ("", "kites", "There is no option “kites”. This game has thick_fog, reefs, sun, teams, signals, and luck."),
    ],
)
def test_a_refusal_says_why(sets, options, reason):
    with pytest.raises(Refusal) as refused:
        GAME.read(sets, [options], players=2)

    assert say(refused.value.reason) == reason


def test_an_option_cannot_be_taken_from_under_one_that_needs_it():
    voyage = GAME.preset(VOYAGE)

    assert not REEFS.of(GAME.changed(voyage, {"reefs": False}))
    with pytest.raises(Refusal):
        GAME.changed(voyage, {"thick_fog": False})
    with pytest.raises(Refusal):
        GAME.changed(voyage, {"luck": True})


def test_an_unfinished_set_is_offered_to_nobody_but_can_be_tried():
    assert (GAME.expansions, GAME.offered_presets) == ([SEAS, ISLES], [VOYAGE])
    assert KITES.of(GAME.including_unfinished().read("skies", ["kites"]))


def test_the_lot_is_seeded_legal_and_reaches_every_value():
    mixes = [GAME.by_lot(Random(seed), ["seas"], {"luck": 2}, players=4) for seed in range(100)]

    assert mixes[7] == GAME.by_lot(Random(7), ["seas"], {"luck": 2}, players=4)
    assert not any(any(GAME.objections(mix, 4)) for mix in mixes)
    assert {LUCK.of(mix) for mix in mixes} == {2}
    for option in (FOG, REEFS, SUN, TEAMS, SIGNALS):
        assert {option.of(mix) for mix in mixes} == set(option.values)


def test_the_lot_minds_the_number_of_players():
    assert {TEAMS.of(GAME.by_lot(Random(seed), players=3)) for seed in range(30)} == {"none", "lone_wolf"}


def test_a_saved_edition_is_the_same_and_has_the_default_of_a_later_option():
    saved = Offering([BASE, SEAS], [FOG]).read("seas", ["fog"])
    loaded = Edition.model_validate_json(saved.model_dump_json())

    assert {loaded} == {saved}
    assert (FOG.of(loaded), LUCK.of(loaded)) == (True, 1)
