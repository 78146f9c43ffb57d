import pytest

from bot.store import preferences
from tests.bot.lookup.base_game import LIBRARY
from tests.bot.server import private_reply


def labels(reply):
    return [button.label for row in reply.message.components for button in row.children]


async def click(person, reply, label):
    return private_reply(await person.click(reply, label=label))


async def test_a_paragraph_is_shown_privately_on_its_page_without_a_game(server):
    reply = await server.slash(server.dave, "rule", question="63.7")

    assert reply.content.startswith("### Space Combat")
    assert "\n> **63.7** Step 5" in reply.content
    assert "German rules reference 1.2" in reply.content
    assert not server.public()


async def test_the_pages_of_a_long_topic_hold_all_of_it_even_after_a_restart(server):
    reply = await server.slash(server.dave, "rule", question="technology")
    shown = [reply.content]
    assert "◀ Previous" not in labels(reply)
    await server.restart()

    while "Next ▶" in labels(reply):
        reply = await click(server.dave, reply, "Next ▶")
        shown.append(reply.content)

    assert len(shown) > 1
    assert all(passage.text in "".join(shown) for passage in LIBRARY.entries()["rule/technology"].passages)
    assert (await click(server.dave, reply, "◀ Previous")).content == shown[-2]


async def test_buttons_lead_to_related_topics_and_to_the_other_results(server):
    reply = await server.slash(server.dave, "rule", question="retreat")
    assert (await click(server.dave, reply, "Transport")).content.startswith("### Transport")

    reply = await server.slash(server.dave, "rule", question="retreat")
    assert (await click(server.dave, reply, "🔍 Skilled Retreat")).content.startswith("### Skilled Retreat")


async def test_an_answer_is_posted_to_the_table_and_pings_nobody(server):
    reply = await server.slash(server.dave, "rule", question="can fighters block movement")
    words = reply.content

    await server.dave.click(reply, label="Post to the table")

    [post] = server.public()
    assert post.content == f"{words}\n-# Looked up by <@{server.dave.id}>"
    assert not server.pinged(post)


async def test_a_reader_of_german_posts_in_the_language_of_the_table(table):
    await table.host.database.commit(*preferences.update(table.bob.id, language="de"))

    reply = await table.slash(table.bob, "rule", question="nebula")
    assert reply.content.startswith("### Nebel\n")

    await table.bob.click(reply, custom_id="rule:post:rule/nebula:0")
    assert table.public()[-1].content.startswith("### Nebula\n")


@pytest.mark.parametrize(("question", "cause"), [("@everyone xyzzy plugh", "Nothing"), ("x" * 6000, "6000 characters")])
async def test_a_question_without_an_answer_is_told_so_and_not_repeated(server, question, cause):
    reply = await server.slash(server.dave, "rule", question=question)

    assert cause in reply.content
    assert question[:9] not in reply.content


@pytest.mark.parametrize(
    ("name", "shown"),
    [("sftt", "Support for the Throne"), ("trade", "Trade\n-# Strategy card 5"), ("nekro", "Nekro\n-# Faction")],
)
async def test_card_finds_components_alone(server, name, shown):
    assert (await server.slash(server.dave, "card", name=name)).content.startswith(f"### {shown}")


@pytest.mark.parametrize(("name", "shown"), [("so", "Objective Cards"), ("cc", "Command Tokens")])
async def test_card_explains_a_sort_of_component_by_its_rule(server, name, shown):
    assert (await server.slash(server.dave, "card", name=name)).content.startswith(f"### {shown}")


@pytest.mark.parametrize(
    ("command", "option", "typed", "title"),
    [
        ("rule", "question", "Rückz", "Space Combat"),
        ("rule", "question", "can fighters blo", "Do fighters block movement?"),
        ("card", "name", "sarw", "Sarween Tools"),
        ("tech", "name", "grav", "Gravity Drive"),
    ],
)
async def test_a_suggestion_opens_what_it_names(server, command, option, typed, title):
    choices = await server.dave.autocomplete(server.channel, command, option, typed)
    choice = next(choice for choice in choices[:3] if choice["name"].startswith(title))

    reply = await server.slash(server.dave, command, **{option: choice["value"]})

    assert reply.content.startswith(f"### {title}\n")


@pytest.mark.parametrize("typed", ["", "s", "retreat " * 100])
async def test_suggestions_keep_to_discords_limits(server, typed):
    choices = await server.dave.autocomplete(server.channel, "rule", "question", typed)

    assert 0 < len(choices) <= 25
    assert all(len(choice["name"]) <= 100 and len(choice["value"]) <= 100 for choice in choices)


async def test_the_entry_with_the_most_links_has_a_button_for_each(server):
    entry = max(LIBRARY.entries().values(), key=lambda entry: len(entry.related))

    reply = await server.slash(server.dave, "rule", question=entry.id)

    assert {LIBRARY.entries()[other].title for other in entry.related} <= set(labels(reply))


async def test_tech_shows_a_player_their_prospects_and_an_onlooker_the_prerequisites(table):
    own = (await table.slash(table.alice, "tech")).content
    general = (await table.slash(table.dave, "tech")).content

    assert "Neural Motivator" in own.partition("\n")[0]
    assert own.index("You can research") < own.index("Gravity Drive") < own.index("You still lack")
    assert "Gravity Drive: 1 propulsion" in general


async def test_a_refusal_has_a_button_that_opens_its_rule(table):
    first = await table.play_until("strategy_card")
    await table.answer(first.seat, {"warfare": 1})
    [second] = (await table.game()).questions
    person = table.people[second.seat]

    refusal = await table.slash(person, "strategy", card="warfare")

    assert (await click(person, refusal, "Read the rule")).content.startswith("### Strategy Phase\n")
    assert "Rule: Strategy Phase" in refusal.content


async def test_a_refusal_that_cites_no_rule_has_no_button(server):
    assert labels(await server.slash(server.dave, "hand")) == []


async def test_a_card_is_shown_as_the_channels_game_has_it(server):
    printed = await server.slash(server.dave, "card", name="diplomacy")
    await server.slash(server.alice, "game create", revised_diplomacy=True)
    revised = await server.slash(server.dave, "card", name="diplomacy")

    assert "in a game with the revised card" in printed.content
    assert "in a game with the revised card" not in revised.content
    assert (await server.slash(server.dave, "card", name="diplomacy", sets="base")).content == printed.content
