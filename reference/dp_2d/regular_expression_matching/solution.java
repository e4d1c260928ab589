class Solution {
    public boolean isMatch(String s, String p) {
        return fits(s, p, new Boolean[s.length() + 1][p.length()], 0, 0);
    }

    private boolean fits(String s, String p, Boolean[][] memo, int i, int j) {
        // Not when s ends: starred items may still match nothing.
        if (j == p.length()) return i == s.length();
        if (memo[i][j] != null) return memo[i][j];
        boolean first =
            i < s.length() && (p.charAt(j) == s.charAt(i) || p.charAt(j) == '.');
        if (j + 1 < p.length() && p.charAt(j + 1) == '*') {
            memo[i][j] =
                fits(s, p, memo, i, j + 2) || (first && fits(s, p, memo, i + 1, j));
        } else {
            memo[i][j] = first && fits(s, p, memo, i + 1, j + 1);
        }
        return memo[i][j];
    }
}
