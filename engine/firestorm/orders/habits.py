"""A player's standing choices. A pace settles every matter at once, and a habit settles one matter otherwise."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Any

from data.cards import CardId
from data.firestorm.words import CardType, EffectPhase
from engine.core.orders import Order
from engine.core.question import Answer, Question, Seat
from engine.core.table import Table
from engine.core.text import Text, _


class Matter(StrEnum):
    PHASES = auto()
    RESPONSES = auto()
    TIME_POINTS = auto()
    COMBAT = auto()
    VETO = auto()
    DAMAGE = auto()
    SCANS = auto()
    SPECIALS = auto()
    TRACTOR = auto()
    DEALING = auto()
    OPENING = auto()
    DRAWING = auto()
    ADVANCE = auto()
    LAST_TURN = auto()
    TRANSFER = auto()


class Way(StrEnum):
    ASK = auto()
    CONCERNED = auto()
    """Ask when public facts say that it concerns the player."""
    FITTING = auto()
    """Ask when the player has a card for that moment. The others can tell."""
    AUTOMATIC = auto()
    NEVER = auto()


class Speed(StrEnum):
    QUICK = auto()
    DISCREET = auto()
    THOROUGH = auto()


MATTERS = {
    Matter.PHASES: _("Other players' phases"),
    Matter.RESPONSES: _("Responding to effects"),
    Matter.TIME_POINTS: _("Time points"),
    Matter.COMBAT: _("Combat effect phases"),
    Matter.VETO: _("Stopping a card with 4 stones"),
    Matter.DAMAGE: _("Preventing damage"),
    Matter.SCANS: _("Scanning"),
    Matter.SPECIALS: _("Colour abilities"),
    Matter.TRACTOR: _("Tractor beams"),
    Matter.DEALING: _("Dealing damage"),
    Matter.OPENING: _("Retrieving a card and swapping attachments"),
    Matter.DRAWING: _("Drawing"),
    Matter.ADVANCE: _("Advancing"),
    Matter.LAST_TURN: _("Declaring the last turn"),
    Matter.TRANSFER: _("Giving points to your partner"),
}

ALWAYS_ASK, NEVER = _("Always ask me"), _("Never")
IF_FITTING = _("Ask if I have a card for that moment")
AS_SUGGESTED = _("Do what is suggested")

WAYS: dict[Matter, Mapping[Way, Text]] = {
    Matter.PHASES: {
        Way.ASK: ALWAYS_ASK,
        Way.CONCERNED: _("Ask in opponents' event phases"),
        Way.FITTING: IF_FITTING,
        Way.NEVER: _("Pass until I am attacked or it is my turn"),
    },
    Matter.RESPONSES: {
        Way.ASK: _("Always ask me, even after my own effects"),
        Way.CONCERNED: _("Ask if I or my cards are targeted"),
        Way.FITTING: IF_FITTING,
        Way.NEVER: NEVER,
    },
    Matter.TIME_POINTS: {
        Way.ASK: ALWAYS_ASK,
        Way.CONCERNED: _("Ask if it is about my cards"),
        Way.FITTING: IF_FITTING,
        Way.NEVER: NEVER,
    },
    Matter.COMBAT: {
        Way.ASK: ALWAYS_ASK,
        Way.CONCERNED: _("Ask in my own combats"),
        Way.FITTING: IF_FITTING,
        Way.NEVER: NEVER,
    },
    Matter.VETO: {Way.ASK: ALWAYS_ASK, Way.CONCERNED: _("Ask only for certain cards"), Way.NEVER: NEVER},
    Matter.DAMAGE: {
        Way.ASK: ALWAYS_ASK,
        Way.CONCERNED: _("Ask if it would destroy a card of mine"),
        Way.FITTING: _("Ask if stones would save a planet, or a card or an escort would save anything"),
        Way.AUTOMATIC: _("Spend stones or use an escort if that saves a planet or a named ship"),
        Way.NEVER: NEVER,
    },
    Matter.SCANS: {Way.ASK: ALWAYS_ASK, Way.AUTOMATIC: AS_SUGGESTED, Way.NEVER: NEVER},
    Matter.SPECIALS: {Way.ASK: ALWAYS_ASK, Way.AUTOMATIC: AS_SUGGESTED, Way.NEVER: NEVER},
    Matter.TRACTOR: {Way.ASK: ALWAYS_ASK, Way.AUTOMATIC: AS_SUGGESTED, Way.NEVER: NEVER},
    Matter.DEALING: {Way.ASK: ALWAYS_ASK, Way.AUTOMATIC: _("Destroy as much as possible, named ships first")},
    Matter.OPENING: {Way.ASK: ALWAYS_ASK, Way.NEVER: NEVER},
    Matter.DRAWING: {Way.ASK: ALWAYS_ASK, Way.AUTOMATIC: _("Draw a planet and two cards; reject only named planets")},
    Matter.ADVANCE: {Way.ASK: ALWAYS_ASK, Way.AUTOMATIC: _("Advance if that destroys the planet, by what I can see")},
    Matter.LAST_TURN: {Way.ASK: ALWAYS_ASK, Way.AUTOMATIC: _("Always declare it")},
    Matter.TRANSFER: {Way.ASK: ALWAYS_ASK, Way.AUTOMATIC: _("Allow it up to a number of points"), Way.NEVER: NEVER},
}

WINDOWS = (Matter.PHASES, Matter.RESPONSES, Matter.TIME_POINTS, Matter.COMBAT, Matter.DAMAGE)
ROUTINE = dict.fromkeys(
    (Matter.SCANS, Matter.SPECIALS, Matter.TRACTOR, Matter.DEALING, Matter.LAST_TURN), Way.AUTOMATIC
)
PRESETS: dict[Speed, Mapping[Matter, Way]] = {
    Speed.QUICK: {**ROUTINE, **dict.fromkeys(WINDOWS, Way.FITTING), Matter.VETO: Way.NEVER},
    Speed.DISCREET: {**ROUTINE, **dict.fromkeys((*WINDOWS, Matter.VETO), Way.CONCERNED)},
    Speed.THOROUGH: {},
}
SPEEDS = {
    Speed.QUICK: (_("Quick"), _("Stop only if I have a card for that moment, which others can tell. No vetoes.")),
    Speed.DISCREET: (_("Discreet"), _("Stop whenever something concerns me, whatever I hold. It shows nothing.")),
    Speed.THOROUGH: (_("Thorough"), _("Stop at every chance that the rules give me. This is very slow.")),
}
DEAR_ENOUGH_TO_VETO = 5


class Standing(Order):
    """What it answers is worked out by `standing.py`, which needs all the rules."""

    def answer(self, game: Any, question: Question[Any]) -> Answer | None:
        from engine.firestorm.orders.standing import settled  # noqa: PLC0415

        return settled(game, question)


class Pace(Standing):
    speed: Speed

    def describe(self, game: Any) -> Text:
        label, meaning = SPEEDS[self.speed]
        return _("{label}: {meaning}", label=label, meaning=meaning)


class Routine(Standing):
    matter: Matter
    way: Way
    cards: tuple[CardId, ...] = ()
    """Those to veto, to save, to destroy first or to reject."""
    types: tuple[CardType, ...] = ()
    phases: tuple[EffectPhase, ...] = ()
    amount: int = 0
    """The least cost to veto, or the most stones or points to spend."""

    @property
    def key(self) -> str:
        return f"habit/{self.matter}"

    def describe(self, game: Any) -> Text:
        rule = _("{label}: {meaning}", label=MATTERS[self.matter], meaning=WAYS[self.matter][self.way])
        named = [*self.cards, *(f"type/{each}" for each in self.types), *(f"phase/{each}" for each in self.phases)]
        details: list[str | Text] = [*named]
        if self.amount:
            is_cost = self.matter is Matter.VETO
            details.append(
                _("cost {number} or more", number=self.amount) if is_cost else _("up to {number}", number=self.amount)
            )

        return _("{thing} ({details})", thing=rule, details=details) if details else rule


USUAL = {
    (matter, way): Routine(
        player=Seat(""), matter=matter, way=way, amount=DEAR_ENOUGH_TO_VETO * (matter is Matter.VETO)
    )
    for matter, ways in WAYS.items()
    for way in ways
}


def habit(game: Table, seat: Seat, matter: Matter) -> Routine:
    """A player who has chosen nothing is always asked."""
    way = Way.ASK
    for order in game.orders.get(seat, ()):
        if type(order) is Routine and order.matter is matter:
            return order

        if type(order) is Pace:
            way = PRESETS[order.speed].get(matter, Way.ASK)

    return USUAL[matter, way]


def depends_on_hands(game: Table) -> bool:
    """Whether somebody has chosen, or is about to be free to choose, that the game stops for what they hold."""
    is_starting = any(procedure.procedure == "ChoosePace" for procedure in game.procedures())
    return is_starting or any(
        habit(game, seat, matter).way is Way.FITTING for seat in game.orders for matter in WINDOWS
    )
