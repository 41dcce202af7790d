"""Whether a vote that passed may still be applied."""

from bot.admin.editing import Place, standing
from bot.storage import votes
from bot.storage.database import Reader
from rules.core.ruleset import OPTIONS, spell


async def played(db: Reader, place: Place, option: str) -> str:
    return spell(OPTIONS[option].of((await standing(db, place)).house.rules))


async def is_overtaken(db: Reader, place: Place, poll_id: int, option: str, value: str) -> bool:
    """By a newer vote that decided otherwise, or by an admin who has changed the option since."""
    now = await played(db, place, option)
    for result in await votes.results(db, place.server_id, place.channel_id, option):
        if result.message_id == poll_id and now not in (result.played, value):
            return True
        if result.message_id > poll_id and result.passed != (result.value == value):
            return True
    return False
