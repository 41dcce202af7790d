"""A plain question's facts, sorted into the hand, the state of play and the moves that were told."""

from dataclasses import dataclass, field, replace

from bot.reading.hands import SET_SIZES, fits, hand_of
from bot.reading.plain.facts import DORA, KANS, WINS, Fact, Sentence
from bot.reading.plain.runs import ROWS, Run
from bot.reading.plain.setting import ABSOLUTE, Setting
from bot.reading.tiles import Group
from rules.errors import Ambiguous
from rules.events import RIICHI_ACTS, Act
from rules.hand import RESTING_SIZE, Hand, Meld
from rules.questions import Extra, Held
from rules.tiles import Tile, Tiles

_RIICHI_EXTRAS = frozenset({Extra.DOUBLE_RIICHI, Extra.OPEN_RIICHI, Extra.TSUMO_ONLY_RIICHI})


@dataclass(slots=True)
class Story:
    """`moves` are in the order told. `questions` are the facts that say what is being asked."""

    held: Held
    setting: Setting
    loose: list[Run]
    moves: list[Fact] = field(default_factory=list)
    questions: list[Fact] = field(default_factory=list)
    discards: list[Tile] | None = None
    never_discarded: list[Tile] = field(default_factory=list)
    dora: list[Fact] = field(default_factory=list)
    extras: list[Fact] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)

    @property
    def hand(self) -> Hand:
        return self.held.hand

    def add_discards(self, tiles: Tiles) -> None:
        self.discards = [*(self.discards or ()), *tiles]


def sort_facts(hand: Run, sentence: Sentence, setting: Setting) -> Story:
    story = Story(hand_of(hand.items), setting, [])
    _find_seat(sentence, setting)
    for run in sentence.loose:
        if all(piece.bracketed and piece.size == 3 for piece in run.pieces):
            _add_melds(story, hand_of(run.items).hand.melds)
        else:
            story.loose.append(run)
    facts = [fact for fact in sentence.facts if not _is_meld(story, fact, sentence.facts)]
    for at, fact in enumerate(facts):
        _sort(story, fact, facts[at + 1 : at + 9])
    return story


def _find_seat(sentence: Sentence, setting: Setting) -> None:
    """A seat that does nothing is the asker's, and so is one that does what only the asker is asked about."""
    for word in sentence.idle:
        if word.meaning in ABSOLUTE and not any(word.meaning in fact.who for fact in sentence.facts):
            setting.give("seat", word.meaning, word.text)
    speaks_of_self = any(fact.who == ("me",) for fact in sentence.facts) or any(
        word.meaning == "me" for word in sentence.idle
    )
    for fact in sentence.facts:
        if len(fact.who) == 1 and (seat := fact.who[0]) in (*ABSOLUTE, "not_dealer"):
            deeds = {it.verb for it in sentence.facts if it.who == fact.who}
            own = not speaks_of_self and deeds.isdisjoint({*ROWS, *SET_SIZES, "deals_in"})
            if own and seat in ABSOLUTE and "seat" not in setting.options:
                setting.give("seat", seat, seat)
            if seat in (setting.options.get("seat"), "not_dealer"):
                fact.who = ("me",)


def _is_meld(story: Story, fact: Fact, facts: list[Fact]) -> bool:
    """Put a set that the asker has already made into the hand."""
    if not fact.is_mine or fact.denied or fact.verb not in (*SET_SIZES, "melded", Act.KITA):
        return False
    hand, tiles = story.hand, fact.tiles
    if fact.verb == Act.KITA and not fact.asked:
        story.held = replace(story.held, hand=replace(hand, kita=hand.kita + 1))
        return True
    if not tiles:
        return False
    if fact.verb in KANS and (hand.size >= RESTING_SIZE or hand.copies(tiles[0]) or hand.pon_of(tiles[0])):
        return False
    if fact.asked and fact.verb not in KANS:
        return False
    melds = _melds(fact) if hand.size < RESTING_SIZE or len(tiles) > 1 or fact.verb == Act.PON else ()
    if hand.size >= RESTING_SIZE:
        # A whole hand may have been written with its called sets among the rest.
        inside = [tile for meld in melds for tile in meld.tiles]
        offered = any(not it.is_mine and it.verb in ROWS and it.tiles == tiles for it in facts)
        if melds and all(meld in hand.melds for meld in melds):
            return True
        if offered or not inside or any(len(hand.copies(tile)) < inside.count(tile) for tile in inside):
            return False
        story.held = replace(story.held, hand=hand.minus(*inside))
        if story.held.last and not story.hand.find(story.held.last):
            story.held = Held(story.hand)
    _add_melds(story, melds)
    return True


def _melds(fact: Fact) -> tuple[Meld, ...]:
    tiles, size = fact.tiles, SET_SIZES.get(fact.verb, 3)
    sets = [tiles[at : at + size] for at in range(0, len(tiles), size)]
    if fact.verb == "melded":
        return (
            (Meld(tiles),) if len(tiles) == 4 else tuple(Meld(it * 3 if len(it) == 1 else it) for it in sets)
        )
    if fact.verb != Act.CHI and len(set(tiles)) == len(tiles) and not fits(fact.verb, tiles):
        sets = [(tile,) for tile in tiles]
    return tuple(hand_of([fact.word, Group(it, fact.word)]).hand.melds[0] for it in sets)


def _add_melds(story: Story, melds: tuple[Meld, ...]) -> None:
    story.held = replace(story.held, hand=replace(story.hand, melds=story.hand.melds + melds))


def _sort(story: Story, fact: Fact, later: list[Fact]) -> None:
    verb = fact.verb
    if fact.word.kind == "option":
        _change_rule(story, fact)
    elif verb in DORA:
        story.dora += [fact] if fact.tiles else []
    elif verb in ("furiten", "waits", "value", Act.NOTEN) and (fact.is_mine or verb != Act.NOTEN):
        story.questions.append(fact)
    elif fact.word.kind == "extra":
        _sort_extra(story, fact)
    elif not fact.is_mine:
        _sort_others(story, fact)
    elif verb in (*RIICHI_ACTS, "in_riichi", "dama") and not fact.asked:
        _sort_riichi(story, fact, later)
    elif verb in ROWS:
        _sort_discard(story, fact, later)
    elif verb in ("lets_pass", Act.PASS) or (verb in WINS and fact.denied):
        if verb in WINS or not fact.denied:
            story.moves.append(replace(fact, verb="lets_pass"))
        else:
            story.extras.append(replace(fact, verb=Extra.NONE_PASSED))
    elif fact.denied:
        return
    elif (
        fact.asked
        or verb in WINS
        or (verb in KANS and not any(it.verb == Act.DRAW or it.asked for it in later))
    ):
        story.questions.append(fact)
    elif verb in (*SET_SIZES, "melded") and not fact.tiles and not story.moves:
        if verb in KANS:
            story.questions += [] if story.hand.kans else [fact]
        elif story.hand.is_closed:
            raise Ambiguous("read.plain.which_sets", spot=fact.word.text)
    elif verb != "melded" or story.hand.is_closed:
        story.moves.append(fact)


def _change_rule(story: Story, fact: Fact) -> None:
    if fact.verb == "red_fives" and not fact.denied and fact.word.text[-2:] not in ("あり", "アリ"):
        if not any(tile.red for tile in story.hand.tiles):
            raise Ambiguous("read.plain.which_red", spot=fact.word.text)
    else:
        story.changes.append(f"{fact.verb}={str(not fact.denied).lower()}")


def _sort_extra(story: Story, fact: Fact) -> None:
    if not fact.is_mine and fact.verb in _RIICHI_EXTRAS:
        story.moves.append(replace(fact, verb=fact.verb.removeprefix("double ")))
    elif not fact.denied:
        story.extras.append(fact)
        story.questions += [fact] if fact.verb in WINS or fact.tiles else []


def _sort_others(story: Story, fact: Fact) -> None:
    if fact.verb == "pond" and fact.tiles and not fact.word.text.endswith(("过", "過")):
        raise Ambiguous("read.plain.others_discards", spot=fact.spot)
    if fact.verb in ROWS and not fact.denied:
        story.moves.append(replace(fact, verb=Act.DISCARD))
    elif fact.verb == "in_riichi" and not fact.denied:
        story.extras.append(replace(fact, verb=Extra.DISCARDER_IN_RIICHI))
    elif not fact.denied and fact.verb != "dama":
        story.moves.append(fact)


def _sort_riichi(story: Story, fact: Fact, later: list[Fact]) -> None:
    """A riichi is a move where its moment matters, and otherwise something that happened long ago."""
    if fact.denied or fact.verb == "dama":
        story.setting.give("riichi", str(fact.denied and fact.verb == "dama").lower(), fact.word.text)
        return
    goes_on = [it for it in later if it.verb in (Act.DRAW, Act.TSUMO) or not it.is_mine]
    timed = any(
        it.when == "at_once" or (it.verb == Extra.IPPATSU and it.in_question) for it in (fact, *later)
    )
    follows = bool(story.moves) and (story.moves[-1].is_mine and fact.verb != "in_riichi")
    if fact.verb in _RIICHI_EXTRAS:
        story.extras.append(fact)
    elif fact.tiles or (goes_on and (timed or follows)):
        story.moves.append(replace(fact, verb=Act.RIICHI))
    elif fact.verb == Act.RIICHI and not story.hand.is_resting:
        story.questions.append(fact)
    else:
        story.setting.give("riichi", "true", fact.word.text)
        story.questions += [fact] if fact.verb == Act.RIICHI else []


def _sort_discard(story: Story, fact: Fact, later: list[Fact]) -> None:
    """The asker's discard is a move if it ends a turn that was told, and otherwise lies in their pond."""
    tiles, last = fact.tiles, story.moves[-1] if story.moves else None
    if fact.denied:
        story.never_discarded += tiles
        story.add_discards(()) if not tiles and fact.verb == "pond" else None
        return
    own_turn = last is not None and last.is_mine and last.verb in (Act.DRAW, *SET_SIZES, Act.RIICHI)
    past = fact.verb == "pond" or fact.when == "earlier" or len(tiles) > 1
    if not tiles:
        story.moves += (
            [replace(fact, verb=Act.DISCARD)] if own_turn and not past and not fact.in_question else []
        )
        return
    in_hand = story.hand.find(tiles[0]) or (last and last.tiles == tiles)
    now = not story.hand.is_resting and (
        fact.verb == Act.DISCARD or any(it.verb == Act.RIICHI and not it.asked for it in later[:1])
    )
    if not past and in_hand and (own_turn or now):
        story.moves.append(replace(fact, verb=Act.DISCARD))
    else:
        story.add_discards(tiles)
