"""Stages a position, to be played on through the commands that players use."""

from collections import deque

from data.ti4 import BASE_BOX, PLANETS, Colour, Phase, Pool, UnitKind
from engine.core.command import advance, apply
from engine.core.dice import Chance
from engine.core.fairness import faces_shown
from engine.core.text import Wording
from engine.hexes import CENTRE
from engine.ti4.editions import OFFERING, box_of
from engine.ti4.game import RULES
from engine.ti4.glossary import Names
from engine.ti4.rules.action_phase import ActionPhase
from engine.ti4.rules.game_round import GameRounds
from engine.ti4.rules.homes import home_tiles_for
from engine.ti4.rules.initiative import initiative_numbers
from engine.ti4.rules.units import create
from engine.ti4.setup import BEYOND_THE_GATE, Setup, lay_out, own_notes
from engine.ti4.state import Game, KeptUnit, Law, Player
from tests.actor import Actor, id_of, ids_of, read_units

EMPTY_SPACE = 46
MECATOL = 18
BYSTANDERS = ("winnu", "muaat", "sardakk")
NEXT_STEP = {Phase.STRATEGY: "strategy_phase", Phase.STATUS: "status_phase", Phase.AGENDA: "agenda_phase"}


class Scene:
    """A six-player galaxy of empty space around Mecatol Rex, with the homes at 301, 304, 307, 310, 313 and 316.

    Players sit in the order in which they are seated, and the first is the speaker. They have their home planets and
    own promissory notes, and nothing else that the test does not give them: no units and no technologies.
    Bystanders who have passed make up three. The first command starts the first player's turn, unless `start`
    has been called. The game is saved and loaded after every command.
    """

    def __init__(self):
        self.sets = ()
        """The expansions. The folders of their tests set them."""
        self.auto_pass = True
        """Whether players who are asked to react with nothing to play pass by themselves."""
        self.entries = []
        self.took_effect = set()
        """The cards and abilities that have made a difference."""
        self._game = None
        self._seats = {}
        self._tiles = {}
        self._dice = deque()
        self._laws = []
        self._finds = []
        self._frontiers = []
        self._attachments = {}

    def seat(self, faction, **holdings):
        """Seat a player.

        units: {"101": "2 cruisers, damaged dreadnought", "Jord": "2 infantry, space dock"}; a planet comes with them.
        planets, exhausted (planets or cards), technologies, hand, secrets, scored, strategy_cards: lists of names.
        notes, notes_in_play: ["ceasefire/hacan"]. activated: ["101"]. tokens: (tactic, fleet, strategy).
        leaders (unlocked), locked: lists of names; a player has no other leaders. foreign_tokens: seats.
        fragments, relics, finds (other exploration cards that are kept): lists of names.
        captured: {"sol": "2 cruisers, infantry"}.
        home: a tile, for a faction that has a choice.
        trade_goods, commodities, points, passed. Without `strategy_cards` a player holds one that is used up.
        """
        assert self._game is None, "seat everyone before the scene starts"
        self._seats[faction] = holdings
        return Actor(self, faction)

    def tiles(self, tiles):
        """Lay tiles by their number or by a planet on them: {"101": "Wellon", "102": 41}."""
        for position, tile in tiles.items():
            self._tiles[position] = tile if isinstance(tile, int) else PLANETS[id_of(tile)].tile

    def law(self, card, **details):
        """Put a law in play, with its `owner`, `planet` or `objective`."""
        self._laws.append(Law(card=id_of(card), **{field: id_of(name) for field, name in details.items()}))

    def finds(self, *cards):
        """The exploration cards and relics that are drawn next. Their decks hold no others."""
        self._finds += ids_of(cards)

    def frontier(self, *systems):
        """No other system has a frontier token."""
        self._frontiers += systems

    def attach(self, card, planet):
        self._attachments[id_of(card)] = id_of(planet)

    def dice(self, *faces):
        """The next dice. In a combat the attacker rolls first, each side starting with its best units."""
        self._dice.extend(faces)

    def next_die(self, seed, purpose):
        assert self._dice, f"no die is left for {purpose}"
        return self._dice.popleft()

    @property
    def dice_left(self):
        return list(self._dice)

    @property
    def game(self):
        """The game as it is now. Every command replaces it, so keep no part of it across one."""
        if self._game is None:
            self.start()
        return self._game

    def start(
        self,
        phase=Phase.ACTION,
        *,
        objectives=(),
        agendas=(),
        action_deck=(),
        secret_deck=(),
        speaker=None,
        custodians_taken=False,
        prepare=None,
        options=None,
        edition=None,
    ):
        """Begin a phase. Cards are laid on top of their decks, and `prepare(game)` may change anything else first."""
        for bystander in BYSTANDERS:
            if len(self._seats) < min(BASE_BOX.layouts):
                self._seats.setdefault(bystander, {"passed": True})

        game = self._lay_out(edition or OFFERING.including_unfinished().edition(self.sets, options))
        game.round, game.phase, game.laws = 1, phase, self._laws
        game.speaker = speaker or next(iter(self._seats))
        game.objectives = ids_of(objectives)
        if custodians_taken or phase is Phase.AGENDA or game.planets["mecatol_rex"].owner:
            game.custodians_taken_by = game.speaker

        if phase in (Phase.ACTION, Phase.STATUS):
            self._deal_strategy_cards(game)
        self._stack_decks(game, ids_of(agendas), ids_of(action_deck), ids_of(secret_deck))
        self._lay_out_finds(game)
        if prepare:
            prepare(game)

        if phase is Phase.ACTION:
            first = initiative_numbers(game)[next(iter(self._seats))]
            game.stack = [GameRounds(at="status_phase"), ActionPhase(at="take_turns", initiative=first - 1)]
        else:
            game.stack = [GameRounds(at=NEXT_STEP[phase])]

        self.took_effect.update(RULES.playtesting.used_in_set_up(game))
        self._game, game.now.took_effect = game, self.took_effect
        self._go_on(advance(game))

    def interrupt(self, procedure):
        """Have something happen now that any of several cards could bring about."""
        self.game.stack.append(procedure)
        self._go_on(advance(self.game))

    def submit(self, command):
        """Carry out a command. A `Refusal` is passed on, once it is shown to have changed nothing."""
        before = self.game.save()
        self.game.now.standstill = None  # A test may have changed the game by hand.
        try:
            outcome = apply(self.game, command)
        except Exception:
            assert self.game.save() == before, "a command that failed has changed the game"
            raise

        self._go_on(outcome)
        return outcome

    def restore(self, saved):
        """Go back to a saved position, with an empty log."""
        self._game, self.entries = Game.load(saved), []

    def play_on(self, until=None):
        """Give the suggested answers until a question of the topic `until` is open, or else a player is to act."""
        for _answer in range(500):
            topics = {question.topic for question in self.game.questions}
            if not topics or (until in topics if until else topics & {"action", "end_turn"}):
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
        self.entries += outcome.entries
        saved = self._game.save()
        self._game = Game.load(saved)
        self._game.now.took_effect = self.took_effect
        assert self._game.save() == saved, "loading has changed the game"

        for entry in outcome.entries:
            self.words(entry.text)
            assert len(entry.dice) == len(list(faces_shown(entry.text))), "a line does not show the dice just rolled"
        for question in self._game.questions:
            self.words([question.prompt, *(option.name for option in question.options)])

        if self.auto_pass and (idle := next((question for question in self._game.questions if question.is_idle), None)):
            Actor(self, idle.seat).decline()

    def _lay_out(self, edition):
        box = box_of(edition)
        layout = box.layouts[6]
        tiles = dict.fromkeys([*layout.homes, *layout.tiles], EMPTY_SPACE) | {CENTRE: MECATOL} | self._tiles
        players = {}
        for (seat, holdings), place, colour in zip(self._seats.items(), layout.homes, Colour, strict=False):
            faction = box.factions[seat]
            home = BEYOND_THE_GATE if faction.gate_tile else place
            tile = holdings.get("home") or home_tiles_for(box, seat, self._seats)[0]
            tiles |= {place: faction.gate_tile or tile, home: tile}
            pools = dict(zip(Pool, holdings.get("tokens", (3, 3, 2)), strict=True))
            players[seat] = Player(colour=colour, home=home, tokens=pools, notes=own_notes(box, seat))

        setup = Setup(colours={seat: player.colour for seat, player in players.items()}, edition=edition)
        game = lay_out(setup, Chance(seed="scene"), players, tiles)
        for seat, player in players.items():
            for planet in game.planets_in(player.home):
                game.planets[planet].owner = seat

        for seat, holdings in self._seats.items():
            self._furnish(game, seat, **holdings)
        return game

    def _furnish(
        self, game, seat, *, units=None, planets=(), exhausted=(), notes=(), notes_in_play=(), activated=(), **sheet
    ):
        player = game.players[seat]
        sheet.pop("tokens", None)
        sheet.pop("home", None)
        for owner, fleet in sheet.pop("captured", {}).items():
            for (kind,), count in read_units(fleet):
                game.kept_units += [KeptUnit(owner=owner, kind=UnitKind(kind), keeper=seat) for _unit in range(count)]

        for field, value in sheet.items():
            setattr(
                player,
                "action_cards" if field == "hand" else field,
                ids_of(value) if isinstance(value, list) else value,
            )

        for planet in ids_of(planets):
            game.planets[planet].owner = seat

        for place, fleet in (units or {}).items():
            planet = None if place in game.systems else id_of(place)
            if planet:
                game.planets[planet].owner = seat
            for (kind, *damaged), count in read_units(fleet):
                for _unit in range(count):
                    system = game.planets[planet].system if planet else place
                    create(game, seat, UnitKind(kind), system, planet).damaged = bool(damaged)

        for name in ids_of(exhausted):
            if name in game.planets:
                game.planets[name].exhausted = True
            else:
                player.exhausted.append(name)

        for note in (*notes, *notes_in_play):
            owner = note.partition("/")[2]
            game.players[owner].notes.remove(note)
            (player.notes if note in notes else player.notes_in_play).append(note)
            game.note_suspects[note] = [owner, seat] if note in notes else []

        for system in activated:
            game.systems[system].tokens.append(seat)

    def _deal_strategy_cards(self, game):
        chosen = [card for player in game.players.values() for card in player.strategy_cards]
        spare = iter(card for card in BASE_BOX.strategy_cards if card not in chosen)
        for player in game.players.values():
            if not player.strategy_cards:
                player.strategy_cards = [next(spare)]
                player.exhausted += player.strategy_cards

            for card in player.strategy_cards:
                del game.strategy_cards[card]

    def _lay_out_finds(self, game):
        game.attachments = self._attachments
        for system in self._frontiers:
            game.systems[system].frontier = True

        for card in (*game.box.explorations, *game.box.relics):
            game.deck_of(card).cards = []
        for card in self._finds:
            game.deck_of(card).cards.append(card)

    def _stack_decks(self, game, agendas, action_cards, secrets):
        """Take the cards that the scene has handed out from their decks, and lay others on top."""
        players = game.players.values()
        in_use = [*game.objectives, *(law.card for law in game.laws), *agendas, *action_cards, *secrets]
        in_use += [card for player in players for card in (*player.action_cards, *player.secrets, *player.scored)]
        decks = game.decks.values()

        for card in in_use:
            for cards in (game.unrevealed_objectives, *(deck.cards for deck in decks)):
                if card in cards:
                    cards.remove(card)

        game.agenda_deck.cards[:0] = agendas
        game.action_deck.cards[:0] = action_cards
        game.secret_deck.cards[:0] = secrets
