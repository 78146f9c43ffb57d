"""The picture of one combat: who brought what, every die, and what is left."""

from collections import Counter
from collections.abc import Mapping, Sequence

from data.ti4 import UnitKind
from engine.core.question import Seat
from engine.core.text import Text, _, _n
from engine.ti4.rules.battle_report import BattleReport, Die, Volley
from engine.ti4.rules.units import Cause
from engine.ti4.state import Game, Unit
from render.colours import DIM, INK, PANEL, RULE, SOFT, TEXT, Colour
from render.galactic.colours import DANGER
from render.galactic.labels import damage_tag, tag
from render.layout import END, START, Block, cell, column, flow, row, space, spread
from render.picture import Picture, alt_text
from render.plates import on_plate, outlined
from render.press import png_of
from render.text import Style, as_sentence, black, bold, capitals, fitted
from render.ti4.pages import CARD_WIDTH, MARGIN, PADDING, caption, card, headline, nameplate, page
from render.ti4.palettes import sheets_palette
from render.ti4.reading import Reading
from render.ti4.silhouettes import silhouette

SIDE_WIDTH = (CARD_WIDTH - MARGIN) // 2
SIDE_ROOM = SIDE_WIDTH - 2 * PADDING
SHIP_WIDTH = 76
NEEDS_WIDTH = 56
DIE = 50
MOST_ROUNDS = 8


def draw_battle(view: Game, names: Mapping[Seat, str], language: str, report: BattleReport) -> Picture:
    """The view lends only colours and names: the game may have moved on since the combat."""
    reading = Reading(view, names, language)
    png = png_of(lay_out_battle(reading, report), sheets_palette())
    return Picture("battle.png", png, _describe(reading, report))


def lay_out_battle(reading: Reading, report: BattleReport) -> Block:
    sides = [_side(reading, report, seat) for seat in (report.attacker, report.defender)]
    height = max(side.height for side in sides)

    parts = [
        headline(reading.say(_title(report)), reading.say(_outcome(report))),
        row([card(column([side, space(height=height - side.height)]), SIDE_WIDTH) for side in sides], MARGIN),
    ]

    if any(not volley.round for volley in report.volleys):
        parts.insert(1, _round(reading, report, 0))

    rounds = list(dict.fromkeys(volley.round for volley in report.volleys if volley.round))
    left_out = rounds[MOST_ROUNDS // 2 : -MOST_ROUNDS // 2]
    for number in rounds:
        if number not in left_out:
            parts.append(_round(reading, report, number))
        elif number == left_out[0]:
            gap = _n("{count} round not shown", "{count} rounds not shown", len(left_out))
            parts.append(cell(caption(reading, gap), CARD_WIDTH))

    return page(parts)


def _title(report: BattleReport) -> Text:
    if report.planet:
        return _("Ground combat on {planet}", planet=report.planet)

    return _("Space combat in {system}", system=report.system)


def _outcome(report: BattleReport) -> Text:
    return _("{player} wins", player=report.winner) if report.winner else _("A draw")


def _side(reading: Reading, report: BattleReport, seat: Seat) -> Block:
    colour = reading.emblem(seat).main
    survivors = [unit for unit in report.survivors if unit.owner == seat]
    lost = _lost(report, seat)

    if seat == report.winner:
        fate = tag(reading.say(_("Winner")), INK, colour)
    elif any(unit.system == report.system for unit in survivors):
        fate = tag(reading.say(_("Stays")), TEXT, RULE)
    elif survivors:
        fate = tag(reading.say(_("Retreated")), TEXT, RULE)
    else:
        fate = tag(reading.say(_("Wiped out")), DANGER, INK)

    role = _("Attacker") if seat == report.attacker else _("Defender")
    lines = [
        spread([caption(reading, role, SIDE_ROOM - fate.width - 12), fate], SIDE_ROOM),
        nameplate(reading, seat, SIDE_ROOM),
    ]
    for kind in UnitKind:
        left = [unit for unit in survivors if unit.kind is kind]
        if left or lost[kind]:
            lines.append(_squadron(reading, kind, colour, left, lost[kind]))

    return column(lines, gap=10)


def _lost(report: BattleReport, seat: Seat) -> Counter[UnitKind]:
    alive = {unit.id for unit in report.survivors}
    return Counter(unit.kind for unit in report.opening_forces if unit.owner == seat and unit.id not in alive)


def _squadron(reading: Reading, kind: UnitKind, colour: Colour, left: Sequence[Unit], lost: int) -> Block:
    """One kind of unit: how many fought, and in red how many are left if any were lost."""
    counts = [capitals(len(left) + lost, black(40, DIM if lost else TEXT))]
    if lost:
        counts += [capitals("→", bold(30, DIM)), capitals(len(left), black(40, DANGER))]

    if damaged := sum(unit.damaged for unit in left):
        counts.insert(0, damage_tag(damaged))

    tally = row(counts, gap=6)
    room = SIDE_ROOM - SHIP_WIDTH - tally.width - 14
    name = fitted(as_sentence(reading.say(kind)), Style(32, SOFT if left else DIM), room, smallest=24)
    ship = cell(silhouette(kind, colour if left else RULE, 1.1), SHIP_WIDTH - 6, 46)
    return spread([row([ship, name], gap=6), tally], SIDE_ROOM)


def _round(reading: Reading, report: BattleReport, number: int) -> Block:
    volleys = [volley for volley in report.volleys if volley.round == number]
    title = _("Round {number}", number=number) if number else _("Before the combat")

    stages = []
    for cause in dict.fromkeys(volley.cause for volley in volleys):
        heading = title if cause is Cause.COMBAT else _("{round} · {cause}", round=title, cause=cause)
        fired = [volley for volley in volleys if volley.cause is cause]

        # A third player's cannons fire at the attacker, so they stand on the defender's side.
        others = dict.fromkeys(volley.player for volley in fired if volley.player != report.attacker)
        sides = [
            column([_rolls(reading, report, seat, fired) for seat in seats], gap=12)
            for seats in ([report.attacker], others or [report.defender])
        ]
        dice = row(sides, gap=MARGIN + 2 * PADDING, align=START)
        stages.append(column([caption(reading, heading), dice], gap=8))

    return card(column(stages, gap=18))


def _rolls(reading: Reading, report: BattleReport, seat: Seat, fired: Sequence[Volley]) -> Block:
    volleys = [volley for volley in fired if volley.player == seat]
    if not volleys:
        return space(SIDE_ROOM)

    colour = reading.emblem(seat).main
    alike: dict[tuple[UnitKind, int], list[Die]] = {}
    for volley in volleys:
        for die in volley.dice:
            alike.setdefault((die.kind, die.hits_on - die.bonus), []).append(die)

    lines = []
    for (kind, needs), dice in alike.items():
        ship = cell(silhouette(kind, colour, 1.1), SHIP_WIDTH - 6, DIE)
        target = cell(capitals(f"{max(needs, 1)}+", bold(30, DIM)), NEEDS_WIDTH, DIE, END)
        faces = [_die(die, colour) for die in sorted(dice, key=lambda die: -die.face)]
        rolled = flow(faces, SIDE_ROOM - SHIP_WIDTH - NEEDS_WIDTH - 4, gap=5, leading=5)
        lines.append(row([ship, target, space(10), rolled], align=START))

    hits = sum(volley.hits for volley in volleys)
    total = reading.say(_n("{count} hit", "{count} hits", hits))
    heading = [fitted(total, bold(34, colour if hits else DIM), SIDE_ROOM)]
    if seat not in (report.attacker, report.defender):
        heading.insert(0, nameplate(reading, seat, SIDE_ROOM))

    return column([*heading, space(SIDE_ROOM), *lines], gap=6)


def _die(die: Die, colour: Colour) -> Block:
    """A hit is filled, and a miss is an outline."""
    if die.hits:
        return on_plate(cell(capitals(die.face, black(34, INK)), DIE, DIE), colour, radius=11)

    return outlined(cell(capitals(die.face, Style(34, DIM)), DIE, DIE), PANEL, RULE, radius=11)


def _describe(reading: Reading, report: BattleReport) -> str:
    sentences = [_("{combat}: {outcome}.", combat=_title(report), outcome=_outcome(report))]
    for seat in (report.attacker, report.defender):
        lost = {str(kind): count for kind, count in _lost(report, seat).items()}
        left = Counter(str(unit.kind) for unit in report.survivors if unit.owner == seat)
        sentences.append(
            _(
                "{player} loses {lost} and keeps {left}.",
                player=seat,
                lost=lost or _("nothing"),
                left=left or _("nothing"),
            )
        )

    return alt_text([reading.say(sentence) for sentence in sentences])
