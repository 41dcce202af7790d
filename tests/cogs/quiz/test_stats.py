from tests.quizzes import DAY, answer, play_daily, set_up_daily


async def test_streaks_points_and_accuracy(chat):
    assert "not answered a puzzle yet" in (await chat.slash("stats")).text
    await set_up_daily(chat)
    for plays in (True, True, False, True):
        if plays:
            await play_daily(chat)
        await chat.env.advance_time(DAY)
    await answer(chat, await chat.slash("practice", topic="waits"), right=False)
    seen = await chat.slash("stats")
    assert seen.private and "streak: **1**\n-# Best: 2 · days played: 3" in seen.text
    assert (
        "**1,800** points" in seen.text
        and "Waits: 0/1 · rating 9" in seen.text
        and "Kan: 3/3\n" + "🟩" * 10 + " 100%" in seen.text
    )
    await chat.env.advance_time(DAY)
    assert "streak: **0**\n-# Best: 2" in (await chat.slash("stats")).text
    in_dm = await chat.slash("stats", who=chat.member.user)
    assert "Kan: 3/3" in in_dm.text and "streak" not in in_dm.text
