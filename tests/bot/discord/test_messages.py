import discord


async def test_a_typed_message_gets_a_ruling_even_where_pictures_are_forbidden(chat):
    question = f"<@{chat.bot.user.id}> /waits hand:1112444p"
    no_files = {chat.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = chat.guild.create_text_channel("words", overwrites=no_files)
    drawn, in_words = await chat.say(question), await chat.say(question, where=channel)
    assert not chat.files(in_words) and drawn.alt_texts[0] in in_words.text
    assert (await chat.choose(drawn, "tenhou")).private
