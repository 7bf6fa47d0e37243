// Logs what a solution's probes see. src/check/replay/recorder.rs gives the format and the limits.
// It comes before the solution, so it includes little: each header's names could clash with a program's.

#include <stdio.h>

#include <type_traits>
#include <utility>

namespace ladders_recorder {

const int MOST_TIMES = 3000, MOST_CHARACTERS = 3000000, MOST_ITEMS = 500, MOST_ATOMS = 3000;
const int PROBES = 1 << 12, SLOTS = 16;

int times[PROBES], written, atoms, length;
// A hash of what each probe last wrote for each of its variables.
unsigned long long previous[PROBES][SLOTS];
char line[1 << 21];

void put(const char* text) {
    while (*text && length < int(sizeof line) - 1) line[length++] = *text++;
}

template <class Number> void put(const char* format, Number number) {
    char text[32];
    snprintf(text, sizeof text, format, number);
    put(text);
}

// Whether `Look<T>` is a type.
template <template <class> class Look, class T, class = void> constexpr bool has = false;
template <template <class> class Look, class T> constexpr bool has<Look, T, std::void_t<Look<T>>> = true;
template <class T> using Items = decltype(std::declval<const T&>().begin());
template <class T> using Letters = typename T::traits_type;
template <class T> using Keys = typename T::key_type;
template <class T> using Values = typename T::mapped_type;
template <class T> using Adapted = typename T::container_type;
template <class T> using Parts = decltype(std::tuple_size<T>::value);

template <class T> void show(const T& seen);

template <class Place, class Show> void listed(const char* open, const char* close, Place at, Place end, Show show_item) {
    put(open);
    for (int count = 0; at != end && count < MOST_ITEMS && atoms < MOST_ATOMS; ++at) {
        if (count++) put(",");
        show_item(*at);
    }
    put(close);
}

template <class Place> void listed(const char* open, const char* close, Place at, Place end) {
    listed(open, close, at, end, [](const auto& item) { show(item); });
}

template <class T, size_t... place> void show_parts(const T& seen, std::index_sequence<place...>) {
    using std::get;
    put("(");
    ((put(place ? "," : ""), show(get<place>(seen))), ...);
    put(")");
}

// A queue or a stack keeps its items where only an heir can see them.
template <class T> struct Opened : T {
    static const auto& items(const T& adapter) { return adapter.*&Opened::c; }
};

template <class T> void show(const T& seen) {
    atoms++;
    if constexpr (std::is_same_v<T, bool>) {
        // It may never have been set, and so be neither.
        put(reinterpret_cast<const unsigned char&>(seen) ? "true" : "false");
    } else if constexpr (std::is_integral_v<T>) {
        put("%lld", static_cast<long long>(seen));
    } else if constexpr (std::is_floating_point_v<T>) {
        put("%g", static_cast<double>(seen));
    } else if constexpr (std::is_array_v<T>) {
        listed("[", "]", seen + 0, seen + std::extent_v<T>);
    } else if constexpr (has<Letters, T>) {
        put("?");
    } else if constexpr (has<Adapted, T>) {
        show(Opened<T>::items(seen));
    } else if constexpr (has<Values, T>) {
        listed("{", "}", seen.begin(), seen.end(), [](const auto& pair) { show(pair.first), put(":"), show(pair.second); });
    } else if constexpr (has<Items, T>) {
        listed(has<Keys, T> ? "<" : "[", has<Keys, T> ? ">" : "]", seen.begin(), seen.end());
    } else if constexpr (has<Parts, T>) {
        show_parts(seen, std::make_index_sequence<std::tuple_size<T>::value>());
    } else if constexpr (std::is_class_v<T> && alignof(T) == sizeof(int) && std::has_unique_object_representations_v<T>) {
        // A struct of ints, whose names cannot be had.
        int fields[sizeof(T) / sizeof(int)];
        __builtin_memcpy(fields, &seen, sizeof fields);
        listed("(", ")", fields + 0, fields + sizeof(T) / sizeof(int));
    } else {
        put("?");
    }
}

// An array whose length is not a constant can be passed only as a pointer, with its size.
template <class T, std::enable_if_t<!std::is_array_v<T> && !std::is_pointer_v<T>, int> = 0>
auto see(const T& seen, size_t) {
    return [&seen] { show(seen); };
}

template <class T> auto see(const T* items, size_t bytes) {
    return [=] { bytes == sizeof items ? put("?") : listed("[", "]", items, items + bytes / sizeof(T)); };
}

inline auto see(const volatile void*, size_t) {
    return [] { put("?"); };
}

template <class Show> void field(int probe, int slot, Show show_value) {
    put("\t");
    const int start = length;
    atoms = 0;
    show_value();
    unsigned long long hash = 14695981039346656037ull;
    for (int at = start; at < length; at++) hash = (hash ^ line[at]) * 1099511628211ull;
    if (slot < SLOTS && std::exchange(previous[probe][slot], hash) == hash) length = start, put("=");
}

template <class... Show> void note(int probe, Show... show_value) {
    if (times[probe] > MOST_TIMES || written > MOST_CHARACTERS) return;
    length = 0;
    put("@ladders %d", probe);
    [[maybe_unused]] int slot = 0;
    (field(probe, slot++, show_value), ...);
    line[length] = 0;
    written += length;
    fprintf(stderr, "%s\n", ++times[probe] > MOST_TIMES || written > MOST_CHARACTERS ? "@ladders cut" : line);
}

template <class T> T&& value(int probe, T&& seen) {
    note(probe, [&seen] { show(seen); });
    return static_cast<T&&>(seen);
}

}  // namespace ladders_recorder
