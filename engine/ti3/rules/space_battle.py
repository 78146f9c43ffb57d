"""A space battle, from what comes before its first round to its end."""

from dataclasses import dataclass, field

from pydantic import Field

from data.ti3 import CardId, Rule, UnitKind
from engine.core.abilities.queries import Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Seat, named
from engine.core.text import Text, _
from engine.core.topics import CoreTopic
from engine.core.visibility import Public
from engine.hexes import Position
from engine.ti3.rules.battle import Battle, Cause
from engine.ti3.rules.combat_round import next_round
from engine.ti3.rules.rolls import CombatRoll
from engine.ti3.rules.trade import break_agreement
from engine.ti3.rules.units import count_kinds, enemy_ships_in, ids_of, of_kind, sheet_of, ships_in
from engine.ti3.state import NEUTRAL, Feat, FeatKind, Game, Unit


@dataclass
class Preliminaries(Query):
    """The effects that come before the first round and could do something now. The defender orders them."""

    attacker: Seat
    defender: Seat
    system: Position
    effects: dict[str, list[Procedure]] = field(default_factory=dict)
    """By the id of their card. Each happens once."""
    after_barrage: set[str] = field(default_factory=set)

    @property
    def pairings(self) -> list[tuple[Seat, Seat]]:
        """Each side with its opponent."""
        return [(self.attacker, self.defender), (self.defender, self.attacker)]

    def add(self, card: str, effect: Procedure) -> None:
        self.effects.setdefault(card, []).append(effect)

    def add_volley(self, card: CardId, player: Seat, ships: list[Unit]) -> None:
        """One shot each, if the player is in the battle."""
        if ships and (target := dict(self.pairings).get(player)):
            roll = CombatRoll(
                player=player, purpose=card, units=ids_of(ships), target=target, system=self.system, shots=1
            )
            self.add(f"{card}/{player}", roll)


class SpaceBattle(Battle):
    defender: Seat
    done: Public[list[str]] = Field(default_factory=list)
    """Of the preliminaries."""

    @step
    def engage(self, game: Game) -> None:
        self.count_forces(game)
        game.log(
            _(
                "Space battle in {system}: {attacker} with {attackers} against {defender} with {defenders}.",
                system=self.system,
                attacker=self.attacker,
                attackers=count_kinds(self.forces_of(game, self.attacker)) or _("nothing"),
                defender=self.defender,
                defenders=count_kinds(self.forces_of(game, self.defender)) or _("nothing"),
            )
        )
        break_agreement(game, self.attacker, self.defender)

    @step
    def before_combat(self, game: Game) -> Next:
        effects = self._preliminaries(game) if self.is_contested(game) else {}
        if not effects:
            return None

        question = Choose(
            seat=self.attacker if self.defender == NEUTRAL else self.defender,
            topic=CoreTopic.FIRST_EFFECT,
            prompt=_("Choose which takes effect first"),
            rule=Rule.SPACE_BATTLE,
            options=named(effects),
        )
        first = self.pick(question)
        self.done.append(first)
        self.go_to(self.before_combat)
        return effects[first]

    @step
    def fight(self, game: Game) -> Next:
        if following := next_round(game, self):
            self.go_to(self.fight)

        return following

    @step
    def conclude(self, game: Game) -> None:
        self.winner = next(iter(self.standing(game)), None)
        if self.winner is None:
            game.log(_("No ship survives the battle."))
            return

        game.log(_("{player} wins the battle.", player=self.winner))
        loser = self.attacker if self.winner == self.defender else self.defender
        if NEUTRAL not in self.sides:
            game.feats.append(
                Feat(
                    kind=FeatKind.BATTLE_WON,
                    player=self.winner,
                    against=loser,
                    system=self.system,
                    strength=self.strength[loser],
                )
            )

    def _preliminaries(self, game: Game) -> dict[str, list[Procedure]]:
        found = Preliminaries(self.attacker, self.defender, self.system)
        for side, target in found.pairings:
            guns = [ship for ship in self.forces_of(game, side) if sheet_of(game, ship).barrage]
            if guns and of_kind(self.forces_of(game, target), UnitKind.FIGHTER):
                barrage = CombatRoll(
                    player=side, purpose=Cause.BARRAGE, units=ids_of(guns), target=target, system=self.system
                )
                found.add(Cause.BARRAGE.value, barrage)

        found = settle(game, found)
        left = {card: effects for card, effects in found.effects.items() if card not in self.done}
        waiting = found.after_barrage if Cause.BARRAGE in left else set()
        return {card: effects for card, effects in left.items() if card not in waiting}

    def occasion(self, timing: Timing) -> Text:
        if timing is Timing.WHEN:
            return _("A space battle begins in {system}", system=self.system)

        return _("The space battle in {system} is over", system=self.system)


def battle_in(game: Game, player: Seat, system: Position) -> SpaceBattle | None:
    """With the player attacking, if their ships share the system with another's."""
    enemies = enemy_ships_in(game, system, player)
    if not enemies or not ships_in(game, system, player):
        return None

    battle = SpaceBattle(attacker=player, defender=enemies[0].owner, system=system)
    battle.count_forces(game)
    return battle
