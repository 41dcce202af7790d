"""The moment of a win, put together from a question's hand, options and events."""

from dataclasses import replace

from rules.core.errors import Ambiguous, Impossible
from rules.core.events import CALL_ACTS, OFFER_ACTS, Act, By, Event, Events
from rules.core.hand import GivenHand
from rules.core.readings import waits
from rules.core.ruleset import Ruleset
from rules.core.tiles import DEFAULT_ROUND, DEFAULT_SEAT, NORTH_TILE, Seat, Tile
from rules.round.claim import win_at, win_now
from rules.round.player import Offer, Player
from rules.round.shown import take_shown_hand
from rules.round.state import Phase, Round
from rules.rulings.extras import facts_of, implied_riichi, implied_seat, with_extras
from rules.rulings.questions import Extra, Extras, WinQuestion
from rules.scoring.adapter import Win
from rules.story.reuse import reused
from rules.story.telling import last_move, play, seat_asker, without_idle_answers, without_last_passes

_CLAIMS = {Act.RON: By.RON, Act.TSUMO: By.TSUMO}
MOST_INDICATORS = 5


@reused
def reconstruct_win(question: WinQuestion, rules: Ruleset) -> tuple[Round, Win]:
    extras, by = question.extra or (), question.by
    seat = implied_seat(extras, question.seat) or DEFAULT_SEAT
    table = Round(rules, question.round or DEFAULT_ROUND, question.sticks or 0, question.honba or 0)
    told, own_claim = _without_own_claim(question.events or (), seat)
    if own_claim:
        by, question = by or _CLAIMS[own_claim.act], replace(question, tile=question.tile or own_claim.tile)
    held, tile = _split(question, told, seat, rules)
    riichi = implied_riichi(extras, question.riichi)
    player = seat_asker(table, seat, held, question.discards or (), riichi, told)
    if told:
        _begin_as_said(table, player, extras)
    win = _told_win(table, player, told, tile, by) if told else _bare_win(table, player, tile, by or By.RON)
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


def _split(question: WinQuestion, told: Events, seat: Seat, rules: Ruleset) -> tuple[GivenHand, Tile | None]:
    """The hand before the win, and the winning tile if the options name it."""
    held, tile = question.hand, question.tile
    kita = max(held.hand.kita, (question.extra or ()).count(Extra.KITA))
    hand = replace(held.hand, kita=kita)
    hand.check(rules.players)
    played = any(event.seat is seat and event.act not in (Act.DRAW, Act.SHOW) for event in told)
    if hand.is_resting or played:
        return replace(held, hand=hand), tile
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


def _without_own_claim(told: Events, seat: Seat) -> tuple[Events, Event | None]:
    """The asker's own ron or tsumo is the question, not a fact."""
    told = without_idle_answers(told)
    own = [event for event in told if event.seat is seat and event.act in _CLAIMS]
    others = tuple(event for event in told if event not in own)
    return without_last_passes(others, seat), own[0] if own else None


def _begin_as_said(table: Round, player: Player, extras: Extras) -> None:
    """Let what the words say hold as the events begin, so that a call or a discard among them ends it."""
    said = facts_of(extras)
    if player.riichi:
        player.riichi.ippatsu, player.riichi.double = "ippatsu" in said, "double_riichi" in said
    elif player.hand and not (player.hand.melds or player.hand.kita):
        table.no_calls_yet = not said.isdisjoint({"double_riichi", "first_turn"})


def _settled_facts(table: Round) -> set[str]:
    """What the events decide, whatever the words say. A tile that they do not tell may come in any way."""
    if not table.history:
        return set()
    settled = {"double_riichi", "first_turn", "ippatsu"}
    if not table.history[-1].filled:
        # A story that opens with the winning draw may have left out the kan before it.
        settled |= {"chankan", "from_next_player", *["rinshan"] * (len(table.history) > 1)}
    return settled


def _bare_win(table: Round, player: Player, tile: Tile | None, by: By) -> Win:
    if not tile or not player.hand:
        raise Ambiguous("which_winning_tile")
    table.sightings.add(tile)
    return win_at(table, player, player.hand, tile, by)


def _told_win(table: Round, player: Player, told: Events, tile: Tile | None, by: By | None) -> Win:
    """The win on the last event's tile or, if the options name another, on that one as the next to come."""
    last = told[at := last_move(told)]
    gives_chance = last.act is Act.DRAW if last.seat is player.seat else last.act in OFFER_ACTS
    if gives_chance and tile and last.tile in (None, tile.plain):  # people say "5m" of a red five too
        told = (*told[:at], replace(last, tile=tile), *told[at + 1 :])
    win = win_now(play(table, told), player)
    called = _wait_just_called(table, player)
    if called and by is not By.TSUMO and (tile or called).plain is called:
        raise Ambiguous("two_calls", tile=called)
    if tile and not (win and win.tile.plain is tile.plain and by in (None, win.by)):
        win = win_now(play(table, (_next_chance(table, player.seat, tile, by),)), player)
        win = win and replace(win, from_next_player=False, from_riichi_player=False)  # nobody said whose tile
    if table.aborted:
        raise Impossible("hand_aborted")
    if not win:
        raise Ambiguous("which_winning_tile")
    if by and by is not win.by:
        raise Impossible(f"events_end_in_{win.by}")
    return win


def _wait_just_called(table: Round, player: Player) -> Tile | None:
    """The player's winning tile, if the last event is another's call on it. A ron would come first."""
    if len(table.history) < 2 or not (player.hand and player.hand.is_resting):
        return None
    discard, call = table.history[-2:]
    tile = discard.tile.plain if discard.tile and discard.seat is not player.seat else None
    contested = call.act in CALL_ACTS and call.seat is not player.seat
    return tile if contested and tile in waits(player.hand, table.rules) else None


def _next_chance(table: Round, seat: Seat, tile: Tile, by: By | None) -> Event:
    # After one's own kan, and as dealer at the start, no tile can come before one's own draw.
    draws_next = table.phase is Phase.TO_REPLACE or table.history[-1].act is Act.START
    if by is By.TSUMO or (draws_next and table.turn is seat and not by):
        return Event(Act.DRAW, seat, tile, filled=True)
    discarder = table.turn if table.turn and table.turn is not seat else seat.after(table.rules.players)
    return Event(Act.DISCARD, discarder, tile, filled=True)


def _with_indicators(win: Win, table: Round, question: WinQuestion) -> Win:
    """Add the indicators, but not that of an open kan which would be turned only after the discard."""
    dora, ura = question.dora or (), question.ura or ()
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
