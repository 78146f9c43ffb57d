"""What has to be true of a game after every answer."""

from collections import Counter
from collections.abc import Iterator

from data.ti4 import CardId, Phase, UnitSheet
from engine.core.standstill import surveying
from engine.simulation.checks import repeated
from engine.ti4.rules.agenda_phase import Debate
from engine.ti4.rules.command_tokens import spare_tokens
from engine.ti4.rules.invasion import Invasion
from engine.ti4.rules.limits import breaches
from engine.ti4.rules.placement import stays_in_space
from engine.ti4.rules.promissory_notes import owner_of
from engine.ti4.rules.trade_goods import most_commodities
from engine.ti4.rules.units import in_reinforcements, with_sheets
from engine.ti4.state import NEUTRAL, Game, Unit
from engine.ti4.topics import Topic

AT_REST = frozenset({Topic.ACTION, Topic.END_TURN, Topic.STRATEGY_CARD})
"""The questions at which nothing is half done."""


def census(game: Game) -> Counter[CardId]:
    """Every card of the game, wherever it is."""
    cards = Counter(card for deck in game.decks.values() for card in (*deck.cards, *deck.discards, *deck.purged))
    cards.update([*game.strategy_cards, *game.unrevealed_objectives, *(law.card for law in game.laws)])

    debates = [running for running in game.stack if isinstance(running, Debate)]
    cards.update(debate.card for debate in debates if not debate.enacted and not debate.revote)

    cards.update(card for card in game.purged if owner_of(card))

    found = game.box.explorations.keys() | game.box.relics.keys()
    cards.update(card for card in game.attachments if card in found or owner_of(card))

    public = [*game.objectives, *game.retired_objectives]
    cards.update(public)
    for player in game.players.values():
        cards.update([*player.action_cards, *player.secrets, *player.notes, *player.notes_in_play])
        cards.update([*player.fragments, *player.relics, *player.finds])
        cards.update([*player.strategy_cards, *(card for card in player.scored if card not in public)])

    return cards


@surveying
def violations(game: Game, dealt: Counter[CardId]) -> list[str]:
    """All that is wrong with a game which began with the cards `dealt`."""
    found = [*pieces(game), *tokens(game), *cards(game, dealt)]
    if game.winner is None:
        found += questions(game)
        if any(question.topic in AT_REST for question in game.questions):
            found += limits(game)

    return found


def pieces(game: Game) -> Iterator[str]:
    for (owner, kind), count in Counter((unit.owner, unit.kind) for unit in game.units.values()).items():
        if (in_reinforcements(game, owner, kind) or 0) < 0:
            yield f"{owner} has {count} of {kind}, and there are {kind.pieces} pieces"
        if owner != NEUTRAL and game.players[owner].eliminated:
            yield f"{owner} is eliminated and has a {kind}"

    for number, unit in game.units.items():
        if unit.id != number or number > game.units_made:
            yield f"unit {unit.id} is filed under {number}, of {game.units_made} made"
        if unit.system not in game.systems or (unit.planet and game.planets[unit.planet].system != unit.system):
            yield f"a {unit.kind} of {unit.owner} is at {unit.planet} in {unit.system}, which is no place"

    for unit, sheet in _with_sheets(game):
        if unit.planet and sheet.is_ship and not game.find(Invasion):
            yield f"a {unit.kind} of {unit.owner} is on {unit.planet}"
        if sheet.is_structure and bool(unit.planet) == stays_in_space(game, unit.owner, unit.kind):
            yield f"a {unit.kind} of {unit.owner} cannot be at {unit.planet or unit.system}"


def _with_sheets(game: Game) -> Iterator[tuple[Unit, UnitSheet]]:
    for owner in dict.fromkeys(unit.owner for unit in game.units.values()):
        yield from with_sheets(game, owner)


def tokens(game: Game) -> Iterator[str]:
    for seat, player in game.players.items():
        if min(player.tokens.values()) < 0 or spare_tokens(game, seat) < 0:
            yield f"{seat} has pools of {list(player.tokens.values())} and {spare_tokens(game, seat)} spare tokens"
        if player.trade_goods < 0 or not 0 <= player.commodities <= most_commodities(game, seat):
            yield f"{seat} has {player.trade_goods} trade goods and {player.commodities} commodities"
        if not 0 <= player.points <= game.goal or (player.points == game.goal and game.winner is None):
            yield f"{seat} has {player.points} points, and the winner is {game.winner}"

    for position, system in game.systems.items():
        for seat in repeated(system.tokens):
            yield f"{seat} has two command tokens in {position}"


def cards(game: Game, dealt: Counter[CardId]) -> Iterator[str]:
    present = census(game)
    for card in present - dealt:
        yield f"there is one {card} too many"

    for card in dealt - present:
        is_boxed = owner_of(card) in game.players and game.players[owner_of(card)].eliminated
        if not is_boxed:
            yield f"{card} has vanished"

    for seat, player in game.players.items():
        for card in (*repeated(player.technologies), *repeated(player.scored)):
            yield f"{seat} has {card} twice"

        for note in player.notes:
            if seat not in game.note_suspects[note]:
                yield f"{seat} holds {note}, and by public facts cannot"


def limits(game: Game) -> Iterator[str]:
    for breach in breaches(game):
        yield f"a limit is broken: {breach.procedure} {breach.model_dump(exclude_defaults=True)}"

    fleets = {(unit.system, unit.owner) for unit, sheet in _with_sheets(game) if sheet.is_ship}
    if game.phase is Phase.ACTION:
        for system in repeated(system for system, _owner in fleets):
            yield f"two players have ships in {system}"

    for unit in game.units.values():
        if unit.planet and game.defender_of(unit.planet) != unit.owner:
            yield f"a {unit.kind} of {unit.owner} stands on {unit.planet}, which is not theirs"


def questions(game: Game) -> Iterator[str]:
    for question in game.questions:
        if game.players[question.seat].eliminated:
            yield f"{question.seat} is eliminated and is asked {question.key}"
