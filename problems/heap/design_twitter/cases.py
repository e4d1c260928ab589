from collections.abc import Iterator
from itertools import product
from random import Random

from trainer.catalog.inputs import Args, between, distinct, each_between, require
from trainer.catalog.inputs.arrays import distinct_integers, every_list
from trainer.catalog.inputs.calls import Call, script

SIZES = (3, 5, 7, 9, 12, 16, 24, 36, 60)
MAX_SIZE = 30_000
PROPERTIES = {
    "there are more than 10 posts": lambda calls, arguments: calls.count("postTweet") > 10,
    "someone unfollows": lambda calls, arguments: "unfollow" in calls,
    "someone follows": lambda calls, arguments: "follow" in calls,
}


def validate(calls: list[str], arguments: list[list[int]]) -> None:
    between("the number of calls", len(calls) - 1, 0, 30_000)
    posted = []
    for call, given in zip(calls[1:], arguments[1:]):
        users = given[:1] if call == "postTweet" else given
        posted += given[len(users) :]
        each_between("a user id", users, 1, 500)
        require(len(set(users)) == len(users), "nobody may follow or unfollow themselves")
    each_between("tweetId", posted, 0, 10_000)
    distinct("tweetId", posted)


def edges() -> Iterator[Args]:
    yield script([("Twitter",), ("getNewsFeed", 500)])
    steps: list[Call] = [("follow", 1, 2), ("unfollow", 1, 2), ("getNewsFeed", 1)]
    posts: list[Call] = [("postTweet", 2, 10_000), ("postTweet", 1, 0)]
    for middle in every_list(steps, 3, 0):
        yield script([("Twitter",), *posts, *middle, ("getNewsFeed", 1), ("getNewsFeed", 2)])
    # One author fills the feed: the reader, or someone who is followed before or after posting.
    for count, author in product((9, 10, 11, 12), (1, 2)):
        posts = [("postTweet", author, 20 - i) for i in range(count)]
        yield script([("Twitter",), *posts, ("follow", 1, 2), ("getNewsFeed", 1)])
        yield script([("Twitter",), ("follow", 1, 2), *posts, ("getNewsFeed", 1)])
    # Posts that were pushed out of a feed come back, however many have been made since.
    for count in (10, 25, 120):
        posts = [("postTweet", 1 if i < 10 else 2, i) for i in range(10 + count)]
        feed: Call = ("getNewsFeed", 1)
        yield script([("Twitter",), ("follow", 1, 2), *posts, feed, ("unfollow", 1, 2), feed])
    for count in (10, 11, 25):
        posts = [("postTweet", user, user) for user in range(2, count + 2)]
        follows: list[Call] = [("follow", 1, user) for user in range(2, count + 2)]
        yield script([("Twitter",), *posts, *follows, ("getNewsFeed", 1)])


def _traffic(rng: Random, size: int, users: list[int], weights: list[int]) -> Args:
    ids = rng.sample(range(min(10_001, 3 * size)), min(size, 10_001))
    calls: list[Call] = [("Twitter",)]
    for call in rng.choices(["postTweet", "follow", "unfollow", "getNewsFeed"], weights, k=size):
        first, second = rng.sample(users, 2)
        if call == "postTweet" and ids:
            calls.append((call, first, ids.pop()))
        elif call in ("follow", "unfollow"):
            calls.append((call, first, second))
        else:
            calls.append(("getNewsFeed", first))
    return script([*calls, *(("getNewsFeed", user) for user in users[:3])])


def generate(rng: Random, size: int) -> Args:
    users = distinct_integers(rng, rng.randint(2, 4), 1, 500)
    if rng.random() < 0.1:  # written side by side, different pairs of these read alike
        users = [1, 11, 111]
    return _traffic(rng, size, users, [rng.choice([4, 10]), 3, 1, 2])


def worst(rng: Random, size: int) -> Iterator[Args]:
    # Feeds are few, as gathering and sorting every post that one can see is a fair answer.
    yield _traffic(rng, size - 3, list(range(1, min(500, size) + 1)), [10, 14, 4, 2])
    yield _traffic(rng, size // 10 + 1, list(range(1, 21)), [12, 5, 1, 2])
    # The first post is still in a feed, after all the posts that can be made.
    posts = [("postTweet", 2 if i else 1, i) for i in range(size // 3 + 1)]
    yield script([("Twitter",), *posts, ("getNewsFeed", 1)])
