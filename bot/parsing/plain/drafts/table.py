"""The draft of /table: whether the words tell of a game, and its options if they do."""

from collections.abc import Sequence
from dataclasses import replace

from bot.parsing.options import option_names
from bot.parsing.plain import verbs
from bot.parsing.plain.doubts import Doubt, unplaced, way
from bot.parsing.plain.drafts.telling import NO_SEAT, can_be_told, seat_doubts, tell
from bot.parsing.plain.grammar.facts import ME, Fact, Sentence
from bot.parsing.plain.grammar.runs import Run
from bot.parsing.plain.setting.setting import Setting
from bot.parsing.plain.verbs import Verb
from rules.core.errors import Ambiguous
from rules.core.events import Act
from rules.rulings.questions import Extra

_FEWEST_TO_ABORT = 3


def told_at_table(facts: Sequence[Fact]) -> list[Fact]:
    """The moves, if the words tell of a game between named players rather than ask about a rule."""
    moves: list[Fact] = []
    once: set[tuple[tuple[str, ...], bool]] = set()
    for fact in filter(can_be_told, facts):
        if not fact.subject and moves and not (fact.tiles or _goes_without_subject(fact, moves[-1])):
            continue
        if not fact.who and moves and not _answers(fact, moves[-1]):
            fact = replace(fact, who=moves[-1].who)
        # A riichi or a win that is mentioned again is the same one.
        deeds = {
            ((who,), fact.verb in verbs.WINS)
            for who in fact.who or ME
            if fact.verb in verbs.RIICHIS | verbs.WINS
        }
        if fact.denied and fact.verb in verbs.WINS and fact.subject:
            moves.append(replace(fact, verb=Verb.LETS_PASS))
        elif not (fact.denied or (deeds and deeds <= once)):
            moves.append(fact)
            once |= deeds
    players = {seat for move in moves for seat in (*move.who, move.other)} - {"me", ""}
    named = players and players.isdisjoint(NO_SEAT)
    enough = len(moves) > 1 or any(len(move.who) > 1 or move.tiles for move in moves)
    if not (named and enough) or all(move.asked for move in moves):
        return []
    if not (question := _needs_a_hand(facts)):
        return moves
    # The handbook has the rules for a tile that was let pass, and for robbing a kan.
    lets_pass = any(it.verb in verbs.PASSES or (it.denied and it.verb in verbs.WINS) for it in facts)
    if lets_pass or any(it.verb in verbs.KANS for it in facts):
        return []
    raise Ambiguous("read.plain.needs_hand", spot=question.word.text)


def _goes_without_subject(fact: Fact, last: Fact) -> bool:
    """Whether a verb with neither subject nor tile is a move, rather than a word of the question."""
    if fact.in_question or fact.asked:
        return False
    return fact.verb not in verbs.RIICHIS or last.verb in (*verbs.DISCARDS, Act.DRAW)


def _answers(fact: Fact, last: Fact) -> bool:
    """Whether a move is a claim on the last one's tile, and so is not the same player's."""
    return fact.verb in verbs.ANSWERS and fact.other in ("", *last.who) and last.verb != Act.DRAW


def _needs_a_hand(facts: Sequence[Fact]) -> Fact | None:
    """A question that moves alone cannot settle: whether one player may win, or is furiten."""
    wins = [fact for fact in facts if fact.verb in verbs.WINS and not fact.denied]
    winners = {who for fact in wins for who in fact.who or ME}
    about_table = len(winners) > 1 or any(it.verb == Extra.IPPATSU and it.in_question for it in facts)
    none_told = all(fact.in_question and not fact.subject for fact in wins)
    may_win = next(
        (it for it in wins if it.in_question and (it.asked or none_told) and not about_table), None
    )
    return next((fact for fact in facts if fact.verb == Verb.FURITEN), may_win)


def shown_at_draw(hand: Run, facts: Sequence[Fact]) -> list[Fact]:
    """The moves, if the hand is one that a riichi player had to show when the wall ran out."""
    told = [fact for fact in facts if can_be_told(fact) and not fact.denied]
    if len(told) != 2 or told[0].verb not in verbs.RIICHIS or told[1].verb != Act.WALL_ENDS:
        return []
    return [*told, Fact(Act.SHOW, told[0].word, told[0].who, run=hand)]


def draft_table(
    moves: list[Fact], sentence: Sentence, setting: Setting, text: str
) -> tuple[dict[str, str], list[Doubt]]:
    given, spots = setting.options, setting.spots
    options = {name: value for name, value in given.items() if name in option_names("table")}
    # The price of a riichi is no news, and neither is a wind that is only a player's name.
    unused = [spots[name] for name in given if name not in options and given[name] != "1000"]
    unused += [str(run) for run in sentence.loose if any(it.token.kind != "wind" for it in run.groups)]
    unused += [fact.spot for fact in sentence.facts if fact.tiles and not can_be_told(fact)]
    unused += [seat.text for seat in sentence.silent if seat.meaning not in ("me", *given.values())]
    mine = any(move.who == ME or (not move.who and move.verb in verbs.QUESTIONED) for move in moves)
    doubts = seat_doubts(moves, given) if mine else []
    # In "east riichis, … who gets the 1 stick?", that may be East's.
    riichi = next((move for move in moves if move.verb in verbs.RIICHIS), None)
    if riichi and "sticks" in given and text.find(spots["sticks"]) > riichi.word.start:
        ways = [way("sticks_before"), way("sticks_told", sticks="0")]
        doubts.append(Doubt("read.plain.which_sticks", spots["sticks"], ways))
    # In 两家立直 流局 棒子归谁, the draw may be told or asked about. Fewer than three moves abort no hand.
    ends = [fact for fact in sentence.facts if fact.verb == Act.WALL_ENDS and not fact.denied]
    if (
        ends
        and sum(len(move.who or ME) for move in moves) < _FEWEST_TO_ABORT
        and all(move.verb != Act.WALL_ENDS for move in moves)
    ):
        ways = [way("happened", events=tell([*moves, replace(ends[0], who=())])), way("without")]
        doubts.append(Doubt("read.plain.happened", ends[0].spot, ways))
    return {"events": tell(moves), **options}, doubts + unplaced(unused)
