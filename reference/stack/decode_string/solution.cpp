class Solution {
public:
    string decodeString(string s) {
        stack<pair<int, string>> opened; // a count, and the text before it
        int count = 0;
        string text;
        for (char c : s) {
            if (isdigit(c)) {
                count = count * 10 + (c - '0');
            } else if (c == '[') {
                opened.push({count, text});
                count = 0;
                text.clear();
            } else if (c == ']') {
                auto [times, prefix] = opened.top();
                opened.pop();
                while (times-- > 0) prefix += text;
                text = prefix;
            } else {
                text += c;
            }
        }
        return text;
    }
};
