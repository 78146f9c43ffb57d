"""Rules 35 and 38 of reference 2.0."""

import pytest

from data.ti4 import Colour, DeckId, Terrain
from engine.core.draft import Draft
from engine.ti4.editions import OFFERING
from engine.ti4.glossary import Names
from engine.ti4.rules.exploration import frontiers
from engine.ti4.setup import Setup, new_game
from tests.engine.ti4.exploring import values


def test_a_planet_that_nobody_held_is_explored_with_the_deck_of_its_trait(scene):
    scene.tiles({"101": "Wellon"})
    sol = scene.seat("sol", units={"101": "carrier, infantry"})
    scene.finds("Cultural Relic Fragment", "Industrial Relic Fragment")

    sol.activate("101")
    sol.take_suggestion()

    assert scene.game.players["sol"].fragments == ["industrial_relic_fragment"]
    assert scene.game.decks[DeckId.INDUSTRIAL].discards == []
    assert "explores Wellon: Industrial Relic Fragment" in scene.log()
    assert scene.awaited == {"sol": "end_turn"}


def test_a_planet_that_is_taken_from_another_player_is_not_explored(scene):
    scene.tiles({"101": "Wellon"})
    sol = scene.seat("sol", units={"101": "carrier, infantry"})
    scene.seat("hacan", planets=["Wellon"])
    scene.finds("Industrial Relic Fragment")

    sol.activate("101")
    sol.take_suggestion()

    assert scene.game.planets["wellon"].owner == "sol"
    assert scene.game.players["sol"].fragments == []


def test_mecatol_rex_has_no_trait_and_is_not_explored(scene):
    sol = scene.seat("sol", units={"000": "carrier, infantry"}, trade_goods=6)

    sol.activate("000")
    sol.land("infantry on Mecatol Rex")
    scene.play_on()

    assert "mecatol_rex" in sol.planets
    assert "explores" not in scene.log()


def test_an_empty_deck_is_made_anew_from_its_discards(scene):
    scene.tiles({"101": "Abyz"})
    sol = scene.seat("sol", units={"101": "carrier, 2 mechs"})
    scene.finds("Core Mine")

    sol.activate("101")
    sol.take_suggestion("land")

    assert sol.sheet.trade_goods == 2
    assert scene.game.decks[DeckId.HAZARDOUS].discards == ["core_mine"]


def test_the_order_of_exploring_is_a_fine_point(scene):
    scene.tiles({"101": "Abyz"})
    sol = scene.seat("sol", units={"101": "carrier, 2 infantry"})
    scene.finds("Rich World", "Mining World")
    sol.order("fine_points")

    sol.activate("101")
    sol.take_suggestion("land")
    sol.choose("Fria")

    assert scene.game.attachments == {"rich_world": "fria", "mining_world": "abyz"}


def test_a_draft_stops_where_a_card_is_drawn(scene):
    scene.tiles({"101": "Wellon"})
    scene.seat("sol", units={"101": "carrier, infantry"})
    scene.finds("Abandoned Warehouses")

    answers = [{"tactical_action": 1}, {"101": 1}, {"infantry/wellon": 1}]
    draft = Draft.of(scene.game.view("sol"), "sol", scene.game.question_for("sol").id, answers)
    assert draft.question is None

    scene.submit(draft.command())
    assert scene.awaited == {"sol": "reward"}


@pytest.mark.parametrize(("sets", "cards", "relics"), [(["pok"], 74, 10), (["pok", "codex"], 80, 16), ([], 0, 0)])
def test_a_new_game_has_the_decks_of_its_sets_and_a_token_wherever_there_is_no_planet(sets, cards, relics):
    colours = dict(zip(["sol", "creuss", "hacan"], Colour, strict=False))
    game = new_game(Setup(colours=colours, edition=OFFERING.edition(sets)), "seed")
    sizes = {name: len(deck.cards) for name, deck in game.decks.items()}
    empty = [system for system in game.systems if not game.planets_in(system)]

    assert sum(sizes.get(terrain.deck, 0) for terrain in Terrain) == cards
    assert sizes.get(DeckId.RELICS, 0) == relics
    assert frontiers(game) == (empty if sets else [])


def test_an_attachment_stays_with_a_planet_that_changes_hands(scene):
    scene.tiles({"101": "Quann"})
    scene.attach("Dyson Sphere", "Quann")
    sol = scene.seat("sol", units={"101": "carrier, infantry"})
    scene.seat("hacan", planets=["Quann"])

    sol.activate("101")
    sol.take_suggestion("land")

    assert values(scene, "Quann") == (4, 2)
    assert "Dyson Sphere" in scene.words(Names(scene.game).effect("quann"))


def test_an_eliminated_players_fragments_are_discarded_and_their_relics_purged(scene):
    sol = scene.seat("sol", units={"304": "carrier, 3 infantry"})
    scene.seat("hacan", fragments=["Cultural Relic Fragment"], relics=["The Codex"])

    sol.activate("304")
    sol.take_suggestion("land")

    assert scene.game.players["hacan"].eliminated
    assert scene.game.decks[DeckId.CULTURAL].discards == ["cultural_relic_fragment"]
    assert scene.game.decks[DeckId.RELICS].purged == ["the_codex"]
