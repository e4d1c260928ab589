class Solution {
public:
    int hammingWeight(int n) {
        int count = 0;
        while (n != 0) {
            n &= n - 1; // clears the lowest 1
            count++;
        }
        return count;
    }
};
