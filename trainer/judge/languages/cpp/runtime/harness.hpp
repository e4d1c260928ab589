// What a driver asks of the harness: values of the case, a place for the answer, and the clock.
#pragma once
#include <cstddef>
#include <string>

namespace harness {

// Only within one file is the order of initialisers defined, so each file asks for this first.
// It must precede the solution's globals, since they can crash, loop or read input too.
bool prepare();
static const bool prepared = prepare();

struct Driver {
    Driver(const char *name, void (*drive)());
};

extern bool decoding;

int take_length();
bool take_null();
bool take_bool();
long long take_integer();
double take_double();
std::string take_string();

void put_null();
void put_bool(bool value);
void put_integer(long long value);
void put_double(double value);
void put_string(const std::string &text);
void put_bytes(const std::string &bytes);

// A list of the answer, open while this lives.
class Items {
public:
    Items();
    ~Items();
    // Call before each item. False once the answer has a flaw, or is too large.
    bool add();

private:
    std::size_t place;
    int count = 0;
};

enum Flaw : char { CYCLE = 'c', SHARED_NODE = 's', TOO_LARGE = 'l' };
void flaw(Flaw found);

// Numbers the nodes from 0, in the order in which they are first met.
int number_of(const void *node);
void forget_nodes();

// The numbers behind an API. Reading one is a call of `name`, and a budget of 0 is no limit.
void take_secret(int length, int budget);
int secret(const char *name, int index = 0);
int secret_length();

void start_clock();
void stop_clock();

[[noreturn]] void fail(const char *kind, const char *message);

}  // namespace harness
