"""The leaders and the mech of the Universities of Jol-Nar."""

from collections import Counter
from collections.abc import Iterable

from data.ti4 import CardId, Rule, TechColour, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After, When
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Refusal, Seat, named
from engine.core.text import _
from engine.core.topics import CoreTopic
from engine.ti4.leaders import Agent, Commander, Hero
from engine.ti4.odds.models import Model
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.fine_points import AskFinePoints
from engine.ti4.rules.rolls import Reroll, Roll, Salvo
from engine.ti4.rules.technology import (
    HopesToResearch,
    Laboratory,
    Research,
    Subjects,
    technologies_owned,
    technology_deck,
)
from engine.ti4.rules.units import UNIT_ABILITIES, Cause, stacks, still_there
from engine.ti4.sources import UnitAbility
from engine.ti4.state import Game, Unit
from engine.ti4.topics import Topic

GARRISON = 2
"""The infantry in one place that are not suggested as payment."""


def spare_infantry(game: Game, player: Seat) -> list[Unit]:
    garrisons = stacks(game.units_of(player, UnitKind.INFANTRY))
    return still_there(game, (unit for garrison in garrisons for unit in garrison.value.units[GARRISON:]))


def could_pay_with_infantry(game: Game, research: Research) -> bool:
    laboratory = Laboratory(game, research.player, research.price, research.fee)
    infantry = laboratory.subjects.units = game.units_of(research.player, UnitKind.INFANTRY)
    return bool(laboratory.price and infantry and laboratory.researchable())


class DoctorSucaban(Agent):
    """The infantry are named with the payment, once the technology has been chosen."""

    window = When(Research)
    lasts = Research

    def applies(self, game: Game, research: Research) -> bool:
        return not self.in_force(game) and could_pay_with_infantry(game, research)

    @modifies
    def experiment(self, game: Game, subjects: Subjects) -> None:
        research = game.find(Research)
        if research and research.player == subjects.player:
            subjects.units = game.units_of(subjects.player, UnitKind.INFANTRY)
            subjects.spare = spare_infantry(game, subjects.player)


class SucabansPromise(Agent):
    """To follow a card in the hope of another player's agent may waste the token, and so is a fine point."""

    card = DoctorSucaban.card

    @modifies
    def raise_hopes(self, game: Game, hope: HopesToResearch) -> None:
        is_meant = hope.player == self.player or AskFinePoints.given_by(game, hope.player)
        research = Research(player=hope.player, price=hope.price)
        if is_meant and self.is_affordable(game) and could_pay_with_infantry(game, research):
            hope.allow()


class TaZern(Commander):
    """All the misses are rolled again. To pick other dice is a fine point."""

    window = After(Roll)
    odds = Model.REROLLS_MISSES
    unlocks_at = 8

    @classmethod
    def progress(cls, game: Game, player: Seat) -> int:
        return technologies_owned(game, player)

    def applies(self, game: Game, roll: Roll) -> bool:
        is_own = roll.player == self.player and roll.cause in UNIT_ABILITIES
        return is_own and bool(roll.misses or AskFinePoints.given_by(game, self.player))

    @step
    def resolve(self, game: Game) -> Next:
        if AskFinePoints.given_by(game, self.player):
            return Reroll(player=self.player)

        roll = game.within(Roll)
        roll.reroll(game, roll.misses)
        return None


def colours_of(game: Game, cards: Iterable[CardId]) -> Counter[TechColour]:
    return Counter(colour for card in cards if (colour := game.box.technologies[card].colour))


def level_of(game: Game, card: CardId) -> int:
    return sum(game.box.technologies[card].prerequisites.values())


class Rin(Hero):
    """All are replaced at once, and nothing that answers the gain of a technology is set off."""

    window = ACTION

    def on_offer(self, game: Game) -> list[CardId]:
        """The most advanced first."""
        owned = colours_of(game, game.players[self.player].technologies)
        cards = [card for card in technology_deck(game, self.player) if game.box.technologies[card].colour in owned]
        return sorted(cards, key=lambda card: -level_of(game, card))

    def of_colour(self, game: Game, colour: TechColour) -> list[CardId]:
        """The player's own, the most basic first."""
        cards = [
            card for card in game.players[self.player].technologies if game.box.technologies[card].colour is colour
        ]
        return sorted(cards, key=lambda card: level_of(game, card))

    def advances(self, game: Game) -> list[CardId]:
        """The technologies that can each take the place of a more basic one."""
        advances = []
        for colour in TechColour:
            offered = [card for card in self.on_offer(game) if game.box.technologies[card].colour is colour]
            pairs = zip(offered, self.of_colour(game, colour), strict=False)
            advances += [new for new, old in pairs if level_of(game, new) > level_of(game, old)]

        return advances

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(self.on_offer(game))

    @step
    def resolve(self, game: Game) -> Next:
        taken = list(self.ask(self._which_to_take(game)))
        given = list(self.ask(self._which_to_give_back(game, colours_of(game, taken))))

        sheet = game.players[self.player]
        sheet.technologies = [*(card for card in sheet.technologies if card not in given), *taken]
        sheet.exhausted = [card for card in sheet.exhausted if card not in given]
        if taken:
            game.log(_("{player} gives back {card}.", player=self.player, card=given))
            game.log(_("{player} gains {card}.", player=self.player, card=taken), cards=taken)
        return None

    def _beyond(self, game: Game, chosen: Iterable[CardId], colours: Counter[TechColour]) -> Refusal | None:
        if colours_of(game, chosen) <= colours:
            return None

        return Refusal(_("Each technology takes the place of one of its own colour."), Rule.TECHNOLOGY)

    def _which_to_take(self, game: Game) -> Allocate[CardId]:
        owned = colours_of(game, game.players[self.player].technologies)
        return Allocate(
            seat=self.player,
            topic=Topic.TAKE_TECHNOLOGY,
            about=(self.card,),
            prompt=_("Choose the technologies you take, each for one of the same colour"),
            rule=Rule.TECHNOLOGY,
            options=named(self.on_offer(game)),
            decline=_("Nothing"),
            too_much=lambda chosen: self._beyond(game, chosen, owned),
            suggestion=dict.fromkeys(self.advances(game), 1),
        )

    def _which_to_give_back(self, game: Game, colours: Counter[TechColour]) -> Allocate[CardId]:
        basic = [card for colour, count in colours.items() for card in self.of_colour(game, colour)[:count]]
        return Allocate(
            seat=self.player,
            topic=CoreTopic.TARGET,
            about=(self.card,),
            prompt=_("Choose the technologies you give back"),
            rule=Rule.TECHNOLOGY,
            options=named(card for colour in colours for card in self.of_colour(game, colour)),
            least=colours.total(),
            most=colours.total(),
            too_much=lambda chosen: self._beyond(game, chosen, colours),
            suggestion=dict.fromkeys(basic, 1),
        )


class ShieldPaling(UnitAbility):
    odds = Model.ASKED

    @modifies
    def shelter(self, game: Game, salvo: Salvo) -> None:
        if salvo.player != self.player or salvo.cause is not Cause.COMBAT:
            return

        sheltered = {mech.planet for mech in self.units(game) if mech.planet}
        for gun in salvo.guns:
            gun.bonus += gun.unit.kind is UnitKind.INFANTRY and gun.unit.planet in sheltered
