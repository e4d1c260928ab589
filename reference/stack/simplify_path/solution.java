class Solution {
    public String simplifyPath(String path) {
        Deque<String> folders = new ArrayDeque<>();
        for (String step : path.split("/")) {
            if (step.equals("..")) folders.pollLast();
            else if (!step.isEmpty() && !step.equals(".")) folders.addLast(step);
        }
        return "/" + String.join("/", folders);
    }
}
