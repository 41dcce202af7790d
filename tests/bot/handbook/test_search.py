import pytest
from numpy import argmax

from bot.handbook import training
from bot.handbook.index import Index, Page
from bot.handbook.search import DISPUTE, find, index, model, pages
from config.handbook import RANKING


def found(text, among=""):
    return find(index().read(text), among)


def test_the_model_was_trained_on_these_pages():
    assert list(model().network.pages) == list(pages()), "run python -m bot.handbook.training"


def test_the_pages_that_answer_for_others_exist():
    named = {it for page, others in RANKING["also_answers"].items() for it in (page, *others.split())}
    assert named <= set(pages())


@pytest.mark.parametrize(
    "text",
    [
        "WHAT IS  CHIITOITSU??",
        "whats chitoitsu",
        "chiitoistu",
        "ｃｈｉｉｔｏｉ",
        "七對子",
        "七对子",
        "ちーといつ",
    ],
)
def test_spelling_script_and_width_do_not_matter(text):
    assert found(text).sure == "chiitoitsu"


def test_a_vague_question_gets_offers_and_no_answer():
    sure, offers = found("kan riichi furiten dora")
    assert sure is None and 1 <= len(offers) <= 3


@pytest.mark.parametrize("text", ["", "?!", "make me a sandwich", "今日の天気を教えて", "帮我订机票"])
def test_what_is_not_about_the_rules_finds_nothing(text):
    assert found(text) == (None, ())


def test_a_search_can_keep_to_the_mistakes():
    assert found("kuikae").sure == "swap-calling"
    assert found("kuikae", DISPUTE).sure == "dispute:swap-call"


def test_training_learns_from_phrasings_and_from_prose():
    known = {
        "kan": Page([], [f"kan number {it}" for it in range(40)], "It takes four identical tiles."),
        "dora": Page([], [f"dora number {it}" for it in range(40)], "The indicator points to it."),
    }
    small = Index(known)
    network = training.trained_network(known, small)
    best = [small.names[argmax(network.log_chances(small.read(it), small))] for it in ("槓", "表示牌")]
    assert best == ["kan", "dora"]
