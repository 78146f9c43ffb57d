"""The table: the stack, the combat, each player's fleet and planets, and the viewer's hand."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from data.cards import CardId
from data.firestorm.words import PLANETS, CardType, Colour
from engine.core.question import Seat
from engine.core.text import Text, Wording, _
from engine.firestorm.glossary import Names, full_text
from engine.firestorm.pieces import Piece
from engine.firestorm.rules.scoring import victory_points
from engine.firestorm.rules.values import Values
from engine.firestorm.state import Firestorm
from engine.firestorm.summaries import means, moment, standing
from render.colours import BACKGROUND, DIM, PANEL, SOFT
from render.firestorm.faces import FACE_WIDTH, TILE_WIDTH, face, framed, notes_on, tile
from render.firestorm.looks import ALARM, INKS, palette
from render.layout import START, Block, cell, column, padded, row, spread, take_line
from render.picture import Picture, alt_text
from render.plates import on_plate
from render.press import png_of
from render.regions import MappedPicture, Region, outline_of
from render.text import Style, black, bold, fitted, legible, paragraph, text

INNER_WIDTH = 1032
GAP = 12


@dataclass(frozen=True)
class Shown:
    """A card to be laid in a row."""

    id: str
    content: Block
    colour: Colour | None
    title: str
    lines: Sequence[str]
    topic: str = ""
    is_faint: bool = False


class Layout:
    def __init__(self, view: Firestorm, names: Mapping[Seat, str], language: str) -> None:
        self.view, self.names, self.values = view, names, Values(view)
        self.say = Wording(Names(view.cards), language)
        self._placed: list[tuple[Shown, Block]] = []

    def table(self) -> list[Block]:
        heading = fitted(self.say(moment(self.view)), bold(36), INNER_WIDTH, smallest=24)
        return [heading, *self._stack(), *self._combat(), *map(self._player, self.view.players)]

    def hand(self, seat: Seat) -> Block:
        player, cards = self.view.players[seat], self.view.cards
        held = Counter(
            [*player.drawn, *sorted(player.hand, key=lambda card: (cards[card].type, cards[card].cost.total))]
        )
        faces = [self._face(f"play/{card}", card, f"× {copies}" if copies > 1 else "") for card, copies in held.items()]
        return self._panel(
            [text(self.say(_("Hand of {player}", player=seat)), bold(32)), *self._rows(faces, FACE_WIDTH)]
        )

    def finished(self, filename: str, parts: Sequence[Block], sentences: Sequence[Text]) -> MappedPicture:
        sheet = on_plate(padded(column(parts, gap=GAP), GAP, GAP), BACKGROUND, radius=0)
        regions = [
            Region(shown.id, outline_of(box, 12), shown.title, shown.lines, topic=shown.topic)
            for shown, block in self._placed
            if (box := sheet.box_of(block))
        ]
        return MappedPicture(
            Picture(filename, png_of(sheet, palette()), alt_text([*map(self.say, sentences)])), regions
        )

    def _stack(self) -> list[Block]:
        faces = []
        for use in reversed(self.view.effects):
            aims = self.view.labels(thing for targets in use.targets for thing in targets)
            note = _("{one} → {other}", one=use.player, other=aims) if aims else _("{thing}", thing=use.player)
            faces.append(self._face(use.id, use.card, self.say(note)))

        heading = text(self.say(_("The stack, top first")), bold(32, ALARM))
        return [self._panel([heading, *self._rows(faces, FACE_WIDTH)])] if faces else []

    def _combat(self) -> list[Block]:
        view, combat = self.view, self.view.combat
        if combat is None:
            return []

        heading = _("{player} attacks {planet}", player=combat.attacker, planet=view.label(combat.planet))
        parts = [fitted(self.say(heading), bold(32, ALARM), INNER_WIDTH, smallest=24)]
        blocking = {ship for group in combat.groups for ship in group.blockers}
        lines = [] if combat.groups else [(_("Attackers"), combat.attackers)]

        for number, group in enumerate(combat.groups, start=1):
            label = _("Group {number}", number=number)
            if group.blockers:
                label = _("Group {number} is blocked by {ships}.", number=number, ships=view.labels(group.blockers))
            elif set(group.ships) & set(combat.advancing):
                label = _("Group {number} advances", number=number)
            lines.append((label, [*group.ships, *group.blockers]))

        lines.append((_("Defenders"), [ship for ship in combat.defenders if ship not in blocking]))
        blocks = []
        for label, ships in (line for line in lines if line[1]):
            rows = self._tiles(view.present(ships))
            blocks.append(column([paragraph(self.say(label), Style(26, SOFT), rows[0].width), *rows], gap=6))

        while blocks:
            count = take_line(blocks, INNER_WIDTH, GAP)
            parts.append(row(blocks[:count], GAP, align=START))
            blocks = blocks[count:]

        return [self._panel(parts)]

    def _player(self, seat: Seat) -> Block:
        view, say = self.view, self.say
        name = " · ".join(filter(None, [say(seat), legible(self.names.get(seat, ""))]))
        points = text(say(victory_points(view.points_of(seat))), black(36))
        title = fitted(name, black(36, INKS[view.players[seat].colour]), INNER_WIDTH - points.width - GAP, smallest=26)

        fighting = (*view.combat.attackers, *view.combat.defenders) if view.combat else ()
        own = [
            piece
            for piece in view.pieces.values()
            if piece.owner == seat and not piece.host and piece.id not in fighting
        ]
        fleet = sorted(
            (piece for piece in own if piece.type not in PLANETS), key=lambda piece: piece.type is not CardType.SHIP
        )
        planets = sorted(
            (piece for piece in own if piece.type in PLANETS), key=lambda piece: list(CardType).index(piece.type)
        )
        away = [view.label(absence.pieces[0]) for absence in view.absences if absence.pieces[0].owner == seat]

        parts = [spread([title, points], INNER_WIDTH), paragraph(say(means(view, seat)), Style(28, SOFT), INNER_WIDTH)]
        parts += [paragraph(say(_("Away: {things}", things=away)), Style(26, DIM), INNER_WIDTH)] if away else []
        return self._panel([*parts, *self._tiles(fleet), *self._tiles(planets)])

    def _tiles(self, pieces: Sequence[Piece]) -> list[Block]:
        return self._rows([self._tile(piece) for piece in pieces], TILE_WIDTH)

    def _tile(self, piece: Piece) -> Shown:
        view, say = self.view, self.say
        known = [each for each in (piece, *view.attached_to(piece.id)) if each.card in view.cards]
        own = [each.card for each in view.face_down.get(piece.owner, {}).get(piece.id, ())]
        texts = [
            _("{label}: {meaning}", label=card, meaning=full_text(view.cards[card]))
            for card in (*own, *(each.card for each in known))
        ]
        return Shown(
            piece.id,
            tile(view, self.values, piece, say),
            view.cards[piece.card].colour if piece.is_known else None,
            say(view.label(piece)),
            [*map(say, texts), *notes_on(view, self.values, piece, say)],
            topic=say(piece.card) if piece.is_known else "",
            is_faint=piece.is_tapped,
        )

    def _face(self, region: str, card: CardId, note: str) -> Shown:
        design, say = self.view.cards[card], self.say
        return Shown(region, face(design, say, note), design.colour, say(card), [say(full_text(design))], say(card))

    def _rows(self, cards: Sequence[Shown], width: int) -> list[Block]:
        across, rows = (INNER_WIDTH + GAP) // (width + GAP), []
        for start in range(0, len(cards), across):
            line = cards[start : start + across]
            height = max(card.content.height for card in line)
            blocks = [framed(card.content, card.colour, height, is_faint=card.is_faint) for card in line]
            self._placed += zip(line, blocks, strict=True)
            rows.append(row(blocks, GAP))

        return rows

    def _panel(self, parts: Sequence[Block]) -> Block:
        return on_plate(padded(cell(column(parts, gap=GAP), INNER_WIDTH, align=START), GAP, GAP), PANEL, radius=16)


def draw_table(view: Firestorm, names: Mapping[Seat, str], language: str, *, seat: Seat | None = None) -> MappedPicture:
    """With a seat's hand at the bottom."""
    layout = Layout(view, names, language)
    parts = [*layout.table(), *([layout.hand(seat)] if seat else [])]
    players = [_("{things}: {change}.", things=each, change=standing(view, each)) for each in view.players]
    fleets = [
        _("{player} has {ships}.", player=each, ships=view.labels(view.ships(each)) or _("no ships"))
        for each in view.seats
    ]
    return layout.finished("table.png", parts, [_("{line}.", line=moment(view)), *players, *fleets])


def draw_hand(view: Firestorm, names: Mapping[Seat, str], language: str, *, seat: Seat) -> Picture:
    """With a partner's, if the seat may see it."""
    layout, seats = Layout(view, names, language), [seat, *view.teammates(seat)]
    held = [_("{player} holds {cards}.", player=each, cards=view.players[each].hand or _("nothing")) for each in seats]
    return layout.finished("hand.png", [layout.hand(each) for each in seats], held).picture
