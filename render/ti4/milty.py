"""The picture of a Milty draft: the slices, the factions and the speaker order, and who has taken what."""

from collections.abc import Mapping, Sequence

from engine.core.edition import Edition
from engine.core.question import Seat
from engine.core.text import Text, Verbatim, _
from engine.hexes import axial
from engine.ti4.editions import BASE_EDITION, box_of
from engine.ti4.maps import Galaxy
from engine.ti4.preparation.milty import PLACES, Milty, Part, letter, slice_contents
from engine.ti4.preparation.table import bare_board
from engine.ti4.slices import HOME, SLICE_PLACES, Slice, spendable
from render.colours import CHIP, DIM, INK, PANEL, SOFT, STRIPE, TEXT, Colour
from render.galactic.colours import LIVERY
from render.galactic.hexes import HEX
from render.layout import CENTRE, START, Block, cell, column, flow, layers, padded, row, spread
from render.picture import Picture, alt_text
from render.plates import on_plate, outlined
from render.press import png_of
from render.text import Style, as_sentence, black, bold, capitals, fitted, legible
from render.ti4.palettes import galaxy_palette
from render.ti4.placeholders import Placeholder, amounts, assets
from render.ti4.reading import Reading
from render.ti4.survey import survey
from render.ti4.tiles import Tile

SLICE_WIDTH = HEX.width * 5 // 2
PADDING, GAP, MARGIN = 20, 24, 30
CARD_WIDTH = SLICE_WIDTH + 2 * PADDING
WIDTH = 3 * CARD_WIDTH + 2 * GAP
CHIP_WIDTH = (WIDTH - 5 * GAP) // 6


def draw_milty(view: Milty, names: Mapping[Seat, str], language: str = "en") -> Picture:
    sheet = MiltySheet(view, names, language)
    sentences = [
        _("{player}: {picks}.", player=Verbatim(sheet.name(seat)), picks=view.standing(seat)) for seat in view.colours
    ]
    sentences.append(_("Factions: {factions}.", factions=view.factions))
    return sheet.picture(sheet.lay_out(), sentences)


def draw_slices(
    slices: Sequence[Slice], factions: Sequence[Seat], language: str = "en", edition: Edition = BASE_EDITION
) -> Picture:
    """What a draft is going to offer."""
    sheet = SliceSheet(slices, language, edition)
    sections = [sheet.line(_("Milty draft"), black(130), WIDTH), sheet.cards({})]
    if factions:
        sections.append(
            sheet.chips(_("Factions"), [sheet.chip(Text(box_of(edition).factions[each].name)) for each in factions])
        )

    return sheet.picture(_page(sections), [])


class SliceSheet:
    def __init__(self, slices: Sequence[Slice], language: str, edition: Edition) -> None:
        self.slices, self.language, self.edition = slices, language, edition
        self.lots: dict[Part, Sequence[Block]] = {}
        """The cards and chips that have been laid out."""
        self.say = Reading(bare_board(Galaxy(tiles={}, homes=[]), self.edition), {}, language).say

    def picture(self, layout: Block, sentences: Sequence[Text]) -> Picture:
        slices = [
            _("Slice {letter}: {contents}.", letter=Verbatim(letter(index)), contents=slice_contents(tiles))
            for index, tiles in enumerate(self.slices)
        ]
        words = [self.say(sentence) for sentence in (_("A Milty draft."), *sentences, *slices)]
        return Picture("draft.png", png_of(layout, galaxy_palette()), alt_text(words))

    def line(self, words: Text, style: Style, width: int) -> Block:
        return fitted(self.say(words), style, width, smallest=style.size * 2 // 3)

    def cards(self, owners: Mapping[int, tuple[str, Colour]]) -> Block:
        cards = [self._card(index, owners.get(index)) for index in range(len(self.slices))]
        self.lots[Part.SLICE] = cards
        return flow(cards, WIDTH, GAP, GAP)

    def chips(self, heading: Text, chips: Sequence[Block]) -> Block:
        return column([self.line(heading, bold(70, DIM), WIDTH), flow(chips, WIDTH, GAP, GAP)], gap=10)

    def chip(self, thing: Text, owner: tuple[str, Colour] | None = None) -> Block:
        room = CHIP_WIDTH - 2 * PADDING
        lines = [self.line(thing, bold(84, INK if owner else TEXT), room)]
        lines += [fitted(owner[0], Style(62, INK), room, smallest=44)] if owner else []
        return on_plate(cell(column(lines, align=CENTRE), CHIP_WIDTH, 200), owner[1] if owner else CHIP, radius=22)

    def _card(self, index: int, owner: tuple[str, Colour] | None) -> Block:
        tiles = self.slices[index]
        wealth = tiles.wealth
        colour = owner[1] if owner else SOFT

        spend = row([self.line(_("to spend"), Style(56, DIM), 260), amounts(*spendable(tiles), 76)], gap=16)
        totals = spread([amounts(wealth.resources, wealth.influence, 110), spend], SLICE_WIDTH)
        home = [capitals(letter(index), black(190, colour))]
        home += [fitted(owner[0], bold(56, colour), 230, smallest=36)] if owner else []

        body = column([totals, self._hexes(tiles, Placeholder(colour, STRIPE).holding(home, gap=12))], gap=28)
        return outlined(padded(body, PADDING, PADDING + 8), PANEL, colour if owner else PANEL, radius=30, thickness=8)

    def _hexes(self, tiles: Slice, home: Block) -> Block:
        """As its owner sees it, with the home at the foot. A tile shows its number where it will show its position."""
        numbers = dict(zip(SLICE_PLACES, tiles, strict=True))
        systems = survey(Reading(bare_board(Galaxy(tiles=numbers, homes=[]), self.edition), {}, self.language))
        blocks = {place: Tile(systems[place]._replace(label=str(numbers[place]))).block() for place in numbers}

        placed = []
        for place, block in (blocks | {HOME: home}).items():
            x, y = HEX.offset(*axial(place))
            placed.append(block.moved(x + HEX.width * 3 // 4, y - HEX.height))

        icons = assets(tiles.wealth, 72, across=3)
        placed.append(icons.moved(SLICE_WIDTH - icons.width, 0))
        return layers(SLICE_WIDTH, 3 * HEX.height, placed)


class MiltySheet(SliceSheet):
    def __init__(self, view: Milty, names: Mapping[Seat, str], language: str) -> None:
        super().__init__(view.slices, language, view.edition)
        self.view, self.names = view, names

    def name(self, seat: Seat) -> str:
        return legible(self.names.get(seat, "")) or as_sentence(self.say(seat))

    def lay_out(self) -> Block:
        view = self.view
        factions, places = self._owners(Part.FACTION), self._owners(Part.PLACE)
        faction_chips = [
            self.chip(Text(view.box.factions[faction].name), factions.get(index))
            for index, faction in enumerate(view.factions)
        ]
        place_chips = [self.chip(PLACES[index], places.get(index)) for index in range(len(view.colours))]
        self.lots |= {Part.FACTION: faction_chips, Part.PLACE: place_chips}
        return _page(
            [
                self._heading(),
                self.cards(self._owners(Part.SLICE)),
                self.chips(_("Factions"), faction_chips),
                self.chips(_("Speaker order, clockwise"), place_chips),
            ]
        )

    def _heading(self) -> Block:
        """The title, and the players in the order of their next picks."""
        title = self.line(_("Milty draft"), black(130), CARD_WIDTH)
        coming = self.view.coming[:4]
        width = (WIDTH - CARD_WIDTH - 300) // 4
        names = [
            fitted(self.name(seat), black(84 if turn == 0 else 64, self._colour(seat)), width - 40, smallest=48)
            for turn, seat in enumerate(coming)
        ]
        upcoming = row([self.line(_("Next:"), Style(64, DIM), 260), *names], gap=40)
        return row([cell(title, CARD_WIDTH, align=START), upcoming], gap=GAP)

    def _owners(self, part: Part) -> dict[int, tuple[str, Colour]]:
        lots = [lot for lot in self.view.lots.values() if lot.part is part]
        return {lot.index: (self.name(lot.owner), self._colour(lot.owner)) for lot in lots if lot.owner}

    def _colour(self, seat: Seat) -> Colour:
        return LIVERY[self.view.colours[seat]].main


def _page(sections: Sequence[Block]) -> Block:
    return padded(cell(column(sections, gap=30), WIDTH, align=START), MARGIN, MARGIN)
