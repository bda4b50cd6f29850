#include "anim/keys.h"

/* In whole units and degrees, to keep the table readable. */
/* clang-format off */
#define AT(x, y, z) {{x, y, z}}
static const pose_t keys[KEY_COUNT] = {
    [KEY_STAND] = {{.hips = AT(0, 0, 28), .curl = 2, .twist = -6, .glance = 6, .splay = 14,
        .hands = {AT(2, 3, -17), AT(1, -3, -17)}, .feet = {AT(3, 5, 0), AT(-3, -5, 0)}}},
    [KEY_WINDED] = {{.hips = AT(-5, 0, 25), .lean = 35, .curl = 28, .nod = -15, .splay = 22,
        .hands = {AT(-3, 1, -16), AT(-3, -1, -16)}, .feet = {AT(0, 6, 0), AT(-1, -6, 0)}}},
    [KEY_CHEER] = {{.hips = AT(0, 0, 28), .lean = -4, .curl = -8, .nod = -14, .splay = 16,
        .hands = {AT(2, 9, 16), AT(2, -9, 16)}, .feet = {AT(0, 7, 0), AT(0, -7, 0)}}},
    [KEY_JOG] = {{.hips = AT(1, 0, 27), .lean = 8, .curl = 4, .nod = -8, .splay = 4,
        .hands = {AT(2, 2, -12), AT(2, -2, -12)}, .feet = {AT(0, 3, 0), AT(0, -3, 0)}}},
    [KEY_SPRINT] = {{.hips = AT(3, 0, 25), .lean = 20, .curl = 8, .nod = -20, .splay = 5,
        .hands = {AT(-1, 3, -9), AT(-1, -3, -9)}, .feet = {AT(0, 3, 0), AT(0, -3, 0)}}},
    [KEY_SKID] = {{.hips = AT(-5, 0, 20), .lean = -14, .tilt = -10, .curl = 22, .twist = -30,
        .glance = 20, .toes = {-15, 0}, .splay = 22,
        .hands = {AT(10, 12, -2), AT(-8, -12, -8)}, .feet = {AT(14, 5, 0), AT(-2, -7, 0)}}},
    [KEY_STAGGER] = {{.hips = AT(-5, 0, 11), .lean = 48, .curl = 26, .nod = -5, .twist = 16,
        .toes = {0, 45}, .splay = 30,
        .hands = {AT(-9, 13, 4), AT(2, -2, -16)}, .feet = {AT(3, 8, 0), AT(-12, -6, 3)}}},
    [KEY_CROUCH] = {{.hips = AT(-7, 0, 11), .lean = 52, .curl = 22, .nod = -55, .splay = 30,
        .hands = {AT(5, 4, -11), AT(5, -4, -11)}, .feet = {AT(0, 6, 0), AT(-2, -6, 0)}}},
    [KEY_CRAWL] = {{.hips = AT(-7, 0, 8), .lean = 82, .curl = 2, .nod = -60, .toes = {60, 60},
        .splay = 60,
        .hands = {AT(8, 4, -8), AT(8, -4, -8)}, .feet = {AT(-23, 7, 3), AT(-23, -7, 3)}}},
    [KEY_SLIDE] = {{.hips = AT(0, 0, 4), .lean = -66, .tilt = -12, .curl = 16, .twist = -20,
        .nod = 36, .glance = 16, .toes = {-50, 10}, .splay = 34,
        .hands = {AT(9, 12, 6), AT(-5, -12, -8)}, .feet = {AT(27, 4, 2), AT(9, -2, 1)}}},
    [KEY_TUCK] = {{.hips = AT(-7, 0, 23), .lean = 40, .curl = 50, .nod = 35, .toes = {40, 40},
        .splay = 14,
        .hands = {AT(-1, 1, -11), AT(-1, -1, -11)}, .feet = {AT(-5, 3, 14), AT(-5, -3, 14)}}},
    [KEY_HOP] = {{.hips = AT(0, 0, 29), .lean = 2, .curl = -5, .nod = -8, .toes = {25, 50},
        .splay = 12,
        .hands = {AT(-2, 12, -6), AT(7, -7, 12)}, .feet = {AT(4, 4, 13), AT(-4, -4, 1)}}},
    [KEY_BOUND] = {{.hips = AT(0, 0, 29), .lean = 14, .curl = -2, .twist = 20, .nod = -10,
        .glance = -16, .toes = {10, 75}, .splay = 10,
        .hands = {AT(-13, 10, -3), AT(11, -5, 7)}, .feet = {AT(13, 5, 14), AT(-22, -5, 13)}}},
    [KEY_DESCEND] = {{.hips = AT(-1, 0, 28), .lean = 4, .curl = 12, .nod = 4, .toes = {10, 35},
        .splay = 20,
        .hands = {AT(1, 15, 3), AT(4, -15, 1)}, .feet = {AT(9, 6, 4), AT(-4, -6, 10)}}},
    [KEY_PLUMMET] = {{.hips = AT(0, 0, 29), .lean = 14, .curl = -4, .nod = 14, .toes = {35, 35},
        .splay = 30,
        .hands = {AT(-2, 11, 13), AT(-2, -11, 13)}, .feet = {AT(-1, 9, 5), AT(-1, -9, 5)}}},
    [KEY_KICK] = {{.hips = AT(0, 0, 29), .lean = 18, .curl = -16, .nod = -12, .toes = {30, 80},
        .splay = 14,
        .hands = {AT(9, 6, 15), AT(9, -6, 15)}, .feet = {AT(2, 5, 15), AT(-21, -3, 10)}}},
    [KEY_LEAP] = {{.hips = AT(-4, 0, 29), .lean = 62, .curl = -14, .nod = -36, .toes = {100, 110},
        .splay = 10,
        .hands = {AT(15, 8, 7), AT(15, -8, 7)}, .feet = {AT(-22, 6, 25), AT(-29, -4, 17)}}},
    [KEY_DIVE] = {{.hips = AT(0, 0, 28), .curl = -8, .nod = -38, .toes = {70, 70}, .flip = 128,
        .hands = {AT(-6, 10, -14), AT(-6, -10, -14)}, .feet = {AT(-3, 2, 2), AT(-5, -2, 3)}}},
    [KEY_BOOST] = {{.hips = AT(0, -2, 29), .lean = 10, .tilt = -24, .twist = -18, .glance = 14,
        .toes = {50, 25}, .splay = 16,
        .hands = {AT(-6, 15, -6), AT(6, -8, 15)}, .feet = {AT(-8, 16, 9), AT(6, 1, 15)}}},
    [KEY_RUN_UP] = {{.hips = AT(-5, 0, 27), .lean = -24, .curl = 22, .nod = -30,
        .toes = {-60, -60}, .splay = 22,
        .hands = {AT(7, 4, 4), AT(7, -4, 4)}, .feet = {AT(11, 4, 19), AT(11, -4, 19)}}},
    [KEY_WALL_RUN] = {{.hips = AT(1, 0, 26), .lean = 16, .tilt = -26, .curl = 6, .twist = 10,
        .nod = -14, .splay = 4,
        .hands = {AT(-6, 17, -2), AT(1, -7, -6)}, .feet = {AT(0, 10, 9), AT(0, 10, 3)}}},
    [KEY_WALL_SLIDE] = {{.hips = AT(2, 0, 26), .lean = -2, .tilt = -5, .curl = 6, .twist = -28,
        .nod = 24, .glance = -36, .toes = {-35, -10}, .splay = 36,
        .hands = {AT(6, 1, 17), AT(-5, -13, -8)}, .feet = {AT(10, 7, 15), AT(9, -4, 0)}}},
    [KEY_CLING] = {{.hips = AT(-1, 3, 21), .lean = 20, .tilt = -12, .curl = 10, .twist = -14,
        .nod = -24, .toes = {25, 40}, .splay = 34,
        .hands = {AT(-4, 9, 14), AT(10, -13, -3)}, .feet = {AT(6, 10, 11), AT(-7, 10, 5)}}},
    [KEY_CLIMB] = {{.hips = AT(2, 0, 23), .lean = 2, .curl = 4, .nod = -20, .toes = {-25, -25},
        .splay = 62,
        .hands = {AT(8, 6, 8), AT(8, -6, 8)}, .feet = {AT(9, 8, 8), AT(9, -8, 8)}}},
    [KEY_LUNGE] = {{.hips = AT(3, 0, 26), .curl = -4, .nod = -32, .toes = {30, 30}, .splay = 30,
        .hands = {AT(6, 2, 17), AT(6, -2, 17)}, .feet = {AT(6, 6, 1), AT(6, -6, 4)}}},
    [KEY_REST] = {{.hips = AT(-1, 0, 18), .lean = -8, .tilt = -8, .curl = 8, .twist = -30,
        .nod = 16, .glance = -20, .toes = {-25, -25}, .splay = 50,
        .hands = {AT(9, -2, 15), AT(0, -3, -18)}, .feet = {AT(9, 7, 8), AT(9, -7, 6)}}},
    [KEY_HANG] = {{.hips = AT(5, 0, 23), .lean = 5, .curl = -2, .nod = -24, .toes = {10, 55},
        .splay = 22,
        .hands = {AT(6, 1, 18), AT(6, -1, 18)}, .feet = {AT(8, 4, 4), AT(3, -3, -4)}}},
    [KEY_PRESS] = {{.hips = AT(5, 0, 21), .lean = 18, .curl = 28, .nod = -20, .toes = {-10, 55},
        .splay = 36,
        .hands = {AT(2, 2, -10), AT(2, -2, -10)}, .feet = {AT(8, 6, 8), AT(0, -3, -4)}}},
    [KEY_KNEE_UP] = {{.hips = AT(4, 0, 14), .lean = 42, .curl = 24, .nod = -40, .toes = {0, 55},
        .splay = 36,
        .hands = {AT(0, 2, -16), AT(0, -2, -16)}, .feet = {AT(12, 8, 2), AT(-3, -3, -6)}}},
    [KEY_VAULT] = {{.hips = AT(3, 2, 15), .lean = 24, .tilt = -38, .curl = 16, .nod = -24,
        .toes = {10, 30}, .splay = 8,
        .hands = {AT(-3, 14, 4), AT(2, -2, -17)}, .feet = {AT(10, 17, 8), AT(2, 15, 4)}}},
    [KEY_AIM] = {{.hips = AT(-1, 0, 26), .lean = 3, .twist = 38, .glance = -38, .splay = 24,
        .hands = {AT(-6, 9, -8), AT(19, 0, 0)}, .feet = {AT(-8, 7, 0), AT(8, -6, 0)}}},
    [KEY_HOOK] = {{.hips = AT(0, 0, 27), .tilt = 6, .curl = -8, .twist = 14, .nod = -42,
        .toes = {70, 60}, .splay = 10,
        .hands = {AT(-4, 11, -12), AT(3, 3, 19)}, .feet = {AT(-8, 5, 10), AT(-3, -2, 1)}}},
};
/* clang-format on */

pose_t key_pose(key_pose_t key)
{
    pose_t pose;
    for (int i = 0; i < POSE_VALUES; i++)
        pose.values[i] = keys[key].values[i] * FIX_ONE;
    return pose;
}

void key_blend(pose_t *pose, key_pose_t key, fix16_t share)
{
    if (share == 0)
        return;
    pose_t toward = key_pose(key);
    pose_blend(pose, &toward, share);
}
