"""Researching and gaining technologies (rule 80)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from data.ti4 import CardId, PlanetId, Rule, TechColour
from engine.core.abilities.queries import Permission, Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Choose, Option, Refusal, Seat, named
from engine.core.standstill import prepared, remembered
from engine.core.text import Text, _
from engine.core.visibility import Public
from engine.ti4.abilities import can_change
from engine.ti4.rules.payment import Currency, available, bill, spend
from engine.ti4.rules.planets import exhaust, readied_planets, values_of, worth_by
from engine.ti4.rules.units import Stack, first_of, lose, stacks, taken
from engine.ti4.state import Game, Unit
from engine.ti4.timing import Event
from engine.ti4.topics import Topic


@dataclass
class Prerequisites(Query):
    """What lets a player ignore prerequisites of one technology."""

    player: Seat
    technology: CardId
    specialties: dict[str, TechColour]
    """The planets and laws that can be exhausted for one prerequisite of a colour."""
    waived: int = 0
    jokers: list[CardId] = field(default_factory=list)
    """The technologies that can be exhausted for one prerequisite of any colour."""
    unspent: set[str] = field(default_factory=set)
    """The specialties that count without being exhausted."""

    def spent(self, sources: Iterable[str]) -> tuple[str, ...]:
        return tuple(source for source in sources if source not in self.unspent)


@dataclass
class Expertise(Query):
    """The prerequisites that a player's cards meet."""

    player: Seat
    colours: Counter[TechColour]


@dataclass
class Waivers(Query):
    """The cards that let a player ignore all prerequisites of a technology. Each takes its price as it is `Waived`."""

    player: Seat
    technology: CardId
    cards: list[CardId] = field(default_factory=list)


class Waived(Event):
    player: Seat
    card: Public[CardId]
    technology: Public[CardId]


@dataclass
class ResearchPrice(Query):
    """The resources that a strategy card asks for research."""

    player: Seat
    resources: int


@dataclass
class Subjects(Query):
    """The units that a player may remove, to pay 1 resource less for research with each."""

    player: Seat
    units: list[Unit] = field(default_factory=list)
    spare: list[Unit] = field(default_factory=list)
    """Those of them that will hardly be missed."""


@dataclass
class HopesToResearch(Permission):
    """Whether a player may set out on research that they cannot pay for yet."""

    player: Seat
    price: int


@dataclass
class MayBeCopied(Permission):
    """Whether another faction can come by a faction's technology."""

    technology: CardId


def technology_deck(game: Game, player: Seat) -> list[CardId]:
    """What a player does not own yet. A faction's own upgrade takes the place of the common one."""
    replaced = {card.upgrades for card in game.box.technologies.values() if card.faction == player and card.upgrades}
    return [
        card.id
        for card in game.box.technologies.values()
        if card.id not in game.players[player].technologies
        and (card.faction == player or (card.faction is None and card.upgrades not in replaced))
    ]


@dataclass
class TechnologiesOwned(Query):
    """How many technology cards a player has."""

    player: Seat
    count: int


def technologies_owned(game: Game, player: Seat) -> int:
    return settle(game, TechnologiesOwned(player, len(game.players[player].technologies))).count


def colours_owned(game: Game, player: Seat) -> Counter[TechColour]:
    printed = game.box.technologies
    return Counter([colour for card in game.players[player].technologies if (colour := printed[card].colour)])


def upgrades_owned(game: Game, player: Seat) -> int:
    """Two upgrades of one kind of unit count once (FAQ)."""
    return len(
        {
            game.box.units[card].kind
            for card in game.players[player].technologies
            if game.box.technologies[card].upgrades
        }
    )


class Laboratory:
    """What a player can research for a price, and with which specialties."""

    def __init__(self, game: Game, player: Seat, price: int = 0, fee: int = 0) -> None:
        self.game, self.player = game, player
        self.price = settle(game, ResearchPrice(player, price)).resources + fee
        self.owned = colours_owned(game, player)
        if can_change(game.box, Expertise):
            self.owned = settle(game, Expertise(player, self.owned)).colours

        self.subjects = settle(game, Subjects(player)) if can_change(game.box, Subjects) else Subjects(player)
        self._may_waive = can_change(game.box, Waivers)
        planets = sorted(values_of(game, readied_planets(game, player)), key=worth_by)
        self.specialties: dict[str, TechColour] = {each.planet: each.specialty for each in planets if each.specialty}
        self._affordable: dict[tuple[str, ...], bool] = {}

    def terms(self, technology: CardId) -> Prerequisites:
        return settle(self.game, Prerequisites(self.player, technology, dict(self.specialties)))

    def waivers(self, technology: CardId) -> list[CardId]:
        return settle(self.game, Waivers(self.player, technology)).cards if self._may_waive else []

    def missing(self, technology: CardId, ignored: Sequence[TechColour] = ()) -> Counter[TechColour]:
        covered = self.owned + Counter(ignored) if ignored else self.owned
        needed = self.game.box.technologies[technology].prerequisites
        return Counter({colour: count - covered[colour] for colour, count in needed.items() if count > covered[colour]})

    def ways(self, technology: CardId) -> Iterator[tuple[str, ...]]:
        """The sets of specialties that meet the prerequisites and leave enough to pay with."""
        terms, missing = self.terms(technology), self.missing(technology)
        useful = [source for source, colour in terms.specialties.items() if missing[colour]]

        for sources in combinations([*useful, *terms.jokers], max(0, missing.total() - terms.waived)):
            colours = [terms.specialties[source] for source in sources if source not in terms.jokers]
            left = self.missing(technology, colours) if colours else missing
            if left.total() <= terms.waived + len(sources) - len(colours) and self._can_pay_without(
                terms.spent(sources)
            ):
                yield sources

        if self._may_waive and missing.total() > terms.waived and self._can_pay_without(()):
            yield from ((card,) for card in self.waivers(technology))

    def researchable(self) -> list[CardId]:
        deck = technology_deck(self.game, self.player)
        return [card for card in deck if next(self.ways(card), None) is not None]

    def why_not(self, chosen: str) -> Refusal | None:
        card = CardId(chosen)
        if card not in self.game.box.technologies:
            return None

        if card not in technology_deck(self.game, self.player):
            return Refusal(_("{card} is not in your technology deck.", card=card), Rule.TECHNOLOGY)

        lacking = {colour.value: count for colour, count in self.missing(card).items()}
        return Refusal(_("For {card} you still lack: {lacking}.", card=card, lacking=lacking), Rule.TECHNOLOGY)

    def _can_pay_without(self, sources: tuple[str, ...]) -> bool:
        if sources not in self._affordable:
            funds = available(self.game, self.player, Currency.RESOURCES, sources) if self.price else 0
            self._affordable[sources] = funds + len(self.subjects.units) >= self.price
        return self._affordable[sources]


@remembered
def can_research(game: Game, player: Seat, price: int) -> bool:
    laboratory = Laboratory(game, player, price)
    return any(next(laboratory.ways(card), None) is not None for card in technology_deck(game, player))


class Research(Event):
    player: Seat
    price: int = 0
    fee: int = 0
    """The resources that any other card than a strategy card asks."""
    optional: bool = False
    among: Public[list[CardId] | None] = None
    """The only technologies that may be researched."""

    @step
    def research(self, game: Game) -> Next:
        with game.standstill():
            laboratory = Laboratory(game, self.player, self.price, self.fee)

        technology = self.pick_or_decline(self._which_technology(game))
        if technology is None:
            self.cancel()
            return None

        sources = laboratory.terms(technology).spent(self.ask(self._which_specialties(laboratory, technology)))
        removed = taken(game, self.ask(self._which_subjects(laboratory, sources))) if laboratory.subjects.units else []
        payment = self.ask(
            bill(game, self.player, laboratory.price - len(removed), Currency.RESOURCES, without=sources)
        )

        lose(game, removed, _("research"))
        exhaust(game, (PlanetId(source) for source in sources if source in game.planets))
        sheet = game.players[self.player]
        for card in (card for card in sheet.technologies if card in sources):
            sheet.exhausted.append(card)
            game.log(_("{player} uses {card}.", player=self.player, card=card))

        for law in game.laws:
            if law.card in sources:
                law.exhausted = True
                game.log(_("{player} uses {card}.", player=self.player, card=law.card))
        spend(game, self.player, payment, _("research"))

        waived = [
            Waived(player=self.player, card=card, technology=technology)
            for card in laboratory.waivers(technology)
            if card in sources
        ]
        return [*waived, GainTechnology(player=self.player, technology=technology, researched=True)]

    @prepared
    def _which_technology(self, game: Game) -> Choose[CardId]:
        laboratory, printed = Laboratory(game, self.player, self.price, self.fee), game.box.technologies
        cards = [card for card in laboratory.researchable() if self.among is None or card in self.among]
        cards.sort(key=lambda card: -sum(printed[card].prerequisites.values()))
        price = {Currency.RESOURCES.value: laboratory.price}
        return Choose(
            seat=self.player,
            topic=Topic.RESEARCH,
            prompt=_("Research a technology for {price}", price=price)
            if laboratory.price
            else _("Research a technology"),
            rule=Rule.TECHNOLOGY,
            options=named(cards),
            decline=_("Research nothing") if self.optional else None,
            explain=laboratory.why_not if self.among is None else None,
        )

    def _which_specialties(self, laboratory: Laboratory, technology: CardId) -> Allocate[str]:
        ways = list(laboratory.ways(technology))

        def unusable(chosen: dict[str, int]) -> Refusal | None:
            if any(set(chosen) <= set(way) for way in ways):
                return None
            return Refusal(_("Those do not meet the prerequisites and leave enough to pay with."), Rule.TECHNOLOGY)

        def unfinished(chosen: dict[str, int]) -> Refusal | None:
            if any(set(chosen) == set(way) for way in ways):
                return None
            return Refusal(_("Those do not meet the prerequisites and leave enough to pay with."), Rule.TECHNOLOGY)

        return Allocate(
            seat=self.player,
            topic=Topic.SPECIALTIES,
            about=(technology,),
            prompt=_("Exhaust specialties for {card}", card=technology),
            rule=Rule.TECHNOLOGY,
            options=[Option(source, source) for source in dict.fromkeys(source for way in ways for source in way)],
            least=len(ways[-1]),
            most=len(ways[0]),
            too_much=unusable,
            too_little=unfinished,
            suggestion=dict.fromkeys(ways[0], 1),
        )

    def _which_subjects(self, laboratory: Laboratory, sources: Sequence[str]) -> Allocate[Stack]:
        price, subjects = laboratory.price, laboratory.subjects
        lacking = max(0, price - available(laboratory.game, self.player, Currency.RESOURCES, sources))
        spare_first = [*subjects.spare, *(unit for unit in subjects.units if unit not in subjects.spare)]
        count = max(lacking, min(price, len(subjects.spare)))
        return Allocate(
            seat=self.player,
            topic=Topic.GIVE_UP_UNITS,
            prompt=_("Remove units, to pay 1 resource less for each"),
            rule=Rule.TECHNOLOGY,
            options=stacks(subjects.units),
            least=max(1, lacking),
            most=price,
            decline=None if lacking else _("Nothing"),
            suggestion=first_of(stacks(spare_first[:count]), count),
        )

    def occasion(self, timing: Timing) -> Text:
        return _("{player} researches", player=self.player)


class GainTechnology(Event):
    """Prerequisites play no part in this (80.5)."""

    player: Seat
    technology: Public[CardId]
    researched: bool = False

    @step
    def gain(self, game: Game) -> Next:
        owned = game.players[self.player].technologies
        if self.technology in owned:
            self.cancel()
            return None

        owned.append(self.technology)
        if self.researched:
            game.log(
                _("{player} researches {card}.", player=self.player, card=self.technology), cards=[self.technology]
            )
        else:
            game.log(_("{player} gains {card}.", player=self.player, card=self.technology), cards=[self.technology])
        return None

    def occasion(self, timing: Timing) -> Text:
        return _("{player} has gained {card}", player=self.player, card=self.technology)
