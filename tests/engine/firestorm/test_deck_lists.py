"""Deck lists as people write them, and the rules of deck building."""

import pytest

from engine.core.question import Refusal
from engine.core.text import Wording
from engine.firestorm.catalogue import catalogue_of, starter_cards
from engine.firestorm.decks import flaws, read_deck, ready_deck, written_out

CARDS = catalogue_of(starter_cards())


@pytest.mark.parametrize("typed", [
    "3x Old Colossus\n1x Salt Desert",
    "Old Colossus x3\r\nSalt Desert",
    "\ufeff# mine\n\nShips:\n  3  old   colossus // big\n\n1 SALZWÜSTE\n",
    "3 × Alter Koloss; salzwueste",
    "3x Old Colossus 1x Salt Desert",
    "Old Colossus x 3 Salt Desert x1",
    "- 2X Old Colossus\n- Old Colossus (1)\n* Salt-Desert",
    "3xOld Colossus,\tSalt Desert\t1, 0 Barrage",
    "Old Colossus 3x\nSalt Desert: 1",
])  # fmt: skip
def test_each_way_of_writing_a_list_gives_the_same_deck(typed):
    assert read_deck(typed, CARDS) == {"old_colossus": 3, "salt_desert": 1}


@pytest.mark.parametrize(("typed", "reason"), [
    ("1x Barrage\n\n3x Old Colosus", "Line 3: there is no card “Old Colosus”. Do you mean Old Colossus?"),
    ("3x", "Line 1 has a number without a card."),
    ("3x Barrage x2", "Line 1 has a number without a card."),
])  # fmt: skip
def test_what_cannot_be_read_is_named_with_its_line(typed, reason):
    with pytest.raises(Refusal) as refusal:
        read_deck(typed, CARDS)

    assert Wording()(refusal.value.reason) == reason


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_deck_that_is_written_out_reads_back(language):
    deck = dict.fromkeys(CARDS, 2)

    assert read_deck(" ".join(written_out(deck, CARDS, language)), CARDS) == deck


@pytest.mark.parametrize(("changes", "friendly", "reason"), [
    ({"foundry_world": 5}, False, "It has 24 planets, and needs 25"),
    ({"foundry_world": 1}, True, None),
    ({"foundry_world": 0}, True, "It has 19 planets, and needs 20"),
    ({"mirage_skiff": 2}, False, "It has 49 other cards, and needs 50 to 80."),
    ({"mirage_skiff": 0}, True, None),
    ({"militia_dart": 30}, False, None),
    ({"militia_dart": 31}, False, "It has 81 other cards"),
    ({"mirage_skiff": 4}, False, "It has Mirage Skiff 4 times, and 3 are allowed."),
    ({"violet_den": 1}, False, "exactly one base planet, and has 2."),
    ({"foundry_world": 0, "ocean_works": 0, "ore_moon": 20}, False, "an industry planet"),
    ({"war_drums": 3}, False, None),
])  # fmt: skip
def test_an_illegal_deck_is_told_why(changes, friendly, reason):
    found = [Wording()(flaw) for flaw in flaws({**ready_deck("blue"), **changes}, CARDS, friendly=friendly)]

    assert [reason in each for each in found] == [True] * bool(reason)
