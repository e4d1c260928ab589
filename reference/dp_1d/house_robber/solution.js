var rob = function (nums) {
    let twoBack = 0;
    let oneBack = 0;
    for (const money of nums) {
        const here = Math.max(oneBack, twoBack + money);
        twoBack = oneBack;
        oneBack = here;
    }
    return oneBack;
};
