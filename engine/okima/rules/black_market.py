"""The black market (115): sealed bids in politics, and cards that are played in any list."""

from data.okima.catalogue import MARKET
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import POLITICAL_ACTIONS, Pile, Resource
from engine.core.text import _
from engine.okima.lists.actions import Steps, action
from engine.okima.lists.deed import Deed
from engine.okima.rules.effects import take_effect
from engine.okima.state.empire import Bid, Held
from engine.okima.state.table import Okima
from engine.okima.topics import Topic


@action
def bid(deed: Deed) -> Steps:
    """A player cannot bid more in all than they have."""
    bids = deed.empire.bids
    spare = deed.means(Resource.MONEY) - sum(each.amount for each in bids)
    deed.require(spare >= NUMBERS.lowest_bid, _("You cannot afford it."))
    cards = (card for card in deed.game.market if all(each.card != card for each in bids))
    card = deed.one_of(Topic.WHAT, _("Which?"), cards, lack=_("Nothing is on offer."))
    amount = deed.number(Topic.AMOUNT, _("Your bid"), NUMBERS.lowest_bid, spare)
    yield _("Bid {count} money for {card}", count=amount, card=card)

    bids.append(Bid(card, amount))


def close_the_auctions(game: Okima) -> None:
    """Only the highest bidder pays. Ties go by turn order."""
    empires = [game.empires[seat] for seat in game.seats]
    for card in list(game.market):
        bids = [(each.amount, empire) for empire in empires for each in empire.bids if each.card == card]
        for amount, empire in sorted(bids, key=lambda pair: -pair[0]):
            if empire.holds(Resource.MONEY) < amount:
                game.warn(empire.seat, _("You can no longer pay your bid for {card}.", card=card))
                continue

            empire.lose(Resource.MONEY, amount)
            empire.hand.append(Held(card))
            game.market.remove(card)
            game.log(_("{player} buys {card} for {count} money.", player=empire.seat, card=card, count=amount))
            break

    for empire in empires:
        empire.bids = []


def restock(game: Okima) -> None:
    deck = game.decks[Pile.MARKET]
    for card in deck.draw(game.reveal()):
        game.market.append(card)
        game.log(_("The black market offers {card}.", card=card), cards=[card])

    if len(game.market) > NUMBERS.market_size:
        deck.cards.append(game.market.pop(0))


@action
def play_card(deed: Deed) -> Steps:
    game, empire = deed.game, deed.empire
    held = deed.pick(Topic.WHAT, _("Which?"), {each.card: each for each in empire.hand if each.card in MARKET})
    card = MARKET[held.card]
    fleet = game.fleet(deed.seat, deed.where(ship.at for ship in empire.warships)) if card.fleet_keyword else []
    yield _("Play {card}", card=card.id)

    empire.hand.remove(held)
    game.decks[Pile.MARKET].cards.append(card.id)
    game.note(card.id)
    take_effect(game, deed.seat, card.id, empire.home)
    empire.passing += [card.id] if card.boost else []
    for kind in POLITICAL_ACTIONS:
        empire.actions[kind] = empire.actions.get(kind, 0) + card.perks.get(kind, 0)
    for ship in fleet:
        ship.knacks += (card.fleet_keyword,) if card.fleet_keyword else ()
