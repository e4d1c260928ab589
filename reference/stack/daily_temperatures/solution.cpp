class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& temperatures) {
        vector<int> waits(temperatures.size());
        stack<int> waiting; // days that have not yet seen a warmer one
        for (int day = 0; day < temperatures.size(); day++) {
            while (!waiting.empty() && temperatures[waiting.top()] < temperatures[day]) {
                int earlier = waiting.top();
                waiting.pop();
                waits[earlier] = day - earlier;
            }
            waiting.push(day);
        }
        return waits;
    }
};
