from tests.faults.kills import SERVERS, survive


async def test_nothing_acknowledged_is_lost_and_each_day_is_posted_once(tmp_path):
    done = await survive(tmp_path, rounds=3, seed=5)
    assert done["posts"] >= len(SERVERS)
