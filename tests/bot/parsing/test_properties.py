"""What holds for every hand, every question and any text at all."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.parsing.asked import Asked
from bot.parsing.language import detect_language
from bot.parsing.options import option_fields, print_command, read_question, split_command
from bot.parsing.plain import read_plain
from bot.service.rulings import reply_on
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from config.presets import GENERAL, PRESETS, HouseRules
from config.vocabulary import vocabulary
from rules.core.errors import InputError
from rules.core.events import DISCARD_ACTS, Act, By, Event, Events
from rules.core.hand import GivenHand, Hand, Meld
from rules.core.ruleset import OPTIONS
from rules.core.tiles import KINDS, Seat, Tile, Tiles, mpsz
from rules.rulings.questions import QUESTIONS, Extra, Extras, Guess, Scores, Source, WaitsQuestion, YakuNames
from rules.scoring.points import LIMIT_HAN
from rules.scoring.yaku import HAN
from tests.rulesets import playable

quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)

tiles = st.sampled_from(Tile)
runs = st.sampled_from([tile for tile in KINDS if tile.shifted(2)]).map(
    lambda it: (it, it.shifted(1), it.shifted(2))
)
kinds = st.sampled_from(KINDS)
melds = st.one_of(
    runs.map(Meld),
    kinds.map(lambda tile: Meld((tile,) * 3)),
    st.builds(lambda tile, closed: Meld((tile,) * 4, closed), kinds, st.booleans()),
)


@st.composite
def hands(draw):
    sets = draw(st.lists(melds, max_size=4))
    size = 13 - 3 * len(sets)
    return Hand(tuple(draw(st.lists(tiles, min_size=size, max_size=size))), tuple(sets))


def named(suits, honours, digits="123456789", red="赤", between=""):
    def write(tile):
        if tile.is_honour:
            return honours[tile.number - 1]
        return red * tile.red + digits[tile.number - 1] + suits["mps".index(tile.suit)]

    return lambda tiles: between.join(map(write, tiles))


def japanese(tile):
    row = {"m": "一二三四五六七八九", "p": "①②③④⑤⑥⑦⑧⑨", "s": "１２３４５６７８９", "z": "東南西北白發中"}[
        tile.suit
    ]
    return "赤" * tile.red + row[tile.number - 1]


def unicode_tile(tile):
    first = {"m": 0x1F007, "s": 0x1F010, "p": 0x1F019}
    glyph = "🀀🀁🀂🀃🀆🀅🀄"[tile.number - 1] if tile.is_honour else chr(first[tile.suit] + tile.number - 1)
    return "赤" * tile.red + glyph + "\ufe0f"


NOTATIONS = {
    "mpsz": mpsz,
    "capitals with h": lambda tiles: mpsz(tiles).replace("z", "h").upper(),
    "full width": lambda tiles: "".join(chr(ord(letter) + 0xFEE0) for letter in mpsz(tiles)),
    "suit first": lambda tiles: "".join(str(tile)[::-1] for tile in tiles),
    "letters": named("mps", "ESWNPFC", red="r", between=", "),
    "words": named(
        [" man", " pin", " sou"],
        ["ton", "nan", "sha", "pei", "haku", "hatsu", "chun"],
        red="aka ",
        between=" ",
    ),
    "Simplified": named("万饼条", ["东", "南", "西", "北", "白板", "发财", "红中"]),
    "Traditional": named("萬筒索", "東南西北白發中", "一二三四五六七八九", between="、"),
    "Japanese": lambda tiles: "".join(map(japanese, tiles)),
    "Unicode": lambda tiles: "".join(map(unicode_tile, tiles)),
    "emoji": lambda tiles: "".join(f"<:mj_{tile}:{1000 + tile}>" for tile in tiles),
}


def written(hand, write, chance):
    def word(meld):
        return "chi" if meld.is_chi else "pon" if meld.is_pon else "ankan" if meld.closed else "kan"

    concealed = chance.sample(hand.concealed, len(hand.concealed))
    return " ".join([write(concealed), *(f"{word(meld)} {write(meld.tiles)}" for meld in hand.melds)])


@pytest.mark.parametrize("notation", NOTATIONS)
@settings(quick, max_examples=30)
@given(hands(), st.randoms(use_true_random=False))
def test_a_hand_reads_back_the_same(notation, hand, chance):
    text = written(hand, NOTATIONS[notation], chance)
    assert read_question(WaitsQuestion, {"hand": text}, GENERAL).question.hand == GivenHand(hand)


@pytest.mark.parametrize("notation", NOTATIONS)
@settings(quick, max_examples=25)
@given(
    st.lists(tiles, min_size=13, max_size=13),
    st.sampled_from(["what are my waits? {}", "{}听什么", "{}の待ちは"]),
)
def test_a_hand_in_a_sentence_reads_back_the_same(notation, concealed, sentence):
    understood = read_plain(sentence.format(NOTATIONS[notation](sorted(concealed))), GENERAL)
    assert understood.asked.question == WaitsQuestion(GivenHand(Hand(concealed)))


def events(seats):
    seat = st.sampled_from(seats)
    with_tile = [
        *DISCARD_ACTS,
        Act.DRAW,
        Act.CHI,
        Act.PON,
        Act.OPEN_KAN,
        Act.CLOSED_KAN,
        Act.ADDED_KAN,
        Act.RON,
    ]
    return st.one_of(
        st.builds(Event, st.sampled_from(sorted(with_tile)), seat, st.none() | tiles),
        st.builds(Event, st.sampled_from([Act.KITA, Act.TSUMO, Act.NOTEN, Act.PASS]), seat),
        st.builds(Event, st.sampled_from([Act.START, Act.PASS, Act.WALL_ENDS, Act.GAME_ENDS])),
        st.builds(
            lambda who, run, at: Event(Act.CHI, who, (*run, None)[at], run), seat, runs, st.integers(0, 3)
        ),
        st.builds(lambda who, tile: Event(Act.CLOSED_KAN, who, tile, (tile,) * 4), seat, kinds),
        st.builds(lambda who, hand: Event(Act.SHOW, who, shown=hand), seat, hands()),
    )


@st.composite
def asked(draw):
    changed = draw(st.lists(st.sampled_from(list(OPTIONS.values())), max_size=3))
    changes = {option.name: draw(st.sampled_from(list(option.values.values()))) for option in changed}
    house = playable(HouseRules(draw(st.sampled_from(list(PRESETS.values())))), changes)
    seats = list(Seat)[: house.rules.players]
    hand = st.builds(lambda hand, kita: replace(hand, kita=kita), hands(), st.integers(0, 2))
    values = {
        GivenHand: hand.map(GivenHand)
        | st.builds(lambda hand, tile: GivenHand(hand.plus(tile), tile, True), hand, tiles),
        Tile: tiles,
        Tiles: st.lists(tiles, max_size=20).map(tuple),
        Events: st.lists(events(seats), max_size=8).map(tuple),
        Extras: st.lists(st.sampled_from(Extra), max_size=4).map(tuple),
        Seat: st.sampled_from(seats),
        Source: st.sampled_from(Source),
        By: st.sampled_from(By),
        bool: st.booleans(),
        YakuNames: st.lists(st.sampled_from(list(HAN)), min_size=1, max_size=3).map(tuple),
        Guess: st.lists(st.integers(3, 480).map(lambda it: it * 100), min_size=1, max_size=2).map(tuple)
        | st.tuples(st.sampled_from(list(LIMIT_HAN))),
        Scores: st.tuples(*[st.integers(40, 600).map(lambda hundreds: hundreds * 100)] * len(seats)),
    }
    kind, fields = draw(st.sampled_from(list(QUESTIONS.values()))), {}
    for field in option_fields(kind):
        value = st.integers(field.bounds.low, field.bounds.high) if field.bounds else values[field.type]
        fields[field.attribute] = draw(value if field.required else st.none() | value)
    return Asked(kind(**fields), house)


@settings(quick, max_examples=150)
@given(asked())
def test_a_question_prints_and_reads_back_equal(original):
    command, options = split_command(print_command(original))
    assert read_question(QUESTIONS[command], options, HouseRules(PRESETS["jpml"], {"players": 3})) == original


def read_every_way(text):
    """Any failure must be one of the four errors, with a sentence."""
    say = Phrasebook(Language.ENGLISH)

    def plain():
        if understood := read_plain(text, GENERAL):
            assert reply_on(understood, say).text

    def option(command, name):
        return lambda: read_question(QUESTIONS[command], {"hand": "1m", name: text}, GENERAL)

    names = ["hand", "tile", "events", "seat", "honba", "extra", "rules"]
    assert detect_language(text) in (None, *Language)
    for attempt in [plain, lambda: split_command(f"/win {text}"), *(option("win", name) for name in names)]:
        try:
            attempt()
        except InputError as error:
            assert error.code in ("unreadable", "ambiguous", "impossible", "too_long")
            assert say.error(error)


@quick
@given(st.text())
def test_any_text_raises_only_the_four_errors(text):
    read_every_way(text)


def salad(chance, files):
    """Our own words in any order, each meaning as likely as any other."""
    meanings = [words for name in files for table in vocabulary(name).values() for words in table.values()]
    common = [
        "34m234678p99s777z",
        "123m456p789s11223z",
        "2355m678p234s",
        "234p",
        "5m",
        "1z",
        "5",
        "900",
        ",",
        "?",
    ]
    words = (
        chance.choice(common if chance.random() < 0.35 else chance.choice(meanings))
        for _ in range(chance.randint(1, 12))
    )
    return chance.choice(["", " "]).join(words)


@pytest.mark.parametrize(
    "files",
    [["tiles"], ["events"], *(["tiles", "events", f"plain/{it}"] for it in ("en", "zh", "ja")), ["plain/en"]],
)
def test_our_own_words_in_any_order_raise_only_the_four_errors(files):
    chance = random.Random(1)
    for _ in range(250):
        read_every_way(salad(chance, files))
