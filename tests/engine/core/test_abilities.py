"""Events, windows, queries, effects and orders, in a game that has nothing of TI4."""

from dataclasses import dataclass

import pytest
from pydantic import Field

from engine.core.abilities.ability import BaseAbility
from engine.core.abilities.alternation import Window
from engine.core.abilities.events import BaseEvent
from engine.core.abilities.ordering import ReactionComposer
from engine.core.abilities.queries import Query, modifies, settle
from engine.core.abilities.repertoire import Repertoire
from engine.core.abilities.table import AbilityTable
from engine.core.abilities.triggers import When
from engine.core.abilities.windows import BaseWindow
from engine.core.command import ORDERS, Command, advance, apply
from engine.core.dice import Chance
from engine.core.draft import Draft
from engine.core.orders import OrderDialogue
from engine.core.procedure import Procedure, Saved, step
from engine.core.question import Choose, Seat, named
from engine.core.registry import Registry
from engine.core.table import Dialogue
from engine.core.text import Text
from engine.core.topics import CoreTopic
from engine.core.visibility import InHand, Public


class Duel(AbilityTable):
    registry = Registry(__name__)
    repertoire = Repertoire()
    ability_rule = turn_rule = "duels"

    hands: InHand[dict[Seat, list[str]]]
    wounds: Public[list[int]] = Field(default_factory=list)
    resolved: Public[list[str]] = Field(default_factory=list)

    @property
    def seats(self):
        return list(self.hands)

    def cards_in_hand(self, seat):
        return self.hands[seat]

    def dialogue(self, seat, kind):
        return {Dialogue.ORDERS: Orders, Dialogue.BRIEFING: Briefing}[kind](player=seat)


class Composer(ReactionComposer):
    rule = "duels"


class Orders(OrderDialogue):
    @step
    def choose(self, game):
        composer = Composer(self, game, self.player)
        self.orders = composer.from_menu(composer.reaction_orders())


class Briefing(OrderDialogue):
    @step
    def brief(self, game):
        self.orders = Composer(self, game, self.player).briefing()


class Stack(BaseWindow):
    """Plays pile up, and the last resolves first."""

    pile: list[Saved] = Field(default_factory=list)

    @step
    def pile_up(self, game):
        for seat in self.event(game).timing_order(game):
            if possible := self.open_abilities(game, seat):
                held = {ability.id: ability for ability in possible if ability.is_held(game)}
                if played := self.pick_or_decline(question(seat, named(held), decline=Text("Pass"), secret=True)):
                    self.pile.append(self.take(held[played]))
                    self.go_to(self.pile_up)
                    return None

        return self.pile[::-1]


@dataclass
class Force(Query):
    wounds: int


class Blow(BaseEvent):
    @step
    def land(self, game):
        game.wounds.append(settle(game, Force(2)).wounds)


class StackedBlow(Blow):
    window_kind = Stack


class Salute(Procedure):
    player: Seat

    @step
    def salute(self, game):
        self.ask(question(self.player, named(["bow", "nod"])))


class Card(BaseAbility, abstract=True):
    table = Duel
    window = When(Blow)
    lasts = Blow
    optional = hidden = ambush = True

    @classmethod
    def holders(cls, game):
        return [seat for seat, hand in game.hands.items() if hand]

    def is_held(self, game):
        return self.card in game.hands[self.player]

    def pay(self, game):
        game.hands[self.player].remove(self.card)

    @step
    def resolve(self, game):
        game.resolved.append(self.card)


class Lunge(Card):
    @modifies
    def add(self, game, force: Force):
        force.wounds += 3


class Parry(Card):
    @modifies
    def subtract(self, game, force: Force):
        force.wounds -= 1


def question(seat, options, **details):
    return Choose(seat=seat, topic=CoreTopic.TARGET, prompt=Text("?"), rule="duels", options=options, **details)


def duel(*procedures, north=(), south=()):
    hands = {"north": [*north], "south": [*south]}
    game = Duel(chance=Chance(seed="seed"), hands=hands, stack=[Salute(player="north"), *procedures[::-1]])
    advance(game)
    return game


def answer(game, seat, *choices):
    answer = dict.fromkeys(choices, 1)
    apply(game, Command(seat=seat, question=game.question_for(seat).id, answer=answer))
    return Duel.load(game.save())


@pytest.mark.parametrize(("played", "wounds"), [(["lunge"], [5]), ([], [2])])
def test_a_card_modifies_a_query_once_it_is_played(played, wounds):
    assert answer(duel(Blow(), north=["lunge"]), "north", *played).wounds == wounds


def test_an_effect_ends_with_its_event():
    assert answer(duel(Blow(), Blow(), north=["lunge"]), "north", "lunge").wounds == [5, 2]


def test_whoever_might_hold_a_card_is_asked():
    game = duel(Blow(), south=["a blank"])

    assert game.find(Window)
    assert [(each.seat, each.is_idle) for each in game.questions] == [("south", True)]


@pytest.mark.parametrize(("event", "resolved"), [(Blow, ["lunge", "parry"]), (StackedBlow, ["parry", "lunge"])])
def test_the_kind_of_window_decides_in_which_order_plays_resolve(event, resolved):
    game = duel(event(), north=["lunge"], south=["parry"])

    game = answer(game, "north", "lunge")
    while not game.question_for("south"):
        game = answer(game, "north")

    game = answer(game, "south", "parry")
    while not game.wounds:
        game = answer(game, game.questions[0].seat)

    assert (game.resolved, game.wounds) == (resolved, [4])


def test_an_order_plays_a_card_unasked():
    game = duel(Salute(player="north"), Blow(), south=["parry"])
    apply(game, Draft.of(game, "south", ORDERS, [{"play": 1}, {"parry": 1}]).command())

    game = answer(Duel.load(game.save()), "north", "bow")

    assert (game.wounds, game.orders) == ([1], {})


@pytest.mark.parametrize(("said", "wounds"), [({"parry/play": 1}, [1]), ({}, [2]), ({"parry/stop": 1}, [])])
def test_the_briefing_settles_an_ambush(said, wounds):
    game = duel(Salute(player="south"), Salute(player="north"), Blow(), south=["parry"])
    apply(game, Draft.of(game, "south", "south-1", [{"bow": 1}, said]).command())

    assert answer(game, "north", "nod").wounds == wounds
