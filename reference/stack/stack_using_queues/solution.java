class MyStack {
    private final Queue<Integer> values = new ArrayDeque<>(); // the newest is at the front

    public void push(int x) {
        values.add(x);
        for (int i = 1; i < values.size(); i++) values.add(values.remove());
    }

    public int pop() {
        return values.remove();
    }

    public int top() {
        return values.peek();
    }

    public boolean empty() {
        return values.isEmpty();
    }
}
