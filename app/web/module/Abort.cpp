// A page has nowhere to print why it aborts, and printing would link all of printf. Both functions are meant to be
// replaced: the first by libc++'s manual, and the second by the C++ ABI.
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
