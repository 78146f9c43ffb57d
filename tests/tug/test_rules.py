"""Scenes of Tug of War. They hold the core's events, windows, queries, effects and orders, with nothing of TI4."""

import pytest
from pydantic import Field

from engine.core.abilities.windows import BaseWindow
from engine.core.command import ASIDE, ORDERS, Command, advance, apply
from engine.core.dealing import Knowledge
from engine.core.draft import Draft
from engine.core.procedure import Procedure, Saved, step
from engine.core.question import Choose, Refusal, named
from engine.core.result import Result
from engine.core.text import Text
from engine.core.topics import CoreTopic
from tests.tug.editions import OFFERING
from tests.tug.game import new_game
from tests.tug.state import Tug
from tests.tug.turns import LAST_ROUND, Contest, Pull


class Scene:
    """North begins, with the hands as given. The game is saved and loaded after every command."""

    def __init__(self, players=2, sets="", **hands):
        self.game = new_game(OFFERING.read(sets), players, "seed")
        self.game.stack = [Contest(at="play_a_round")]
        for seat, cards in hands.items():
            self.game.hands[seat] = list(cards)
            for card in cards:
                self.game.deck.cards.remove(card)

        advance(self.game)

    def submit(self, command):
        apply(self.game, command)
        self.game = Tug.load(self.game.save())

    def answer(self, seat, *choices):
        self.submit(Command(seat=seat, question=self.game.question_for(seat).id, answer=dict.fromkeys(choices, 1)))


@pytest.fixture(autouse=True)
def _every_die_is_a_five(monkeypatch):
    monkeypatch.setattr("engine.core.dice.face", lambda seed, die: 5)


@pytest.mark.parametrize(("sets", "lead"), [("", 3), ("rain", 2)])
def test_a_pull_is_weaker_in_the_rain(sets, lead):
    scene = Scene(sets=sets)

    scene.answer("north", "pull")

    assert scene.game.lead_of("north") == lead


@pytest.mark.parametrize(("played", "lead"), [(["heave"], 5), ([], 3)])
def test_heave_ho_adds_two_paces_once_it_is_played(played, lead):
    scene = Scene(north=["heave"])

    scene.answer("north", "pull")
    scene.answer("north", *played)

    assert scene.game.lead_of("north") == lead


def test_a_card_holds_for_one_pull():
    scene = Scene(north=["heave"])

    scene.answer("north", "pull")
    scene.answer("north", "heave")
    scene.answer("east", "pull")

    assert scene.game.lead_of("north") == 5 - 3


def test_an_opponent_who_might_hold_trip_up_is_asked_and_a_partner_is_not():
    scene = Scene(4, east=["heave"], south=["trip"])

    scene.answer("north", "pull")

    assert [(question.seat, question.is_idle) for question in scene.game.questions] == [("east", True)]


class Pile(BaseWindow):
    """Plays pile up, and the last resolves first."""

    pile: list[Saved] = Field(default_factory=list)

    @step
    def pile_up(self, game):
        for seat in self.event(game).timing_order(game):
            if held := {card.id: card for card in self.open_abilities(game, seat) if card.is_held(game)}:
                question = Choose(
                    seat=seat, topic=CoreTopic.TARGET, prompt=Text("?"), rule="cards", options=named(held), secret=True
                )
                self.pile.append(self.take(held[self.pick(question)]))
                self.go_to(self.pile_up)
                return None

        return self.pile[::-1]


@pytest.mark.parametrize(("window", "resolved"), [(Pull.window_kind, ["heave", "trip"]), (Pile, ["trip", "heave"])])
def test_the_kind_of_window_decides_in_which_order_plays_resolve(monkeypatch, window, resolved):
    monkeypatch.setattr(Pull, "window_kind", window)
    scene = Scene(north=["heave"], east=["trip"])

    scene.answer("north", "pull")
    scene.answer("north", "heave")
    scene.answer("east", "trip")

    assert (scene.game.deck.discards, scene.game.lead_of("north")) == (resolved, 2)


def test_an_order_plays_a_card_unasked():
    scene = Scene(east=["trip"])
    scene.submit(Draft.of(scene.game, "east", ORDERS, [{"play": 1}, {"trip": 1}]).command())

    scene.answer("north", "pull")

    assert (scene.game.deck.discards, scene.game.rope, scene.game.orders) == (["trip"], 0, {})


@pytest.mark.parametrize(
    ("said", "discards", "is_asked_to_react"),
    [({"trip/play": 1}, ["trip"], False), ({}, [], False), ({"trip/stop": 1}, [], True)],
)
def test_the_briefing_settles_an_ambush(said, discards, is_asked_to_react):
    scene = Scene(north=["trip"])
    scene.submit(Draft.of(scene.game, "north", "north-1", [{"lean": 1}, said]).command())

    scene.answer("east", "pull")

    assert (scene.game.deck.discards, scene.game.question_for("north").reaction) == (discards, is_asked_to_react)


def test_nobody_makes_deals():
    with pytest.raises(Refusal, match="no deals"):
        Scene().submit(Command(seat="north", question=ASIDE, answer={}))


def test_partners_see_each_others_cards_and_the_others_only_count_them():
    game = Scene(4, north=["trip"], south=["heave"], east=["trip", "trip"]).game

    assert game.view("north").hands == {"north": ["trip"], "east": ["hidden"] * 2, "south": ["heave"], "west": []}
    assert game.view("west").hands == {"north": ["hidden"], "east": ["trip"] * 2, "south": ["hidden"], "west": []}
    assert game.view(None).hands["east"] == ["hidden"] * 2


def test_a_computer_player_guesses_at_the_opponents_cards_and_knows_its_partners():
    knowledge = Knowledge.of(Scene(4, south=["heave"], east=["trip"]).game, "north")
    worlds = [knowledge.world(seed) for seed in range(10)]

    assert {world.hands["south"][0] for world in worlds} == {"heave"}
    assert {world.hands["east"][0] for world in worlds} == {"heave", "trip"}


def test_a_team_wins_together():
    scene = Scene(4)

    for seat, effort in [("north", "lean"), ("east", "pull"), ("south", "lean"), ("west", "pull")]:
        scene.answer(seat, effort)
    assert scene.game.result is None

    scene.answer("north", "lean")
    scene.answer("east", "pull")
    assert scene.game.result == Result(("east", "west"))


def test_a_rope_on_the_line_after_the_last_round_is_a_draw():
    scene = Scene()

    for seat in ["north", "east"] * LAST_ROUND:
        scene.answer(seat, "lean")

    assert scene.game.result == Result((), on_points=False)


def test_every_field_says_who_may_see_it():
    procedures = [kind for kind in Tug.registry.values() if issubclass(kind, Procedure)]

    assert Tug.screen().undeclared(Tug, *procedures) == set()
