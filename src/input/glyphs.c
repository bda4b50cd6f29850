#include "input/glyphs.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

/* A face button has no label, and is drawn by its place. */
static const char *const PAD_LABELS[HANDHOLD_BUTTON_COUNT] = {
    [HANDHOLD_UP] = "Up",         [HANDHOLD_DOWN] = "Down", [HANDHOLD_LEFT] = "Left",
    [HANDHOLD_RIGHT] = "Right",   [HANDHOLD_L1] = "L1",     [HANDHOLD_R1] = "R1",
    [HANDHOLD_L2] = "L2",         [HANDHOLD_R2] = "R2",     [HANDHOLD_START] = "Start",
    [HANDHOLD_SELECT] = "Select",
};

static const action_t AS_ON_A_KEYBOARD[] = {ACTION_FORWARD, ACTION_LEFT, ACTION_BACK, ACTION_RIGHT};

static bool shows_keys(const handhold_input_t *device)
{
    return device->is_keyboard && device->gives_keys;
}

static glyphs_t labelled(const char *label, handhold_button_t place)
{
    glyphs_t glyphs = {1, {{.place = place}}};
    (void)snprintf(glyphs.items[0].label, GLYPH_LABEL_SIZE, "%.*s", GLYPH_LABEL_SIZE - 1,
                   label ? label : "");
    return glyphs;
}

static const char *ports_label(const handhold_input_t *device, handhold_button_t place)
{
    return device->labels ? device->labels[place] : NULL;
}

static glyphs_t glyphs_of(const handhold_input_t *device, source_t source)
{
    if (source == SOURCE_NONE)
        return (glyphs_t){0};
    if (source_is_place(source)) {
        handhold_button_t place = (handhold_button_t)(source - SOURCE_FIRST_PLACE);
        const char *label = ports_label(device, place);
        return labelled(label ? label : PAD_LABELS[place], place);
    }
    char name[CONFIG_TEXT_SIZE];
    source_names.format(source, name);
    return labelled(name, HANDHOLD_UP);
}

glyphs_t glyphs_of_button(const handhold_input_t *device, handhold_button_t button)
{
    if (button == HANDHOLD_UP)
        return labelled(shows_keys(device) ? "WASD" : ports_label(device, button), button);
    source_t place = SOURCE_PLACE(button);
    return glyphs_of(device, shows_keys(device) ? source_usual_key(place, 0) : place);
}

glyphs_t glyphs_of_action(const handhold_input_t *device, const bindings_t *bindings,
                          action_t action)
{
    return glyphs_of(device,
                     (shows_keys(device) ? bindings_key : bindings_button)(bindings, action));
}

/* The d-pad, or four letters, or else only what goes forward. */
static glyphs_t glyphs_of_moving(const handhold_input_t *device, const bindings_t *bindings)
{
    char letters[COUNT_OF(AS_ON_A_KEYBOARD) + 1] = "";
    bool is_d_pad = !shows_keys(device);
    bool are_letters = shows_keys(device);
    for (size_t i = 0; i < COUNT_OF(AS_ON_A_KEYBOARD); i++) {
        action_t action = AS_ON_A_KEYBOARD[i];
        glyphs_t glyphs = glyphs_of_action(device, bindings, action);
        is_d_pad &= bindings_button(bindings, action) == SOURCE_PLACE(action);
        are_letters &= strlen(glyphs.items[0].label) == 1;
        letters[i] = glyphs.items[0].label[0];
    }
    if (is_d_pad)
        return glyphs_of_button(device, HANDHOLD_UP);
    return are_letters ? labelled(letters, HANDHOLD_UP)
                       : glyphs_of_action(device, bindings, ACTION_FORWARD);
}

static const struct {
    const char *name;
    uint32_t actions;
} HINTS[] = {
    {"move", 0},
    {"jump", ACTION_BIT(ACTION_JUMP)},
    {"grab", ACTION_BIT(ACTION_GRAB)},
    {"duck", ACTION_BIT(ACTION_DUCK)},
    {"aim", ACTION_BIT(ACTION_AIM)},
    {"sprint", ACTION_BIT(ACTION_SPRINT)},
    {"pause", ACTION_BIT(ACTION_PAUSE)},
    {"restart", ACTION_BIT(ACTION_RESTART)},
    {"look", ACTION_BIT(ACTION_LOOK_LEFT) | ACTION_BIT(ACTION_LOOK_RIGHT)},
    {"recenter", ACTION_BIT(ACTION_LOOK_LEFT) | ACTION_BIT(ACTION_LOOK_RIGHT)},
};

const char *glyphs_hint_name(int index)
{
    return index < (int)COUNT_OF(HINTS) ? HINTS[index].name : NULL;
}

glyphs_t glyphs_of_hint(const handhold_input_t *device, const bindings_t *bindings,
                        const char *name)
{
    if (strcasecmp(name, "move") == 0)
        return glyphs_of_moving(device, bindings);
    uint32_t actions = 0;
    for (size_t i = 0; i < COUNT_OF(HINTS); i++)
        actions |= strcasecmp(name, HINTS[i].name) == 0 ? HINTS[i].actions : 0;
    glyphs_t all = {0};
    for (action_t action = 0; action < ACTION_COUNT; action++) {
        glyphs_t one = actions & ACTION_BIT(action) ? glyphs_of_action(device, bindings, action)
                                                    : (glyphs_t){0};
        if (one.count > 0 && all.count < GLYPHS_MAX)
            all.items[all.count++] = one.items[0];
    }
    return all;
}

const char *glyphs_in_words(const glyphs_t *glyphs)
{
    static const char *const places[HANDHOLD_BUTTON_COUNT] = {
        [HANDHOLD_UP] = "D-pad",          [HANDHOLD_SOUTH] = "Bottom button",
        [HANDHOLD_EAST] = "Right button", [HANDHOLD_WEST] = "Left button",
        [HANDHOLD_NORTH] = "Top button",
    };
    const button_glyph_t *first = &glyphs->items[0];
    if (glyphs->count == 0)
        return "None";
    return first->label[0] || !places[first->place] ? first->label : places[first->place];
}
