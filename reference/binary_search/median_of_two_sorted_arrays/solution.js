var findMedianSortedArrays = function (nums1, nums2) {
    // The shorter comes first, so that every cut of it has a partner.
    if (nums1.length > nums2.length) return findMedianSortedArrays(nums2, nums1);
    const total = nums1.length + nums2.length;
    let low = 0;
    let high = nums1.length;
    while (true) {
        const i = Math.floor((low + high) / 2);
        const j = Math.floor(total / 2) - i;
        const left1 = i > 0 ? nums1[i - 1] : -Infinity;
        const left2 = j > 0 ? nums2[j - 1] : -Infinity;
        const right1 = i < nums1.length ? nums1[i] : Infinity;
        const right2 = j < nums2.length ? nums2[j] : Infinity;
        if (left1 > right2) high = i - 1;
        else if (left2 > right1) low = i + 1;
        else if (total % 2 === 1) return Math.min(right1, right2);
        else return (Math.max(left1, left2) + Math.min(right1, right2)) / 2.0;
    }
};
