#include "input/settings.h"

static const handhold_button_t BINDABLE[] = {
    HANDHOLD_SOUTH, HANDHOLD_EAST, HANDHOLD_WEST, HANDHOLD_NORTH,
    HANDHOLD_L1,    HANDHOLD_R1,   HANDHOLD_L2,   HANDHOLD_R2,
};
enum {
    SOUTH,
    EAST,
    WEST,
    NORTH,
    L1,
    R1,
    L2,
    R2,
};
static const char *const BUTTON_NAMES[] = {"south", "east", "west", "north", "l1",
                                           "r1",    "l2",   "r2",   NULL};
static const char *const RESOLUTIONS[] = {"low", "medium", "full", "auto", NULL};
static const char *const GHOSTS[] = {"off", "best", "gold", "friend", NULL};

// clang-format off
#define KEY(in, field, ...) {.section = (in), .name = #field, .offset = offsetof(settings_t, field), __VA_ARGS__}
#define SWITCH(in, field, on, text) KEY(in, field, .kind = CONFIG_SWITCH, .initial = (on), .high = 1, .help = (text))
#define SHARE(in, field, start, least, most, text) \
    KEY(in, field, .kind = CONFIG_WHOLE, .initial = (start), .low = (least), .high = (most), .unit = "%", .help = (text))
#define CHOICE(in, field, start, names, text) \
    KEY(in, field, .kind = CONFIG_CHOICE, .initial = (start), .choices = (names), .help = (text))
#define BUTTON(label, action, start, text) \
    {.section = SETTINGS_BUTTONS_SECTION, .name = (label), .offset = offsetof(settings_t, buttons[action]), \
     .kind = CONFIG_CHOICE, .initial = (start), .choices = BUTTON_NAMES, .help = (text)}

static const config_key_t KEYS[] = {
    SWITCH("controls", auto_sprint, 1, "Running on starts a sprint, with no button"),
    SWITCH("controls", toggle_aim, 0, "Press to start and stop aiming, and do not hold"),
    SWITCH("controls", swap_a_b, 0, "In menus, east confirms and south goes back"),
    SHARE("controls", dead_zone, 18, 0, 60, "How far a stick moves before it counts"),
    SWITCH("controls", rumble, 1, "Shake the controller on landings"),

    BUTTON("jump", ACTION_JUMP, SOUTH, "Jump, and fire the hookshot"),
    BUTTON("grab", ACTION_GRAB, WEST, "Take hold, or let go"),
    BUTTON("duck", ACTION_DUCK, EAST, "Slide, roll, rest, drop and dive"),
    BUTTON("aim", ACTION_AIM, NORTH, "Aim the hookshot"),
    BUTTON("sprint", ACTION_SPRINT, R2, "Sprint at once"),
    BUTTON("look_left", ACTION_LOOK_LEFT, L1, "Turn the camera left"),
    BUTTON("look_right", ACTION_LOOK_RIGHT, R1, "Turn the camera right"),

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
    SWITCH("picture", frame_time, 0, "Show how long each frame takes"),

    SHARE("sound", effects, 80, 0, 100, "Steps, moves and wind"),
    SHARE("sound", music, 60, 0, 100, "The music"),

    SHARE("assists", game_speed, 100, 40, 100, "Slow the game. Marks times as assisted"),
    SWITCH("assists", endless_energy, 0, "Never tire. Marks times as assisted"),
    SWITCH("assists", checkpoints, 0, "On a long climb, pause to go back to the last zone"),
    SWITCH("assists", practice, 0, "Hold Select to save a moment, tap it to go back"),
};
// clang-format on

_Static_assert(COUNT_OF(KEYS) <= SETTINGS_MAX_KEYS, "raise SETTINGS_MAX_KEYS");

const config_table_t settings_table = {KEYS, COUNT_OF(KEYS)};

settings_t settings_default(void)
{
    settings_t settings;
    config_defaults(&settings_table, &settings);
    return settings;
}

handhold_button_t settings_button(const settings_t *settings, action_t action)
{
    return BINDABLE[settings->buttons[action]];
}

bool settings_bind(settings_t *settings, action_t action, handhold_button_t button)
{
    for (int32_t choice = 0; choice < (int32_t)COUNT_OF(BINDABLE); choice++) {
        if (BINDABLE[choice] != button)
            continue;
        for (int other = 0; other < ACTION_COUNT; other++)
            if (settings->buttons[other] == choice)
                settings->buttons[other] = settings->buttons[action];
        settings->buttons[action] = choice;
        return true;
    }
    return false;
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
