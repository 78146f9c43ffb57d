"""Which things a card's filter means (1.6, 3.2.1)."""

from collections.abc import Collection

from data.cards import CardId
from data.firestorm.designs import Ability, Design, Limit
from data.firestorm.phrases import Filter
from data.firestorm.words import CardType, Side, Sort
from engine.core.question import Seat
from engine.firestorm.pieces import Piece, Thing
from engine.firestorm.state import Firestorm


def owners_meant(game: Firestorm, seat: Seat, wanted: Filter) -> list[Seat]:
    """A partner's cards are neither one's own nor an enemy's (4.9.2)."""
    if wanted.sacrifice or wanted.side is Side.OWN:
        return [seat]

    return game.enemies_of(seat) if wanted.side is Side.ENEMY else game.seats


def is_of_the_sort(design: Design, wanted: Filter) -> bool:
    return design.type in wanted.types and _has_qualities(design, wanted)


def _has_qualities(design: Design, wanted: Filter) -> bool:
    return wanted.size in (None, design.size) and wanted.colour in (None, design.colour)


def fits(game: Firestorm, piece: Piece, wanted: Filter, owners: Collection[Seat]) -> bool:
    """A card that is not known has no class and no colour."""
    if piece.type not in wanted.types or piece.owner not in owners:
        return False

    if (wanted.size or wanted.colour) and not (piece.is_known and _has_qualities(game.face(piece), wanted)):
        return False

    return (
        wanted.tapped in (None, piece.is_tapped)
        and (piece.is_face_down or not wanted.face_down)
        and (piece.dock is not None or not wanted.docked)
        and (is_fighting(game, piece) or not wanted.fighting)
    )


def is_fighting(game: Firestorm, piece: Piece) -> bool:
    return game.combat is not None and piece.id in game.combat


def matching(game: Firestorm, seat: Seat, wanted: Filter, owners: Collection[Seat] | None = None) -> list[Thing]:
    owners = owners_meant(game, seat, wanted) if owners is None else owners
    if wanted.is_of_players:
        return [Thing(owner) for owner in owners if wanted.what is Sort.PLAYER or owner in game.active]

    if wanted.what is Sort.EFFECT:
        return [use.id for use in reversed(game.effects) if use.player in owners]

    if wanted.scrapped:
        scrapped = ((owner, card) for owner in owners for card in dict.fromkeys(game.players[owner].scrap))
        return [in_scrap(owner, card) for owner, card in scrapped if is_of_the_sort(game.cards[card], wanted)]

    return [piece.id for piece in game.pieces.values() if fits(game, piece, wanted, owners)]


def targetable(game: Firestorm, seat: Seat, wanted: Filter, ability: Ability | None = None) -> list[Thing]:
    owners = owners_meant(game, seat, wanted)
    if ability and wanted.side is Side.ENEMY and _is_for_an_enemy_phase(game, seat, ability):
        owners = [owner for owner in owners if owner in game.active]

    things = matching(game, seat, wanted, owners)
    if not wanted.types or wanted.scrapped:
        return things

    pieces = (piece for piece in game.present(things) if wanted.face_down or not piece.is_face_down)
    return [piece.id for piece in pieces if not wanted.sacrifice or can_be_sacrificed(game, piece)]


def _is_for_an_enemy_phase(game: Firestorm, seat: Seat, ability: Ability) -> bool:
    """4.9.1: it is then aimed at the opponent whose turn it is."""
    fitting = [limit for limit in ability.limits if is_now(game, seat, limit)]
    return bool(fitting) and all(limit.whose is Side.ENEMY for limit in fitting)


def can_be_sacrificed(game: Firestorm, piece: Piece) -> bool:
    """4.2."""
    return piece.host is not None or (not piece.is_tapped and is_crewed(game, piece) and not is_fighting(game, piece))


def is_crewed(game: Firestorm, piece: Piece) -> bool:
    """3.6: a ship has to have been in play when the turn began."""
    return piece.since < game.turn or piece.type is not CardType.SHIP


def is_now(game: Firestorm, seat: Seat, limit: Limit) -> bool:
    if limit.phase and limit.phase.value != game.phase.value:
        return False

    if limit.whose is Side.OWN:
        return seat == game.combat.attacker if game.combat else seat in game.active

    return limit.whose is Side.ANY or any(each not in game.team_of(seat) for each in game.active)


def is_in_time(game: Firestorm, seat: Seat, ability: Ability) -> bool:
    return not ability.limits or any(is_now(game, seat, limit) for limit in ability.limits)


def in_scrap(owner: Seat, card: CardId) -> Thing:
    return Thing(f"scrap/{owner}/{card}")


def scrapped_card(game: Firestorm, thing: Thing) -> tuple[Seat, CardId] | None:
    """Whose card it is, and which, while it lies there."""
    if not thing.startswith("scrap/"):
        return None

    _zone, owner, card = thing.split("/")
    return (Seat(owner), CardId(card)) if card in game.players[Seat(owner)].scrap else None


def exists(game: Firestorm, thing: Thing) -> bool:
    is_there = game.piece(thing) or Seat(thing) in game.seats or scrapped_card(game, thing)
    return bool(is_there) or any(use.id == thing for use in game.effects)


def owner_of(game: Firestorm, thing: Thing) -> Seat | None:
    if piece := game.piece(thing) or game.fallen.get(thing):
        return piece.owner

    if scrapped := scrapped_card(game, thing):
        return scrapped[0]

    return (
        Seat(thing)
        if Seat(thing) in game.players
        else next((use.player for use in game.effects if use.id == thing), None)
    )
