var guessNumber = function (n) {
    let low = 1;
    let high = n;
    while (low <= high) {
        const mid = low + Math.floor((high - low) / 2); // low + high can pass 32 bits
        const reply = guess(mid);
        if (reply === 0) return mid;
        if (reply < 0) high = mid - 1;
        else low = mid + 1;
    }
    return -1;
};
