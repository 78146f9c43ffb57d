"""The panel puts a fulfilled secret objective to its holder before their next answer is confirmed."""

from tests.bot.panels.hands_on import HandsOn


def test_a_pass_leads_to_the_secret_that_was_fulfilled_off_turn(scene):
    sol = scene.seat("sol", units={"101": "damaged flagship"})
    hacan = scene.seat("hacan", units={"102": "cruiser"}, secrets=["Destroy Their Greatest Ship"])
    scene.dice(1, 1, 10)
    sol.attack("102", with_="flagship")
    sol.end_turn()
    panel = HandsOn(scene, "hacan")

    panel.press("Pass")
    assert not hacan.sheet.passed
    assert "Score none" in panel.buttons
    assert "⚠" not in panel.screen.body
    panel.press("Confirm")

    assert (hacan.sheet.passed, hacan.sheet.points) == (True, 1)
