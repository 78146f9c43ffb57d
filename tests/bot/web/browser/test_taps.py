"""Each kind of question, and each way of starting, played by taps."""

import pytest
from playwright.sync_api import expect

from bot.games.registry import installed
from tests.bot.web import positions
from tests.bot.web.browser.window import DESKTOP, PHONE
from tests.tug.module import MODULE as TUG

THREE_PLAYERS = "22 44 19 42 24 45 0 -1 -1 -1 0 -1 -1 -1 0"

on_both = pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])


@on_both
def test_a_system_is_activated_ships_move_and_troops_land_by_taps_on_the_map(room, scene, device):
    room.lay(positions.expansion(scene), ["Alice", "Bob"])
    sol = room.open(device).enter()

    sol.tap_map("201")
    sol.tap_map("sol/destroyer/301")
    sol.tap_map("jord")
    assert sol.counts() == {"Carrier": 1, "Destroyer": 1, "Infantry (Jord)": 3}

    sol.press("Step by step")
    sol.tap(".choice:has-text('Abyz') [data-step=minus]")
    before = sol.counts()["Infantry (Fria)"]
    sol.tap_map("fria")
    assert sol.counts()["Infantry (Fria)"] == before + 1

    sol.tap("#answer .confirm")
    expect(sol(".latest")).to_contain_text("Sol takes Fria")
    expect(sol("#waits")).to_have_text("Waiting for Hacan")


@on_both
def test_units_are_produced_and_paid_for_with_the_planets_that_are_ticked(room, scene, device):
    room.lay(positions.expansion(scene), ["Alice", "Bob"])
    sol = room.open(device).enter()
    sol.tap_map("301")
    sol.press("Step by step")
    assert sol.counts() == {"Jord (4)": 1}
    expect(sol(".target.taken")).to_have_attribute("data-region", "jord")

    sol.tap_map("jord")
    sol.tap_map("wellon")
    expect(sol("#answer .confirm")).to_have_count(0)
    sol.tap(".choice:has-text('Trade goods') [data-step=plus]")
    sol.tap(".choice:has-text('Trade goods') [data-step=plus]")
    sol.tap("#answer .confirm")

    expect(sol(".latest")).to_contain_text("Sol pays with Wellon and 2 trade goods")
    expect(sol("#holdings")).to_contain_text("4 Res.")


@on_both
def test_a_vote_is_cast_with_a_choice_of_one_and_a_choice_of_several(room, scene, device):
    room.lay(positions.vote(scene), ["Alice", "Bob"])
    sol = room.open(device).enter()
    expect(sol(".context")).to_contain_text("Fleet Regulations")

    sol.choose("Against")
    sol.play_until(".latest :text('Sol casts')")

    expect(sol(".latest")).to_contain_text("Against")


def test_a_battle_shows_its_dice_while_hits_are_assigned(room, scene):
    room.lay(positions.battle(scene))
    sol = room.open().enter()
    sol.tap_map("201")
    expect(sol(".forecast")).to_contain_text("Sol wins in space")

    sol.press("Step by step")
    sol.tap(".choice:has-text('Round by round')")
    sol.play_until(".choice:has-text('Damage')")
    sol.read()

    expect(sol("#tray .die")).to_have_text(["9", "2", "8", "1"])
    expect(sol("#tray .die[data-hit]")).to_have_text(["9", "8"])
    expect(sol("[data-region='sol/dreadnought/201']")).to_be_in_viewport()


def test_a_slow_double_tap_does_not_answer_the_next_question(room, scene):
    room.lay(positions.expansion(scene), ["Alice", "Bob"])
    sol = room.open().enter()
    sol.tap_map("201")
    sol.page.clock.pause_at(sol.page.evaluate("Date.now()") / 1000 + 60)
    spot = sol.middle_of("button:text-is('Step by step')")

    for pause in (600, 1000):
        sol.tap_at(*spot)
        sol.settle()
        expect(sol.question).to_contain_text("Land")
        sol.page.clock.run_for(pause)

    sol.tap_at(*spot)
    expect(sol.question).to_have_text("Finish your turn")


def test_the_map_is_moved_and_asked_what_is_on_it(room, scene):
    room.lay(positions.expansion(scene), ["Alice", "Bob"])
    sol = room.open(DESKTOP).enter()
    mouse, mecatol = sol.page.mouse, "[data-region='000']"
    x, y = sol.middle_of(mecatol)
    width = sol(mecatol).bounding_box()["width"]

    mouse.move(x, y)
    mouse.down()
    mouse.move(x - 80, y + 40, steps=2)
    mouse.up()
    assert sol.middle_of(mecatol) == pytest.approx((x - 80, y + 40), abs=1)
    expect(sol("#inspector")).to_be_hidden()

    with sol.page.expect_event("console", lambda message: message.text == "wheel"):
        sol.page.evaluate("addEventListener('wheel', () => console.log('wheel'))")
        mouse.wheel(0, -300)
    assert sol(mecatol).bounding_box()["width"] > 1.5 * width

    sol.tap_map("000")
    expect(sol("#inspector")).to_contain_text("Mecatol Rex 1/6")
    expect(sol.question).to_have_text("Take an action")
    sol.tap("#inspector .choice")
    expect(sol("#options")).to_contain_text("Sol activates 000 Mecatol Rex")


def test_two_fingers_zoom_the_map_and_one_that_is_held_asks_what_is_lit(room, scene):
    room.lay(positions.expansion(scene), ["Alice", "Bob"])
    sol = room.open().enter()
    (x, y), width = sol.middle_of("#viewport"), sol("#picture").bounding_box()["width"]
    fingers = sol.page.context.new_cdp_session(sol.page)

    for kind, spread in (("touchStart", 30), ("touchMove", 45), ("touchMove", 60), ("touchEnd", 0)):
        points = [{"x": x + side * spread, "y": y, "id": side + 1} for side in (-1, 1) if spread]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    assert sol("#picture").bounding_box()["width"] == pytest.approx(2 * width, rel=0.05)
    expect(sol("#inspector")).to_be_hidden()

    sol.tap("#fit")
    x, y = sol.middle_of("[data-region='201']")
    sol.page.evaluate("addEventListener('contextmenu', (event) => event.isTrusted && event.stopPropagation(), true)")
    fingers.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    sol.read()
    expect(sol("#inspector")).to_contain_text("Abyz")

    # So far it was as on iOS. Android also sends this.
    sol("#viewport").dispatch_event("contextmenu")
    fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    sol.settle()
    expect(sol("#inspector")).to_contain_text("Abyz")
    expect(sol.question).to_have_text("Take an action")


def test_the_end_shows_the_score_and_the_chart_and_can_be_replayed(room, scene):
    room.lay(positions.last_point(scene))
    sol = room.open().enter()
    sol.press("Confirm")

    expect(sol.question).to_have_text("Sol has won.")
    expect(sol(".standings b")).to_have_text(["10 points", "4 points", "0 points"])
    expect(sol("#options img")).to_be_visible()

    sol.press("Replay")
    sol("input[type=range]").fill("0")
    expect(sol(".badge b")).to_have_text(["9", "4", "0"])
    sol.tap("#close-drawer")
    expect(sol(".badge b")).to_have_text(["10", "4", "0"])


def test_hot_seat_leaves_nothing_of_one_person_for_the_next(room, scene):
    room.lay(positions.expansion(scene), ["Alice", "Bob"])
    screen, bobs_own = room.open(DESKTOP).enter(), room.open(PHONE, "table/1-2/").enter()
    screen.type("/activate 201")
    screen.tap("#answer .confirm")
    expect(bobs_own("#waits")).to_have_text("Your move")

    screen("#line").fill("/play my secret")
    screen.question.click()
    screen("#answer a").click()
    expect(screen("dialog.curtain")).to_contain_text("The screen is for Bob (Hacan)")
    screen.press("Show my seat")

    expect(screen(".badge[data-you]")).to_contain_text("Hacan")
    expect(screen("#line")).to_have_value("")


def test_a_refusal_and_a_lost_connection_show_above_the_panel(room, scene):
    room.lay(positions.expansion(scene), ["Alice", "Bob"])
    sol = room.open().enter()
    sol.type("/activate nowhere")
    expect(sol("#alert")).to_be_in_viewport()
    expect(sol("#line")).to_have_value("/activate nowhere")

    sol.page.context.set_offline(True)
    sol("#tabs [data-key=aside]").tap()
    expect(sol("#connection")).to_be_in_viewport()

    sol.page.context.set_offline(False)
    sol.read()
    expect(sol("#connection")).to_be_hidden()


def test_a_newcomers_hints_can_be_dismissed_for_good(room, scene):
    room.lay(positions.expansion(scene), ["Alice", "Bob"])
    sol = room.open(hints=True).enter()
    expect(sol("#hint")).to_contain_text("Tap a glowing system")

    sol.press("No more hints")
    sol.page.reload()
    sol.settle()
    sol.tap_map("201")

    expect(sol("#hint")).to_be_hidden()


def start(window, **choices):
    window("#menu").tap()
    window("dialog .onward").tap()
    expect(window("dialog .confirm")).to_be_enabled()
    for name, label in choices.items():
        with window.page.expect_response("**/offer"):
            window(f"[name={name}]").select_option(label=label)


def test_each_way_of_making_a_galaxy_reaches_its_first_choice(room, scene):
    room.lay(positions.last_point(scene))
    window = room.open().enter()
    ways = {
        "Generated": "secret objective",
        "Map string": "secret objective",
        "Tile by tile": "tile",
        "Milty draft": "pick",
    }

    for number, (way, question) in enumerate(ways.items(), 2):
        start(window, players="3", way=way)
        if way == "Map string":
            window("[name=string]").fill(THREE_PLAYERS)

        window("dialog .confirm").tap()
        window.page.wait_for_url(f"**/table/{number}-1/")
        window.settle()
        expect(window.question).to_contain_text(question)
        expect(window("#picture")).to_be_in_viewport()

    # A slice is brought close enough to be read before it is taken.
    lot = window(".target").first.get_attribute("data-region")
    window.tap_map(lot)
    assert window(f"[data-region='{lot}']").bounding_box()["width"] > 220
    window.tap("#inspector .choice")
    window.press("Confirm")
    expect(window(".badge[data-you]")).to_contain_text(f"Slice {lot.upper()}")


def test_a_game_without_a_board_is_started_and_played_to_its_end(room, scene, monkeypatch):
    room.lay(positions.last_point(scene))
    monkeypatch.undo()
    monkeypatch.setattr("bot.host.lobby.fresh_seed", lambda: "rope")
    with installed(TUG):
        window = room.open().enter()
        start(window, game="Tug of War", players="2")
        window("[name=paces]").select_option(label="2")
        window("dialog .confirm").tap()
        window.page.wait_for_url("**/table/2-1/")
        window.settle()

        window.play_until(".standings")

        expect(window.question).to_contain_text("has won")
