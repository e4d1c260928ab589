class Solution {
public:
    vector<string> removeInvalidParentheses(string s) {
        auto [opens, closes] = surplus(s);
        drop(s, 0, opens, closes);
        return found;
    }

private:
    vector<string> found;

    void drop(const string& text, size_t start, int opens, int closes) {
        if (opens == 0 && closes == 0) {
            if (surplus(text) == pair(0, 0)) found.push_back(text);
            return;
        }
        for (size_t i = start; i < text.size(); i++) {
            if (i > start && text[i] == text[i - 1]) continue;
            string rest = text;
            rest.erase(i, 1);  // the next character is now at i
            if (text[i] == ')' && closes > 0) drop(rest, i, opens, closes - 1);
            if (text[i] == '(' && closes == 0) drop(rest, i, opens - 1, 0);
        }
    }

    static pair<int, int> surplus(const string& text) {
        int opens = 0, closes = 0;
        for (char ch : text) {
            if (ch == '(') opens++;
            else if (ch == ')' && opens > 0) opens--;
            else if (ch == ')') closes++;
        }
        return {opens, closes};
    }
};
