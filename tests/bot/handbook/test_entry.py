import json
import random
import re
from pathlib import Path

import pytest

from bot.handbook.entry import article
from bot.text.phrasebook import Phrasebook
from config import handbook
from config.handbook import OTHERWISE, entries, subjects
from config.messages import Language
from config.presets import GENERAL, PRESETS, HouseRules
from rules.core.ruleset import OPTIONS
from tests.rulesets import random_rules

SAY = Phrasebook(Language.ENGLISH)
HOUSES = [*map(HouseRules, PRESETS.values()), *(random_rules(random.Random(seed)) for seed in range(6))]
MENU_ENTRIES, LONGEST_LABEL = 25, 80


def shown(name, preset="general", **changes):
    return article(entries()[name], HouseRules(PRESETS[preset]).changed(changes), SAY)


def contains(given, wanted):
    if isinstance(wanted, dict):
        return all(contains(given[key], value) for key, value in wanted.items())
    return all(it in given for it in wanted) if isinstance(wanted, list) else given == wanted


@pytest.mark.parametrize("subject", subjects())
def test_every_entry_is_whole_under_any_rules_and_in_every_language(subject):
    for entry in subjects()[subject].entries:
        for house, language in zip(HOUSES, [*Language] * len(HOUSES), strict=False):
            found = article(entry, house, Phrasebook(language))
            assert found.answer and not re.search(r"[{}]|None", found.text), (entry.id, house)
            assert found.rows or not (entry.example or entry.tiles), (entry.id, house)


@pytest.mark.parametrize("entry", [it for it in entries().values() if it.example], ids=lambda it: it.id)
def test_the_example_shows_what_the_entry_teaches(entry):
    """Under other presets the ruling may differ only where one of the entry's own options does."""
    usual = article(entry, GENERAL, SAY).example.answer.fields
    assert entry.gives and contains(json.loads(json.dumps(usual)), entry.gives)
    for preset in PRESETS.values():
        found = article(entry, HouseRules(preset), SAY)
        if all(OPTIONS[it].of(preset.rules) == OPTIONS[it].of(GENERAL.rules) for it in found.options):
            assert found.example.answer.fields.get("legal") == usual.get("legal"), preset.name


def test_an_answer_that_hangs_on_an_option_covers_all_its_values_alike_in_every_language():
    for entry in entries().values():
        keys = {frozenset(wording.answers) for wording in entry.wordings.values()}
        values = set(OPTIONS[entry.decided_by].values) if entry.decided_by else set()
        assert len(keys) == 1, entry.id
        assert (own := keys.pop()) - {OTHERWISE} <= values, entry.id
        assert OTHERWISE in own or own == values, entry.id


def test_every_option_is_explained_and_every_link_leads_somewhere():
    explained = {option for it in entries().values() for option in (*it.options, it.decided_by) if option}
    assert explained == set(OPTIONS)
    assert {other for entry in entries().values() for other in (*entry.see, entry.topic)} <= set(entries())


def test_the_contents_hold_every_file_once_and_fit_discords_menus():
    files = Path(handbook.__file__).with_name("entries").glob("*.toml")
    assert {file.stem for file in files} == set(subjects())
    sizes = [len(subject.entries) for subject in subjects().values()]
    assert sum(sizes) == len(entries()) and max(len(sizes), *sizes) <= MENU_ENTRIES
    for language in Language:
        questions = [entry.wordings[language].question for entry in entries().values()]
        assert len(set(questions)) == len(questions) and max(map(len, questions)) <= LONGEST_LABEL


def test_the_first_sentence_follows_the_rules_in_play():
    assert shown("multiple-ron").answer.startswith("Yes")
    assert shown("multiple-ron", "wrc2025").answer.startswith("No")
    assert "1 han, open or closed" in shown("tanyao").answer
    assert "1 han, closed only" in shown("tanyao", open_tanyao=False).answer
    assert "30/10/-10/-30" in shown("uma", "mleague").answer
    assert shown("abortive-draws", "mleague").answer.endswith("are: none.")
    assert "At least 3 tiles" in shown("riichi-wall", "tenhou3").answer


def test_a_list_of_yaku_follows_the_rules_in_play():
    assert "all simples" in shown("yaku-open").answer and "pinfu" not in shown("yaku-open").answer
    assert "all simples" not in shown("yaku-open", open_tanyao=False).answer
    assert "ippatsu" in shown("yaku-one-han").answer and "ippatsu" not in shown("yaku-one-han", "jpml").answer


def test_it_states_the_rule_here_and_names_the_presets_that_differ():
    general, tenhou = shown("kan-in-riichi"), shown("kan-in-riichi", "tenhou")
    assert "**General rules:** a kan in riichi must keep every split of the hand\n" in general.text
    assert re.search("Tenhou, Mahjong Soul.*: a kan in riichi must keep the waits", general.text)
    assert "❌" in general.text and "✅" in tenhou.text


def test_a_house_change_reaches_the_rule_and_the_example():
    found = shown("ippatsu", ippatsu=False)
    assert "no ippatsu (house rule)" in found.text
    assert not found.example.answer.fields["ippatsu"] and shown("ippatsu").example.answer.fields["ippatsu"]


def test_an_online_client_has_no_chombo():
    assert "**Tenhou:** no chombo arises" in shown("chombo", "tenhou").text
