#include "anim/anim.h"

#define USUAL_CYCLE F16(90)
#define MAX_BANK F16(26)
#define MAX_SURGE F16(16)
#define MAX_LOOK F16(40)
#define SPRING_STRETCH F16(0.12)
#define LANDING_SQUEEZE F16(0.2) /* at the deepest squash */
#define STRAINING_SPEED F16(260)
#define STARTLING_FALL F16(-520)
#define BLINK_EVERY_TICKS 190
#define BLINK_TICKS 7
#define MAX_SQUASH F16(11)
#define MAX_STEP_LAG F16(20)
#define CLIMBING_SPEED F16(60) /* at which the limbs move their farthest */

/* A pose may move this far in a tick by itself. More than that is a switch, and is blended. */
#define SUDDEN_TURN F16(50)
#define SUDDEN_SHIFT F16(6)
#define SUDDEN_STOP F16(100)
#define TURN_A_BLEND_TICK F16(35) /* a blend that turns the figure round takes longer */

#define STATE_ANIMATION(id, name, number, flags, caught_by, pose, blend, sound) \
    [number] = {pose_##pose, blend},
#define LAUNCH_ANIMATION(id, name, number, off_wall, pose, blend, sound) \
    [number] = {pose_##pose, blend},

static animation_t choose(const anim_t *anim, const player_t *player)
{
    static const animation_t by_state[STATE_COUNT] = {STATES(STATE_ANIMATION)};
    static const animation_t by_launch[LAUNCH_COUNT] = {LAUNCHES(LAUNCH_ANIMATION)};
    static const animation_t stagger = {pose_stagger, 4}, skid = {pose_skid, 5},
                             cheer = {pose_run, 14}, lunge = {pose_lunge, 5},
                             rest = {pose_rest, 14};
    state_t stance = player_stance(player);
    if (stance == STATE_GROUND && player->stagger_ticks > 0)
        return stagger;
    if (stance == STATE_GROUND && player->events & EVENT_SKID)
        return skid;
    if (stance == STATE_GROUND && anim->mood != MOOD_NONE)
        return cheer;
    if (stance == STATE_CLIMB && player->lunge_ticks > 0)
        return lunge;
    if (stance == STATE_CLIMB && player->resting)
        return rest;
    return stance == STATE_AIR ? by_launch[player->launch] : by_state[stance];
}

/* Closes a share of the gap in each tick of world time. */
static void follow(fix16_t *value, fix16_t goal, fix16_t share, const player_t *player)
{
    *value = fix_lerp(*value, goal, fix_mul(share, player->time_scale));
}

static void follow_gait(anim_t *anim, const player_t *player)
{
    anim_cue_t *cue = &anim->cue;
    fix16_t cycles = angle_between(anim->last_stride, player->stride) >> FIX_BITS;
    if (cycles > 0 && cue->speed > 0) {
        fix16_t covered = fix_mul(cue->speed / TICKS_PER_SECOND, player->time_scale);
        fix16_t cycle = fix16_min(fix_div(covered, cycles), 4 * USUAL_CYCLE);
        follow(&cue->cycle, fix_div(cycle, cue->scale), F16(0.2), player);
    }
    const int speed_for_a_degree_a_degree = 50;
    fix16_t turned = turn_to_degrees(angle_between(anim->last_yaw, player->yaw));
    fix16_t bank = anim->aiming ? 0 : fix_mul(turned, cue->speed / speed_for_a_degree_a_degree);
    follow(&cue->bank, fix16_clamp(bank, -MAX_BANK, MAX_BANK), F16(0.14), player);

    fix16_t gained = (cue->speed - anim->last_speed) * 2;
    follow(&cue->surge, fix16_clamp(gained, -MAX_SURGE, MAX_SURGE), F16(0.2), player);
    fix16_t to_turn =
        anim->aiming ? 0 : turn_to_degrees(angle_between(player->yaw, player->heading));
    follow(&cue->look, fix16_clamp(to_turn + cue->bank, -MAX_LOOK, MAX_LOOK), F16(0.3), player);
}

static void follow_weight(anim_t *anim, const player_t *player)
{
    const int speed_for_a_unit = 45;
    anim_cue_t *cue = &anim->cue;
    follow(&cue->squash, 0, F16(0.16), player);
    follow(&anim->stretch, 0, F16(0.17), player);
    if (player->events & EVENT_LAUNCH)
        anim->stretch = SPRING_STRETCH;
    if (player->events & EVENT_LAND) {
        cue->squash =
            fix16_min((fix16_t)fix_abs(player->landing_speed) / speed_for_a_unit, MAX_SQUASH);
        anim->stretch = -fix_mul(cue->squash, LANDING_SQUEEZE / (MAX_SQUASH / FIX_ONE));
    }
    if (state_is_on_wall(player_stance(player)))
        anim->stretch = 0;
}

/* A fidget that is cut short fades as it stands, and the next wait starts afresh. */
static void follow_idling(anim_cue_t *cue, const player_t *player)
{
    bool is_idle = player->state == STATE_GROUND && cue->speed < FIX_ONE && cue->mood == MOOD_NONE;
    cue->ease = fix_approach(cue->ease, is_idle ? FIX_ONE : 0, FIX_ONE / 8);
    if (is_idle)
        cue->idle_ticks += FIX_ONE;
    if (cue->ease == 0 || cue->idle_ticks >= IDLE_CYCLE_TICKS * FIX_ONE)
        cue->idle_ticks = 0;
}

static expression_t choose_expression(const anim_t *anim, const player_t *player)
{
    if (anim->mood == MOOD_ELATED)
        return EXPRESSION_JOYFUL;
    if (player->stagger_ticks > 0 || player->exhausted || player->velocity.z < STARTLING_FALL)
        return EXPRESSION_STARTLED;
    if (anim->aiming || anim->cue.speed > STRAINING_SPEED || state_is_on_wall(player->state))
        return EXPRESSION_STRAINING;
    return anim->blink_ticks >= BLINK_EVERY_TICKS - BLINK_TICKS ? EXPRESSION_BLINKING
                                                                : EXPRESSION_CALM;
}

static void follow_climb(anim_t *anim, const player_t *player)
{
    vec3_t moved =
        basis_inward(&anim->skeleton.placing.axes, vec3_sub(player->position, anim->last_position));
    fix16_t distance;
    vec3_t heading = vec3_direction_rough(vec3(0, moved.y, moved.z), &distance);
    fix16_t full = fix_mul(CLIMBING_SPEED / TICKS_PER_SECOND, player->time_scale);
    heading = vec3_scale(heading, fix_share(distance, 0, full));
    for (int i = 0; i < 3; i++)
        follow(&anim->cue.heading.axis[i], heading.axis[i], F16(0.25), player);
}

/* The capsule takes a stair in one tick, and the figure in several. */
static void follow_stairs(anim_t *anim, const player_t *player, bool stayed_down)
{
    follow(&anim->step_lag, 0, F16(0.25), player);
    vec3_t moved = vec3_sub(player->position, anim->last_position);
    if (stayed_down) {
        fix16_t off_slope = vec3_dot(moved, player->ground_normal);
        anim->step_lag = fix16_clamp(anim->step_lag - off_slope, -MAX_STEP_LAG, MAX_STEP_LAG);
    }
}

static fix16_t shortest_turn(fix16_t degrees)
{
    return turn_to_degrees((turn_t)pose_angle(degrees));
}

static bool is_sudden(const pose_t *from, const pose_t *to, fix16_t turned)
{
    vec3_t shifted = vec3_sub(to->shift, from->shift);
    return fix_abs(shortest_turn(to->turn + turned - from->turn)) > SUDDEN_TURN ||
           fix_abs(shifted.x) + fix_abs(shifted.y) + fix_abs(shifted.z) > 2 * SUDDEN_SHIFT ||
           fix_abs(to->tilt - from->tilt) > SUDDEN_TURN / 4 ||
           fix_abs(to->hips.z - from->hips.z) > SUDDEN_SHIFT;
}

static void begin_blend(anim_t *anim, const pose_t *goal, const player_t *player, fix16_t turned)
{
    pose_t *difference = &anim->difference;
    for (int i = 0; i < POSE_VALUES; i++)
        difference->values[i] = anim->shown.values[i] - goal->values[i];
    difference->turn = shortest_turn(difference->turn - turned);
    difference->flip = shortest_turn(difference->flip);
    /* A change of the capsule's height moves its bottom, which the figure must not follow. */
    if (state_is_on_wall(player_stance(player)) && player_stance(player) != STATE_LEDGE_UP) {
        fix16_t expected = fix_mul(player->velocity.z / TICKS_PER_SECOND, player->time_scale);
        difference->shift.z -= fix16_clamp(player->position.z - anim->last_position.z - expected,
                                           -MAX_STEP_LAG, MAX_STEP_LAG);
    }
    anim->blend_left = FIX_ONE;
    int turning_ticks = (fix16_t)fix_abs(difference->turn) / TURN_A_BLEND_TICK;
    anim->blend_speed = FIX_ONE / (anim->animation.blend_ticks + turning_ticks);
}

static pose_t make_goal(anim_t *anim, bool is_new)
{
    posing_t posing = {0};
    anim->animation.pose(&posing, &anim->cue);
    if (anim->aiming)
        pose_add_aim(&posing, &anim->cue);
    posing.pose.shift.z += anim->step_lag;
    skeleton_place_hands(&posing.pose);
    contacts_apply(&anim->contacts, &posing, &anim->cue, is_new);
    return posing.pose;
}

static void show(anim_t *anim, const player_t *player)
{
    fix16_t share = fix_smoothstep(anim->blend_left);
    anim->shown = anim->goal;
    for (int i = 0; share && i < POSE_VALUES; i++)
        anim->shown.values[i] += fix_mul(anim->difference.values[i], share);
    placing_t placing = pose_placing(&anim->shown, player->position, player->yaw, anim->cue.scale);
    /* What the figure gains in height it loses in girth. */
    if (anim->stretch) {
        placing.axes.up = vec3_scale(placing.axes.up, FIX_ONE + anim->stretch);
        placing.axes.forward = vec3_scale(placing.axes.forward, FIX_ONE - anim->stretch / 2);
        placing.axes.left = vec3_scale(placing.axes.left, FIX_ONE - anim->stretch / 2);
    }
    skeleton_solve(&anim->skeleton, &anim->shown, &placing);
    anim->last_position = player->position;
    anim->last_yaw = player->yaw;
    anim->last_stride = player->stride;
    anim->last_speed = anim->cue.speed;
}

static void take_cue(anim_t *anim, const player_t *player, const terrain_t *terrain,
                     const tuning_t *tuning)
{
    anim_cue_t *cue = &anim->cue;
    cue->player = player;
    cue->terrain = terrain;
    cue->tuning = tuning;
    cue->scale = tuning->body.height / (POSE_HEIGHT / FIX_ONE);
    cue->mood = anim->mood;
    vec3_direction_rough(vec3_flat(player->velocity), &cue->speed);
    anim->animation = choose(anim, player);
    anim->aiming = player->state == STATE_AIM;
    anim->is_grounded = state_is_grounded(player_stance(player));
}

void anim_reset(anim_t *anim, const player_t *player, const terrain_t *terrain,
                const tuning_t *tuning)
{
    *anim = (anim_t){.cue.cycle = USUAL_CYCLE};
    take_cue(anim, player, terrain, tuning);
    anim->goal = make_goal(anim, true);
    show(anim, player);
    scarf_reset(&anim->scarf, &anim->skeleton);
}

void anim_tick(anim_t *anim, const player_t *player, const terrain_t *terrain,
               const tuning_t *tuning)
{
    anim_cue_t *cue = &anim->cue;
    /* Being carried is no step of the runner's own. */
    anim->last_position = vec3_along(anim->last_position, player->ride.velocity,
                                     player->time_scale / TICKS_PER_SECOND);
    animation_t before = anim->animation;
    bool was_aiming = anim->aiming, was_grounded = anim->is_grounded;
    take_cue(anim, player, terrain, tuning);
    bool restarted = anim->animation.pose != before.pose ||
                     anim->animation.blend_ticks != before.blend_ticks ||
                     player->events & EVENT_LAUNCH;
    cue->ticks = restarted ? 0 : fix16_min(cue->ticks + player->time_scale, F16(1000));
    cue->clock += (angle_t)fix_mul(TURN_DEG(360 / TICKS_PER_SECOND), player->time_scale);
    if (restarted)
        cue->leading_leg = player->stride < ANGLE_HALF ? RIGHT : LEFT;
    follow_gait(anim, player);
    follow_weight(anim, player);
    follow_idling(cue, player);
    anim->blink_ticks = anim->blink_ticks < BLINK_EVERY_TICKS ? anim->blink_ticks + 1 : 0;
    anim->expression = choose_expression(anim, player);
    if (state_is_on_wall(player_stance(player)))
        follow_climb(anim, player);
    follow_stairs(anim, player, was_grounded && anim->is_grounded);

    pose_t goal = make_goal(anim, restarted);
    fix16_t turned = turn_to_degrees(angle_between(anim->last_yaw, player->yaw));
    if (restarted || anim->aiming != was_aiming || anim->last_speed - cue->speed > SUDDEN_STOP ||
        (!anim->is_grounded && is_sudden(&anim->goal, &goal, turned)))
        begin_blend(anim, &goal, player, turned);
    anim->goal = goal;
    /* Blends keep full speed in slow motion, as the camera does. */
    anim->blend_left = fix16_max(anim->blend_left - anim->blend_speed, 0);
    show(anim, player);

    fix16_t speed;
    vec3_direction_rough(player->velocity, &speed);
    scarf_tick(&anim->scarf, &anim->skeleton, speed, player->time_scale);
}

vec3_t anim_limb_end(const anim_t *anim, int limb)
{
    return placing_to_world(&anim->skeleton.placing, anim->skeleton.limbs[limb].end);
}
