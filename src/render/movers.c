#include "render/movers.h"

#define FURTHEST F16(8000) /* on any axis, so that the eye stays in range in a mover's space */
#define SHAKE F16(1.5)
#define SHAKE_RATE (UINT32_MAX / (INSTANTS_A_SECOND / 11))

bool movers_create(movers_t *movers, arena_t *memory, const level_t *level, const pack_t *pack)
{
    const size_t count = level->movers.count;
    *movers = (movers_t){level,
                         pack,
                         {.items = ARENA_NEW(memory, moving_patch_t, count ? CLAIMS_MAX : 1)},
                         ARENA_NEW(memory, placement_t, 1 + count),
                         ARENA_NEW(memory, visitor_t, 1 + count)};
    return movers->patches.items && movers->placements && movers->visitors;
}

static bool may_be_in_view(const view_t *view, const box_t *box)
{
    const box_t in_range = box_grown(*box, FURTHEST);
    if (!box_contains(&in_range, view->eye))
        return false;
    vec3_t middle;
    fix16_t longest = 0, sum = 0;
    for (int i = 0; i < 3; i++) {
        const fix16_t half = (box->max.axis[i] >> 1) - (box->min.axis[i] >> 1);
        middle.axis[i] = box->min.axis[i] + half;
        longest = int_max(longest, half);
        sum += half / 2;
    }
    const vec3_t seen = view_point(view, &middle);
    const box_t around =
        view_grow_box(view, (box_t){seen, seen}, int_min(sum, INT32_MAX - longest) + longest / 2);
    return around.min.x <= around.max.z && -around.max.x <= around.max.z &&
           around.min.y <= around.max.z && -around.max.y <= around.max.z;
}

/* Stone that is about to fall shakes, which only the eye need know. */
static placement_t placement_seen(const machinery_t *machinery, const level_t *level,
                                  uint32_t number)
{
    const mover_t *mover = level_mover(level, number);
    const entity_t *entity = &level->entities.items[mover->entity];
    const int32_t timer = machinery->timers[entity->timer];
    placement_t placement = machinery_place(machinery, level, number);
    if (mover->motion == MOTION_CRUMBLE && timer > 0 && timer <= entity->delay)
        placement.at = vec3_along(placement.at, vec3_from_yaw((angle_t)timer * SHAKE_RATE), SHAKE);
    return placement;
}

/* Fog goes by the distance from this. The true eye would race round a mover that turns, and have
 * its tiles painted again and again, so there it is put on the axis. */
static vec3_t fog_eye(const mover_t *mover, const placement_t *placement, const haze_t *haze,
                      vec3_t eye_at_rest)
{
    if (!mover_turns(mover))
        return eye_at_rest;
    const int32_t distance =
        int_min(haze_distance(haze_offset(haze, placement->at)), FURTHEST / FIX_ONE);
    return vec3_along(mover->pivot, normal_to_vec3(&mover->axis), distance * FIX_ONE);
}

static int lay_out(void *context, const face_pass_t *level_pass, uint32_t number)
{
    movers_t *movers = context;
    frame_t *frame = level_pass->frame;
    const placement_t *placement = movers->patches.placement = &movers->placements[number];
    view_into(&frame->view, &frame->world_view, placement);
    haze_t haze = *level_pass->haze;
    haze.eye = fog_eye(level_mover(movers->level, number), placement, &haze, frame->view.eye);
    face_pass_t pass = *level_pass;
    pass.haze = &haze;
    pass.moving = &movers->patches;
    tile_cache_look_from(pass.tiles, haze.eye);
    frame->is_of_mover = true;

    const int faces = walk_level(&pass, movers->pack->mover_roots[number - 1], NULL);

    claims_publish(&frame->claims);
    frame->is_of_mover = false;
    frame->view = frame->world_view;
    tile_cache_look_from(pass.tiles, level_pass->haze->eye);
    return faces;
}

/* False if the mover is out of view. */
static bool place(movers_t *movers, const view_t *view, const machinery_t *machinery,
                  uint32_t number)
{
    const mover_t *mover = level_mover(movers->level, number);
    if (mover->motion != MOTION_CRUMBLE && !may_be_in_view(view, &mover->reach))
        return false;
    placement_t *placement = &movers->placements[number];
    *placement = placement_seen(machinery, movers->level, number);
    const box_t bounds = placement_box(placement, &mover->bounds);
    if (!placement->is_seen || !may_be_in_view(view, &bounds))
        return false;
    movers->visitors[number] = visitor_in(&bounds, view);
    return true;
}

int movers_walk_with_level(movers_t *movers, const face_pass_t *pass, const machinery_t *machinery)
{
    visits_t visits = {movers->visitors, lay_out, movers, 0};
    for (uint32_t number = 1; number <= movers->level->movers.count; number++)
        if (place(movers, &pass->frame->view, machinery, number))
            visits_add(&visits, (uint8_t)number);
    return walk_level(pass, movers->pack->root, &visits);
}
