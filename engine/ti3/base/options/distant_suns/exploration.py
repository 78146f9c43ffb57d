"""Laying out the domain counters, probing them, and razing them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from pydantic import Field

from data.ti3 import PLANETS, PlanetId, Rule, UnitKind
from engine.core.abilities.queries import Query, modifies, settle
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Choose, Option, Refusal, Seat
from engine.core.text import _
from engine.ti3.abilities import Ability
from engine.ti3.base.options.distant_suns.encounters import LAZAX_SURVIVORS
from engine.ti3.rules.action_cards import DrawActionCards, discard
from engine.ti3.rules.bombardment import MayBombard
from engine.ti3.rules.council import AgendaVote
from engine.ti3.rules.domain_counters import show_counter, take_face_down
from engine.ti3.rules.exhaustion import exhaust
from engine.ti3.rules.geography import is_home
from engine.ti3.rules.landings import Landings, MayLand, embarked
from engine.ti3.rules.movement import Movement
from engine.ti3.rules.opening import Opening
from engine.ti3.rules.tactical_action import TacticalAction
from engine.ti3.rules.trade_goods import lose_trade_goods
from engine.ti3.rules.units import enemy_ships_in, ids_of, of_kind
from engine.ti3.rules.victory import ChangePoints
from engine.ti3.rules.voting import VotingPower
from engine.ti3.sources import TableRule
from engine.ti3.state import MECATOL_REX, Game, UnitId
from engine.ti3.topics import Topic

RAZERS = (UnitKind.DREADNOUGHT, UnitKind.WAR_SUN)
PROTESTS, OUTRAGE = 8, 10
"""The rolls after razing from which action cards are lost, and planets exhausted too."""
CARDS_AT_STAKE = 3


@dataclass
class MildPlanets(Query):
    """Those that get counters of low risk, as long as there are any."""

    candidates: list[PlanetId]
    planets: list[PlanetId] = field(default_factory=list)


class DistantSuns(TableRule):
    window = After(Opening)

    @step
    def resolve(self, game: Game) -> Next:
        """If the counters do not go round, chance decides which planets have none."""
        neutral = [planet for planet, card in game.planets.items() if not card.owner and not is_home(game, card.system)]
        planets = [planet for planet in neutral if planet != MECATOL_REX and not PLANETS[planet].trade_station]
        printed = game.box.domain_counters
        pile = [card.id for card in printed.values() for _copy in range(card.copies)]

        mild = game.shuffle("mild planets", settle(game, MildPlanets(planets)).planets)
        low_risk = game.shuffle("low-risk counters", [card for card in pile if printed[card].low_risk])
        dealt = dict(zip(mild, low_risk, strict=False))

        pile = game.shuffle("domain counters", (Counter(pile) - Counter(dealt.values())).elements())
        others = game.shuffle("unexplored planets", [planet for planet in planets if planet not in dealt])
        dealt |= zip(others, pile, strict=False)

        game.unexplored = {planet: dealt[planet] for planet in planets if planet in dealt}
        game.boxed += pile[len(others) :]
        game.log(_("Domain counters lie face down on the neutral planets."))
        return None


class Probing(TableRule):
    card = DistantSuns.card
    for_each_player = True
    window = After(Movement)
    lasts = TacticalAction

    planets: list[PlanetId] = Field(default_factory=list)

    def applies(self, game: Game, movement: Movement) -> bool:
        if movement.player != self.player or len(movement.systems) > 1 or not game.find(TacticalAction):
            return False

        (system,), seen = movement.systems, game.players[self.player].probed
        is_unknown = any(planet in game.unexplored and planet not in seen for planet in game.planets_in(system))
        return is_unknown and bool(of_kind(game.units_in(system, self.player), UnitKind.FIGHTER))

    @step
    def aim(self, game: Game) -> Next:
        system = game.within(TacticalAction).system
        question = Choose(
            seat=self.player,
            topic=Topic.PROBE,
            prompt=_("Probe the domain counters in {system}?", system=system),
            rule=Rule.LANDINGS,
            options=[Option("probe", True, _("Probe"), _("You cannot land there in this action"))],
            decline=_("Do not probe"),
            suggestion={} if embarked(game, self.player, system) else {"probe": 1},
        )
        if self.ask(question):
            self.planets = [planet for planet in game.planets_in(system) if planet in game.unexplored]
        else:
            self.finish()

        return None

    @step
    def resolve(self, game: Game) -> Next:
        rewards: list[Procedure] = []
        for planet in self.planets:
            show_counter(game, self.player, planet)
            if game.unexplored[planet] == LAZAX_SURVIVORS:
                counter = take_face_down(game, planet)
                game.log(_("{player} finds {card} on {planet}.", player=self.player, card=counter, planet=planet))
                rewards.append(ChangePoints(player=self.player, points=1, card=counter))
                rewards.append(DrawActionCards(player=self.player, count=CARDS_AT_STAKE))

        return rewards

    @modifies
    def stay_in_orbit(self, game: Game, landing: MayLand) -> None:
        if landing.planet in self.planets:
            landing.forbid()


class Razing(TableRule):
    """At the start of the landings. Each ship razes one counter, and then does not bombard."""

    card = DistantSuns.card
    for_each_player = True
    window = When(Landings)
    lasts = Landings

    planets: list[PlanetId] = Field(default_factory=list)
    ships: list[UnitId] = Field(default_factory=list)

    def applies(self, game: Game, landings: Landings) -> bool:
        return (
            landings.player == self.player
            and landings.invading
            and any(planet in game.unexplored for planet in game.planets_in(landings.system))
            and bool(of_kind(game.units_in(landings.system, self.player), *RAZERS))
            and not enemy_ships_in(game, landings.system, self.player)
        )

    @step
    def aim(self, game: Game) -> Next:
        system = game.within(Landings).system
        ships = {kind: ids_of(of_kind(game.units_in(system, self.player), kind)) for kind in RAZERS}
        planets = [planet for planet in game.planets_in(system) if planet in game.unexplored]

        def twice(chosen: Mapping[tuple[UnitKind, PlanetId], int]) -> Refusal | None:
            is_over = any(count > len(ships[kind]) for kind, count in Counter(kind for kind, _on in chosen).items())
            if is_over or len({planet for _kind, planet in chosen}) < len(chosen):
                return Refusal(_("One ship razes one domain counter."), Rule.LANDINGS)

            return None

        question = Allocate(
            seat=self.player,
            topic=Topic.RAZE,
            prompt=_("Raze domain counters in {system}?", system=system),
            rule=Rule.LANDINGS,
            options=[Option(f"{kind}/{each}", (kind, each)) for kind in ships if ships[kind] for each in planets],
            too_much=twice,
            decline=_("None"),
        )
        chosen = self.ask(question)
        self.planets = [planet for _kind, planet in chosen]
        self.ships = [ships[kind].pop() for kind, _planet in chosen]
        return None

    @step
    def resolve(self, game: Game) -> Next:
        return [RazePlanet(player=self.player, planet=planet) for planet in self.planets]

    @modifies
    def hold_fire(self, game: Game, bombardment: MayBombard) -> None:
        if bombardment.ship.id in self.ships:
            bombardment.forbidden = True


class RazePlanet(Procedure):
    player: Seat
    planet: PlanetId

    @step
    def raze(self, game: Game) -> Next:
        counter, sheet = take_face_down(game, self.planet), game.players[self.player]
        game.log(_("{player} razes {card} on {planet}.", player=self.player, card=counter, planet=self.planet))
        if counter == LAZAX_SURVIVORS:
            discard(game, self.player, sheet.action_cards)
            lose_trade_goods(game, self.player, sheet.trade_goods)
            exhaust(game, game.planets_of(self.player))
            return LazaxDisgrace(player=self.player)

        face = game.roll("razing", self.player)
        game.log(_("{player} rolls {face} for the outcry.", player=self.player, face=face))
        if face >= PROTESTS:
            discard(game, self.player, game.shuffle(f"razing {self.player}", sheet.action_cards)[:CARDS_AT_STAKE])
        if face >= OUTRAGE:
            exhaust(game, game.planets_of(self.player))

        return None


class LazaxDisgrace(Ability):
    card = LAZAX_SURVIVORS
    quiet = True
    later = After(AgendaVote)

    @step
    def resolve(self, game: Game) -> Next:
        game.log(_("{player} may not vote on the next agenda.", player=self.player))
        return None

    @modifies
    def bar(self, game: Game, power: VotingPower) -> None:
        if power.player == self.player and game.find(AgendaVote):
            power.barred = True
