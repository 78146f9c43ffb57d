"""The picture of the galaxy."""

from collections.abc import Mapping

from engine.core.question import Seat
from engine.core.text import Verbatim, _
from engine.hexes import Position
from engine.ti4.state import Game
from render.colours import SPACE
from render.layout import Block, column, layers, padded, space
from render.picture import Picture, alt_text
from render.plates import on_plate, rule
from render.press import png_of
from render.ti4 import corners
from render.ti4.arrangement import arrange
from render.ti4.board import Frame, board, move_arrows
from render.ti4.contents import System
from render.ti4.legend import extra_signs, full_listing, legend
from render.ti4.palettes import galaxy_palette
from render.ti4.reading import Reading
from render.ti4.survey import survey

MARGIN = 34


def draw_galaxy(view: Game, names: Mapping[Seat, str], language: str = "en") -> Picture:
    """Draw the board from the public view of a game. `names` are the players' own, as they typed them."""
    reading = Reading(view, names, language)
    return Picture("galaxy.png", png_of(lay_out_galaxy(reading), galaxy_palette()), _describe(reading))


def lay_out_galaxy(reading: Reading) -> Block:
    systems = survey(reading)
    frame = Frame.of(reading.view)
    width = inner_width(frame)
    move = reading.view.last_move

    order = corners.turn_order(reading)
    parts = [
        corners.title(reading).moved(MARGIN, 18),
        corners.scores(reading).moved(frame.width - MARGIN - corners.CORNER_WIDTH, 22),
        order.moved(10, frame.height - 16 - order.height),
    ]

    notes = _crowded_systems(reading, systems, width)
    if move and not frame.apart:
        last = corners.last_move(reading, move)
        parts.append(last.moved(frame.width - MARGIN - last.width, frame.height - 24 - last.height))
    elif move:
        notes.insert(0, corners.last_move_in_a_line(reading, move, width))

    parts.append(board(frame, systems, reading.view.hyperlanes))
    if move:
        parts += move_arrows(frame, systems, move, reading.emblem(move.player).main)

    key = legend(reading.language, reading.view.box.unit_kinds, width, extra_signs(systems.values()))
    bands = [band(frame, block) for block in (*notes, key)]
    return column([layers(frame.width, frame.height, parts), *bands])


def _crowded_systems(reading: Reading, systems: Mapping[Position, System], width: int) -> list[Block]:
    listings = [full_listing(system, width) for system in systems.values() if arrange(system).abridged]
    if not listings:
        return []

    return [column([corners.heading(reading, _("Crowded systems in full")), *listings], gap=18)]


def inner_width(frame: Frame) -> int:
    return frame.width - 2 * MARGIN


def band(frame: Frame, content: Block) -> Block:
    filled = column([space(inner_width(frame)), content])
    return column([rule(frame.width), on_plate(padded(filled, MARGIN, 22), SPACE, radius=0)])


def _describe(reading: Reading) -> str:
    view = reading.view
    sentences = [_("The galaxy. {round}, {phase}.", round=Verbatim(reading.round()), phase=Verbatim(reading.phase()))]

    if view.winner:
        sentences.append(_("{player} has won.", player=view.winner))
    elif view.awaited:
        sentences.append(_("Waiting for {players}.", players=reading.awaited()))

    if move := view.last_move:
        sentences.append(_("Last move: {player} activated {system}.", player=move.player, system=move.system))

    for seat in reading.by_score():
        systems = sorted({unit.system for unit in view.units_of(seat)})
        sentences.append(
            _(
                "{faction} ({name}): points {points}, planets {planets}, units in {systems}.",
                faction=seat,
                name=Verbatim(reading.player(seat)),
                points=view.players[seat].points,
                planets=len(view.planet_cards_of(seat)),
                systems=[Verbatim(system) for system in systems] or _("no system"),
            )
        )

    return alt_text([reading.say(sentence) for sentence in sentences])
