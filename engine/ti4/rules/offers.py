"""Offers. Each waits until it is accepted, declined, withdrawn or replaced, or the round ends (rule 32)."""

from zlib import crc32

from engine.core.procedure import Next, Procedure, step
from engine.core.question import Refusal, Seat
from engine.core.text import Text, _
from engine.ti4.deals import Goods, Offer
from engine.ti4.rules.debts import note_promises
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.rules.replenishing import agree, why_not_agree
from engine.ti4.rules.transactions import Transaction, announce, announce_acceptance, terms_of, why_not_exchange
from engine.ti4.state import Game


def new_offer(game: Game, proposer: Seat, partner: Seat, gives: Goods, takes: Goods, *, private: bool) -> Offer:
    """A private one is numbered by its terms, since a count would show that others have been made."""
    offer = Offer(number=0, proposer=proposer, partner=partner, gives=gives, takes=takes, private=private)
    offer.number = crc32(offer.model_dump_json().encode()) if private else game.offers_made + 1
    return offer


def why_not_accept(game: Game, offer: Offer) -> Refusal | None:
    return why_not_agree(game, offer) if offer.replenisher else why_not_exchange(game, offer)


def acceptance(offer: Offer) -> Next:
    if offer.is_a_transaction and not offer.replenisher:
        return [Transaction(offer=offer), KeepLimits()]

    return ShakeHands(offer=offer)


def _ending(offer: Offer, player: Seat) -> Text:
    if player == offer.proposer or offer.agreed:
        return _("{player} withdraws the offer to {partner}.", player=player, partner=offer.other_than(player))

    return _("{player} declines the offer from {partner}.", player=player, partner=offer.proposer)


class MakeOffer(Procedure):
    offer: Offer

    @step
    def make(self, game: Game) -> Next:
        offer, terms = self.offer, terms_of(self.offer)
        replaced = next((other for other in game.offers if set(other.parties) == set(offer.parties)), None)
        game.drop_offer_between(*offer.parties)

        if offer.private:
            game.private_offers.append(offer)
            terms = _("In private: {terms}", terms=terms)
            if replaced:
                game.log(_ending(replaced, offer.proposer))
        else:
            game.offers.append(offer)
            game.offers_made = offer.number
            game.rebuffed = [pair for pair in game.rebuffed if set(pair) != set(offer.parties)]
            announce(game, offer)

        game.tell(offer.partner, _("{terms}.", terms=terms), cards=[*offer.gives.notes, *offer.gives.action_cards])
        if offer.gives.notes or offer.gives.action_cards:
            game.now.irreversible = True
        return None


class DropOffer(Procedure):
    player: Seat
    number: int

    @step
    def drop(self, game: Game) -> Next:
        offer = next(offer for offer in game.offers_of(self.player) if offer.number == self.number)
        game.drop_offer_between(*offer.parties)
        if offer.private:
            game.tell(offer.other_than(self.player), _ending(offer, self.player))
            return None

        if self.player == offer.partner:
            game.rebuffed.append((offer.proposer, offer.partner))

        game.log(_ending(offer, self.player))
        return None


class ShakeHands(Procedure):
    """Accepts an offer by which nothing changes hands yet."""

    offer: Offer

    @step
    def shake(self, game: Game) -> Next:
        if self.offer.replenisher:
            agree(game, self.offer)
            return None

        game.drop_offer_between(*self.offer.parties)
        announce_acceptance(game, self.offer)
        note_promises(game, self.offer)
        return None
