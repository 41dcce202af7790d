"""How people spell things. In each file a table is a kind of word, a key is a meaning, and its value lists
the spellings, separated by commas. Case, width, hyphens and the variants in scripts.toml do not matter.
In plain/, a meaning may be followed by marks for slots.toml to look at, as in "waits +away".
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

Table = dict[str, tuple[str, ...]]


@cache
def vocabulary(name: str) -> dict[str, Table]:
    """One file's kinds of word, each with the spellings of its meanings."""
    data = tomllib.loads((Path(__file__).parent / f"{name}.toml").read_text(encoding="utf-8"))
    return {
        kind: {meaning: tuple(word.strip() for word in words.split(",")) for meaning, words in table.items()}
        for kind, table in data.items()
    }


@cache
def plain_grammar(name: str) -> dict[str, Any]:
    """The `phrases` or the `slots` of a plain question."""
    return tomllib.loads((Path(__file__).parent / f"plain/{name}.toml").read_text(encoding="utf-8"))
