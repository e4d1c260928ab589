class Solution {
public:
    bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> unlocks(numCourses);
        vector<int> waiting(numCourses);
        for (auto& rule : prerequisites) {
            int course = rule[0], needed = rule[1];
            unlocks[needed].push_back(course);
            waiting[course]++;
        }
        stack<int> ready;
        for (int course = 0; course < numCourses; course++) {
            if (waiting[course] == 0) ready.push(course);
        }
        int finished = 0;
        while (!ready.empty()) {
            int course = ready.top();
            ready.pop();
            finished++;
            for (int later : unlocks[course]) {
                if (--waiting[later] == 0) ready.push(later);
            }
        }
        return finished == numCourses;
    }
};
