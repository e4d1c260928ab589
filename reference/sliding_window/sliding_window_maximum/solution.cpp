class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        deque<int> window; // indices, with falling values
        vector<int> maxima(nums.size() - k + 1);
        for (int i = 0; i < nums.size(); i++) {
            while (!window.empty() && nums[window.back()] <= nums[i]) window.pop_back();
            window.push_back(i);
            if (window.front() <= i - k) window.pop_front();
            if (i >= k - 1) maxima[i - k + 1] = nums[window.front()];
        }
        return maxima;
    }
};
