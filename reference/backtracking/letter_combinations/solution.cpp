class Solution {
public:
    vector<string> letterCombinations(string digits) {
        spell(digits, 0);
        return found;
    }

private:
    const vector<string> keys{"", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};
    vector<string> found;
    string path;

    void spell(const string& digits, size_t i) {
        if (i == digits.size()) {
            found.push_back(path);
            return;
        }
        for (char letter : keys[digits[i] - '0']) {
            path.push_back(letter);
            spell(digits, i + 1);
            path.pop_back();
        }
    }
};
