// measure COMMAND...: run it, then print its CPU seconds and peak KiB on standard error.
// A child's peak starts from its parent's, so Python cannot measure this itself.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>

int main(int, char** argv) {
    pid_t child = fork();
    if (!child) {
        execvp(argv[1], argv + 1);
        _exit(127);
    }
    int status;
    rusage used;
    wait4(child, &status, 0, &used);
    double seconds = used.ru_utime.tv_sec + used.ru_stime.tv_sec;
    seconds += (used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
#ifdef __APPLE__
    used.ru_maxrss /= 1024;
#endif
    fprintf(stderr, "%f %ld\n", seconds, used.ru_maxrss);
    return status != 0;
}
