"""Each fact put in its place in the story."""

from dataclasses import replace

from bot.parsing.hands import SET_SIZES, hand_of
from bot.parsing.plain import verbs
from bot.parsing.plain.grammar.facts import ME, SOMEONE, Fact, Sentence
from bot.parsing.plain.grammar.runs import Run
from bot.parsing.plain.setting.customs import only_denies_tanyao
from bot.parsing.plain.setting.setting import Setting
from bot.parsing.plain.story.asker import find_asker
from bot.parsing.plain.story.melds import with_told_sets
from bot.parsing.plain.story.story import Story
from bot.parsing.plain.verbs import Verb
from bot.parsing.plain.words import has_role
from rules.core.errors import Ambiguous
from rules.core.events import Act
from rules.rulings.questions import Extra

_RIICHI_EXTRAS = verbs.RIICHIS & frozenset(Extra)
_LOOK_AHEAD = 8
_MIDDLE_TURNS = range(2, 15)


def sort_facts(hand: Run, sentence: Sentence, setting: Setting) -> Story:
    find_asker(hand, sentence, setting)
    _refuse_kan_after_call(sentence.facts)
    held, facts, loose = with_told_sets(hand_of(hand.items), sentence, int(setting.options.pop("kita", 0)))
    if any(tile.is_orphan for tile in held.hand.tiles):
        # Of this hand, "no tanyao" is true under any rules.
        setting.rules.unread = [spot for spot in setting.rules.unread if not only_denies_tanyao(spot)]
    sorter = _Sorter(Story(held, setting, sentence, loose), facts)
    for at, fact in enumerate(facts):
        sorter.sort(fact, facts[at + 1 :][:_LOOK_AHEAD])
    # Which turn it is matters only at either end of the hand, and to a tile that was let pass.
    passed = any(move.verb == Verb.LETS_PASS for move in sorter.moves)
    if int(setting.options.get("turn", 0)) in _MIDDLE_TURNS and not passed:
        del setting.options["turn"]
    return sorter.story


def _refuse_kan_after_call(facts: list[Fact]) -> None:
    """/kan cannot be told that the turn began with a chi or a pon, which forbids it."""
    call = next((fact for fact in facts if fact.is_mine and fact.verb in (Act.CHI, Act.PON)), None)
    at_once = any(fact.when == "at_once" for fact in facts)
    if call and at_once and any(fact.verb in verbs.KANS for fact in facts):
        raise Ambiguous("read.plain.no_command", spot=call.spot)


class _Sorter:
    def __init__(self, story: Story, facts: list[Fact]) -> None:
        self.story, self.moves = story, story.moves
        self.scoring = story.sentence.speaks_of_value
        self.affirmed = {fact.verb for fact in facts if not fact.denied}
        self.claims = [fact for fact in facts if fact.verb in verbs.WINS and fact.is_mine and not fact.denied]

    def sort(self, fact: Fact, later: list[Fact]) -> None:
        story, verb = self.story, fact.verb
        if fact.word.kind == "option":
            self._rule_change(fact)
        elif verb in verbs.DORA:
            story.dora += [fact] if fact.tiles else []
            story.unnamed_dora += [fact] if self.scoring and not (fact.tiles or fact.denied) else []
        elif verb in verbs.TOPICS or (verb == Act.NOTEN and fact.is_mine):
            story.questions.append(fact)
        elif verb == Verb.DEALS_IN and not fact.who:
            self._others(replace(fact, who=SOMEONE))
        elif not fact.is_mine and (fact.word.kind != "extra" or verb in verbs.RIICHIS):
            self._others(fact)
        elif verb in (*verbs.RIICHIS, Verb.DAMA, Verb.BEFORE_RIICHI) and not fact.asked:
            self._riichi(fact, later)
        elif verb in verbs.DISCARDS:
            self._discard(fact, later)
        elif fact.denied and verb in verbs.WINS and fact.in_question and not later:
            story.questions.append(fact)
        elif fact.denied:
            self._denied(fact)
        elif fact.word.kind == "extra":
            story.extras.append(fact)
            story.questions += [fact] if verb in verbs.WINS or fact.tiles else []
        elif verb in verbs.PASSES or (verb in verbs.WINS and fact.asked and self._went_by(later)):
            self.moves.append(replace(fact, verb=Verb.LETS_PASS))
        elif fact.asked or verb in verbs.WINS:
            story.questions.append(fact)
        elif verb in verbs.SETS:
            self._call(fact, later)
        else:
            self.moves.append(fact)

    def _went_by(self, later: list[Fact]) -> bool:
        """Whether a claim stands between two discards of others, as in "I couldn't ron, and then…"."""
        offered = bool(self.moves) and self.moves[-1].verb == Act.DISCARD and not self.moves[-1].is_mine
        asks_again = any(it.asked or it.verb in verbs.TOPICS for it in later[1:])
        return offered and asks_again and any(it.verb in verbs.DISCARDS and not it.is_mine for it in later)

    def _rule_change(self, fact: Fact) -> None:
        """Red fives are the rule in "no red fives" and 赤あり, and otherwise tiles of the hand."""
        if fact.doubted and not fact.denied and fact.verb != "red_fives":
            self.story.setting.rules.unread.append(fact.word.text)
        elif fact.verb != "red_fives" or fact.denied or has_role(fact.word, "rule_is_on"):
            self.story.setting.rules.changes.append(f"{fact.verb}={str(not fact.denied).lower()}")
        elif not any(tile.red for tile in self.story.hand.tiles):
            raise Ambiguous("read.plain.which_red", spot=fact.word.text)

    def _denied(self, fact: Fact) -> None:
        if fact.verb in verbs.PASSES:
            self.story.extras.append(replace(fact, verb=Extra.NONE_PASSED))
        elif fact.word.kind == "extra" and fact.verb in self.affirmed:
            # In "no ippatsu here: riichi, ippatsu, ron", the first is a rule.
            self.story.setting.rules.unread.append(fact.word.text)
        elif fact.verb in verbs.WINS and fact.word.kind == "act" and (self.moves or fact.tiles):
            self.moves.append(replace(fact, verb=Verb.LETS_PASS))

    def _call(self, fact: Fact, later: list[Fact]) -> None:
        story = self.story
        if has_role(fact.word, "helper") and not (fact.subject or fact.tiles):
            return
        if fact.verb in verbs.KANS and not fact.tiles and story.hand.kans and not story.may_kan:
            return
        if fact.verb in verbs.KANS and not any(it.verb == Act.DRAW or it.asked for it in later):
            story.questions.append(fact)
        elif fact.tiles or (self.moves and fact.verb != Verb.MELDED):
            self.moves.append(fact)
        elif fact.verb in verbs.KANS:
            story.questions += [] if story.hand.kans else [fact]
        # In "I discarded 2m and it got ponned", the call is somebody else's.
        elif story.hand.is_closed and not story.discards:
            raise Ambiguous("read.plain.which_sets", spot=fact.word.text)

    def _others(self, fact: Fact) -> None:
        if fact.denied or fact.verb == Verb.DAMA:
            return
        if fact.asked:
            raise Ambiguous("read.plain.no_command", spot=fact.spot)
        if fact.verb == Verb.LETS_PASS and not fact.subject:
            raise Ambiguous("read.plain.which_passed", spot=fact.word.text)
        if fact.other == "me" and not (self.moves or self._is_in_pond(fact)):
            self.story.discards = [*(self.story.discards or ()), *fact.tiles]
        elif fact.verb in verbs.DISCARDS:
            self.moves.append(replace(fact, verb=Act.DISCARD))
            if fact.tiles and (fact.verb == Verb.POND or fact.when == "earlier"):
                self.moves.append(replace(fact, verb=Verb.LETS_PASS, who=ME, when="earlier"))
        elif fact.verb == Verb.IN_RIICHI:
            self.story.extras.append(replace(fact, verb=Extra.DISCARDER_IN_RIICHI))
        # A discard counts for furiten whether or not it was called.
        elif not (fact.verb in verbs.SETS & (verbs.ANSWERS | {Verb.MELDED}) and self._is_in_pond(fact)):
            self.moves.append(fact)

    def _is_in_pond(self, call: Fact) -> bool:
        discards = self.story.discards
        return bool(discards and not self.moves and set(call.tiles) <= set(discards))

    def _riichi(self, fact: Fact, later: list[Fact]) -> None:
        """A riichi is a move where its moment matters, and otherwise something that happened long ago."""
        story = self.story
        goes_on = any(it.verb in (Act.DRAW, Act.TSUMO) or not it.is_mine for it in later)
        follows = bool(self.moves) and (self.moves[-1].is_mine and fact.verb == Act.RIICHI)
        ippatsu_asked = not self.scoring and any(it.verb == Extra.IPPATSU and it.in_question for it in later)
        timed = ippatsu_asked or any(it.when == "at_once" for it in (fact, *later))
        if fact.verb == Verb.BEFORE_RIICHI:
            story.riichi_to_come = True
        elif fact.verb in _RIICHI_EXTRAS:
            story.extras += [] if fact.denied else [fact]
            story.loose += [fact.run] if fact.run else []
        elif fact.denied or fact.verb == Verb.DAMA:
            story.setting.give("riichi", str(fact.denied and fact.verb == Verb.DAMA).lower(), fact.word.text)
        elif fact.tiles or (goes_on and (timed or follows)) or (follows and self.moves[-1].verb != Act.DRAW):
            self.moves.append(replace(fact, verb=Act.RIICHI))
        else:
            story.setting.give("riichi", "true", fact.word.text)
            story.questions += [fact] if fact.verb == Act.RIICHI else []

    def _discard(self, fact: Fact, later: list[Fact]) -> None:
        """The asker's discard is a move if it ends a turn that was told, and otherwise lies in their pond."""
        story, tiles = self.story, fact.tiles
        if fact.denied:
            story.never_discarded += tiles
            if not (tiles or fact.doubted) and fact.verb in (Verb.POND, Verb.DISCARDED):
                story.discards = story.discards or []
        elif self._ends_turn(fact, later):
            self.moves.append(replace(fact, verb=Act.DISCARD))
        elif tiles:
            claimed = self.claims and all(claim.tiles in ((), tiles) for claim in self.claims)
            named = fact.subject or (fact.stranger.istitle() and not fact.stranger.endswith("ly"))
            if fact.stranger and fact.verb != Verb.POND and (named or (claimed and not fact.when)):
                raise Ambiguous("read.which_player", spot=fact.spot)
            story.discards = [*(story.discards or ()), *tiles]
        elif (fact.verb != Act.DISCARD and fact.subject) or story.held.apart:
            story.unnamed_discard = fact

    def _ends_turn(self, discard: Fact, later: list[Fact]) -> bool:
        hand, tiles = self.story.hand, discard.tiles
        last = self.moves[-1] if self.moves and self.moves[-1].is_mine else None
        if discard.verb == Verb.POND or discard.when == "earlier" or len(tiles) > 1:
            return False
        if tiles and not (hand.find(tiles[0]) or (last and last.tiles == tiles)):
            return False
        if last and last.verb in (Act.DRAW, Act.RIICHI, *SET_SIZES):
            wins_on_draw = any(
                claim.verb != Act.RON and claim.tiles in ((), last.tiles) for claim in self.claims
            )
            goes_on = any(it.verb == Act.DRAW or not it.is_mine for it in later)
            return (goes_on or not wins_on_draw) and bool(tiles or not discard.in_question)
        with_riichi = any(it.verb == Act.RIICHI and not it.asked for it in later[:1])
        return bool(tiles) and not hand.is_resting and (discard.verb == Act.DISCARD or with_riichi)
