class Solution {
public:
    int splitArray(vector<int>& nums, int k) {
        int low = *max_element(nums.begin(), nums.end());
        int high = accumulate(nums.begin(), nums.end(), 0);
        while (low < high) {
            int mid = low + (high - low) / 2;
            if (runsNeeded(nums, mid) <= k) high = mid;
            else low = mid + 1;
        }
        return low;
    }

private:
    int runsNeeded(vector<int>& nums, int cost) {
        int runs = 1, total = 0;
        for (int value : nums) {
            total += value;
            if (total > cost) {
                runs++;
                total = value;
            }
        }
        return runs;
    }
};
