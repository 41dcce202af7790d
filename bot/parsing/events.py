"""What happened at the table, read exactly as it was told and printed again."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, takewhile

from bot.parsing.hands import SET_SIZES, fits, hand_of, print_hand
from bot.parsing.lexicon import Token
from bot.parsing.moves import ANSWERS, TAKES_NO_TILE, Move, cut_moves
from bot.parsing.tiles import Item, Scripts, group_tiles, tokens_of
from rules.core.errors import Ambiguous, Impossible, TooLong, Unreadable
from rules.core.events import (
    ANSWER_ACTS,
    CALL_ACTS,
    DISCARD_ACTS,
    OFFER_ACTS,
    RIICHI_ACTS,
    Act,
    Event,
    Events,
)
from rules.core.hand import GivenHand
from rules.core.tiles import NORTH_TILE, Seat, Tile, Tiles, mpsz, seats

MOST_EVENTS = 400
_MOST_WORDS = 9 * MOST_EVENTS
_NUMBERING = re.compile(r"(?<!\S)[0-9]{1,3}[.)] ")
_NOBODYS = (Act.START, Act.WALL_ENDS, Act.GAME_ENDS)
_WINDS = {str(seat): seat for seat in Seat}
_TURNS = {"right": 1, "across": 2, "left": -1}
_SEVERAL = ("everyone", "others")


def read_events(text: str, scripts: Scripts, me: Seat, players: int) -> Events:
    numbered = _NUMBERING.match(text.lstrip())
    try:
        tokens = tokens_of(_NUMBERING.sub(",", text) if numbered else text, "read.events", _MOST_WORDS)
    except Impossible:
        raise TooLong("read.too_many_events", limit=MOST_EVENTS) from None
    shows = Act.SHOW in [token.meaning for token in tokens]
    if not (events := events_of(group_tiles(tokens, scripts, kans=shows), me, players)):
        raise Unreadable("read.events", spot=text)
    return events


def events_of(items: Sequence[Item], me: Seat, players: int) -> Events:
    telling = _Telling(me, players)
    for move in cut_moves(items):
        telling.add(move)
        if len(telling.events) > MOST_EVENTS:
            raise TooLong("read.too_many_events", limit=MOST_EVENTS)
    return tuple(telling.events)


def print_events(events: Events, me: Seat | None) -> str:
    # After a shown hand, "east 4z" would be two more of its tiles.
    terse = [True, *(not event.shown for event in events)]
    printed = [_print_event(event, me, terse[at]) for at, event in enumerate(events)]
    for at, event in enumerate(events[:-1]):
        if _completes(event, events[at + 1]):
            printed[at] += " something"
    return ", ".join(printed)


def _print_event(event: Event, me: Seat | None, terse: bool) -> str:
    who = "" if event.seat is None else "me" if event.seat is me else str(event.seat)
    verb = "" if terse and event.act is Act.DISCARD and event.tile and who != "me" else event.act
    shown = event.shown and print_hand(GivenHand(event.shown, event.tile, apart=True))
    what = str(shown or mpsz(event.meld) or event.tile or "")
    if event.tile and event.meld and event.tile is not _claimed(event.act, event.meld):
        what = f"{event.tile} with {what}"
    return " ".join(filter(None, (who, verb, what)))


def _claimed(act: Act, meld: Tiles) -> Tile | None:
    """The tile that goes without saying when a whole set is named."""
    return None if act is Act.CHI else meld[0].plain


def _completes(riichi: Event, discard: Event) -> bool:
    """Whether the discard is the declaration tile of a riichi that was told without one."""
    unfinished = riichi.act in RIICHI_ACTS and riichi.tile is None
    return unfinished and discard.act is Act.DISCARD and discard.seat is riichi.seat


@dataclass(slots=True)
class _Telling:
    me: Seat
    players: int
    events: list[Event] = field(default_factory=list)
    subject: Token | None = None
    tile_forgotten: bool = False

    @property
    def last(self) -> Event:
        return self.events[-1] if self.events else Event(Act.START)

    def add(self, move: Move) -> None:
        if move.act in _NOBODYS or (move.act == Act.PASS and not move.who):
            self._refuse_tiles(move)
            self.events.append(Event(Act(move.act)))
            return
        subjects: Sequence[Token | None] = move.who or (self._unsaid_subject(move),)
        for who in subjects:
            self.subject = who
            for seat in self._seats(who, move):
                self._add_for(seat, move)
        self.tile_forgotten = move.forgotten

    def _unsaid_subject(self, move: Move) -> Token | None:
        """The last subject, but nobody calls, rons or passes their own tile: that is the asker."""
        offers = OFFER_ACTS if move.act in (Act.RON, "lets_pass") else DISCARD_ACTS
        answers = move.act in ANSWERS and (move.other or self.last.act in offers)
        return None if answers else self.subject

    def _seats(self, who: Token | None, move: Move) -> list[Seat]:
        if not (who and who.meaning in _SEVERAL):
            return [self._seat(who)]
        if move.act not in TAKES_NO_TILE and move.act not in ("lets_pass", Act.PASS):
            raise Ambiguous("read.which_player", spot=who.text)
        alike = {*TAKES_NO_TILE, Act.SHOW} if move.act in TAKES_NO_TILE else ANSWER_ACTS
        just_told = list(takewhile(lambda event: event.act in alike, reversed(self.events)))
        named = {it.seat for it in just_told if who.meaning == "others" and it.act is not Act.NAGASHI}
        if who.meaning == "others" and move.act == Act.NOTEN:  # a riichi goes without saying as tenpai
            named |= {it.seat for it in self.events if it.act in (*RIICHI_ACTS, Act.IN_RIICHI)}
        if who.meaning == "others" and not named:
            raise Ambiguous("read.which_player", spot=who.text)
        return [seat for seat in seats(self.players) if seat not in named]

    def _seat(self, who: Token | None) -> Seat:
        if who and who.meaning in _SEVERAL:
            raise Ambiguous("read.which_player", spot=who.text)
        if who is None or who.meaning == "me":
            return self.me
        if self.players == 3 and who.meaning in ("across", "north"):
            raise Impossible("read.seat_with_three", spot=who.text)
        return _WINDS.get(who.meaning) or self.me.after(self.players, _TURNS[who.meaning])

    def _add_for(self, seat: Seat, move: Move) -> None:
        tiles = tuple(chain(*move.runs)) if move.act != Act.SHOW else ()
        act = self._act(seat, move, tiles)
        if act == Act.SHOW:
            held = hand_of(move.items) if move.runs else None
            apart = held.last if held and held.apart else None
            self.events.append(Event(Act.SHOW, seat, apart, shown=held.hand if held else None))
        elif act in SET_SIZES:
            self._add_set(Act(act), seat, move, tiles)
        elif act == Act.DISCARD:
            for tile in tiles[: MOST_EVENTS + 1] or (None,):
                self._add_discard(Event(Act.DISCARD, seat, tile))
        elif act == Act.KITA or act in TAKES_NO_TILE:
            if act != Act.KITA or tiles != (NORTH_TILE,):
                self._refuse_tiles(move)
            self.events.append(Event(Act(act), seat))
        elif len(tiles) > 1:
            raise Ambiguous("read.one_tile", spot=mpsz(tiles))
        else:
            self._add_with_tile(act, seat, move, tiles[0] if tiles else None)

    def _act(self, seat: Seat, move: Move, tiles: Tiles) -> str:
        match move.act:
            case "" if not (tiles or move.forgotten):
                raise Unreadable("read.no_move", spot=move.who[0].text if move.who else "")
            case "" if not self.subject or self.subject.meaning == "me":
                if move.who or self.last.act is not Act.DISCARD:
                    raise Ambiguous("read.drawn_or_discarded", spot=mpsz(tiles))
                return Act.DISCARD
            case "":
                return Act.DISCARD
            case "draws_or_tsumo":
                return Act.DRAW if tiles else Act.TSUMO
            case "wins":
                return Act.TSUMO if (self.last.act, self.last.seat) == (Act.DRAW, seat) else Act.RON
            case "lets_pass":
                return Act.PASS
        return move.act

    def _add_discard(self, discard: Event) -> None:
        if _completes(self.last, discard) and not self.tile_forgotten:
            self.events[-1] = replace(self.last, tile=discard.tile)
        else:
            self.events.append(discard)

    def _add_with_tile(self, act: str, seat: Seat, move: Move, tile: Tile | None) -> None:
        if act == "deals_in":
            self._offered_by(seat, tile)
            self.events += [Event(Act.RON, self._seat(move.other))] if move.other else []
        elif act == "draws_and_discards":
            self.events += [Event(Act.DRAW, seat, tile), Event(Act.DISCARD, seat, tile)]
        elif act == Act.TSUMO:
            drawn = Event(Act.DRAW, seat, tile)
            self.events += [drawn] if tile and self.last != drawn else []
            self.events.append(Event(Act.TSUMO, seat))
        elif (
            act in RIICHI_ACTS
            and not move.who
            and self.last == Event(Act.DISCARD, seat, tile or self.last.tile)
        ):
            self.events[-1] = replace(self.last, act=Act(act))
        else:
            if move.other and act in (Act.RON, Act.PASS):
                self._offered_by(self._seat(move.other), tile)
            elif act == Act.PASS and tile:
                if self.last.seat in (None, seat) or (self.last.tile or tile).plain is not tile.plain:
                    raise Ambiguous("read.which_player", spot=tile)
                self._offered_by(self.last.seat or seat, tile)
            self.events.append(Event(Act(act), seat, None if act == Act.PASS else tile))

    def _add_set(self, act: Act, seat: Seat, move: Move, tiles: Tiles) -> None:
        runs = sorted(move.runs, key=len)
        tile = runs[0][0] if runs and len(runs[0]) == 1 and len(runs) < 3 else None
        meld = () if len(tiles) < 2 else runs[-1] if fits(act, runs[-1]) else tiles
        if not tile and len(meld) == SET_SIZES[act] - 1 and self.last.act in DISCARD_ACTS and self.last.tile:
            tile = self.last.tile
            meld += (tile,)
        if meld and not (fits(act, meld) and (not tile or tile.plain in [held.plain for held in meld])):
            raise Impossible("read.wrong_set", spot=move.verb.text if move.verb else "", tiles=tiles[:14])
        tile = tile or (_claimed(act, meld) if meld else None)
        if move.other:
            self._offered_by(self._seat(move.other), tile, by_call=True)
        self.events.append(Event(act, seat, tile, tuple(sorted(meld))))

    def _offered_by(self, seat: Seat, tile: Tile | None, *, by_call: bool = False) -> None:
        """Tell that seat's discard, unless it has just been told and only answers to it have followed."""
        between = {*ANSWER_ACTS, Act.IN_RIICHI}
        answers = list(takewhile(lambda it: it.act in between and it.seat, reversed(self.events)))
        offer = self.events[-len(answers) - 1] if len(answers) < len(self.events) else self.last
        # Two calls are for one tile only where it is named: players also call one after another.
        another = by_call and any(it.act in CALL_ACTS for it in answers) and not (tile and offer.tile)
        on_offer = offer.seat is seat and offer.act in OFFER_ACTS and not another
        if not on_offer or (tile and (offer.tile or tile).plain is not tile.plain):
            self.events.append(Event(Act.DISCARD, seat, tile))
        elif tile and offer is self.last and not offer.tile:
            self.events[-1] = replace(offer, tile=tile)

    @staticmethod
    def _refuse_tiles(move: Move) -> None:
        if move.runs and move.verb:
            raise Unreadable("read.takes_no_tile", spot=move.verb.text)
