"""Scenes in which Sol explores."""

from engine.ti4.rules.exploration import ExploreFrontier
from engine.ti4.rules.planets import value_of
from tests.actor import id_of

CULTURAL, HAZARDOUS, INDUSTRIAL = "Quann", "Vefut II", "Tar'mann"
"""Only the last has a specialty."""


def explore(scene, planet, card, *, troops="2 infantry", fleet="carrier", **holdings):
    """Sol lands on a planet in 101 that nobody controls, and draws a card."""
    scene.tiles({"101": planet})
    sol = scene.seat("sol", units={"101": f"{fleet}, {troops}", **holdings.pop("units", {})}, **holdings)
    scene.finds(card)

    sol.activate("101")
    sol.take_suggestion("land")
    return sol


def explore_frontier(scene, *cards, **holdings):
    """Sol explores the token in 101, as if by an ability, and is then to take an action."""
    sol = scene.seat("sol", **holdings)
    scene.frontier("101")
    scene.finds(*cards)
    scene.interrupt(ExploreFrontier(player="sol", system="101"))
    return sol


def values(scene, planet):
    value = value_of(scene.game, id_of(planet))
    return value.resources, value.influence
