"""What holds for every worded question of tests/cases that is ruled at once."""

import random
import re
from contextlib import suppress
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from bot.cli.ask import reply
from bot.parsing import plain
from bot.parsing.inline_options import FIELDS
from bot.parsing.lexicon import fold
from bot.parsing.options import print_command
from bot.parsing.plain import read_plain
from bot.parsing.plain.word import selector
from bot.parsing.plain.words import LANGUAGES, lexicon
from config.presets import GENERAL
from config.vocabulary import plain_grammar, vocabulary
from rules.core.errors import InputError
from tests.test_cases import cases

SAMPLE = 150
SPLICES = 1500
FULL_WIDTH = {point: point + 0xFEE0 for point in range(0x21, 0x7F)}
PHONE = {
    "apostrophes": lambda text: text.replace("'", "’"),
    "full width": lambda text: text.translate(FULL_WIDTH),
    "bold": lambda text: re.sub(r"[0-9]+[mpsz]|[a-z]{5,}", r"**\g<0>**", text),
    "emoji": lambda text: f"🙏 {text.replace(', ', ' 😭, ')} 🤔",
    "struck": lambda text: f"~~I discarded 2m, not in riichi~~ {text}",
    "line breaks": lambda text: re.sub(r"([.?。]) ", "\\1\n", text),
    "minus": lambda text: re.sub(r" -(?=[0-9]+00)", " —", text),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
}
CJK = "[\u3041-\u30ff\u3400-\u9fff]"
# These take away a clue, so the bot may have to ask.
HABITS = {
    "capitals": str.upper,
    "small letters": str.lower,
    "spaces around figures": lambda text: re.sub(
        f"(?<={CJK})(?=[0-9A-Za-z])|(?<=[0-9A-Za-z])(?={CJK})", " ", text
    ),
    "a line for each clause": lambda text: re.sub("[,，、](?![0-9]00)", "\n", text),
    "dots for commas": lambda text: re.sub("[,，](?![0-9]00)", "...", text),
}


@cache
def ruled_at_once():
    found = {}
    for text in (
        case.values[0] for case in cases() if "/" not in case.values[0] and "<" not in case.values[0]
    ):
        with suppress(InputError):
            understood = read_plain(text, GENERAL)
            if understood and not (understood.unread or understood.others):
                found[text] = understood
    return found


def sample(seed):
    return random.Random(seed).sample(list(ruled_at_once()), SAMPLE)


@pytest.mark.parametrize("stray", [" flumph ", "鼯", "ぬぽ"])
def test_a_stray_word_anywhere_stops_the_verdict(stray):
    chance, confirmed = random.Random(stray), 0
    for text in sample(stray):
        # Between any two words, or any two characters where the script has no spaces.
        places = [0, len(text), *(it.start() for it in re.finditer(r" |(?<=[^ -~])[^ -~]", text))]
        at = chance.choice(places)
        changed = text[:at] + stray + text[at:]
        answer = reply(changed)
        assert "understood" not in answer and answer.get("error") != "internal", changed
        confirmed += any(stray.strip() in words for words in answer.get("unread", ()))
    # The rest had a tile or a key word cut in two, and were refused or sent to the handbook.
    assert confirmed > 0.9 * SAMPLE


@pytest.mark.parametrize("change", PHONE)
def test_what_a_phone_does_changes_nothing(change):
    for text in sample(change):
        assert read_plain(PHONE[change](text), GENERAL) == ruled_at_once()[text], text


@pytest.mark.parametrize("change", PHONE)
def test_what_a_phone_does_changes_no_command(change):
    hand, points = "123m456p789s11223z", " -5000"
    typed = f"/riichi hand:{PHONE[change](hand)} points:{PHONE[change](points)}"
    assert reply(typed) == reply(f"/riichi hand:{hand} points:{points}")


@pytest.mark.parametrize("habit", HABITS)
def test_a_habit_of_typing_gives_the_same_ruling_or_a_question(habit):
    def ruling(text):
        return {name: it for name, it in reply(text).items() if name not in ("text", "understood", "hand")}

    asked_back = 0
    for text, understood in ruled_at_once().items():
        changed = HABITS[habit](text)
        with suppress(InputError):
            if changed == text or read_plain(changed, GENERAL) == understood:
                continue
        asked_back += "error" in (answer := ruling(changed))
        assert "error" in answer or answer == ruling(text), changed
    assert asked_back < 0.02 * len(ruled_at_once())


@pytest.mark.parametrize("language", LANGUAGES)
def test_filler_holds_no_word_of_the_game_and_no_negation(language):
    telling = ("act", "extra", "yaku", "limit", "not", "off", "yes", "wind", "ruleset")
    words = {word for word, (kind, _) in lexicon(language).words.items() if kind in telling}
    filler = [fold(it) for it in vocabulary(f"plain/{language}")["filler"]["word"]]
    assert [it for it in filler if words.intersection(it.split())] == []
    assert [it for it in filler if re.search("n't|[不没无否未]|ない|ません", it)] == []


def test_a_word_made_of_endings_stops_the_verdict():
    words = [it for it, (kind, _) in lexicon("ja").words.items() if it[1:] and kind != "ending"]
    for word in map("".join, product("きくうえしらさり", "きくうえしらさり", ["", "た", "った", "てる"])):
        for text in (f"234m567p34s99s789s{word} 何待ち？", f"234m567p34s99s789s リーチ{word} 何待ち？"):
            known = any(it in word for it in words)
            assert known or "error" in reply(text), text


def test_no_tile_of_a_question_is_passed_over():
    """A tile that is named once, beside the hand, is somewhere in the question."""
    checked = 0
    for text, understood in ruled_at_once().items():
        lone = re.findall(r"(?<![0-9a-z])[1-9][mps](?![0-9a-z])", text)
        # Waits that the asker names are theirs to get wrong, and "3p" may count players.
        if (
            len(lone) == 1
            and lone != ["3p"]
            and understood.asked.question.command in ("riichi", "win", "table")
        ):
            checked += 1
            with suppress(InputError):
                assert read_plain(text.replace(lone[0], "7z"), GENERAL) != understood, text
    assert checked > 100


def test_halves_of_two_questions_are_read_or_refused():
    """Whatever the rules make of them, nothing crashes, and what is understood can be asked again."""
    chance, texts, understood = random.Random(7), list(ruled_at_once()), 0
    for _ in range(SPLICES):
        one, other = chance.sample(texts, 2)
        with suppress(InputError):
            if found := read_plain(
                one[: chance.randrange(len(one))] + other[chance.randrange(len(other)) :], GENERAL
            ):
                understood += bool(print_command(found.asked))
    assert understood > SPLICES / 3


def test_the_rules_name_only_what_a_word_can_be():
    """A slip in slots.toml would make a rule that never holds."""
    stages, phrases = plain_grammar("slots")["stage"], plain_grammar("phrases")
    rules = [it for stage in stages.values() for it in stage.splitlines() if not it.startswith("#")]
    senses = {sense for language in LANGUAGES for sense in lexicon(language).words.values()}
    made = [step["is"] for step in (*phrases["setting"], *phrases["phrase"])]
    given = [*(f"{kind} {meaning}" for kind, meaning in senses), *made, *(it.split("=>")[1] for it in rules)]
    source = "".join(path.read_text(encoding="utf-8") for path in Path(plain.__file__).parent.glob("*.py"))
    known = {*re.findall(r"[\w-]+", " ".join([*given, phrases["marks"], source]))}
    known |= {it.split(" +")[0].replace(" ", "_") for sense in senses for it in sense}
    terms = {it for rule in rules for it in re.findall(r"[^\s{}]+", rule.split("=>")[0])} - {"if", "!"}
    named = {
        part
        for term in terms
        for names, _ in selector(term)
        for it in names
        for part in re.findall(r"[\w-]+", it)
    }
    assert named - known - {it.attribute for it in FIELDS.values()} == set()
