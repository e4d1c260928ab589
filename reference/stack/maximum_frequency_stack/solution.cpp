class FreqStack {
public:
    void push(int val) {
        counts[val]++;
        if (counts[val] > levels.size()) levels.push_back({});
        levels[counts[val] - 1].push_back(val);
    }

    int pop() {
        auto& top = levels[levels.size() - 1];
        int val = top.back();
        top.pop_back();
        if (top.empty()) levels.pop_back();
        counts[val]--;
        return val;
    }

private:
    unordered_map<int, int> counts;
    vector<vector<int>> levels; // first copies, second copies…
};
