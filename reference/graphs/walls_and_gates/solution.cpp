class Solution {
public:
    void wallsAndGates(vector<vector<int>>& rooms) {
        int empty = INT_MAX;
        int rows = rooms.size(), cols = rooms[0].size();
        queue<pair<int, int>> waiting;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (rooms[r][c] == 0) waiting.push({r, c});
            }
        }
        while (!waiting.empty()) {
            auto [r, c] = waiting.front();
            waiting.pop();
            for (auto [dr, dc] : STEPS) {
                int y = r + dr, x = c + dc;
                if (y >= 0 && y < rows && x >= 0 && x < cols && rooms[y][x] == empty) {
                    rooms[y][x] = rooms[r][c] + 1; // the distance is also the mark
                    waiting.push({y, x});
                }
            }
        }
    }

private:
    static constexpr int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
};
