"""Why a card that is spelled correctly still could not be played as it is written."""

from collections.abc import Iterator

from data.firestorm.designs import Ability, Design
from data.firestorm.effects import Effect
from data.firestorm.phrases import Aim, Filter
from data.firestorm.words import (
    AIMLESS_VERBS,
    ATTACHMENTS,
    EFFECT_CARDS,
    FIGHTERS,
    LASTING_VERBS,
    PLAYER_VERBS,
    POINTS_WITH_A_SUBJECT,
    TARGETS,
    CardType,
    Colour,
    CostVerb,
    Kind,
    Measure,
    Point,
    Sort,
    Verb,
    Whom,
    Zone,
)

RESERVED = frozenset({"hidden", "alpha", "beta", "gamma", "delta", *Colour})
"""The game's own ids."""


def objections(design: Design) -> Iterator[str]:
    if design.id in RESERVED:
        yield "the game needs this name itself"
    if (design.type in FIGHTERS) != (design.size is not None):
        yield "a ship has a `class`, and an attachment at most a `class_limit`"
    if design.is_planet and (design.cost.total or design.cost.x):
        yield "a planet has no `cost`"
    if design.yields.total and not design.is_planet:
        yield "only a planet has a `yield`"
    if design.type is CardType.BASE and design.colour is Colour.GREEN:
        yield "a base needs a `colour` other than green"
    if design.cargo and (design.type, design.size) != (CardType.SHIP, 2):
        yield "only a class-2 ship has `cargo`"
    if design.class_limit and design.type not in ATTACHMENTS:
        yield "only an attachment has a `class_limit`"
    if design.fixed_target and design.type not in (CardType.PHENOMENON, CardType.ALIEN_TEC):
        yield "only a phenomenon or Alien-Tec has a `fixed_target`"
    if (fixed := design.fixed_target) and (fixed.count > 1 or fixed.scrapped or fixed.what is Sort.EFFECT):
        yield "a `fixed_target` is one card in play, or one player"
    if design.cost.x and design.type not in EFFECT_CARDS:
        yield "only an instant or interrupt costs `x`"
    if design.type in EFFECT_CARDS and not any(ability.zone is Zone.PLAY for ability in design.abilities):
        yield "an instant or interrupt needs an ability"

    for ability in design.abilities:
        yield from _to_ability(design, ability)
        for effect in ability.all_effects:
            yield from _to_effect(design, ability, effect)


def _to_ability(design: Design, ability: Ability) -> Iterator[str]:
    is_in_play = ability.zone is Zone.PLAY and design.type not in EFFECT_CARDS
    on_itself = (CostVerb.TAP, CostVerb.SACRIFICE, CostVerb.SPEND_COUNTER)

    if ability.zone not in (Zone.PLAY, Zone.SCRAP):
        yield "an ability works in `play` or from the `scrap` heap"
    if design.type in EFFECT_CARDS and ability.zone is Zone.PLAY and ability.kind != design.type.value:
        yield f"what is played from an {design.type} is of that kind"
    if not is_in_play and any(cost.verb in on_itself and not cost.of for cost in ability.costs):
        yield "a card that is not in play cannot pay with itself"
    if ability.kind is Kind.INSTANT and ability.point:
        yield "an instant is not played at a time point"
    if ability.kind is Kind.TRIGGERED and ability.point in (None, Point.STACKED):
        yield "a triggered ability needs a time point other than `stacked`"
    if not ability.is_activated and any(cost.verb is not CostVerb.ROLL for cost in ability.costs):
        yield f"a {ability.kind} ability has no costs"
    if ability.subject and ability.point not in POINTS_WITH_A_SUBJECT:
        yield "a `subject` needs the time point played, attacked, damaged or destroyed"
    if ability.point in POINTS_WITH_A_SUBJECT and not (ability.subject or is_in_play):
        yield f"`{ability.point}` needs a `subject`"
    if ability.kind is Kind.PERMANENT and (ability.targets or ability.point):
        yield "a permanent ability has no time point and no targets, but its card may have a `fixed_target`"


def _to_effect(design: Design, ability: Ability, effect: Effect) -> Iterator[str]:
    measures = {amount.measure for amount in effect.amounts}
    has_x = design.cost.x or any(cost.price.x for cost in ability.costs)
    if Measure.X in measures | {target.counted_by for target in ability.targets} and not has_x:
        yield "`x` is used, and no cost has an `x`"

    if ability.kind is Kind.PERMANENT:
        if effect.verb not in LASTING_VERBS:
            yield f"`{effect.verb}` cannot be permanent: give the ability `costs` or a time point"
        if any(
            amount.measure not in (Measure.NUMBER, Measure.COUNT) and not amount.printed for amount in effect.amounts
        ):
            yield "a permanent ability measures by numbers, counts or printed values"

    aim = design.aim_of(ability, effect)
    for each in (aim, *(amount.of for amount in effect.amounts if amount.of)):
        if each.whom in TARGETS[len(ability.targets) :]:
            yield f"there is no `{each.whom}` among the `targets`"
            return
        if each.whom is Whom.IT and ability.point not in POINTS_WITH_A_SUBJECT:
            yield "`it` needs the time point played, attacked, damaged or destroyed"
        if each.whom is Whom.FIXED and not design.fixed_target:
            yield "`fixed` needs a `fixed_target`"
        if each.whom is Whom.OWNER and not (ability.targets or ability.subject):
            yield "`owner` needs a target or a subject"

    if effect.verb not in AIMLESS_VERBS and not _suits(effect.verb, aim, _filter_of(design, ability, aim)):
        yield f"`{effect.verb}` cannot act on `{aim.whom}` here"


def _filter_of(design: Design, ability: Ability, aim: Aim) -> Filter | None:
    if aim.whom in TARGETS:
        return ability.targets[TARGETS.index(aim.whom)]

    return design.fixed_target if aim.whom is Whom.FIXED else aim.each


def _suits(verb: Verb, aim: Aim, wanted: Filter | None) -> bool:
    if aim.whom in (Whom.YOU, Whom.OWNER) or (wanted and wanted.is_of_players):
        return verb in PLAYER_VERBS or verb in (Verb.LOOK, Verb.FORBID)

    if wanted and wanted.what is Sort.EFFECT:
        return verb is Verb.COUNTER

    if aim.whom in (Whom.HAND, Whom.UNDERNEATH) or (wanted and wanted.scrapped):
        return verb is Verb.MOVE

    return verb not in PLAYER_VERBS and verb is not Verb.COUNTER
