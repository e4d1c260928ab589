class Solution {
    private final Map<String, Map<String, Double>> links = new HashMap<>();

    public double[] calcEquation(
        List<List<String>> equations, double[] values, List<List<String>> queries) {
        for (int i = 0; i < values.length; i++) {
            String a = equations.get(i).get(0), b = equations.get(i).get(1);
            links.computeIfAbsent(a, absent -> new HashMap<>()).put(b, values[i]);
            links.computeIfAbsent(b, absent -> new HashMap<>()).put(a, 1.0 / values[i]);
        }
        double[] answers = new double[queries.size()];
        for (int i = 0; i < queries.size(); i++) {
            answers[i] = divide(queries.get(i).get(0), queries.get(i).get(1));
        }
        return answers;
    }

    private double divide(String top, String bottom) {
        if (!links.containsKey(top)) return -1;
        // Top divided by each name that is reached.
        Map<String, Double> ratios = new HashMap<>();
        ratios.put(top, 1.0);
        Deque<String> waiting = new ArrayDeque<>();
        waiting.push(top);
        while (!waiting.isEmpty()) {
            String name = waiting.pop();
            if (name.equals(bottom)) return ratios.get(name);
            for (var link : links.get(name).entrySet()) {
                if (ratios.containsKey(link.getKey())) continue;
                ratios.put(link.getKey(), ratios.get(name) * link.getValue());
                waiting.push(link.getKey());
            }
        }
        return -1;
    }
}
