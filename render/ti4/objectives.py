"""The table of objectives: who has scored each, how far the others are, and where other points came from."""

from collections.abc import Mapping, Sequence

from data.ti4 import CATALOGUE, CardId, Objective
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.ti4.rules.objectives import progress, scored_secrets
from render.colours import DIM, INK, PANEL, SOFT, STRIPE, TEXT
from render.galactic.colours import DANGER, INFLUENCE, RESOURCES
from render.galactic.emblems import emblem
from render.layout import START, Block, cell, column, padded, row, space, spread
from render.plates import on_plate, outlined, rule
from render.shapes import figure
from render.text import Style, black, bold, capitals, fitted, paragraph
from render.ti4.icons import TICK
from render.ti4.reading import Reading

PADDING = 24
LINE_HEIGHT = 66
STAGE_WIDTH = 70
NAME_WIDTH = 500
SEAT_WIDTH = 128
MARK = (96, 50)
STAGES = {0: ("S", DANGER), 1: ("I", RESOURCES), 2: ("II", INFLUENCE)}
SUPPORT_FOR_THE_THRONE = "support_for_the_throne"


def objectives_table(reading: Reading, width: int) -> Block:
    seats = reading.turn_order()
    room = width - 2 * PADDING - STAGE_WIDTH - NAME_WIDTH - SEAT_WIDTH * len(seats) - 12

    lines = [
        _line(_objective(reading, card, room), [mark(reading, seat, card) for seat in seats], width)
        for card in reading.view.objectives
    ]
    for source, points in _other_points(reading):
        if any(points.values()):
            marks = [_bonus(reading, seat, points[seat]) for seat in seats]
            lines.append(_line(_source(reading, source, bold(36, SOFT)), marks, width))

    emblems = [emblem(reading.emblem(seat), 60) for seat in seats]
    totals = [capitals(reading.view.players[seat].points, black(52, reading.emblem(seat).main)) for seat in seats]
    parts = [
        _line(fitted(reading.say(_("Objectives")), bold(50), NAME_WIDTH), emblems, width),
        *(line if number % 2 else on_plate(line, STRIPE, radius=0) for number, line in enumerate(lines)),
        rule(width),
        _line(_source(reading, _("Victory points"), bold(40)), totals, width),
    ]
    return on_plate(padded(column(parts), y=8), PANEL, radius=18)


def _line(lead: Block, marks: Sequence[Block], width: int) -> Block:
    content = spread([lead, row([cell(mark, SEAT_WIDTH) for mark in marks])], width - 2 * PADDING)
    return cell(padded(content, y=7), width, LINE_HEIGHT)


def _objective(reading: Reading, card: CardId, room: int) -> Block:
    objective = reading.view.box.objectives[card]
    name = fitted(reading.printed(objective.name), bold(36), NAME_WIDTH - 16, smallest=24)

    demand = paragraph(reading.printed(objective.text), Style(32, DIM), room)
    return row([stage_badge(card), cell(name, NAME_WIDTH, align=START), demand])


def stage_badge(card: CardId) -> Block:
    numeral, colour = STAGES[CATALOGUE.first_printing(Objective, card).stage]
    return cell(on_plate(cell(capitals(numeral, black(30, INK)), 42, 44), colour, radius=9), STAGE_WIDTH, align=START)


def mark(reading: Reading, seat: Seat, card: CardId) -> Block:
    """A tick for a scored objective, and an outline around one whose demand the player meets."""
    colour = reading.emblem(seat).main
    if card in reading.view.players[seat].scored:
        return on_plate(cell(figure(TICK, INK, 34), *MARK), colour, radius=11)

    standing = progress(reading.view, seat, card)
    if standing is None or reading.view.players[seat].eliminated:
        return _blank()

    have, need = standing
    if have < need:
        return capitals(f"{have}/{need}", Style(32, DIM))

    return outlined(cell(capitals(f"{need}/{need}", bold(32, TEXT)), *MARK), PANEL, colour, radius=11, thickness=3)


def _blank() -> Block:
    return capitals("·", bold(32, DIM))


def _other_points(reading: Reading) -> list[tuple[Text, Mapping[Seat, int]]]:
    view = reading.view
    secrets, custodians, support, rest = {}, {}, {}, {}
    for seat, player in view.players.items():
        secrets[seat] = sum(view.box.objectives[card].points for card in scored_secrets(view, seat))
        custodians[seat] = int(seat == view.custodians_taken_by)
        support[seat] = sum(note.startswith(SUPPORT_FOR_THE_THRONE) for note in player.notes_in_play)

        public = sum(view.box.objectives[card].points for card in player.scored if card in view.objectives)
        rest[seat] = player.points - public - secrets[seat] - custodians[seat] - support[seat]

    return [
        (_("Secret objectives"), secrets),
        (_("Custodians"), custodians),
        (_("Support for the Throne"), support),
        (_("Imperial and other cards") if view.box.relics else _("Imperial, agendas and action cards"), rest),
    ]


def _source(reading: Reading, words: Text, style: Style) -> Block:
    return row([space(STAGE_WIDTH), fitted(reading.say(words), style, 2 * NAME_WIDTH)])


def _bonus(reading: Reading, seat: Seat, points: int) -> Block:
    return capitals(f"{points:+}", black(40, reading.emblem(seat).main)) if points else _blank()
