class Solution {
public:
    int lastStoneWeightII(vector<int>& stones) {
        int whole = accumulate(stones.begin(), stones.end(), 0);
        int half = whole / 2;
        vector<bool> reachable(half + 1);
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
};
