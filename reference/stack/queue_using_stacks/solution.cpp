class MyQueue {
public:
    void push(int x) {
        inbox.push(x);
    }

    int pop() {
        int oldest = peek();
        outbox.pop();
        return oldest;
    }

    int peek() {
        refill();
        return outbox.top();
    }

    bool empty() {
        return inbox.empty() && outbox.empty();
    }

private:
    stack<int> inbox, outbox;

    void refill() {
        if (!outbox.empty()) return; // any sooner, and newer values would cover older ones
        while (!inbox.empty()) {
            outbox.push(inbox.top());
            inbox.pop();
        }
    }
};
