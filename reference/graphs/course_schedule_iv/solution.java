class Solution {
    public List<Boolean> checkIfPrerequisite(
        int numCourses, int[][] prerequisites, int[][] queries) {
        List<List<Integer>> unlocks = new ArrayList<>();
        for (int i = 0; i < numCourses; i++) unlocks.add(new ArrayList<>());
        int[] waiting = new int[numCourses];
        for (int[] rule : prerequisites) {
            int a = rule[0], b = rule[1];
            unlocks.get(a).add(b);
            waiting[b]++;
        }
        Queue<Integer> ready = new ArrayDeque<>();
        for (int course = 0; course < numCourses; course++) {
            if (waiting[course] == 0) ready.add(course);
        }
        boolean[][] needs = new boolean[numCourses][numCourses];
        while (!ready.isEmpty()) {
            int course = ready.remove();
            for (int later : unlocks.get(course)) {
                needs[later][course] = true;
                for (int other = 0; other < numCourses; other++) {
                    if (needs[course][other]) needs[later][other] = true;
                }
                if (--waiting[later] == 0) ready.add(later);
            }
        }
        List<Boolean> answers = new ArrayList<>();
        for (int[] query : queries) {
            int u = query[0], v = query[1];
            answers.add(needs[v][u]);
        }
        return answers;
    }
}
