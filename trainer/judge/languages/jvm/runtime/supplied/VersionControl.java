package supplied;

public class VersionControl {
    public boolean isBadVersion(int version) {
        return version >= Secret.read("isBadVersion", 0);
    }

    /** Kotlin's usual form overrides it. */
    public int firstBadVersion(int n) {
        throw new UnsupportedOperationException();
    }
}
