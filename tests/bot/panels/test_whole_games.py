"""Random clicks play whole games, and every screen on the way keeps to Discord's limits."""

from random import Random

import pytest

from bot.discord.panel_message import embed_of, view_of
from bot.panels.desk import Address
from bot.panels.rehearsal import Rehearsal
from bot.panels.screen import Errand, Menu, Tone
from bot.panels.sketch import Sketch, Slot
from data.ti4 import BASE_BOX, Colour
from engine.core.command import ASIDE, ORDERS, advance, apply
from engine.ti4.computer import command_for
from engine.ti4.setup import Setup, new_game
from tests.bot.panels.hands_on import HandsOn, panel_of

MOST_CLICKS = 200


def check_limits(screen, seat):
    embed, rows = embed_of(screen), view_of(screen, Address(10**15 - 1, seat, Slot.ASIDE)).to_components()
    controls = [control for row in rows for control in row["components"]]

    assert 0 < len(embed.title) <= 256
    assert len(embed.description or "") <= 4096
    assert not screen.body.endswith("…")
    assert len(rows) <= 5
    assert screen.holdings
    assert Errand.MAP in screen.keyed
    assert all(len(row["components"]) <= 5 for row in rows)
    assert len({control["custom_id"] for control in controls}) == len(controls)

    for control in controls:
        assert len(control["custom_id"]) <= 100
        if "options" not in control:
            assert 0 < len(control["label"]) <= 80
            continue

        options = control["options"]
        assert len(control["placeholder"]) <= 150
        assert 1 <= control["max_values"] <= len(options) <= 25
        assert sum(option["default"] for option in options) <= control["max_values"]
        assert all(0 < len(option["label"]) <= 100 and len(option.get("description", "")) <= 100 for option in options)


def click_about(game, seat, random, sketch=None):
    """Use controls at random up to a confirmation, and return its command. Each control must lead somewhere legal."""
    for _click in range(MOST_CLICKS):
        screen = panel_of(game, seat).screen(sketch)
        check_limits(screen, seat)
        assert "no longer holds" not in screen.body

        controls = [control for row in screen.rows[:-1] for control in ([row] if isinstance(row, Menu) else row)]
        controls = [each for each in controls if isinstance(each, Menu) or not isinstance(each.leads_to, Errand)]
        if screen.title == "Plan · Nothing to decide":
            sketch = Sketch(opening=ORDERS)
            continue

        assert controls, f"nothing answers {screen.title}"

        control = random.choice(controls)
        if isinstance(control, Menu):
            sketch = control.read([str(random.randrange(min(len(control.items), random.choice([2, 25]))))])
        else:
            sketch = control.leads_to

        rehearsal = Rehearsal.of(game, seat, sketch)
        assert not (rehearsal.question and rehearsal.question.excess(sketch.picks))
        if not isinstance(control, Menu) and control.tone is Tone.FINAL:
            return rehearsal.draft.command()

    raise AssertionError(f"{screen.title} cannot be finished")


@pytest.mark.parametrize("players", [3, 4])
async def test_every_question_of_a_whole_game_keeps_to_discords_limits(players):
    """Each topic is clicked through once a round. The computer plays the rest, so there are battles and agendas."""
    random, clicked = Random(players), set()
    game = new_game(
        Setup(colours=dict(zip(random.sample(sorted(BASE_BOX.factions), players), Colour, strict=False))), "panels"
    )
    advance(game)

    while game.winner is None:
        seat, topic = game.questions[0].seat, game.questions[0].topic
        if (game.round, topic) in clicked:
            check_limits(panel_of(game, seat).screen(None), seat)
            apply(game, command_for(game, seat))
            continue

        clicked.add((game.round, topic))
        apply(game, click_about(game, seat, random))
        if topic in ("action", "vote") and game.winner is None:
            apply(game, click_about(game, game.questions[0].seat, random, Sketch(opening=ASIDE)))
            bystander = game.others(seat)[0]
            apply(game, click_about(game, bystander, random, Sketch(opening=ORDERS)))
            check_limits(panel_of(game, bystander).screen(None), bystander)

    assert {"action", "follow", "react", "vote"} <= {topic for _round, topic in clicked}
    assert panel_of(game, game.winner).screen(None).title == "The game is over"


async def test_a_fleet_from_all_around_keeps_to_the_limits(scene):
    fleet = "cruiser, destroyer, fighter, infantry"
    heavy = ["carrier", "carrier", "carrier", "dreadnought", "dreadnought", "damaged dreadnought"]
    scene.seat("sol", units={f"10{place}": f"{ship}, {fleet}" for place, ship in enumerate(heavy, 1)}, tokens=(1, 9, 0))
    sol = HandsOn(scene, "sol")
    sol.pick("000")

    for place in range(101, 107):
        check_limits(sol.screen, "sol")
        sol.pick(f"All that can come from {place}")

    check_limits(sol.screen, "sol")
    assert "More choices (1/2)" in sol.buttons
