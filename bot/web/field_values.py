"""A verb's fields on the page: read from typed words, or described for a form."""

from collections.abc import Mapping, Sequence

from pydantic import TypeAdapter, ValidationError

from bot.language.readers import keywords
from bot.typing.vocabulary import spellings
from bot.typing.words import key_of
from bot.verbs.verb import Field, Number, OneOf, Value, Words, YesNo
from bot.web import schema
from engine.core.escaping import plain
from engine.core.question import Refusal
from engine.core.text import Text, Verbatim, Wording, _

LONG_TEXT = 5000

YES, NO = _("yes"), _("no")
TRUTHS = {True: _("yes, y, true, t, on, 1"), False: _("no, n, false, f, off, 0")}


def fixed_choices(field: Field) -> list[Text]:
    if isinstance(field, OneOf):
        return list(field.choices.values())

    return [YES, NO] if isinstance(field, YesNo) else []


def described(field: Field, say: Wording) -> schema.Field:
    """Whatever a form holds comes back as words, and is read as if it had been typed."""
    choices = [say(choice) for choice in fixed_choices(field)]
    return schema.Field(
        name=field.name,
        label=say(field.label) if field.label else field.name.replace("_", " ").capitalize(),
        description=say(field.description),
        is_optional=field.optional,
        is_long=isinstance(field, Words) and (field.longest or 0) >= LONG_TEXT,
        choices=[("", "–"), *zip(choices, choices, strict=True)] if choices else None,
    )


def read_value(field: Field, words: str) -> Value:
    """Choices are understood in every language."""
    match field:
        case YesNo():
            truths = {key_of(word): truth for truth, listed in TRUTHS.items() for word in keywords(listed)}
            return _one_of(field, words, truths)
        case OneOf():
            names = {
                key_of(name): value for value, label in field.choices.items() for name in (value, *spellings(label))
            }
            return _one_of(field, words, names)
        case Number():
            return _number(field, words)
        case Words(longest=int(most)) if len(words) > most:
            raise Refusal(_("That is {length} characters long, and the most is {most}.", length=len(words), most=most))
        case _:
            return words


def read_values(fields: Sequence[Field], typed: Mapping[str, str]) -> dict[str, Value]:
    """What is empty is left out."""
    return {field.name: read_value(field, words) for field in fields if (words := typed.get(field.name, "").strip())}


def _one_of(field: Field, words: str, known: Mapping[str, Value]) -> Value:
    if key_of(words) not in known:
        raise _misfit(field, words, _("The choices are {choices}.", choices=fixed_choices(field)))

    return known[key_of(words)]


def _number(field: Number, words: str) -> int:
    try:
        number = TypeAdapter(int).validate_python(words)
    except ValidationError:
        raise _misfit(field, words, _("It takes a number.")) from None

    if number < field.least:
        raise _misfit(field, words, _("The least is {least}.", least=field.least))

    if number > field.most:
        raise _misfit(field, words, _("The most is {most}.", most=field.most))

    return number


def _misfit(field: Field, words: str, advice: Text) -> Refusal:
    reason = _("“{words}” does not fit the option “{option}”.", words=plain(words), option=Verbatim(field.name))
    return Refusal(_("{reason} {advice}", reason=reason, advice=advice))
