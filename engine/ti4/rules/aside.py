"""What a player may do without being asked: deal, show cards, and score in the action phase (rules 12.5 and 32.1)."""

from collections import Counter
from collections.abc import Iterator, Mapping

from data.ti4 import Rule
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Choose, Option, Refusal, Seat
from engine.core.standstill import remembered
from engine.core.text import Text, _
from engine.core.topics import CoreTopic
from engine.ti4.abilities import Ability
from engine.ti4.deals import Goods, Offer
from engine.ti4.rules.action_cards import card_options
from engine.ti4.rules.any_time import usable_at_any_time
from engine.ti4.rules.objectives import ScoreClaim, open_claims
from engine.ti4.rules.offers import DropOffer, MakeOffer, acceptance, new_offer, why_not_accept
from engine.ti4.rules.replenishing import all_but_one, once_replenished, replenisher_among, washed
from engine.ti4.rules.showing import ask_showing, hidden_cards
from engine.ti4.rules.trade_goods import COMMODITY
from engine.ti4.rules.transactions import ask_goods, terms_of
from engine.ti4.state import HIDDEN, Game
from engine.ti4.topics import Topic

CLAIM, OFFER, SWAP = "claim", "offer", "swap"
ACCEPT, COUNTER, DECLINE, WITHDRAW = "accept", "counter", "decline", "withdraw"
USE = "use"
REPLENISH, WASH = "replenish", "wash"
SHOW, IN_PRIVATE = "show/cards", "private/offer"

REPLENISHING = {REPLENISH: all_but_one, WASH: washed}


class Aside(Procedure):
    """The ids of the options are `claim/CARD`, `offer/SEAT`, `swap/SEAT`, and `accept/SEAT/NUMBER` with its like."""

    player: Seat

    @step
    def choose(self, game: Game) -> Next:
        with game.standstill():
            return self._choose(game)

    def _choose(self, game: Game) -> Next:
        choice = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=CoreTopic.ASIDE,
                prompt=_("Deals and claims"),
                rule=Rule.DEALS,
                options=_menu(game, self.player),
                secret=True,
                explain=lambda chosen: self._why_not(game, chosen),
            )
        )
        if choice == SHOW:
            return ask_showing(self, game, self.player)

        if choice == IN_PRIVATE:
            return self._propose(game, self._private_proposal(game), private=True)

        if ability := self._abilities(game).get(choice or ""):
            return ability.fresh()

        deed, subject, *number = (choice or "/").split("/")

        if deed == CLAIM:
            claims = [claim for claim in open_claims(game, self.player) if claim.objective == subject]
            return ScoreClaim(player=self.player, claim=claims[0])

        if not number:
            return self._propose(game, f"{deed}/{subject}", private=False)

        offer = next(offer for offer in game.offers_of(self.player) if subject in offer.parties)
        if deed == COUNTER:
            return self._compose(game, offer.proposer, offer.sides, private=offer.private)

        return self._accept(game, offer) if deed == ACCEPT else DropOffer(player=self.player, number=offer.number)

    def _abilities(self, game: Game) -> dict[str, Ability]:
        return {f"{USE}/{ability.id}": ability for ability in usable_at_any_time(game, self.player)}

    def _private_proposal(self, game: Game) -> str:
        return self.pick(
            Choose(
                seat=self.player,
                topic=CoreTopic.ASIDE,
                about=(IN_PRIVATE,),
                prompt=_("A private offer. The table learns of it only once it is accepted"),
                rule=Rule.DEALS,
                options=self._proposals(game),
                secret=True,
            )
        )

    def _propose(self, game: Game, proposal: str, *, private: bool) -> Next:
        deed, _slash, subject = proposal.partition("/")
        partner = Seat(subject)
        if deed == SWAP:
            gives, takes = (Goods(commodities=self._swappable(game, partner)) for _side in range(2))
            return MakeOffer(offer=new_offer(game, self.player, partner, gives, takes, private=private))

        usual = {self.player: Goods(), partner: Goods()}
        if deed in REPLENISHING and (replenisher := replenisher_among(game, self.player, partner)):
            usual = REPLENISHING[deed](game, replenisher, partner if replenisher == self.player else self.player)

        return self._compose(game, partner, usual, private=private)

    def deeds(self, game: Game) -> list[Option[str]]:
        if game.players[self.player].eliminated:
            return []

        offered = [
            (f"{CLAIM}/{objective}", _("Score {card}", card=objective), _("You can score {card}", card=objective))
            for objective in dict.fromkeys(claim.objective for claim in open_claims(game, self.player))
        ]
        options = [Option(name, name, label, detail) for name, label, detail in offered]

        for offer in game.offers_of(self.player):
            deeds, obstacle, other = {}, why_not_accept(game, offer), offer.other_than(self.player)
            if offer.partner == self.player and not offer.agreed:
                if not obstacle:
                    deeds[f"{ACCEPT}/{offer.proposer}"] = _("Accept the offer from {player}", player=offer.proposer)
                deeds[f"{COUNTER}/{offer.proposer}"] = _("Counter the offer from {player}", player=offer.proposer)
                deeds[f"{DECLINE}/{offer.proposer}"] = _("Decline the offer from {player}", player=offer.proposer)
            else:
                deeds[f"{WITHDRAW}/{other}"] = _("Withdraw your offer to {player}", player=other)

            terms = terms_of(offer)
            if offer.private:
                terms = _("In private: {terms}", terms=terms)
            if offer.agreed:
                terms = _("Agreed: {terms}", terms=terms)
            elif obstacle:
                terms = _("{terms}. It cannot be accepted now: {reason}", terms=terms, reason=obstacle.reason)

            for deed, label in deeds.items():
                options.append(Option(f"{deed}/{offer.number}", f"{deed}/{offer.number}", label, terms))

        options += [*self._proposals(game), Option(IN_PRIVATE, IN_PRIVATE, _("Make a private offer"))]
        if hidden_cards(game, self.player):
            options.append(Option(SHOW, SHOW, _("Show someone your cards")))

        options += [
            Option(name, name, _("Use {card}", card=ability.id)) for name, ability in self._abilities(game).items()
        ]
        return options

    def _proposals(self, game: Game) -> list[Option[str]]:
        options = []
        for seat in game.others(self.player):
            if count := self._swappable(game, seat):
                label = _("Offer {player} to swap {goods}", player=seat, goods={COMMODITY: count})
                options.append(Option(f"{SWAP}/{seat}", f"{SWAP}/{seat}", label))

        options += [
            Option(f"{OFFER}/{seat}", f"{OFFER}/{seat}", _("Make {player} an offer", player=seat))
            for seat in game.others(self.player)
        ]
        for seat in game.others(self.player):
            options += [Option(f"{deed}/{seat}", f"{deed}/{seat}", label) for deed, label in self._favours(game, seat)]

        return options

    def _favours(self, game: Game, partner: Seat) -> Iterator[tuple[str, Text]]:
        replenisher = replenisher_among(game, self.player, partner)
        if replenisher == partner:
            yield REPLENISH, _("{player}: replenish me, for all but one of the commodities", player=partner)
            yield WASH, _("{player}: replenish me, and wash all but one into trade goods", player=partner)
        elif replenisher:
            yield REPLENISH, _("Replenish {player}, for all but one of the commodities", player=partner)
            yield WASH, _("Replenish {player}, and wash all but one into trade goods", player=partner)

    def _swappable(self, game: Game, partner: Seat) -> int:
        return min(game.players[seat].commodities for seat in (self.player, partner))

    def _why_not(self, game: Game, chosen: str) -> Refusal | None:
        deed, _slash, subject = chosen.partition("/")
        if deed not in (ACCEPT, COUNTER, DECLINE, WITHDRAW):
            return None

        for offer in game.offers_to(self.player):
            if subject in (offer.proposer, f"{offer.proposer}/{offer.number}"):
                return why_not_accept(game, offer)

        return Refusal(_("That offer is no longer open."), Rule.DEALS)

    def _compose(self, game: Game, partner: Seat, like: Mapping[Seat, Goods], *, private: bool) -> Next:
        """`like` has what each party is suggested to give, such as the sides of a countered offer."""
        is_paid_later = any(goods.replenishment for goods in like.values())
        stocked = once_replenished(game, self.player, partner) if is_paid_later else game
        gives = ask_goods(self, stocked, self.player, partner, giving=True, like=like[self.player])
        takes = ask_goods(self, stocked, self.player, partner, giving=False, like=like[partner])
        if gives == takes == Goods():
            raise Refusal(_("An offer needs something on at least one side."), Rule.TRANSACTIONS)

        if gives.vote and takes.vote:
            raise Refusal(_("Only one of two votes can be cast at once, so that deal would not bind."), Rule.DEALS)

        return MakeOffer(offer=new_offer(game, self.player, partner, gives, takes, private=private))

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
        return acceptance(offer.model_copy(update={"takes": takes}))


@remembered
def _menu(game: Game, player: Seat) -> list[Option[str]]:
    """The dialogue starts again with each answer."""
    return Aside(player=player).deeds(game)
