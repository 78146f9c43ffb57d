"""The questions by which a player puts an order together."""

from collections.abc import Iterator

from data.ti4 import CardId, Phase, Role, Rule, UnitKind
from engine.core.abilities.ordering import Condition, ReactionComposer, public_reactions, windows_of
from engine.core.abilities.queries import settle
from engine.core.abilities.reaction_orders import Habit
from engine.core.orders import Order, Ranking
from engine.core.question import Choose, Option, Seat, named
from engine.core.secrecy import Secrecy
from engine.core.text import _, _n
from engine.core.topics import CoreTopic
from engine.ti4.orders.battle import BattleOrders, Resolve
from engine.ti4.rules.action_cards import ActionCardPlayed
from engine.ti4.rules.agenda_phase import AgendaRevealed
from engine.ti4.rules.combat import Fight, HitsAssigned
from engine.ti4.rules.hits import AssignHits, SustainDamage
from engine.ti4.rules.promissory_notes import might_hold, owner_of
from engine.ti4.rules.rolls import Roll
from engine.ti4.rules.space_cannon import CannonRange
from engine.ti4.rules.space_combat import RetreatAnnounced
from engine.ti4.rules.strategy_phase import cards_each
from engine.ti4.rules.units import CHEAPEST_FIRST, Destroy, sheets_of, with_sheets
from engine.ti4.state import Game
from engine.ti4.topics import Topic

IN_BATTLE = (Fight, Roll, AssignHits, SustainDamage, HitsAssigned, Destroy, RetreatAnnounced)
MOST_LAST_SHIPS = 6


def has_chosen(game: Game, player: Seat) -> bool:
    """Whether the strategy cards are being chosen, and the player has all of theirs."""
    return game.phase is Phase.STRATEGY and len(game.players[player].strategy_cards) >= cards_each(game)


def reactions_held(game: Game, player: Seat) -> list[CardId]:
    sheet = game.players[player]
    others_notes = [note for note in sheet.notes if owner_of(note) != player]
    return [card for card in dict.fromkeys([*sheet.action_cards, *others_notes]) if windows_of(game, card)]


def public_abilities(game: Game, player: Seat) -> list[str]:
    sheets = sheets_of(game, player)
    has_cannons = any(sheets[unit.kind].space_cannon for unit in game.units_of(player))
    return sorted({*public_reactions(game, player), *([Topic.SPACE_CANNON.value] if has_cannons else [])})


def battle_cards(game: Game, player: Seat) -> list[str]:
    return [
        card
        for card in (*reactions_held(game, player), *public_abilities(game, player))
        if any(issubclass(trigger.event, IN_BATTLE) for _kind, trigger in windows_of(game, card))
    ]


class Composer(ReactionComposer[Game]):
    rule = Rule.ABILITIES

    def reactions_held(self) -> list[CardId]:
        return reactions_held(self.game, self.player)

    def bluffs(self) -> Iterator[CardId]:
        game = self.game
        notes = [note for note in might_hold(game, self.player) if owner_of(note) != self.player]
        cards = game.box.action_cards if game.players[self.player].action_cards else {}
        return filter(self.takes_a_stop, (*cards, *notes))

    def public_abilities(self) -> list[str]:
        return public_abilities(self.game, self.player)

    def is_briefed_on(self, ability: str) -> bool:
        return self._fires_from_afar() if ability == Topic.SPACE_CANNON else super().is_briefed_on(ability)

    def briefing(self) -> list[Order]:
        orders = super().briefing()
        is_settled = any(habit.ability == Topic.SPACE_CANNON for habit in Habit.given_by(self.game, self.player))
        return orders if is_settled or not self._fires_from_afar() else [*orders, self._cannon_habit()]

    def _fires_from_afar(self) -> bool:
        """Such cannons would make other players' moves and battles wait for a third party."""
        game = self.game
        armed = (unit for unit, sheet in with_sheets(game, self.player) if sheet.space_cannon)
        return game.secrecy is Secrecy.QUICK and any(settle(game, CannonRange(unit)).reaches_adjacent for unit in armed)

    def _cannon_habit(self) -> Habit:
        """There is no "never" here, which would silence the cannons in the player's own defence too."""
        others = self.game.others(self.player)
        question = Choose(
            seat=self.player,
            topic=CoreTopic.ORDER,
            about=(Topic.SPACE_CANNON,),
            prompt=_("Your space cannons reach into adjacent systems. Whom do they fire at without asking you?"),
            rule=Rule.SPACE_CANNON,
            options=named(others),
            most=len(others),
            decline=_("Ask me each time"),
            suggestion=dict.fromkeys(others, 1),
        )
        always = list(self.dialogue.ask(question))
        return Habit(player=self.player, ability=Topic.SPACE_CANNON.value, always=always, never=[])

    def last_round_of_bluff(self) -> int:
        """One from the end of a round covers the next, or nobody could feign a card of the strategy phase."""
        return self.game.round + (self.game.phase in (Phase.STATUS, Phase.AGENDA))

    def conditions(self, card: CardId) -> list[Condition]:
        game = self.game
        kind, trigger = windows_of(game, card)[0]
        fields = trigger.event.model_fields
        conditions = []

        answers_others = kind.ambush or trigger.event is ActionCardPlayed
        if "/" not in card and ("attacker" in fields or ("player" in fields and answers_others)):
            prompt = _("{card}: against whom?", card=card)
            conditions.append(Condition("who", prompt, game.others(self.player), _("Anyone")))

        if "system" in fields:
            held = {unit.system for unit in game.units_of(self.player)}
            systems = sorted(game.systems, key=lambda system: system not in held)
            conditions.append(Condition("where", _("{card}: in which systems?", card=card), systems, _("Anywhere")))

        if "card" in fields:
            decks = {ActionCardPlayed: list(game.box.action_cards), AgendaRevealed: list(game.box.agendas)}
            cards = next(
                (deck for event, deck in decks.items() if event is trigger.event), list(game.box.strategy_cards)
            )
            conditions.append(Condition("what", _("{card}: on which cards?", card=card), cards, _("Any card")))

        return conditions

    def strategy_cards(self) -> Ranking:
        wishes = self.ranked(
            "strategy_card",
            [card for card in self.game.box.strategy_cards if card not in self._strategy_cards_gone()],
            first=_("Which strategy card do you want most?"),
            further=_("And if that is gone?"),
            none=None,
        )
        picks = cards_each(self.game)
        if self.game.phase is Phase.STRATEGY:
            picks -= len(self.game.players[self.player].strategy_cards)

        return Ranking(player=self.player, topic=Topic.STRATEGY_CARD, wishes=[*wishes], picks=picks)

    def _strategy_cards_gone(self) -> set[CardId]:
        game = self.game
        return game.box.strategy_cards.keys() - game.strategy_cards if game.phase is Phase.STRATEGY else set()

    def battle_orders(self) -> BattleOrders:
        ships = [kind for kind in CHEAPEST_FIRST if Role.SHIP in kind.usual_roles]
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
