class Solution {
public:
    vector<string> wordBreak(string s, vector<string>& wordDict) {
        words.insert(wordDict.begin(), wordDict.end());
        int n = s.size();
        splits.assign(n + 1, false);
        splits[n] = true;
        for (int i = n - 1; i >= 0; i--) {
            for (int end = i + 1; end <= n; end++) {
                if (splits[end] && words.count(s.substr(i, end - i))) splits[i] = true;
            }
        }
        cut(s, 0, "");
        return found;
    }

private:
    unordered_set<string> words;
    vector<bool> splits;  // splits[i]: the rest from i can be split
    vector<string> found;

    void cut(const string& s, size_t start, const string& sentence) {
        if (start == s.size()) {
            found.push_back(sentence);
            return;
        }
        for (size_t end = start + 1; end <= s.size(); end++) {
            string word = s.substr(start, end - start);
            if (splits[end] && words.count(word)) {
                cut(s, end, start == 0 ? word : sentence + " " + word);
            }
        }
    }
};
