// The counters behind probe.hpp. It is compiled as a part of harness.cpp.
#include "probe.hpp"

#include <bit>
#include <cstring>
#include <map>
#include <unordered_set>

namespace trainer_probe {

int pick[1 << 12];
bool is_profile;

namespace {

constexpr long ITEMS_PER_STEP = 16;

struct Profile {
    std::map<int, long> steps, items, distinct;
    std::unordered_set<std::size_t> arguments;
};

// All plain data: a solution's globals may count before any constructor here has run.
long steps, items, most_steps;
int last;
void (*stop)();
Profile *profile;

}  // namespace

void begin(long most, bool profiled, void (*too_many)()) {
    most_steps = most, is_profile = profiled, stop = too_many;
    steps = items = last = 0;
    std::memset(pick, 0, sizeof pick);
    delete profile;
    profile = is_profile ? new Profile : nullptr;
}

void step(int place) {
    last = place;
    if (profile) profile->steps[place]++;
    if (++steps + items / ITEMS_PER_STEP > most_steps && stop) stop();
}

void charge(int place, std::size_t count, bool sorts) {
    count *= sorts ? std::bit_width(count) : 1;
    items += count;
    if (profile && count) profile->items[place] += count;
}

void called(int place, std::size_t key) {
    profile->distinct[place] += profile->arguments.insert(key * 1000003 + place).second;
}

std::string report() {
    std::string text = std::to_string(steps + items) + ' ' + std::to_string(last);
    if (!profile) return text;
    for (auto *counts : {&profile->steps, &profile->items, &profile->distinct}) {
        text += '\n';
        for (auto [place, count] : *counts) text += std::to_string(place) + ' ' + std::to_string(count) + ' ';
    }
    return text;
}

}  // namespace trainer_probe
