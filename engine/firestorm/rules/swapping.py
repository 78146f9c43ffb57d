"""Moving attachments and +1/+1 counters between ships that a player has taken into their hand (2.3.2, 2.4.4)."""

from collections import Counter
from dataclasses import dataclass
from typing import TypeAlias

from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Option, Refusal, Seat
from engine.core.text import Text, _
from engine.firestorm.pieces import Piece, Thing
from engine.firestorm.rules import damage, zones
from engine.firestorm.rules.requirements import MOST_ATTACHMENTS
from engine.firestorm.state import Firestorm
from engine.firestorm.topics import Rule, Topic

Shift: TypeAlias = tuple[Thing, Thing | None]
"""An attachment, or a ship for one of its counters; and the ship that it goes to, if any."""


@dataclass
class Outfit:
    """Where everything is, or would be."""

    hosts: dict[Thing, Thing | None]
    boosts: Counter[Thing | None]

    @classmethod
    def of(cls, game: Firestorm, ships: list[Piece]) -> "Outfit":
        hosts = {piece.id: piece.host for ship in ships for piece in game.attached_to(ship.id)}
        return cls(hosts, Counter({ship.id: ship.boosts for ship in ships}))

    def after(self, shifts: dict[Shift, int]) -> "Outfit":
        moved = Outfit(dict(self.hosts), self.boosts.copy())
        for (thing, ship), count in shifts.items():
            if thing in self.hosts:
                moved.hosts[thing] = ship
            else:
                moved.boosts[thing] -= count
                moved.boosts[ship] += count

        return moved

    def is_bare(self, ship: Thing) -> bool:
        return not self.boosts[ship] and ship not in self.hosts.values()


def shifting(game: Firestorm, seat: Seat, ships: list[Piece], occasion: Text | None = None) -> Allocate[Shift]:
    """With an occasion it is for a combat hand, from which attachments may be left over."""
    outfit = Outfit.of(game, ships)
    goals: list[Thing | None] = [ship.id for ship in ships if len(ships) > 1]
    goals += [None] if occasion and any(game.face(ship).cargo for ship in ships) else []

    def option(thing: Thing, name: Text, goal: Thing | None, most: int) -> Option[Shift]:
        label = _("{one} → {other}", one=name, other=game.label(goal) if goal else _("scrap heap"))
        return Option(f"{thing}/{goal or 'scrap'}", (thing, goal), label, most=most)

    options = []
    for ship in ships:
        for goal in (goal for goal in goals if goal != ship.id):
            for piece in game.attached_to(ship.id):
                name = _("{card} on {host}", card=piece.card, host=game.label(ship))
                options.append(option(piece.id, name, goal, 1))
            if ship.boosts:
                name = _("{card} on {host}", card=_("+1/+1 counter"), host=game.label(ship))
                options.append(option(ship.id, name, goal, ship.boosts))

    def too_much(shifts: dict[Shift, int]) -> Refusal | None:
        taken = Counter(thing for (thing, _goal), count in shifts.items() for _each in range(count))
        is_overdrawn = any(
            count > (1 if thing in outfit.hosts else outfit.boosts[thing]) for thing, count in taken.items()
        )
        return Refusal(_("Each attachment and counter can move only once."), Rule.ATTACHMENTS) if is_overdrawn else None

    def too_little(shifts: dict[Shift, int]) -> Refusal | None:
        carried = Counter(filter(None, outfit.after(shifts).hosts.values()))
        is_overloaded = max(carried.values(), default=0) > MOST_ATTACHMENTS
        return Refusal(_("A ship carries 2 attachments at most."), Rule.ATTACHMENTS) if is_overloaded else None

    return Allocate(
        seat=seat,
        topic=Topic.SWAP,
        about=("combat",) if occasion else (),
        prompt=_("Move attachments between your ships?"),
        rule=Rule.ATTACHMENTS,
        options=options,
        decline=_("Leave them as they are"),
        incidental=True,
        occasion=occasion,
        too_much=too_much,
        too_little=too_little,
    )


def refit(game: Firestorm, ships: list[Piece], outfit: Outfit) -> list[Piece]:
    """Takes the attachments out of play, hidden and mixed, each with its new host. Those without one stay behind."""
    for ship in ships:
        ship.boosts = outfit.boosts[ship.id]

    kept = [thing for thing, host in outfit.hosts.items() if host]
    for thing in kept:
        game.pieces[thing].host = outfit.hosts[thing]

    mixed = zones.hide_afresh(game, game.present(kept))
    for thing in kept:
        del game.pieces[thing]

    return mixed


def orphans(game: Firestorm) -> list[Thing]:
    """The cards whose fixed target was an attachment that can no longer be told from the others."""
    hidden = {piece.id for carried in game.face_down.values() for pieces in carried.values() for piece in pieces[:1]}
    cargo = {
        piece.id for each in game.face_down.values() for pieces in each.values() for piece in pieces if piece.is_known
    }
    there = {*game.pieces, *game.seats, *hidden, *cargo}
    return [piece.id for piece in game.pieces.values() if piece.target and piece.target not in there]


class Swap(Procedure):
    player: Seat

    @step
    def swap(self, game: Firestorm) -> Next:
        ships = [ship for ship in game.ships(self.player) if not ship.is_tapped]
        shifts = self.ask(shifting(game, self.player, ships))
        if not shifts:
            return None

        for piece in refit(game, ships, Outfit.of(game, ships).after(shifts)):
            zones.enter_renumbered(game, piece)

        game.log(_("{player} moves attachments between ships.", player=self.player))
        return damage.Destroy(doomed=orphans(game))
