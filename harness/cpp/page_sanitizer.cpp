// What AddressSanitizer's checks call, for WebAssembly, which has no such library. It is compiled
// apart and without checks, and uses that library's words.
//
// Each 8 bytes of memory have a byte of shadow: 0 if all may be used, 1 to 7 if only the first so
// many may, and otherwise the reason why none may. The compiler marks the stack, and this the rest.
//
// Memory begins with a guard, and then the stack, which grows down into it. So an overflow is found
// here, before the browser meets an address that does not exist. The shadow lies low in that guard:
// as an array, it would be written out in full in the object file, and read again at each link.

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <new>

namespace {

constexpr size_t GRANULE = 8;
constexpr size_t PAGE_BYTES = 1 << 16;
/// The forbidden bytes on each side of a block.
constexpr size_t MARGIN = 32;
/// As for the command: how much that was freed is not used again, and how much of a new block is spoiled.
constexpr size_t QUARANTINE_BYTES = 4 << 20;
constexpr size_t SPOILED_BYTES = 4096;

enum Reason : uint8_t {
    BESIDE_A_STACK_ARRAY = 0xca,
    OUT_OF_SCOPE = 0xf8,
    BESIDE_A_GLOBAL = 0xf9,
    BESIDE_A_BLOCK = 0xfa,
    FREED = 0xfd,
};

enum class Maker { Malloc, New, NewArray };

/// It stands in the margin before a block.
struct Header {
    size_t size;
    Maker maker;
    Header* freed_next;
};

/// The record that the compiler makes of a global variable.
struct Global {
    uintptr_t start;
    size_t size, size_with_margin;
    // cppcheck-suppress unusedStructMember
    void* unused[5];
};

static_assert(PAGE_BYTES + LADDERS_MEMORY_BYTES / GRANULE < LADDERS_GUARD_BYTES);
uint8_t* const shadow = reinterpret_cast<uint8_t*>(PAGE_BYTES);
Header *oldest_freed, *latest_freed;
size_t freed_bytes;

[[noreturn]] void fail(const char* fault) {
    fprintf(stderr, "\n==1==ERROR: AddressSanitizer: %s\n", fault);
    __builtin_trap();
}

size_t rounded_up(size_t size) { return (size + GRANULE - 1) / GRANULE * GRANULE; }

void mark(uintptr_t start, size_t size, uint8_t reason) { memset(shadow + start / GRANULE, reason, size / GRANULE); }

/// Of `room` bytes, only the first `size` may be used.
void allow_only(uintptr_t start, size_t size, size_t room, Reason reason) {
    mark(start, room, reason);
    mark(start, size, 0);
    if (size % GRANULE) shadow[(start + size) / GRANULE] = size % GRANULE;
}

const char* fault_at(uintptr_t address) {
    const uint8_t* reason = shadow + address / GRANULE;
    switch (*reason < GRANULE ? reason[1] : *reason) {
        case FREED: return "heap-use-after-free";
        case BESIDE_A_BLOCK: return "heap-buffer-overflow";
        case BESIDE_A_GLOBAL: return "global-buffer-overflow";
        case OUT_OF_SCOPE: return "stack-use-after-scope";
        default: return "stack-buffer-overflow";
    }
}

void check(uintptr_t start, size_t size) {
    if (size == 0) return;
    if (uintptr_t(__builtin_frame_address(0)) < LADDERS_GUARD_BYTES) fail("stack-overflow");
    const size_t end = __builtin_wasm_memory_size(0) * PAGE_BYTES;
    if (start < LADDERS_GUARD_BYTES || start >= end || size > end - start) fail("SEGV");
    const uintptr_t last = start + size - 1;
    for (uintptr_t at = start; at <= last; at = (at | (GRANULE - 1)) + 1) {
        const int8_t usable = shadow[at / GRANULE];
        const bool ends_within = at / GRANULE == last / GRANULE && int8_t(last % GRANULE) < usable;
        if (usable != 0 && !ends_within) fail(fault_at(at));
    }
}

size_t room_for(size_t size) { return MARGIN + rounded_up(size) + MARGIN; }

}  // namespace

// The linker sends calls of `malloc` to `__wrap_malloc`, and calls of `__real_malloc` to the library's.
extern "C" void* __real_malloc(size_t size);
extern "C" void* __real_realloc(void* block, size_t size);
extern "C" void __real_free(void* block);
extern "C" char __heap_base, __stack_high;

namespace {

void* allocate(size_t size, Maker maker) {
    // Such a size is a negative number.
    if (size > INT32_MAX + (size_t{1} << 30)) fail("requested allocation size is too big");
    auto* header = static_cast<Header*>(__real_malloc(room_for(size)));
    if (!header) fail("out of memory");
    *header = {size, maker, nullptr};
    const uintptr_t start = uintptr_t(header) + MARGIN;
    mark(uintptr_t(header), MARGIN, BESIDE_A_BLOCK);
    allow_only(start, size, room_for(size) - MARGIN, BESIDE_A_BLOCK);
    return memset(reinterpret_cast<void*>(start), 0xbe, size < SPOILED_BYTES ? size : SPOILED_BYTES);
}

/// A block that the library made for itself has none.
Header* header_of(void* block) {
    const uintptr_t start = uintptr_t(block);
    if (start < uintptr_t(&__heap_base) || start >= LADDERS_MEMORY_BYTES) fail("bad-free");
    if (shadow[start / GRANULE] == FREED) fail("attempting double-free");
    return shadow[start / GRANULE - 1] == BESIDE_A_BLOCK ? reinterpret_cast<Header*>(start - MARGIN) : nullptr;
}

void release(void* block, Maker maker) {
    if (!block) return;
    Header* header = header_of(block);
    if (!header) return __real_free(block);
    if (header->maker != maker) fail("alloc-dealloc-mismatch");
    mark(uintptr_t(block), room_for(header->size) - MARGIN, FREED);
    (oldest_freed ? latest_freed->freed_next : oldest_freed) = header;
    latest_freed = header;
    freed_bytes += room_for(header->size);
    while (freed_bytes > QUARANTINE_BYTES && oldest_freed != latest_freed) {
        Header* oldest = oldest_freed;
        oldest_freed = oldest->freed_next;
        freed_bytes -= room_for(oldest->size);
        mark(uintptr_t(oldest), room_for(oldest->size), 0);
        __real_free(oldest);
    }
}

}  // namespace

void* operator new(size_t size) { return allocate(size, Maker::New); }
void* operator new[](size_t size) { return allocate(size, Maker::NewArray); }
void operator delete(void* block) noexcept { release(block, Maker::New); }
void operator delete(void* block, size_t) noexcept { release(block, Maker::New); }
void operator delete[](void* block) noexcept { release(block, Maker::NewArray); }
void operator delete[](void* block, size_t) noexcept { release(block, Maker::NewArray); }
void* operator new(size_t size, const std::nothrow_t&) noexcept { return allocate(size, Maker::New); }
void* operator new[](size_t size, const std::nothrow_t&) noexcept { return allocate(size, Maker::NewArray); }

extern "C" {

void* __wrap_malloc(size_t size) { return allocate(size, Maker::Malloc); }
void __wrap_free(void* block) { release(block, Maker::Malloc); }

void* __wrap_calloc(size_t count, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes)) bytes = SIZE_MAX;
    return memset(__wrap_malloc(bytes), 0, bytes);
}

void* __wrap_realloc(void* block, size_t size) {
    const Header* header = block ? header_of(block) : nullptr;
    if (block && !header) return __real_realloc(block, size);
    void* moved = __wrap_malloc(size);
    if (header) memcpy(moved, block, size < header->size ? size : header->size);
    __wrap_free(block);
    return moved;
}

uint8_t* __asan_shadow_memory_dynamic_address = shadow;

void __asan_init() {}
void __asan_handle_no_return() {}

void __asan_register_globals(const Global* globals, size_t count) {
    for (const Global* each = globals; each < globals + count; each++) {
        allow_only(each->start, each->size, each->size_with_margin, BESIDE_A_GLOBAL);
    }
}

// An array whose length is a variable. The compiler leaves a margin on each side of it.
void __asan_alloca_poison(uintptr_t start, size_t size) {
    mark(start - MARGIN, MARGIN, BESIDE_A_STACK_ARRAY);
    allow_only(start, size, (size + MARGIN - 1) / MARGIN * MARGIN + MARGIN, BESIDE_A_STACK_ARRAY);
}

void __asan_allocas_unpoison(uintptr_t top, uintptr_t bottom) {
    if (top && top <= bottom) mark(top, bottom - top, 0);
}

void __asan_poison_stack_memory(uintptr_t start, size_t size) { mark(start, size, OUT_OF_SCOPE); }
void __asan_unpoison_stack_memory(uintptr_t start, size_t size) { mark(start, size, 0); }

// The compiler has worked out where in the shadow these begin.
#define SETTER_OF(reason) \
    void __asan_set_shadow_##reason(uint8_t* start, size_t size) { memset(start, 0x##reason, size); }
SETTER_OF(00)
SETTER_OF(f1)
SETTER_OF(f2)
SETTER_OF(f3)
SETTER_OF(f8)

void __asan_loadN(uintptr_t start, size_t size) { check(start, size); }
void __asan_storeN(uintptr_t start, size_t size) { check(start, size); }

#define CHECKS_OF(size)                                             \
    void __asan_load##size(uintptr_t start) { check(start, size); } \
    void __asan_store##size(uintptr_t start) { check(start, size); }
CHECKS_OF(1)
CHECKS_OF(2)
CHECKS_OF(4)
CHECKS_OF(8)
CHECKS_OF(16)

void* __asan_memset(void* to, int byte, size_t size) {
    check(uintptr_t(to), size);
    return memset(to, byte, size);
}

void* __asan_memmove(void* to, const void* from, size_t size) {
    check(uintptr_t(from), size);
    check(uintptr_t(to), size);
    return memmove(to, from, size);
}

void* __asan_memcpy(void* to, const void* from, size_t size) { return __asan_memmove(to, from, size); }

// The page asks after a trap. One frame that is larger than the guard wraps round the addresses.
bool ladders_has_overflowed() { return __builtin_frame_address(0) > &__stack_high; }
}
