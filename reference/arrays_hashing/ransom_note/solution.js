var canConstruct = function (ransomNote, magazine) {
    const stock = new Map();
    for (const letter of magazine) stock.set(letter, (stock.get(letter) ?? 0) + 1);
    for (const letter of ransomNote) {
        if ((stock.get(letter) ?? 0) === 0) return false;
        stock.set(letter, (stock.get(letter) ?? 0) - 1);
    }
    return true;
};
