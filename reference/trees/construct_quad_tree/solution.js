var construct = function (grid) {
    function build(top, left, size) {
        if (size === 1) return new Node(grid[top][left] === 1, true);
        const half = Math.floor(size / 2);
        const parts = [
            build(top, left, half),
            build(top, left + half, half),
            build(top + half, left, half),
            build(top + half, left + half, half),
        ];
        for (const part of parts) {
            if (!part.isLeaf || part.val !== parts[0].val) {
                return new Node(true, false, parts[0], parts[1], parts[2], parts[3]);
            }
        }
        return new Node(parts[0].val, true);
    }

    return build(0, 0, grid.length);
};
