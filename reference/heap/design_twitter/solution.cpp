class Twitter {
public:
    void postTweet(int userId, int tweetId) {
        posts[userId].push_back({clock++, tweetId});
    }

    vector<int> getNewsFeed(int userId) {
        follow(userId, userId);
        // A time, an author, and a place among their posts.
        priority_queue<tuple<int, int, int>> heap;
        for (int author : follows[userId]) {
            if (!posts.contains(author)) continue;
            int i = posts[author].size() - 1;
            heap.push({posts[author][i].first, author, i});
        }
        vector<int> feed;
        while (!heap.empty() && feed.size() < 10) {
            auto [_, author, i] = heap.top();
            heap.pop();
            feed.push_back(posts[author][i].second);
            if (i > 0) heap.push({posts[author][i - 1].first, author, i - 1});
        }
        return feed;
    }

    void follow(int followerId, int followeeId) {
        follows[followerId].insert(followeeId);
    }

    void unfollow(int followerId, int followeeId) {
        if (follows.contains(followerId)) follows[followerId].erase(followeeId);
    }

private:
    int clock = 0;
    unordered_map<int, vector<pair<int, int>>> posts; // each with its time
    unordered_map<int, unordered_set<int>> follows;
};
