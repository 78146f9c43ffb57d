"""Dealing anew the cards that an observer cannot see. The observer is a seat, or None for the public."""

import re
from collections import Counter
from collections.abc import Collection
from itertools import combinations
from random import Random

from data.ti4 import CardId, DeckId, Phase
from engine.core.question import Seat
from engine.ti4.factions.yssaril import SearchHand
from engine.ti4.state import Claim, Game, Player


def _others(game: Game, observer: Seat | None) -> dict[Seat, Player]:
    return {seat: player for seat, player in game.players.items() if seat != observer}


def unseen(game: Game, observer: Seat | None) -> Counter[CardId]:
    """The cards in the decks and in other players' hands, without those that the observer is being shown."""
    cards = Counter(card for deck in game.decks.values() for card in deck.cards)
    cards.update(game.unrevealed_objectives)
    for player in _others(game, observer).values():
        cards.update([*player.action_cards, *player.secrets, *player.notes])

    if (search := game.find(SearchHand)) and search.player == observer:
        cards -= Counter(search.seen)

    return cards - Counter(game.players[observer].looking_at if observer else ())


def redeal(game: Game, observer: Seat | None, seed: int) -> Game:
    """A copy of the game that the observer should not be able to tell from it. The dice stay the same.

    A card stays where it is while something refers to it: a sealed answer, an offer, an order, or a player's look.
    So does one that the observer has been shown.
    """
    twin = game.twin()
    chance = Random(seed)
    fixed = _referred_to(game) | {shown.card for shown in game.shown_cards if shown.viewer == observer}
    others = _others(twin, observer)

    _mix([twin.action_deck.cards, *(player.action_cards for player in others.values())], fixed, chance)
    _mix([twin.secret_deck.cards, *(player.secrets for player in others.values())], fixed, chance)
    _mix([twin.agenda_deck.cards], fixed, chance)
    _swap_notes(twin, others, fixed, chance)

    for stage, deck in ((1, twin.decks[DeckId.STAGE_1]), (2, twin.decks[DeckId.STAGE_2])):
        other_stages = {card.id for card in game.box.objectives.values() if card.stage != stage}
        _mix([deck.cards, twin.unrevealed_objectives], fixed | other_stages, chance)

    for player in others.values():
        _redeal_claims(twin, player, fixed, chance)

    twin.run()
    return twin


def _referred_to(game: Game) -> set[str]:
    pending = game.model_dump_json(include={"stack", "offers", "plans", "orders"})
    looked_at = (card for player in game.players.values() for card in player.looking_at)
    return {*re.findall(r"[\w/]+", pending), *looked_at}


def _mix(piles: list[list[CardId]], fixed: Collection[str], chance: Random) -> None:
    """Shuffle the cards of several piles together. Each pile keeps its size."""
    places = [(pile, index) for pile in piles for index, card in enumerate(pile) if card not in fixed]
    cards = chance.sample([pile[index] for pile, index in places], len(places))

    for (pile, index), card in zip(places, cards, strict=True):
        pile[index] = card


def _swap_notes(game: Game, others: dict[Seat, Player], fixed: Collection[str], chance: Random) -> None:
    """A note can only be with somebody who, by public facts, might hold it."""
    for one, other in combinations(others, 2):
        hands = others[one].notes, others[other].notes
        could_be_either = {note for note, suspects in game.note_suspects.items() if {one, other} <= set(suspects)}
        _mix(list(hands), {*fixed, *(game.note_suspects.keys() - could_be_either)}, chance)


def _redeal_claims(game: Game, player: Player, fixed: Collection[str], chance: Random) -> None:
    """Whether a secret objective has been fulfilled is as hidden as the card."""
    known = [*fixed, *game.objectives]
    player.claims = [claim for claim in player.claims if claim.objective in known]

    for secret in player.secrets:
        is_earned_in_action = game.phase is game.box.objectives[secret].phase is Phase.ACTION
        if is_earned_in_action and secret not in known and chance.choice([False, True]):
            player.claims.append(Claim(objective=secret, combat=None))
