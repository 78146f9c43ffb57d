"""What a question is about."""

from enum import StrEnum, auto

from engine.core.topics import BaseTopic


class Topic(BaseTopic):
    LIST = auto()
    """Which action to add to a list."""
    STRIKE = auto()
    BONUS = auto()
    """Which way to use one."""

    # The particulars of an entry. It has each at most once.
    WHAT = auto()
    WHICH = auto()
    WHOM = auto()
    WHERE = auto()
    ORIGIN = auto()
    VIA = auto()
    UNIT = auto()
    UNITS = auto()
    AMOUNT = auto()
    LEVEL = auto()
    GIVE = auto()
    TAKE = auto()
    PAYMENT = auto()
    DISCOUNT = auto()
    SWITCHES = auto()

    CONSENT = auto()
    BUY_VOTES = auto()
    VOTE = auto()
    ABSTENTIONS = auto()

    MANOEUVRE = auto()
    FACING = auto()
    ATTACK = auto()


class Rule(StrEnum):
    """What a question or a refusal cites."""

    LISTS = auto()
    RESEARCH = auto()
    LAWS = auto()
    TREATIES = auto()
    WAR = auto()
    SPACE_BATTLES = auto()
