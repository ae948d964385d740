from collections import Counter
from itertools import permutations

from games.chance import Chance


def test_the_same_key_gives_the_same_stream_and_another_key_another():
    def stream(*key):
        chance = Chance(*key)
        return [chance.below(1000) for _ in range(8)]

    assert stream("seed", "dice", 3) == stream("seed", "dice", 3)
    assert stream("seed", "dice", 3) != stream("seed", "dice", 4)


def test_every_order_of_a_shuffle_is_as_likely():
    chance = Chance("shuffles")
    counts = Counter(tuple(chance.shuffled("abc")) for _ in range(6000))
    assert set(counts) == set(permutations("abc"))
    # 1,000 each, with a standard deviation of 29.
    assert all(880 < count < 1120 for count in counts.values())


def test_between_includes_both_ends():
    chance = Chance("ends")
    assert {chance.between(1, 6) for _ in range(200)} == {1, 2, 3, 4, 5, 6}
