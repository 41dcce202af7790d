"""One command's options, filled from a story. Every tile and number ends as an option or as a doubt."""

from collections.abc import Sequence
from typing import ClassVar

from bot.reading.hands import print_hand
from bot.reading.options import option_names
from bot.reading.plain import verbs
from bot.reading.plain.facts import Fact
from bot.reading.plain.story import Story
from bot.reading.plain.understood import Doubt, choice, unplaced
from bot.reading.plain.verbs import Verb
from bot.reading.plain.words import has_role
from rules.events import Act
from rules.hand import RESTING_SIZE
from rules.questions import Held, Source
from rules.tiles import Tile, distinct, mpsz

# What is neither a tile nor a number, and cannot change the answer of a command that lacks it.
_BESIDE_THE_POINT = ("seat", "round", "riichi")


class Draft:
    command: ClassVar[str]

    def __init__(self, story: Story) -> None:
        self.story = story
        self.options = {"hand": print_hand(story.held)}
        self.doubts: list[Doubt] = []
        self.placed: list[object] = []
        self.unused: list[str] = []
        for name, value in story.setting.options.items():
            if name not in _BESIDE_THE_POINT or name in option_names(self.command):
                self.give(name, value, story.setting.spots[name])
        vague = (spot for name, spot in story.setting.vague.items() if name in option_names(self.command))
        self.doubts += [Doubt("read.plain.how_many", spot, [choice("without")]) for spot in vague]
        if story.discards is not None:
            self.give("discards", mpsz(story.discards) or "none", mpsz(story.discards))
        elif story.never_discarded and set() < story.waits <= set(distinct(story.never_discarded)):
            self.give("discards", "none", "")
        self.fill()
        self._list_unused()
        self._list_doubted()

    def fill(self) -> None:
        """Put the story's moves and questions into options, and note them as `placed`."""
        raise NotImplementedError

    def give(self, name: str, value: str, spot: str) -> None:
        if name in option_names(self.command):
            self.options[name] = value
        elif spot:
            self.unused.append(spot)

    def give_tile(self, named: Sequence[Tile]) -> None:
        self.placed += self.story.loose
        tiles = {tile.plain: tile for tile in sorted(named, key=lambda tile: tile.red)}.values()
        if len(tiles) > 1:
            choices = [("plain.choice.tile", {"tile": tile}, {"tile": str(tile)}) for tile in tiles]
            self.doubts.append(Doubt("read.plain.which_tile", mpsz(tiles), choices))
        elif tiles:
            self.options["tile"] = str(*tiles)

    def need_cause_of_furiten(self) -> None:
        for fact in self.story.questions:
            told = fact.verb == Verb.FURITEN and not fact.denied
            if told and self.options.keys().isdisjoint(("discards", "events", "discard")):
                self.doubts.append(Doubt("read.plain.why_furiten", fact.word.text))
                return

    def with_draw(self, tile: Tile) -> Held:
        """The hand with this tile as the one drawn, whether or not it was written with it."""
        hand = self.story.hand
        if hand.is_resting:
            return Held(hand.plus(tile), tile, apart=True)
        held = hand.find(tile) or tile
        return Held(hand.minus(held).plus(held), held, apart=True)

    def end_of_wall(self) -> None:
        facts = (*self.story.extras, *self.story.moves)
        if any(fact.verb in (*verbs.LAST_TILE, Act.WALL_ENDS) for fact in facts):
            self.give("wall", "0", "")

    def _list_unused(self) -> None:
        story, placed = self.story, set(map(id, self.placed))
        facts = [fact for fact in (*story.moves, *story.questions, *story.dora) if id(fact) not in placed]
        self.unused += [fact.spot for fact in facts if fact.tiles and not self._lists_waits(fact)]
        self.unused += [str(run) for run in story.loose if id(run) not in placed]
        self.doubts += unplaced(self.unused)

    def _list_doubted(self) -> None:
        """What may never have happened is asked back, if the command would hear of it."""
        for fact in self.story.sentence.facts:
            if not fact.doubted or fact.asked or not fact.is_mine:
                continue
            if fact.verb in verbs.RIICHIS and "riichi" in self.options:
                choices = [choice("riichi_true", riichi="true"), choice("riichi_false", riichi="false")]
                self.doubts.append(Doubt("read.plain.riichi_or_not", "", choices))
            elif fact.verb not in verbs.SUBJECTS and (fact.tiles or fact in self.story.extras):
                self.doubts.append(Doubt("read.plain.happened", fact.spot))

    def _lists_waits(self, fact: Fact) -> bool:
        """Waits that the asker lists are no news if they are right, or if the answer is the right ones."""
        names_wait = fact.verb in verbs.WINS or (fact.verb in verbs.KANS and not self.story.may_kan)
        if fact.verb != Verb.WAITS and not (names_wait and self.command in ("waits", "furiten")):
            return False
        whole = self.story.hand.size >= RESTING_SIZE
        return (self.command == "waits" and whole) or set(distinct(fact.tiles)) <= self.story.waits


class WaitsDraft(Draft):
    """The asker's own turn: a draw, then perhaps a discard."""

    command = "waits"

    def fill(self) -> None:
        story, discard = self.story, None
        held = story.held
        for fact in (*story.moves, *story.questions):
            tile = fact.tiles[0] if len(fact.tiles) == 1 and fact.is_mine else None
            if tile and fact.verb == Act.DRAW and held is story.held:
                held = self.with_draw(tile)
            elif tile and fact.verb in (Act.DISCARD, Act.RIICHI) and discard in (None, tile):
                discard = tile
            else:
                continue
            self.placed.append(fact)
        if discard and not held.hand.is_resting and "discard" in option_names(self.command):
            self.options["discard"] = str(discard)
        elif discard:
            held = held if held.hand.is_resting else Held(held.hand.minus(discard))
            self.options["discards"] = mpsz([*(story.discards or ()), discard])
        self.options["hand"] = print_hand(held)


class RiichiDraft(WaitsDraft):
    command = "riichi"

    def fill(self) -> None:
        super().fill()
        self.end_of_wall()
        self.need_cause_of_furiten()


class KanDraft(Draft):
    command = "kan"

    def fill(self) -> None:
        story = self.story
        self.end_of_wall()
        if story.riichi_to_come:
            self.options["riichi"] = "false"
        if any(fact.is_mine and fact.verb in verbs.RIICHIS for fact in (*story.moves, *story.extras)):
            self.options["riichi"] = "true"
        own = [fact for fact in (*story.questions, *story.moves) if fact.is_mine]
        kans = [fact for fact in own if fact.verb in verbs.KANS | verbs.LAST_TILE | {Act.TSUMO}]
        self.placed += kans
        self.unused += [fact.word.text for fact in own if fact.verb in (Act.CHI, Act.PON) and not fact.tiles]
        if any(fact.other or has_role(fact.word, "open_kan") for fact in kans):
            self.options["from"] = Source.DISCARD
        named = [*(tile for fact in kans for tile in fact.tiles), *story.loose_tiles]
        self.give_tile(self._taken(named) + named)

    def _taken(self, named: list[Tile]) -> list[Tile]:
        """The tile that was drawn or offered last, if the kan is of that tile."""
        moves = [
            move for move in self.story.moves if move.verb == (Act.DRAW if move.is_mine else Act.DISCARD)
        ]
        if not moves or len((move := moves[-1]).tiles) > 1:
            return []
        self.options["from"] = Source.DRAW if move.is_mine else Source.DISCARD
        if not (move.tiles and named) or move.tiles[0].plain in distinct(named):
            self.placed.append(move)
            return list(move.tiles)
        if move.is_mine:
            self.placed.append(move)
            self.options["hand"] = print_hand(self.with_draw(move.tiles[0]))
        return []
