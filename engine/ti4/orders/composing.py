"""The questions by which a player puts an order together."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from data.ti4 import Box, CardId, Phase, Rule, UnitKind
from engine.core.orders import Countermand, Order, Ranking
from engine.core.procedure import Procedure
from engine.core.question import Choose, Id, Option, Seat, named
from engine.core.text import Text, _, _n
from engine.core.topics import CoreTopic
from engine.ti4.abilities import TRIGGERED, Ability, Timing, Trigger, abilities_of
from engine.ti4.orders.battle import BattleOrders, Resolve
from engine.ti4.orders.reactions import SPACE_CANNON, Habit, PlayWhen, StopFor, copies_held
from engine.ti4.rules.action_cards import ActionCardPlayed
from engine.ti4.rules.agenda_phase import AgendaRevealed
from engine.ti4.rules.combat import Fight, HitsAssigned
from engine.ti4.rules.hits import AssignHits, SustainDamage
from engine.ti4.rules.promissory_notes import might_hold, owner_of
from engine.ti4.rules.rolls import Roll
from engine.ti4.rules.space_combat import RetreatAnnounced
from engine.ti4.rules.strategy_phase import cards_each
from engine.ti4.rules.units import CHEAPEST_FIRST, Destroy, sheets_of
from engine.ti4.state import Game
from engine.ti4.topics import Topic

T = TypeVar("T")

IN_BATTLE = (Fight, Roll, AssignHits, SustainDamage, HitsAssigned, Destroy, RetreatAnnounced)
MOST_LAST_SHIPS = 6


def windows_of(box: Box, card: str) -> list[tuple[type[Ability], Trigger]]:
    """The windows in which a player may choose to use a card."""
    return [
        (kind, trigger)
        for kind in abilities_of(box, CardId(card.partition("/")[0]))
        for trigger in kind.triggers()
        if kind.optional and trigger.timing is not Timing.ACTION
    ]


@cache
def is_ambush(box: Box, card: str) -> bool:
    return any(kind.ambush for kind, _trigger in windows_of(box, card))


def has_chosen(game: Game, player: Seat) -> bool:
    """Whether the strategy cards are being chosen, and the player has all of theirs."""
    return game.phase is Phase.STRATEGY and len(game.players[player].strategy_cards) >= cards_each(game)


def reactions_held(game: Game, player: Seat) -> list[CardId]:
    sheet = game.players[player]
    others_notes = [note for note in sheet.notes if owner_of(note) != player]
    return [card for card in dict.fromkeys([*sheet.action_cards, *others_notes]) if windows_of(game.box, card)]


def bluffs(game: Game, player: Seat) -> list[CardId]:
    """The ambushes that the player might hold, as far as the table can tell."""
    notes = [note for note in might_hold(game, player) if owner_of(note) != player]
    cards = game.box.action_cards if game.players[player].action_cards else {}
    return [card for card in (*cards, *notes) if is_ambush(game.box, card)]


@cache
def _public_reactions(box: Box) -> list[type[Ability]]:
    kinds = [kind for trigger, kinds in TRIGGERED.items() if trigger.timing is not Timing.ACTION for kind in kinds]
    return [kind for kind in kinds if kind.optional and not kind.hidden and box.holds(kind.printing)]


def public_abilities(game: Game, player: Seat) -> list[str]:
    abilities: list[str] = [kind.card for kind in _public_reactions(game.box) if player in kind.holders(game)]
    sheets = sheets_of(game, player)
    has_cannons = any(sheets[unit.kind].space_cannon for unit in game.units_of(player))
    return sorted({*abilities, *([SPACE_CANNON] if has_cannons else [])})


def battle_cards(game: Game, player: Seat) -> list[str]:
    return [
        card
        for card in (*reactions_held(game, player), *public_abilities(game, player))
        if any(issubclass(trigger.event, IN_BATTLE) for _kind, trigger in windows_of(game.box, card))
    ]


@dataclass
class Composer:
    """Asks on behalf of a dialogue."""

    dialogue: Procedure
    game: Game
    player: Seat

    def one(self, about: str, prompt: Text, options: Sequence[Option[T]]) -> T:
        return next(iter(self.dialogue.ask(self._question(about, prompt, options, 1, None))))

    def some(self, about: str, prompt: Text, things: Iterable[Id], *, none: Text, most: int | None = None) -> list[Id]:
        options = named(things)
        return list(self.dialogue.ask(self._question(about, prompt, options, most or len(options), none)))

    def ranked(self, about: str, things: Sequence[Id], *, first: Text, further: Text, none: Text | None) -> list[Id]:
        """Has the player name things one by one, until they have had enough."""
        ranking: list[Id] = []
        while left := [thing for thing in things if thing not in ranking]:
            prompt, enough = (further, _("That is all")) if ranking else (first, none)
            chosen = self.dialogue.ask(self._question(f"{about}/{len(ranking)}", prompt, named(left), 1, enough))
            if not chosen:
                break
            ranking += chosen

        return ranking

    def _question(
        self, about: str, prompt: Text, options: Sequence[Option[T]], most: int, decline: Text | None
    ) -> Choose[T]:
        return Choose(
            seat=self.player,
            topic=CoreTopic.ORDER,
            about=(about,),
            prompt=prompt,
            rule=Rule.ABILITIES,
            options=options,
            most=most,
            decline=decline,
            secret=bool(options),
        )

    def stop_for(self, card: CardId) -> StopFor:
        """A bluff from the end of a round covers the next, or nobody could feign a card of the strategy phase."""
        copies = copies_held(self.game, self.player, card)
        is_round_ending = self.game.phase in (Phase.STATUS, Phase.AGENDA)
        return StopFor(player=self.player, card=card, copies=copies, round=self.game.round + is_round_ending)

    def play_when(self, card: CardId) -> PlayWhen:
        kind, trigger = windows_of(self.game.box, card)[0]
        fields = trigger.event.model_fields
        conditions: list[Sequence[str]] = []

        answers_others = kind.ambush or trigger.event is ActionCardPlayed
        if "/" not in card and ("attacker" in fields or ("player" in fields and answers_others)):
            prompt = _("{card}: against whom?", card=card)
            conditions.append(self.some(f"{card}/who", prompt, self.game.others(self.player), none=_("Anyone")))

        if "system" in fields:
            held = {unit.system for unit in self.game.units_of(self.player)}
            systems = sorted(self.game.systems, key=lambda system: system not in held)
            prompt = _("{card}: in which systems?", card=card)
            conditions.append(self.some(f"{card}/where", prompt, systems, none=_("Anywhere")))

        if "card" in fields:
            decks = {ActionCardPlayed: list(self.game.box.action_cards), AgendaRevealed: list(self.game.box.agendas)}
            cards = next(
                (deck for event, deck in decks.items() if event is trigger.event), list(self.game.box.strategy_cards)
            )
            prompt = _("{card}: on which cards?", card=card)
            conditions.append(self.some(f"{card}/what", prompt, cards, none=_("Any card")))

        return PlayWhen(
            player=self.player,
            card=card,
            copies=copies_held(self.game, self.player, card),
            conditions=[list(things) for things in conditions if things],
        )

    def habit(self) -> Order:
        ability = self.one("ability", _("Choose the ability"), named(public_abilities(self.game, self.player)))
        manners = {"always": _("Always use it"), "never": _("Never use it"), "ask": _("Ask me")}
        prompt = _("When you could use {ability}", ability=ability)
        manner = self.one("manner", prompt, [Option(name, name, label) for name, label in manners.items()])
        others = self.game.others(self.player)
        against = self.some("against", _("Against whom?"), others, none=_("Everyone")) or others

        habit = Habit(player=self.player, ability=ability, always=[], never=[])
        before = next((old for old in Habit.given_by(self.game, self.player) if old.key == habit.key), habit)
        habit.always = [seat for seat in others if (manner == "always" if seat in against else seat in before.always)]
        habit.never = [seat for seat in others if (manner == "never" if seat in against else seat in before.never)]
        return habit if habit.always or habit.never else Countermand(player=self.player, keys=[habit.key])

    def strategy_cards(self) -> Ranking:
        wishes = self.ranked(
            "strategy_card",
            list(self.game.box.strategy_cards),
            first=_("Which strategy card do you want most?"),
            further=_("And if that is gone?"),
            none=None,
        )
        picks = cards_each(self.game)
        if self.game.phase is Phase.STRATEGY:
            picks -= len(self.game.players[self.player].strategy_cards)

        return Ranking(player=self.player, topic=Topic.STRATEGY_CARD, wishes=[*wishes], picks=picks)

    def battle_orders(self) -> BattleOrders:
        ships = [kind for kind in CHEAPEST_FIRST if kind.is_ship]
        sturdy: list[UnitKind] = [kind for kind in ships if sheets_of(self.game, self.player)[kind].sustain_damage]
        cards = battle_cards(self.game, self.player)

        orders = BattleOrders(player=self.player)
        orders.losses = self.ranked(
            "losses", ships, first=_("What do you lose first?"), further=_("And then?"), none=_("The cheapest")
        )
        orders.never_sustain = self.some("sturdy", _("What never sustains damage?"), sturdy, none=_("All may"))
        orders.cards = self.some("cards", _("What do you use at the first chance?"), cards, none=_("Nothing"))

        resolves = {Resolve.RETREAT: _("Retreat"), Resolve.ASK: _("Ask me"), Resolve.FIGHT_ON: _("Fight to the end")}
        options = [Option(resolve.value, resolve, label) for resolve, label in resolves.items()]
        orders.resolve = self.one("resolve", _("If a space combat goes badly"), options)
        if orders.resolve is not Resolve.FIGHT_ON:
            orders.last_ships = self.one("badly", _("When does it go badly?"), self._thresholds())

        return orders

    @staticmethod
    def _thresholds() -> list[Option[int | None]]:
        outgunned = Option("outgunned", None, _("When the other side is stronger"))
        return [
            outgunned,
            *(
                Option(str(count), count, _n("At {count} ship", "At {count} ships", count), _("Fighters do not count"))
                for count in range(1, MOST_LAST_SHIPS + 1)
            ),
        ]
