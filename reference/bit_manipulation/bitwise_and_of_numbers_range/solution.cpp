class Solution {
public:
    int rangeBitwiseAnd(int left, int right) {
        int answer = 0;
        for (int bit = 0; bit < 31; bit++) {
            bool neverFlips = (left >> bit) == (right >> bit);
            if (neverFlips) answer |= left & (1 << bit);
        }
        return answer;
    }
};
