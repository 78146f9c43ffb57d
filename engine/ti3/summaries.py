"""How the game stands, in a few words. Pictures, panels and the web table say it alike."""

from data.ti3 import Pool
from engine.core.question import Seat
from engine.core.text import Text, Value, _, _n
from engine.ti3.rules.geography import unexhausted, value_of
from engine.ti3.state import EnactedLaw, Game, Leader
from engine.ti3.timing import order_of_play


def moment(game: Game) -> Text:
    if not game.round:
        return _("{phase}", phase=game.phase)

    return _("Round {round} · {phase}", round=game.round, phase=game.phase)


def initiative_order(game: Game) -> list[Seat]:
    """With those who are out at the end."""
    return list(dict.fromkeys([*order_of_play(game), *game.players]))


def standing(game: Game, seat: Seat) -> Text:
    player = game.players[seat]
    return _("eliminated") if player.eliminated else _n("{count} point", "{count} points", player.points)


def ready_values(game: Game, seat: Seat) -> tuple[int, int]:
    """The resources and the influence of the unexhausted planets."""
    ready = [value_of(game, planet) for planet in unexhausted(game, seat)]
    return sum(planet.resources for planet in ready), sum(planet.influence for planet in ready)


def holdings(game: Game, seat: Seat) -> Text:
    player = game.players[seat]
    if player.eliminated:
        return standing(game, seat)

    resources, influence = ready_values(game, seat)
    return _(
        "{points} · counters {command}/{fleet}/{strategy} · {goods} · ready: {resources}, {influence}",
        points=standing(game, seat),
        command=player.counters[Pool.COMMAND],
        fleet=player.counters[Pool.FLEET],
        strategy=player.counters[Pool.STRATEGY],
        goods=_n("{count} trade good", "{count} trade goods", player.trade_goods),
        resources=_n("{count} resource", "{count} resources", resources),
        influence=_n("{count} influence", "{count} influence", influence),
    )


def agreements(game: Game, seat: Seat) -> list[Text]:
    """Each with the value of the partner's contract, which is what it pays this player."""
    own = [agreement for agreement in game.agreements if seat in agreement.contracts]
    partners = [
        _("{thing} ({details})", thing=each.partner_of(seat), details=each.contracts[each.partner_of(seat)])
        for each in own
    ]
    return [_("Trade agreements: {partners}", partners=partners)] if own else []


def leaders(game: Game, seat: Seat) -> list[Text]:
    own = [leader for leader in game.leaders.values() if leader.owner == seat]
    posts = [_("{thing} ({details})", thing=leader.kind, details=_post_of(game, leader)) for leader in own]
    return [_("Leaders: {leaders}", leaders=posts)] if own else []


def _post_of(game: Game, leader: Leader) -> Value:
    if leader.captor:
        return _("captive of {player}", player=leader.captor)

    ship = game.units.get(leader.aboard) if leader.aboard else None
    return ship.system if ship else leader.planet or _("on the way")


def trophies(game: Game, seat: Seat) -> list[Text]:
    """What lies face up in front of a player: secret and special objectives, and domain counters."""
    player = game.players[seat]
    cards = [card for card in player.scored if card not in game.objectives]
    cards += [card for card, holder in game.special_objectives.items() if holder == seat]
    cards += player.domain_counters
    return [_("Also holds: {cards}", cards=cards)] if cards else []


def law_note(law: EnactedLaw) -> list[str]:
    """Whom or what it concerns."""
    return list(dict.fromkeys(filter(None, [law.owner, *law.elected])))
