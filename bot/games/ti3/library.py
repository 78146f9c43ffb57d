"""The rules and cards that can be looked up."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from bot.games.ti3.dialect import vocabulary
from bot.lookup.entry import CARD, RULE, Category
from bot.lookup.library import Component, Library
from data.rulebook import Rulebook
from data.sets import SetId
from data.ti3 import PLANETS, UNITS, Box, Rule, Stage, UnitKind, components
from engine.core.edition import Edition
from engine.core.text import Text, _, _n
from engine.ti3.editions import OPTIONS, box_of

RACE, PLANET, OPTION = Category("race"), Category("planet"), Category("option")

KINDS: dict[type[components.Card], tuple[Text, Rule]] = {
    components.RaceAbility: (_("Race ability"), Rule.ABILITIES),
    components.Technology: (_("Technology"), Rule.TECHNOLOGY),
    components.StrategyCard: (_("Strategy card"), Rule.STRATEGIC_ACTION),
    components.ActionCard: (_("Action card"), Rule.ACTION_CARDS),
    components.PoliticalCard: (_("Political card"), Rule.COUNCIL),
    components.Objective: (_("Objective"), Rule.OBJECTIVES),
    components.Token: (_("Counter"), Rule.ABILITIES),
    components.DomainCounter: (_("Domain counter"), Rule.LANDINGS),
}
STAGES = {
    Stage.ONE: _("Stage I"),
    Stage.TWO: _("Stage II"),
    Stage.SECRET: _("Secret objective"),
    Stage.SPECIAL: _("Special objective"),
}


def library_of(edition: Edition) -> Library:
    return _library(box_of(edition), edition.sets, edition.rules)


@cache
def _library(box: Box, sets: tuple[SetId, ...], rules: str) -> Library:
    rulebook = Rulebook.read(files("data") / "ti3" / "rules", sets, rules, dict.fromkeys(box.cards, sets[0]))
    printed = [*map(_card, box.cards.values()), *_units(box), *_races(box), *_planets(box)]
    options = [Component(OPTION, each.id, each.label, _("Option"), [each.description]) for each in OPTIONS]
    return Library(rulebook, vocabulary(box), [*printed, *options])


def prerequisites(technology: components.Technology) -> Text:
    if technology.either:
        return _("Needs one of: {cards}.", cards=technology.needs)

    return _("Needs {cards}.", cards=technology.needs) if technology.needs else _("No prerequisites.")


def _card(card: components.Card) -> Component:
    kind, rule = KINDS[type(card)]
    return Component(CARD, card.id, Text(card.name), kind, list(_lines(card)), [RULE.id_of(rule)])


def _lines(card: components.Card) -> Iterator[Text]:
    yield Text(card.text)
    match card:
        case components.Technology():
            yield prerequisites(card)
            if card.colour:
                yield _("Colour: {colour}.", colour=card.colour)
            if card.race:
                yield _("For {race} alone, at {cost} more resources.", race=card.race, cost=card.cost)
        case components.StrategyCard():
            if card.primary:
                yield _("Primary: {primary}", primary=Text(card.primary))
            if card.secondary:
                yield _("Secondary: {secondary}", secondary=Text(card.secondary))
            yield _("Initiative {number}.", number=card.initiative)
        case components.Objective():
            yield _(
                "{stage}: {points}.",
                stage=STAGES[card.stage],
                points=_n("{count} point", "{count} points", card.points),
            )
        case components.PoliticalCard(law=True):
            yield _("It is a law.")

    if card.copies > 1:
        yield _("There are {copies} of it.", copies=card.copies)


def _units(box: Box) -> Iterator[Component]:
    for kind, sheet in UNITS.items():
        if kind is UnitKind.SHOCK_TROOP and "shock_troops" not in box.options:
            continue

        facts = [
            (sheet.cost, _("{units} for {cost}.", units={kind: sheet.per_cost}, cost={"resources": sheet.cost})),
            (
                sheet.combat,
                _n(
                    "It hits on {combat}, with {count} die.",
                    "It hits on {combat}, with {count} dice.",
                    sheet.dice,
                    combat=sheet.combat,
                ),
            ),
            (sheet.move, _("It moves {move}.", move=sheet.move)),
            (sheet.capacity, _("It carries {capacity}.", capacity=sheet.capacity)),
            (sheet.fighter_bays, _("It supports {fighters}.", fighters={"fighter": sheet.fighter_bays})),
            (sheet.barrage, _("Its anti-fighter barrage has {dice} dice.", dice=sheet.barrage)),
            (sheet.sustains, _("It survives one hit, damaged.")),
            (sheet.bombards, _("It can bombard.")),
            (sheet.pieces, _("Each player has {pieces}.", pieces=sheet.pieces or 0)),
        ]
        yield Component(CARD, kind, _("{thing}", thing=kind), _("Unit"), [line for holds, line in facts if holds])


def _races(box: Box) -> Iterator[Component]:
    for race in box.races.values():
        units = {kind.value: count for kind, count in race.units.items()}
        lines = [
            _("Home planets: {planets}.", planets=box.tiles[race.home].planets),
            _("Starts with {units}, and knows {technologies}.", units=units, technologies=race.technologies),
            _("Trade contracts: {contracts}.", contracts=race.contracts),
            _("Leaders: {leaders}", leaders=race.leaders),
        ]
        abilities = [(each.id, [Text(each.text)]) for each in box.abilities.values() if each.race == race.id]
        yield Component(RACE, race.id, Text(race.full_name), _("Race"), lines, cards=abilities, other_names=[race.id])


def _planets(box: Box) -> Iterator[Component]:
    for planet in (PLANETS[each] for tile in box.tiles.values() for each in tile.planets):
        lines = [_("{values}.", values={"resources": planet.resources, "influence": planet.influence})]
        if planet.specialty:
            lines.append(_("Specialty: {colour}.", colour=planet.specialty))
        if planet.refresh:
            lines.append(_("Refresh ability: {gain}.", gain=planet.refresh))

        kind = _("{thing}", thing="trade_station") if planet.trade_station else _("Planet")
        yield Component(PLANET, planet.id, Text(planet.name), kind, lines)
