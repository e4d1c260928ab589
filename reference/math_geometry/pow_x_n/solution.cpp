class Solution {
public:
    double myPow(double x, int n) {
        return n >= 0 ? power(x, n) : power(1 / x, -(long long)n);
    }

private:
    double power(double base, long long times) {
        if (times == 0) return 1;
        double half = power(base, times / 2);
        return times % 2 == 0 ? half * half : half * half * base;
    }
};
