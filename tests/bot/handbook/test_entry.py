import random

import pytest

from bot.handbook.entry import entry
from bot.text.phrasebook import Phrasebook
from config.handbook import TOPICS
from config.messages import Language
from config.presets import GENERAL, PRESETS, HouseRules
from rules.core.ruleset import OPTIONS

SAY = Phrasebook(Language.ENGLISH)


def shown(topic, preset="general", **changes):
    return entry(TOPICS[topic], HouseRules(PRESETS[preset]).changed(changes), SAY)


def houses():
    chance = random.Random(4)
    yield from map(HouseRules, PRESETS.values())
    for _ in range(12):
        yield GENERAL.changed({name: chance.choice([*it.values.values()]) for name, it in OPTIONS.items()})


@pytest.mark.parametrize("topic", TOPICS.values(), ids=TOPICS)
def test_the_example_is_ruled_on_and_drawn_under_any_rules(topic):
    for house in houses():
        found = entry(topic, house, SAY)
        assert found.answer.verdict in found.example and found.answer.rows, house
        assert found.asked.house.changed({"players": house.rules.players}) == house


def test_every_option_is_explained_and_every_link_leads_somewhere():
    assert {option for topic in TOPICS.values() for option in topic.options} == set(OPTIONS)
    assert {other for topic in TOPICS.values() for other in topic.see} <= set(TOPICS)


def test_it_states_the_rule_here_and_names_the_presets_that_differ():
    general, tenhou = shown("kan-in-riichi"), shown("kan-in-riichi", "tenhou")
    assert "• a kan in riichi must keep every reading\n" in general.rule
    assert "Tenhou, Mahjong Soul: a kan in riichi must keep the waits" in general.rule
    assert "• a kan in riichi must keep the waits\n" in tenhou.rule
    assert "❌" in general.example and "✅" in tenhou.example


def test_a_house_change_reaches_the_rule_and_the_example():
    found = shown("ippatsu", ippatsu=False)
    assert "no ippatsu (house rule)" in found.rule
    assert not found.answer.fields["ippatsu"] and shown("ippatsu").answer.fields["ippatsu"]


def test_an_online_client_has_no_chombo():
    assert "• no chombo arises" in shown("chombo", "tenhou").rule


@pytest.mark.parametrize(
    ("topic", "expected"),
    [
        ("riichi", {"reasons": ["wall"]}),
        ("temporary-furiten", {"reasons": ["furiten"]}),
        ("furiten-in-riichi", {"reasons": ["furiten"]}),
        ("no-yaku", {"reasons": ["no_yaku"]}),
        ("ippatsu", {"han": 3, "ippatsu": True}),
        ("riichi-sticks", {"sticks_won": {"west": 2}}),
        ("sideways-tile", {"sideways_next": ["east"]}),
    ],
)
def test_the_example_shows_what_the_entry_teaches(topic, expected):
    fields = shown(topic).answer.fields
    assert {name: fields[name] for name in expected} == expected
