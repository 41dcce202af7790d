"""After the answer: one sentence of why, and the whole ruling."""

from dataclasses import replace

from bot.answers import referee, value
from bot.answers.answer import Answer, Mark
from bot.answers.fouls import describe_foul
from bot.answers.timing import timing_lines
from bot.parsing.asked import Asked
from bot.puzzles import foul
from bot.puzzles.labels import LETTERS, paid
from bot.puzzles.mistake import WORDING, case_of
from bot.text.phrasebook import Phrasebook
from config.disputes import BOOKS, what_to_do
from config.presets import PRESETS, HouseRules
from rules.core.events import Act, By
from rules.core.readings import fifth_tile_waits, readings, waits
from rules.core.reasons import Reason
from rules.core.ruleset import Ruleset
from rules.core.tiles import DEFAULT_SEAT, Seat, Tiles, distinct
from rules.puzzles import Kind, Puzzle
from rules.puzzles.discard import useful_after
from rules.puzzles.model import MistakeQuestion, NeedQuestion
from rules.puzzles.need import Chase, climb_of
from rules.round.furiten import Furiten, furiten_of
from rules.round.player import Player
from rules.round.state import ABORTS
from rules.rulings.furiten import rule_furiten
from rules.rulings.kan import Kan, rule_kan
from rules.rulings.questions import (
    FuritenQuestion,
    KanQuestion,
    RiichiQuestion,
    TableQuestion,
    WaitsQuestion,
    WinQuestion,
)
from rules.rulings.riichi import rule_riichi
from rules.rulings.table import rule_table
from rules.rulings.win import WinRuling, rule_win
from rules.scoring.adapter import Score
from rules.scoring.fu import itemised
from rules.scoring.points import LIMIT_HAN, honba_value
from rules.scoring.yaku import Name


def ruling_of(puzzle: Puzzle, house: HouseRules, say: Phrasebook) -> Answer:
    match puzzle.question:
        case MistakeQuestion(cases=names):
            book = puzzle.rules.penalties
            lines = [_mistake_in_full(*named, book, say) for named in zip(LETTERS, names, strict=True)]
            return Answer(Mark.YES, why(puzzle, house, say), lines)
        case NeedQuestion(final):
            return referee.answer(Asked(final, house), say)
        case question:
            return referee.answer(Asked(question, house), say)


def why(puzzle: Puzzle, house: HouseRules, say: Phrasebook) -> str:
    text = _why(puzzle, house, say)
    return text[0].upper() + text[1:]


def _why(puzzle: Puzzle, house: HouseRules, say: Phrasebook) -> str:
    rules, kind = puzzle.rules, puzzle.kind
    match puzzle.question:
        case WaitsQuestion() as question:
            return (_discard if kind is Kind.DISCARD else _waits)(question, rules, say)
        case RiichiQuestion() as question:
            return _riichi(question, house, say)
        case KanQuestion() as question:
            kans = [_kan(kan, say) for kan in rule_kan(question, rules).kans]
            return say("puzzle.why.clauses", clauses=say("puzzle.between_clauses").join(kans))
        case FuritenQuestion() as question:
            ruling = rule_furiten(question, rules)
            return _furiten(ruling.furiten, ruling.player, say)
        case TableQuestion() as question:
            return (_foul if kind is Kind.FOUL else _sticks)(question, rules, say)
        case WinQuestion(yaku=[*_]) as question:
            return _yaku(question, house, say)
        case WinQuestion() as question:
            told = {Kind.RON: _ron, Kind.BONUS: _bonus, Kind.FU: _fu, Kind.POINTS: _points}
            return told.get(kind, _payment)(rule_win(question, rules), say)
        case NeedQuestion() as question:
            return _need(question, rules, say)
    return _mistakes(puzzle, say)


def _mistakes(puzzle: Puzzle, say: Phrasebook) -> str:
    """Each one's penalty, and the right one's in any book that differs."""

    def penalty(at: int, book: str) -> str:
        given = case_of(puzzle.choices[at][0]).clauses[book].penalty
        return say(f"puzzle.why.mistake.{given}", letter=LETTERS[at])

    ours = puzzle.rules.penalties
    each = [penalty(at, ours) for at in range(len(puzzle.choices))]
    others = (
        say("puzzle.why.mistake.other_book", book=PRESETS[book], other=other)
        for book in BOOKS
        if (other := penalty(puzzle.right, book)) != each[puzzle.right]
    )
    return say("puzzle.gap").join([say("puzzle.why.mistake.all", book=PRESETS[ours], each=each), *others])


def _mistake_in_full(letter: str, name: str, book: str, say: Phrasebook) -> str:
    case = case_of(name)
    key = "dispute.second_hand" if case.clauses[book].second_hand else "dispute.section"
    source = say(key, book=PRESETS[book], section=case.clauses[book].section)
    text = say("dispute.cited", text=what_to_do(case, book, say.language), books=[source])
    return f"**{letter}** {say(WORDING + name)}\n{text}"


def _waits(question: WaitsQuestion, rules: Ruleset, say: Phrasebook) -> str:
    """The fewest unfinished parts that give every wait."""
    hand, parts = question.hand.hand, dict[Tiles, Tiles]()
    for reading in sorted(readings(hand, rules), key=lambda it: -len(it.waits)):
        if not set(reading.waits) <= set(sum(parts.values(), ())):
            parts[reading.part] = reading.waits
    said = [say("puzzle.why.part", part=part, waits=tiles) for part, tiles in parts.items()]
    fifth = fifth_tile_waits(hand, rules)
    melded = [meld.kind for meld in hand.melds if not meld.is_chi and meld.kind in waits(hand, rules)]
    key = "waits_fifth" if fifth else "waits_melded" if melded else "waits"
    return say(f"puzzle.why.{key}", parts=say("puzzle.between_clauses").join(said), tiles=fifth or melded)


def _riichi(question: RiichiQuestion, house: HouseRules, say: Phrasebook) -> str:
    ruling = rule_riichi(question, house.rules)
    if Reason.OPEN_HAND in ruling.reasons:
        return say("puzzle.why.open_hand")
    if not ruling.legal:
        return referee.own_answer(Asked(question, house), say).reasons[0]
    ways = {it.discard.plain: it.waits for it in ruling.allowed if it.discard}
    said = [say("puzzle.why.after", tile=tile, waits=ways[tile]) for tile in sorted(ways)]
    key = "closed_kan_riichi" if question.hand.hand.melds else "riichi"
    key = "furiten_too" if any(it.furiten_by for it in ruling.allowed) else key
    return say(f"puzzle.why.{key}", ways=say("puzzle.between_clauses").join(said))


def _kan(kan: Kan, say: Phrasebook) -> str:
    test = kan.test
    lost = [tile for tile in test.before if tile not in test.after] if test else []
    reason = kan.reasons[0] if kan.reasons else "legal" if test else "free"
    if reason is Reason.WAITS_CHANGE and not lost:
        reason = "waits_gained"
    return say(f"puzzle.why.kan.{reason}", tile=kan.tile, lost=lost, waits=test.before if test else ())


def _furiten(furiten: Furiten, player: Player, say: Phrasebook) -> str:
    passed = (*furiten.temporary, *furiten.riichi, *player.missed)
    key = furiten.kinds[0] if furiten.kinds else "over" if passed else "clear"
    tiles = furiten.discarded or distinct(it.tile for it in passed[:1] if it.tile)
    return say(f"puzzle.why.furiten.{key}", waits=furiten.waits, tiles=tiles)


def _ron(ruling: WinRuling, say: Phrasebook) -> str:
    claim = ruling.claim
    if Reason.CLOSED_KAN in ruling.reasons:
        return say("puzzle.why.closed_kan")
    if claim.furiten.kinds:
        return _furiten(claim.furiten, ruling.player, say)
    if not claim.score:
        return say("puzzle.why.no_yaku", tile=claim.win.tile)
    yaku = [Name(name) for name in claim.score.yaku if name != "red_five"]
    key = "ron_again" if ruling.player.missed else "ron"
    return say(f"puzzle.why.{key}", yaku=yaku, waits=claim.furiten.waits)


def _bonus(ruling: WinRuling, say: Phrasebook) -> str:
    win, acts = ruling.claim.win, [event.act for event in ruling.question.events or ()]
    held = {"double_riichi": win.double_riichi, "chankan": win.chankan}
    lines = [say(f"puzzle.why.{name}") for name, holds in held.items() if holds] + timing_lines(ruling, say)
    if Act.ADDED_KAN in acts[: acts.index(Act.RIICHI)] and not win.chankan:
        lines.append(say("puzzle.why.earlier_kan"))
    return say("puzzle.gap").join(lines) or say("puzzle.why.plain_riichi")


def _sticks(question: TableQuestion, rules: Ruleset, say: Phrasebook) -> str:
    ruling = rule_table(question, rules)
    declared = [it.seat for it in question.events if it.act is Act.RIICHI]
    failed = [seat for seat in declared if seat not in ruling.riichi and rules.stick_paid != "at_once_kept"]
    nearest = next(iter(ruling.winners), None)
    holding = {
        f"leftover.{ruling.leftover}": ruling.leftover,
        "aborted": ruling.ending in ABORTS,
        "drawn": not ruling.winners,
        "riichi_winner": rules.sticks_go_to != "any_winner" and nearest not in ruling.riichi,
        "own_back": len(ruling.winners) > 1 and rules.multiple_ron_sticks == "own_back",
        "nearest": len(ruling.winners) > 1,
        "bumped": ruling.bumped,
        "winner": True,
    }
    key = next(key for key, holds in holding.items() if holds)
    old = question.sticks or 0
    text = say(f"puzzle.why.sticks.{key}", seat=nearest, old=old, new=sum(ruling.sticks_won.values()) - old)
    return (
        say("puzzle.why.sticks.failed", text=text, seats=failed)
        if failed and ruling.winners
        else say("puzzle.why.clauses", clauses=text)
    )


def _fu(ruling: WinRuling, say: Phrasebook) -> str:
    score = ruling.claim.score
    assert score
    items = itemised(score)
    total = sum(fu for _, fu in items)
    if len(items) == 1:
        return say("puzzle.why.fu_pairs" if score.fu == 25 else "puzzle.why.fu_pinfu")
    parts = " + ".join(say("value.fu_item", name=say(f"fu.{name}"), number=fu) for name, fu in items)
    return say(
        "puzzle.why.fu" if total == score.fu else "puzzle.why.fu_rounded",
        parts=parts,
        total=total,
        fu=score.fu,
    )


def _size(score: Score, say: Phrasebook) -> str:
    """With its fu, if they are what makes it a mangan."""
    capped = score.limit and score.han < LIMIT_HAN["mangan"]
    return say("puzzle.why.capped", han=score.han, fu=score.fu) if capped else value.size(say, score)


def _points(ruling: WinRuling, say: Phrasebook) -> str:
    score, win = ruling.claim.score, ruling.claim.win
    assert score
    return say(
        "puzzle.why.dealer_points" if win.seat is Seat.EAST else "puzzle.why.points",
        yaku=[say("value.han_item", name=Name(name), number=han) for name, han in score.yaku.items()],
        size=_size(score, say),
        by=say(f"puzzle.by.{win.by}"),
        paid=paid(score.payments, say),
    )


def _payment(ruling: WinRuling, say: Phrasebook) -> str:
    score, win, honba = ruling.claim.score, ruling.claim.win, ruling.table.honba
    assert score
    if ruling.question.liable:
        alone = len({it.payer for it in ruling.payments}) == 1
        key = "liable_all" if alone else "liable_half"
        return say(f"puzzle.why.{key if ruling.liable else 'not_liable'}", seat=ruling.liable)
    text = say(
        "puzzle.why.dealer_paid" if win.seat is Seat.EAST else "puzzle.why.paid",
        size=_size(score, say),
        by=say(f"puzzle.by.{win.by}"),
        paid=paid(score.payments, say),
    )
    each = honba * honba_value(ruling.table.rules) // len(score.payments)
    if not honba:
        return say("puzzle.why.clauses", clauses=text)
    return say("puzzle.why.honba_each" if win.by is By.TSUMO else "puzzle.why.honba", text=text, points=each)


def _yaku(question: WinQuestion, house: HouseRules, say: Phrasebook) -> str:
    said, held = [], []
    for name in question.yaku or ():
        answer = referee.own_answer(Asked(replace(question, yaku=(name,)), house), say)
        if answer.fields["missed"]:
            said.append(say("puzzle.why.lacks", yaku=Name(name), why=answer.reasons[0]))
        else:
            held.append(say(f"puzzle.why.has.{name}"))
    return say("puzzle.gap").join(said) or say(
        "puzzle.why.clauses", clauses=say("puzzle.between_clauses").join(held)
    )


def _discard(question: WaitsQuestion, rules: Ruleset, say: Phrasebook) -> str:
    (best, tiles), (second, others), *_ = useful_after(question, rules).items()
    return say(
        "puzzle.why.discard",
        best=best,
        most=sum(tiles.values()),
        tiles=tiles,
        second=second,
        fewer=sum(others.values()),
    )


def _foul(question: TableQuestion, rules: Ruleset, say: Phrasebook) -> str:
    ruling = foul.ruled(question, rules)
    player = ruling.table.players[question.seat or DEFAULT_SEAT]
    shown = next((event.shown for event in question.events if event.shown), None)
    for made, penalty in ruling.fouls:
        if Reason.FURITEN in made.reasons:
            what = _furiten(furiten_of(player, rules, shown), player, say)
        elif Reason.NOT_COMPLETE in made.reasons and shown:
            what = say("puzzle.why.not_a_wait", waits=waits(shown, rules), tile=foul.ronned(question))
        else:
            what = describe_foul(say, made, say("event.you"))
        return what + say("puzzle.gap") + say(f"puzzle.why.penalty.{penalty}", book=PRESETS[rules.penalties])
    acts = {event.act for event in question.events}
    holding = {
        "win": Act.RON in acts,
        "kan": {Act.CLOSED_KAN, Act.WALL_ENDS} <= acts,
        "tenpai": Act.WALL_ENDS in acts,
        "closed": Act.CLOSED_KAN in acts,
        "swap_allowed": rules.swap_calling,
        "no_swap": True,
    }
    key = next(key for key, holds in holding.items() if holds)
    return say(f"puzzle.why.legal.{key}", waits=waits(shown, rules) if shown else ())


def _need(question: NeedQuestion, rules: Ruleset, say: Phrasebook) -> str:
    final, climb = question.final, climb_of(question, rules)
    least = climb.needs[question.way]
    assert least and final.me
    gain, loss = Chase.of(question, rules).swing(least.payments, rules)
    return say(
        f"puzzle.why.{'need' if loss else 'need_ron' if gain > least.points else 'need_plain'}",
        paid=paid(least.payments, say),
        gain=gain,
        loss=loss,
        swing=gain + loss,
        gap=final.scores[climb.holder - 1] - final.scores[final.me - 1],
    )
