class Solution {
public:
    bool isValid(string s) {
        unordered_map<char, char> opener = {{')', '('}, {']', '['}, {'}', '{'}};
        stack<char> opened;
        for (char bracket : s) {
            if (!opener.contains(bracket)) {
                opened.push(bracket);
            } else {
                if (opened.empty() || opened.top() != opener[bracket]) return false;
                opened.pop();
            }
        }
        return opened.empty(); // anything left was never closed
    }
};
