// Counts steps for a source that trainer/grammar has prepared. compiled/protocol.py reads the result.
#pragma once
#include <cstddef>
#include <string>
#include <type_traits>
#include <vector>

namespace trainer_probe {

extern int pick[1 << 12];
extern bool is_profile;

void step(int place);
void charge(int place, std::size_t items, bool sorts = false);
void called(int place, std::size_t key);

// For the harness. `too_many` is called once a case has had its steps.
void begin(long most_steps, bool profile, void (*too_many)());
std::string report();

// A stand-in that is equal for equal values. A long or nested container is known by its size.
template <class T> std::size_t key_of(const T &value) {
    std::size_t key = 0;
    if constexpr (std::is_arithmetic_v<T> || std::is_pointer_v<T>) {
        key = (std::size_t)value;
    } else if constexpr (requires { value.size(); }) {
        key = value.size();
        if constexpr (requires { std::size_t(*value.begin()); })
            if (value.size() <= 30)
                for (auto item : value) key = key * 1000003 + std::size_t(item);
    }
    return key;
}

template <class... T> void call(int place, const T &...values) {
    std::size_t key = 0;
    if (is_profile) ((key = key * 1000003 + key_of(values)), ..., called(place, key));
}

template <class T> std::size_t length_of(const T &value) {
    if constexpr (requires { value.size(); value.begin(); }) return value.size();
    return 0;
}

template <class T> T &&walked(int place, T &&value) {
    return charge(place, length_of(value)), static_cast<T &&>(value);
}

template <class T> T &&sorted(int place, T &&value) {
    return charge(place, length_of(value), true), static_cast<T &&>(value);
}

template <class T> T &&searched(int place, T &&value) {
    if constexpr (requires { value.data(); }) charge(place, length_of(value));
    return static_cast<T &&>(value);
}

template <class T> T &&shifted(int place, T &&value) { return searched(place, static_cast<T &&>(value)); }

template <class A, class B> void walked(int place, A first, B last, bool sorts = false) {
    if constexpr (requires { std::size_t(last - first); }) charge(place, last - first, sorts);
}

template <class A, class B> void sorted(int place, A first, B last) { walked(place, first, last, true); }

}  // namespace trainer_probe
