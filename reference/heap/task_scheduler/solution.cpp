class Solution {
public:
    int leastInterval(vector<char>& tasks, int n) {
        unordered_map<char, int> counts;
        for (char task : tasks) counts[task]++;
        priority_queue<int> ready;
        for (auto& [_, count] : counts) ready.push(count);
        queue<pair<int, int>> resting; // the last slot of rest, and the tasks left
        int time = 0;
        while (!ready.empty() || !resting.empty()) {
            time++;
            if (!ready.empty()) {
                int left = ready.top() - 1;
                ready.pop();
                if (left > 0) resting.push({time + n, left});
            }
            if (!resting.empty() && resting.front().first == time) {
                ready.push(resting.front().second);
                resting.pop();
            }
        }
        return time;
    }
};
