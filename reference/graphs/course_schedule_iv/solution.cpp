class Solution {
public:
    vector<bool> checkIfPrerequisite(int numCourses, vector<vector<int>>& prerequisites,
                                     vector<vector<int>>& queries) {
        vector<vector<int>> unlocks(numCourses);
        vector<int> waiting(numCourses);
        for (auto& rule : prerequisites) {
            int a = rule[0], b = rule[1];
            unlocks[a].push_back(b);
            waiting[b]++;
        }
        queue<int> ready;
        for (int course = 0; course < numCourses; course++) {
            if (waiting[course] == 0) ready.push(course);
        }
        vector<vector<bool>> needs(numCourses, vector<bool>(numCourses));
        while (!ready.empty()) {
            int course = ready.front();
            ready.pop();
            for (int later : unlocks[course]) {
                needs[later][course] = true;
                for (int other = 0; other < numCourses; other++) {
                    if (needs[course][other]) needs[later][other] = true;
                }
                if (--waiting[later] == 0) ready.push(later);
            }
        }
        vector<bool> answers;
        for (auto& query : queries) {
            int u = query[0], v = query[1];
            answers.push_back(needs[v][u]);
        }
        return answers;
    }
};
