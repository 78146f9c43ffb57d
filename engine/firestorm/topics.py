"""What Firestorm's questions are about, and the rules that they cite."""

from enum import StrEnum, auto

from engine.core.topics import BaseTopic


class Topic(BaseTopic):
    PACE = auto()
    RETRIEVE = auto()
    SWAP = auto()
    DRAW_PLANET = auto()
    REJECT = auto()
    DRAW = auto()
    MAIN = auto()
    LAST_TURN = auto()
    HAND_LIMIT = auto()
    PRIORITY = auto()
    VETO = auto()
    X = auto()
    TARGETS = auto()
    PAY = auto()
    FROM_HAND = auto()
    TRIGGER = auto()
    BRANCH = auto()
    MAY_PAY = auto()
    SEARCH = auto()
    SACRIFICE = auto()
    FILL_POOL = auto()
    REQUEST = auto()
    TRANSFER = auto()
    ATTACHMENTS = auto()
    STONES = auto()
    COVER = auto()
    PLANET = auto()
    ATTACKERS = auto()
    CARGO = auto()
    GROUP = auto()
    FACE_UP = auto()
    DEFENDER = auto()
    DEFENDERS = auto()
    SCAN = auto()
    BLOCK = auto()
    ADVANCE = auto()
    SPECIALS = auto()
    SABOTAGE = auto()
    NEXT_GROUP = auto()
    TRACTOR = auto()
    DEAL = auto()

    @property
    def is_a_chance_to_react(self) -> bool:
        return self in (Topic.PRIORITY, Topic.VETO)


class Rule(StrEnum):
    DECKS = auto()
    WINNING = auto()
    TURN = auto()
    PAYING = auto()
    STACK = auto()
    TARGETS = auto()
    ATTACHMENTS = auto()
    COMBAT = auto()
    SPECIALS = auto()
    DAMAGE = auto()
    SACRIFICE = auto()
    STONES = auto()
    TEAMS = auto()
    PRIORITY = auto()
