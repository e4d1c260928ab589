class Solution {
public:
    long long minEnd(int n, int x) {
        long long answer = x;
        long long rest = n - 1;
        for (int bit = 0; rest > 0; bit++) {
            if ((answer >> bit & 1) == 0) {
                answer |= (rest & 1) << bit;
                rest >>= 1;
            }
        }
        return answer;
    }
};
