class Solution {
    public int findInMountainArray(int target, MountainArray mountainArr) {
        int last = mountainArr.length() - 1;
        int low = 0, high = last;
        while (low < high) {
            int mid = (low + high) / 2;
            if (mountainArr.get(mid) < mountainArr.get(mid + 1)) low = mid + 1;
            else high = mid;
        }
        int peak = low;
        int index = search(target, mountainArr, 0, peak, true);
        return index >= 0 ? index : search(target, mountainArr, peak + 1, last, false);
    }

    private int search(
        int target, MountainArray mountainArr, int low, int high, boolean rising) {
        while (low <= high) {
            int mid = (low + high) / 2;
            int value = mountainArr.get(mid);
            if (value == target) return mid;
            if (rising ? value < target : value > target) low = mid + 1;
            else high = mid - 1;
        }
        return -1;
    }
}
