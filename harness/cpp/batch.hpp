// Runs any of a batch of edited solutions, and counts their steps. Each follows in a namespace of
// its own, and enters itself in `candidates`.

namespace ladders_harness {

using Candidate = Answer (*)(Arguments&);

std::map<int, Candidate> candidates;
int steps = 0;

bool enter(int number, Candidate candidate) { return candidates.emplace(number, candidate).second; }

#ifdef __cpp_exceptions
struct OutOfSteps {};

void give_up() { throw OutOfSteps{}; }

void attempt(Candidate candidate) {
    try {
        answer(candidate);
    } catch (const OutOfSteps&) {
        reply("time");
    } catch (...) {
        reply("error");
    }
}
#else
// The page has no exceptions, but there a new start costs little.
void give_up() {
    reply("time");
    std::_Exit(0);
}

void attempt(Candidate candidate) { answer(candidate); }
#endif

}  // namespace ladders_harness

// A call comes after the copy's number, the steps that it may take, and whether it is new.
extern "C" void ladders_serve() {
    using namespace ladders_harness;
    const int copy = ladders_harness::next();
    steps = ladders_harness::next();
    ladders_harness::next();
    attempt(candidates.at(copy));
}

constexpr void ladders_step() {
    if (!__builtin_is_constant_evaluated() && --ladders_harness::steps < 0) ladders_harness::give_up();
}
