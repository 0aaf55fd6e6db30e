// These replace two library functions that print a message before they abort. A page has nowhere to print it, and
// printing would link all of printf. libc++'s manual allows replacing the first function, and the C++ ABI the second.
#include <cstdlib>
#include <string>

#ifdef _LIBCPP_VERSION

void std::__libcpp_verbose_abort(const char *, ...)
{
    std::abort();
}

extern "C" void __cxa_pure_virtual()
{
    std::abort();
}

#endif
