"""Options that several commands share."""

import click

from config.messages import Language

LANGUAGES = click.Choice([language.value for language in Language], case_sensitive=False)
language_option = click.option(
    "--lang", type=LANGUAGES, default=Language.ENGLISH.value, help="The language of the answer."
)
