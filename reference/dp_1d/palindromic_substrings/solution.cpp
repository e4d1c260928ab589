class Solution {
public:
    int countSubstrings(string s) {
        int total = 0;
        for (int i = 0; i < s.size(); i++) {
            total += countAround(s, i, i);
            total += countAround(s, i, i + 1); // centred on the gap
        }
        return total;
    }

private:
    int countAround(const string& s, int left, int right) {
        int count = 0;
        while (left >= 0 && right < s.size() && s[left] == s[right]) {
            count++;
            left--;
            right++;
        }
        return count;
    }
};
