"""Treaties and mercenaries (48-54)."""

from data.cards import CardId
from data.okima.catalogue import FIXED_SHIPS, TREATIES
from data.okima.components import Price
from data.okima.vocabulary import GOODS, Resource
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.okima.lists.actions import Steps, action
from engine.okima.lists.deed import Deed
from engine.okima.rules.effects import enlist
from engine.okima.rules.relations import are_hostile, give_ground, partners
from engine.okima.state.politics import Pact, Proposal, Treaty
from engine.okima.state.table import Okima
from engine.okima.state.units import Service
from engine.okima.topics import Topic

FEWEST_FOR_A_FEDERATION = 3
MOST_MERCENARIES = 6
UNMET = _("You have met no player with whom you can do that.")


def may_conclude(game: Okima, seat: Seat, other: Seat, pact: Pact) -> bool:
    """Two players may have several trade pacts. Only allies federate, and each only once."""
    if are_hostile(game, seat, other):
        return False

    if pact is Pact.FEDERATION:
        is_free = not partners(game, seat, pact) and not partners(game, other, pact)
        return is_free and len(game.seats) >= FEWEST_FOR_A_FEDERATION and other in partners(game, seat, Pact.ALLIANCE)

    return pact is Pact.TRADE or other not in partners(game, seat, pact)


def treaty_price(game: Okima, treaty: Treaty) -> Price:
    networks = sum(len(game.empires[seat].networks) for seat in treaty.parties)
    return {
        Resource.CULTURE: TREATIES[CardId(treaty.kind)].price * (networks if treaty.kind is Pact.INTELLIGENCE else 1)
    }


def treaty_in_words(treaty: Treaty) -> Text:
    words = _("{treaty} of {players}", treaty=str(treaty.kind), players=treaty.parties)
    if not treaty.terms:
        return words

    gives, gets = map(str, treaty.terms)
    return _(
        "{treaty} ({player} gives {given} for {taken})", treaty=words, player=treaty.proposer, given=gives, taken=gets
    )


def terms_of(deed: Deed, partner: Seat, pact: Pact) -> Treaty:
    if pact is not Pact.TRADE:
        return Treaty(pact, deed.seat, partner)

    given = deed.one_of(Topic.GIVE, _("Give what?"), GOODS)
    taken = deed.one_of(Topic.TAKE, _("For what?"), (good for good in GOODS if good is not given))
    return Treaty(pact, deed.seat, partner, (given, taken))


def conclude(game: Okima, treaty: Treaty) -> None:
    game.treaties.append(treaty)
    game.note(treaty.kind)
    game.log(_("Concluded: {treaty}.", treaty=treaty_in_words(treaty)))


@action
def propose_treaty(deed: Deed) -> Steps:
    """The price is paid when the partner agrees."""
    game = deed.game
    deed.take_action()
    partner = deed.whom(
        (seat for seat in game.others(deed.seat) if seat in deed.empire.met and not are_hostile(game, deed.seat, seat)),
        lack=UNMET,
    )
    prices = {
        pact: treaty_price(game, Treaty(pact, deed.seat, partner))
        for pact in Pact
        if may_conclude(game, deed.seat, partner, pact)
    }
    treaty = terms_of(deed, partner, deed.affordable(Topic.WHAT, _("Which?"), prices))
    yield _("Propose: {treaty}", treaty=treaty_in_words(treaty))

    game.proposals.append(Proposal(deed.seat, partner, treaty))


def _own_treaties(deed: Deed) -> dict[str, Treaty]:
    own = (treaty for treaty in deed.game.treaties if deed.seat in treaty.parties)
    return {"/".join((treaty.kind, *treaty.parties, *treaty.terms)): treaty for treaty in own}


@action
def cancel_treaty(deed: Deed) -> Steps:
    """A federation is permanent."""
    deed.take_action()
    treaties = {key: treaty for key, treaty in _own_treaties(deed).items() if treaty.kind is not Pact.FEDERATION}
    treaty = deed.pick(Topic.WHAT, _("Which?"), treaties, label=treaty_in_words, lack=_("You have no such treaty."))
    yield _("Cancel: {treaty}", treaty=treaty_in_words(treaty))

    deed.game.treaties.remove(treaty)
    give_ground(deed.game, treaty.other(deed.seat), deed.seat)


@action
def trade_swap(deed: Deed) -> Steps:
    """Either partner may call on it, and it serves once a round."""
    game = deed.game
    pacts = {
        key: treaty
        for key, treaty in _own_treaties(deed).items()
        if treaty.terms
        and sum(game.empires[seat].spent.count(key) for seat in treaty.parties) < game.treaties.count(treaty)
    }
    treaty = deed.pick(Topic.WHAT, _("Which?"), pacts, label=treaty_in_words, lack=_("You have no such treaty."))
    given, taken = treaty.terms if deed.seat == treaty.proposer else treaty.terms[::-1]
    partner = game.empires[treaty.other(deed.seat)]
    deed.require(not game.is_real or partner.holds(taken), _("Your partner cannot deliver."))
    deed.charge({given: 1})
    deed.marks += deed.answers[Topic.WHAT]
    yield _("Swap {given} for {taken} with {player}", given={str(given): 1}, taken={str(taken): 1}, player=partner.seat)

    partner.gain({given: 1, taken: -1})
    deed.empire.gain({taken: 1})


@action
def hire_mercenaries(deed: Deed) -> Steps:
    """They need no partner, technology or capacity."""
    deed.take_action()
    halves = {ship.id: ship.price // 2 for ship in FIXED_SHIPS.values() if ship.price}
    mosts = {ship: min(MOST_MERCENARIES, deed.means(Resource.MONEY) // half) for ship, half in halves.items()}
    ships = deed.share(Topic.UNITS, _("Which units?"), mosts, lack=_("You cannot afford it."))
    deed.charge({Resource.MONEY: sum(halves[ship] * count for ship, count in ships.items())})
    yield _("Hire as mercenaries: {units}", units={str(ship): count for ship, count in ships.items()})

    for ship, count in ships.items():
        for _each in range(count):
            enlist(deed.game, deed.seat, ship, deed.empire.home, Service.MERCENARY)
