"""The starter set covers the vocabulary, and its texts come from its data."""

from collections import Counter

import pytest

from data.firestorm.reading import starter_set
from data.firestorm.words import CardType, CostVerb, EffectPhase, Keyword, Kind, Measure, Point, Side, Sort, Verb, Zone
from engine.core.text import Wording
from engine.firestorm.catalogue import catalogue_of, starter_cards
from engine.firestorm.decks import READY_COLOURS, flaws, ready_deck
from engine.firestorm.glossary import Names
from tests.engine.firestorm.scene import catalogue


def an_ability(test):
    return lambda design: any(map(test, design.abilities))


def an_effect(test):
    return an_ability(lambda ability: any(map(test, ability.all_effects)))


def a_target(test):
    return an_ability(lambda ability: any(map(test, ability.targets)))


def a_phenomenon_with(kind):
    return lambda design: design.type is CardType.PHENOMENON and any(each.kind is kind for each in design.abilities)


FEATURES = {
    **{type_: lambda design, type_=type_: design.type is type_ for type_ in CardType},
    **{word: lambda design, word=word: word in design.keywords for word in Keyword},
    **{f"{kind} phenomenon": a_phenomenon_with(kind) for kind in Kind},
    **{
        phase: an_ability(lambda each, phase=phase: any(limit.phase is phase for limit in each.limits))
        for phase in EffectPhase
    },
    **{
        f"{side} phase": an_ability(lambda each, side=side: any(limit.whose is side for limit in each.limits))
        for side in Side
    },
    **{f"{side} target": a_target(lambda each, side=side: each.side is side) for side in Side},
    **{
        f"interrupt to {point}": an_ability(
            lambda each, point=point: (each.kind, each.point) == (Kind.INTERRUPT, point)
        )
        for point in (Point.STACKED, Point.DESTROYED, Point.DAMAGED, None)
    },
    **{
        verb: an_effect(lambda each, verb=verb: each.verb is verb)
        for verb in (Verb.DOCK, Verb.ALLOW_COLOUR, Verb.SEARCH, Verb.END_COMBAT)
    },
    **{f"cannot {deed}": an_effect(lambda each, deed=deed: each.deed == deed) for deed in ("untap", "hide")},
    "cargo": lambda design: design.cargo,
    "unrestricted": an_ability(lambda each: each.kind is Kind.INSTANT and not each.limits),
    "event-phase trigger": an_ability(lambda each: each.point is Point.PHASE_START),
    "sacrifice": a_target(lambda each: each.sacrifice),
    "player": a_target(lambda each: each.what is Sort.PLAYER),
    "active player": a_target(lambda each: each.what is Sort.ACTIVE_PLAYER),
    "face down": a_target(lambda each: each.face_down),
    "fixed target": lambda design: design.fixed_target,
    "variable target": lambda design: (
        design.type is CardType.PHENOMENON and any(each.targets for each in design.abilities)
    ),
    "several targets": an_ability(lambda each: len(each.targets) > 1),
    "X": lambda design: design.cost.x,
    "die condition": an_ability(lambda each: any(cost.verb is CostVerb.ROLL for cost in each.costs)),
    "roll before targets": a_target(lambda each: each.counted_by is Measure.DIE),
    "free": an_ability(lambda each: [cost.price.total for cost in each.costs if cost.verb is CostVerb.PAY] == [0]),
    "once per turn": an_ability(lambda each: each.once_per_turn),
    "stated duration": an_ability(lambda each: each.duration != "regeneration"),
    "+1/+1": an_effect(lambda each: each.verb is Verb.ADD_COUNTER and each.counter == "boost"),
    "underneath": an_effect(lambda each: each.to is Zone.UNDERNEATH),
    "temporary removal": an_effect(lambda each: each.until),
    "brackets": lambda design: design.has_brackets,
    "from the scrap heap": an_ability(lambda each: each.zone is Zone.SCRAP),
    "class-bound": lambda design: design.class_limit,
    "unlimited": lambda design: design.copies is None,
}


def test_each_feature_is_on_two_cards():
    assert [name for name, has_it in FEATURES.items() if sum(bool(has_it(each)) for each in starter_set()) < 2] == []


def test_there_are_ten_designs_of_each_colour_and_forty_green_ones():
    assert Counter(design.colour for design in starter_set()) == dict.fromkeys(READY_COLOURS, 10) | {"green": 40}


@pytest.mark.parametrize("colour", READY_COLOURS)
def test_a_ready_deck_is_legal_and_in_the_books_proportions(colour):
    cards, deck = catalogue_of(starter_cards()), ready_deck(colour)
    kinds = Counter((cards[card].type, cards[card].size) for card in Counter(deck).elements())

    assert flaws(deck, cards, friendly=False) == []
    assert list(kinds.values()) == [1, 12, 10, 2, 10, 5, 6, 4, 10, 5, 5, 5]
    assert {cards[card].colour for card in deck} == {colour, "green"}


def test_every_card_is_in_a_ready_deck():
    assert {card for colour in READY_COLOURS for card in ready_deck(colour)} == {design.id for design in starter_set()}


@pytest.mark.parametrize(
    ("language", "card", "text"),
    [
        (
            "en",
            "konterversuch",
            (
                "interrupt, green, 1 EP. (in response to an effect) Cost: roll a d6. "
                "Target: effect on the stack. 3–6: Counter the target."
            ),
        ),
        (
            "de",
            "konterversuch",
            (
                "Unterbrechungseffekt, Grün, 1 EP. (als Antwort auf einen Effekt) "
                "Kosten: würfle mit einem W6. Ziel: Effekt im Stapel. 3–6: Neutralisiere das Ziel."
            ),
        ),
        ("en", "war_drums", "phenomenon, red, 4 EP. For all ships (yours): +1/+0."),
    ],
)
def test_a_cards_text_is_made_from_its_data(language, card, text):
    names = Names(catalogue_of(catalogue()))

    assert Wording(names, language)(names.effect(card)) == text


def test_every_starter_card_has_a_german_name_and_text():
    names = Names(catalogue_of(starter_cards()))
    english, german = Wording(names), Wording(names, "de")

    for card in names.cards:
        assert german(card) != english(card)
        assert german(names.effect(card)) != english(names.effect(card))
