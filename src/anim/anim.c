#include "anim/anim.h"

#define USUAL_CYCLE F16(90)
#define MAX_BANK F16(22)
#define MAX_SQUASH F16(11)
#define MAX_STEP_LAG F16(20)
#define CLIMBING_SPEED F16(60) /* at which the limbs move their farthest */

/* A pose may move this far in a tick by itself. More than that is a switch, and is blended. */
#define SUDDEN_TURN F16(50)
#define SUDDEN_SHIFT F16(6)
#define TURN_A_BLEND_TICK F16(35) /* a blend that turns the figure round takes longer */

static const struct {
    animation_fn *pose;
    int blend_ticks; /* into it */
} animations[ANIMATION_COUNT] = {
    [ANIMATION_RUN] = {pose_run, 7},           [ANIMATION_CHEER] = {pose_run, 14},
    [ANIMATION_SKID] = {pose_skid, 5},         [ANIMATION_STAGGER] = {pose_stagger, 4},
    [ANIMATION_CROUCH] = {pose_crouch, 8},     [ANIMATION_SLIDE] = {pose_slide, 6},
    [ANIMATION_ROLL] = {pose_roll, 4},         [ANIMATION_JUMP] = {pose_jump, 7},
    [ANIMATION_KICK] = {pose_kick, 6},         [ANIMATION_LEAP] = {pose_leap, 6},
    [ANIMATION_DIVE] = {pose_dive, 9},         [ANIMATION_BOOST] = {pose_boost, 6},
    [ANIMATION_RELEASE] = {pose_release, 6},   [ANIMATION_RUN_UP] = {pose_run_up, 5},
    [ANIMATION_WALL_RUN] = {pose_wall_run, 6}, [ANIMATION_WALL_SLIDE] = {pose_wall_slide, 7},
    [ANIMATION_CLING] = {pose_cling, 7},       [ANIMATION_CLIMB] = {pose_climb, 8},
    [ANIMATION_LUNGE] = {pose_lunge, 5},       [ANIMATION_REST] = {pose_rest, 14},
    [ANIMATION_HANG] = {pose_hang, 6},         [ANIMATION_LEDGE_UP] = {pose_ledge_up, 5},
    [ANIMATION_HOOK] = {pose_hook, 6},
};

static animation_t choose(const anim_t *anim, const player_t *player)
{
    static const animation_t by_launch[] = {
        [LAUNCH_FALL] = ANIMATION_JUMP,       [LAUNCH_JUMP] = ANIMATION_JUMP,
        [LAUNCH_KICK] = ANIMATION_KICK,       [LAUNCH_LEAP] = ANIMATION_LEAP,
        [LAUNCH_DIVE] = ANIMATION_DIVE,       [LAUNCH_BOOST] = ANIMATION_BOOST,
        [LAUNCH_CLIMB_JUMP] = ANIMATION_KICK, [LAUNCH_HOOK] = ANIMATION_RELEASE,
    };
    static const animation_t by_state[STATE_COUNT] = {
        [STATE_CROUCH] = ANIMATION_CROUCH,     [STATE_SLIDE] = ANIMATION_SLIDE,
        [STATE_ROLL] = ANIMATION_ROLL,         [STATE_RUN_UP] = ANIMATION_RUN_UP,
        [STATE_WALL_RUN] = ANIMATION_WALL_RUN, [STATE_WALL_SLIDE] = ANIMATION_WALL_SLIDE,
        [STATE_CLING] = ANIMATION_CLING,       [STATE_HANG] = ANIMATION_HANG,
        [STATE_LEDGE_UP] = ANIMATION_LEDGE_UP, [STATE_HOOK] = ANIMATION_HOOK,
    };
    switch (player_stance(player)) {
    case STATE_GROUND:
        if (player->stagger_ticks > 0)
            return ANIMATION_STAGGER;
        if (player->events & EVENT_SKID)
            return ANIMATION_SKID;
        return anim->cheering ? ANIMATION_CHEER : ANIMATION_RUN;
    case STATE_AIR:
        return by_launch[player->launch];
    case STATE_CLIMB:
        if (player->lunge_ticks > 0)
            return ANIMATION_LUNGE;
        return player->resting ? ANIMATION_REST : ANIMATION_CLIMB;
    default:
        return by_state[player_stance(player)];
    }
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

    const int speed_for_a_unit = 45;
    follow(&cue->squash, 0, F16(0.16), player);
    if (player->events & EVENT_LAND)
        cue->squash =
            fix16_min((fix16_t)fix_abs(player->landing_speed) / speed_for_a_unit, MAX_SQUASH);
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
    anim->blend_speed = FIX_ONE / (animations[anim->animation].blend_ticks + turning_ticks);
}

static pose_t make_goal(anim_t *anim, bool is_new)
{
    posing_t posing = {0};
    animations[anim->animation].pose(&posing, &anim->cue);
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
    skeleton_solve(&anim->skeleton, &anim->shown, &placing);
    anim->last_position = player->position;
    anim->last_yaw = player->yaw;
    anim->last_stride = player->stride;
}

static void take_cue(anim_t *anim, const player_t *player, const level_t *level,
                     const tuning_t *tuning)
{
    anim_cue_t *cue = &anim->cue;
    cue->player = player;
    cue->level = level;
    cue->tuning = tuning;
    cue->scale = tuning->body.height / (POSE_HEIGHT / FIX_ONE);
    cue->cheering = anim->cheering;
    vec3_direction_rough(vec3_flat(player->velocity), &cue->speed);
    anim->animation = choose(anim, player);
    anim->aiming = player->state == STATE_AIM;
}

void anim_reset(anim_t *anim, const player_t *player, const level_t *level, const tuning_t *tuning)
{
    *anim = (anim_t){.cue.cycle = USUAL_CYCLE};
    take_cue(anim, player, level, tuning);
    anim->goal = make_goal(anim, true);
    show(anim, player);
    scarf_reset(&anim->scarf, &anim->skeleton);
}

void anim_tick(anim_t *anim, const player_t *player, const level_t *level, const tuning_t *tuning)
{
    anim_cue_t *cue = &anim->cue;
    animation_t before = anim->animation;
    bool was_aiming = anim->aiming;
    take_cue(anim, player, level, tuning);
    bool restarted = anim->animation != before || player->events & EVENT_LAUNCH;
    cue->ticks = restarted ? 0 : fix16_min(cue->ticks + player->time_scale, F16(1000));
    cue->clock += (angle_t)fix_mul(TURN_DEG(360 / TICKS_PER_SECOND), player->time_scale);
    if (restarted)
        cue->leading_leg = player->stride < ANGLE_HALF ? RIGHT : LEFT;
    follow_gait(anim, player);
    if (state_is_on_wall(player_stance(player)))
        follow_climb(anim, player);
    follow_stairs(anim, player,
                  before <= ANIMATION_LAST_GROUNDED && anim->animation <= ANIMATION_LAST_GROUNDED);

    pose_t goal = make_goal(anim, restarted);
    fix16_t turned = turn_to_degrees(angle_between(anim->last_yaw, player->yaw));
    if (restarted || anim->aiming != was_aiming ||
        (anim->animation > ANIMATION_LAST_GROUNDED && is_sudden(&anim->goal, &goal, turned)))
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
