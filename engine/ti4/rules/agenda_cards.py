"""What an agenda offers to vote for, and what its outcome does (rules 1 and 2.8-2.11)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from data.ti4 import Box, CardId, Elect, PlanetId, Trait
from engine.core.abilities.queries import Query, settle
from engine.core.procedure import Next, Procedure
from engine.core.question import Seat
from engine.core.text import _
from engine.ti4.abilities import Ability, abilities_of, can_change
from engine.ti4.rules.laws import LawsHold
from engine.ti4.rules.objectives import scored_secrets
from engine.ti4.rules.planets import is_home_planet, with_trait
from engine.ti4.state import MECATOL_REX, Game

FOR = "for"
AGAINST = "against"

TRAITS = {
    Elect.CULTURAL_PLANET: Trait.CULTURAL,
    Elect.HAZARDOUS_PLANET: Trait.HAZARDOUS,
    Elect.INDUSTRIAL_PLANET: Trait.INDUSTRIAL,
}
ELECTIONS = {
    Elect.FOR_AGAINST: _("Vote for or against."),
    Elect.PLAYER: _("Elect a player."),
    Elect.PLANET: _("Elect a planet."),
    Elect.CULTURAL_PLANET: _("Elect a cultural planet."),
    Elect.HAZARDOUS_PLANET: _("Elect a hazardous planet."),
    Elect.INDUSTRIAL_PLANET: _("Elect an industrial planet."),
    Elect.NON_HOME_PLANET: _("Elect a planet outside the home systems, other than Mecatol Rex."),
    Elect.LAW: _("Elect a law."),
    Elect.SCORED_SECRET: _("Elect a scored secret objective."),
    Elect.STRATEGY_CARD: _("Elect a strategy card."),
    Elect.HIDDEN_AGENDA: _("Vote on a hidden agenda."),
}


class LawAbility(Ability, abstract=True):
    """An ability of a law in play. It is its owner's, or the speaker's if the law has none."""

    follows_holdings = True

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        holders = [law.owner or game.speaker for law in game.laws if law.card == cls.card] if game.laws else ()
        return () if holders and can_change(game.box, LawsHold) and not settle(game, LawsHold()) else holders

    def pay(self, game: Game) -> None:
        if self.optional:
            super().pay(game)
        elif not self.quiet:
            game.log(_("{card} takes effect.", card=self.card), cards=[self.card])

    def attached_to(self, game: Game) -> PlanetId | None:
        law = game.law(self.card)
        return law.planet if law else None


class Agenda(LawAbility, abstract=True):
    """An agenda card. A law is in play by the time its outcome is carried out."""

    @classmethod
    def can_be_debated(cls, game: Game) -> bool:
        """An agenda that cannot is discarded, and another is revealed."""
        return bool(outcomes(game, cls.card))

    def when_revealed(self, game: Game) -> Procedure | None:
        return None

    def if_for(self, game: Game) -> Next:
        return None

    def if_against(self, game: Game) -> Next:
        return None

    def if_elected(self, game: Game, elected: Any, /) -> Next:
        return None


def agenda_of(box: Box, card: CardId) -> type[Agenda]:
    return next(kind for kind in abilities_of(box, card) if issubclass(kind, Agenda))


@dataclass
class Election(Query):
    """What the vote on an agenda is between."""

    card: CardId
    elect: Elect


def election(game: Game, card: CardId) -> Elect:
    return settle(game, Election(card, game.box.agendas[card].elect)).elect


def outcomes(game: Game, card: CardId) -> list[str]:
    elect = election(game, card)
    controlled = [planet for planet, held in game.planets.items() if held.owner]

    match elect:
        case Elect.FOR_AGAINST:
            return [FOR, AGAINST]
        case Elect.PLAYER:
            return list(game.seats)
        case Elect.PLANET:
            return list(controlled)
        case Elect.NON_HOME_PLANET:
            return [planet for planet in controlled if planet != MECATOL_REX and not is_home_planet(game, planet)]
        case Elect.LAW:
            return [law.card for law in game.laws]
        case Elect.SCORED_SECRET:
            return [secret for seat in game.seats for secret in scored_secrets(game, seat)]
        case Elect.STRATEGY_CARD:
            return list(game.box.strategy_cards)
        case Elect.HIDDEN_AGENDA:
            return []
        case _:
            return list(with_trait(game, controlled, TRAITS[elect]))
