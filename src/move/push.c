#include "move/push.h"

#include "move/room.h"

#define ROUNDS 3             /* for a push along a floor, or from one mover into another */
#define FASTEST_STEP F16(96) /* of any part of a mover that is still taken to sweep its way */
#define WRIGGLE F16(5)

void push_past_still_world(tick_t *tick, vec3_t delta)
{
    const terrain_t still = terrain_still(tick->level);
    tick_t alone = *tick;
    alone.terrain = &still;
    body_slide(&alone, delta);
}

/* As the mover sees it, the runner has come at it from where it would have carried them. So even a
 * thin, fast one cannot pass through, and pushes from the right side. */
static bool push_by(tick_t *tick, const placed_t *placed, vec3_t start)
{
    player_t *player = tick->player;
    const shape_t shape = body_shape(tick);
    const box_t near = box_grown(placed->bounds, player->height + FASTEST_STEP);
    if (!box_contains(&near, player->position))
        return false;
    const placement_t before =
        machinery_place_before(tick->surroundings->machinery, tick->level, placed->mover);
    const vec3_t foot = vec3_raised(start, shape.low);
    vec3_t from = vec3_raised(
        placement_point(&placed->placement, placement_point_at_rest(&before, foot)), -shape.low);
    if (!before.is_solid || !vec3_is_near(from, player->position, 2 * FASTEST_STEP))
        return false;

    trace_t trace = trace_mover(tick->level, placed, shape, from, vec3_sub(player->position, from));
    if (trace.stuck && mover_tilts(level_mover(tick->level, placed->mover))) {
        /* It has tilted toward the head, so that is the end to go by. */
        const vec3_t head = vec3_raised(start, shape.high);
        from =
            vec3_raised(placement_point(&placed->placement, placement_point_at_rest(&before, head)),
                        -shape.high);
        trace = trace_mover(tick->level, placed, shape, from, vec3_sub(player->position, from));
    }
    fix16_t depth = vec3_dot(vec3_sub(trace.end, player->position), trace.normal);
    if (!trace.hit || depth <= TRACE_SKIN / 4)
        return false;
    player->events |= trace.flags & SURFACE_KILL ? EVENT_KILLED : 0;
    push_past_still_world(tick, vec3_scale(trace.normal, depth));
    return true;
}

void push_clear(tick_t *tick, vec3_t start)
{
    const terrain_t *terrain = tick->terrain;
    player_t *player = tick->player;
    bool was_pushed = terrain->count > 0;
    for (int round = 0; round < ROUNDS && was_pushed; round++) {
        was_pushed = false;
        for (int i = 0; i < terrain->count; i++)
            was_pushed |= push_by(tick, &terrain->movers[i], start);
    }
    if (terrain->count > 0 &&
        !room_find(terrain, body_shape(tick), &player->position, WRIGGLE, true))
        player->events |= EVENT_CRUSHED;
}
