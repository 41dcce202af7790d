"""The words that a player reads, for each reason, foul and piece of advice."""

import pytest

from bot.cli.ask import reply
from bot.service.dispatch import reply_to
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from config.presets import GENERAL
from rules.core.reasons import Reason
from rules.round.fouls import Offence

FURITEN = "hand:34m234678p99s777z"
NO_YAKU = "hand:123m13789p45699s"
WAIT_DISCARDED = "tile:5m by:tsumo riichi:true discards:2m"

REASONS = {
    "open_hand": ("/riichi hand:123m456p789s23z (111z)", "needs a closed hand, and you have called (111z)"),
    "not_tenpai": ("/riichi hand:123m456p789s11223z discard:1m", "Without 1m the hand is not tenpai"),
    "fifth_tile": ("/riichi hand:123456789m1111p7z discard:7z", "You hold all four 1p yourself"),
    "points": ("/riichi hand:123m456p789s11223z points:900", "needs 1,000 points, and you have 900"),
    "wall": ("/riichi hand:123m456p789s11223z wall:3", "left in the wall: 3, where riichi needs 4"),
    "furiten": (f"/win {FURITEN} tile:5m by:ron discards:2m", "you wait on 2m, which you discarded"),
    "not_four": ("/kan hand:23999m11123444p tile:2m", "takes four 2m, and you would have 2"),
    "four_kans": ("/kan hand:23999m11123444p tile:9m kans:4", "a fifth is never allowed"),
    "in_riichi": ("/kan hand:23999m11123444p tile:9m riichi:true from:discard", "may not call a discard"),
    "not_drawn_tile": (
        "/kan hand:111123m456p789s1z tile:4m riichi:true",
        "you held all four 1m before this draw",
    ),
    "banned": ("/kan hand:23999m11123444p tile:9m riichi:true rules:kan_in_riichi=never", "no kan at all"),
    "waits_change": ("/kan hand:1112p111222333z tile:1p riichi:true", "change from 2p and 3p to 2p"),
    "shape_lost": (
        "/kan hand:1112444p111222z tile:1p riichi:true",
        "lose the edge wait (penchan) 12p",
    ),
    "reading_lost": ("/kan hand:23999m11123444p tile:1p riichi:true", "would be lost: 999m 11p 123p 444p"),
    "not_complete": (f"/win {FURITEN} tile:6m by:ron", "Your hand waits on 2m and 5m"),
    "closed_kan": (f"/win {NO_YAKU} events:west ankan 2p", "A closed kan cannot be robbed."),
    "skipped_win": (
        f"/win {FURITEN} riichi:true events:west 2m, me draws 5m rules:riichi_skipped_win=no_win",
        "not even by tsumo",
    ),
    "tsumo_only": (
        f"/win {NO_YAKU} tile:2p by:ron extra:tsumo-only riichi rules:tsumo_only_riichi=2",
        "gives up ron",
    ),
    "no_yaku": ("/win hand:2355m678p234s (234p) tile:1m by:ron", "open hand gets no yaku from riichi"),
    "min_han": (
        f"/win {FURITEN} tile:5m by:ron riichi:false dora:1p rules:min_han=2",
        "need 2 han from yaku",
    ),
    "foul": (
        "/win hand:1112444p111222z riichi:true events:me draws 1p, me ankan 1p, me draws 2p",
        "illegal kan of 1p in riichi: it lost a wait shape",
    ),
    "head_bump": (f"/win {FURITEN} events:west 5m, north rons rules:wrc", "only the nearest wins"),
    "triple_ron": (f"/win {FURITEN} events:west 5m, north rons, east rons", "aborts the hand"),
}

READY = "east shows 123m456p789s2233z"
FOULS = {
    "false_win": (f"east 2z, south 3z, east rons, {READY}", "East claimed a false win"),
    "noten_riichi": ("east riichi, wall ends, east noten rules:ema2025", "after uma. (EMA 2025 §6.6.2)"),
    "illegal_kan": ("east riichi, east draws 2m, east ankan 1p, wall ends", "not the tile just drawn"),
    "furiten_riichi": (
        f"east riichi 2z, wall ends, {READY} rules:furiten_riichi=forbidden",
        "declared riichi while furiten on south wind",
    ),
    "skipped_win": (
        f"east riichi, south 2z, wall ends, {READY} rules:riichi_skipped_win=forbidden",
        "skipped a win on south wind",
    ),
    "call_in_riichi": ("east riichi, south 2p, east pons rules:ema2025", "**Dead hand**"),
    "played_on_call_in_riichi": ("east riichi, south 2p, east pons, east 1m", "referee's decision"),
    "changed_hand": ("east riichi, east draws 1m, east 2m rules:ema2025", "§6.7.3"),
    "missed_kan": (
        "east riichi 1z, east 9m, wall ends, east shows 23999m11123444p rules:kan_in_riichi_required=true",
        "did not make the required kan of 9m",
    ),
    "open_hand_riichi": ("south pons 2z, south riichi 1p rules:ema2025", "§6.6.1"),
    "late_riichi": (f"start, {'east discards, ' * 17}east riichi", "too few tiles"),
    "swap_call": ("east 3m, south chis 345m, south 6m rules:ema2025", "6m may not be discarded"),
    "wrong_chi": ("east 3m, west chis 3m", "only the player on one's left"),
    "chi_with_three": ("east 3p, south chis 345p rules:tenhou3", "three players have no chi"),
    "late_call": (f"start, {'south discards, ' * 18}west pons", "with the wall empty"),
    "kan_after_call": ("west pons 5z, west ankan 1m", "straight after a chi or pon"),
    "fifth_kan": ("east ankan 1z, east ankan 2z, east ankan 3z, east ankan 4z, east ankan 5z", "a fifth kan"),
}


def test_every_reason_and_offence_is_covered():
    # Only a game log can put a kan straight after a call; told as events, it is a foul.
    assert set(REASONS) == set(Reason) - {Reason.AFTER_CALL}
    assert set(FOULS) == set(Offence)


@pytest.mark.parametrize("reason", REASONS)
def test_reason(reason):
    question, words = REASONS[reason]
    answer = reply(question)
    assert answer["reasons"] == [reason]
    assert answer["text"].startswith("❌")
    assert words in answer["text"]


@pytest.mark.parametrize("offence", FOULS)
def test_foul(offence):
    events, words = FOULS[offence]
    answer = reply(f"/table events:{events}")
    assert answer["fouls"]
    assert words in answer["text"]


@pytest.mark.parametrize(
    ("question", "mark", "words"),
    [
        ("/waits hand:2355m678p234s (234p)", "✅", "1m → ron: no yaku · tsumo: no yaku"),
        (f"/waits {FURITEN} discards:2m", "⚠️", "ron: furiten · tsumo: 2,000"),
        ("/waits hand:35678899m234789p", "✅", "Discard **8m** to wait on 4m ×4"),
        ("/waits hand:123m456p78s11225z", "❌", "Draws that help, 12 at most: 6s, 9s, east wind, south wind"),
        ("/waits hand:345m234678p99s777z", "✅", "already make a complete hand"),
        ("/waits hand:45678999m12p [3333p]", "⚠️", "3p → none is left, so it can never come"),
        ("/waits hand:3334p", "✅", "missing sets are taken as finished"),
        ("/riichi hand:123m13789p45699s1z", "✅", "Riichi is the only yaku for a ron on 2p"),
        ("/riichi hand:23999m11123444p1z", "✅", "closed kan of 9m, but not of 1p or 4p"),
        ("/riichi hand:123m456p789s11223z discard:1m", "❌", "Discard west wind instead"),
        ("/riichi hand:123m456p789s11223z wall:0 rules:wrc", "✅", "clarified in June 2025"),
        ("/riichi hand:123m456p789s11223z wall:2 rules:ema2025", "✅", "§3.3.10"),
        ("/riichi hand:123m456p789s11223z points:0 rules:jpml", "✅", "unconfirmed by any source"),
        ("/kan hand:1112444p111222z tile:1p", "⚠️", "unless you are in riichi"),
        ("/kan hand:1112444p111222z tile:1p riichi:true", "❌", "allowed under Tenhou, Mahjong Soul"),
        ("/kan hand:11112444p111222z riichi:true", "❌", "taken as the tile just drawn"),
        ("/kan hand:23999m11123p (444p) tile:4p", "✅", "Anyone waiting on it may rob it"),
        ("/kan hand:23999m11123p (444p) tile:4p", "✅", "turned at once under EMA 2025"),
        ("/kan hand:23999m11123444p tile:9m riichi:false kans:3", "✅", "aborts the hand"),
        (f"/furiten {FURITEN} discards:2m", "❌", "draw 6m, discard 3m, and wait on 5m"),
        (f"/furiten {FURITEN} discards:2m riichi:true", "❌", "In riichi your waits cannot change"),
        (
            f"/furiten {FURITEN} events:north 2m, west 1z",
            "⚠️",
            "**your own turn*** → **temporary furiten ends",
        ),
        (f"/furiten {FURITEN} discards:1z", "✅", "You are not furiten"),
        (f"/furiten {NO_YAKU} discards:1z", "⚠️", "2p gives no yaku"),
        (f"/win {FURITEN} tile:5m by:ron", "⚠️", "Discarding or passing 2m or 5m would have"),
        (f"/win {FURITEN} tile:5m discards:1z", "✅", "By tsumo instead: 2 han 30 fu, 2,000 points"),
        (f"/win {FURITEN} tile:5m by:ron discards:2m", "❌", "Drawing 5m yourself would win 2,000"),
        (f"/win {FURITEN} tile:5m by:tsumo honba:1", "✅", "1,100 from East, and 600 each from West"),
        (f"/win {FURITEN} tile:0m by:tsumo rules:ema", "✅", "counts as a plain five"),
        (f"/win {NO_YAKU} tile:2p by:ron", "⚠️", "unless you are in riichi: the hand has no yaku"),
        ("/win hand:2355m678p234s (234p) tile:1m by:ron", "❌", "Your wait on 4m does have a yaku"),
        ("/win hand:234m13789p99s (333z) tile:2p by:tsumo", "⚠️", "has a yaku only as West"),
        (
            "/table events:east riichi, wall ends, east noten rules:tenhou",
            "❌",
            "never offers an illegal move",
        ),
        ("/table events:east riichi, south riichi, west riichi, north riichi", "⚠️", "Unless somebody wins"),
        ("/table events:east riichi, south 2p, east pons, east 1m, west 3s, east rons", "⚠️", "win stands"),
        (
            "/riichi hand:123m666p66679s [8888s] rules:ema2025",
            "✅",
            "Discarding 6s would leave only a fifth 8s",
        ),
        (
            f"/win {NO_YAKU} discards:none events:me riichi 1z, west pons, west 2p",
            "✅",
            "ended here: *West called",
        ),
        (f"/win {NO_YAKU} discards:none events:me riichi 1z, west kakan 2p", "✅", "robbed never completes"),
        (f"/win {NO_YAKU} events:start, east ankan 5z, me riichi 1z, west 2p", "✅", "No double riichi"),
        (f"/win {FURITEN} discards:none events:west kakan 1s, west 2m", "✅", "No chankan"),
        (f"/win {FURITEN} discards:none events:north 2m, west 5m", "✅", "that temporary furiten has ended"),
        ("/table sticks:1 events:south 5m, east rons, west rons", "✅", "West is the nearest winner"),
        ("/table events:east 2z, west kans 2z", "✅", "dora is not showing yet"),
        ("/table honba:2 events:south 5m, west rons", "✅", "Honba: 600 points for West"),
        ("/table events:east riichi, game ends", "✅", "**The game is over.**"),
        ("/table events:east riichi, wall ends, east noten rules:ema", "❌", "§3.4.6 (in tournaments"),
        ("/table events:west pons 5z, west 5z rules:tenhou", "❌", "no penalty arises"),
        ("/riichi hand:345m234678p99s777z", "⚠️", "already make a complete hand"),
        ("/riichi hand:123m456p789s2347z", "❌", "not tenpai: no tile would complete it"),
        ("/riichi hand:45678999m12p7z [3333p]", "⚠️", "it can never come"),
        ("/kan hand:1112344m456p789s tile:1m riichi:true rules:tenhou", "✅", "call tsumo"),
        ("/kan hand:23999m11234p (444p)", "✅", "4p → Anyone waiting on it may rob it"),
        ("/kan hand:34555m456p789s11z tile:5m from:discard", "⚠️", "already make a complete hand"),
        (f"/win {NO_YAKU} tile:2p", "⚠️", "with it, this tile wins 1,300"),
        (f"/win {NO_YAKU} tile:2p extra:renhou", "❌", "no yaku"),
        (f"/win {NO_YAKU} tile:2p extra:renhou rules:ema", "✅", "You may ron 2p"),
        ("/win hand:234m13789p99s333z tile:2p", "⚠️", "has a yaku only as West"),
        (
            f"/win {NO_YAKU} discards:none extra:ippatsu events:west pons 1z, west 2p",
            "⚠️",
            "You said `ippatsu`, but the rest of your question rules it out",
        ),
        (f"/win {NO_YAKU} tile:2p extra:first turn", "⚠️", "8,000 points by ron under EMA 2025"),
        (f"/win {FURITEN} events:north 2m, west 5m", "⚠️", "You are furiten if you discarded 2m or 5m."),
        (f"/win {FURITEN} tile:2m by:ron events:west 1z", "⚠️", "1,300 from the discarder"),
        (f"/win {FURITEN} honba:1 events:west 2m, north rons", "⚠️", "the nearest winner takes all sticks"),
        ("/win hand:123m456p23s99s (222z) tile:4s by:ron", "⚠️", "in the east round, this hand has a yaku"),
        ("/win hand:23s456s11z [1111m] [9999p] tile:1s by:tsumo", "✅", "**Fu:** base 20"),
        ("/furiten hand:34m234678p199s777z discards:2m", "⚠️", "**1s** to wait on 2m ×3, 5m ×4. **Furiten**"),
        ("/furiten hand:345m234678p99s777z discards:1z", "⚠️", "is taken as the new one"),
        ("/furiten hand:2355m678p234s (234p) discards:1m", "❌", "no yaku on 1m, not even by tsumo"),
        (f"/furiten {FURITEN} riichi:true events:me draws 6m, me discards 3m", "⚠️", "That is a foul"),
        (f"/furiten {FURITEN} events:west 5m, me draws 1z", "⚠️", "unless you discarded 2m or 5m."),
        (f"/kan {FURITEN} tile:7z rules:kan_in_riichi_required=true", "⚠️", "If you are: You must kan"),
        (f"/riichi {FURITEN} discards:2m rules:furiten_riichi=forbidden", "❌", "2m among your discards"),
        ("/table events:south pons 1z, south tsumo", "✅", "Untold turns of South, West, North and East"),
        ("/table honba:1 events:east 1z, south rons, west rons rules:ema", "✅", "300 points each for"),
        ("/table events:east ankan 1z rules:jpml", "✅", "JPML A · a kan turns no new dora"),
        ("/furiten hand:123m456p789s1133z discards:none", "⚠️", "taken to sit south"),
        ("34m234678p99s777z someone threw 2m and I passed, am I furiten?", "❌", "seat is only an example"),
        (
            f"/furiten {FURITEN} discards:2m riichi:true events:west 5m,pass rules:riichi_skipped_win=no_win",
            "❌",
            "can still win by tsumo",
        ),
        (f"/win {FURITEN} {WAIT_DISCARDED} rules:riichi_skipped_win=no_win", "⚠️", "2m after your riichi"),
        (f"/win {FURITEN} {WAIT_DISCARDED} rules:furiten_riichi=forbidden", "⚠️", "2m before or with"),
        (f"/win {FURITEN} {WAIT_DISCARDED}", "✅", "You may tsumo"),
        (
            f"/furiten {FURITEN} discards:none events:me tsumo-only riichi 1z rules:tsumo_only_riichi=2",
            "⚠️",
            "gives up ron",
        ),
        ("/table events:south riichi 2p, south tsumo", "✅", "no ippatsu under JPML"),
    ],
)
def test_answer(question, mark, words):
    text = reply(question)["text"]
    assert text.startswith(mark)
    assert words in text


@pytest.mark.parametrize(
    ("question", "untrue"),
    [
        (f"/furiten {FURITEN} events:west ankan 2m", "on offer"),
        (f"/furiten {FURITEN} events:west 2m, north rons", "on offer"),
        (f"/furiten {NO_YAKU} events:west kakan 2p", "no yaku"),
        (f"/furiten {FURITEN} discards:2m events:north 9s, me pons 9s", "furiten ends"),
        (f"/furiten {FURITEN} events:me riichi 5m rules:furiten_riichi=forbidden", "can still win"),
        (f"/win {FURITEN} events:me riichi 5m, west 2m rules:furiten_riichi=forbidden", "would win"),
        (f"/win {NO_YAKU} extra:ippatsu events:me riichi 1z, west 2p rules:jpml", "rules it out"),
        ("/win hand:119m19p19s123456z events:me riichi 2m, west ankan 7z rules:ema", "Ippatsu ended"),
        ("/riichi hand:239999m11123444p discard:9m", "kan of 9m"),
        (f"/riichi {FURITEN} wall:0 rules:riichi_min_wall=none", "closed kan"),
        ("/kan hand:239999m11123444p from:discard", "just drawn"),
        ("/table events:east riichi, east draws 1m, east 2m", "chombo pays"),
        ("/table events:east riichi, wall ends, east noten rules:tenhou", "chombo pays"),
        ("/table events:west pons 5z, west 5z, north 1m, west rons rules:tenhou", "decision too"),
        ("/table events:south pons 2z, south riichi 1p, west rons", "checked at a draw"),
        ("/table events:west kakan 7z, south rons, south shows 3334p", "never completed"),
    ],
)
def test_what_an_answer_must_not_say(question, untrue):
    assert untrue not in reply(question)["text"]


def test_no_button_offers_to_have_discarded_a_fifth_tile():
    ruling = reply_to(
        "/furiten hand:67888m789p678s44z events:north 8m", GENERAL, Phrasebook(Language.ENGLISH)
    )
    assert [it.options["discards"] for it in ruling.answer.follow_ups] == ["5m", "4z", "none"]
