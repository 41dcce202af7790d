"""One hand played in riichienv."""

import json

from riichienv import ActionType, GameRule, RiichiEnv

from rules.core.events import Act
from rules.core.tiles import COPIES, KINDS
from rules.round.state import Ending
from tests.differential.record import BONUSES, Choice, Record, Value

_DEAD_WALL = 14
_ACTS = {
    int(ActionType.DISCARD): Act.DISCARD,
    int(ActionType.RIICHI): Act.RIICHI,
    int(ActionType.TSUMO): Act.TSUMO,
    int(ActionType.RON): Act.RON,
    int(ActionType.CHI): Act.CHI,
    int(ActionType.PON): Act.PON,
    int(ActionType.DAIMINKAN): Act.OPEN_KAN,
    int(ActionType.ANKAN): Act.CLOSED_KAN,
    int(ActionType.KAKAN): Act.ADDED_KAN,
    int(ActionType.KITA): Act.KITA,
    int(ActionType.PASS): Act.PASS,
}
_ENDINGS = {
    "exhaustive_draw": Ending.EXHAUSTIVE,
    "nagashimangan": Ending.EXHAUSTIVE,
    "suucha_riichi": Ending.FOUR_RIICHI,
    "sufuurenta": Ending.FOUR_WINDS,
    "suukansansen": Ending.FOUR_KANS,
}
# Our names for its yaku numbers, from 1.
_YAKU = """menzen_tsumo riichi chankan rinshan haitei houtei haku hatsu chun seat_wind round_wind tanyao
iipeikou pinfu chanta ittsu sanshoku double_riichi sanshoku_doukou sankantsu toitoi sanankou shousangen
honroutou chiitoitsu junchan honitsu ryanpeikou chinitsu ippatsu dora red_five ura_dora kita tenhou chiihou
daisangen suuankou tsuuiisou ryuuiisou chinroutou kokushi shousuushii suukantsu chuuren_poutou unused
chuuren_poutou suuankou kokushi daisuushii"""


def play(name, deal, agent):
    rule = GameRule.default_tenhou() if name.startswith("tenhou") else GameRule.default_mjsoul()
    # A single hand keeps its results, and only a whole game deals the next one, so both get the same moves.
    env, game = (RiichiEnv(f"{len(deal.hands)}p-red-{mode}", rule=rule) for mode in ("single", "half"))
    start = (deal.dealer, deal.dealt + deal.rest, deal.wind, deal.points, deal.honba, deal.sticks)
    game.reset(*start)
    record, asked = Record(), env.reset(*start)
    while not env.done():
        wall, chosen = len(env.wall) - _DEAD_WALL, {}
        for player, seen in sorted(asked.items()):
            menu = list(_menu(env, player, seen))
            chosen[player] = choice = agent.choose(player, menu, [tile // COPIES for tile in seen.hand], wall)
            record.note(player, menu, choice)
            if choice.act is Act.RIICHI:
                for each in (game, env):
                    each.step({player: _riichi(seen)})
            if player == env.current_player:
                last = choice
        actions = {player: choice.action for player, choice in chosen.items()}
        game.step(actions)
        asked = env.step(actions)

    record.messages = env.mjai_log
    record.following = None if game.done() else (game.oya == deal.dealer, game.honba)
    paid = (message["deltas"] for message in record.messages if message["type"] in ("hora", "ryukyoku"))
    record.changes = [sum(each) for each in zip(*paid, strict=True)][: len(deal.hands)]
    if record.claimants and last.act is Act.CLOSED_KAN:
        record.add_robbed(json.loads(last.action.to_mjai()))
    for message in record.messages:
        if message["type"] == "hora":
            winner = message["actor"]
            record.values[winner] = _value(env.win_results[winner], message["deltas"][winner])
        elif message["type"] == "ryukyoku":
            record.ending = _ENDINGS.get(message["reason"])
    return record


def _riichi(seen):
    return next(action for action in seen.legal_actions() if action.action_type == ActionType.RIICHI)


def _menu(env, player, seen):
    for action in seen.legal_actions():
        act = _ACTS.get(int(action.action_type))
        if act is Act.RIICHI:
            # It names the discards only after the declaration, so declare in a copy of the game.
            declared = env.clone().step({player: action})[player]
            discards = (it for it in _menu(env, player, declared) if it.act is Act.DISCARD)
            yield from (discard._replace(act=Act.RIICHI) for discard in discards)
        elif act:
            named = act in (Act.DISCARD, Act.CLOSED_KAN, Act.ADDED_KAN)
            yield Choice(act, KINDS[action.tile // COPIES] if named else None, action)


def _value(result, gain):
    yaku = frozenset(_YAKU.split()[number - 1] for number in result.yaku).difference(BONUSES)
    return Value(yaku, result.han, 0 if result.yakuman else result.fu, gain)
