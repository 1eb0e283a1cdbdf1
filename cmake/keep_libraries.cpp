// Linked into each sanitized program. Once Mesa's driver is unloaded, whatever its globals point to looks to
// LeakSanitizer like a leak from a module with no name. So nothing is unloaded, and nothing need be
// suppressed.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}
