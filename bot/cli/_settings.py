"""The operator's settings, or one line that says what is wrong with them."""

import click
from pydantic import ValidationError

from config.settings import Settings


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as invalid:
        error = invalid.errors()[0]
        raise click.ClickException(f"SHINPAN_{str(error['loc'][0]).upper()}: {error['msg']}.") from None
    except UnicodeError:
        raise click.ClickException("Save the .env file as UTF-8.") from None
