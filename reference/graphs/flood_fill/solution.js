var floodFill = function (image, sr, sc, color) {
    const old = image[sr][sc];

    function paint(r, c) {
        if (r < 0 || r >= image.length || c < 0 || c >= image[0].length) return;
        if (image[r][c] !== old) return;
        image[r][c] = color;
        paint(r - 1, c);
        paint(r + 1, c);
        paint(r, c - 1);
        paint(r, c + 1);
    }

    if (old !== color) paint(sr, sc); // else paint cannot serve as the mark
    return image;
};
