"""Turns typed words into the answer to one question."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from bot.typing.errors import Ambiguous, Illegal, Unreadable
from bot.typing.keywords import Keyword, means
from bot.typing.menu import Menu, name_of
from bot.typing.phrases import Phrase
from bot.typing.words import check, key_of, words_of
from engine.core.question import HOLD, STAND_ASIDE, Answer, Option, Question, Refusal, tidy
from engine.core.text import _

MOST_READINGS = 100

Options = list[Option[Any]]
Narrowing = Callable[[Phrase, Options], Options]
"""Of several options that a phrase fits, those that the player evidently means."""


@dataclass
class Wish:
    """So many things, to be taken from any of the piles. Within a pile it makes no difference which are taken."""

    phrase: Phrase
    count: int
    piles: list[Options]

    @property
    def options(self) -> Options:
        return [option for pile in self.piles for option in pile]

    @property
    def head(self) -> str:
        return self.options[0].parts[0]


def read_answer(text: str, menu: Menu, narrowing: Narrowing | None = None) -> Answer:
    """A legal answer, or else `Unreadable`, `Ambiguous` or `Illegal`."""
    answer = read_picks(text, menu, narrowing)
    if refusal := menu.question.refusal(answer):
        raise Illegal.of(refusal) if answer else menu.illegal(refusal)

    return answer


def read_picks(text: str, menu: Menu, narrowing: Narrowing | None = None) -> Answer:
    """The options that are named, whether or not they make a legal answer together."""
    check(text)
    if option := menu.verbatim(text):
        return {option.id: 1}

    if not words_of(text):
        raise Unreadable(menu.with_choices(_("Type your answer.")))

    whole = _as_a_whole(text, menu)
    return _as_a_list(text, menu, narrowing) if whole is None else whole


def _as_a_whole(text: str, menu: Menu) -> Answer | None:
    """The forms that are no list of options: `none`, `auto`, `yes`, and those of the game."""
    question, words = menu.question, words_of(text)
    if any(menu.vocabulary.means(text, part) for part in menu.parts):
        return None

    declines = question.decline and key_of(text) in map(key_of, menu.spellings(question.decline))
    if declines or means(text, Keyword.NOTHING):
        return {}

    if means(text, Keyword.SUGGESTION):
        return question.suggest()

    if means(text, Keyword.HOLD) and question.holdable:
        return {HOLD: 1}

    if means(text, Keyword.YES):
        offered = [option for option in question.options if option.id != STAND_ASIDE]
        if len(offered) > 1:
            raise Ambiguous.between(Phrase(menu.reader.terms(words)).quoted, list(map(name_of, offered)))
        return {offered[0].id: 1} if offered else None

    return menu.shorthand(words)


def _as_a_list(text: str, menu: Menu, narrowing: Narrowing | None) -> Answer:
    try:
        phrases = menu.reader.phrases(text)
    except Unreadable as unreadable:
        raise Unreadable(menu.with_choices(unreadable.reason)) from None

    if not phrases:
        raise Unreadable(menu.with_choices(_("Type your answer.")))

    wishes = _merged(wish for phrase in phrases if phrase.count != 0 for wish in _wishes(phrase, menu, narrowing))
    for head in dict.fromkeys(wish.head for wish in wishes):
        _check_supply([wish for wish in wishes if wish.head == head], menu.question)

    readings = list(islice(_readings(wishes, Counter()), MOST_READINGS))
    distinct = list({frozenset(reading.items()): reading for reading in readings}.values())
    legal = list(islice((reading for reading in distinct if not menu.question.refusal(reading)), 2))
    if len(legal) > 1 or len(readings) == MOST_READINGS:
        raise _which_of(wishes, legal or distinct, menu)

    return (legal or distinct)[0]


def _wishes(phrase: Phrase, menu: Menu, narrowing: Narrowing | None) -> list[Wish]:
    options = menu.fitting(phrase)
    if not options:
        raise menu.why_not(phrase)

    options = (narrowing and narrowing(phrase, options)) or options
    if phrase.takes_all:
        return [Wish(phrase, option.most, [[option]]) for option in options if option.id != STAND_ASIDE]

    if len({option.parts[0] for option in options}) > 1:
        raise Ambiguous.between(phrase.quoted, list(map(name_of, options)))

    # Within one system a fleet takes what is in space first, and then from the largest garrison.
    piles: dict[tuple[str, ...], Options] = {}
    for option in sorted(options, key=lambda option: (len(option.parts), -option.most)):
        piles.setdefault(menu.pile_of(option), []).append(option)

    return [Wish(phrase, phrase.count or 1, list(piles.values()))]


def _readings(wishes: Sequence[Wish], taken: Counter[str]) -> Iterator[Answer]:
    """Every way to take what is wished for."""
    if not wishes:
        yield tidy(taken)
        return

    wish, *later = wishes
    pile, *other_piles = wish.piles
    here, elsewhere = _left(pile, taken), sum(_left(other, taken) for other in other_piles)

    for share in range(min(wish.count, here), max(0, wish.count - elsewhere) - 1, -1):
        more, owed = taken.copy(), share
        for option in pile:
            step = min(owed, option.most - more[option.id])
            more[option.id] += step
            owed -= step

        rest = [Wish(wish.phrase, wish.count - share, other_piles)] if share < wish.count else []
        yield from _readings([*rest, *later], more)


def _left(pile: Options, taken: Counter[str]) -> int:
    return sum(option.most - taken[option.id] for option in pile)


def _merged(wishes: Iterable[Wish]) -> list[Wish]:
    """One wish for each set of options, the narrowest first, so that `gf, gf jord` leaves Jord's to the second."""
    merged: dict[tuple[str, ...], Wish] = {}
    for wish in wishes:
        merged.setdefault(tuple(option.id for option in wish.options), replace(wish, count=0)).count += wish.count

    return sorted(merged.values(), key=lambda wish: len(wish.options))


def _check_supply(wishes: Sequence[Wish], question: Question[Any]) -> None:
    for index, wish in enumerate(wishes):
        if next(_readings(wishes[: index + 1], Counter()), None) is None:
            things, most = list(map(name_of, wish.options)), _left(wish.options, Counter())
            raise Illegal(_("{things}: you can take up to {most}.", things=things, most=most), question.rule)


def _which_of(wishes: Sequence[Wish], readings: Sequence[Answer], menu: Menu) -> Refusal:
    """Name the first phrase that the readings disagree on."""
    spread = [wish for wish in wishes if len(wish.piles) > 1]
    disputed = (
        wish
        for wish in spread
        if any(len({reading.get(option.id) for reading in readings}) > 1 for option in wish.options)
    )
    wish = next(disputed, spread[0])
    return Ambiguous.between(wish.phrase.quoted, [menu.told_apart(pile[0]) for pile in wish.piles])
