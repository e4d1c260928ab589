class Solution {
public:
    int shipWithinDays(vector<int>& weights, int days) {
        int low = *max_element(weights.begin(), weights.end());
        int high = accumulate(weights.begin(), weights.end(), 0);
        while (low < high) {
            int mid = (low + high) / 2;
            if (daysNeeded(weights, mid) <= days) high = mid;
            else low = mid + 1;
        }
        return low;
    }

private:
    int daysNeeded(vector<int>& weights, int capacity) {
        int count = 1, load = 0;
        for (int weight : weights) {
            if (load + weight > capacity) {
                count++;
                load = 0;
            }
            load += weight;
        }
        return count;
    }
};
