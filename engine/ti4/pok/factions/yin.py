"""The leaders and the mech of the Yin Brotherhood."""

from data.ti4 import PlanetId, Rule, TechColour, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, When
from engine.core.procedure import Next, step
from engine.core.question import Choose, Option
from engine.core.text import _
from engine.ti4.archetypes.aiming import standing_on
from engine.ti4.archetypes.reinforcing import OneMore, Replacements
from engine.ti4.base.factions.yin import INDOCTRINATION_PRICE, ConversionPrices, Indoctrination
from engine.ti4.leaders import Commander, Hero, Unlock
from engine.ti4.odds.models import Model
from engine.ti4.rules.placement import Place
from engine.ti4.rules.planets import exhausted_planets, ready, worth
from engine.ti4.rules.technology import Expertise
from engine.ti4.sources import Deploy
from engine.ti4.state import Game, Unit
from engine.ti4.topics import Topic


class BrotherMilor(Replacements):
    odds = Model.DECLINED

    def kinds_for(self, game: Game, fallen: Unit) -> list[UnitKind]:
        return [UnitKind.FIGHTER] if fallen.kind in (UnitKind.DESTROYER, UnitKind.CRUISER) else []


class BrotherOmar(OneMore):
    kind = UnitKind.INFANTRY


class Geneticist(Commander):
    card = BrotherOmar.card

    @modifies
    def advise(self, game: Game, expertise: Expertise) -> None:
        if expertise.player == self.player:
            expertise.colours[TechColour.GREEN] += 1


class FirstConvert(Unlock):
    card = BrotherOmar.card
    window = When(Place)

    def applies(self, game: Game, placement: Place) -> bool:
        return placement.player == self.player and game.find(Indoctrination) is not None


class DannelOfTheTenth(Hero):
    window = ACTION

    @step
    def resolve(self, game: Game) -> Next:
        planets = game.planets_of(self.player)
        garrisons = {planet: len(standing_on(game, planet, UnitKind.INFANTRY)) for planet in planets}
        exhausted = [planet for planet in exhausted_planets(game, self.player) if planet in planets]

        readied = [planet for planet in exhausted if not garrisons[planet]]
        readied += self.ask(self.which_planets(game, {p: garrisons[p] for p in exhausted if garrisons[p]}))
        ready(game, readied)

        return [
            Place.on(game, self.player, UnitKind.INFANTRY, planet, count)
            for planet, count in garrisons.items()
            if count and planet not in readied
        ]

    def which_planets(self, game: Game, garrisons: dict[PlanetId, int]) -> Choose[PlanetId]:
        """Two infantry are worth one resource, and a little more for being in place."""
        return Choose(
            seat=self.player,
            topic=Topic.READY_PLANETS,
            about=(self.card,),
            prompt=_("Choose the planets to ready. On the others your infantry is doubled"),
            rule=Rule.ABILITIES,
            options=[
                Option(planet, planet, detail=_("{units}", units={UnitKind.INFANTRY.value: count}))
                for planet, count in garrisons.items()
            ],
            most=len(garrisons),
            decline=_("Ready none of these"),
            suggestion={planet: 1 for planet, count in garrisons.items() if worth(game, planet) > count},
        )


class MoyinsAshes(Deploy):
    @modifies
    def offer_a_mech(self, game: Game, conversion: ConversionPrices) -> None:
        if conversion.player == self.player and self.is_affordable(game):
            conversion.prices[UnitKind.MECH] = INDOCTRINATION_PRICE + 1
