"""What a visit leads on to. The panel puts it before a player, and simulated people answer it."""

from dataclasses import dataclass

from engine.core.question import Answer
from engine.core.text import Text


@dataclass(frozen=True)
class Lead:
    """An order that a player could usefully give now that they are here. They are free to leave it."""

    kind: str
    """Its id among the kinds of order, such as `plan/turn`."""
    invitation: Text

    @property
    def path(self) -> list[Answer]:
        """The answers with which its draft begins."""
        return [{self.kind: 1}]
