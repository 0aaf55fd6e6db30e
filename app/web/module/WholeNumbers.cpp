// To write a double over 2^53 in full, libc++'s to_chars calls a routine whose tables would take a fifth of the page.
// The linker sends that call here instead. With a libc++ that names it otherwise, the page is only larger.
#include <algorithm>
#include <cassert>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <string>

std::to_chars_result writeWholeNumber(char *first, char *last, double value,
                                      unsigned decimals) asm("__wrap__ZNSt3__220__d2fixed_buffered_nEPcS0_dj");

std::to_chars_result writeWholeNumber(char *first, char *last, double value, [[maybe_unused]] unsigned decimals)
{
    assert(decimals == 0 && value >= 0 && value == std::floor(value));
    int doublings = 0;
    for (; value >= 0x1p63; value /= 2)
        ++doublings;
    std::string digits = std::to_string(static_cast<std::uint64_t>(value));
    for (; doublings > 0; --doublings) {
        int carry = 0;
        for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit) {
            const int twice = 2 * (*digit - '0') + carry;
            *digit = static_cast<char>('0' + twice % 10);
            carry = twice / 10;
        }
        digits.insert(0, carry, '1');
    }
    if (std::ssize(digits) > last - first)
        return {last, std::errc::value_too_large};
    return {std::ranges::copy(digits, first).out, {}};
}
