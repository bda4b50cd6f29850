/* The key poses, which the animations blend. A pose with a near and a far side has the wall, or the
 * leading leg, on the left. */
#ifndef ANIM_KEYS_H
#define ANIM_KEYS_H

#include "anim/pose.h"

typedef enum {
    KEY_STAND,
    KEY_WINDED,
    KEY_AKIMBO,
    KEY_SCOUT,
    KEY_LIMBER,
    KEY_GATHER,
    KEY_LEAP_FOR_JOY,
    KEY_CHEER,
    KEY_JOG,
    KEY_SPRINT,
    KEY_SKID,
    KEY_STAGGER,
    KEY_CROUCH,
    KEY_CRAWL,
    KEY_SLIDE,
    KEY_TUCK,
    KEY_SPRING,
    KEY_HOP,
    KEY_BOUND,
    KEY_DESCEND,
    KEY_PLUMMET,
    KEY_KICK,
    KEY_LEAP,
    KEY_DIVE,
    KEY_BOOST,
    KEY_RUN_UP,
    KEY_WALL_RUN,
    KEY_WALL_SLIDE,
    KEY_CLING,
    KEY_CLIMB,
    KEY_LUNGE,
    KEY_REST,
    KEY_HANG,
    KEY_PRESS,
    KEY_KNEE_UP,
    KEY_VAULT,
    KEY_AIM,
    KEY_HOOK,
    KEY_COUNT,
} key_pose_t;

pose_t key_pose(key_pose_t key);

/* Moves `pose` a share of the way to a key. */
void key_blend(pose_t *pose, key_pose_t key, fix16_t share);

#endif
