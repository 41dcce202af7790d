from tests.quizzes import DAY, assert_totals_match_answers, play_daily, set_up_daily


async def test_weeks_and_months_turn_at_the_servers_midnight(chat):
    """1 January 2026 is a Thursday."""
    await set_up_daily(chat, "0:00", "Tokyo")
    await play_daily(chat)
    await chat.env.advance_time(3 * DAY + 16 * 3600)
    assert "No scores" in (await chat.slash("leaderboard")).text
    await play_daily(chat, [True])
    week = await chat.slash("leaderboard")
    assert not week.private and "**100** · 1/1" in week.text
    month = await chat.click(week, "Month")
    assert month.private and "**700** · 4/4" in month.text
    await chat.restart(down_for=28 * DAY)
    assert "No scores" in (await chat.slash("leaderboard", period="month")).text
    assert "**700**" in (await chat.slash("leaderboard", period="all")).text
    await assert_totals_match_answers(chat.bot.db)


async def test_pages_keep_shared_places_and_show_the_askers_own(chat):
    await set_up_daily(chat)
    await play_daily(chat, [True, True], who=chat.admin)
    for number in range(10):
        await play_daily(chat, [True], who=chat.add_member(f"player{number}"))
    await play_daily(chat, [False])
    public = await chat.slash("leaderboard")
    assert "You" not in public.text
    first = await chat.click(public, "My place")
    assert first.text.count("🥈") == 9 and "You are #12 of 12" in first.text
    second = await chat.click(first, "Next")
    assert "week\n🥈 `player9` **100** · 1/1 right\n**#12** `member`" in second.text
    assert (await chat.click(second, "Previous")).text == first.text
    assert "No scores" in (await chat.another_server().slash("leaderboard")).text


async def test_sundays_challenge_played_on_monday_counts_in_its_own_week(chat):
    await set_up_daily(chat, "9am")
    await chat.env.advance_time(4 * DAY + 3600)
    await play_daily(chat)
    assert "No scores" in (await chat.slash("leaderboard")).text
    await chat.env.advance_time(9 * 3600)
    assert "🥇 `member` **600**" in chat.posts()[-1].text
    await assert_totals_match_answers(chat.bot.db)


async def test_a_season_ends_with_its_podium_and_its_board_stays_on_it(chat):
    await set_up_daily(chat)
    await play_daily(chat)
    await play_daily(chat, [False], who=chat.admin)
    asking = await chat.slash("setup season", who=chat.admin)
    assert "podium is posted" in (await chat.click(asking, "Start season 2", who=chat.admin)).text
    podium = chat.posts()[-1].text
    assert "Season 1 is over\n🥇 `member` **600**" in podium and "admin" not in podium
    week = await chat.click(await chat.slash("leaderboard", season=1), "Week")
    old = await chat.click(week, "Season 1")
    assert "No scores" in week.text and "season 1\n🥇 `member`" in old.text
    assert "season 2\nNo scores" in (await chat.click(old, "Season 2")).text
