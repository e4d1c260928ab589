class Solution {
public:
    int openLock(vector<string>& deadends, string target) {
        // A dead end counts as visited.
        unordered_set<string> seen(deadends.begin(), deadends.end());
        if (seen.contains("0000")) return -1;
        seen.insert("0000");
        queue<string> codes;
        codes.push("0000");
        for (int moves = 0; !codes.empty(); moves++) {
            for (int count = codes.size(); count > 0; count--) {
                string code = codes.front();
                codes.pop();
                if (code == target) return moves;
                for (int wheel = 0; wheel < 4; wheel++) {
                    for (int step : {1, 9}) {
                        int digit = (code[wheel] - '0' + step) % 10;
                        string turned = code;
                        turned[wheel] = '0' + digit;
                        if (seen.contains(turned)) continue;
                        seen.insert(turned);
                        codes.push(turned);
                    }
                }
            }
        }
        return -1;
    }
};
