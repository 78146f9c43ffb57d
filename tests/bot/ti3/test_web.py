"""Twilight Imperium 3 at the practice table."""

from tests.bot.web.visitor import visiting


async def test_the_systems_light_up_on_the_map_in_the_first_turn(tmp_path, no_logged_errors):
    async with visiting(tmp_path / "practice.db") as visitor:
        await visitor.begin("lazax", game="ti3", players=3)
        await visitor.play_until(lambda visitor: "Action phase" in visitor.state["moment"])
        assert "Round 1" in visitor.state["moment"]

        await visitor.play_until("Take an action")
        await visitor.take("Tactical action")
        found = await visitor.get(f"map/{visitor.state['map']['key']}.json")

        assert {"000", "mecatol_rex"} <= {region["id"] for region in found["regions"]}
        assert visitor.choices["000 Mecatol Rex"]["regions"] == ["000"]
