"""The L1Z1X Mindnet."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations_with_replacement

from data.ti4 import Pool, Rule, UnitKind
from engine.core.abilities.ability import Advice, NoTarget
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.question import Answer, Pay, Refusal
from engine.core.text import _
from engine.ti4.base.cards.actions.invasion import Takeover
from engine.ti4.base.cards.technologies.upgrades import ImmuneToDirectHit
from engine.ti4.odds.models import Model
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.bombardment import bombard, bombers, garrison, may_bombard
from engine.ti4.rules.command_tokens import add_token, discard_token
from engine.ti4.rules.fine_points import ships_that_roll
from engine.ti4.rules.ground_combat import GroundCombatRound
from engine.ti4.rules.payment import Currency, available, means, spend
from engine.ti4.rules.rolls import Tally
from engine.ti4.rules.technology import Laboratory, Prerequisites, Research, technology_deck
from engine.ti4.rules.units import Cause
from engine.ti4.sources import FactionAbility, Note, Technology, UnitAbility
from engine.ti4.state import Game
from engine.ti4.topics import Topic

INHERITANCE_FEE = 2


class Assimilate(Takeover, FactionAbility):
    pass


class Harrow(FactionAbility):
    """It can be used even in the round in which the last invader has fallen."""

    window = After(GroundCombatRound)
    optional = True
    odds = Model.BOMBARDS_AGAIN

    def applies(self, game: Game, fight: GroundCombatRound) -> bool:
        return bool(
            fight.attacker == self.player
            and fight.planet
            and garrison(game, fight.planet, self.player)
            and bombers(game, self.player, fight.system)
            and may_bombard(game, self.player, fight.planet)
        )

    @step
    def resolve(self, game: Game) -> Next:
        fight = game.within(GroundCombatRound)
        assert fight.planet
        able = bombers(game, self.player, fight.system)
        ships = ships_that_roll(self, game, able, len(able))
        return bombard(game, self.player, fight.planet, [ship.id for ship in ships])


class CyberneticEnhancements(Note):
    window = When(Turn)
    advice = Advice.PLAY

    def applies(self, game: Game, turn: Turn) -> bool:
        return turn.player == self.player and game.players[self.owner].tokens[Pool.STRATEGY] > 0

    @step
    def resolve(self, game: Game) -> Next:
        discard_token(game, self.owner, Pool.STRATEGY)
        add_token(game, self.player, Pool.STRATEGY)
        return None


@dataclass(kw_only=True)
class PayFirst(Pay[str]):
    """A payment that has to leave enough for another."""

    most: int

    def excess(self, answer: Answer) -> Refusal | None:
        if refusal := super().excess(answer):
            return refusal

        if self.total(answer) > self.most:
            return Refusal(_("That leaves too little to pay for the research itself."), self.rule)

        return None

    def simplest(self) -> Answer:
        """The legal payment that gives up least, or the empty answer if there is none."""
        handfuls = (
            handful
            for size in range(1, self.amount + 1)
            for handful in combinations_with_replacement(self.options, size)
        )
        by_price = sorted(handfuls, key=lambda handful: sum(option.price for option in handful))
        answers = (dict(Counter(option.id for option in handful)) for handful in by_price)
        return next((answer for answer in answers if not self.refusal(answer)), {})


class InheritanceSystems(Technology):
    """The fee is a payment of its own: no planet covers both it and the research."""

    window = When(Research)
    optional = True
    exhausts = True
    lasts = Research

    def fee(self, game: Game, laboratory: Laboratory) -> PayFirst:
        return PayFirst(
            seat=self.player,
            topic=Topic.PAY,
            about=(Currency.RESOURCES,),
            prompt=_("Pay {price} for {card}", price={Currency.RESOURCES.value: INHERITANCE_FEE}, card=self.card),
            rule=Rule.RESOURCES,
            options=means(game, self.player, Currency.RESOURCES),
            amount=INHERITANCE_FEE,
            most=available(game, self.player, Currency.RESOURCES) - laboratory.price,
        )

    def applies(self, game: Game, research: Research) -> bool:
        if research.player != self.player:
            return False

        laboratory = Laboratory(game, self.player, research.price)
        is_useful = any(laboratory.missing(card) for card in technology_deck(game, self.player))
        return is_useful and bool(self.fee(game, laboratory).simplest())

    @step
    def aim(self, game: Game) -> Next:
        fee = self.fee(game, Laboratory(game, self.player, game.within(Research).price))
        if not fee.simplest():
            raise NoTarget

        spend(game, self.player, self.ask(fee))
        return None

    @modifies
    def waive_all(self, game: Game, prerequisites: Prerequisites) -> None:
        if prerequisites.player == self.player:
            prerequisites.waived += sum(game.box.technologies[prerequisites.technology].prerequisites.values())


class SuperDreadnoughtII(ImmuneToDirectHit):
    pass


class ZeroZeroOne(UnitAbility):
    odds = Model.ASKED

    @modifies
    def aim_high(self, game: Game, tally: Tally) -> None:
        roll = tally.roll
        if roll.player == self.player and roll.cause is Cause.COMBAT and self.units(game, roll.system):
            heavy = (UnitKind.FLAGSHIP, UnitKind.DREADNOUGHT)
            tally.spare_fighters += sum(die.hits for die in roll.dice if die.kind in heavy)
