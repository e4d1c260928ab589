var majorityElement = function (nums) {
    let first = 0;
    let second = 1;
    let firstVotes = 0;
    let secondVotes = 0;
    for (const value of nums) {
        if (value === first) {
            firstVotes++;
        } else if (value === second) {
            secondVotes++;
        } else if (firstVotes === 0) {
            first = value;
            firstVotes = 1;
        } else if (secondVotes === 0) {
            second = value;
            secondVotes = 1;
        } else {
            firstVotes--;
            secondVotes--;
        }
    }
    const found = [];
    for (const candidate of [first, second]) {
        let count = 0;
        for (const value of nums) {
            if (value === candidate) count++;
        }
        if (3 * count > nums.length) found.push(candidate);
    }
    return found;
};
