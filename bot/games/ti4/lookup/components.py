"""What is printed on every card, faction sheet and planet."""

from collections.abc import Iterator

from bot.games.ti4.leader_sheet import unlock_line
from bot.lookup.entry import CARD, RULE, Category
from bot.lookup.library import Component
from data.ti4 import (
    CATALOGUE,
    PLANETS,
    TILES,
    Ability,
    ActionCard,
    Agenda,
    Box,
    Card,
    CardId,
    Exploration,
    Faction,
    GalacticEvent,
    Leader,
    Legend,
    Note,
    Objective,
    Planet,
    Rank,
    Relic,
    Rule,
    StrategyCard,
    Technology,
    TechnologyChoice,
    UnitKind,
    UnitSheet,
)
from engine.core.text import Text, Value, Verbatim, _, _n
from engine.ti4.editions import OFFERING
from engine.ti4.rules.agenda_cards import ELECTIONS

FACTION, PLANET = Category("faction"), Category("planet")

STAGES = (_("Secret objective"), _("Stage I objective"), _("Stage II objective"))
UNIT_SORTS = {UnitKind.FLAGSHIP: _("Flagship"), UnitKind.MECH: _("Mech")}
UNIT_RULES = {UnitKind.PDS: Rule.PDS, UnitKind.SPACE_DOCK: Rule.SPACE_DOCK, UnitKind.MECH: Rule.MECHS}


def components(box: Box) -> Iterator[Component]:
    events = [card for card in box.spare_printings.values() if isinstance(card, GalacticEvent)]
    yield from (_card(box, card) for card in (*box.cards.values(), *events))
    yield from (_faction(box, faction) for faction in box.factions.values())
    yield from (_planet(box, planet) for planet in box.planets.values())


def _card(box: Box, card: Card) -> Component:
    kind, lines, rule = _face(box, card)
    related = [RULE.id_of(rule)]
    names: list[Value] = []

    if card.set != CATALOGUE.first_printing(type(card), card.id).set:
        sources = (each.label for each in OFFERING.sets if each.id == card.set)
        lines = [*lines, *(_("This is the later printing, from {set}.", set=source) for source in sources)]

    if isinstance(card, Ability | Leader | Note | Technology | UnitSheet) and card.faction:
        kind = _("{kind}, {faction}", kind=kind, faction=card.faction)
        related.append(FACTION.id_of(card.faction))
        names += _names_by_role(card, box.factions[card.faction])

    if unit := box.units.get(card.id):
        family = (other for other in box.units.values() if (other.kind, other.faction) == (unit.kind, unit.faction))
        related += [CARD.id_of(other.id) for other in family]

    return Component(CARD, card.id, Text(card.name), kind, lines, related, other_names=names)


def _names_by_role(card: Card, faction: Faction) -> list[Text]:
    """Few players know a leader or a mech by its name. They say “Sol hero”, or “Cabal mech”."""
    is_mech = isinstance(card, UnitSheet) and card.kind is UnitKind.MECH
    role = card.rank if isinstance(card, Leader) else UnitKind.MECH if is_mech else None
    names: list[Value] = [faction.id, *map(Verbatim, (faction.id, *faction.aliases))]
    return [_("{faction} {role}", faction=name, role=role) for name in names if role]


def _face(box: Box, card: Card) -> tuple[Text, list[Text], Rule]:
    """What sort of card it is, what it says, and the rule for its sort."""
    text = Text(card.text)
    match card:
        case UnitSheet():
            kind = UNIT_SORTS.get(card.kind, _("Unit"))
            values = list(unit_values(card))
            lines = [_("Values: {values}.", values=values), text] if values else [text]
            return kind, lines, UNIT_RULES.get(card.kind, Rule.GROUND_FORCES if card.is_ground_force else Rule.SHIPS)
        case Technology(colour=None, upgrades=None):
            return _("Technology"), [text], Rule.TECHNOLOGY
        case Technology(colour=None):
            return _("Unit upgrade"), [text, _prerequisites(card)], Rule.UNIT_UPGRADES
        case Technology(colour=str(colour)):
            return _("Technology ({colour})", colour=colour), [text, _prerequisites(card)], Rule.TECHNOLOGY
        case StrategyCard():
            rule = Rule.TECHNOLOGY_CARD if card.id == CardId("technology") else Rule(card.id)
            return _("Strategy card {initiative}", initiative=card.initiative), list(_abilities(box, card)), rule
        case ActionCard():
            copies = _n("The deck has {count} copy.", "The deck has {count} copies.", card.copies)
            return _("Action card"), [text, copies], Rule.ACTION_CARDS
        case Agenda():
            return _("Law") if card.is_law else _("Directive"), [ELECTIONS[card.elect], text], Rule.AGENDA_CARD
        case Objective():
            worth = _n("{phase}: {count} point.", "{phase}: {count} points.", card.points, phase=card.phase)
            return STAGES[card.stage], [text, worth], Rule.OBJECTIVE_CARDS
        case Leader():
            unlock = [] if card.rank is Rank.AGENT else [unlock_line(card)]
            return _("{kind}", kind=card.rank), [*unlock, text], Rule.LEADERS
        case Exploration():
            copies = _n("The deck has {count} copy.", "The deck has {count} copies.", card.copies)
            rule = Rule.RELICS if card.fragment else Rule.ATTACH if card.attaches else Rule.EXPLORATION
            return _("Exploration card ({deck})", deck=card.deck), [text, copies], rule
        case GalacticEvent():
            unused = [] if card.id in box.cards else [_("It applies only in a game that has it as an option.")]
            return _("Galactic event"), [text, *unused], Rule.SETUP
        case Relic():
            return _("Relic"), [text], Rule.RELICS
        case Legend():
            return _("Legendary ability of {planet}", planet=card.planet), [text], Rule.LEGENDARY_PLANETS
        case Note():
            return _("Promissory note"), [text], Rule.PROMISSORY_NOTES
        case _:
            return _("Faction ability"), [text], Rule.ABILITIES


def _prerequisites(card: Technology) -> Text:
    needed = {colour.value: count for colour, count in card.prerequisites.items()}
    return _("Prerequisites: {colours}.", colours=needed) if needed else _("No prerequisites.")


def _abilities(box: Box, card: StrategyCard) -> Iterator[Text]:
    yield _("Primary: {text}", text=Text(card.primary))
    if isinstance(revised := box.spare_printings.get(card.id), StrategyCard):
        yield _("Primary, in a game with the revised card: {text}", text=Text(revised.primary))
    yield _("Secondary: {text}", text=Text(card.secondary))


def unit_values(unit: UnitSheet) -> Iterator[Text]:
    if unit.cost is not None and unit.per_cost > 1:
        yield _("cost {cost} for {count}", cost=unit.cost, count=unit.per_cost)
    elif unit.cost is not None:
        yield _("cost {cost}", cost=unit.cost)

    rolls = {
        "combat": unit.combat,
        "anti_fighter_barrage": unit.barrage,
        "bombardment": unit.bombardment,
        "space_cannon": unit.space_cannon,
    }
    for roll, shots in rolls.items():
        if shots and shots.dice > 1:
            yield _("{roll} {value}×{dice}", roll=roll, value=shots.hits_on, dice=shots.dice)
        elif shots:
            yield _("{roll} {value}", roll=roll, value=shots.hits_on)

    if unit.move:
        yield _("move {value}", value=unit.move)
    if unit.capacity:
        yield _("capacity {value}", value=unit.capacity)
    if unit.production:
        yield _("production {value}", value=unit.production)
    if unit.sustain_damage:
        yield _("sustain damage")
    if unit.planetary_shield:
        yield _("planetary shield")


def _faction(box: Box, faction: Faction) -> Component:
    home = _("Home: {planets}.", planets=[_worth(PLANETS[planet]) for planet in TILES[faction.home_tile].planets])
    if faction.other_home_tiles:
        hosts = [host for tile in faction.home_tiles if (host := TILES[tile].faction)]
        home = _("Home: that of one of these factions, if it is not playing: {factions}.", factions=hosts)

    technologies: Value = faction.starting_technologies or _("none")
    if faction.technology_choice:
        technologies = _choice(faction.technology_choice)

    units = [unit for unit in faction.units if unit not in faction.technologies]
    lines = [
        _("{name}. Commodities: {count}.", name=Text(faction.full_name), count=faction.commodities),
        home,
        _("Starting units: {units}.", units={kind.value: count for kind, count in faction.starting_units.items()}),
        _("Starting technologies: {cards}.", cards=technologies),
    ]
    cards = [*faction.abilities, *units, *faction.technologies, *faction.notes, *faction.leaders]
    quotes = [(card, _face(box, box.cards[card])[1]) for card in cards]
    names: list[Value] = [Text(faction.full_name), *map(Verbatim, faction.aliases)]
    return Component(
        FACTION,
        faction.id,
        Text(faction.name),
        _("Faction"),
        lines,
        [*map(CARD.id_of, cards)],
        quotes,
        names,
    )


def _choice(choice: TechnologyChoice) -> Text:
    if choice.among:
        return _("{count} of {cards}", count=choice.count, cards=choice.among)
    if choice.from_others:
        return _("{count} that other players own, and that belong to no faction", count=choice.count)

    return _("any one without prerequisites")


def _worth(planet: Planet) -> Text:
    name = Text(planet.name)
    return _("{planet} {resources}/{influence}", planet=name, resources=planet.resources, influence=planet.influence)


def _planet(box: Box, planet: Planet) -> Component:
    tile = None if planet.tile is None else TILES[planet.tile]
    others = [other for other in (tile.planets if tile else ()) if other != planet.id]
    related = [RULE.id_of(Rule.PLANETS), *map(PLANET.id_of, others)]

    lines = [_("Resources {resources}, influence {influence}.", resources=planet.resources, influence=planet.influence)]
    if planet.trait:
        lines.append(_("Trait: {trait}.", trait=planet.trait))
    if planet.specialty:
        lines.append(_("Technology specialty: {colour}.", colour=planet.specialty))
    if planet.home_of:
        lines.append(_("A home planet of {faction}.", faction=planet.home_of))
        related.append(FACTION.id_of(planet.home_of))
    if planet.legendary:
        lines.append(_("A legendary planet."))
        related.append(RULE.id_of(Rule.LEGENDARY_PLANETS))
    for legend in (card for card in box.legends.values() if card.planet == planet.id):
        lines.append(_("{card}: {effect}", card=Text(legend.name), effect=Text(legend.text)))
        related.append(CARD.id_of(legend.id))

    if tile and (others or tile.wormholes):
        company: list[Text | str] = [*(_worth(PLANETS[other]) for other in others), *tile.wormholes]
        lines.append(_("On tile {number}, with {company}.", number=tile.number, company=company))
    elif tile:
        lines.append(_("On tile {number}.", number=tile.number))

    return Component(PLANET, planet.id, Text(planet.name), _("Planet"), lines, related)
