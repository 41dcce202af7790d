"""One hand played in jansou."""

import json

from jansou.core.notation import dump_mjai as tile_name
from jansou.core.notation import parse_136
from jansou.core.rules import preset
from jansou.core.tiles import Tile, TileKind, Wind
from jansou.game import actions, events
from jansou.game.flow import DecisionKind, Position, new_deal, play_deal
from jansou.game.progression import next_honba
from jansou.game.wall import DEAD_WALL_SIZE, Wall
from jansou.io.from_game import paifu_from_records
from jansou.io.mjai import dump_mjai

from rules.core.events import Act
from rules.core.tiles import KINDS
from rules.round.state import Ending
from rules.scoring.points import STICK
from tests.differential.record import Choice, Record, Value

_PRESETS = {
    "tenhou": "tenhou",
    "tenhou3": "tenhou-3p",
    "mahjongsoul": "mahjong-soul",
    "mahjongsoul3": "mahjong-soul-3p",
}
_ACTS = {
    actions.Discard: Act.DISCARD,
    actions.Riichi: Act.RIICHI,
    actions.Tsumo: Act.TSUMO,
    actions.Ron: Act.RON,
    actions.Chii: Act.CHI,
    actions.Pon: Act.PON,
    actions.OpenKan: Act.OPEN_KAN,
    actions.ClosedKan: Act.CLOSED_KAN,
    actions.AddedKan: Act.ADDED_KAN,
    actions.Nuki: Act.KITA,
    actions.Pass: Act.PASS,
}
_ENDINGS = {
    events.RyuukyokuKind.EXHAUSTIVE: Ending.EXHAUSTIVE,
    events.RyuukyokuKind.NAGASHI: Ending.EXHAUSTIVE,
    events.RyuukyokuKind.FOUR_RIICHI: Ending.FOUR_RIICHI,
    events.RyuukyokuKind.FOUR_WINDS: Ending.FOUR_WINDS,
    events.RyuukyokuKind.FOUR_KANS: Ending.FOUR_KANS,
}
_YAKU = {
    "yakuhai_haku": "haku",
    "yakuhai_hatsu": "hatsu",
    "yakuhai_chun": "chun",
    "yakuhai_round": "round_wind",
    "yakuhai_seat": "seat_wind",
    "sanshoku_doujun": "sanshoku",
    "chuuren": "chuuren_poutou",
    "shousuushi": "shousuushii",
    "daisuushi": "daisuushii",
}


def play(name, deal, agent):
    rules, record, happened, chosen = preset(_PRESETS[name]), Record(), [], []
    wall = Wall(parse_136([*deal.rest[-DEAD_WALL_SIZE:], *deal.dealt, *deal.rest[:-DEAD_WALL_SIZE]]))
    position = Position(deal.dealer, Wind(deal.wind), deal.dealer + 1, deal.honba)
    state = new_deal(rules, wall, position, deal.points, deal.sticks * STICK)

    def decide(player, kind, offered):
        menu = [_choice(action) for action in offered if type(action) in _ACTS]
        own = state.players[player]
        concealed = [tile.kind for tile in (*own.concealed, own.drawn) if tile]
        choice = agent.choose(player, menu, concealed, wall.live_draws_remaining)
        record.note(player, menu, choice)
        if kind is DecisionKind.SELF:
            chosen.append(choice)
        return choice.action

    outcome = play_deal(state, decide, happened.append)
    record.following = outcome.dealer_repeats, next_honba(deal.honba, outcome)
    settled = happened[-1]
    record.changes = (
        list(settled.deltas) if isinstance(settled, events.ScoreChange) else [0] * len(deal.hands)
    )
    log = dump_mjai(paifu_from_records([happened], rules))
    record.messages = [json.loads(line) for line in log.splitlines()]
    if record.claimants and (robbed := _declaration(chosen[-1])):
        record.add_robbed(robbed | {"actor": state.current_player})
    for event in happened:
        if isinstance(event, events.Win):
            record.values[event.seat] = _value(event.result, happened[-1].deltas[event.seat])
        elif isinstance(event, events.Ryuukyoku):
            record.ending = _ENDINGS.get(event.kind)
    return record


def _choice(action):
    kind = action.tile.kind if hasattr(action, "tile") else getattr(action, "kind", None)
    return Choice(_ACTS[type(action)], None if kind is None else KINDS[kind], action)


def _declaration(choice):
    match choice.act:
        case Act.ADDED_KAN:
            return {"type": "kakan", "pai": tile_name([choice.action.tile])}
        case Act.CLOSED_KAN:
            return {"type": "ankan", "consumed": [tile_name([Tile(TileKind(choice.tile.index))])] * 4}
        case Act.KITA:
            return {"type": "kita"}
    return None


def _value(result, gain):
    yaku = frozenset(_YAKU.get(name := it.yaku.name.lower(), name) for it in result.yaku)
    if result.is_yakuman:
        return Value(yaku, 13 * sum(it.value for it in result.yaku), 0, gain)
    return Value(yaku, result.han, result.fu.total, gain)
