"""The answer that a moment opens. It rests on the log's own round, so nothing in it is assumed."""

from bot.answers import referee, rows
from bot.answers.answer import Answer, Mark
from bot.answers.sources import cited
from bot.answers.table_picture import table_row
from bot.parsing.asked import Asked
from bot.pictures.model import Look, Row
from bot.replay import scores
from bot.replay.reviews import Review
from bot.text.phrasebook import Phrasebook
from config.presets import HouseRules
from rules.core.tiles import Seat
from rules.game.progress import Cause, Sequel
from rules.logs.moments import Moment, MomentKind
from rules.logs.playback import Playback
from rules.logs.rulings import ruling_on
from rules.rulings.questions import RiichiQuestion, TableQuestion


def answer_for(review: Review, moment: Moment, say: Phrasebook, house: HouseRules | None = None) -> Answer:
    """Under the rules that the moment is about, unless `house` names others."""
    house = house or review.rules_for(moment)
    if not moment.scene:
        return _of_the_game(review, moment, say)
    if moment.topic is MomentKind.IPPATSU_LOST:
        return _ippatsu(moment, house, say)
    if not moment.question:
        return Answer(Mark.CATCH, say("replay.aborted"), [say("replay.not_ruled")])
    answer = referee.answer(
        Asked(moment.question, house), say, lambda it: ruling_on(moment, it.rules, it.penalties)
    )
    answer.follow_ups = []
    if isinstance(moment.question, RiichiQuestion):
        assumed, seated = say("riichi.values_assume"), say("replay.values", seat=moment.seats[0])
        answer.notes = [seated if note == assumed else note for note in answer.notes]
    elif isinstance(moment.question, TableQuestion):
        answer.notes, answer.rows = [], _table_rows(moment, house, say)
    return answer


def has_other_rules(moment: Moment) -> bool:
    return bool(moment.question) and moment.topic is not MomentKind.IPPATSU_LOST


def _table_rows(moment: Moment, house: HouseRules, say: Phrasebook) -> list[Row]:
    """The hands that the moment is about, and the table."""
    assert moment.scene
    play = Playback.of(moment.scene, house.rules)
    if moment.topic is MomentKind.NINE_TERMINALS and moment.source:
        return _hand_rows(play, (moment.source,), say)
    claimants = moment.seats[:-1] if moment.topic in (MomentKind.MULTIPLE_RON, MomentKind.TRIPLE_RON) else ()
    return [*_hand_rows(play, claimants, say), table_row(say, play.table)]


def _hand_rows(play: Playback, holders: tuple[Seat, ...], say: Phrasebook) -> list[Row]:
    hands = ((seat, play.table.players[seat].hand) for seat in holders)
    return [
        rows.hand_row(say, hand, play.event.tile, Look.GOOD, say("replay.hand_of", seat=seat))
        for seat, hand in hands
        if hand
    ]


def _ippatsu(moment: Moment, house: HouseRules, say: Phrasebook) -> Answer:
    assert moment.scene
    table = Playback.of(moment.scene, house.rules).table
    players = table.players
    player, shown = players[moment.seats[0]], []
    if player.hand:
        shown.append(rows.hand_row(say, player.hand, label=say("replay.hand_of", seat=player.seat)))
    shown.append(table_row(say, table))
    return Answer(
        Mark.NO,
        say("replay.ippatsu.verdict", seat=player.seat),
        [say("replay.ippatsu.rule")],
        shown,
        sources=cited(say, house, ["ippatsu"]),
        fields={"ippatsu": [str(seat) for seat, it in players.items() if it.riichi and it.riichi.ippatsu]},
    )


def _of_the_game(review: Review, moment: Moment, say: Phrasebook) -> Answer:
    cause, over = Cause(moment.reasons[0]), moment.topic is MomentKind.GAME_END
    options = Sequel(None, cause).options
    return Answer(
        Mark.YES,
        say("replay.game_over" if over else "replay.game_goes_on"),
        [*(scores.standings(review, say) if over else ()), say(f"replay.rule.{cause}")],
        notes=[say("replay.first_seats")] if over else [],
        sources=cited(say, review.played, [*options, *(["uma"] if over else [])]),
        fields={"cause": cause},
    )
