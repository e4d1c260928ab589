class Solution {
public:
    bool isAnagram(string s, string t) {
        if (s.size() != t.size()) return false;
        unordered_map<char, int> counts;
        for (char letter : s) counts[letter]++;
        for (char letter : t) {
            if (counts[letter] == 0) return false;
            counts[letter]--;
        }
        return true;
    }
};
