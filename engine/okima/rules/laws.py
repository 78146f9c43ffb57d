"""Bills, votes and laws (55-57, 204, 417)."""

from collections import Counter

from data.cards import CardId
from data.okima.catalogue import LAWS
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import Perk, Pile, Resource, Tally, Works
from engine.core.drawing import draw_cards
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.okima.lists.actions import Steps, action
from engine.okima.lists.deed import Deed
from engine.okima.rules.galaxy import structures
from engine.okima.rules.government import political_actions
from engine.okima.rules.income import income
from engine.okima.rules.perks import perk
from engine.okima.rules.relations import sanction
from engine.okima.rules.scoring import points
from engine.okima.rules.tallies import count
from engine.okima.state.politics import Bill, Motion
from engine.okima.state.table import Okima
from engine.okima.topics import Topic

YES, NO = "for", "against"
FEWEST_FOR_A_SOVEREIGN = 3


def _open_the_council(deed: Deed) -> None:
    deed.require(set(deed.game.others(deed.seat)) <= set(deed.empire.met), _("Laws wait until you have met everyone."))
    deed.take_action()


@action
def draft_law(deed: Deed) -> Steps:
    game, empire = deed.game, deed.empire
    _open_the_council(deed)
    actions = political_actions(game, deed.seat)
    limit = actions[Perk.LAW_ACTION] + actions[Perk.FREE_ACTION]
    deed.require(len(empire.bills) < limit, _("You hold as many bills as you may."))
    yield _("Prepare a bill")

    empire.bills += draw_cards(game, deed.seat, game.decks[Pile.LAW])


def _motions(game: Okima, seat: Seat) -> list[Bill]:
    bills = [Bill(seat, Motion.SANCTION, other) for other in game.others(seat)]
    bills += [
        Bill(seat, Motion.REPEAL, each) for each in (*game.laws, *(s for s in game.seats if game.empires[s].sanctions))
    ]
    if len(game.seats) >= FEWEST_FOR_A_SOVEREIGN and points(game, seat) >= NUMBERS.sovereign_points:
        bills.append(Bill(seat, Motion.SOVEREIGN, seat))

    return bills


def bill_in_words(bill: Bill) -> Text:
    return _("{action}: {prompt}", action=bill.law, prompt=bill.target) if bill.target else _("{thing}", thing=bill.law)


@action
def propose_law(deed: Deed) -> Steps:
    """The same bill is put only once a round, so votes add at most one level of sanctions (335)."""
    game, empire = deed.game, deed.empire
    _open_the_council(deed)
    tabled = [bill.id for bill in game.bills]
    bills = [*(Bill(deed.seat, law) for law in empire.bills), *_motions(game, deed.seat)]
    bill = deed.pick(
        Topic.WHAT, _("Which?"), {each.id: each for each in bills if each.id not in tabled}, label=bill_in_words
    )
    yield _("Put to the vote: {bill}", bill=bill_in_words(bill))

    game.bills.append(bill)
    if bill.law in LAWS:
        empire.bills.remove(CardId(bill.law))


def vote_price(game: Okima, seat: Seat) -> int:
    return NUMBERS.vote_price - perk(game, seat, Perk.CHEAP_VOTES)


def votes_of(game: Okima, seat: Seat) -> int:
    """Colony levels and embassies, less sanctions and the votes that others have taken for these bills."""
    embassies = len(structures(game, Works.EMBASSY, seat))
    envoys = embassies and embassies * max(0, income(game, seat)[Resource.CULTURE]) // NUMBERS.income_per_vote
    lost = sum(cube.owner == seat and any(bill.law == cube.card for bill in game.bills) for cube in game.cubes)
    return max(0, count(game, seat, Tally.COLONY_LEVELS) + envoys - game.empires[seat].sanctions - lost)


def borrowed_votes(game: Okima, seat: Seat) -> Counter[str]:
    """By the law for which they can be used."""
    return Counter(
        cube.card for cube in game.cubes if cube.holder == seat and any(b.law == cube.card for b in game.bills)
    )


def count_the_votes(game: Okima) -> None:
    """A law needs more yes than no."""
    cast = Counter[str]()
    for seat, ballot in game.ballots.items():
        empire = game.empires[seat]
        empire.lose(Resource.CULTURE, ballot.bought * vote_price(game, seat))
        empire.gain(dict(ballot.rewards))
        cast.update(dict(ballot.votes))
        if ballot.votes:
            game.log(_("{player} votes: {votes}.", player=seat, votes=dict(ballot.votes)))

    bills, game.bills = game.bills, []
    for bill in bills:
        yes, no = cast[f"{YES}/{bill.id}"], cast[f"{NO}/{bill.id}"]
        if yes > no:
            game.log(_("Passed by {yes} to {no}: {bill}.", bill=bill_in_words(bill), yes=yes, no=no))
            _enact(game, bill)
        else:
            game.log(_("Rejected by {yes} to {no}: {bill}.", bill=bill_in_words(bill), yes=yes, no=no))
            game.decks[Pile.LAW].cards += [CardId(bill.law)] if bill.law in LAWS else []


def _enact(game: Okima, bill: Bill) -> None:
    if bill.target is None:
        game.laws[CardId(bill.law)] = bill.proposer
    elif bill.law == Motion.SOVEREIGN:
        candidate = game.empires[bill.proposer]
        if candidate.elected_in == game.round - 1:
            game.sovereign = game.sovereign or bill.proposer
        candidate.elected_in = game.round
    elif bill.target in game.laws:
        del game.laws[CardId(bill.target)]
        game.decks[Pile.LAW].cards.append(CardId(bill.target))
    else:
        sanction(game, Seat(bill.target), 1 if bill.law == Motion.SANCTION else -1)
