"""Whole hands played at random with every tile known, and the ways in which people would tell them."""

from collections import Counter
from dataclasses import dataclass, field, replace

from rules.core.events import CALL_ACTS, Act, Event
from rules.core.readings import waits
from rules.core.tiles import KINDS, Seat
from rules.round.reducer import apply
from rules.round.state import Round
from tests.hands import ready_hand


@dataclass
class Turn:
    """A move with the draw before it and every answer to it, the one that stands first."""

    move: Event
    draw: Event | None
    answers: list[Event] = field(default_factory=list)

    @property
    def stands(self):
        return next((it for it in self.answers if it.act is not Act.PASS), None)


@dataclass
class Played:
    dealt: dict
    turns: list[Turn]
    table: Round
    wanted: set  # every tile on which anybody ever waited


def _deal(rng):
    hands, left = {}, Counter(KINDS * 4)
    while len(hands) < 4:
        hand = ready_hand(rng).plain()
        if not hand.melds and not Counter(hand.tiles) - left:
            hands[Seat(len(hands) + 1)] = hand
            left -= Counter(hand.tiles)
    return hands, rng.sample(list(left.elements()), left.total())


def _answers(rng, table, move):
    found = []
    for player in (it for it in table.players.values() if it.seat is not move.seat):
        seat, held = player.seat, len(player.hand.copies(move.tile))
        may_call = move.act in (Act.DISCARD, Act.RIICHI) and not player.riichi
        runs = player.runs_with(move.tile) if may_call and move.seat.after(4) is seat else []
        if table.offer.completes(player.hand, table.rules) and rng.random() < 0.5:
            found.append(Event(Act.RON, seat, move.tile))
        elif may_call and held >= 2 and rng.random() < 0.7:
            found.append(Event(Act.OPEN_KAN if held == 3 else Act.PON, seat, move.tile))
        elif runs and rng.random() < 0.4:
            found.append(Event(Act.CHI, seat, move.tile, rng.choice(runs)))
    return sorted(found, key=lambda it: (it.act is not Act.RON, it.act is Act.CHI))


def _move(rng, player):
    seat, tile = player.seat, player.drawn
    if not tile:
        return Event(Act.DISCARD, seat, rng.choice(player.hand.concealed))
    if not player.riichi and player.pon_of(tile):
        return Event(Act.ADDED_KAN, seat, tile)
    if not player.riichi and len(player.hand.copies(tile)) == 3:
        return Event(Act.CLOSED_KAN, seat, tile)
    declares = not (player.riichi or player.opened) and rng.random() < 0.25
    return Event(Act.RIICHI if declares else Act.DISCARD, seat, tile)


def play_hand(rng, rules):
    dealt, wall = _deal(rng)
    table, turns, wanted = Round(rules), [], set()
    for seat, hand in dealt.items():
        table.player(seat).deal(hand)
    apply(table, Event(Act.START))
    for _ in range(rng.randint(3, 30)):
        player = table.player(table.turn)
        draw = Event(Act.DRAW, player.seat, wall.pop()) if table.must_draw else None
        if draw:
            apply(table, draw)
        if table.ending:
            break
        turns.append(turn := Turn(_move(rng, player), draw))
        apply(table, turn.move)
        wanted.update(tile for it in table.players.values() for tile in waits(it.hand, rules))
        turn.answers = _answers(rng, table, turn.move)
        for answer in [it for it in turn.answers if it.act is Act.RON] or turn.answers[:1]:
            apply(table, answer)
        if table.ending:
            break
    return Played(
        dealt, turns, table, wanted | {tile for hand in dealt.values() for tile in waits(hand, rules)}
    )


def in_full(played):
    steps = ((turn.draw, turn.move, *turn.answers) for turn in played.turns)
    return (Event(Act.START), *(event for step in steps for event in step if event))


def as_told(rng, played, me=None):
    """With answers in any order, and without some of what may be left out."""
    told, skipped, turns = [Event(Act.START)], 0, played.turns
    for at, turn in enumerate(turns):
        move, stands, last = turn.move, turn.stands, at + 1 == len(turns)
        plain = move.act is Act.DISCARD and turn.draw and move.tile not in played.wanted
        if plain and not (stands or last) and skipped < 2 and rng.random() < 0.6:
            skipped += 1
            continue
        # The call or ron then has to name the tile, and not one that the last move could have offered.
        unsaid = plain or (move.act is Act.DISCARD and turn.draw and move.seat is not me)
        unsaid = unsaid and stands and move.seat is not me and not skipped and rng.random() < 0.3
        unsaid = unsaid and (not at or turns[at - 1].move.tile is not move.tile)
        skipped = 0
        answers = [it for it in turn.answers if it is stands or it.act is Act.RON or rng.random() < 0.7]
        if not unsaid:
            told += [turn.draw] if turn.draw and rng.random() < (0.8 if move.seat is me else 0.2) else []
            named_loosely = move.act in (Act.CLOSED_KAN, Act.ADDED_KAN) and rng.random() < 0.5
            told.append(replace(move, act=Act.OPEN_KAN) if named_loosely else move)
            answers = [replace(it, tile=None) if not it.meld and rng.random() < 0.5 else it for it in answers]
            silent = set(Seat) - {move.seat, me, *(it.seat for it in turn.answers)}
            answers += [Event(Act.PASS, seat) for seat in sorted(silent)[:2] if rng.random() < 0.2]
        told += rng.sample(answers, len(answers))
    return tuple(told)


def ends_in_a_call(played):
    stands = played.turns[-1].stands
    return bool(stands and stands.act in CALL_ACTS)
