class Solution {
public:
    vector<vector<int>> floodFill(vector<vector<int>>& image, int sr, int sc, int color) {
        int old = image[sr][sc];
        // Else paint cannot serve as the mark.
        if (old != color) paint(image, old, color, sr, sc);
        return image;
    }

private:
    void paint(vector<vector<int>>& image, int old, int color, int r, int c) {
        if (r < 0 || r >= image.size() || c < 0 || c >= image[0].size()) return;
        if (image[r][c] != old) return;
        image[r][c] = color;
        paint(image, old, color, r - 1, c);
        paint(image, old, color, r + 1, c);
        paint(image, old, color, r, c - 1);
        paint(image, old, color, r, c + 1);
    }
};
