"""What the host must do when the application's settings, or Discord, keep the bot from working."""

import discord

PORTAL = "https://discord.com/developers/applications"


def installs_in_servers(application: discord.AppInfo) -> bool:
    """One that names no install context at all is for servers."""
    return bool(application.guild_integration_config or not application.user_integration_config)


def faults(application: discord.AppInfo) -> list[str]:
    pages = f"{PORTAL}/{application.id}"
    found = {
        f"It cannot be installed in servers. Tick Guild Install at {pages}/installation": (
            not installs_in_servers(application)
        ),
        f"Commands go to a web address, not to the bot. Clear Interactions Endpoint URL at {pages}": (
            application.interactions_endpoint_url
        ),
        f"The invite link will not work. Turn off Requires OAuth2 Code Grant at {pages}/bot": (
            application.bot_require_code_grant
        ),
    }
    return [fault for fault, present in found.items() if present]


def unreachable(error: Exception) -> str:
    return f"Cannot reach Discord: {error}. Check the network and https://discordstatus.com, and try again."


def sync_failure(error: Exception) -> str:
    if not isinstance(error, discord.HTTPException) or error.status >= 500 or error.status == 429:
        return unreachable(error)
    reason = " ".join(str(error).split())
    return (
        f"Discord refused the commands: {reason}. Unless the application has a fault that is named above, "
        "update Shinpan or report this line."
    )
