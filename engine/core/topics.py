"""What a question is about. Computer players, orders, panels and typed commands tell questions apart by it."""

from enum import StrEnum, auto


class BaseTopic(StrEnum):
    """A game lists its own in a subclass. The values are stored with answers, so they are part of the save format."""

    @property
    def is_a_chance_to_react(self) -> bool:
        """Whether the clock may pass on it, as on `CoreTopic.REACT`."""
        return False


class CoreTopic(BaseTopic):
    REACT = auto()
    FIRST_EFFECT = auto()
    FOLLOW = auto()
    """Whether to join in what another player does. The clock may pass on this, as on a reaction."""
    TARGET = auto()
    """One thing to be named, where that needs no topic of its own."""
    ASIDE = auto()
    """What a seat may do without being asked."""
    ORDERS = auto()
    """The kind of order to give."""
    ORDER = auto()
    """A detail of an order."""
    BRIEFING = auto()
