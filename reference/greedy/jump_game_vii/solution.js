var canReach = function (s, minJump, maxJump) {
    const n = s.length;
    const reached = new Array(n).fill(false);
    reached[0] = true;
    let starts = 0; // reached places from i - maxJump to i - minJump
    for (let i = 1; i < n; i++) {
        if (i >= minJump && reached[i - minJump]) starts++;
        if (i > maxJump && reached[i - maxJump - 1]) starts--;
        reached[i] = starts > 0 && s[i] === '0';
    }
    return reached[n - 1];
};
