"""Promissory notes that lie face up until their holder turns on their owner."""

from engine.core.abilities.triggers import After
from engine.core.procedure import Next, step
from engine.ti4.rules.promissory_notes import ReceiveNote
from engine.ti4.rules.tactical_action import Activation
from engine.ti4.sources import Note, NoteInPlay
from engine.ti4.state import Game


class PlayedOnReceipt(Note, abstract=True):
    """It cannot be kept in hand, so whenever its owner hands over a note, the table learns whether it was this one."""

    window = After(ReceiveNote)
    optional = False
    at_once = True

    def applies(self, game: Game, received: ReceiveNote) -> bool:
        return (received.giver, received.player) == (self.owner, self.player)

    def is_held(self, game: Game) -> bool:
        return True

    @step
    def begin(self, game: Game) -> Next:
        received = game.within(ReceiveNote)
        if received.note != self.id:
            game.note_suspects[self.id] = [seat for seat in game.note_suspects[self.id] if seat != self.player]
            self.abandon()
            return None

        received.show_note(game)
        return super().begin(game)


class Pact(NoteInPlay, abstract=True):
    """Goes back when its holder activates a system with any of its owner's units."""

    window = After(Activation)
    quiet = True

    def applies(self, game: Game, activation: Activation) -> bool:
        return activation.player == self.player and bool(game.units_in(activation.system, self.owner))

    @step
    def resolve(self, game: Game) -> Next:
        self.give_back(game)
        return None
