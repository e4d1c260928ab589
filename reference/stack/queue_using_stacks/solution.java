class MyQueue {
    private final Deque<Integer> inbox = new ArrayDeque<>();
    private final Deque<Integer> outbox = new ArrayDeque<>();

    public void push(int x) {
        inbox.push(x);
    }

    public int pop() {
        refill();
        return outbox.pop();
    }

    public int peek() {
        refill();
        return outbox.peek();
    }

    public boolean empty() {
        return inbox.isEmpty() && outbox.isEmpty();
    }

    private void refill() {
        // Any sooner, and newer values would cover older ones.
        if (!outbox.isEmpty()) return;
        while (!inbox.isEmpty()) outbox.push(inbox.pop());
    }
}
