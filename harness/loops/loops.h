// Stops the first loop that goes on for too long, and names the loop that keeps it going.
// It goes above C and C++, where no name of the solution's hides `exit`. An abort would lose the output.

#include <stdlib.h>

static void ladders_round(int loop, int rounds, int most) {
    enum { LOOPS = 256, LONG = 500 };
    static long long now, entered[LOOPS], turned[LOOPS], latest[LOOPS], earlier[LOOPS];
    turned[loop] = ++now;
    if (rounds == 1) entered[loop] = now;
    if (rounds == LONG) earlier[loop] = latest[loop], latest[loop] = now;
    if (rounds <= most) return;
    int outermost = loop;
    for (int other = 0; other < LOOPS; other++) {
        const int is_around = entered[other] < earlier[loop] && earlier[loop] < turned[other];
        if (is_around && entered[other] < entered[outermost]) outermost = other;
    }
    __builtin_printf("ladders-endless-loop %d.\n", outermost);
    exit(1);
}
