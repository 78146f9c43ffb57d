"""What agendas have the players do. Whatever each has to decide is asked of all at once."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Self

from pydantic import Field

from data.ti4 import CardId, PlanetId, Rule
from engine.core.abilities.triggers import When
from engine.core.procedure import Next, Procedure, Record, Together, step
from engine.core.question import Choose, Option, Seat
from engine.core.text import _, _n
from engine.core.visibility import Public
from engine.ti4.rules.action_cards import discard_hand
from engine.ti4.rules.agenda_cards import LawAbility
from engine.ti4.rules.agenda_phase import Debate
from engine.ti4.rules.planets import exhaust
from engine.ti4.rules.strategy_phase import StrategyPhase
from engine.ti4.rules.technology import Research, can_research
from engine.ti4.rules.units import Destroy, still_there, taken, which_units
from engine.ti4.state import Game, Unit, UnitId
from engine.ti4.topics import Topic

RESEARCH = "research"


def everyone(game: Game) -> list[Seat]:
    """The speaker goes first in the agenda phase ("Timing")."""
    return game.clockwise_from(game.speaker)


def those_who_voted(game: Game, outcome: str) -> list[Seat]:
    voters = game.within(Debate).voters(outcome)
    return [seat for seat in everyone(game) if seat in voters]


def at_once(card: CardId, branches: dict[Seat, Procedure]) -> Together:
    return Together(branches=branches, occasion=_("Carrying out {card}", card=card))


def discard_hands(game: Game, players: Iterable[Seat]) -> None:
    for seat in players:
        discard_hand(game, seat)


class Quota(Record):
    """So many of these units, which are one player's, have to go."""

    among: list[UnitId]
    count: int

    @classmethod
    def of(cls, units: list[Unit], count: int) -> Self:
        return cls(among=[unit.id for unit in units], count=max(0, count))


class Cull(Procedure):
    """Each player picks their losses, and all are destroyed at the same moment."""

    card: Public[CardId]
    quotas: dict[Seat, list[Quota]]
    doomed: list[UnitId] = Field(default_factory=list)

    @step
    def choose(self, game: Game) -> Next:
        return at_once(self.card, {seat: PickLosses(player=seat) for seat in self.quotas})

    @step
    def destroy(self, game: Game) -> Next:
        return Destroy(units=still_there(game, self.doomed))


class PickLosses(Procedure):
    player: Seat
    losses: list[UnitId] = Field(default_factory=list)

    @step
    def choose(self, game: Game) -> Next:
        losses: list[Unit] = []
        for number, quota in enumerate(game.within(Cull).quotas[self.player]):
            prompt = _("Choose {count} of your units to be destroyed", count=quota.count)
            question = which_units(self.player, still_there(game, quota.among), quota.count, prompt, Rule.DESTROYED)
            question.about += (str(number),)
            losses += taken(game, self.ask(question))

        self.losses = [unit.id for unit in losses]
        return None

    @step
    def hand_in(self, game: Game) -> Next:
        game.within(Cull).doomed += self.losses
        return None


class MayResearch(Procedure):
    """As with a secondary ability, all say at once whether they will, and the research follows in order."""

    player: Seat
    count: int = 1

    @step
    def decide(self, game: Game) -> Next:
        is_possible = can_research(game, self.player, 0)
        wanted = self.ask(
            Choose(
                seat=self.player,
                topic=Topic.FREE_RESEARCH,
                prompt=_n("Research {count} technology?", "Research up to {count} technologies?", self.count),
                rule=Rule.TECHNOLOGY,
                options=[Option(RESEARCH, RESEARCH, _("Research"))] if is_possible else [],
                decline=_("Research nothing"),
                suggestion={RESEARCH: 1},
            )
        )
        return [Research(player=self.player, optional=done > 0) for done in range(self.count)] if wanted else None


class NextRound(LawAbility, abstract=True):
    """What an outcome leaves for the start of the next strategy phase. It falls to whoever is speaker by then."""

    window = When(StrategyPhase)
    follows_holdings = False

    @classmethod
    def copies(cls, game: Game) -> list[Self]:
        due = [effect.ability for effect in game.effects if type(effect.ability) is cls]
        return [ability.model_copy(update={"player": game.speaker}) for ability in due]

    def pay(self, game: Game) -> None:
        super().pay(game)
        game.effects = [effect for effect in game.effects if type(effect.ability) is not type(self)]


class ExhaustsNextRound(NextRound, abstract=True):
    @abstractmethod
    def strikes(self, game: Game, planet: PlanetId, owner: Seat) -> bool: ...

    @step
    def resolve(self, game: Game) -> Next:
        exhaust(game, (p for seat in everyone(game) for p in game.planet_cards_of(seat) if self.strikes(game, p, seat)))
        return None
