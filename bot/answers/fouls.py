"""A foul and its penalty in words."""

from bot.text.phrasebook import Phrasebook
from config.disputes import foul_clauses
from config.presets import HouseRules
from rules.round.fouls import Foul, Penalty


def describe_foul(say: Phrasebook, foul: Foul, who: object) -> str:
    tiles = foul.tiles or [say("event.some_tile")]
    why = [say(f"foul.because.{reason}", tiles=tiles) for reason in foul.reasons]
    return say(f"foul.{foul.offence}", seat=who, tiles=tiles, why=why)


def own_foul_lines(say: Phrasebook, fouls: tuple[Foul, ...]) -> list[str]:
    """The asker's fouls, as what stands in the way of their win."""
    return [*(describe_foul(say, foul, say("event.you")) for foul in fouls), say("reason.foul")]


def describe_penalty(say: Phrasebook, foul: Foul, penalty: Penalty | None, house: HouseRules) -> str:
    preset, cost = house.preset, say(f"penalty.cost.{house.rules.chombo}")
    text = say(f"penalty.{penalty or 'unchecked'}", cost=cost, preset=preset)
    clause = foul_clauses(house.penalty_book.name).get(foul.offence)
    if not clause:
        return text
    key = "dispute.second_hand" if clause.second_hand else "penalty.source"
    return say(
        "penalty.cited", penalty=text, source=say(key, book=house.penalty_book, section=clause.section)
    )
