class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) {
        unordered_set<string> words(wordDict.begin(), wordDict.end());
        int n = s.size(), longest = 0;
        for (const string& word : words) longest = max<int>(longest, word.size());
        vector<bool> splits(n + 1);  // splits[end]: s up to end can be split
        splits[0] = true;
        for (int end = 1; end <= n; end++) {
            for (int start = max(0, end - longest); start < end && !splits[end]; start++) {
                splits[end] = splits[start] && words.count(s.substr(start, end - start));
            }
        }
        return splits[n];
    }
};
