class Solution {
public:
    int longestPalindrome(string s) {
        unordered_map<char, int> counts;
        for (char letter : s) counts[letter]++;
        int length = 0;
        for (auto& [_, count] : counts) length += count - count % 2;
        return length < s.size() ? length + 1 : length; // a leftover letter is the middle
    }
};
