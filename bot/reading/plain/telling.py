"""The moves of a plain question, written as the `events` option takes them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.reading.hands import hand_of
from bot.reading.plain import verbs
from bot.reading.plain.facts import ME, Fact
from bot.reading.plain.runs import Run
from bot.reading.plain.understood import Doubt
from bot.reading.plain.verbs import Verb
from config.vocabulary import vocabulary
from rules.errors import Ambiguous
from rules.events import Act
from rules.questions import DEFAULT_SEAT, Extra
from rules.tiles import Seat, mpsz

_NOBODYS = (Act.START, Act.WALL_ENDS, Act.GAME_ENDS)
_NO_SEAT = frozenset({"someone", "same", "not_dealer"})
_SPELLINGS = (
    {verb: words[0] for verb, words in vocabulary("events")["act"].items()}
    | dict.fromkeys(verbs.DISCARDS, Act.DISCARD)
    | {Verb.IN_RIICHI: Act.RIICHI, Extra.DOUBLE_RIICHI: Act.RIICHI, Extra.CHANKAN: Act.RON}
)


def tell(moves: Sequence[Fact]) -> str:
    """Seats stay as they were said, since who is on the left depends on the rules."""
    clauses: list[str] = []
    for last, move in zip([None, *moves], moves, strict=False):
        if not (verb := _SPELLINGS.get(move.verb)):
            raise Ambiguous("read.plain.unplaced", spot=move.spot)
        what = str(hand_of(move.run.items).hand) if move.run and move.verb == Act.SHOW else mpsz(move.tiles)
        if not _NO_SEAT.isdisjoint(move.who):
            raise Ambiguous("read.which_player", spot=move.spot)
        other = "" if move.other in _NO_SEAT else move.other
        other = f"from {other}" if other and move.verb != Verb.DEALS_IN else other
        declares = last and verb == Act.RIICHI and not move.subject and (last.who or ME) == (move.who or ME)
        nobody = move.verb in _NOBODYS or (move.verb == Act.PASS and not move.subject)
        who = "" if nobody or declares else " and ".join(move.who or ME)
        clauses.append(" ".join(filter(None, (who, verb, what, other))))
    return ", ".join(clauses)


def seat_doubts(moves: Sequence[Fact], given: Mapping[str, str]) -> list[Doubt]:
    """The asker sits south unless told, which cannot be where South is somebody else."""
    others = {seat for move in moves for seat in (*move.who, move.other)}
    if "seat" in given or str(DEFAULT_SEAT) not in others:
        return []
    free = [seat for seat in Seat if str(seat) not in others]
    choices = [("plain.choice.seat", {"seat": seat}, {"seat": str(seat)}) for seat in free]
    return [Doubt("read.plain.which_seat", "", choices)]


def can_be_told(fact: Fact) -> bool:
    return fact.verb in _SPELLINGS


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
    named = players and players.isdisjoint(_NO_SEAT)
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


def _goes_without_subject(fact: Fact, last: Fact) -> bool:
    """Whether a verb with neither subject nor tile is a move, rather than a word of the question."""
    if fact.in_question or fact.asked:
        return False
    return fact.verb not in verbs.RIICHIS or last.verb in (*verbs.DISCARDS, Act.DRAW)
