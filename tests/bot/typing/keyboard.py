"""One player of a scene, typing commands into one draft."""

import pytest

from bot.games.ti4.module import MODULE
from bot.typing.typist import Typist
from engine.core.question import Refusal


class Keyboard:
    def __init__(self, actor):
        self.scene, self.seat = actor.scene, actor.seat
        self.typist = None

    @property
    def answers(self):
        return list(self.typist.draft.answers) if self.typist else []

    @property
    def last(self):
        return self.answers[-1]

    @property
    def remarks(self):
        return " ".join(map(self.scene.words, self.typist.remarks))

    def type(self, command, *words):
        typist = Typist(MODULE.dialect, self.scene.game, self.seat, self.answers)
        command(typist, *words)
        self.typist = typist
        return self

    def refused(self, error, command, *words):
        """The reason, which must come with this kind of error."""
        with pytest.raises(Refusal) as refused:
            self.type(command, *words)

        assert refused.type is error, self.scene.words(refused.value.reason)
        return self.scene.words(refused.value.reason)

    def confirm(self):
        self.scene.submit(self.typist.draft.command())
        self.typist = None
