class Solution {
public:
    int tribonacci(int n) {
        if (n == 0) return 0;
        int oldest = 0, middle = 1, newest = 1;
        for (int i = 2; i < n; i++) {
            int next = oldest + middle + newest;
            oldest = middle;
            middle = newest;
            newest = next;
        }
        return newest;
    }
};
