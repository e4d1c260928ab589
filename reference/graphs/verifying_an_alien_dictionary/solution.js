var isAlienSorted = function (words, order) {
    const rank = new Map();
    for (let place = 0; place < order.length; place++) rank.set(order[place], place);
    for (let index = 1; index < words.length; index++) {
        const first = words[index - 1];
        const second = words[index];
        const shorter = Math.min(first.length, second.length);
        let i = 0;
        while (i < shorter && first[i] === second[i]) i++;
        if (i === shorter) {
            if (first.length > second.length) return false;
        } else if (rank.get(first[i]) > rank.get(second[i])) {
            return false;
        }
    }
    return true;
};
