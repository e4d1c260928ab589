class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        found: list[str] = []
        path: list[str] = []

        def write(opened: int, closed: int) -> None:
            if closed == n:
                found.append("".join(path))
                return
            if opened < n:
                path.append("(")
                write(opened + 1, closed)
                path.pop()
            if closed < opened:  # there must be one to close
                path.append(")")
                write(opened, closed + 1)
                path.pop()

        write(0, 0)
        return found
