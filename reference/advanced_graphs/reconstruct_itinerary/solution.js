var findItinerary = function (tickets) {
    const exits = new Map();
    for (const [source, target] of tickets) {
        if (!exits.has(source)) exits.set(source, []);
        exits.get(source).push(target);
    }
    for (const targets of exits.values()) targets.sort().reverse(); // the smallest is last
    const route = [];

    function visit(airport) {
        const targets = exits.get(airport) ?? [];
        while (targets.length > 0) visit(targets.pop());
        route.push(airport); // only once no ticket leaves from here
    }

    visit('JFK');
    return route.reverse();
};
