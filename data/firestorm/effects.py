"""What an ability costs and does. Each is written as a verb alone, or as `{verb: details}`."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from data.firestorm.phrases import Aim, Amount, Filter, OneOrMore, Part, Price, Small, listed, unknown
from data.firestorm.words import Colour, CostVerb, Counter, Deed, Duration, Keyword, Verb, Zone

ONE = Amount()

DETAILS: dict[Verb, tuple[str, ...]] = {
    Verb.DAMAGE: ("amount", "on"),
    Verb.PREVENT: ("amount", "on"),
    Verb.DESTROY: ("on",),
    Verb.MODIFY: ("attack", "defence", "on"),
    Verb.GRANT: ("keyword", "on"),
    Verb.SUPPRESS: ("on",),
    Verb.TAP: ("on",),
    Verb.UNTAP: ("on",),
    Verb.ADD_COUNTER: ("counter", "amount", "on"),
    Verb.MOVE: ("to", "on", "amount", "until"),
    Verb.DOCK: ("on",),
    Verb.UNDOCK: ("on",),
    Verb.LOOK: ("on",),
    Verb.COUNTER: ("on",),
    Verb.DRAW: ("amount", "on"),
    Verb.DISCARD: ("amount", "on"),
    Verb.SEARCH: ("find", "on"),
    Verb.GAIN: ("tp", "ep", "stones", "points", "on"),
    Verb.ALLOW_COLOUR: ("colour", "on"),
    Verb.FORBID: ("deed", "on"),
    Verb.LEAVE_COMBAT: ("on",),
    Verb.END_COMBAT: (),
    Verb.THEN: ("then",),
    Verb.IF: ("amount", "at_least", "then", "otherwise"),
    Verb.CHOOSE: ("branches",),
    Verb.ON_ROLL: ("branches",),
    Verb.MAY_PAY: ("price", "on", "then", "otherwise", "interrupt"),
}
"""The first of each is the one that may be given without its name, as in `{damage: 2}`."""

NEEDED: dict[Verb, tuple[str, ...]] = {
    Verb.MODIFY: ("attack", "defence"),
    Verb.GRANT: ("keyword",),
    Verb.MOVE: ("to",),
    Verb.SEARCH: ("find",),
    Verb.GAIN: ("tp", "ep", "stones", "points"),
    Verb.FORBID: ("deed",),
    Verb.THEN: ("then",),
    Verb.IF: ("then", "otherwise"),
    Verb.CHOOSE: ("branches",),
    Verb.ON_ROLL: ("branches",),
    Verb.MAY_PAY: ("price",),
}
"""At least one of them."""

COST_DETAILS = {
    CostVerb.PAY: "price",
    CostVerb.TAP: "of",
    CostVerb.SACRIFICE: "of",
    CostVerb.DISCARD: "amount",
    CostVerb.SPEND_COUNTER: "amount",
}


def _verb_and_details(written: Any) -> tuple[str, Any]:
    if isinstance(written, str):
        return written, None

    if not isinstance(written, dict) or len(written) != 1:
        raise ValueError("write one verb at a time, as `verb` or as `{verb: details}`")

    [(verb, details)] = written.items()
    return verb, details


class Cost(Part):
    """`tap` and `sacrifice` without a filter mean the card itself."""

    verb: CostVerb
    price: Price = Price()
    of: Filter | None = None
    amount: Small = 1

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, written: Any) -> Any:
        if isinstance(written, dict) and "verb" in written:
            return written

        verb, details = _verb_and_details(written)
        if verb not in set(CostVerb):
            raise unknown(verb)

        if details and verb not in COST_DETAILS:
            raise ValueError(f"`{verb}` takes no details")

        return {"verb": verb, COST_DETAILS[CostVerb(verb)]: details} if details else {"verb": verb}


class Branch(Part):
    effects: Annotated[tuple["Effect", ...], OneOrMore]
    least: Annotated[int, Field(ge=1, le=6)] = 1
    most: Annotated[int, Field(ge=1, le=6)] = 6


class Effect(Part):
    verb: Verb
    on: Aim | None = None
    amount: Amount = ONE
    attack: Amount | None = None
    defence: Amount | None = None
    tp: Amount | None = None
    ep: Amount | None = None
    stones: Amount | None = None
    points: Amount | None = None
    keyword: Keyword | None = None
    counter: Counter = Counter.BOOST
    to: Zone | None = None
    until: Duration | None = None
    """When a removed card comes back."""
    find: Filter | None = None
    colour: Colour | None = None
    """None for all colours."""
    deed: Deed | None = None
    price: Price | None = None
    interrupt: bool = False
    """Whether what is paid for goes on the stack."""
    at_least: Small = 1
    then: Annotated[tuple["Effect", ...], OneOrMore] = ()
    otherwise: Annotated[tuple["Effect", ...], OneOrMore] = ()
    branches: tuple[Branch, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, written: Any) -> Any:
        if isinstance(written, dict) and "verb" in written:
            return written

        word, details = _verb_and_details(written)
        if word not in set(Verb):
            raise unknown(word)

        verb = Verb(word)
        fields = _named_details(verb, details) if details else {}
        if strange := [name for name in fields if name not in DETAILS[verb]]:
            raise ValueError(f"unknown word “{strange[0]}”: `{verb}` takes {', '.join(DETAILS[verb]) or 'nothing'}")

        return {"verb": word, **fields}

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        needed = NEEDED.get(self.verb, ())
        if needed and not any(getattr(self, name) for name in needed):
            raise ValueError(f"`{self.verb}` needs {' or '.join(needed)}")

        if self.until and self.to is not Zone.REMOVED:
            raise ValueError("only a card that is moved to `removed` can come back with `until`")

        return self

    @property
    def amounts(self) -> list[Amount]:
        written = (self.amount, self.attack, self.defence, self.tp, self.ep, self.stones, self.points)
        return [amount for amount in written if amount]

    def blocks(self) -> Iterator[tuple["Effect", ...]]:
        """The lists of effects within it, however deep."""
        for block in filter(None, (self.then, self.otherwise, *(branch.effects for branch in self.branches))):
            yield block
            yield from (inner for effect in block for inner in effect.blocks())


def _named_details(verb: Verb, details: Any) -> dict[str, Any]:
    if verb is Verb.CHOOSE:
        return {"branches": [{"effects": each} for each in listed(details)]}  # type: ignore[attr-defined]

    if verb is Verb.ON_ROLL:
        if not isinstance(details, dict):
            raise ValueError("`on_roll` is written as `{on_roll: {3-6: effects}}`")
        return {"branches": [{"effects": effects, **_faces(faces)} for faces, effects in details.items()]}

    if isinstance(details, dict) and verb is not Verb.THEN:
        return details

    return {next(iter(DETAILS[verb]), str(details)): details}


def _faces(written: object) -> dict[str, str]:
    faces = re.fullmatch(r"([1-6])(?: *[-–] *([1-6]))?", str(written))
    if faces is None or faces[1] > (faces[2] or faces[1]):
        raise ValueError(f"“{written}” are no faces of a die, such as `6` or `3-6`")

    return {"least": faces[1], "most": faces[2] or faces[1]}
