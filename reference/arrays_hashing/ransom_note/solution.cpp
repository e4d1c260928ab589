class Solution {
public:
    bool canConstruct(string ransomNote, string magazine) {
        unordered_map<char, int> stock;
        for (char letter : magazine) stock[letter]++;
        for (char letter : ransomNote) {
            if (stock[letter] == 0) return false;
            stock[letter]--;
        }
        return true;
    }
};
