class MyCircularQueue {
public:
    MyCircularQueue(int k) {
        slots = vector<int>(k);
    }

    bool enQueue(int value) {
        if (isFull()) return false;
        slots[(front + count) % slots.size()] = value;
        count++;
        return true;
    }

    bool deQueue() {
        if (isEmpty()) return false;
        front = (front + 1) % slots.size();
        count--;
        return true;
    }

    int Front() {
        return isEmpty() ? -1 : slots[front];
    }

    int Rear() {
        return isEmpty() ? -1 : slots[(front + count - 1) % slots.size()];
    }

    bool isEmpty() {
        return count == 0;
    }

    bool isFull() {
        return count == slots.size();
    }

private:
    vector<int> slots;
    int front = 0, count = 0;
};
