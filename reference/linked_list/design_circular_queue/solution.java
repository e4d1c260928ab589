class MyCircularQueue {
    private int[] slots;
    private int front = 0, count = 0;

    public MyCircularQueue(int k) {
        slots = new int[k];
    }

    public boolean enQueue(int value) {
        if (isFull()) return false;
        slots[(front + count) % slots.length] = value;
        count++;
        return true;
    }

    public boolean deQueue() {
        if (isEmpty()) return false;
        front = (front + 1) % slots.length;
        count--;
        return true;
    }

    public int Front() {
        return isEmpty() ? -1 : slots[front];
    }

    public int Rear() {
        return isEmpty() ? -1 : slots[(front + count - 1) % slots.length];
    }

    public boolean isEmpty() {
        return count == 0;
    }

    public boolean isFull() {
        return count == slots.length;
    }
}
