/* A third of the finder's time would go to libfixmath's square root, which works bit by bit. The
 * linker sends its calls here. The results are the same, so a run replays as it was found. */
#include <libfixmath/fix16.h>
#include <math.h>

#define NEARLY_A_HALF 0.49

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
fix16_t __real_fix16_sqrt(fix16_t value);
fix16_t __wrap_fix16_sqrt(fix16_t value);

/* The library rounds a few large roots the other way, so it settles any that is in doubt. */
fix16_t __wrap_fix16_sqrt(fix16_t value)
{
    if (value < 0)
        return __real_fix16_sqrt(value);
    const double root = sqrt((double)value * fix16_one);
    const fix16_t rounded =
        (fix16_t)(root + 0.5); // NOLINT(bugprone-incorrect-roundings): never negative
    return fabs(root - rounded) < NEARLY_A_HALF ? rounded : __real_fix16_sqrt(value);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
