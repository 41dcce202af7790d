"""The bot as Discord sees it."""

import re

from bot.storage import synced_commands


def syncs(chat):
    return [request for request in chat.env.http_requests if request.method == "PUT"]


def parts(node):
    """A command, and every subcommand, option and choice below it."""
    yield node
    for child in node.get("options", []) + node.get("choices", []):
        yield from parts(child)


def spellings(node, field):
    return [str(node.get(field, "")), *node.get(f"{field}_localizations", {}).values()]


def test_no_privileged_intent(chat):
    intents = chat.bot.intents
    assert not (intents.members or intents.presences or intents.message_content)


async def test_commands_are_synced_only_when_they_changed(chat):
    await chat.restart()
    assert len(syncs(chat)) == 1
    async with chat.bot.db.transaction() as tx:
        await synced_commands.record(tx, chat.bot.application_id, "an older version's")
    await chat.restart()
    assert len(syncs(chat)) == 2


def test_the_synced_commands_keep_to_discords_limits(chat):
    commands = syncs(chat)[0].json
    assert 0 < len(commands) <= 100
    for command in commands:
        size = 0
        for part in parts(command):
            names, descriptions = spellings(part, "name"), spellings(part, "description")
            size += sum(max(map(len, texts)) for texts in (names, descriptions, spellings(part, "value")))
            assert all(0 < len(name) <= (100 if "value" in part else 32) for name in names), part
            assert len(part.get("options", [])) <= 25 and len(part.get("choices", [])) <= 25
            assert not (part.get("choices") and part.get("autocomplete"))
            required = [option.get("required", False) for option in part.get("options", [])]
            assert required == sorted(required, reverse=True)
            if part.get("description"):
                assert re.fullmatch(r"[a-z_-]+", part["name"])
                assert all(1 < len(description) <= 100 for description in descriptions), part
                assert part["description_localizations"].keys() == {"zh-CN", "zh-TW", "ja"}
        assert size <= 8000


def test_rules_commands_work_everywhere_and_admin_commands_only_in_servers(chat):
    commands = {command["name"]: command for command in syncs(chat)[0].json}
    assert (commands["kan"]["contexts"], commands["kan"]["integration_types"]) == ([0, 1], [0])
    assert (commands["ruleset"]["contexts"], commands["ruleset"]["integration_types"]) == ([0], [0])
