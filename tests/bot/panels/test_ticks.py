"""What is ticked or picked in a menu is what the buttons take."""

from bot.panels.screen import Tone
from engine.core.question import Pay, Refusal
from engine.core.text import _
from tests.bot.panels.hands_on import HandsOn
from tests.bot.panels.test_clicks import Open


def paying(scene):
    scene.tiles({"201": "Zohbat", "202": "Tequ'ran"})
    return scene.seat("sol", units={"Jord": "space dock"}, planets=["Zohbat", "Tequ'ran"], trade_goods=2)


def payment_for_a_dreadnought(scene):
    paying(scene)
    sol = HandsOn(scene, "sol")
    sol.pick("301")
    sol.pick("Dreadnought")
    sol.press("Step by step")
    return sol


def green(panel):
    return [label for label, button in panel.buttons.items() if button.tone is Tone.FINAL]


def test_a_menu_without_ticks_names_the_suggestion_that_the_green_button_takes(scene):
    sol = payment_for_a_dreadnought(scene)
    assert sol.menus[0].placeholder.startswith("Suggested: Jord")

    sol.press("Confirm all")
    assert scene.game.planets["jord"].exhausted


def test_unticking_everything_does_not_bring_the_suggestion_back_unasked(scene):
    sol = payment_for_a_dreadnought(scene)
    sol.pick("Jord")
    sol.sketch = sol.menus[0].read([])
    assert not green(sol)

    sol.press("As suggested")
    assert green(sol) == ["Confirm all"]


def test_picking_none_of_a_suggested_unit_lands_none(scene):
    scene.tiles({"201": "Wellon"})
    scene.seat("sol", units={"301": "carrier, 2 infantry"})
    sol = HandsOn(scene, "sol")
    sol.pick("201")
    sol.press("Step by step")
    assert "Wellon" in sol.screen.body.partition("Suggested")[2]

    sol.pick("0 ×")
    assert not green(sol)


async def test_ticks_that_are_refused_are_taken_off_the_panel(table, scene, monkeypatch):
    def one_planet_only(_question, answer):
        return Refusal(_("Choose at most {most}.", most=1)) if len(answer) > 1 else None

    paying(scene)
    scene.seat("hacan")
    scene.seat("xxcha")
    await table.put(scene.game)
    monkeypatch.setattr(Pay, "excess", one_planet_only)
    panel = Open(table, table.alice, await table.slash(table.alice, "produce", units="dn"))

    await panel.pick("Jord")
    result = await table.alice.select(panel.message, ["1", "2"], custom_id=panel.control()["custom_id"])

    assert not result.followups
    assert "do not count. Choose at most 1." in panel.stored.content
    assert [item["label"][:4] for item in panel.control()["options"] if item["default"]] == ["Jord"]
