/* Holds wine's desktop open. A build that had to start it would then wait for it to end. */

#include <windows.h>

int main(void) {
    GetDesktopWindow();
    Sleep(INFINITE);
}
