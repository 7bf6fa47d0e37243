// Wraps a solution as the judge would, and calls it on one board after another.
// The copy of the solution ends with the definition of ladders_call.

#include <bits/stdc++.h>

// This comes before the solution, whose macros may redefine anything.
namespace ladders_harness {

// It turns into whichever type the parameter has.
struct Argument {
    std::vector<std::vector<int>> rows;

    operator std::vector<std::vector<int>>&() { return rows; }
    operator std::vector<int>&() { return rows[0]; }
    operator int*() { return rows[0].data(); }
    operator int() const { return rows[0][0]; }
};

// All of this is compiled for every verdict, so it uses no template that a solution would not.
using Arguments = Argument[3];
using Answer = long long;

void reply(const char* text) {
    std::cout.flush();
    std::printf("\n%s%s\n", std::getenv("LADDERS_MARKER"), text);
    std::fflush(stdout);
}

int next() {
    int digit = std::getchar();
    while (std::isspace(digit)) digit = std::getchar();
    if (digit == EOF) std::exit(0);
    const int sign = digit == '-' ? -1 : 1;
    if (sign < 0) digit = std::getchar();
    int number = 0;
    for (; digit >= '0'; digit = std::getchar()) number = 10 * number + (digit - '0');
    return sign * number;
}

// An argument is its depth, its rows and columns, and then its numbers.
void read(Argument& argument) {
    next();
    argument.rows = std::vector<std::vector<int>>(next());
    const int columns = next();
    for (auto& row : argument.rows) {
        row = std::vector<int>(columns);
        for (int& number : row) number = next();
    }
}

// Reads a call, makes it, and replies.
void answer(Answer (*call)(Arguments&)) {
    char text[32];
    {
        Arguments arguments;
        for (int place = 0, count = next(); place < count; ++place) read(arguments[place]);
        std::snprintf(text, sizeof text, "answer %lld", call(arguments));
    }
    reply(text);
}

// It is set before the solution's own globals are.
const bool has_started = (std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ), reply("started"), true);

}  // namespace ladders_harness

// Answers one call. The page cannot wait for input, so it calls this in place of main.
#ifdef LADDERS_BATCH
extern "C" void ladders_serve();
#else
ladders_harness::Answer ladders_call(ladders_harness::Arguments& arguments);
extern "C" void ladders_serve() { ladders_harness::answer(ladders_call); }
#endif

int main() {
    ladders_harness::reply("ready");
    for (;;) ladders_serve();
}

using namespace std;

#define main ladders_unused_main
#include "submission.cpp"
