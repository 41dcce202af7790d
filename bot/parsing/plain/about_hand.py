"""The slots of a question about a hand, filled from what its phrases tell."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.parsing.plain.holding import ME, OFFERS, is_mine, settle_holder, take_melds
from bot.parsing.plain.intent import commands_asked
from bot.parsing.plain.setting import take_setting
from bot.parsing.plain.slots import LATE_TURN, Slots
from bot.parsing.plain.story import (
    CALLS,
    DISCARDS,
    KANS,
    RIICHIS,
    STRANGERS,
    WINS,
    deeds,
    events_from,
    seat_of,
)
from bot.parsing.plain.words import Word
from rules.core.events import By
from rules.core.hand import RESTING_SIZE, GivenHand
from rules.core.tiles import DEFAULT_SEAT, KINDS, Seat, Tile
from rules.rulings.questions import Extra, Source

_MOVES = (*OFFERS, *CALLS, "draws", "lets_pass", "pass", "kita")
_ABOUT_A_HAND = ("waits", "tenpai", "noten", "furiten", "riichi", "rons", "kans", "ankan", "wins")


def read_hand(slots: Slots, held: GivenHand, usual: str | None, players: int) -> list[tuple[str, Slots]]:
    """Each command that may be meant, the likeliest first, with its slots filled."""
    settle_holder(slots)
    take_setting(slots)
    held = take_melds(slots, held)
    usual = None if usual in ("table", "points", "final") else usual
    about_mine = any(map(is_mine, deeds(slots, *_ABOUT_A_HAND)))
    if held.hand.size < RESTING_SIZE - 3 and slots.unread and not (usual or about_mine):
        return []  # A few tiles in a story, or in a question about the rules.
    commands, asked = commands_asked(slots, held.hand, usual)
    ways = [(it, _Reading(slots.copy(), held, it, players).fill()) for it in commands]
    if not (ways[0][1].unread or (slots.find("can") and not asked)):
        return ways[: asked or 1]
    for _, way in ways[asked:]:
        way.guessed = True
    return ways if asked else sorted(ways, key=lambda way: way[1].cost)


@dataclass(slots=True)
class _Reading:
    slots: Slots
    held: GivenHand
    command: str
    players: int

    def fill(self) -> Slots:
        slots = self.slots
        soon = any(it.has("soon") for it in slots.left) and not slots.find("extra", "ippatsu")
        self._pond()
        self._riichi()
        self._circumstances()
        moves = self._moves()
        if self.command in ("waits", "riichi"):
            self._own_turn(moves)
        elif self.command == "kan":
            self._kan(moves)
        else:
            self._claim(moves)
        slots.use(it for it in deeds(slots, "waits", "tenpai", "noten", "holds", "shows") if not it.tiles[3:])
        slots.use(it for it in deeds(slots, *CALLS) if it.has("not") and self.held.hand.is_closed)
        slots.take("closed") if self.held.hand.is_closed else None
        slots.use(it for it in slots.find("outcome", "penalty", "result"))
        # "I am furiten" needs its cause, or the ruling would pass over it.
        caused = self.command == "furiten" or bool(slots.values.keys() & {"discards", "events"})
        caused = caused or slots.values.get("by") is By.TSUMO
        if self.command in ("furiten", "win", "riichi") or "discards" in slots.values:
            slots.use(it for it in deeds(slots, "furiten") if caused or it.has("inside", "not"))
        if self.command == "win" and slots.values.get("wall") == 0:
            slots.add("extra", [Extra.LAST_TILE], slots.filled_by["wall"])
        if self.command == "win" and soon and slots.values.get("riichi") and "events" not in slots.values:
            slots.rivals.append({"extra": (*slots.values.get("extra", ()), Extra.IPPATSU)})
        slots.values["hand"] = self.held
        slots.fit(self.command)
        return slots

    def _pond(self) -> None:
        slots = self.slots
        for word in deeds(slots, "pond", *DISCARDS, *CALLS):
            taken = (
                word.meaning in CALLS and not is_mine(word) and (word.source == "me" or word.has("passive"))
            )
            if word.meaning not in CALLS and word.has("not") and is_mine(word):
                slots.use([word])
                slots.add("discards", (), word) if self.command == "furiten" else None
            elif (word.meaning == "pond" and is_mine(word)) or (taken and not deeds(slots, "riichi")):
                again = taken and any(it.tiles == word.tiles for it in deeds(slots, "pond", *DISCARDS))
                if word.tiles or taken or any(it.tiles for it in deeds(slots, "pond", *DISCARDS)):
                    slots.use([word])
                    known = again or (taken and set(word.tiles) <= set(slots.values.get("discards", ())))
                    slots.add("discards", word.tiles, word) if not known else None

    def _riichi(self) -> None:
        slots = self.slots
        for word in deeds(slots, *RIICHIS, "dama", "before riichi"):
            if not is_mine(word):
                offers = any(it.who in (word.who, ("he",)) for it in deeds(slots, *OFFERS))
                if word.tiles and word.meaning == "riichi":
                    continue
                slots.use([word])
                if offers and not word.has("not"):
                    slots.add("extra", [Extra.DISCARDER_IN_RIICHI], word)
            elif self.command == "riichi" and word.meaning != "in riichi":
                slots.use([] if word.tiles else [word])
                slots.doubted += [word] * ((word.number or 0) >= LATE_TURN)
                slots.doubted += [word] * (
                    word.has("furiten") and not deeds(slots, *DISCARDS) and "discards" not in slots.values
                )
            elif word.meaning == "before riichi":
                slots.use([word])
                slots.fill("riichi", self.command != "kan", word)
            elif not self._is_move(word):
                slots.use([word])
                slots.fill(
                    "riichi",
                    (word.meaning == "dama") == word.has("not") and not word.has("later", "can", "ok"),
                    word,
                )
                slots.doubted += [word] * (
                    word.has("later", "can", "ok")
                    or (word.meaning == "riichi" and word.marks >= {"then", "question"})
                )
                slots.add("discards", word.tiles, word) if word.tiles else None
                if word.meaning in RIICHIS[2:]:
                    slots.add("extra", [Extra(word.meaning)], word)

    def _is_move(self, riichi: Word) -> bool:
        """A riichi is a move where its place among the others matters."""
        if riichi.meaning != "riichi" or riichi.has("not") or self.command not in ("furiten", "win"):
            return False
        moves = deeds(self.slots, *_MOVES)
        passed = any(it.start < riichi.start and it.meaning == "lets_pass" for it in moves)
        called = any(it.start > riichi.start and it.meaning in CALLS and not is_mine(it) for it in moves)
        return (passed and not riichi.has("earlier")) or called

    def _circumstances(self) -> None:
        slots = self.slots
        told = (*slots.find("extra"), *slots.find("deed", "chankan", "rinshan", "haitei", "houtei"))
        for word in told:
            extra = Extra(word.meaning)
            if word.has("not"):
                said = any(it.meaning == word.meaning and not it.has("not") for it in told)
                slots.use([word] * (not said))
            elif extra is Extra.CHANKAN and any(not is_mine(it) for it in deeds(slots, *KANS)):
                self._name_tile(slots.use([word])[0])
            elif extra is Extra.FIRST_TURN and (slots.values.get("riichi") or slots.values.get("discards")):
                slots.use([word] * (self.command == "furiten"))
            elif self.command == "win" and not (
                extra is Extra.IPPATSU and any(map(is_mine, deeds(slots, "riichi")))
            ):
                slots.use([word])
                slots.add("extra", [extra] * (extra not in slots.values.get("extra", ())), word)
                self._name_tile(word)
            elif extra in (Extra.HAITEI, Extra.HOUTEI, Extra.LAST_TILE):
                slots.fill("wall", 0, slots.use([word])[0])
                self._name_tile(word)
            elif extra is Extra.DOUBLE_RIICHI:
                slots.fill("riichi", True, slots.use([word])[0]) if self.command != "riichi" else None
            elif extra is Extra.IPPATSU and word.has("question"):
                slots.use([word])
        for word in deeds(slots, "dora", "ura", "indicator", "ura indicator"):
            name, is_dora = "ura" if "ura" in word.meaning else "dora", "indicator" not in word.meaning
            if word.tiles or word.has("not") or word.number == 0:
                slots.use([word])
            if word.tiles and not word.has("not"):
                slots.add(name, map(_indicator, word.tiles) if is_dora else word.tiles, word)
        for word in deeds(slots, "liable"):
            me = slots.values.get("seat", DEFAULT_SEAT)
            if word.who and not word.has("not") and (seat := seat_of(word.who[0], me, self.players)):
                slots.fill("liable", seat, slots.use([word])[0])
        if self.command == "win":
            wants_value = bool(deeds(slots, "points"))
            asks_more = deeds(slots, "value") or any(it.has("can", "ok", "question") for it in deeds(slots))
            slots.use([*slots.find("limit"), *deeds(slots, "value", "points")])
            slots.use(it for it in slots.find("amount") if it.has("question"))
            for word in slots.take("yaku"):
                told_too = {"riichi": ("riichi", True), "menzen_tsumo": ("by", By.TSUMO)}
                for name in told_too.keys() & word.meaning.split() * (
                    not word.has("not")
                ):  # リーヅモ, メンタンピン
                    slots.fill(*told_too[name], word)
                wind = "seat_wind round_wind" in word.meaning and "seat" not in slots.values
                slots.doubted += [word] * (wind or "ippatsu" in word.meaning)
                names = tuple(word.meaning.split())
                if word.has("why") or not (wants_value or (word.has("not") and not word.has("question"))):
                    slots.add("yaku", names, word) if word.has("question", "why") or not asks_more else None
                elif word.has("question") and any(it.has("question") for it in slots.find("and")):
                    slots.rivals.append({"yaku": names})
        elif self.command == "waits":
            slots.take("yaku", "kokushi", "chiitoitsu", "chinitsu", "honitsu", "chuuren")

    def _name_tile(self, word: Word) -> None:
        for tile in word.tiles:
            if self.slots.values.get("tile", tile).plain is not tile.plain or "tile" not in self.slots.values:
                self.slots.fill("tile", tile, word)

    def _moves(self) -> list[Word]:
        """The moves in order, once the asker's discards that only lie in the pond are taken out."""
        slots, moves = self.slots, list[Word]()
        told = [it for it in deeds(slots, *_MOVES, *WINS, "riichi") if not it.has("can", "ok")]
        for at, word in enumerate(told):
            word = word._replace(who=ME if is_mine(word) else word.who or ("someone",))
            if (
                word.meaning in WINS
                and word.has("not")
                and not (word.tiles or moves)
                and deeds(slots, *WINS)[1:]
            ):
                slots.use([word])  # "By tsumo, not ron"
            elif word.meaning in WINS and word.has("not") and not word.has("question", "why"):
                word = word._replace(meaning="lets_pass", marks=word.marks - {"not"})
            elif word.meaning == "draws_or_tsumo" and word.tiles and not self._is_claim(word, told[at + 1 :]):
                word = word._replace(meaning="draws")
            if word.meaning in WINS or word.has("not") or (word.meaning in KANS and is_mine(word)):
                continue
            if (
                word.meaning in DISCARDS
                and is_mine(word)
                and not self._is_this_turn(word, moves, told[at + 1 :])
            ):
                if word.tiles or "discards" in slots.values:
                    slots.add("discards", word.tiles, slots.use([word])[0])
            elif word.meaning in CALLS and not moves and word.has("it"):
                slots.use([word])
            elif word.meaning != "melded" and not (word.meaning in CALLS and is_mine(word) and not moves):
                moves.append(word)
        return moves

    def _is_claim(self, word: Word, later: Sequence[Word]) -> bool:
        return self.command == "win" and not any(it.meaning in DISCARDS and it.has("then") for it in later)

    def _is_this_turn(self, discard: Word, before: Sequence[Word], after: Sequence[Word]) -> bool:
        if discard.has("earlier") or len(discard.tiles) > 1 or self.command == "kan":
            return False
        drew = bool(before) and before[-1].who == ME and before[-1].meaning in ("draws", "chis", "pons")
        if self.command in ("waits", "riichi"):
            must = drew or not self.held.hand.is_resting
            return must and (discard.meaning == "discards" or drew or self.command == "waits")
        if drew and self.command == "win":  # "I drew 5m but discarded 2m" still asks about the 5m.
            return any(it.meaning in _MOVES or it.tiles not in ((), before[-1].tiles) for it in after)
        passed = bool(before) and before[-1].meaning == "lets_pass"
        return (
            drew
            or passed
            or (bool(discard.tiles) and not (before or self.held.hand.is_resting or self.command == "win"))
        )

    def _own_turn(self, moves: Sequence[Word]) -> None:
        """A draw, and then perhaps a discard."""
        slots = self.slots
        for word in (*moves, *(it for it in deeds(slots, "riichi", *DISCARDS) if it.has("can", "ok"))):
            hand, tile = self.held.hand, word.tiles[0] if len(word.tiles) == 1 else None
            if not is_mine(word) or word.meaning not in ("draws", "riichi", *DISCARDS) or word.tiles[1:]:
                continue
            if tile and word.meaning == "draws":
                if not (hand.is_resting or hand.find(tile)):
                    continue
                self.held = GivenHand(hand.plus(tile) if hand.is_resting else hand, tile, apart=True)
            elif tile and (hand.is_resting or not hand.find(tile)):
                slots.doubted += [word] * (word.meaning == "riichi" or not hand.is_resting)
                slots.add("discards", [tile], word)
            elif tile and self.command == "riichi":
                slots.fill("discard", tile, word)
            elif tile:
                self.held = GivenHand(hand.minus(tile))
                slots.add("discards", [tile], word)
            slots.use([word])
        slots.use(it for it in deeds(slots, *DISCARDS) if it.has("question") and not it.tiles)
        if self.command == "waits":
            slots.use(it for it in deeds(slots, *WINS, "wall ends") if not it.tiles)

    def _kan(self, moves: Sequence[Word]) -> None:
        slots = self.slots
        kans = slots.use(
            it for it in deeds(slots, *KANS) if is_mine(it) and (it.has("can") or not it.has("not"))
        )
        for word in (*kans, *slots.take("tiles", "one")):
            self._name_tile(word)
            if len(word.tiles) == 4 and not self.held.hand.find(word.tiles[0]):
                self.held = GivenHand(self.held.hand.plus(*word.tiles))
            if word.source or word.meaning == "minkan":
                slots.fill("from_", Source.DISCARD, word)
        drawn = [it for it in deeds(slots, "tsumo", "draws_or_tsumo") if is_mine(it) and it not in moves]
        comes = [
            it for it in (*moves, *drawn) if (it.meaning in OFFERS) != is_mine(it) and it.meaning != "riichi"
        ]
        for word in [it for it in comes if it.meaning in (*OFFERS, "draws", *WINS)][-1:]:
            slots.use([word])
            slots.fill("from_", Source.DRAW if is_mine(word) else Source.DISCARD, word)
            other = word.tiles and slots.values.get("tile", word.tiles[0]).plain is not word.tiles[0].plain
            if other and is_mine(word):
                hand = self.held.hand
                self.held = GivenHand(
                    hand.plus(word.tiles[0]) if hand.is_resting else hand, word.tiles[0], True
                )
            else:
                self._name_tile(word)

    def _claim(self, moves: list[Word]) -> None:
        slots = self.slots
        starts = {it.start for it in moves}
        claims = [it for it in deeds(slots, *WINS) if is_mine(it) and it.start not in starts]
        claims.sort(key=lambda it: (not it.has("pointed"), -it.start))
        if self.command == "win":
            for word in slots.use([*claims, *slots.find("tiles", "one")]):
                self._name_tile(word)
                if word.meaning == "rons" or word.source or word.meaning in ("tsumo", "draws_or_tsumo"):
                    slots.fill("by", By.RON if word.meaning == "rons" or word.source else By.TSUMO, word)
                told = moves and moves[-1].who == (word.source,) and moves[-1].tiles in ((), word.tiles)
                if word.source and word.source not in STRANGERS and not told:
                    moves.append(word._replace(meaning="discards", who=(word.source,), source=""))
            if len(moves) == 1 and moves[0].meaning in (("draws",) if is_mine(moves[0]) else OFFERS):
                word = slots.use([moves.pop()])[0]
                self._name_tile(word)
                slots.fill("by", By.TSUMO if is_mine(word) else By.RON, word)
                # Only the payments need to know whose tile it was.
                if word.who[0] not in (*STRANGERS, "me") and slots.find("outcome", "pays"):
                    moves = [word._replace(meaning="discards", source="")]
            slots.use(
                [*slots.find("outcome", "pays"), *slots.find("seat", "he", "everyone")]
                * bool(slots.find("outcome", "pays"))
            )
        else:
            slots.use(it for it in claims if not it.tiles)
        if moves:
            self._tell(slots.use(moves))

    def _tell(self, moves: Sequence[Word]) -> None:
        slots, told = self.slots, list[Word]()
        for move in moves:
            if move.meaning == "lets_pass" and move.who == ME:
                last = told[-1] if told else None
                offered = last and last.who != ME and move.tiles in ((), last.tiles or move.tiles)
                if last and offered and move.source in ("", *last.who):
                    told[-1] = last if last.tiles else last._replace(kind="deed", items=move.items)
                elif move.tiles:
                    told.append(move._replace(meaning="discards", who=(move.source or "someone",), source=""))
                elif last and last.meaning == "lets_pass":
                    continue
                else:
                    slots.doubted.append(move)
                    slots.add("extra", [Extra.PASSED], move)
                    continue
                move = move._replace(kind="act", items=(), source="")
            told.append(move._replace(meaning="discards", source="") if move.meaning == "deals_in" else move)
        in_riichi, others = slots.values.get("riichi"), [it for it in told if it.who != ME]
        if not in_riichi and not any(it.who == ME and it.meaning == "draws" for it in told):
            slots.doubted += [it for it in others if it.has("earlier")]
        if self.command == "furiten" and len(told) == 1:  # "2s was discarded" does not say by whom.
            slots.doubted += [it for it in told if it.meaning == "offered" and it.who == ("someone",)]
        for at, move in enumerate(told):
            if move.who[0] in STRANGERS:  # Seated so that no turn of the asker's comes between two discards.
                told[at] = move._replace(who=("right",) if move is others[0] else ("left",))
                slots.doubted += [move] * (not in_riichi and len(others) > 2)
            if move.who == ("south",) and "seat" not in slots.values:
                slots.doubted.append(move)
                slots.fill("seat", Seat.EAST if all(it.who != ("east",) for it in told) else Seat.NORTH, move)
        if not told:
            return
        hand, first = self.held.hand, told[0]
        brought = (first if first.who == ME and first.meaning == "draws" else told[-1]).tiles[:1]
        if not hand.is_resting and brought and not (first.who == ME and first.meaning != "draws"):
            self.held = GivenHand(hand.minus(*brought))
        slots.fill("events", events_from(told, slots, self.players), first)


def _indicator(dora: Tile) -> Tile:
    cycle = [it for it in KINDS if (it.suit, it >= Tile.Z5) == (dora.suit, dora >= Tile.Z5)]
    return cycle[cycle.index(dora.plain) - 1]
