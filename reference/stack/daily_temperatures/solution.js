var dailyTemperatures = function (temperatures) {
    const waits = new Array(temperatures.length).fill(0);
    const waiting = []; // days that have not yet seen a warmer one
    for (let day = 0; day < temperatures.length; day++) {
        while (waiting.length > 0 && temperatures[waiting.at(-1)] < temperatures[day]) {
            const earlier = waiting.pop();
            waits[earlier] = day - earlier;
        }
        waiting.push(day);
    }
    return waits;
};
