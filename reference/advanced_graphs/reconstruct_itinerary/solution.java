class Solution {
    private final Map<String, PriorityQueue<String>> exits = new HashMap<>();
    private final LinkedList<String> route = new LinkedList<>();

    public List<String> findItinerary(List<List<String>> tickets) {
        for (List<String> ticket : tickets) {
            exits.computeIfAbsent(ticket.get(0), absent -> new PriorityQueue<>())
                .add(ticket.get(1));
        }
        visit("JFK");
        return route;
    }

    private void visit(String airport) {
        PriorityQueue<String> targets = exits.get(airport);
        while (targets != null && !targets.isEmpty()) visit(targets.remove());
        route.addFirst(airport); // only once no ticket leaves from here
    }
}
