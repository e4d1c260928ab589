class Solution {
public:
    int calculate(string s) {
        stack<pair<int, int>> outer;
        int total = 0, sign = 1, number = 0;
        for (char symbol : s) {
            if (isdigit(symbol)) {
                number = number * 10 + (symbol - '0');
            } else if (symbol == '+' || symbol == '-') {
                total += sign * number;
                sign = symbol == '+' ? 1 : -1;
                number = 0;
            } else if (symbol == '(') {
                outer.push({total, sign});
                total = 0;
                sign = 1;
            } else if (symbol == ')') {
                number = total + sign * number; // the group now acts as one number
                tie(total, sign) = outer.top();
                outer.pop();
            }
        }
        return total + sign * number;
    }
};
