// Prints the program's stack, with its lines, for every 50 ms of processor time.
#include <signal.h>
#include <stddef.h>
#include <sys/time.h>

void __sanitizer_print_stack_trace(void);

static void wind_up(void) {
    struct itimerval once = {{0, 0}, {0, 50000}};
    setitimer(ITIMER_PROF, &once, NULL);
}

// Printing takes time of its own, so the timer starts again only afterwards.
static void take_sample(int signal) {
    (void)signal;
    __sanitizer_print_stack_trace();
    wind_up();
}

__attribute__((constructor)) static void start_sampling(void) {
    struct sigaction action = {0};
    action.sa_handler = take_sample;
    action.sa_flags = SA_RESTART;
    sigaction(SIGPROF, &action, NULL);
    wind_up();
}
