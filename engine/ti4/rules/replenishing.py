"""A free replenishment as one side of a deal. The other side is paid with the new commodities (rules 32 and 34.3)."""

from dataclasses import replace

from data.ti4 import Phase, Rule
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Option, Refusal, Seat, named
from engine.core.text import _
from engine.ti4.deals import Goods, Offer
from engine.ti4.rules.debts import note_promises
from engine.ti4.rules.strategic_action import can_replenish_others
from engine.ti4.rules.trade_goods import commodity_value, replenished
from engine.ti4.rules.transactions import (
    Transaction,
    announce_acceptance,
    terms_of,
    why_not_deliver,
    why_not_exchange,
    why_not_now,
    why_not_within_reach,
)
from engine.ti4.state import HIDDEN, Game


def replenisher_among(game: Game, *parties: Seat) -> Seat | None:
    able = (seat for seat in parties if game.phase is Phase.ACTION and can_replenish_others(game, seat))
    return next(able, None)


def once_replenished(game: Game, *parties: Seat) -> Game:
    """The game as it will be when the deal is paid. It is only to be read."""
    full = {seat: replace(game.players[seat], commodities=replenished(game, seat)) for seat in parties}
    return game.model_copy(update={"players": game.players | full})


def all_but_one(game: Game, replenisher: Seat, follower: Seat) -> dict[Seat, Goods]:
    """The follower pays with all but one of their commodities."""
    return {
        replenisher: Goods(replenishment=True),
        follower: Goods(commodities=commodity_value(game, follower) - 1),
    }


def washed(game: Game, replenisher: Seat, follower: Seat) -> dict[Seat, Goods]:
    """The follower gives all of their commodities, and gets all but one back as trade goods."""
    count = commodity_value(game, follower)
    commodities = min(count - 1, commodity_value(game, replenisher))
    back = Goods(replenishment=True, commodities=commodities, trade_goods=count - 1 - commodities)
    return {replenisher: back, follower: Goods(commodities=count)}


def why_not_agree(game: Game, offer: Offer) -> Refusal | None:
    if replenisher_among(game, *offer.parties) != offer.replenisher:
        return Refusal(_("{player} cannot replenish anyone now.", player=offer.replenisher or ""), Rule.TRADE)

    if HIDDEN in offer.takes.action_cards:
        return Refusal(_("In a deal for a replenishment, action cards have to be named."), Rule.DEALS)

    out_of_reach = why_not_within_reach(game, *offer.parties) if offer.is_a_transaction else None
    return out_of_reach or why_not_deliver(once_replenished(game, *offer.parties), offer)


def agree(game: Game, offer: Offer) -> None:
    """It binds nobody until the card is played, so either can still withdraw."""
    announce_acceptance(game, offer)
    game.drop_offer_between(*offer.parties)
    game.offers_made += 1
    game.offers.append(offer.model_copy(update={"agreed": True, "private": False, "number": game.offers_made}))


def deals_to_replenish(game: Game, replenisher: Seat) -> dict[Seat, Offer]:
    """Those that could be carried out now, by the follower."""
    return {
        offer.other_than(replenisher): offer
        for offer in game.offers_of(replenisher)
        if offer.replenisher == replenisher and (offer.agreed or offer.partner == replenisher)
        if not why_not_agree(game, offer) and not (offer.is_a_transaction and why_not_now(game, *offer.parties))
    }


def invitations(game: Game, replenisher: Seat) -> list[Option[Seat]]:
    """Choosing a player who has a deal accepts it. The id holds its number, so that other terms are another choice."""
    deals = deals_to_replenish(game, replenisher)
    return [
        replace(
            option, id=f"{option.id}/{deal.number}", label=_("{player}", player=option.value), detail=terms_of(deal)
        )
        if (deal := deals.get(option.value))
        else option
        for option in named(game.others(replenisher))
    ]


def close_deals(game: Game, replenisher: Seat, invited: list[Seat]) -> None:
    """Those with the invited are struck, and the others lapse."""
    struck = {
        follower: offer for follower, offer in deals_to_replenish(game, replenisher).items() if follower in invited
    }
    for offer in game.offers_of(replenisher):
        follower = offer.other_than(replenisher)
        if follower in struck and not offer.agreed:
            agree(game, offer)
        elif follower not in struck and offer.replenisher == replenisher:
            game.drop_offer_between(*offer.parties)
            for party in offer.parties:
                game.tell(party, _("This lapses: {terms}.", terms=terms_of(offer)))


class PayForReplenishment(Procedure):
    player: Seat

    @step
    def pay(self, game: Game) -> Next:
        agreed = (offer for offer in game.offers_of(self.player) if offer.agreed)
        offer = next((offer for offer in agreed if offer.replenisher == game.active_player != self.player), None)
        if offer is None:
            return None

        game.drop_offer_between(*offer.parties)
        if refusal := why_not_exchange(game, offer):
            news = _("The deal between {players} is not paid. {reason}", players=offer.parties, reason=refusal.reason)
            game.log(news)
        elif offer.is_a_transaction:
            return Transaction(offer=offer)
        else:
            note_promises(game, offer)

        return None
