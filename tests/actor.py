"""One player in a scene. Things go by their printed names or their ids, and units as in "2 cruisers, carrier"."""

import re
from collections import Counter

import pytest

from data.ti4 import CATALOGUE, Pool, UnitKind
from engine.core.command import ASIDE, ORDERS, Command, not_awaited
from engine.core.draft import Draft
from engine.core.question import Refusal
from engine.ti4.rules.units import count_kinds

IDS = {
    thing.name.lower(): thing.id
    for contents in reversed(CATALOGUE.sets.values())
    for thing in (*contents.planets, *contents.cards)
}
KINDS = {f"{kind.replace('_', ' ')}{plural}": kind.value for kind in UnitKind for plural in ("", "s")}


def id_of(name):
    return name if name == name.lower() and " " not in name else IDS.get(name.lower(), name)


def ids_of(names):
    return [id_of(name) for name in names]


def read_units(units):
    """Each entry as the parts of an option's id, and a count: "2 infantry from Jord" is (("infantry", "jord"), 2)."""
    for entry in filter(None, units.split(", ")):
        count, damaged, kind, place = re.fullmatch(r"(\d+ )?(damaged )?(.+?)(?: (?:from|on) (.+))?", entry).groups()
        parts = (KINDS[kind.lower()], place and id_of(place), damaged and "damaged")
        yield tuple(filter(None, parts)), int(count or 1)


def refused(rule):
    """`with refused(Rule.MOVEMENT): ...` expects a refusal under that rule."""
    return pytest.raises(Refusal, check=lambda refusal: refusal.rule == rule)


class Actor:
    def __init__(self, scene, seat):
        self.scene = scene
        self.seat = seat

    # What the player has

    @property
    def sheet(self):
        return self.scene.game.players[self.seat]

    @property
    def tokens(self):
        return tuple(self.sheet.tokens[pool] for pool in Pool)

    @property
    def hand(self):
        return self.sheet.action_cards

    @property
    def planets(self):
        return self.scene.game.planets_of(self.seat)

    @property
    def exhausted_planets(self):
        return [planet for planet in self.planets if self.scene.game.planets[planet].exhausted]

    def units(self, place):
        """The units in the space of a system or on a planet, counted by kind."""
        game = self.scene.game
        return count_kinds(unit for unit in game.units_of(self.seat) if (unit.planet or unit.system) == id_of(place))

    def damaged(self, system):
        return count_kinds(unit for unit in self.scene.game.units_in(system, self.seat) if unit.damaged)

    # What the player is asked

    @property
    def question(self):
        return self.scene.game.question_for(self.seat)

    @property
    def topic(self):
        return self.question and self.question.topic

    @property
    def options(self):
        return [option.id for option in self.question.options] if self.question else []

    def can_play(self, card):
        return any(option.partition("/")[0] == id_of(card) or option == card for option in self.options)

    # Answers of any kind

    def answer(self, answer, topic=None):
        question = self.question
        if question is None:
            raise not_awaited(self.scene.game)

        assert topic in (None, question.topic), f"{self.seat} is asked {question.topic}, not {topic}"
        return self.scene.submit(Command(seat=self.seat, question=question.id, answer=answer))

    def choose(self, *names, topic=None):
        """Take one of each option. Any parts of an id that fit only one option will do."""
        return self.answer(Counter(self._fitting(map(id_of, name.split("/")))[0] for name in names), topic)

    def decline(self, topic=None):
        return self.answer({}, topic)

    def take_suggestion(self, topic=None):
        return self.answer(self.question.suggest(), topic)

    def pick_units(self, units, topic=None):
        return self.answer(self._units(units), topic)

    def _fitting(self, parts):
        """The options that have these parts, the closest first. If there is none, the engine is left to say why."""
        parts = list(parts)
        fitting = [option for option in self.options if set(parts) <= set(option.split("/"))]
        return sorted(fitting, key=lambda option: option.count("/")) or ["/".join(parts)]

    def _units(self, units, *more_parts):
        answer = Counter()
        for parts, count in read_units(units):
            options = self._fitting([*parts, *more_parts])
            for _unit in range(count):
                roomy = (o for o in options if o in self.options and answer[o] < self.question.by_id[o].most)
                answer[next(roomy, options[0])] += 1

        return answer

    # Actions

    def activate(self, system):
        self.answer({"tactical_action": 1}, "action" if self.topic != "end_turn" else None)
        return self.answer({system: 1}, "activate")

    def move(self, units=""):
        return self.pick_units(units, "move")

    def attack(self, system, with_):
        """Activate a system and move in, playing nothing in between."""
        self.activate(system)
        if self.topic == "react":
            self.decline()
        return self.move(with_)

    def land(self, units):
        return self.pick_units(units, "land")

    def produce(self, units):
        """Produce, and pay as suggested."""
        if self.question and self.question.incidental:
            self.take_suggestion()
        self.pick_units(units, "produce")
        if self.topic == "pay":
            self.pay()

    def pay(self, *planets, trade_goods=0):
        """Pay with these, or as suggested."""
        if not planets and not trade_goods:
            return self.take_suggestion("pay")

        return self.answer({**dict.fromkeys(ids_of(planets), 1), "trade_good": trade_goods}, "pay")

    def assign(self, *, sustain="", lose=""):
        return self.answer(self._units(sustain, "sustain") + self._units(lose, "lose"), "assign_hits")

    def sustain(self, units):
        return self.assign(sustain=units)

    def lose(self, units):
        return self.assign(lose=units)

    def play(self, card, *targets):
        """Play a strategy card, a card or an ability, and choose a target in each question that follows."""
        self.choose(card)
        for target in targets:
            self.choose(target)

    def vote(self, outcome, *planets):
        """Vote with these planets, or with all."""
        self.choose(outcome, topic="vote")
        if self.topic == "votes":
            self.choose(*planets or self.options)

    def end_turn(self):
        return self.decline("end_turn")

    def pass_(self):
        return self.answer({"pass": 1}, "action")

    # Unasked

    @property
    def asides(self):
        return [option.id for option in Draft.of(self.scene.game, self.seat, ASIDE).question.options]

    def aside(self, *answers):
        """Act unasked. Where the draft has a question that no answer is given for, it must not come up."""
        return self.scene.submit(Draft.of(self.scene.game, self.seat, ASIDE, answers).command())

    def offer(self, partner, *, give=None, take=None):
        """Goods are counted by id: {"commodity": 2, "ceasefire/sol": 1}."""
        draft = Draft.of(self.scene.game, self.seat, ASIDE, [{f"offer/{partner.seat}": 1}])
        while draft.question:
            draft.add((give if draft.question.topic == "give" else take) or {})
        return self.scene.submit(draft.command())

    def accept(self, proposer, *cards):
        offers = [offer for offer in self.scene.game.offers if offer.proposer == proposer.seat]
        number = next((offer.number for offer in offers if offer.partner == self.seat), 0)
        return self.aside({f"accept/{proposer.seat}/{number}": 1}, *([Counter(ids_of(cards))] if cards else []))

    def order(self, *choices):
        """Give an order. Each choice answers one question: an id, a list of ids, a whole answer, or None to decline."""
        return self.scene.submit(self._drafted(ORDERS, choices).command())

    def confirm(self, *choices):
        """Answer the open question and those that follow it in one draft."""
        return self.scene.submit(self._drafted(self.question.id, choices).command())

    @property
    def orders(self):
        game = self.scene.game
        return [self.scene.words(order.describe(game)) for order in game.orders.get(self.seat, [])]

    def _drafted(self, opening, choices):
        draft = Draft.of(self.scene.game, self.seat, opening)
        for choice in choices:
            assert draft.answerable, f"nothing is asked that {choice} could answer"
            listed = [choice] if isinstance(choice, str) else choice or []
            draft.add(choice if isinstance(choice, dict) else dict.fromkeys(listed, 1))

        return draft

    def claim(self, objective):
        return self.aside({f"claim/{id_of(objective)}": 1})
