"""Rules 35 and 38 of reference 2.0."""

from data.ti4 import DeckId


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
