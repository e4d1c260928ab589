//! Runs a driver on each case. compiled/protocol.py describes what it reads and writes.

mod kinds;
mod wire;

pub use kinds::*;
pub use wire::{Answer, Input};

use std::backtrace::Backtrace;
use std::ffi::{c_int, c_long};
use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::AsRawFd;
use std::panic::Location;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::Mutex;

/// What every solution sees without asking. Its own names take precedence.
pub mod prelude {
    pub use std::cell::RefCell;
    pub use std::cmp::{max, min, Ordering, Reverse};
    pub use std::collections::*;
    pub use std::rc::Rc;
    pub use std::{cmp, iter, mem};
}

const ITIMER_PROF: c_int = 2;
const SIGPROF: c_int = 27;
const SIG_DFL: usize = 0;
const CLOCK_PROCESS_CPUTIME_ID: c_int = if cfg!(target_os = "macos") { 12 } else { 2 };
const CLOCK_THREAD_CPUTIME_ID: c_int = if cfg!(target_os = "macos") { 16 } else { 3 };
/// The bits of a time on the CPU clock of the process, or 0 for none.
static DEADLINE: AtomicU64 = AtomicU64::new(0);
/// The numbers behind an API, its budget of calls or 0 for no limit, and the calls so far.
static SECRET: Mutex<(Vec<i32>, u64, u64)> = Mutex::new((Vec::new(), 0, 0));
const STACK_RESERVE: usize = 1 << 20;
static STACK_END: AtomicUsize = AtomicUsize::new(0);

extern "C" {
    fn setitimer(which: c_int, timer: *const [c_long; 4], old: *mut [c_long; 4]) -> c_int;
    fn clock_gettime(clock: c_int, time: *mut [c_long; 2]) -> c_int;
    fn signal(number: c_int, handler: usize) -> usize;
    fn raise(number: c_int) -> c_int;
    fn dup2(from: c_int, to: c_int) -> c_int;
    fn _exit(code: c_int) -> !;
}

pub struct Case {
    pub input: Input,
    pub answer: Answer,
    pub decoding: bool,
    case_seconds: f64,
    seconds_left: f64,
    started: f64,
    seconds: f64,
}

impl Case {
    pub fn start_clock(&mut self) {
        set_timer(self.case_seconds.min(self.seconds_left).max(1e-5));
        self.started = cpu_seconds(CLOCK_THREAD_CPUTIME_ID);
    }

    pub fn stop_clock(&mut self) {
        self.seconds = cpu_seconds(CLOCK_THREAD_CPUTIME_ID) - self.started;
        self.seconds_left -= self.seconds;
        set_timer(0.0);
    }

    pub fn take_secret(&mut self, is_array: bool, budget: u64) {
        let length = if is_array { self.input.length() } else { 1 };
        let values = (0..length).map(|_| self.input.integer() as i32).collect();
        *SECRET.lock().unwrap() = (values, budget, 0);
    }
}

/// Lives in each recursive function. Having to drop it keeps the recursion from becoming a loop.
pub struct Call;

impl Call {
    #[inline]
    #[track_caller]
    pub fn enter() -> Call {
        if stack_place().wrapping_sub(STACK_END.load(Ordering::Relaxed)) < STACK_RESERVE {
            overflow(Location::caller());
        }
        Call
    }
}

impl Drop for Call {
    #[inline]
    fn drop(&mut self) {
        std::hint::black_box(());
    }
}

/// A real backtrace of so many calls would be slow, so this one shows just the call that recurs.
#[cold]
fn overflow(place: &Location) -> ! {
    fail(&format!("StackOverflow\0{place}\00: \n at {place}\n1: \n at {place}\0"))
}

#[inline]
fn stack_place() -> usize {
    let local = 0u8;
    &local as *const u8 as usize
}

/// Reads a number behind an API, which counts as a call of `name`.
#[track_caller]
pub fn secret(name: &str, index: i32) -> i32 {
    let (values, budget, calls) = &mut *SECRET.lock().unwrap();
    let place = Location::caller();
    *calls += 1;
    if (1..*calls).contains(budget) {
        fail(&format!("TooManyCalls\0{place}\0\0{name} may be called at most {budget} times"));
    }
    match values.get(index as usize) {
        Some(value) => *value,
        None => fail(&format!("OutOfBounds\0{place}\0\0the index is outside the array")),
    }
}

pub fn secret_length() -> i32 {
    SECRET.lock().unwrap().0.len() as i32
}

pub fn run(drivers: &[(&str, fn(&mut Case))]) {
    let mut data = Vec::new();
    std::io::stdin().read_to_end(&mut data).unwrap();
    let mut input = Input::new(data);
    let unit = input.string();
    let drive = drivers.iter().find(|(name, _)| *name == unit).unwrap().1;
    let (case_seconds, seconds_left) = (input.double(), input.double());
    let (prints, decoding, stack_bytes) = (input.boolean(), input.boolean(), input.integer());
    if !prints {
        // Standard error stays: it is where a stack overflow is announced.
        let nowhere = File::options().write(true).open("/dev/null").unwrap();
        unsafe { dup2(nowhere.as_raw_fd(), 1) };
    }
    unsafe { signal(SIGPROF, on_alarm as extern "C" fn(c_int) as usize) };
    let answer = Answer::new(0);
    let mut case =
        Case { input, answer, decoding, case_seconds, seconds_left, started: 0.0, seconds: 0.0 };
    let run_cases = move || {
        STACK_END.store(stack_place() - stack_bytes as usize, Ordering::Relaxed);
        report_panics();
        wire::send(b'r', &[]);
        while !case.input.ended() {
            case.answer = Answer::new(case.input.integer() as usize);
            case.input.length();
            drive(&mut case);
            std::io::stdout().flush().ok();
            case.answer.send(case.seconds);
        }
    };
    let thread = std::thread::Builder::new().stack_size(stack_bytes as usize);
    thread.spawn(run_cases).unwrap().join().unwrap();
}

/// A report is the kind, the place, the backtrace and the message, with a zero byte between them.
fn fail(report: &str) -> ! {
    std::io::stdout().flush().ok();
    wire::send(b'f', &[report.as_bytes()]);
    unsafe { _exit(1) }
}

fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        set_timer(0.0);
        let payload = panic.payload();
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("");
        let place = panic.location().map(|place| place.to_string()).unwrap_or_default();
        fail(&format!("Panic\0{place}\0{}\0{message}", Backtrace::force_capture()))
    }));
}

fn cpu_seconds(clock: c_int) -> f64 {
    let mut now = [0; 2];
    unsafe { clock_gettime(clock, &mut now) };
    now[0] as f64 + now[1] as f64 / 1e9
}

/// A limit of 0 is none.
fn set_timer(limit: f64) {
    let deadline = if limit > 0.0 { cpu_seconds(CLOCK_PROCESS_CPUTIME_ID) + limit } else { 0.0 };
    DEADLINE.store(deadline.to_bits(), Ordering::Relaxed);
    set_alarm(limit);
}

/// The alarm can ring early, as on Apple Silicon, so it ends the process only if the clock agrees.
extern "C" fn on_alarm(_: c_int) {
    let deadline = f64::from_bits(DEADLINE.load(Ordering::Relaxed));
    let left = deadline - cpu_seconds(CLOCK_PROCESS_CPUTIME_ID);
    if left > 0.0 {
        set_alarm(left + 1e-3);
    } else if deadline > 0.0 {
        unsafe {
            signal(SIGPROF, SIG_DFL);
            raise(SIGPROF);
        }
    }
}

fn set_alarm(seconds: f64) {
    let timer = [0, 0, seconds as c_long, (seconds.fract() * 1e6) as c_long];
    unsafe { setitimer(ITIMER_PROF, &timer, std::ptr::null_mut()) };
}
