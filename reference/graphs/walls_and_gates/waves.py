class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        cells = [(r, c) for r in range(len(rooms)) for c in range(len(rooms[0]))]
        unreached = {(r, c) for r, c in cells if rooms[r][c] > 0}
        wave = {(r, c) for r, c in cells if rooms[r][c] == 0}
        steps = 0
        while wave:
            steps += 1
            around = set()
            for r, c in wave:
                around |= {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
            wave = around & unreached
            unreached -= wave
            for r, c in wave:
                rooms[r][c] = steps
