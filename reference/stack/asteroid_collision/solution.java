class Solution {
    public int[] asteroidCollision(int[] asteroids) {
        List<Integer> left = new ArrayList<>(); // a stack
        for (int asteroid : asteroids) {
            boolean alive = true;
            while (
                alive && asteroid < 0 && !left.isEmpty() && left.get(left.size() - 1) > 0) {
                int size = left.get(left.size() - 1);
                if (size <= -asteroid) left.remove(left.size() - 1);
                if (size >= -asteroid) alive = false;
            }
            if (alive) left.add(asteroid);
        }
        return left.stream().mapToInt(Integer::intValue).toArray();
    }
}
