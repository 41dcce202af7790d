"""An engine's hand, stepped through our round and ruled on at every decision."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from rules.core.events import CALL_ACTS, DISCARD_ACTS, Act, Event
from rules.core.hand import GivenHand
from rules.core.reasons import Reason
from rules.game.sticks import winners_among
from rules.logs.mjai import read_messages
from rules.logs.model import CLAIM_ACTS, open_round, seat_of
from rules.round.claim import claim_now
from rules.round.player import Player
from rules.round.reducer import apply
from rules.rulings.accounts import settle_round
from rules.rulings.kan import rule_kan
from rules.rulings.questions import KanQuestion, RiichiQuestion, Source, WinQuestion
from rules.rulings.riichi import rule_riichi
from rules.rulings.win import rule_win
from tests.differential.record import BONUSES, OFFER_ACTS, Value

_RONS = {
    Act.ADDED_KAN: "ron on an added kan",
    Act.CLOSED_KAN: "ron on a closed kan",
    Act.KITA: "ron on a kita",
}
# The engines have one name for a yakuman and its double form.
_SINGLE = {
    "kokushi_13_sided": "kokushi",
    "junsei_chuuren_poutou": "chuuren_poutou",
    "suuankou_tanki": "suuankou",
}


@dataclass(frozen=True)
class Difference:
    """`ruling` is what our answer came from."""

    topic: str
    ours: object
    theirs: object
    player: Player | None = None
    ruling: object = None


class Comparison:
    """`met` counts the decisions. `claims` keeps our ruling on each winning tile, by step and seat."""

    def __init__(self, record, rules):
        (self.log,) = read_messages(record.messages)[0].hands
        self.record, self.rules, self.table = record, rules, open_round(self.log, rules)
        self.numbers = {seat_of(it, self.log.dealer, rules.players): it for it in range(rules.players)}
        self.met, self.claims = Counter(), {}
        self.turn = self.step = 0
        self._disputed = set()

    def differences(self) -> Iterator[Difference]:
        """Each is yielded while the table still stands as it did at that decision."""
        table = self.table
        for step, event in enumerate(self.log.events):
            self.step = step
            if event.act in CLAIM_ACTS or (event.act is Act.PASS and self.record.claimants):
                yield from self._wins()
                return
            if (self.turn, event.act, event.tile and event.tile.plain) in self._disputed:
                self.met["ending: left at a disputed move"] += 1
                return
            apply(table, event)
            if table.fouls:
                yield Difference("move", table.fouls[0].offence, None, table.players[event.seat])
                return
            if table.ending or event.act is Act.PASS:
                self.met[f"ending: {table.ending or 'other abort'}"] += 1
                theirs = self.record.ending if event.act is Act.PASS else None
                yield from _differ("ending", table.ending, theirs)
                if theirs and table.ending is theirs:
                    yield from self._settlement()
                return
            if event.act is Act.DRAW or event.act in DISCARD_ACTS:
                yield from self._indicators(sum(it.step <= self.step for it in self.log.indicators))
            if event.act in OFFER_ACTS:
                for player in table.players.values():
                    if player.seat is not event.seat:
                        yield from self._answer(player, event)
                self.turn += 1
            elif event.act in CALL_ACTS | {Act.DRAW} and not table.must_draw:
                yield from self._own_turn(table.players[event.seat])

    def _indicators(self, theirs):
        return _differ("indicators", 1 + self.table.kan_indicators, theirs)

    def _offered(self, player, *acts):
        menu = self.record.menus[self.turn, self.numbers[player.seat]]
        return {choice.tile for choice in menu if choice.act in acts}

    def _own_turn(self, player):
        table, drawn = self.table, player.drawn
        held = GivenHand(player.hand.plus(drawn) if drawn else player.hand, drawn)
        if drawn:
            yield from self._claim(player, Act.TSUMO, "tsumo")

        ruling = None
        if not player.riichi:
            points = self.log.points[player.seat]
            ruling = rule_riichi(RiichiQuestion(held, None, player.discarded, points, table.wall), self.rules)
            self._count("riichi", ruling.reasons)
            self.met["riichi: legal, with a furiten discard"] += any(it.furiten_by for it in ruling.allowed)
        yield from self._moves("riichi", player, ruling.discards if ruling else (), ruling, Act.RIICHI)

        question = self._kan_question(player, drawn, Source.DRAW)
        kans = [kan for kan in rule_kan(question, self.rules, after_call=not drawn).kans if kan.kind]
        for kan in kans:
            self._count("kan in riichi" if player.riichi else f"{kan.kind} kan", kan.reasons)
        legal = [kan.tile for kan in kans if kan.legal]
        yield from self._moves("kan", player, legal, kans, Act.CLOSED_KAN, Act.ADDED_KAN)

    def _moves(self, topic, player, legal, ruling, *acts):
        """Once the engine makes a move that we forbid, the two are no longer playing the same hand."""
        ours, theirs = set(legal), self._offered(player, *acts)
        self._disputed.update((self.turn, act, tile) for act in acts for tile in theirs - ours)
        return _differ(topic, ours, theirs, player, ruling)

    def _answer(self, player, event):
        yield from self._claim(player, Act.RON, _RONS.get(event.act, "ron"))
        theirs = bool(self._offered(player, Act.OPEN_KAN))
        if theirs or (event.act in DISCARD_ACTS and len(player.hand.copies(event.tile)) == 3):
            ruling = rule_kan(self._kan_question(player, event.tile, Source.DISCARD), self.rules)
            self._count("open kan", ruling.reasons)
            yield from _differ("open kan", ruling.legal, theirs, player, ruling.kans)

    def _kan_question(self, player, tile, source):
        return KanQuestion(
            GivenHand(player.hand), tile, bool(player.riichi), source, self.table.wall, self.table.kans
        )

    def _claim(self, player, act, name):
        claim = claim_now(self.table, player)
        self._count(name, claim.reasons)
        if Reason.NOT_COMPLETE not in claim.reasons:
            self.claims[self.step, player.seat] = claim
            self.met.update(f"{act.name.lower()} in furiten: {kind}" for kind in claim.furiten.kinds)
        yield from _differ(act.name.lower(), claim.legal, bool(self._offered(player, act)), player, claim)

    def _count(self, decision, reasons):
        self.met[f"{decision}: {reasons[0] if reasons else 'legal'}"] += 1

    def _wins(self):
        """Each win is put to /win as a player would tell it: the hand dealt, then every move."""
        record, log = self.record, self.log
        seats = {number: seat for seat, number in self.numbers.items()}
        for number in record.claimants:
            apply(self.table, Event(Act.RON, seats[number]))
        if not record.claimants:
            apply(self.table, log.events[self.step])
        if len(record.claimants) > 1:
            self.met[f"ending: {len(record.claimants)} rons"] += 1
            ours = winners_among(self.table, self.table.claims)
            yield from _differ("winners", set(ours), {seats[it] for it in record.values})
        dora = tuple(indicator.tile for indicator in log.indicators)
        if record.values and (other_dora := list(self._indicators(len(dora)))):
            yield from other_dora
            return
        for number, theirs in record.values.items():
            seat = seats[number]
            if not self.claims[self.step - 1, seat].legal:
                continue  # already a difference
            question = WinQuestion(
                GivenHand(log.dealt[seat]),
                events=tuple(log.events),
                seat=seat,
                round=log.wind,
                dora=dora,
                ura=log.ura,
                honba=log.honba,
                sticks=log.sticks,
            )
            ruling = rule_win(question, self.rules)
            ours = _value(ruling) if ruling.legal else ruling.reasons
            self.met["wins valued"] += 1
            self.met.update(f"yaku: {name}" for name in theirs.yaku)
            yield from _differ("value", ours, theirs, ruling.player, ruling)
        if all(self.claims[self.step - 1, seat].legal for seat in self.table.claims):
            yield from self._settlement(dora, log.ura)

    def _settlement(self, dora=(), ura=()):
        outcome, accounts = settle_round(self.table, dora, ura)
        liable = any(outcome.liable_for(seat) for seat in outcome.winners)
        self.met[f"settled: {outcome.ending}{', with liability' * liable}"] += 1
        ours = [accounts.changes[seat] for seat in sorted(self.numbers, key=self.numbers.get)]
        yield from _differ("payments", ours, self.record.changes, ruling=outcome)
        if self.record.following:
            self.met[f"next hand: the dealer {'stays' if accounts.dealer_repeats else 'goes'}"] += 1
            ours = accounts.dealer_repeats, accounts.next_honba
            yield from _differ("next hand", ours, self.record.following, ruling=outcome)


def _differ(topic, ours, theirs, player=None, ruling=None):
    if ours != theirs:
        yield Difference(topic, ours, theirs, player, ruling)


def _value(ruling):
    score = ruling.claim.score
    yaku = frozenset(_SINGLE.get(name, name) for name in score.yaku).difference(BONUSES)
    counted = any(han < 13 for name, han in score.yaku.items() if name in yaku)
    return Value(yaku, score.han, score.fu if counted else 0, ruling.total)
