"""The verbs of a plain question: the acts, the circumstances of a win, and these from plain.toml."""

from enum import StrEnum

from bot.parsing.hands import SET_SIZES
from rules.core.events import CALL_ACTS, RIICHI_ACTS, Act
from rules.rulings.questions import Extra


class Verb(StrEnum):
    DISCARDED = "discarded"  # perhaps just now
    POND = "pond"  # discarded some time ago
    OFFERED = "offered"  # discarded by somebody else
    DRAWS_OR_TSUMO = "draws_or_tsumo"
    DRAWS_AND_DISCARDS = "draws_and_discards"
    DEALS_IN = "deals_in"
    WINS = "wins"
    LETS_PASS = "lets_pass"
    IN_RIICHI = "in_riichi"
    BEFORE_RIICHI = "before_riichi"
    RIICHI_TILE = "riichi_tile"
    DAMA = "dama"
    MELDED = "melded"
    FURITEN = "furiten"
    WAITS = "waits"
    VALUE = "value"
    DORA = "dora"
    URA = "ura"
    INDICATOR = "indicator"
    URA_INDICATOR = "ura_indicator"
    DORA_OR_INDICATOR = "dora_or_indicator"
    URA_OR_INDICATOR = "ura_or_indicator"


Verbs = frozenset[str]
KANS: Verbs = frozenset({Act.OPEN_KAN, Act.CLOSED_KAN, Act.ADDED_KAN})
SETS: Verbs = frozenset({*SET_SIZES, Verb.MELDED})
WINS: Verbs = frozenset({Act.RON, Act.TSUMO, Verb.WINS, Extra.CHANKAN})
PASSES: Verbs = frozenset({Act.PASS, Verb.LETS_PASS})
DISCARDS: Verbs = frozenset({Act.DISCARD, Verb.DISCARDED, Verb.POND, Verb.OFFERED})
URA: Verbs = frozenset({Verb.URA, Verb.URA_INDICATOR, Verb.URA_OR_INDICATOR})
DORA: Verbs = URA | {Verb.DORA, Verb.INDICATOR, Verb.DORA_OR_INDICATOR}
RIICHIS: Verbs = frozenset({*RIICHI_ACTS, Verb.IN_RIICHI, Extra.DOUBLE_RIICHI})
LAST_TILE: Verbs = frozenset({Extra.LAST_TILE, Extra.HAITEI, Extra.HOUTEI})
TOPICS: Verbs = frozenset({Verb.FURITEN, Verb.WAITS, Verb.VALUE})
# What a player may do about another's tile.
ANSWERS: Verbs = WINS | PASSES | CALL_ACTS
ASKABLE: Verbs = WINS | {*SET_SIZES, Act.RIICHI, Act.KITA, Verb.DRAWS_OR_TSUMO}
# What a question may be about.
QUESTIONED: Verbs = ASKABLE | TOPICS | {Act.NOTEN, Extra.IPPATSU}
WITH_TILES: Verbs = (WINS | SETS | PASSES | DISCARDS | DORA) | {
    Act.DRAW,
    Act.SHOW,
    Act.KITA,
    Verb.DRAWS_OR_TSUMO,
    Verb.DRAWS_AND_DISCARDS,
    Verb.DEALS_IN,
}
# Circumstances by which people name the tile that they win on.
WINNING_TILES: Verbs = LAST_TILE | {Extra.RINSHAN}
SELDOM_WITH_TILES: Verbs = WINNING_TILES | {*RIICHI_ACTS, Verb.RIICHI_TILE, Verb.WAITS, Extra.IPPATSU}
