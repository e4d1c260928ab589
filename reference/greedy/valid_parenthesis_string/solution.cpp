class Solution {
public:
    bool checkValidString(string s) {
        int fewest = 0, most = 0;
        for (char symbol : s) {
            fewest += symbol == '(' ? 1 : -1;
            most += symbol == ')' ? -1 : 1;
            if (most < 0) return false;
            fewest = max(fewest, 0); // drop the readings that closed too much
        }
        return fewest == 0;
    }
};
