"""Orders and plans on the panel."""

import pytest

from bot.panels.sketch import Sketch
from data.ti4 import Phase
from engine.core.command import ORDERS
from tests.bot.panels.hands_on import HandsOn
from tests.bot.panels.test_clicks import Open


def orders_panel(scene, seat):
    return HandsOn(scene, seat, Sketch(opening=ORDERS))


@pytest.fixture
def waiting(scene):
    """It is Sol's turn. Hacan could take Abyz and Fria next."""
    scene.auto_pass = False
    scene.tiles({"203": "Abyz"})
    sol = scene.seat("sol", units={"301": "carrier"}, hand=["Flank Speed"], strategy_cards=["Trade"])
    hacan = scene.seat("hacan", units={"304": "carrier", "Arretze": "2 infantry"})
    xxcha = scene.seat("xxcha", hand=["Morale Boost"])
    return sol, hacan, xxcha


def test_orders_are_listed_with_their_ends_and_taken_back(scene, waiting):
    _sol, hacan, _xxcha = waiting
    hacan.order("react/round")
    hacan.order("pass/turn")
    panel = orders_panel(scene, "hacan")
    assert "Ends with this round" in panel.screen.body
    assert "Ends then" in panel.screen.body
    assert "no orders" in orders_panel(scene, "xxcha").screen.body

    panel.pick("Pass on reactions, except")
    panel.press("Confirm")

    assert [order.split()[1] for order in hacan.orders] == ["when"]


def test_a_reaction_offers_a_standing_pass_in_one_click(scene, waiting):
    sol, _hacan, xxcha = waiting
    sol.activate("101")
    assert "Pass all this round" not in HandsOn(scene, "sol").buttons, "it would not hold in Sol's own turn"
    sol.play("Flank Speed")

    panel = HandsOn(scene, "xxcha")
    panel.press("Pass until my next turn")

    assert xxcha.question is None
    assert "Ends at your next turn" in panel.screen.body


def test_a_turn_is_planned_on_the_usual_panel_and_played_when_due(scene, waiting):
    sol, hacan, _xxcha = waiting
    panel = HandsOn(scene, "hacan")
    panel.press("Plan my next turn")
    panel.pick("203")
    assert panel.screen.title.startswith("Plan · Move into 203")
    panel.press("Confirm all")

    assert "> Hacan activates 203" in orders_panel(scene, "hacan").screen.body
    assert "Plan my next turn" not in panel.buttons
    assert "abyz" not in hacan.planets

    scene.auto_pass = True
    sol.activate("101")
    scene.play_on(until="end_turn")
    sol.end_turn()
    assert "abyz" in hacan.planets


def test_a_secondary_is_planned(scene, waiting):
    sol, hacan, _xxcha = waiting
    panel = HandsOn(scene, "hacan")
    panel.press("Plan a secondary")
    panel.press("Trade")
    panel.press(next(label for label in panel.buttons if label.startswith("Follow")))
    panel.press("Confirm")

    sol.play("Trade")
    scene.play_on()

    assert hacan.sheet.commodities == 6


def test_a_vote_is_given_ahead(scene):
    scene.seat("sol")
    hacan = scene.seat("hacan")
    scene.seat("letnev")
    scene.start(Phase.AGENDA, agendas=["Mutiny"])

    panel = HandsOn(scene, "sol")
    panel.press("Vote now")
    panel.press("Against")
    panel.press("Confirm")

    assert hacan.topic == "vote"
    assert "Vote now" not in panel.buttons
    assert "Vote on Mutiny as planned" in panel.screen.body


def test_a_battle_offers_to_go_on_without_the_player(scene):
    sol = scene.seat("sol", units={"301": "2 cruisers, destroyer"})
    hacan = scene.seat("hacan", units={"201": "carrier, cruiser, 2 fighters"})
    scene.dice(1, 1, 10, 10, 1, 10, 1, 1, 1, *[10] * 9)
    sol.attack("201", with_="2 cruisers, destroyer")
    scene.play_on(until="assign_hits")

    panel = HandsOn(scene, "hacan")
    assert len(panel.screen.rows) <= 5
    panel.press("Fight on without me")
    assert "use no cards" in panel.screen.body
    panel.press("Confirm")

    assert hacan.topic != "assign_hits"


@pytest.mark.parametrize(("manner", "dice_left"), [("always", []), ("never", [1])])
def test_space_cannon_offers_always_and_never(scene, manner, dice_left):
    scene.tiles({"201": "Abyz"})
    sol = scene.seat("sol", units={"301": "cruiser"})
    hacan = scene.seat("hacan", units={"Abyz": "pds"})
    scene.dice(1)
    sol.attack("201", with_="cruiser")

    panel = HandsOn(scene, "hacan")
    panel.press(next(label for label in panel.buttons if label.lower() == f"space cannon: {manner}"))
    panel.press("Confirm")

    assert (hacan.question, scene.dice_left) == (None, dice_left)


def test_every_kind_of_order_can_be_completed(scene, waiting):
    scene.game.players["hacan"].action_cards += ["sabotage", "experimental_battlestation"]
    kinds = orders_panel(scene, "hacan").items
    assert len(kinds) >= 10

    for kind in kinds:
        panel = orders_panel(scene, "hacan")
        panel.pick(kind)
        while panel.sketch is not None:
            assert panel.clicks < 20, kind
            ways = [label for label in panel.buttons if label.startswith("Confirm")]
            if not ways and panel.menus and not panel.sketch.picks:
                panel.pick(panel.items[0])
            else:
                panel.press((ways or list(panel.buttons))[0])

    assert len(scene.game.orders["hacan"]) >= 6


@pytest.fixture
async def seated(table, scene, waiting):
    await table.put(scene.game)
    return table


async def test_an_order_is_given_privately_and_the_list_comes_back(seated):
    before = [(message.id, message.content) for message in seated.public()]
    panel = Open(seated, seated.bob, await seated.slash(seated.bob, "orders"))

    await panel.pick("Pass when my turn comes")
    await panel.press("Confirm")

    assert panel.title == "Your orders"
    assert "Pass when your turn comes" in panel.stored.embeds[0]["description"]
    assert [(message.id, message.content) for message in seated.public()] == before


async def test_typed_commands_go_into_a_plan(seated):
    await seated.answer("sol", {"tactical_action": 1})
    await seated.answer("sol", {"203": 1})
    await seated.slash(seated.bob, "plan")
    await seated.slash(seated.bob, "move", units="cv, 2 gf to 203")
    await seated.slash(seated.bob, "land", units="2 gf fria")

    panel = Open(seated, seated.bob, await seated.slash(seated.bob, "plan"))
    assert "Fria" in panel.stored.embeds[0]["description"]
    await panel.press("Confirm · End turn")

    [plan] = (await seated.game()).orders["hacan"]
    assert {"infantry/fria": 2} in [chosen.answer for chosen in plan.chosen]


@pytest.mark.parametrize(("what", "reason"), [("plan/turn", "If it is your turn now"), ("plan/vote", "an agenda")])
async def test_what_cannot_be_planned_is_explained(seated, what, reason):
    assert reason in (await seated.slash(seated.alice, "plan", what=what)).content


@pytest.mark.parametrize("card", ["Sabotage", "Morale Boost"])
async def test_an_answer_can_be_held_with_or_without_a_card(table, scene, card):
    scene.auto_pass = False
    sol = scene.seat("sol", units={"301": "carrier"}, hand=["Flank Speed"])
    hacan = scene.seat("hacan", hand=["Direct Hit"])
    scene.seat("xxcha", hand=[card])
    scene.start(options={"secrecy": "strict"})
    sol.activate("101")
    sol.play("Flank Speed")
    hacan.decline()
    await table.put(scene.game)
    first = (await table.game()).question_for("xxcha").id

    panel = await Open.by(table, table.carol)
    await panel.press("Wait and see")
    if panel.title == "Confirm this?":
        await panel.press("Confirm")

    again = (await table.game()).question_for("xxcha")
    assert again.id != first
    assert not again.holdable


@pytest.mark.parametrize("card", ["Sabotage", "Morale Boost"])
async def test_a_player_can_stand_aside_with_or_without_a_card(table, scene, card):
    scene.auto_pass = False
    sol = scene.seat("sol", units={"301": "carrier"}, hand=["Flank Speed"])
    scene.seat("hacan", hand=["Direct Hit"])
    scene.seat("xxcha", hand=[card])
    scene.start(options={"secrecy": "strict"})
    sol.activate("101")
    sol.play("Flank Speed")
    await table.put(scene.game)

    panel = await Open.by(table, table.carol)
    await panel.press("Pass, whatever others play")
    if panel.title == "Confirm this?":
        await panel.press("Confirm")

    game = await table.game()
    assert list(game.stack[-1].branches["xxcha"].replies["xxcha"].values()) == [{"stand_aside": 1}]


@pytest.mark.parametrize("card", ["Morale Boost", "Veto"])
def test_a_defender_has_the_same_ways_to_pass_with_or_without_a_card(scene, card):
    scene.auto_pass = False
    sol = scene.seat("sol", units={"101": "cruiser"}, hand=["Sabotage"])
    scene.seat("hacan", units={"102": "cruiser", "103": "carrier"}, hand=[card])
    scene.start(prepare=lambda game: setattr(game, "briefed", ["hacan", "sol"]), options={"secrecy": "strict"})
    sol.attack("102", with_="cruiser")
    assert scene.awaited == {"sol": "react", "hacan": "react"}

    panel = HandsOn(scene, "hacan")

    assert "Wait and see" in panel.buttons
    assert "Pass, whatever others play" in [*panel.buttons, *panel.items]


def test_no_way_to_pass_skips_the_briefing(scene):
    scene.auto_pass = False
    sol = scene.seat("sol", units={"301": "carrier"}, hand=["Flank Speed"])
    scene.seat("hacan", hand=["Direct Hit"])
    scene.seat("xxcha", hand=["Public Disgrace"])
    sol.activate("101")
    sol.play("Flank Speed")
    ways = {"Wait and see", "Pass, whatever others play"}

    panel = HandsOn(scene, "xxcha")
    assert not ways & panel.buttons.keys()

    panel.press("Ask me when I can play it")
    assert ways <= panel.buttons.keys()


async def test_draft_picks_are_ranked(server):
    people = {person.id: person for person in (server.alice, server.bob, server.carol)}
    await server.slash(server.alice, "game create", seats=3)
    for person in (server.bob, server.carol):
        await server.slash(person, "game join")
    await server.slash(server.alice, "map milty")
    await server.slash(server.alice, "game start")
    first = (await server.game()).questions[0].seat
    seat, player = next(each for each in (await server.record()).seated.items() if each[0] != first)

    panel = await Open.by(server, people[player.user_id])
    await panel.press("Rank my picks")
    await panel.pick("Slice A")
    await panel.press("That is all")
    await panel.press("Confirm")

    assert (await server.game()).orders[seat][0].wishes == ["a"]
    assert "At each of your picks" in panel.stored.embeds[0]["description"]
