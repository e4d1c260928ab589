class Solution {
public:
    int characterReplacement(string s, int k) {
        vector<int> counts(26);
        int left = 0, best = 0;
        for (int right = 0; right < s.size(); right++) {
            counts[s[right] - 'A']++;
            while (right - left + 1 - *max_element(counts.begin(), counts.end()) > k) {
                counts[s[left] - 'A']--;
                left++;
            }
            best = max(best, right - left + 1);
        }
        return best;
    }
};
