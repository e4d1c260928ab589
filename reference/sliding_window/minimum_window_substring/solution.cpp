class Solution {
public:
    string minWindow(string s, string t) {
        unordered_map<char, int> need; // negative for a surplus
        for (char letter : t) need[letter]++;
        int missing = t.size();
        int start = 0, shortest = INT_MAX;
        int left = 0;
        for (int right = 0; right < s.size(); right++) {
            if (need[s[right]] > 0) missing--;
            need[s[right]]--;
            while (missing == 0) {
                if (right - left + 1 < shortest) {
                    start = left;
                    shortest = right - left + 1;
                }
                need[s[left]]++;
                if (need[s[left]] > 0) missing++;
                left++;
            }
        }
        return shortest == INT_MAX ? "" : s.substr(start, shortest);
    }
};
