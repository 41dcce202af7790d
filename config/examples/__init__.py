"""For each ruleset option, questions whose rulings tell its values apart."""

import tomllib
from pathlib import Path

OPTION_EXAMPLES: dict[str, list[str]] = tomllib.loads(
    Path(__file__).with_name("options.toml").read_text(encoding="utf-8")
)
