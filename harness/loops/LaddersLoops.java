/**
 * Stops the first loop that goes on for too long, and names the loop that keeps it going. As an
 * interface, it can also stand in the class that a lone method is given.
 */
interface LaddersLoops {
    int LOOPS = 256;
    int LONG = 500;
    long[] NOW = {0};
    long[] ENTERED = new long[LOOPS];
    long[] TURNED = new long[LOOPS];
    long[] LATEST = new long[LOOPS];
    long[] EARLIER = new long[LOOPS];

    static void round(int loop, int rounds, int most) {
        TURNED[loop] = ++NOW[0];
        if (rounds == 1) {
            ENTERED[loop] = NOW[0];
        } else if (rounds == LONG) {
            EARLIER[loop] = LATEST[loop];
            LATEST[loop] = NOW[0];
        } else if (rounds > most) {
            int outermost = loop;
            for (int other = 0; other < LOOPS; other++) {
                final boolean isAround = ENTERED[other] < EARLIER[loop] && EARLIER[loop] < TURNED[other];
                if (isAround && ENTERED[other] < ENTERED[outermost]) {
                    outermost = other;
                }
            }
            throw new Error("ladders-endless-loop " + outermost + ".");
        }
    }
}
