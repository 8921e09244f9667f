// SPDX-License-Identifier: MIT
// Preloaded into a program, this interrupts its Nth call that changes a folder or makes a write durable, or starts
// a run of writes to a database.
// SHIM_AT is N, and SHIM_DOES is kill, stop or fail; or else kill-at-fork, which kills it as soon as it has forked.
// The program's children are left alone.

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <dlfcn.h>
#include <pthread.h>
#include <string_view>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

[[gnu::constructor]] void spareChildren()
{
    ::unsetenv("LD_PRELOAD");
}

[[gnu::constructor]] void watchForks()
{
    if (const char *does = std::getenv("SHIM_DOES"); does && does == std::string_view("kill-at-fork"))
        ::pthread_atfork(nullptr, [] { ::kill(::getpid(), SIGKILL); }, nullptr);
}

/// Whether the call is to fail.
bool interrupt()
{
    static std::atomic_long calls = 0;
    const char *at = std::getenv("SHIM_AT");
    const char *does = std::getenv("SHIM_DOES");
    if (!at || !does || ++calls != std::strtol(at, nullptr, 10))
        return false;
    constexpr std::string_view mark = "[interrupted]\n";
    ::syscall(SYS_write, STDERR_FILENO, mark.data(), mark.size());
    if (does == std::string_view("fail"))
        return true;
    ::kill(::getpid(), does == std::string_view("stop") ? SIGSTOP : SIGKILL);
    return false;
}

/// Whether the last call was a write.
bool swapWriting(bool writing)
{
    static std::atomic_bool last = false;
    return last.exchange(writing);
}

template <class Outcome = int, class... Arguments>
Outcome intercept(const char *name, Arguments... arguments)
{
    const bool writes = name == std::string_view("pwrite64");
    if ((swapWriting(writes) && writes) || !interrupt())
        return reinterpret_cast<Outcome (*)(Arguments...)>(::dlsym(RTLD_NEXT, name))(arguments...);
    errno = ENOSPC;
    return -1;
}

} // namespace

// The labels give these the C library's names without declaring its functions again.
#pragma GCC visibility push(default)
ssize_t onWrite(int file, const void *bytes, size_t size, off64_t offset) __asm__("pwrite64");
int onFsync(int file) __asm__("fsync");
int onFdatasync(int file) __asm__("fdatasync");
int onUnlinkat(int folder, const char *name, int flags) __asm__("unlinkat");
int onMkdirat(int folder, const char *name, mode_t mode) __asm__("mkdirat");
int onRenameat(int from, const char *name, int to, const char *newName) __asm__("renameat");
int onRenameat2(int from, const char *name, int to, const char *newName, unsigned flags) __asm__("renameat2");
#pragma GCC visibility pop

ssize_t onWrite(int file, const void *bytes, size_t size, off64_t offset)
{
    return intercept<ssize_t>("pwrite64", file, bytes, size, offset);
}

int onFsync(int file)
{
    return intercept("fsync", file);
}

int onFdatasync(int file)
{
    return intercept("fdatasync", file);
}

int onUnlinkat(int folder, const char *name, int flags)
{
    return intercept("unlinkat", folder, name, flags);
}

int onMkdirat(int folder, const char *name, mode_t mode)
{
    return intercept("mkdirat", folder, name, mode);
}

int onRenameat(int from, const char *name, int to, const char *newName)
{
    return intercept("renameat", from, name, to, newName);
}

int onRenameat2(int from, const char *name, int to, const char *newName, unsigned flags)
{
    return intercept("renameat2", from, name, to, newName, flags);
}
