class Solution {
    public int lastStoneWeightII(int[] stones) {
        int whole = Arrays.stream(stones).sum();
        int half = whole / 2;
        boolean[] reachable = new boolean[half + 1];
        reachable[0] = true;
        for (int stone : stones) {
            // Downwards: use the stone once.
            for (int total = half; total >= stone; total--) {
                if (reachable[total - stone]) reachable[total] = true;
            }
        }
        int lighter = half;
        while (!reachable[lighter]) lighter--;
        return whole - 2 * lighter;
    }
}
