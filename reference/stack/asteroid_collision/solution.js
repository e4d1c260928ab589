var asteroidCollision = function (asteroids) {
    const left = []; // a stack
    for (const asteroid of asteroids) {
        let alive = true;
        while (alive && asteroid < 0 && left.length > 0 && left.at(-1) > 0) {
            const size = left.at(-1);
            if (size <= -asteroid) left.pop();
            if (size >= -asteroid) alive = false;
        }
        if (alive) left.push(asteroid);
    }
    return left;
};
