"""The typed commands on the simulated Discord."""

import pytest


@pytest.fixture
async def staged(table, scene):
    scene.tiles({"201": "Abyz"})
    scene.seat(
        "sol",
        units={"301": "carrier, 2 dreadnoughts", "Jord": "3 infantry, space dock"},
        commodities=2,
        hand=["Flank Speed"],
    )
    scene.seat("hacan", trade_goods=2, hand=["Sabotage"], strategy_cards=["Trade"])
    scene.seat("xxcha")
    await table.put(scene.game)
    return table


def title(message):
    return message.embeds[0].title


async def suggested(table, person, command, field, typed="", **filled):
    return [choice["name"] for choice in await person.autocomplete(table.channel, command, field, typed, **filled)]


async def test_typing_and_clicking_build_one_private_draft(staged):
    told, alice = len(staged.public()), staged.alice
    panel = await staged.slash(alice, "activate", system="abyz")
    await alice.click(panel, label="Pass")

    panel = await staged.slash(alice, "move", units="cv, 2 gf", **{"from": "home"})
    assert title(panel) == "Land 2 infantry in 201 Abyz"
    assert len(staged.public()) == told

    await alice.click(panel, label="Confirm all")
    assert set((await staged.game()).planets_of("sol")) == {"jord", "abyz", "fria"}


@pytest.mark.parametrize(
    ("units", "cause"),
    [
        ("3 dn", "you can take up to 2.\n-# Rule: Movement"),
        ("@everyone **dn**", "“everyone” is not the name"),
        ("dn " * 2000, "6000 characters long, and the most is 300"),
    ],
    ids=["illegal", "markup", "too long"],
)
async def test_a_refused_command_leaves_the_draft_as_it_was(staged, units, cause):
    await staged.slash(staged.alice, "move", units="cv, 2 gf to 201")

    assert cause in (await staged.slash(staged.alice, "move", units=units)).content
    assert title(await staged.slash(staged.alice, "turn")) == "Land 2 infantry in 201 Abyz"


async def test_those_who_are_not_asked_are_told_so_and_get_no_suggestions(staged):
    assert "The game waits for Sol" in (await staged.slash(staged.bob, "activate", system="201")).content
    assert "no seat" in (await staged.slash(staged.dave, "pass")).content

    for person in (staged.bob, staged.dave):
        for command, field in [("activate", "system"), ("play", "card"), ("answer", "answer"), ("score", "objectives")]:
            assert await suggested(staged, person, command, field) == []


async def test_suggestions_are_the_legal_options_and_store_nothing(staged):
    alice = staged.alice
    assert len(await suggested(staged, alice, "activate", "system")) == 25
    assert await suggested(staged, alice, "activate", "system", "fri") == ["201 Abyz"]
    assert await suggested(staged, alice, "produce", "units", "dd, 2 gf") == ["dd, 2 Infantry Jord"]
    assert title(await staged.slash(alice, "turn")) == "Take an action"

    await staged.slash(alice, "activate", system="201")
    assert await suggested(staged, alice, "play", "card", "f") == ["Flank Speed"]
    assert await suggested(staged, alice, "move", "units", "cv, 2 d") == ["cv, 2 Dreadnought 301"]
    assert await suggested(staged, alice, "move", "from") == ["301 Jord"]


async def test_suggestions_show_nothing_of_another_hand(staged):
    asked_for = await suggested(staged, staged.alice, "trade", "get", deal="hacan")

    assert {"Trade goods", "Action cards", "Ceasefire Hacan"} <= set(asked_for)
    assert "Sabotage" not in asked_for
    assert "Sabotage" in await suggested(staged, staged.bob, "trade", "give", deal="sol")


async def test_a_player_is_named_by_mention_and_a_deal_spares_the_turn(staged):
    alice, bob = staged.alice, staged.bob
    await staged.slash(alice, "move", units="cv, 2 gf to 201")
    assert "has no seat" in (await staged.slash(alice, "trade", deal=f"<@{staged.dave.id}>")).content

    await alice.click(await staged.slash(alice, "trade", deal=f"<@{bob.id}>", give="2 comm", get="tg"), label="Confirm")
    await bob.click(await staged.slash(bob, "trade", deal="accept"), label="Confirm")

    assert (await staged.game()).players["sol"].trade_goods == 1
    assert title(await staged.slash(alice, "turn")) == "Land 2 infantry in 201 Abyz"
