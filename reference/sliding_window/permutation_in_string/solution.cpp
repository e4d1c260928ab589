class Solution {
public:
    bool checkInclusion(string s1, string s2) {
        vector<int> wanted(26);
        vector<int> window(26);
        for (char letter : s1) wanted[letter - 'a']++;
        for (int right = 0; right < s2.size(); right++) {
            window[s2[right] - 'a']++;
            if (right >= s1.size()) window[s2[right - s1.size()] - 'a']--;
            if (window == wanted) return true;
        }
        return false;
    }
};
