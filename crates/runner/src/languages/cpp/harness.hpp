// Reads a bare function's arguments. It comes before the learner's code, out of the reach of its macros.
#include <vector>

extern "C" long long gridwright_read_number();
extern "C" int gridwright_read_comma();
extern "C" long long gridwright_call();

namespace gridwright_harness {
using Answer = long long;

template <typename Number> std::vector<std::vector<Number>> read_table() {
    std::vector<std::vector<Number>> table;
    do {
        table.emplace_back();
        do {
            table.back().push_back(static_cast<Number>(gridwright_read_number()));
        } while (gridwright_read_comma());
    } while (gridwright_read_comma());
    return table;
}

inline int read_int() { return static_cast<int>(gridwright_read_number()); }
inline long long read_long() { return gridwright_read_number(); }
inline auto read_int_table() { return read_table<int>(); }
inline auto read_long_table() { return read_table<long long>(); }
}
