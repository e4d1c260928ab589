class Solution {
    public List<String> generateParenthesis(int n) {
        List<String> found = new ArrayList<>();
        write(n, 0, 0, new StringBuilder(), found);
        return found;
    }

    private void write(int n, int opened, int closed, StringBuilder path, List<String> found) {
        if (closed == n) {
            found.add(path.toString());
            return;
        }
        if (opened < n) {
            write(n, opened + 1, closed, path.append('('), found);
            path.setLength(path.length() - 1);
        }
        if (closed < opened) { // there must be one to close
            write(n, opened, closed + 1, path.append(')'), found);
            path.setLength(path.length() - 1);
        }
    }
}
