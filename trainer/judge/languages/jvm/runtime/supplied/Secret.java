package supplied;

/** The numbers behind an API. Reading one is a call, and a budget of 0 is no limit. */
public final class Secret implements MountainArray {
    private static int[] values;
    private static int budget, calls;

    private static final class TooManyCalls extends Error {
        TooManyCalls(String name) {
            super(name + " may be called at most " + budget + " times");
        }
    }

    public Secret(int[] values, int budget) {
        Secret.values = values;
        Secret.budget = budget;
        calls = 0;
    }

    static int read(String name, int index) {
        if (budget > 0 && ++calls > budget) throw new TooManyCalls(name);
        return values[index];
    }

    @Override
    public int get(int index) {
        return read("get", index);
    }

    @Override
    public int length() {
        return values.length;
    }
}
