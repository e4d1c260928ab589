class Solution {
public:
    string mergeAlternately(string word1, string word2) {
        string letters;
        int i = 0;
        while (i < word1.size() && i < word2.size()) {
            letters += word1[i];
            letters += word2[i];
            i++;
        }
        return letters + word1.substr(i) + word2.substr(i);
    }
};
