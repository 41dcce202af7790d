"""What a phrase owes to those around it: its subject, its verb and its place in time."""

from collections.abc import Sequence

from bot.parsing.plain.word import ME, Word


def in_sequence(words: Sequence[Word]) -> list[Word]:
    told: list[Word] = []
    for word in words:
        verbs = [it for it in reversed(told[-12:]) if it.fits("act|hand|my_seat")]
        before = [it.who for it in verbs if it.fits("act")]
        if word.fits("offered|riichi_tile +source"):
            word = word.but(who=(word.source,), source="")
        elif word.fits("+unread") and word.who[1:] == ME:  # 上家那张2m我见逃了
            word = word.but(who=ME, source=word.who[0])
        elif word.fits("likewise"):  # "East riichis on 2m, south on 6p"
            around = words[len(told) :] if word.fits("+ahead") else reversed(told)
            verb = next((it.meaning for it in around if it.fits("act +tiles !likewise")), "")
            word = word.but(meaning=verb if verb in ("riichi", "ankan") else "discards")
        elif word.fits("ditto") and before:  # "Dealer tenpai, me too"
            word = next(it for it in verbs if it.fits("act")).but(
                who=word.who or ME, start=word.start, end=word.end
            )
        elif word.fits("+everyone -who"):
            word = word.but(who=("everyone",))
        elif word.who == ("he",):
            gave = before[:1] if word.fits("ANSWER") and verbs and verbs[0].fits("DISCARD") else ()
            word = word.but(who=next((it for it in before if it not in ((), ME, *gave)), word.who))
        elif word.fits("+goes_on -who !NOBODYS"):
            word = word.but(
                who=next((it.who if it.fits("act") else () for it in verbs if it.fits("!hand -passive")), ())
            )
        elif word.fits("DISCARD -who|can") and told[-1].fits("unknown"):  # It may be a name.
            word = word.but(who=("someone",)).marked("carried")
        elif (
            verbs
            and verbs[0].fits("RIICHI|CALL|draws +who -mine|passive")
            and word.fits("act +mine -who|can|ok")
        ):
            # In "Across riichi'd, threw 5m", slots.toml offers both players.
            runs_on = (told[-1] is verbs[0] and verbs[0].fits("+subject")) or told[-1].fits(
                "then|CALL|RIICHI -ROLE"
            )
            if word.fits("DISCARD|pond") or (runs_on and word.fits("CLAIM")):
                word = word.but(who=verbs[0].who).marked("carried")
        told.append(word)
        # "Across threw 7s after right threw 4s" is told backwards.
        if (
            len(told) > 2
            and told[-2].fits("break.after")
            and word.fits("MOVE +who")
            and told[-3].fits("EVENT")
        ):
            told[-3], told[-1] = word, told[-3]
    return [word for word in told if word.kind != "pause"]
