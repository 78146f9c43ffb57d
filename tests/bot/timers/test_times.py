"""Waking time, and times as people type them."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.store.preferences import Preferences
from bot.timers.typed_times import read_day, read_quiet_hours, read_zone, zones_like
from bot.timers.waking_hours import HOUR, after
from engine.core.question import Refusal
from engine.core.text import Wording

TODAY = date(2026, 12, 31)


def berlin(moment):
    return int(datetime.fromisoformat(moment).replace(tzinfo=ZoneInfo("Europe/Berlin")).timestamp())


@pytest.mark.parametrize(
    ("start", "hours", "end"),
    [
        ("2026-01-05 08:00", 12, "2026-01-05 20:00"),
        ("2026-01-05 20:00", 12, "2026-01-06 16:00"),
        ("2026-01-05 03:00", 0, "2026-01-05 07:00"),
        ("2026-01-05 23:00", 0, "2026-01-06 07:00"),
        ("2026-01-05 07:00", 40, "2026-01-07 15:00"),
        ("2026-03-28 22:00", 2, "2026-03-29 08:00"),
        ("2026-10-24 22:00", 2, "2026-10-25 08:00"),
        ("2026-06-01 10:00", 5, "2026-06-04 10:00"),
    ],
)
def test_nights_and_days_away_are_not_counted(start, hours, end):
    away = {"away_from": berlin("2026-06-01 12:00"), "away_until": berlin("2026-06-04 00:00")}
    player = Preferences(1, "Europe/Berlin", quiet_from=23 * 60, quiet_until=7 * 60, **away)

    assert after(player, berlin(start), hours * HOUR) == berlin(end)


@pytest.mark.parametrize(
    "typed",
    [
        "23-7",
        " 23 \u2013 07 ",
        "23:00-7:00",
        "11pm to 7am",
        "11 P.M. - 7 a.m.",
        "2300-0700",
        "von 23 bis 7 Uhr",
        "23 7",
    ],
)
def test_quiet_hours_as_people_type_them(typed):
    assert read_quiet_hours(typed) == (23 * 60, 7 * 60)


def test_minutes_midnight_and_none():
    assert read_quiet_hours("midnight to 6.30") == read_quiet_hours("24-6:30") == (0, 390)
    assert read_quiet_hours("None") is None


@pytest.mark.parametrize("typed", ["11-7", "7-7", "25-7", "23:61-7", "13pm-7", "at night", "23"])
def test_unclear_quiet_hours_are_refused(typed):
    with pytest.raises(Refusal):
        read_quiet_hours(typed)


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("europe/berlin", "Europe/Berlin"),
        (" New york", "America/New_York"),
        ("EST", "America/New_York"),
        ("UTC + 2", "Etc/GMT-2"),
        ("gmt-05:00", "Etc/GMT+5"),
        ("utc", "UTC"),
    ],
)
def test_time_zones_as_people_type_them(typed, zone):
    assert read_zone(typed) == zone


@pytest.mark.parametrize("typed", ["Berln", "UTC+15", "UTC+5:30", "../zone.tab"])
def test_an_unknown_zone_is_not_guessed(typed):
    with pytest.raises(Refusal) as refused:
        read_zone(typed)

    assert "no time zone" in Wording()(refused.value.reason)


def test_zones_are_suggested():
    assert zones_like("berl")[0] == zones_like("Berln")[0] == "Europe/Berlin"
    assert "Asia/Kolkata" in zones_like("kol")


@pytest.mark.parametrize(
    "typed", ["2027-01-05", "5 January", "jan 5th", "05.01.2027", "1/5", "tuesday", "Tuesday 5 January", "in 5 days"]
)
def test_days_as_people_type_them(typed):
    assert read_day(typed, TODAY) == date(2027, 1, 5)


@pytest.mark.parametrize(("typed", "cause"), [("1/2", "two days"), ("30 December", "next 60 days"), ("?", "next 60")])
def test_an_unclear_day_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal) as refused:
        read_day(typed, TODAY)

    assert cause in Wording()(refused.value.reason)
