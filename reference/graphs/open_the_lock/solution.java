class Solution {
    public int openLock(String[] deadends, String target) {
        Set<String> seen = new HashSet<>(List.of(deadends)); // a dead end counts as visited
        if (seen.contains("0000")) return -1;
        seen.add("0000");
        Queue<String> codes = new ArrayDeque<>();
        codes.add("0000");
        for (int moves = 0; !codes.isEmpty(); moves++) {
            for (int count = codes.size(); count > 0; count--) {
                String code = codes.remove();
                if (code.equals(target)) return moves;
                for (int wheel = 0; wheel < 4; wheel++) {
                    for (int step : new int[] {1, 9}) {
                        int digit = (code.charAt(wheel) - '0' + step) % 10;
                        String turned =
                            code.substring(0, wheel) + digit + code.substring(wheel + 1);
                        if (seen.contains(turned)) continue;
                        seen.add(turned);
                        codes.add(turned);
                    }
                }
            }
        }
        return -1;
    }
}
