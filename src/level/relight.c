#include "level/relight.h"

enum {
    SUN_STEPS = 11, /* from all shade to all sun */
    FULL_STRENGTH = 20,
    LEAST_STRENGTH = 4,
    STRENGTHS = 21, /* shade from above is a little over full */
    RED = 16,
    BLUE = 0,
};
_Static_assert((SUN_STEPS + 1) * STRENGTHS <= LIGHT_COLOURS, "a colour for each mix");

static int32_t channel(uint32_t colour, int shift)
{
    return (int32_t)(colour >> shift & UINT8_MAX);
}

void relight_make_colours(world_t *world)
{
    for (int i = 0; i < LIGHT_COLOURS; i++) {
        const int32_t sun = int_min(i / STRENGTHS, SUN_STEPS);
        const int32_t strength = LEAST_STRENGTH + i % STRENGTHS;
        world->light_colours[i] = 0;
        for (int shift = BLUE; shift <= RED; shift += 8) {
            const int32_t mix = channel(world->shade_colour, shift) * (SUN_STEPS - sun) +
                                channel(world->sun_colour, shift) * sun;
            world->light_colours[i] |=
                (uint32_t)int_min(mix * strength / (SUN_STEPS * FULL_STRENGTH), UINT8_MAX) << shift;
        }
    }
}

static int32_t cross(uint32_t a, uint32_t b)
{
    return channel(a, RED) * channel(b, BLUE) - channel(a, BLUE) * channel(b, RED);
}

static int32_t steps_of(int32_t part, int32_t whole, int32_t steps)
{
    return whole > 0 ? (2 * part * steps + whole) / (2 * whole) : 0;
}

/* Red and blue give two equations for the two amounts. */
void relight_match(const world_t *baked, uint8_t indices[LIGHT_COLOURS])
{
    const int32_t full = cross(baked->sun_colour, baked->shade_colour);
    for (int i = 0; i < LIGHT_COLOURS; i++) {
        const int32_t sun = cross(baked->light_colours[i], baked->shade_colour);
        const int32_t all = sun + cross(baked->sun_colour, baked->light_colours[i]);
        const int32_t strength = steps_of(all, full, FULL_STRENGTH) - LEAST_STRENGTH;
        indices[i] = (uint8_t)(int_clamp(steps_of(sun, all, SUN_STEPS), 0, SUN_STEPS) * STRENGTHS +
                               int_clamp(strength, 0, STRENGTHS - 1));
    }
}
