"""A story is played once for all the rulesets under which it plays out alike."""

from collections.abc import Callable
from typing import cast

from rules.core.reuse import Asked, Found, by_options_read
from rules.core.ruleset import Ruleset
from rules.round.fouls import Offence, Penalties, Penalty
from rules.round.state import Round

Play = Callable[[Asked, Ruleset], tuple[Round, Found]]


def reused(play: Play[Asked, Found]) -> Play[Asked, Found]:
    """The round's players and history are shared, so callers must leave them as they are."""
    play_once = by_options_read(play)

    def under(question: Asked, rules: Ruleset) -> tuple[Round, Found]:
        shared, found = play_once(question, rules)
        return shared.under(rules), found

    return under


def with_penalties(rules: Ruleset, penalties: Penalties) -> Ruleset:
    """Each offence's penalty as one more option, so that `by_options_read` notes those that are read."""
    return cast(Ruleset, _WithPenalties(rules, penalties))


def penalties_in(rules: Ruleset) -> Penalties:
    """The reverse of `with_penalties`."""
    return cast(Penalties, _PenaltiesIn(rules))


_OFFENCES = {f"penalty for {offence}": offence for offence in Offence}


class _WithPenalties:
    def __init__(self, rules: Ruleset, penalties: Penalties) -> None:
        self._rules, self._penalties = rules, penalties

    def __getattr__(self, option: str) -> object:
        offence = _OFFENCES.get(option)
        return self._penalties.get(offence) if offence else getattr(self._rules, option)


class _PenaltiesIn:
    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules

    def get(self, offence: Offence, default: Penalty | None = None) -> Penalty | None:
        return getattr(self._rules, f"penalty for {offence}") or default
