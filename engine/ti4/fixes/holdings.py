"""Fixes to leaders, to what exploring brings, and to captured units.

What a deck holds follows from what lies face up, so taking a named card out of one shows nothing.
"""

from data.ti4 import CardId, PlanetId, Rank, Rule, UnitKind
from engine.core.question import Refusal, Seat
from engine.core.text import _
from engine.ti4.abilities import abilities_of
from engine.ti4.finds import Attachment, Find, legends_of
from engine.ti4.rules import attaching, purging
from engine.ti4.rules.capture import captives, release
from engine.ti4.rules.promissory_notes import owner_of, return_note
from engine.ti4.rules.units import in_reinforcements
from engine.ti4.state import Game, KeptUnit

MOST_CAPTURED_TOKENS = 99


def give_holding(game: Game, player: Seat, card: CardId) -> None:
    """A leader is unlocked, even a purged one. Any other card comes from wherever it lies, but not from a player."""
    sheet = game.players[player]
    place = _place_for(game, player, card)
    if card in game.box.leaders and card in place:
        return

    _fetch(game, card)
    place.append(card)
    sheet.exhausted = [other for other in sheet.exhausted if other != card]
    game.log(_("{player} gains {card}.", player=player, card=card))


def take_holding(game: Game, player: Seat, card: CardId) -> None:
    """A leader is locked, a relic goes back into its deck, and an exploration card is discarded."""
    leader = game.box.leaders.get(card)
    if leader and leader.rank is Rank.AGENT:
        raise Refusal(_("An agent is never locked. It can be exhausted or purged."), Rule.LEADERS)

    _give_up(game, player, card)
    if leader:
        game.players[player].locked.append(card)
        game.log(_("{card} of {player} is locked.", card=card, player=player))
    else:
        _put_away(game, card)
        game.log(_("{player} loses {card}.", player=player, card=card))


def purge_holding(game: Game, player: Seat, card: CardId) -> None:
    if card in game.players[player].locked:
        game.players[player].locked.remove(card)
    else:
        _give_up(game, player, card)

    purging.take_out_of_game(game, card)
    game.log(_("{player} purges {card}.", player=player, card=card))


def turn_holding(game: Game, player: Seat, card: CardId, *, exhausted: bool) -> None:
    sheet = game.players[player]
    agents = [leader for leader in sheet.leaders if game.box.leaders[leader].rank is Rank.AGENT]
    if card not in (*agents, *sheet.relics, *legends_of(game, player)):
        raise Refusal(_("{card} is no agent, relic or legendary card of {player}.", card=card, player=player))

    sheet.exhausted = [other for other in sheet.exhausted if other != card]
    if exhausted:
        sheet.exhausted.append(card)
        game.log(_("{card} of {player} is exhausted.", card=card, player=player))
    else:
        game.log(_("{card} of {player} is readied.", card=card, player=player))


def attach_card(game: Game, card: CardId, planet: PlanetId) -> None:
    """From another planet, from a player's area, or from its deck."""
    holder = next((seat for seat, sheet in game.players.items() if card in (*sheet.relics, *sheet.leaders)), None)
    if card in game.attachments:
        del game.attachments[card]
    elif holder:
        _give_up(game, holder, card)
    else:
        _fetch(game, card)

    attaching.attach(game, card, planet)


def detach_card(game: Game, card: CardId, planet: PlanetId) -> None:
    """A note or a leader goes back to its owner, and a relic to the planet's."""
    if game.attachments.get(card) != planet:
        raise Refusal(_("{card} is not attached to {planet}.", card=card, planet=planet), Rule.ATTACH)

    del game.attachments[card]
    controller = game.planets[planet].owner
    if leader := game.box.leaders.get(card):
        game.players[Seat(leader.faction)].leaders.append(card)
    elif owner_of(card) in game.seats:
        return_note(game, card)
    elif owner_of(card):
        purging.take_out_of_game(game, card)
    elif controller and card in game.box.relics:
        game.players[controller].relics.append(card)
    else:
        _put_away(game, card)

    game.log(_("{card} is no longer attached to {planet}.", card=card, planet=planet))


def capture_units(game: Game, owner: Seat, kind: UnitKind, count: int, captor: Seat) -> None:
    """From the owner's reinforcements."""
    left = in_reinforcements(game, owner, kind)
    if left is None:
        left = MOST_CAPTURED_TOKENS - len(captives(game, captor, kind))
    if count > left:
        reason = _("{player} has {units} left to place.", player=owner, units={kind.value: left} if left else 0)
        raise Refusal(reason, Rule.COMPONENT_LIMITATIONS)

    game.kept_units += [KeptUnit(owner=owner, kind=kind, keeper=captor) for _unit in range(count)]
    game.log(_("{player} captures {units} of {owner}.", player=captor, units={kind.value: count}, owner=owner))


def release_units(game: Game, owner: Seat, kind: UnitKind, count: int, captor: Seat) -> None:
    held = [unit for unit in captives(game, captor, kind) if unit.owner == owner]
    if len(held) < count:
        reason = _(
            "{player} has not captured {units} of {owner}.", player=captor, units={kind.value: count}, owner=owner
        )
        raise Refusal(reason, Rule.CAPTURE)

    release(game, held[:count])


def holdable(game: Game) -> list[CardId]:
    """The leaders that were dealt, and all that exploring can put in front of a player."""
    dealt = [card for sheet in game.players.values() for card in (*sheet.leaders, *sheet.locked)]
    gone = [card for card in (*game.purged, *game.attachments) if card in game.box.leaders]
    kept = [card.id for card in game.box.explorations.values() if card.fragment or _is_a_find(game, card.id)]
    return [*dealt, *gone, *game.box.relics, *kept, *game.box.legends]


def attachable(game: Game) -> list[CardId]:
    """A promissory note is hidden in a hand until it is attached."""
    found = [card.id for card in game.box.explorations.values() if card.attaches]
    held = [
        card for card in holdable(game) if any(issubclass(kind, Attachment) for kind in abilities_of(game.box, card))
    ]
    return list(dict.fromkeys([*game.attachments, *found, *held]))


def _is_a_find(game: Game, card: CardId) -> bool:
    return any(issubclass(kind, Find) for kind in abilities_of(game.box, card))


def _place_for(game: Game, player: Seat, card: CardId) -> list[CardId]:
    sheet, box = game.players[player], game.box
    if card in box.legends:
        raise Refusal(
            _("{card} goes with {planet}.", card=card, planet=box.legends[card].planet), Rule.LEGENDARY_PLANETS
        )

    if card in box.leaders and box.leaders[card].faction not in (player, *game.minor_factions):
        raise Refusal(_("{card} does not belong to {faction}.", card=card, faction=player), Rule.LEADERS)

    if card in box.explorations:
        return sheet.fragments if box.explorations[card].fragment else sheet.finds

    return sheet.leaders if card in box.leaders else sheet.relics


def _give_up(game: Game, player: Seat, card: CardId) -> None:
    sheet, place = game.players[player], _place_for(game, player, card)
    if card not in place:
        raise Refusal(_("{player} does not have {goods}.", player=player, goods=card))

    place.remove(card)
    sheet.exhausted = [other for other in sheet.exhausted if other != card]


def _fetch(game: Game, card: CardId) -> None:
    """Take a card that is not in play."""
    if card in game.box.leaders:
        piles = [game.purged, *(sheet.locked for sheet in game.players.values())]
    else:
        deck = game.deck_of(card)
        piles = [deck.discards, deck.cards, deck.purged]

    pile = next((pile for pile in piles if card in pile), None)
    if pile is None:
        raise Refusal(_("{card} is in play. Remove it from there first.", card=card), Rule.COMPONENT_LIMITATIONS)

    pile.remove(card)


def _put_away(game: Game, card: CardId) -> None:
    if card in game.box.relics:
        game.deck_of(card).shuffle_in(game.reveal(), [card])
    else:
        game.deck_of(card).discards.append(card)
