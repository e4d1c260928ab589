package supplied;

public class Interval {
    public int start, end;
    public Interval() {}
    public Interval(int start, int end) { this.start = start; this.end = end; }
}
