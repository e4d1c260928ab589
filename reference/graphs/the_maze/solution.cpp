class Solution {
public:
    bool hasPath(vector<vector<int>>& maze, vector<int>& start, vector<int>& destination) {
        const int rows = maze.size(), cols = maze[0].size();
        auto isOpen = [&](int r, int c) {
            return r >= 0 && r < rows && c >= 0 && c < cols && maze[r][c] == 0;
        };
        vector<vector<bool>> seen(rows, vector<bool>(cols));
        seen[start[0]][start[1]] = true;
        queue<pair<int, int>> stops;
        stops.emplace(start[0], start[1]);
        while (!stops.empty()) {
            auto stop = stops.front();  // a copy: a reference would not survive the pop
            stops.pop();
            if (stop == pair(destination[0], destination[1])) return true;
            for (auto [dr, dc] : {pair(1, 0), pair(-1, 0), pair(0, 1), pair(0, -1)}) {
                auto [r, c] = stop;
                while (isOpen(r + dr, c + dc)) {
                    r += dr;
                    c += dc;
                }
                if (!seen[r][c]) {
                    seen[r][c] = true;
                    stops.emplace(r, c);
                }
            }
        }
        return false;
    }
};
