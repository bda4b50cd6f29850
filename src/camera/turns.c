/* The turns that the camera makes by itself: after wall jumps, toward its goal, and to a target. */
#include "camera/parts.h"

#define FOLLOW_GAIN F16(0.05) /* of the gap, a tick */
#define WAY_GAIN F16(0.085)
#define FOLLOW_INERTIA F16(0.2)
#define TILT_GAIN F16(0.07)
#define DRAW_BACK_EASE F16(0.04)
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
    } else if (!launch_is_off_wall(player->launch)) {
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

/* Eases toward the goal, which is the only pull that there is. */
static void follow(camera_t *camera, const player_t *player, const terrain_t *terrain,
                   const tuning_t *tuning)
{
    bool diving =
        player->state == STATE_AIR && player->launch == LAUNCH_DIVE && camera->way.trust == 0;
    turn_t yaw = 0, pitch = 0;
    bool draws_back = false;
    if (tuning->follow.enabled && !camera->first_person && !camera->stick_looks && !diving) {
        goal_t goal = goal_find(camera, player, terrain, tuning);
        fix16_t trust = camera->way.trust;
        turn_t limit = turn_per_tick(fix_lerp(tuning->follow.speed, tuning->way.speed, trust));
        bool waited = camera->idle_ticks > fix16_to_int(tuning->follow.delay * TICKS_PER_SECOND);
        if (waited)
            yaw = int_clamp(fix_mul(angle_between(camera->view.yaw, goal.yaw),
                                    fix_lerp(FOLLOW_GAIN, WAY_GAIN, trust)),
                            -limit, limit);
        if (waited && player->state != STATE_AIR && player->state != STATE_CLING &&
            vec3_length(player->velocity) >= CAMERA_MOVING)
            camera->pitch_is_chosen = false;
        /* Shoulder buttons cannot tilt, so using them is no reason to hold the tilt back. */
        if (!camera->pitch_is_chosen)
            pitch = int_clamp(
                fix_mul((turn_t)angle_from_degrees(goal.pitch) - camera->view.pitch, TILT_GAIN),
                -limit, limit);
        draws_back = goal.draws_back;
    }
    camera->draw_back = fix_lerp(camera->draw_back, draws_back ? FIX_ONE : 0, DRAW_BACK_EASE);
    camera->follow_yaw_speed = fix_lerp(camera->follow_yaw_speed, yaw, FOLLOW_INERTIA);
    camera->follow_pitch_speed = fix_lerp(camera->follow_pitch_speed, pitch, FOLLOW_INERTIA);
    turn_by(camera, camera->follow_yaw_speed, camera->follow_pitch_speed);
}

static void drift_to_target(camera_t *camera, const player_t *player, const tuning_t *tuning)
{
    turns_cancel(camera);
    if (player->target == ENTITY_NONE) {
        if (!camera->pitch_is_chosen && camera->view.pitch < 0)
            turn_by(camera, 0, fix_mul(-camera->view.pitch, ASSIST_GAIN));
        return;
    }
    vec3_t way = vec3_sub(player->target_point, camera->view.eye);
    turn_t limit =
        player->target_is_picked ? MAX_RUN_DOWN : turn_per_tick(tuning->aim.assist_speed);
    turn_t yaw = fix_mul(angle_between(camera->view.yaw, vec3_yaw(way)), ASSIST_GAIN);
    turn_t pitch = fix_mul(vec3_pitch(way) - camera->view.pitch, ASSIST_GAIN);
    turn_by(camera, int_clamp(yaw, -limit, limit), int_clamp(pitch, -limit, limit));
}

void turns_update(camera_t *camera, const player_t *player, const terrain_t *terrain,
                  const tuning_t *tuning)
{
    bool looked = camera->idle_ticks == 0;
    way_follow(&camera->way, player, looked && player->state != STATE_AIM, terrain->level, tuning);
    if (looked || state_is_grounded(player->state) ||
        state_flags[player->state] & (HOLDS_LEDGE | USES_HOOKSHOT | HOLDS_LINE) ||
        player->state == STATE_CLIMB)
        camera->in_shaft = false;
    if (looked)
        return;
    if (player->state == STATE_AIM) {
        drift_to_target(camera, player, tuning);
        return;
    }
    bool follows = tuning->follow.enabled && !camera->first_person;
    if (follows)
        goal_note_shaft(camera, player, terrain, tuning);
    if (player->events & EVENT_LAUNCH) {
        bool is_guided = follows && (camera->in_shaft || camera->way.trust > FIX_HALF);
        if (tuning->auto_turn.enabled && !is_guided)
            turn_after_launch(camera, player, tuning);
    }
    if (camera->turn_ticks < camera->turn_length)
        continue_turn(camera);
    else
        follow(camera, player, terrain, tuning);
}
