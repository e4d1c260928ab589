var longestDiverseString = function (a, b, c) {
    const heap = new MaxPriorityQueue((stock) => stock.count);
    for (const [letter, count] of Object.entries({ a, b, c })) {
        if (count > 0) heap.enqueue({ letter, count });
    }
    const letters = [];
    while (!heap.isEmpty()) {
        let top = heap.dequeue();
        if (letters.at(-1) === top.letter && letters.at(-2) === top.letter) {
            if (heap.isEmpty()) break;
            const second = heap.dequeue();
            heap.enqueue(top);
            top = second;
        }
        letters.push(top.letter);
        if (--top.count > 0) heap.enqueue(top);
    }
    return letters.join('');
};
