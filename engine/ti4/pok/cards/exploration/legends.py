"""The ability cards of the legendary planets."""

from collections.abc import Iterator
from typing import ClassVar

from data.ti4 import Rule, UnitKind
from engine.core.abilities.triggers import After, Trigger
from engine.core.procedure import Next, step
from engine.core.question import Choose, Option
from engine.core.text import _
from engine.ti4.archetypes.benefits import Benefit, OneOf
from engine.ti4.finds import Legend
from engine.ti4.rules.action_cards import ACTION_CARD, DrawActionCards
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.fine_points import fine_point
from engine.ti4.rules.placement import Place, PlaceOnPlanet, sites
from engine.ti4.rules.roles import bulk, is_ship
from engine.ti4.rules.trade_goods import TRADE_GOOD, GainTradeGoods
from engine.ti4.rules.units import sheet_of
from engine.ti4.state import Game
from engine.ti4.topics import Topic


class AtEndOfTurn(Legend, abstract=True):
    window: ClassVar[Trigger | tuple[Trigger, ...]] = After(Turn)
    optional = True
    exhausts = True

    def applies(self, game: Game, turn: Turn) -> bool:
        return turn.player == self.player and self.has_a_use(game)

    def has_a_use(self, game: Game) -> bool:
        return True

    def one_or_two(self, game: Game, kind: UnitKind, suggested: int = 2) -> int:
        question = Choose(
            seat=self.player,
            topic=Topic.FINE_POINT,
            about=(self.card,),
            prompt=_("{card}: {prompt}", card=self.card, prompt=_("Choose what you take")),
            rule=Rule.LEGENDARY_PLANETS,
            options=[Option(str(count), count, _("{units}", units={kind.value: count})) for count in (2, 1)],
            suggestion={str(suggested): 1},
        )
        return next(iter(fine_point(self, game, question)))


class TheAtrament(AtEndOfTurn):
    def has_a_use(self, game: Game) -> bool:
        return bool(sites(game, self.player, UnitKind.INFANTRY))

    @step
    def resolve(self, game: Game) -> Next:
        count = self.one_or_two(game, UnitKind.INFANTRY)
        return PlaceOnPlanet(player=self.player, kind=UnitKind.INFANTRY, count=count)


class ImperialArmsVault(OneOf, AtEndOfTurn):
    def benefits(self, game: Game) -> Iterator[Benefit]:
        if sites(game, self.player, UnitKind.MECH):
            mech = PlaceOnPlanet(player=self.player, kind=UnitKind.MECH)
            yield Benefit(UnitKind.MECH.value, _("{units}", units={UnitKind.MECH.value: 1}), lambda: mech)

        draw = DrawActionCards(player=self.player, count=1)
        yield Benefit(ACTION_CARD, _("{goods}", goods={ACTION_CARD: 1}), lambda: draw)


class ExterrixHeadquarters(OneOf, AtEndOfTurn):
    def benefits(self, game: Game) -> Iterator[Benefit]:
        held, income = game.players[self.player].commodities, GainTradeGoods(player=self.player, count=2)
        gain = [Benefit(TRADE_GOOD, _("Gain {goods}", goods={TRADE_GOOD: income.count}), lambda: income)]
        conversion = list(self.conversion(game, held))
        yield from [*conversion, *gain] if held > income.count + 1 else [*gain, *conversion]


class MirageFlightAcademy(AtEndOfTurn):
    def has_a_use(self, game: Game) -> bool:
        return any(is_ship(game, unit) for unit in game.units_of(self.player))

    @step
    def resolve(self, game: Game) -> Next:
        def free_berths(system: str) -> int:
            afloat = [unit for unit in game.units_of(self.player) if unit.system == system and not unit.planet]
            return sum(sheet_of(game, unit).capacity for unit in afloat) - bulk(game, afloat)

        fleets = [unit.system for unit in game.units_of(self.player) if is_ship(game, unit)]
        system = self.choose(_("Choose a system for the fighters"), sorted(fleets, key=free_berths, reverse=True))
        count = self.one_or_two(game, UnitKind.FIGHTER)
        return Place(player=self.player, kind=UnitKind.FIGHTER, system=system, count=count)
