var minCostClimbingStairs = function (cost) {
    let twoBack = cost[0];
    let oneBack = cost[1];
    for (let i = 2; i < cost.length; i++) {
        const here = cost[i] + Math.min(twoBack, oneBack);
        twoBack = oneBack;
        oneBack = here;
    }
    return Math.min(twoBack, oneBack); // the top is in reach of both
};
