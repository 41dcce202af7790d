"""From what a picture shows, and the words beside it, to a reply. The words win over the picture."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from bot.parsing.asked import Asked
from bot.parsing.options import read_question, split_command
from bot.parsing.plain import Understood, read_plain
from bot.pictures.model import Row
from bot.service.confirmation import DoubtfulTile, confirm
from bot.service.dispatch import is_command, reply_to
from bot.service.reply import Reply
from bot.service.rulings import Ruling, WaitsOffered, ruling_on
from bot.text.phrasebook import Phrasebook
from bot.vision import SeenTable, SeenTile
from config.presets import HouseRules
from rules.core.events import By
from rules.core.hand import RESTING_SIZE, GivenHand, Hand, Meld
from rules.core.ruleset import Ruleset
from rules.core.tiles import Tile
from rules.rulings.questions import QUESTIONS, Source, WinQuestion, hand_in
from rules.rulings.waits import possible_waits


def reply_on_picture(seen: SeenTable, text: str, house: HouseRules, say: Phrasebook) -> Reply:
    if is_command(text) and (typed := split_command(text))[0] in QUESTIONS:
        return run_on_picture(seen, *typed, house, say)
    known = _known(seen, house.rules)
    understood = read_plain(text, house, known, _most_useful(known, house.rules))
    return _reply(seen, understood, say) if understood else reply_to(text, house, say)


def run_on_picture(
    seen: SeenTable, command: str, options: Mapping[str, str], house: HouseRules, say: Phrasebook
) -> Reply:
    asked = read_question(QUESTIONS[command], options, house, _known(seen, house.rules))
    return _reply(seen, Understood(asked, (), ()), say)


def _tiles(seen: tuple[SeenTile, ...] | None) -> tuple[Tile, ...]:
    return tuple(it.tile for it in seen or ())


def _hand(seen: SeenTable) -> Hand:
    return Hand(_tiles(seen.held), tuple(Meld(_tiles(meld.tiles), meld.closed) for meld in seen.melds))


def _known(seen: SeenTable, rules: Ruleset) -> dict[str, Any]:
    """The question's fields that the picture fills. The pond comes later, as it proves only some things."""
    hand = _hand(seen)
    last = None if hand.is_resting else seen.held[-1].tile
    known: dict[str, Any] = {"hand": GivenHand(hand, last, apart=bool(last and seen.drawn))}
    if seen.riichi and hand.is_closed:
        known["riichi"] = True
    if seen.dora and seen.dora_sure:
        known["dora"] = _tiles(seen.dora)
    # The marked discard is what is asked about only if the hand could have used it.
    offered = seen.offered.tile if seen.offered and hand.is_resting else None
    if offered and (offered.plain in possible_waits(hand, rules) or len(hand.copies(offered)) == 3):
        known |= {"tile": offered, "by": By.RON, "from_": Source.DISCARD}
    return known


def _most_useful(known: Mapping[str, Any], rules: Ruleset) -> str:
    """The command for a picture that comes with no question."""
    hand, last, offered = known["hand"].hand, known["hand"].last, known.get("tile")
    resting, tile = (hand.minus(last), last) if last else (hand, offered)
    if tile and resting.size == RESTING_SIZE and tile.plain in possible_waits(resting, rules):
        return "win"
    return "furiten" if known.get("riichi") and possible_waits(hand, rules) else "waits"


def _reply(seen: SeenTable, understood: Understood, say: Phrasebook) -> Reply:
    asked, pond_doubts = _with_pond(seen, understood.asked)
    if not (hand := hand_in(asked.question)) or hand != _hand(seen):
        doubts, sure, label = pond_doubts, True, ""  # the words gave the hand
    else:
        doubts, label = [*_hand_doubts(seen, asked), *pond_doubts], say("label.from_picture")
        sure = seen.sure and (
            seen.discards_sure or not (seen.riichi and getattr(asked.question, "riichi", None))
        )
    if doubts or not sure or understood.unread or understood.others:
        shown = confirm(asked, say, understood.unread, understood.others, doubts)
        lines = shown.lines + [say("seen.not_whole")] * (not seen.whole)
        return replace(shown, lines=lines, rows=_labelled(shown.rows, label))
    reply = ruling_on(replace(asked, remarks=(*asked.remarks, *_remarks(asked))), say, WaitsOffered)
    if isinstance(reply, Ruling):
        reply.answer.rows = _labelled(reply.answer.rows, label)
    elif label:
        return replace(reply, rows=_labelled(reply.rows, label))
    return reply


def _hand_doubts(seen: SeenTable, asked: Asked) -> Iterator[DoubtfulTile]:
    yield from (DoubtfulTile("hand", it.tile, it.alternatives) for it in seen.held if not it.sure)
    yield from (DoubtfulTile("hand", it.tile, ()) for meld in seen.melds for it in meld.tiles if not it.sure)
    if (
        (offered := seen.offered)
        and not offered.sure
        and getattr(asked.question, "tile", None) is offered.tile
    ):
        yield DoubtfulTile("tile", offered.tile, offered.alternatives)


def _with_pond(seen: SeenTable, asked: Asked) -> tuple[Asked, list[DoubtfulTile]]:
    """A pond lacks the discards that were called, so it is given only where it holds a wait.

    Left out, the ruling says that it depends on the discards. Given, it would say that there is no furiten.
    """
    question: Any = asked.question
    if not (hand := hand_in(question)) or not hasattr(question, "discards"):
        return asked, []
    waits = possible_waits(hand, asked.house.rules) - {it.plain for it in question.discards or ()}
    if not (proof := [it for it in seen.discards or () if it.tile.plain in waits]):
        return asked, []
    pond = _tiles(seen.discards if seen.discards_sure and not question.discards else tuple(proof))
    doubts = [
        DoubtfulTile("discards", it.tile, it.alternatives)
        for it in proof
        if not (it.sure and seen.discards_whole)
    ]
    return replace(asked, question=replace(question, discards=(*(question.discards or ()), *pond))), doubts


def _remarks(asked: Asked) -> list[str]:
    question = asked.question
    unseen = {
        "seen.no_called_discards": hasattr(question, "discards"),
        "seen.no_dora": isinstance(question, WinQuestion) and not question.dora,
    }
    return [key for key, holds in unseen.items() if holds]


def _labelled(rows: list[Row], label: str) -> list[Row]:
    """The first row that shows the hand says where the hand came from."""
    at = next((at for at, row in enumerate(rows) if row.is_hand), None)
    if not label or at is None:
        return rows
    return [*rows[:at], replace(rows[at], label=label, alt=f"{label}: {rows[at].alt}"), *rows[at + 1 :]]
