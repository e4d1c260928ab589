class Solution {
    private final List<List<String>> found = new ArrayList<>();
    private final List<String> path = new ArrayList<>();

    public List<List<String>> partition(String s) {
        cut(s, 0);
        return found;
    }

    private void cut(String s, int start) {
        if (start == s.length()) {
            found.add(new ArrayList<>(path));
            return;
        }
        for (int end = start + 1; end <= s.length(); end++) { // the piece is [start, end)
            if (!isPalindrome(s, start, end - 1)) continue;
            path.add(s.substring(start, end));
            cut(s, end);
            path.remove(path.size() - 1);
        }
    }

    private boolean isPalindrome(String s, int left, int right) {
        while (left < right) {
            if (s.charAt(left++) != s.charAt(right--)) return false;
        }
        return true;
    }
}
