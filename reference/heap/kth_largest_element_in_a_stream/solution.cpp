class KthLargest {
public:
    KthLargest(int k, vector<int>& nums) {
        this->k = k;
        for (int value : nums) add(value);
    }

    int add(int val) {
        heap.push(val);
        if (heap.size() > k) heap.pop(); // it may have started one short
        return heap.top();
    }

private:
    int k;
    priority_queue<int, vector<int>, greater<>> heap;
};
