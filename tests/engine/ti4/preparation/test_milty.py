import pytest

from data.ti4 import Colour
from engine.core.command import ORDERS, advance, apply
from engine.core.draft import Draft
from engine.core.question import Refusal
from engine.core.text import Wording
from engine.ti4.preparation.milty import Milty
from engine.ti4.slices import Slice
from tests.engine.ti4.preparation.turns import answer, finish

SLICES = [Slice(*range(first, first + 5)) for first in range(19, 49, 5)]
FACTIONS = ["sol", "hacan", "creuss", "xxcha", "yin", "saar"]


def drafting(players=3, slices=SLICES, factions=FACTIONS):
    """Blue picks first, then yellow and orange."""
    table = Milty.for_(list(Colour)[:players], slices, factions, "draft")
    advance(table)
    return table


def picking(table, *picks):
    for pick in picks:
        table = answer(table, pick)
    return table


def rank(table, seat, *wishes):
    draft = Draft.of(table, seat, ORDERS, [*({f"wish/{wish}": 1} for wish in wishes), {}])
    return apply(table, draft.command())


def test_the_picks_snake_and_decide_slices_factions_and_the_order_of_the_seats():
    table = drafting()
    assert table.coming == ["blue", "yellow", "orange", "orange", "yellow", "blue", "blue", "yellow", "orange"]

    table = picking(table, "sol", "place/3", "place/1", "creuss", "a", "c", "hacan", "f")
    game = table.sequel()

    assert {seat: player.colour for seat, player in game.players.items()} == {
        "creuss": "orange",
        "sol": "blue",
        "hacan": "yellow",
    }
    assert game.speaker == "creuss"
    assert [game.systems[home].tile.faction for home in ("301", "307", "313")] == ["creuss", "sol", "hacan"]
    assert [game.systems[front].number for front in ("201", "205", "209")] == [45, 30, 20]


@pytest.mark.parametrize(("pick", "reason"), [("sol", "Sol has gone to blue"), ("yin", "no second")])
def test_what_is_taken_and_a_second_of_a_kind_are_refused(pick, reason):
    table = picking(drafting(), "sol", "place/1", "hacan")

    with pytest.raises(Refusal) as refusal:
        answer(table, pick)

    assert reason in Wording()(refusal.value.reason)


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_suggestions_finish_a_draft(players):
    game = finish(drafting(players))
    advance(game)

    assert len(game.players) == len(game.questions) == players
    assert len(game.hyperlanes) == 6 * (6 - players)


def test_the_game_counts_its_questions_on_from_the_draft():
    table = drafting()
    while table.questions:
        table = answer(table)

    assert table.sequel().asked == table.asked


@pytest.mark.parametrize("supply", [{"slices": SLICES[:2]}, {"factions": FACTIONS[:2]}])
def test_there_must_be_enough_for_everyone(supply):
    with pytest.raises(Refusal):
        drafting(**supply)


def test_a_ranking_takes_the_best_that_is_left_at_each_turn():
    table = drafting()
    rank(table, "orange", "sol", "hacan", "yin", "b")

    table = picking(table, "sol", "place/1")

    assert Wording()(table.standing("orange")) == "Slice B and Hacan"
    assert table.questions[0].seat == "yellow"
    assert not table.orders


def test_a_ranking_is_secret_and_can_be_taken_back():
    table = drafting()
    before = table.view("blue").save()

    outcome = rank(table, "yellow", "sol")
    assert (outcome.answered, outcome.entries, table.view("blue").save()) == (False, [], before)

    rank(table, "yellow")
    assert picking(table, "hacan").questions[0].seat == "yellow"


def test_a_player_whose_wishes_are_gone_is_asked():
    table = drafting()
    rank(table, "yellow", "sol")

    table = picking(table, "sol")

    assert (table.questions[0].seat, table.orders) == ("yellow", {})
