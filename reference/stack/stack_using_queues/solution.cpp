class MyStack {
public:
    void push(int x) {
        values.push(x);
        for (int i = 1; i < values.size(); i++) {
            values.push(values.front());
            values.pop();
        }
    }

    int pop() {
        int newest = values.front();
        values.pop();
        return newest;
    }

    int top() {
        return values.front();
    }

    bool empty() {
        return values.empty();
    }

private:
    queue<int> values; // the newest is at the front
};
