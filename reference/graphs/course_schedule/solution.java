class Solution {
    public boolean canFinish(int numCourses, int[][] prerequisites) {
        List<List<Integer>> unlocks = new ArrayList<>();
        for (int i = 0; i < numCourses; i++) unlocks.add(new ArrayList<>());
        int[] waiting = new int[numCourses];
        for (int[] rule : prerequisites) {
            int course = rule[0], needed = rule[1];
            unlocks.get(needed).add(course);
            waiting[course]++;
        }
        Deque<Integer> ready = new ArrayDeque<>();
        for (int course = 0; course < numCourses; course++) {
            if (waiting[course] == 0) ready.push(course);
        }
        int finished = 0;
        while (!ready.isEmpty()) {
            int course = ready.pop();
            finished++;
            for (int later : unlocks.get(course)) {
                if (--waiting[later] == 0) ready.push(later);
            }
        }
        return finished == numCourses;
    }
}
