"""The four corners around the galaxy: who is awaited, the scores, the turn order and the last move."""

from data.ti4 import CardId, Phase
from engine.core.question import Seat
from engine.core.text import Text, Verbatim, _, _n
from engine.ti4.state import LastMove
from render.colours import CHIP, DIM, SOFT, TEXT, Colour
from render.galactic.colours import RESOURCES
from render.galactic.emblems import emblem
from render.layout import END, START, Block, cell, column, padded, row, space
from render.plates import outlined, plate
from render.text import Style, black, bold, capitals, fitted, paragraph, struck, width_of
from render.ti4.reading import Reading

CORNER_WIDTH = 556
SCORE_TRACK = 270
ORDER_HEIGHT = 348
AWAITED_WIDTH = 368


def heading(reading: Reading, words: Text, width: int = CORNER_WIDTH) -> Block:
    return fitted(reading.say(words).upper(), bold(28, DIM), width, smallest=24)


def title(reading: Reading) -> Block:
    lines = [
        fitted(reading.round(), black(116), CORNER_WIDTH, smallest=72),
        fitted(reading.phase(), Style(56, DIM), CORNER_WIDTH, smallest=36),
        space(height=18),
        _call(reading),
    ]
    return column(lines)


def _call(reading: Reading) -> Block:
    view = reading.view
    if view.winner:
        points = _n("{count} victory point", "{count} victory points", view.players[view.winner].points)
        return _call_on(reading, view.winner, _("{player} wins", player=_name(reading, view.winner)), points)

    if view.stop:
        stopped = fitted(reading.say(_("The game is stopped")), bold(42), CORNER_WIDTH, smallest=28)
        return column([stopped, paragraph(reading.say(view.stop), Style(34), CORNER_WIDTH, most_lines=2)], gap=6)

    seats = reading.awaited()
    if not seats:
        return space()

    occasion = view.awaited[0].occasion
    if len(seats) == 1:
        return _call_on(reading, seats[0], _("{player} to act", player=_name(reading, seats[0])), occasion)

    emblems = row([emblem(reading.emblem(seat), min(52, AWAITED_WIDTH // len(seats) - 6)) for seat in seats], gap=6)
    waiting = fitted(reading.say(_("Waiting for")), bold(42), CORNER_WIDTH - emblems.width - 14, smallest=28)
    detail = paragraph(reading.say(occasion), Style(34), CORNER_WIDTH, most_lines=2)
    return column([row([waiting, emblems], gap=14), detail], gap=6)


def _name(reading: Reading, seat: Seat) -> Verbatim:
    """A name short enough to leave room for the words around it."""
    name = reading.handle(seat)
    return Verbatim(name if width_of(name, bold(36)) < 300 else reading.faction(seat))


def _call_on(reading: Reading, seat: Seat, call: Text, detail: Text) -> Block:
    owner = reading.emblem(seat)
    width = CORNER_WIDTH - 106
    lines = [
        fitted(reading.say(call), bold(56, owner.main), width, smallest=32),
        paragraph(reading.say(detail), Style(34), width, most_lines=2),
    ]
    return row([emblem(owner, 90), column(lines, gap=2)], gap=16)


def scores(reading: Reading) -> Block:
    goal = reading.view.goal
    step = SCORE_TRACK // goal

    lines = [heading(reading, _("Victory points · first to {goal}", goal=goal))]
    for seat in reading.by_score():
        owner = reading.emblem(seat)
        points = reading.view.players[seat].points
        pips = [plate(step - 4, 28, owner.main if point < points else CHIP, radius=5) for point in range(goal)]
        parts = [
            emblem(owner, 46),
            cell(fitted(reading.faction(seat), bold(42), 160, smallest=30), 160, align=START),
            cell(row(pips, gap=4), SCORE_TRACK - 4),
            cell(capitals(points, black(48)), 54, align=END),
        ]
        lines.append(cell(row(parts, gap=10), height=54))

    return column(lines)


def turn_order(reading: Reading) -> Block:
    seats = reading.turn_order()
    two_cards = any(len(reading.strategy_cards(seat)) > 1 for seat in seats)
    height = min(ORDER_HEIGHT // len(seats), 80) if two_cards else 58

    lines = [_order_line(reading, seat, height) for seat in seats]
    return column([padded(heading(reading, _("Turn order")), x=14, y=4), *lines])


def _order_line(reading: Reading, seat: Seat, height: int) -> Block:
    view = reading.view
    player = view.players[seat]
    owner = reading.emblem(seat)
    resting = player.eliminated or (player.passed and view.phase is Phase.ACTION)

    held = reading.strategy_cards(seat)
    size = 32 if height >= 36 * len(held) else 24
    cards = column([_strategy_card(reading, seat, card, size) for card in held])
    tags = column([fitted(words, bold(24, colour), 116, smallest=18) for words, colour in _tags(reading, seat)])
    parts = [
        emblem(owner, 44),
        cell(fitted(reading.handle(seat), bold(36, DIM if resting else TEXT), 166, smallest=24), 166, align=START),
        cell(cards, 212, align=START),
        cell(tags, 116, align=START),
    ]

    line = padded(cell(row(parts, gap=8), height=height), x=10)
    if seat == view.active_player:
        return outlined(line, owner.livery.glow, owner.main, radius=12)

    return line


def _strategy_card(reading: Reading, seat: Seat, card: CardId, size: int) -> Block:
    used = card in reading.view.players[seat].exhausted
    colour = DIM if used else TEXT
    name = fitted(reading.printed(reading.view.box.strategy_cards[card].name), Style(size, colour), 184, smallest=20)
    number = capitals(reading.initiative(seat, card), black(size + 2, colour))
    return row([cell(number, 20), struck(name, DIM) if used else name], gap=6)


def _tags(reading: Reading, seat: Seat) -> list[tuple[str, Colour]]:
    view = reading.view
    player = view.players[seat]

    tags = []
    if player.eliminated:
        tags.append((_("Out"), DIM))
    elif seat == view.active_player:
        tags.append((_("Active"), TEXT))
    elif player.passed and view.phase is Phase.ACTION:
        tags.append((_("Passed"), DIM))

    if seat == view.speaker:
        tags.append((_("Speaker"), RESOURCES))

    return [(reading.say(words).upper(), colour) for words, colour in tags]


def last_move(reading: Reading, move: LastMove) -> Block:
    lines = [heading(reading, _("Last move")), _way(reading, move), *_account(reading, move, CORNER_WIDTH, END)]
    return column(lines, gap=8, align=END)


def last_move_in_a_line(reading: Reading, move: LastMove, width: int) -> Block:
    """For when a system off the grid has taken the corner."""
    lead = column([heading(reading, _("Last move")), _way(reading, move)], gap=4)
    return row([lead, column(_account(reading, move, width - lead.width - 60, START), gap=6)], gap=60)


def _way(reading: Reading, move: LastMove) -> Block:
    origins = ", ".join(origin for origin in dict.fromkeys(move.origins) if origin != move.system)
    way = fitted(f"{origins} → {move.system}" if origins else move.system, bold(64), CORNER_WIDTH - 72, smallest=28)
    return row([emblem(reading.emblem(move.player), 56), way], gap=16)


def _account(reading: Reading, move: LastMove, width: int, align: float) -> list[Block]:
    deed = reading.say(_("{player} activated {system}", player=move.player, system=move.system))
    units = {str(kind): count for kind, count in move.units.items()}
    moved = reading.say(units) or reading.say(_("Nothing moved"))
    return [
        fitted(deed, bold(38), width, smallest=24),
        paragraph(moved, Style(36 if len(moved) < 90 else 28, SOFT), width, align, most_lines=5),
    ]
