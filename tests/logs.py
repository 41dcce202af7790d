"""Game logs for the tests: small ones with planted moves, and whole games that jansou plays and writes."""

import gzip
import json
import random
import re
from functools import cache
from urllib.parse import quote

from jansou.core.rules import preset
from jansou.game.actions import Ron, Tsumo
from jansou.game.agents import EfficiencyAgent
from jansou.game.environment import Environment
from jansou.io.from_game import paifu_from_game
from jansou.io.mjai import dump_mjai
from jansou.io.mjlog import dump_mjlog
from jansou.io.tenhou_json import dump_tenhou_json

from bot.parsing.rulesets import read_rules
from bot.replay.reviews import review_log
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from config.presets import GENERAL
from rules.core.hand import Hand
from rules.core.tiles import kinds_in_play, parse
from tests.tenhou_json import exported

SAY = Phrasebook(Language.ENGLISH)
SOUTH_ROUND = 0x08  # a flag that jansou leaves out for three players
NAMES = ["Ann", "Bo", "Cy", "Di"]
SEATS = ["east", "south", "west", "north"]


def reviewed(data, rules=""):
    (review,) = all_reviewed(data, rules)
    return review


def all_reviewed(data, rules=""):
    return review_log(data if isinstance(data, bytes) else data.encode(), read_rules(rules, GENERAL), SAY)


def lines(messages):
    return "".join(json.dumps(message) + "\n" for message in messages)


def _name(tile):
    return "ESWNPFC"[tile.number - 1] if tile.is_honour else f"{tile.number}{tile.suit}{'r' * tile.red}"


def _names(text):
    return [_name(tile) for tile in parse(text)]


def planted(moves, *, players=4, names=NAMES, dora="9m", sticks=0, points=25000, **hands):
    """One hand of East 1 as mjai messages. A seat that is given no tiles gets a hand far from ready.

    Each move is a seat and then its steps: "east 5m" draws and discards 5m, "south +2p -3z" draws 2p and
    discards 3z; also "riichi", "pon 555z", "chi 312m", "kan 5555z" (the called tile first), "ankan 1111p",
    "kakan 5z", "kita", "ron" and "tsumo". A hand that nobody wins ends in a draw.
    """
    messages, last, used = [], None, [*parse(dora)]
    for move in moves.split(","):
        seat, *steps = move.split()
        actor, steps = SEATS.index(seat), iter(steps)
        for step in steps:
            for kind, fields in _step(step, steps, last, actor):
                messages.append({"type": kind, "actor": actor, **fields})
                last = actor if kind in ("dahai", "kakan", "ankan", "kita") else last
            used += parse(step.lstrip("+")) if step[0] == "+" or step[0].isdigit() else []
    used += [tile for hand in hands.values() for tile in parse(hand)]
    dealt = [hands.get(seat) or _junk(used, players) for seat in SEATS[:players]]
    start = {"type": "start_kyoku", "bakaze": "E", "kyoku": 1, "oya": 0, "honba": 0, "kyotaku": sticks}
    start |= {"dora_marker": _names(dora)[0], "scores": [points] * players, "tehais": [*map(_names, dealt)]}
    drawn = [] if messages[-1]["type"] == "hora" else [{"type": "ryukyoku"}]
    return [{"type": "start_game", "names": names[:players]}, start, *messages, *drawn, {"type": "end_game"}]


def _step(step, rest, last, actor):
    match step:
        case "riichi":
            return [("reach", {})]
        case "kita":
            return [("kita", {"pai": "N"})]
        case "ron" | "tsumo":
            return [("hora", {"target": last if step == "ron" else actor})]
        case "ankan":
            return [(step, {"consumed": _names(next(rest))})]
        case "kakan":
            return [(step, {"pai": _names(next(rest))[0]})]
        case "chi" | "pon" | "kan":
            tile, *consumed = _names(next(rest))
            return [(step.replace("kan", "daiminkan"), {"target": last, "pai": tile, "consumed": consumed})]
    kinds = {"+": ["tsumo"], "-": ["dahai"]}.get(step[0], ["tsumo", "dahai"])
    return [(kind, {"pai": _names(step.lstrip("+-"))[0]}) for kind in kinds]


def _junk(used, players):
    """Thirteen different tiles, of the kinds with most copies left."""
    kinds = kinds_in_play(players)
    tiles = sorted(kinds[::2] + kinds[1::2], key=[tile.plain for tile in used].count)[:13]
    used += tiles
    return str(Hand(tuple(tiles)))


class _Careless(EfficiencyAgent):
    """Plays for a ready hand, but now and then lets a win go or makes any call that it can."""

    def __init__(self, seed):
        super().__init__(seed)
        self.whim = random.Random(seed)

    def act(self, seat, kind, actions):
        # jansou leaves a robbed kan or kita out of the logs that it writes.
        if self.whim.random() < 0.3 or kind.name in ("ROBBED_KAN", "NORTH_REACTION"):
            actions = [action for action in actions if not isinstance(action, Ron | Tsumo)]
        names = {action: type(action).__name__ for action in actions}
        calls = [it for it, name in names.items() if name in ("Pon", "Chii")]
        kans = [it for it, name in names.items() if name.endswith("Kan")]
        if kans and self.whim.random() < 0.7:
            return kans[0]
        if calls and self.whim.random() < 0.12:
            return self.whim.choice(calls)
        return super().act(seat, kind, actions)


@cache
def played(seed, players=4):
    """A whole game under Tenhou's rules, as jansou's record."""
    table = Environment(preset("tenhou" if players == 4 else "tenhou-3p"), seed=seed)
    table.run([_Careless(seed * 4 + seat) for seat in range(players)], tuple(NAMES[:players]))
    return paifu_from_game(table)


def formats(game):
    """jansou writes no JSON for three players."""
    mjlog, mjai = dump_mjlog(game), dump_mjai(game)
    mjlog = re.sub(r'(?<=<GO type=")\d+', lambda flags: str(int(flags[0]) | SOUTH_ROUND), mjlog)
    if game.player_count == 4:
        document = json.dumps(dump_tenhou_json(game), ensure_ascii=False)
    else:
        document = exported(map(json.loads, mjai.splitlines()), "三鳳南喰赤")
    files = {"mjlog": mjlog, "mjai": mjai, "json": document, "link": link(document)}
    return {name: text.encode() for name, text in files.items()} | {"mjlog.gz": gzip.compress(mjlog.encode())}


def link(document):
    return f"https://tenhou.net/6/#json={quote(document)}&ts=0"
