class Solution {
    public int carFleet(int target, int[] position, int[] speed) {
        List<int[]> cars = new ArrayList<>();
        for (int i = 0; i < position.length; i++) {
            cars.add(new int[] {position[i], speed[i]});
        }
        cars.sort(Comparator.comparingInt(each -> each[0]));
        Deque<Double> fleets = new ArrayDeque<>();
        for (int[] car : cars) {
            int start = car[0], pace = car[1];
            double time = (double) (target - start) / pace;
            // They catch this car.
            while (!fleets.isEmpty() && fleets.peek() <= time) fleets.pop();
            fleets.push(time);
        }
        return fleets.size();
    }
}
