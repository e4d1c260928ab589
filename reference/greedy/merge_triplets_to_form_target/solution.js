var mergeTriplets = function (triplets, target) {
    const [x, y, z] = target;
    const merged = [0, 0, 0];
    for (const triplet of triplets) {
        if (triplet[0] > x || triplet[1] > y || triplet[2] > z) continue;
        for (let i = 0; i < 3; i++) merged[i] = Math.max(merged[i], triplet[i]);
    }
    return merged.every((value, i) => value === target[i]);
};
