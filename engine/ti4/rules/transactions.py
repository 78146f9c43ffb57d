"""Offering, accepting and carrying out a transaction (rules 32, 82 and 85.5)."""

from collections import Counter
from dataclasses import dataclass

from data.ti4 import CardId, Phase, Rule
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Answer, Option, Refusal, Seat
from engine.core.text import Text, _
from engine.ti4.abilities import Query, Timing, settle
from engine.ti4.rules.action_cards import ACTION_CARD, card_options, pass_card
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.adjacency import are_neighbors
from engine.ti4.rules.agenda_phase import Debate
from engine.ti4.rules.initiative import initiative_order
from engine.ti4.rules.pledges import bind, pledge_options, pledges_among, told_pledge, why_not_pledge
from engine.ti4.rules.promissory_notes import PROMISSORY_NOTE, ReceiveNote, might_hold
from engine.ti4.rules.trade_goods import COMMODITY, TRADE_GOOD, hand_over
from engine.ti4.state import HIDDEN, Game, Goods, Offer
from engine.ti4.timing import Event


@dataclass
class Dealings(Query):
    """How two players may trade."""

    parties: tuple[Seat, Seat]
    at_any_distance: bool = False
    in_action_cards: bool = False


def why_not_now(game: Game, one: Seat, other: Seat) -> Refusal | None:
    """Why two players cannot carry out a transaction at this moment."""
    if (one, other) in game.transactions or (other, one) in game.transactions:
        return Refusal(_("You two have traded already in this turn or over this agenda."), Rule.TRANSACTIONS)

    if game.find(Debate):
        return None

    if game.phase is not Phase.ACTION or game.active_player not in (one, other):
        return Refusal(_("A transaction needs the turn of one of you, or an agenda."), Rule.TRANSACTIONS)

    if not settle(game, Dealings((one, other))).at_any_distance and not are_neighbors(game, one, other):
        return Refusal(_("You two are not neighbors."), Rule.NEIGHBORS)

    return None


def holds(game: Game, player: Seat, goods: Goods) -> bool:
    """Whether a player has the goods. Another player's hand counts as holding whatever it might."""
    sheet = game.players[player]
    named_cards = Counter(card for card in goods.action_cards if card != HIDDEN)
    return (
        sheet.trade_goods >= goods.trade_goods
        and sheet.commodities >= goods.commodities
        and all(note in sheet.notes or HIDDEN in sheet.notes for note in goods.notes)
        and len(sheet.action_cards) >= len(goods.action_cards)
        and (named_cards <= Counter(sheet.action_cards) or HIDDEN in sheet.action_cards)
    )


def why_not_accept(game: Game, offer: Offer) -> Refusal | None:
    if refusal := why_not_now(game, offer.proposer, offer.partner):
        return refusal

    for seat, goods in ((offer.partner, offer.takes), (offer.proposer, offer.gives)):
        if not holds(game, seat, goods):
            return Refusal(_("{player} does not have {goods}.", player=seat, goods=told(goods)), Rule.TRANSACTIONS)

        if goods.vote and (refusal := why_not_pledge(game, seat, goods.vote)):
            return refusal

    return None


def told(goods: Goods) -> Text:
    counted = {
        TRADE_GOOD: goods.trade_goods,
        COMMODITY: goods.commodities,
        PROMISSORY_NOTE: goods.notes.count(HIDDEN),
        ACTION_CARD: goods.action_cards.count(HIDDEN),
    }
    items: list[Text | str] = [_("{goods}", goods={thing: count}) for thing, count in counted.items() if count]
    items += [card for card in (*goods.notes, *goods.action_cards) if card != HIDDEN]
    items += [told_pledge(goods.vote)] if goods.vote else []
    return _("{goods}", goods=items) if items else _("nothing")


def terms_of(offer: Offer) -> Text:
    return _(
        "{player} offers {partner} {gives} for {takes}",
        player=offer.proposer,
        partner=offer.partner,
        gives=told(offer.gives),
        takes=told(offer.takes),
    )


def ask_goods(
    asker: Procedure, game: Game, player: Seat, partner: Seat, *, giving: bool, like: Answer | None = None
) -> Goods:
    """Have a player put together what they give, or what they ask for. As much of `like` as can be is suggested."""
    source = game.players[player if giving else partner]
    notes = source.notes if giving else [n for n in might_hold(game, partner) if n not in game.players[player].notes]

    counted = {TRADE_GOOD: source.trade_goods, COMMODITY: source.commodities}
    options: list[Option[str]] = [Option(thing, thing, most=count) for thing, count in counted.items() if count]
    options += [Option(note, note) for note in notes]
    if source.action_cards and settle(game, Dealings((player, partner))).in_action_cards:
        any_card = Option(ACTION_CARD, HIDDEN, detail=_("They choose which"), most=len(source.action_cards))
        options += card_options(source.action_cards) if giving else [any_card]

    votes = pledge_options(game, player if giving else partner)

    def one_of_each(chosen: dict[str, int]) -> Refusal | None:
        if sum(thing in notes for thing in chosen) > 1:
            return Refusal(_("Each side gives one promissory note at most."), Rule.TRANSACTIONS)
        if len(pledges_among(chosen)) > 1:
            return Refusal(_("A player votes for one outcome only."), Rule.AGENDA_PHASE)
        return None

    chosen = asker.ask(
        Allocate(
            seat=player,
            topic="give" if giving else "take",
            about=(partner,),
            prompt=_("What do you give {partner}?", partner=partner)
            if giving
            else _("What do you ask of {partner}?", partner=partner),
            rule=Rule.TRANSACTIONS,
            options=[*options, *votes],
            decline=_("Nothing"),
            too_much=one_of_each,
            suggestion=like and {o.id: min(like[o.id], o.most) for o in (*options, *votes) if o.id in like},
        )
    )

    no_cards = {*counted, *(option.id for option in votes)}
    cards = [CardId(thing) for thing in Counter(chosen).elements() if thing not in no_cards]
    return Goods(
        trade_goods=chosen.get(TRADE_GOOD, 0),
        commodities=chosen.get(COMMODITY, 0),
        notes=[card for card in cards if card in notes],
        action_cards=[card for card in cards if card not in notes],
        vote=next(iter(pledges_among(chosen)), None),
    )


class MakeOffer(Procedure):
    """An offer waits until it is accepted, declined, withdrawn or replaced, or the round ends."""

    offer: Offer

    @step
    def make(self, game: Game) -> Next:
        offer = self.offer
        parties = {offer.proposer, offer.partner}
        game.offers = [*(other for other in game.offers if {other.proposer, other.partner} != parties), offer]
        game.offers_made = offer.number
        game.rebuffed = [pair for pair in game.rebuffed if set(pair) != parties]

        game.log(_("{terms}.", terms=terms_of(offer.seen_by(None))))
        game.tell(
            offer.partner, _("{terms}.", terms=terms_of(offer)), cards=[*offer.gives.notes, *offer.gives.action_cards]
        )
        if offer.gives.notes or offer.gives.action_cards:
            game.now.irreversible = True
        return None


class DropOffer(Procedure):
    player: Seat
    number: int

    @step
    def drop(self, game: Game) -> Next:
        offer = next(offer for offer in game.offers if offer.number == self.number)
        game.offers.remove(offer)

        if self.player == offer.proposer:
            game.log(_("{player} withdraws the offer to {partner}.", player=self.player, partner=offer.partner))
        else:
            game.rebuffed.append((offer.proposer, offer.partner))
            game.log(_("{player} declines the offer from {partner}.", player=self.player, partner=offer.proposer))
        return None


class Transaction(Event):
    offer: Offer

    @property
    def parties(self) -> tuple[Seat, Seat]:
        return self.offer.proposer, self.offer.partner

    @step
    def exchange(self, game: Game) -> Next:
        offer = self.offer
        game.now.irreversible = True
        game.offers = [other for other in game.offers if other.number != offer.number]
        game.transactions.append(self.parties)
        game.log(_("{player} accepts the offer from {partner}.", player=offer.partner, partner=offer.proposer))
        for party in self.parties:
            game.ask_again(party)

        sides = {offer.partner: (offer.proposer, offer.gives), offer.proposer: (offer.partner, offer.takes)}
        notes: list[Procedure] = []
        for receiver in (seat for seat in initiative_order(game) if seat in sides):
            giver, goods = sides[receiver]
            hand_over(
                game,
                giver,
                receiver,
                trade_goods=goods.trade_goods,
                commodities=goods.commodities,
                reason=_("transaction"),
            )
            for card in goods.action_cards:
                pass_card(game, giver, receiver, card)
            if goods.vote:
                bind(game, giver, goods.vote)
            notes += [ReceiveNote(player=receiver, giver=giver, note=note) for note in goods.notes]

        if notes and (turn := game.find(Turn)):
            turn.note_traded = True

        return notes

    def seen_by(self, seat: Seat | None) -> "Transaction":
        return super().seen_by(seat).model_copy(update={"offer": self.offer.seen_by(seat)})

    def occasion(self, timing: Timing) -> Text:
        return _("{players} have traded", players=list(self.parties))
