"""Cards coming into play, being shown and leaving play, and temporary effects running out."""

from collections.abc import Callable, Iterable

from data.cards import CardId
from data.firestorm.words import ATTACHMENTS, CardType, Deed, Duration, Zone
from engine.core.question import Seat
from engine.core.text import _
from engine.firestorm.pieces import Absence, Mark, Phase, Piece, Thing
from engine.firestorm.rules.values import Values
from engine.firestorm.state import Firestorm


def new_piece(game: Firestorm, owner: Seat, card: CardId) -> Piece:
    """An attachment is hidden, unless it has text in brackets, which works whether its owner likes it or not (4.7)."""
    design = game.cards[card]
    is_open = design.type not in ATTACHMENTS or design.has_brackets
    return Piece(
        id=Thing(str(game.next_number())),
        owner=owner,
        card=card,
        type=design.type,
        cost=design.cost.total,
        since=game.turn,
        is_known=is_open,
        is_shown=is_open,
        is_tapped=design.type is CardType.ALIEN_TEC,
    )


def put_into_play(game: Firestorm, owner: Seat, card: CardId) -> Piece:
    piece = new_piece(game, owner, card)
    game.pieces[piece.id] = piece
    return piece


def make_known(game: Firestorm, piece: Piece) -> None:
    if not piece.is_known:
        game.expose(piece.owner)
        piece.is_known, piece.seen_by = True, ()


def show(game: Firestorm, attachments: Iterable[Piece]) -> None:
    for piece in attachments:
        if not piece.is_shown and piece.host:
            make_known(game, piece)
            piece.is_shown = True
            line = _(
                "{player} shows {card} on {host}.", player=piece.owner, card=piece.card, host=game.label(piece.host)
            )
            game.log(line, cards=[piece.card])
            if game.combat:
                game.combat.shown.append(piece.id)


def hide_afresh(game: Firestorm, pieces: Iterable[Piece]) -> list[Piece]:
    """Attachments that have been through a player's hand are mixed, so that none can be followed."""
    by_id = {piece.id: piece for piece in pieces}
    mixed = [by_id[thing] for thing in game.shuffle("attachments", by_id)]
    for piece in mixed:
        piece.is_known = piece.is_shown = game.cards[piece.card].has_brackets
        piece.seen_by = ()

    return mixed


def enter_renumbered(game: Firestorm, piece: Piece) -> None:
    piece.id = Thing(str(game.next_number()))
    game.pieces[piece.id] = piece


def turn_up(game: Firestorm, piece: Piece) -> Piece:
    """The ship that a face-down one proves to be. Any other card is returned as it is."""
    if not piece.is_face_down:
        return piece

    game.reveal()
    stand_in = game.label(piece)
    ship, *carried = game.face_down[piece.owner].pop(piece.id)
    if not game.face_down[piece.owner]:
        del game.face_down[piece.owner]

    del game.pieces[piece.id]
    game.pieces[ship.id], game.turned_up[piece.id] = ship, ship.id
    ship.is_tapped, ship.marks = piece.is_tapped, (*ship.marks, *piece.marks)
    cargo = lay_out(game, carried)

    for ships in game.combat.lists() if game.combat else ():
        ships[:] = [ship.id if each == piece.id else each for each in ships]

    line = _("{stand_in} is {ship}", stand_in=stand_in, ship=game.label(ship))
    game.log(
        _("{line}, loaded with {cargo}.", line=line, cargo=game.labels(cargo)) if cargo else _("{line}.", line=line)
    )
    return ship


def lay_out(game: Firestorm, carried: list[Piece]) -> list[Piece]:
    """Puts back what a ship from the combat hand carries, and returns its cargo."""
    cargo = [piece for piece in carried if game.cards[piece.card].type is CardType.SHIP]
    for piece in carried:
        if piece in cargo:
            game.pieces[piece.id] = piece
        else:
            enter_renumbered(game, piece)

    return cargo


def leave_combat(game: Firestorm, ship: Piece) -> None:
    """Its cargo is unloaded (4.1.3)."""
    for ships in game.combat.lists() if game.combat else ():
        if ship.id in ships:
            ships.remove(ship.id)

    for piece in game.attached_to(ship.id):
        if game.face(piece).type is CardType.SHIP:
            piece.host, piece.type = None, CardType.SHIP


def end_combat(game: Firestorm) -> None:
    combat = game.combat
    if combat is None:
        return

    # 2.4.14
    for ship in game.present([*combat.tractored, *(combat.advancing if combat.has_advanced else ())]):
        ship.is_tapped = True

    for ship in game.present([*combat.attackers]):
        leave_combat(game, turn_up(game, ship))

    for piece in game.present(combat.shown):
        piece.is_shown = False

    game.combat, game.phase = None, Phase.MAIN


def end_hopeless_combat(game: Firestorm) -> None:
    """4.8: it stops at once without its planet, or without ships."""
    if game.combat and not (game.combat.attackers and game.combat.planet in game.pieces):
        end_combat(game)
        game.log(_("The combat is over."))


def dependants(game: Firestorm, piece: Piece) -> list[Piece]:
    """What is destroyed when a card leaves play for good (3.4.2, 3.5, 3.7, 4.6)."""
    return [each for each in game.pieces.values() if piece.id in (each.host, each.site, each.dock, each.target)]


def take_out(game: Firestorm, piece: Piece) -> None:
    """The card is nowhere afterwards. Those underneath it are destroyed."""
    for ships in game.combat.lists() if game.combat else ():
        if piece.id in ships:
            ships.remove(piece.id)

    del game.pieces[piece.id]
    for stowed in piece.underneath:
        game.expose(stowed.owner)
        game.players[stowed.owner].scrap.append(stowed.card)
        game.log(_("{card} is destroyed underneath {host}.", card=stowed.card, host=game.label(piece)))

    piece.underneath = []
    expire(game, lambda mark: mark.until is Duration.SOURCE_LEAVES and mark.source == piece.id)


def put(game: Firestorm, owner: Seat, card: CardId, zone: Zone) -> None:
    """Into any zone that needs no other card. A planet is never held, so it goes on top of its deck instead."""
    player, is_planet = game.players[owner], game.cards[card].is_planet
    deck = player.planets if is_planet else player.resources

    if zone is Zone.HAND and not is_planet:
        player.hand.append(card)
    elif zone is Zone.PLAY:
        put_into_play(game, owner, card)
    elif zone in (Zone.SCRAP, Zone.REMOVED):
        (player.scrap if zone is Zone.SCRAP else player.removed).append(card)
    else:
        deck.insert(0, card)
        if zone is Zone.DECK:
            deck[:] = game.shuffle(f"{owner} deck", deck)


def send_away(game: Firestorm, piece: Piece, mark: Mark) -> None:
    """2.1: it will come back as it is."""
    leave_combat(game, piece)
    gone = [piece, *game.attached_to(piece.id)]
    for each in gone:
        del game.pieces[each.id]

    game.absences.append(Absence(pieces=gone, mark=mark))


def untap(game: Firestorm, pieces: Iterable[Piece]) -> list[Piece]:
    """Returns those that could be untapped."""
    values = Values(game)
    free = [piece for piece in pieces if piece.is_tapped and not piece.dock and not values.forbids(piece, Deed.UNTAP)]
    for piece in free:
        piece.is_tapped = False

    return free


def expire(game: Firestorm, is_over: Callable[[Mark], bool]) -> None:
    for absence in [each for each in game.absences if is_over(each.mark)]:
        game.absences.remove(absence)
        _come_back(game, absence.pieces)

    for piece in game.pieces.values():
        if piece.marks:
            piece.marks = tuple(mark for mark in piece.marks if not is_over(mark))

    for player in game.players.values():
        player.marks = tuple(mark for mark in player.marks if not is_over(mark))


def _come_back(game: Firestorm, pieces: list[Piece]) -> None:
    """What has lost its place meanwhile is destroyed."""
    first = pieces[0]
    waiting = {piece.id for absence in game.absences for piece in absence.pieces}
    needed = (first.host, first.site, first.dock, first.target)
    if all(not each or each in game.pieces or Seat(each) in game.players or each in waiting for each in needed):
        first.since, first.damage, first.shield, first.used = game.turn, 0, 0, ()
        game.pieces |= {piece.id: piece for piece in pieces}
        game.log(_("{thing} comes back.", thing=game.label(first)))
        return

    game.expose(first.owner)
    lost = [held for piece in pieces for held in piece.cards]
    for owner, card in lost:
        game.players[owner].scrap.append(card)

    game.log(_("Destroyed: {things}.", things=[card for _owner, card in lost]))


def empty_pools(game: Firestorm) -> None:
    for player in game.players.values():
        player.tp = player.ep = 0


def regenerate(game: Firestorm) -> None:
    """2.3.8."""
    for piece in game.pieces.values():
        piece.damage = piece.shield = 0

    game.fallen = {}
    expire(game, lambda mark: mark.until is Duration.REGENERATION)
    empty_pools(game)
