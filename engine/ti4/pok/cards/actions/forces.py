"""Action cards that move, exchange or give up a player's own units."""

from abc import abstractmethod
from typing import Any, ClassVar

from pydantic import Field

from data.ti4 import Anomaly, PlanetId, Rule, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After, Trigger
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Seat
from engine.core.text import Text, _
from engine.core.topics import CoreTopic
from engine.ti4.archetypes.garrisons import barracks
from engine.ti4.base.cards.actions.movement import Manoeuvre
from engine.ti4.rules.combat import Combat
from engine.ti4.rules.placement import Place, ask_recall, recall, supply
from engine.ti4.rules.reasons import card_at_work
from engine.ti4.rules.relocation import relocate
from engine.ti4.rules.roles import is_ground_force, is_structure, large_ships
from engine.ti4.rules.routes import Hindrances, Mobility
from engine.ti4.rules.tactical_action import Activation
from engine.ti4.rules.trade_goods import GainTradeGoods
from engine.ti4.rules.units import first_of, lose, sheet_of, stacks, still_there, taken
from engine.ti4.sources import ActionCard
from engine.ti4.state import Game, Unit, UnitId
from engine.ti4.topics import Topic

UNITS_AT_MOST = 2


class Reassignment(ActionCard, abstract=True):
    """It names one or two of the player's units before it can be cancelled."""

    window: ClassVar[Trigger | tuple[Trigger, ...]] = ACTION
    prompt: ClassVar[Text]

    chosen: list[UnitId] = Field(default_factory=list)

    @abstractmethod
    def candidates(self, game: Game) -> list[Unit]: ...

    def most(self, game: Game) -> int:
        return UNITS_AT_MOST

    def applies(self, game: Game, event: Any, /) -> bool:
        return bool(self.most(game) and self.candidates(game))

    @step
    def aim(self, game: Game) -> Next:
        options = stacks(self.candidates(game))
        question = Allocate(
            seat=self.player,
            topic=CoreTopic.TARGET,
            about=(self.card,),
            prompt=_("{card}: {prompt}", card=self.card, prompt=self.prompt),
            rule=Rule.ACTION_CARDS,
            options=options,
            most=self.most(game),
            suggestion=first_of(options, self.most(game)),
        )
        chosen = self.ask(question)
        self.chosen = [unit.id for unit in taken(game, chosen)]

        game.log(_("{card} is aimed at {target}.", card=self.card, target=[stack.id for stack in chosen]))
        return None


class Scuttle(Reassignment):
    prompt = _("Choose one or two ships to give up")

    def candidates(self, game: Game) -> list[Unit]:
        return large_ships(game, game.units_of(self.player))

    @step
    def resolve(self, game: Game) -> Next:
        ships = still_there(game, self.chosen)
        proceeds = sum(sheet_of(game, ship).cost or 0 for ship in ships)

        lose(game, ships, card_at_work(game))
        return GainTradeGoods(player=self.player, count=proceeds)


class RefitTroops(Reassignment):
    prompt = _("Choose the infantry that become mechs")

    def candidates(self, game: Game) -> list[Unit]:
        return game.units_of(self.player, UnitKind.INFANTRY)

    def most(self, game: Game) -> int:
        return min(UNITS_AT_MOST, supply(game, self.player, UnitKind.MECH) or 0)

    @step
    def resolve(self, game: Game) -> Next:
        infantry = still_there(game, self.chosen)
        recall(game, ask_recall(self, game, self.player, UnitKind.MECH, len(infantry), must=True))

        lose(game, infantry, card_at_work(game))
        return [Place(player=self.player, kind=UnitKind.MECH, system=u.system, planet=u.planet) for u in infantry]


class DecoyOperation(Reassignment):
    """A damaged mech stays damaged."""

    window = After(Activation)
    ambush = True
    prompt = _("Choose up to two ground forces to bring in")

    def refuges(self, game: Game) -> list[PlanetId]:
        here = game.planets_in(game.within(Activation).system)
        return [planet for planet in barracks(game, self.player) if planet in here]

    def candidates(self, game: Game) -> list[Unit]:
        refuges = set(self.refuges(game))
        return [unit for unit in game.units_of(self.player) if is_ground_force(game, unit) and refuges - {unit.planet}]

    def applies(self, game: Game, activation: Activation) -> bool:
        has_structure = any(is_structure(game, unit) for unit in game.units_in(activation.system, self.player))
        return activation.player != self.player and has_structure and super().applies(game, activation)

    @step
    def resolve(self, game: Game) -> Next:
        planet = self.choose(_("Choose the planet"), self.refuges(game), topic=Topic.OWN_PLANET)
        relocate(game, still_there(game, self.chosen), planet)
        return None


class NavSuite(Manoeuvre):
    @modifies
    def chart_a_course(self, game: Game, mobility: Mobility) -> None:
        if self.guides(game, mobility.ship.owner):
            mobility.enters.update(Anomaly)
            mobility.crosses.update(Anomaly)

    @modifies
    def hold_steady(self, game: Game, hindrances: Hindrances) -> None:
        if self.guides(game, hindrances.player):
            hindrances.slowed_by_nebulae = hindrances.rolls_for_rifts = hindrances.sped_by_rifts = False

    def guides(self, game: Game, player: Seat) -> bool:
        """Not in a retreat."""
        return player == self.player and game.find(Combat) is None
