"""`/admin fix`: whatever hands could set right at a real table."""

from typing import Literal, TypeAlias

from discord import app_commands
from discord.app_commands import autocomplete, describe

from bot.discord.commands.admin import admin
from bot.discord.replies import Interaction
from bot.games.ti4.mending import WORDS_FOR_NOBODY, Bench, mend, offering, places, suggest_fleets
from bot.games.ti4.typing.fleets import read_fleet
from bot.language.readers import keywords
from bot.typing.words import key_of
from data.ti4 import CardId, Pool, Wormhole
from engine.core.question import Refusal
from engine.core.text import _
from engine.ti4.fixes import board, hands, laws, sheets
from engine.ti4.fixes.hands import Errand, Pile
from engine.ti4.rules.objectives import scored_secrets
from engine.ti4.state import Game

Count: TypeAlias = app_commands.Range[int, 0, 999]

DO = "What is to be done"
PLAYER = "The faction, its colour, or who plays it"
PLAYERS = offering(lambda view: view.seats)
PLAYERS_OR_NOBODY = offering(lambda view: view.seats, _("Nobody"))

fix = app_commands.Group(name="fix", description="Set something right by hand. The table is told", parent=admin)


def _objectives(view: Game) -> list[CardId]:
    return list(dict.fromkeys([*view.objectives, *(card for sheet in view.players.values() for card in sheet.scored)]))


def _electable(view: Game) -> list[str]:
    return [*view.seats, *view.planets, *(card for seat in view.seats for card in scored_secrets(view, seat))]


@fix.command(description="Add, remove, damage or repair units")
@describe(
    do=DO, player=PLAYER, units="For example: 2 dn, damaged ws, 3 gf", where="A planet, or a system for its space area"
)
@autocomplete(player=PLAYERS, units=suggest_fleets, where=offering(places))
async def units(
    interaction: Interaction, do: Literal["add", "remove", "damage", "repair"], player: str, units: str, where: str
) -> None:
    def change(bench: Bench) -> None:
        seat, place = bench.seat(player), bench.place(where)
        deed = {"add": board.add_units, "remove": board.remove_units}.get(do, board.set_damage)
        for squadron in read_fleet(bench.game.box, units):
            damaged = squadron.damaged if do in ("add", "remove") else do == "damage"
            bench.do(deed, seat, squadron.kind, squadron.count, place, damaged=damaged)

    await mend(interaction, change)


@fix.command(description="Change who controls a planet, or exhaust or ready it")
@describe(planet="Its name", owner="A player, or nobody", exhausted="Whether its card is exhausted")
@autocomplete(planet=offering(lambda view: view.planets), owner=PLAYERS_OR_NOBODY)
async def planet(interaction: Interaction, planet: str, owner: str = "", exhausted: bool | None = None) -> None:
    def change(bench: Bench) -> None:
        chosen = bench.one_of(planet, bench.game.planets)
        if owner:
            bench.do(board.set_owner, chosen, bench.seat_or_nobody(owner))
        if exhausted is not None:
            bench.do(board.turn_planet, chosen, exhausted=exhausted)

    await mend(interaction, change)


@fix.command(description="Set the command tokens in a player's pools")
@describe(player=PLAYER, tactic="The tactic pool", fleet="The fleet pool", strategy="The strategy pool")
@autocomplete(player=PLAYERS)
async def pools(
    interaction: Interaction,
    player: str,
    tactic: Count | None = None,
    fleet: Count | None = None,
    strategy: Count | None = None,
) -> None:
    given = {Pool.TACTIC: tactic, Pool.FLEET: fleet, Pool.STRATEGY: strategy}
    counts = {pool: count for pool, count in given.items() if count is not None}
    await mend(interaction, lambda bench: bench.do(sheets.set_pools, bench.seat(player), counts))


@fix.command(description="Place a command token in a system, or remove it")
@describe(do=DO, player=PLAYER, system="Its position, or a planet there")
@autocomplete(player=PLAYERS, system=offering(lambda view: view.systems))
async def token(interaction: Interaction, do: Literal["place", "remove"], player: str, system: str) -> None:
    def change(bench: Bench) -> None:
        bench.do(board.set_token, bench.seat(player), bench.system(system), present=do == "place")

    await mend(interaction, change)


@fix.command(description="Move a wormhole token")
@describe(token="Which one", system="Its position, a planet there, or none")
@autocomplete(system=offering(lambda view: view.systems, _("Off the board")))
async def wormhole(interaction: Interaction, token: Literal["alpha", "beta"], system: str) -> None:
    def change(bench: Bench) -> None:
        position = None if key_of(system) in keywords(WORDS_FOR_NOBODY) else bench.system(system)
        bench.do(board.move_wormhole_token, Wormhole(token), position)

    await mend(interaction, change)


@fix.command(description="Say who has the custodians token")
@describe(player="A player, or nobody to put it back")
@autocomplete(player=PLAYERS_OR_NOBODY)
async def custodians(interaction: Interaction, player: str) -> None:
    await mend(interaction, lambda bench: bench.do(board.set_custodians, bench.seat_or_nobody(player)))


@fix.command(description="Set a player's trade goods or commodities")
@describe(player=PLAYER, trade_goods="How many they have", commodities="How many they have")
@autocomplete(player=PLAYERS)
async def goods(
    interaction: Interaction, player: str, trade_goods: Count | None = None, commodities: Count | None = None
) -> None:
    def change(bench: Bench) -> None:
        if trade_goods is not None:
            bench.do(sheets.set_trade_goods, bench.seat(player), trade_goods)
        if commodities is not None:
            bench.do(sheets.set_commodities, bench.seat(player), commodities)

    await mend(interaction, change)


@fix.command(description="Set a player's victory points")
@describe(player=PLAYER, points="How many they have")
@autocomplete(player=PLAYERS)
async def points(interaction: Interaction, player: str, points: Count) -> None:
    await mend(interaction, lambda bench: bench.do(sheets.set_points, bench.seat(player), points))


@fix.command(description="Score an objective or take it back, with its points")
@describe(do=DO, player=PLAYER, objective="One that is public, or has been scored")
@autocomplete(player=PLAYERS, objective=offering(_objectives))
async def objective(interaction: Interaction, do: Literal["score", "take back"], player: str, objective: str) -> None:
    def change(bench: Bench) -> None:
        card = bench.one_of(objective, _objectives(bench.game))
        bench.do(sheets.set_scored, bench.seat(player), card, scored=do == "score")

    await mend(interaction, change)


@fix.command(description="Ask the speaker to reveal the next public objective")
async def reveal(interaction: Interaction) -> None:
    await mend(interaction, lambda bench: bench.do(hands.offer_next_objective))


@fix.command(description="Add, remove, exhaust or ready a technology")
@describe(do=DO, player=PLAYER, technology="Its name")
@autocomplete(player=PLAYERS, technology=offering(lambda view: view.box.technologies))
async def technology(
    interaction: Interaction, do: Literal["add", "remove", "exhaust", "ready"], player: str, technology: str
) -> None:
    def change(bench: Bench) -> None:
        seat, card = bench.seat(player), bench.one_of(technology, bench.game.box.technologies)
        if do in ("add", "remove"):
            bench.do(sheets.set_technology, seat, card, owned=do == "add")
        else:
            bench.do(sheets.turn_card, seat, card, exhausted=do == "exhaust")

    await mend(interaction, change)


@fix.command(description="Change who holds a strategy card, or exhaust or ready it")
@describe(card="Its name", holder="A player, or nobody", exhausted="Whether it has been played")
@autocomplete(card=offering(lambda view: view.box.strategy_cards), holder=PLAYERS_OR_NOBODY)
async def strategy(interaction: Interaction, card: str, holder: str = "", exhausted: bool | None = None) -> None:
    def change(bench: Bench) -> None:
        chosen = bench.one_of(card, bench.game.box.strategy_cards)
        if holder:
            bench.do(sheets.hand_strategy_card, chosen, bench.seat_or_nobody(holder))
        if exhausted is not None:
            bench.do(sheets.turn_strategy_card, chosen, exhausted=exhausted)

    await mend(interaction, change)


@fix.command(description="Deal a player a card, or ask them to discard, give or score one of their choice")
@describe(do=DO, player=PLAYER, card="The kind of card", receiver="Who gets a card that is given")
@autocomplete(player=PLAYERS, receiver=PLAYERS)
async def hand(
    interaction: Interaction,
    do: Literal["deal", "discard", "give", "score"],
    player: str,
    card: Literal["action card", "secret objective", "promissory note"],
    receiver: str = "",
) -> None:
    def change(bench: Bench) -> None:
        seat, pile = bench.seat(player), Pile(card.replace(" ", "_"))
        if do == "deal":
            bench.do(hands.deal, seat, pile)
        else:
            bench.do(hands.send_on_errand, seat, Errand(do), pile, bench.seat(receiver) if receiver else None)

    await mend(interaction, change)


@fix.command(description="Put a discarded action card, or a promissory note in play, back in a hand")
@describe(player=PLAYER, card="A card that lies face up")
@autocomplete(player=PLAYERS, card=offering(hands.face_up_cards))
async def card(interaction: Interaction, player: str, card: str) -> None:
    def change(bench: Bench) -> None:
        seat, face_up = bench.seat(player), hands.face_up_cards(bench.game)
        if card in face_up:
            bench.do(hands.take_back_card, seat, CardId(card))
            return

        by_name = {other.removesuffix(f"/{seat}"): other for other in face_up}
        if not by_name:
            raise Refusal(_("No card lies face up."))

        bench.do(hands.take_back_card, seat, by_name[bench.one_of(card, by_name)])

    await mend(interaction, change)


@fix.command(description="Put a law in play, repeal it, or exhaust or ready it")
@describe(do=DO, law="Its name", elected="The player, planet or objective that it belongs to")
@autocomplete(law=offering(laws.enactable), elected=offering(_electable))
async def law(
    interaction: Interaction, do: Literal["enact", "repeal", "exhaust", "ready"], law: str, elected: str = ""
) -> None:
    def change(bench: Bench) -> None:
        chosen = bench.one_of(law, laws.enactable(bench.game))
        if do == "enact":
            bench.do(
                laws.enact, chosen, bench.elected(elected, laws.electable(bench.game, chosen)) if elected else None
            )
        elif do == "repeal":
            bench.do(laws.strike, chosen)
        else:
            bench.do(laws.turn_law, chosen, exhausted=do == "exhaust")

    await mend(interaction, change)


@fix.command(description="Make a player the speaker")
@describe(player=PLAYER)
@autocomplete(player=PLAYERS)
async def speaker(interaction: Interaction, player: str) -> None:
    await mend(interaction, lambda bench: bench.do(sheets.set_speaker, bench.seat(player)))


@fix.command(description="Say whether a player has passed in this round")
@describe(player=PLAYER, passed="Whether they have")
@autocomplete(player=PLAYERS)
async def passed(interaction: Interaction, player: str, passed: bool) -> None:
    await mend(interaction, lambda bench: bench.do(sheets.set_passed, bench.seat(player), passed=passed))
