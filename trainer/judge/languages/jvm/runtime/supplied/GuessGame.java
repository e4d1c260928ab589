package supplied;

public class GuessGame {
    public int guess(int num) {
        return Integer.compare(Secret.read("guess", 0), num);
    }

    /** Kotlin's usual form overrides it. */
    public int guessNumber(int n) {
        throw new UnsupportedOperationException();
    }
}
