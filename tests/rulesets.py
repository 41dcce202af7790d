"""House rules for tests that change many options at once, and still need a mix that can be played."""

from config.presets import GENERAL
from rules.core.ruleset import OPTIONS


def playable(house, changes):
    """`house` with these changes, less an uma or starting points that do not go with the rest."""
    rules = house.changed(changes).rules
    fits = rules.uma in OPTIONS["uma"].offered(house.changed({"players": rules.players}).rules).values()
    mended = {} if fits else {"uma": "none"}
    mended["starting_points"] = min(rules.starting_points, rules.return_points)
    return house.changed(changes | mended).checked()


def random_rules(rng, house=GENERAL):
    return playable(house, {name: rng.choice(list(it.values.values())) for name, it in OPTIONS.items()})
