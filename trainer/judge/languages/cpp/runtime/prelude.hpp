// What every solution sees without asking. Headers that are large and seldom used are added
// by the adapter, when a solution names something of theirs.

// Left to itself, a failed check of libc++ traps in a way that garbles the lines of the stack.
namespace harness {
[[noreturn]] void fail(const char *kind, const char *message);
}
#define _LIBCPP___ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) ::harness::fail("Precondition", message)

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "kinds.hpp"
#include "probe.hpp"

#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE >= 12 && _GLIBCXX_RELEASE < 15
// These releases check every subscript but this one, and a stray bit is too small for the sanitizer.
template <> constexpr std::vector<bool>::reference std::vector<bool>::operator[](size_type index) {
    if (index >= size()) harness::fail("OutOfBounds", "the index is outside the vector");
    return begin()[index];
}
#endif

using namespace std;
