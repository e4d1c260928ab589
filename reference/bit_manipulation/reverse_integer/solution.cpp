class Solution {
public:
    int reverse(int x) {
        int result = 0;
        while (x != 0) {
            // One more digit would pass 32 bits.
            if (result > INT_MAX / 10 || result < INT_MIN / 10) return 0;
            result = result * 10 + x % 10; // the remainder keeps the sign
            x /= 10;
        }
        return result;
    }
};
