var isHappy = function (n) {
    function step(number) {
        let total = 0;
        while (number > 0) {
            const digit = number % 10;
            total += digit * digit;
            number = Math.floor(number / 10);
        }
        return total;
    }

    const seen = new Set();
    while (!seen.has(n)) {
        seen.add(n);
        n = step(n);
    }
    return n === 1; // 1 leads to itself, so it is the number that repeats
};
