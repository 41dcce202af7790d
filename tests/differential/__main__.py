"""Compare our rulings with two other engines': python -m tests.differential"""

import inspect
import sys
import textwrap
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import click

from bot.parsing.rulesets import read_option, read_value
from rules.core.errors import InputError
from tests.differential.run import Tally, run

BATCH = 200
MOST_SHOWN = 20


def _changes(context, parameter, given):
    try:
        named = [(read_option(name), value) for name, _, value in (it.partition("=") for it in given)]
        return {option.name: read_value(option, value) for option, value in named}
    except InputError as error:
        raise click.BadParameter("give an option and its value, such as kiriage=true") from error


@click.command()
@click.option("--hands", type=click.IntRange(1), default=20_000, show_default=True)
@click.option("--seed", type=int, default=0, help="The first hand's seed. With --hands 1, replays that hand.")
@click.option(
    "--change",
    "changes",
    multiple=True,
    callback=_changes,
    metavar="OPTION=VALUE",
    help="Change our rules alone, to see the run fail.",
)
def main(hands, seed, changes):
    """Play seeded hands in jansou and riichienv. Fails on any difference with no known cause."""
    began, tally, seeds = time.perf_counter(), Tally(), range(seed, seed + hands)
    with ProcessPoolExecutor() as pool:
        batches = [seeds[at : at + BATCH] for at in range(0, hands, BATCH)]
        for part in pool.map(partial(run, **changes), batches):
            tally += part
    _print_counts("Hands", tally.hands)
    _print_counts("Met, by our ruling", tally.met)
    print("Explained differences")
    for (engine, cause), count in tally.explained.most_common():
        rule = textwrap.fill(inspect.getdoc(cause), 100, initial_indent=" " * 11, subsequent_indent=" " * 11)
        print(f"{count:>9,}  {engine}: {cause.__name__.replace('_', ' ')}\n{rule}")
    print(f"\nUnexplained differences: {len(tally.unexplained):,}", *tally.unexplained[:MOST_SHOWN], sep="\n")
    print(f"\n{hands:,} hands in {time.perf_counter() - began:.0f} s")
    sys.exit(bool(tally.unexplained))


def _print_counts(title, counts):
    print(title, *(f"{count:>9,}  {name}" for name, count in sorted(counts.items())), "", sep="\n")


if __name__ == "__main__":
    main()
