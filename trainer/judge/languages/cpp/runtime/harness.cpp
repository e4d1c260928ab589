// Runs a driver on each case. compiled/protocol.py describes what it reads and writes.
#include "harness.hpp"
#include "probe.cpp"

#include <fcntl.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <unistd.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cxxabi.h>
#include <exception>
#include <iostream>
#include <typeinfo>
#include <unordered_map>

#ifdef SANITIZED
#include <sanitizer/asan_interface.h>
#endif

namespace {

constexpr int RESULTS = 3;
constexpr std::size_t FRAME_HEADER = 5, ANSWER_HEADER = 9;
// A multiple of every system's page size, and what a null pointer reaches with an offset.
constexpr std::size_t PAGE = 1 << 16;
// So wide that a large local array cannot leap over it into other memory.
constexpr std::size_t GUARD_BYTES = sizeof(void *) == 8 ? 1ull << 33 : 1 << 26;

// All plain data: these are in use before any constructor has run.
const char *input, *input_end;
char *answer, *guard, remark, unit[64], reason[1024];
std::size_t answer_size, answer_room, most_bytes, stack_bytes = 16 * PAGE;
double case_seconds, seconds_left, started, seconds;
volatile double deadline;  // in the CPU time of the process, or 0 for none
bool prints, is_profile, in_case;
long most_steps;  // zero unless the source counts its steps
sigjmp_buf next_case;
struct sigaction sanitizer_actions[NSIG];
void (*drive)();
std::unordered_map<const void *, int> *numbers;

template <class T> T take() {
    T value;
    std::memcpy(&value, input, sizeof value);
    input += sizeof value;
    return value;
}

void put_raw(const void *data, std::size_t size) {
    if (answer_size + size > answer_room) {
        answer_room = 2 * (answer_size + size);
        answer = static_cast<char *>(std::realloc(answer, answer_room));
    }
    std::memcpy(answer + answer_size, data, size);
    answer_size += size;
}

template <class T> void put(char tag, T value) {
    char bytes[1 + sizeof value] = {tag};
    std::memcpy(bytes + 1, &value, sizeof value);
    put_raw(bytes, sizeof bytes);
}

void put_sized(char tag, const std::string &bytes) {
    if (answer_size + bytes.size() > most_bytes) {
        harness::flaw(harness::TOO_LARGE);
        return harness::put_null();
    }
    put(tag, std::int32_t(bytes.size()));
    put_raw(bytes.data(), bytes.size());
}

void write_all(const char *data, std::size_t size) {
    for (ssize_t done; size > 0; data += done, size -= done)
        if ((done = write(RESULTS, data, size)) < 0) _exit(1);
}

void send(char kind, const char *first, std::size_t size, const char *rest = "") {
    char header[FRAME_HEADER] = {kind};
    std::uint32_t total = size + std::strlen(rest);
    std::memcpy(header + 1, &total, sizeof total);
    write_all(header, sizeof header);
    write_all(first, size);
    write_all(rest, total - size);
}

// The length of the UTF-8 sequence that starts here, or 0 if none does.
int sequence_length(const char *text) {
    auto byte = [text](int place) { return static_cast<unsigned char>(text[place]); };
    int length = byte(0) < 0x80 ? 1 : byte(0) < 0xC2 ? 0 : byte(0) < 0xE0 ? 2 : byte(0) < 0xF0 ? 3 : 4;
    if (length < 2) return length;
    unsigned point = byte(0) & (0xFF >> length);
    for (int place = 1; place < length; place++) {
        if (byte(place) >> 6 != 2) return 0;
        point = point << 6 | (byte(place) & 0x3F);
    }
    bool overlong = point < (length == 4 ? 0x10000u : length == 3 ? 0x800u : 0u);
    return overlong || point > 0x10FFFF || point >> 11 == 0x1B ? 0 : length;
}

double cpu_seconds(clockid_t clock) {
    timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec + now.tv_nsec / 1e9;
}

void set_alarm(double delay) {
    itimerval timer{};
    timer.it_value.tv_sec = long(delay);
    timer.it_value.tv_usec = (delay - long(delay)) * 1e6;
    setitimer(ITIMER_PROF, &timer, nullptr);
}

// A limit of 0 is none.
void set_timer(double limit) {
    deadline = limit ? cpu_seconds(CLOCK_PROCESS_CPUTIME_ID) + limit : 0;
    set_alarm(limit);
}

// The alarm can ring early, as on Apple Silicon, so it ends the process only if the clock agrees.
void on_alarm(int) {
    double end = deadline;
    if (!end) return;
    double left = end - cpu_seconds(CLOCK_PROCESS_CPUTIME_ID);
    if (left > 0) return set_alarm(left + 1e-3);
    signal(SIGPROF, SIG_DFL);
    raise(SIGPROF);
}

void send_counts() {
    std::string counts = trainer_probe::report();
    send('o', counts.data(), counts.size());
}

// A report is a kind and a message, a line each and perhaps empty, then the sanitizer's text.
// The last one counts. Finding the lines of a crash is slow, and may stall, so one goes before it.
// Counted code needs no lines, and goes on with its next case unless the sanitizer has taken over.
void report(const char *text, bool may_go_on = false) {
    set_timer(0);
    const char *head = *reason ? reason : "\n\n";
    may_go_on = may_go_on && in_case;
    if (in_case) send_counts();
    send(may_go_on ? 'x' : 'f', head, std::strlen(head), text);
    if (may_go_on) siglongjmp(next_case, 1);
    if (most_steps) _exit(1);
}

[[noreturn]] void report_and_exit(const char *text) {
    report(text);
    _exit(1);
}

// The sanitizer, if there is one, goes on to report the same with its lines.
void on_fault(int number, siginfo_t *info, void *context) {
    auto address = reinterpret_cast<std::uintptr_t>(info->si_addr);
    if (guard && address - reinterpret_cast<std::uintptr_t>(guard) < GUARD_BYTES)
        std::strcpy(reason, "stack-overflow\n\n");
    report(number == SIGFPE ? "FPE" : address < PAGE ? "zero page" : "SEGV", address < PAGE);
    const struct sigaction &next = sanitizer_actions[number];
    if (next.sa_flags & SA_SIGINFO) next.sa_sigaction(number, info, context);
    _exit(1);
}

void catch_signals() {
    struct sigaction action = {};
    action.sa_flags = SA_ONSTACK | SA_RESTART;
    action.sa_handler = on_alarm;
    sigaction(SIGPROF, &action, nullptr);
    action.sa_flags = SA_ONSTACK | SA_SIGINFO;
    action.sa_sigaction = on_fault;
    for (int number : {SIGSEGV, SIGBUS, SIGFPE}) sigaction(number, &action, &sanitizer_actions[number]);
}

// A thread whose stack is full needs another for its handlers. The sanitizer provides its own.
void add_signal_stack() {
#ifndef SANITIZED
    stack_t stack = {};
    stack.ss_size = 4 * PAGE;
    stack.ss_sp = std::malloc(stack.ss_size);
    sigaltstack(&stack, nullptr);
#endif
}

// Nothing catches an exception, so the stack is still that of the throw.
void on_exception() {
    std::type_info *type = abi::__cxa_current_exception_type();
    if (!type) harness::fail("Abort", "");
    const char *name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    try {
        throw;
    } catch (const std::exception &error) {
        harness::fail(name, error.what());
    } catch (...) {
        harness::fail("Exception", name);
    }
}

void run_case() {
    most_bytes = harness::take_integer();
    answer_size = 0, seconds = 0, remark = ' ';
    const char room[ANSWER_HEADER] = {};
    put_raw(room, sizeof room);
    harness::take_length();
    drive();
    if (in_case) send_counts();
    std::memcpy(answer, &seconds, sizeof seconds);
    answer[sizeof seconds] = remark;
    send('a', answer, answer_size);
}

void run_counted_case() {
    trainer_probe::begin(most_steps, is_profile, [] { harness::fail("TooManySteps", ""); });
    for (int left = harness::take_length(); left > 0; left -= 2) {
        int number = harness::take_integer();
        trainer_probe::pick[number] = harness::take_integer();
    }
    std::size_t size = harness::take_integer();
    const char *end = input + size;
    in_case = true, *reason = 0;
    if (!sigsetjmp(next_case, 1)) run_case();
    input = end;
}

void *run_cases(void *) {
    add_signal_stack();
    while (input < input_end) most_steps ? run_counted_case() : run_case();
    _exit(0);
}

// With no input at all, as in the smoke test of a new build, there are no cases to run.
void read_input() {
    off_t size = lseek(0, 0, SEEK_END);
    if (size <= 0) return;
    char *data = static_cast<char *>(std::malloc(size));
    if (pread(0, data, size, 0) != size) _exit(1);
    input = data, input_end = data + size;
    harness::take_string().copy(unit, sizeof unit - 1);
    case_seconds = harness::take_double();
    seconds_left = harness::take_double();
    prints = harness::take_bool();
    harness::decoding = harness::take_bool();
    stack_bytes = harness::take_integer() / PAGE * PAGE;
}

bool start_thread(pthread_t *thread) {
    void *memory = mmap(nullptr, GUARD_BYTES + stack_bytes, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (memory == MAP_FAILED) return false;
    guard = static_cast<char *>(memory);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    return mprotect(guard + GUARD_BYTES, stack_bytes, PROT_READ | PROT_WRITE) == 0
        && pthread_attr_setstack(&attributes, guard + GUARD_BYTES, stack_bytes) == 0
        && pthread_create(thread, &attributes, run_cases, nullptr) == 0;
}

}  // namespace

namespace harness {

bool decoding;

bool prepare() {
    static bool done;
    if (done) return true;
    read_input();
    if (char *probe = std::getenv("TRAINER_PROBE")) {
        most_steps = std::strtol(probe, &probe, 10);
        is_profile = std::atoi(probe);
    }
    if (prints) std::setvbuf(stdout, nullptr, _IONBF, 0);
    for (int output : {1, 2})
        if (!prints) dup2(open("/dev/null", O_WRONLY), output);
#ifdef SANITIZED
    __asan_set_error_report_callback(report_and_exit);
#endif
    add_signal_stack();
    catch_signals();
    std::set_terminate(on_exception);
    send('r', "", 0);
    set_timer(case_seconds);
    return done = true;
}

Driver::Driver(const char *name, void (*driver)()) {
    if (std::strcmp(name, unit) == 0) drive = driver;
}

int take_length() { return input++, take<std::int32_t>(); }
bool take_null() { return *input == 'N' && ++input; }
bool take_bool() { return *input++ == 'T'; }

long long take_integer() {
    char tag = take<char>();
    std::int32_t head = take<std::int32_t>();
    if (tag == 'i') return head;
    unsigned long long magnitude = 0;
    for (int digit = 0; digit < std::abs(head); digit++)
        magnitude |= static_cast<unsigned long long>(take<std::uint16_t>()) << 15 * digit;
    return head < 0 ? -magnitude : magnitude;
}

double take_double() { return *input == 'g' ? (input++, take<double>()) : take_integer(); }

std::string take_string() {
    int size = take_length();
    input += size;
    return std::string(input - size, size);
}

void put_null() { put_raw("N", 1); }
void put_bool(bool value) { put_raw(value ? "T" : "F", 1); }
void put_double(double value) { put('g', value); }
void put_bytes(const std::string &bytes) { put_sized('s', bytes); }

void put_integer(long long value) {
    if (value == std::int32_t(value)) return put('i', std::int32_t(value));
    std::uint16_t digits[5];
    std::int32_t count = 0;
    unsigned long long magnitude = value;
    for (magnitude = value < 0 ? -magnitude : magnitude; magnitude; magnitude >>= 15)
        digits[count++] = magnitude & 0x7FFF;
    put('l', value < 0 ? -count : count);
    put_raw(digits, count * sizeof *digits);
}

void put_string(const std::string &text) {
    std::string valid = text;
    for (char *place = valid.data(), *end = place + valid.size(); place < end;) {
        if (int length = sequence_length(place)) place += length;
        else *place = '?';
    }
    put_sized('u', valid);
}

Items::Items() : place(answer_size + 1) { put('[', count); }
Items::~Items() { std::memcpy(answer + place, &count, sizeof count); }

bool Items::add() {
    if (answer_size > most_bytes) flaw(TOO_LARGE);
    return remark == ' ' && ++count;
}

void flaw(Flaw found) {
    if (remark == ' ') remark = found;
}

int number_of(const void *node) { return numbers->try_emplace(node, numbers->size()).first->second; }

void forget_nodes() {
    delete numbers;
    numbers = new std::unordered_map<const void *, int>;
}

static int *secrets, secret_count, most_calls, calls;

void take_secret(int length, int budget) {
    delete[] secrets;
    secrets = new int[length];
    for (int index = 0; index < length; index++) secrets[index] = take_integer();
    secret_count = length, most_calls = budget, calls = 0;
}

int secret(const char *name, int index) {
    char message[100];
    if (most_calls && ++calls > most_calls) {
        std::snprintf(message, sizeof message, "%s may be called at most %d times", name, most_calls);
        fail("TooManyCalls", message);
    }
    if (index < 0 || index >= secret_count) fail("OutOfBounds", "the index is outside the array");
    return secrets[index];
}

int secret_length() { return secret_count; }

void start_clock() {
    double limit = case_seconds < seconds_left ? case_seconds : seconds_left;
    set_timer(limit > 1e-5 ? limit : 1e-5);
    started = cpu_seconds(CLOCK_THREAD_CPUTIME_ID);
}

void stop_clock() {
    seconds = cpu_seconds(CLOCK_THREAD_CPUTIME_ID) - started;
    seconds_left -= seconds;
    set_timer(0);
}

// The sanitizer, if there is one, catches the abort and reports it with the stack.
void fail(const char *kind, const char *message) {
    int length = std::strcspn(message, "\n");
    std::snprintf(reason, sizeof reason, "%.200s\n%.*s\n", kind, length < 500 ? length : 500, message);
    report("", true);
    std::abort();
}

}  // namespace harness

#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE >= 12
namespace std {
void __glibcxx_assert_fail(const char *, int, const char *, const char *condition) noexcept {
    harness::fail("Precondition", condition);
}
}  // namespace std
#endif

#ifdef SANITIZED
extern "C" {

void __asan_on_error() { report(__asan_get_report_description()); }

void __ubsan_get_current_report_data(const char **kind, const char **message, const char **file,
                                     unsigned *line, unsigned *column, char **address);

void __ubsan_on_report() {
    const char *kind, *message, *file;
    unsigned line, column;
    char *address, text[2048];
    __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);
    if (std::strcmp(kind, "signed-integer-overflow") != 0) {
        std::snprintf(reason, sizeof reason, "%s\n%s\n", kind, message);
        std::snprintf(text, sizeof text, "#0 0x0 in  %s:%u\n", file, line);
        report_and_exit(text);
    }
    // The number wraps, as in the other languages, and the answer decides.
    if (std::strstr(file, unit)) dprintf(2, "Warning, line %u: %s\n", line, message);
}
}
#endif

int main() {
    set_timer(0);
    std::cout << std::unitbuf;
    for (std::ostream *stream : {&std::cout, &std::cerr})
        if (!prints) stream->setstate(std::ios::badbit);
    pthread_t thread;
    if (start_thread(&thread)) pthread_join(thread, nullptr);
    send('b', "", 0, "no thread could be started");
    return 1;
}
