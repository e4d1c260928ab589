class Solution {
public:
    int findKthLargest(vector<int>& nums, int k) {
        priority_queue<int, vector<int>, greater<>> heap; // the k largest so far
        for (int value : nums) {
            heap.push(value);
            if (heap.size() > k) heap.pop();
        }
        return heap.top();
    }
};
