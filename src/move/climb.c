/* Free climbing: taking hold, following the surface, and letting go.
 *
 * The body is held against whatever plane its capsule touches. At an outer corner that is a bevel,
 * and no two neighbouring planes are more than 45° apart, so a probe along the last normal always
 * finds the next. The runner is drawn turning smoothly from one to the other. */
#include "move/energy.h"
#include "move/moves.h"
#include "move/wall.h"

#define LONGEST_STEP F16(2.5) /* shorter than the narrowest bevel */
#define DRAW_IN_SPEED F16(240)
#define CANCELLED F16(0.3)
#define REGRAB_TICKS 12
#define STEP_LENGTH F16(22)

typedef enum {
    STEP_TAKEN,
    STEP_REFUSED, /* the edge of what can be climbed */
    STEP_DETACHED,
} step_t;

static fix16_t ceiling_drop(const tick_t *tick)
{
    return -angle_sin(angle_from_degrees(tick->tuning->climb.max_overhang));
}

static bool is_climbable(const tick_t *tick, const trace_t *contact)
{
    if (!contact->hit || contact->stuck || contact->normal.z >= tick->floor_rise ||
        contact->normal.z < ceiling_drop(tick))
        return false;
    /* The capsule spans the border between two textures, so what is before the chest decides. */
    vec3_t chest = vec3_raised(contact->end, tick->player->height / 2);
    fix16_t length = tick->player->height / 2 + tick->tuning->body.radius;
    trace_t ray = body_probe(tick, shape_ray(), chest, vec3_scale(contact->normal, -length));
    return ((ray.hit && !ray.stuck ? ray.flags : contact->flags) & SURFACE_CLIMB) != 0;
}

static trace_t reach_for(const tick_t *tick, vec3_t direction)
{
    fix16_t reach = tick->tuning->climb.reach;
    trace_t contact =
        body_probe(tick, body_shape(tick), tick->player->position, vec3_scale(direction, reach));
    if (!contact.on_edge ||
        (contact.normal.z < tick->floor_rise && contact.normal.z >= ceiling_drop(tick)))
        return contact;
    /* Where one brush sits on another, the hidden edge's bevel stands out a little. */
    trace_t face = body_probe(tick, shape_ray(), body_middle(tick),
                              vec3_scale(direction, reach + tick->tuning->body.radius));
    if (face.hit && !face.stuck)
        contact.normal = face.normal;
    return contact;
}

static void grip(tick_t *tick, const trace_t *contact)
{
    player_t *player = tick->player;
    player->grip_normal = contact->normal;
    tick_use(tick, contact->texture, contact->mover);
    vec3_t goal = vec3_along(contact->end, contact->normal, tick->tuning->climb.gap);
    vec3_t way = vec3_sub(goal, player->position);
    fix16_t length = vec3_length(way);
    /* Only along the normal, so that rounding can add up to no drift. */
    if (length > TRACE_SKIN)
        body_slide(tick, vec3_scale(vec3_normalize(way),
                                    int_min(length, tick_share(tick, DRAW_IN_SPEED) + FIX_ONE)));
}

/* The mean of the climbable faces ahead and to the sides, those ahead counting for more. */
static bool find_surface(const tick_t *tick, trace_t *surface)
{
    static const int8_t FAN[][2] = {{0, 3}, {1, 1}, {-1, 1}, {2, 1}, {-2, 1}};
    const player_t *player = tick->player;
    angle_t ahead =
        state_is_on_wall(player->state) ? wall_facing(player->wall_normal) : player->heading;
    vec3_t sum = VEC3_ZERO;
    int32_t weight = 0;
    for (size_t i = 0; i < COUNT_OF(FAN); i++) {
        trace_t contact =
            reach_for(tick, vec3_from_yaw(ahead + (angle_t)(FAN[i][0] * TURN_DEG(45))));
        if (!is_climbable(tick, &contact))
            continue;
        if (weight == 0)
            *surface = contact;
        sum = vec3_along(sum, contact.normal, FAN[i][1] * FIX_ONE);
        weight += FAN[i][1];
    }
    if (weight == 0 || vec3_length(sum) < CANCELLED * weight)
        return false;
    trace_t mean = reach_for(tick, vec3_negate(vec3_normalize(sum)));
    if (is_climbable(tick, &mean))
        *surface = mean;
    /* A corner at the very end of the reach would be lost again in the first step. */
    if (!reach_for(tick, vec3_negate(surface->normal)).hit)
        return false;
    /* The way in to a wall that leans away is downwards, and a floor can be in the way. */
    return mean.on_edge || mean.normal.z < tick->floor_rise ||
           fix_mul(surface->fraction, tick->tuning->climb.reach) < LONGEST_STEP;
}

bool climb_try(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    if (!tuning->climb.enabled || player->presses.grab == 0)
        return false;
    fix16_t height = player->height;
    player->height =
        int_min(height, int_max(tuning->body.height - tuning->climb.tuck, tuning->body.height / 2));
    trace_t surface;
    /* A runner who has just jumped from a surface is reaching for the next one. */
    if (!find_surface(tick, &surface) ||
        (player->regrab_ticks > 0 && vec3_dot(player->velocity, surface.normal) > WALL_LEAVING) ||
        !energy_allows(tick, &player->presses.grab)) {
        player->height = height;
        return false;
    }
    tick_enter(tick, STATE_CLIMB);
    player->presses.grab = 0;
    player->velocity = VEC3_ZERO;
    player->wall_normal = player->grip_normal = surface.normal;
    return true;
}

static void detach(tick_t *tick)
{
    player_t *player = tick->player;
    player->presses.grab = 0;
    tick_launch(tick, LAUNCH_FALL, VEC3_ZERO);
    player->regrab_ticks = REGRAB_TICKS;
    body_set_height(tick, tick->tuning->body.height);
    footing_t footing;
    if (body_find_footing(tick, player->position, 2 * FIX_ONE, &footing)) {
        body_stand_on(tick, &footing);
        ground_resume(tick);
    }
}

bool climb_let_go_try(tick_t *tick)
{
    if (tick->player->presses.grab == 0 && !tick->player->exhausted)
        return false;
    detach(tick);
    return true;
}

/* The bevel between a wall and the ceiling under it is no overhang to crawl round. */
static bool is_foot_of_wall(const tick_t *tick, const trace_t *contact)
{
    if (!contact->on_edge || contact->normal.z > tick->player->grip_normal.z - FIX_HALF)
        return false;
    vec3_t inward = vec3_scale(contact->normal, -2 * tick->player->height);
    trace_t under = body_probe(tick, shape_ray(), contact->end, inward);
    return !under.hit || under.normal.z < ceiling_drop(tick);
}

/* Goes `right` and `up` over the surface. What is met on the way comes first, as an inner corner;
 * failing that, what is behind the hands. */
static step_t take_step(tick_t *tick, fix16_t right, fix16_t up)
{
    player_t *player = tick->player;
    vec3_t start = player->position, normal = player->grip_normal;
    vec3_t across = wall_right(normal);
    vec3_t delta = vec3_along(vec3_scale(across, right), vec3_cross(normal, across), up);

    trace_t met = body_probe(tick, body_shape(tick), start, delta);
    if (is_climbable(tick, &met)) {
        body_slide(tick, vec3_scale(delta, met.fraction));
        grip(tick, &met);
        return STEP_TAKEN;
    }
    bool at_floor = met.normal.z >= tick->floor_rise && up < 0;
    bool at_ceiling = met.normal.z < ceiling_drop(tick) && up > 0 && !met.on_edge;
    if (at_floor || at_ceiling)
        return STEP_DETACHED;

    body_slide(tick, delta);
    trace_t held = reach_for(tick, vec3_negate(normal));
    if (is_climbable(tick, &held) && (up > 0 || !is_foot_of_wall(tick, &held))) {
        grip(tick, &held);
        return STEP_TAKEN;
    }
    /* A wall that rolls over into a floor is simply walked onto. */
    if (held.normal.z >= tick->floor_rise && !held.on_edge && up > 0)
        return STEP_DETACHED;
    player->position = start;
    return STEP_REFUSED;
}

static step_t travel(tick_t *tick, vec3_t way)
{
    int32_t steps = int_max((int32_t)fix_abs(way.x), (int32_t)fix_abs(way.y)) / LONGEST_STEP + 1;
    fix16_t right = way.x / steps, up = way.y / steps;
    step_t step = STEP_TAKEN;
    for (int32_t i = 0; i < steps && step == STEP_TAKEN; i++) {
        step = take_step(tick, right, up);
        /* Along the edge, if not over it. */
        if (step == STEP_REFUSED && right != 0 && up != 0)
            step = take_step(tick, 0, up);
        if (step == STEP_REFUSED && right != 0 && up != 0)
            step = take_step(tick, right, 0);
    }
    return step;
}

static void face_surface(tick_t *tick)
{
    player_t *player = tick->player;
    fix16_t share = int_min(tick_share(tick, tick->tuning->climb.turn_rate), FIX_ONE);
    player->wall_normal =
        vec3_normalize(vec3_lerp(player->wall_normal, player->grip_normal, share));
    player->heading = wall_facing(player->wall_normal);
    player->yaw = angle_lerp(player->yaw, wall_facing(player->grip_normal), share);
    player->pitch = fix_lerp(player->pitch, -vec3_pitch(player->grip_normal), share);
    /* A leaning wall touches the capsule at one end, and so is further from its middle. */
    fix16_t radius = tick->tuning->body.radius;
    fix16_t depth = radius + tick->tuning->climb.gap +
                    fix_mul((fix16_t)fix_abs(player->wall_normal.z), player->height / 2 - radius);
    player->wall_point = vec3_along(body_middle(tick), player->wall_normal, -depth);
}

void climb_step(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    vec3_t start = player->position, pace = VEC3_ZERO;
    player->resting = rest_step(tick);
    if (!player->resting) {
        energy_drain(tick, tuning->energy.climb);
        pace = player->lunge_ticks > 0
                   ? climb_jump_pace(tick)
                   : vec3_scale(wall_stick(tick), energy_speed(tick, tuning->climb.speed));
    }

    step_t step = STEP_TAKEN;
    if (!vec3_is_zero(pace)) {
        step = travel(tick, tick_travel(tick, pace));
    }
    if (vec3_is_zero(pace) || step == STEP_REFUSED) {
        trace_t held = reach_for(tick, vec3_negate(player->grip_normal));
        if (!held.hit)
            step = STEP_DETACHED;
        else if (is_climbable(tick, &held))
            grip(tick, &held);
    }
    if (step == STEP_DETACHED || player->exhausted) {
        detach(tick);
        return;
    }
    vec3_t moved = vec3_sub(player->position, start);
    player->velocity = vec3_scale(moved, fix_div(TICKS_PER_SECOND * FIX_ONE, player->time_scale));
    ground_stride(tick, vec3_length(moved), STEP_LENGTH);
    face_surface(tick);
}
