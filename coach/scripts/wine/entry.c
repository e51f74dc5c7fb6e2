/* A program's entry point. It is an object of its own, as a DLL has no `main`. */

void exit(int code);
/* gcc treats a function named `main` specially. Rust gets its arguments from Windows itself. */
int program(int count, char **arguments) __asm__("main");

void mainCRTStartup(void) { exit(program(0, 0)); }
