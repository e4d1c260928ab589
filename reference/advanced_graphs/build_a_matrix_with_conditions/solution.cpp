class Solution {
public:
    vector<vector<int>> buildMatrix(int k, vector<vector<int>>& rowConditions,
                                    vector<vector<int>>& colConditions) {
        unordered_map<int, int> row = places(k, rowConditions);
        unordered_map<int, int> col = places(k, colConditions);
        if (row.size() < k || col.size() < k) return {};
        vector<vector<int>> matrix(k, vector<int>(k));
        for (int number = 1; number <= k; number++) {
            matrix[row[number]][col[number]] = number;
        }
        return matrix;
    }

private:
    unordered_map<int, int> places(int k, vector<vector<int>>& conditions) {
        vector<vector<int>> after(k + 1);
        vector<int> waiting(k + 1);
        for (auto& rule : conditions) {
            int a = rule[0], b = rule[1];
            after[a].push_back(b);
            waiting[b]++;
        }
        queue<int> ready;
        for (int number = 1; number <= k; number++) {
            if (waiting[number] == 0) ready.push(number);
        }
        unordered_map<int, int> place;
        for (int next = 0; !ready.empty(); next++) {
            int number = ready.front();
            ready.pop();
            place[number] = next;
            for (int later : after[number]) {
                if (--waiting[later] == 0) ready.push(later);
            }
        }
        return place;
    }
};
