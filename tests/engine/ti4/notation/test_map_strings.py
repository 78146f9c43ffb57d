import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from data.ti4 import BASE_BOX, Colour
from data.ti4.hyperlanes import HYPERLANE_SIDES
from engine.core.question import Refusal
from engine.core.text import Wording
from engine.hexes import CENTRE, disc
from engine.ti4.galaxy import generated, pile
from engine.ti4.hyperlanes import Hyperlane
from engine.ti4.maps import Galaxy, clockwise, turned
from engine.ti4.notation.map_strings import read_map, write_map
from engine.ti4.setup import Setup, galaxy_of, new_game
from engine.ti4.slices import assemble, generate_slices

CASES = Path(__file__).parents[5] / "shared" / "cases" / "map-strings.jsonl"

RINGS = " ".join(map(str, range(19, 37)))
SIX = f"{RINGS} 0 37 38 0 39 40 0 41 42 0 43 44 0 45 46 0 47 48"
FOUR = f"{RINGS} 37 38 39 40 0 41 42 43 0 44 45 46 47 0 48 49 50 0"


def complaint(string, players=6, homes=""):
    with pytest.raises(Refusal) as refusal:
        read_map(BASE_BOX, string, players, homes)
    return Wording()(refusal.value.reason)


def with_token(position, token):
    tokens = SIX.split()
    tokens[disc(3).index(position) - 1] = token
    return " ".join(tokens)


@st.composite
def standard_galaxies(draw):
    """One of the rulebook's layouts, turned any way."""
    layout, turns = BASE_BOX.layouts[draw(st.integers(3, 6))], draw(st.integers(0, 5))
    numbers = draw(st.permutations(pile(BASE_BOX, "blue") + pile(BASE_BOX, "red")))
    tiles = {turned(position, turns): number for position, number in zip(layout.tiles, numbers, strict=False)}
    return Galaxy(tiles={CENTRE: 18, **tiles}, homes=clockwise(turned(home, turns) for home in layout.homes))


@st.composite
def any_galaxies(draw):
    """Homes, holes, hyperlanes and Mecatol Rex anywhere. Two gaps in the outer ring cut no home off."""
    gaps = draw(st.lists(st.sampled_from(disc(3)[19:]), max_size=2, unique=True))
    positions = draw(st.permutations([position for position in disc(3) if position not in gaps]))
    players = draw(st.integers(4, 6).filter(lambda count: count + len(gaps) >= 4))
    lanes = st.builds(Hyperlane, side=st.sampled_from(sorted(HYPERLANE_SIDES)), turns=st.integers(0, 5))
    return Galaxy(
        tiles=dict(
            zip(
                positions[players:],
                [18, *draw(st.permutations(pile(BASE_BOX, "blue") + pile(BASE_BOX, "red")))],
                strict=False,
            )
        ),
        homes=clockwise(positions[:players]),
        hyperlanes={gap: draw(lanes) for gap in gaps[:1]},
    )


@pytest.mark.skipif(not CASES.exists(), reason="the collection of real map strings is not beside this checkout")
def test_real_map_strings():
    for case in map(json.loads, CASES.read_text().splitlines()):
        galaxy = read_map(BASE_BOX, case["string"], case["players"])

        assert galaxy.homes == case["homes"], case["name"]
        assert read_map(BASE_BOX, case["string"]) == galaxy, case["name"]
        assert {position: str(number) for position, number in galaxy.tiles.items()} == case["tiles"], case["name"]


def test_the_tiles_go_round_the_rings_from_101():
    galaxy = read_map(BASE_BOX, SIX, 6)

    assert [galaxy.tiles[position] for position in ("000", "101", "201", "302", "318")] == [18, 19, 25, 37, 48]
    assert galaxy.homes == ["301", "304", "307", "310", "313", "316"]


@pytest.mark.parametrize(
    "string",
    [
        f"18 {SIX}",
        f"{{18}} {SIX}",
        f" {{ 18 }},{SIX}",
        f"\ufeff{SIX}\r\n",
        f"```\n{SIX}\n```",
        f"“{SIX}”",
        f"[{SIX.replace(' ', ', ')}]",
        f"{SIX} 0 −1 -1",
        SIX.replace(" ", "\u00a0"),
        SIX.replace("19", "１９").replace(" 0 ", " 00 "),
        f"<https://maps.example/?settings=T6&tiles=18%2C{SIX.replace(' ', ',')}&races=none>",
    ],
)
def test_the_way_it_is_copied_makes_no_difference(string):
    assert read_map(BASE_BOX, string, 6) == read_map(BASE_BOX, SIX, 6)


@given(any_galaxies(), st.data())
def test_any_galaxy_reads_back_whatever_the_separators(galaxy, data):
    separators = st.sampled_from([" ", ",", ", ", "\n", "\r\n", "\t", "  "])
    string = "".join(token + data.draw(separators) for token in write_map(galaxy).lower().split())

    assert read_map(BASE_BOX, string, len(galaxy.homes)) == galaxy


@given(standard_galaxies(), st.booleans(), st.booleans())
def test_a_standard_layout_survives_zeros_for_holes_and_a_dropped_end(galaxy, zeros_for_holes, drops_the_end):
    tokens = write_map(galaxy).replace("-1", "0" if zeros_for_holes else "-1").split()
    while drops_the_end and tokens[-1] in ("0", "-1"):
        tokens.pop()

    assert read_map(BASE_BOX, " ".join(tokens), len(galaxy.homes)) == galaxy


@given(st.text(max_size=30) | st.text("0189ABab{}-, ", max_size=12), st.sampled_from(disc(3)[1:]), st.integers(3, 6))
def test_any_text_is_read_or_refused_in_a_short_message(text, position, players):
    for string in (text, with_token(position, text)):
        try:
            galaxy = read_map(BASE_BOX, string, players)
        except Refusal as refusal:
            message = Wording()(refusal.reason)
        else:
            message = ""
            assert read_map(BASE_BOX, write_map(galaxy), players).tiles == galaxy.tiles

        assert len(message) < 400


def test_mecatol_rex_may_lie_off_centre():
    galaxy = read_map(BASE_BOX, f"{{49}} {with_token('104', '18')}", 6)

    assert (galaxy.tiles["000"], galaxy.tiles["104"]) == (49, 18)
    assert write_map(galaxy).startswith("{49} 19")


@pytest.mark.parametrize(("token", "turns"), [("85A3", 3), ("85A-3", 3), ("85a180", 3), ("85a–300", 5), ("85A", 0)])
def test_hyperlanes(token, turns):
    galaxy = read_map(BASE_BOX, with_token("202", token), 6)

    assert galaxy.hyperlanes == {"202": Hyperlane(side="85A", turns=turns)}
    assert "202" not in galaxy.tiles


def test_real_home_tiles_mark_homes_and_make_zeros_holes():
    galaxy = read_map(BASE_BOX, f"{RINGS} 1 37 0 0 0 38 17 39 0 0 0 40 16", 3)

    assert galaxy.factions == {"301": "sol", "307": "creuss", "313": "hacan"}
    assert galaxy.homes == ["301", "307", "313"]


@pytest.mark.parametrize("hole", ["0", "-1"])
@pytest.mark.parametrize("players", [4, 5, 6])
def test_a_map_for_three_is_not_taken_for_more(hole, players):
    three = f"{RINGS} - - 37 0 38 - - - 39 0 40 - - - 41 0 42".replace("-", hole)

    assert read_map(BASE_BOX, three).homes == read_map(BASE_BOX, three, 3).homes == ["304", "310", "316"]
    assert f"marks 3 homes, and there are {players} players" in complaint(three, players)


@pytest.mark.parametrize(
    ("string", "homes", "players"),
    [
        (SIX, "", 6),
        (SIX, "304 310 316", 3),
        (FOUR.removesuffix(" 0"), "", 4),
        (FOUR.removesuffix(" 0").replace("37", "83A"), "", 4),
        ("19 20 21 22 23 24 0 -1 -1 -1 0 -1 -1 -1 0", "", 3),
        ("19 20 21 22 23 24 1 0 0 0 2 0 0 0 3", "", 3),
    ],
)
def test_a_string_says_how_many_players_it_is_for(string, homes, players):
    assert len(read_map(BASE_BOX, string, homes=homes).homes) == players


def test_a_string_that_leaves_the_number_of_players_open_is_not_guessed_at():
    assert "how many players" in complaint("19 20 21 22 23 24 0 0 0 0 0 0 0 0 0", None)


def test_a_dropped_last_home_is_found():
    assert read_map(BASE_BOX, FOUR.removesuffix(" 0"), 4).homes == ["305", "309", "314", "318"]


def test_where_two_turnings_fit_the_homes_are_asked_for():
    assert "`301 307 313` and `304 310 316`" in complaint(SIX, 3)
    assert read_map(BASE_BOX, SIX, 3, homes="304, 310 316").homes == ["304", "310", "316"]
    assert "`302` among the homes" in complaint(SIX, 3, homes="302 310 316")
    assert "there are 3 players" in complaint(SIX, 3, homes="310 316")


@pytest.mark.parametrize(
    ("token", "problem"),
    [
        ("abc", "no tile number"),
        ("2.5", "no tile number"),
        ("-2", "no tile number"),
        ("{42}", "no tile number"),
        ("@everyone", "no tile number"),
        ("65", "no expansion"),
        ("82A", "no expansion"),
        ("999", "no such tile"),
        ("85", "needs its side"),
        ("85C", "no tile number"),
        ("85A7", "is turned by"),
        ("85A90", "is turned by"),
        ("19", "it is at 101 too"),
        ("18", "it is at 000 too"),
        ("51", "tile 17"),
    ],
)
def test_a_bad_token_is_named_with_its_position(token, problem):
    message = complaint(with_token("205", token))

    assert message.startswith(f"`{token}` at 205: ")
    assert problem in message


@pytest.mark.parametrize(
    ("string", "players", "problem"),
    [
        (" , ", 6, "is empty"),
        (f"{SIX} 49", 6, "`49` after 318"),
        (f"{{49}} {SIX}", 6, "Mecatol Rex"),
        (SIX, 4, "marks 6 homes, and there are 4 players"),
        (FOUR, 6, "marks 4 homes, and there are 6 players"),
        (RINGS, 6, "ends before 301"),
        (SIX[:-18], 6, "is it whole?"),
        (f"19 20 21 22 23 24 {'-1 ' * 12} 0 -1 -1 0 -1 -1 0", 3, "No way leads from the home at 301"),
        (SIX, 7, "3 to 6 players"),
        ("1" * 1001, 6, "the most is 1000"),
    ],
)
def test_a_string_that_makes_no_galaxy_is_refused(string, players, problem):
    assert problem in complaint(string, players)


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_a_game_gives_back_the_galaxy_it_was_set_up_with(players):
    colours = dict(zip(["creuss", *BASE_BOX.factions][:players], Colour, strict=False))

    for galaxy in (
        generated(BASE_BOX, players, Random(1)),
        assemble(BASE_BOX, generate_slices(BASE_BOX, players, Random(1))),
    ):
        game = new_game(Setup(colours=colours, galaxy=galaxy), "string")

        assert read_map(BASE_BOX, write_map(galaxy_of(game)), players) == galaxy


def test_five_players_get_their_trade_goods_on_the_rulebooks_layout_only():
    colours = dict(zip(BASE_BOX.factions, list(Colour)[:5], strict=False))
    cramped = generated(BASE_BOX, 5, Random(1))
    cramped.homes = clockwise(turned(home, 3) for home in cramped.homes)
    cramped.tiles = {turned(position, 3): number for position, number in cramped.tiles.items()}

    def trade_goods(galaxy):
        game = new_game(Setup(colours=colours, galaxy=galaxy), "goods")
        return {player.home: player.trade_goods for player in game.players.values() if player.trade_goods}

    assert trade_goods(cramped) == {"301": 4, "304": 2, "316": 2}
    assert trade_goods(assemble(BASE_BOX, generate_slices(BASE_BOX, 5, Random(1)))) == {}
