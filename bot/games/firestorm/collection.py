"""The cards that this bot knows, and the decks that its users keep."""

from dataclasses import dataclass
from hashlib import blake2b

from pydantic import TypeAdapter

from bot.store.collections import OPERATOR, Collection
from bot.store.database import Database
from bot.typing.vocabulary import spellings
from data.cards import CardId
from data.firestorm.designs import Design
from engine.core.escaping import one_line, plain
from engine.core.question import Refusal
from engine.core.text import _
from engine.firestorm.catalogue import starter_cards, with_added
from engine.firestorm.decks import READY_COLOURS, DeckList, plainly, ready_deck
from engine.firestorm.game import RULES
from engine.firestorm.terms import COLOURS

CARDS, DECKS, SHARED_DECKS = "card", "deck", "shared deck"
MOST_DECKS = 25
LONGEST_NAME = 40
DECK = TypeAdapter(dict[CardId, int])


async def known_cards(database: Database) -> str:
    """The catalogue that a game would begin with now."""
    added = await Collection(database, RULES.id, CARDS).of(OPERATOR)
    return with_added(map(Design.model_validate_json, added.values())) if added else starter_cards()


def ready_deck_named(typed: str) -> DeckList | None:
    colours = (colour for colour in READY_COLOURS if plainly(typed) in map(plainly, spellings(COLOURS[colour])))
    return next(map(ready_deck, colours), None)


def _key(name: str) -> str:
    return one_line(name).casefold()


@dataclass(frozen=True)
class Decks:
    """Those of one user."""

    database: Database
    user_id: int

    async def all(self) -> dict[str, DeckList]:
        return {name: DECK.validate_json(body) for name, body in (await self._own.of(self.user_id)).items()}

    async def stored_name(self, typed: str) -> str | None:
        return next((name for name in await self._own.of(self.user_id) if _key(name) == _key(typed)), None)

    async def find(self, typed: str) -> DeckList:
        """One of their own, a ready one by its colour, or a shared one by its code."""
        if name := await self.stored_name(typed):
            return (await self.all())[name]

        if shared := await self._shared.named(_key(typed).strip("`")):
            return DECK.validate_json(shared)

        if ready := ready_deck_named(typed):
            return ready

        raise Refusal(_("There is no deck “{name}”. `/deck show` lists yours and the ready ones.", name=plain(typed)))

    async def keep(self, typed: str, deck: DeckList) -> str:
        """Returns the name that it has."""
        name = await self.stored_name(typed) or one_line(typed)
        if not 0 < len(name) <= LONGEST_NAME:
            raise Refusal(_("A deck's name has 1 to {most} characters.", most=LONGEST_NAME))

        if ready_deck_named(name):
            raise Refusal(_("That is a ready deck. `/deck copy` makes one of your own from it."))

        if len({*await self._own.of(self.user_id), name}) > MOST_DECKS:
            raise Refusal(_("You can keep {most} decks. `/deck delete` makes room.", most=MOST_DECKS))

        await self._own.keep(self.user_id, name, DECK.dump_json(dict(deck)).decode())
        return name

    async def delete(self, typed: str) -> None:
        name = await self.stored_name(typed)
        if name is None:
            raise Refusal(_("You have no deck “{name}”.", name=plain(typed)))

        await self._own.drop(self.user_id, name)

    async def share(self, deck: DeckList) -> str:
        """The code stands for the deck as it is now. Of codes for decks that have changed since, 25 are kept."""
        body = DECK.dump_json(dict(deck)).decode()
        code = blake2b(body.encode(), digest_size=5).hexdigest()
        kept = set(map(DECK.dump_json, map(dict, (await self.all()).values())))
        shared = await self._shared.of(self.user_id)
        for former in [each for each, listed in shared.items() if listed.encode() not in kept][MOST_DECKS:]:
            await self._shared.drop(self.user_id, former)

        await self._shared.keep(self.user_id, code, body)
        return code

    @property
    def _own(self) -> Collection:
        return Collection(self.database, RULES.id, DECKS)

    @property
    def _shared(self) -> Collection:
        return Collection(self.database, RULES.id, SHARED_DECKS)
