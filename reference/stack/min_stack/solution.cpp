class MinStack {
public:
    void push(int val) {
        int least = entries.empty() ? val : min(val, getMin());
        entries.push({val, least});
    }

    void pop() {
        entries.pop();
    }

    int top() {
        return entries.top().first;
    }

    int getMin() {
        return entries.top().second;
    }

private:
    stack<pair<int, int>> entries; // a value, and the least up to it
};
