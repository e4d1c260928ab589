const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

var pacificAtlantic = function (heights) {
    const rows = heights.length;
    const cols = heights[0].length;
    const pacific = Array.from({ length: rows }, () => new Array(cols).fill(false));
    const atlantic = Array.from({ length: rows }, () => new Array(cols).fill(false));

    function climb(r, c, reached) {
        reached[r][c] = true;
        for (const [dr, dc] of STEPS) {
            const y = r + dr;
            const x = c + dc;
            if (y < 0 || y >= heights.length || x < 0 || x >= heights[0].length) continue;
            // Uphill, against the flow.
            if (!reached[y][x] && heights[y][x] >= heights[r][c]) climb(y, x, reached);
        }
    }

    for (let r = 0; r < rows; r++) {
        climb(r, 0, pacific);
        climb(r, cols - 1, atlantic);
    }
    for (let c = 0; c < cols; c++) {
        climb(0, c, pacific);
        climb(rows - 1, c, atlantic);
    }
    const both = [];
    for (let r = 0; r < rows; r++) {
        for (let c = 0; c < cols; c++) {
            if (pacific[r][c] && atlantic[r][c]) both.push([r, c]);
        }
    }
    return both;
};
