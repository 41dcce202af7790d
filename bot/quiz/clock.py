"""Times of day and time zones: as people type them, and the local day that they make."""

import re
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from rapidfuzz import process

from bot.parsing.lexicon import meanings, squash, tidy
from bot.parsing.small_options import number_in
from bot.storage import dailies
from bot.storage.dailies import Daily, Schedule
from bot.storage.database import Reader
from bot.text.phrasebook import code
from config.vocabulary import vocabulary
from rules.core.errors import Unreadable

ONE_DAY = timedelta(days=1)
# A post for 23:59 that had to queue past midnight is not a backlog.
GRACE = timedelta(minutes=10)
WIDEST_OFFSET = 14

_WORDS = vocabulary("clock")
_HALVES = meanings(_WORDS["half"])
_CHINESE_NUMBER = re.compile("[零〇一二两兩三四五六七八九十]+")
_TIME = re.compile(
    r"(?P<before>[^-+\d]*?)(?P<hour>\d{1,2}?) ?[:.,h時时点點]? ?"
    r"(?:(?P<minute>\d\d|(?<=[時时点點])\d(?=分))(?::00)? ?分?|(?P<half>半))?"
    r"(?:o'clock|[整钟鐘])?(?P<after>\D*)"
)
_OFFSET = re.compile(r"(?:utc|gmt)? ?([-+−]) ?(\d{1,2}?)(?::?([0-5]\d))?", re.IGNORECASE)


def read_time(text: str) -> time:
    """9am, 9:00, 21.30, 2130, noon, 午後9時 or 晚上九点半."""
    typed = _CHINESE_NUMBER.sub(lambda number: str(number_in(number[0])), tidy(text).lower())
    if (alone := _HALVES.get(squash(typed))) in ("noon", "midnight"):
        return time(12 if alone == "noon" else 0)
    if found := _TIME.fullmatch(typed):
        word = squash(found["before"] + found["after"])
        hour = _hour_of_day(int(found["hour"]), _HALVES.get(word, "unknown") if word else "")
        minute = 30 if found["half"] else int(found["minute"] or 0)
        if hour is not None and minute < 60:
            return time(hour, minute)
    raise Unreadable("quiz.time", spot=text)


def _hour_of_day(hour: int, half: str) -> int | None:
    match half:
        case "" if hour <= 24:
            return hour % 24
        case "am" if hour <= 12:
            return hour % 12
        case "night" | "midnight" if hour <= 4 or hour == 12:
            return hour % 12
        case "noon" if hour == 11:
            return hour
        case "pm" | "night" | "noon" if hour < 24:
            return hour % 12 + 12
    return None


@cache
def _zones() -> dict[str, str]:
    """By squashed spelling. Etc/GMT+8 is left out, as it means UTC-8."""
    listed = files("tzdata").joinpath("zones").read_text(encoding="utf-8").split()
    names = [name for name in listed if "/" in name and not name.startswith("Etc/")]
    cities = {squash(name.rpartition("/")[2]): name for name in reversed(names)}
    full = {squash(name): name for name in (*_WORDS["zone"], *names)}
    return full | {"etcutc": "UTC"} | cities | meanings(_WORDS["zone"])


def _offset(text: str) -> str | None:
    found = _OFFSET.fullmatch(tidy(text))
    if not found or int(found[2]) > WIDEST_OFFSET:
        return None
    return f"UTC{'+' if found[1] == '+' else '-'}{found[2]:0>2}:{found[3] or '00'}"


def read_zone(text: str) -> str:
    """Asia/Tokyo, tokyo, JST, 東京 or UTC+9, by the name that `zone_named` takes."""
    if name := _offset(text) or _zones().get(squash(text)):
        return name
    nearest = process.extract(squash(text), list(_zones()), limit=1)
    like = zones_like(text)[:3] or [_zones()[spelling] for spelling, _, _ in nearest]
    raise Unreadable("quiz.zone", spot=text, nearest=map(code, like))


def zones_like(text: str) -> list[str]:
    """What the text means first, then the zones with a spelling that holds it."""
    wanted = squash(text)
    exact = _offset(text) or _zones().get(wanted)
    holding = (name for spelling, name in _zones().items() if wanted in spelling)
    return list(dict.fromkeys(filter(None, [exact, *holding])))


def zone_named(name: str) -> tzinfo:
    if name.startswith("UTC"):
        return datetime.strptime(name.removeprefix("UTC") or "Z", "%z").tzinfo or UTC
    return ZoneInfo(name)


def moment(schedule: Schedule, day: date) -> datetime:
    """A time that the clocks skip comes an hour later, and one that they repeat comes once."""
    return datetime.combine(day, schedule.time, zone_named(schedule.zone)).astimezone(UTC)


def next_day(schedule: Schedule, last: Daily | None, now: datetime) -> date:
    """The day of the next post, whose moment may have passed."""
    day = now.astimezone(zone_named(schedule.zone)).date()
    if not last:
        return day
    if moment(schedule, day - ONE_DAY) > now - GRACE:
        day -= ONE_DAY
    return max(day, last.day + ONE_DAY)


async def local_day(db: Reader, server_id: int | None, now: datetime) -> date:
    schedule = await dailies.schedule(db, server_id)
    return now.astimezone(zone_named(schedule.zone) if schedule else UTC).date()
