class Solution {
public:
    bool makesquare(vector<int>& matchsticks) {
        int total = accumulate(matchsticks.begin(), matchsticks.end(), 0);
        if (total % 4 != 0) return false;
        sort(matchsticks.begin(), matchsticks.end());
        int length = total / 4;
        return place(matchsticks, length, matchsticks.size() - 1); // the longest first
    }

private:
    vector<int> sides = vector<int>(4);

    bool place(vector<int>& matchsticks, int length, int i) {
        if (i < 0) return true;
        for (int s = 0; s < 4; s++) {
            // An equal side has just been tried.
            if (s > 0 && sides[s] == sides[s - 1]) continue;
            if (sides[s] + matchsticks[i] > length) continue;
            sides[s] += matchsticks[i];
            if (place(matchsticks, length, i - 1)) return true;
            sides[s] -= matchsticks[i];
        }
        return false;
    }
};
