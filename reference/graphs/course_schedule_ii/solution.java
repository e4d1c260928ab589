class Solution {
    public int[] findOrder(int numCourses, int[][] prerequisites) {
        List<List<Integer>> unlocks = new ArrayList<>();
        for (int i = 0; i < numCourses; i++) unlocks.add(new ArrayList<>());
        int[] waiting = new int[numCourses];
        for (int[] rule : prerequisites) {
            int course = rule[0], needed = rule[1];
            unlocks.get(needed).add(course);
            waiting[course]++;
        }
        Queue<Integer> ready = new ArrayDeque<>();
        for (int course = 0; course < numCourses; course++) {
            if (waiting[course] == 0) ready.add(course);
        }
        List<Integer> order = new ArrayList<>();
        while (!ready.isEmpty()) {
            int course = ready.remove();
            order.add(course);
            for (int later : unlocks.get(course)) {
                if (--waiting[later] == 0) ready.add(later);
            }
        }
        if (order.size() < numCourses) return new int[0]; // the rest wait on a cycle
        return order.stream().mapToInt(Integer::intValue).toArray();
    }
}
