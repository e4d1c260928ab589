var reorganizeString = function (s) {
    const counts = new Map();
    for (const letter of s) counts.set(letter, (counts.get(letter) ?? 0) + 1);
    const heap = new MaxPriorityQueue(([, count]) => count);
    for (const entry of counts) heap.enqueue(entry);
    let letters = '';
    let resting = null; // the letter just used, if any of it is left
    while (!heap.isEmpty()) {
        const [letter, count] = heap.dequeue();
        letters += letter;
        if (resting) heap.enqueue(resting);
        resting = count > 1 ? [letter, count - 1] : null;
    }
    return resting ? '' : letters;
};
