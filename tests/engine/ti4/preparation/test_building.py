from collections import Counter

import pytest

from data.ti4 import BASE_BOX, TILES, Colour
from engine.core.command import advance
from engine.core.draft import Draft
from engine.core.question import Refusal
from engine.core.text import Wording
from engine.hexes import ring
from engine.ti4.editions import OFFERING
from engine.ti4.preparation.building import Building
from engine.ti4.preparation.saves import load_table
from engine.ti4.setup import Setup, galaxy_of
from tests.engine.ti4.preparation.turns import answer, finish

LODOR, ALPHA, NEBULA, SUPERNOVA, EMPTY = 26, 39, 42, 43, 46


def building(players=3, hands=()):
    """`hands` replace those of the first players to place."""
    colours = dict(zip(list(BASE_BOX.factions)[:players], Colour, strict=False))
    table = Building.for_(Setup(colours=colours, edition=OFFERING.edition(options={"points": 14})), "tiles")
    advance(table)

    seats = list(colours) * 2
    for seat, hand in zip(seats[seats.index(table.speaker) :], hands, strict=False):
        table.hands[seat] = list(hand)
    return load_table(table.save())


def take(table, tile):
    return answer(table, next(option.id for option in table.questions[0].options if option.value == tile))


def place(table, tile, position):
    return answer(take(table, tile), position)


def complaint(table, option):
    with pytest.raises(Refusal) as refusal:
        answer(table, option)
    return Wording()(refusal.value.reason)


@pytest.mark.parametrize(("players", "blue", "red"), [(3, 6, 2), (4, 5, 3), (5, 4, 2), (6, 3, 2)])
def test_the_tiles_dealt_fill_the_galaxy_and_the_game_follows(players, blue, red):
    table = building(players)
    dealt = {tile for hand in table.hands.values() for tile in hand}
    speaker = table.speaker
    for hand in table.hands.values():
        assert Counter(TILES[tile].back for tile in hand) == {"blue": blue, "red": red}

    game = finish(table)

    galaxy = galaxy_of(game)
    assert set(galaxy.tiles) == {"000", *BASE_BOX.layouts[players].tiles}
    assert dealt < set(galaxy.tiles.values())
    assert (game.speaker, game.goal, list(game.players)) == (speaker, 14, list(table.colours))


def test_the_turns_snake_from_the_speaker_and_fill_ring_after_ring():
    table = building(4)
    seats = list(table.colours) * 2
    first, second, third, fourth = seats[seats.index(table.speaker) :][:4]

    turns = []
    while len(table.systems) < 11:
        if table.questions[0].topic == "tile":
            turns.append(table.questions[0].seat)
        table = answer(table)

    assert turns == [first, second, third, fourth, fourth, third, second, first, first, second]
    assert set(ring(1)) < set(table.systems)


def test_the_next_ring_has_to_wait():
    table = answer(building())

    assert "A ring has to be whole" in complaint(table, "201")


def test_with_five_players_the_speaker_first_places_a_red_tile_from_the_pile():
    table = building(5)
    assert (table.questions[0].seat, table.questions[0].topic) == (table.speaker, "tile_place")

    table = answer(table, "103")

    assert table.systems["103"].tile.back == "red"
    assert [len(hand) for hand in table.hands.values()] == [6] * 5
    assert table.questions[0].seat == table.speaker


@pytest.mark.parametrize(("first", "second"), [(NEBULA, SUPERNOVA), (LODOR, ALPHA)])
def test_anomalies_and_like_wormholes_are_kept_apart(first, second):
    table = place(building(hands=[[first, 47], [second, EMPTY]]), first, "101")

    assert "102" in take(load_table(table.save()), EMPTY).questions[0].by_id

    table = take(table, second)
    assert list(table.questions[0].by_id) == ["103", "104", "105"]
    assert "only if there is no other way" in complaint(table, "102")


@pytest.mark.parametrize(("hand", "offered"), [([SUPERNOVA, EMPTY], [EMPTY]), ([SUPERNOVA, 44], [SUPERNOVA, 44])])
def test_they_may_touch_only_if_nothing_else_in_the_hand_fits(hand, offered):
    table = building(hands=[hand])
    for position, tile in zip(ring(1), [NEBULA, 19, 20, 21, 22], strict=False):
        table.place(tile, position)

    assert [option.value for option in load_table(table.save()).questions[0].options] == offered


def test_nothing_that_others_see_depends_on_a_hand_until_a_tile_is_placed():
    one, other = building(hands=[[NEBULA, LODOR]]), building(hands=[[EMPTY, 47]])
    watchers = [None, *(seat for seat in one.colours if seat != one.speaker)]

    for _question in ("which tile", "where"):
        for watcher in watchers:
            assert one.view(watcher).save() == other.view(watcher).save()
        assert one.awaited == other.awaited
        one, other = answer(one), answer(other)

    assert one.view(None).save() != other.view(None).save()


def test_a_draft_shows_the_placing_and_goes_no_further():
    table = building(hands=[[LODOR, EMPTY]])

    draft = Draft.of(table, table.speaker, table.questions[0].id, [{"tile/26/lodor": 1}, {"104": 1}])

    assert draft.question is None
    assert [Wording()(entry.text) for entry in draft.entries] == [f"{table.speaker} places Lodor at 104."]
    assert "104" not in table.systems
