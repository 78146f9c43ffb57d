"""What this game's questions are about."""

from enum import auto

from engine.core.topics import BaseTopic


class Topic(BaseTopic):
    TILE = auto()
    PLACE_TILE = auto()
    BURY = auto()
    CLAIM_SYSTEM = auto()
    DEPLOY = auto()
    STRATEGY_CARD = auto()
    BONUS = auto()
    ACTION = auto()
    MODE = auto()
    """Which of a card's alternatives."""

    ACTIVATE = auto()
    TRANSFER = auto()
    MOVE = auto()
    LOAD = auto()
    PATROL = auto()
    FIRE = auto()
    RETREAT = auto()
    CASUALTIES = auto()
    LAND = auto()
    STOW = auto()
    BOMBARD = auto()
    INVADE = auto()
    PRODUCE = auto()
    PAY = auto()
    REMOVE = auto()

    BOARD = auto()
    POST_LEADERS = auto()
    PASSAGE = auto()
    CAPTIVE = auto()
    CAPTURE = auto()
    PROBE = auto()
    RAZE = auto()
    FREE_UNIT = auto()
    SABOTAGE_RUN = auto()
    SWEEP = auto()
    HIGH_ALERT = auto()

    COUNTERS = auto()
    BUY_COUNTERS = auto()
    REFRESH = auto()
    EXHAUST = auto()
    PLACE = auto()
    DISCARD = auto()
    RESEARCH = auto()
    NEGOTIATE = auto()
    APPROVE = auto()
    GIVE = auto()
    CALL_VOTE = auto()
    AGENDA = auto()
    VOTE = auto()
    BREAK_TIE = auto()
    NEXT_AGENDA = auto()

    NEXT_OBJECTIVE = auto()
    REFRESH_ABILITY = auto()
    SCORE = auto()
    REDISTRIBUTE = auto()
    BREAK_AGREEMENT = auto()
    SCUTTLE = auto()
