"""What a computer player does unasked: score claims, answer offers, and make a few."""

from collections.abc import Iterator

from data.ti4 import CardId
from engine.core.command import ASIDE, Command
from engine.core.draft import Draft
from engine.core.question import Answer, Seat, tidy
from engine.ti4.computer.cards import WISE, is_wise
from engine.ti4.computer.goals import POINT
from engine.ti4.computer.outlook import Outlook
from engine.ti4.computer.voting import worth_of_pledge
from engine.ti4.deals import Goods, Offer
from engine.ti4.rules.any_time import usable_at_any_time
from engine.ti4.rules.aside import ACCEPT, CLAIM, DECLINE, OFFER, USE
from engine.ti4.rules.objectives import open_claims
from engine.ti4.rules.offers import why_not_accept
from engine.ti4.rules.planets import worth
from engine.ti4.rules.promissory_notes import faction_notes, note_of, owner_of
from engine.ti4.rules.trade_goods import COMMODITY, TRADE_GOOD, commodity_value
from engine.ti4.rules.transactions import holds, why_not_now
from engine.ti4.state import HIDDEN, Game
from engine.ti4.topics import Topic

SUPPORT = CardId("support_for_the_throne")
TRADE_AGREEMENT = CardId("trade_agreement")

OWN_COMMODITY = 0.6
"""Worth nothing until it is given away, but it could be given to someone else."""
ACTION_CARD = 1.5
FACTION_NOTE = 2
FRAGMENT = 2
FIRST_ROUND_OF_ALLIANCES = 3


def unasked(view: Game, seat: Seat) -> Iterator[Command]:
    """All that the player would like to do, most pressing first."""
    for answers in _deeds(view, seat):
        draft = Draft.on(view, seat, ASIDE, answers)
        while draft.question:
            draft.add(draft.question.suggest())

        yield draft.command()


def _deeds(view: Game, seat: Seat) -> Iterator[list[Answer]]:
    for claim in open_claims(view, seat):
        yield [{f"{CLAIM}/{claim.objective}": 1}]

    # A good offer that cannot be taken yet stays open until it can.
    for offer in view.offers_to(seat):
        if not is_good(view, offer):
            yield [{f"{DECLINE}/{offer.proposer}/{offer.number}": 1}]
        elif not why_not_accept(view, offer):
            yield [{f"{ACCEPT}/{offer.proposer}/{offer.number}": 1}]

    if is_time_to_propose(view, seat):
        for ability in usable_at_any_time(view, seat):
            if ability.card in WISE and is_wise(Outlook(view, seat), ability.id):
                yield [{f"{USE}/{ability.id}": 1}]

        for partner in view.others(seat):
            if deal := _proposal(view, seat, partner):
                yield [{f"{OFFER}/{partner}": 1}, _as_answer(deal.gives), _as_answer(deal.takes)]


def is_time_to_propose(view: Game, seat: Seat) -> bool:
    question = view.question_for(seat)
    return question is not None and question.topic == Topic.ACTION


def is_good(view: Game, offer: Offer) -> bool:
    """Whether the partner gets at least what they give. Nobody is helped over the last two points.

    A computer cannot read, so it makes no promise, and gives nothing for one.
    """
    seat, proposer = offer.partner, offer.proposer
    is_point = any(note.startswith(SUPPORT) and owner_of(note) != proposer for note in offer.takes.notes)
    has_notes = set(offer.takes.notes) <= set(view.players[seat].notes) or HIDDEN in view.players[seat].notes
    if offer.takes.promise or not has_notes or (is_point and view.players[proposer].points >= view.goal - 2):
        return False

    gained = offer.gives.commodities + _worth(view, offer.gives)
    given = OWN_COMMODITY * offer.takes.commodities + _worth(view, offer.takes)
    if offer.gives.replenishment:
        gained += OWN_COMMODITY * (commodity_value(view, seat) - view.players[seat].commodities)
    if offer.gives.vote:
        gained += worth_of_pledge(Outlook(view, seat), proposer, offer.gives.vote)
    if offer.takes.vote:
        given -= min(0, worth_of_pledge(Outlook(view, seat), seat, offer.takes.vote))

    return gained >= given


def _worth(view: Game, goods: Goods) -> float:
    """Without the commodities, which are worth more to whoever gets them."""
    notes = sum(_worth_of_note(view, note) for note in goods.notes)
    finds = (
        FRAGMENT * len(goods.fragments)
        + 4 * len(goods.technologies)
        + sum(2 * worth(view, planet) for planet in goods.planets)
    )
    return goods.trade_goods + ACTION_CARD * len(goods.action_cards) + notes + finds


def _worth_of_note(view: Game, note: CardId) -> float:
    card = CardId(note.partition("/")[0])
    if card == SUPPORT:
        return POINT

    if card == TRADE_AGREEMENT:
        return commodity_value(view, owner_of(note)) - 1

    return FACTION_NOTE if view.box.notes[card].faction else 1.5


def _proposal(view: Game, seat: Seat, partner: Seat) -> Offer | None:
    """An offer that suits both. There is none while one is open, or for someone who has turned the last down."""
    is_pending = any(partner in offer.parties for offer in view.offers_of(seat))
    if is_pending or (seat, partner) in view.rebuffed:
        return None

    for gives, takes in _bargains(view, seat, partner):
        if not (holds(view, seat, gives) and holds(view, partner, takes)):
            continue

        offer = Offer(number=0, proposer=seat, partner=partner, gives=gives, takes=takes)
        mirrored = Offer(number=0, proposer=partner, partner=seat, gives=takes, takes=gives)
        if is_good(view, offer) and is_good(view, mirrored):
            return None if why_not_now(view, seat, partner) else offer

    return None


def _bargains(view: Game, seat: Seat, partner: Seat) -> Iterator[tuple[Goods, Goods]]:
    ours, theirs = view.players[seat], view.players[partner]

    if swapped := min(ours.commodities, theirs.commodities):
        yield Goods(commodities=swapped), Goods(commodities=swapped)

    their_support = note_of(SUPPORT, partner)
    if view.round >= FIRST_ROUND_OF_ALLIANCES and partner in view.note_suspects.get(their_support, ()):
        yield Goods(notes=[note_of(SUPPORT, seat)]), Goods(notes=[their_support])

    if ours.commodities > 2 and theirs.trade_goods >= ours.commodities - 1:
        yield Goods(commodities=ours.commodities), Goods(trade_goods=ours.commodities - 1)

    if theirs.commodities >= FACTION_NOTE:
        for note in faction_notes(view.box, seat):
            yield Goods(notes=[note]), Goods(commodities=FACTION_NOTE)


def _as_answer(goods: Goods) -> Answer:
    return tidy({TRADE_GOOD: goods.trade_goods, COMMODITY: goods.commodities, **dict.fromkeys(goods.notes, 1)})
