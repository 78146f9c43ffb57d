"""Reads the value of one option of a slash command, and refuses what Discord's own form would not let through."""

from collections.abc import Mapping, Sequence

from discord import AppCommandOptionType, app_commands
from pydantic import TypeAdapter, ValidationError

from bot.language.readers import keywords
from bot.typing.vocabulary import spellings
from bot.typing.words import key_of
from bot.web.stage import Stage
from engine.core.question import Refusal
from engine.core.text import Text, Verbatim, _

NUMBERS: dict[AppCommandOptionType, type[float]] = {
    AppCommandOptionType.integer: int,
    AppCommandOptionType.number: float,
}
LARGEST = 2**53 - 1
"""Discord takes no number beyond it."""
YES, NO = _("yes"), _("no")
TRUTHS = {True: _("yes, y, true, t, on, 1"), False: _("no, n, false, f, off, 0")}


def fixed_choices(parameter: app_commands.Parameter) -> list[Text]:
    is_boolean = parameter.type is AppCommandOptionType.boolean
    return [YES, NO] if is_boolean else [Text(choice.name) for choice in parameter.choices]


def read_value(stage: Stage, parameter: app_commands.Parameter, words: str) -> object:
    """Choices are understood in every language."""
    if parameter.type is AppCommandOptionType.user:
        people = {key_of(name): member for name, member in stage.members.items()}
        return _one_of(parameter, words, people, [Verbatim(name) for name in stage.members])

    if parameter.type is AppCommandOptionType.boolean:
        truths = {key_of(word): truth for truth, listed in TRUTHS.items() for word in keywords(listed)}
        return _one_of(parameter, words, truths, fixed_choices(parameter))

    if parameter.choices:
        values = {
            key_of(name): choice.value
            for choice in parameter.choices
            for name in (str(choice.value), *spellings(Text(choice.name)))
        }
        return _one_of(parameter, words, values, fixed_choices(parameter))

    if parameter.type in NUMBERS:
        return _number(parameter, words)

    if parameter.max_value is not None and len(words) > parameter.max_value:
        most = int(parameter.max_value)
        raise Refusal(_("That is {length} characters long, and the most is {most}.", length=len(words), most=most))

    return words


def _one_of(
    parameter: app_commands.Parameter, words: str, known: Mapping[str, object], names: Sequence[Text | Verbatim]
) -> object:
    if key_of(words) not in known:
        raise _misfit(parameter, words, _("The choices are {choices}.", choices=names))

    return known[key_of(words)]


def _number(parameter: app_commands.Parameter, words: str) -> float:
    try:
        number = TypeAdapter(NUMBERS[parameter.type]).validate_python(words)
    except ValidationError:
        raise _misfit(parameter, words, _("It takes a number.")) from None

    least = -LARGEST if parameter.min_value is None else parameter.min_value
    most = LARGEST if parameter.max_value is None else parameter.max_value
    if not least <= number <= most:
        limit = _("The least is {least}.", least=least) if number < least else _("The most is {most}.", most=most)
        raise _misfit(parameter, words, limit)

    return number


def _misfit(parameter: app_commands.Parameter, words: str, advice: Text) -> Refusal:
    reason = _(
        "“{words}” does not fit the option “{option}”.", words=Verbatim(words), option=Verbatim(parameter.display_name)
    )
    return Refusal(_("{reason} {advice}", reason=reason, advice=advice))
