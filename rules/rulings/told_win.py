"""A question about a win as a story that ends in the asker's claim."""

from dataclasses import replace

from rules.core.errors import Ambiguous, Impossible
from rules.core.events import OFFER_ACTS, SET_ASIDE_ACTS, Act, By, Event, Events
from rules.core.hand import GivenHand
from rules.core.readings import waits
from rules.core.ruleset import Ruleset
from rules.core.tiles import DEFAULT_ROUND, DEFAULT_SEAT, NORTH_TILE, Seat, Tile
from rules.round.claim import win_at, win_now
from rules.round.player import Offer, Player
from rules.round.shown import take_shown_hand
from rules.round.state import Ending, Round
from rules.rulings.extras import facts_of, implied_riichi, implied_seat, with_extras
from rules.rulings.questions import Extra, Extras, WinQuestion
from rules.scoring.adapter import Win
from rules.story.answers import Step, agree, last_step
from rules.story.reuse import reused
from rules.story.setting import in_order, seat_asker, set_table, sticks_before, while_playing
from rules.story.telling import play
from rules.story.undecided import MOST_WAYS, Undecided, Way

_CLAIMS = {Act.RON: By.RON, Act.TSUMO: By.TSUMO}
_NOT_MOVES = (*_CLAIMS, Act.SHOW)
MOST_INDICATORS = 5


@reused
def reconstruct_win(asked: tuple[WinQuestion, By | None], rules: Ruleset) -> tuple[Round, Win]:
    """The round with the asker's claim made, `by` ron or tsumo where that is given."""
    question, by = asked
    extras, told = question.extra or (), while_playing(question.events or ())
    seat = implied_seat(extras, question.seat) or DEFAULT_SEAT
    riichi = implied_riichi(extras, question.riichi)
    sticks = sticks_before(question, seat if riichi else None)
    table = Round(rules, question.round or DEFAULT_ROUND, sticks, question.honba or 0)
    own = next((it for it in told if it.seat is seat and it.act in _CLAIMS), None)
    if own and by and by is not _CLAIMS[own.act]:
        raise Impossible(f"events_end_in_{_CLAIMS[own.act]}")
    moves = tuple(it for it in told if it is not own and it.act is not Act.IN_RIICHI)
    held, tile = _split(question, question.tile or (own.tile if own else None), moves, seat, rules)
    player = seat_asker(table, seat, held, question.discards or (), riichi, told if moves else ())
    if moves:
        _begin_as_said(table, player, extras)
        win = _told_win(question, table, player, _with_claim(table, seat, in_order(told), tile, by), tile)
        _check_not_called_away(question, table, win)
    else:
        set_table(table, told)
        win = _bare_win(table, player, tile, _CLAIMS[own.act] if own else by or By.RON)
    if Extra.PASSED in extras:
        (player.riichi or player).passed.append(Offer(seat.after(rules.players), Act.DISCARD, None, 0))
    win = with_extras(win, extras, _settled_facts(table))
    if player.riichi and win.riichi:
        player.riichi.act = win.riichi
    if win.first_turn and player.discards:
        raise Impossible("first_turn_over")
    player.shown = None  # the question's own hand is the one that is judged
    for other in table.players.values():
        take_shown_hand(table, other)
    return table, _with_indicators(win, table, question)


def _split(
    question: WinQuestion, tile: Tile | None, told: Events, seat: Seat, rules: Ruleset
) -> tuple[GivenHand, Tile | None]:
    """The hand before the win, and the winning tile if the options name it."""
    held = question.hand
    if (kita := (question.extra or ()).count(Extra.KITA)) > held.hand.kita:
        held = replace(held, hand=replace(held.hand, kita=kita))
    hand = held.hand
    if hand.is_resting:  # it is checked when it is dealt
        return held, tile
    hand.check(rules.players)
    if any(it.seat is seat and it.act not in (Act.DRAW, Act.SHOW, Act.PASS) and not it.filled for it in told):
        return held, tile
    moved = (NORTH_TILE if it.act is Act.KITA else it.tile for it in told if it.act is not Act.SHOW)
    offered = [it.plain for it in moved if it]
    named = tile or (offered[-1] if offered else held.last) or hand.concealed[-1]
    other_apart = held.apart and held.last and held.last.plain is not named.plain
    # Beside events, a tile too many can only be the winning one, typed into the hand as well.
    if told and (other_apart or not hand.find(named) or named.plain not in waits(hand.minus(named), rules)):
        raise Impossible("hand_before_events", count=hand.size)
    if other_apart:
        raise Ambiguous("two_winning_tiles", one=held.last, other=named)
    return GivenHand(hand.minus(named)), hand.find(named)


def _with_claim(table: Round, seat: Seat, told: list[Event], tile: Tile | None, by: By | None) -> Events:
    """The claim is on the last event's tile or, if the options name another, on that as the next to come."""
    at = next((at for at, it in enumerate(told) if it.seat is seat and it.act in _CLAIMS), len(told))
    before, rest = told[:at], told[at:]
    last = last_step(before, table) if before else Step(0, 0, Event(Act.START))
    chance, fits = _chance(table, last, seat), agree(last.tile, tile)
    if chance is By.TSUMO and fits and tile and last.move and last.tile in (None, tile.plain):
        before[last.start] = replace(last.move, tile=tile)  # people say "5m" of a red five too
    if rest:
        claim, *after = rest
        names_it = fits or chance is not _CLAIMS[claim.act]
        return (*before, replace(claim, tile=claim.tile or (tile if names_it else None)), *after)
    if chance and fits and by in (None, chance):
        act = Act.RON if chance is By.RON else Act.TSUMO
        return (*before, Event(act, seat, tile or last.tile, filled=True))
    if chance and not tile:
        raise Impossible(f"events_end_in_{chance}")
    if not tile:
        return tuple(before)
    if by is By.TSUMO or (not by and _draws_next(last, seat)):
        return (*before, Event(Act.DRAW, seat, tile, filled=True), Event(Act.TSUMO, seat, filled=True))
    ron = Event(Act.RON, seat, tile, filled=True)
    gone = [Event(Act.PASS, seat, filled=True)] if last.takes(ron, table) else []
    return (*before, *gone, ron)


def _chance(table: Round, last: Step, seat: Seat) -> By | None:
    """How the player could win on the last step's tile."""
    if last.move and last.move.seat is seat:
        return By.TSUMO if last.move.act is Act.DRAW else None
    offered = last.rons or (last.tile if last.calls else last.move and last.move.act in OFFER_ACTS)
    return By.RON if offered and last.takes(Event(Act.RON, seat), table) else None


def _draws_next(last: Step, seat: Seat) -> bool:
    """After one's own kan, and as dealer at the start, no tile can come before one's own draw."""
    move = next(iter(last.calls), last.move)
    if move and move.act is Act.START:
        return seat is Seat.EAST
    return bool(move and move.seat is seat and move.act in (*SET_ASIDE_ACTS, Act.OPEN_KAN))


def _told_win(question: WinQuestion, table: Round, player: Player, told: Events, tile: Tile | None) -> Win:
    if play(table, told).aborted:
        raise Impossible("hand_aborted")
    if not (win := win_now(table, player) if player.seat in table.claims else None):
        tiles = waits(player.hand, table.rules) if player.hand and player.hand.is_resting else ()
        ways = [Way("way.tile", {"tile": it}, replace(question, tile=it)) for it in tiles]
        if tile or not 0 < len(ways) <= MOST_WAYS:
            raise Ambiguous("which_winning_tile")
        raise Undecided("which_wait", ways)
    if not agree(win.tile, tile):
        raise Ambiguous("two_winning_tiles", one=win.tile, other=tile)
    return win


def _check_not_called_away(question: WinQuestion, table: Round, win: Win) -> None:
    """A ron outranks a call, but the story does not say whether the asker spoke up in time."""
    call, claim = table.outranked[-1] if table.outranked else (None, None)
    if not (call and claim and claim.filled and win.tile.plain in waits(win.hand, table.rules)):
        return
    # A history that supposes a discard has the supposed claim among its events too.
    told = tuple(it for it in question.events or () if not (it.filled and it.act in _CLAIMS))
    ways = (
        Way(f"way.{label}", {}, replace(question, events=(*told, Event(act, win.seat)), tile=win.tile))
        for label, act in (("called_ron", Act.RON), ("let_pass", Act.PASS))
    )
    raise Undecided("called_away", ways, seat=call.seat, tile=win.tile)


def _begin_as_said(table: Round, player: Player, extras: Extras) -> None:
    """Let what the words say hold as the events begin, so that a call or a discard among them ends it."""
    said = facts_of(extras)
    if player.riichi:
        player.riichi.ippatsu, player.riichi.double = "ippatsu" in said, "double_riichi" in said
    elif player.hand and not (player.hand.melds or player.hand.kita):
        table.no_calls_yet = not said.isdisjoint({"double_riichi", "first_turn"})


def _settled_facts(table: Round) -> set[str]:
    """What the events decide, whatever the words say. A tile that they do not tell may come in any way."""
    if not (moves := [it for it in table.history if it.act not in _NOT_MOVES]):
        return set()
    settled = {"double_riichi", "first_turn", "ippatsu"}
    if not moves[-1].filled:
        # A story that opens with the winning draw may have left out the kan before it.
        settled |= {"chankan", "from_next_player", *["rinshan"] * (len(moves) > 1)}
    return settled


def _bare_win(table: Round, player: Player, tile: Tile | None, by: By) -> Win:
    if not tile or not player.hand:
        raise Ambiguous("which_winning_tile")
    if player.riichi and not player.hand.is_closed:
        raise Impossible("riichi_open_hand")
    table.sightings.add(tile)
    table.claims, table.ending = [player.seat], Ending(by)
    return win_at(table, player, player.hand, tile, by)


def _with_indicators(win: Win, table: Round, question: WinQuestion) -> Win:
    """Add the indicators, but not that of an open kan which would be turned only after the discard."""
    dora, ura = question.dora or (), question.ura or ()
    if not (dora or ura):
        return win
    if max(len(dora), len(ura)) > MOST_INDICATORS:
        raise Impossible("too_many_indicators")
    if dora and len(ura) > len(dora):
        raise Impossible("too_many_indicators")
    table.sightings.add(*dora, *ura)
    due = table.indicator_due
    if not question.events and win.rinshan and not win.hand.kita:
        all_open = not any(meld.closed for meld in win.hand.melds)
        due = all_open and table.rules.open_kan_dora == "after_discard"
    showing = len(dora) - 1 if due and len(dora) > table.kans else len(dora)
    return replace(win, dora=dora[:showing], ura=ura[: showing if showing < len(dora) else None])
