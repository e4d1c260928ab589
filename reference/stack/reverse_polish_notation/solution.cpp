class Solution {
public:
    int evalRPN(vector<string>& tokens) {
        stack<int> values;
        for (auto& token : tokens) {
            if (token.size() > 1 || isdigit(token[0])) {
                values.push(stoi(token));
                continue;
            }
            int right = values.top();
            values.pop();
            int left = values.top();
            values.pop();
            if (token == "+") values.push(left + right);
            else if (token == "-") values.push(left - right);
            else if (token == "*") values.push(left * right);
            else values.push(left / right); // toward zero
        }
        return values.top();
    }
};
