#include "input/sources.h"

#include <ctype.h>
#include <stdio.h>

/* USB's numbers for keys. */
enum {
    KEY_A = SOURCE_LETTER('A'),
    KEY_ENTER = 40,
    KEY_ESC = 41,
    KEY_BACKSPACE = 42,
    KEY_TAB = 43,
    KEY_SPACE = 44,
    KEY_RIGHT = 79,
    KEY_LEFT = 80,
    KEY_DOWN = 81,
    KEY_UP = 82,
    KEY_CTRL = 224,
    KEY_SHIFT = 225,
    KEY_RIGHT_CTRL = 228,
    KEY_RIGHT_SHIFT = 229,
};

// clang-format off
static const char *const KEY_NAMES[] = {
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S",
    "T", "U", "V", "W", "X", "Y", "Z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "Enter",
    "Esc", "Backspace", "Tab", "Space", "Minus", "Equals", "Left bracket", "Right bracket",
    "Backslash", "Hash", "Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash", "Caps Lock",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12", "Print",
    "Scroll Lock", "Pause", "Insert", "Home", "Page Up", "Delete", "End", "Page Down",
    "Right arrow", "Left arrow", "Down arrow", "Up arrow", "Num Lock", "Num slash", "Num star",
    "Num minus", "Num plus", "Num Enter", "Num 1", "Num 2", "Num 3", "Num 4", "Num 5", "Num 6",
    "Num 7", "Num 8", "Num 9", "Num 0", "Num period",
};
static const char *const MODIFIER_NAMES[] = {
    "Ctrl", "Shift", "Alt", "Super", "Right Ctrl", "Right Shift", "Right Alt", "Right Super",
};
static const char *const MOUSE_NAMES[] = {
    "Mouse left", "Mouse right", "Mouse middle", "Mouse 4", "Mouse 5",
};
static const char *const PLACE_NAMES[HANDHOLD_BUTTON_COUNT] = {
    "up", "down", "left", "right", "south", "east", "west", "north", "l1", "r1", "start", "select",
    "l2", "r2",
};

static const struct {
    uint16_t key, button;
} USUAL[] = {
    {SOURCE_LETTER('W'), HANDHOLD_UP},    {KEY_UP, HANDHOLD_UP},
    {SOURCE_LETTER('S'), HANDHOLD_DOWN},  {KEY_DOWN, HANDHOLD_DOWN},
    {SOURCE_LETTER('A'), HANDHOLD_LEFT},  {KEY_LEFT, HANDHOLD_LEFT},
    {SOURCE_LETTER('D'), HANDHOLD_RIGHT}, {KEY_RIGHT, HANDHOLD_RIGHT},
    {KEY_SPACE, HANDHOLD_SOUTH},          {KEY_ENTER, HANDHOLD_SOUTH},
    {HANDHOLD_KEY_MOUSE, HANDHOLD_SOUTH},
    {SOURCE_LETTER('C'), HANDHOLD_EAST},  {KEY_CTRL, HANDHOLD_EAST},
    {KEY_RIGHT_CTRL, HANDHOLD_EAST},      {KEY_BACKSPACE, HANDHOLD_EAST},
    {SOURCE_LETTER('E'), HANDHOLD_WEST},  {SOURCE_LETTER('Q'), HANDHOLD_NORTH},
    {SOURCE_LETTER('J'), HANDHOLD_L1},    {SOURCE_LETTER('L'), HANDHOLD_R1},
    {HANDHOLD_KEY_MOUSE + 1, HANDHOLD_L2},
    {KEY_SHIFT, HANDHOLD_R2},             {KEY_RIGHT_SHIFT, HANDHOLD_R2},
    {KEY_ESC, HANDHOLD_START},            {KEY_TAB, HANDHOLD_SELECT},
};
// clang-format on

static const struct {
    source_t first, count;
    const char *const *names;
} NAMED[] = {
    {SOURCE_NONE, 1, (const char *const[]){"none"}},
    {KEY_A, COUNT_OF(KEY_NAMES), KEY_NAMES},
    {KEY_CTRL, COUNT_OF(MODIFIER_NAMES), MODIFIER_NAMES},
    {HANDHOLD_KEY_MOUSE, COUNT_OF(MOUSE_NAMES), MOUSE_NAMES},
    {SOURCE_FIRST_PLACE, COUNT_OF(PLACE_NAMES), PLACE_NAMES},
    {SOURCE_USUAL, 1, (const char *const[]){"usual"}},
};

static void format(source_t source, char text[CONFIG_TEXT_SIZE])
{
    for (size_t i = 0; i < COUNT_OF(NAMED); i++) {
        if (source >= NAMED[i].first && source < NAMED[i].first + NAMED[i].count) {
            (void)snprintf(text, CONFIG_TEXT_SIZE, "%s", NAMED[i].names[source - NAMED[i].first]);
            return;
        }
    }
    if (source_is_spare(source))
        (void)snprintf(text, CONFIG_TEXT_SIZE, "Button %d", (int)(source - HANDHOLD_KEY_SPARE));
    else
        (void)snprintf(text, CONFIG_TEXT_SIZE, "Key %d", (int)source);
}

/* `page_up`, `PageUp` and `Page Up` are one name. */
static bool spells(const char *text, const char *name)
{
    for (;; text++, name++) {
        while (*text == ' ' || *text == '_')
            text++;
        name += *name == ' ';
        if (tolower((unsigned char)*text) != tolower((unsigned char)*name))
            return false;
        if (!*text)
            return true;
    }
}

static bool parse(const char *text, source_t *source)
{
    for (size_t i = 0; i < COUNT_OF(NAMED); i++)
        for (*source = NAMED[i].first; *source < NAMED[i].first + NAMED[i].count; ++*source)
            if (spells(text, NAMED[i].names[*source - NAMED[i].first]))
                return true;
    char name[CONFIG_TEXT_SIZE];
    for (*source = 1; *source < HANDHOLD_KEY_LIMIT; ++*source) {
        format(*source, name);
        if (spells(text, name))
            return true;
    }
    return false;
}

const config_names_t source_names = {
    parse, format, "a button such as south, l1 or start, a key such as F or Space, or none"};

bool source_is_down(source_t source, uint32_t buttons, const uint16_t keys[HANDHOLD_MAX_KEYS])
{
    if (source_is_place(source))
        return buttons & HANDHOLD_BIT(source - SOURCE_FIRST_PLACE);
    for (int i = 0; i < HANDHOLD_MAX_KEYS && keys[i]; i++)
        if (keys[i] == source)
            return true;
    return false;
}

source_t source_usual_place(source_t key)
{
    for (size_t i = 0; i < COUNT_OF(USUAL); i++)
        if (USUAL[i].key == key)
            return SOURCE_PLACE(USUAL[i].button);
    return SOURCE_NONE;
}

source_t source_usual_key(source_t place, int index)
{
    for (size_t i = 0; i < COUNT_OF(USUAL); i++)
        if (SOURCE_PLACE(USUAL[i].button) == place && index-- == 0)
            return USUAL[i].key;
    return SOURCE_NONE;
}

uint32_t source_menu_buttons(const uint16_t keys[HANDHOLD_MAX_KEYS])
{
    uint32_t buttons = 0;
    for (int i = 0; i < HANDHOLD_MAX_KEYS && keys[i]; i++) {
        source_t place = keys[i] < HANDHOLD_KEY_MOUSE ? source_usual_place(keys[i]) : SOURCE_NONE;
        buttons |= place ? HANDHOLD_BIT(place - SOURCE_FIRST_PLACE) : 0;
    }
    return buttons;
}
