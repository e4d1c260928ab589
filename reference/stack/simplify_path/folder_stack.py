class Solution:
    def simplifyPath(self, path: str) -> str:
        folders: list[str] = []
        for step in path.split("/"):
            if step == "..":
                if folders:
                    folders.pop()
            elif step not in ("", "."):
                folders.append(step)
        return "/" + "/".join(folders)
