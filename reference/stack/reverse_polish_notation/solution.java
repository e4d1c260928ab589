class Solution {
    public int evalRPN(String[] tokens) {
        Deque<Integer> values = new ArrayDeque<>();
        for (String token : tokens) {
            if (token.length() > 1 || Character.isDigit(token.charAt(0))) {
                values.push(Integer.parseInt(token));
                continue;
            }
            int right = values.pop();
            int left = values.pop();
            if (token.equals("+")) values.push(left + right);
            else if (token.equals("-")) values.push(left - right);
            else if (token.equals("*")) values.push(left * right);
            else values.push(left / right); // toward zero
        }
        return values.peek();
    }
}
