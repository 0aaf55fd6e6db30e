// These replace three library functions that print a message before they abort. A page has nowhere to print it, and
// printing would link all of printf. libc++'s manual allows replacing the first function, the C++ ABI the second, and
// the C++ standard the third.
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

void *operator new(std::size_t size)
{
    void *memory = std::malloc(size > 0 ? size : 1);
    if (!memory)
        std::abort();
    return memory;
}

#endif
