// Linked into each sanitized program. Once Mesa's driver is unloaded, whatever its globals point to looks to
// LeakSanitizer like a leak from a module with no name. So nothing is unloaded.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}

/// SDL's X11 driver opens D-Bus, which keeps a table until the process ends.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-*): LeakSanitizer names this.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libdbus-1.so\n";
}

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-*)
extern "C" const char* __lsan_default_options() {
    return "print_suppressions=0";
}

/// Clang 14 guesses the size of a library's thread-local block from its address. For some addresses it
/// guesses wrongly, and the leak check crashes.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-*)
extern "C" const char* __asan_default_options() {
    return "intercept_tls_get_addr=0";
}
