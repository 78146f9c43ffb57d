"""`/admin fix`: whatever hands could set right at a real table."""

from bot.games.ti4.typing.fleets import read_fleet
from bot.games.ti4.verbs.repair import WORDS_FOR_NOBODY, Repair, fix, offering, places, suggest_fleets
from bot.language.readers import keywords
from bot.typing.words import key_of
from bot.verbs.verb import Number, OneOf, Words, YesNo, labelled
from data.ti4 import CardId, Pool, Wormhole
from engine.core.question import Refusal, Seat
from engine.core.text import Text, _
from engine.ti4.fixes import board, hands, holdings, laws, markers, sheets
from engine.ti4.fixes.hands import Errand, Pile
from engine.ti4.fixes.markers import MARKERS, SLEEPER, SLEEPER_NAME, Marker
from engine.ti4.minor_factions import has_minor_factions
from engine.ti4.rules.objectives import scored_secrets
from engine.ti4.state import NEUTRAL, Game

MOST = 999

PLAYERS = offering(lambda view: view.seats)
PLAYERS_OR_NOBODY = offering(lambda view: view.seats, _("Nobody"))
PLAYER = Words("player", _("The faction, its colour, or who plays it"), PLAYERS)


def _deeds(*deeds: Text) -> OneOf:
    return OneOf("do", _("What is to be done"), labelled(*deeds))


def _objectives(view: Game) -> list[CardId]:
    return list(dict.fromkeys([*view.objectives, *(card for sheet in view.players.values() for card in sheet.scored)]))


def _whereabouts(view: Game) -> list[str]:
    return [*places(view), *(view.seats if view.box.leaders else ())]


def _owners_of_units(view: Game) -> list[Seat]:
    return [*view.seats, NEUTRAL] if has_minor_factions(view.box) else list(view.seats)


def _electable(view: Game) -> list[str]:
    return [*view.seats, *view.planets, *(card for seat in view.seats for card in scored_secrets(view, seat))]


@fix(
    "units",
    _("Add, remove, damage or repair units, or have them captured or released"),
    _deeds(_("add"), _("remove"), _("damage"), _("repair"), _("capture"), _("release")),
    Words("player", _("The faction, its colour, or who plays it"), offering(_owners_of_units)),
    Words("units", _("For example: 2 dn, damaged ws, 3 gf"), suggest_fleets),
    Words("where", _("A planet, a system for its space area, or the captor"), offering(_whereabouts)),
)
def units(repair: Repair, do: str, player: str, units: str, where: str) -> None:
    if do in ("capture", "release"):
        _captivity(repair, do, repair.seat(player), units, repair.seat(where))
        return

    is_neutral = has_minor_factions(repair.game.box) and key_of(player) == NEUTRAL
    seat, place = NEUTRAL if is_neutral else repair.seat(player), repair.place(where)
    deed = {"add": board.add_units, "remove": board.remove_units}.get(do, board.set_damage)
    for squadron in read_fleet(repair.game.box, units):
        damaged = squadron.damaged if do in ("add", "remove") else do == "damage"
        repair.do(deed, seat, squadron.kind, squadron.count, place, damaged=damaged)


def _captivity(repair: Repair, do: str, owner: Seat, units: str, captor: Seat) -> None:
    if not repair.game.box.leaders:
        raise Refusal(_("Units are captured only with Prophecy of Kings."))

    deed = holdings.capture_units if do == "capture" else holdings.release_units
    for squadron in read_fleet(repair.game.box, units):
        repair.do(deed, owner, squadron.kind, squadron.count, captor)


@fix(
    "planet",
    _("Change who controls a planet and what lies on it, or exhaust or ready it"),
    Words("planet", _("Its name"), offering(lambda view: view.planets)),
    Words("owner", _("A player, or nobody"), PLAYERS_OR_NOBODY, optional=True),
    YesNo("exhausted", _("Whether its card is exhausted"), optional=True),
    Words("attach", _("A card to attach"), offering(holdings.attachable), optional=True),
    Words("detach", _("An attached card to take off"), offering(lambda view: view.attachments), optional=True),
    Number("commodities", _("How many lie on it, in Total War"), 0, MOST, optional=True),
)
def planet(
    repair: Repair, planet: str, owner: str, exhausted: bool | None, attach: str, detach: str, commodities: int | None
) -> None:
    chosen = repair.one_of(planet, repair.game.planets)
    if owner:
        repair.do(board.set_owner, chosen, repair.seat_or_nobody(owner))
    if exhausted is not None:
        repair.do(board.turn_planet, chosen, exhausted=exhausted)
    if detach:
        repair.do(holdings.detach_card, repair.one_of(detach, holdings.attachable(repair.game)), chosen)
    if attach:
        repair.do(holdings.attach_card, repair.one_of(attach, holdings.attachable(repair.game)), chosen)
    if commodities is not None:
        repair.do(board.set_spoils, chosen, commodities)


@fix(
    "pools",
    _("Set the command tokens in a player's pools"),
    PLAYER,
    Number("tactic", _("The tactic pool"), 0, MOST, optional=True),
    Number("fleet", _("The fleet pool"), 0, MOST, optional=True),
    Number("strategy", _("The strategy pool"), 0, MOST, optional=True),
    Words("others", _("All whose tokens are in this fleet pool, or nobody"), PLAYERS_OR_NOBODY, optional=True),
)
def pools(
    repair: Repair, player: str, tactic: int | None, fleet: int | None, strategy: int | None, others: str
) -> None:
    given = {Pool.TACTIC: tactic, Pool.FLEET: fleet, Pool.STRATEGY: strategy}
    counts = {pool: count for pool, count in given.items() if count is not None}
    repair.do(sheets.set_pools, repair.seat(player), counts)
    if others:
        repair.do(sheets.set_foreign_tokens, repair.seat(player), repair.seats(others))


@fix(
    "token",
    _("Place a command token in a system, or remove it"),
    _deeds(_("place"), _("remove")),
    PLAYER,
    Words("system", _("Its position, or a planet there"), offering(lambda view: view.systems)),
)
def token(repair: Repair, do: str, player: str, system: str) -> None:
    repair.do(board.set_token, repair.seat(player), repair.system(system), present=do == "place")


@fix(
    "wormhole",
    _("Move a wormhole token"),
    OneOf("token", _("Which one"), labelled(_("alpha"), _("beta"), _("gamma"))),
    Words(
        "system", _("Its position, a planet there, or none"), offering(lambda view: view.systems, _("Off the board"))
    ),
)
def wormhole(repair: Repair, token: str, system: str) -> None:
    position = None if key_of(system) in keywords(WORDS_FOR_NOBODY) else repair.system(system)
    repair.do(board.move_wormhole_token, Wormhole(token), position)


@fix(
    "marker",
    _("Place another token on the board, or remove it"),
    _deeds(_("place"), _("remove")),
    OneOf("marker", _("Which one"), {marker.value: name for marker, name in MARKERS.items()} | {SLEEPER: SLEEPER_NAME}),
    Words("where", _("A system, or a planet"), offering(places)),
    Words("player", _("Whose it is, for a sleeper token"), PLAYERS, optional=True),
)
def marker(repair: Repair, do: str, marker: str, where: str, player: str) -> None:
    if marker != SLEEPER:
        repair.do(markers.set_marker, Marker(marker), repair.system(where), present=do == "place")
        return

    if do == "place" and not player:
        raise Refusal(_("Say whose sleeper token it is."))

    planet = repair.one_of(where, [planet for planet in repair.game.planets if planet in places(repair.game)])
    repair.do(markers.set_sleeper, planet, repair.seat(player) if do == "place" else None)


@fix(
    "custodians",
    _("Say who has the custodians token"),
    Words("player", _("A player, or nobody to put it back"), PLAYERS_OR_NOBODY),
)
def custodians(repair: Repair, player: str) -> None:
    repair.do(board.set_custodians, repair.seat_or_nobody(player))


@fix(
    "goods",
    _("Set a player's trade goods or commodities"),
    PLAYER,
    Number("trade_goods", _("How many they have"), 0, MOST, optional=True),
    Number("commodities", _("How many they have"), 0, MOST, optional=True),
)
def goods(repair: Repair, player: str, trade_goods: int | None, commodities: int | None) -> None:
    if trade_goods is not None:
        repair.do(sheets.set_trade_goods, repair.seat(player), trade_goods)
    if commodities is not None:
        repair.do(sheets.set_commodities, repair.seat(player), commodities)


@fix("points", _("Set a player's victory points"), PLAYER, Number("points", _("How many they have"), 0, MOST))
def points(repair: Repair, player: str, points: int) -> None:
    repair.do(sheets.set_points, repair.seat(player), points)


@fix(
    "objective",
    _("Score an objective or take it back, with its points"),
    _deeds(_("score"), _("take back")),
    PLAYER,
    Words("objective", _("One that is public, or has been scored"), offering(_objectives)),
)
def objective(repair: Repair, do: str, player: str, objective: str) -> None:
    card = repair.one_of(objective, _objectives(repair.game))
    repair.do(sheets.set_scored, repair.seat(player), card, scored=do == "score")


@fix("reveal", _("Ask the speaker to reveal the next public objective"))
def reveal(repair: Repair) -> None:
    repair.do(hands.offer_next_objective)


@fix(
    "technology",
    _("Add, remove, exhaust or ready a technology"),
    _deeds(_("add"), _("remove"), _("exhaust"), _("ready")),
    PLAYER,
    Words("technology", _("Its name"), offering(lambda view: view.box.technologies)),
)
def technology(repair: Repair, do: str, player: str, technology: str) -> None:
    seat, card = repair.seat(player), repair.one_of(technology, repair.game.box.technologies)
    if do in ("add", "remove"):
        repair.do(sheets.set_technology, seat, card, owned=do == "add")
    else:
        repair.do(sheets.turn_card, seat, card, exhausted=do == "exhaust")


@fix(
    "holding",
    _("Change a player's leaders, relics, fragments or legendary cards"),
    _deeds(_("add"), _("remove"), _("unlock"), _("lock"), _("exhaust"), _("ready"), _("purge")),
    PLAYER,
    Words("card", _("Its name"), offering(holdings.holdable)),
)
def holding(repair: Repair, do: str, player: str, card: str) -> None:
    seat, cards = repair.seat(player), holdings.holdable(repair.game)
    if not cards:
        raise Refusal(_("This game has no leaders or relics."))

    chosen = repair.leader(card, seat, cards) or repair.one_of(card, cards)
    if do in ("exhaust", "ready"):
        repair.do(holdings.turn_holding, seat, chosen, exhausted=do == "exhaust")
    elif do in ("add", "unlock"):
        repair.do(holdings.give_holding, seat, chosen)
    else:
        repair.do(holdings.purge_holding if do == "purge" else holdings.take_holding, seat, chosen)


@fix(
    "strategy",
    _("Change who holds a strategy card, or exhaust or ready it"),
    Words("card", _("Its name"), offering(lambda view: view.box.strategy_cards)),
    Words("holder", _("A player, or nobody"), PLAYERS_OR_NOBODY, optional=True),
    YesNo("exhausted", _("Whether it has been played"), optional=True),
)
def strategy(repair: Repair, card: str, holder: str, exhausted: bool | None) -> None:
    chosen = repair.one_of(card, repair.game.box.strategy_cards)
    if holder:
        repair.do(sheets.hand_strategy_card, chosen, repair.seat_or_nobody(holder))
    if exhausted is not None:
        repair.do(sheets.turn_strategy_card, chosen, exhausted=exhausted)


@fix(
    "hand",
    _("Deal a player a card, or ask them to discard, give or score one of their choice"),
    _deeds(_("deal"), _("discard"), _("give"), _("score")),
    PLAYER,
    OneOf("card", _("The kind of card"), labelled(_("action card"), _("secret objective"), _("promissory note"))),
    Words("receiver", _("Who gets a card that is given"), PLAYERS, optional=True),
)
def hand(repair: Repair, do: str, player: str, card: str, receiver: str) -> None:
    seat, pile = repair.seat(player), Pile(card.replace(" ", "_"))
    if do == "deal":
        repair.do(hands.deal, seat, pile)
    else:
        repair.do(hands.send_on_errand, seat, Errand(do), pile, repair.seat(receiver) if receiver else None)


@fix(
    "card",
    _("Put a discarded action card, or a promissory note in play, back in a hand"),
    PLAYER,
    Words("card", _("A card that lies face up"), offering(hands.face_up_cards)),
)
def card(repair: Repair, player: str, card: str) -> None:
    seat, face_up = repair.seat(player), hands.face_up_cards(repair.game)
    if card in face_up:
        repair.do(hands.take_back_card, seat, CardId(card))
        return

    by_name = {other.removesuffix(f"/{seat}"): other for other in face_up}
    if not by_name:
        raise Refusal(_("No card lies face up."))

    repair.do(hands.take_back_card, seat, by_name[repair.one_of(card, by_name)])


@fix(
    "law",
    _("Put a law in play, repeal it, or exhaust or ready it"),
    _deeds(_("enact"), _("repeal"), _("exhaust"), _("ready")),
    Words("law", _("Its name"), offering(laws.enactable)),
    Words("elected", _("The player, planet or objective that it belongs to"), offering(_electable), optional=True),
)
def law(repair: Repair, do: str, law: str, elected: str) -> None:
    chosen = repair.one_of(law, laws.enactable(repair.game))
    if do == "enact":
        repair.do(laws.enact, chosen, repair.elected(elected, laws.electable(repair.game, chosen)) if elected else None)
    elif do == "repeal":
        repair.do(laws.strike, chosen)
    else:
        repair.do(laws.turn_law, chosen, exhausted=do == "exhaust")


@fix("speaker", _("Make a player the speaker"), PLAYER)
def speaker(repair: Repair, player: str) -> None:
    repair.do(sheets.set_speaker, repair.seat(player))


@fix("passed", _("Say whether a player has passed in this round"), PLAYER, YesNo("passed", _("Whether they have")))
def passed(repair: Repair, player: str, passed: bool) -> None:
    repair.do(sheets.set_passed, repair.seat(player), passed=passed)


VERBS = [
    units,
    planet,
    pools,
    token,
    wormhole,
    marker,
    custodians,
    goods,
    points,
    objective,
    reveal,
    technology,
    holding,
    strategy,
    hand,
    card,
    law,
    speaker,
    passed,
]
