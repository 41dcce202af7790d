from bot.replay.recent import RecentReviews
from tests.logs import all_reviewed, lines, planted


async def test_the_oldest_reviews_make_room():
    reviews = all_reviewed(lines(planted("east 2m, south +5m tsumo", south="34m456p789s11777z")))
    recent = RecentReviews(capacity=130)
    keys = [recent.put(reviews) for _ in range(5)]
    assert [recent.get(key) for key in keys] == [None, None, None, reviews, reviews]
