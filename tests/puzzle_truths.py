"""Which of a puzzle's choices are true, judged one by one and apart from the code that dealt it."""

import json
from collections import Counter
from dataclasses import replace

from mahjong.shanten import Shanten

from bot.answers.referee import own_answer
from bot.disputes.ruling import rule_on
from bot.parsing.asked import Asked
from bot.parsing.options import read_question, split_command
from bot.puzzles import load
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from config.presets import GENERAL
from rules.core.events import Act, By
from rules.core.readings import Shape, is_thirteen_orphans, waits
from rules.core.tiles import kinds_in_play, parse
from rules.puzzles import Kind
from rules.rulings.questions import QUESTIONS, FuritenQuestion
from rules.rulings.win import rule_win
from rules.scoring.adapter import Win, score
from rules.scoring.layouts import layouts

ENGLISH = Phrasebook(Language.ENGLISH)
DRAGONS = parse("567z")


def public_ruling(stored):
    """The answer to the stored command, typed as any other."""
    command, options = split_command(json.loads(stored)["question"])
    return own_answer(read_question(QUESTIONS[command], options, GENERAL), ENGLISH)


def true_choices(stored):
    puzzle, house = load(stored)
    if puzzle.kind is Kind.MISTAKE:
        given = (rule_on(name, house, ENGLISH).penalty for (name,) in puzzle.choices)
        return [at for at, penalty in enumerate(given) if penalty is puzzle.question.penalty]
    if puzzle.kind in _CLAIMS:
        holds = _CLAIMS[puzzle.kind](puzzle, house, public_ruling(stored))
    else:
        exact = sorted(map(str, _exact(puzzle, public_ruling(stored))))
        return [at for at, choice in enumerate(puzzle.choices) if sorted(choice) == exact]
    return [at for at, choice in enumerate(puzzle.choices) if holds(choice)]


def _exact(puzzle, ruling):
    """For the kinds whose choices each claim to be the whole answer."""
    fields = ruling.fields
    match puzzle.kind:
        case Kind.BONUS:
            yaku = {name.removeprefix("super_") for name in fields["yaku"]}
            return yaku & {"ippatsu", "double_riichi", "chankan"}
        case Kind.STICKS if fields["leftover"] == "first_place":
            return ["first_place"]
        case Kind.STICKS:
            return Counter(fields["sticks_won"]).elements()
        case Kind.FU:
            return [fields["fu"]]
        case Kind.POINTS if fields["by"] is By.RON:
            return [fields["points"]]
        case Kind.POINTS:
            return [-change for change in fields["changes"].values() if change < 0]
        case Kind.PAYMENT:
            return [f"{seat}:{-change}" for seat, change in fields["changes"].items() if change < 0]
        case Kind.YAKU:
            return set(puzzle.question.yaku) - set(fields["missed"])
        case Kind.FOUL:
            return ["chombo"] * bool(fields["penalised"]) + ["dead_hand"] * ("**Dead hand**" in ruling.text)
    return fields[{"waits": "waits", "riichi": "discards", "kan": "kans"}[puzzle.kind]]


def _furiten(puzzle, house, ruling):
    kinds = ruling.fields["furiten"]
    return lambda choice: choice[0] in kinds if choice else not kinds


def _ron(puzzle, house, ruling):
    """The ruling stops at a closed kan, so each obstacle is asked about by itself."""
    it, last = puzzle.question, puzzle.question.events[-1].act
    told = FuritenQuestion(it.hand, it.discards, it.events, it.seat, it.riichi)
    win = rule_win(it, house.rules).claim.win
    robs = house.rules.kokushi_robs_closed_kan and is_thirteen_orphans(win.hand)
    true = {
        (): ruling.fields["legal"],
        ("furiten",): own_answer(Asked(told, house), ENGLISH).fields["furiten"],
        ("no_yaku",): not score(replace(win, chankan=last is Act.ADDED_KAN), house.rules),
        ("closed_kan",): last is Act.CLOSED_KAN and not robs,
    }
    return true.get


def _fourth_tile(puzzle, house, ruling):
    hand, legal = puzzle.question.hand.hand.plain(), ruling.fields["legal"]
    whole = hand.plus(puzzle.question.tile.plain)
    before = {*waits(hand, house.rules)}
    after = {*waits(whole.with_closed_kan(max(whole.concealed, key=whole.concealed.count)), house.rules)}
    true = {(): legal, ("barred",): not legal and before == after}
    return (true | {(str(tile),): not legal for tile in before - after}).get


def _missed(puzzle, house, ruling):
    """A reason is true if any way to split the hand shows it."""
    it = puzzle.question
    valued, tiles = (*DRAGONS, it.seat.tile, it.round.tile), it.hand.hand.plus(it.tile).tiles
    splits = layouts(Win(it.hand.hand, it.tile, it.by, it.seat, it.round), house.rules)
    triplets, pairs = (
        [group for split in splits for group in getattr(split, name)] for name in ("triplets", "pairs")
    )
    reasons = {
        "closed": not it.hand.hand.is_closed,
        "all_runs": triplets,
        "plain_pair": any(pair.kind in valued for pair in pairs),
        "two_sided": any(split.shape is not Shape.TWO_SIDED for split in splits),
        "guest_wind": any(group.kind.is_honour and group.kind not in valued for group in triplets),
        "value_pair": any(pair.kind in valued for pair in pairs),
        "twin_runs": any(len({run.tiles for run in split.runs}) == len(split.runs) for split in splits),
        "one_suit": len({tile.suit for tile in tiles} - {"z"}) > 1,
        "no_honours": any(tile.is_honour for tile in tiles),
        "outside": any(
            not any(t.is_orphan for t in group.tiles) for split in splits for group in split.groups
        ),
        "concealed_triplets": any(group.called for group in triplets),
        "ronned_triplet": it.by is By.RON and any(group.winning for group in triplets),
    }
    lacks = bool(ruling.fields["missed"])
    return lambda choice: lacks and reasons[choice[0]] if choice else not lacks


def _discard(puzzle, house, ruling):
    """Counted with the `mahjong` package. The best of all discards must lead by two tiles."""
    hand, kinds = puzzle.question.hand.hand.plain(), kinds_in_play(house.rules.players)
    seen = Counter(tile.plain for tile in (*hand.tiles, *(puzzle.question.discards or ())))

    def shanten(held):
        counts = Counter(tile.index for tile in held.concealed)
        return Shanten.calculate_shanten([counts[at] for at in range(34)])

    def useful(rest):
        left = (tile for tile in kinds if seen[tile] < 4)
        return sum(4 - seen[tile] for tile in left if shanten(rest.plus(tile)) < ruling.fields["shanten"])

    rests = {str(tile): hand.minus(tile) for tile in hand.concealed}
    counts = {tile: useful(rest) for tile, rest in rests.items() if shanten(rest) == ruling.fields["shanten"]}
    best, second = sorted(counts.values(), reverse=True)[:2]
    return lambda choice: counts[choice[0]] == best >= second + 2


def _need(puzzle, house, ruling):
    """The public figure, which must also be the least choice that passes the leader when paid out here."""
    final, way, players = puzzle.question.final, puzzle.question.way, house.rules.players
    mine, top = final.scores[final.me - 1], max(final.scores)
    honba = final.honba * 100 * (players - 1)
    sticks = final.sticks * 1000 * (house.rules.sticks_go_to == "any_winner")

    def passes(choice):
        paid = [*map(int, choice)]
        leaders_share = paid[0 if final.scores.index(top) == players - 1 else -1] + honba // len(paid)
        return mine + sum(paid) + honba + sticks > top - leaders_share * (way != "ron")

    least = next(filter(passes, puzzle.choices), None)
    return lambda choice: choice == least and sum(map(int, choice)) == ruling.fields["needs"][way]


_CLAIMS = {
    Kind.FURITEN: _furiten,
    Kind.RON: _ron,
    Kind.FOURTH_TILE: _fourth_tile,
    Kind.MISSED: _missed,
    Kind.DISCARD: _discard,
    Kind.NEED: _need,
}
