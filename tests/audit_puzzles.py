"""Checks puzzles in bulk, across all presets: `python -m tests.audit_puzzles [PUZZLES [KIND ...]]`.

For each kind and level it counts the puzzles that could not occur at a table, those whose answer is not
true, those with a second true choice, the untrue labels and reasons, the repeats, and how far the best blind
strategy beats chance. Two more columns have no limit: the repeats by the puzzle's gist alone, and the
four-player hands with all three suits.
"""

import random
import sys
from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle, permutations
from statistics import mean

import click

from bot.puzzles import dump, load, make_puzzle, pose
from bot.puzzles.labels import label
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from config.presets import PRESETS, HouseRules
from rules.core.events import DISCARD_ACTS, Act
from rules.core.hand import Hand
from rules.core.readings import waits, waits_by_discard
from rules.core.tiles import NORTH_TILE, Tile, kinds_in_play, parse
from rules.puzzles import Kind, Level, Topic
from rules.round.state import LIVE_WALL, Round
from rules.rulings.win import rule_win
from rules.story.setting import seat_asker
from rules.story.telling import play
from tests.puzzle_reasons import untruths
from tests.puzzle_truths import true_choices

PUZZLES = 2000
MOST_EDGE = 0.10
MOST_REPEATS = 0.05  # among so many puzzles
ENGLISH = Phrasebook(Language.ENGLISH)


def tiles_in_sight(question):
    """Every physical tile that the question implies, counted without the rules core."""
    seat, events = getattr(question, "seat", None), getattr(question, "events", None) or ()
    tiles = [*question.hand.hand.tiles] if hasattr(question, "hand") else []
    tiles += getattr(question, "discards", None) or ()
    tiles += getattr(question, "dora", None) or ()
    if tile := getattr(question, "tile", None):
        return [*tiles, tile]
    for event in events:
        if event.shown:
            tiles += event.shown.concealed + sum((it.tiles for it in event.shown.melds if not it.closed), ())
        elif event.meld:
            tiles += Hand(event.meld).minus(event.tile).concealed
        elif event.seat is seat and hasattr(question, "hand"):
            tiles += [event.tile] * (event.act is Act.DRAW)
        elif event.act is Act.KITA:
            tiles.append(NORTH_TILE)
        elif event.tile:
            hidden = {Act.PON: 2, Act.ADDED_KAN: 3, Act.CLOSED_KAN: 4}.get(event.act, 0)
            # A five among hidden tiles may be either colour.
            tiles += [event.tile] * (event.act in (*DISCARD_ACTS, Act.ADDED_KAN)) + [
                event.tile.index
            ] * hidden
    return tiles


def impossibilities(puzzle):
    """What a referee would object to in the position."""
    question, rules = puzzle.question, puzzle.rules
    sight = tiles_in_sight(question)
    faces = Counter(tile for tile in sight if isinstance(tile, Tile))
    kinds = Counter(tile.index if isinstance(tile, Tile) else tile for tile in sight)
    fives = [Tile.of(5, suit) for suit in "mps"]
    found = {
        "a fifth copy": max(kinds.values(), default=0) > 4,
        "too many red fives": any(count > rules.red_fives for tile, count in faces.items() if tile.red),
        "four plain fives": rules.red_fives and any(faces[five] > 3 for five in fives),
        "a tile that is not in play": any(tile.plain not in kinds_in_play(rules.players) for tile in faces),
    }
    if hasattr(question, "hand"):
        hand = question.hand.hand
        found["not a whole hand"] = hand.size != (14 if puzzle.kind in (Kind.RIICHI, Kind.DISCARD) else 13)
        found["a chi with three players"] = rules.players == 3 and any(meld.is_chi for meld in hand.melds)
        if puzzle.topic in (Topic.SCORING, Topic.YAKU):
            found["a tile that does not win"] = question.tile.plain not in waits(hand, rules)
        if getattr(question, "riichi", None):
            found["a false riichi"] = not (hand.is_closed and waits(hand, rules))
            furiten = {tile.plain for tile in getattr(question, "discards", None) or ()} & {
                *waits(hand, rules)
            }
            found["a forbidden furiten riichi"] = furiten and rules.furiten_riichi == "forbidden"
    if puzzle.kind is Kind.RIICHI:
        turns = (LIVE_WALL[rules.players] - question.wall) / rules.players
        found["discards that do not fit the wall"] = not 0 < turns - len(question.discards) <= 1
    if puzzle.kind is Kind.NEED:
        final = question.final
        total = sum(final.scores) + 1000 * final.sticks
        found["points that do not add up"] = total != rules.players * rules.starting_points
    if events := getattr(question, "events", None):
        table = Round(rules)
        if hasattr(question, "hand"):
            seat_asker(table, question.seat, question.hand, question.discards, question.riichi, events)
        history = play(table, events).history
        found["a foul"] = table.fouls and puzzle.kind is not Kind.FOUL
        found["a turn left out"] = any(event.filled and event.act is not Act.DRAW for event in history)
        found["a move after the end"] = sum(not event.filled for event in history) < len(events) - 1 - (
            events[0].act is Act.IN_RIICHI
        )
    return [fault for fault, holds in found.items() if holds]


def blocks(hand):
    """The concealed tiles, split wherever no run could join them."""
    found = []
    for tile in hand.plain().concealed:
        last = found[-1][-1] if found else None
        joins = last and (last is tile or tile in (last.shifted(1), last.shifted(2)))
        found[-1].append(tile) if joins else found.append([tile])
    return found


def is_sets(block, rules):
    """Whole sets, beside which a lone tile of another suit would wait for its pair."""
    lone = Tile.M1 if block[0].is_honour else NORTH_TILE
    return lone in waits(Hand((*block, lone)), rules)


def name_under(suits, tile):
    """With the three suits renamed, and all honours alike."""
    if not tile:
        return ""
    return "z" if tile.is_honour else suits["mps".index(tile.suit)] + str(tile.number)


def wait_shape(hand, rules):
    near = {tile.shifted(step) or tile for tile in waits(hand, rules) for step in (-1, 0, 1)}
    tiles = [tile for block in blocks(hand) if near & {*block} for tile in block]
    return min(tuple(sorted(name_under(suits, tile) for tile in tiles)) for suits in permutations("mps"))


def gist(puzzle):
    """The least that makes a puzzle what it is, for the kinds where that is much less than the whole."""
    question = puzzle.question
    match puzzle.kind:
        case Kind.WAITS:
            return wait_shape(question.hand.hand, puzzle.rules)
        case Kind.FU | Kind.POINTS | Kind.PAYMENT:
            score = rule_win(question, puzzle.rules).claim.score
            han = () if puzzle.kind is Kind.FU else (*score.yaku.items(), question.seat == 1, question.honba)
            return score.fu_items, question.by, han
        case Kind.MISTAKE:
            return puzzle.choices[puzzle.right]
        case Kind.NEED:
            final = question.final
            return max(final.scores) - final.scores[final.me - 1], question.way, final.sticks, final.honba
    return None


def whole_hand(question):
    """Where every tile has to be read: the hand under its least renaming of suits, with all honours alike."""
    hand = question.hand.hand
    parts = (hand.concealed, *(meld.tiles for meld in hand.melds), [getattr(question, "tile", None)])
    return min(
        tuple(tuple(sorted(name_under(suits, tile) for tile in part)) for part in parts)
        for suits in permutations("mps")
    )


def pattern(puzzle):
    """The puzzle without what a player would not notice, under its least renaming of suits.

    Left out are finished sets that have no part in the wait, which honour is which, red fives, the wall, the
    points, the choices, and those discards of other players that could not be taken for a winning tile.
    """
    question, rules = puzzle.question, puzzle.rules
    if puzzle.topic in (Topic.SCORING, Topic.YAKU, Topic.DISCARDS):
        return whole_hand(question), getattr(question, "by", None)
    if puzzle.kind is Kind.MISTAKE:
        return question.penalty, frozenset(question.cases)
    if puzzle.kind is Kind.NEED:
        return question.way, tuple(sorted(question.final.scores))
    events = getattr(question, "events", None) or ()
    core, rest = [], ()
    if puzzle.kind is Kind.FOUL:  # the asker's own tiles
        core = [event.tile.plain for event in events if event.seat is question.seat and event.tile]
    if hand := question.hand.hand if hasattr(question, "hand") else events[-1].shown:
        hand = hand.plain()
        moved = [event.tile.plain for event in events if event.seat is question.seat and event.tile]
        found = waits(hand, rules) if hand.is_resting else waits_by_discard(hand, rules)
        asked = parse("".join(puzzle.choices[-1])) if puzzle.kind is Kind.KAN else ()
        for block in blocks(hand):
            sets_only = len(block) % 3 == 0 and is_sets(block, rules)
            if not sets_only or {*block} & {*found, *asked, *moved}:
                core += block
        rest = (hand.is_closed, getattr(question, "riichi", None), getattr(question, "from_", None))
    near = {tile.shifted(step) or tile for tile in core for step in (-1, 0, 1)}

    def noticed(tile):
        return tile.plain if tile and tile.plain in near else None

    pond = [*filter(None, map(noticed, getattr(question, "discards", None) or ()))]
    moves = [(event.act, event.seat, noticed(event.tile)) for event in events]
    rest += (
        getattr(question, "seat", None),
        getattr(question, "sticks", None),
        getattr(question, "honba", None),
    )

    def renamed(suits):
        name = partial(name_under, suits)
        told = tuple((act, seat or 0, name(tile)) for act, seat, tile in moves)
        return (
            tuple(sorted(map(name, core))),
            tuple(sorted(map(name, pond))),
            name(getattr(question, "tile", None)),
            told,
        )

    return min(map(renamed, permutations("mps"))), rest


def blind_picks(puzzle):
    """For each strategy that never looks at the tiles, the choices among which it picks at random."""
    choices, places = puzzle.choices, range(len(puzzle.choices))
    labels = [label(puzzle, choice, ENGLISH) for choice in choices]

    def best(score):
        return [at for at in places if score(at) == max(map(score, places))]

    nothing = best(lambda at: not choices[at])
    something = best(lambda at: bool(choices[at]))
    return {
        "nothing": nothing,
        "something": something,
        **{f"always {text}": [at] for at, text in enumerate(labels)},
        **{f"button {place + 1}": best(lambda at, place=place: at == place) for place in range(4)},
        "last": [places[-1]],
        "most parts": best(lambda at: len(choices[at])),
        "fewest parts": best(lambda at: -len(choices[at])),
        **{f"{size} parts": best(lambda at, size=size: len(choices[at]) == size) for size in (1, 2, 3)},
        "longest": best(lambda at: len(labels[at])),
        "shortest": best(lambda at: -len(labels[at])),
        "most in common": best(
            lambda at: sum(
                len({*choices[at]} & {*other}) / len({*choices[at], *other} or "x") for other in choices
            )
        ),
    }


@dataclass
class Audit:
    count: int = 0
    impossible: list = field(default_factory=list)
    wrong: list = field(default_factory=list)
    also_true: list = field(default_factory=list)
    untrue: list = field(default_factory=list)
    patterns: Counter = field(default_factory=Counter)
    gains: Counter = field(default_factory=Counter)
    gists: list = field(default_factory=list)
    three_suits: list = field(default_factory=list)

    def add(self, puzzle, house, *, ask=True):
        stored = dump(puzzle, house)
        self.count += 1
        self.impossible += [(fault, stored) for fault in impossibilities(puzzle)]
        if ask:
            true, labels = true_choices(stored), pose(puzzle, ENGLISH).labels
            self.wrong += [stored] * (puzzle.right not in true or load(stored)[0] != puzzle)
            self.also_true += [stored] * (len(true) > 1 or len({*labels}) < len(labels))
            self.untrue += [(text, stored) for text in untruths(puzzle, house)]
        self.patterns[pattern(puzzle)] += 1
        self.gists += filter(None, [gist(puzzle)])
        if hasattr(puzzle.question, "hand") and puzzle.rules.players == 4:
            self.three_suits.append({tile.suit for tile in puzzle.question.hand.hand.tiles} >= {*"mps"})
        for name, picks in blind_picks(puzzle).items():
            self.gains[name] += (puzzle.right in picks) / len(picks) - 1 / len(puzzle.choices)

    @property
    def repeats(self):
        return 1 - len(self.patterns) / self.count

    @property
    def all_patterns(self):
        """How many there are at least, estimated from those seen once and twice (Chao1)."""
        seen = Counter(self.patterns.values())
        return round(len(self.patterns) + seen[1] * (seen[1] - 1) / (2 * seen[2] + 2))

    @property
    def best_blind(self):
        name, gain = self.gains.most_common(1)[0]
        return name, gain / self.count


def audit(kind, level, count, seed=0, *, ask=True):
    """With `ask`, each puzzle is also put to its public command, which takes most of the time."""
    rng, result = random.Random(f"{kind} {level} {seed}"), Audit()
    for preset, _ in zip(cycle(PRESETS.values()), range(count)):
        result.add(make_puzzle(kind, level, preset.rules, rng), HouseRules(preset), ask=ask)
    return result


@click.command(help=__doc__)
@click.option("--seed", default=0)
@click.argument("count", default=PUZZLES)
@click.argument("kinds", nargs=-1, type=click.Choice([kind.value for kind in Kind]))
def main(seed, count, kinds):
    print(
        f"{count:>10} of each  impossible  wrong  2 true  untrue  repeats  patterns  by gist  3 suits  blind"
    )
    failed = False
    for kind in map(Kind, kinds or Kind):
        for level in Level:
            it = audit(kind, level, count, seed)
            name, edge = it.best_blind
            by_gist = f"{1 - len({*it.gists}) / it.count:.0%}" if it.gists else ""
            suits = f"{mean(it.three_suits):.0%}" if it.three_suits else ""
            print(
                f"{kind:12}{level:8}{len(it.impossible):10}{len(it.wrong):7}{len(it.also_true):8}"
                f"{len(it.untrue):8}{it.repeats:9.1%}"
                f"{it.all_patterns:10,}{by_gist:>9}{suits:>9}  {100 * edge:+.1f} points ({name})",
                *it.impossible[:1],
                *it.wrong[:1],
                *it.also_true[:1],
                *it.untrue[:1],
                flush=True,
            )
            failed |= bool(it.impossible or it.wrong or it.also_true or it.untrue) or edge > MOST_EDGE
            failed |= it.count <= PUZZLES and it.repeats >= MOST_REPEATS
    sys.exit(failed)


if __name__ == "__main__":
    main()
