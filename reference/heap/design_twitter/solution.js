class Twitter {
    constructor() {
        this.clock = 0;
        this.posts = new Map(); // each with its time
        this.follows = new Map();
    }

    postTweet(userId, tweetId) {
        if (!this.posts.has(userId)) this.posts.set(userId, []);
        this.posts.get(userId).push([this.clock++, tweetId]);
    }

    getNewsFeed(userId) {
        this.follow(userId, userId);
        // A time, an author, and a place among their posts.
        const heap = new MaxPriorityQueue((entry) => entry[0]);
        for (const author of this.follows.get(userId)) {
            if (!this.posts.has(author)) continue;
            const i = this.posts.get(author).length - 1;
            heap.enqueue([this.posts.get(author)[i][0], author, i]);
        }
        const feed = [];
        while (!heap.isEmpty() && feed.length < 10) {
            const [_, author, i] = heap.dequeue();
            feed.push(this.posts.get(author)[i][1]);
            if (i > 0) heap.enqueue([this.posts.get(author)[i - 1][0], author, i - 1]);
        }
        return feed;
    }

    follow(followerId, followeeId) {
        if (!this.follows.has(followerId)) this.follows.set(followerId, new Set());
        this.follows.get(followerId).add(followeeId);
    }

    unfollow(followerId, followeeId) {
        if (this.follows.has(followerId)) this.follows.get(followerId).delete(followeeId);
    }
}
