#include "input/settings.h"

#include <string.h>

static const char *const RESOLUTIONS[] = {"low", "medium", "full", "auto", NULL};
static const char *const GHOSTS[] = {"off", "best", "gold", "friend", NULL};
static const char *const SCARVES[SETTINGS_SCARVES + 1] = {
    "red", "sunflower", "meadow", "blossom", "cloud", "twilight", "ember", "starlight", NULL};

// clang-format off
#define KEY(in, field, ...) {.section = (in), .name = #field, .offset = offsetof(settings_t, field), __VA_ARGS__}
#define SWITCH(in, field, on, text) KEY(in, field, .kind = CONFIG_SWITCH, .initial = (on), .high = 1, .help = (text))
#define SHARE(in, field, start, least, most, text) \
    KEY(in, field, .kind = CONFIG_WHOLE, .initial = (start), .low = (least), .high = (most), .unit = "%", .help = (text))
#define CHOICE(in, field, start, names, text) \
    KEY(in, field, .kind = CONFIG_CHOICE, .initial = (start), .choices = (names), .help = (text))
#define SOURCE(in, label, field, start, text) \
    {.section = (in), .name = (label), .offset = offsetof(settings_t, bindings.field), \
     .kind = CONFIG_NAMED, .initial = (start), .names = &source_names, .help = (text)}
#define BUTTON(label, action, button, key, text) SOURCE(SETTINGS_BUTTONS_SECTION, label, buttons[action], button, text)
#define ON_KEYS(label, action, button, key, text) \
    SOURCE("keys", label, keys[action], key, "Its key; `usual` is the keys that stand for its button")
#define PLACE(label, button) \
    SOURCE("pad", label, layout[HANDHOLD_##button], SOURCE_PLACE(HANDHOLD_##button), "What this button of the pad sends")

#define USUAL(row, label, action, text) row(label, action, SOURCE_PLACE(action), SOURCE_USUAL, text)
#define ACTIONS(row) \
    USUAL(row, "jump", ACTION_JUMP, "Jump, and fire the hookshot"), \
    USUAL(row, "grab", ACTION_GRAB, "Take hold, or let go"), \
    USUAL(row, "duck", ACTION_DUCK, "Slide, roll, rest, drop and dive"), \
    USUAL(row, "aim", ACTION_AIM, "Aim the hookshot"), \
    USUAL(row, "sprint", ACTION_SPRINT, "Sprint at once"), \
    USUAL(row, "look_left", ACTION_LOOK_LEFT, "Turn the camera left"), \
    USUAL(row, "look_right", ACTION_LOOK_RIGHT, "Turn the camera right"), \
    row("look_up", ACTION_LOOK_UP, SOURCE_NONE, SOURCE_LETTER('I'), "Tilt the camera up"), \
    row("look_down", ACTION_LOOK_DOWN, SOURCE_NONE, SOURCE_LETTER('K'), "Tilt the camera down"), \
    USUAL(row, "forward", ACTION_FORWARD, "Run forward"), \
    USUAL(row, "back", ACTION_BACK, "Run back"), \
    USUAL(row, "left", ACTION_LEFT, "Run to the left"), \
    USUAL(row, "right", ACTION_RIGHT, "Run to the right"), \
    USUAL(row, "restart", ACTION_RESTART, "Start the race again"), \
    USUAL(row, "pause", ACTION_PAUSE, "Open the menu")

static const config_key_t KEYS[] = {
    SWITCH("controls", auto_sprint, 1, "Running on starts a sprint, with no button"),
    SWITCH("controls", toggle_aim, 0, "Press to start and stop aiming, and do not hold"),
    SWITCH("controls", swap_a_b, 0, "In menus, east confirms and south goes back"),
    SHARE("controls", dead_zone, 18, 0, 60, "How far a stick moves before it counts"),
    SWITCH("controls", rumble, 1, "Shake the controller on landings"),

    ACTIONS(BUTTON),

    SHARE("camera", look_speed, 100, 30, 250, "How fast the camera turns"),
    SWITCH("camera", invert_x, 0, "Swap looking left and right"),
    SWITCH("camera", invert_y, 0, "Swap looking up and down"),
    SWITCH("camera", auto_turns, 1, "The camera follows, and turns after wall jumps"),
    SWITCH("camera", field_of_view_effects, 1, "The view widens with speed"),
    SWITCH("camera", first_person, 0, "See through the runner's eyes"),

    CHOICE("picture", resolution, RESOLUTION_AUTOMATIC, RESOLUTIONS, "240 lines, 480, all, or the most that keeps up"),
    SHARE("picture", brightness, 0, 0, 100, "Lift the shade, for a dim screen"),
    CHOICE("picture", ghost, GHOST_BEST, GHOSTS, "Race your best, the gold run, or a friend's file"),
    SWITCH("picture", hints, 1, "Show a prompt where a move is needed"),
    SWITCH("picture", speedometer, 0, "Show the speed, and the links in the chain"),
    SWITCH("picture", frame_time, 0, "Show how long each frame takes"),

    SHARE("sound", effects, 80, 0, 100, "Steps, moves and wind"),
    SHARE("sound", music, 60, 0, 100, "The music"),

    SHARE("assists", game_speed, 100, 40, 100, "Slow the game. Marks times as assisted"),
    SWITCH("assists", endless_energy, 0, "Never tire. Marks times as assisted"),
    SWITCH("assists", checkpoints, 0, "On a long climb, pause to go back to the last zone"),
    SWITCH("assists", practice, 0, "Hold Restart to save a moment, tap it to go back"),
    SWITCH("assists", open_everything, 0, "Open every level, gold ghost and scarf"),

    /* The options menu stops here. */
    CHOICE("runner", scarf, 0, SCARVES, "The scarf that was last chosen"),
    KEY("ghosts", friend_run, .kind = CONFIG_TEXT, .help = "The file in friends/ that was last chosen to race"),

    ACTIONS(ON_KEYS),

    {.section = "pad", .name = "is_set_up", .offset = offsetof(settings_t, bindings.layout_is_known),
     .kind = CONFIG_SWITCH, .high = 1, .help = "The game has been shown which is the bottom button"},
    PLACE("up", UP), PLACE("down", DOWN), PLACE("left", LEFT), PLACE("right", RIGHT),
    PLACE("south", SOUTH), PLACE("east", EAST), PLACE("west", WEST), PLACE("north", NORTH),
    PLACE("l1", L1), PLACE("r1", R1), PLACE("l2", L2), PLACE("r2", R2),
    PLACE("start", START), PLACE("select", SELECT),
};
// clang-format on

_Static_assert(COUNT_OF(KEYS) <= SETTINGS_MAX_KEYS, "raise SETTINGS_MAX_KEYS");

const config_table_t settings_table = {KEYS, COUNT_OF(KEYS)};
const config_table_t settings_options = {KEYS, COUNT_OF(KEYS) - 2 - SETTINGS_BOUND_ACTIONS - 1 -
                                                   HANDHOLD_BUTTON_COUNT};

settings_t settings_default(void)
{
    settings_t settings = {0};
    config_defaults(&settings_table, &settings);
    return settings;
}

const config_key_t *settings_binding(int index)
{
    return config_find(&settings_table, SETTINGS_BUTTONS_SECTION, "jump") + index;
}

action_t settings_bound_action(int index)
{
    return (action_t)((settings_binding(index)->offset - offsetof(settings_t, bindings.buttons)) /
                      sizeof(source_t));
}

void settings_reset_bindings(settings_t *settings)
{
    bindings_t usual = settings_default().bindings;
    memcpy(settings->bindings.buttons, usual.buttons, sizeof usual.buttons);
    memcpy(settings->bindings.keys, usual.keys, sizeof usual.keys);
}

static void scale_look(tuning_t *tuning, const char *name, int32_t percent)
{
    const config_key_t *key = config_find(&tuning_table, "camera", name);
    int64_t speed = (int64_t)config_get(key, tuning) * percent / PERCENT;
    config_put(key, tuning, int_max((int32_t)(speed < key->high ? speed : key->high), key->low));
}

void settings_apply(const settings_t *settings, tuning_t *tuning)
{
    tuning->sprint.automatic &= settings->auto_sprint;
    tuning->auto_turn.enabled &= settings->auto_turns;
    tuning->follow.enabled &= settings->auto_turns;
    tuning->fov.enabled &= settings->field_of_view_effects;
    tuning->camera.first_person |= settings->first_person;
    tuning->energy.enabled &= !settings->endless_energy;
    scale_look(tuning, "yaw_speed", settings->look_speed);
    scale_look(tuning, "pitch_speed", settings->look_speed);
}
