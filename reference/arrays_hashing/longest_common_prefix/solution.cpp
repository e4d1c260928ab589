class Solution {
public:
    string longestCommonPrefix(vector<string>& strs) {
        string first = strs[0];
        for (int i = 0; i < first.size(); i++) {
            for (auto& word : strs) {
                if (i == word.size() || word[i] != first[i]) return first.substr(0, i);
            }
        }
        return first;
    }
};
