// Wraps a solution as the judge would, and calls it on one board after another.
// The copy of the solution ends with the definition of ladders_call.

#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#if __has_include(<uthash.h>)
#include <uthash.h>
#endif

// All of this comes before the solution, whose macros may redefine anything.
struct ladders_table {
    int rows, columns;
    int** cells;
    int* widths;
};

typedef long long ladders_answer;

static ladders_answer ladders_call(struct ladders_table* arguments);

static void ladders_reply(const char* text) {
    printf("\n%s%s\n", getenv("LADDERS_MARKER"), text);
    fflush(stdout);
}

static int ladders_next(void) {
    int number = 0;
    if (scanf("%d", &number) != 1) exit(0);
    return number;
}

// Each row is a block of its own, so that the sanitizer sees a stray index. A solution may free
// them or keep them, so they are never freed here.
static void* ladders_block(int count, size_t size) {
    void* block = calloc(count, size);
    if (!block) abort();
    return block;
}

// An argument is its depth, its rows and columns, and then its numbers.
static struct ladders_table ladders_argument(void) {
    struct ladders_table table;
    ladders_next();
    table.rows = ladders_next();
    table.columns = ladders_next();
    table.cells = ladders_block(table.rows, sizeof(int*));
    table.widths = ladders_block(table.rows, sizeof(int));
    for (int row = 0; row < table.rows; row++) {
        table.widths[row] = table.columns;
        table.cells[row] = ladders_block(table.columns, sizeof(int));
        for (int column = 0; column < table.columns; column++) table.cells[row][column] = ladders_next();
    }
    return table;
}

int main(void) {
    enum { MOST_ARGUMENTS = 3 };
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    ladders_reply("started");
    ladders_reply("ready");
    for (;;) {
        struct ladders_table arguments[MOST_ARGUMENTS] = {0};
        const int count = ladders_next();
        for (int index = 0; index < count; index++) arguments[index] = ladders_argument();
        char answer[32];
        snprintf(answer, sizeof answer, "answer %lld", ladders_call(arguments));
        ladders_reply(answer);
    }
}

#define main ladders_unused_main
#include "submission.c"
