class Solution {
public:
    int climbStairs(int n) {
        int below = 1, here = 1; // the ways to reach steps 0 and 1
        for (int step = 1; step < n; step++) {
            int above = below + here;
            below = here;
            here = above;
        }
        return here;
    }
};
