"""What a phrase owes to those around it: its subject, its verb and its place in time."""

from collections.abc import Sequence

from bot.parsing.plain.word import ME, Word

_REMEMBERED = 12  # words


def in_sequence(words: Sequence[Word]) -> list[Word]:
    told: list[Word] = []
    for at, word in enumerate(words):
        if word.kind in ("act", "deed"):
            before = told[: -_REMEMBERED - 1 : -1]
            word = _with_subject(_with_verb(word, words[at:] if word.fits("+ahead") else before), before)
        told.append(word)
        # "Across threw 7s after right threw 4s" is told backwards.
        if told[2:] and told[-2].meaning == "after" and word.fits("MOVE +who") and told[-3].fits("EVENT"):
            told[-3], told[-1] = word, told[-3]
    return [word for word in told if word.kind != "pause"]


def _with_verb(word: Word, around: Sequence[Word]) -> Word:
    if word.fits("likewise"):  # "East riichis on 2m, south on 6p"
        verb = next((it.meaning for it in around if it.fits("act +tiles !likewise")), "")
        return word.but(meaning=verb if verb in ("riichi", "ankan") else "discards")
    if word.fits("ditto") and (same := next((it for it in around if it.fits("act")), None)):  # "Me too"
        return same.but(who=word.who or ME, start=word.start, end=word.end).marked(*word.marks)
    return word


def _with_subject(word: Word, before: Sequence[Word]) -> Word:
    """`before` runs backwards. A `carried` subject is a guess, so slots.toml offers the asker too."""
    last = next((it for it in before if it.fits("act|hand|my_seat")), word)
    if word.fits("offered|riichi_tile +source"):
        return word.but(who=(word.source,), source="")
    if word.fits("+unread") and word.who[1:] == ME:  # 上家那张2m我见逃了
        return word.but(who=ME, source=word.who[0])
    if word.fits("+everyone -who"):
        return word.but(who=("everyone",))
    if word.who == ("he",):
        gave = last.who if word.fits("ANSWER") and last.fits("DISCARD") else ME
        named = (it.who for it in before if it.fits("act +who -mine"))
        return word.but(who=next((it for it in named if it != gave), word.who))
    if word.fits("+goes_on -who !NOBODYS"):
        agent = next((it for it in before if it.fits("act|my_seat -passive")), word)
        return word.but(who=agent.who if agent.fits("act") else ())
    if word.fits("DISCARD -who|can") and before[0].fits("unknown"):  # It may be a name.
        return word.but(who=("someone",)).marked("carried")
    after_offer = last.fits("OFFER -mine") and before[0].fits("act|to")
    if after_offer and word.fits("RIICHI -who|can|ok|not"):  # "West threw 2s in riichi"
        return word.but(who=last.who or ("someone",)).marked("carried")
    runs_on = before[0].fits("then|CALL|RIICHI -ROLE") or before[0].fits("act +subject")
    follows = word.fits("DISCARD|pond") or (runs_on and word.fits("CLAIM"))
    if follows and word.fits("+mine -who|can|ok") and last.fits("RIICHI|CALL|draws +who -mine|passive"):
        return word.but(who=last.who).marked("carried")
    return word
