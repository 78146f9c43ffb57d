"""A staged position of Gates of Okima, played through the players' own questions."""

from collections import Counter

from data.okima.catalogue import ACTIONS, PLANETS, TILES
from data.okima.vocabulary import CAPACITIES, GOODS, Pile, Resource, Stage, Works
from engine.core.command import ORDERS as STANDING_ORDERS
from engine.core.command import Command, advance, apply
from engine.core.draft import Draft
from engine.core.procedure import Interruption
from engine.core.text import Wording, _
from engine.okima.editions import OFFERING
from engine.okima.game import RULES
from engine.okima.lists.composing import ORDERS, Submission, list_in_hand
from engine.okima.rules.battles import BattlesPhase
from engine.okima.rules.effects import enlist
from engine.okima.rules.end_phase import EndPhase
from engine.okima.rules.galaxy import announce_strengths
from engine.okima.rules.income import income
from engine.okima.rules.rounds import EconomyPhase, MovementPhase, PoliticsPhase, Rounds
from engine.okima.rules.scoring import points
from engine.okima.rules.war import begin_war
from engine.okima.setup import new_game
from engine.okima.state.systems import Building, Colony, Structure, System
from engine.okima.state.units import BattlePlan

PLENTY = 50
SAY = Wording(RULES.glossary(None))
LETTERS = dict(zip("MFRCGS", Resource, strict=True))


def amounts(words):
    """`3M -2F` is 3 money and -2 food. G and S are the capacities."""
    return {LETTERS[word[-1]]: int(word[:-1]) for word in words.split()}


def counted(words):
    """`2 cruiser, tank`"""
    parts = [part.split() for part in words.split(",") if part.strip()]
    return {part[-1]: int(part[0]) if part[1:] else 1 for part in parts}


def as_answer(wish):
    return wish if isinstance(wish, dict) else counted(wish) if isinstance(wish, str) else {str(wish): 1}


class Scene:
    """Round 3, in open and empty space. Red is first and at home in 301, with an ore world in 201.

    With two players Blue is at home in 310, and with three in 307. All have met, and have plenty of everything.
    """

    def __init__(self, players=2, options=()):
        self.game = game = new_game(OFFERING.including_unfinished().read(options=options), players, "scene")
        self.took_effect, self.log, self.rolls, self.usual_roll = set(), [], [], None
        self._is_open, game.now.took_effect = False, self.took_effect

        game.round, game.first_player, game.stack = 3, "red", []
        game.systems |= dict.fromkeys(game.unexplored, System("anomaly"))
        game.unexplored, game.neutrals, game.fleets = {}, [], {}
        for seat, empire in game.empires.items():
            empire.civil, empire.met = [], game.others(seat)
            empire.stock = dict.fromkeys(GOODS, PLENTY) | dict.fromkeys(CAPACITIES, 10)
            setattr(self, seat, Actor(self, seat))

    # Staging.

    def lay(self, at, tile):
        self.game.systems[at] = System("planet", tile) if tile in PLANETS else System(TILES[tile].id)

    def hide(self, at, tile):
        del self.game.systems[at]
        self.game.unexplored[at] = tile

    def on_top(self, pile, *cards):
        deck = self.game.decks[Pile(pile)]
        deck.cards = [*cards, *(card for card in deck.cards if card not in cards)]

    def neutrals(self, at, ships):
        for design in Counter(counted(ships)).elements():
            enlist(self.game, "neutral", design, at)

    def war(self, attacker="red", defender="blue", goals=()):
        begin_war(self.game, attacker, defender, tuple(goals))
        return self.game.wars[-1]

    def dice(self, *faces, then=None):
        self.rolls, self.usual_roll = list(faces), then

    def next_die(self, real):
        return lambda seed, die: self.rolls.pop(0) if self.rolls else self.usual_roll or real(seed, die)

    # Playing.

    def _run(self, *procedures):
        """A list that nobody submits stops the game afterwards."""
        game = self.game
        stop = Submission.of(game, ORDERS, _("Politics"))
        game.stack = [Rounds(), Interruption(queue=[*procedures, stop])]
        game.now.took_effect = self.took_effect
        announce_strengths(game)
        self.log += advance(game).entries

    def politics(self):
        self._is_open = True
        self._run(PoliticsPhase())

    def orders(self):
        """Without income."""
        self._is_open = True
        lists = Submission.of(self.game, ORDERS, _("Purchases and moves"))
        self._run(lists, EconomyPhase(at="purchases"), MovementPhase(), BattlesPhase())

    def collect_income(self):
        self._run(EconomyPhase())

    def battles(self):
        self._run(BattlesPhase())

    def end_phase(self):
        self._run(EndPhase())
        self.game.round += 1

    def open_for(self, action):
        if not self._is_open:
            self.politics() if ACTIONS[action].stages == (Stage.POLITICS,) else self.orders()

    def submit(self, command):
        self.game.now.took_effect = self.took_effect
        self.log += apply(self.game, command).entries

    def answer(self, seat, wish=""):
        self.submit(Command(seat=seat, question=self.game.question_for(seat).id, answer=as_answer(wish)))

    def resolve(self):
        """Everyone submits, waiving any bonus. The game is saved and loaded on the way."""
        self.game, self._is_open = RULES.load(self.game.save()), False
        lists = self.game.find(Submission)
        for seat in list(lists.branches):
            while self.game.find(Submission) is lists and self.game.question_for(seat):
                self.answer(seat)

    def said(self, seat=None):
        """All that a seat, or the public, has been told."""
        return "\n".join(SAY(entry.text) for entry in self.log if entry.audience in (None, seat))

    def owner(self, at):
        return self.game.owner_of(at)


class Actor:
    def __init__(self, scene, seat):
        self.scene, self.seat = scene, seat

    @property
    def empire(self):
        return self.scene.game.empires[self.seat]

    # Staging. Each returns the actor.

    def knows(self, technologies):
        self.empire.technologies += technologies.split()
        return self

    def has(self, **fields):
        for name, value in fields.items():
            setattr(self.empire, name, value)
        return self

    def holds(self, stock):
        self.empire.stock |= amounts(stock)
        return self

    def units(self, at, units):
        for design in Counter(counted(units)).elements():
            enlist(self.scene.game, self.seat, design, at)
        return self

    def designs(self, design, items):
        self.empire.blueprints[design] = tuple(sorted(Counter(counted(items)).elements()))
        return self

    def character(self, at, item, network=0):
        self.empire.networks |= {at: network} if network else {}
        return self.designs("research_ship", item).units(at, "research_ship")

    def colony(self, at, level=1, buildings="", planet=None):
        """A building is written `kind`, `kind:level` or `resource:level`."""
        game = self.scene.game
        if planet or not game.systems[at].planet:
            self.scene.lay(at, planet or "ore_world")

        colony = game.colonies.setdefault(at, Colony(at=at, owner=self.seat, founder=self.seat, since=1))
        colony.level = level
        for kind, _colon, height in (word.partition(":") for word in buildings.split()):
            resource = Resource(kind) if kind in GOODS else None
            colony.buildings.append(
                Building(kind=Works.RESOURCE if resource else Works(kind), level=int(height or 1), resource=resource)
            )
        return self

    def built(self, kind, *places):
        self.scene.game.structures += [Structure(Works(kind), self.seat, at) for at in places]
        return self

    def plans(self, **settings):
        return self.has(plan=BattlePlan(**settings))

    # Playing.

    def orders(self, *answers):
        """Gives a standing order."""
        draft = Draft.of(self.scene.game, self.seat, STANDING_ORDERS, list(map(as_answer, answers)))
        self.scene.submit(draft.command())
        return self

    @property
    def question(self):
        return self.scene.game.question_for(self.seat)

    @property
    def entries(self):
        return list_in_hand(self.scene.game, self.seat).entries

    def can(self, action):
        self.scene.open_for(action)
        return action in self.question.by_id

    def choices(self, action, **wishes):
        """What the first question offers that the wishes leave open."""
        self.scene.open_for(action)
        draft = Draft.of(self.scene.game, self.seat, self.question.id, [{action: 1}])
        while draft.question.topic in wishes:
            draft.add(as_answer(wishes.pop(draft.question.topic)))
        return set(draft.question.by_id)

    def lists(self, action, **wishes):
        self.scene.open_for(action)
        self.scene.answer(self.seat, action)
        return self.goes_on(**wishes)

    def goes_on(self, **wishes):
        """Answers the entry in hand, or a bonus. Where it has no wish, it takes the suggestion or the first choice."""
        held, length = list_in_hand(self.scene.game, self.seat), len(self.entries)
        while self.question.topic != "list" and len(held.entries) == length:
            question, changes = self.question, held.changes
            self.scene.answer(
                self.seat,
                wishes.get(question.topic)
                if question.topic in wishes
                else question.suggestion or question.options[0].id,
            )
            if held.changes != changes:
                break
        return self

    def does(self, action, **wishes):
        self.lists(action, **wishes)
        self.scene.resolve()
        return self

    def moves(self, units, origin, to, switches="no_switch"):
        return self.lists("move", origin=origin, units=units, where=to, switches=switches)

    # Looking.

    def at(self, at):
        return dict(Counter(unit.design for unit in self.scene.game.units_at(self.seat, at)))

    @property
    def change(self):
        """Of its stock, against the plenty that it began with."""
        start = dict.fromkeys(GOODS, PLENTY) | dict.fromkeys(CAPACITIES, 10)
        changes = {letter: self.empire.holds(each) - start[each] for letter, each in LETTERS.items()}
        return " ".join(f"{change:+}{letter}" for letter, change in changes.items() if change)

    @property
    def income(self):
        return income(self.scene.game, self.seat)

    @property
    def surplus(self):
        """Its income, against that of a bare homeworld."""
        self.scene.game.now.took_effect = self.scene.took_effect
        bare, earned = amounts("6M 5F 5R 4C"), self.income
        return " ".join(
            f"{earned[good] - bare[good]:+}{good[0].upper()}" for good in GOODS if earned[good] != bare[good]
        )

    @property
    def points(self):
        return points(self.scene.game, self.seat)

    @property
    def told(self):
        return self.scene.said(self.seat)
