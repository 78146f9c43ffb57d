"""Players take one action each, in the order of play, until all have passed."""

from data.ti3 import CardId, Rule
from engine.core.abilities.triggers import Timing
from engine.core.abilities.windows import component_actions
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Option, Refusal, Seat
from engine.core.standstill import prepared
from engine.core.text import Text, _
from engine.hexes import Position
from engine.ti3.abilities import Ability
from engine.ti3.rules.activation import which_system
from engine.ti3.rules.limits import KeepLimits
from engine.ti3.rules.strategic_action import StrategicAction, unplayed_cards
from engine.ti3.rules.tactical_action import TacticalAction
from engine.ti3.rules.transfer_action import TransferAction, which_pair
from engine.ti3.state import Game
from engine.ti3.timing import Event, initiative_numbers
from engine.ti3.topics import Topic

TACTICAL, TRANSFER, PASS = "tactical_action", "transfer_action", "pass"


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
        self.initiative = numbers[player]
        self.go_to(self.take_turns)
        return NextTurn(player=player)

    def occasion(self, timing: Timing) -> Text:
        return _("The action phase begins") if timing is Timing.WHEN else _("The action phase ends")


class NextTurn(Procedure):
    player: Seat

    @step
    def begin(self, game: Game) -> Next:
        game.begin(f"turn {game.turns + 1}")
        game.turns += 1
        game.active_player = self.player
        game.log(_("{player}'s turn", player=self.player), heading=True)
        return [Turn(player=self.player), KeepLimits()]


class Turn(Event):
    """It ends with its action."""

    player: Seat
    is_tactical: bool = False

    @step
    def act(self, game: Game) -> Next:
        if game.players[self.player].eliminated:
            return None

        choice, abilities = self.pick(self._question(game)), self._abilities(game)
        if choice == PASS:
            game.players[self.player].passed = True
            game.log(_("{player} passes.", player=self.player))
            return None

        if choice == TACTICAL:
            system, self.is_tactical = self.pick(self._which_system(game)), True
            return TacticalAction(player=self.player, system=system)

        if choice == TRANSFER:
            return TransferAction(player=self.player, systems=list(self.pick(self._which_pair(game))))

        if choice in abilities:
            return abilities[choice].fresh()

        return StrategicAction(player=self.player, card=CardId(choice))

    def give_back(self) -> None:
        """The action has come to nothing, and the player takes another."""
        self.go_to(self.act)

    @prepared
    def _abilities(self, game: Game) -> dict[str, Ability]:
        return {ability.id: ability for ability in component_actions(game, self, self.player)}

    @prepared
    def _which_system(self, game: Game) -> Choose[Position]:
        return which_system(game, self.player)

    @prepared
    def _which_pair(self, game: Game) -> Choose[tuple[Position, Position]]:
        return which_pair(game, self.player)

    @prepared
    def _question(self, game: Game) -> Choose[str]:
        unplayed, systems = unplayed_cards(game, self.player), self._which_system(game)
        options: list[Option[str]] = []
        if systems.options:
            options.append(Option(TACTICAL, TACTICAL, _("Tactical action"), _("Activate a system")))
        options += [Option(card, card) for card in unplayed]
        options += [Option(name, name, ability.option().label) for name, ability in self._abilities(game).items()]
        if self._which_pair(game).options:
            options.append(Option(TRANSFER, TRANSFER, _("Transfer action"), _("Activate two systems")))
        if not unplayed:
            options.append(Option(PASS, PASS, _("Pass"), _("Take no more turns this round")))

        def explain(chosen: str) -> Refusal | None:
            if chosen == PASS:
                return Refusal(_("You have to play {cards} before you pass.", cards=unplayed), Rule.ACTION_PHASE)
            if chosen == TACTICAL:
                return Refusal(_("You have no counter in your command pool."), Rule.TACTICAL_ACTION)
            if chosen == TRANSFER:
                reason = _("That takes two counters, and two adjacent systems with your units and nobody else's.")
                return Refusal(reason, Rule.TRANSFER_ACTION)
            return Refusal(_("{card} cannot be used as an action now.", card=chosen), Rule.ACTION_PHASE)

        return Choose(
            seat=self.player,
            topic=Topic.ACTION,
            prompt=_("Take an action"),
            rule=Rule.ACTION_PHASE,
            options=options,
            suggestion={TACTICAL if systems.suggestion else next(iter(unplayed), PASS): 1},
            secret=bool(unplayed or game.players[self.player].action_cards),
            explain=explain,
        )

    def occasion(self, timing: Timing) -> Text:
        if timing is Timing.WHEN:
            return _("{player}'s turn begins", player=self.player)

        return _("{player}'s turn ends", player=self.player)
