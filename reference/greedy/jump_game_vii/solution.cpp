class Solution {
public:
    bool canReach(string s, int minJump, int maxJump) {
        int n = s.size();
        vector<bool> reached(n);
        reached[0] = true;
        int starts = 0; // reached places from i - maxJump to i - minJump
        for (int i = 1; i < n; i++) {
            if (i >= minJump && reached[i - minJump]) starts++;
            if (i > maxJump && reached[i - maxJump - 1]) starts--;
            reached[i] = starts > 0 && s[i] == '0';
        }
        return reached[n - 1];
    }
};
