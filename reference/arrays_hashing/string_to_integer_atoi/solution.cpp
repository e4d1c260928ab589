class Solution {
public:
    int myAtoi(string s) {
        int i = 0;
        while (i < s.size() && s[i] == ' ') i++;
        int sign = 1;
        if (i < s.size() && (s[i] == '+' || s[i] == '-')) {
            sign = s[i] == '-' ? -1 : 1;
            i++;
        }
        long long number = 0;
        while (i < s.size() && isdigit(s[i])) {
            number = min(number * 10 + (s[i] - '0'), 1LL << 31); // more makes no difference
            i++;
        }
        return min<long long>(sign * number, INT_MAX);
    }
};
