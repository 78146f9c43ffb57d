"""The map. A player's own shows the strength of their fleets, and the moves on their list."""

from collections.abc import Mapping, Sequence

from data.okima.catalogue import PLANETS
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import Keyword, Stage, Terrain, Works
from engine.core.question import Seat
from engine.core.text import Wording, _
from engine.hexes import Position, axial
from engine.okima.glossary import Names
from engine.okima.lists.composing import list_in_hand
from engine.okima.reports import forecast_of, system_facts
from engine.okima.rules.galaxy import blockades, tile_at
from engine.okima.rules.perks import hull_points, is_built_as
from engine.okima.rules.scoring import points
from engine.okima.state.table import Okima
from engine.okima.topics import Topic
from render.colours import CHIP, DIM, INK, PANEL, RULE, SOFT, TEXT, Colour
from render.hexagon import Hexagon
from render.layout import CENTRE, Block, cell, centred, column, flow, layers, padded, row
from render.lines import line_through
from render.okima.colours import CLOUDS, CORE, DANGER, FOG, RESOURCE_COLOURS, ROCKS, SEAT_COLOURS, STRANGE, png_of
from render.picture import Picture, alt_text
from render.plates import on_plate, outlined
from render.regions import MappedPicture, Region
from render.shapes import Layer, Shape, circle, figure, polygon
from render.text import Style, bold, capitals, fitted, legible, text

HEX = Hexagon(216, 188)
MARGIN = 16
CHIPS_WIDTH = 150
MOST_CHIPS = 8
NUMERALS = ("I", "II", "III", "IV")

TILE = Shape("", HEX.width, HEX.height, (Layer(HEX.corners(inset=2)),))
FACE = Shape("", HEX.width, HEX.height, (Layer(HEX.corners(inset=7)),))
DISC = Shape("disc", 10, 10, (Layer(circle(5, 5, 5)),))
WEDGE = Shape("fleet", 10, 10, (Layer(polygon(5, 0, 10, 10, 5, 7.5, 0, 10)),))
MARKS = {Works.ROUTE: "=", Works.GATE: "O", Works.EMBASSY: "+"}


def _ground(view: Okima, at: Position) -> Colour:
    if at not in view.systems:
        return FOG

    tile = tile_at(view, at)
    if tile.terrain:
        return ROCKS if tile.terrain is Terrain.ROCKS else CLOUDS

    return DANGER if tile.dangerous else CORE if tile.guards else PANEL if tile.planet else STRANGE


def _chip(content: Block, colour: Colour) -> Block:
    return on_plate(cell(padded(content, 5), 26, 26), colour, radius=6)


def _chips(view: Okima, at: Position) -> list[Block]:
    """Fleets, then civil ships, then what is built. The caption under the map explains them."""
    chips = []
    for seat in view.fleets.get(at, ()):
        hull = sum(map(hull_points, view.fleet(seat, at))) or view.announced.get(at, {}).get(seat)
        chips.append(
            _chip(row([figure(WEDGE, INK, 16), capitals(hull or "?", bold(22, INK))], gap=3), SEAT_COLOURS[seat])
        )

    for seat, empire in view.empires.items():
        colour = SEAT_COLOURS[seat]
        for keyword, mark in ((Keyword.SURVEYOR, "•"), (Keyword.SETTLERS, "■")):
            if count := sum(ship.at == at and is_built_as(ship, keyword) for ship in empire.civil):
                chips.append(_token(f"{mark}{count}", colour))

        chips += [_token(MARKS[each.kind], colour) for each in view.structures if (each.at, each.owner) == (at, seat)]
        chips += [
            _token(f"{mark}{levels[at]}", colour)
            for mark, levels in (("#", empire.networks), ("§", empire.watches))
            if at in levels
        ]
        chips += [_token("×", colour) for mine in view.mines if (mine.at, mine.owner) == (at, seat)]

    return chips if len(chips) <= MOST_CHIPS else [*chips[: MOST_CHIPS - 1], _token("…", SOFT)]


def _token(mark: str, colour: Colour) -> Block:
    return outlined(cell(padded(capitals(mark, bold(20, colour)), 5), 26, 26), INK, colour, radius=13)


def _middle(view: Okima, at: Position, say: Wording) -> Block:
    system, colony = view.systems.get(at), view.colonies.get(at)
    if system is None:
        return capitals("?", bold(44, RULE))

    name = fitted(say(system.planet or system.tile), bold(22, SOFT), 150, smallest=14)
    if system.planet is None:
        return name

    yields = PLANETS[system.planet].yields.items()
    discs = [
        centred(figure(DISC, RESOURCE_COLOURS[good], 26), capitals(count, bold(20, INK))) for good, count in yields
    ]
    if colony:
        level = NUMERALS[colony.level - 1] + " " + "•" * len(colony.buildings) + "*" * colony.wonder_stage
        discs.insert(0, _chip(capitals(level.strip(), bold(20, INK)), SEAT_COLOURS[colony.owner]))

    return column([name, row(discs, gap=3)], gap=2, align=CENTRE)


def _system(view: Okima, at: Position, say: Wording, blockader: Seat | None) -> Block:
    owner = view.owner_of(at)
    edge = SEAT_COLOURS[owner] if owner else CHIP
    label = capitals(at, bold(22, TEXT if at in view.systems else DIM))
    if blockader and owner not in (None, blockader):
        label = row([label, _chip(capitals("!", bold(22, INK)), SEAT_COLOURS[blockader])], gap=6)

    chips = flow(_chips(view, at), CHIPS_WIDTH, gap=3, leading=3, align=CENTRE)
    content = column([label, _middle(view, at, say), chips], gap=6, align=CENTRE)
    return centred(figure(TILE, edge, HEX.height), figure(FACE, _ground(view, at), HEX.height), content)


def _header(view: Okima, names: Mapping[Seat, str], say: Wording, width: int) -> Block:
    scores = []
    for seat in view.empires:
        name = fitted(legible(names.get(seat, "")) or say(seat), bold(28, INK), 150, smallest=18)
        score = capitals(f"{points(view, seat)}/{NUMBERS.points_to_win}", bold(28, INK))
        scores.append(on_plate(padded(row([name, score], gap=12), 10, 2), SEAT_COLOURS[seat]))

    return flow([text(say(_("Round {round}", round=view.round)), bold(32)), *scores], width, gap=14, leading=8)


def _caption(say: Wording, width: int) -> Block:
    marks = {"•": "research_ship", "■": "colony_ship", **{mark: str(kind) for kind, mark in MARKS.items()}}
    keys = [(_chip(figure(WEDGE, INK, 16), SOFT), say(_("Fleet, with its hull points")))]
    keys += [(_token(mark, SOFT), say(thing)) for mark, thing in marks.items()]
    keys += [
        (_token("#", SOFT), say(_("Network"))),
        (_token("§", SOFT), say("watch")),
        (_token("×", SOFT), say(_("Mine"))),
    ]
    keys += [(_chip(capitals("!", bold(22, INK)), SOFT), say("blockade"))]
    keys += [(figure(DISC, colour, 22), say(str(good))) for good, colour in RESOURCE_COLOURS.items()]
    return flow([row([mark, text(words, Style(22, DIM))], gap=6) for mark, words in keys], width, gap=20, leading=6)


def listed_moves(view: Okima, seat: Seat | None) -> list[tuple[Position, Position]]:
    held = list_in_hand(view, seat) if seat else None
    answers = [entry.answers for entry in held.entries if entry.stage is Stage.MOVES] if held else []
    moves = [(*each[Topic.ORIGIN], *each[Topic.WHERE]) for each in answers if Topic.ORIGIN in each]
    return [(Position(origin), Position(to)) for origin, to in moves if origin != to]


def _trail(ends: Sequence[tuple[int, int]], colour: Colour) -> list[Block]:
    """It spares the middles of the two systems, and has a dot where it leads."""
    (x1, y1), (x2, y2) = ((x + HEX.width // 2, y + HEX.height // 2) for x, y in ends)
    spared = 0.36 * HEX.height / ((x2 - x1) ** 2 + (y2 - y1) ** 2) ** 0.5
    start, end = ((x1 + (x2 - x1) * share, y1 + (y2 - y1) * share) for share in (spared, 1 - spared))
    return [
        line_through((start, end), colour, 6),
        figure(DISC, colour, 20).moved(round(end[0]) - 10, round(end[1]) - 10),
    ]


def mapped_galaxy(view: Okima, names: Mapping[Seat, str], language: str, seat: Seat | None = None) -> MappedPicture:
    say, moves = Wording(Names(), language), listed_moves(view, seat)
    if seat and (forecast := forecast_of(view, seat, Stage.PURCHASES)):
        view = forecast.game

    offsets = {at: HEX.offset(*axial(at)) for at in sorted([*view.systems, *view.unexplored])}
    left, top = (min(axis) for axis in zip(*offsets.values(), strict=True))
    width = max(x for x, _y in offsets.values()) - left + HEX.width
    header = _header(view, names, say, width)
    places = {at: (x - left + MARGIN, y - top + header.height + 2 * MARGIN) for at, (x, y) in offsets.items()}
    bottom = max(y for _x, y in places.values()) + HEX.height + MARGIN

    closed, caption = blockades(view), _caption(say, width)
    blocks = [header.moved(MARGIN, MARGIN), caption.moved(MARGIN, bottom)]
    blocks += [_system(view, at, say, closed.get(at)).moved(*place) for at, place in places.items()]
    for move in moves:
        if seat and all(at in places for at in move):
            blocks += _trail([places[at] for at in move], SEAT_COLOURS[seat])

    regions = []
    for at, (x, y) in places.items():
        first, *rest = map(say, system_facts(view, seat, at))
        outline = tuple((x + across, y + down) for across, down in HEX.corners())
        system = view.systems.get(at)
        regions.append(Region(at, outline, f"{at} · {first}", rest, topic=first if system else ""))

    alt = alt_text([f"{region.title}: {'; '.join(region.lines)}." for region in regions if region.lines])
    png = png_of(layers(width + 2 * MARGIN, bottom + caption.height + MARGIN, blocks))
    return MappedPicture(Picture("own-map.png" if seat else "map.png", png, alt), regions)


def galaxy_picture(view: Okima, names: Mapping[Seat, str], language: str, seat: Seat | None = None) -> Picture:
    return mapped_galaxy(view, names, language, seat).picture
