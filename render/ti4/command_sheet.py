"""One player's command sheet: pools, goods, hand sizes, planets, technologies and face-up cards."""

from collections.abc import Sequence

from data.ti4 import CardId, Phase, Pool, TechColour, UnitKind
from engine.core.question import Seat
from engine.core.text import Text, _, _n
from engine.ti4.base.cards.technologies.upgrades import ReturningInfantry
from engine.ti4.base.factions.nekro import copies_of
from engine.ti4.rules.objectives import scored_secrets
from engine.ti4.rules.promissory_notes import owner_of
from engine.ti4.rules.trade_goods import commodity_value
from render.colours import DIM, INK, PANEL, RULE, SOFT, TEXT, Colour
from render.galactic.colours import DANGER, INFLUENCE, RESOURCES, tint
from render.galactic.emblems import emblem
from render.galactic.labels import chip, tag
from render.layout import CENTRE, END, START, Block, cell, column, flow, layers, padded, row, spread, stamped, upon
from render.plates import on_plate, outlined, plate, rule
from render.shapes import figure
from render.text import Style, black, bold, capitals, fitted, struck, text
from render.ti4.chips import SIZE, planet_chip, technology_chip
from render.ti4.icons import TICK
from render.ti4.play_area import find_chips, held_chips, leader_chips
from render.ti4.reading import Reading
from render.ti4.silhouettes import silhouette

SHEET_WIDTH = 1044
PADDING = 22
INNER_WIDTH = SHEET_WIDTH - 2 * PADDING
HEADER_HEIGHT = 124
RADIUS = 18
CARD_WIDTH = 264
COUNTER_WIDTH = 122
TECHNOLOGY_ORDER = (TechColour.BLUE, TechColour.GREEN, TechColour.YELLOW, TechColour.RED, None)

Counter = tuple[int | str, Text, Colour]


def sheet_content(reading: Reading, seat: Seat) -> Block:
    sections = [_counters(reading, seat), _planets(reading, seat)]
    face_up = [*find_chips(reading, seat), *_face_up(reading, seat), *held_chips(reading, seat)]
    sections += [
        _chips(chips) for chips in (_technologies(reading, seat), leader_chips(reading, seat), face_up) if chips
    ]

    ruled = [part for section in sections for part in (rule(INNER_WIDTH), section)][1:]
    header = upon(tint(reading.emblem(seat).main), _header(reading, seat))
    return column([header, upon(PANEL, padded(column(ruled, gap=14), PADDING, 18))])


def framed_sheet(reading: Reading, seat: Seat, content: Block, height: int) -> Block:
    """Put a sheet on its card, which may be taller in order to match its neighbour."""
    colour = reading.emblem(seat).main
    parts = [
        plate(SHEET_WIDTH, height, PANEL, RADIUS),
        plate(SHEET_WIDTH, HEADER_HEIGHT, tint(colour), RADIUS),
        plate(SHEET_WIDTH, RADIUS, tint(colour)).moved(0, HEADER_HEIGHT - RADIUS),
        plate(SHEET_WIDTH, 4, colour).moved(0, HEADER_HEIGHT - 2),
        content,
    ]
    sheet = layers(SHEET_WIDTH, height, parts)
    if seat != reading.view.active_player:
        return sheet

    frame = plate(SHEET_WIDTH + 10, height + 10, colour, RADIUS + 5).moved(-5, -5)
    return layers(SHEET_WIDTH, height, [frame, upon(colour, sheet)])


def _header(reading: Reading, seat: Seat) -> Block:
    points = capitals(reading.view.players[seat].points, black(96))
    score = row([points, capitals(reading.say(_("VP")), bold(32, SOFT))], gap=6, align=END)
    cards = column([_strategy_card(reading, seat, card) for card in reading.strategy_cards(seat)], gap=6)
    right = row([cards, score], gap=18)

    room = INNER_WIDTH - right.width - 120
    tags = _tags(reading, seat)
    name = fitted(reading.player(seat), Style(38, SOFT), room - sum(block.width + 10 for block in tags), smallest=30)
    faction = fitted(reading.printed(reading.view.box.factions[seat].full_name), bold(50), room, smallest=28)
    left = row([emblem(reading.emblem(seat), 88), column([faction, row([name, *tags], gap=10)], gap=2)], gap=16)

    return cell(spread([left, right], INNER_WIDTH), SHEET_WIDTH, HEADER_HEIGHT)


def _tags(reading: Reading, seat: Seat) -> list[Block]:
    view = reading.view
    player = view.players[seat]

    tags = []
    if seat == view.winner:
        tags.append((_("Winner"), INK, reading.emblem(seat).main))
    elif player.eliminated:
        tags.append((_("Out"), DANGER, INK))
    elif seat in reading.awaited():
        tags.append((_("To act"), INK, reading.emblem(seat).main))
    elif player.passed and view.phase is Phase.ACTION:
        tags.append((_("Passed"), TEXT, INK))

    if seat == view.speaker:
        tags.append((_("Speaker"), INK, RESOURCES))

    return [tag(reading.say(words), colour, fill) for words, colour, fill in tags]


def _strategy_card(reading: Reading, seat: Seat, card: CardId) -> Block:
    player = reading.view.players[seat]
    used = card in player.exhausted
    colour = DIM if used else INK

    name = fitted(
        reading.printed(reading.view.box.strategy_cards[card].name), bold(34, colour), CARD_WIDTH - 62, smallest=24
    )
    number = capitals(reading.initiative(seat, card), black(44, colour))
    line = padded(row([number, struck(name, DIM) if used else name], gap=10), x=13)

    face = cell(line, CARD_WIDTH, 64 if len(player.strategy_cards) == 1 else 50, START)
    return outlined(face, PANEL, RULE, radius=11) if used else on_plate(face, TEXT, radius=11)


def _counters(reading: Reading, seat: Seat) -> Block:
    player = reading.view.players[seat]
    pools: list[Counter] = [
        (player.tokens[Pool.TACTIC], _("Tactic"), TEXT),
        (player.tokens[Pool.FLEET], _("Fleet"), TEXT),
        (player.tokens[Pool.STRATEGY], _("Strategy"), TEXT),
    ]
    trade: list[Counter] = [
        (player.trade_goods, _("Goods"), RESOURCES),
        (f"{player.commodities}/{commodity_value(reading.view, seat)}", _("Comm."), SOFT),
    ]
    hand: list[Counter] = [
        (len(player.action_cards), _("Action"), TEXT),
        (len(player.secrets), _("Secret"), TEXT),
        (len(player.notes), _("Notes"), TEXT),
    ]

    groups = [
        _group(reading, _("Command pools"), pools),
        rule(height=136),
        _group(reading, _("Trade"), trade),
        rule(height=136),
        _group(reading, _("Cards in hand"), hand),
    ]
    return spread(groups, INNER_WIDTH)


def _group(reading: Reading, heading: Text, counters: Sequence[Counter]) -> Block:
    numbers = row([_counter(value, reading.say(label), colour) for value, label, colour in counters])
    title = fitted(reading.say(heading).upper(), bold(30, DIM), numbers.width, smallest=24)
    return column([title, numbers], align=CENTRE)


@stamped(512)
def _counter(value: int | str, label: str, colour: Colour) -> Block:
    number = cell(fitted(str(value), black(68, colour), COUNTER_WIDTH - 8, smallest=40), COUNTER_WIDTH - 4)
    return column([number, fitted(label, Style(30, SOFT), COUNTER_WIDTH - 8, smallest=22)], align=CENTRE)


def _planets(reading: Reading, seat: Seat) -> Block:
    cards = reading.view.planets
    values = {planet: reading.values(planet) for planet in reading.view.planet_cards_of(seat)}
    planets = sorted(values, key=lambda planet: (cards[planet].exhausted, -sum(values[planet]), planet))
    ready = [values[planet] for planet in planets if not cards[planet].exhausted]

    count = _n("{count} planet, ready:", "{count} planets, ready:", len(planets))
    resources = _("/ {total} resources", total=sum(resources for resources, _influence in values.values()))
    influence = _("/ {total} influence", total=sum(influence for _resources, influence in values.values()))
    totals = [
        cell(fitted(reading.say(count), Style(34, SOFT), 300, smallest=24), 320, align=START),
        _total(sum(value for value, _influence in ready), reading.say(resources), RESOURCES),
        _total(sum(value for _resources, value in ready), reading.say(influence), INFLUENCE),
    ]
    return column([row(totals), _chips([planet_chip(reading, planet) for planet in planets])], gap=10)


def _total(ready: int, words: str, colour: Colour) -> Block:
    parts = [capitals(ready, black(54, colour)), fitted(words, Style(34, colour), 260, smallest=24)]
    return cell(row(parts, gap=8), 340, 48, START)


def _technologies(reading: Reading, seat: Seat) -> list[Block]:
    player = reading.view.players[seat]
    cards = sorted(
        player.technologies, key=lambda card: TECHNOLOGY_ORDER.index(reading.view.box.technologies[card].colour)
    )
    assimilators = dict(zip(copies_of(reading.view, seat), "XY", strict=False))

    chips = []
    for card in cards:
        branch, exhausted = reading.view.box.technologies[card].colour, card in player.exhausted
        chips.append(technology_chip(reading.say(card), branch, assimilators.get(card), exhausted=exhausted))

    return chips


def _face_up(reading: Reading, seat: Seat) -> list[Block]:
    """Scored secrets, promissory notes with the emblem of the player they bind, and infantry that will return."""
    player = reading.view.players[seat]

    chips = []
    for objective in scored_secrets(reading.view, seat):
        name = text(reading.say(_("Secret: {objective}", objective=objective)), Style(SIZE))
        chips.append(chip([figure(TICK, DANGER, 26), name], tint(DANGER)))

    for note in player.notes_in_play:
        name = text(reading.say(note.partition("/")[0]), Style(SIZE))
        chips.append(chip([emblem(reading.emblem(owner_of(note)), 36), name]))

    for effect in reading.view.effects:
        if isinstance(effect.ability, ReturningInfantry) and effect.ability.player == seat:
            waiting = _n("{count} returns next turn", "{count} return next turn", effect.ability.survivors)
            soldier = silhouette(UnitKind.INFANTRY, reading.emblem(seat).main)
            chips.append(chip([soldier, text(reading.say(waiting), Style(SIZE))]))

    return chips


def _chips(chips: Sequence[Block]) -> Block:
    return flow(chips, INNER_WIDTH, gap=10, leading=9)
