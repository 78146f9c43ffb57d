"""The chart of everyone's victory points over the rounds."""

from collections.abc import Mapping
from itertools import groupby

from engine.core.question import Seat
from engine.core.text import Verbatim, _, _n
from engine.ti4.state import Game
from render.colours import BACKGROUND, DIM, RULE, STRIPE
from render.galactic.emblems import emblem
from render.layout import CENTRE, END, Block, cell, column, flow, layers, row, spread
from render.lines import line_through
from render.picture import Picture, alt_text
from render.plates import plate
from render.shapes import Point
from render.text import black, bold, capitals
from render.ti4.pages import PADDING, caption, card, headline, nameplate, page
from render.ti4.palettes import sheets_palette
from render.ti4.reading import Reading

LEAST_WIDTH = 1200
AXIS_WIDTH = 60
POINT_HEIGHT = 84
MARKER = 40
LEAST_ABREAST = 3
HUDDLE_MARGIN = 7


def draw_score_chart(view: Game, names: Mapping[Seat, str], language: str = "en") -> Picture:
    reading = Reading(view, names, language)
    image = lay_out_score_chart(reading).image(BACKGROUND)
    return Picture("scores.png", sheets_palette().encode(image), _describe(reading))


def _standings(view: Game) -> list[dict[Seat, int]]:
    """The points at the end of each round, the last of them as it stands."""
    return [*view.past_scores[1:], {seat: player.points for seat, player in view.players.items()}]


def lay_out_score_chart(reading: Reading) -> Block:
    view = reading.view
    chart = _chart(reading)
    width = chart.width + 2 * PADDING

    title = _("{player} wins", player=view.winner) if view.winner else _("Victory points")
    subtitle = _n("Victory points over {count} round", "Victory points over {count} rounds", len(_standings(view)))

    room = (chart.width - 2 * 56) // 3
    ranking = [
        spread([nameplate(reading, seat, room - 76), capitals(view.players[seat].points, black(60))], room)
        for seat in reading.by_score()
    ]
    parts = [
        headline(reading.say(title), reading.say(subtitle), width),
        card(column([chart, caption(reading, _("Round"))], align=CENTRE), width),
        card(flow(ranking, chart.width, gap=56, leading=20), width),
    ]
    return page(parts)


def _chart(reading: Reading) -> Block:
    view = reading.view
    standings = _standings(view)
    # Players who are level stand in two rows at most.
    huddle_width = max(LEAST_ABREAST, (len(view.players) + 1) // 2) * (MARKER + 1)
    step = max(huddle_width + HUDDLE_MARGIN, LEAST_WIDTH // len(standings))
    width, height = AXIS_WIDTH + step * len(standings), POINT_HEIGHT * (view.goal + 1)

    def top_of(points: int) -> int:
        return POINT_HEIGHT * (view.goal - min(points, view.goal))

    grid = []
    for points in range(view.goal + 1):
        label = cell(capitals(points, bold(36, DIM)), AXIS_WIDTH - 16, POINT_HEIGHT, END)
        level = plate(width - AXIS_WIDTH, 2, RULE if points in (0, view.goal) else STRIPE)
        grid.append(row([label, level], gap=16).moved(0, top_of(points)))

    markers = []
    paths: dict[Seat, list[Point]] = {seat: [] for seat in view.players}
    for number, standing in enumerate(standings):
        left = AXIS_WIDTH + step * number
        grid.append(cell(capitals(number + 1, bold(36, DIM)), step, 44).moved(left, height))

        for points, tied in groupby(sorted(standing, key=standing.__getitem__), standing.__getitem__):
            seats = list(tied)
            emblems = [emblem(reading.emblem(seat), MARKER) for seat in seats]
            huddle = flow(emblems, huddle_width, gap=1, leading=1, align=CENTRE)
            markers.append(cell(huddle, step, POINT_HEIGHT).moved(left, top_of(points)))

            for seat, (box, _art, _name) in zip(seats, markers[-1].items(), strict=True):
                paths[seat].append((box.left + MARKER / 2, box.top + MARKER / 2))

    lines = [
        line_through(tuple(paths[seat]), reading.emblem(seat).main, 9 if seat == view.winner else 5)
        for seat in reversed(reading.by_score())
    ]
    return layers(width, height + 44, [*grid, *lines, *markers])


def _describe(reading: Reading) -> str:
    standings = _standings(reading.view)
    sentences = [_("Victory points at the end of each round.")]
    for seat in reading.by_score():
        points = Verbatim(", ".join(str(standing[seat]) for standing in standings))
        sentences.append(_("{player}: {points}.", player=seat, points=points))

    return alt_text([reading.say(sentence) for sentence in sentences])
