"""What a player may do without being asked: deal, show cards, and score in the action phase (rules 12.5 and 32.1)."""

from collections import Counter

from data.ti4 import Rule
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Choose, Option, Refusal, Seat
from engine.core.text import _
from engine.core.topics import CoreTopic
from engine.ti4.rules.action_cards import card_options
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.rules.objectives import ScoreClaim, open_claims
from engine.ti4.rules.showing import ask_showing, hidden_cards
from engine.ti4.rules.trade_goods import COMMODITY
from engine.ti4.rules.transactions import (
    DropOffer,
    MakeOffer,
    Transaction,
    ask_goods,
    terms_of,
    why_not_accept,
)
from engine.ti4.state import HIDDEN, Game, Goods, Offer
from engine.ti4.topics import Topic

CLAIM, OFFER, SWAP = "claim", "offer", "swap"
ACCEPT, COUNTER, DECLINE, WITHDRAW = "accept", "counter", "decline", "withdraw"
SHOW = "show/cards"


class Aside(Procedure):
    """The ids of the options are `claim/CARD`, `offer/SEAT`, `swap/SEAT`, and `accept/SEAT/NUMBER` with its like."""

    player: Seat

    @step
    def choose(self, game: Game) -> Next:
        choice = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=CoreTopic.ASIDE,
                prompt=_("Deals and claims"),
                rule=Rule.DEALS,
                options=self._options(game),
                secret=True,
                explain=lambda chosen: self._why_not(game, chosen),
            )
        )
        if choice == SHOW:
            return ask_showing(self, game, self.player)

        deed, subject, *number = (choice or "/").split("/")

        if deed == CLAIM:
            claims = [claim for claim in open_claims(game, self.player) if claim.objective == subject]
            return ScoreClaim(player=self.player, claim=claims[0])

        if deed == OFFER:
            return self._compose(game, Seat(subject))

        if deed == SWAP:
            goods = Goods(commodities=self._swappable(game, Seat(subject)))
            return self._offer(game, Seat(subject), goods, goods.model_copy(deep=True))

        offer = next(offer for offer in game.offers if offer.number == int(number[0]))
        if deed == COUNTER:
            return self._compose(game, offer.proposer, offer)

        return self._accept(game, offer) if deed == ACCEPT else DropOffer(player=self.player, number=offer.number)

    def _options(self, game: Game) -> list[Option[str]]:
        if game.players[self.player].eliminated:
            return []

        offered = [
            (f"{CLAIM}/{objective}", _("Score {card}", card=objective), _("You can score {card}", card=objective))
            for objective in dict.fromkeys(claim.objective for claim in open_claims(game, self.player))
        ]
        options = [Option(name, name, label, detail) for name, label, detail in offered]

        for offer in game.offers:
            if self.player not in (offer.partner, offer.proposer):
                continue

            deeds, obstacle = {}, why_not_accept(game, offer)
            if offer.partner == self.player:
                if not obstacle:
                    deeds[f"{ACCEPT}/{offer.proposer}"] = _("Accept the offer from {player}", player=offer.proposer)
                deeds[f"{COUNTER}/{offer.proposer}"] = _("Counter the offer from {player}", player=offer.proposer)
                deeds[f"{DECLINE}/{offer.proposer}"] = _("Decline the offer from {player}", player=offer.proposer)
            else:
                deeds[f"{WITHDRAW}/{offer.partner}"] = _("Withdraw your offer to {player}", player=offer.partner)

            terms = terms_of(offer)
            if obstacle:
                terms = _("{terms}. It cannot be accepted now: {reason}", terms=terms, reason=obstacle.reason)

            for deed, label in deeds.items():
                options.append(Option(f"{deed}/{offer.number}", f"{deed}/{offer.number}", label, terms))

        for seat in game.others(self.player):
            if count := self._swappable(game, seat):
                label = _("Offer {player} to swap {goods}", player=seat, goods={COMMODITY: count})
                options.append(Option(f"{SWAP}/{seat}", f"{SWAP}/{seat}", label))

        options += [
            Option(f"{OFFER}/{seat}", f"{OFFER}/{seat}", _("Make {player} an offer", player=seat))
            for seat in game.others(self.player)
        ]
        if hidden_cards(game, self.player):
            options.append(Option(SHOW, SHOW, _("Show someone your cards")))

        return options

    def _swappable(self, game: Game, partner: Seat) -> int:
        return min(game.players[seat].commodities for seat in (self.player, partner))

    def _why_not(self, game: Game, chosen: str) -> Refusal | None:
        deed, _slash, subject = chosen.partition("/")
        if deed not in (ACCEPT, COUNTER, DECLINE, WITHDRAW):
            return None

        for offer in game.offers:
            if offer.partner == self.player and subject in (offer.proposer, f"{offer.proposer}/{offer.number}"):
                return why_not_accept(game, offer)

        return Refusal(_("That offer is no longer open."), Rule.DEALS)

    def _compose(self, game: Game, partner: Seat, countered: Offer | None = None) -> Next:
        """A counter-offer starts from the partner's, seen from the other side, and replaces it."""
        asked, offered = (countered.takes, countered.gives) if countered else (Goods(), Goods())
        gives = ask_goods(self, game, self.player, partner, giving=True, like=asked)
        takes = ask_goods(self, game, self.player, partner, giving=False, like=offered)
        if gives == takes == Goods():
            raise Refusal(_("An offer needs something on at least one side."), Rule.TRANSACTIONS)

        if gives.vote and takes.vote:
            raise Refusal(_("Only one of two votes can be cast at once, so that deal would not bind."), Rule.DEALS)

        return self._offer(game, partner, gives, takes)

    def _offer(self, game: Game, partner: Seat, gives: Goods, takes: Goods) -> Next:
        number = game.offers_made + 1
        return MakeOffer(offer=Offer(number=number, proposer=self.player, partner=partner, gives=gives, takes=takes))

    def _accept(self, game: Game, offer: Offer) -> Next:
        named = [card for card in offer.takes.action_cards if card != HIDDEN]
        others = Counter(game.players[self.player].action_cards) - Counter(named)
        owed = offer.takes.action_cards.count(HIDDEN)
        cards = self.ask(
            Allocate(
                seat=self.player,
                topic=Topic.GIVE_CARDS,
                prompt=_("Choose the action cards to give"),
                rule=Rule.TRANSACTIONS,
                options=card_options(others.elements()) if owed else [],
                least=owed,
                most=owed,
            )
        )

        takes = offer.takes.model_copy(update={"action_cards": [*named, *Counter(cards).elements()]})
        return [Transaction(offer=offer.model_copy(update={"takes": takes})), KeepLimits()]
