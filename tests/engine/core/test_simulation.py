"""The simulation, on a game that tells it nothing but its rules."""

import json
from random import Random

import pytest
from pydantic import Field
from typer.testing import CliRunner

from bot.cli import app
from data.catalogues import Domain
from data.sets import BASE, SetId
from engine.core.dice import Chance
from engine.core.edition import OptionId
from engine.core.offering import Offering
from engine.core.procedure import Procedure, step
from engine.core.question import Choose, Seat, named
from engine.core.registry import Registry
from engine.core.result import Result
from engine.core.rules import Rules
from engine.core.table import Table
from engine.core.text import Text
from engine.core.topics import BaseTopic
from engine.core.variants import GameSet, Switch
from engine.core.visibility import FaceDown, InHand, Public
from engine.games import installed
from engine.simulation.match import Selection

SEATS = ["north", "east", "south"]
CARDS = [f"card_{number}" for number in range(12)]

JOKERS = GameSet(id=SetId("jokers"), label=Text("Jokers"), description=Text(""), offered=False)
PEEKING = Switch(id=OptionId("peeking"), label=Text("Peeking"), description=Text(""), needs=[JOKERS])
LONG = Switch(id=OptionId("long"), label=Text("Long"), description=Text(""))
DUEL = Switch(id=OptionId("duel"), label=Text("Duel"), description=Text(""), excludes=[LONG], players=range(2, 3))


class Topic(BaseTopic):
    SHED = "shed"


class Shedding(Table):
    """Whoever is first rid of their cards wins."""

    registry = Registry(__name__)

    hands: InHand[dict[Seat, list[str]]]
    deck: FaceDown[list[str]]
    played: Public[list[str]] = Field(default_factory=list)
    kitty: list[str]
    """A hidden field that nobody has declared, or told the redeal of."""


class Shed(Procedure):
    player: Seat

    @step
    def begin(self, game):
        game.begin(f"turn {len(game.played)}")

    @step
    def shed(self, game):
        hand, seats = game.hands[self.player], list(game.hands)
        card = self.pick(
            Choose(seat=self.player, topic=Topic.SHED, prompt=Text("Shed"), rule="", options=named(hand), secret=True)
        )
        game.reveal()
        hand.remove(card)
        game.played.append(card)
        game.log(Text("{card}", {"card": card}))
        if PEEKING.of(game.edition):
            game.log(Text("The kitty ends in {digit}.", {"digit": game.kitty[0][-1]}))

        if not hand:
            game.result = Result((self.player,))
        return Shed(player=seats[(seats.index(self.player) + 1) % len(seats)])


class NoNames:
    domain = Domain("shedding")

    def name(self, thing):
        return None


class SheddingRules(Rules):
    id = "shedding"
    offering = Offering([GameSet(id=BASE, label=Text("Base"), description=Text("")), JOKERS], [PEEKING, LONG, DUEL])
    state = Shedding

    def seat_counts(self, edition):
        return [2, 3]

    def glossary(self, game):
        return NoNames()

    def set_up(self, edition, players, seed):
        deck = Random(seed).sample(CARDS, len(CARDS))
        hands = {seat: [deck.pop() for _card in range(3 if LONG.of(edition) else 2)] for seat in SEATS[:players]}
        chance, stack = Chance(seed=str(seed)), [Shed(player="north")]
        return Shedding(edition=edition, chance=chance, hands=hands, kitty=[deck.pop()], deck=deck, stack=stack)

    def invariants(self, start):
        return lambda game: ["the deck has changed"] if len(game.deck) != len(start.deck) else []

    def usable(self, edition):
        return {"joker"} if JOKERS.is_in(edition) else set()


@pytest.fixture
def simulate():
    with installed(SheddingRules()):
        yield lambda *arguments: CliRunner().invoke(app, ["simulate", "--game", "shedding", "--jobs", "1", *arguments])


@pytest.mark.parametrize("manner", [[], ["--orders"], ["--one-by-one"], ["--people"], ["--style", "random"]])
def test_it_is_played_checked_and_redealt(simulate, manner):
    result = json.loads(simulate("--games", "2", "--redeal", "1", "--json", *manner).stdout)

    assert (result["finished"], result["violations"], result["turns"], result["answers"]) == (2, 0, 8, 8)
    assert result["waits_by_cause"] == {"shed": 8}


def test_people_take_two_hours_for_each_ping(simulate):
    result = json.loads(simulate("--games", "100", "--people", "--no-checks", "--json").stdout)

    assert (result["pings"], result["idle_pings"]) == (400, 0)
    assert result["hours"] == result["hours_by_cause"]["shed"] == pytest.approx(800, rel=0.1)


def test_a_set_that_players_are_not_offered_can_be_simulated(simulate):
    assert json.loads(simulate("--games", "1", "--sets", " Jokers,", "--json").stdout)["unused"] == ["joker"]


def test_an_option_changes_the_game(simulate):
    assert json.loads(simulate("--games", "1", "--option", "LONG = on", "--json").stdout)["answers"] == 7


def test_an_option_for_two_is_played_by_two(simulate):
    assert simulate("--games", "2", "--option", "duel", "--players", "mixed").stderr.count("2 players") == 2


def test_the_redeal_test_catches_a_rule_that_reads_a_field_of_which_it_was_never_told(simulate):
    run = simulate("--games", "1", "--sets", "jokers", "--option", "peeking", "--redeal", "1")
    again = simulate(*run.stderr.partition("to see it again: mecatol simulate")[2].split())

    assert run.exit_code == 1
    assert "can tell two deals apart by the log" in run.stderr
    assert again.stderr == run.stderr


def test_options_by_lot_come_in_every_legal_mix_and_keep_what_is_given():
    def mixes(given):
        editions = [Selection(options=given, by_lot=True).edition(SheddingRules(), 2, seed) for seed in range(30)]
        return {tuple(name for name, is_on in edition.options.items() if is_on) for edition in editions}

    assert mixes({}) == {(), ("long",), ("duel",)}
    assert mixes({"long": False}) == {(), ("duel",)}


def test_random_options_differ_from_game_to_game(simulate):
    turns = {line.split()[-2] for line in simulate("--games", "8", "--option", "Random").stderr.splitlines()}

    assert turns == {"4", "7"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--game chess", "shedding"),
        ("--sets aces", "aces"),
        ("--option wild", "wild"),
        ("--option long=maybe", "Long"),
        ("--option peeking", "Jokers"),
        ("--option long,duel", "combined"),
        ("--option duel --players 3", "--players"),
        ("--players 6", "--players"),
        ("--people --one-by-one", "--people"),
        ("--people --style random", "--people"),
    ],
)
def test_what_cannot_be_played_is_refused_with_its_cause(simulate, arguments, cause):
    run = simulate(*arguments.split())

    assert run.exit_code == 2
    assert cause in run.stderr


def test_a_set_without_components_is_refused(simulate, monkeypatch):
    def seat_counts(rules, edition):
        raise ValueError("no components")

    monkeypatch.setattr(SheddingRules, "seat_counts", seat_counts)

    run = simulate("--sets", "jokers")

    assert run.exit_code == 2
    assert "no components" in run.stderr
