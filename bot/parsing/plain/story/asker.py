"""Which of the players in a sentence holds the hand."""

from bot.parsing.plain import verbs
from bot.parsing.plain.grammar.facts import ABSOLUTE, BY_PLACE, ME, Sentence
from bot.parsing.plain.grammar.runs import Run
from bot.parsing.plain.setting.setting import Setting
from bot.parsing.plain.verbs import Verb
from rules.core.errors import Ambiguous
from rules.core.events import Act
from rules.core.hand import RESTING_SIZE


def find_asker(hand: Run, sentence: Sentence, setting: Setting) -> None:
    """A seat that does nothing is the asker's, and so is the one in "dealer riichi, ron 7p, how much?"."""
    facts = sentence.facts
    actors = {seat for fact in facts for seat in fact.who}
    for word in sentence.idle:
        if word.meaning in ABSOLUTE and word.meaning not in actors:
            if any(other.meaning in BY_PLACE for other in sentence.idle):  # "Toimen is the dealer."
                raise Ambiguous("read.plain.whose_seat", spot=word.text)
            setting.give("seat", word.meaning, word.text)
    speaks_of_self = "me" in actors or any(word.meaning == "me" for word in sentence.idle)
    scoring = sentence.speaks_of_value
    if len(actors) == 1 and not speaks_of_self and _is_about_another(sentence):
        # In 对家立直，…能杠吗, the hand may be that player's or the asker's own.
        unclear = all(fact.verb in verbs.RIICHIS for fact in facts if fact.who) and not sentence.idle
        unclear = unclear and any(fact.asked and fact.in_question for fact in facts)
        for fact in facts:
            fact.doubted = fact.doubted or (fact.subject if unclear else None)
            fact.who = ME
    for seat in sorted(actors & ABSOLUTE):
        deeds = [fact for fact in facts if seat in fact.who]
        if not deeds:
            setting.give("seat", seat, seat)
            continue
        done = {fact.verb for fact in deeds}
        # In 親 白ポン with ten tiles, the dealer's pon is the rest of the hand.
        sets = sum(fact.verb in verbs.SETS and bool(fact.tiles) for fact in deeds)
        if hand.size + 3 * sets in (RESTING_SIZE, RESTING_SIZE + 1) and sets and not speaks_of_self:
            done -= verbs.SETS
        if "seat" in setting.options or not done.isdisjoint(verbs.DISCARDS | verbs.SETS | {Verb.DEALS_IN}):
            continue
        subject = deeds[0].subject
        if not done.isdisjoint(verbs.WINS | {Act.DRAW}) or (scoring and not speaks_of_self):
            setting.give("seat", seat, seat)
        elif subject and not speaks_of_self and subject not in setting.marked_subjects:
            raise Ambiguous("read.plain.whose_seat", spot=subject.text)
    for fact in facts:
        if fact.who in ((setting.options.get("seat"),), ("not_dealer",)):
            fact.who = ME


def _is_about_another(sentence: Sentence) -> bool:
    """Whether the hand is that of the one player named: "my friend won with …", "can he kan?"."""
    theirs = [fact for fact in sentence.facts if fact.who]
    said = {fact.verb for fact in sentence.facts}
    if any(word.meaning == "same" for word in sentence.idle):
        return True
    if any(fact.verb in verbs.DISCARDS for fact in theirs):
        return False
    only_kan = said & verbs.KANS and said.isdisjoint({*verbs.WINS, Verb.FURITEN, Verb.VALUE})
    return bool(only_kan) or any(fact.asked or fact.verb in verbs.WINS for fact in theirs)
