class Solution {
    public int getSum(int a, int b) {
        while (b != 0) {
            int carry = (a & b) << 1; // a carry out of bit 31 is lost
            a ^= b;
            b = carry;
        }
        return a;
    }
}
