var numRescueBoats = function (people, limit) {
    people.sort((a, b) => a - b);
    let light = 0;
    let heavy = people.length - 1;
    let boats = 0;
    while (light <= heavy) {
        if (people[light] + people[heavy] <= limit) light++;
        heavy--;
        boats++;
    }
    return boats;
};
