"""Stages a position of Twilight Imperium 3, to be played on through the commands that players use."""

import re
from collections import Counter, deque

import pytest

from data.ti3 import CARDS, PLANETS, RACES, TILES, Phase, Pool, UnitKind
from engine.core.command import ASIDE, Command, advance, apply, not_awaited
from engine.core.draft import Draft
from engine.core.fairness import faces_shown
from engine.core.question import Refusal
from engine.core.text import Wording
from engine.hexes import CENTRE
from engine.ti3.editions import OFFERING, box_of
from engine.ti3.galaxy import MECATOL_TILE, Galaxy, places_of
from engine.ti3.glossary import Names
from engine.ti3.rules.action_phase import ActionPhase
from engine.ti3.rules.game_round import GameRound, GameRounds
from engine.ti3.rules.limits import KeepLimits
from engine.ti3.rules.opening import shuffle_decks
from engine.ti3.rules.units import CARGO, count_kinds, create
from engine.ti3.setup import lay_out, new_game
from engine.ti3.simulation.invariants import census, violations
from engine.ti3.state import Agreement, EnactedLaw, Game
from engine.ti3.timing import initiative_numbers

BYSTANDERS = ("yssaril", "mentak", "naalu")
IDS = {thing.name.lower(): thing.id for thing in (*CARDS.values(), *PLANETS.values())}
KINDS = {f"{kind.replace('_', ' ')}{plural}": kind for kind in UnitKind for plural in ("", "s")}
TILE_OF = {planet: tile.id for tile in TILES.values() for planet in tile.planets}


def id_of(name):
    return name if name == name.lower() and " " not in name else IDS.get(name.lower(), name)


def ids_of(names):
    return [id_of(name) for name in names]


def read_units(units):
    """Each entry as the parts of an option's id, and a count: "2 pds from Jord" is (("pds", "jord"), 2)."""
    for entry in filter(None, units.split(", ")):
        count, damaged, kind, place = re.fullmatch(r"(\d+ )?(damaged )?(.+?)(?: (?:from|on|to) (.+))?", entry).groups()
        yield tuple(filter(None, (KINDS[kind.lower()], place and id_of(place), damaged and "damaged"))), int(count or 1)


def refused(rule):
    """`with refused(Rule.MOVEMENT): ...` expects a refusal under that rule."""
    return pytest.raises(Refusal, check=lambda refusal: refusal.rule == rule)


class Scene:
    """Empty space around Mecatol Rex in round 1, with the homes at 301, 304, 307, 310, 313 and 316.

    Players sit as they are seated, and the first is the speaker. They have their home planets and race abilities,
    and nothing else that the test does not give them. Bystanders who have passed make up three. The first command
    starts the first player's turn, unless `start` has been called. After every command the game is saved and loaded,
    and its invariants are checked.
    """

    def __init__(self):
        self.sets = ()
        self.options = []
        """The ids of those that are switched on."""
        self.entries = []
        self.took_effect = set()
        self.dice_left = deque()
        self._game = None
        self._seats = {}
        self._tiles = {}
        self._laws = []
        self._agreements = []

    def seat(self, race, **holdings):
        """units: {"101": "carrier, 2 ground forces", "Jord": "space dock"}. A planet comes with the units on it, and
        cargo in space rides the ship named before it.

        planets, exhausted, technologies, hand, secrets, scored, strategy_cards, abilities: lists of names.
        activated: ["101"]. counters: (command, fleet, strategy). trade_goods, points, passed.
        Without `strategy_cards`, a player holds one that has been played.
        """
        assert self._game is None, "seat everyone before the scene starts"
        self._seats[race] = holdings
        return Actor(self, race)

    def tiles(self, tiles):
        """By their ids or by a planet on them: {"101": "Wellon", "102": "nebula"}."""
        self._tiles |= {position: TILE_OF.get(id_of(tile), tile) for position, tile in tiles.items()}

    def law(self, card, owner=None, elected=()):
        self._laws.append(EnactedLaw(card=id_of(card), owner=owner, elected=tuple(elected)))

    def agreement(self, **contracts):
        """The value that each has handed over: `agreement(jolnar=3, xxcha=2)`."""
        self._agreements.append(Agreement(contracts=contracts, turn=-1))

    def dice(self, *faces):
        """The next dice. The attacker rolls first, and each side begins with its dearest units."""
        self.dice_left.extend(faces)

    def next_die(self, seed, purpose):
        assert self.dice_left, f"no die is left for {purpose}"
        return self.dice_left.popleft()

    @property
    def game(self):
        """The game as it is now. Every command replaces it, so keep no part of it across one."""
        if self._game is None:
            self.start()
        return self._game

    def start(self, phase=Phase.ACTION, *, objectives=(), next_objectives=(), agendas=(), action_deck=(), prepare=None):
        """Begin a phase. Cards are laid on top of their decks, and `prepare(game)` may change anything else first."""
        for bystander in BYSTANDERS:
            if len(self._seats) < 3:
                idle = {"passed": True, "abilities": [], "exhausted": TILES[RACES[bystander].home].planets}
                self._seats.setdefault(bystander, {**idle, "counters": (0, 3, 0)})

        game = self._lay_out()
        game.round, game.phase, game.objectives = 1, phase, ids_of(objectives)
        game.laws, game.agreements = self._laws, self._agreements
        self._stack_decks(game, ids_of(next_objectives), ids_of(agendas), ids_of(action_deck))
        if phase is not Phase.STRATEGY:
            self._deal_strategy_cards(game)
        if prepare:
            prepare(game)

        game.stack = [GameRounds(at="go_on", queue=[KeepLimits()]), GameRound(at=phase.value)]
        if phase is Phase.ACTION:
            first = initiative_numbers(game)[game.speaker]
            game.stack[1:] = [GameRound(at="status_phase"), ActionPhase(at="take_turns", initiative=first - 1)]

        self._game, self._dealt, game.now.took_effect = game, census(game), self.took_effect
        self._go_on(advance(game))

    def set_up(self, seed="scene"):
        """In place of `start`: a real game from its opening. The galaxy is the scene's, unless the players build it."""
        edition = OFFERING.including_unfinished().edition(self.sets, dict.fromkeys(self.options, True))
        galaxy = None if "built_galaxy" in self.options else self._galaxy(edition)
        game = self._game = new_game(edition, list(self._seats), seed, galaxy)
        game.speaker, game.now.took_effect, self._dealt = next(iter(self._seats)), self.took_effect, Counter()
        self._go_on(advance(game))

    def interrupt(self, procedure):
        """Have something happen now that any of several cards could bring about."""
        self.game.stack.append(procedure)
        self._go_on(advance(self.game))

    def submit(self, command):
        """A `Refusal` is passed on, once it is shown to have changed nothing."""
        before = self.game.save()
        try:
            outcome = apply(self.game, command)
        except Refusal:
            assert self.game.save() == before, "a refused command has changed the game"
            raise

        self._go_on(outcome)

    def play_on(self, until="action"):
        """Give the suggested answers until a question of that topic is open, or the game is over."""
        for _answer in range(300):
            if not self.awaited or until in self.awaited.values():
                return
            Actor(self, self.game.questions[0].seat).take_suggestion()

        raise AssertionError(f"the game never asked for {until}")

    @property
    def awaited(self):
        """The open questions, as {seat: topic}."""
        return {question.seat: question.topic for question in self.game.questions}

    def words(self, text):
        return Wording(Names(self.game))(text)

    def log(self, seat=None):
        """All that the table has been told, with what this seat was told in private."""
        return "\n".join(self.words(entry.text) for entry in self.entries if entry.audience in (None, seat))

    def _go_on(self, outcome):
        """Whoever is asked to react with nothing to play passes."""
        self.entries += outcome.entries
        saved = self._game.save()
        self._game = Game.load(saved)
        self._game.now.took_effect = self.took_effect
        assert self._game.save() == saved, "loading has changed the game"
        assert list(violations(self._game, self._dealt)) == []

        for entry in outcome.entries:
            self.words(entry.text)
            assert len(entry.dice) == len(list(faces_shown(entry.text))), "a line does not show the dice just rolled"
        for question in self._game.questions:
            self.words([question.prompt, *(option.name for option in question.options)])

        if idle := next((question for question in self._game.questions if question.is_idle), None):
            Actor(self, idle.seat).decline()

    def _galaxy(self, edition):
        layout = box_of(edition).layouts[6, False]
        tiles = dict.fromkeys([*places_of(layout), *layout.homes], "empty") | {CENTRE: MECATOL_TILE} | self._tiles
        return Galaxy(layout, tiles)

    def _lay_out(self):
        edition = OFFERING.including_unfinished().edition(self.sets, dict.fromkeys(self.options, True))
        game = lay_out(edition, list(self._seats), self._galaxy(edition), "scene")
        shuffle_decks(game)
        for seat, holdings in self._seats.items():
            self._furnish(game, seat, **holdings)

        return game

    @staticmethod
    def _furnish(game, seat, *, units=None, planets=(), exhausted=(), activated=(), counters=(3, 3, 2), **sheet):
        player = game.players[seat]
        game.set_aside += player.secrets
        player.secrets, player.counters = [], dict(zip(Pool, counters, strict=True))
        for field, value in sheet.items():
            setattr(player, {"hand": "action_cards"}.get(field, field), ids_of(value) if type(value) is list else value)

        for planet in ids_of([*planets, *exhausted, *(place for place in units or () if place not in game.systems)]):
            game.planets[planet].owner, game.planets[planet].exhausted = seat, planet in ids_of(exhausted)

        for place, fleet in (units or {}).items():
            ship = None
            for kind, *damaged in (parts for parts, count in read_units(fleet) for _unit in range(count)):
                unit = create(game, seat, kind, id_of(place))
                unit.damaged = bool(damaged)
                if kind in CARGO and not unit.planet:
                    unit.aboard = ship.id
                elif kind is not UnitKind.FIGHTER:
                    ship = unit

        for system in activated:
            game.systems[system].counters.append(seat)

    @staticmethod
    def _deal_strategy_cards(game):
        chosen = [card for player in game.players.values() for card in player.strategy_cards]
        spare = (card.id for card in game.box.strategy_cards.values() if card.id not in chosen and not card.text)
        for player in game.players.values():
            if not player.strategy_cards:
                player.strategy_cards = [next(spare)]
                game.played_strategy_cards += player.strategy_cards

    @staticmethod
    def _stack_decks(game, objectives, agendas, action_cards):
        """Take the cards that the scene has handed out from their decks, and lay others on top."""
        in_use = [*game.objectives, *(law.card for law in game.laws), *objectives, *agendas, *action_cards]
        for player in game.players.values():
            in_use += [*player.action_cards, *player.political_cards, *player.secrets, *player.scored]

        for pile in (game.objective_deck, game.set_aside, game.action_deck.cards, game.political_deck.cards):
            pile[:] = (Counter(pile) - Counter(in_use)).elements()

        game.objective_deck[:0] = objectives
        game.political_deck.cards[:0] = agendas
        game.action_deck.cards[:0] = action_cards


class Actor:
    """One player in a scene. Things go by their names or their ids, and units as in "2 cruisers, carrier from 301"."""

    def __init__(self, scene, seat):
        self.scene = scene
        self.seat = seat

    @property
    def sheet(self):
        return self.scene.game.players[self.seat]

    @property
    def counters(self):
        return tuple(self.sheet.counters[pool] for pool in Pool)

    @property
    def planets(self):
        return self.scene.game.planets_of(self.seat)

    @property
    def exhausted_planets(self):
        return [planet for planet in self.planets if self.scene.game.planets[planet].exhausted]

    def units(self, place):
        """Those on a planet, or in the space of a system with what rides them, counted by kind."""
        units = self.scene.game.units_of(self.seat)
        return count_kinds(unit for unit in units if (unit.planet or unit.system) == id_of(place))

    def damaged(self, system):
        return count_kinds(unit for unit in self.scene.game.units_in(system, self.seat) if unit.damaged)

    @property
    def question(self):
        return self.scene.game.question_for(self.seat)

    @property
    def topic(self):
        return self.question and self.question.topic

    @property
    def options(self):
        return list(self.question.by_id) if self.question else []

    def can_play(self, card):
        return id_of(card) in self.options

    def answer(self, answer, topic=None):
        if self.question is None:
            raise not_awaited(self.scene.game)

        assert topic in (None, self.topic), f"{self.seat} is asked {self.topic}, not {topic}"
        self.scene.submit(Command(seat=self.seat, question=self.question.id, answer=answer))

    def choose(self, *names, topic=None):
        """Take one of each option. Any parts of an id will do, and the shortest id that has them is meant."""
        self.answer(Counter(self._fitting(map(id_of, name.split("/")))[0] for name in names), topic)

    def decline(self, topic=None):
        self.answer({}, topic)

    def take_suggestion(self, topic=None):
        self.answer(self.question.suggest(), topic)

    def pick_units(self, units, topic=None):
        self.answer(self._units(units), topic)

    def play(self, card, *targets):
        """Play a strategy card, a card or an ability, and choose one thing in each question that follows."""
        for name in (card, *targets):
            self.choose(name)

    def activate(self, system):
        self.choose("tactical_action", topic="action")
        self.answer({system: 1}, "activate")

    def move(self, units=""):
        self.pick_units(units, "move")

    def attack(self, system, with_):
        """Activate a system and move in."""
        self.activate(system)
        self.move(with_)

    def load(self, units=""):
        self.pick_units(units, "load")

    def land(self, units=""):
        self.pick_units(units, "land")

    def produce(self, units=""):
        """And pay as suggested."""
        self.pick_units(units, "produce")
        if self.topic == "pay":
            self.take_suggestion()

    def assign(self, *, sustain="", lose=""):
        self.answer(self._units(sustain, "sustain") + self._units(lose, "lose"), "casualties")

    def aside(self, *answers):
        self.scene.submit(Draft.of(self.scene.game, self.seat, ASIDE, answers).command())

    def _fitting(self, parts):
        """If no option has these parts, the engine is left to say why."""
        parts = list(parts)
        fitting = [option for option in self.options if set(parts) <= set(option.split("/"))]
        return sorted(fitting, key=lambda option: option.count("/")) or ["/".join(parts)]

    def _units(self, units, *more_parts):
        answer = Counter()
        for parts, count in read_units(units):
            options = self._fitting([*more_parts, *parts])
            for _unit in range(count):
                roomy = (
                    each for each in options if each in self.options and answer[each] < self.question.by_id[each].most
                )
                answer[next(roomy, options[0])] += 1

        return answer
