"""Each rules question from its typed text to its words and PNG, on hands made up afresh for the run."""

import random
import sys
import time
from functools import partial
from statistics import median, quantiles

from bot.cli.process.startup import warm_up
from bot.parsing.events import print_events
from bot.pictures.draw import draw
from bot.service.dispatch import reply_to
from bot.service.rulings import Ruling
from bot.text.phrasebook import Phrasebook
from cogs.referee.rulings import render
from config.messages import Language
from config.presets import GENERAL, PRESETS, HouseRules
from rules.core.errors import InputError
from rules.core.hand import Hand
from rules.core.readings import waits
from rules.core.ruleset import OPTIONS
from rules.core.tiles import KINDS, Seat, mpsz
from tests.hands import complete_tiles
from tests.rules.story.simulation import as_told, play_hand
from tests.rulesets import playable

ROUNDS = 300
SUIT = KINDS[9:18]
NARROW = KINDS[10:17]  # seven kinds in a row split in the most ways
WORDS = {
    Language.ENGLISH: (
        "what am I waiting on with {hand}?",
        "can I riichi with {whole}? I have discarded {discards}",
        "I'm in riichi with {hand} and drew {triplet}, can I kan?",
        "my hand is {hand} and my discards are {discards}, am I furiten?",
        "can I ron {last} with {hand}? the dora indicator is {spare}",
        "east declares riichi on {spare}, west pons it, then discards {last} and south rons. what happens?",
        "how much is {han} han {fu} fu for the dealer?",
        "the game ended with {scores}, what are the final results?",
    ),
    Language.SIMPLIFIED: (
        "{hand}听什么？",
        "{whole}可以立直吗？我打过{discards}",
        "立直后手牌{hand}摸到{triplet}，能暗杠吗？",
        "手牌{hand}，打过{discards}，我振听了吗？",
        "手牌{hand}能荣和{last}吗？宝牌指示牌是{spare}",
        "东家打{spare}立直，西家碰，西家打{last}，南家荣和，立直棒归谁？",
        "庄家{han}番{fu}符是多少点？",
        "终局点数{scores}，最终成绩是多少？",
    ),
    Language.TRADITIONAL: (
        "{hand}聽什麼？",
        "{whole}可以立直嗎？我打過{discards}",
        "立直後手牌{hand}摸到{triplet}，能暗槓嗎？",
        "手牌{hand}，打過{discards}，我振聽了嗎？",
        "手牌{hand}能榮和{last}嗎？寶牌指示牌是{spare}",
        "東家打{spare}立直，西家碰，西家打{last}，南家榮和，立直棒歸誰？",
        "莊家{han}飜{fu}符是多少點？",
        "終局點數{scores}，最終成績是多少？",
    ),
    Language.JAPANESE: (
        "{hand}は何待ちですか？",
        "{whole}でリーチできますか？捨て牌は{discards}",
        "リーチ中、{hand}に{triplet}を引いたらカンできる？",
        "手牌は{hand}、捨て牌は{discards}。フリテンですか？",
        "{hand}で{last}をロンできますか？ドラ表示牌は{spare}",
        "東家が{spare}を切ってリーチ、西家がポン、西家が{last}を切って南家がロン。リーチ棒はどうなる？",
        "親の{han}翻{fu}符は何点？",
        "{scores}で終局。最終ポイントは？",
    ),
}


def split_hand(rng, kinds):
    *resting, last = complete_tiles(rng, kinds)
    return Hand(tuple(resting)), last


def unseen(rng, hand, count):
    """Tiles from the rest of the set that do not win."""
    winning = waits(hand, GENERAL.rules)
    rest = [tile for tile in KINDS if tile not in winning for _ in range(4 - len(hand.copies(tile)))]
    return rng.sample(rest, count)


def turns(rng, hand, draws):
    """So many draws and discards from the start of a hand, every one told."""
    moves = ["start"]
    for turn, tile in enumerate(unseen(rng, hand, draws)):
        seat = Seat.EAST.after(4, turn)
        moves += [f"{seat} draws {tile}", f"{seat} discards {tile}"]
    return ", ".join(moves)


def questions(rng, kinds):
    hand, last = split_hand(rng, kinds)
    spare, *discards = unseen(rng, hand, 13)
    triplet = max(hand.concealed, key=lambda tile: len(hand.copies(tile)) % 4)
    return {
        "/waits, 13 tiles": f"/waits hand:{hand} discards:{mpsz(discards)}",
        "/waits, 14 tiles": f"/waits hand:{hand.plus(last)}",
        "/riichi": f"/riichi hand:{hand.plus(rng.choice([spare, last]))} discards:{mpsz(discards)}",
        "/kan": f"/kan hand:{hand} tile:{triplet} riichi:true",
        "/furiten": f"/furiten hand:{hand} discards:{mpsz([*discards, last])}",
        "/win": f"/win hand:{hand} tile:{last} riichi:{rng.random() < 0.5} dora:{spare}",
    }


def not_ready(rng, kinds):
    tiles = rng.sample(kinds * 4, 14)
    return {f"/waits, any {size} tiles": f"/waits hand:{mpsz(tiles[:size])}" for size in (13, 14)}


def told(rng, draws):
    hand, last = split_hand(rng, KINDS)
    events = turns(rng, hand, draws - 1)
    mover = Seat.EAST.after(4, draws - 1)
    final = f"{mover} {'draws' if mover is Seat.SOUTH else 'discards'} {last}"
    return {
        "/furiten": f"/furiten hand:{hand} events:{events}, {final}",
        "/win": f"/win hand:{hand} events:{events}, {final}",
        "/table": f"/table events:{events}, {final}",
    }


def without_tiles(rng):
    yaku = rng.sample(["riichi", "tanyao", "pinfu", "iipeikou", "sanshoku", "tsumo"], rng.randint(1, 4))
    scores = [100 * rng.randint(20, 320) for _ in range(3)]
    final = f"/final scores:{' '.join(map(str, [*scores, 100_000 - sum(scores)]))}"
    return {
        "/points, han and fu": f"/points han:{rng.randint(1, 13)} fu:{rng.randint(21, 110)}",
        "/points, yaku": f"/points yaku:{' '.join(yaku)} dora {rng.randint(0, 4)}",
        "/points, the table": f"/points dealer:{rng.random() < 0.5}",
        "/final": final,
        "/final, what I need": f"{final} me:{rng.choice(list(Seat))}",
    }


def with_gaps(rng):
    """Three calls on tiles that nobody is said to have discarded, so that there are many histories."""
    hand, last = split_hand(rng, KINDS)
    free = [tile for tile in KINDS if not hand.copies(tile) and tile is not last.plain]
    callers = rng.choices([Seat.EAST, Seat.WEST, Seat.NORTH], k=3)
    calls = zip(callers, rng.choices(["pons", "pons", "kans"], k=3), rng.sample(free, 3), strict=True)
    events = ", ".join(f"{seat} {call} {tile}" for seat, call, tile in calls) + f", east {last}"
    return {f"/{it}": f"/{it} hand:{hand} events:{events}" for it in ("furiten", "win")} | {
        "/table": f"/table events:{events}"
    }


def played_out(rng):
    """A hand played at random, with its calls, kans and riichi, and told with some of it left out."""
    played = play_hand(rng, GENERAL.rules)
    me = (played.table.claims or [rng.choice(list(Seat))])[0]
    own = f"hand:{played.dealt[me]} seat:{me} events:{print_events(as_told(rng, played, me), me)}"
    table = f"/table events:{print_events(as_told(rng, played), None)}"
    return {"/furiten": f"/furiten {own}", "/win": f"/win {own}", "/table": table}


def under_house_rules(rng):
    """Any preset for four, with up to five options changed."""
    preset = rng.choice([it for it in PRESETS.values() if it.rules.players == 4])
    names = rng.sample([name for name in OPTIONS if name != "players"], rng.randint(0, 5))
    changes = {name: rng.choice(list(OPTIONS[name].values.values())) for name in names}
    house = playable(HouseRules(preset), changes)
    return {name: f"{text} rules:{house}" for name, text in questions(rng, KINDS).items()}


def in_words(rng, language):
    hand, last = split_hand(rng, KINDS)
    spare, *discards = unseen(rng, hand, 7)
    scores = [100 * rng.randint(20, 320) for _ in range(3)]
    facts = {
        "hand": hand,
        "whole": hand.plus(spare),
        "last": last,
        "spare": spare,
        "discards": mpsz(discards),
        "triplet": max(hand.concealed, key=lambda tile: len(hand.copies(tile)) % 4),
        "han": rng.randint(2, 13),
        "fu": rng.randrange(30, 120, 10),
        "scores": " ".join(map(str, [*scores, 100_000 - sum(scores)])),
    }
    names = ("waits", "riichi", "kan", "furiten", "win", "table", "points", "final")
    return {f"{name}, in words": it.format(**facts) for name, it in zip(names, WORDS[language], strict=True)}


PARTS = [
    ("mixed", partial(questions, kinds=KINDS)),
    ("one suit", partial(questions, kinds=SUIT)),
    ("seven kinds", partial(questions, kinds=NARROW)),
    ("house rules", under_house_rules),
    ("mixed", partial(not_ready, kinds=KINDS)),
    ("one suit", partial(not_ready, kinds=SUIT)),
    ("scores", without_tiles),
    ("3 gaps", with_gaps),
    ("played out", played_out),
    ("7 draws", partial(told, draws=7)),
    ("70 draws", partial(told, draws=70)),
    *((language.value, partial(in_words, language=language)) for language in Language),
]


def answered(text, say):
    """The reply as Discord gets it. A question back is an answer too."""
    reply = reply_to(text, GENERAL, say)
    if isinstance(reply, Ruling):
        return render(reply.answer, say, reply.asked)
    return [reply.text, draw(rows) if (rows := getattr(reply, "rows", None)) else ""]


def measure(label, make):
    rng, times = random.Random(), {}
    for _ in range(ROUNDS):
        say = Phrasebook(Language(label) if label in WORDS else rng.choice(list(Language)))
        for name, text in make(rng).items():
            start = time.process_time()
            try:
                answered(text, say)
            except InputError:
                continue
            times.setdefault(name, []).append((time.process_time() - start) * 1000)
    for name, taken in times.items():
        print(f"{name:24}{label:12}{median(taken):8.1f}{quantiles(taken, n=100)[98]:8.1f}{len(taken):8}")


def main(labels):
    warm_up()
    print(f"{'CPU ms, picture included':36}{'median':>8}{'99%':>8}{'asked':>8}")
    for label, make in PARTS:
        if label in labels or not labels:
            measure(label, make)


if __name__ == "__main__":
    main(sys.argv[1:])
