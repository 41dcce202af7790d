"""The drafts of /waits, /riichi and /kan, which ask about the asker's own turn."""

from bot.parsing.hands import print_hand
from bot.parsing.options import option_names
from bot.parsing.plain import verbs
from bot.parsing.plain.drafts.draft import Draft
from bot.parsing.plain.words import has_role
from rules.core.events import Act
from rules.core.hand import GivenHand
from rules.core.tiles import Tile, distinct, mpsz
from rules.rulings.questions import Source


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
            held = held if held.hand.is_resting else GivenHand(held.hand.minus(discard))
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
        if "from" not in self.options:  # They may have discarded it, in words that we do not know.
            self.unused += [seat.text for seat in story.bystanders]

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
