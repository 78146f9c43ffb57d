"""What a card does at once, and the bonuses that it leaves to be used."""

from data.cards import CardId
from data.okima.catalogue import CARDS
from data.okima.components import Bonus, Way
from engine.core.question import Seat
from engine.core.text import _
from engine.hexes import Position
from engine.okima.descriptions import amounts
from engine.okima.lists.deed import priced
from engine.okima.rules.tallies import count, total
from engine.okima.state.empire import Grant
from engine.okima.state.table import Okima
from engine.okima.state.units import NEUTRAL, Service, Unit


def enlist(game: Okima, seat: Seat, design: CardId, at: Position, service: Service = Service.REGULAR) -> Unit:
    unit = Unit(owner=seat, design=design, at=at, since=game.round, service=service)
    game.add(unit)
    return unit


def spawn(game: Okima, neutrals: dict[CardId, int], at: Position) -> None:
    for design, number in neutrals.items():
        for _ship in range(number):
            enlist(game, NEUTRAL, design, at)

    if neutrals:
        game.log(_("Neutral ships appear in {system}: {ships}.", system=at, ships=amounts(neutrals)))


def take_effect(game: Okima, seat: Seat, card_id: CardId, at: Position) -> None:
    card, empire = CARDS[card_id], game.empires[seat]
    gain = total(game, seat, card.gain)
    if any(gain.values()):
        empire.gain(gain)
        game.tell(seat, _("{source} gives you {amounts}.", source=card_id, amounts=priced(gain)))

    if card.unit:
        enlist(game, seat, card.unit, empire.home)

    empire.spare_planets += card.planet
    spawn(game, card.spawn, at)
    if any(gain.values()) or card.unit or card.planet or card.spawn:
        game.note(card_id)


def award_bonuses(game: Okima, seat: Seat, card: CardId, *, waits: bool = False) -> None:
    for place, bonus in enumerate(CARDS[card].bonus):
        budget = count(game, seat, bonus.budget) * bonus.budget_factor if bonus.budget else 0
        grant = Grant(key=f"{card}/{place}", source=card, bonus=bonus, budget=budget, waits=waits)
        game.empires[seat].grants.append(grant)


def leave_choice(game: Okima, seat: Seat, action: CardId, source: CardId) -> None:
    """What could not be foreseen waits for the player's next submission."""
    bonus = Bonus(ways=(Way(action=action),))
    game.empires[seat].grants.append(Grant(key=action, source=source, bonus=bonus, waits=True, compulsory=True))
