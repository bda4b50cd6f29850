#include "play/demo_plans.h"

// clang-format off
#define FLOOR(from, to, top) {{from, -72, (top) - 400}, {to, 72, top}, "stone"}
#define WALL(from, to, top, texture) {{from, -72, 0}, {to, 72, top}, texture}
#define FAR_WALL(from, to, texture) {{from, 20, -200}, {to, 72, 200}, texture}
#define BRICK "stone_brick"

const demo_plan_t demo_plans[] = {
    {"Sprint", {"move"}, "Keep running, and you break into a sprint.",
     STATE_GROUND, .bearing = 80, .blocks = {FLOOR(-200, 1200, 0)},
     .script = "170 move=0,1\n30"},
    {"Jump", {"jump"}, "Tap for a hop. Hold to go higher and farther.",
     STATE_AIR, LAUNCH_JUMP, 80, {FLOOR(-200, 200, 0), FLOOR(330, 800, 0)},
     .script = "60 move=0,1\n30 move=0,1 jump\n25 move=0,1\n30"},
    {"Vault", {"move"}, "Sprint at a low wall. You cross it and keep your speed.",
     STATE_LEDGE_UP, .bearing = 75, .blocks = {FLOOR(-200, 800, 0), WALL(220, 260, 36, BRICK)},
     .script = "120 move=0,1\n30"},
    {"Slide", {"duck"}, "Duck while sprinting. Jump out of it to gain speed.",
     STATE_SLIDE, .bearing = 80, .blocks = {FLOOR(-200, 900, 0), {{260, -24, 30}, {310, 72, 90}, BRICK}},
     .script = "55 move=0,1\n40 move=0,1 duck\n25 move=0,1\n30"},
    {"Roll", {"duck"}, "Duck just before a hard landing, and you lose no speed.",
     STATE_ROLL, .bearing = 80, .blocks = {FLOOR(-200, 130, 0), FLOOR(130, 900, -220)},
     .script = "80 move=0,1\n18 move=0,1 duck\n45 move=0,1\n30"},
    {"Ledge", {"jump", "move"}, "Jump to catch a ledge. Push on to pull up, or duck to drop.",
     STATE_HANG, .bearing = 60, .blocks = {FLOOR(-200, 50, 0), FLOOR(50, 300, 104)},
     .script = "20\n18 move=0,1\n16 move=0,1 jump\n50\n45 move=0,1\n30"},
    {"Run up", {"move"}, "Sprint straight at a tall wall to run up it.",
     STATE_RUN_UP, .bearing = 65, .blocks = {FLOOR(-200, 230, 0), FLOOR(230, 600, 150)},
     .script = "150 move=0,1\n30"},
    {"Wall slide", {"move"}, "Fall while facing a wall, and you go down it slowly.",
     STATE_WALL_SLIDE, .bearing = 60,
     .blocks = {FLOOR(-200, 30, 0), FLOOR(30, 110, -220), FLOOR(110, 200, 160)},
     .script = "190 move=0,1\n20"},
    {"Wall kick", {"jump"}, "Jump from a run-up or a wall slide, and again off the next wall.",
     STATE_AIR, LAUNCH_KICK, 85,
     {FLOOR(-200, 400, 0), WALL(230, 270, 420, BRICK), {{20, -72, 76}, {120, 72, 230}, BRICK}},
     .script = "82 move=0,1\n24 move=0,1 jump\n2\n24 jump\n2\n24 move=0,1 jump\n130"},
    {"Wall run", {"move", "jump"}, "Sprint beside a wall, and jump along it.",
     STATE_WALL_RUN, .bearing = 60,
     .blocks = {FLOOR(-200, 200, 0), FAR_WALL(150, 600, BRICK), FLOOR(480, 1000, 0)},
     .script = "56 move=0,1\n25 move=0,1 jump\n80 move=0,1\n30"},
    {"Boost", {"jump"}, "Jump out of a wall run. You keep your speed along the wall.",
     STATE_AIR, LAUNCH_BOOST, 50,
     {FLOOR(-200, 200, 0), FAR_WALL(150, 420, BRICK), {{480, -320, -400}, {1000, -70, 0}, "stone"}},
     .script = "56 move=0,1\n25 move=0,1 jump\n18 move=0,1\n25 move=0,1 jump\n35 move=0,1\n30"},
    {"Climb", {"grab", "move"}, "Take hold of ivy. Jump to lunge. It drains your energy.",
     STATE_CLIMB, .bearing = 45, .blocks = {FLOOR(-200, 300, 0), WALL(50, 300, 210, "climb")},
     .script = "25 move=0,1\n8 grab\n50 move=0,1\n10 move=0,1 jump\n55 move=0,1\n40"},
    {"Cling", {"jump"}, "Jump at an orange panel, and you stick to it. Duck lets go.",
     STATE_CLING, .bearing = 45, .blocks = {FLOOR(-200, 500, 0), FAR_WALL(230, 340, "cling")},
     .script = "50 move=0,1\n28 move=0,1 jump\n70\n40 duck\n40"},
    {"Leap", {"jump"}, "Jump from a cling. You go far, to the side that you look along.",
     STATE_AIR, LAUNCH_LEAP, 45,
     {FLOOR(-200, 160, 0), FAR_WALL(230, 340, "cling"), {{380, -480, -400}, {900, -100, 0}, "stone"}},
     .script = "50 move=0,1\n28 move=0,1 jump\n40\n30 jump\n60"},
    {"Dive", {"duck", "jump"}, "From a cling, hold duck and jump to leap downward.",
     STATE_AIR, LAUNCH_DIVE, 45,
     {FLOOR(-200, 160, 0), FAR_WALL(230, 340, "cling"), {{300, -480, -500}, {900, -20, -130}, "stone"}},
     .script = "50 move=0,1\n28 move=0,1 jump\n40\n3 duck\n20 duck jump\n60"},
    {"Hookshot", {"aim", "jump"}, "Hold aim at a brass ring or a drone. Jump fires.",
     STATE_HOOK, .bearing = 30,
     .blocks = {FLOOR(-200, 60, 0), FLOOR(330, 600, 60), {{326, -32, 0}, {390, 32, 64}, "hook"}},
     .script = "25\n55 aim\n4 aim jump\n50 move=0,1\n50"},
};
// clang-format on

const int demo_plan_count = COUNT_OF(demo_plans);
