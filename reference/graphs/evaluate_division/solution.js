var calcEquation = function (equations, values, queries) {
    const links = new Map();

    function divide(top, bottom) {
        if (!links.has(top)) return -1;
        const ratios = new Map(); // top divided by each name that is reached
        ratios.set(top, 1.0);
        const waiting = [];
        waiting.push(top);
        while (waiting.length > 0) {
            const name = waiting.pop();
            if (name === bottom) return ratios.get(name);
            for (const [other, value] of links.get(name)) {
                if (ratios.has(other)) continue;
                ratios.set(other, ratios.get(name) * value);
                waiting.push(other);
            }
        }
        return -1;
    }

    for (let i = 0; i < values.length; i++) {
        const a = equations[i][0];
        const b = equations[i][1];
        if (!links.has(a)) links.set(a, new Map());
        links.get(a).set(b, values[i]);
        if (!links.has(b)) links.set(b, new Map());
        links.get(b).set(a, 1.0 / values[i]);
    }
    const answers = new Array(queries.length).fill(0);
    for (let i = 0; i < queries.length; i++) {
        answers[i] = divide(queries[i][0], queries[i][1]);
    }
    return answers;
};
