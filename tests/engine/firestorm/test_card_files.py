"""A file of cards, as an owner of the real ones might write it."""

import pytest

from data.firestorm.reading import Unreadable, read_cards, starter_set
from engine.firestorm.catalogue import catalogue_of, written

INSTANT = "- name: Zap\n  type: instant\n  abilities:\n    - targets: ship\n      effects:\n        - {}\n"


@pytest.mark.parametrize(("text", "line", "words"), [
    (INSTANT.format("explode"), 6, "unknown word “explode”"),
    (INSTANT.format("damage: {amount: 2, twice: yes}"), 6, "unknown word “twice”"),
    (INSTANT.format("damage: lots"), 6, "unknown word “lots”"),
    (INSTANT.format("grant: flying"), 6, "unknown word “flying”"),
    (INSTANT.format("destroy: each shiny ship"), 6, "unknown word “shiny”"),
    (INSTANT.format("then: [draw,\n            vanish]"), 7, "unknown word “vanish”"),
    (INSTANT.format("on_roll: {0-9: draw}"), 6, "no faces of a die"),
    (INSTANT.format("move"), 6, "`move` needs to"),
    (INSTANT.format("counter"), 1, "`counter` cannot act on `target`"),
    (INSTANT.format("damage: x"), 1, "no cost has an `x`"),
    (INSTANT.format("destroy: target2"), 1, "there is no `target2`"),
    (INSTANT.format("draw").replace("targets: ship", "when: own breakfast"), 4, "unknown word “breakfast”"),
    (INSTANT.format("draw").replace("targets: ship", "costs: [pray]"), 4, "unknown word “pray”"),
    ("- name: Boat\n  type: ship\n  class: 1\n  speed: 3", 4, "unknown word “speed”"),
    ("- name: Boat\n  type: submarine", 2, "unknown word “submarine”"),
    ("- name: Boat\n  type: ship", 1, "a ship has a `class`"),
    ("- type: industry", 1, "“name” is missing"),
    ("- {name: '@everyone', type: industry}", 1, "is no name"),
    ("- {name: Mark 2, type: industry}", 1, "is no name"),
    ("- {name: A, type: industry}\n- {name: a, type: industry}", 2, "there twice"),
    ("name: A\ntype: industry\nname: B", 3, "there twice"),
    ("- {name: A, type: phenomenon, abilities: {effects: draw}}", 1, "cannot be permanent"),
    ("- {name: A, type: industry\n", 2, "no YAML"),
    ("just words", 1, "`word: value`"),
    ("# nothing", 1, "no card"),
])  # fmt: skip
def test_a_fault_is_named_with_its_line(text, line, words):
    with pytest.raises(Unreadable) as unreadable:
        read_cards(text)

    [fault] = unreadable.value.faults
    assert (fault.line, words in fault.reason) == (line, True), fault


def test_line_ends_documents_and_short_forms_make_no_difference():
    short = (
        "- {name: Zap, type: instant, cost: {ep: 1}, abilities: {targets: Enemy class-1 ship, effects: {damage: 2}}}"
    )
    long = "---\r\nname: Zap\r\ntype: instant\r\ncost:\r\n  ep: 1\r\nabilities:\r\n- targets:\r\n"
    long += "  - {what: ship, side: enemy, class: 1}\r\n  effects:\r\n  - damage: {amount: 2}\r\n"

    assert read_cards(long) == read_cards(short)


def test_a_saved_catalogue_is_the_same_cards():
    loaded = catalogue_of(written(starter_set()))

    assert [design.model_dump() for design in loaded.values()] == [design.model_dump() for design in starter_set()]
