"""Time zones, quiet hours and dates, as people type them."""

import re
from collections import defaultdict
from datetime import date, timedelta
from functools import cache
from zoneinfo import available_timezones

from babel import Locale
from babel.dates import format_date
from rapidfuzz import fuzz, process
from rapidfuzz.utils import default_process

from bot.language.markup import clipped
from bot.language.readers import keywords
from data.catalogues import languages
from engine.core.escaping import plain
from engine.core.question import Refusal
from engine.core.text import Verbatim, _

MOST_QUIET_HOURS = 14
MOST_DAYS_AWAY = 60
LONGEST_QUOTE = 40
MINUTES_A_DAY = 24 * 60

ZONES_BY_CUSTOM = {
    "America/New_York": "et est edt eastern",
    "America/Chicago": "ct cst cdt central",
    "America/Denver": "mt mst mdt mountain",
    "America/Los_Angeles": "pt pst pdt pacific",
    "Europe/London": "bst uk",
    "Europe/Berlin": "cet cest mez mesz",
    "Europe/Athens": "eet eest",
    "Australia/Sydney": "aest aedt",
    "UTC": "utc gmt",
}
"""Someone who says EST means the clock of New York, summer time included."""
REGIONS = ("Africa/", "America/", "Antarctica/", "Asia/", "Atlantic/", "Australia/", "Europe/", "Indian/", "Pacific/")

OFFSET = re.compile(r"(?:etc/)?(?:utc|gmt)?([+\-−])(\d{1,2})(?::?00)?")
TIME = r"(\d{1,2})(?:[:.h]?(\d\d))?h?(am|pm)?h?"
SPAN = re.compile(rf"{TIME}[-–—−]+{TIME}")
CLOCK_WORDS = {
    "": _("from, between"),
    "-": _("to, until, till, and"),
    "h": _("h, oclock"),
    "am": _("am"),
    "pm": _("pm"),
    "12am": _("midnight"),
    "12pm": _("noon, midday"),
}
"""What players may type for the signs that a span of hours is read from."""
FILLERS = _("the, of, until, till, on, in, for, next, st, nd, rd, th")
DAYS, WEEKS, TOMORROW = _("d, day, days"), _("w, week, weeks"), _("tomorrow")
NO_HOURS = _("none, off, no, never")


def _quoted(typed: str) -> Verbatim:
    return plain(clipped(typed, LONGEST_QUOTE))


def _key(words: str) -> str:
    return " ".join(default_process(words).split())


@cache
def _zones() -> dict[str, str]:
    """The zones by their full names, their cities in every language, and their customary short forms."""
    zones = sorted(zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    cities = (each for language in languages() for each in Locale.parse(language).time_zones.items())
    return {
        **{_key(names["city"]): zone for zone, names in cities if "city" in names and zone in zones},
        **{_key(zone.rpartition("/")[2]): zone for zone in zones if zone.startswith(REGIONS)},
        **{_key(zone): zone for zone in zones},
        **{name: zone for zone, names in ZONES_BY_CUSTOM.items() for name in names.split()},
    }


def zones_like(typed: str) -> list[str]:
    if not _key(typed):
        return list(ZONES_BY_CUSTOM)

    found = process.extract(_key(typed)[:LONGEST_QUOTE], list(_zones()), scorer=fuzz.WRatio, limit=40, score_cutoff=75)
    names = sorted((name for name, _score, _index in found), key=lambda name: not name.startswith(_key(typed)))
    return list(dict.fromkeys(_zones()[name] for name in names))


def read_zone(typed: str) -> str:
    """
    >>> read_zone("new york"), read_zone("UTC+2")
    ('America/New_York', 'Etc/GMT-2')
    """
    if offset := OFFSET.fullmatch("".join(typed.casefold().split())):
        # The names under Etc count westwards, against all custom.
        is_negated = (offset[1] == "+") != typed.strip().casefold().startswith("etc/")
        zone = f"Etc/GMT{'-' if is_negated else '+'}{int(offset[2])}"
        if zone in available_timezones():
            return zone
    elif _key(typed) in _zones():
        return _zones()[_key(typed)]

    reason = _(
        "“{words}” is no time zone. Name a large city that has your time, such as Berlin or New York.",
        words=_quoted(typed),
    )
    nearest = [plain(zone) for zone in zones_like(typed)[:3]]
    raise Refusal(_("{reason} The nearest: {names}.", reason=reason, names=nearest) if nearest else reason)


def read_quiet_hours(typed: str) -> tuple[int, int] | None:
    """Their start and end in minutes after midnight, or None for none.

    >>> read_quiet_hours("11 pm to 7:30")
    (1380, 450)
    """
    words = re.sub(r"[^\W\d]+", lambda word: _clock_words().get(word[0], word[0]), typed.casefold().replace(".m.", "m"))
    words = "".join(re.sub(r"^\s*([\d:.]+)\s+(?=\d)", r"\1-", words).split())
    if words in (*keywords(NO_HOURS), "-", "0"):
        return None

    span = SPAN.fullmatch(words)
    begin, end = (_minutes(*span.groups()[:3]), _minutes(*span.groups()[3:])) if span else (None, None)
    if begin is None or end is None:
        raise Refusal(
            _(
                "“{words}” is no span of hours. Write it like 23-7, 22:30-6:00 or 11pm-7am, or say none.",
                words=_quoted(typed),
            )
        )

    if not 0 < (end - begin) % MINUTES_A_DAY <= MOST_QUIET_HOURS * 60:
        raise Refusal(
            _(
                "That reads as {begin} to {end}, and quiet hours last {most} hours at most."
                " For the evening, write 23 or 11pm.",
                begin=time_of_day(begin),
                end=time_of_day(end),
                most=MOST_QUIET_HOURS,
            )
        )

    return begin, end


@cache
def _clock_words() -> dict[str, str]:
    return {word: sign for sign, listed in CLOCK_WORDS.items() for word in keywords(listed)}


def _minutes(hours: str, minutes: str | None, half: str | None) -> int | None:
    hour, minute = int(hours), int(minutes or 0)
    if minute >= 60 or hour > (12 if half else 24):
        return None

    if half:
        hour = hour % 12 + (12 if half == "pm" else 0)

    return (hour * 60 + minute) % MINUTES_A_DAY


def time_of_day(minutes: int) -> Verbatim:
    return Verbatim(f"{minutes // 60:02}:{minutes % 60:02}")


def days_ahead(today: date) -> list[date]:
    return [today + timedelta(days=days) for days in range(1, MOST_DAYS_AWAY + 1)]


def read_day(typed: str, today: date) -> date:
    """One of the days ahead. Since they are so few, 5/1 and 1/5 can rarely be mistaken for one another."""
    days = _spellings(today)[_tokens(typed)]
    if not days:
        raise Refusal(
            _(
                "“{words}” is none of the next {most} days. Write it like 5 January, Monday or 3 days.",
                words=_quoted(typed),
                most=MOST_DAYS_AWAY,
            )
        )

    if len(days) > 1:
        raise Refusal(_("“{words}” could be two days. Write the month as a word.", words=_quoted(typed)))

    return days.pop()


@cache
def _fillers() -> set[str]:
    return keywords(FILLERS)


def _tokens(words: str) -> tuple[str, ...]:
    found = re.findall(r"[0-9]+|[^\W\d]+", words.casefold())
    return tuple(token.lstrip("0") for token in found if token not in _fillers())


def _spellings(today: date) -> dict[tuple[str, ...], set[date]]:
    spellings = defaultdict(set)
    for count, day in enumerate(days_ahead(today), start=1):
        dates = [order.format(month) for order in ("d {}", "{} d") for month in ("M", "MMM", "MMMM")]
        patterns = [
            "y M d",
            *(
                f"{weekday} {each} {year}"
                for weekday in ("", "EEE", "EEEE")
                for each in dates
                for year in ("", "y", "yy")
            ),
        ]
        patterns += ["EEE", "EEEE"] if count <= 7 else []

        forms = [format_date(day, pattern, language) for pattern in patterns for language in languages()]
        forms += [f"{count} {unit}" for unit in keywords(DAYS)]
        forms += [f"{count // 7} {unit}" for unit in keywords(WEEKS) if count % 7 == 0]
        forms += keywords(TOMORROW) if count == 1 else []
        for form in forms:
            spellings[_tokens(form)].add(day)

    return spellings
