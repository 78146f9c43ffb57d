"""The crowns and relics that a player is elected to hold, and may lose again."""

from data.ti4 import Rule, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Option, Seat
from engine.core.text import _
from engine.ti4.odds.models import Model
from engine.ti4.rules.agenda_cards import Agenda
from engine.ti4.rules.battle_report import Die
from engine.ti4.rules.combat import Combat
from engine.ti4.rules.control import GainControl
from engine.ti4.rules.fine_points import is_offered_anyway
from engine.ti4.rules.laws import repeal
from engine.ti4.rules.production import Produce
from engine.ti4.rules.rolls import Reroll, Roll, Salvo
from engine.ti4.rules.units import Cause, Stack, first_of, stacks, still_there
from engine.ti4.rules.victory import gain_points, lose_point
from engine.ti4.state import Game
from engine.ti4.topics import Topic

FIGHTERS_FORETOLD = 2


class Trophy(Agenda, abstract=True):
    """Its point goes with it from player to player, and is kept if it is discarded (FAQ)."""

    precedes = True

    def if_elected(self, game: Game, elected: Seat) -> Next:
        gain_points(game, elected)
        return None

    def pass_to(self, game: Game, victor: Seat) -> None:
        law = game.law(self.card)
        assert law
        law.owner = victor

        game.log(_("{player} takes {card} from {other}.", player=victor, card=self.card, other=self.player))
        gain_points(game, victor)
        lose_point(game, self.player)


class ShardOfTheThrone(Trophy):
    window = After(Combat)
    odds = Model.NO_BEARING

    def applies(self, game: Game, combat: Combat) -> bool:
        return self.player in combat.sides and combat.winner == combat.opponent(self.player)

    @step
    def resolve(self, game: Game) -> Next:
        self.pass_to(game, game.within(Combat).opponent(self.player))
        return None


class TheCrownOfEmphidia(Trophy):
    window = After(GainControl)

    def applies(self, game: Game, conquest: GainControl) -> bool:
        is_at_home = game.planets[conquest.planet].system == game.players[self.player].home
        return is_at_home and conquest.player != self.player

    @step
    def resolve(self, game: Game) -> Next:
        self.pass_to(game, game.within(GainControl).player)
        return None


class TheCrownOfThalnos(Agenda):
    window = After(Roll)
    optional = True
    odds = Model.DECLINED

    def applies(self, game: Game, roll: Roll) -> bool:
        is_own = roll.player == self.player and roll.cause is Cause.COMBAT
        return is_own and (bool(roll.misses) or is_offered_anyway(game, self, roll))

    @step
    def resolve(self, game: Game) -> Next:
        return DesperateReroll(player=self.player)


class DesperateReroll(Reroll):
    def pick_dice(self, game: Game, name: str, dice: list[Die], count: int) -> list[Die]:
        """It matters whose dice they are, where the units differ or each has several."""
        options = self._owners(game, dice)
        least_risk = first_of(options, count)
        question = Allocate(
            seat=self.player,
            topic=Topic.REROLL,
            about=(name,),
            prompt=_("Choose whose dice are rolled again"),
            rule=Rule.REROLLS,
            options=options,
            least=sum(least_risk.values()),
            most=count,
            suggestion=least_risk,
        )
        picked = []
        for owners, share in self.ask(question).items():
            picked += super().pick_dice(game, name, [die for die in dice if die.unit in owners.units], share)
        return picked

    def _owners(self, game: Game, dice: list[Die]) -> list[Option[Stack]]:
        """First the units that another die has made safe, and then those that are least missed."""
        rolled = game.within(Roll).dice
        options: list[Option[Stack]] = []

        for alike in stacks(still_there(game, dict.fromkeys(die.unit for die in dice)), with_place=False):
            for number, unit in enumerate(alike.value.units, 1):
                faces = [die.face for die in rolled if die.unit == unit]
                if len(faces) == 1:
                    options.append(alike)
                    break

                alone = Stack(f"{alike.id}/{number}", (unit,), alike.value.kind)
                label = _("{unit} that rolled {faces}", unit=alike.id, faces=faces)
                options.append(Option(alone.id, alone, label, most=sum(die.unit == unit for die in dice)))

        safe = {die.unit for die in rolled if die.hits}
        return sorted(options, key=lambda option: safe.isdisjoint(option.value.units))

    @step
    def pay_for_misses(self, game: Game) -> Next:
        """The dice may still be changed, so the units go only when both sides have rolled."""
        game.within(Roll).at_stake += [die.unit for die in self.rerolled]
        return None


class ProphecyOfIxth(Agenda):
    window = After(Produce)
    quiet = True
    odds = Model.ASKED

    @modifies
    def bless_fighters(self, game: Game, salvo: Salvo) -> None:
        if salvo.player == self.player and salvo.cause is Cause.COMBAT:
            for gun in salvo.guns:
                gun.bonus += gun.unit.kind is UnitKind.FIGHTER

    def applies(self, game: Game, production: Produce) -> bool:
        fighters = sum(unit.kind is UnitKind.FIGHTER for unit in production.produced)
        return production.player == self.player and production.uses_production and fighters < FIGHTERS_FORETOLD

    @step
    def resolve(self, game: Game) -> Next:
        repeal(game, self.card)
        return None
