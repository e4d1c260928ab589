var isNStraightHand = function (hand, groupSize) {
    const left = new Map();
    for (const card of hand) left.set(card, (left.get(card) ?? 0) + 1);
    hand.sort((a, b) => a - b);
    for (const first of hand) {
        if (left.get(first) === 0) continue;
        for (let card = first; card < first + groupSize; card++) {
            if ((left.get(card) ?? 0) === 0) return false;
            left.set(card, (left.get(card) ?? 0) - 1);
        }
    }
    return true;
};
