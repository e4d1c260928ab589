var openLock = function (deadends, target) {
    const seen = new Set(deadends); // a dead end counts as visited
    if (seen.has('0000')) return -1;
    seen.add('0000');
    const codes = new Queue();
    codes.enqueue('0000');
    for (let moves = 0; !codes.isEmpty(); moves++) {
        for (let count = codes.size(); count > 0; count--) {
            const code = codes.dequeue();
            if (code === target) return moves;
            for (let wheel = 0; wheel < 4; wheel++) {
                for (const step of [1, 9]) {
                    const digit = (Number(code[wheel]) + step) % 10;
                    const turned = code.slice(0, wheel) + digit + code.slice(wheel + 1);
                    if (seen.has(turned)) continue;
                    seen.add(turned);
                    codes.enqueue(turned);
                }
            }
        }
    }
    return -1;
};
