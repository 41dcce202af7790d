"""A story is played once for all the rulesets under which it plays out alike."""

from collections.abc import Callable

from rules.core.reuse import Asked, Found, by_options_read
from rules.core.ruleset import Ruleset
from rules.round.state import Round

Play = Callable[[Asked, Ruleset], tuple[Round, Found]]


def reused(play: Play[Asked, Found]) -> Play[Asked, Found]:
    """The round's players and history are shared, so callers must leave them as they are."""
    play_once = by_options_read(play)

    def under(question: Asked, rules: Ruleset) -> tuple[Round, Found]:
        shared, found = play_once(question, rules)
        return shared.under(rules), found

    return under
