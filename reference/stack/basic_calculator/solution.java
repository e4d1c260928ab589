class Solution {
    public int calculate(String s) {
        Deque<int[]> outer = new ArrayDeque<>();
        int total = 0, sign = 1, number = 0;
        for (char symbol : s.toCharArray()) {
            if (Character.isDigit(symbol)) {
                number = number * 10 + (symbol - '0');
            } else if (symbol == '+' || symbol == '-') {
                total += sign * number;
                sign = symbol == '+' ? 1 : -1;
                number = 0;
            } else if (symbol == '(') {
                outer.push(new int[] {total, sign});
                total = 0;
                sign = 1;
            } else if (symbol == ')') {
                number = total + sign * number; // the group now acts as one number
                total = outer.peek()[0];
                sign = outer.pop()[1];
            }
        }
        return total + sign * number;
    }
}
