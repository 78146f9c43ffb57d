"""One system in full: every unit by name, each planet large, and the systems around it."""

from collections.abc import Mapping, Sequence

from data.ti4 import PlanetId
from engine.core.question import Seat
from engine.core.text import Text, Value, Verbatim, _, _n
from engine.hexes import Position, neighbours
from engine.ti4.rules.adjacency import adjacent
from engine.ti4.rules.attaching import attachments
from engine.ti4.rules.units import count_kinds
from engine.ti4.state import Game
from render.colours import BACKGROUND, DIM, PANEL, SOFT
from render.galactic.colours import INFLUENCE, RESOURCES
from render.galactic.emblems import command_token, emblem
from render.galactic.hexes import HEX, HIGHLIGHT
from render.galactic.icons import RING
from render.galactic.labels import chip, damage_tag
from render.layout import START, Block, cell, centred, column, flow, layers, row
from render.picture import Picture, alt_text
from render.shapes import figure
from render.text import Style, as_sentence, black, bold, capitals, fitted, paragraph, text
from render.ti4.board import Frame, board, is_on_grid
from render.ti4.contents import Force, System, World
from render.ti4.globes import Globe
from render.ti4.icons import (
    attachment_icon,
    commodity_icon,
    custodians_icon,
    marker_icon,
    technology_icon,
    trait_icon,
    wormhole_token,
)
from render.ti4.pages import CARD_WIDTH, INNER_WIDTH, caption, card, headline, page
from render.ti4.palettes import palette_for
from render.ti4.reading import Reading
from render.ti4.silhouettes import silhouette
from render.ti4.survey import survey

GLOBE = 200
BESIDE_GLOBE = INNER_WIDTH - GLOBE - 48


def draw_system(view: Game, names: Mapping[Seat, str], language: str, position: Position) -> Picture:
    reading = Reading(view, names, language)
    image = lay_out_system(reading, position).image(BACKGROUND)
    return Picture(f"system-{position}.png", palette_for(image).encode(image), describe_system(reading, position))


def lay_out_system(reading: Reading, position: Position) -> Block:
    systems = survey(reading)
    system = systems[position]

    parts = [headline(reading.say(position), f"{reading.round()} · {reading.phase()}")]
    if features := _features(reading, position, system):
        parts.append(flow(features, CARD_WIDTH, gap=10, leading=9))

    if system.fleets:
        fleets = [_force(reading, fleet, INNER_WIDTH) for fleet in system.fleets]
        parts.append(card(column([caption(reading, _("In space")), *fleets], gap=16)))

    parts += [card(_planet(reading, world)) for world in system.worlds]
    parts.append(_surroundings(reading, position, systems))
    parts.append(card(paragraph(reading.say(_adjacency(reading, position)), Style(34, SOFT), INNER_WIDTH)))
    return page(parts)


def _labelled(reading: Reading, icons: Sequence[Block], words: Value) -> Block:
    return chip([*icons, text(as_sentence(reading.say(words)), Style(32))])


def _features(reading: Reading, position: Position, system: System) -> list[Block]:
    chips = [_labelled(reading, [], anomaly) for anomaly in system.anomalies]
    chips += [_labelled(reading, [wormhole_token(wormhole, 38)], _("Wormhole")) for wormhole in system.wormholes]
    chips += [_labelled(reading, [marker_icon(marker, 38)], marker.value) for marker in system.markers]

    if system.home_of:
        chips.append(_labelled(reading, [emblem(system.home_of, 38)], _("Home")))

    if system.custodians and not system.custodians.taken_by:
        chips.append(_labelled(reading, [custodians_icon(38)], _("Custodians")))

    for seat in reading.view.systems[position].tokens:
        token = command_token(reading.emblem(seat), 36)
        chips.append(_labelled(reading, [token], _("Token of {player}", player=seat)))

    return chips


def _force(reading: Reading, force: Force, width: int) -> Block:
    stacks = []
    for stack in force.stacks:
        name = text(reading.say({str(stack.kind): stack.count}), bold(38))
        damage = [damage_tag(stack.damaged)] if stack.damaged else []
        stacks.append(cell(row([silhouette(stack.kind, force.owner.main, 1.5), name, *damage], gap=10), height=60))

    owner = cell(emblem(force.owner, 52), 72, 60, START)
    return row([owner, flow(stacks, width - owner.width, gap=34, leading=6)], align=START)


def _planet(reading: Reading, world: World) -> Block:
    globe = Block.of(Globe(world.planet, world.exhausted), GLOBE, GLOBE)
    ring = figure(RING, world.owner.main if world.owner else PANEL, GLOBE + 20).as_backdrop()

    values = [
        row([capitals(value, black(54, colour)), text(reading.say(words), Style(34, colour))], gap=8)
        for value, words, colour in (
            (world.resources, _n("resource", "resources", world.resources), RESOURCES),
            (world.influence, _("influence"), INFLUENCE),
        )
    ]
    lines = [
        fitted(world.name, bold(54, DIM if world.exhausted else SOFT), BESIDE_GLOBE, smallest=36),
        flow(values, BESIDE_GLOBE, gap=36, leading=8),
        flow(_marks(reading, world), BESIDE_GLOBE, gap=10, leading=9),
        *(_force(reading, force, BESIDE_GLOBE) for force in world.forces),
    ]
    return row([centred(ring, globe), column(lines, gap=14)], gap=28, align=START)


def _marks(reading: Reading, world: World) -> list[Block]:
    owner = reading.view.planets[world.planet].owner
    marks = [_labelled(reading, [emblem(reading.emblem(owner), 38)], owner)] if owner else []

    if world.exhausted:
        marks.append(chip([text(reading.say(_("Exhausted")), Style(32, DIM))], exhausted=True))

    marks += [_labelled(reading, [trait_icon(trait, 38)], trait) for trait in world.traits]
    if world.specialty:
        marks.append(_labelled(reading, [technology_icon(world.specialty, 32)], _("Specialty")))

    marks += [_labelled(reading, [marker_icon(marker, 36)], marker.value) for marker in world.markers]
    if world.commodities:
        marks.append(_labelled(reading, [commodity_icon(32)], {"commodity": world.commodities}))

    return marks + [_labelled(reading, [attachment_icon()], law) for law in attachments(reading.view, world.planet)]


def _surroundings(reading: Reading, position: Position, systems: Mapping[Position, System]) -> Block:
    near = {position, *neighbours(position)} if is_on_grid(position) else {position}
    shown = {place: system for place, system in systems.items() if place in near}
    lanes = {place: lane for place, lane in reading.view.hyperlanes.items() if place in near}

    frame = Frame.of(reading.view)
    lefts, tops = zip(*map(frame.corner, [*shown, *lanes]), strict=True)
    tiles = [board(frame, shown, lanes)]
    if not systems[position].activated_by:
        tiles.append(HIGHLIGHT.moved(*frame.corner(position)))

    size = max(lefts) - min(lefts) + HEX.width, max(tops) - min(tops) + HEX.height
    return cell(layers(*size, [block.moved(-min(lefts), -min(tops)) for block in tiles]), CARD_WIDTH)


def _adjacency(reading: Reading, position: Position) -> Text:
    systems = [Verbatim(system) for system in sorted(adjacent(reading.view, position))]
    return _("Adjacent to {systems}.", systems=systems or _("no system"))


def describe_system(reading: Reading, position: Position) -> str:
    view = reading.view
    sentences = [_("Close-up of {system}.", system=position), *_presence(view, position, None)]

    if markers := survey(reading)[position].markers:
        sentences.append(_("Also here: {things}.", things=[marker.value for marker in markers]))

    for planet in view.planets_in(position):
        resources, influence = reading.values(planet)
        holder = view.planets[planet].owner or _("nobody")
        held = _(
            "{planet}, {resources}/{influence}, is held by {player}.",
            planet=planet,
            resources=resources,
            influence=influence,
            player=holder,
        )
        sentences += [held, *_presence(view, position, planet)]
        things: list[Text | str] = [marker.value for marker in reading.markers(planet)]
        things += attachments(view, planet)
        if things:
            sentences.append(_("Also here: {things}.", things=things))

    if tokens := view.systems[position].tokens:
        sentences.append(_("Command tokens: {players}.", players=tokens))

    return alt_text([reading.say(sentence) for sentence in (*sentences, _adjacency(reading, position))])


def _presence(view: Game, position: Position, planet: PlanetId | None) -> list[Text]:
    units = [unit for unit in view.units_in(position) if unit.planet == planet]
    return [
        _("{player} has {units}.", player=seat, units=count_kinds(unit for unit in units if unit.owner == seat))
        for seat in dict.fromkeys(unit.owner for unit in units)
    ]
