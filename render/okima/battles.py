"""A space battle: its replay, round by round, and the grid of one that is played by hand."""

from collections.abc import Mapping, Sequence

from data.okima.vocabulary import Terrain
from engine.core.question import Seat
from engine.core.text import Wording, _
from engine.okima.combat.grid import SIZE, Square, name_of
from engine.okima.combat.replay import Frame, Replay, Token
from engine.okima.glossary import Names
from engine.okima.rules.space_battles import SpaceBattle
from engine.okima.state.table import Okima
from render.colours import DIM, INK, PANEL, RULE, SOFT, TEXT
from render.layout import Block, Box, cell, centred, column, flow, layers, padded, row
from render.lines import line_through
from render.okima.colours import CLOUDS, ROCKS, SEAT_COLOURS, png_of
from render.okima.galaxy import DISC
from render.picture import Picture, alt_text
from render.plates import plate
from render.regions import MappedPicture, Region, outline_of
from render.shapes import Layer, Outline, Shape, figure
from render.text import Style, bold, capitals, paragraph, text

SMALL, LARGE = 54, 104
"""The side of a square in a replay, and on a grid that is played on."""
MARGIN = 16
FRAMES_IN_A_ROW = 2

PROW: Outline = ((5, 0), (10, 3.5), (10, 10), (0, 10), (0, 3.5))


def _hull_shape(facing: int) -> Shape:
    outline = PROW
    for _turn in range(facing):
        outline = tuple((10 - y, x) for x, y in outline)

    return Shape("ship", 10, 10, (Layer(outline),))


HULL_SHAPES = [_hull_shape(facing) for facing in range(4)]


def _letters(frames: Sequence[Frame]) -> dict[str, str]:
    designs = dict.fromkeys(token.design for frame in frames for token in frame.tokens)
    return {design: chr(ord("A") + place % 26) for place, design in enumerate(designs)}


def _token(token: Token, letter: str, side: int) -> Block:
    shape = figure(HULL_SHAPES[token.facing], SEAT_COLOURS[token.owner], side * 0.82)
    return centred(shape, capitals(f"{letter}{token.hull}", bold(side * 4 // 10, INK)))


def _grid(
    frame: Frame, terrain: Mapping[Square, Terrain], planet: Square | None, letters: Mapping[str, str], side: int
) -> Block:
    def on(square: Square, block: Block) -> Block:
        return cell(block, side, side).moved(square[0] * side, square[1] * side)

    def middle(square: Square) -> tuple[float, float]:
        return (square[0] + 0.5) * side, (square[1] + 0.5) * side

    grounds = {Terrain.ROCKS: ROCKS, Terrain.CLOUDS: CLOUDS, None: PANEL}
    squares = [(x, y) for x in range(SIZE) for y in range(SIZE)]
    blocks = [on(square, plate(side - 2, side - 2, grounds[terrain.get(square)])) for square in squares]
    if side == LARGE:
        blocks += [on(square, capitals(name_of(square), Style(26, DIM))) for square in squares]

    blocks += [on(planet, figure(DISC, RULE, side * 0.9))] if planet else []
    blocks += [on(mine, capitals("×", bold(side // 2, TEXT))) for mine in frame.mines]
    for shot in frame.shots:
        blocks.append(
            line_through((middle(shot.origin), middle(shot.target)), SEAT_COLOURS[shot.owner], 4 if shot.hits else 1)
        )
        blocks += [on(shot.target, figure(DISC, SEAT_COLOURS[shot.owner], side // 4))] if shot.hits else []

    blocks += [on(token.square, _token(token, letters[token.design], side)) for token in frame.tokens]
    return layers(SIZE * side, SIZE * side, blocks)


def _caption(letters: Mapping[str, str], say: Wording, width: int) -> Block:
    keys = [text(f"{letter}: {say(design)}", bold(26, SOFT)) for design, letter in letters.items()]
    keys += [
        row([plate(24, 24, colour), text(say(tile), Style(26, SOFT))], gap=6)
        for colour, tile in ((ROCKS, "asteroids"), (CLOUDS, "nebula"))
    ]
    note = _("The number is the hull left. A thick line is a shot that hit.")
    return column([flow(keys, width, gap=24, leading=4), paragraph(say(note), Style(24, DIM), width)], gap=4)


def replay_picture(replay: Replay, language: str) -> Picture:
    say, letters = Wording(Names(), language), _letters(replay.frames)
    title = say(
        _("⚔ {player} attacks {other} in {system}.", player=replay.attacker, other=replay.defender, system=replay.at)
    )
    title = title.removeprefix("⚔ ")
    ending = say(_("Winner: {player}", player=replay.winner or _("nothing")))
    width = FRAMES_IN_A_ROW * (SIZE * SMALL + MARGIN)

    panels, said = [], [title, f"{ending}."]
    for number, frame in enumerate(replay.frames):
        heading = say(_("Round {round}", round=number) if number else _("Deployment"))
        panels.append(
            column([text(heading, bold(28)), _grid(frame, dict(replay.terrain), replay.planet, letters, SMALL)])
        )
        left = ", ".join(f"{say(token.owner)} {say(token.design)} {token.hull}" for token in frame.tokens)
        said.append(f"{heading}: {left}.")

    heading_block = paragraph(f"{title} {ending}", bold(34), width)
    page = column([heading_block, _caption(letters, say, width), flow(panels, width, MARGIN, MARGIN)], gap=12)
    return Picture(f"battle-{replay.at}.png", png_of(padded(page, MARGIN, MARGIN)), alt_text(said))


def replay_of(view: Okima, _names: Mapping[Seat, str], language: str, *, seat: Seat, place: int) -> Picture:
    return replay_picture(view.empires[seat].replays[place], language)


def mapped_battle(view: Okima, _names: Mapping[Seat, str], language: str) -> MappedPicture:
    """For a participant. Each square is a region."""
    say, battle = Wording(Names(), language), view.within(SpaceBattle).battle
    frame = battle.picture()
    letters = _letters([*battle.frames, frame])
    grid = _grid(frame, dict(battle.terrain), battle.planet, letters, LARGE)
    page = padded(column([grid, _caption(letters, say, grid.width)], gap=12), MARGIN, MARGIN)

    facts = {
        piece.at: say(
            _(
                "{player}: {units}, shield {shield}, armour {armour}, hull {hull}",
                player=piece.owner,
                units={piece.build.design: len(piece.members)},
                shield=piece.condition.shield,
                armour=piece.condition.armour,
                hull=piece.hull_left,
            )
        )
        for piece in battle.on_board
    }
    regions = [
        Region(name_of((x, y)), outline_of(box, 4), name_of((x, y)), [facts[x, y]] if (x, y) in facts else [])
        for x in range(SIZE)
        for y in range(SIZE)
        if (box := Box(0, 0, LARGE, LARGE).moved(MARGIN + x * LARGE, MARGIN + y * LARGE))
    ]
    alt = alt_text([f"{name_of(square)}: {fact}." for square, fact in facts.items()])
    return MappedPicture(Picture("battle.png", png_of(page), alt), regions)


def battle_picture(view: Okima, names: Mapping[Seat, str], language: str) -> Picture:
    return mapped_battle(view, names, language).picture
