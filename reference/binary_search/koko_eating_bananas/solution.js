var minEatingSpeed = function (piles, h) {
    let low = 1;
    let high = Math.max(...piles);
    while (low < high) {
        const speed = low + Math.floor((high - low) / 2);
        let hours = 0;
        for (const pile of piles) hours += Math.ceil(pile / speed); // rounds up
        if (hours <= h) high = speed;
        else low = speed + 1;
    }
    return low;
};
