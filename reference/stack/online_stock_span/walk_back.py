class StockSpanner:
    def __init__(self) -> None:
        self.prices: list[int] = []

    def next(self, price: int) -> int:
        self.prices.append(price)
        span = 1
        while span < len(self.prices) and self.prices[-1 - span] <= price:
            span += 1
        return span
