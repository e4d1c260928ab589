class Solution {
public:
    vector<int> findOrder(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> unlocks(numCourses);
        vector<int> waiting(numCourses);
        for (auto& rule : prerequisites) {
            int course = rule[0], needed = rule[1];
            unlocks[needed].push_back(course);
            waiting[course]++;
        }
        queue<int> ready;
        for (int course = 0; course < numCourses; course++) {
            if (waiting[course] == 0) ready.push(course);
        }
        vector<int> order;
        while (!ready.empty()) {
            int course = ready.front();
            ready.pop();
            order.push_back(course);
            for (int later : unlocks[course]) {
                if (--waiting[later] == 0) ready.push(later);
            }
        }
        if (order.size() < numCourses) return {}; // the rest wait on a cycle
        return order;
    }
};
