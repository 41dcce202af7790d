from bot.replay.shelf import Shelf
from tests.logs import lines, planted, reviewed


async def test_a_full_shelf_drops_its_oldest_reviews():
    review = reviewed(lines(planted("east 2m, south +5m tsumo", south="34m456p789s11777z")))
    shelf = Shelf(capacity=100)
    keys = [shelf.put(review) for _ in range(5)]
    assert [shelf.get(key) for key in keys] == [None, None, None, review, review]
