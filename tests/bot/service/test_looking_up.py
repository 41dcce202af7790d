"""Whole questions are in cases/handbook.cases and cases/questions.cases."""

import contextlib
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.handbook.names import entries_like
from bot.service.looking_up import look_up, look_up_dispute
from bot.storage.house_notes import Note
from bot.text.phrasebook import Phrasebook
from config.handbook import entries
from config.messages import Language
from config.presets import GENERAL
from rules.core.errors import InputError, Unreadable

SAY = Phrasebook(Language.ENGLISH)
NOTES = [Note(1, None, "Uma is 10-30, paid in *snacks*"), Note(2, None, "The loser buys the pizza")]


def ask(text, notes=()):
    return look_up(text, GENERAL, SAY, notes)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("the indicator is 9 pin so whats the dora", "The dora is 1p."),
        ("what is dora if the indicator is the red dragon", "The dora is white dragon."),
        ("ドラ表示牌が北のときドラは？", "The dora is east wind."),
        ("indicator is 1m in sanma, what's the dora", "The dora is 9m."),
        ("is 1m safe after his 4m?", "1m: suji"),
        ("he riichi'd and discarded 4m, is 1m and 7m safe?", "1m and 7m: suji"),
        ("he discarded 1m, is 4m safe?", "4m: only half suji"),
        ("she threw 1p and 7p. is 4p safe", "4p: suji"),
        ("he discarded 4m, is 1p safe?", "1p: not suji"),
        ("他打过4万，7万安全吗", "7m: suji"),
        (
            "does half flush stack with seven pairs",
            "Yes: one hand can score both half flush and seven pairs, for 5",
        ),
        ("can I combine toitoi and chiitoitsu", "No"),
        ("三色と一通は複合しますか", "No"),
        ("断幺九和平和能复合吗", "Yes"),
        ("explain uma and oka", "Uma is"),
        ("does ippatsu stack with houtei", "No"),
        ("does ippatsu stack with houtei in EMA", "Yes"),
        ("does pinfu combine with rinshan", "No"),
        ("does pinfu combine with rinshan in sanma", "Yes"),
    ],
)
def test_an_answer_is_worked_out_for_the_tiles_or_the_yaku_named(question, answer):
    assert ask(question).fields["answer"].startswith(answer)


@pytest.mark.parametrize(
    "question", ["whats the difference between chanta and junchan", "チャンタと純チャンの違い"]
)
def test_two_terms_get_both_definitions(question):
    assert re.match(r"An outside hand \(chanta\).*\. A pure outside hand \(junchan\)", ask(question).answer)


def test_a_page_that_never_mentions_a_term_of_the_question_is_only_offered():
    assert ask("does wareme change the nagashi mangan payment").fields["error"] == "ambiguous"


def test_rules_named_in_the_question_apply():
    found = ask("is double ron allowed in WRC?")
    assert found.fields["rules"] == "wrc2025" and found.answer.startswith("No")


@pytest.mark.parametrize("question", ["is double ron allowed in MCR?", "double ron under saikouisen rules?"])
def test_rules_that_we_do_not_know_are_not_silently_replaced(question):
    found = ask(question)
    assert found.fields == {"error": "ambiguous", "choices": ["/rule topic:multiple-ron rules:general"]}
    assert found.text.startswith("I do not know the rules of")


def test_a_note_comes_before_the_entry_that_it_speaks_of():
    text = ask("what is our uma?", NOTES).text
    assert text.index(r"10-30, paid in \*snacks\*") < text.index("20/10/-10/-20") and "pizza" not in text


def test_a_note_answers_what_the_handbook_does_not_cover():
    assert ask("who buys the pizza?", NOTES).fields["notes"] == [NOTES[1].text]
    with pytest.raises(Unreadable):
        ask("who buys the pizza?")


def test_a_note_stays_out_of_other_questions():
    assert "House note" not in ask("what is pinfu", NOTES).text + ask("what is the uma in EMA", NOTES).text


def test_dispute_searches_only_the_mistakes():
    assert look_up_dispute("EMA: I have 12 tiles", GENERAL, SAY).fields["penalty"] == "dead_hand"
    assert look_up_dispute("what is pinfu", GENERAL, SAY).fields["topic"] is None


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.text(max_size=60)
    | st.lists(
        st.sampled_from(["safe", "4m", "0p", "北", "indicator", "EMA", "stack", "pinfu", "x rules"])
    ).map(" ".join)
)
def test_any_text_is_answered_or_refused(text):
    assert set(entries_like(text)) <= set(entries())
    with contextlib.suppress(InputError):
        assert ask(text, NOTES).text
