"""Promissory notes, and what the table can tell of where they are (rule 85)."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from data.ti4 import Box, CardId
from engine.core.abilities.queries import Permission, is_modified, settle
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.core.text import _
from engine.core.visibility import Owners, Private, Public
from engine.ti4.state import HIDDEN, Game
from engine.ti4.timing import Event

PROMISSORY_NOTE = "promissory_note"


@cache
def note_of(card: CardId, owner: Seat) -> CardId:
    return CardId(f"{card}/{owner}")


def faction_notes(box: Box, owner: Seat) -> list[CardId]:
    return [note_of(card, owner) for card in box.factions[owner].notes]


def owner_of(note: CardId) -> Seat:
    return Seat(note.partition("/")[2])


def friends_of(game: Game, player: Seat) -> list[Seat]:
    """The others whose notes are in a player's play area, or under one of their planets."""
    notes = [
        card for card, planet in game.attachments.items() if owner_of(card) and game.planets[planet].owner == player
    ]
    notes += [
        note for note in game.players[player].notes_in_play if game.box.notes[CardId(note.partition("/")[0])].face_up
    ]
    return [owner for owner in dict.fromkeys(map(owner_of, notes)) if owner != player]


def might_hold(game: Game, player: Seat) -> list[CardId]:
    """The notes that could be in a player's hand, by public facts."""
    if not game.players[player].notes:
        return []

    return [note for note, suspects in game.note_suspects.items() if player in suspects]


@dataclass
class MayReceive(Permission):
    player: Seat
    note: CardId


def receivable(game: Game, player: Seat, notes: Iterable[CardId]) -> list[CardId]:
    """Those of these notes that a player can be given."""
    if not is_modified(game, MayReceive):
        return list(notes)

    return [note for note in notes if settle(game, MayReceive(player, note))]


def _pick_up(game: Game, note: CardId) -> None:
    for player in game.players.values():
        for place in (player.notes, player.notes_in_play):
            if note in place:
                place.remove(note)


def put_in_play(game: Game, player: Seat, note: CardId) -> None:
    _pick_up(game, note)
    game.players[player].notes_in_play.append(note)
    game.note_suspects[note] = []


def return_note(game: Game, note: CardId) -> None:
    """Give a note back to its owner, for all to see."""
    owner = owner_of(note)
    _pick_up(game, note)
    game.players[owner].notes.append(note)
    game.note_suspects[note] = [owner]


def box_notes(game: Game, owner: Seat) -> None:
    """Take all of a player's own notes out of the game (85.7)."""
    for note in [note for note in game.note_suspects if owner_of(note) == owner]:
        _pick_up(game, note)
        del game.note_suspects[note]


class ReceiveNote(Event):
    """A note passes face down from one hand to another."""

    player: Seat
    giver: Seat
    note: Private[CardId]
    suspects_before: Public[dict[CardId, list[Seat]] | None] = None

    @step
    def receive(self, game: Game) -> Next:
        self.suspects_before = {note: list(suspects) for note, suspects in game.note_suspects.items()}
        for note in might_hold(game, self.giver):
            if self.player not in game.note_suspects[note]:
                game.note_suspects[note].append(self.player)

        # In the receiver's rehearsal, the giver's hand is face down.
        hand = game.players[self.giver].notes
        hand.remove(HIDDEN if HIDDEN in hand else self.note)
        game.players[self.player].notes.append(self.note)
        game.hand_grows(self.player)

        game.log(_("{player} gives {receiver} a promissory note.", player=self.giver, receiver=self.player))
        game.tell(self.player, _("You get {card} from {player}.", card=self.note, player=self.giver), cards=[self.note])
        return None

    def show_note(self, game: Game) -> None:
        """The note has been turned face up, so it was none of the others."""
        game.note_suspects = self.suspects_before or game.note_suspects

    def known_to(self) -> Owners:
        return self.player, self.giver
