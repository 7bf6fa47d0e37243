// The harness as the page builds it. WebAssembly has no sanitizer's library, so the checks that the
// compiler adds end here, with that library's words.

#include <bits/stdc++.h>

namespace ladders_harness {

// The records that the compiler passes to a failed check.
struct Place {
    const char* file;
    unsigned line, column;
};

struct Type {
    unsigned short kind, details;
    char name[];
};

struct Subscript {
    Place place;
    const Type* array;
};

[[noreturn]] void fail(const Place& place, const std::string& fault) {
    std::fprintf(stderr, "\n%s:%u:%u: runtime error: %s\n", place.file, place.line, place.column, fault.c_str());
    __builtin_trap();
}

extern "C" {

void __ubsan_handle_out_of_bounds_abort(const Subscript& at, long index) {
    fail(at.place, "index " + std::to_string(index) + " out of bounds for type " + at.array->name);
}

void __ubsan_handle_add_overflow_abort(const Place& at, long, long) { fail(at, "signed integer overflow"); }
void __ubsan_handle_sub_overflow_abort(const Place& at, long, long) { fail(at, "signed integer overflow"); }
void __ubsan_handle_mul_overflow_abort(const Place& at, long, long) { fail(at, "signed integer overflow"); }
void __ubsan_handle_negate_overflow_abort(const Place& at, long) { fail(at, "signed integer overflow"); }
void __ubsan_handle_divrem_overflow_abort(const Place& at, long, long) { fail(at, "division by zero"); }
void __ubsan_handle_shift_out_of_bounds_abort(const Place& at, long, long) { fail(at, "a shift is too far"); }
void __ubsan_handle_vla_bound_not_positive_abort(const Place& at, long) { fail(at, "an array's length is below 1"); }
void __ubsan_handle_type_mismatch_v1_abort(const Place& at, long) { fail(at, "it used a null pointer"); }
void __ubsan_handle_load_invalid_value_abort(const Place& at, long) { fail(at, "it read a bool that was never set"); }
void __ubsan_handle_missing_return(const Place& at) { fail(at, "it ended without returning a value"); }
}

}  // namespace ladders_harness

#ifdef LADDERS_WIDENED
// A solution's `long` has become `long long`, but sizes and distances have not. On the judge they are one type.
namespace ladders_harness {

template <class A, class B>
constexpr bool is_widened = (std::is_same_v<A, long long> && std::is_same_v<B, long>) ||
                            (std::is_same_v<A, unsigned long long> && std::is_same_v<B, unsigned long>);

template <class A, class B>
using Wider = std::enable_if_t<is_widened<A, B> || is_widened<B, A>, decltype(A() + B())>;

}  // namespace ladders_harness

namespace std {

template <class A, class B>
constexpr ladders_harness::Wider<A, B> min(A first, B second) { return second < first ? second : first; }

template <class A, class B>
constexpr ladders_harness::Wider<A, B> max(A first, B second) { return first < second ? second : first; }

}  // namespace std
#endif

#include "harness.cpp"
