// Linked into every program of a sanitizer build. Tests start programs with a clean environment and need not look at
// how they end, so neither ASAN_OPTIONS nor an exit code would do: the options send each report to one folder.

namespace {
constexpr const char *Options = "include=\"" GATEHOUSE_SANITIZER_OPTIONS "\"";
} // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming): Clang's names.
extern "C" const char *__asan_default_options()
{
    return Options;
}

extern "C" const char *__tsan_default_options()
{
    return Options;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
