class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        unordered_set<int> values(nums.begin(), nums.end());
        int longest = 0;
        for (int start : values) {
            if (values.contains(start - 1)) continue; // so each run is walked only once
            int end = start;
            while (values.contains(end + 1)) end++;
            longest = max(longest, end - start + 1);
        }
        return longest;
    }
};
