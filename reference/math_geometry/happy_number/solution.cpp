class Solution {
public:
    bool isHappy(int n) {
        unordered_set<int> seen;
        while (!seen.contains(n)) {
            seen.insert(n);
            n = step(n);
        }
        return n == 1; // 1 leads to itself, so it is the number that repeats
    }

private:
    int step(int number) {
        int total = 0;
        while (number > 0) {
            int digit = number % 10;
            total += digit * digit;
            number /= 10;
        }
        return total;
    }
};
