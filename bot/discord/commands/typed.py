"""The typed commands of a turn. Each adds to the player's private draft and shows the panel."""

from discord import app_commands
from discord.app_commands import autocomplete, describe, rename

from bot.discord.replies import Interaction
from bot.games.ti4.keyboard import carry_out, completing
from bot.games.ti4.typing import choices, deals, prompts, scoring, tactical
from bot.typing.typist import Typist


@app_commands.command(description="Begin a tactical action")
@describe(system="A position such as 204, a planet there, or home")
@autocomplete(system=completing(lambda typist: typist.reach(tactical.ACTIVATE)))
async def activate(interaction: Interaction, system: str) -> None:
    await carry_out(interaction, tactical.activate, system)


@app_commands.command(description="Move ships, and what they carry, into the active system")
@rename(origin="from")
@describe(units="For example: 2 dn, cv 301, 3 gf jord", origin="The system that they come from, if you name no other")
@autocomplete(units=completing(lambda typist: typist.reach(tactical.MOVE)), origin=completing(prompts.origins))
async def move(interaction: Interaction, units: str, origin: str = "") -> None:
    await carry_out(interaction, tactical.move, units, origin)


@app_commands.command(description="Land ground forces in the active system")
@describe(units="For example: 2 gf abyz, gf fria. Left out, they land as suggested")
@autocomplete(units=completing(lambda typist: typist.reach(tactical.LAND)))
async def land(interaction: Interaction, units: str = "") -> None:
    await carry_out(interaction, tactical.land, units)


@app_commands.command(description="Produce units in the active system, or by following Warfare")
@describe(units="For example: dn, 2 ff, 2 gf")
@autocomplete(units=completing(tactical.reach_production))
async def produce(interaction: Interaction, units: str) -> None:
    await carry_out(interaction, tactical.produce, units)


@app_commands.command(description="Choose a strategy card, play yours, or follow another player's")
@describe(card="Its name or number. Leave it out to play your only card, or to follow")
@autocomplete(card=completing(prompts.strategy_cards))
async def strategy(interaction: Interaction, card: str = "") -> None:
    await carry_out(interaction, choices.strategy, card)


@app_commands.command(description="Research a technology, playing or following Technology if need be")
@describe(technology="For example: gravity drive, or gd, dn2 for two")
@autocomplete(technology=completing(choices.reach_research))
async def research(interaction: Interaction, technology: str) -> None:
    await carry_out(interaction, choices.research, technology)


@app_commands.command(description="Play an action card or a promissory note, or use an ability")
@describe(card="What you play", target="The player, planet, system or outcome that it asks for")
@autocomplete(card=completing(prompts.playable), target=completing(prompts.targets, "card"))
async def play(interaction: Interaction, card: str, target: str = "") -> None:
    await carry_out(interaction, choices.play, card, target)


@app_commands.command(description="Vote on the agenda, or break a tie")
@describe(outcome="For, against, whom or what you elect, or abstain", planets="Planets, all, or a number of votes")
@autocomplete(
    outcome=completing(choices.reach_vote),
    planets=completing(prompts.voting_planets, "outcome"),
)
async def vote(interaction: Interaction, outcome: str, planets: str = "") -> None:
    await carry_out(interaction, choices.vote, outcome, planets)


@app_commands.command(description="Score objectives, or claim one that you fulfilled in the action phase")
@describe(objectives="One or two, or none. Left out, you score what is suggested")
@autocomplete(objectives=completing(prompts.objectives))
async def score(interaction: Interaction, objectives: str = "") -> None:
    await carry_out(interaction, scoring.score, objectives)


@app_commands.command(description="Make, accept, counter, decline or withdraw an offer")
@describe(
    deal="A player to make an offer to, or accept, counter, decline, withdraw",
    give="For example: 2 comm, ceasefire",
    get="For example: 2 tg",
)
@autocomplete(
    deal=completing(prompts.open_deals),
    give=completing(prompts.goods_to_give, "deal"),
    get=completing(prompts.goods_to_get, "deal"),
)
async def trade(interaction: Interaction, deal: str = "", give: str = "", get: str = "") -> None:
    await carry_out(interaction, deals.trade, deal, give, get)


@app_commands.command(description="Let one other player see cards of your hand")
@describe(player="Who may see them", cards="Secret objectives, action cards or promissory notes")
@autocomplete(player=completing(deals.begin_showing), cards=completing(prompts.cards_to_show, "player"))
async def show(interaction: Interaction, player: str, cards: str = "") -> None:
    await carry_out(interaction, deals.show, player, cards)


@app_commands.command(name="pass", description="Pass for the round, end your turn, or decline what you are asked")
async def pass_(interaction: Interaction) -> None:
    await carry_out(interaction, choices.pass_)


@app_commands.command(description="Answer whatever you are asked")
@describe(answer="For example: jord, 2 tg · 3/3/2 · sustain dn, lose 2 ff · none · auto")
@autocomplete(answer=completing(lambda typist: typist.question))
async def answer(interaction: Interaction, answer: str) -> None:
    await carry_out(interaction, Typist.answer, answer)
