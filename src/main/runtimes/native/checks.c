// This file is linked into every C and C++ program. Clang can instrument WebAssembly for its sanitizers, but has no
// library for them. This small one finds what solutions do wrong. It reports a fault, and lets the program run on.
#include <malloc.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define FROM_HOST(name) __attribute__((import_module("host"), import_name(#name))) name
void FROM_HOST(report_fault)(const char *message);
void FROM_HOST(check_limits)(void);
_Noreturn void FROM_HOST(end_of_memory)(void);
_Noreturn void FROM_HOST(end_of_stack)(void);

__attribute__((constructor(1))) static void enter_working_folder(void) { chdir("/work"); }

// WASI has no shell, so this returns "command not found", as an online judge does for system("pause").
int system(const char *command) { return 127 << 8; }

// ---- Time: the compiler puts this call at the start of each block of the program.

extern char __stack_low;

void __sanitizer_cov_trace_pc(void) {
    static uint16_t blocks;
    if (++blocks == 0) check_limits();
    if ((intptr_t)__builtin_frame_address(0) < (intptr_t)&__stack_low) end_of_stack();
}

// ---- Undefined behaviour.

void __libcpp_check_failed(const char *message) {
    const char *reason = strstr(message, "failed: ");
    report_fault(reason ? reason + strlen("failed: ") : message);
}

struct type { uint16_t kind, info; char name[]; };
struct bounds_check { const char *file; uint32_t line, column; struct type *array, *index; };

void __ubsan_handle_out_of_bounds(struct bounds_check *check, intptr_t index) {
    // An index that is wider than a pointer is passed by its address.
    int bits = 1 << (check->index->info >> 1);
    char message[200];
    long long value = bits > 32 ? *(long long *)index : index;
    snprintf(message, sizeof message, "index %lld out of bounds for type %s", value, check->array->name);
    report_fault(message);
}

#define HANDLER(name, message, ...) void __ubsan_handle_##name(void *check, ##__VA_ARGS__) { report_fault(message); }
HANDLER(add_overflow, "signed integer overflow", int left, int right)
HANDLER(sub_overflow, "signed integer overflow", int left, int right)
HANDLER(mul_overflow, "signed integer overflow", int left, int right)
HANDLER(negate_overflow, "signed integer overflow", int value)
HANDLER(divrem_overflow, "division by zero, or one that overflows", int left, int right)
HANDLER(shift_out_of_bounds, "shift out of range", int left, int right)
HANDLER(load_invalid_value, "load of a value that is not valid for type 'bool'", int value)
HANDLER(type_mismatch_v1, "use of a null pointer", void *pointer)
HANDLER(missing_return, "execution reached the end of a value-returning function without returning a value")

// ---- Addresses. Memory starts with a shadow byte for every 8 bytes: 0 if all may be used, 1 to 7 if only the first so
// many, and negative if none. The compiler marks the gaps between local variables; those of the others are marked here.

enum { HEAP_GAP = -6, FREED = -3, GLOBAL_GAP = -7, HEAP_GAP_BYTES = 32 };

static int8_t *shadow_of(uintptr_t address) { return (int8_t *)(address / 8); }

static void mark(uintptr_t start, size_t used, size_t total, int8_t gap) {
    memset(shadow_of(start), 0, used / 8);
    memset(shadow_of(start + used), gap, total / 8 - used / 8);
    if (used % 8) *shadow_of(start + used) = used % 8;
}

static void check_byte(uintptr_t address) {
    int8_t usable = *shadow_of(address);
    if (usable == 0 || (int8_t)(address % 8) < usable) return;
    report_fault(usable == FREED ? "use of memory that has been freed" : "access past the end of an array or variable");
}

static void check_range(uintptr_t start, size_t size) {
    for (size_t offset = 0; offset < size; offset += 8) check_byte(start + offset);
    if (size > 1) check_byte(start + size - 1);
}

#define ACCESS(size) \
    void __asan_load##size##_noabort(uintptr_t address) { check_range(address, size); } \
    void __asan_store##size##_noabort(uintptr_t address) { check_range(address, size); }
ACCESS(1) ACCESS(2) ACCESS(4) ACCESS(8) ACCESS(16)
void __asan_loadN_noabort(uintptr_t address, size_t size) { check_range(address, size); }
void __asan_storeN_noabort(uintptr_t address, size_t size) { check_range(address, size); }

void *__asan_memset(void *to, int byte, size_t size) {
    check_range((uintptr_t)to, size);
    return memset(to, byte, size);
}

void *__asan_memmove(void *to, const void *from, size_t size) {
    check_range((uintptr_t)to, size);
    check_range((uintptr_t)from, size);
    return memmove(to, from, size);
}

void *__asan_memcpy(void *to, const void *from, size_t size) { return __asan_memmove(to, from, size); }

#define SET_SHADOW(byte) void __asan_set_shadow_##byte(void *shadow, size_t size) { memset(shadow, 0x##byte, size); }
SET_SHADOW(00) SET_SHADOW(f1) SET_SHADOW(f2) SET_SHADOW(f3) SET_SHADOW(f8)

struct global { uintptr_t start, size, size_with_gap, unused[5]; };

void __asan_register_globals(struct global *globals, size_t count) {
    for (struct global *each = globals; each < globals + count; each++) {
        mark(each->start, each->size, each->size_with_gap, GLOBAL_GAP);
    }
}

void __asan_unregister_globals(struct global *globals, size_t count) {}
void __asan_init(void) {}
void __asan_version_mismatch_check_v8(void) {}
void __asan_handle_no_return(void) {}
void __asan_before_dynamic_init(const char *module) {}
void __asan_after_dynamic_init(void) {}

// libc++ checks the indices of its containers itself.
typedef const void *edge;
void __sanitizer_annotate_contiguous_container(edge a, edge b, edge c, edge d) {}
void __sanitizer_annotate_double_ended_contiguous_container(edge a, edge b, edge c, edge d, edge e, edge f) {}
int __sanitizer_verify_double_ended_contiguous_container(edge a, edge b, edge c, edge d) { return 1; }

// ---- The linker sends the calls of these library functions here.

void *__real_malloc(size_t size), *__real_realloc(void *block, size_t size), __real_free(void *block);

static void *with_gaps(char *block, size_t size) {
    if (!block || size > SIZE_MAX - HEAP_GAP_BYTES) end_of_memory();
    // The 8 bytes before a block are the allocator's own.
    *shadow_of((uintptr_t)block - 8) = HEAP_GAP;
    mark((uintptr_t)block, size, size + HEAP_GAP_BYTES, HEAP_GAP);
    return block;
}

void *__wrap_malloc(size_t size) { return with_gaps(__real_malloc(size + HEAP_GAP_BYTES), size); }
void *__wrap_realloc(void *old, size_t size) { return with_gaps(__real_realloc(old, size + HEAP_GAP_BYTES), size); }
void *__wrap_calloc(size_t count, size_t size) { return memset(__wrap_malloc(count * size), 0, count * size); }

void __wrap_free(void *block) {
    if (!block) return;
    if (*shadow_of((uintptr_t)block) == FREED) return report_fault("memory is freed twice");
    mark((uintptr_t)block, 0, malloc_usable_size(block), FREED);
    __real_free(block);
}

// Solutions often read the letter of a turn with "%s" into a single char, which leaves no room for the string's end.
int __wrap_scanf(const char *format, ...) {
    va_list targets;
    va_start(targets, format);
    int filled = vscanf(format, targets);
    va_end(targets);
    va_start(targets, format);
    for (int seen = 0; seen < filled && (format = strchr(format, '%')); format++) {
        format += 1 + strspn(format + 1, "0123456789hlz");
        if (*format == '*' || *format == '%') continue;
        char *target = va_arg(targets, char *);
        check_range((uintptr_t)target, *format == 's' ? strlen(target) + 1 : 1);
        seen++;
    }
    va_end(targets);
    return filled;
}
