"""A new game, the data files, and a short simulated game."""

from collections import Counter
from itertools import islice

import pytest

from data.okima import catalogue
from data.okima.vocabulary import Keyword, Perk, Tally
from engine.hexes import distance
from engine.okima.glossary import COMPONENTS, RULE_TITLES
from engine.okima.lists.actions import RULES as ACTION_RULES
from engine.okima.sheets import is_legal
from engine.simulation.match import Match, Style
from engine.simulation.playthrough import Playthrough
from tests.engine.okima.scene import amounts


@pytest.mark.parametrize(("players", "homes"), [(2, "301 310"), (3, "301 307 313"), (4, "301 304 310 313")])
def test_homes_lie_in_corners_next_to_an_ore_world_and_the_first_round_has_no_politics(players, homes):
    game = Match(1, players, game="okima").set_up()
    ore = [at for at, system in game.systems.items() if system.planet == "ore_world"]

    assert [empire.home for empire in game.empires.values()] == homes.split()
    assert [distance(at, home) for at, home in zip(ore, homes.split(), strict=True)] == [1] * players
    assert (len(game.systems) + len(game.unexplored), set(game.view("red").unexplored.values())) == (37, {"hidden"})
    assert game.empires["red"].stock == amounts("12M 13F 8R 7C 2G 1S")
    assert [each.occasion.message for each in game.awaited] == ["Purchases and moves"] * players


def test_every_action_has_its_rule_and_every_word_its_text():
    assert ACTION_RULES.keys() == catalogue.ACTIONS.keys()
    assert {action.rule for action in catalogue.ACTIONS.values()} <= RULE_TITLES.keys()
    assert (set(Keyword), set(Perk), set(Tally)) == tuple(
        map(set, (catalogue.KEYWORDS, catalogue.PERKS, catalogue.TALLIES))
    )


def test_what_is_stated_names_its_line_and_what_is_named_exists():
    for component in COMPONENTS.values():
        assert bool(component.line) is (component.source != "ours"), component.id
        assert set(component.needs) <= catalogue.TECHNOLOGIES.keys()
        assert {*component.ours, *component.inferred} <= type(component).model_fields.keys()

    ways = [way for card in catalogue.CARDS.values() for bonus in card.bonus for way in bonus.ways]
    assert {thing for way in ways for thing in (way.action, *way.only)} <= {*COMPONENTS, *catalogue.BLUEPRINTS}


def test_fixed_ships_are_legal_designs():
    assert [ship.id for ship in catalogue.FIXED_SHIPS.values() if not is_legal(ship.hull, ship.items)] == []


def test_the_bag_and_the_fields_are_as_large_as_the_design_has_them():
    assert sum(tile.copies for tile in catalogue.TILES.values()) == 32
    assert list(Counter(each.field for each in catalogue.TECHNOLOGIES.values()).values()) == [6, 9, 9, 8, 9, 8, 9]


@pytest.mark.parametrize(("style", "commands"), [(Style.COMPUTER, 18), (Style.RANDOM, 40)])
def test_the_first_rounds_of_a_simulated_game_pass_the_checks_and_the_redeal_test(style, commands):
    playthrough = Playthrough(Match(3, 2, style, redeals=15, game="okima"))

    *_earlier, game = islice(playthrough, commands)

    assert game.round > 2
    assert style is Style.RANDOM or all(len(game.colonies_of(seat)) > 1 for seat in game.seats)
