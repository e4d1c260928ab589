class Solution {
public:
    int lastStoneWeight(vector<int>& stones) {
        priority_queue<int> heap;
        for (int weight : stones) heap.push(weight);
        while (heap.size() > 1) {
            int first = heap.top();
            heap.pop();
            int second = heap.top();
            heap.pop();
            if (first > second) heap.push(first - second);
        }
        return heap.empty() ? 0 : heap.top();
    }
};
