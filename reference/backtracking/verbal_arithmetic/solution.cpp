class Solution {
public:
    bool isSolvable(vector<string>& words, string result) {
        for (const string& word : words) weigh(word, 1);
        weigh(result, -1);
        int reach = 0;
        for (auto [name, letter] : byName) {
            letters.push_back(letter);
            reach += 9 * abs(letter.worth);
        }
        sort(letters.begin(), letters.end(),
             [](Letter a, Letter b) { return abs(a.worth) > abs(b.worth); });
        return assign(0, 0, reach);
    }

private:
    struct Letter {
        int worth = 0;
        int least = 0;
    };
    map<char, Letter> byName;
    vector<Letter> letters;
    bool used[10] = {};

    void weigh(const string& word, int worth) {
        if (word.size() > 1) byName[word[0]].least = 1;
        for (int i = word.size() - 1; i >= 0; i--, worth *= 10) byName[word[i]].worth += worth;
    }

    bool assign(size_t i, int total, int reach) {
        if (i == letters.size()) return total == 0;
        if (abs(total) > reach) return false;  // the other letters cannot bring it back to 0
        auto [worth, least] = letters[i];
        for (int digit = least; digit <= 9; digit++) {
            if (used[digit]) continue;
            used[digit] = true;
            if (assign(i + 1, total + digit * worth, reach - 9 * abs(worth))) return true;
            used[digit] = false;
        }
        return false;
    }
};
