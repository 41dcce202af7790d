"""/leaderboard: the server's best players of the week, the month, the season and all time."""

from discord import ButtonStyle, app_commands, ui
from discord.utils import utcnow

from bot.client import Shinpan
from bot.context import Context, Interaction
from bot.quiz import boards, clock
from bot.quiz.boards import Span
from bot.quiz.daily import in_server
from bot.storage import scores
from bot.ui.actions import action
from bot.ui.messages import Part, send, update
from bot.ui.serving import Refusal
from bot.ui.tree import choices

PAGE = 10
CURRENT = 0


async def _page(interaction: Interaction, context: Context, span: Span, season: int, page: int) -> list[Part]:
    db, say, server_id = interaction.client.db, context.say, in_server(context)
    current = await scores.season(db, server_id)
    if season > current:
        raise Refusal("board.no_such_season", season=current)
    board = span.board(server_id, season or current, await clock.local_day(db, server_id, utcnow()))
    players = await scores.size(db, board)
    last_page = max(players - 1, 0) // PAGE
    page = min(page, last_page)
    standings = await scores.standings(db, board, PAGE, page * PAGE)
    own = await scores.standing_of(db, board, interaction.user.id)
    asker = say("board.own", line=boards.lines([own], say), players=players) if own else say("board.absent")
    spans = (
        turn.button(
            say(f"board.span.{it}"),
            it,
            CURRENT,
            0,
            "span",
            style=ButtonStyle.primary if it is span else ButtonStyle.secondary,
        )
        for it in Span
    )
    paging = ui.ActionRow[ui.LayoutView](
        turn.button(say("board.previous"), span, season, max(page - 1, 0), "back", disabled=not page),
        turn.button(say("board.next"), span, season, page + 1, "on", disabled=page == last_page),
    )
    return [
        say(f"board.title.{span}", season=board.season),
        f"{boards.lines(standings, say)}\n\n{asker}" if standings else say("board.empty"),
        ui.ActionRow(*spans),
        paging if last_page else "",
    ]


@app_commands.command()
@app_commands.guild_only()
@app_commands.choices(period=choices("board.span", Span))
async def leaderboard(
    interaction: Interaction, period: str = Span.WEEK.value, season: app_commands.Range[int, 1] | None = None
) -> None:
    context = await interaction.client.context(interaction)
    parts = await _page(interaction, context, Span.SEASON if season else Span(period), season or CURRENT, 0)
    await send(interaction, *parts, private=not context.public)


@action("board.page")
async def turn(interaction: Interaction, span: str, season: str, page: str, _unique: str) -> None:
    """The last argument only keeps two buttons of one message from having the same id."""
    context = await interaction.client.context(interaction)
    await update(interaction, *await _page(interaction, context, Span(span), int(season), int(page)))


async def setup(bot: Shinpan) -> None:
    bot.tree.add_command(leaderboard)
