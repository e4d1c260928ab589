class Solution {
public:
    vector<vector<int>> pacificAtlantic(vector<vector<int>>& heights) {
        int rows = heights.size(), cols = heights[0].size();
        vector<vector<bool>> pacific(rows, vector<bool>(cols));
        vector<vector<bool>> atlantic(rows, vector<bool>(cols));
        for (int r = 0; r < rows; r++) {
            climb(heights, r, 0, pacific);
            climb(heights, r, cols - 1, atlantic);
        }
        for (int c = 0; c < cols; c++) {
            climb(heights, 0, c, pacific);
            climb(heights, rows - 1, c, atlantic);
        }
        vector<vector<int>> both;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (pacific[r][c] && atlantic[r][c]) both.push_back({r, c});
            }
        }
        return both;
    }

private:
    static constexpr int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    void climb(vector<vector<int>>& heights, int r, int c, vector<vector<bool>>& reached) {
        reached[r][c] = true;
        for (auto [dr, dc] : STEPS) {
            int y = r + dr, x = c + dc;
            if (y < 0 || y >= heights.size() || x < 0 || x >= heights[0].size()) continue;
            // Uphill, against the flow.
            if (!reached[y][x] && heights[y][x] >= heights[r][c]) {
                climb(heights, y, x, reached);
            }
        }
    }
};
