class DetectSquares {
    constructor() {
        this.points = new Map(); // by "x,y", since arrays are equal only to themselves
    }

    add([x, y]) {
        this.points.set(`${x},${y}`, { x, y, copies: this.copiesAt(x, y) + 1 });
    }

    count([qx, qy]) {
        let total = 0;
        for (const { x, y, copies } of this.points.values()) {
            if (x !== qx && Math.abs(x - qx) === Math.abs(y - qy)) {
                // On a diagonal, and not here.
                total += copies * this.copiesAt(x, qy) * this.copiesAt(qx, y);
            }
        }
        return total;
    }

    copiesAt(x, y) {
        return this.points.get(`${x},${y}`)?.copies ?? 0;
    }
}
