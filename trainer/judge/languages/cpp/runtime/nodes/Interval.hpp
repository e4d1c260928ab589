struct Interval {
    int start, end;
    Interval() : start(0), end(0) {}
    Interval(int start, int end) : start(start), end(end) {}
};
