"""A galaxy before the game: as proposed in the lobby, with its balance, or while it is built tile by tile."""

from collections.abc import Mapping, Sequence

from engine.core.edition import Edition
from engine.core.question import Seat
from engine.core.text import Text, Verbatim, _, _n
from engine.hexes import Position
from engine.ti4.balance import Wealth, balance, figure, spread
from engine.ti4.editions import BASE_EDITION
from engine.ti4.maps import Galaxy
from engine.ti4.preparation.building import Building, tile_name
from engine.ti4.preparation.table import bare_board
from render.colours import DIM, RULE, SOFT, STRIPE, TEXT
from render.galactic.colours import INFLUENCE, RESOURCES
from render.galactic.emblems import Emblem, emblem
from render.layout import CENTRE, END, Block, column, layers, row
from render.picture import Picture, alt_text
from render.press import png_of
from render.text import Style, black, bold, capitals, fitted, paragraph
from render.ti4.board import Frame
from render.ti4.hyperlanes import hyperlane_block
from render.ti4.palettes import galaxy_palette
from render.ti4.placeholders import Placeholder, amounts
from render.ti4.reading import Reading
from render.ti4.survey import survey
from render.ti4.tiles import Tile

MARGIN = 34
CORNER_WIDTH = 540
HOME_WIDTH = 250


def draw_preview(galaxy: Galaxy, language: str = "en", edition: Edition = BASE_EDITION) -> Picture:
    reading = Reading(bare_board(galaxy, edition), {}, language)
    sentences = [_("A galaxy for {count} players.", count=len(galaxy.homes))]
    sentences += [
        _(
            "Nearest to the home at {home}: {resources} resources and {influence} influence.",
            home=Verbatim(home),
            resources=Verbatim(figure(wealth.resources)),
            influence=Verbatim(figure(wealth.influence)),
        )
        for home, wealth in balance(galaxy).items()
    ]
    return _picture(reading, lay_out_preview(reading, galaxy), sentences)


def draw_building(view: Building, names: Mapping[Seat, str], language: str = "en") -> Picture:
    reading = Reading(view.board, names, language)
    sentences = [
        _("The galaxy so far. The next tile goes on one of {places}.", places=list(map(Verbatim, view.open_places)))
    ]
    sentences += [
        _("{position}: {tile}.", position=Verbatim(position), tile=tile_name(system.number))
        for position, system in view.systems.items()
    ]
    return _picture(reading, lay_out_building(reading, view), sentences)


def lay_out_preview(reading: Reading, galaxy: Galaxy) -> Block:
    frame = Frame.of(reading.view, galaxy.homes)
    wealth = balance(galaxy)
    homes = [
        Placeholder(SOFT, STRIPE).holding(_home(reading, galaxy, home, wealth[home]), gap=20).moved(*frame.corner(home))
        for home in galaxy.homes
    ]
    title = _title(reading, _("The galaxy"), _n("{count} player", "{count} players", len(galaxy.homes)))
    verdict = [
        fitted(reading.say(_("Spread {amount}", amount=Verbatim(figure(spread(wealth))))), black(84), CORNER_WIDTH, 56),
        paragraph(reading.say(_("in value, from the richest home to the poorest")), Style(40, DIM), 440, END),
    ]
    return _board(reading, frame, [*homes, title, _top_right(frame, verdict)])


def building_frame(reading: Reading, view: Building) -> Frame:
    return Frame.of(reading.view, [*view.plan.homes, *view.plan.places])


def lay_out_building(reading: Reading, view: Building) -> Block:
    frame = building_frame(reading, view)
    wealth = balance(view.galaxy, gaps=view.plan.places)
    parts = [
        _gap(position, is_open=position in view.open_places).moved(*frame.corner(position))
        for position in view.plan.places
        if position not in view.systems
    ]

    for seat, home in view.homes.items():
        owner = Emblem(view.colours[seat], reading.faction(seat)[0])
        lines = [
            row([emblem(owner, 48), fitted(reading.faction(seat), bold(44, owner.main), HOME_WIDTH - 70, 32)], gap=8),
            fitted(reading.player(seat), Style(40, SOFT), HOME_WIDTH + 40, 30),
            amounts(wealth[home].resources, wealth[home].influence, 56),
            fitted(reading.say(_n("{count} tile", "{count} tiles", len(view.hands[seat]))), Style(36, DIM), 200),
        ]
        parts.append(Placeholder(owner.main, owner.livery.territory).holding(lines, gap=10).moved(*frame.corner(home)))

    if view.last_placed:
        parts.append(Placeholder(TEXT, ground=None).holding().moved(*frame.corner(view.last_placed)))

    parts.append(_title(reading, _("The galaxy"), _("tile by tile")))
    for seat in (awaited.seat for awaited in view.awaited):
        call = fitted(reading.say(_("places next")), Style(48, DIM), CORNER_WIDTH)
        colour = Emblem(view.colours[seat], "").main
        parts.append(_top_right(frame, [fitted(reading.player(seat), black(84, colour), CORNER_WIDTH, 48), call]))

    return _board(reading, frame, parts)


def _picture(reading: Reading, layout: Block, sentences: Sequence[Text]) -> Picture:
    png = png_of(layout, galaxy_palette())
    return Picture("galaxy.png", png, alt_text([reading.say(sentence) for sentence in sentences]))


def _board(reading: Reading, frame: Frame, parts: Sequence[Block]) -> Block:
    lanes = [hyperlane_block(tile).moved(*frame.corner(position)) for position, tile in reading.view.hyperlanes.items()]
    tiles = [Tile(system).block().moved(*frame.corner(position)) for position, system in survey(reading).items()]
    key = _key(reading)
    return layers(
        frame.width, frame.height, [*lanes, *tiles, *parts, key.moved(MARGIN, frame.height - MARGIN - key.height)]
    )


def _home(reading: Reading, galaxy: Galaxy, home: Position, wealth: Wealth) -> list[Block]:
    faction = galaxy.factions.get(home)
    name = reading.faction(faction) if faction else reading.say(_("Home"))
    lines = [
        fitted(f"{name} {home}", bold(40, DIM), HOME_WIDTH - 30, 28),
        amounts(wealth.resources, wealth.influence, 68),
        fitted(reading.say(_("value {amount}", amount=Verbatim(figure(wealth.value)))), bold(50), HOME_WIDTH, 32),
    ]
    if goods := galaxy.bonus_trade_goods(reading.view.box).get(home):
        bonus = reading.say(_("+{goods}", goods={"trade_good": goods}))
        lines[-1] = column([lines[-1], fitted(bonus, Style(30, SOFT), HOME_WIDTH - 50, 22)], align=CENTRE)

    return lines


def _gap(position: Position, *, is_open: bool) -> Block:
    if is_open:
        return Placeholder(SOFT, dashed=True).holding([capitals(position, black(104))])

    return Placeholder(STRIPE, ground=None, dashed=True).holding([capitals(position, bold(56, RULE))])


def _title(reading: Reading, title: Text, subtitle: Text) -> Block:
    lines = [
        fitted(reading.say(title), black(104), CORNER_WIDTH, smallest=64),
        fitted(reading.say(subtitle), Style(56, DIM), CORNER_WIDTH, smallest=36),
    ]
    return column(lines).moved(MARGIN, 18)


def _top_right(frame: Frame, lines: Sequence[Block]) -> Block:
    block = column(lines, align=END)
    return block.moved(frame.width - MARGIN - block.width, 28)


def _key(reading: Reading) -> Block:
    pair = [
        fitted(reading.say("resources"), bold(44, RESOURCES), CORNER_WIDTH // 2, 30),
        capitals("/", Style(44, DIM)),
        fitted(reading.say("influence"), bold(44, INFLUENCE), CORNER_WIDTH // 2, 30),
    ]
    note = reading.say(_("of the systems nearest to a home. Those halfway between homes are shared."))
    return column([row(pair, gap=8), paragraph(note, Style(38, DIM), CORNER_WIDTH)], gap=4)
