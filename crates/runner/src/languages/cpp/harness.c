// The `main` of a bare function. It is compiled apart from the learner's code, and calls only functions of
// ISO C: a learner's global with the name of any other, such as `dup`, would take that function's place.
#include <stdio.h>

long long gridwright_call(void);

static FILE *answer;

// Runs before any of the learner's global constructors can print.
__attribute__((constructor(101))) static void silence_the_learner(void) {
    answer = fopen("/dev/stdout", "a");
    freopen("/dev/null", "w", stdout);
}

// Skips the brackets and line ends before it.
long long gridwright_read_number(void) {
    long long number = 0;
    scanf("%*[^-0-9]");
    scanf("%lld", &number);
    return number;
}

// In [[0,1],[1,0]], a comma follows each value and each row but the last.
int gridwright_read_comma(void) {
    return getchar() == ',';
}

int main(void) {
    fprintf(answer, "%lld\n", gridwright_call());
    return 0;
}
