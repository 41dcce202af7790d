"""A host with a new application: the first start, and `shinpan check`."""

import pytest

from bot.cli.process.connections import MOST_REQUESTS_AT_ONCE
from tests.loopback import TOKEN, Fault, Server, loopback

HOME = Server(0)
LINK = f"https://discord.com/channels/{HOME.id}/{HOME.channel()}"


@pytest.fixture
async def new(tmp_path):
    async with loopback(tmp_path, [HOME]) as world:
        yield world


async def check(world, *arguments):
    """The exit status, and each subject's line."""
    process = await world.launch(command=["check", *arguments])
    status = await process.ended()
    assert all(line.startswith(("ok  ", "FAIL")) and TOKEN not in line for line in process.log), process.log
    return status, {line[6:].partition(":")[0]: line for line in process.log}


def failures(lines):
    return [subject for subject, line in lines.items() if line.startswith("FAIL")]


async def test_the_commands_follow_the_install_contexts(new):
    async def restart():
        await new.bot.kill()
        await new.start()
        return next(it["integration_types"] for it in new.api.commands if it["name"] == "kan")

    await new.start()
    assert new.api.commands and not new.bot.errors
    assert f"new, empty database: {new.database}" in new.bot.log[0]
    assert await restart() == [0] and new.api.syncs == 1
    assert f"existing database {new.database}" in new.bot.log[0]
    new.api.support_user_installs(True)
    assert await restart() == [0, 1]
    new.api.support_user_installs(False)
    new.api.support_user_installs(True)
    assert await restart() == [0, 1] and new.api.syncs == 3


async def test_refused_commands_are_explained_and_the_bot_runs_on(new):
    new.api.settings["integration_types_config"] = {"1": {}}
    await new.start()
    fault, refusal = new.bot.errors
    assert "Tick Guild Install" in fault and "refused the commands" in refusal
    assert "Cannot reach" not in str(new.bot.log)


async def test_more_shards_than_connections_all_connect_and_leave_the_api_its_own(tmp_path):
    async with loopback(tmp_path, [HOME], shards=MOST_REQUESTS_AT_ONCE + 20) as world:
        await world.start()
        assert "Tenpai" in (await world.slash(HOME, 1, "waits", hand="2223456m234p789s")).text


async def test_check_tries_every_kind_of_message_beside_a_running_bot(new):
    await new.start()
    status, lines = await check(new, "--channel", LINK)
    assert status == 0, lines
    assert " ".join(lines) == "Database Token Application Commands Components Picture Poll Thread"
    assert not any(new.api.posts.values())
    assert [thread["thread_metadata"]["archived"] for thread in new.api.threads.values()] == [True]


async def test_check_says_what_to_do_about_each_failure(new):
    new.database.write_bytes(b"damaged" * 1000)
    new.api.settings["interactions_endpoint_url"] = "https://example.invalid/"
    new.api.faults = [Fault("PUT .*/commands", 400)]
    new.api.denied = {"attach_files", "send_polls", "send_messages_in_threads"}
    status, lines = await check(new, "--channel", str(HOME.channel()))
    assert status == 1 and not any(new.api.posts.values())
    advice = {
        "Database": "shinpan restore",
        "Application": "Clear Interactions Endpoint URL",
        "Commands": "refused the commands",
        "Picture": "Attach Files",
        "Poll": "Create Polls",
        "Thread": "Send Messages in Threads",
    }
    assert failures(lines) == list(advice)
    assert all(words in lines[subject] for subject, words in advice.items())


async def test_check_before_the_first_start(new):
    new.api.denied = {"view_channel"}
    status, lines = await check(new, "--channel", LINK)
    assert (status, failures(lines)) == (1, ["Channel"]) and "oauth2/authorize" in lines["Channel"]
    assert new.api.commands and not new.database.exists()
    new.token = "another-made-up-token"
    status, lines = await check(new)
    assert (status, failures(lines)) == (1, ["Token"]) and "Reset Token" in lines["Token"]
