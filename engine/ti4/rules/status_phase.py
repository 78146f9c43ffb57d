"""Scoring, and getting ready for the next round (rule 73)."""

from dataclasses import dataclass

from pydantic import Field

from engine.core.abilities.queries import Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, Together, step
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.ti4.rules.action_cards import DrawActionCards
from engine.ti4.rules.command_tokens import Redistribute
from engine.ti4.rules.initiative import initiative_order
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.rules.objectives import ObjectiveRevealed, ScoreObjectives
from engine.ti4.rules.stashes import open_stashes
from engine.ti4.rules.victory import declare_winner, leaders
from engine.ti4.state import Game
from engine.ti4.timing import Event


@dataclass
class Income(Query):
    """What a player gets in each status phase."""

    player: Seat
    action_cards: int = 1
    tokens: int = 2


class StatusPhase(Event):
    @step
    def score_objectives(self, game: Game) -> Next:
        scoring = Together(
            branches={seat: ScoreObjectives(player=seat) for seat in initiative_order(game)},
            occasion=_("Scoring objectives"),
        )
        return [scoring, KeepLimits()]

    @step
    def reveal_public_objective(self, game: Game) -> Next:
        game.reveal()
        game.scored_in = []
        for player in game.players.values():
            player.claims = []

        if game.unrevealed_objectives:
            return ObjectiveRevealed.of(game, game.unrevealed_objectives.pop(0))

        game.log(_("No objective is left to reveal."))
        declare_winner(game, leaders(game)[0])
        return None

    @step
    def draw_action_cards(self, game: Game) -> Next:
        return [
            DrawActionCards(player=seat, count=settle(game, Income(seat)).action_cards)
            for seat in initiative_order(game)
        ]

    @step
    def remove_command_tokens(self, game: Game) -> Next:
        for system in game.systems.values():
            system.tokens = []
        return None

    @step
    def gain_and_redistribute_tokens(self, game: Game) -> Next:
        arranging = Together(
            branches={
                seat: Redistribute(player=seat, gained=settle(game, Income(seat)).tokens)
                for seat in initiative_order(game)
            },
            occasion=_("Arranging command tokens"),
        )
        return [arranging, KeepLimits()]

    @step
    def ready_cards(self, game: Game) -> Next:
        for planet in game.planets.values():
            planet.exhausted = False
        for law in game.laws:
            law.exhausted = False
        for player in game.players.values():
            player.exhausted = []
            player.passed = player.eliminated
        return open_stashes(game)

    @step
    def repair_units(self, game: Game) -> Next:
        for unit in game.units.values():
            unit.damaged = False
        return None

    @step
    def return_strategy_cards(self, game: Game) -> Next:
        return ReturnStrategyCards()

    def occasion(self, timing: Timing) -> Text:
        return _("The status phase begins") if timing is Timing.WHEN else _("The status phase ends")


class ReturnStrategyCards(Event):
    kept_by: list[Seat] = Field(default_factory=list)

    @step
    def put_back(self, game: Game) -> Next:
        for seat, player in game.players.items():
            if seat not in self.kept_by:
                game.put_back_strategy_cards(player.strategy_cards)
                player.strategy_cards = []
        return None

    def occasion(self, timing: Timing) -> Text:
        return _("The strategy cards are about to go back")
