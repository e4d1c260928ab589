var findMaximizedCapital = function (k, w, profits, capital) {
    const locked = [];
    for (let i = 0; i < profits.length; i++) locked.push([capital[i], profits[i]]);
    locked.sort((a, b) => a[0] - b[0]);
    const openProfits = new MaxPriorityQueue();
    let next = 0;
    for (let done = 0; done < k; done++) {
        while (next < locked.length && locked[next][0] <= w) {
            openProfits.enqueue(locked[next++][1]);
        }
        if (openProfits.isEmpty()) break;
        w += openProfits.dequeue();
    }
    return w;
};
