/* What a Rust program needs from Microsoft's C runtime, which cannot be installed here. */

#define SECTION(name) __attribute__((section(name), used))

/* The linker sorts sections by name, so these enclose the thread-local data and its callbacks. */
SECTION(".tls") char _tls_start = 0;
SECTION(".tls$ZZZ") char _tls_end = 0;
SECTION(".CRT$XLA") void *const before_callbacks = 0;
SECTION(".CRT$XLZ") void *const after_callbacks = 0;
unsigned _tls_index;

const struct tls_directory {
    const void *start, *end, *index, *callbacks;
    int zero_fill, characteristics;
} _tls_used = {
    .start = &_tls_start,
    .end = &_tls_end,
    .index = &_tls_index,
    .callbacks = &before_callbacks + 1,
};

/* Code that uses floats refers to this. */
int _fltused;

/* A procedural macro is a DLL. */
int _DllMainCRTStartup(void) { return 1; }

/* The stack probe has another name in mingw. */
__asm__(".text\n"
        ".globl __chkstk\n"
        "__chkstk: jmp ___chkstk_ms\n");

/* A panic points to the vtable of C++'s `type_info`, and never reads it. */
__asm__(".data\n"
        ".globl \"??_7type_info@@6B@\"\n"
        "\"??_7type_info@@6B@\": .quad 0\n"
        ".text\n");
