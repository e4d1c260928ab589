class Solution {
public:
    string longestPalindrome(string s) {
        string best = "";
        for (int i = 0; i < s.size(); i++) {
            string odd = widest(s, i, i), even = widest(s, i, i + 1);
            if (odd.size() > best.size()) best = odd;
            if (even.size() > best.size()) best = even;
        }
        return best;
    }

private:
    string widest(const string& s, int left, int right) {
        while (left >= 0 && right < s.size() && s[left] == s[right]) {
            left--;
            right++;
        }
        return s.substr(left + 1, right - (left + 1)); // both ends have gone one too far
    }
};
