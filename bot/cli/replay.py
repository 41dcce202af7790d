"""shinpan replay: the review of a game log in a terminal."""

import json
import sys
from typing import BinaryIO

import click

from bot.cli._options import language_option
from bot.cli.ask import for_terminal
from bot.parsing.rulesets import read_rules
from bot.replay import scores, wording
from bot.replay.answers import answer_for
from bot.replay.fields import review_fields
from bot.replay.reviews import Review, review_log
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from config.presets import GENERAL
from rules.core.errors import Impossible, InputError
from rules.core.tiles import Seat
from rules.logs.files import MOST_BYTES


def _listing(review: Review, seat: Seat | None, say: Phrasebook) -> str:
    moments = review.moments_of(seat)
    entries = [f"{number}. {wording.describe(review, moment, say)}" for number, moment in moments.items()]
    hints = [wording.looked_for(review, seat, say), say("replay.in_terminal") if moments else ""]
    heading = wording.heading(review, len(moments), seat, say)
    blocks = [
        scores.hand_lines(review, say),
        scores.standings(review, say),
        [*hints, wording.small_print(review, say)],
    ]
    return "\n\n".join([heading, *entries, *("\n".join(filter(None, lines)) for lines in blocks if lines)])


def _ruling(review: Review, number: int, say: Phrasebook) -> dict[str, object]:
    if not (moment := review.moments_of(None).get(number)):
        raise Impossible("log_no_such_moment", count=len(review.moments))
    answer = answer_for(review, moment, say)
    return {**answer.fields, "text": f"{wording.describe(review, moment, say)}\n\n{answer.text}"}


@click.command()
@click.option(
    "--json", "as_json", is_flag=True, help="Write one JSON object, with the moments, wins and scores."
)
@language_option
@click.option("--rules", default="", help="The rules to compare with, and to judge by if the log names none.")
@click.option(
    "--seat", type=click.Choice(Seat, case_sensitive=False), help="One player, by their first seat."
)
@click.option("--game", type=int, default=1, metavar="NUMBER", help="Which game, in a file with several.")
@click.option("--moment", type=int, metavar="NUMBER", help="Show the ruling on one moment of the list.")
@click.argument("file", type=click.File("rb"))
def replay(
    as_json: bool, lang: str, rules: str, seat: Seat | None, game: int, moment: int | None, file: BinaryIO
) -> None:
    """Review the game log in FILE: Tenhou mjlog, tenhou.net/6 JSON or its links, or mjai."""
    say = Phrasebook(Language(lang))
    try:
        reviews = review_log(file.read(MOST_BYTES + 1), read_rules(rules, GENERAL), say)
        if not 1 <= game <= len(reviews):
            raise Impossible("log_no_such_game", count=len(reviews))
        review = reviews[game - 1]
        if moment is None:
            which = f"{say('replay.game_in_terminal', number=game, count=len(reviews))}\n" * (
                len(reviews) > 1
            )
            text = which + _listing(review, seat, say)
            result = {"games": len(reviews), **review_fields(review, seat, say), "text": text}
        else:
            result = _ruling(review, moment, say)
    except InputError as error:
        result = {"error": error.code, "message": say.error(error)}
    if as_json:
        click.echo(json.dumps(result, ensure_ascii=False))
    else:
        click.echo(for_terminal(str(result.get("text") or result["message"])), err="error" in result)
    if "error" in result:
        sys.exit(1)
