// Runs any of a batch of edited solutions, and counts their steps. Each follows in a namespace of
// its own, and enters itself in `candidates`.

namespace ladders_harness {

struct OutOfSteps {};

using Candidate = Answer (*)(Arguments&);

std::map<int, Candidate> candidates;
int steps = 0;

bool enter(int number, Candidate candidate) { return candidates.emplace(number, candidate).second; }

}  // namespace ladders_harness

// A call comes after the copy's number, the steps that it may take, and whether it is new.
std::string ladders_respond() {
    using namespace ladders_harness;
    const int copy = ladders_harness::next();
    steps = ladders_harness::next();
    ladders_harness::next();
    try {
        return answer(candidates.at(copy));
    } catch (const OutOfSteps&) {
        return "time";
    } catch (...) {
        return "error";
    }
}

constexpr void ladders_step() {
    if (!__builtin_is_constant_evaluated() && --ladders_harness::steps < 0) throw ladders_harness::OutOfSteps{};
}
