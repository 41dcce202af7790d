from datetime import UTC, date, datetime, time

import pytest

from bot.quiz import clock, zones
from bot.storage.dailies import Daily, Schedule
from config.messages import Language
from rules.core.errors import InputError, Unreadable

TIMES = {
    "09:00": [
        "9am",
        "9 AM",
        "9 a.m.",
        "9",
        "9:00",
        "09:00",
        "900",
        "0900",
        "9h",
        "９：００",
        "9時",
        "早上九点",
        "9 o'clock",
        " 9:00:00 ",
    ],
    "21:30": [
        "21:30",
        "9:30pm",
        "9.30 PM",
        "2130",
        "21h30",
        "21:30 pm",
        "午後9時半",
        "21時30分",
        "晚上九点半",
        "下午9點30分",
    ],
    "00:00": ["0:00", "12am", "24:00", "midnight", "晚上12点", "午前0時"],
    "12:00": ["12", "12pm", "noon", "12 noon", "正午", "中午12点"],
    "13:05": ["1:05pm", "中午1点05分", "13時5分", "下午一点零五分"],
}
ZONES = {
    "Asia/Tokyo": ["Asia/Tokyo", "asia/tokyo", " tokyo ", "JST", "Japan", "東京"],
    "America/New_York": ["New York", "america/new york", "EST", "ET"],
    "Asia/Shanghai": ["北京时间", "Beijing"],
    "Asia/Kolkata": ["India"],
    "Europe/Istanbul": ["Europe/Istanbul"],
    "UTC": ["utc", "GMT", "Etc/UTC"],
    "UTC+08:00": ["UTC+8", "gmt +8", "+08:00", "ＵＴＣ＋８", "+0800"],
    "UTC-03:30": ["UTC-3:30", "-0330", "UTC−03:30"],
}


@pytest.mark.parametrize("meant", TIMES)
def test_times_as_people_type_them(meant):
    assert {text: f"{clock.read_time(text):%H:%M}" for text in TIMES[meant]} == dict.fromkeys(
        TIMES[meant], meant
    )


@pytest.mark.parametrize(
    "text", ["", "soon", "25:00", "9:60", "13am", "9:5", "9 or 10", "9am CET", "-9", "9" * 50]
)
def test_what_is_no_time(text):
    with pytest.raises(Unreadable):
        clock.read_time(text)


@pytest.mark.parametrize("meant", ZONES)
def test_zones_as_people_type_them(meant):
    assert {zones.read_zone(text) for text in ZONES[meant]} == {meant}


@pytest.mark.parametrize("text", ["", "CST", "IST", "UTC+15", "Mars", "../../etc/passwd", "Etc/GMT+8"])
def test_what_is_no_single_zone(text):
    with pytest.raises(InputError):
        zones.read_zone(text)


def test_every_suggested_zone_reads_back_and_has_a_clock():
    now = datetime(2026, 1, 1, tzinfo=UTC)
    for name in [*zones.zones_like(""), "UTC-03:30"]:
        assert zones.read_zone(name) == name and now.astimezone(zones.zone_named(name)) == now


@pytest.mark.parametrize(("minute", "day"), [(3, 2), (30, 3)])
def test_a_post_may_queue_just_past_midnight(minute, day):
    schedule = Schedule(1, 1, time(23, 59), "UTC", Language.ENGLISH)
    last = Daily(1, 1, date(2026, 1, 1), 1, None)
    assert clock.next_day(schedule, last, datetime(2026, 1, 3, 0, minute, tzinfo=UTC)).day == day
