"""The leaders and the mech of the Winnu."""

from data.ti4 import PlanetId, Rule, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After, When
from engine.core.procedure import Next, Procedure, Together, step
from engine.core.question import Choose, Seat, named
from engine.core.text import _
from engine.core.topics import CoreTopic
from engine.hexes import Position
from engine.ti4.leaders import Agent, Commander, Hero, Unlock
from engine.ti4.odds.models import Model
from engine.ti4.rules.combat import Combat
from engine.ti4.rules.control import GainControl
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.rules.placement import Place, sites
from engine.ti4.rules.planets import value_of
from engine.ti4.rules.production import Produce, Terms
from engine.ti4.rules.rolls import Salvo
from engine.ti4.rules.strategic_action import PRIMARIES, Follow, StrategyCardUse, card_to_play
from engine.ti4.rules.tactical_action import TacticalAction
from engine.ti4.rules.units import Cause, in_reinforcements
from engine.ti4.sources import UnitAbility
from engine.ti4.state import MECATOL_REX, Game
from engine.ti4.topics import Topic

ZEAL = 2


class BerekarBerekon(Agent):
    window = When(Produce)
    lasts = Produce

    def applies(self, game: Game, production: Produce) -> bool:
        return production.uses_production

    @modifies
    def subsidize(self, game: Game, terms: Terms) -> None:
        if terms.production.uses_production:
            terms.discount += 2


class RickarRickani(Commander):
    odds = Model.ASKED
    unlocks_at = 1

    @classmethod
    def progress(cls, game: Game, player: Seat) -> int:
        return game.planets[MECATOL_REX].owner == player

    def is_sacred(self, game: Game, system: Position) -> bool:
        return system == game.players[self.player].home or any(
            planet == MECATOL_REX or value_of(game, planet).legendary for planet in game.planets_in(system)
        )

    @modifies
    def inspire(self, game: Game, salvo: Salvo) -> None:
        if salvo.player == self.player and salvo.cause is Cause.COMBAT and self.is_sacred(game, salvo.system):
            salvo.bonus += ZEAL


class FightForTheThrone(Unlock):
    card = RickarRickani.card
    window = When(Combat)
    odds = Model.ASKED

    def applies(self, game: Game, combat: Combat) -> bool:
        return self.player in combat.sides and combat.system == game.planets[MECATOL_REX].system

    @modifies
    def anticipate(self, game: Game, salvo: Salvo) -> None:
        """For the odds: he is unlocked before any die of a combat there is rolled."""
        is_at_the_throne = salvo.system == game.planets[MECATOL_REX].system
        if salvo.player == self.player and salvo.cause is Cause.COMBAT and is_at_the_throne:
            salvo.bonus += ZEAL


class MathisMathinus(Hero):
    window = ACTION

    @step
    def resolve(self, game: Game) -> Next:
        cards = [card_to_play(game, self.player, card) for card in game.box.strategy_cards]
        card = self.choose_option(_("Choose the strategy card"), cards, topic=Topic.TAKE_CARD)
        return ImperialSeal(player=self.player, card=card)


class ImperialSeal(StrategyCardUse):
    """This is no strategic action, so nothing answers it as one."""

    @step
    def primary(self, game: Game) -> Next:
        game.log(_("{player} plays {card}.", player=self.player, card=self.card))
        return [PRIMARIES[game.box.printing(self.card)](player=self.player), KeepLimits()]

    @step
    def secondaries(self, game: Game) -> Next:
        others = [other for other in game.others(self.player) if other not in self.invited]
        question = Choose(
            seat=self.player,
            topic=CoreTopic.TARGET,
            about=(self.card,),
            prompt=_("Choose who may follow {card}", card=self.card),
            rule=Rule.STRATEGIC_ACTION,
            options=named(others),
            most=len(others),
            decline=_("Nobody"),
            suggestion={},
        )
        followers = [*self.invited, *self.ask(question)]

        branches: dict[Seat, Procedure] = {
            seat: Follow(player=seat, card=self.card) for seat in game.others(self.player) if seat in followers
        }
        return Together(branches=branches, occasion=_("Following {card}", card=self.card)) if branches else None


class Reclaimer(UnitAbility):
    window = After(TacticalAction)

    def planets(self, game: Game) -> list[PlanetId]:
        """One for each mech."""
        won = [note.planet for note in PlanetReclaimed.in_force(game)]
        planets = [mech.planet for mech in self.units(game) if mech.planet and mech.planet in won]
        return [planet for planet in planets if structures_for(game, self.player, planet)]

    def applies(self, game: Game, action: TacticalAction) -> bool:
        return action.player == self.player and bool(self.planets(game))

    @step
    def resolve(self, game: Game) -> Next:
        return [Fortify(player=self.player, planet=planet) for planet in self.planets(game)]


class PlanetReclaimed(UnitAbility):
    """Remembers a planet for the rest of the tactical action that has won it. The mech may come later."""

    card = Reclaimer.card
    window = After(GainControl)
    lasts = TacticalAction
    quiet = True
    at_once = True

    planet: PlanetId | None = None

    def applies(self, game: Game, gain: GainControl) -> bool:
        return gain.player == self.player and game.find(TacticalAction) is not None

    @step
    def aim(self, game: Game) -> Next:
        self.planet = game.within(GainControl).planet
        return None


def structures_for(game: Game, player: Seat, planet: PlanetId) -> list[UnitKind]:
    return [kind for kind in (UnitKind.SPACE_DOCK, UnitKind.PDS) if planet in sites(game, player, kind)]


class Fortify(Procedure):
    player: Seat
    planet: PlanetId

    @step
    def build(self, game: Game) -> Next:
        kinds = structures_for(game, self.player, self.planet)
        in_stock = [kind for kind in kinds if in_reinforcements(game, self.player, kind)]
        kind = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=Topic.PLACE,
                about=(self.planet,),
                prompt=_("Choose a structure for {planet}", planet=self.planet),
                rule=Rule.STRUCTURES,
                options=named(kinds),
                decline=_("Place nothing"),
                suggestion={kind.value: 1 for kind in in_stock[:1]},
            )
        )
        return Place.on(game, self.player, kind, self.planet) if kind else None
