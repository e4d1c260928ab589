class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unused(wordList.begin(), wordList.end());
        unused.erase(beginWord);
        queue<string> words;
        words.push(beginWord);
        for (int length = 1; !words.empty(); length++) {
            for (int count = words.size(); count > 0; count--) {
                string word = words.front();
                words.pop();
                if (word == endWord) return length;
                for (int i = 0; i < word.size(); i++) {
                    string changed = word;
                    for (changed[i] = 'a'; changed[i] <= 'z'; changed[i]++) {
                        // So it is queued once.
                        if (unused.erase(changed)) words.push(changed);
                    }
                }
            }
        }
        return 0;
    }
};
