from tests.harness import Seen
from tests.quizzes import answer, assert_totals_match_answers, set_up_daily, totals


async def next_round(chat):
    """Waits for a post whose choices can be clicked."""
    for _ in range(120):
        await chat.env.advance_time(1)
        if "### Round" in (post := chat.posts()[-1]).text and "Ends" in post.text and post.id > chat.round:
            chat.round = post.id
            return post
    raise AssertionError(f"no round after {post}")


async def start(chat, **options):
    chat.round = 0
    opening = await chat.slash("race", **{"rounds": 3, "seconds": 20} | options)
    assert not opening.private
    return opening


async def test_a_race_rewards_speed_reveals_each_round_and_ends_with_a_podium(chat):
    await start(chat, topic="kan", level="easy")
    for _ in range(3):
        posed = await next_round(chat)
        assert "Kan · Easy" in posed.text
        noted = await answer(chat, posed)
        assert noted.private and "The result comes when the round ends" in noted.text
        await chat.env.advance_time(10)
        await answer(chat, posed, who=chat.admin)
    await chat.env.advance_time(11)
    *_, closed, reveal, podium = chat.posts()
    assert all(it["disabled"] for it in closed.components if it["type"] == 2)
    assert "Answer 3" in reveal.text and "2 of 2 right" in reveal.text and "Full ruling" in reveal.buttons
    assert "🥇 `member` **90** · 3/3 right\n🥈 `admin` **75** · 3/3 right" in podium.text
    assert "🥇 `member` **90**" in (await chat.slash("leaderboard")).text
    await assert_totals_match_answers(chat.bot.db)


async def test_nothing_tells_the_result_before_the_round_ends(chat):
    await start(chat)
    posed = await next_round(chat)
    await answer(chat, posed, right=False)
    await answer(chat, posed, who=chat.admin)
    assert "already answered" in (await answer(chat, posed)).text
    assert "not answered a puzzle" in (await chat.slash("stats")).text
    assert "No scores" in (await chat.slash("leaderboard")).text
    await chat.env.advance_time(21)
    assert "1 of 2 right" in chat.posts()[-1].text


async def test_a_lone_player_earns_nothing_on_the_board(chat):
    await start(chat)
    for level in ("Easy", "Medium", "Hard"):
        posed = await next_round(chat)
        assert level in posed.text
        await answer(chat, posed)
    await chat.env.advance_time(21)
    assert "needs two players" in chat.posts()[-2].text and "🥇 `member`" in chat.posts()[-1].text
    assert not await totals(chat.bot.db)


async def test_one_race_a_channel_which_its_starter_or_an_admin_may_stop(chat):
    opening, guest = await start(chat), chat.add_member("guest")
    assert "already running" in (await chat.slash("race", who=guest)).text
    assert "Only whoever started" in (await chat.click(opening, "Stop the race", who=guest)).text
    for stopper in (chat.member, chat.admin):
        await next_round(chat)
        await chat.click(opening, "Stop the race", who=stopper)
        await chat.env.advance_time(1)
        assert "was stopped" in chat.posts()[-1].text
        assert "is over" in (await chat.click(opening, "Stop the race")).text
        opening = await start(chat)


async def test_a_restart_ends_it_and_keeps_the_finished_rounds(chat):
    await start(chat, level="easy")
    for _ in range(2):
        posed = await next_round(chat)
        for who in (chat.member, chat.admin):
            await answer(chat, posed, who=who)
    await chat.restart()
    assert "A restart ended" in chat.posts()[-1].text and "**30** · 1/1" in chat.posts()[-1].text
    assert "round is over" in (await answer(chat, posed, who=chat.add_member("late"))).text
    assert "**30** · 1/1" in (await chat.slash("leaderboard")).text
    await start(chat)


async def test_a_race_that_nobody_plays_ends_early(chat):
    await start(chat, rounds=20, seconds=10)
    await chat.env.advance_time(70)
    assert "Nobody answered three rounds" in chat.posts()[-1].text


async def test_a_failed_post_ends_it_and_frees_the_channel(chat):
    await start(chat)
    chat.env.inject_error("POST", "/channels/*/messages", status=503)
    await chat.env.advance_time(6)
    assert "ended the race" in chat.posts()[-1].text
    await start(chat)


async def test_no_race_where_answers_are_private(chat):
    panel = await chat.slash("setup start", who=chat.admin)
    menu = next(at for at, it in enumerate(panel.menus) if it["custom_id"] == "setup.channels")
    await chat.choose(panel, chat.guild.create_text_channel("games"), menu=menu, who=chat.admin)
    seen = await chat.slash("race")
    assert seen.private and "cannot run here" in seen.text


async def test_a_race_runs_in_a_thread(chat):
    await set_up_daily(chat, thread=True)
    await chat.env.advance_time(1)
    (thread,) = chat.channel.threads
    await start(chat, where=thread)
    await chat.env.advance_time(6)
    assert "Your answer" in (await answer(chat, chat.posts(thread)[-1])).text


async def test_a_round_stays_open_as_long_as_its_timer_says_and_tells_each_their_result(chat):
    await start(chat, seconds=45, level="easy")
    await answer(chat, await next_round(chat))
    posed = await next_round(chat)
    note = await answer(chat, posed, right=False)
    await chat.env.advance_time(43)
    assert "Your answer" in (await answer(chat, posed, who=chat.admin)).text
    await chat.env.advance_time(3)
    told = next(Seen(it) for it in chat.channel.history(viewer=chat.member) if it.id == note.id)
    assert "Not quite" in told.text and "#1 of 2**, with 30 points" in told.text
    reveal = chat.posts()[-1]
    mine = await chat.click(reveal, "My result", who=chat.admin)
    assert mine.private and "🟩 Right" in mine.text and "#2 of 2" in mine.text
    assert "did not answer" in (await chat.click(reveal, "My result", who=chat.add_member("guest"))).text
