/* A right program for leap. Given an argument, it leaves a child behind that holds its pipes. */

#include <process.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

int main(int count, char **arguments) {
    if (count > 1 && strcmp(arguments[1], "stay") == 0) {
        Sleep(INFINITE);
    }
    if (count > 1) {
        _spawnl(_P_NOWAIT, arguments[0], arguments[0], "stay", NULL);
    }
    for (int year; scanf("%d", &year) == 1;) {
        puts(year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? "true" : "false");
    }
}
