"""The picture of the galaxy, whole or in part, and the regions in it that can be tapped."""

from collections.abc import Collection, Iterator, Mapping

from data.ti3 import LeaderKind, UnitKind
from engine.core.question import Seat
from engine.core.text import Text, Value, Verbatim, _
from engine.hexes import SPIRAL, Position, axial
from engine.ti3.galaxy import layout_for, places_of
from engine.ti3.glossary import planet_facts, system_facts
from engine.ti3.rules.units import count_kinds
from engine.ti3.rules.victory import goal_of
from engine.ti3.state import Game
from engine.ti3.summaries import initiative_order, moment
from render.colours import DIM, PANEL, SOFT, TEXT
from render.galactic.colours import INFLUENCE, RESOURCES
from render.galactic.emblems import TOKEN, emblem
from render.galactic.hexes import HEX
from render.hexagon import STEPS
from render.layout import CENTRE, Block, column, flow, layers, padded, row, spread
from render.picture import Picture, alt_text
from render.plates import on_plate, outlined
from render.press import png_of
from render.regions import MappedPicture, Region, outline_of
from render.shapes import figure
from render.text import Style, as_sentence, black, bold, capitals, fitted, text
from render.ti3 import looks
from render.ti3.survey import Sign, Survey, System
from render.ti3.tiles import arrange, tile

MARGIN = 24
LONGEST_NAME = 170
SIGN_NAMES: dict[Sign, Value] = {
    Sign.UNEXPLORED: _("unexplored"),
    Sign.DOMAIN: _("Face-up domain counter"),
    Sign.BURIED: _("Face-down artifact counter"),
    Sign.ARTIFACT: _("Artifact"),
    Sign.COLONY: "colony",
    Sign.REFINERY: "refinery",
    Sign.REFRESH: "refresh_ability",
}


class Board:
    """Systems in their places. One that is off the grid lies in the bottom right corner, or below if that is taken."""

    def __init__(self, systems: Mapping[Position, System]) -> None:
        self.systems = systems
        offsets = {place: HEX.offset(*axial(place)) for place in systems if place in SPIRAL}
        for place in sorted(systems.keys() - offsets.keys()):
            x, y = (max((offset[axis] for offset in offsets.values()), default=0) for axis in (0, 1))
            is_taken = any(x - left < HEX.width and y - top < HEX.height for left, top in offsets.values())
            offsets[place] = x, y + is_taken * (HEX.height + MARGIN)

        left, top = (min(offset[axis] for offset in offsets.values()) for axis in (0, 1))
        self.corners = {place: (x - left + MARGIN, y - top + MARGIN) for place, (x, y) in offsets.items()}
        self._holders = {axial(place): system.holder for place, system in systems.items() if place in SPIRAL}

    def block(self) -> Block:
        tiles = [tile(self.systems[place], self._frontier(place)).moved(*at) for place, at in self.corners.items()]
        return layers(max(each.width for each in tiles) + MARGIN, max(each.height for each in tiles) + MARGIN, tiles)

    def _frontier(self, place: Position) -> frozenset[int]:
        if place not in SPIRAL:
            return frozenset(range(len(STEPS)))

        (q, r), holder = axial(place), self.systems[place].holder
        return frozenset(edge for edge, (dq, dr) in enumerate(STEPS) if self._holders.get((q + dq, r + dr)) != holder)


def whole_board(survey: Survey) -> Board:
    """With the places that are still open while the galaxy is built."""
    places = places_of(layout_for(survey.view.edition, len(survey.view.players)))
    return Board({place: System(place) for place in places} | survey.systems())


def lay_out_galaxy(survey: Survey) -> Block:
    board = whole_board(survey).block()
    width = board.width - 2 * MARGIN
    goal = text(survey.say(_("{goal} points win", goal=goal_of(survey.view))), Style(40, DIM))
    title = spread([text(survey.say(moment(survey.view)), bold(60)), goal], width)
    players = flow([_player(survey, seat) for seat in initiative_order(survey.view)], width, 14, 14)
    key = flow(list(_legend(survey)), width, 34, 14)
    return column([padded(column([title, players], gap=16), MARGIN, 16), board, padded(key, MARGIN, MARGIN)])


def draw_galaxy(view: Game, names: Mapping[Seat, str], language: str = "en") -> Picture:
    survey = Survey(view, names, language)
    return Picture("galaxy.png", png_of(lay_out_galaxy(survey), looks.galaxy_palette()), _describe(survey))


def draw_excerpt(view: Game, names: Mapping[Seat, str], language: str, *, places: Collection[Position]) -> Picture:
    survey = Survey(view, names, language)
    board = Board({place: survey.system(place) for place in places})
    alt = alt_text([f"{place}: {survey.say(system_facts(survey.view, place))}." for place in places])
    return Picture("system.png", png_of(board.block(), looks.galaxy_palette()), alt)


def map_galaxy(view: Game, names: Mapping[Seat, str], language: str) -> MappedPicture:
    """The board alone, since the page shows the rest."""
    survey = Survey(view, names, language)
    board = whole_board(survey)
    picture = Picture("galaxy.png", png_of(board.block(), looks.galaxy_palette()), _describe(survey))
    return MappedPicture(picture, [region for place in board.systems for region in _regions(survey, board, place)])


def _regions(survey: Survey, board: Board, place: Position) -> Iterator[Region]:
    (left, top), system, say = board.corners[place], board.systems[place], survey.say
    outline = tuple((left + x, top + y) for x, y in HEX.corners())
    lines = [say(system_facts(survey.view, place))] if place in survey.view.systems else []
    yield Region(place, outline, say(place), lines, topic=say(system.anomaly or ""))

    arrangement = arrange(system)
    for world in system.worlds:
        if box := arrangement.block.box_of(arrangement.worlds[world.planet]):
            units = count_kinds(survey.view.units_on(world.planet))
            facts: list[Value] = [
                planet_facts(survey.view, world.planet),
                survey.view.planets[world.planet].owner or "",
            ]
            lines = [say(fact) for fact in (*facts, units) if fact]
            yield Region(world.planet, outline_of(box.moved(left, top), 12), world.name, lines, place, world.name)


def _player(survey: Survey, seat: Seat) -> Block:
    view, player, owner = survey.view, survey.view.players[seat], survey.emblem(seat)
    is_resting = player.passed or player.eliminated
    race = text(survey.say(Text(view.box.races[seat].name)), bold(38, DIM if is_resting else owner.main))
    name = fitted(survey.name_of(seat), Style(30, SOFT), LONGEST_NAME)
    cards = [
        text(survey.say(card), Style(30, DIM if card in view.played_strategy_cards else TEXT))
        for card in player.strategy_cards
    ]
    parts = [emblem(owner, 60), column([race, name, *cards]), capitals(player.points, black(64))]
    content = padded(row(parts, gap=14), 14, 10)
    return outlined(content, PANEL, owner.main, 12, 4) if seat == view.active_player else on_plate(content, PANEL, 12)


def _legend(survey: Survey) -> Iterator[Block]:
    """Only of what is on the board."""

    def entry(icon: Block, words: Value) -> Block:
        return row([icon, text(as_sentence(survey.say(words)), Style(32, SOFT))], gap=10, align=CENTRE)

    view, systems = survey.view, survey.systems().values()
    kinds = {unit.kind for unit in view.units.values()}
    leaders = {leader.kind for leader in view.leaders.values()}
    signs = {sign for system in systems for world in system.worlds for sign in world.signs}

    yield entry(capitals(2, black(36, RESOURCES)), "resources")
    yield entry(capitals(1, black(36, INFLUENCE)), "influence")
    yield entry(figure(TOKEN, SOFT, 32), "command_counter")
    yield from (entry(looks.silhouette(kind, SOFT), kind) for kind in UnitKind if kind in kinds)
    yield from (entry(figure(looks.LEADERS[kind], SOFT, 34), kind) for kind in LeaderKind if kind in leaders)
    yield from (entry(looks.sign_icon(sign, 32), SIGN_NAMES[sign]) for sign in Sign if sign in signs)
    if any(system.mines for system in systems):
        yield entry(figure(looks.MINE, SOFT, 34), "space_mine")
    if any(system.alerts for system in systems):
        yield entry(figure(looks.WARNING, SOFT, 34), _("High Alert"))


def _describe(survey: Survey) -> str:
    view = survey.view
    sentences = [_("The galaxy. {moment}.", moment=moment(view))]
    for seat, player in view.players.items():
        systems = sorted({unit.system for unit in view.units_of(seat)})
        sentences.append(
            _(
                "{faction} ({name}): points {points}, planets {planets}, units in {systems}.",
                faction=seat,
                name=Verbatim(survey.name_of(seat) or "–"),
                points=player.points,
                planets=len(view.planets_of(seat)),
                systems=[Verbatim(system) for system in systems] or _("no system"),
            )
        )

    return alt_text([survey.say(sentence) for sentence in sentences])
