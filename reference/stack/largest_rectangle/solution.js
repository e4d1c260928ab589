var largestRectangleArea = function (heights) {
    let best = 0;
    const rising = [];
    for (let i = 0; i <= heights.length; i++) {
        const height = i < heights.length ? heights[i] : 0; // the 0 ends every rectangle
        while (rising.length > 0 && heights[rising.at(-1)] > height) {
            const top = heights[rising.pop()];
            const left = rising.length === 0 ? 0 : rising.at(-1) + 1;
            best = Math.max(best, top * (i - left));
        }
        rising.push(i);
    }
    return best;
};
