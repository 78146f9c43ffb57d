from engine.core.decks import Deck
from engine.core.dice import Chance


def test_an_empty_deck_is_made_anew_from_its_discards_and_not_from_what_is_purged():
    deck = Deck(name="spells", cards=["bolt"], discards=["ward", "veil"], purged=["wish"])

    first, *others = deck.draw(Chance(seed="seed"), count=4)

    assert (first, sorted(others)) == ("bolt", ["veil", "ward"])
    assert deck == Deck(name="spells", purged=["wish"])


def test_a_card_that_was_seen_waits_for_the_player_who_saw_it():
    chance = Chance(seed="seed", seen=[("bolt", "ann")])
    deck = Deck(name="spells", cards=["bolt", "ward", "veil"])

    assert deck.draw(chance, viewer="bob") == ["ward"]
    assert deck.draw(chance, viewer="ann") == ["bolt"]
    assert chance.seen == []


def test_a_card_that_waits_goes_to_another_player_if_it_is_the_last():
    chance = Chance(seed="seed", seen=[("bolt", "ann")])

    assert Deck(name="spells", cards=["bolt"]).draw(chance, viewer="bob") == ["bolt"]
    assert chance.seen == []
