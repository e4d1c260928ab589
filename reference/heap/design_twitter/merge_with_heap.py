import heapq
from collections import defaultdict


class Twitter:
    def __init__(self) -> None:
        self.clock = 0
        self.posts: dict[int, list[tuple[int, int]]] = defaultdict(list)
        self.follows: dict[int, set[int]] = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.clock += 1
        self.posts[userId].append((-self.clock, tweetId))  # the latest is smallest

    def getNewsFeed(self, userId: int) -> list[int]:
        heap = []
        for author in self.follows[userId] | {userId}:
            if posts := self.posts[author]:
                heap.append((posts[-1], author, len(posts) - 1))
        heapq.heapify(heap)
        feed: list[int] = []
        while heap and len(feed) < 10:
            (_, tweet), author, i = heapq.heappop(heap)
            feed.append(tweet)
            if i > 0:
                heapq.heappush(heap, (self.posts[author][i - 1], author, i - 1))
        return feed

    def follow(self, followerId: int, followeeId: int) -> None:
        self.follows[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.follows[followerId].discard(followeeId)
