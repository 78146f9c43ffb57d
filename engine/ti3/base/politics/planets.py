"""Agendas about planets, and landing on them."""

from collections.abc import Sequence

from data.ti3 import PLANETS, PlanetId, Rule, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Id, Seat, named
from engine.core.text import Text, _
from engine.core.topics import BaseTopic, CoreTopic
from engine.hexes import Position
from engine.ti3.archetypes.action_cards import garrison, outside_homes, rival_planets
from engine.ti3.archetypes.agendas import (
    BindsIfRejected,
    FreeTechnology,
    LawForAll,
    at_once,
    everyone,
    give_up,
    in_the_lead,
)
from engine.ti3.rules.bombardment import MayBombard
from engine.ti3.rules.card_dice import Volley, roll_for
from engine.ti3.rules.control import ControlChange
from engine.ti3.rules.council import Agenda
from engine.ti3.rules.destruction import destroy
from engine.ti3.rules.exhaustion import ExhaustPlanets
from engine.ti3.rules.geography import bordering, is_home, planets_abroad, value_of
from engine.ti3.rules.landings import MayLand, Touchdown
from engine.ti3.rules.leaders import kill, system_of
from engine.ti3.rules.limits import Corrections
from engine.ti3.rules.payment import Currency, available, bill, spend
from engine.ti3.rules.placement import settlements
from engine.ti3.rules.rolls import Die
from engine.ti3.rules.shipyards import Yard
from engine.ti3.rules.trade_goods import GainTradeGoods
from engine.ti3.rules.units import SHIPS, TROOPS, of_kind, reinforce
from engine.ti3.rules.voting import AGAINST
from engine.ti3.sources import Law
from engine.ti3.state import MECATOL_REX, Game
from engine.ti3.timing import order_of_play
from engine.ti3.topics import Topic


def is_foreign(game: Game, landing: MayLand) -> bool:
    return game.planets[landing.planet].owner != landing.player


class AncientArtifact(Agenda):
    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        return not game.units_in(game.planets[MECATOL_REX].system, seat)

    def adopted(self, game: Game) -> Next:
        if roll_for(game, self.player, self.card)[0] > 5:
            return at_once(self.card, [(seat, FreeTechnology(player=seat)) for seat in order_of_play(game) * 2])

        centre = game.planets[MECATOL_REX].system
        for leader in [leader for leader in game.leaders.values() if system_of(game, leader) == centre]:
            kill(game, leader)

        shocks = [shock for system in bordering(game, centre) for shock in self._shock_waves(game, system)]
        return [*destroy(game.units_in(centre)), *shocks]

    def _shock_waves(self, game: Game, system: Position) -> list[Procedure]:
        """Three dice for each fleet, and for all the troops on each planet together (errata)."""
        exposed = [
            unit for unit in game.units_in(system) if unit.kind in SHIPS or (unit.kind in TROOPS and unit.planet)
        ]
        return [
            Volley(
                player=owner,
                target=owner,
                purpose=self.card,
                dice=[Die(needs=5) for _die in range(3)],
                system=system,
                planet=planet,
            )
            for owner, planet in dict.fromkeys((unit.owner, unit.planet) for unit in exposed)
        ]


class ColonialRedistribution(Agenda):
    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        return seat not in in_the_lead(game)

    def adopted(self, game: Game) -> Next:
        return Cession(player=game.shuffle(self.card, in_the_lead(game))[0])


class Cession(Procedure):
    """A player clears one of their planets for one of those with the fewest points."""

    player: Seat
    planet: PlanetId | None = None
    heir: Seat | None = None

    @step
    def choose(self, game: Game) -> Next:
        planets = settlements(game, self.player)[::-1]
        planets.sort(key=lambda planet: (is_home(game, game.planets[planet].system), len(game.units_on(planet))))
        self.planet = self.pick_or_decline(self._question(Topic.GIVE, _("Give up a planet"), planets))
        if self.planet is None:
            self.finish()
            return None

        others = {seat: game.players[seat].points for seat in game.others(self.player)}
        poorest = [seat for seat, points in others.items() if points == min(others.values())]
        self.heir = self.pick(
            self._question(CoreTopic.TARGET, _("Who may have {planet}?", planet=self.planet), poorest)
        )
        return destroy(garrison(game, self.planet))

    @step
    def offer(self, game: Game) -> Next:
        assert self.heir
        assert self.planet
        question = Choose(
            seat=self.heir,
            topic=Topic.PLACE,
            prompt=_("Take over {planet}?", planet=self.planet),
            rule=Rule.COUNCIL,
            options=named([self.planet]),
            decline=_("Leave it as it is"),
            suggestion={self.planet: 1},
        )
        if not self.ask(question):
            return None

        reinforce(game, self.heir, UnitKind.GROUND_FORCE, self.planet, 3)
        return ControlChange(player=self.heir, planet=self.planet)

    def _question(self, topic: BaseTopic, prompt: Text, choices: list[Id]) -> Choose[Id]:
        return Choose(seat=self.player, topic=topic, prompt=prompt, rule=Rule.COUNCIL, options=named(choices))


class ColonizationLicensing(Agenda):
    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        return len(planets_abroad(game, seat)) >= 3

    def rejected(self, game: Game) -> Next:
        return everyone(
            game, self.card, lambda seat: ExhaustPlanets(player=seat, count=len(planets_abroad(game, seat)) // 3)
        )


class ColonizationLicensingInForce(LawForAll):
    """Troops go back aboard if the licence for another planet has left too little for theirs."""

    card = ColonizationLicensing.card
    window = When(Touchdown)
    precedes = True

    def applies(self, game: Game, touchdown: Touchdown) -> bool:
        return touchdown.player == self.player and self._fee(game, touchdown.planet) > 0

    @step
    def resolve(self, game: Game) -> Next:
        touchdown = game.within(Touchdown)
        fee = self._fee(game, touchdown.planet)
        if available(game, self.player, Currency.RESOURCES) < fee:
            touchdown.cancel()
            return touchdown.send_back(game)

        spend(game, self.player, self.ask(bill(game, self.player, fee, Currency.RESOURCES)))
        return None

    @modifies
    def keep_off(self, game: Game, landing: MayLand) -> None:
        if landing.player == self.player and available(game, self.player, Currency.RESOURCES) < self._fee(
            game, landing.planet
        ):
            landing.forbid()

    @staticmethod
    def _fee(game: Game, planet: PlanetId) -> int:
        return 0 if game.planets[planet].owner else value_of(game, planet).resources


class ElectsAPlanet(Agenda, abstract=True):
    """To the harm of whoever has it."""

    @classmethod
    def favourite(cls, game: Game, seat: Seat) -> Sequence[str]:
        candidates = cls.candidates(game)
        planets = [planet for planet in rival_planets(game, seat) if planet in candidates]
        best = {game.planets[planet].owner: planet for planet in reversed(planets)}
        return [planet for planet in planets if planet in best.values()][: cls.picks]


class CompensatedDisarmament(ElectsAPlanet):
    @classmethod
    def candidates(cls, game: Game) -> list[PlanetId]:
        return [planet for planet, card in game.planets.items() if card.owner]

    def adopted(self, game: Game) -> Next:
        troops = garrison(game, PlanetId(self.result[0]))
        return [*destroy(troops), GainTradeGoods(player=troops[0].owner, count=len(troops))] if troops else None


class DisputeResolution(ElectsAPlanet):
    picks = 2

    @classmethod
    def candidates(cls, game: Game) -> list[PlanetId]:
        held = [planet for planet, card in game.planets.items() if card.owner and planet != MECATOL_REX]
        planets = outside_homes(game, held)
        return planets if len({game.planets[planet].owner for planet in planets}) > 1 else []

    @classmethod
    def objection(cls, game: Game, choice: Sequence[str]) -> Text | None:
        owners = {game.planets[PlanetId(planet)].owner for planet in choice}
        return _("The two planets have to belong to different players.") if len(owners) < len(choice) else None

    def adopted(self, game: Game) -> Next:
        return [ControlChange(player=None, planet=PlanetId(planet)) for planet in self.result]


class HolyPlanetOfIxth(ElectsAPlanet):
    @classmethod
    def candidates(cls, game: Game) -> list[PlanetId]:
        return outside_homes(game, game.planets)


class HolyPlanetOfIxthInForce(Law):
    card = HolyPlanetOfIxth.card

    @modifies
    def close(self, game: Game, yard: Yard) -> None:
        if yard.dock.planet in self.enacted(game).elected:
            yard.idle = True


class ConventionsOfWar(Agenda):
    def rejected(self, game: Game) -> Next:
        def outlying_dock(seat: Seat) -> Procedure | None:
            docks = [
                dock for dock in game.units_of(seat, UnitKind.SPACE_DOCK) if dock.system != game.players[seat].home
            ]
            return give_up(seat, docks, 1) if seat in self.voters(AGAINST) else None

        return everyone(game, self.card, outlying_dock)


class ConventionsOfWarInForce(Law):
    card = ConventionsOfWar.card

    @modifies
    def shelter(self, game: Game, bombardment: MayBombard) -> None:
        if of_kind(game.units_on(bombardment.planet), UnitKind.SPACE_DOCK):
            bombardment.forbidden = True


class ImperialPeace(BindsIfRejected):
    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        return game.planets[MECATOL_REX].owner in (None, seat)

    @modifies
    def keep_off(self, game: Game, landing: MayLand) -> None:
        if landing.planet != MECATOL_REX and is_foreign(game, landing):
            landing.forbid()


class ImperialPeaceInForce(Law):
    card = ImperialPeace.card

    @modifies
    def keep_off(self, game: Game, landing: MayLand) -> None:
        if landing.planet == MECATOL_REX and is_foreign(game, landing):
            landing.forbid()


class PlanetaryConscription(BindsIfRejected):
    @modifies
    def keep_off(self, game: Game, landing: MayLand) -> None:
        if not game.planets[landing.planet].owner:
            landing.forbid()


class PlanetaryConscriptionInForce(LawForAll):
    card = PlanetaryConscription.card
    window = After(ControlChange)
    precedes = True

    def applies(self, game: Game, change: ControlChange) -> bool:
        return change.player == self.player and change.former is None and not PLANETS[change.planet].trade_station

    @step
    def resolve(self, game: Game) -> None:
        reinforce(game, self.player, UnitKind.GROUND_FORCE, game.within(ControlChange).planet)


def ungarrisoned(game: Game) -> list[PlanetId]:
    """A trade station cannot have a garrison, and needs none."""
    manned = {unit.planet for unit in game.units.values() if unit.kind in TROOPS}
    bare = [planet for planet, card in game.planets.items() if card.owner and planet not in manned]
    return [planet for planet in outside_homes(game, bare) if not PLANETS[planet].trade_station]


class PlanetarySecurity(Agenda):
    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        return all(game.planets[planet].owner != seat for planet in ungarrisoned(game))


class PlanetarySecurityInForce(Law):
    card = PlanetarySecurity.card

    @modifies
    def secede(self, game: Game, corrections: Corrections) -> None:
        if not game.find(ControlChange):
            corrections.due += [ControlChange(player=None, planet=planet) for planet in ungarrisoned(game)]
