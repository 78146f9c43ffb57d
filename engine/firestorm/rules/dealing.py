"""Dealing combat damage: group by group, and then at the planet (4.1.9)."""

from collections.abc import Collection, Sequence

from pydantic import Field

from data.cards import CardId
from data.firestorm.words import Keyword
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Answer, Option, Seat
from engine.core.text import _
from engine.firestorm.orders.habits import Matter, habit
from engine.firestorm.pieces import Piece, Thing
from engine.firestorm.rules import damage
from engine.firestorm.rules.asking import Combine, all_of, each_once, pairs_of
from engine.firestorm.rules.values import Values
from engine.firestorm.state import Firestorm
from engine.firestorm.topics import Rule, Topic


def deadliest(values: Values, total: int, foes: Sequence[Piece], first: Collection[CardId] = ()) -> Answer:
    """Destroys the dearest ships that it can. What is left over goes on the first of them, against luck stones."""
    ranked = sorted(foes, key=lambda foe: (foe.card not in first, -foe.cost - foe.boosts, values.lethal(foe)))
    hits: Answer = {}
    for foe in ranked:
        if values.lethal(foe) <= total:
            hits[foe.id] = values.lethal(foe)
            total -= hits[foe.id]

    if total and ranked:
        spare = next(iter(hits), ranked[0].id)
        hits[spare] = hits.get(spare, 0) + total

    return hits


def is_outgunned(game: Firestorm, values: Values, ship: Piece) -> bool:
    foes = game.present(game.combat.foes_of(ship.id)) if game.combat else []
    return sum(map(values.firepower, foes)) >= values.lethal(ship)


class Exchange(Procedure):
    """Two sides deal their damage at the same time. The defenders may be the planet."""

    attackers: list[Thing]
    defenders: list[Thing]
    hits: dict[Thing, int] = Field(default_factory=dict)

    @step
    def attacker_aims(self, game: Firestorm) -> None:
        self._aim(game, self.attackers, self.defenders)

    @step
    def defender_aims(self, game: Firestorm) -> None:
        self._aim(game, self.defenders, self.attackers)

    @step
    def fire(self, game: Firestorm) -> Next:
        return damage.Damage(hits=dict(self.hits), by_combat=True) if self.hits else None

    def _aim(self, game: Firestorm, side: list[Thing], other_side: list[Thing]) -> None:
        combat = game.combat
        own, foes = game.present(side), game.present(other_side)
        if not (combat and own and foes):
            return

        seat, values = own[0].owner, Values(game)
        caught = self.ask(_tractoring(game, values, own, [foe for foe in foes if foe.id != combat.planet]))
        total = sum(map(values.firepower, own))
        hits = self.ask(_dealing(game, values, seat, total, foes))

        self.hits |= dict(sorted(hits.items()))
        for piece in own:
            if hits and values.firepower(piece):
                game.note_effect(piece.card)

        for ship, foe in sorted(caught):
            combat.tractored.append(foe)
            game.log(_("{ship} catches {target} in a tractor beam.", ship=game.label(ship), target=game.label(foe)))


def _tractoring(game: Firestorm, values: Values, own: list[Piece], foes: list[Piece]) -> Combine[tuple[Thing, Thing]]:
    ships = [ship.id for ship in own if not ship.is_tapped and Keyword.TRACTOR_BEAM in values.keywords(ship)]
    toughest = [foe.id for foe in sorted(foes, key=values.lethal, reverse=True)]
    return Combine(
        seat=own[0].owner,
        topic=Topic.TRACTOR,
        prompt=_("Use tractor beams?"),
        rule=Rule.DAMAGE,
        options=pairs_of(game, [(ship, foe) for ship in ships for foe in toughest]),
        most=len(ships),
        decline=_("Use none"),
        suggestion=all_of(f"{ship}/{foe}" for ship, foe in zip(ships, toughest, strict=False)),
        clash=each_once(game),
    )


def _dealing(game: Firestorm, values: Values, seat: Seat, total: int, foes: list[Piece]) -> Allocate[Thing]:
    """4.8: nobody has to deal damage."""
    options = [
        Option(foe.id, foe.id, game.label(foe), _("{amount} destroy it", amount=values.lethal(foe)), most=total)
        for foe in foes
        if total
    ]
    return Allocate(
        seat=seat,
        topic=Topic.DEAL,
        about=(foes[0].id,),
        prompt=_("Deal up to {amount} damage", amount=total),
        rule=Rule.DAMAGE,
        options=options,
        most=total,
        decline=_("Hold fire"),
        suggestion=deadliest(values, total, foes, habit(game, seat, Matter.DEALING).cards),
        incidental=len(foes) == 1,
    )
