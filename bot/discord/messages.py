"""A message is a list of parts: texts, pictures and rows of components. Sending keeps to Discord's limits."""

import asyncio
from collections.abc import Coroutine, Iterable, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any, TypeAlias, TypeVar

import discord
from discord import ui

from bot.discord.context import LANGUAGE_IDS, Interaction, Source, asked_in
from bot.pictures.draw import alt_text, draw
from bot.pictures.model import Row
from config.messages import Language

LONGEST_MESSAGE = 4000
LONGEST_ALT_TEXT = 1024
BUTTONS_A_ROW = 5
PATIENCE_SECONDS = 1.5
_ANSWERED = "answered"

Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class Picture:
    png: bytes
    alt: str

    @classmethod
    def of(cls, rows: Sequence[Row]) -> "Picture":
        """It draws, so keep it off the event loop."""
        return cls(draw(rows), alt_text(rows))


Part: TypeAlias = str | Picture | discord.File | ui.Item[Any]


class _Layout(ui.LayoutView):
    def is_finished(self) -> bool:
        # Clicks go to `on_click`, so discord.py need not keep a view and a timer for each message.
        return True


class _Upload(discord.File):
    def close(self) -> None:
        # Once sent, discord.py leaves the bytes in a reference cycle, where a crowd's would pile up.
        super().close()
        self.fp.close()


def clip(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def pages(lines: Iterable[str], longest: int = LONGEST_MESSAGE) -> list[str]:
    """Whole lines, joined into as few texts as will hold them."""
    texts: list[str] = []
    for line in lines:
        if texts and len(texts[-1]) + len(line) < longest:
            texts[-1] += f"\n{line}"
        else:
            texts.append(line)
    return texts


def button_rows(buttons: Sequence[ui.Button[Any]]) -> list[Part]:
    return [ui.ActionRow(*row) for row in discord.utils.as_chunks(iter(buttons), BUTTONS_A_ROW)]


def _fit(texts: list[ui.TextDisplay[Any]]) -> None:
    """Shortens the longest texts until all fit one message."""
    room = LONGEST_MESSAGE
    for done, text in enumerate(sorted(texts, key=lambda text: len(text.content))):
        text.content = clip(text.content, room // (len(texts) - done))
        room -= len(text.content)


def layout(
    parts: Iterable[Part], written_in: Language | None = None
) -> tuple[ui.LayoutView, list[discord.File]]:
    """The `view` and `files` of a message. Empty texts are left out."""
    view, files = _Layout(timeout=None), list[discord.File]()
    for part in filter(None, parts):
        match part:
            case str():
                view.add_item(ui.TextDisplay(part))
            case Picture(png, alt):
                alt = clip(alt, LONGEST_ALT_TEXT)
                files.append(_Upload(BytesIO(png), f"picture{len(files)}.png", description=alt))
                view.add_item(ui.MediaGallery(discord.MediaGalleryItem(files[-1], description=alt)))
            case discord.File():
                files.append(part)
                view.add_item(ui.File(part))
            case _:
                view.add_item(part)
    if written_in and view.children[0].id is None:
        view.children[0].id = LANGUAGE_IDS[written_in]
    _fit([item for item in view.walk_children() if isinstance(item, ui.TextDisplay)])
    return view, files


def _allowed(message: discord.Message) -> discord.Permissions:
    return message.channel.permissions_for(message.guild.me) if message.guild else discord.Permissions.all()


async def send(
    source: Source, *parts: Part, private: bool = False, written_in: Language | None = None
) -> None:
    """Answers with a new message. Discord has no private reply to a typed message."""
    if isinstance(source, discord.Message) and not _allowed(source).attach_files:
        parts = tuple(part.alt if isinstance(part, Picture) else part for part in parts)
    view, files = layout(parts, written_in or asked_in(source))
    if isinstance(source, discord.Message):
        # Quoting needs a permission of its own, and the question may be deleted by now.
        quoted = source.to_reference(fail_if_not_exists=False)
        reference: Any = quoted if _allowed(source).read_message_history else None
        await source.channel.send(view=view, files=files, reference=reference)
    elif _is_thinking(source):
        # A follow-up in place of the "thinking" message is deprecated.
        source.extras[_ANSWERED] = True
        await source.edit_original_response(view=view, attachments=files)
    elif source.response.is_done():
        await source.followup.send(view=view, files=files, ephemeral=private)
    else:
        await source.response.send_message(view=view, files=files, ephemeral=private)


def _is_thinking(interaction: Interaction) -> bool:
    deferred = interaction.response.type is discord.InteractionResponseType.deferred_channel_message
    return deferred and _ANSWERED not in interaction.extras


async def edit(interaction: Interaction, *parts: Part) -> None:
    """Answers a click by changing its message, for everybody who sees it."""
    view, files = layout(parts, asked_in(interaction))
    interaction.extras[_ANSWERED] = True
    deferred = interaction.response.is_done()
    change = interaction.edit_original_response if deferred else interaction.response.edit_message
    await change(view=view, attachments=files)


async def update(interaction: Interaction, *parts: Part) -> None:
    """Answers a click privately: in place on a private message, otherwise with a new one."""
    if interaction.message and interaction.message.flags.ephemeral:
        await edit(interaction, *parts)
    else:
        await send(interaction, *parts, private=True)


async def patiently(source: Source, work: Coroutine[Any, Any, Result]) -> Result:
    """Defers if the work outlasts Discord's deadline: privately, as it may yet end in an error."""
    task = asyncio.create_task(work)
    await asyncio.wait([task], timeout=PATIENCE_SECONDS)
    if not task.done() and isinstance(source, discord.Interaction):
        await source.response.defer(ephemeral=True, thinking=True)
    return await task
