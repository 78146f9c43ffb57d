"""Typing and verbs in a game other than Twilight Imperium: without Discord, and on it beside a game of that."""

import pytest

from bot.discord.verb_commands import slash_command
from bot.games.registry import installed
from bot.games.ti4.verbs import debts
from bot.host import lobby
from bot.host.host import Host
from bot.host.lobby import Caller
from bot.panels.controls import Click, work
from bot.panels.screen import Tone
from bot.store.games import Player
from bot.verbs import dispatch
from bot.verbs.request import Request
from bot.verbs.verb import Number, OneOf, Verb, Words, labelled
from engine.core.question import Refusal
from engine.core.text import Text, Wording
from engine.ti4.rules.debts import LONGEST_DEBT
from tests.bot.promise.club import Postbox
from tests.bot.server import private_reply
from tests.bot.verbs.market import MARKET, MarketNames

ANN, BEN = Caller(1, "Ann"), Caller(2, "Ben")


@pytest.fixture(autouse=True)
def _market_installed():
    with installed(MARKET):
        yield


async def start_market(host, first, second, *, guild_id=1, channel_id=1):
    options = MARKET.rules.offering.read("").model_dump_json()
    record = await lobby.create(
        host, first, guild_id=guild_id, channel_id=channel_id, name="Market", seats=2, options=options, game="market"
    )
    await lobby.join(host, record.id, Player(second.id, second.name))
    await lobby.start(host, record.id, first, seed="market")


class FrontEnd:
    """All that it takes to play without Discord."""

    def __init__(self, host):
        self.host = host

    async def request(self, caller=ANN, **values):
        return Request(self.host, await self.host.games.in_channel(1), caller, "en", values)

    async def use(self, path, caller=ANN, **values):
        return await dispatch.carry_out(path, await self.request(caller, **values))

    async def type(self, *answers):
        return [await self.use("answer", answer=answer) for answer in answers][-1]

    async def refusal(self, path, caller=ANN, **values):
        with pytest.raises(Refusal) as refused:
            await self.use(path, caller, **values)

        return Wording(MarketNames())(refused.value.reason)

    async def click(self, shown, key):
        async with (await self.request()).at_the_desk() as desk:
            return await work(desk, Click(shown.address.seat, shown.address.slot, shown.screen.stamp, key))

    async def confirm(self, shown):
        [key] = [key for key, each in shown.screen.keyed.items() if getattr(each, "tone", None) is Tone.FINAL]
        return await self.click(shown, key)

    async def drafted(self):
        return (await (await (await self.request()).desk()).sketch()).answers

    async def game(self):
        return (await (await self.request()).load()).game


@pytest.fixture
async def market(tmp_path):
    host = Host(tmp_path / "games.db", Postbox())
    await host.database.open()
    await start_market(host, ANN, BEN)
    yield FrontEnd(host)
    await host.close()


@pytest.mark.parametrize(
    "typed",
    [
        ["Green Grocer", "2 apples, pears", "gold, silver", "2 cart north gate"],
        ["  GROCER ", "2x Aples pear", "1 sil + 1 gold", "2 north"],
    ],
)
async def test_each_kind_of_question_is_answered_by_the_names_in_the_glossary(market, typed):
    shown = await market.type(*typed)
    basket, bill = {"fruit_1": 2, "fruit_2": 1}, {"coin_g": 1, "coin_s": 1}
    assert await market.drafted() == [{"stall_a": 1}, basket, bill, {"cart/gate_n": 2}]
    assert (await market.game()).question_for("baker")

    assert "Confirmed" in (await market.confirm(shown)).notice
    assert (await market.game()).question_for("smith")


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("plums", "“plums” is not the name of anything here. Your choices: Apples and Pears."),
        ("4 apples", "Apples: you can take up to 3."),
        ("apples, 2", "2 of what? Put each count before its name, as in “2 …”."),
    ],
)
async def test_what_does_not_fit_is_refused_and_changes_nothing(market, typed, reason):
    await market.type("fish")
    assert reason in await market.refusal("answer", answer=typed)
    assert await market.drafted() == [{"stall_b": 1}]


async def test_suggestions_read_back_as_themselves(market):
    await market.type("fish")
    [suggested] = await dispatch.complete("answer", "answer", "apples, 2 pe", await market.request())
    await market.type(suggested)

    assert (await market.drafted())[-1] == {"fruit_1": 1, "fruit_2": 2}
    assert not await dispatch.complete("answer", "answer", "", await market.request(Caller(3, "Onlooker")))


async def test_pass_declines_only_what_can_be_declined_and_undo_takes_it_back(market):
    await market.confirm(await market.use("pass"))
    assert (await market.game()).question_for("smith")

    await market.use("undo")
    await market.type("fish")
    assert "Your choices: Apples and Pears" in await market.refusal("pass")


async def test_a_verb_reaches_past_a_payment(market):
    await market.type("fish", "apples")
    await market.use("move", carts="south")
    assert (await market.drafted())[2:] == [{"coin_s": 1, "coin_g": 1}, {"cart/gate_s": 1}]


async def test_a_game_without_orders_or_deals_has_no_buttons_for_them_and_says_so_when_asked(market):
    for caller in (ANN, BEN):
        keys = (await market.use("turn", caller)).screen.keyed
        assert "hand" in keys
        assert keys.keys().isdisjoint({"deals", "orders"})

    assert "nothing that you can plan" in await market.refusal("plan")
    assert "no orders" in (await market.use("orders")).screen.body
    assert "no deals" in (await market.click(await market.use("turn"), "deals")).screen.body


@pytest.mark.parametrize("player", ["smith", "the smit", "Ben", "<@2>"])
async def test_a_fix_names_a_player_in_any_way_and_is_for_admins(market, player):
    assert "Only the game's host" in await market.refusal("admin fix points", BEN, player=player, points=5)
    assert "The Smith has -2." in (await market.use("admin fix points", player=player, points=-2)).words
    assert (await market.game()).points == {"baker": 0, "smith": -2}


@pytest.mark.parametrize(
    ("path", "values", "reason"),
    [
        ("activate", {"system": "204"}, "Market Day has no `/activate`."),
        ("move", {"units": "cart"}, "In this game, `/move` has no `units`."),
        ("move", {}, "This command needs “carts”"),
        ("admin fix points", {"player": "Ben", "points": 6}, "In this game, `points` cannot be that."),
        ("weather", {"day": "yesterday"}, "In this game, `day` cannot be that."),
    ],
)
async def test_what_only_another_game_takes_is_refused(market, path, values, reason):
    assert reason in await market.refusal(path, **values)


async def test_on_discord_the_channel_says_what_a_command_means(table):
    alice, channel = table.alice, table.guild.create_text_channel("market")
    people = [Caller(person.id, person.name) for person in (alice, table.bob)]
    await start_market(table.host, *people, guild_id=table.guild.id, channel_id=channel.id)
    await table.settle()

    async def at_the_market(command, **options):
        return private_reply(await alice.slash(channel, command, **options))

    assert (await at_the_market("weather", day="today")).content == "Rain today."
    assert "Twilight Imperium 4 has no `/weather`" in (await table.slash(alice, "weather", day="today")).content
    assert "This command needs “units”" in (await table.slash(alice, "move")).content
    assert "/activate" in (await table.slash(alice, "help")).content
    assert "/activate" not in (await at_the_market("help")).content
    assert "The Baker: Stall" in (await at_the_market("admin skip")).content

    await at_the_market("answer", answer="fish")
    await at_the_market("answer", answer="pears")
    [suggested] = await alice.autocomplete(channel, "move", "carts", "2 so")
    assert suggested["value"] == "2 Cart South Gate"
    assert not await alice.autocomplete(channel, "move", "units", "")
    assert (await at_the_market("move", carts="2 south")).embeds[0].title == "Confirm this?"


def declared(*fields):
    return Verb("bid", Text("Bid"), None, fields)


def test_a_command_takes_whatever_one_of_the_games_does():
    def suit(*labels):
        return OneOf("suit", Text("Suit"), labelled(*map(Text, labels)))

    command = slash_command(
        [
            declared(Number("amount", Text("First"), 1, 5), suit("red")),
            declared(Words("on", Text("On")), Number("amount", Text("Second"), 3, 9), suit("red", "black")),
        ]
    )
    amount, suits, on = command.parameters
    assert (amount.description, amount.required, amount.min_value, amount.max_value) == ("First", True, 1, 9)
    assert [choice.value for choice in suits.choices] == ["red", "black"]
    assert not on.required


def test_one_field_cannot_be_of_two_kinds():
    with pytest.raises(TypeError, match="`amount`"):
        slash_command([declared(Number("amount", Text("A"), 1, 5)), declared(Words("amount", Text("A")))])


def test_the_field_of_a_debt_states_its_real_limit():
    assert f"At most {LONGEST_DEBT} characters" in debts.WHAT.description.message
