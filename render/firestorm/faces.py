"""A card's face in full, and the small one that it has in play."""

from data.firestorm.designs import Design
from data.firestorm.words import FIGHTERS, CardType, Colour
from engine.core.text import Wording, _
from engine.firestorm.pieces import Piece
from engine.firestorm.rules.values import Values
from engine.firestorm.state import Firestorm
from engine.firestorm.terms import COLOURS, KEYWORDS, TYPES
from engine.firestorm.texts import card_lines, mark_text, price_text, with_commas
from render.colours import CHIP, DIM, RULE, SOFT, SPACE, TEXT
from render.firestorm.looks import ALARM, EP, INKS, TP, emblem
from render.layout import START, Block, cell, column, layers, padded, row, spread
from render.plates import outlined
from render.text import Style, as_sentence, black, bold, fitted, paragraph, text

FACE_WIDTH = 336
TILE_WIDTH = 248
MARGIN = 12


def face(design: Design, say: Wording, note: str = "") -> Block:
    """Its content, without the frame, so that the cards of a row can be given one height."""
    width = FACE_WIDTH - 2 * MARGIN
    kind = [
        TYPES[design.type],
        *([_("class {number}", number=design.size)] if design.type is CardType.SHIP and design.size else []),
    ]
    cost = "" if design.is_planet else say(price_text(design.cost))
    values = f"{design.attack}/{design.defence}" if design.type in FIGHTERS else ""

    figures = [
        text(cost, black(32, TP if design.cost.tp else EP)),
        emblem(design.type, design.colour, 56),
        text(values, black(32)),
    ]
    parts = [
        fitted(say(design.id), bold(32), width, smallest=22),
        row([cell(figures[0], 120, align=START), cell(figures[1], width - 240), cell(figures[2], 120, align=1)]),
        fitted(
            as_sentence(say(with_commas([*kind, COLOURS[design.colour]]))),
            Style(24, INKS[design.colour]),
            width,
            smallest=18,
        ),
        *(paragraph(say(line), Style(24, SOFT), width) for line in card_lines(design)),
        *([paragraph(note, bold(24, ALARM), width)] if note else []),
    ]
    return padded(cell(column(parts, gap=8), width, align=START), MARGIN, MARGIN)


def framed(content: Block, colour: Colour | None, height: int, *, is_faint: bool = False) -> Block:
    edge = INKS[colour] if colour and not is_faint else RULE
    return outlined(layers(content.width, height, [content]), SPACE if is_faint else CHIP, edge, radius=12, thickness=3)


def tile(view: Firestorm, values: Values, piece: Piece, say: Wording) -> Block:
    design, width = view.cards[piece.card], TILE_WIDTH - 2 * MARGIN
    name = say(_("Face down")) if piece.is_face_down else say(piece.card)
    strength = f"{values.attack(piece)}/{values.defence(piece)}" if piece.type in FIGHTERS and piece.is_known else ""
    ink = DIM if piece.is_tapped else TEXT

    figures = [
        emblem(piece.type, design.colour, 34),
        text(f"#{piece.id}", bold(28, DIM)),
        text(strength, black(32, ink)),
    ]
    parts = [fitted(name, bold(28, ink), width, smallest=20), spread([row(figures[:2], gap=8), figures[2]], width)]
    parts += [fitted(note, Style(24, SOFT), width, smallest=18) for note in notes_on(view, values, piece, say)]
    return padded(cell(column(parts, gap=4), width, align=START), MARGIN, 8)


def notes_on(view: Firestorm, values: Values, piece: Piece, say: Wording) -> list[str]:
    """All that is true of it and not printed on it, and its keywords."""
    notes = [_("class {number}", number=2)] * (piece.type is CardType.SHIP and view.face(piece).size == 2)
    notes += [KEYWORDS[keyword] for keyword in sorted(values.keywords(piece))]
    notes += [mark_text(mark) for mark in values.marks_on(piece) if mark.forbids or mark.suppresses]

    notes += [_("({line})", line=each.card) for each in view.face_down.get(piece.owner, {}).get(piece.id, ())]
    for each in view.attached_to(piece.id):
        name = each.card if each.card in view.cards else _("hidden (cost {cost})", cost=each.cost)
        notes.append(_("+ {thing}", thing=name) if each.is_shown else _("+ ({thing})", thing=name))

    counts = (
        (piece.boosts, _("{count} × {thing}", count=piece.boosts, thing=_("+1/+1 counter"))),
        (piece.charges, _("{count} × {thing}", count=piece.charges, thing=_("charge counter"))),
        (piece.damage, _("{amount} damage", amount=piece.damage)),
        (piece.underneath, _("{amount} underneath", amount=len(piece.underneath))),
        (piece.dock, _("docked")),
        (piece.is_tapped and not piece.dock, _("tapped")),
        (piece.type is CardType.SHIP and piece.since == view.turn, _("just built")),
    )
    notes += [note for holds, note in counts if holds]
    notes += [_("→ {thing}", thing=view.label(aim)) for aim in (piece.target, piece.site) if aim]
    return [say(note) for note in notes]
