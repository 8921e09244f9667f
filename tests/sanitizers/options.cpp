// SPDX-License-Identifier: MIT
// Linked into every program of a sanitizer's build, so that the tests' child processes behave alike without variables.
// A finding aborts the program, which no test mistakes for one of Gavel's exit statuses.

const char *addressOptions() __asm__("__asan_default_options");
const char *undefinedOptions() __asm__("__ubsan_default_options");
const char *threadOptions() __asm__("__tsan_default_options");
const char *leaksOfOthers() __asm__("__lsan_default_suppressions");

const char *addressOptions()
{
    return "abort_on_error=1:print_suppressions=0";
}

const char *undefinedOptions()
{
    return "abort_on_error=1:print_stacktrace=1";
}

/// The libraries' own locks and counters are out of the sanitizer's sight, and so is what they do under them.
const char *threadOptions()
{
    return "abort_on_error=1:halt_on_error=1:report_thread_leaks=0:die_after_fork=0:atexit_sleep_ms=0"
           ":ignore_noninstrumented_modules=1";
}

const char *leaksOfOthers()
{
    return "leak:libfontconfig\n";
}
