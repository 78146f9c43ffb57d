"""The complete set-up, and rules 23, 46.1, 53, 70 and 78."""

from collections import Counter

import pytest

from data.ti4 import BASE_BOX, Colour, Phase, Rule, UnitKind
from engine.core.command import advance
from engine.core.question import Refusal
from engine.core.text import Wording
from engine.ti4.editions import OFFERING
from engine.ti4.rules.roles import is_ship
from engine.ti4.setup import Setup, new_game
from tests.actor import refused

SEATS = ["hacan", "muaat", "sol", "letnev", "yssaril", "arborec"]


def set_up(seats=SEATS[:3], seed="seed", **options):
    return new_game(Setup(colours=dict(zip(seats, Colour, strict=False)), **options), seed)


def test_the_speaker_is_drawn_by_lot():
    """Step 1."""
    assert {set_up(seed=str(seed)).speaker for seed in range(12)} == set(SEATS[:3])


@pytest.mark.parametrize(
    "colours",
    [
        {"sol": 0, "hacan": 1},
        {"sol": 0, "hacan": 1, "muaat": 1},
        {"sol": 0, "hacan": 1, "lazax": 2},
    ],
    ids=["two players", "a colour twice", "an unknown faction"],
)
def test_a_table_that_the_box_does_not_provide_for_is_refused(colours):
    """Steps 2 to 4."""
    with refused(Rule.SETUP):
        new_game(Setup(colours={seat: list(Colour)[index] for seat, index in colours.items()}), "seed")


@pytest.mark.parametrize("faction", BASE_BOX.factions)
def test_a_faction_starts_with_what_its_sheet_lists(faction):
    """Steps 3 to 5 and 11; 46.1, 47, 67.1 and 78.5."""
    game = set_up([faction, *[seat for seat in SEATS if seat != faction][:2]])
    player, units = game.players[faction], game.units_of(faction)

    assert game.systems[player.home].number == BASE_BOX.factions[faction].home_tile
    assert game.planets_of(faction) == game.planets_in(player.home)
    assert not any(card.exhausted for card in game.planets.values())
    assert Counter(unit.kind for unit in units) == BASE_BOX.factions[faction].starting_units
    assert {unit.system for unit in units} == {player.home}
    assert player.technologies == list(BASE_BOX.factions[faction].starting_technologies)
    assert list(player.tokens.values()) == [3, 3, 2]
    assert (len(player.notes), player.points, player.commodities, player.action_cards) == (5, 0, 0, [])

    floating = {UnitKind.SPACE_DOCK} if faction == "saar" else set()
    assert all((unit.planet is None) is (is_ship(game, unit) or unit.kind in floating) for unit in units)


@pytest.mark.parametrize(("players", "goods"), [(3, [0] * 3), (4, [0] * 4), (5, [0, 2, 4, 2, 0]), (6, [0] * 6)])
def test_only_the_crowded_homes_of_five_players_get_trade_goods(players, goods):
    """Step 6."""
    assert [player.trade_goods for player in set_up(SEATS[:players]).players.values()] == goods


def test_the_common_material_is_laid_out():
    """Steps 6 to 10 and 12; 53.1."""
    game = set_up()

    assert game.planets["mecatol_rex"].system == "000"
    assert (game.planets["mecatol_rex"].owner, game.custodians_taken_by) == (None, None)
    assert (len(game.action_deck.cards), len(game.agenda_deck.cards), len(game.secret_deck.cards)) == (80, 50, 20)
    assert game.strategy_cards == dict.fromkeys(BASE_BOX.strategy_cards, 0)
    assert [BASE_BOX.objectives[card].stage for card in game.unrevealed_objectives] == [1] * 5 + [2] * 5
    assert game.action_deck.cards != set_up(seed="another").action_deck.cards


def test_everyone_keeps_one_of_two_secrets_and_then_two_objectives_are_revealed(scene):
    """Step 12."""
    game = set_up()
    advance(game)
    scene.restore(game.save())
    assert [len(player.secrets) for player in scene.game.players.values()] == [2, 2, 2]
    assert scene.game.objectives == []

    scene.play_on("strategy_card")

    game = scene.game
    assert [len(player.secrets) for player in game.players.values()] == [1, 1, 1]
    assert len(game.secret_deck.cards) == 17
    assert [BASE_BOX.objectives[card].stage for card in game.objectives] == [1, 1]
    assert (game.phase, scene.awaited) == (Phase.STRATEGY, {game.speaker: "strategy_card"})


def test_the_goal_is_from_eight_to_fourteen_points():
    """Step 12."""
    assert (set_up().goal, set_up(edition=OFFERING.edition(options={"points": 14})).goal) == (10, 14)
    with pytest.raises(Refusal) as refusal:
        OFFERING.edition(options={"points": 15})

    assert Wording()(refusal.value.reason) == "Victory points is a number from 8 to 14."


def test_a_colour_has_fifty_nine_pieces():
    """23.2."""
    assert {kind.value: kind.pieces for kind in BASE_BOX.unit_kinds} == {
        "space_dock": 3,
        "pds": 6,
        "destroyer": 8,
        "cruiser": 8,
        "war_sun": 2,
        "infantry": 12,
        "fighter": 10,
        "carrier": 4,
        "dreadnought": 5,
        "flagship": 1,
    }


def test_a_home_that_touches_no_tile_is_part_of_the_board(scene):
    """70.1 and 88.4."""
    creuss = scene.seat("creuss", units={"301": "carrier", "201": "dreadnought"})

    creuss.activate(creuss.sheet.home)

    assert creuss.options == ["carrier/301"]
