async def test_the_chosen_preset_outlives_a_restart_and_stays_in_its_server(chat):
    other = chat.another_server()
    assert "Tenhou" in (await chat.slash("ruleset use", who=chat.admin, preset="tenhou")).text
    await chat.restart()
    assert "Tenhou" in (await chat.slash("houserules")).text
    assert "General rules" in (await other.slash("houserules")).text


async def test_a_member_who_is_shown_the_command_still_may_not_use_it(chat):
    command = next(command for command in await chat.bot.tree.fetch_commands() if command.name == "ruleset")
    chat.guild.set_command_permissions(command, {chat.member: True})
    refused = await chat.slash("ruleset use", preset="tenhou")
    assert refused.private and "Manage Server" in refused.text
    assert "General rules" in (await chat.slash("houserules")).text
