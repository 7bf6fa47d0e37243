package ladders;

/** Counts the steps of an edited solution, so that one which hangs can be cut short. */
public final class Steps {
    public static int left;

    private Steps() {}

    public static void ladders_step() {
        if (--left < 0) {
            throw new Error("out of steps");
        }
    }
}
