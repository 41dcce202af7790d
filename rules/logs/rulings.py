"""The ruling on a moment, under any rules. It comes from the log's own round, played again up to there."""

from dataclasses import dataclass, fields, replace

from rules.core.events import Act, By, Event
from rules.core.ruleset import Ruleset
from rules.core.tiles import Seat, Tile, Tiles
from rules.logs.endings import closing_events
from rules.logs.moments import Moment, MomentKind
from rules.logs.playback import Playback
from rules.round.claim import Claim, judge
from rules.round.fouls import Penalties
from rules.round.furiten import furiten_of
from rules.round.reducer import apply
from rules.rulings.furiten import FuritenRuling
from rules.rulings.kan_outcome import KanOutcome, kan_outcome
from rules.rulings.questions import FuritenQuestion, KanQuestion, RiichiQuestion, WinQuestion
from rules.rulings.riichi import RiichiRuling, rule_riichi
from rules.rulings.table import TableRuling
from rules.rulings.win import WinRuling


@dataclass(frozen=True, slots=True)
class SeatedRiichi(RiichiRuling):
    """Its waits are valued for this seat, round and dora."""

    seat: Seat
    wind: Seat
    dora: Tiles
    double: bool

    @property
    def values(self) -> dict[Tile, tuple[Claim, Claim]]:
        best = self.allowed[0]
        by = By.TSUMO if best.furiten_by else By.RON

        def claim(tile: Tile, *, riichi: bool) -> Claim:
            usual = best.claim_on(tile, by, self.rules, riichi=riichi)
            setting = replace(usual.win, seat=self.seat, round=self.wind, dora=self.dora)
            return judge(replace(setting, double_riichi=riichi and self.double), usual.furiten, self.rules)

        return {tile: (claim(tile, riichi=True), claim(tile, riichi=False)) for tile in best.live_waits}


def ruling_on(
    moment: Moment, rules: Ruleset, penalties: Penalties
) -> WinRuling | RiichiRuling | KanOutcome | FuritenRuling | TableRuling:
    assert moment.scene
    play, seat = Playback.of(moment.scene, rules), moment.seats[0]
    player = play.table.players[seat]
    match moment.question:
        case WinQuestion():
            return play.win_ruling(seat, penalties)
        case KanQuestion():
            return kan_outcome(moment.question, rules)
        case RiichiQuestion():
            ruling = rule_riichi(moment.question, rules)
            known = {it.name: getattr(ruling, it.name) for it in fields(ruling)}
            double = play.table.no_calls_yet and not player.discards
            return SeatedRiichi(**known, seat=seat, wind=play.hand.wind, dora=play.dora, double=double)
        case FuritenQuestion():
            if play.event.act is Act.DRAW:
                play.advance()
            apply(play.table, Event(Act.PASS))
            return FuritenRuling(furiten_of(player, rules), play.table, player, [], penalties)
    in_play = moment.topic in (MomentKind.FOUL, MomentKind.IPPATSU_LOST)
    return play.table_ruling(() if in_play else closing_events(play), penalties)
