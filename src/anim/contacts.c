#include "anim/contacts.h"

#include "level/trace.h"

#define FLOOR_SEARCH F16(19) /* above and below the runner's own floor */
#define WALL_SEARCH F16(10)  /* before and behind the plane of the wall */
#define EASING F16(4)        /* units a tick */
#define HAND_RADIUS F16(1.3)
#define TOE_LENGTH F16(2.5)
#define HIP_DROP_SHARE F16(0.8)
#define MAX_HIP_DROP F16(9)
#define LOWEST_HIPS F16(12) /* that are dropped at all */

/* How far along `normal` from `point` the surface is, or 0 if none is within `search`. */
static fix16_t surface_offset(const terrain_t *terrain, vec3_t point, vec3_t normal, fix16_t search,
                              vec3_t *found_normal)
{
    trace_t trace = terrain_sweep(terrain, shape_ray(), vec3_along(point, normal, search),
                                  vec3_scale(normal, -2 * search));
    if (trace.stuck)
        trace = terrain_sweep(terrain, shape_ray(), vec3_along(point, normal, search / 4),
                              vec3_scale(normal, -search));
    bool found = trace.hit && !trace.stuck && vec3_dot(trace.normal, normal) > FIX_HALF;
    *found_normal = found ? trace.normal : normal;
    return found ? vec3_dot(vec3_sub(trace.end, point), normal) : 0;
}

static fix16_t ease(fix16_t *depth, fix16_t goal, bool at_once)
{
    return *depth = at_once ? goal : fix_approach(*depth, goal, EASING);
}

static void touch_floor(pose_t *pose, int limb, const placing_t *placing, const anim_cue_t *cue,
                        fix16_t *depth, bool at_once)
{
    vec3_t *foot = &pose->limbs[limb], normal;
    vec3_t below = placing_to_world(placing, vec3(foot->x, foot->y, 0));
    fix16_t offset = surface_offset(cue->terrain, below, VEC3_UP, FLOOR_SEARCH, &normal);
    foot->z += fix_div(ease(depth, offset, at_once), cue->scale);
    const int degrees_a_radian = 57;
    pose->toes[limb - LIMB_FEET] += vec3_dot(normal, placing->axes.forward) * degrees_a_radian;
}

static vec3_t onto_wall(vec3_t point, fix16_t clearance, const anim_cue_t *cue, fix16_t *depth,
                        bool at_once)
{
    vec3_t normal = cue->player->wall_normal, found;
    point = vec3_along(point, normal, vec3_dot(vec3_sub(cue->player->wall_point, point), normal));
    fix16_t offset = surface_offset(cue->terrain, point, normal, WALL_SEARCH, &found);
    return vec3_along(point, normal, ease(depth, offset, at_once) + clearance);
}

static vec3_t onto_ledge(vec3_t point, const player_t *player)
{
    vec3_t normal = vec3_direction_rough(vec3_flat(player->wall_normal), NULL);
    vec3_t along = vec3_reject(vec3_flat(vec3_sub(point, player->ledge_point)), normal);
    return vec3_raised(vec3_add(player->ledge_point, along), HAND_RADIUS / 2);
}

void contacts_apply(contacts_t *contacts, posing_t *posing, const anim_cue_t *cue, bool at_once)
{
    pose_t *pose = &posing->pose;
    placing_t placing = pose_placing(pose, cue->player->position, cue->player->yaw, cue->scale);
    fix16_t lowest_foot = 0;
    for (int limb = 0; limb < LIMB_COUNT; limb++) {
        fix16_t *depth = &contacts->depths[limb];
        touch_t touch = posing->touches[limb];
        if (touch == TOUCH_FLOOR) {
            touch_floor(pose, limb, &placing, cue, depth, at_once);
            lowest_foot = fix16_min(lowest_foot, *depth);
        } else if (touch != TOUCH_NOTHING) {
            vec3_t point = placing_to_world(&placing, pose->limbs[limb]);
            fix16_t clearance = (limb < LIMB_FEET ? HAND_RADIUS : TOE_LENGTH) + posing->lifts[limb];
            point = touch == TOUCH_WALL ? onto_wall(point, clearance, cue, depth, at_once)
                                        : onto_ledge(point, cue->player);
            pose->limbs[limb] = placing_from_world(&placing, point);
        }
    }
    /* The hips come down until the lower foot can reach. At speed no foot is down for long. */
    const fix16_t running = F16(200);
    fix16_t drop = fix16_min(fix_mul(-lowest_foot, HIP_DROP_SHARE), MAX_HIP_DROP);
    drop = fix_mul(drop, FIX_ONE - fix_share(cue->speed, 0, running));
    drop = fix16_clamp(pose->hips.z - LOWEST_HIPS, 0, drop);
    pose->hips.z -= drop;
    for (int side = LEFT; side <= RIGHT; side++)
        pose->hands[side].z -= drop;
}
