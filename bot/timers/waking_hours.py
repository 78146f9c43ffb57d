"""A player's waking time: all but their quiet hours, and the days on which they are away."""

from collections.abc import Iterator
from datetime import UTC, datetime, time, timedelta, tzinfo
from heapq import merge
from zoneinfo import ZoneInfo

from bot.store.preferences import Preferences

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def zone_of(player: Preferences) -> tzinfo:
    return ZoneInfo(player.time_zone) if player.time_zone else UTC


def after(player: Preferences, start: int, seconds: int = 0) -> int:
    """The first waking moment by which so much waking time has passed since the start."""
    for begin, end in merge([(player.away_from, player.away_until)], _nights(player, start)):
        if start + seconds < begin:
            break

        if start < end:
            seconds -= max(0, begin - start)
            start = end

    return start + seconds


def is_awake(player: Preferences, moment: int) -> bool:
    return after(player, moment) == moment


def _nights(player: Preferences, start: int) -> Iterator[tuple[int, int]]:
    """They go by the clock on the wall, so one is an hour shorter when summer time begins."""
    if player.quiet_from is None or player.quiet_until is None:
        return

    zone = zone_of(player)
    midnight = datetime.combine(datetime.fromtimestamp(start - DAY, zone).date(), time(), zone)
    begin = midnight + timedelta(minutes=player.quiet_from)
    length = timedelta(minutes=player.quiet_until - player.quiet_from) % timedelta(days=1)

    while True:
        yield int(begin.timestamp()), int((begin + length).timestamp())
        begin += timedelta(days=1)
