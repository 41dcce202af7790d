import discord
import pytest

from bot.storage import votes

HOUR = 3600
YES, NO = 1, 2


async def propose(chat, *ballots, **options):
    """Opens a vote of one hour, casts the ballots and returns the poll."""
    await chat.slash(
        "ruleset propose", who=chat.admin, option="kan_in_riichi", value="waits", hours=1, **options
    )
    poll = chat.posts()[-1].message
    for number, answer in enumerate(ballots):
        await chat.add_member(f"voter{number}").vote(poll, answer=answer)
    return poll


def results(chat):
    return [post for post in chat.posts() if post.text.startswith("**The vote")]


async def test_a_vote_passes_and_an_admin_applies_it(chat):
    poll = await propose(chat, YES, YES, NO)
    assert "Today: not allowed. With the change: **allowed**" in chat.posts()[0].text
    assert "must keep the waits" in poll.poll.question
    await chat.env.advance_time(HOUR + 60)
    (result,) = results(chat)
    assert "passed:** 2 for, 1 against" in result.text
    assert "Manage Server" in (await chat.click(result, "Apply (admins)")).text
    assert "no changes" in (await chat.slash("houserules")).text
    applied = await chat.click(result, "Apply (admins)", who=chat.admin)
    assert applied.id == result.id and not applied.buttons and f"{chat.admin.mention} applied" in applied.text
    assert "must keep the waits" in (await chat.slash("houserules")).text
    assert "must keep the waits" in (await chat.slash("ruleset history", who=chat.admin)).text


@pytest.mark.parametrize(("ballots", "outcome"), [([NO], "failed"), ([YES, NO], "is tied"), ([], "is tied")])
async def test_a_vote_without_a_majority_has_nothing_to_apply(chat, ballots, outcome):
    await propose(chat, *ballots)
    await chat.env.advance_time(HOUR + 60)
    (result,) = results(chat)
    assert outcome in result.text and not result.buttons


@pytest.mark.parametrize("down_for", [60, 30 * 24 * HOUR])
async def test_the_result_comes_once_through_restarts(chat, down_for):
    await propose(chat, YES, channel=chat.channel)
    await chat.restart(down_for)
    await chat.env.advance_time(HOUR)
    await chat.restart()
    (result,) = results(chat)
    await chat.click(result, "Apply (admins)", who=chat.admin)
    assert "The rest of the server: General rules\n" in (await chat.slash("houserules")).text


async def test_a_crash_just_after_posting_does_not_post_again(chat):
    await propose(chat, YES)
    (vote,) = await votes.pending(chat.bot.db)
    await chat.env.advance_time(HOUR + 60)
    async with chat.bot.db.transaction() as tx:
        await votes.add(tx, vote)
    await chat.restart(HOUR)
    await chat.env.advance_time(60)
    assert len(results(chat)) == 1 and not await votes.pending(chat.bot.db)


async def test_discord_is_asked_nothing_until_the_poll_closes(chat):
    await propose(chat, YES)
    asked = len(chat.env.http_requests)
    await chat.env.advance_time(HOUR - 60)
    assert len(chat.env.http_requests) == asked


async def test_a_failed_post_is_tried_again(chat):
    await propose(chat, YES)
    chat.env.inject_error("POST", "/channels/*/messages", status=503, times=2)
    await chat.env.advance_time(2 * HOUR)
    assert len(results(chat)) == 1


async def test_a_closed_channel_is_given_up_after_few_tries(chat):
    await propose(chat, YES)
    asked = len(chat.env.http_requests)
    chat.env.inject_error("GET", "/channels/*", status=403, times=None)
    await chat.env.advance_time(8 * 24 * HOUR)
    tries = [it for it in chat.env.http_requests[asked:] if it.path.startswith("/channels")]
    assert not await votes.pending(chat.bot.db) and len(tries) < 50


async def test_deleting_the_poll_calls_the_vote_off(chat):
    await (await propose(chat, YES)).delete()
    await chat.env.settle()
    (result,) = results(chat)
    assert "called off" in result.text and not await votes.pending(chat.bot.db)


async def test_a_poll_that_is_ended_early_has_its_result_at_once(chat):
    await (await propose(chat, YES)).end_poll()
    await chat.env.settle()
    assert "passed" in results(chat)[0].text
    await chat.env.advance_time(2 * HOUR)
    assert len(results(chat)) == 1


@pytest.mark.parametrize(
    ("value", "ballot", "applies"), [("never", YES, 0), ("waits", NO, 0), ("never", NO, 1)]
)
async def test_an_old_result_does_not_override_a_newer_vote(chat, value, ballot, applies):
    await propose(chat, YES)
    await chat.env.advance_time(HOUR + 60)
    await chat.slash("ruleset propose", who=chat.admin, option="kan_in_riichi", value=value, hours=1)
    await chat.member.vote(chat.posts()[-1].message, answer=ballot)
    await chat.env.advance_time(HOUR + 60)
    pressed = await chat.click(results(chat)[0], "Apply (admins)", who=chat.admin)
    assert pressed.text.count("applied it") == applies != pressed.text.count("a newer vote")
    assert (await chat.slash("houserules")).text.count("must keep the waits") == applies


async def test_an_old_result_does_not_override_a_later_change(chat):
    await propose(chat, YES)
    await chat.env.advance_time(HOUR + 60)
    await chat.slash("ruleset set", who=chat.admin, option="kan_in_riichi", value="never")
    assert "not applied" in (await chat.click(results(chat)[0], "Apply (admins)", who=chat.admin)).text
    assert "No kan in riichi" in (await chat.slash("houserules")).text


@pytest.mark.parametrize(("button", "reaches"), [("This channel", True), ("The rest of the server", False)])
async def test_a_channel_with_its_own_rules_is_asked_what_a_vote_is_about(chat, button, reaches):
    await chat.slash("ruleset use", who=chat.admin, preset="ema2025", channel=chat.channel)
    asked = await chat.slash(
        "ruleset propose", who=chat.admin, option="kan_in_riichi", value="never", hours=1
    )
    assert not chat.posts()
    await chat.admin.click(asked.message, label=button)
    proposal, poll = chat.posts()
    await chat.member.vote(poll.message, answer=YES)
    await chat.env.advance_time(HOUR + 60)
    applied = await chat.click(results(chat)[0], "Apply (admins)", who=chat.admin)
    assert ("No kan in riichi" in (await chat.slash("houserules")).text) == reaches
    for message in (proposal, applied):
        assert (f"rules of their own: {chat.channel.mention}" in message.text) != reaches


async def test_no_vote_opens_on_the_present_rule_or_without_permission(chat):
    same = await chat.slash("ruleset propose", who=chat.admin, option="ippatsu", value="true")
    assert "nothing to vote on" in same.text
    denied = discord.PermissionOverwrite(send_polls=False)
    bare = chat.guild.create_text_channel("bare", overwrites={chat.bot.user: denied})
    lacking = await chat.slash("ruleset propose", who=chat.admin, where=bare, option="ippatsu", value="false")
    assert "Create Polls" in lacking.text and not chat.posts() and not chat.posts(bare)


async def test_a_vote_on_an_uma_of_the_clubs_own(chat):
    await chat.slash("ruleset propose", who=chat.admin, option="uma", value="4-12", hours=1)
    await chat.member.vote(chat.posts()[-1].message, answer=YES)
    await chat.env.advance_time(HOUR + 60)
    await chat.click(results(chat)[0], "Apply (admins)", who=chat.admin)
    assert "Uma is 12/4/-4/-12" in (await chat.slash("houserules")).text
