/* The feats, and their obstacles. */
#include "reach/feat.h"

#define RUN_IN 640
#define HALF_WIDTH 400
#define DEEP (-96)
#define THICK 32
#define WALL_Y 40
#define DOOR 72

const feat_t feats[] = {
    {"Step", "height", OBSTACLE_WALL, 0, "slick", PLAY_FEET_ONLY},
    {"Jump, onto the feet", "height", OBSTACLE_WALL, 0, "slick", PLAY_JUMP | PLAY_FEET_ONLY},
    {"Jump and mantle", "height", OBSTACLE_WALL, 0, "stone", PLAY_WALK | PLAY_JUMP | PLAY_NO_HANG},
    {"Jump and catch", "height", OBSTACLE_WALL, 0, "stone", PLAY_WALK | PLAY_JUMP},
    {"Run-up and mantle", "height", OBSTACLE_WALL, 0, "stone", PLAY_NO_HANG},
    {"Run-up and catch", "height", OBSTACLE_WALL, 0, "stone", 0},
    {"Kicks, shaft 96 wide", "height", OBSTACLE_SHAFT, 96, "stone", PLAY_WALL_JUMPS},
    {"Kicks, shaft 128 wide", "height", OBSTACLE_SHAFT, 128, "stone", PLAY_WALL_JUMPS},
    {"Kicks, shaft 160 wide", "height", OBSTACLE_SHAFT, 160, "stone", PLAY_WALL_JUMPS},
    {"Climb, with no rest", "height", OBSTACLE_WALL, 0, "climb", PLAY_WALK | PLAY_GRAB},
    {"Drop, with no roll", "depth", OBSTACLE_DROP, 0, "slick", 0},
    {"Slide, under 24", "length", OBSTACLE_TUNNEL, 24, "slick", PLAY_SLIDE},
    {"Walking jump", "gap", OBSTACLE_GAP, 0, "slick", PLAY_WALK | PLAY_JUMP},
    {"Sprinting jump", "gap", OBSTACLE_GAP, 0, "slick", PLAY_JUMP},
    {"Sprinting jump, 32 up", "gap", OBSTACLE_GAP, 32, "slick", PLAY_JUMP},
    {"Sprinting jump, 128 down", "gap", OBSTACLE_GAP, -128, "slick", PLAY_JUMP},
    {"Sprinting jump and catch", "gap", OBSTACLE_GAP, 0, "stone", PLAY_JUMP},
    {"The same, 64 up", "gap", OBSTACLE_GAP, 64, "stone", PLAY_JUMP},
    {"Slide and jump", "gap", OBSTACLE_GAP, 0, "slick", PLAY_SLIDE | PLAY_JUMP},
    {"Wall run", "gap", OBSTACLE_WALL_GAP, 0, "stone", PLAY_JUMP | PLAY_VEER},
    {"Wall run and boost", "gap", OBSTACLE_WALL_GAP, 0, "stone",
     PLAY_JUMP | PLAY_VEER | PLAY_ONE_BOOST},
    {"Two wall runs, 160 apart", "gap", OBSTACLE_CORRIDOR, 160, "stone",
     PLAY_JUMP | PLAY_VEER | PLAY_ONE_BOOST},
    {"Cling and leap", "gap", OBSTACLE_WALL_GAP, 0, "cling", PLAY_JUMP | PLAY_VEER | PLAY_ONE_LEAP},
    {"Leaps, faces 192 apart", "gap", OBSTACLE_CORRIDOR, 192, "cling",
     PLAY_JUMP | PLAY_VEER | PLAY_WALL_JUMPS},
    {"Hookshot, from the edge", "gap", OBSTACLE_GAP, 96, "hook", PLAY_HOOK},
};

const int feat_count = COUNT_OF(feats);

static void add(scene_t *scene, block_t block)
{
    scene->blocks[scene->count++] = block;
}

static void add_across(scene_t *scene, int x0, int x1, int z0, int z1, const char *texture)
{
    add(scene, (block_t){{x0, -HALF_WIDTH, z0}, {x1, HALF_WIDTH, z1}, texture});
}

scene_t feat_scene(const feat_t *feat, int size)
{
    scene_t scene = {.start = {THICK - RUN_IN, 0, 0}};
    bool has_walls = feat->obstacle == OBSTACLE_WALL_GAP || feat->obstacle == OBSTACLE_CORRIDOR;
    add_across(&scene, -RUN_IN, feat->obstacle == OBSTACLE_TUNNEL ? size + RUN_IN : 0, DEEP, 0,
               "stone");

    switch (feat->obstacle) {
    case OBSTACLE_SHAFT:
        add_across(&scene, -feat->other - THICK, -feat->other, DOOR, size + 2 * DOOR,
                   feat->texture);
        /* fall through */
    case OBSTACLE_WALL:
        scene.goal_z = size;
        add_across(&scene, 0, RUN_IN, DEEP, size, feat->texture);
        break;
    case OBSTACLE_DROP:
        scene.goal_z = -size;
        add_across(&scene, 0, 3 * RUN_IN, DEEP - size, -size, feat->texture);
        break;
    case OBSTACLE_TUNNEL:
        scene.goal_x = size;
        add_across(&scene, 0, size, feat->other, DOOR, feat->texture);
        break;
    default:
        scene.goal_x = size;
        scene.goal_z = has_walls ? 0 : feat->other;
        add_across(&scene, size, size + RUN_IN, scene.goal_z + DEEP, scene.goal_z,
                   has_walls ? "slick" : feat->texture);
    }

    int right = WALL_Y - feat->other;
    if (has_walls)
        add(&scene,
            (block_t){{0, WALL_Y, DEEP}, {size, WALL_Y + THICK, 3 * RUN_IN}, feat->texture});
    if (feat->obstacle == OBSTACLE_CORRIDOR)
        add(&scene, (block_t){{0, right - THICK, DEEP}, {size, right, 3 * RUN_IN}, feat->texture});
    return scene;
}
