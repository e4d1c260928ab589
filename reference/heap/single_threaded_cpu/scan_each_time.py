class Solution:
    def getOrder(self, tasks: list[list[int]]) -> list[int]:
        left = set(range(len(tasks)))
        order = []
        time = 0
        while left:
            time, duration, i = min((max(time, tasks[i][0]), tasks[i][1], i) for i in left)
            left.remove(i)
            time += duration
            order.append(i)
        return order
