#include "move/curves.h"

#define SLIDE_DOWN_BY F16(0.25)
#define SLIDE_UP_FROM F16(0.5)
#define ROLL_TUCKED_BY F16(0.15)
#define ROLL_OPENS_FROM F16(0.7)
#define LEDGE_RISEN_BY F16(0.75)
#define LEDGE_ACROSS_FROM F16(0.55)

fix16_t curve_slide_depth(fix16_t progress)
{
    /* Cubed, so that the body stays low for most of the way and then springs up. */
    fix16_t rise = fix_share(progress, SLIDE_UP_FROM, FIX_ONE);
    fix16_t standing = FIX_ONE - fix_share(progress, 0, SLIDE_DOWN_BY);
    return FIX_ONE - fix_mul(standing, standing) - fix_mul(fix_mul(rise, rise), rise);
}

fix16_t curve_roll_depth(fix16_t progress)
{
    return fix_ease_between(progress, 0, ROLL_TUCKED_BY) -
           fix_ease_between(progress, ROLL_OPENS_FROM, FIX_ONE);
}

fix16_t curve_roll_travel(fix16_t progress)
{
    /* Even, since a roll's whole point is to keep the speed. */
    return progress;
}

fix16_t curve_ledge_rise(fix16_t progress)
{
    return fix_ease_between(progress, 0, LEDGE_RISEN_BY);
}

fix16_t curve_ledge_across(fix16_t progress)
{
    /* Still gathering speed at the end, to run on into the next move. */
    fix16_t share = fix_share(progress, LEDGE_ACROSS_FROM, FIX_ONE);
    return fix_mul(share, share);
}
