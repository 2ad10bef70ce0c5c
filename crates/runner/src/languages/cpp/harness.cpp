// Calls the learner's function, which the compiler includes before this file.
#undef main
#include <cstdio>
#include <vector>

// Only <cstdio> and these: <unistd.h> declares names that learners use, such as `link` and `pause`.
extern "C" int dup(int);

namespace gridwright_harness {
// Runs before any of the learner's global constructors can print.
std::FILE *answer;
__attribute__((constructor(101))) void silence_the_learner() {
    answer = fdopen(::dup(1), "w");
    std::freopen("/dev/null", "w", stdout);
}

template <typename Number> Number read_number() {
    long long number = 0;
    std::scanf("%lld", &number);
    return static_cast<Number>(number);
}

// Such as [[0,1],[1,0]]. A comma follows each value and each row but the last.
template <typename Number> std::vector<std::vector<Number>> read_table() {
    std::vector<std::vector<Number>> table;
    std::scanf(" [");
    do {
        std::scanf("[");
        table.emplace_back();
        do {
            table.back().push_back(read_number<Number>());
        } while (std::getchar() == ',');
    } while (std::getchar() == ',');
    return table;
}
}

int main() {
// Reads each argument, and sets `result`. It is written for the problem's signature.
#include "harness-call.inc"
    std::fprintf(gridwright_harness::answer, "%lld\n", result);
}
