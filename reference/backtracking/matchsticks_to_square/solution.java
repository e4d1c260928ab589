class Solution {
    private final int[] sides = new int[4];

    public boolean makesquare(int[] matchsticks) {
        int total = Arrays.stream(matchsticks).sum();
        if (total % 4 != 0) return false;
        Arrays.sort(matchsticks);
        int length = total / 4;
        return place(matchsticks, length, matchsticks.length - 1); // the longest first
    }

    private boolean place(int[] matchsticks, int length, int i) {
        if (i < 0) return true;
        for (int s = 0; s < 4; s++) {
            // An equal side has just been tried.
            if (s > 0 && sides[s] == sides[s - 1]) continue;
            if (sides[s] + matchsticks[i] > length) continue;
            sides[s] += matchsticks[i];
            if (place(matchsticks, length, i - 1)) return true;
            sides[s] -= matchsticks[i];
        }
        return false;
    }
}
