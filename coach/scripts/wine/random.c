/* Rust's standard library gets its random numbers from bcryptprimitives.dll, which wine 8 lacks. */

#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL ProcessPrng(void *buffer, SIZE_T length) {
    return RtlGenRandom(buffer, length);
}
