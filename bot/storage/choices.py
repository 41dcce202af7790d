"""Every stored choice that bears on one question, read in a single statement."""

from dataclasses import dataclass

from bot.storage import house_rules
from bot.storage.database import Reader
from config.messages import Language
from config.presets import GENERAL, HouseRules

_QUERY = """
SELECT (SELECT language FROM users WHERE id = ?3) AS user_language,
       (SELECT language FROM servers WHERE id = ?1) AS server_language,
       (SELECT ifnull(max(channel_id = ?2), 1) FROM public_channels WHERE server_id = ?1) AS public,
       preset, changes
FROM (SELECT 1) LEFT JOIN (
    SELECT preset, changes FROM house_rules
    WHERE server_id = ?1 AND ifnull(channel_id, 0) IN (?2, 0) OR ?1 IS NULL AND user_id = ?3
    ORDER BY channel_id IS NULL LIMIT 1
)
"""


@dataclass(frozen=True, slots=True)
class Choices:
    user_language: Language | None = None
    server_language: Language | None = None
    house: HouseRules = GENERAL
    public: bool = True


async def load(db: Reader, server_id: int | None, channel_id: int | None, user_id: int | None) -> Choices:
    """The rules are the channel's, else the server's; outside a server, the user's own."""
    (row,) = await db.all(_QUERY, server_id, channel_id, user_id)
    return Choices(
        user_language=row["user_language"] and Language(row["user_language"]),
        server_language=row["server_language"] and Language(row["server_language"]),
        house=house_rules.decode(row["preset"], row["changes"]) if row["preset"] else GENERAL,
        public=bool(row["public"]),
    )
