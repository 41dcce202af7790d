"""Times of day as people type them, and the days of a server's challenges."""

import re
from datetime import UTC, date, datetime, time, timedelta

from bot.parsing.lexicon import meanings, squash, tidy
from bot.parsing.small_options import number_in
from bot.quiz.zones import WIDEST_OFFSET, zone_named
from bot.storage import dailies, scores
from bot.storage.dailies import Daily, Schedule
from bot.storage.database import Database, Reader
from config.vocabulary import vocabulary
from rules.core.errors import Unreadable

ONE_DAY = timedelta(days=1)
# A post for 23:59 that had to queue past midnight is not a backlog.
GRACE = timedelta(minutes=10)

_HALVES = meanings(vocabulary("clock")["half"])
_CHINESE_NUMBER = re.compile("[零〇一二两兩三四五六七八九十]+")
_TIME = re.compile(
    r"(?P<before>[^-+\d]*?)(?P<hour>\d{1,2}?) ?[:.,h時时点點]? ?"
    r"(?:(?P<minute>\d\d|(?<=[時时点點])\d(?=分))(?::00)? ?分?|(?P<half>半))?"
    r"(?:o'clock|[整钟鐘])?(?P<after>\D*)"
)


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


async def undo_time_travel(db: Database, schedule: Schedule, now: datetime) -> None:
    """A post dated later than any place's today was made under a wrong clock, and would bar all others."""
    beyond = (now + timedelta(hours=WIDEST_OFFSET)).date()
    last = await dailies.latest(db, schedule.server_id)
    if last and last.day > beyond:
        async with db.transaction() as tx:
            today = await local_day(tx, schedule.server_id, now)
            await dailies.bring_back(tx, schedule.server_id, beyond, today)
            await scores.rebuild(tx, schedule.server_id)
