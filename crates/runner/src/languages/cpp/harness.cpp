// Calls the learner's `solution(board)`, which the compiler includes before this file.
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
}

int main() {
    std::vector<std::vector<int>> board;
    for (int c, depth = 0; (c = std::getchar()) != EOF;) {
        if (c == '[' && ++depth == 2) board.emplace_back();
        if (c == ']') --depth;
        if (c == '0' || c == '1') board.back().push_back(c - '0');
    }
    const long long result = ::solution(board);
    std::fprintf(gridwright_harness::answer, "%lld\n", result);
}
