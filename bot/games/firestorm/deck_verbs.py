"""`/deck`: building, keeping, sharing and choosing decks."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from bot.games.firestorm.collection import DECK, LONGEST_NAME, Decks, known_cards, ready_deck_named
from bot.games.firestorm.setup import FirestormSetup
from bot.games.tabletop import Card, Section
from bot.host.lobby import require_lobby
from bot.store.collections import bring
from bot.verbs.request import Browsed, Request, Told
from bot.verbs.verb import Group, Suggestions, Words, verb
from data.firestorm.designs import Design
from data.firestorm.words import CardType, Colour
from engine.core.escaping import plain
from engine.core.question import Refusal
from engine.core.text import Text, Verbatim, Wording, _
from engine.firestorm.catalogue import Catalogue, catalogue_of
from engine.firestorm.decks import (
    MOST_PLANETS,
    READY_COLOURS,
    DeckList,
    flaws,
    plainly,
    read_deck,
    require_legal,
    written_out,
)
from engine.firestorm.editions import FRIENDLY
from engine.firestorm.glossary import Names, full_text
from engine.firestorm.terms import COLOURS, PLURALS
from engine.firestorm.texts import joined
from render.firestorm.looks import INKS

GROUP = Group("deck", _("Your Firestorm decks"))
LONGEST_LIST = 6000
MOST_SHOWN = 8
MOST_SUGGESTED = 25


@dataclass(frozen=True)
class Workshop:
    """A user's decks, and all the cards that they can build with."""

    decks: Decks
    cards: Catalogue
    say: Wording

    @classmethod
    async def of(cls, request: Request) -> "Workshop":
        cards = catalogue_of(await known_cards(request.host.database))
        return cls(Decks(request.host.database, request.caller.id), cards, Wording(Names(cards), request.language))

    def verdict(self, name: str, deck: DeckList) -> Text:
        planets = sum(copies for card, copies in deck.items() if card in self.cards and self.cards[card].is_planet)
        size = _(
            "**{name}**: {planets} planets, {others} other cards.",
            name=plain(name),
            planets=planets,
            others=sum(deck.values()) - planets,
        )
        if not flaws(deck, self.cards, friendly=False):
            return joined([size, _("It is legal.")])

        if not flaws(deck, self.cards, friendly=True):
            return joined([size, _("It is legal with friendly decks only.")])

        return joined([size, _("It is not legal yet."), *flaws(deck, self.cards, friendly=False)[:MOST_SHOWN]])

    def listing(self, name: str, deck: DeckList) -> str:
        known = {card: copies for card, copies in deck.items() if card in self.cards}
        return "\n".join([self.say(self.verdict(name, deck)), *written_out(known, self.cards, self.say.language)])

    async def overview(self) -> Browsed:
        own = await self.decks.all()
        ready = _("Ready decks, of our own making: {colours}.", colours=[COLOURS[colour] for colour in READY_COLOURS])
        lines = [*(self.verdict(name, deck) for name, deck in own.items()), ready]
        lines.append(_("`/deck edit` with a new name begins a deck, and `/deck copy` starts from another."))

        cards = [
            Card(Verbatim(name), self.verdict(name, deck), deeds=[(_("Open"), {"name": name})])
            for name, deck in own.items()
        ]
        return Browsed(Told.lines(self.say, *lines).words, sections=[Section(cards=cards, lines=lines[-2:])])

    def builder(self, name: str, deck: DeckList) -> Browsed:
        """On the page, every card has buttons. Those of other colours come last."""
        colours = {
            self.cards[card].colour for card in deck if card in self.cards and self.cards[card].type is CardType.BASE
        }

        def card(design: Design) -> Card:
            deeds: list[tuple[Text, Mapping[str, str]]] = [(_("One more"), {"name": name, "add": design.name})]
            deeds += [(_("One less"), {"name": name, "remove": design.name})] * (design.id in deck)
            note = f"× {deck[design.id]}" if design.id in deck else ""
            return Card(Verbatim(self.say(design.id)), full_text(design), note, INKS[design.colour], deeds=deeds)

        designs = sorted(
            self.cards.values(),
            key=lambda each: (bool(colours) and each.colour not in {Colour.GREEN, *colours}, each.cost.total),
        )
        sections = [
            Section(PLURALS[type_], [card(each) for each in designs if each.type is type_]) for type_ in CardType
        ]
        return Browsed(self.listing(name, deck), sections=[Section(lines=[self.verdict(name, deck)]), *sections])


async def _decks_like(request: Request, typed: str) -> Suggestions:
    shop = await Workshop.of(request)
    names = [*await shop.decks.all(), *(shop.say(COLOURS[colour]) for colour in READY_COLOURS)]
    return {name: name for name in [name for name in names if plainly(typed) in plainly(name)][:MOST_SUGGESTED]}


async def _cards_like(request: Request, typed: str) -> Suggestions:
    shop = await Workshop.of(request)
    names = sorted(name for name in map(shop.say, shop.cards) if plainly(typed) in plainly(name))
    return {name: name for name in names[:MOST_SUGGESTED]}


def _name(description: Text, *, optional: bool = False) -> Words:
    return Words("name", description, _decks_like, longest=LONGEST_NAME, optional=optional, label=_("Deck"))


ANY_DECK = _("One of yours, a ready deck's colour, or a shared code")
OWN_DECK = _("The name of your deck")


@verb(
    "show", _("List your decks, or the cards of one"), _name(ANY_DECK, optional=True), group=GROUP, needs_a_game=False
)
async def show(request: Request, name: str) -> Told:
    shop = await Workshop.of(request)
    return Told(shop.listing(name, await shop.decks.find(name)) if name.strip() else (await shop.overview()).words)


@verb(
    "paste",
    _("Keep a whole deck list under a name"),
    _name(OWN_DECK),
    Words("list", _("Such as: 1x Azure Haven, 12x Foundry World, Old Colossus x3"), longest=LONGEST_LIST),
    group=GROUP,
    needs_a_game=False,
)
async def paste(request: Request, name: str, listed: str) -> Told:
    shop = await Workshop.of(request)
    deck = read_deck(listed, shop.cards)
    require_legal(deck, shop.cards, friendly=True)
    return Told(shop.listing(await shop.decks.keep(name, deck), deck))


@verb(
    "edit",
    _("Add cards to a deck, or take some out. A new name begins a deck"),
    _name(OWN_DECK, optional=True),
    Words(
        "add",
        _("Cards to add, such as: 3x Picket Boat"),
        _cards_like,
        longest=LONGEST_LIST,
        optional=True,
        label=_("Add"),
    ),
    Words("remove", _("Cards to take out"), _cards_like, longest=LONGEST_NAME * 10, optional=True, label=_("Take out")),
    group=GROUP,
    needs_a_game=False,
)
async def edit(request: Request, name: str, add: str, remove: str) -> Told:
    shop = await Workshop.of(request)
    if not name.strip():
        if add or remove:
            raise Refusal(_("Say which deck that is for."))
        return await shop.overview()

    async with request.host.lock(f"decks of {request.caller.id}"):
        is_there = await shop.decks.stored_name(name) or ready_deck_named(name)
        deck = Counter(await shop.decks.find(name) if is_there else {}) + Counter(read_deck(add, shop.cards))
        removed = Counter(read_deck(remove, shop.cards))
        if lacking := removed - deck:
            raise Refusal(
                _("The deck does not have that many of {cards}.", cards=[Verbatim(shop.say(card)) for card in lacking])
            )

        deck -= removed
        if deck.total() > 2 * MOST_PLANETS:
            raise Refusal(_("That is far more than a deck can hold."))

        return shop.builder(await shop.decks.keep(name, deck), deck)


@verb(
    "copy",
    _("Make a deck of your own from another"),
    _name(ANY_DECK),
    Words("to", _("The name of the copy"), longest=LONGEST_NAME),
    group=GROUP,
    needs_a_game=False,
)
async def copy(request: Request, name: str, to: str) -> Told:
    shop = await Workshop.of(request)
    deck = await shop.decks.find(name)
    if await shop.decks.stored_name(to):
        raise Refusal(_("You have a deck “{name}” already.", name=plain(to)))

    return Told(shop.listing(await shop.decks.keep(to, deck), deck))


@verb("share", _("Get a code with which others can use a deck"), _name(OWN_DECK), group=GROUP, needs_a_game=False)
async def share(request: Request, name: str) -> Told:
    shop = await Workshop.of(request)
    code = Verbatim(await shop.decks.share(await shop.decks.find(name)))
    return Told.lines(
        shop.say, _("Whoever has the code `{code}` can see, copy and use that deck as it is now.", code=code)
    )


@verb("delete", _("Delete one of your decks"), _name(OWN_DECK), group=GROUP, needs_a_game=False)
async def delete(request: Request, name: str) -> Told:
    shop = await Workshop.of(request)
    listing = shop.listing(name, await shop.decks.find(name))
    await shop.decks.delete(name)
    return Told("\n".join([shop.say(_("Deleted. This was it:")), listing]))


@verb(
    "cards",
    _("Find cards to build with, also those that this bot's operator has added"),
    Words("words", _("From the name or the text, such as: blue ship"), _cards_like, longest=LONGEST_NAME),
    group=GROUP,
    needs_a_game=False,
)
async def cards(request: Request, words: str) -> Told:
    shop = await Workshop.of(request)
    lines = [
        shop.say(_("**{card}**: {text}", card=design.id, text=full_text(design))) for design in shop.cards.values()
    ]
    found = [line for line in lines if all(plainly(word) in plainly(line) for word in words.split())]
    if not found:
        raise Refusal(_("No card fits that."))

    more = [shop.say(_("There are {number} in all.", number=len(found)))] if len(found) > MOST_SHOWN else []
    return Told("\n".join([*found[:MOST_SHOWN], *more]))


@verb("use", _("Choose your deck for this game, before it starts"), _name(ANY_DECK, optional=True), group=GROUP)
async def use(request: Request, name: str) -> Told:
    shop = await Workshop.of(request)
    deck = await shop.decks.find(name) if name.strip() else None

    async with request.host.changing(request.record.id) as record:
        require_lobby(record)
        if record.player(request.caller.id) is None:
            raise Refusal(_("Take a seat first: `/game join`."))

        if deck is not None:
            require_legal(deck, shop.cards, friendly=FRIENDLY.of(FirestormSetup().edition(record.options)))

        await request.host.database.commit(
            bring(record.id, request.caller.id, DECK.dump_json(dict(deck)).decode() if deck else None)
        )

    chosen = _("You will play **{name}**, as it is now. Nobody else is told.", name=plain(name))
    return Told.lines(shop.say, chosen if deck else _("You will get a ready deck."))


DECK_VERBS = [show, edit, paste, copy, share, delete, cards, use]
