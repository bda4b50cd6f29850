#include "render/movers.h"

#define FURTHEST F16(8000) /* on any axis, so that the eye stays in range in a mover's space */
#define SHAKE F16(1.5)
#define SHAKE_RATE (UINT32_MAX / (INSTANTS_A_SECOND / 11))
#define NEAR F16(500) /* a mover within this is always laid out */
#define DOUBTFUL_FACES 100
#define NO_TEXTURES (64 << LOG_BITS) /* as a log_more_flat */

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

static int lay_out(face_pass_t pass, const pack_node_t *root, const mover_t *mover)
{
    frame_t *frame = pass.frame;
    moving_patches_t *moving = pass.moving;
    view_into(&frame->view, moving->world_view, &moving->placement);
    haze_t haze = *pass.haze;
    haze.eye = fog_eye(mover, &moving->placement, pass.haze, frame->view.eye);
    pass.haze = &haze;
    tile_cache_look_from(pass.tiles, haze.eye);

    /* One that was behind a wall most likely still is, and no tile need be painted for it. */
    if (moving->was_hidden[moving->mover] && pass.tiles->reserve > 0)
        pass.log_more_flat = NO_TEXTURES;
    moving->top = frame->view.height;
    moving->bottom = 0;
    const int faces = walk_level(&pass, root);
    moving->was_hidden[moving->mover] = moving->top < moving->bottom;
    coverage_clear_rows(&frame->coverage, moving->top, moving->bottom);
    return faces;
}

/* Gives the faces that it took. One that is out of view is noted as such. */
static int lay_out_if_in_view(const face_pass_t *pass, const pack_t *pack, const level_t *level,
                              const machinery_t *machinery, uint32_t number)
{
    moving_patches_t *moving = pass->moving;
    const mover_t *mover = level_mover(level, number);
    moving->was_in_view[number] = false;
    if (mover->motion != MOTION_CRUMBLE && !may_be_in_view(moving->world_view, &mover->reach))
        return 0;
    moving->mover = (uint8_t)number;
    moving->placement = placement_seen(machinery, level, number);
    const box_t bounds = placement_box(&moving->placement, &mover->bounds);
    moving->was_in_view[number] =
        moving->placement.is_seen && may_be_in_view(moving->world_view, &bounds);
    return moving->was_in_view[number] ? lay_out(*pass, pack->mover_roots[number - 1], mover) : 0;
}

static bool is_doubtful(const face_pass_t *pass, const level_t *level, uint32_t number)
{
    const box_t near = box_grown(level_mover(level, number)->reach, NEAR);
    const bool is_cut = pass->tiles->reserve == 0;
    return (pass->moving->was_hidden[number] || !pass->moving->was_in_view[number]) && !is_cut &&
           !box_contains(&near, pass->moving->world_view->eye);
}

/* Far movers that did not show in the last picture take turns, if there are many. So those inside a
 * building cost little from outside, and one that comes into sight may be a few pictures late. */
static int lay_out_all(const face_pass_t *pass, const pack_t *pack, const level_t *level,
                       const machinery_t *machinery)
{
    moving_patches_t *moving = pass->moving;
    int faces = 0, doubtful_faces = 0;
    uint32_t number = moving->last_doubtful;
    for (uint32_t i = 0; i < level->movers.count; i++) {
        number = number >= level->movers.count ? 1 : number + 1;
        if (!is_doubtful(pass, level, number)) {
            faces += lay_out_if_in_view(pass, pack, level, machinery, number);
        } else if (doubtful_faces < DOUBTFUL_FACES) {
            doubtful_faces += lay_out_if_in_view(pass, pack, level, machinery, number);
            moving->last_doubtful = doubtful_faces < DOUBTFUL_FACES ? 0 : number;
        }
    }
    return faces + doubtful_faces;
}

int movers_lay_out(const face_pass_t *pass, const pack_t *pack, const level_t *level,
                   const machinery_t *machinery, moving_patches_t *moving)
{
    frame_t *frame = pass->frame;
    const view_t view = frame->view;
    face_pass_t own = *pass;
    own.moving = moving;
    moving->world_view = &view;
    moving->count = 0;
    frame->has_movers = false;
    for (int i = 0; i < LAYER_COUNT; i++)
        layer_clear(&frame->layers[i]);

    const int faces = lay_out_all(&own, pack, level, machinery);
    frame->view = view;
    frame->has_movers = moving->count > 0;
    moving->world_view = NULL;
    tile_cache_look_from(pass->tiles, pass->haze->eye);
    return faces;
}
