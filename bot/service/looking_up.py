"""A question about the rules, rather than about one hand, to the handbook's answer."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.disputes.ruling import is_listed, menu, rule_on
from bot.handbook.entry import article, contents, note_line, title
from bot.handbook.ideas import Word
from bot.handbook.mentions import rules_named_in
from bot.handbook.names import entry_named
from bot.handbook.notes import notes_about
from bot.handbook.search import DISPUTE, find, index
from bot.handbook.worked import (
    combination,
    misses_a_yaku,
    side_by_side,
    worked_out,
    yaku_asked_about,
    yaku_pair,
)
from bot.parsing.lexicon import check_length
from bot.parsing.rulesets import read_rules
from bot.service.reply import Reply
from bot.storage.house_notes import Note
from bot.text.phrasebook import Phrasebook, code
from bot.text.printing import written
from config import disputes
from config.handbook import RANKING, entries
from config.presets import HouseRules
from rules.core.errors import Ambiguous, Unreadable

_LINK = re.compile(r"https?://\S+|\bwww\.\S+|\S+[?&](?:paipu|log)=\S+")
_FIGURE = re.compile(r"[0-9]+(?:[.,][0-9]+)?|[一二三四五六七八九]+[万萬筒饼餅条條索]")
_MOST_FIGURES = 3
_PICTURE = re.compile(r"\.(?:png|jpe?g|gif|webp|bmp|heic)\b|imgur|gyazo|prnt\.sc|twimg|/attachments/", re.I)


@dataclass(frozen=True, slots=True)
class Offer:
    """The words may mean any of these `pages`, which lead to their questions, and none for sure."""

    house: HouseRules
    lead: str
    pages: dict[str, str]

    @property
    def fields(self) -> dict[str, object]:
        return {"error": Ambiguous.code, "choices": [_command(page, self.house) for page in self.pages]}

    @property
    def text(self) -> str:
        lines = (f"- {question} {code(_command(page, self.house))}" for page, question in self.pages.items())
        return "\n".join([self.lead, *lines])


@dataclass(frozen=True, slots=True)
class Noted:
    """What only the server's own notes answer."""

    notes: tuple[str, ...]
    text: str

    @property
    def fields(self) -> dict[str, object]:
        return {"command": "rule", "topic": None, "notes": list(self.notes)}


def rule(options: Mapping[str, str], house: HouseRules, say: Phrasebook, notes: Sequence[Note] = ()) -> Reply:
    """The command /rule."""
    house = read_rules(options.get("rules", ""), house)
    topic = options.get("topic", "").strip()
    if topic in entries():
        return show(topic, house, say)
    return look_up(topic, house, say, notes) if topic else contents(house, say)


def look_up(text: str, house: HouseRules, say: Phrasebook, notes: Sequence[Note] = ()) -> Reply:
    """Rules that the text names replace `house`. What the handbook does not cover is `Unreadable`."""
    check_length(text)
    if link := _LINK.search(text):
        return show("picture-link" if _PICTURE.search(link[0]) else "game-link", house, say)
    words = index().read(text)
    played, unknown = _rules_in(text, house)
    noted = notes_about(words, notes) if played == house else ()
    sure, offers = find(words)
    if played == house:
        sure = RANKING["in_place_of"].get(sure, sure)
    if sure in entries() and misses_a_yaku(entries()[sure], words):
        offers, sure = (sure, *offers), None
    only_names_rules = not words and played != house
    named = entry_named(text)
    sure = "rules-here" if only_names_rules else named or sure or yaku_asked_about(words)
    if sure and not named and len(_FIGURE.findall(text)) > _MOST_FIGURES:
        offers, sure = (sure, *offers), None  # It is about some hand or game that we could not read.

    if unknown and (likely := (sure,) if sure else offers) and not _is_about(likely[0], unknown):
        return _offer(say("handbook.unknown_rules", name=unknown, rules=played), likely, played, say)
    if worked := worked_out(text, words, played, say) or side_by_side(text, words, played, say):
        return worked
    if (pair := yaku_pair(words, played.rules)) and not (sure and _names_both(sure, pair)):
        return combination(*pair, played, say)
    if sure in entries():
        near = tuple(it for it in offers if it in entries() and it != sure)
        return replace(article(entries()[sure], played, say), notes=noted, near=near)
    if noted:
        return Noted(noted, "\n".join(note_line(note, say) for note in noted))
    if sure:
        return rule_on(sure.removeprefix(DISPUTE), played, say, text)
    if offers:
        return _offer(say("handbook.which"), offers, played, say)
    raise Unreadable("handbook.no_topic", text=text)


def look_up_dispute(text: str, house: HouseRules, say: Phrasebook) -> Reply:
    """The command /dispute."""
    if is_listed(text):
        return rule_on(text, house, say)
    house, unknown = _rules_in(text, house)
    sure, offers = find(index().read(text), DISPUTE)
    if sure and unknown:
        return _offer(say("handbook.unknown_rules", name=unknown, rules=house), [sure], house, say)
    if sure:
        return rule_on(sure.removeprefix(DISPUTE), house, say, text)
    return menu(house, say, [it.removeprefix(DISPUTE) for it in offers], text, lost=True)


def is_heading(text: str) -> bool:
    """Whether the text is one of the handbook's own questions, whatever tiles or figures it holds."""
    return entry_named(text) is not None


def has_answer(text: str) -> bool:
    return find(index().read(text)).sure is not None


def is_page(page: str) -> bool:
    return page in entries() or page.removeprefix(DISPUTE) in disputes.TOPICS


def show(page: str, house: HouseRules, say: Phrasebook) -> Reply:
    if page.startswith(DISPUTE):
        return rule_on(page.removeprefix(DISPUTE), house, say)
    return article(entries()[page], house, say)


def _rules_in(text: str, house: HouseRules) -> tuple[HouseRules, str]:
    """The rules that apply, and the name of any that we do not know."""
    named = rules_named_in(text)
    words = index().read(named.unknown)
    is_a_name = any(_is_strange(word) for word in words)
    return read_rules(named.option, house), named.unknown if is_a_name and not named.presets else ""


def _is_strange(word: Word) -> bool:
    """In "scoring rules" the word before "rules" names none."""
    return "other_rules" in word.ideas or not index().knows(word.ideas[0])


def _is_about(page: str, text: str) -> bool:
    return index().speaks_of(page, {word.ideas[0] for word in index().read(text)})


def _names_both(page: str, pair: Sequence[str]) -> bool:
    """Whether an entry was written for just this pair of yaku."""
    if page not in entries():
        return False
    heading = next(iter(entries()[page].wordings.values())).question
    return {word.ideas[0] for word in index().read(heading)} >= set(pair)


def _offer(lead: str, pages: Sequence[str], house: HouseRules, say: Phrasebook) -> Offer:
    def question(page: str) -> str:
        return (
            title(page, say) if page in entries() else disputes.question(page[len(DISPUTE) :], say.language)
        )

    return Offer(house, lead, {page: question(page) for page in pages})


def _command(page: str, house: HouseRules) -> str:
    if page.startswith(DISPUTE):
        return written("dispute", {"what": page.removeprefix(DISPUTE), "rules": house})
    return written("rule", {"topic": page, "rules": house})
