// The library as the page has it: libc++, made like the judge's libstdc++ where a solution can tell.

// There a queue's blocks have 512 bytes, and each is freed with its last item. So a reference to a
// popped item goes bad on the same boards. Here one spare block is kept, unless `false` is passed.
#define LADDERS_FIRST(first, ...) first
#define __maybe_remove_front_spare(...) __maybe_remove_front_spare(LADDERS_FIRST(__VA_ARGS__ __VA_OPT__(, ) false))
#include <deque>
#undef __maybe_remove_front_spare

template <class Item>
struct std::__deque_block_size<Item, std::ptrdiff_t> {
    static const std::ptrdiff_t value = sizeof(Item) < 512 ? 512 / sizeof(Item) : 1;
};

#include <bits/stdc++.h>

// Two of that library's own functions, which contest code has made common.
namespace std {

template <class Number>
constexpr Number __gcd(Number first, Number second) { return second == 0 ? first : __gcd<Number>(second, first % second); }

template <class Number>
constexpr Number __lg(Number number) { return 63 - __builtin_clzll(number); }

}  // namespace std
