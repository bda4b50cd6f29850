#include "move/ledge.h"

#define GRIP_DEPTH F16(6) /* a narrower shelf is only a moulding */
#define THIN_GRIP_DEPTH F16(1.5)
#define GUARD_WIDTH F16(56) /* a wider top is a place to stand */
#define MAX_RAMP F16(8)

bool ledge_find(const tick_t *tick, vec3_t inward, fix16_t reach, fix16_t low, fix16_t high,
                ledge_t *ledge)
{
    const player_t *player = tick->player;
    fix16_t radius = tick->tuning->body.radius;
    /* A rod up the body's axis finds how far off the wall is, whatever its shape. */
    shape_t rod = {FIX_ONE, int_min(low, player->height / 2), high - FIX_ONE};
    fix16_t length = radius + reach;
    trace_t face = body_probe(tick, rod, player->position, vec3_scale(inward, length));
    if (!face.hit || face.stuck)
        return false;
    fix16_t distance = fix_mul(length, face.fraction) + FIX_ONE;

    vec3_t above = vec3_raised(player->position, high);
    if (body_probe(tick, shape_ray(), above, vec3_scale(inward, distance + GRIP_DEPTH)).hit)
        return false;
    vec3_t down = vec3(0, 0, low - high);
    trace_t top =
        body_probe(tick, shape_ray(), vec3_along(above, inward, distance + GRIP_DEPTH), down);
    if (!top.hit) {
        /* The top of a thin wall. */
        top = body_probe(tick, shape_ray(), vec3_along(above, inward, distance + THIN_GRIP_DEPTH),
                         down);
    } else if (top.normal.z < tick->floor_rise) {
        /* Still the face, of a wall that leans away: the top is further in. */
        vec3_t further =
            vec3_scale(inward, distance + GRIP_DEPTH + fix_mul(high - low, top.normal.z));
        if (top.normal.z > FIX_HALF || body_probe(tick, shape_ray(), above, further).hit)
            return false;
        top = body_probe(tick, shape_ray(), vec3_add(above, further), down);
    }
    if (top.normal.z < tick->floor_rise || !(top.flags & SURFACE_LEDGE))
        return false;

    /* Just under the top, a ray meets the face at the edge. A top that slopes up is lower there. */
    fix16_t ramp = fix_div(fix_mul(-vec3_dot(top.normal, inward), GRIP_DEPTH), top.normal.z);
    vec3_t level = player->position;
    level.z = top.end.z - fix16_clamp(ramp, 0, MAX_RAMP) - FIX_HALF;
    face = body_probe(tick, shape_ray(), level, vec3_flat(vec3_sub(top.end, level)));
    if (!(face.flags & SURFACE_LEDGE) || face.normal.z >= tick->floor_rise ||
        (face.normal.x == 0 && face.normal.y == 0))
        return false;
    *ledge = (ledge_t){vec3_raised(face.end, FIX_HALF), wall_outward(face.normal), top.texture,
                       top.mover};
    return true;
}

bool ledge_guards_a_drop(const tick_t *tick, const ledge_t *ledge)
{
    vec3_t over = vec3_raised(ledge->edge, tick->tuning->body.step_height);
    trace_t across = body_probe(tick, shape_ray(), over, vec3_scale(ledge->normal, -GUARD_WIDTH));
    fix16_t depth = over.z - tick->player->position.z + tick->tuning->ledge_up.guard_drop;
    return !across.hit && !body_probe(tick, shape_ray(), across.end, vec3(0, 0, -depth)).hit;
}
