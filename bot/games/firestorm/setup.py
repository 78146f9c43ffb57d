"""The lobby: who plays which deck, and who begins."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from types import MappingProxyType

from bot.games.firestorm.collection import DECK, known_cards
from bot.games.setup import Setup
from bot.store.collections import brought_to
from bot.store.database import Database
from bot.store.games import GameRecord, Player
from data.firestorm.words import CardType, Colour
from engine.core.edition import Edition
from engine.core.escaping import plain
from engine.core.question import Refusal, Seat
from engine.core.text import Text, _
from engine.firestorm.catalogue import catalogue_of, starter_cards
from engine.firestorm.decks import READY_COLOURS, DeckList, flaws, ready_deck
from engine.firestorm.editions import BASE_GAME, FRIENDLY, OFFERING
from engine.firestorm.setup import new_game, rematch_of
from engine.firestorm.state import Firestorm

EMOJIS = {Colour.BLUE.value: "🟦", Colour.YELLOW.value: "🟨", Colour.RED.value: "🟥", Colour.VIOLET.value: "🟪"}


@dataclass(frozen=True)
class FirestormSetup(Setup[Firestorm]):
    advice = (
        _("`/deck use` picks your deck, and `/deck show` lists them. Without one, you get a ready deck."),
        _("Among four, the first and third to join are partners, or the first two if turns are shared."),
    )
    ways = MappingProxyType({"deck use": _("Deck")})

    catalogue: str | None = None
    decks: Mapping[int | None, DeckList] = field(default_factory=dict)
    """By user."""

    def describe(self, options: str) -> Text:
        return _("Firestorm · {choices}", choices=OFFERING.describe(self.edition(options)) or BASE_GAME.label)

    def colours(self, edition: Edition) -> Mapping[str, str]:
        """To wish for one is to wish for its ready deck."""
        return EMOJIS

    async def supplied(self, database: Database, record: GameRecord) -> "FirestormSetup":
        brought = await brought_to(database, record.id)
        return FirestormSetup(
            await known_cards(database), {user: DECK.validate_json(body) for user, body in brought.items()}
        )

    def begin(self, options: str, players: Sequence[Player], seed: str) -> tuple[Firestorm, list[Player]]:
        edition, catalogue = self.edition(options), self.catalogue or starter_cards()
        cards = catalogue_of(catalogue)
        chosen = [
            self.decks.get(each.user_id) or (ready_deck(Colour(each.colour)) if each.colour else None)
            for each in players
        ]
        for player, deck in zip(players, chosen, strict=True):
            if deck and flaws(deck, cards, friendly=FRIENDLY.of(edition)):
                raise Refusal(
                    _(
                        "The deck of {name} is not legal at this table. `/deck use` tells them why.",
                        name=plain(player.name),
                    )
                )

        taken = {cards[card].colour for deck in chosen for card in deck or () if cards[card].type is CardType.BASE}
        free = [colour for colour in READY_COLOURS if colour not in taken]
        Random(f"decks {seed}").shuffle(free)

        game = new_game(edition, catalogue, [deck or ready_deck(free.pop()) for deck in chosen], seed)
        return game, [
            replace(player, seat=seat, colour=None) for player, seat in zip(players, game.players, strict=True)
        ]

    def seating(self, game: Firestorm) -> dict[Seat, str]:
        return {seat: seat for seat in game.players}


@dataclass(frozen=True, kw_only=True)
class Rematch(FirestormSetup):
    """The same players in the same seats, with the decks that the last game has left them."""

    last_game: Firestorm
    players: Sequence[Player]

    def begin(self, options: str, players: Sequence[Player], seed: str) -> tuple[Firestorm, list[Player]]:
        return rematch_of(self.last_game, seed), list(self.players)
