class StockSpanner {
    constructor() {
        this.days = []; // a price and its span; prices fall toward the top
    }

    next(price) {
        let span = 1;
        while (this.days.length > 0 && this.days.at(-1)[0] <= price) {
            span += this.days.pop()[1];
        }
        this.days.push([price, span]);
        return span;
    }
}
