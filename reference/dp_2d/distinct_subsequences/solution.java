class Solution {
    public int numDistinct(String s, String t) {
        int n = t.length();
        int[] ways = new int[n + 1]; // ways[j] spells the first j letters of t
        ways[0] = 1;
        for (char letter : s.toCharArray()) {
            for (int j = n; j >= 1; j--) { // downwards: use this letter once
                if (t.charAt(j - 1) == letter) ways[j] += ways[j - 1];
            }
        }
        return ways[n];
    }
}
