"""The race sheets, with the objectives and the laws."""

from collections.abc import Iterator, Mapping, Sequence

from data.ti3 import CardId, PlanetId, Pool
from engine.core.question import Seat
from engine.core.text import Text, Value, _
from engine.ti3.glossary import Names
from engine.ti3.state import Game
from engine.ti3.summaries import agreements, holdings, initiative_order, law_note, leaders, moment, trophies
from render.colours import CHIP, DIM, PANEL, SOFT, TEXT
from render.galactic.colours import RESOURCES, tint
from render.galactic.emblems import emblem
from render.galactic.labels import chip, tag, value_pair
from render.layout import START, Block, cell, column, flow, padded, row, space, spread
from render.picture import Picture, alt_text
from render.plates import on_plate
from render.press import png_of
from render.text import Style, as_sentence, black, bold, capitals, fitted, paragraph, text
from render.ti3 import looks
from render.ti3.survey import Survey
from render.ti3.tiles import marks

WIDTH = 1040
"""Of what is on a panel."""
GAP = 18
SIZE = 32


def draw_sheets(view: Game, names: Mapping[Seat, str], language: str = "en") -> Picture:
    survey = Survey(view, names, language)
    return _picture(survey, lay_out_sheets(survey), initiative_order(view))


def draw_sheet(view: Game, names: Mapping[Seat, str], language: str, *, seat: Seat) -> Picture:
    survey = Survey(view, names, language)
    return _picture(survey, padded(_sheet(survey, seat), GAP, GAP), [seat])


def _picture(survey: Survey, block: Block, seats: Sequence[Seat]) -> Picture:
    lines = [f"{survey.say(seat)}: {survey.say(holdings(survey.view, seat))}." for seat in seats]
    return Picture("sheets.png", png_of(block, looks.sheets_palette()), alt_text(lines))


def lay_out_sheets(survey: Survey) -> Block:
    """In two columns. Each panel goes under the shorter one."""
    sides: tuple[list[Block], list[Block]] = [], []
    for panel in (*(_sheet(survey, seat) for seat in initiative_order(survey.view)), *_common_panels(survey)):
        min(sides, key=lambda side: sum(each.height for each in side)).append(panel)

    title = text(survey.say(moment(survey.view)), bold(52))
    return padded(column([title, row([column(side, GAP) for side in sides], GAP, START)], GAP), GAP, GAP)


def _panel(lines: Sequence[Block]) -> Block:
    content = column([line for line in lines if line.height], gap=14)
    return on_plate(padded(column([space(WIDTH), content]), 22, 20), PANEL, radius=16)


def _chips(blocks: Sequence[Block]) -> Block:
    return flow(blocks, WIDTH, 8, 8)


def _sheet(survey: Survey, seat: Seat) -> Block:
    view, player, say = survey.view, survey.view.players[seat], survey.say
    figures: dict[str, int] = {
        **{pool.value: player.counters[pool] for pool in Pool},
        "trade_good": player.trade_goods,
        "action_card": len(player.action_cards),
        **({"political_card": len(player.political_cards)} if player.political_cards else {}),
    }
    counts = [
        row([capitals(count, black(44)), text(as_sentence(say(thing)), Style(30, SOFT))], gap=8)
        for thing, count in figures.items()
    ]
    notes = [*agreements(view, seat), *leaders(view, seat), *trophies(view, seat)]
    return _panel(
        [
            _heading(survey, seat),
            _chips([*(_strategy_card(survey, card) for card in player.strategy_cards), *_tags(survey, seat)]),
            flow(counts, WIDTH, 28, 10),
            _chips([_planet(survey, planet) for planet in view.planets_of(seat)]),
            _chips([_technology(survey, card) for card in player.technologies]),
            column([paragraph(say(note), Style(30, SOFT), WIDTH) for note in notes], gap=6),
        ]
    )


def _heading(survey: Survey, seat: Seat) -> Block:
    owner = survey.emblem(seat)
    race = text(survey.say(Text(survey.view.box.races[seat].name)), bold(52, owner.main))
    name = fitted(survey.name_of(seat), Style(38, SOFT), WIDTH // 2)
    points = capitals(survey.view.players[seat].points, black(72, RESOURCES))
    return spread([row([emblem(owner, 60), race, name], gap=16), points], WIDTH)


def _tags(survey: Survey, seat: Seat) -> list[Block]:
    player = survey.view.players[seat]
    states = [
        (_("Speaker"), seat == survey.view.speaker),
        (_("Passed"), player.passed),
        (_("eliminated"), player.eliminated),
    ]
    return [tag(survey.say(words), SOFT, CHIP) for words, holds in states if holds]


def _strategy_card(survey: Survey, card: CardId) -> Block:
    is_played, bonus = card in survey.view.played_strategy_cards, survey.view.bonus_counters.get(card)
    colour = DIM if is_played else TEXT
    number = capitals(survey.view.box.strategy_cards[card].initiative, black(36, colour))
    counters = [capitals(f"+{bonus}", black(SIZE, RESOURCES))] if bonus else []
    return chip([number, text(survey.say(card), bold(SIZE, colour)), *counters], exhausted=is_played)


def _planet(survey: Survey, planet: PlanetId) -> Block:
    world = survey.world(planet)
    values = value_pair(world.resources, world.influence, SIZE, exhausted=world.exhausted)
    name = text(world.name, Style(SIZE, DIM if world.exhausted else TEXT))
    return chip([name, values, *marks(world, 28)], exhausted=world.exhausted)


def _technology(survey: Survey, card: CardId) -> Block:
    branch = survey.view.box.technologies[card].colour
    colour = looks.TECHNOLOGY[branch] if branch else SOFT
    icon = [looks.technology_icon(branch, SIZE)] if branch else []
    return chip([*icon, text(survey.say(card), Style(SIZE, colour))], tint(colour))


def _common_panels(survey: Survey) -> Iterator[Block]:
    view, say = survey.view, survey.say

    def titled(title: Value, lines: Sequence[Block]) -> list[Block]:
        return [_panel([text(say(title), bold(40, DIM)), *lines])] if lines else []

    yield from titled(_("Public objectives"), [_objective(survey, card) for card in view.objectives])
    yield from titled(_("Laws"), [_card(survey, law.card, law_note(law)) for law in view.laws])

    if waiting := [_strategy_card(survey, card) for card, count in view.bonus_counters.items() if count]:
        yield from titled(_("Bonus counters"), [_chips(waiting)])

    lying: dict[CardId, list[PlanetId]] = {}
    for planet, card in view.planets.items():
        for counter in card.domain_counters:
            lying.setdefault(counter, []).append(planet)
    yield from titled(_("Domain counters"), [_card(survey, counter, planets) for counter, planets in lying.items()])


def _card(survey: Survey, card: CardId, note: Value, width: int = WIDTH) -> Block:
    title = _("{thing} ({details})", thing=card, details=note) if note else card
    effect = survey.say(Names(survey.view).effect(card) or "")
    return column([paragraph(survey.say(title), bold(34), width), paragraph(effect, Style(30, SOFT), width)], gap=2)


def _objective(survey: Survey, card: CardId) -> Block:
    scorers = [emblem(survey.emblem(seat), 44) for seat, each in survey.view.players.items() if card in each.scored]
    points = cell(capitals(survey.view.box.objectives[card].points or "!", black(52, RESOURCES)), 40)
    return spread([row([points, _card(survey, card, "", WIDTH - 270)], gap=14), flow(scorers, 200, 6, 4)], WIDTH)
