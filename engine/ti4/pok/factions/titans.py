"""The Titans of Ul. That a Hel-Titan is a ground force, and no cargo, is on its sheet."""

from data.ti4 import CardId, PlanetId, Rule, Shots, Trait, UnitKind
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After, When
from engine.core.procedure import Next, step
from engine.core.question import Choose, Seat, named
from engine.core.text import _
from engine.core.topics import CoreTopic
from engine.ti4.archetypes.aiming import best_first
from engine.ti4.base.cards.technologies.upgrades import DeepSpaceCannon
from engine.ti4.finds import Attachment
from engine.ti4.leaders import Agent, Commander, Hero
from engine.ti4.odds.models import Model
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.attaching import attach
from engine.ti4.rules.bombardment import garrison
from engine.ti4.rules.control import GainControl
from engine.ti4.rules.exploration import Explore
from engine.ti4.rules.fine_points import is_offered_anyway
from engine.ti4.rules.hits import AssignHits
from engine.ti4.rules.placement import Place, ask_recall, can_supply, has_room, recall, supply
from engine.ti4.rules.planet_abilities import PlanetAbilities
from engine.ti4.rules.planets import PlanetValue, is_home_planet, ready, worth
from engine.ti4.rules.production import Produce, Terms
from engine.ti4.rules.reasons import card_at_work
from engine.ti4.rules.roles import is_structure
from engine.ti4.rules.skirmish import Skirmish
from engine.ti4.rules.tactical_action import Activation
from engine.ti4.rules.units import in_reinforcements, lose, stacks, still_there
from engine.ti4.sources import Deploy, FactionAbility, Note, Usual
from engine.ti4.state import MECATOL_REX, Game, Unit
from engine.ti4.topics import Topic

SLEEPER_TOKENS = 5
ELYSIUM = PlanetId("elysium")


def sleepers(game: Game, player: Seat) -> list[PlanetId]:
    return [planet for planet, card in game.planets.items() if card.sleeper == player]


class Terragenesis(Usual, FactionAbility):
    """Only once all tokens are on the board is there anything to weigh."""

    window = After(Explore)

    def applies(self, game: Game, explored: Explore) -> bool:
        card = game.planets.get(explored.planet)
        return explored.player == self.player and card is not None and card.sleeper is None

    @step
    def resolve(self, game: Game) -> Next:
        planet, placed = game.within(Explore).planet, sleepers(game, self.player)
        if len(placed) >= SLEEPER_TOKENS:
            question = Choose(
                seat=self.player,
                topic=CoreTopic.TARGET,
                about=(self.card,),
                prompt=_("All your sleepers are placed. Move one to {planet}?", planet=planet),
                rule=Rule.ABILITIES,
                options=named(placed),
                decline=_("Leave them where they are"),
            )
            origin = self.pick_or_decline(question)
            if origin is None:
                return None

            game.planets[origin].sleeper = None
            game.log(_("{player} takes the sleeper off {planet}.", player=self.player, planet=origin))

        game.planets[planet].sleeper = self.player
        game.log(_("{player} puts a sleeper on {planet}.", player=self.player, planet=planet))
        return None


class Awaken(FactionAbility):
    window = After(Activation)
    optional = True

    def sites(self, game: Game, activation: Activation) -> list[PlanetId]:
        asleep = [planet for planet in activation.sleepers if planet in sleepers(game, self.player)]
        return [planet for planet in asleep if has_room(game, self.player, UnitKind.PDS, planet)]

    def applies(self, game: Game, activation: Activation) -> bool:
        is_own = activation.player == self.player
        return is_own and bool(self.sites(game, activation)) and can_supply(game, self.player, UnitKind.PDS)

    @step
    def resolve(self, game: Game) -> Next:
        sites = self.sites(game, game.within(Activation))
        spare = in_reinforcements(game, self.player, UnitKind.PDS)
        question = Choose(
            seat=self.player,
            topic=CoreTopic.TARGET,
            about=(self.card,),
            prompt=_("{card}: {prompt}", card=self.card, prompt=_("Choose the sleepers that become PDS")),
            rule=Rule.ABILITIES,
            options=named(sites),
            most=min(len(sites), supply(game, self.player, UnitKind.PDS) or 0),
            suggestion=dict.fromkeys(sites[:spare], 1),
        )
        woken = list(self.ask(question))
        recall(game, ask_recall(self, game, self.player, UnitKind.PDS, len(woken), must=True))

        for planet in woken:
            game.planets[planet].sleeper = None
        return [Place.on(game, self.player, UnitKind.PDS, planet) for planet in woken]

    @step
    def take_over(self, game: Game) -> Next:
        """A planet without another player's ground forces falls at once."""
        planets = game.planets_in(game.within(Activation).system)
        won = [each for each in planets if game.units_on(each, self.player) and not garrison(game, each, self.player)]
        return [GainControl.of(game, self.player, planet) for planet in won]


class Coalescence(FactionAbility):
    """A tactical action fights these combats in its own steps. If it is cut short, they are fought all the same."""

    window = After(Turn)
    precedes = True

    def skirmish(self, turn: Turn) -> Skirmish | None:
        is_own = turn.player == self.player
        return Skirmish(attacker=self.player, system=turn.activated) if is_own and turn.activated else None

    def applies(self, game: Game, turn: Turn) -> bool:
        skirmish = self.skirmish(turn)
        return skirmish is not None and skirmish.is_due(game)

    @step
    def resolve(self, game: Game) -> Next:
        return self.skirmish(game.within(Turn))


class Terraform(Note):
    window = ACTION

    def planets(self, game: Game) -> list[PlanetId]:
        own = [each for each in game.planets_of(self.player) if each != MECATOL_REX and not is_home_planet(game, each)]
        return best_first(own, lambda planet: worth(game, planet))

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(self.planets(game))

    @step
    def resolve(self, game: Game) -> Next:
        planet = self.choose(_("Choose the planet"), self.planets(game), topic=Topic.OWN_PLANET)
        game.players[self.player].notes_in_play.remove(self.id)
        attach(game, self.id, planet)
        return None


class Terraformed(Attachment):
    card = Terraform.card
    resources = 1
    influence = 1

    def improve(self, game: Game, value: PlanetValue) -> None:
        super().improve(game, value)
        value.traits = list(Trait)


class HelTitanII(DeepSpaceCannon):
    pass


class Ouranos(Deploy):
    window = After(Activation)

    def titans(self, game: Game, activation: Activation) -> list[Unit]:
        present = still_there(game, activation.present)
        return [unit for unit in present if (unit.owner, unit.kind) == (self.player, UnitKind.PDS)]

    def applies(self, game: Game, activation: Activation) -> bool:
        return activation.player == self.player and bool(self.titans(game, activation))

    @step
    def resolve(self, game: Game) -> Next:
        activation = game.within(Activation)
        alike = self.choose_option(_("Choose the PDS that you replace"), stacks(self.titans(game, activation)))
        lose(game, still_there(game, alike.units[:1]), card_at_work(game))
        return Place(player=self.player, kind=UnitKind.FLAGSHIP, system=activation.system)


class Hecatoncheires(Deploy):
    """The PDS has to be one that could be placed."""

    window = When(Place)
    repeatable = True

    def applies(self, game: Game, place: Place) -> bool:
        if (place.player, place.kind) != (self.player, UnitKind.PDS) or not place.planet:
            return False

        return has_room(game, self.player, place.kind, place.planet) and can_supply(game, self.player, place.kind)

    @step
    def resolve(self, game: Game) -> Next:
        recall(game, ask_recall(self, game, self.player, UnitKind.PDS, 1, must=True))

        place = game.within(Place)
        place.count -= 1
        if not place.count:
            place.cancel()

        kinds = (UnitKind.MECH, UnitKind.INFANTRY)
        return [Place(player=self.player, kind=kind, system=place.system, planet=place.planet) for kind in kinds]


class Tellurian(Agent):
    """To cancel a hit of one's own making is a fine point."""

    window = When(AssignHits)
    advice = Advice.ASK
    odds = Model.DECLINED

    def victims(self, game: Game, assigning: AssignHits) -> list[Seat]:
        struck = [hits for hits in assigning.hits if hits.count and hits.targets(game)]
        seats = [hits.player for hits in struck if hits.by != self.player or is_offered_anyway(game, self, assigning)]
        return sorted(seats, key=lambda seat: seat != self.player)

    def applies(self, game: Game, assigning: AssignHits) -> bool:
        return bool(self.victims(game, assigning))

    @step
    def resolve(self, game: Game) -> Next:
        assigning = game.within(AssignHits)
        spared = self.choose(_("Choose who is spared a hit"), self.victims(game, assigning))
        if hits := assigning.against(spared):
            hits.cancel(1)
            game.log(_("A hit against {player} is cancelled.", player=spared))
        return None


class Tungstantus(Usual, Commander):
    window = When(Produce)
    lasts = Produce
    quiet = True
    unlocks_at = 5

    @classmethod
    def progress(cls, game: Game, player: Seat) -> int:
        return sum(is_structure(game, unit) for unit in game.units_of(player))

    def applies(self, game: Game, production: Produce) -> bool:
        return production.player == self.player and production.uses_production

    @modifies
    def bear_fruit(self, game: Game, terms: Terms) -> None:
        if terms.production.player == self.player and terms.production.uses_production:
            terms.credit += 1


class UlTheProgenitor(Hero):
    window = ACTION

    def applies(self, game: Game, turn: Turn) -> bool:
        return ELYSIUM in game.planets

    def leave_the_sheet(self, game: Game) -> None:
        game.players[self.player].leaders.remove(self.card)
        attach(game, self.card, ELYSIUM)

    @step
    def resolve(self, game: Game) -> Next:
        ready(game, [ELYSIUM])
        return None


class Geoform(Attachment):
    card = CardId("ul_the_progenitor")
    resources = 3
    influence = 3

    @modifies
    def arm(self, game: Game, abilities: PlanetAbilities) -> None:
        if game.planets[self.planet].owner == abilities.player:
            abilities.space_cannon[self.planet] = Shots(hits_on=5, dice=3)
