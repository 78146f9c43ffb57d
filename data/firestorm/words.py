"""Every word that a card may use. They are stored with running games, so none is ever renamed."""

from enum import StrEnum, auto


class Colour(StrEnum):
    GREEN = auto()
    BLUE = auto()
    YELLOW = auto()
    RED = auto()
    VIOLET = auto()


class CardType(StrEnum):
    BASE = auto()
    INDUSTRY = auto()
    RESOURCE = auto()
    ALIEN_PLANET = auto()
    SHIP = auto()
    SHIP_ATTACHMENT = auto()
    PLANET_ATTACHMENT = auto()
    INSTANT = auto()
    INTERRUPT = auto()
    PHENOMENON = auto()
    ALIEN_TEC = auto()


PLANETS = frozenset({CardType.BASE, CardType.INDUSTRY, CardType.RESOURCE, CardType.ALIEN_PLANET})
ATTACHMENTS = frozenset({CardType.SHIP_ATTACHMENT, CardType.PLANET_ATTACHMENT})
EFFECT_CARDS = frozenset({CardType.INSTANT, CardType.INTERRUPT})
FIGHTERS = PLANETS | {CardType.SHIP}


class Sort(StrEnum):
    """What a filter can ask for besides one type of card."""

    CARD = auto()
    PLANET = auto()
    ATTACHMENT = auto()
    PLAYER = auto()
    ACTIVE_PLAYER = auto()
    EFFECT = auto()


class Keyword(StrEnum):
    SCANNER1 = auto()
    SCANNER2 = auto()
    TRACTOR_BEAM = auto()
    FORMATION_FLIGHT = auto()
    DECOY = auto()
    SABOTAGE = auto()
    EMP = auto()
    KAMIKAZE = auto()


class Side(StrEnum):
    ANY = auto()
    OWN = auto()
    ENEMY = auto()


class Resource(StrEnum):
    TP = auto()
    EP = auto()


class EffectPhase(StrEnum):
    EVENT = auto()
    MAIN = auto()
    K1 = auto()
    K2 = auto()
    K3 = auto()


class Point(StrEnum):
    """A time point."""

    STACKED = auto()
    PLAYED = auto()
    ATTACKED = auto()
    DAMAGED = auto()
    DESTROYED = auto()
    PHASE_START = auto()
    TURN_END = auto()


POINTS_WITH_A_SUBJECT = frozenset({Point.PLAYED, Point.ATTACKED, Point.DAMAGED, Point.DESTROYED})


class Kind(StrEnum):
    """Of an ability."""

    INSTANT = auto()
    INTERRUPT = auto()
    GAME = auto()
    PERMANENT = auto()
    TRIGGERED = auto()


class Zone(StrEnum):
    PLAY = auto()
    HAND = auto()
    SCRAP = auto()
    DECK = auto()
    DECK_TOP = auto()
    REMOVED = auto()
    UNDERNEATH = auto()


class Duration(StrEnum):
    REGENERATION = auto()
    END_OF_TURN = auto()
    YOUR_NEXT_TURN = auto()
    SOURCE_LEAVES = auto()


class Deed(StrEnum):
    """What can be forbidden."""

    UNTAP = auto()
    ATTACK = auto()
    BLOCK = auto()
    HIDE = auto()


class Counter(StrEnum):
    BOOST = auto()
    """+1/+1."""
    CHARGE = auto()


class Measure(StrEnum):
    NUMBER = auto()
    X = auto()
    DIE = auto()
    COUNT = auto()
    ATTACK = auto()
    DEFENCE = auto()


class Whom(StrEnum):
    TARGET = auto()
    TARGET2 = auto()
    TARGET3 = auto()
    SELF = auto()
    """On an attachment, the ship or planet that carries it."""
    IT = auto()
    """The card that a time point is about."""
    FIXED = auto()
    YOU = auto()
    OWNER = auto()
    """That of the first target, or else of `it`."""
    EACH = auto()
    UNDERNEATH = auto()
    DOCKED = auto()
    HAND = auto()
    """Cards of your choice from your hand."""


TARGETS = (Whom.TARGET, Whom.TARGET2, Whom.TARGET3)


class CostVerb(StrEnum):
    PAY = auto()
    TAP = auto()
    SACRIFICE = auto()
    DISCARD = auto()
    ROLL = auto()
    SPEND_COUNTER = auto()


class Verb(StrEnum):
    DAMAGE = auto()
    PREVENT = auto()
    DESTROY = auto()
    MODIFY = auto()
    GRANT = auto()
    SUPPRESS = auto()
    TAP = auto()
    UNTAP = auto()
    ADD_COUNTER = auto()
    MOVE = auto()
    DOCK = auto()
    UNDOCK = auto()
    LOOK = auto()
    COUNTER = auto()
    DRAW = auto()
    DISCARD = auto()
    SEARCH = auto()
    GAIN = auto()
    ALLOW_COLOUR = auto()
    FORBID = auto()
    LEAVE_COMBAT = auto()
    END_COMBAT = auto()
    THEN = auto()
    IF = auto()
    CHOOSE = auto()
    ON_ROLL = auto()
    MAY_PAY = auto()


LASTING_VERBS = frozenset({Verb.MODIFY, Verb.GRANT, Verb.SUPPRESS, Verb.ALLOW_COLOUR, Verb.FORBID})
PLAYER_VERBS = frozenset(
    {Verb.DRAW, Verb.DISCARD, Verb.SEARCH, Verb.GAIN, Verb.ALLOW_COLOUR, Verb.MAY_PAY, Verb.CHOOSE}
)
AIMLESS_VERBS = frozenset({Verb.END_COMBAT, Verb.THEN, Verb.IF, Verb.ON_ROLL})
