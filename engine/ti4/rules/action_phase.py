"""Players take turns until all have passed (rules 4, 5 and 51)."""

from dataclasses import dataclass

from pydantic import Field

from data.ti4 import CardId, Rule
from engine.core.abilities.alternation import Window
from engine.core.abilities.queries import Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.abilities.windows import BaseWindow, component_actions
from engine.core.procedure import Next, Procedure, Saved, step
from engine.core.question import Choose, Option, Refusal, Seat
from engine.core.standstill import prepared
from engine.core.text import Text, _
from engine.core.visibility import Public
from engine.hexes import Position
from engine.ti4.abilities import Ability
from engine.ti4.rules.initiative import initiative_numbers
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.rules.strategic_action import StrategicAction, card_to_play
from engine.ti4.rules.tactical_action import TacticalAction, activatable, any_system, which_system
from engine.ti4.state import Game
from engine.ti4.timing import Event
from engine.ti4.topics import Topic

TACTICAL = "tactical_action"
PASS = "pass"


@dataclass
class ActionsPerTurn(Query):
    player: Seat
    actions: int = 1


def unused_strategy_cards(game: Game, player: Seat) -> list[CardId]:
    sheet = game.players[player]
    return [card for card in sheet.strategy_cards if card not in sheet.exhausted]


class ActionPhase(Event):
    initiative: int = -1
    """The number of the player who has had the latest turn."""

    @step
    def take_turns(self, game: Game) -> Next:
        numbers = initiative_numbers(game)
        playing = [seat for seat in sorted(numbers, key=numbers.__getitem__) if not game.players[seat].passed]
        if not playing:
            game.active_player = None
            return None

        player = next((seat for seat in playing if numbers[seat] > self.initiative), playing[0])
        game.begin(f"turn {game.turns + 1}")
        game.turns += 1
        game.active_player, game.transactions = player, []
        game.log(_("{player}'s turn", player=player), heading=True)

        self.initiative = numbers[player]
        self.go_to(self.take_turns)
        return [Turn(player=player), KeepLimits()]


class Turn(Event):
    """One action, or passing. A turn with an action ends only when the player says so, whatever they hold."""

    player: Seat
    actions_taken: int = 0
    extra_actions: int = 0
    used_at_start: Public[list[str]] = Field(default_factory=list)
    note_traded: bool = False
    activated: Position | None = None
    """The system that was active last in this turn."""

    def remember(self, window: BaseWindow) -> None:
        if window.timing is Timing.WHEN:
            self.used_at_start = window.used

    @step
    def act(self, game: Game) -> Next:
        if game.players[self.player].eliminated:
            return None

        if self.note_traded and not self.actions_taken:
            # Until the action it is the start of the turn, when a note just received can be played (FAQ).
            self.note_traded = False
            self.go_to(self.act)
            return Window(timing=Timing.WHEN, at="offer", used=self.used_at_start)

        abilities = self._component_actions(game)
        choice = self.pick_or_decline(self._question(game))
        action: Procedure

        if choice is None:
            return None

        if choice == PASS:
            game.players[self.player].passed = True
            game.log(_("{player} passes.", player=self.player))
            return None

        if choice == TACTICAL:
            self.activated = self.pick(self._which_system(game))
            action = TacticalAction(player=self.player, system=self.activated)
        elif choice in abilities:
            action = abilities[choice].fresh()
        else:
            action = StrategicAction(player=self.player, card=CardId(choice))

        self.actions_taken += 1
        self.go_to(self.act)
        return [Action(player=self.player, performed=[action]), KeepLimits()]

    def has_action_left(self, game: Game) -> bool:
        return self.actions_taken < self._actions_allowed(game)

    def _actions_allowed(self, game: Game) -> int:
        return settle(game, ActionsPerTurn(self.player)).actions + self.extra_actions

    @prepared
    def _component_actions(self, game: Game) -> dict[str, Ability]:
        if not self.has_action_left(game):
            return {}

        return {ability.id: ability for ability in component_actions(game, self, self.player)}

    @prepared
    def _which_system(self, game: Game) -> Choose[Position]:
        return (any_system if game.now.unwatched else which_system)(game, self.player)

    @prepared
    def _question(self, game: Game) -> Choose[str]:
        unused, abilities = unused_strategy_cards(game, self.player), self._component_actions(game)
        allowed = self._actions_allowed(game)
        options: list[Option[str]] = []

        if self.actions_taken < allowed:
            if activatable(game, self.player):
                options.append(Option(TACTICAL, TACTICAL, _("Tactical action"), _("Activate a system")))
            options += [card_to_play(game, self.player, card) for card in unused]
            options += [Option(name, name, a.option().label, a.option().detail) for name, a in abilities.items()]

        if not self.actions_taken and not unused:
            options.append(Option(PASS, PASS, _("Pass"), _("Take no more turns this round")))

        def explain(chosen: str) -> Refusal | None:
            if self.actions_taken >= allowed or (self.actions_taken and chosen == PASS):
                return Refusal(_("You have taken your action. You can only end your turn."), Rule.ACTION_PHASE)
            if chosen == PASS:
                return Refusal(_("You have to play {cards} before you pass.", cards=unused), Rule.ACTION_PHASE)
            if chosen == TACTICAL:
                return Refusal(_("You have no token in your tactic pool."), Rule.TACTICAL_ACTION)
            if chosen in game.box.strategy_cards:
                return Refusal(_("You do not hold a readied {card}.", card=chosen), Rule.STRATEGY_CARD)
            return Refusal(_("{card} cannot be used as an action now.", card=chosen), Rule.COMPONENT_ACTION)

        return Choose(
            seat=self.player,
            topic=Topic.END_TURN if self.actions_taken else Topic.ACTION,
            prompt=_("Finish your turn") if self.actions_taken else _("Take an action"),
            rule=Rule.ACTION_PHASE,
            options=options,
            decline=_("End turn") if self.actions_taken else None,
            formality=self.actions_taken >= allowed,
            secret=True,
            explain=explain,
        )

    def occasion(self, timing: Timing) -> Text:
        if timing is Timing.WHEN:
            return _("{player}'s turn begins", player=self.player)

        return _("{player}'s turn ends", player=self.player)


class Action(Event):
    """An action of any of the three kinds."""

    player: Seat
    performed: list[Saved]
    component: Public[CardId | None] = None
    """The card of a component action, once that has begun."""

    @step
    def carry_out(self, game: Game) -> Next:
        performed, self.performed = self.performed, []
        self.component = next((each.card for each in performed if isinstance(each, Ability)), None)
        return performed

    def give_back(self, game: Game) -> None:
        """A cancelled component action does not use up the turn (51.4)."""
        game.within(Turn).actions_taken -= 1
        self.cancel()

    def occasion(self, timing: Timing) -> Text:
        return _("{player} has performed an action", player=self.player)
