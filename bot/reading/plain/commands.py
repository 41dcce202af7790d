"""Which command a story asks for, and its options."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.reading.hands import print_hand
from bot.reading.options import option_names
from bot.reading.plain.facts import KANS, WINS, Fact
from bot.reading.plain.story import Story
from bot.reading.plain.telling import tell
from rules.errors import Ambiguous
from rules.events import Act
from rules.questions import DEFAULT_SEAT, By, Extra, Held, Source
from rules.readings import waits
from rules.ruleset import Ruleset
from rules.tiles import KINDS, Seat, Tile, Tiles, distinct, mpsz

# What cannot change a command's answer, and is neither a tile nor a number.
_BESIDE_THE_POINT = ("seat", "round", "riichi")
_LAST_TILE = (Extra.LAST_TILE, Extra.HAITEI, Extra.HOUTEI)
_OFFERS = (Act.DISCARD, Act.RIICHI, "deals_in", *KANS)

Alternative = tuple[str, Mapping[str, object], Mapping[str, str]]


@dataclass(frozen=True, slots=True)
class Doubt:
    """Something to ask back. Each alternative is a label, its values and the options that it sets."""

    key: str
    spot: str
    alternatives: Sequence[Alternative]


def commands_for(story: Story) -> list[str]:
    """The commands that the words ask for; more than one if they ask for several things."""
    verbs = {fact.verb for fact in story.questions}
    furiten = any(fact.verb == "furiten" for fact in story.questions)
    has_tile = (
        not story.hand.is_resting
        or bool(story.loose)
        or any(
            fact.tiles for fact in (*story.moves, *story.questions) if fact.verb not in ("waits", "lets_pass")
        )
    )
    win = "win"
    if not has_tile and (furiten or story.discards or story.moves):
        win = "furiten"
    elif not has_tile and "waits" in verbs:
        win = "waits"
    commands = {Act.RIICHI.value: "riichi"} | dict.fromkeys(KANS, "kan") | dict.fromkeys(WINS, win)
    asked = [fact for fact in story.questions if fact.asked]
    if other := next((fact for fact in asked if fact.verb not in commands), None):
        raise Ambiguous("read.plain.no_command", spot=other.word.text)
    if asked:
        return list(dict.fromkeys(commands[fact.verb] for fact in asked))
    ippatsu_asked = any(fact.in_question for fact in story.extras)
    offered = story.moves and not story.moves[-1].is_mine
    likeliest = {
        "win": "value" in verbs or ippatsu_asked,
        "kan": verbs & KANS,
        "furiten": furiten,
        "waits": verbs & {"waits", Act.NOTEN} and not (has_tile and verbs & {Act.RON, Act.TSUMO}),
    }
    fallbacks = [
        (win, verbs & WINS or story.extras or story.dora or offered),
        ("riichi", Act.RIICHI in verbs or any(move.verb == Act.RIICHI for move in story.moves)),
        ("furiten", any(move.verb == "lets_pass" for move in story.moves)),
    ]
    return [next((command for command, holds in (*likeliest.items(), *fallbacks) if holds), "waits")]


@dataclass(slots=True)
class Draft:
    """One command's options, filled from a story. Every fact ends as an option or as a doubt."""

    command: str
    story: Story
    options: dict[str, str] = field(default_factory=dict)
    doubts: list[Doubt] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)

    def fill(self) -> "Draft":
        story = self.story
        self.options = {"hand": print_hand(story.held)}
        fillers = {"waits": self._turn, "riichi": self._turn, "kan": self._kan}
        fillers.get(self.command, self._claim)()
        self._discards()
        for name, value in story.setting.options.items():
            if name not in _BESIDE_THE_POINT or name in option_names(self.command):
                self._give(name, value, story.setting.spots[name])
        if self.command == "win":
            self._dora()
        else:
            self.unused += [fact.spot for fact in story.dora]
        if self.command not in ("win", "kan"):
            self.unused += map(str, story.loose)
        self._check_questions()
        if self.unused:
            spot = ", ".join(self.unused)
            self.doubts.append(Doubt("read.plain.unplaced", spot, [("plain.choice.without", {}, {})]))
        return self

    def _give(self, name: str, value: str, spot: str) -> None:
        if name in option_names(self.command):
            self.options[name] = value
        else:
            self.unused.append(spot)

    def _waits(self) -> Tiles:
        hand = self.story.hand
        return waits(hand, Ruleset()) if hand.is_resting and hand.size <= 13 else ()

    def _discards(self) -> None:
        story = self.story
        if story.discards is not None:
            tiles = mpsz(story.discards)
            self._give("discards", f"{tiles} {self.options.get('discards', '')}".strip() or "none", tiles)
        elif story.never_discarded and set(self._waits()) <= set(distinct(story.never_discarded)):
            self.options.setdefault("discards", "none") if self.command != "kan" else None

    def _check_questions(self) -> None:
        """Waits that the asker lists are no news if they are right. A furiten needs its cause."""
        own = {"kan": KANS, "win": WINS | {fact.verb for fact in self.story.extras}}.get(self.command, ())
        for fact in self.story.questions:
            if fact.verb == "waits":
                known = self.command == "waits" or set(distinct(fact.tiles)) <= set(self._waits())
                self.unused += [] if known else [fact.spot]
            elif fact.verb == "furiten" and not fact.denied and self.command in ("win", "riichi"):
                if (
                    not {"discards", "events", "discard"} & set(self.options)
                    and self.options.get("by") != By.TSUMO
                ):
                    self.doubts.append(Doubt("read.plain.why_furiten", fact.word.text, ()))
            elif fact.tiles and fact.verb not in own and (self.command, fact.verb) != ("riichi", Act.RIICHI):
                shown = (
                    self.command == "furiten"
                    and fact.verb in WINS
                    and set(distinct(fact.tiles)) <= set(self._waits())
                )
                self.unused += [] if shown else [fact.spot]

    def _last_tile(self) -> None:
        for fact in self.story.extras:
            if fact.verb in _LAST_TILE and self.command != "waits":
                self.options["wall"] = "0"

    def _with_draw(self, tile: Tile) -> Held:
        hand = self.story.hand
        return Held(
            hand.plus(tile) if hand.is_resting else hand.minus(tile).plus(hand.find(tile) or tile),
            hand.find(tile) or tile if not hand.is_resting else tile,
            apart=True,
        )

    def _turn(self) -> None:
        """/waits and /riichi look at the asker's own turn: a draw, then perhaps a discard."""
        story, discard = self.story, None
        held = story.held
        self._last_tile()
        for fact in (*story.moves, *(fact for fact in story.questions if fact.verb == Act.RIICHI)):
            tile = fact.tiles[0] if len(fact.tiles) == 1 and fact.is_mine else None
            if tile and fact.verb == Act.DRAW and held is story.held:
                held = self._with_draw(tile)
            elif tile and fact.verb in (Act.DISCARD, Act.RIICHI) and discard in (None, tile):
                discard = tile
            elif fact.tiles:
                self.unused.append(fact.spot)
        if discard and held.hand.is_resting:
            self.options["discards"] = str(discard)
        elif discard and self.command == "riichi":
            self.options["discard"] = str(discard)
        elif discard:
            held, self.options["discards"] = Held(held.hand.minus(discard)), str(discard)
        self.options["hand"] = print_hand(held)

    def _kan(self) -> None:
        story, taken = self.story, None
        self._last_tile()
        kans = [fact for fact in (*story.questions, *story.moves) if fact.verb in KANS and fact.is_mine]
        named = [tile for fact in kans for tile in fact.tiles] + [
            tile for run in story.loose for tile in run.tiles
        ]
        for move in story.moves:
            source = Source.DRAW if move.is_mine else Source.DISCARD
            if move.verb == (Act.DRAW if move.is_mine else Act.DISCARD) and len(move.tiles) < 2 and not taken:
                self.options["from"], taken = source, move.tiles[0] if move.tiles else None
            elif move.verb == Act.RIICHI and move.is_mine and not move.tiles:
                self.options["riichi"] = "true"
            elif move not in kans and (move.tiles or move.is_mine or move.verb in KANS):
                self.unused.append(move.spot)
        if any(fact.other or (fact.verb == Act.OPEN_KAN and _says_open(fact)) for fact in kans):
            self.options.setdefault("from", Source.DISCARD)
        if taken and named and taken.plain not in distinct(named):
            if self.options["from"] == Source.DISCARD:
                self.unused.append(str(taken))
            else:
                self.options["hand"] = print_hand(self._with_draw(taken))
        elif taken:
            named = [taken, *named]
        self._one_tile(named)

    def _one_tile(self, tiles: Sequence[Tile]) -> None:
        kinds = {tile.plain: tile for tile in sorted(tiles, key=lambda tile: tile.red)}
        if len(kinds) > 1:
            choices = [("plain.choice.tile", {"tile": tile}, {"tile": str(tile)}) for tile in kinds.values()]
            self.doubts.append(Doubt("read.plain.which_tile", mpsz(kinds.values()), choices))
        elif kinds:
            self.options["tile"] = str(*kinds.values())

    def _claim(self) -> None:
        """/win and /furiten take what was told as events, unless it is only the tile in question."""
        story = self.story
        moves = _with_offers(story.moves)
        claims = [fact for fact in story.questions if fact.verb in WINS or fact.word.kind == "extra"]
        named = [tile for fact in claims for tile in fact.tiles] + [
            tile for run in story.loose for tile in run.tiles
        ]
        ways = {By.RON for fact in claims if fact.verb == Act.RON or fact.other}
        ways |= {By.TSUMO for fact in claims if fact.verb == Act.TSUMO}
        if (
            self.command == "win"
            and len(moves) == 1
            and moves[0].verb in (Act.DRAW if moves[0].is_mine else Act.DISCARD, "deals_in")
        ):
            move = moves.pop()
            named += move.tiles
            ways = ways or {By.TSUMO if move.is_mine else By.RON}
        if moves:
            self._events(moves)
        if self.command == "win":
            self._one_tile(named)
            if len(ways) == 1:
                self.options["by"] = ways.pop()
            self._extras(moves)

    def _events(self, moves: list[Fact]) -> None:
        story, hand = self.story, self.story.hand
        if not hand.is_resting and not (
            moves[0].is_mine and moves[0].verb in (Act.DISCARD, Act.RIICHI, *KANS)
        ):
            # The hand was given with the tile that the telling brings to it.
            drawn = moves[0] if moves[0].is_mine and moves[0].verb == Act.DRAW else moves[-1]
            if drawn.tiles and hand.find(drawn.tiles[0]):
                self.options["hand"] = str(hand.minus(drawn.tiles[0]))
        in_riichi = story.setting.options.get("riichi") == "true"
        if not in_riichi and (
            long_ago := [move for move in moves if move.when == "earlier" and move.verb == "lets_pass"]
        ):
            if not any(move.is_mine and move.verb == Act.DRAW for move in moves):
                self.doubts.append(Doubt("read.plain.when_passed", long_ago[0].spot, ()))
        self.options["events"] = tell(_seat_strangers(moves, in_riichi))
        self.doubts += seat_doubts(moves, story.setting.options)

    def _extras(self, moves: list[Fact]) -> None:
        story = self.story
        told_riichi = any(move.is_mine and move.verb == Act.RIICHI for move in moves)
        discarders = {move.who for move in story.moves if move.verb == Act.DISCARD}
        shown = {
            Extra.IPPATSU: told_riichi,
            Extra.CHANKAN: any(move.verb in KANS for move in moves),
            Extra.RINSHAN: any(move.verb in KANS for move in moves),
        }
        extras = [
            fact.verb
            for fact in story.extras
            if not shown.get(Extra(fact.verb))
            and (fact.verb != Extra.DISCARDER_IN_RIICHI or fact.is_mine or fact.who in discarders)
        ]
        if extras:
            self.options["extra"] = ", ".join(dict.fromkeys(extras))

    def _dora(self) -> None:
        for fact in self.story.dora:
            name = "ura" if fact.verb.startswith("ura") else "dora"
            before = self.options.get(name, "")
            as_given, as_dora = (before + mpsz(tiles) for tiles in (fact.tiles, map(_indicator, fact.tiles)))
            self.options[name] = as_dora if fact.verb == name else as_given
            if fact.verb.endswith("_or_indicator"):
                values = {"tiles": fact.tiles}
                choices = [
                    ("plain.choice.dora", values, {name: as_dora}),
                    ("plain.choice.indicator", values, {}),
                ]
                self.doubts.append(Doubt("read.plain.dora_or_indicator", fact.spot, choices))


def seat_doubts(moves: Sequence[Fact], given: Mapping[str, str]) -> list[Doubt]:
    """The asker sits south unless told, which cannot be where South is somebody else."""
    others = {seat for move in moves for seat in (*move.who, move.other)}
    if "seat" in given or str(DEFAULT_SEAT) not in others:
        return []
    choices = [
        ("plain.choice.seat", {"seat": seat}, {"seat": str(seat)}) for seat in Seat if str(seat) not in others
    ]
    return [Doubt("read.plain.which_seat", "", choices)]


def _says_open(fact: Fact) -> bool:
    return any(word in fact.word.text.lower() for word in ("open", "min", "明", "ミン"))


def _indicator(dora: Tile) -> Tile:
    cycle = [
        tile
        for tile in KINDS
        if tile.suit == dora.suit and (not dora.is_honour or (tile.number > 4) == (dora.number > 4))
    ]
    return cycle[cycle.index(dora.plain) - 1]


def _with_offers(moves: list[Fact]) -> list[Fact]:
    """With "I passed on a 6p" told as somebody's discard and the pass."""
    told: list[Fact] = []
    for move in moves:
        last = told[-1] if told and not told[-1].is_mine and told[-1].verb in _OFFERS else None
        if move.verb == "lets_pass" and move.is_mine:
            if last and last.tiles in ((), move.tiles or last.tiles):
                told[-1] = replace(last, run=last.run or move.run)
            elif move.tiles:
                told.append(replace(move, verb=Act.DISCARD, who=(move.other or "someone",), other=""))
            elif not (told and told[-1].verb == "lets_pass"):
                raise Ambiguous("read.plain.which_passed", spot=move.word.text)
            move = replace(move, run=None, other="")
        told.append(move)
    return told


def _seat_strangers(moves: list[Fact], in_riichi: bool) -> list[Fact]:
    """Give "someone" a seat that brings no turn of the asker's between two discards."""
    seated: list[Fact] = []
    for at, move in enumerate(moves):
        if "someone" in move.who:
            turn = [it for it in moves[max(0, at - 2) : at + 3] if not it.is_mine]
            first = turn[0] is move
            if not in_riichi and (
                len(turn) > 2
                or any(
                    it.who not in (("someone",), ("across",), ("left",) if first else ("right",))
                    for it in turn
                )
            ):
                raise Ambiguous("read.plain.which_player", spot=move.spot)
            move = replace(move, who=("right" if first else "left",))
        seated.append(move)
    return seated
