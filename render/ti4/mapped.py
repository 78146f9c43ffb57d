"""The board alone, with a region for each system, planet and stack of ships. A draft has one for each lot."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import pairwise
from operator import add

from data.ti4 import PlanetId, UnitKind
from engine.core.question import Seat
from engine.core.text import Text, Value, _
from engine.hexes import Position
from engine.ti4.glossary import Names
from engine.ti4.preparation.building import Building
from engine.ti4.preparation.milty import Milty, Part
from engine.ti4.rules.units import count_kinds
from engine.ti4.state import Game, Unit
from render.colours import Colour
from render.galactic.hexes import HEX
from render.layout import Box, bounds, layers
from render.picture import Picture, alt_text
from render.press import png_of
from render.regions import MappedPicture, Region, outline_of
from render.shapes import Figure, Outline
from render.text import as_sentence
from render.ti4.arrangement import arrange
from render.ti4.board import Frame, board, move_arrows
from render.ti4.contents import System
from render.ti4.globes import Globe
from render.ti4.milty import MiltySheet
from render.ti4.palettes import galaxy_palette
from render.ti4.preview import building_frame, lay_out_building
from render.ti4.reading import Reading
from render.ti4.survey import survey

RIM = 6
AROUND_A_GLOBE = Box(-20, -35, 20, 18)
"""Room for its name, its values and what stands on it."""
AROUND_A_SHIP = 5
BEFORE_A_COUNT = 4


def stack_id(owner: Seat, kind: str, position: str) -> str:
    return f"{owner}/{kind}/{position}"


def map_galaxy(view: Game, names: Mapping[Seat, str], language: str) -> MappedPicture:
    reading = Reading(view, names, language)
    frame, systems = Frame.of(view), survey(reading)

    parts = [board(frame, systems, view.hyperlanes)]
    if move := view.last_move:
        parts += move_arrows(frame, systems, move, reading.emblem(move.player).main)

    png = png_of(layers(frame.width, frame.height, parts), galaxy_palette())
    picture = Picture("galaxy.png", png, reading.say(_("Galaxy")))
    return MappedPicture(picture, list(_regions(reading, frame, systems)))


def map_building(view: Building, names: Mapping[Seat, str], language: str) -> MappedPicture:
    reading = Reading(view.board, names, language)
    frame, systems = building_frame(reading, view), survey(reading)
    gaps = [Position(place) for place in (*view.plan.places, *view.plan.homes) if place not in systems]

    png = png_of(lay_out_building(reading, view), galaxy_palette())
    regions = [*(Region(gap, _hex(frame, gap), gap) for gap in gaps), *_regions(reading, frame, systems)]
    return MappedPicture(Picture("galaxy.png", png, reading.say(_("Galaxy"))), regions)


def map_milty(view: Milty, names: Mapping[Seat, str], language: str) -> MappedPicture:
    sheet = MiltySheet(view, names, language)
    layout = sheet.lay_out()

    regions = []
    for name, lot in view.lots.items():
        detail = view.option(name).detail
        if box := layout.box_of(sheet.lots[lot.part][lot.index]):
            lines = [sheet.say(detail)] if detail else []
            title = sheet.say(view.label(name))
            topic = title if lot.part is Part.FACTION else ""
            regions.append(Region(name, outline_of(box, 26), title, lines, topic=topic))

    picture = Picture("draft.png", png_of(layout, galaxy_palette()), alt_text([sheet.say(_("A Milty draft."))]))
    return MappedPicture(picture, regions)


def _regions(reading: Reading, frame: Frame, systems: Mapping[Position, System]) -> Iterator[Region]:
    view = reading.view
    for position, system in systems.items():
        units, corner = view.units_in(position), frame.corner(position)
        lines = _lines(reading, _about_system(view, position))
        topic = reading.say(next(iter([*system.anomalies, *system.wormholes, *view.planets_in(position)]), ""))
        yield Region(position, _hex(frame, position), reading.say(position), lines, topic=topic)

        planets, ships = _boxes(system)
        for planet, box in planets.items():
            outline = outline_of(Box(*map(add, box.moved(*corner), AROUND_A_GLOBE)), 22)
            lines = _lines(reading, _about_planet(reading, planet, units))
            yield Region(planet, outline, reading.say(planet), lines, position, reading.say(planet))

        for owner, kind in dict.fromkeys((unit.owner, unit.kind) for unit in units if not unit.planet):
            if found := ships.get((reading.emblem(owner).main, kind)):
                alike = [unit for unit in units if (unit.owner, unit.kind, unit.planet) == (owner, kind, None)]
                outline = outline_of(found.moved(*corner).grown(AROUND_A_SHIP), 12)
                name, lines = reading.say(kind), _lines(reading, _forces(alike))
                yield Region(stack_id(owner, kind, position), outline, name, lines, position, name)


def _hex(frame: Frame, position: Position) -> Outline:
    left, top = frame.corner(position)
    return tuple((left + x, top + y) for x, y in HEX.corners(RIM))


@lru_cache(maxsize=256)
def _boxes(system: System) -> tuple[dict[PlanetId, Box], dict[tuple[Colour, str], Box]]:
    """Where a system's planets are drawn, and its units by their colour and kind."""
    planets, ships = {}, {}
    pieces = arrange(system).block.leaves()
    for (box, art, _name), following in pairwise([*pieces, *pieces[:1]]):
        if isinstance(art, Globe):
            planets[art.planet] = box
        elif isinstance(art, Figure) and art.shape.name in tuple(UnitKind):
            has_count = box.grown(BEFORE_A_COUNT).overlaps(following.box)
            ships[art.colour, art.shape.name] = bounds([box, following.box]) if has_count else box

    return planets, ships


def _lines(reading: Reading, texts: list[Value]) -> list[str]:
    return [as_sentence(reading.say(text)) for text in texts]


def _about_system(view: Game, position: Position) -> list[Value]:
    tokens = view.systems[position].tokens
    lines: list[Value] = [*filter(None, [Names(view).effect(position)])]
    return [*lines, _("Command tokens: {players}.", players=tokens)] if tokens else lines


def _about_planet(reading: Reading, planet: PlanetId, units: list[Unit]) -> list[Value]:
    value, card = reading.planet(planet), reading.view.planets[planet]
    worth = {"resources": value.resources, "influence": value.influence}
    marks: list[Text | str] = [*(_("{counted}", counted={name: count}) for name, count in worth.items() if count)]
    marks += value.traits
    marks += [_("{colour} specialty", colour=value.specialty)] if value.specialty else []

    lines: list[Value] = [marks] if marks else []
    if card.owner:
        held = _("Held by {player}, exhausted", player=card.owner) if card.exhausted else None
        lines.append(held or _("Held by {player}", player=card.owner))

    return [*lines, *_forces([unit for unit in units if unit.planet == planet])]


def _forces(units: list[Unit]) -> list[Value]:
    lines: list[Value] = []
    for owner in dict.fromkeys(unit.owner for unit in units):
        own = [unit for unit in units if unit.owner == owner]
        lines.append(_("{player}: {units}", player=owner, units=count_kinds(own)))
        if damaged := count_kinds(unit for unit in own if unit.damaged):
            lines.append(_("Damaged: {units}", units=damaged))

    return lines
