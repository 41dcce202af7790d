"""mjai messages written as tenhou.net/6 JSON, in the way of Mahjong Soul's log exporters."""

import json


def exported(messages, room):
    names, hands = [], []
    for message in messages:
        if message["type"] == "start_game":
            names = message.get("names", [])
        elif message["type"] == "start_kyoku":
            hands.append(_Hand(message))
        elif hands:
            hands[-1].record(message)
    rule = {"disp": room, "aka51": int(len(names) == 4), "aka52": 1, "aka53": 1}
    document = {"ver": "2.3", "log": [hand.entry for hand in hands], "rule": rule, "name": _four(names, "")}
    return json.dumps(document, ensure_ascii=False)


def _four(items, filler):
    return [*items, filler][:4]


def _code(name):
    if name in "ESWNPFC":
        return 41 + "ESWNPFC".index(name)
    suit = "mps".index(name[1]) + 1
    return 50 + suit if name.endswith("r") else 10 * suit + int(name[0])


def _set(letter, tile, others, at):
    codes = [str(_code(name)) for name in others]
    return "".join([*codes[:at], f"{letter}{tile}", *codes[at:]])


class _Hand:
    def __init__(self, start):
        counters = [4 * "ESWN".index(start["bakaze"]) + start["oya"], start["honba"], start["kyotaku"]]
        self.indicators, self.ura, self.result = [_code(start["dora_marker"])], [], []
        self.lists = [([*map(_code, tiles)], [], []) for tiles in _four(start["tehais"], [])]
        rows = (row for player in self.lists for row in player)
        self.entry = [counters, _four(start["scores"], 0), self.indicators, self.ura, *rows, self.result]
        self.declaring, self.discarder = False, -1

    def record(self, message):
        kind, actor, others = message["type"], message.get("actor", 0), message.get("consumed", [])
        tile = _code(message["pai"]) if "pai" in message else None
        _, taken, given = self.lists[actor]
        side = (actor - self.discarder - 1) % 4  # left, across or right, even with three players
        match kind:
            case "tsumo":
                taken.append(tile)
            case "reach":
                self.declaring = True
            case "dahai":
                code = 60 if tile == taken[-1] else tile
                given.append(f"r{code}" if self.declaring else code)
                self.declaring, self.discarder = False, actor
            case "chi" | "pon":
                taken.append(_set(kind[0], tile, others, side))
            case "daiminkan":
                taken.append(_set("m", tile, others, (0, 1, 3)[side]))
                given.append(0)
            case "ankan":
                given.append(_set("a", _code(others[0]), others[1:], 3))
            case "kakan":
                given.append(_set("k", tile, others or [message["pai"][:2]] * 3, 0))
            case "kita" | "nukidora":
                given.append("f44")
            case "dora":
                self.indicators.append(_code(message["dora_marker"]))
            case "hora":
                # Older exporters name the last to discard as the payer, even of a robbed kan or kita.
                payer = actor if message["target"] == actor else self.discarder
                gains = [1000 * (player == actor) for player in range(4)]
                self.result[:] = [*(self.result or ["和了"]), gains, [actor, payer, actor]]
                self.ura[:] = [*map(_code, message.get("uradora_markers") or ())] or self.ura
            case "ryukyoku":
                self.result.append("流局")
