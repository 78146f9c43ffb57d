"""Agendas on research, and on its dangers."""

from typing import ClassVar

from pydantic import Field

from data.ti4 import PlanetId, Rule, TechColour, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Seat, named
from engine.core.text import _, _n
from engine.ti4.archetypes.all_players import Cull, MayResearch, NextRound, Quota, at_once, everyone
from engine.ti4.rules.adjacency import adjacent
from engine.ti4.rules.agenda_cards import Agenda
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.rules.planets import exhaust, readied_planets, worth
from engine.ti4.rules.roles import is_ship
from engine.ti4.rules.technology import GainTechnology, Prerequisites, technologies_owned
from engine.ti4.rules.units import DestroyOwn
from engine.ti4.state import MECATOL_REX, Game, UnitId
from engine.ti4.topics import Topic

ARTIFACT_YIELDS_ON = 6
LOST_BESIDE_THE_ARTIFACT = 3


class AntiIntellectualRevolution(Agenda):
    window = After(GainTechnology)

    def at_risk(self, game: Game, player: Seat) -> list[UnitId]:
        return [unit.id for unit in game.units_of(player) if is_ship(game, unit) and unit.kind is not UnitKind.FIGHTER]

    def applies(self, game: Game, gain: GainTechnology) -> bool:
        return gain.researched and bool(self.at_risk(game, gain.player))

    @step
    def resolve(self, game: Game) -> Next:
        researcher = game.within(GainTechnology).player
        return [DestroyOwn(player=researcher, among=self.at_risk(game, researcher)), KeepLimits()]

    def if_against(self, game: Game) -> Next:
        Unrest(player=self.player).linger(game)
        return None


class Unrest(NextRound):
    """Every player would have it come first, to choose planets that another agenda is about to exhaust."""

    card = AntiIntellectualRevolution.card
    precedes = True

    @step
    def resolve(self, game: Game) -> Next:
        return at_once(self.card, {seat: ExhaustPerTechnology(player=seat) for seat in everyone(game)})


class ExhaustPerTechnology(Procedure):
    player: Seat
    planets: list[PlanetId] = Field(default_factory=list)

    @step
    def choose(self, game: Game) -> Next:
        poorest_first = sorted(readied_planets(game, self.player), key=lambda planet: worth(game, planet))
        count = min(technologies_owned(game, self.player), len(poorest_first))
        question = Choose(
            seat=self.player,
            topic=Topic.EXHAUST_PLANETS,
            prompt=_n("Exhaust {count} planet", "Exhaust {count} planets", count),
            rule=Rule.EXHAUSTED,
            options=named(poorest_first if count else []),
            least=count,
            most=count,
        )
        self.planets = list(self.ask(question))
        return None

    @step
    def turn_over(self, game: Game) -> Next:
        exhaust(game, self.planets)
        return None


class IxthianArtifact(Agenda):
    def if_for(self, game: Game) -> Next:
        face = game.roll(self.card)
        game.log(_("{player} rolls for {cause}: {dice}.", player=game.speaker, cause=self.card, dice=[face]))
        if face >= ARTIFACT_YIELDS_ON:
            return at_once(self.card, {seat: MayResearch(player=seat, count=2) for seat in everyone(game)})

        centre = game.planets[MECATOL_REX].system
        around = adjacent(game, centre)
        quotas = {
            seat: [Quota.of(game.units_in(system, seat), LOST_BESIDE_THE_ARTIFACT) for system in around]
            for seat in everyone(game)
        }
        return Cull(card=self.card, quotas=quotas, doomed=[unit.id for unit in game.units_in(centre)])


class ResearchTeam(Agenda, abstract=True):
    """It is the card that is exhausted, not the planet (FAQ)."""

    colour: ClassVar[TechColour]

    @modifies
    def lend_a_specialty(self, game: Game, terms: Prerequisites) -> None:
        law = game.law(self.card)
        if law and law.planet and not law.exhausted and game.planets[law.planet].owner == terms.player:
            # In front, so that it is suggested before any planet.
            terms.specialties = {self.card: self.colour, **terms.specialties}


class ResearchTeamBiotic(ResearchTeam):
    colour = TechColour.GREEN


class ResearchTeamCybernetic(ResearchTeam):
    colour = TechColour.YELLOW


class ResearchTeamPropulsion(ResearchTeam):
    colour = TechColour.BLUE


class ResearchTeamWarfare(ResearchTeam):
    colour = TechColour.RED
