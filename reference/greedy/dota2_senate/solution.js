var predictPartyVictory = function (senate) {
    const n = senate.length;
    const radiant = new Queue();
    const dire = new Queue();
    for (let i = 0; i < n; i++) {
        if (senate[i] === 'R') radiant.enqueue(i);
        else dire.enqueue(i);
    }
    while (!radiant.isEmpty() && !dire.isEmpty()) {
        const r = radiant.dequeue();
        const d = dire.dequeue();
        if (r < d) radiant.enqueue(r + n);
        else dire.enqueue(d + n);
    }
    return dire.isEmpty() ? 'Radiant' : 'Dire';
};
