"""What a component does, worded from its data, so that a correction shows at once."""

from collections.abc import Iterator, Mapping, Sequence

from data.cards import CardId
from data.okima.catalogue import (
    ACTIONS,
    BLUEPRINTS,
    BUILDINGS,
    CARDS,
    HULL_OF,
    ITEMS,
    KEYWORDS,
    PERKS,
    PLANETS,
    TALLIES,
    TILES,
    TROOPERS,
)
from data.okima.components import (
    Bonus,
    Boost,
    Card,
    Component,
    Crisis,
    Demand,
    Government,
    Investor,
    Item,
    Policy,
    Strike,
    Tile,
    Trooper,
    Volley,
    Way,
    Yield,
)
from data.okima.vocabulary import Keyword, Mount, Works
from engine.core.question import Id
from engine.core.text import Text, Verbatim, _
from engine.okima.sheets import Build, Sheet, sheet_from

NUMBERED = (
    Keyword.EVASION,
    Keyword.HANGAR,
    Keyword.TRANSPORT,
    Keyword.EMP,
    Keyword.REPAIR,
    Keyword.BOARDING,
    Keyword.FLEET_DEFENCE,
    Keyword.AREA,
    Keyword.AUTO_HIT,
    Keyword.RECON,
)


def in_a_line(parts: Sequence[Text]) -> Text:
    first, *rest = parts
    return _("{first} · {rest}", first=first, rest=in_a_line(rest)) if rest else first


def amounts(counted: Mapping[Id, int]) -> dict[str, int]:
    return {str(thing): count for thing, count in counted.items()}


def demand_in_words(demand: Demand) -> Text:
    return _("{tally}: {count}", tally=Text(TALLIES[demand.tally].name), count=demand.count)


def keywords_in_words(keywords: Mapping[Keyword, int]) -> list[Text]:
    names = {keyword: Text(KEYWORDS[keyword].name) for keyword in keywords}
    return [
        _("{keyword} {count}", keyword=name, count=keywords[k]) if k in NUMBERED else name for k, name in names.items()
    ]


def _yield(each: Yield) -> Text:
    if each.per:
        return _("{amounts} × {tally}", amounts=amounts(each.amounts), tally=Text(TALLIES[each.per].name))

    return _("{thing}", thing=amounts(each.amounts))


def _values(thing: Boost | Item) -> list[Text]:
    values = {"initiative": thing.initiative, "shield_points": thing.shield, "armour_points": thing.armour}
    values |= {"strategic_move": thing.strategic} if isinstance(thing, Boost) else {"tactical_move": thing.tactical}
    return [
        _("{amount} {resource}", amount=Verbatim(f"{value:+}"), resource=name)
        for name, value in values.items()
        if value
    ]


def _bonus(bonus: Bonus) -> Text:
    def named(way: Way) -> Text:
        only = list(dict.fromkeys(HULL_OF[each].id if each in HULL_OF else each for each in way.only))
        return (
            _("{entry} ({price})", entry=way.action, price=only)
            if 0 < len(only) < 4
            else _("{thing}", thing=way.action)
        )

    if all(ACTIONS[way.action].by and way.only for way in bonus.ways):
        return _("an institution action ({characters})", characters=bonus.ways[0].only)

    words, *others = map(named, bonus.ways)
    for other in others:
        words = _("{first} or {rest}", first=words, rest=other)

    return _("{count} × {thing}", count=bonus.times, thing=words) if bonus.times > 1 else words


def unlocked_by(technology: CardId) -> list[CardId]:
    things: list[Component] = [
        *BLUEPRINTS.values(),
        *TROOPERS.values(),
        *ITEMS.values(),
        *BUILDINGS.values(),
        *CARDS.values(),
    ]
    return list(dict.fromkeys(thing.id for thing in things if thing.needs[-1:] == (technology,)))


def card_lines(card: Card) -> Iterator[Text]:
    yield from (_("Income: {amounts}", amounts=_yield(each)) for each in card.income)
    yield from (Text(PERKS[perk].name, {"count": count}) for perk, count in card.perks.items())
    if boost := card.boost:
        gains = [*_values(boost), *keywords_in_words({boost.keyword: 1} if boost.keyword else {})]
        yield _("{action}: {prompt}", action=str(boost.units), prompt=gains)

    if unlocked := unlocked_by(card.id):
        yield _("Unlocks {things}", things=unlocked)

    yield from _one_off_lines(card)
    if isinstance(card, Government):
        yield _("Goals: {goals}", goals=in_a_line([*map(demand_in_words, card.goals)]))
    elif isinstance(card, Policy) and card.tied:
        yield _("(G): it outlasts its government only under the successor")
    elif isinstance(card, Crisis) and card.cure:
        yield _("Until you pay {price}", price=amounts(card.cure))
    elif isinstance(card, Investor):
        yield _("Request: {demand}", demand=demand_in_words(card.request))
        yield _("Milestone: {demand}", demand=demand_in_words(card.milestone))


def _one_off_lines(card: Card) -> Iterator[Text]:
    for each in card.gain:
        yield (
            _("On discovery: {amounts}", amounts=_yield(each))
            if card.on_discovery
            else _("Gain {amounts}", amounts=_yield(each))
        )
    if card.unit:
        yield _("Gain {amounts}", amounts={card.unit: 1})
    if card.planet:
        yield _("A planet is set aside for an expedition")
    if card.spawn:
        yield _("Neutral ships appear: {ships}", ships=amounts(card.spawn))
    if card.projectile or card.energy:
        yield _(
            "Each entering ship takes {damage}",
            damage={"projectile_damage": card.projectile, "energy_damage": card.energy},
        )
    if card.fleet_keyword:
        yield _("{action}: {prompt}", action="fleet", prompt=keywords_in_words({card.fleet_keyword: 1}))
    if card.bonus:
        yield _("Bonus: {bonus}", bonus=[*map(_bonus, card.bonus)])


def _volley(volley: Volley) -> Text:
    dice = _("{count}d6 at {roll}+", count=volley.dice, roll=volley.roll)
    if volley.easier_above:
        return _("{dice} against {size}, 1 less for each larger class", dice=dice, size=_classes([volley.easier_above]))

    if volley.easier_below:
        return _(
            "{dice} against {size}, 1 less for each smaller class", dice=dice, size=_classes([volley.easier_below])
        )

    return dice


def _classes(sizes: Sequence[str]) -> list[str]:
    return [f"{size}_class" for size in sizes]


def item_lines(item: Item) -> Iterator[Text]:
    if item.mount is not Mount.WEAPON:
        yield from _values(item)
        for keyword, named in zip(item.keywords, keywords_in_words(item.keywords), strict=True):
            yield named if keyword in NUMBERED else Text(KEYWORDS[keyword].text)
        if item.models or item.sizes:
            yield _("Only for {things}", things=[*item.models, *_classes(item.sizes)])
        if item.slotless:
            yield _("Takes no slot")
        return

    yield _("Range {count}", count=item.range)
    if item.volley:
        yield _volley(item.volley)
    if item.special:
        yield _(
            "{dice} against {size}", dice=_volley(item.special), size=keywords_in_words(dict.fromkeys(item.quarry, 1))
        )

    yield _(
        "{thing}",
        thing={"projectile_damage": item.projectile, "energy_damage": item.energy}
        if item.projectile or item.energy
        else _("no damage"),
    )
    yield from keywords_in_words(
        {keyword: value for keyword, value in item.keywords.items() if keyword is not Keyword.DEADLY}
    )
    if item.deadly:
        yield _("Deadly against {sizes}", sizes=_classes(item.deadly))
    if item.harmless:
        yield _("Useless against {sizes}", sizes=_classes(item.harmless))


def sheet_lines(sheet: Sheet) -> Iterator[Text]:
    yield _(
        "Initiative {initiative}, move {tactical}/{strategic}, shield {shield}, armour {armour}, hull {hull}",
        initiative=sheet.initiative,
        tactical=sheet.tactical,
        strategic=sheet.strategic,
        shield=sheet.shield,
        armour=sheet.armour,
        hull=sheet.hull,
    )
    fitted = [item.id for item in (*sheet.weapons, *(item for item in sheet.items if item.mount is not Mount.WEAPON))]
    if fitted:
        yield _("{thing}", thing={str(item): fitted.count(item) for item in fitted})

    yield from keywords_in_words({k: v for k, v in sheet.keywords.items() if k not in sheet.sources or k in NUMBERED})


def _strike(strike: Strike | None) -> Text:
    return (
        _("{count}d6 at {roll}+ for {damage}", count=strike.dice, roll=strike.roll, damage=strike.damage)
        if strike
        else _("nothing")
    )


def trooper_lines(trooper: Trooper) -> Iterator[Text]:
    yield _(
        "Initiative {initiative}, armour {armour}, hull {hull}",
        initiative=trooper.initiative,
        armour=trooper.armour,
        hull=trooper.hull,
    )
    if trooper.against_vehicles:
        yield _(
            "Against infantry {infantry}, against vehicles {vehicles}",
            infantry=_strike(trooper.against_infantry),
            vehicles=_strike(trooper.against_vehicles),
        )

    yield from keywords_in_words(trooper.keywords)


def _tile_lines(tile: Tile) -> Iterator[Text]:
    traits = {
        _("It holds one colony").message: tile.planet,
        _("Its terrain fills a battle").message: tile.terrain,
        _("The tunnels are adjacent to each other").message: tile.tunnel,
        _("Each further level pays its card again").message: tile.has_levels,
        _("Dangerous without a route: every group that enters draws a hazard").message: tile.dangerous and tile.pile,
        _("It ends movement").message: tile.ends_movement,
        _("Impassable without a route").message: tile.impassable,
        _("Whoever controls it scores in each end phase").message: tile.guards,
    }
    return (Text(message) for message, applies in traits.items() if applies)


def lines_of(thing: CardId) -> list[Text]:
    """Empty for what is no component."""
    if thing in CARDS:
        return list(card_lines(CARDS[thing]))
    if thing in ITEMS:
        return list(item_lines(ITEMS[thing]))
    if thing in HULL_OF:
        return list(sheet_lines(sheet_from(Build(thing))))
    if thing in ACTIONS:
        return [Text(ACTIONS[thing].text)]
    if thing in map(str, Works):
        return [Text(BUILDINGS[Works(thing)].text)]
    if thing in TROOPERS:
        return list(trooper_lines(TROOPERS[thing]))
    if thing in PLANETS:
        return [_("Income: {amounts}", amounts=amounts(PLANETS[thing].yields))]

    return list(_tile_lines(TILES[thing])) if thing in TILES else []
