var carFleet = function (target, position, speed) {
    const cars = [];
    for (let i = 0; i < position.length; i++) cars.push([position[i], speed[i]]);
    cars.sort((a, b) => a[0] - b[0]);
    const fleets = [];
    for (const [start, pace] of cars) {
        const time = (target - start) / pace;
        // They catch this car.
        while (fleets.length > 0 && fleets.at(-1) <= time) fleets.pop();
        fleets.push(time);
    }
    return fleets.length;
};
