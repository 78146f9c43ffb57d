"""The battles phase: where hostile warships remain together, nearest the core first, and then at the planets."""

from collections.abc import Iterator

from pydantic import Field

from data.okima.vocabulary import RANK, Keyword, ShipClass
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Seat
from engine.core.text import _
from engine.hexes import CENTRE, Position, distance
from engine.okima.combat.gunnery import BEST_FACE, NEVER, hits_of, roll_for
from engine.okima.rules.encounters import is_guarded, sink_the_unescorted
from engine.okima.rules.galaxy import blockades, controller, is_cloaked
from engine.okima.rules.invasion import besiege
from engine.okima.rules.losses import lose_the_stranded
from engine.okima.rules.perks import sheet_of, use
from engine.okima.rules.relations import allies, are_hostile, give_ground
from engine.okima.rules.space_battles import Force, SpaceBattle, dice_for, fire_from_the_planet
from engine.okima.state.table import Okima
from engine.okima.state.units import NEUTRAL, Unit


class BattlesPhase(Procedure):
    @step
    def fight(self, game: Okima) -> Next:
        contested = [
            at for at, present in game.fleets.items() if len(present) > 1 or game.owner_of(at) not in (None, *present)
        ]
        return [Conflict(system=at) for at in sorted(contested, key=lambda at: (distance(CENTRE, at), at))]

    @step
    def clear_up(self, game: Okima) -> None:
        game.reveal()
        for at in list(game.fleets):
            sink_the_unescorted(game, at)
            _shoot_at_watches(game, at)

        lose_the_stranded(game)
        game.assaults = []
        for at, seat in blockades(game).items():
            if (owner := game.owner_of(at)) and owner != seat:
                game.log(_("{system} is under blockade by {player}.", player=seat, system=at))
                give_ground(game, owner, seat)


class Conflict(Procedure):
    """All the fighting in one system."""

    system: Position
    fought: list[tuple[Seat, Seat]] = Field(default_factory=list)

    @step
    def in_space(self, game: Okima) -> Next:
        """The later arrival attacks. Further enemies fight the survivor in turn order."""
        game.reveal()
        present, order = game.fleets.get(self.system, []), [NEUTRAL, *game.seats]
        for place, defender in enumerate(present):
            for attacker in sorted(present[place + 1 :], key=order.index):
                if (defender, attacker) not in self.fought and (forces := self._forces(game, defender, attacker)):
                    self.fought += [(one, other) for one in forces[0].seats for other in forces[1].seats]
                    self.go_to(self.in_space)
                    return SpaceBattle.between(game, self.system, *forces)

        return None

    def _forces(self, game: Okima, defender: Seat, attacker: Seat) -> tuple[Force, Force] | None:
        if self._evades(game, defender, attacker) or self._evades(game, attacker, defender):
            return None

        if are_hostile(game, defender, attacker):
            return self._side(game, defender, attacker), self._side(game, attacker, defender)

        # Freebooters attack, and are attacked, as if at war (288).
        eager = [seat for seat in (attacker, defender) if (seat, self.system) in game.assaults]
        for pirate in (*eager, attacker, defender) if eager and attacker not in allies(game, defender) else ():
            if ships := self._freebooters(game, pirate):
                one, other = (
                    Force([s], ships if s == pirate else game.fleet(s, self.system)) for s in (defender, attacker)
                )
                return one, other

        return None

    def _evades(self, game: Okima, seat: Seat, enemy: Seat) -> bool:
        """A fleet that is wholly cloaked fights only if it has asked to (358)."""
        is_hidden = all(is_cloaked(game, ship, enemy) for ship in game.fleet(seat, self.system))
        return is_hidden and (seat, self.system) not in game.assaults

    def _side(self, game: Okima, leader: Seat, enemy: Seat) -> Force:
        at = self.system
        seats = [
            leader,
            *(ally for ally in allies(game, leader) if game.fleet(ally, at) and are_hostile(game, ally, enemy)),
        ]
        civil = [ship for seat in seats if seat != NEUTRAL for ship in game.empires[seat].civil if ship.at == at]
        seen = [ship for ship in civil if not is_cloaked(game, ship, enemy)]
        return Force(seats, [*(ship for seat in seats for ship in game.fleet(seat, at)), *seen])

    def _freebooters(self, game: Okima, seat: Seat) -> list[Unit]:
        return [ship for ship in game.fleet(seat, self.system) if use(game, ship, Keyword.FREEBOOTER)]

    @step
    def at_the_planet(self, game: Okima) -> None:
        at = self.system
        lose_the_stranded(game)
        for seat in self._besiegers(game):
            if not self.fought:
                fire_from_the_planet(game, game.colonies[at], seat)
                lose_the_stranded(game)

            is_at_war = are_hostile(game, seat, game.colonies[at].owner)
            besiege(game, game.colonies[at], seat, game.fleet(seat, at) if is_at_war else self._freebooters(game, seat))

    def _besiegers(self, game: Okima) -> Iterator[Seat]:
        at = self.system
        for seat in list(game.fleets.get(at, ())):
            owner = game.owner_of(at)
            if owner is None or is_guarded(game, owner, at) or self._evades(game, seat, owner):
                continue

            if are_hostile(game, seat, owner) or ((seat, at) in game.assaults and self._freebooters(game, seat)):
                yield seat


def _shoot_at_watches(game: Okima, at: Position) -> None:
    """A fleet that controls the system fires once, as at a capital ship from its rear. Damage removes levels (440)."""
    seat = controller(game, at)
    for owner in game.seats:
        watches = game.empires[owner].watches
        if seat and at in watches and are_hostile(game, seat, owner):
            roll, damage = dice_for(game, f"watch|{at}"), 0
            for weapon in (weapon for ship in game.fleet(seat, at) for weapon in sheet_of(game, ship).weapons):
                if weapon.volley and ShipClass.CAPITAL not in weapon.harmless:
                    needed = roll_for(weapon.volley, RANK[ShipClass.CAPITAL]) - 1
                    extra_from = BEST_FACE if Keyword.EXPLOSIVE in weapon.keywords else NEVER
                    hits = sum(hits_of(roll(), needed, extra_from) for _die in range(weapon.volley.dice))
                    damage += hits * (weapon.projectile + weapon.energy)

            level = watches[at] = max(0, watches[at] - damage)
            game.log(
                _(
                    "The watch of {player} in {system} is shot down to level {level}.",
                    player=owner,
                    system=at,
                    level=level,
                )
            )
            if not level:
                del watches[at]
