// What solutions take from GNU's library, which online judges have and macOS has not.
#ifdef _LIBCPP_VERSION
namespace std {

template <class Number> constexpr Number __gnu_gcd(Number a, Number b) {
    return b == 0 ? a : __gnu_gcd<Number>(b, a % b);
}

template <class Number> constexpr Number __lg(Number number) {
    return 63 - __builtin_clzll(number);
}

}  // namespace std

// libc++ has a function of this name for its own use, which refuses signed numbers.
#define __gcd __gnu_gcd
#endif
