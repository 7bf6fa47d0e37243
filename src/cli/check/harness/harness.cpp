// Wraps a solution as the judge would, and calls it on one board after another.

#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif

// This comes before the solution, whose macros may redefine anything.
namespace ladders_harness {

void reply(const char* marker, const std::string& text) {
    std::cout.flush();
    std::printf("\n%s%s\n", marker, text.c_str());
    std::fflush(stdout);
}

template <class Solver>
int serve(const char* marker) {
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    reply(marker, "ready");
    for (int side = 0; std::scanf("%d", &side) == 1;) {
        std::vector<std::vector<int>> board(side, std::vector<int>(side));
        for (auto& row : board) {
            for (int& cell : row) {
                if (std::scanf("%d", &cell) != 1) return 1;
            }
        }
        const auto answer = std::make_unique<Solver>()->snakesAndLadders(board);
        reply(marker, "answer " + std::to_string(answer));
    }
    return 0;
}

}  // namespace ladders_harness

using namespace std;

#define main ladders_unused_main
#include "submission.hpp"
#undef main

signed main(signed, char** arguments) { return ladders_harness::serve<Solution>(arguments[1]); }
