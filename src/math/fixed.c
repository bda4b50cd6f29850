#include "math/fixed.h"

fix16_t fix_div(fix16_t a, fix16_t b)
{
    /* Checked here because libfixmath's answer to an overflow depends on how it was built. */
    if (fix_abs(a) >> (30 - FIX_BITS) >= fix_abs(b)) {
        if (a == 0)
            return 0;
        int64_t quotient = b ? (int64_t)a * FIX_ONE / b : (int64_t)a * INT32_MAX;
        return (fix16_t)(quotient > INT32_MAX    ? INT32_MAX
                         : quotient < -INT32_MAX ? -INT32_MAX
                                                 : quotient);
    }
    return fix16_div(a, b);
}

fix16_t fix_share(fix16_t value, fix16_t low, fix16_t high)
{
    if (value >= high)
        return FIX_ONE;
    return value <= low ? 0 : fix_div(value - low, high - low);
}

fix16_t wide_sqrt(wide_t square)
{
    if (square <= 0)
        return 0;
    /* Scale by a power of four until the value just fills a fix16_t, and undo that on its root. */
    int half_shift = (bit_length64((uint64_t)square) - 30) >> 1;
    wide_t scaled = half_shift >= 0 ? square >> 2 * half_shift : square << -2 * half_shift;
    wide_t root = fix16_sqrt((fix16_t)scaled);

    int shift = half_shift - FIX_BITS / 2;
    root = shift >= 0 ? root << shift : (root + (1 << (-shift - 1))) >> -shift;
    return root > INT32_MAX ? INT32_MAX : (fix16_t)root;
}
