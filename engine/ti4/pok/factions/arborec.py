"""The leaders and the mech of the Arborec."""

from collections import Counter
from dataclasses import replace

from pydantic import Field

from data.ti4 import Rule, UnitKind
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After, When
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Option, Seat, named
from engine.core.text import _
from engine.core.topics import CoreTopic
from engine.hexes import Position
from engine.ti4.abilities import Stake
from engine.ti4.archetypes.refits import ReplaceInfantry
from engine.ti4.base.factions.arborec import CellDivision
from engine.ti4.leaders import Agent, Commander, Hero
from engine.ti4.rules.action_phase import Action, Turn
from engine.ti4.rules.capacity import load_of
from engine.ti4.rules.payment import Currency, available
from engine.ti4.rules.placement import Place, ask_recall, can_supply, recall
from engine.ti4.rules.production import Produce, Shop, Terms, producers
from engine.ti4.rules.reasons import card_at_work
from engine.ti4.rules.roles import is_ground_force, large_ships
from engine.ti4.rules.tactical_action import Activation
from engine.ti4.rules.units import in_reinforcements, is_unlocked, lose, sheet_of, sheets_of, stacks, still_there
from engine.ti4.sources import Deploy
from engine.ti4.state import Game, Unit, UnitId
from engine.ti4.topics import Topic

REFIT_ALLOWANCE = 2


def refits(game: Game, ship: Unit) -> list[UnitKind]:
    """What a ship could be replaced with. Its own kind counts only if that mends it."""
    most = (sheet_of(game, ship).cost or 0) + REFIT_ALLOWANCE
    return [
        kind
        for kind, sheet in sheets_of(game, ship.owner).items()
        if sheet.is_ship and (sheet.cost or 0) <= most and is_unlocked(game, ship.owner, kind)
        if (ship.damaged if kind is ship.kind else can_supply(game, ship.owner, kind))
    ]


def gain_from_refit(game: Game, ship: Unit, kind: UnitKind) -> int:
    """In resources. It is nothing if cargo would lose its berth, or another ship would have to leave the board."""
    fleet = [replace(unit, kind=kind) if unit is ship else unit for unit in game.units_in(ship.system, ship.owner)]
    if load_of(game, ship.owner, fleet).stranded or in_reinforcements(game, ship.owner, kind) == 0:
        return 0

    return (sheets_of(game, ship.owner)[kind].cost or 0) - (sheet_of(game, ship).cost or 0)


def best_gain_from_refit(game: Game, ship: Unit) -> int:
    return max((gain_from_refit(game, ship, kind) for kind in refits(game, ship)), default=0)


class LetaniOspha(Agent):
    window = ACTION

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(large_ships(game, game.units.values()))

    @step
    def resolve(self, game: Game) -> Next:
        owners = [seat for seat in game.clockwise_from(self.player) if large_ships(game, game.units_of(seat))]
        owner = self.choose(_("Choose a player"), owners)

        alike = stacks(large_ships(game, game.units_of(owner)))
        ships = [Option(option.id, option.value.units[0]) for option in alike]
        ships.sort(key=lambda option: -best_gain_from_refit(game, game.units[option.value]))
        return ReplaceShip(player=owner, ship=self.choose_option(_("Choose the ship"), ships, topic=Topic.SACRIFICE))


class ReplaceShip(Procedure):
    """The one is not destroyed, and the other is not produced."""

    player: Seat
    ship: UnitId

    @step
    def replace(self, game: Game) -> Next:
        for ship in still_there(game, [self.ship]):
            if kind := self.pick_or_decline(self._question(game, ship)):
                if kind is not ship.kind:
                    recall(game, ask_recall(self, game, self.player, kind, 1, must=True))

                lose(game, [ship], card_at_work(game))
                return Place(player=self.player, kind=kind, system=ship.system)

        return None

    def _question(self, game: Game, ship: Unit) -> Choose[UnitKind]:
        kinds = sorted(refits(game, ship), key=lambda kind: -gain_from_refit(game, ship, kind))
        return Choose(
            seat=self.player,
            topic=Topic.PLACE,
            prompt=_("Replace your {unit} in {system}?", unit=ship.kind, system=ship.system),
            rule=Rule.ABILITIES,
            options=named(kinds),
            decline=_("Do without"),
            suggestion={kinds[0].value: 1} if best_gain_from_refit(game, ship) > 0 else {},
        )


class DirzugaRophal(Commander):
    window = After(Activation)
    optional = True
    advice = Advice.ASK
    needs = Stake.TOKENS | Stake.TIME
    unlocks_at = 12

    @classmethod
    def progress(cls, game: Game, player: Seat) -> int:
        landed = (unit for unit in game.units_of(player) if unit.planet and game.planets[unit.planet].owner == player)
        return sum(is_ground_force(game, unit) for unit in landed)

    def production(self, activation: Activation) -> Produce:
        return Produce(player=self.player, system=activation.system, most=1)

    def applies(self, game: Game, activation: Activation) -> bool:
        if activation.player == self.player or not producers(game, self.player, activation.system):
            return False

        return bool(Shop(game, self.production(activation)).options())

    @step
    def resolve(self, game: Game) -> Next:
        return self.production(game.within(Activation))


class LetaniMiasmiala(Hero):
    """The systems produce one after the other. It is one payment, so what one leaves over goes to the next."""

    window = ACTION
    lasts = Action

    done: list[Position] = Field(default_factory=list)
    change: int = 0
    halves: dict[UnitKind, int] = Field(default_factory=dict)
    """What is left of the pairs that have been paid for."""

    def growths(self, game: Game) -> dict[Position, "Growth"]:
        systems = dict.fromkeys(unit.system for unit in game.units_of(self.player) if is_ground_force(game, unit))
        funds = available(game, self.player, Currency.RESOURCES) + self.change
        return {
            system: Growth(player=self.player, system=system, budget=funds, change=self.change, halves={**self.halves})
            for system in systems
            if (funds or any(self.halves.values())) and system not in self.done
        }

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(self.growths(game))

    @step
    def resolve(self, game: Game) -> Next:
        growths = self.growths(game)
        system = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=CoreTopic.TARGET,
                about=(self.card,),
                prompt=_("{card}: {prompt}", card=self.card, prompt=_("Choose where to produce")),
                rule=Rule.PRODUCING_UNITS,
                options=named(growths),
                decline=_("Produce nothing more") if self.done else None,
                suggestion=dict.fromkeys(list(growths)[:1], 1),
            )
        )
        if system is None:
            return None

        self.done.append(system)
        self.go_to(self.resolve)
        return growths[system]

    @modifies
    def give_change(self, game: Game, terms: Terms) -> None:
        if isinstance(terms.production, Growth):
            terms.discount += terms.production.change
            terms.prepaid = terms.production.halves
            terms.most += sum(terms.prepaid.values())


class Growth(Produce):
    change: int
    halves: dict[UnitKind, int] = Field(default_factory=dict)

    @step
    def produce(self, game: Game) -> Next:
        shop = Shop(game, self)
        following = super().produce(game)

        paid = shop.funds - available(game, self.player, Currency.RESOURCES)
        order = Counter((unit.kind, unit.planet) for unit in self.produced)
        hero = game.within(LetaniMiasmiala)
        hero.change += paid - shop.cost(order)
        for kind, count in shop.counted(order).items():
            hero.halves[kind] = (self.halves.get(kind, 0) - count) % shop.terms.per_cost[kind]

        return following


class LetaniBehemoth(Deploy):
    window = When(CellDivision)

    def applies(self, game: Game, division: CellDivision) -> bool:
        return bool(game.units_of(self.player, UnitKind.INFANTRY))

    @step
    def resolve(self, game: Game) -> Next:
        game.within(CellDivision).cancel()
        return ReplaceInfantry(player=self.player)
