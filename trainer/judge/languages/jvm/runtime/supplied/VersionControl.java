package supplied;

public class VersionControl {
    private static int firstBad;

    public boolean isBadVersion(int version) {
        return version >= firstBad;
    }

    /** Kotlin's usual form overrides it. */
    public int firstBadVersion(int n) {
        throw new UnsupportedOperationException();
    }
}
