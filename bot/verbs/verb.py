"""What a command is called, which fields it has, and what it does."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, TypeAlias

from engine.core.question import Refusal
from engine.core.text import Text, Verbatim, _

if TYPE_CHECKING:
    from bot.verbs.request import Reply, Request

Value: TypeAlias = str | int | bool | None
Suggestions: TypeAlias = Mapping[str, str]
"""What would be filled in, and what is shown of it. The likeliest come first."""
Completer: TypeAlias = Callable[["Request", str], Awaitable[Suggestions]]
"""It stores nothing. If it raises a `Refusal`, nothing is suggested."""
Action: TypeAlias = Callable[..., Awaitable["Reply"]]
"""It is given the request, and then the value of each field in order."""


@dataclass(frozen=True)
class Field:
    name: str
    description: Text
    _: KW_ONLY
    optional: bool = False
    label: Text | None = None
    """For a form on the web table. Without one, it shows the name."""

    @property
    def left_out(self) -> Value:
        return None

    def takes(self, value: Value) -> bool:
        raise NotImplementedError


@dataclass(frozen=True)
class Words(Field):
    complete: Completer | None = None
    _: KW_ONLY
    longest: int | None = None

    @property
    def left_out(self) -> Value:
        return ""

    def takes(self, value: Value) -> bool:
        return isinstance(value, str) and len(value) <= (self.longest or len(value))


@dataclass(frozen=True)
class Number(Field):
    least: int
    most: int

    def takes(self, value: Value) -> bool:
        return type(value) is int and self.least <= value <= self.most


@dataclass(frozen=True)
class YesNo(Field):
    def takes(self, value: Value) -> bool:
        return isinstance(value, bool)


@dataclass(frozen=True)
class OneOf(Field):
    choices: Mapping[str, Text]
    """Their labels, by their values."""

    def takes(self, value: Value) -> bool:
        return value in self.choices


def labelled(*labels: Text) -> dict[str, Text]:
    """Choices whose values are their English labels."""
    return {label.message: label for label in labels}


@dataclass(frozen=True)
class Group:
    """Such as `/debt`, or `fix` within `/admin`."""

    name: str
    description: Text
    within: "Group | None" = None

    @property
    def path(self) -> str:
        return f"{self.within.path} {self.name}" if self.within else self.name


@dataclass(frozen=True)
class Verb:
    """Several games may declare one name, each with its own fields. A field's name has one kind in all of them."""

    name: str
    description: Text
    action: Action
    fields: Sequence[Field] = ()
    _: KW_ONLY
    group: Group | None = None
    needs_a_game: bool = True
    """If not, it also works in a channel without one."""

    @property
    def path(self) -> str:
        """As it is typed after the slash."""
        return f"{self.group.path} {self.name}" if self.group else self.name

    def read(self, values: Mapping[str, Value]) -> list[Value]:
        """In the order of the fields. A front end may offer more than this game takes, for another game's sake."""
        command, fields = Verbatim(self.path), {field.name: field for field in self.fields}
        for name, value in values.items():
            if name not in fields:
                reason = _("In this game, `/{command}` has no `{field}`.", command=command, field=Verbatim(name))
                raise Refusal(reason)

            if not fields[name].takes(value):
                reason = _("In this game, `{field}` cannot be that.", field=Verbatim(name))
                raise Refusal(reason)

        for field in self.fields:
            if not field.optional and field.name not in values:
                reason = _(
                    "This command needs “{option}”: {meaning}", option=Verbatim(field.name), meaning=field.description
                )
                raise Refusal(reason)

        return [values.get(field.name, field.left_out) for field in self.fields]


def verb(
    name: str, description: Text, *fields: Field, group: Group | None = None, needs_a_game: bool = True
) -> Callable[[Action], Verb]:
    """Declares a function as what a verb does."""
    return lambda action: Verb(name, description, action, fields, group=group, needs_a_game=needs_a_game)
