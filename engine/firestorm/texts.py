"""A card's text, put together from its data. Each piece is a message, so the whole is in every language."""

from collections.abc import Sequence

from data.firestorm.designs import Ability, Design, Limit
from data.firestorm.effects import Cost, Effect
from data.firestorm.phrases import Aim, Amount, Filter, Price
from data.firestorm.words import (
    ATTACHMENTS,
    EFFECT_CARDS,
    FIGHTERS,
    LASTING_VERBS,
    CardType,
    Colour,
    CostVerb,
    Counter,
    Duration,
    Kind,
    Measure,
    Point,
    Resource,
    Side,
    Verb,
    Whom,
    Zone,
)
from engine.core.text import Text, Value, Verbatim, _, _n
from engine.firestorm.pieces import Mark
from engine.firestorm.terms import AIMS, BANS, COLOURS, DURATIONS, KEYWORDS, KINDS, PHASES, PLURALS, TYPES, ZONES


def joined(parts: Sequence[Text]) -> Text:
    first, *rest = parts
    return _("{first} {rest}", first=first, rest=joined(rest)) if rest else first


def with_commas(parts: Sequence[Text]) -> Text:
    first, *rest = parts
    return _("{first}, {rest}", first=first, rest=with_commas(rest)) if rest else first


def points_text(tp: Value, ep: Value) -> Text:
    if tp and ep:
        return _("{tp} TP + {ep} EP", tp=tp, ep=ep)

    return _("{tp} TP", tp=tp) if tp else _("{ep} EP", ep=ep)


def price_text(price: Price) -> Text:
    def part(number: int, resource: Resource) -> Value:
        return Verbatim(f"{number}+X" if number else "X") if price.x is resource else number

    return points_text(part(price.tp, Resource.TP), part(price.ep, Resource.EP))


def type_line(design: Design) -> Text:
    """Such as: Ship, class 1, blue, 3 TP, 2/3."""
    parts = [TYPES[design.type]]
    parts += [_("class {number}", number=design.size)] if design.type is CardType.SHIP and design.size else []
    parts += [COLOURS[design.colour]] + [price_text(design.cost)] * (not design.is_planet)
    if design.type in FIGHTERS:
        parts.append(_("{attack}/{defence}", attack=design.attack, defence=design.defence))

    return with_commas(parts)


def card_lines(design: Design) -> list[Text]:
    """One for each thing that the card does."""
    lines = list(_printed_lines(design))
    lines += [ability_text(design, ability) for ability in design.abilities]
    if design.copies is None:
        lines.append(_("A deck may hold any number of these."))
    elif design.copies != 3:
        lines.append(_("A deck may hold {number} of these.", number=design.copies))

    return lines


def _printed_lines(design: Design) -> list[Text]:
    lines, yields = [], design.yields
    if yields.tp and yields.ep:
        lines.append(_("Tap: {tp} TP or {ep} EP.", tp=yields.tp, ep=yields.ep))
    elif yields.total:
        lines.append(_("Tap: {points}.", points=price_text(yields)))
    if design.type is CardType.ALIEN_PLANET:
        lines.append(_("Has room for one Alien-Tec."))

    traits = [KEYWORDS[keyword] for keyword in design.keywords]
    traits += [_("Cargo {number}", number=design.cargo)] * bool(design.cargo)
    if design.type in ATTACHMENTS and (design.attack or design.defence):
        traits.insert(0, _bonus(_signed(design.attack), _signed(design.defence)))
    if traits:
        lines.append(_("{line}.", line=with_commas(traits)))

    if design.class_limit:
        lines.append(_("Works in class {number} only.", number=design.class_limit))
    if design.fixed_target:
        lines.append(_("Fixed target: {target}.", target=filter_text(design.fixed_target)))

    return lines


def ability_text(design: Design, ability: Ability) -> Text:
    conditions = [_("From your scrap heap")] * (ability.zone is Zone.SCRAP)
    if ability.kind in (Kind.INTERRUPT, Kind.GAME) and (design.type not in EFFECT_CARDS or conditions):
        conditions.append(KINDS[ability.kind])
    conditions += [_point_text(ability)] if ability.point else []
    conditions += [_either([_limit_text(limit) for limit in ability.limits])] if ability.limits else []
    conditions += [_("once per turn")] * ability.once_per_turn

    parts = [_("({line})", line=with_commas(conditions))] if conditions else []
    if ability.costs:
        parts.append(_("Cost: {costs}.", costs=with_commas([_cost_text(cost) for cost in ability.costs])))
    for number, target in enumerate(ability.targets, start=1):
        label = _("Target {number}", number=number) if len(ability.targets) > 1 else _("Target")
        parts.append(_("{things}: {change}.", things=label, change=filter_text(target)))

    text = joined([*parts, effects_text(design, ability, ability.effects)])
    return _("[{line}]", line=text) if ability.bracketed else text


def effects_text(design: Design, ability: Ability, effects: Sequence[Effect]) -> Text:
    return joined([_effect_text(design, ability, effect) for effect in effects] or [_("Nothing happens.")])


def filter_text(wanted: Filter, *, plural: bool = False) -> Text:
    sides = {Side.OWN: [_("yours")], Side.ENEMY: [_("an opponent's") if wanted.types else _("opposing")], Side.ANY: []}
    qualities = [*sides[wanted.side], *([_("class {number}", number=wanted.size)] if wanted.size else [])]
    qualities += [COLOURS[wanted.colour]] if wanted.colour else []
    qualities += [] if wanted.tapped is None else [_("tapped") if wanted.tapped else _("untapped")]
    qualities += (
        [_("face down")] * wanted.face_down + [_("docked")] * wanted.docked + [_("in combat")] * wanted.fighting
    )
    qualities += [_("in the scrap heap")] * wanted.scrapped + [_("to be sacrificed")] * wanted.sacrifice

    counts = {Measure.X: _("X"), Measure.DIE: _("d6")}
    count: Value = counts.get(wanted.counted_by, wanted.count)
    noun = (PLURALS if plural or count != 1 else TYPES)[wanted.what]
    noun = noun if count == 1 else _("{first} {rest}", first=count, rest=noun)
    return _("{thing} ({details})", thing=noun, details=with_commas(qualities)) if qualities else noun


def mark_text(mark: Mark) -> Text:
    if mark.keyword:
        return KEYWORDS[mark.keyword]
    if mark.forbids:
        return BANS[mark.forbids]
    if mark.colours:
        return _colours_text(mark.colours[0] if len(mark.colours) == 1 else None)

    return _("no abilities") if mark.suppresses else _bonus(_signed(mark.attack), _signed(mark.defence))


def lasting_text(change: Text, until: Duration) -> Text:
    return _("{first}, {rest}", first=change, rest=DURATIONS[until])


def gains_text(gains: Sequence[Value]) -> Text:
    tp, ep, stones, points = (_signed(gain) if isinstance(gain, int) and gain else gain for gain in gains)
    parts = [points_text(tp, ep)] if tp or ep else []
    parts += [_("luck stones {amount}", amount=stones)] if stones else []
    parts += [_("victory points {amount}", amount=points)] if points else []
    return with_commas(parts or [_("nothing")])


def _effect_text(design: Design, ability: Ability, effect: Effect) -> Text:
    aim = design.aim_of(ability, effect)
    whom = _aim_text(design, ability, aim)
    amount = _amount_text(design, ability, effect.amount)

    if effect.verb in LASTING_VERBS:
        change = _change_text(design, ability, effect)
        change = change if ability.kind is Kind.PERMANENT else lasting_text(change, ability.duration)
        return _("For {whom}: {change}.", whom=whom, change=change)

    if effect.verb is Verb.MOVE and effect.to:
        whom = _("{amount} × a card from your hand", amount=amount) if aim.whom is Whom.HAND else whom
        zone = lasting_text(ZONES[effect.to], effect.until) if effect.until else ZONES[effect.to]
        return _("Put {whom} {zone}.", whom=whom, zone=zone)

    if own := _players_effect_text(design, ability, effect, amount):
        return own if aim.whom is Whom.YOU else _("For {whom}: {line}", whom=whom, line=own)

    return _branching_text(design, ability, effect, amount) or _plain_text(effect, whom, amount)


def _plain_text(effect: Effect, whom: Text, amount: Value) -> Text:
    counter = _("+1/+1 counter") if effect.counter is Counter.BOOST else _("charge counter")
    return {
        Verb.DAMAGE: _("Deal {amount} damage to {whom}.", amount=amount, whom=whom),
        Verb.PREVENT: _("Prevent the next {amount} damage to {whom}.", amount=amount, whom=whom),
        Verb.DESTROY: _("Destroy {whom}.", whom=whom),
        Verb.TAP: _("Tap {whom}.", whom=whom),
        Verb.UNTAP: _("Untap {whom}.", whom=whom),
        Verb.ADD_COUNTER: _("Put {amount} × {counter} on {whom}.", amount=amount, counter=counter, whom=whom),
        Verb.DOCK: _("Dock {whom} here.", whom=whom),
        Verb.UNDOCK: _("Undock {whom}.", whom=whom),
        Verb.LOOK: _("For {whom}: you look at the hidden cards.", whom=whom),
        Verb.COUNTER: _("Counter {whom}.", whom=whom),
        Verb.LEAVE_COMBAT: _("Take {whom} out of the combat.", whom=whom),
        Verb.END_COMBAT: _("The combat ends."),
    }[effect.verb]


def _players_effect_text(design: Design, ability: Ability, effect: Effect, amount: Value) -> Text | None:
    match effect.verb:
        case Verb.DRAW if isinstance(amount, int):
            return _("{line}.", line=_n("Draw {count} card", "Draw {count} cards", amount))
        case Verb.DRAW:
            return _("Draw {amount} cards.", amount=amount)
        case Verb.DISCARD if isinstance(amount, int):
            return _("{line}.", line=_n("Discard {count} card", "Discard {count} cards", amount))
        case Verb.DISCARD:
            return _("Discard {amount} cards.", amount=amount)
        case Verb.SEARCH if effect.find:
            return _(
                "Search your deck: {wanted}. A planet comes into play, another card into your hand.",
                wanted=filter_text(effect.find),
            )
        case Verb.GAIN:
            gains = (effect.tp, effect.ep, effect.stones, effect.points)
            return _("Gain {gains}.", gains=gains_text([_amount_text(design, ability, each) for each in gains]))
        case Verb.MAY_PAY if effect.price:
            price = price_text(effect.price)
            offer = (
                _("You may pay {price} as an interrupt.", price=price)
                if effect.interrupt
                else _("You may pay {price}.", price=price)
            )
            return joined([offer, *_outcomes(design, ability, effect)])
        case _:
            return None


def _branching_text(design: Design, ability: Ability, effect: Effect, amount: Value) -> Text | None:
    branches = [effects_text(design, ability, branch.effects) for branch in effect.branches]
    match effect.verb:
        case Verb.THEN:
            return _("Then: {line}", line=effects_text(design, ability, effect.then))
        case Verb.IF:
            test = _("Is {amount} at least {least}?", amount=amount, least=effect.at_least)
            return joined([test, *_outcomes(design, ability, effect)])
        case Verb.CHOOSE:
            return _("Choose one: {line}", line=_either(branches))
        case Verb.ON_ROLL:
            faces = (
                f"{each.least}–{each.most}" if each.least < each.most else str(each.most) for each in effect.branches
            )
            lines = [
                _("{label}: {meaning}", label=Verbatim(each), meaning=line)
                for each, line in zip(faces, branches, strict=True)
            ]
            return joined(lines if ability.rolls_first else [_("Roll a d6."), *lines])
        case _:
            return None


def _outcomes(design: Design, ability: Ability, effect: Effect) -> list[Text]:
    so = [_("If so: {line}", line=effects_text(design, ability, effect.then))] if effect.then else []
    return [*so, _("If not: {line}", line=effects_text(design, ability, effect.otherwise))] if effect.otherwise else so


def _change_text(design: Design, ability: Ability, effect: Effect) -> Text:
    if effect.keyword:
        return KEYWORDS[effect.keyword]
    if effect.deed:
        return BANS[effect.deed]
    if effect.verb is Verb.ALLOW_COLOUR:
        return _colours_text(effect.colour)
    if effect.verb is Verb.SUPPRESS:
        return _("no abilities")

    attack, defence = (_amount_text(design, ability, each) for each in (effect.attack, effect.defence))
    return _bonus(_signed(attack), _signed(defence))


def _colours_text(colour: Colour | None) -> Text:
    return _("may also play cards in {colour}", colour=COLOURS[colour]) if colour else _("may play cards of any colour")


def _bonus(attack: Value, defence: Value) -> Text:
    return _("{attack}/{defence}", attack=attack, defence=defence)


def _signed(amount: Value) -> Value:
    return Verbatim(f"{amount:+}") if isinstance(amount, int) else _("+{amount}", amount=amount)


def _amount_text(design: Design, ability: Ability, amount: Amount | None) -> Value:
    if amount is None or amount.measure is Measure.NUMBER:
        return amount.times if amount else 0

    if amount.of is None:
        measured = _("X") if amount.measure is Measure.X else _("(the roll)")
    elif amount.measure is Measure.COUNT:
        things = filter_text(amount.of.each, plural=True) if amount.of.each else AIMS[amount.of.whom]
        measured = _("(count: {things})", things=things)
    else:
        value = _("attack") if amount.measure is Measure.ATTACK else _("defence")
        value = _("printed {value}", value=value) if amount.printed else value
        measured = _("({value}: {whom})", value=value, whom=_aim_text(design, ability, amount.of))

    return measured if amount.times == 1 else _("{count} × {thing}", count=amount.times, thing=measured)


def _aim_text(design: Design, ability: Ability, aim: Aim) -> Text:
    if aim.each:
        return _("all {things}", things=filter_text(aim.each, plural=True))
    if aim.whom is Whom.SELF and design.type in ATTACHMENTS and ability.zone is Zone.PLAY:
        return _("the carrier")
    if aim.whom is Whom.TARGET and len(ability.targets) > 1:
        return _("target 1")
    if aim.whom is Whom.TARGET and (
        ability.targets[0].count > 1 or ability.targets[0].counted_by is not Measure.NUMBER
    ):
        return _("the targets")

    return AIMS[aim.whom]


def _cost_text(cost: Cost) -> Text:
    match cost.verb:
        case CostVerb.PAY:
            return price_text(cost.price)
        case CostVerb.TAP:
            return _("tap: {things}", things=filter_text(cost.of)) if cost.of else _("tap this")
        case CostVerb.SACRIFICE:
            return _("sacrifice: {things}", things=filter_text(cost.of)) if cost.of else _("sacrifice this")
        case CostVerb.DISCARD:
            return _n("discard {count} card", "discard {count} cards", cost.amount)
        case CostVerb.ROLL:
            return _("roll a d6")
        case CostVerb.SPEND_COUNTER:
            return _("{count} × {thing}", count=cost.amount, thing=_("charge counter"))


def _limit_text(limit: Limit) -> Text:
    phase = PHASES[limit.phase] if limit.phase else _("any phase")
    if limit.whose is Side.ANY:
        return phase

    return (
        _("{phase} of your turn", phase=phase) if limit.whose is Side.OWN else _("{phase} of an opponent", phase=phase)
    )


def _point_text(ability: Ability) -> Text:
    subject = filter_text(ability.subject) if ability.subject else _("this card")
    return {
        Point.STACKED: _("in response to an effect"),
        Point.PLAYED: _("when played: {subject}", subject=subject),
        Point.ATTACKED: _("when attacked: {subject}", subject=subject),
        Point.DAMAGED: _("when about to take damage: {subject}", subject=subject),
        Point.DESTROYED: _("when destroyed: {subject}", subject=subject),
        Point.PHASE_START: _("at the start"),
        Point.TURN_END: _("as the turn ends"),
    }[ability.point or Point.STACKED]


def _either(parts: Sequence[Text]) -> Text:
    first, *rest = parts
    return _("{first} or {rest}", first=first, rest=_either(rest)) if rest else first
