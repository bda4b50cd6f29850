#include "level/placement.h"

#include "level/journey.h"

#define CRUMBLE_GRAVITY 1100 /* a little over the runner's, so that it drops from under them */
#define CRUMBLE_RISES_FROM F16(96)

static vec3_t slide_shift(const mover_t *mover, const entity_t *entity, int32_t time)
{
    int32_t left = 2 * mover->travel + entity->wait - time;
    return vec3_between(mover->from, mover->to, int_min(time, left), mover->travel);
}

static vec3_t bob_shift(const mover_t *mover, fine_t share)
{
    return vec3(fine_mul(mover->to.x, share), fine_mul(mover->to.y, share),
                fine_mul(mover->to.z, share));
}

static void crumble(placement_t *placement, const entity_t *entity, int32_t time)
{
    int32_t fallen = time - entity->delay, until_back = entity->wait - fallen;
    if (fallen <= 0 || until_back <= 0)
        return;
    placement->is_solid = false;
    if (until_back < CRUMBLE_RISE) {
        fix16_t share = until_back * (FIX_ONE / 16) / (CRUMBLE_RISE / 16);
        placement->at.z -= fix_mul(CRUMBLE_RISES_FROM, fix_mul(share, share));
    } else if (fallen < CRUMBLE_FALL) {
        fix16_t seconds = fallen * (FIX_ONE / 256) / (INSTANTS_A_SECOND / 256);
        placement->at.z -= fix_mul(seconds, seconds) * (CRUMBLE_GRAVITY / 2);
    } else {
        placement->is_seen = false;
    }
}

/* Rodrigues' formula. */
void placement_turn(placement_t *placement, normal_t axis, angle_t angle)
{
    const fine_t cosine = angle_cos_fine(angle), sine = angle_sin_fine(angle);
    const fine_t along[3] = {axis.x, axis.y, axis.z};
    for (int i = 0; i < 3; i++) {
        const int next = i == 2 ? 0 : i + 1, last = i == 0 ? 2 : i - 1;
        const int64_t kept = ((int64_t)FINE_ONE - cosine) * along[i] >> FINE_BITS;
        fine_t row[3];
        row[i] = (fine_t)((kept * along[i] >> FINE_BITS) + cosine);
        row[next] = (fine_t)((kept * along[next] >> FINE_BITS) - fine_mul(along[last], sine));
        row[last] = (fine_t)((kept * along[last] >> FINE_BITS) + fine_mul(along[next], sine));
        placement->rows[i] = (normal_t){row[0], row[1], row[2]};
    }
    placement->is_turned = true;
    placement->is_tilted = axis.x != 0 || axis.y != 0;
    placement->yaw = placement->is_tilted ? 0 : axis.z > 0 ? angle : -angle;
}

static ALWAYS_INLINE int32_t rounded_dot(fine_t x, fine_t y, fine_t z, vec3_t v)
{
    return (int32_t)(((int64_t)x * v.x + (int64_t)y * v.y + (int64_t)z * v.z + FINE_ONE / 2) >>
                     FINE_BITS);
}

vec3_t placement_direction(const placement_t *placement, vec3_t at_rest)
{
    const normal_t *rows = placement->rows;
    if (!placement->is_turned)
        return at_rest;
    return vec3(rounded_dot(rows[0].x, rows[0].y, rows[0].z, at_rest),
                rounded_dot(rows[1].x, rows[1].y, rows[1].z, at_rest),
                rounded_dot(rows[2].x, rows[2].y, rows[2].z, at_rest));
}

vec3_t placement_direction_at_rest(const placement_t *placement, vec3_t direction)
{
    const normal_t *rows = placement->rows;
    if (!placement->is_turned)
        return direction;
    return vec3(rounded_dot(rows[0].x, rows[1].x, rows[2].x, direction),
                rounded_dot(rows[0].y, rows[1].y, rows[2].y, direction),
                rounded_dot(rows[0].z, rows[1].z, rows[2].z, direction));
}

placement_t placement_of(const level_t *level, uint32_t number, uint32_t time)
{
    const mover_t *mover = level_mover(level, number);
    const entity_t *entity = &level->entities.items[mover->entity];
    const angle_t phase = mover->phase + mover->rate * time;
    placement_t placement = {mover->pivot, mover->pivot, .is_solid = mover->collision_root != 0,
                             .is_seen = true};
    vec3_t shift = VEC3_ZERO;
    switch ((motion_t)mover->motion) {
    case MOTION_SLIDE:
        shift = slide_shift(mover, entity, (int32_t)time);
        break;
    case MOTION_PATH:
        placement.at = journey_place(level, mover->entity, time);
        break;
    case MOTION_SPIN:
        placement_turn(&placement, mover->axis, phase);
        break;
    case MOTION_SWING:
        placement_turn(&placement, mover->axis,
                       (angle_t)fine_mul(mover->amplitude, angle_sin_fine(phase)));
        break;
    case MOTION_BOB:
        shift = bob_shift(mover, angle_sin_fine(phase));
        break;
    default:
        crumble(&placement, entity, (int32_t)time);
        break;
    }
    placement.at = vec3_add(placement.at, shift);
    return placement;
}

vec3_t placement_point(const placement_t *placement, vec3_t at_rest)
{
    return vec3_add(placement->at,
                    placement_direction(placement, vec3_sub(at_rest, placement->pivot)));
}

vec3_t placement_point_at_rest(const placement_t *placement, vec3_t point)
{
    return vec3_add(placement->pivot,
                    placement_direction_at_rest(placement, vec3_sub(point, placement->at)));
}

static vec3_t middle_of(const box_t *box)
{
    return vec3((box->min.x >> 1) + (box->max.x >> 1), (box->min.y >> 1) + (box->max.y >> 1),
                (box->min.z >> 1) + (box->max.z >> 1));
}

static fine_t size_of(fine_t value)
{
    return (fine_t)fix_abs(value);
}

/* The same, with every part of the rotation made positive: it gives how far a box reaches. */
static placement_t spreading(placement_t placement)
{
    for (normal_t *row = placement.rows; placement.is_turned && row < placement.rows + 3; row++)
        *row = (normal_t){size_of(row->x), size_of(row->y), size_of(row->z)};
    return placement;
}

static box_t box_round(vec3_t middle, vec3_t reach)
{
    const fix16_t rounding = 16;
    return box_grown((box_t){vec3_sub(middle, reach), vec3_add(middle, reach)}, rounding);
}

box_t placement_box(const placement_t *placement, const box_t *at_rest)
{
    const placement_t spread = spreading(*placement);
    const vec3_t middle = middle_of(at_rest);
    return box_round(placement_point(placement, middle),
                     placement_direction(&spread, vec3_sub(at_rest->max, middle)));
}

box_t placement_box_at_rest(const placement_t *placement, const box_t *box)
{
    const placement_t spread = spreading(*placement);
    const vec3_t middle = middle_of(box);
    return box_round(placement_point_at_rest(placement, middle),
                     placement_direction_at_rest(&spread, vec3_sub(box->max, middle)));
}
