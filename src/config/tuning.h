/* The tuning of the moves and the camera. tuning_keys.c gives each one's meaning and range.
 *
 * Lengths are map units, speeds are units a second, angles are degrees, and times are seconds
 * unless the name says ticks. Every field is one 32-bit word. */
#ifndef CONFIG_TUNING_H
#define CONFIG_TUNING_H

#include "config/config.h"

typedef struct {
    struct {
        fix16_t height, radius, step_height, max_slope, turn_rate;
    } body;
    struct {
        fix16_t speed, acceleration, braking, overspeed_drag, turn_rate, uphill, downhill;
    } walk;
    struct {
        flag_t enabled, automatic;
        fix16_t speed, delay;
    } sprint;
    struct {
        flag_t enabled;
        fix16_t min_speed, braking;
    } coast;
    struct {
        fix16_t gravity, max_fall, acceleration, turn_rate, keep;
    } air;
    struct {
        flag_t enabled;
        fix16_t height, tap_gravity, corner_slip;
        int32_t grace_ticks, buffer_ticks;
    } jump;
    struct {
        flag_t enabled;
        fix16_t height, speed;
    } crouch;
    struct {
        flag_t enabled;
        fix16_t min_speed, speed, time, height, slope_gain, turn_rate;
    } slide;
    struct {
        flag_t enabled;
        fix16_t hard_landing, stagger_time, time, min_speed;
        int32_t window_ticks;
    } roll;
    struct {
        flag_t enabled;
        fix16_t height, time, min_speed, min_run, max_angle, headroom;
    } run_up;
    struct {
        flag_t enabled;
        fix16_t time, min_speed, max_angle, max_fall, lift, gravity, max_bend;
    } wall_run;
    struct {
        flag_t enabled;
        fix16_t speed, braking, max_lean;
    } wall_slide;
    struct {
        flag_t enabled;
        fix16_t reach, braking, drop_time;
    } cling;
    struct {
        fix16_t tiring;
    } wall_jump;
    struct {
        flag_t enabled;
        fix16_t push, lift;
    } kick;
    struct {
        flag_t enabled;
        fix16_t speed, angle, lift, square_angle;
    } leap;
    struct {
        flag_t enabled;
        fix16_t speed, fall, pitch;
    } dive;
    struct {
        flag_t enabled;
        fix16_t push, lift, reach;
    } boost;
    struct {
        flag_t enabled;
        fix16_t range, cone, max_bend;
    } assist;
    struct {
        flag_t enabled;
        fix16_t speed, reach, gap, tuck, max_overhang, turn_rate;
    } climb;
    struct {
        flag_t enabled;
        fix16_t distance, time, cooldown, push, lift;
    } climb_jump;
    struct {
        flag_t enabled;
        fix16_t leaning, vertical, lean_angle;
    } rest;
    struct {
        flag_t enabled;
        fix16_t reach, grab_above, speed, pause;
    } hang;
    struct {
        flag_t enabled;
        fix16_t time, mantle_time, mantle_keep;
    } ledge_up;
    struct {
        flag_t enabled;
        fix16_t time_scale, look_speed, assist_cone, assist_speed;
    } aim;
    struct {
        flag_t enabled;
        fix16_t range, speed, stop_short, lift, carry, drone_radius;
    } hook;
    struct {
        flag_t enabled;
        fix16_t aim, climb, cling, uphill, jump, wall_jump, climb_jump;
        fix16_t recovery, recovery_delay, low, low_speed, rested;
    } energy;
    struct {
        flag_t first_person;
        fix16_t distance, pitch, yaw_speed, pitch_speed, lag, arm_return, fade_distance;
        fix16_t aim_distance, aim_side;
    } camera;
    struct {
        flag_t enabled;
        fix16_t idle, walk, sprint, aim, time;
    } fov;
    struct {
        flag_t enabled;
        fix16_t max, speed, dead_zone;
    } side_offset;
    struct {
        flag_t enabled;
        fix16_t delay, speed, climb_tilt, drop_tilt;
    } follow;
    struct {
        flag_t enabled;
        fix16_t time, threshold, leap_slack;
    } auto_turn;
} tuning_t;

/* Pass it to config.h's functions, with a tuning_t as the values. */
extern const config_table_t tuning_table;

/* The tuning that the game ships with: the same as data/tuning.ini. */
tuning_t tuning_default(void);

/* Covers every key. */
uint32_t tuning_hash(const tuning_t *tuning);

/* Whether a time set with this tuning ranks with the shipped one's. The camera's keys, the speed of
 * aiming and `sprint.auto` are matters of comfort, and do not count. */
bool tuning_is_standard(const tuning_t *tuning);

#endif
