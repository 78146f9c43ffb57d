"""Setting up a game ("Complete Setup", before the glossary)."""

from collections.abc import Collection, Mapping
from random import Random

from data.ti4 import (
    Box,
    CardId,
    Colour,
    DeckId,
    PlanetId,
    Pool,
    Rule,
    Shape,
    Terrain,
)
from engine.core.decks import Deck
from engine.core.dice import Chance, number
from engine.core.edition import Edition
from engine.core.procedure import Record
from engine.core.question import Refusal, Seat
from engine.core.text import _
from engine.hexes import SPIRAL, Position
from engine.ti4.editions import BASE_EDITION, OFFERING, box_of
from engine.ti4.floor_plans import check_players
from engine.ti4.galaxy import generated
from engine.ti4.maps import Galaxy
from engine.ti4.minor_factions import (
    draw_minor_factions,
    has_minor_factions,
    minor_home,
    minor_places,
    settle_minor_faction,
)
from engine.ti4.rules.exploration import place_frontier_tokens
from engine.ti4.rules.game_round import GameRounds, Opening
from engine.ti4.rules.homes import check_homes, home_tiles_for, settle_home
from engine.ti4.rules.promissory_notes import note_of
from engine.ti4.state import Game, PlanetCard, Player, System

OBJECTIVES_PER_STAGE = 5
STARTING_TOKENS = {Pool.TACTIC: 3, Pool.FLEET: 3, Pool.STRATEGY: 2}

BEYOND_THE_GATE = Position("900")
"""Where a home system lies that touches no other (70.1)."""


class Setup(Record):
    """What the players agree on before a game."""

    colours: dict[Seat, Colour]
    """The factions, clockwise."""
    edition: Edition = BASE_EDITION
    galaxy: Galaxy | None = None
    """Its homes go to the factions in order. It is generated if left out."""
    shape: Shape = Shape.USUAL
    """Of a galaxy that is still to be generated or built."""
    speaker: Seat | None = None
    """Drawn by lot if left out."""

    @property
    def box(self) -> Box:
        return box_of(self.edition)


def new_game(setup: Setup, seed: str) -> Game:
    """A game with everything laid out. `advance` it to deal the secret objectives and reach the first question."""
    _check(setup)
    chance = Chance(seed=seed)
    box, seats = setup.box, list(setup.colours)
    galaxy = setup.galaxy or generated(box, len(seats), Random(number(seed, "galaxy")), setup.shape)
    tiles = dict(galaxy.tiles)

    def lay_home(faction: Seat, place: Position, tile: int) -> Position:
        gate = box.factions[faction].gate_tile
        home = BEYOND_THE_GATE if gate else place
        tiles.update({place: gate or tile, home: tile})
        return home

    minors = draw_minor_factions(box, seats, chance) if has_minor_factions(box) else []
    present = [*seats, *minors]
    minor_homes = {
        faction: lay_home(faction, place, minor_home(box, faction, present, chance))
        for faction, place in zip(minors, minor_places(galaxy) if minors else (), strict=True)
    }

    players = {}
    for seat, place in zip(seats, galaxy.homes, strict=True):
        faction = box.factions[seat]
        home = lay_home(seat, place, home_tiles_for(box, seat, present)[0])
        players[seat] = Player(
            colour=setup.colours[seat],
            home=home,
            tokens=dict(STARTING_TOKENS),
            trade_goods=galaxy.bonus_trade_goods(box).get(place, 0),
            technologies=list(faction.starting_technologies),
            notes=own_notes(box, seat),
        )

    game = lay_out(setup, chance, players, tiles)
    game.hyperlanes = dict(galaxy.hyperlanes)
    for position in galaxy.flipped:
        game.systems[position].flipped = True

    for seat in seats:
        settle_home(game, seat)

    for minor, home in minor_homes.items():
        settle_minor_faction(game, minor, home)

    if DeckId.FRONTIER in game.decks:
        place_frontier_tokens(game)

    game.stack = [GameRounds(), Opening()]
    return game


def lay_out(setup: Setup, chance: Chance, players: dict[Seat, Player], tiles: Mapping[Position, int]) -> Game:
    """The board, with nothing on it, and the shuffled decks."""
    box = setup.box
    tiles = {**tiles, **_apart(box, tiles.values())}
    systems = {position: System(number=tiles[position]) for position in sorted(tiles)}
    objectives = {
        stage: chance.shuffle(f"stage {stage}", (card.id for card in box.objectives.values() if card.stage == stage))
        for stage in (0, 1, 2)
    }
    action_cards = [card.id for card in box.action_cards.values() for _copy in range(card.copies)]
    decks = {
        DeckId.STAGE_1: objectives[1][OBJECTIVES_PER_STAGE:],
        DeckId.STAGE_2: objectives[2][OBJECTIVES_PER_STAGE:],
        DeckId.SECRETS: objectives[0],
        DeckId.ACTION_CARDS: chance.shuffle(DeckId.ACTION_CARDS, action_cards),
        DeckId.AGENDAS: chance.shuffle(DeckId.AGENDAS, box.agendas),
        **{name: chance.shuffle(name, cards) for name, cards in _exploration_decks(box).items() if cards},
    }

    return Game(
        chance=chance,
        edition=setup.edition,
        players=players,
        speaker=setup.speaker or chance.shuffle("speaker", players)[0],
        systems=systems,
        planets=planet_cards(systems),
        strategy_cards=dict.fromkeys(box.strategy_cards, 0),
        unrevealed_objectives=objectives[1][:OBJECTIVES_PER_STAGE] + objectives[2][:OBJECTIVES_PER_STAGE],
        decks={name: Deck(name=name, cards=cards) for name, cards in decks.items()},
        note_suspects={note: [seat] for seat, player in players.items() for note in player.notes},
    )


def _exploration_decks(box: Box) -> dict[DeckId, list[CardId]]:
    decks = {terrain.deck: list[CardId]() for terrain in Terrain}
    for card in box.explorations.values():
        decks[card.deck.deck] += [card.id] * card.copies

    return decks | {DeckId.RELICS: list(box.relics)}


def _apart(box: Box, laid: Collection[int]) -> dict[Position, int]:
    """The tiles that lie beside the galaxy, at 901, 902 and so on."""
    numbers = [tile.number for tile in box.tiles.values() if tile.lies_apart and tile.number not in laid]
    return {Position(str(label)): number for label, number in enumerate(numbers, start=int(BEYOND_THE_GATE) + 1)}


def planet_cards(systems: Mapping[Position, System]) -> dict[PlanetId, PlanetCard]:
    return {
        planet: PlanetCard(system=position) for position, system in systems.items() for planet in system.tile.planets
    }


def galaxy_of(game: Game) -> Galaxy:
    """The galaxy that a game was set up with."""
    on_grid = {position: system for position, system in game.systems.items() if position in SPIRAL}
    places = {system.number: position for position, system in game.systems.items()}
    return Galaxy(
        tiles={position: system.number for position, system in on_grid.items() if not system.tile.faction},
        flipped=[position for position, system in on_grid.items() if system.flipped],
        homes=[
            places.get(game.box.factions[seat].gate_tile or 0, player.home) for seat, player in game.players.items()
        ],
        hyperlanes=game.hyperlanes,
    )


def _check(setup: Setup) -> None:
    box = setup.box
    check_players(box, len(setup.colours))

    if len(set(setup.colours.values())) < len(setup.colours):
        raise Refusal(_("Two players have the same colour."), Rule.SETUP)

    if setup.galaxy:
        setup.galaxy.check_seats(len(setup.colours))

    OFFERING.check(setup.edition, len(setup.colours))

    for seat in setup.colours.keys() - box.factions.keys():
        raise Refusal(_("{faction} is not a faction that can be played.", faction=seat), Rule.SETUP)

    check_homes(box, setup.colours)


def own_notes(box: Box, seat: Seat) -> list[CardId]:
    return [note_of(note.id, seat) for note in box.notes.values() if note.faction in (None, seat)]
