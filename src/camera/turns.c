/* The turns that the camera makes by itself: after wall jumps, behind a run, and to a target. */
#include "camera/parts.h"

#define FOLLOW_GAIN F16(0.035) /* of the gap, a tick */
#define FOLLOW_INERTIA F16(0.12)
#define TILT_GAIN F16(0.05)
#define TOWARD_CAMERA ANGLE_DEG(150) /* a run this far round is not followed */
#define MOVING F16(40)
#define LONG_FALL_FROM F16(380)
#define LONG_FALL_AT F16(700)
#define RUN_DOWN_TICKS 4
#define MAX_RUN_DOWN TURN_DEG(10)
#define ASSIST_GAIN F16(0.25)

static void turn_by(camera_t *camera, turn_t yaw, turn_t pitch)
{
    camera->view.yaw += (angle_t)yaw;
    camera->drift = (turn_t)((angle_t)camera->drift + (angle_t)yaw);
    camera->view.pitch = pitch_within_limits(camera->view.pitch + pitch);
}

void turns_cancel(camera_t *camera)
{
    camera->turn_speed = camera->turn_ticks = camera->turn_length = 0;
    camera->follow_yaw_speed = camera->follow_pitch_speed = 0;
}

/* A turn that is broken off runs down, and does not stop dead. */
static void break_off_turn(camera_t *camera)
{
    camera->follow_yaw_speed += camera->turn_speed;
    camera->turn_speed = camera->turn_ticks = camera->turn_length = 0;
}

void turns_begin(camera_t *camera, angle_t yaw, turn_t pitch, fix16_t seconds)
{
    break_off_turn(camera);
    angle_t run_down = (angle_t)camera->follow_yaw_speed * (RUN_DOWN_TICKS - 1);
    camera->turn_yaw = angle_between(camera->view.yaw + run_down, yaw);
    camera->turn_pitch = pitch - camera->view.pitch;
    camera->turn_length = int_max(fix16_to_int(seconds * TICKS_PER_SECOND), 1);
    camera->follow_pitch_speed = 0;
}

static void continue_turn(camera_t *camera)
{
    fix16_t before = fix_smoothstep(fix_div(camera->turn_ticks, camera->turn_length));
    fix16_t share = fix_smoothstep(fix_div(++camera->turn_ticks, camera->turn_length)) - before;
    turn_t step = fix_mul(camera->turn_yaw, share);
    camera->turn_speed =
        camera->turn_ticks < camera->turn_length ? int_clamp(step, -MAX_RUN_DOWN, MAX_RUN_DOWN) : 0;
    camera->follow_yaw_speed -= camera->follow_yaw_speed / RUN_DOWN_TICKS;
    turn_by(camera, step + camera->follow_yaw_speed, fix_mul(camera->turn_pitch, share));
}

static void turn_after_launch(camera_t *camera, const player_t *player, const tuning_t *tuning)
{
    angle_t yaw = player->heading;
    if (player->launch == LAUNCH_LEAP) {
        turn_t slack = (turn_t)angle_from_degrees(tuning->auto_turn.leap_slack);
        yaw = angle_approach(yaw, camera->view.yaw, slack);
    } else if (player->launch == LAUNCH_DIVE) {
        turns_cancel(camera);
        return;
    } else if (player->launch == LAUNCH_JUMP || player->launch == LAUNCH_HOOK) {
        return;
    } else if (angle_distance(camera->view.yaw, yaw) <=
               angle_from_degrees(tuning->auto_turn.threshold)) {
        /* A turn toward the last jump would now be a turn away from this one. */
        break_off_turn(camera);
        return;
    }
    bool keeps_pitch = camera->pitch_is_chosen || camera->first_person;
    turn_t pitch =
        keeps_pitch ? camera->view.pitch : (turn_t)angle_from_degrees(tuning->camera.pitch);
    turns_begin(camera, yaw, pitch, tuning->auto_turn.time);
}

static bool faces_wall(state_t state)
{
    return state == STATE_CLIMB || state == STATE_HANG || state == STATE_LEDGE_UP;
}

/* How far the camera is from where it would like to be, in yaw. */
static turn_t yaw_gap(const camera_t *camera, const player_t *player, int32_t delay)
{
    if (faces_wall(player->state))
        return angle_between(camera->view.yaw, player->yaw);
    /* On a cling the view picks the leap, so it is the player's alone. */
    bool settled = camera->stick_ticks == 0 || camera->stick_ticks > delay;
    if (player->state == STATE_CLING || !settled || player_level_speed(player) < MOVING)
        return 0;
    angle_t onward = vec3_yaw(player->velocity);
    if (player->state == STATE_AIR && player->launch != LAUNCH_JUMP &&
        player->launch != LAUNCH_FALL)
        return 0;
    return angle_distance(camera->view.yaw, onward) > TOWARD_CAMERA
               ? 0
               : angle_between(camera->view.yaw, onward);
}

static turn_t pitch_gap(camera_t *camera, const player_t *player, const tuning_t *tuning)
{
    bool moving = vec3_length(player->velocity) >= MOVING && player->state != STATE_CLING;
    if (camera->pitch_is_chosen && (!moving || player->state == STATE_AIR))
        return 0;
    camera->pitch_is_chosen = false;

    fix16_t goal = tuning->camera.pitch;
    if (player->state == STATE_AIR) {
        fix16_t fall = fix_share(-player->velocity.z, LONG_FALL_FROM, LONG_FALL_AT);
        goal = fix_lerp(goal, tuning->follow.drop_tilt, fall);
    } else if (player->state == STATE_CLIMB || player->state == STATE_RUN_UP) {
        fix16_t pace = fix_share(player->velocity.z, -tuning->climb.speed, tuning->climb.speed);
        goal = fix_lerp(2 * goal, tuning->follow.climb_tilt, pace);
    } else if (state_is_grounded(player->state) && moving) {
        goal = fix_lerp(goal, goal / 3, camera->duck_blend) +
               turn_to_degrees(vec3_pitch(player->velocity)) / 2;
    }
    goal = fix16_clamp(goal, F16(-75), F16(75));
    return (turn_t)angle_from_degrees(goal) - camera->view.pitch;
}

static void follow(camera_t *camera, const player_t *player, const tuning_t *tuning)
{
    int32_t delay = fix16_to_int(tuning->follow.delay * TICKS_PER_SECOND);
    bool diving = player->state == STATE_AIR && player->launch == LAUNCH_DIVE;
    turn_t yaw = 0, pitch = 0;
    if (tuning->follow.enabled && !camera->first_person && !camera->stick_looks && !diving) {
        bool waited = camera->idle_ticks > delay;
        turn_t limit = turn_per_tick(tuning->follow.speed);
        /* A climber going round a tower would else be seen from the side. */
        int32_t urgency = faces_wall(player->state) ? 2 : 1;
        if (waited)
            yaw = urgency *
                  int_clamp(fix_mul(yaw_gap(camera, player, delay), FOLLOW_GAIN), -limit, limit);
        /* Shoulder buttons cannot tilt, so using them is no reason to hold the tilt back. */
        if (waited || !camera->pitch_is_chosen)
            pitch = int_clamp(fix_mul(pitch_gap(camera, player, tuning), TILT_GAIN), -limit, limit);
    }
    camera->follow_yaw_speed = fix_lerp(camera->follow_yaw_speed, yaw, FOLLOW_INERTIA);
    camera->follow_pitch_speed = fix_lerp(camera->follow_pitch_speed, pitch, FOLLOW_INERTIA);
    turn_by(camera, camera->follow_yaw_speed, camera->follow_pitch_speed);
}

static void drift_to_target(camera_t *camera, const player_t *player, const tuning_t *tuning)
{
    turns_cancel(camera);
    if (player->target == ENTITY_NONE)
        return;
    vec3_t way = vec3_sub(player->target_point, camera->view.eye);
    turn_t limit = turn_per_tick(tuning->aim.assist_speed);
    turn_t yaw = fix_mul(angle_between(camera->view.yaw, vec3_yaw(way)), ASSIST_GAIN);
    turn_t pitch = fix_mul(vec3_pitch(way) - camera->view.pitch, ASSIST_GAIN);
    turn_by(camera, int_clamp(yaw, -limit, limit), int_clamp(pitch, -limit, limit));
}

void turns_update(camera_t *camera, const player_t *player, const tuning_t *tuning)
{
    if (camera->idle_ticks == 0)
        return;
    if (player->state == STATE_AIM) {
        drift_to_target(camera, player, tuning);
        return;
    }
    if ((player->events & EVENT_LAUNCH) && tuning->auto_turn.enabled)
        turn_after_launch(camera, player, tuning);
    if (camera->turn_ticks < camera->turn_length)
        continue_turn(camera);
    else
        follow(camera, player, tuning);
}
