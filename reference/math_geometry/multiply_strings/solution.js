var multiply = function (num1, num2) {
    const m = num1.length;
    const n = num2.length;
    const places = new Array(m + n).fill(0); // the units come first
    for (let i = 0; i < m; i++) {
        for (let j = 0; j < n; j++) {
            places[i + j] += Number(num1[m - 1 - i]) * Number(num2[n - 1 - j]);
        }
    }
    for (let k = 0; k < m + n - 1; k++) {
        places[k + 1] += Math.floor(places[k] / 10);
        places[k] %= 10;
    }
    let top = m + n - 1;
    while (top > 0 && places[top] === 0) top--;
    const product = [];
    for (let k = top; k >= 0; k--) product.push(places[k]);
    return product.join('');
};
