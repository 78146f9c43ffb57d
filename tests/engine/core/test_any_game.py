"""What the core keeps apart for each game: names, formats, dice and the result."""

from dataclasses import replace

import pytest
from pydantic import Field

from engine.core.command import Command, advance, apply
from engine.core.dice import Chance, face, sides_of
from engine.core.fairness import Audit
from engine.core.formats import Formats
from engine.core.orders import Ranking
from engine.core.procedure import Procedure, step
from engine.core.question import Choose, Refusal, named
from engine.core.registry import Registry
from engine.core.result import Result
from engine.core.table import Table
from engine.core.text import Text, Wording
from engine.core.topics import CoreTopic
from engine.core.visibility import Public
from engine.ti4.rules import production
from engine.ti4.state import Game

ROLLS = 60


def count_in_pips(position):
    position["pips"] = position.pop("eyes")


class Casino(Table):
    registry = Registry(__name__)
    formats = Formats({2: [count_in_pips]})
    dice = (6, 20)

    pips: Public[list[int]] = Field(default_factory=list)


class Produce(Procedure):
    @step
    def throw(self, game):
        options = named(["north/south", "east", "nobody"])
        winners = self.pick(Choose(seat="north", topic=CoreTopic.TARGET, prompt=Text("?"), rule="", options=options))

        game.pips = [game.roll("luck") for _die in range(ROLLS)] + [game.roll("luck", sides=20)]
        game.log(Text("{dice}", {"dice": game.pips}))
        game.result = Result(tuple(seat for seat in winners.split("/") if seat != "nobody"))


@pytest.fixture
def casino():
    game = Casino(chance=Chance(seed="seed"), stack=[Produce()])
    advance(game)
    return game


def play(game, winners="east"):
    return apply(game, Command(seat="north", question="north-1", answer={winners: 1}))


def test_two_games_each_have_their_own_procedure_of_a_name(casino):
    assert type(Casino.load(casino.save()).stack[0]) is Produce
    assert Game.registry["Produce"] is production.Produce
    assert Casino.registry["Together"] is Game.registry["Together"]


def test_a_game_does_not_load_the_procedure_of_another(casino):
    with pytest.raises(ValueError, match="unknown procedure 'StatusPhase'"):
        Casino.load(casino.save().replace("Produce", "StatusPhase"))


@pytest.mark.parametrize("name", ["Produce", "Together"])
def test_a_name_is_not_saved_twice_in_one_game(name):
    with pytest.raises(TypeError, match=f"both save a {name}"):
        type(name, (Procedure,), {"__module__": __name__})


def test_an_order_is_saved_without_steps_and_cannot_be_run(casino):
    Ranking(player="north", topic="bet", wishes=["red"]).file(casino)
    order = casino.model_dump(mode="json")["orders"]["north"][0]

    assert Casino.load(casino.save()).orders == casino.orders
    assert order.keys().isdisjoint(Procedure.model_fields)


def test_a_table_is_stamped_with_the_format_of_its_game_and_migrated_by_it(casino):
    former = casino.save().replace('"format":2,', "").replace('"pips":[]', '"eyes":[4]')

    assert casino.save().startswith('{"format":2,')
    assert Casino.load(former).pips == [4]


def test_a_game_rolls_its_own_dice_and_they_can_be_checked(casino):
    (line,) = play(casino).entries

    assert set(casino.pips[:ROLLS]) == {1, 2, 3, 4, 5, 6}
    assert line.dice[-2:] == (f"|luck|d6|{ROLLS}", "|luck|d20|1")
    assert Audit("seed", Casino.dice).objection(line) is None
    assert Audit("seed", Casino.dice).objection(replace(line, text=Text("{dice}", {"dice": [7, *casino.pips[1:]]})))


def test_a_die_that_the_game_does_not_have_is_neither_rolled_nor_believed(casino):
    (line,) = play(casino).entries

    assert Wording()(Audit("seed", [6]).objection(line)) == "This game has no die with 20 sides."
    with pytest.raises(ValueError, match="no d8"):
        casino.roll("luck", sides=8)


def test_a_d10_has_the_name_and_the_face_that_the_first_release_gave_it():
    chance = Chance(seed="seed", occasion="turn 1")
    dice = [chance.next_die("combat", 10) for _die in range(6)]

    assert dice[0] == "turn 1|combat|1"
    assert [face("seed", die) for die in dice] == [4, 1, 7, 10, 3, 10]


def test_a_purpose_that_looks_like_a_die_does_not_change_the_sides():
    assert sides_of(Chance(seed="seed").next_die("square|d4", 10)) == 10


@pytest.mark.parametrize(
    ("winners", "verdict"),
    [("east", "east has won."), ("north/south", "north and south have won."), ("nobody", "The game ends in a draw.")],
)
def test_a_game_ends_with_a_winner_or_a_team_or_a_draw(casino, winners, verdict):
    assert play(casino, winners).milestone
    assert Wording()(Casino.load(casino.save()).view(None).result.verdict) == verdict

    with pytest.raises(Refusal, match="This game is over"):
        play(casino)
