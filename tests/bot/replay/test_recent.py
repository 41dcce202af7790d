from bot.replay.recent import RecentReviews
from tests.logs import lines, planted, reviewed


async def test_the_oldest_reviews_make_room():
    review = reviewed(lines(planted("east 2m, south +5m tsumo", south="34m456p789s11777z")))
    recent = RecentReviews(capacity=100)
    keys = [recent.put(review) for _ in range(5)]
    assert [recent.get(key) for key in keys] == [None, None, None, review, review]
