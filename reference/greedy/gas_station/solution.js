var canCompleteCircuit = function (gas, cost) {
    let start = 0;
    let tank = 0;
    let total = 0;
    for (let i = 0; i < gas.length; i++) {
        total += gas[i] - cost[i];
        tank += gas[i] - cost[i];
        if (tank < 0) {
            start = i + 1; // no station since the old start can do better
            tank = 0;
        }
    }
    return total < 0 ? -1 : start;
};
