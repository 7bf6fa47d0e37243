// Runs any of a batch of edited solutions, and counts their steps. Each follows in a namespace of
// its own, and enters itself in `candidates`.

namespace ladders_harness {

constexpr Answer out_of_steps = -1000001;
constexpr Answer crashed = -1000002;

struct OutOfSteps {};

using Candidate = Answer (*)(Arguments&);

std::map<int, Candidate> candidates;
int steps = 0;

bool enter(int number, Candidate candidate) { return candidates.emplace(number, candidate).second; }

Answer call_candidate(Arguments& arguments) {
    const std::vector<int> order = arguments.front();
    arguments.erase(arguments.begin());
    steps = order[1];
    try {
        return candidates.at(order[0])(arguments);
    } catch (const OutOfSteps&) {
        return out_of_steps;
    } catch (...) {
        return crashed;
    }
}

}  // namespace ladders_harness

constexpr void ladders_step() {
    if (!__builtin_is_constant_evaluated() && --ladders_harness::steps < 0) throw ladders_harness::OutOfSteps{};
}
