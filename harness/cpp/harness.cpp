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

using Arguments = std::vector<Argument>;
using Answer = long long;

void reply(const std::string& text) {
    std::printf("\n%s%s\n", std::getenv("LADDERS_MARKER"), text.c_str());
    std::fflush(stdout);
}

int next() {
    int number = 0;
    if (std::scanf("%d", &number) != 1) std::exit(0);
    return number;
}

// An argument is its depth, its rows and columns, and then its numbers.
Argument read() {
    next();
    const int rows = next();
    const int columns = next();
    Argument argument{std::vector<std::vector<int>>(rows, std::vector<int>(columns))};
    for (auto& row : argument.rows) std::generate(row.begin(), row.end(), next);
    return argument;
}

// Reads a call, makes it, and gives the reply.
std::string answer(Answer (*call)(Arguments&)) {
    Arguments arguments(next());
    std::generate(arguments.begin(), arguments.end(), read);
    return "answer " + std::to_string(call(arguments));
}

// It is set before the solution's own globals are.
const bool has_started = (std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ), reply("started"), true);

}  // namespace ladders_harness

#ifdef LADDERS_BATCH
std::string ladders_respond();
#else
ladders_harness::Answer ladders_call(ladders_harness::Arguments& arguments);
std::string ladders_respond() { return ladders_harness::answer(ladders_call); }
#endif

// Answers one call. The page cannot wait for input, so it calls this in place of main.
extern "C" void ladders_serve() {
    const std::string response = ladders_respond();
    std::cout.flush();
    ladders_harness::reply(response);
}

int main() {
    ladders_harness::reply("ready");
    for (;;) ladders_serve();
}

using namespace std;

#define main ladders_unused_main
#include "submission.cpp"
