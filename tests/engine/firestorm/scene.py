"""A position, and players who act in it through commands.

Everyone is asked at every chance that the rules give them. A player who is to answer a later question has the game
go on to it: others pass, and matters of course are taken as suggested.
"""

from collections import deque
from functools import cache
from pathlib import Path

from data.firestorm.reading import read_cards
from data.firestorm.words import CardType, Colour
from engine.core.command import ORDERS, Command, advance, apply
from engine.core.dice import Chance
from engine.core.text import Wording
from engine.firestorm.catalogue import catalogue_of, with_added
from engine.firestorm.decks import plainly
from engine.firestorm.editions import OFFERING
from engine.firestorm.game import RULES
from engine.firestorm.invariants import Checks
from engine.firestorm.pieces import Phase, Player
from engine.firestorm.rules.turn import Contest, Turn
from engine.firestorm.rules.values import Values
from engine.firestorm.rules.zones import put_into_play
from engine.firestorm.state import SEATS, Firestorm
from engine.firestorm.topics import Topic

BASES = {"blue": "Azure Haven", "yellow": "Amber Court", "red": "Crimson Throne", "violet": "Violet Den"}
PASSED_OVER = {Topic.PRIORITY, Topic.VETO, Topic.SCAN, Topic.SPECIALS, Topic.TRACTOR, Topic.CARGO, Topic.GROUP}
PASSED_OVER |= {Topic.MAIN, Topic.DEFENDERS, Topic.DRAW_PLANET, Topic.LAST_TURN}


@cache
def catalogue():
    return with_added(read_cards((Path(__file__).parent / "fixtures.yaml").read_text()))


@cache
def id_of(name):
    return next(card for card in catalogue_of(catalogue()) if plainly(card) == plainly(name))


class Scene:
    def __init__(self):
        self.game = Firestorm(chance=Chance(seed="scene"), catalogue=catalogue(), players={})
        self.entries, self.faces, self.took_effect = [], deque(), set()
        self._checks = None

    def seat(self, colour="blue", *, ships=(), planets=(), play=(), hand=(), scrap=(), deck=None, tp=0, ep=0, stones=0):
        """`Ship + Attachment` has it hidden. `tp` and `ep` are so many planets beside the base."""
        seat = SEATS[len(self.game.players)]
        self.game.players[seat] = Player(
            colour=Colour(colour),
            planets=[id_of("Ocean Works")] * 3,
            resources=[id_of(card) for card in (["Old Colossus"] * 12 if deck is None else deck)],
            hand=[id_of(card) for card in hand],
            scrap=[id_of(card) for card in scrap],
            stones=stones,
        )
        for written in (BASES[colour], *["Foundry World"] * tp, *["Ore Moon"] * ep, *planets, *ships, *play):
            host, *attachments = (put_into_play(self.game, seat, id_of(name)) for name in written.split("+"))
            host.is_tapped = False
            for piece in attachments:
                setattr(piece, "site" if piece.type is CardType.ALIEN_TEC else "host", host.id)
                piece.is_tapped = False

        return Actor(self, seat)

    def start(self, at="main_phase", **options):
        """In the first seat's turn."""
        game = self.game
        vars(game)["edition"] = OFFERING.including_unfinished().edition((), options)
        game.turn, game.phase = 1, Phase.OPENING
        game.active = list(game.team_of(SEATS[0])) if game.shares_turns else [SEATS[0]]
        game.stack = [Contest(starters=[], current=SEATS[0], at="pass_on"), Turn(player=SEATS[0], at=at)]
        self.begin(game)

    def begin(self, game):
        self.game, self._checks = game, Checks(game)
        game.now.took_effect = self.took_effect
        self.entries += advance(game).entries

    def dice(self, *faces):
        self.faces.extend(faces)

    def submit(self, command):
        self.entries += apply(self.game, command).entries
        assert list(self._checks(self.game)) == []

    def until(self, is_there):
        if self._checks is None:
            self.start()

        turn = self.game.turn
        while not is_there():
            assert self.game.questions and self.game.turn < turn + 5, f"it never comes:\n{self.log}"  # noqa: PT018
            question = self.game.questions[0]
            answer = {} if question.topic in PASSED_OVER else question.suggest()
            self.submit(Command(seat=question.seat, question=question.id, answer=answer))

    def settle(self):
        """Until a player has their main phase to themselves, or the game is over."""
        self.until(lambda: self.game.result or self.game.questions[0].topic is Topic.MAIN)

    def end_turn(self):
        """Until the next player's main phase."""
        self.until(lambda: True)
        turn = self.game.turn
        self.until(lambda: self.game.result or self.game.turn > turn)
        self.settle()

    @property
    def log(self):
        say = Wording(RULES.glossary(self.game))
        return "\n".join(say(entry.text) for entry in self.entries if entry.audience is None)

    @property
    def asked(self):
        return [(question.seat, question.topic) for question in self.game.questions]


class Actor:
    def __init__(self, scene, seat):
        self.scene, self.seat = scene, seat

    @property
    def player(self):
        return self.scene.game.players[self.seat]

    @property
    def points(self):
        return self.scene.game.points_of(self.seat)

    def all(self, name):
        pieces = self.scene.game.pieces.values()
        return [piece for piece in pieces if piece.owner == self.seat and piece.card == id_of(name)]

    def __getitem__(self, name):
        return self.all(name)[0]

    def has(self, name):
        return bool(self.all(name))

    def holds(self, name):
        return id_of(name) in self.player.hand

    def values(self, name):
        values = Values(self.scene.game)
        return values.attack(self[name]), values.defence(self[name])

    def question(self, *topics, phase=None):
        def is_there():
            question = self.scene.game.question_for(self.seat)
            return question and question.topic in topics and phase in (None, self.scene.game.phase)

        self.scene.until(is_there)
        return self.scene.game.question_for(self.seat)

    def answer(self, topic, *picks, **when):
        """A pick is an id, a piece, a tuple of these, or a dict of them with counts."""
        question, answer = self.question(*([topic] if isinstance(topic, str) else topic), **when), {}
        for pick in picks:
            answer |= {_id(each): count for each, count in pick.items()} if isinstance(pick, dict) else {_id(pick): 1}

        self.scene.submit(Command(seat=self.seat, question=question.id, answer=answer))

    def can(self, name, **when):
        """Play or use it, at the next chance to act."""
        options = self.question(Topic.MAIN, Topic.PRIORITY, **when).options
        return any(getattr(option.value, "card", None) == id_of(name) for option in options)

    def play(self, name, *targets, x=None, ability=None, source=None, **when):
        """Or use it, at the first chance at which it is offered. Each target answers one question, if that is asked."""
        game = self.scene.game

        def offered():
            question = self.scene.game.question_for(self.seat)
            options = question.options if question and question.topic in (Topic.MAIN, Topic.PRIORITY) else ()
            moves = (each.value for each in options if getattr(each.value, "card", None) == id_of(name))
            fitting = (
                move for move in moves if ability in (None, move.ability) and (not source or move.source == source.id)
            )
            return when.get("phase") in (None, self.scene.game.phase) and next(fitting, None)

        self.scene.until(offered)
        self.answer([Topic.MAIN, Topic.PRIORITY], offered().id)
        self.scene.until(lambda: not self._is_waiting_to_play())

        if x and self._is_asked(Topic.X):
            self.answer(Topic.X, f"x{x}")
        for target in targets:
            self._aim(target if isinstance(target, list) else [target])
        while self._is_asked(Topic.PAY, Topic.TARGETS):
            question = game.question_for(self.seat)
            self.answer(question.topic, question.suggest())
            self._aim([])

    def attack(self, planet, *ships):
        self.answer(Topic.MAIN, "attack")
        self.scene.until(lambda: self.scene.game.combat or self._is_asked(Topic.PLANET, Topic.ATTACKERS))
        if self._is_asked(Topic.PLANET):
            self.answer(Topic.PLANET, planet)
        if self._is_asked(Topic.ATTACKERS):
            self.answer(Topic.ATTACKERS, *ships or self.question(Topic.ATTACKERS).by_id)

    def defend(self, *ships):
        self.answer(Topic.DEFENDERS, *ships or self.question(Topic.DEFENDERS).by_id)

    def order(self, kind, **fields):
        self.scene.until(lambda: True)
        self.scene.submit(
            Command(seat=self.seat, question=ORDERS, answer={}, orders=[kind(player=self.seat, **fields)])
        )

    def _aim(self, chosen):
        ids = [_id(each) for each in chosen]
        if ids and self._is_asked(Topic.PAY):
            self.answer(Topic.PAY, self.question(Topic.PAY).suggest())
        if ids and self._is_asked(Topic.TARGETS) and ids[0] in self.question(Topic.TARGETS).by_id:
            self.answer(Topic.TARGETS, *ids)

    def _is_waiting_to_play(self):
        wishes = (
            each for each in self.scene.game.procedures() if each.procedure == "Wish" and each.player == self.seat
        )
        is_sealed = any(any(each.replies.get(self.seat, {}).values()) for each in wishes)
        return is_sealed or any(getattr(each, "chosen", None) for each in self.scene.game.stack)

    def _is_asked(self, *topics):
        question = self.scene.game.question_for(self.seat)
        return bool(question) and question.topic in topics


def _id(pick):
    if isinstance(pick, tuple):
        return "/".join(map(_id, pick))

    return getattr(pick, "id", None) or getattr(pick, "seat", pick)
