class Solution {
public:
    int minimumEffortPath(vector<vector<int>>& heights) {
        int rows = heights.size(), cols = heights[0].size();
        vector<vector<bool>> settled(rows, vector<bool>(cols));
        priority_queue<tuple<int, int, int>, vector<tuple<int, int, int>>, greater<>> heap;
        heap.push({0, 0, 0});
        while (true) {
            auto [effort, r, c] = heap.top();
            heap.pop();
            if (r == rows - 1 && c == cols - 1) return effort;
            if (settled[r][c]) continue;
            settled[r][c] = true;
            for (auto [dr, dc] : STEPS) {
                int y = r + dr, x = c + dc;
                if (y >= 0 && y < rows && x >= 0 && x < cols && !settled[y][x]) {
                    int rise = abs(heights[y][x] - heights[r][c]);
                    heap.push({max(effort, rise), y, x});
                }
            }
        }
    }

private:
    static constexpr int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
};
