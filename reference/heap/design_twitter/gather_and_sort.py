from collections import defaultdict


class Twitter:
    def __init__(self) -> None:
        self.clock = 0
        self.posts: dict[int, list[tuple[int, int]]] = defaultdict(list)
        self.follows: dict[int, set[int]] = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.clock += 1
        self.posts[userId].append((self.clock, tweetId))

    def getNewsFeed(self, userId: int) -> list[int]:
        visible = list(self.posts[userId])
        for author in self.follows[userId]:
            visible += self.posts[author]
        visible.sort(reverse=True)
        return [tweet for _, tweet in visible[:10]]

    def follow(self, followerId: int, followeeId: int) -> None:
        self.follows[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.follows[followerId].discard(followeeId)
