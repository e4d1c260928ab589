class Twitter {
    private int clock = 0;
    private final Map<Integer, List<int[]>> posts = new HashMap<>(); // each with its time
    private final Map<Integer, Set<Integer>> follows = new HashMap<>();

    public void postTweet(int userId, int tweetId) {
        posts.computeIfAbsent(userId, absent -> new ArrayList<>())
            .add(new int[] {clock++, tweetId});
    }

    public List<Integer> getNewsFeed(int userId) {
        follow(userId, userId);
        // A time, an author, and a place among their posts.
        PriorityQueue<int[]> heap = new PriorityQueue<>((x, y) -> y[0] - x[0]);
        for (int author : follows.get(userId)) {
            if (!posts.containsKey(author)) continue;
            int i = posts.get(author).size() - 1;
            heap.add(new int[] {posts.get(author).get(i)[0], author, i});
        }
        List<Integer> feed = new ArrayList<>();
        while (!heap.isEmpty() && feed.size() < 10) {
            int[] latest = heap.remove();
            int author = latest[1], i = latest[2];
            feed.add(posts.get(author).get(i)[1]);
            if (i > 0) heap.add(new int[] {posts.get(author).get(i - 1)[0], author, i - 1});
        }
        return feed;
    }

    public void follow(int followerId, int followeeId) {
        follows.computeIfAbsent(followerId, absent -> new HashSet<>()).add(followeeId);
    }

    public void unfollow(int followerId, int followeeId) {
        if (follows.containsKey(followerId)) follows.get(followerId).remove(followeeId);
    }
}
