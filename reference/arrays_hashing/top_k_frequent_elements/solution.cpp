class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        unordered_map<int, int> counts;
        for (int value : nums) counts[value]++;
        vector<vector<int>> buckets(nums.size() + 1);
        for (auto [value, count] : counts) buckets[count].push_back(value);
        vector<int> top;
        for (int count = nums.size(); top.size() < k; count--) {
            top.insert(top.end(), buckets[count].begin(), buckets[count].end());
        }
        return top;
    }
};
