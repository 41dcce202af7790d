"""The drafts of /furiten and /win, which take what was told as events."""

from dataclasses import replace

from bot.parsing.plain import verbs
from bot.parsing.plain.doubts import Doubt, way
from bot.parsing.plain.drafts.draft import Draft
from bot.parsing.plain.drafts.telling import NO_SEAT, seat_doubts, tell
from bot.parsing.plain.grammar.facts import BY_PLACE, ME, SOMEONE, Fact
from bot.parsing.plain.verbs import Verb
from rules.core.errors import Ambiguous
from rules.core.events import Act, By
from rules.core.tiles import KINDS, Tile, mpsz
from rules.rulings.questions import Extra

_OFFERS = verbs.KANS | {Act.DISCARD, Act.RIICHI, Verb.DEALS_IN}
_UNSEATED = BY_PLACE.union(SOMEONE)


class FuritenDraft(Draft):
    command = "furiten"

    def fill(self) -> None:
        self.give_events(self.moves())

    def moves(self) -> list[Fact]:
        """Every move, with "I passed on a 6p" told as somebody's discard and the pass."""
        story, told = self.story, list[Fact]()
        self.placed += story.moves
        for move in story.moves:
            told += _pass(move, told) if move.verb == Verb.LETS_PASS and move.is_mine else [move]
        if story.unnamed_discard and story.discards is None:
            self.doubts.append(Doubt("read.plain.why_furiten", story.unnamed_discard.spot))
        passes = [at for at, move in enumerate(told) if move.verb == Verb.LETS_PASS]
        if story.riichi_to_come and passes:
            # Unless ippatsu is named, a turn has gone by since.
            ippatsu = any(fact.verb == Extra.IPPATSU for fact in story.extras)
            since = [Act.RIICHI, *[Verb.DRAWS_AND_DISCARDS] * (not ippatsu)]
            told[passes[0] + 1 : passes[0] + 1] = [Fact(verb, told[0].word, ME) for verb in since]
        elif story.riichi_to_come or any(fact.verb in verbs.RIICHIS for fact in story.extras):
            self.options.setdefault("riichi", "true")
        if any(move.verb == Act.RIICHI and move.is_mine for move in told):
            self.options.pop("riichi", None)
        return told

    def give_events(self, moves: list[Fact]) -> None:
        if not moves:
            return
        hand, first = self.story.hand, moves[0]
        if not hand.is_resting and not (first.is_mine and first.verb in _OFFERS):
            # The hand was written with the tile that the telling brings to it.
            brought = (first if first.is_mine and first.verb == Act.DRAW else moves[-1]).tiles[:1]
            self.options["hand"] = str(hand.minus(*brought)) if brought else self.options["hand"]
        in_riichi = self.options.get("riichi") == "true"
        turn_told = any(move.is_mine and move.verb in (Act.DRAW, Act.RIICHI) for move in moves)
        long_ago = [move for move in moves if move.when == "earlier" and not move.is_mine and move.tiles]
        if long_ago and not (in_riichi or turn_told):
            self.doubts.append(Doubt("read.plain.when_passed", str(long_ago[0].run)))
        unheard = any(seat.meaning not in NO_SEAT for seat in self.story.bystanders)
        self.options["events"] = tell(_seat_strangers(moves, in_riichi, unheard))
        self.doubts += seat_doubts(moves, self.options)


class WinDraft(FuritenDraft):
    command = "win"

    def fill(self) -> None:
        story, moves = self.story, self.moves()
        claims = [fact for fact in story.questions if fact.verb in verbs.WINS or fact.word.kind == "extra"]
        self.placed += claims
        named = [*(tile for fact in claims for tile in fact.tiles), *story.loose_tiles]
        ways = {By.RON for fact in claims if fact.verb == Act.RON or fact.other}
        ways |= {By.TSUMO for fact in claims if fact.verb == Act.TSUMO}
        if len(moves) == 1 and moves[0].verb in (
            (Act.DRAW,) if moves[0].is_mine else (Act.DISCARD, Verb.DEALS_IN)
        ):
            move = moves.pop()
            named += move.tiles
            ways = ways or {By.TSUMO if move.is_mine else By.RON}
        elif moves and (claim := next((fact for fact in claims if fact.other), None)):
            told = moves[-1].who == (claim.other,) and moves[-1].tiles in ((), claim.tiles)
            moves += [] if told else [_offer(claim)]
        elif not (ways or moves) and any(seat.meaning in BY_PLACE for seat in story.sentence.idle):
            ways = {By.RON}
        self.give_events(moves)
        self.give_tile(named)
        if len(ways) == 1:
            self.options["by"] = ways.pop()
        if self.options.get("by") != By.TSUMO:
            self.need_cause_of_furiten()
        self._give_extras(moves)
        for fact in story.dora:
            self._give_dora(fact)
        for fact in story.unnamed_dora:
            if _dora_option(fact) not in self.options and not fact.doubted:
                self.doubts.append(Doubt("read.plain.which_dora", fact.spot, [way("without")]))
                break

    def _give_extras(self, moves: list[Fact]) -> None:
        """What the events decide is not for the words to claim."""
        decided = {Extra.IPPATSU for move in moves if move.is_mine and move.verb == Act.RIICHI}
        decided |= {
            extra for move in moves if move.verb in verbs.KANS for extra in (Extra.CHANKAN, Extra.RINSHAN)
        }
        discarders = {move.who for move in self.story.moves if move.verb == Act.DISCARD}
        extras = [
            fact.verb
            for fact in self.story.extras
            if fact.verb not in decided
            and (fact.verb != Extra.DISCARDER_IN_RIICHI or fact.is_mine or fact.who in discarders)
        ]
        if extras:
            self.options["extra"] = ", ".join(dict.fromkeys(extras))
        if not moves:
            self._doubt_ippatsu(extras)

    def _doubt_ippatsu(self, extras: list[str]) -> None:
        """A win "right after my riichi" may be ippatsu, though the word is not said."""
        facts = self.story.sentence.facts
        soon = any(fact.when == "at_once" or fact.verb == Extra.FIRST_TURN for fact in facts)
        named = any(fact.verb == Extra.IPPATSU for fact in facts)
        if soon and self.options.get("riichi") == "true" and not named:
            others = [extra for extra in extras if extra != Extra.FIRST_TURN]
            ways = [
                way("ippatsu_true", extra=", ".join([*others, Extra.IPPATSU])),
                way("ippatsu_false", extra=", ".join(others)),
            ]
            self.doubts.append(Doubt("read.plain.ippatsu_or_not", "", ways))

    def _give_dora(self, fact: Fact) -> None:
        """The options take indicators, but people name the dora itself just as often."""
        self.placed.append(fact)
        name = _dora_option(fact)
        before = self.options.get(name, "")
        as_indicator, as_dora = before + mpsz(fact.tiles), before + mpsz(map(_indicator, fact.tiles))
        self.options[name] = as_dora if fact.verb in (Verb.DORA, Verb.URA) else as_indicator
        if fact.verb in (Verb.DORA_OR_INDICATOR, Verb.URA_OR_INDICATOR):
            ways = [way("dora", **{name: as_dora}), way("indicator")]
            self.doubts.append(Doubt("read.plain.dora_or_indicator", fact.spot, ways))


def _dora_option(fact: Fact) -> str:
    return "ura" if fact.verb in verbs.URA else "dora"


def _indicator(dora: Tile) -> Tile:
    def family(tile: Tile) -> tuple[str, bool]:
        return tile.suit, tile >= Tile.Z5

    cycle = [tile for tile in KINDS if family(tile) == family(dora)]
    return cycle[cycle.index(dora.plain) - 1]


def _offer(answer: Fact) -> Fact:
    """The discard that a pass or a ron speaks of."""
    return replace(answer, verb=Act.DISCARD, who=(answer.other,) if answer.other else SOMEONE, other="")


def _pass(move: Fact, told: list[Fact]) -> list[Fact]:
    passing = replace(move, run=None, other="", when="")
    last = told[-1] if told else None
    if last and not last.is_mine and last.verb in _OFFERS and last.tiles in ((), move.tiles or last.tiles):
        told[-1] = replace(last, run=last.run or move.run, when=last.when or move.when)
        return [passing]
    if move.tiles:
        return [_offer(move), passing]
    if last and last.verb == Verb.LETS_PASS:
        return []
    raise Ambiguous("read.plain.which_passed", spot=move.word.text)


def _seat_strangers(moves: list[Fact], in_riichi: bool, seat_unheard: bool) -> list[Fact]:
    """Give "someone" a seat that brings no turn of the asker's between two discards.

    With `seat_unheard`, the words name a seat that we found no part for, which may be that someone's.
    """
    seated: list[Fact] = []
    for at, move in enumerate(moves):
        if move.who == SOMEONE:
            around = [it for it in moves[max(0, at - 2) : at + 3] if not it.is_mine]
            seat = ("right",) if around[0] is move else ("left",)
            fits = len(around) <= 2 and all(it.who != seat and it.who[0] in _UNSEATED for it in around)
            if not in_riichi and (seat_unheard or not fits):
                raise Ambiguous("read.which_player", spot=move.spot)
            move = replace(move, who=seat)
        seated.append(move)
    return seated
