class DetectSquares {
public:
    void add(vector<int> point) {
        copies[{point[0], point[1]}]++;
    }

    int count(vector<int> point) {
        int qx = point[0], qy = point[1];
        int total = 0;
        for (auto& [corner, times] : copies) {
            auto [x, y] = corner;
            if (x != qx && abs(x - qx) == abs(y - qy)) { // on a diagonal, and not here
                total += times * copiesAt(x, qy) * copiesAt(qx, y);
            }
        }
        return total;
    }

private:
    map<pair<int, int>, int> copies;

    int copiesAt(int x, int y) {
        auto found = copies.find({x, y}); // [] would add the point
        return found == copies.end() ? 0 : found->second;
    }
};
