class Solution {
public:
    vector<int> findAnagrams(string s, string p) {
        vector<int> wanted(26);
        vector<int> window(26);
        for (char letter : p) wanted[letter - 'a']++;
        vector<int> starts;
        int width = p.size();
        for (int right = 0; right < s.size(); right++) {
            window[s[right] - 'a']++;
            if (right >= width) window[s[right - width] - 'a']--;
            if (window == wanted) starts.push_back(right - width + 1);
        }
        return starts;
    }
};
