"""What is asked about a hand."""

from collections.abc import Sequence

from bot.parsing.plain.slots import Slots
from bot.parsing.plain.story import DISCARDS, KANS, WINS, deeds
from bot.parsing.plain.words import Word
from rules.core.hand import Hand

_COMMANDS = dict.fromkeys(KANS, "kan") | dict.fromkeys((*WINS, "value", "points"), "win")
_COMMANDS |= dict.fromkeys(("waits", "tenpai", "noten"), "waits") | {"riichi": "riichi", "furiten": "furiten"}
# What a command's answer settles besides its own question.
_COVERS = {"win": ("furiten", "waits"), "riichi": ("furiten", "waits"), "kan": ("waits",)}
_COVERS |= {"furiten": ("waits",)}
_LIKELIEST = ("value", "kan", "furiten", "win", "waits", "riichi")


def commands_asked(slots: Slots, hand: Hand, usual: str | None) -> tuple[list[str], int]:
    """The commands that may be meant, and how many of them, from the first, the words ask for.

    `usual` holds unless the words ask something else.
    """
    topics = [(topic, it) for it in slots.left if (topic := _topic(it, slots, hand))]
    modal = [(topic, it) for topic, it in topics if it.has("can", "ok", "why") and topic != "waits"]
    # Of several, one that ends in a question mark is what is asked. The others only set the scene.
    pointed = [topic for topic, it in topics if it.has("pointed")]
    about_act = set(pointed) - {"waits", "value"}
    asked = [topic for topic, it in modal if it.has("pointed", "why") or not about_act]
    asked = asked or [
        topic for topic, it in modal if about_act == {"furiten"} and (it.tiles or topic == "riichi")
    ]
    questioned = pointed or [topic for topic, it in topics if it.has("question")]
    if usual:  # "And if I riichi?" changes a fact, and not the question.
        questioned = [it for it in questioned if it in ("value", "furiten", "waits")]
    told = [] if usual else [topic for topic, it in topics if not it.has("not") or topic == "furiten"]
    which = slots.find("ask", "which") and "win" in questioned and not deeds(slots, "value", "points")
    if ("waits" in questioned or which) and not _has_winning_tile(slots, hand):
        asked, questioned = (
            [it for it in each if it not in ("win", "value")] for each in (asked, questioned)
        )
        questioned.append("waits")
    also = [it for it in questioned if it in ("value", "furiten")]
    found = [*asked, *also] if asked else sorted(questioned or told, key=_LIKELIEST.index)[:1]
    if not (found or usual):
        return list(dict.fromkeys([_implied(slots, hand), *_fitting(slots, hand)])), 0
    commands = ["win" if it == "value" else it for it in found or [usual or ""]]
    covered = {topic for command in commands for topic in _COVERS.get(command, ())}
    commands = [it for it in dict.fromkeys(commands) if it not in covered]
    commands = [
        _about_winning(slots, hand) if it == "win" and not (usual or "value" in found) else it
        for it in commands
    ]
    last = [topic for topic, _ in topics[-1:] if topic not in (*commands, "value", "riichi")]
    # A topic that is only mentioned may not be the question, if that is among the unread words.
    more = [] if asked or questioned or usual else _fitting(slots, hand)
    return list(dict.fromkeys([*commands, *last, *more])), len(commands)


def _fitting(slots: Slots, hand: Hand) -> list[str]:
    told = [it for word in deeds(slots) for it in word.tiles[:1]]
    fits = {
        "kan": any(len(hand.copies(it)) + (it in told) > 3 for it in hand.tiles),
        "win": _has_winning_tile(slots, hand),
        "furiten": hand.is_resting and bool(deeds(slots, "pond", "lets_pass", *DISCARDS)),
        "waits": True,
        "riichi": hand.is_closed,
    }
    return [it for it in fits if fits[it]]


def _topic(word: Word, slots: Slots, hand: Hand) -> str | None:
    if word.meaning in ("chankan", "double riichi") and word.has("can", "ok"):
        return "win" if word.meaning == "chankan" else "riichi"
    if word.kind in ("yaku", "limit", "extra"):
        return (
            "value" if word.has("question") and (word.kind != "extra" or word.meaning == "ippatsu") else None
        )
    command = _COMMANDS.get(word.meaning) if word.kind in ("act", "deed") else None
    if (
        command == "riichi"
        and word.has("not")
        and not word.has("can", "why")
        and deeds(slots, "houtei", *WINS)
    ):
        return None
    if word.has("can", "ok") and command in ("riichi", "kan"):
        return command
    if command == "kan":  # One that was made before is part of the hand.
        holds = all(len(hand.copies(it)) > 2 or hand.pon_of(it) for it in word.tiles)
        return command if holds and word.who in ((), ("me",)) and not deeds(slots, "chankan") else None
    if command == "riichi":  # With no tile to discard, it has been declared already.
        may_declare = not hand.is_resting or word.has("why", "pointed") or word.tiles or deeds(slots, "draws")
        return command if may_declare and not word.has("earlier") else None
    if word.meaning == "draws_or_tsumo" and word.tiles and not word.has("can", "ok", "question"):
        return None
    return "value" if word.meaning in ("value", "points") and command else command


def _has_winning_tile(slots: Slots, hand: Hand) -> bool:
    moves = deeds(slots, *DISCARDS, "draws", "deals_in", "lets_pass", "kakan", "ankan")
    moves = [it for it in moves if it.meaning not in DISCARDS[:2] or it.who not in ((), ("me",))]
    offered = any(it.tiles for it in moves) and moves[-1].meaning != "lets_pass"
    claimed = any(
        it.tiles for it in (*deeds(slots, *WINS), *slots.find("tiles"), *slots.find("deed", "chankan"))
    )
    return offered or claimed or not hand.is_resting or not slots.values.keys().isdisjoint({"tile", "events"})


def _about_winning(slots: Slots, hand: Hand) -> str:
    """With no tile to win on, "can I ron?" is about what was told: furiten, or else each of the waits."""
    told = any(it.tiles for it in deeds(slots)) or deeds(slots, "furiten", "lets_pass")
    about_furiten = told and deeds(slots, "furiten", "lets_pass", "pond", *DISCARDS)
    return "furiten" if about_furiten and not _has_winning_tile(slots, hand) else "win"


def _implied(slots: Slots, hand: Hand) -> str:
    """What the facts alone point to."""
    last: Sequence[Word] = deeds(slots, "draws", "draws_or_tsumo", "offered", "deals_in", *DISCARDS)[-1:]
    comes = [
        it for it in last if it.tiles and (it.meaning not in DISCARDS[:2] or it.who not in ((), ("me",)))
    ]
    if comes and len(hand.copies(comes[0].tiles[0])) + hand.is_resting == 4:
        return "kan"
    if (
        comes
        or deeds(slots, "chankan", "rinshan", "haitei", "houtei")
        or slots.find("extra")
        or (slots.find("yaku") and not hand.is_resting)
        or slots.values.keys() & {"tile", "by", "dora"}
    ):
        return "win"
    if deeds(slots, "lets_pass", "pond") or "events" in slots.values:
        return "furiten"
    return "riichi" if slots.values.keys() & {"points", "wall"} and not hand.is_resting else "waits"
