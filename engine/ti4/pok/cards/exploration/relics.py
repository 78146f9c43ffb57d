"""The relics of Prophecy of Kings."""

from collections import Counter
from typing import ClassVar, Self

from data.ti4 import CardId, PlanetId, Pool, Rule
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After, When
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Option
from engine.core.text import _
from engine.ti4.archetypes.aiming import best_first
from engine.ti4.base.cards.agendas.regalia import DesperateReroll
from engine.ti4.base.factions.nekro import Propagation
from engine.ti4.finds import Relic, RelicGained
from engine.ti4.odds.models import Model
from engine.ti4.pok.cards.exploration.attachments import TombOfEmphidia
from engine.ti4.rules.action_cards import DrawActionCards, card_options
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.adjacency import adjacent
from engine.ti4.rules.agenda_phase import AgendaPhase
from engine.ti4.rules.command_tokens import spare_tokens
from engine.ti4.rules.control import GainControl
from engine.ti4.rules.exploration import ExploreOwnPlanet, explorable
from engine.ti4.rules.fine_points import is_offered_anyway
from engine.ti4.rules.movement import MoveShips
from engine.ti4.rules.objectives import DrawSecrets, ReturnSecret, SecretLimit, has_too_many_secrets
from engine.ti4.rules.planets import exhaust, is_home_planet, value_of, worth
from engine.ti4.rules.reshaping import remove_planet
from engine.ti4.rules.roles import is_structure
from engine.ti4.rules.rolls import Roll
from engine.ti4.rules.routes import MayLeave, is_pinned
from engine.ti4.rules.status_phase import StatusPhase
from engine.ti4.rules.strategy_tokens import TokenStandIns
from engine.ti4.rules.tactical_action import TacticalAction
from engine.ti4.rules.technology import (
    GainTechnology,
    Laboratory,
    Prerequisites,
    Research,
    can_research,
    technology_deck,
)
from engine.ti4.rules.units import Cause, Destroy, sheet_of
from engine.ti4.rules.victory import gain_points, lose_point
from engine.ti4.sources import Usual
from engine.ti4.state import MECATOL_REX, Game
from engine.ti4.topics import Topic

CARDS_FROM_THE_CODEX = 3


class DominusOrb(Relic):
    window = When(MoveShips)
    optional = True
    purges = True
    lasts = MoveShips

    def applies(self, game: Game, movement: MoveShips) -> bool:
        if movement.player != self.player:
            return False

        away = [unit for unit in game.units_of(self.player) if unit.system != movement.system]
        return any(is_pinned(game, unit) for unit in away if not (unit.planet and is_structure(game, unit)))

    @modifies
    def set_free(self, game: Game, leaving: MayLeave) -> None:
        if leaving.unit.owner == self.player:
            leaving.allow()


class MawOfWorlds(Relic):
    window = When(AgendaPhase)
    optional = True
    purges = True
    advice = Advice.ASK

    def applies(self, game: Game, phase: AgendaPhase) -> bool:
        return bool(technology_deck(game, self.player))

    @step
    def resolve(self, game: Game) -> Next:
        printed = game.box.technologies
        dearest_first = best_first(technology_deck(game, self.player), lambda c: sum(printed[c].prerequisites.values()))
        technology = self.choose(_("Choose a technology"), dearest_first, topic=Topic.TAKE_TECHNOLOGY)

        exhaust(game, game.planet_cards_of(self.player))
        return GainTechnology(player=self.player, technology=technology)


class ScepterOfEmelpar(Relic):
    @modifies
    def stand_in(self, game: Game, stand_ins: TokenStandIns) -> None:
        is_ready = self.card not in game.players[self.player].exhausted
        has_a_token = spare_tokens(game, self.player) or game.players[self.player].tokens[Pool.FLEET]
        if stand_ins.player == self.player and is_ready and has_a_token:
            stand_ins.cards.append(self.card)


class ShardFound(RelicGained):
    card = CardId("shard_of_the_throne")

    @step
    def resolve(self, game: Game) -> Next:
        gain_points(game, self.player)
        return None

    def once_lost(self, game: Game) -> Procedure | None:
        lose_point(game, self.player)
        return None


class ShardSeized(Relic):
    card = CardId("shard_of_the_throne")
    window = After(GainControl)
    precedes = True
    quiet = True

    def applies(self, game: Game, conquest: GainControl) -> bool:
        is_at_home = game.planets[conquest.planet].system == game.players[self.player].home
        return conquest.previous == self.player and (is_at_home or value_of(game, conquest.planet).legendary)

    @step
    def resolve(self, game: Game) -> Next:
        victor = game.within(GainControl).player
        game.players[self.player].relics.remove(self.card)
        game.players[victor].relics.append(self.card)

        game.log(_("{player} takes {card} from {other}.", player=victor, card=self.card, other=self.player))
        lose_point(game, self.player)
        gain_points(game, victor)
        return None


class StellarConverter(Relic):
    window = ACTION
    optional = True
    purges = True

    planet: PlanetId | None = None

    def targets(self, game: Game) -> list[PlanetId]:
        bases = {unit.system for unit in game.units_of(self.player) if sheet_of(game, unit).bombardment}
        in_range = sorted({system for base in bases for system in adjacent(game, base, self.player)})
        planets = [
            planet
            for system in in_range
            for planet in game.planets_in(system)
            if game.planets[planet].owner != self.player
            and not (planet == MECATOL_REX or is_home_planet(game, planet) or value_of(game, planet).legendary)
        ]
        return best_first(planets, lambda planet: worth(game, planet) + len(game.units_on(planet)))

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(self.targets(game))

    @step
    def resolve(self, game: Game) -> Next:
        self.planet = self.choose(_("Choose the planet to destroy"), self.targets(game))
        units = game.units_on(self.planet)
        return Destroy(units=units, by=self.player) if units else None

    @step
    def blow_up(self, game: Game) -> Next:
        assert self.planet
        remove_planet(game, self.planet)
        return None


class TheCodex(Relic):
    window = ACTION
    optional = True
    purges = True

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(game.action_deck.discards)

    @step
    def resolve(self, game: Game) -> Next:
        discards = game.action_deck.discards
        question = Allocate(
            seat=self.player,
            topic=Topic.LOOT,
            about=(self.card,),
            prompt=_("{card}: {prompt}", card=self.card, prompt=_("Choose what you take")),
            rule=Rule.ACTION_CARDS,
            options=card_options(reversed(discards)),
            most=CARDS_FROM_THE_CODEX,
            decline=_("Nothing"),
            suggestion=dict(Counter[str](discards[-CARDS_FROM_THE_CODEX:])),
        )
        cards = list(Counter(self.ask(question)).elements())
        for card in cards:
            discards.remove(card)

        if cards:
            game.players[self.player].action_cards += cards
            game.hand_grows(self.player)
            game.log(_("{player} takes {cards} from the discard pile.", player=self.player, cards=cards))
        return None


class CrownExplores(Relic):
    card = CardId("the_crown_of_emphidia")
    window = After(TacticalAction)
    optional = True
    exhausts = True

    def applies(self, game: Game, action: TacticalAction) -> bool:
        return action.player == self.player and bool(explorable(game, game.planet_cards_of(self.player)))

    @step
    def resolve(self, game: Game) -> Next:
        return ExploreOwnPlanet(player=self.player)


class CrownReturnsToTheTomb(Relic):
    card = CardId("the_crown_of_emphidia")
    window = After(StatusPhase)
    optional = True
    purges = True

    def applies(self, game: Game, phase: StatusPhase) -> bool:
        return game.attachments.get(TombOfEmphidia.card) in game.planet_cards_of(self.player)

    @step
    def resolve(self, game: Game) -> Next:
        gain_points(game, self.player)
        return None


class CrownRerolls(Relic):
    card = CardId("the_crown_of_thalnos")
    window = After(Roll)
    optional = True
    odds = Model.DECLINED

    def applies(self, game: Game, roll: Roll) -> bool:
        is_own = roll.player == self.player and roll.cause is Cause.COMBAT
        return is_own and (bool(roll.misses) or is_offered_anyway(game, self, roll))

    @step
    def resolve(self, game: Game) -> Next:
        return EmboldenedReroll(player=self.player)


class EmboldenedReroll(DesperateReroll):
    bonus: ClassVar[int] = 1


class TheObsidian(RelicGained):
    @modifies
    def keep_another(self, game: Game, limit: SecretLimit) -> None:
        limit.count += limit.player == self.player

    @step
    def resolve(self, game: Game) -> Next:
        return DrawSecrets(player=self.player)

    def once_lost(self, game: Game) -> Procedure | None:
        return ReturnSecret(player=self.player) if has_too_many_secrets(game, self.player) else None


class TheProphetsTears(Relic):
    """Offered where it puts another technology in reach, or saves a specialty."""

    window = When(Research)
    optional = True
    exhausts = True
    lasts = Research

    def applies(self, game: Game, research: Research) -> bool:
        if research.player != self.player or research.among is not None:
            return False

        laboratory = Laboratory(game, self.player, research.price)
        return any(laboratory.missing(card) for card in technology_deck(game, self.player))

    def option(self) -> Option[Self]:
        return Option(self.id, self, detail=_("Ignore one prerequisite"))

    @modifies
    def waive(self, game: Game, terms: Prerequisites) -> None:
        terms.waived += terms.player == self.player


class TearsForACard(Relic):
    """Comes once the technology is chosen, so that nobody draws for research that they then decline."""

    card = CardId("the_prophets_tears")
    window = After(GainTechnology)
    optional = True
    exhausts = True

    def applies(self, game: Game, gain: GainTechnology) -> bool:
        return gain.player == self.player and gain.researched

    def option(self) -> Option[Self]:
        return Option(self.id, self, detail=_("Draw an action card"))

    @step
    def resolve(self, game: Game) -> Next:
        return DrawActionCards(player=self.player, count=1)


class TearsWithoutResearch(Usual, Relic):
    """A player who gets tokens in place of a technology may draw too, unless they could still decline to pay."""

    card = CardId("the_prophets_tears")
    window = When(Research)
    precedes = True
    exhausts = True

    def applies(self, game: Game, research: Research) -> bool:
        if research.player != self.player or self.player not in Propagation.holders(game):
            return False

        return not (research.optional and research.price) and can_research(game, self.player, research.price)

    @step
    def resolve(self, game: Game) -> Next:
        return DrawActionCards(player=self.player, count=1)
