class Solution {
    private final List<String> found = new ArrayList<>();
    private final List<String> path = new ArrayList<>();

    public List<String> wordBreak(String s, List<String> wordDict) {
        Set<String> words = new HashSet<>(wordDict);
        int n = s.length();
        boolean[] splits = new boolean[n + 1]; // splits[i]: the rest from i can be split
        splits[n] = true;
        for (int i = n - 1; i >= 0; i--) {
            for (int end = i + 1; end <= n; end++) {
                splits[i] |= splits[end] && words.contains(s.substring(i, end));
            }
        }
        cut(s, words, splits, 0);
        return found;
    }

    private void cut(String s, Set<String> words, boolean[] splits, int start) {
        if (start == s.length()) {
            found.add(String.join(" ", path));
            return;
        }
        for (int end = start + 1; end <= s.length(); end++) {
            String word = s.substring(start, end);
            if (!splits[end] || !words.contains(word)) continue;
            path.add(word);
            cut(s, words, splits, end);
            path.remove(path.size() - 1);
        }
    }
}
