"""Damage, its prevention, and destruction (3.6, 4.1.9, 4.5)."""

from collections.abc import Collection
from dataclasses import replace

from pydantic import Field

from data.cards import CardId
from data.firestorm.words import PLANETS, Keyword, Point
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Answer, Choose, Option, Seat
from engine.core.text import _
from engine.firestorm.pieces import Piece, Thing, TimePoint
from engine.firestorm.rules import playing, time_points, zones
from engine.firestorm.rules.asking import pairs_of
from engine.firestorm.rules.scoring import reward_conquest
from engine.firestorm.rules.values import Values
from engine.firestorm.state import Firestorm
from engine.firestorm.topics import Rule, Topic


class Damage(Procedure):
    """All of it is dealt at once. What it destroys goes together with the `doomed`."""

    hits: dict[Thing, int]
    doomed: list[Thing] = Field(default_factory=list)
    by_combat: bool = False

    @step
    def threaten(self, game: Firestorm) -> Next:
        hits = {piece.id: amount for thing, amount in self.hits.items() if amount and (piece := game.piece(thing))}
        for piece in game.present(hits):
            game.log(_("{amount} damage comes at {thing}.", amount=hits[piece.id], thing=game.label(piece)))
            _show_what_saves(game, piece, hits[piece.id])

        subjects = [playing.snapshot(piece) for piece in game.present(hits)]
        game.time_points.append(TimePoint(point=Point.DAMAGED, subjects=subjects, hits=hits, by_combat=self.by_combat))
        return time_points.Respond() if hits else None

    @step
    def deal(self, game: Firestorm) -> Next:
        hits, values = game.time_points.pop().hits, Values(game)
        for piece in game.present(hits):
            prevented = min(piece.shield, hits[piece.id])
            if hits[piece.id] >= values.lethal(piece):
                self.doomed.append(piece.id)
                if self.by_combat and piece.type in PLANETS:
                    reward_conquest(game, piece)

            piece.shield -= prevented
            piece.damage += hits[piece.id] - prevented

        return Destroy(doomed=[*self.doomed]) if self.doomed else None


def _show_what_saves(game: Firestorm, piece: Piece, amount: int) -> None:
    """Hidden attachments are shown if they save their host, unless their owner leaves them unused (3.7)."""
    covered = [each for each in game.attached_to(piece.id) if not each.is_shown]
    values = Values(game)
    missing = amount + 1 - values.lethal(piece)
    if not covered or missing <= 0:
        return

    game.expose(piece.owner)
    bonuses = {each.id: _defence_from(game, values, each) for each in covered if not each.is_unused}
    helpful = [each for each in covered if bonuses.get(each.id, 0) > 0]
    if sum(bonuses[each.id] for each in helpful) >= missing:
        zones.show(game, next(([each] for each in helpful if bonuses[each.id] >= missing), helpful))


def _defence_from(game: Firestorm, values: Values, attachment: Piece) -> int:
    return game.cards[attachment.card].defence if values.suits_its_host(attachment) else 0


class Destroy(Procedure):
    doomed: list[Thing]

    @step
    def destroy(self, game: Firestorm) -> Next:
        falling = {(piece := zones.turn_up(game, each)).id: piece for each in game.present(dict.fromkeys(self.doomed))}
        unchecked = list(falling.values())
        while unchecked:
            further = [each for each in zones.dependants(game, unchecked.pop()) if each.id not in falling]
            falling |= {each.id: each for each in further}
            unchecked += further

        if not falling:
            return None

        for piece in falling.values():
            zones.make_known(game, piece)

        game.log(_("Destroyed: {things}.", things=game.labels(falling.values())))
        for piece in falling.values():
            zones.take_out(game, piece)
            game.players[piece.owner].scrap.append(piece.card)
            game.fallen[piece.id] = replace(playing.snapshot(piece), type=game.cards[piece.card].type)

        subjects = [replace(game.fallen[thing]) for thing in falling]
        return time_points.Reach(time_point=TimePoint(point=Point.DESTROYED, subjects=subjects))


def threatened(game: Firestorm, seat: Seat) -> dict[Thing, int]:
    """How much less damage each card of a player would just survive."""
    hits, values = game.time_points[-1].hits, Values(game)
    excess = {
        piece.id: hits[piece.id] + 1 - values.lethal(piece) for piece in game.present(hits) if piece.owner == seat
    }
    return {thing: amount for thing, amount in excess.items() if amount > 0}


def is_precious(piece: Piece, ships: Collection[CardId]) -> bool:
    return piece.type in PLANETS or piece.card in ships


def saving(game: Firestorm, seat: Seat, most: int, ships: Collection[CardId] = ()) -> Answer:
    """The stones that save a player's planets and these ships."""
    left, spent = min(most, game.players[seat].stones), {}
    for thing, needed in threatened(game, seat).items():
        if needed <= left and is_precious(game.pieces[thing], ships):
            spent[str(thing)] = needed
            left -= needed

    return spent


class SpendStones(Procedure):
    player: Seat

    @step
    def spend(self, game: Firestorm) -> None:
        hits, player = game.time_points[-1].hits, game.players[self.player]
        hit = [piece for piece in game.present(hits) if hits[piece.id]]
        own = [piece.card for piece in hit if piece.owner == self.player]
        spent = self.ask(
            Allocate(
                seat=self.player,
                topic=Topic.STONES,
                prompt=_("Each luck stone prevents 1 damage"),
                rule=Rule.STONES,
                options=[Option(each.id, each.id, game.label(each), most=hits[each.id]) for each in hit],
                most=player.stones,
                suggestion=saving(game, self.player, player.stones, own) or None,
            )
        )

        for thing, stones in spent.items():
            hits[thing] -= stones
            player.stones -= stones
            line = _(
                "{player} prevents {amount} damage to {thing} with luck stones.",
                player=self.player,
                amount=stones,
                thing=game.label(thing),
            )
            game.log(line)


def covers(game: Firestorm, seat: Seat) -> list[tuple[Thing, Thing]]:
    """Each ship with formation flight, with each mate whose combat damage it could take."""
    combat, point = game.combat, game.time_points[-1]
    if not (combat and point.by_combat):
        return []

    values = Values(game)
    ships = (
        ship for ship in game.ships(seat) if ship.id in combat and ship.id not in combat.escorts and not ship.is_tapped
    )
    escorts = [ship.id for ship in ships if Keyword.FORMATION_FLIGHT in values.keywords(ship)]
    return [(escort, mate) for escort in escorts for mate in combat.mates_of(escort) if point.hits.get(mate)]


class Cover(Procedure):
    """Formation flight."""

    player: Seat

    @step
    def redirect(self, game: Firestorm) -> None:
        escort, mate = self.pick(
            Choose(
                seat=self.player,
                topic=Topic.COVER,
                prompt=_("Which ship takes whose damage?"),
                rule=Rule.DAMAGE,
                options=pairs_of(game, covers(game, self.player)),
            )
        )

        point = game.time_points[-1]
        if escort not in point.hits:
            point.subjects.append(playing.snapshot(game.pieces[escort]))

        point.hits[escort] = point.hits.get(escort, 0) + point.hits.pop(mate)
        point.subjects = [piece for piece in point.subjects if piece.id != mate]
        if game.combat:
            game.combat.escorts.append(escort)
        game.log(_("{escort} takes the damage of {mate}.", escort=game.label(escort), mate=game.label(mate)))
