class Solution:
    def simplifyPath(self, path: str) -> str:
        kept = []
        to_skip = 0
        for step in reversed(path.split("/")):
            if step in ("", "."):
                continue
            if step == "..":
                to_skip += 1
            elif to_skip > 0:
                to_skip -= 1
            else:
                kept.append(step)
        return "/" + "/".join(reversed(kept))
